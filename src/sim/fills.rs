//! Fills that have yet to act, and the lattice that each lays.

use bevy::{
    ecs::{entity::EntityIndexSet, system::SystemParam},
    prelude::*,
};

use super::{Problems, colliders::solid, poses::Hierarchy, solver::Material};
use crate::{ParticleError, ParticleFill, ParticleSystem, backend::abi, error::Result};

/// In the order in which they were inserted.
#[derive(Resource, Default)]
pub(super) struct PendingFills(EntityIndexSet);

impl PendingFills {
    pub fn push(&mut self, fill: Entity) {
        self.0.insert(fill);
    }
}

pub(super) fn on_insert(inserted: On<Insert, ParticleFill>, mut pending: ResMut<PendingFills>) {
    pending.push(inserted.entity);
}

#[derive(SystemParam)]
pub(super) struct Fills<'w, 's> {
    pending: ResMut<'w, PendingFills>,
    fills: Query<'w, 's, &'static ParticleFill>,
    systems: Query<'w, 's, (), With<ParticleSystem>>,
    hierarchy: Hierarchy<'w, 's>,
}

impl Fills<'_, '_> {
    /// Each pending fill that belongs to a system, after that system.
    pub fn due(&mut self, problems: &mut Problems) -> Vec<(Entity, Entity)> {
        self.pending.0.retain(|&fill| self.fills.contains(fill));
        let owned = self.pending.0.iter().filter_map(|&fill| {
            let system = self.hierarchy.lineage(fill).find(|&link| self.systems.contains(link));
            if system.is_none() {
                let (value, range) =
                    ("not below any system", "on a descendant of a `ParticleSystem`");
                problems.ignore(fill, ParticleError::invalid("ParticleFill", value, range));
            }
            Some((system?, fill))
        });
        owned.collect()
    }

    pub fn done(&mut self, fill: Entity) {
        self.pending.0.shift_remove(&fill);
    }

    /// The lattice of a due fill, in world space.
    pub fn lattice(
        &self,
        entity: Entity,
        radius: f32,
        material: &Material,
    ) -> Option<Result<abi::Fill>> {
        let fill = self.fills.get(entity).ok()?;
        Some(
            self.hierarchy
                .place(entity)
                .and_then(|(pose, scale)| lay(fill, pose, scale, radius, material)),
        )
    }
}

fn lay(
    fill: &ParticleFill,
    pose: Isometry3d,
    scale: Vec3,
    radius: f32,
    material: &Material,
) -> Result<abi::Fill> {
    fill.validate()?;
    let shape = solid(&fill.shape, "ParticleFill::shape", scale)?;
    let layers = shape.half_size / radius;
    // Whole spheres only, but rounding must not cost a layer.
    let counts = (layers + 1e-3).floor().max(Vec3::ONE);
    let spacing = Vec3::splat(2.0 * radius);
    let corner = (Vec3::ONE - counts) * radius;

    let sites = counts.as_dvec3().element_product();
    if sites > f64::from(ParticleFill::MAX_SITES) {
        let range =
            format!("at most {} particles large; use a larger radius", ParticleFill::MAX_SITES);
        return Err(ParticleError::invalid(
            "ParticleFill::shape",
            format!("{sites:.0} particles large"),
            range,
        ));
    }
    Ok(abi::Fill {
        shape,
        rotation: Mat3::from_quat(pose.rotation),
        center: pose.translation.into(),
        corner,
        spacing,
        sites: counts.as_uvec3().to_array(),
        jitter: fill.jitter * radius,
        velocity: fill.velocity,
        tag: material.tag(fill.color),
    })
}
