//! The colliders of one step, gathered once for all systems.

use bevy::prelude::*;

use super::{
    Problems,
    poses::{Movement, Poses},
};
use crate::{ParticleCollider, ParticleError, ParticleShape, backend::abi, error::Result};

/// In order of age, so that their forces add up in an order that repeats.
#[derive(Resource, Default)]
pub(super) struct Colliders(Vec<(Entity, Movement, abi::Shape)>);

impl Colliders {
    pub fn seen_from(&self, anchor: Vec3) -> Vec<abi::Collider> {
        let each = self.0.iter();
        each.map(|&(_, movement, shape)| abi::Collider { body: movement.body(anchor), shape })
            .collect()
    }
}

/// The kernels' form of a shape under `scale`. `field` is where the shape is held.
pub(super) fn solid(shape: &ParticleShape, field: &'static str, scale: Vec3) -> Result<abi::Shape> {
    let kind = match shape {
        ParticleShape::Sphere(_) => abi::SHAPE_SPHERE,
        ParticleShape::Cuboid(_) => abi::SHAPE_CUBOID,
        ParticleShape::Cylinder(_) => abi::SHAPE_CYLINDER,
    };
    Ok(abi::Shape { kind, half_size: shape.half_size(field, scale)? })
}

pub(super) fn gather(
    query: Query<(Entity, &ParticleCollider)>,
    mut colliders: ResMut<Colliders>,
    mut poses: Poses,
    mut problems: ResMut<Problems>,
) {
    let colliders = &mut colliders.0;
    colliders.clear();
    for (entity, collider) in &query {
        let placed = poses.advance(entity).and_then(|(movement, scale)| {
            Ok((
                entity,
                movement.halted_by_jump(),
                solid(&collider.shape, "ParticleCollider::shape", scale)?,
            ))
        });
        match placed {
            Ok(placed) => colliders.push(placed),
            Err(error) => problems.ignore(entity, error),
        }
    }
    colliders.sort_unstable_by_key(|(_, movement, _)| movement.serial);
    if let Some(&(first_too_many, ..)) = colliders.get(ParticleCollider::MAX_COUNT) {
        let count = format!("on {} entities", colliders.len());
        let range = format!("on at most {}", ParticleCollider::MAX_COUNT);
        problems.ignore(first_too_many, ParticleError::invalid("ParticleCollider", count, range));
        colliders.truncate(ParticleCollider::MAX_COUNT);
    }
}
