//! A tick's extracted colliders and rigid bodies, and the shapes that physics engines supply.

use std::sync::Arc;

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{
        body::ParticleBody,
        broad_phase::{Bvh, Zone, inflated},
        collider::ParticleCollider,
        deforming::refit::Deformation,
        mesh_cache::EngineMesh,
        outline::Outline,
        placed::Placed,
        shape::ParticleShape,
        solid::Solid,
    },
    common::error::Result,
    particles::movement::Movement,
};

/// The look-ahead of a liquid's CFL estimate, in steps. Two approaching blobs each cover half of
/// their gap.
pub(crate) const LOOK_AHEAD_STEPS: f32 = 2.0;

/// The steps that a collider's swept AABB covers: the current one, a spare, and the look-ahead.
const STEPS_AHEAD: f32 = 2.0 + LOOK_AHEAD_STEPS;

pub(crate) struct ExtractedCollider {
    pub solid: Solid,
    /// Keeps alive the buffers that a deforming `solid` points into.
    pub deformation: Option<Arc<Deformation>>,
    pub(crate) friction: Option<f32>,
    pub(crate) restitution: Option<f32>,
    pub(crate) is_hollow: bool,
    /// The scene collider's entity for a scene mesh, or else the collider's own entity. `offset` is
    /// the shape's pose relative to its own entity.
    pub root: Entity,
    pub offset: Isometry3d,
    pub(crate) model: Option<Model>,
    /// The top speed of any point of the collider.
    pub(crate) speed: f32,
    /// The collider's rigid body, as an index into [`CollisionScene::bodies`].
    pub body: Option<usize>,
    /// Its body of any kind, also a kinematic one, and the pose of that body's center of mass.
    pub(crate) owner: Option<(Entity, Isometry3d)>,
    /// If the collider is fixed to a rotating body: the movement of the rotation axis.
    pub(crate) rotation_axis: Option<Movement>,
    /// The `ParticleLoad` entity that the collider reports to, and that entity's origin.
    pub(crate) load_target: Option<(Entity, Vec3)>,
}

pub(crate) struct ExtractedBody {
    pub given: ParticleBody,
    pub inverse_inertia: Mat3,
    /// The size of the AABB around the body's colliders.
    pub size: Vec3,
}

/// The shape of a physics engine's collider, already scaled.
#[derive(Component)]
pub(crate) struct EngineShape {
    /// The surface properties. The `shape` field is ignored.
    pub surface: ParticleCollider,
    pub parts: Result<Vec<(Isometry3d, Part)>>,
}

#[allow(dead_code, reason = "each engine makes some of these")]
pub(crate) enum Part {
    Primitive(ParticleShape),
    /// A convex part is never hollow.
    Mesh {
        mesh: EngineMesh,
        convex: bool,
    },
    Outline {
        outline: Outline,
        is_solid: bool,
    },
}

impl ExtractedCollider {
    pub fn new(
        solid: Solid,
        &ParticleCollider { friction, restitution, hollow: is_hollow, .. }: &ParticleCollider,
        root: Entity,
        offset: Isometry3d,
    ) -> Self {
        let (deformation, model, speed, body, owner, rotation_axis, load_target) = default();
        Self {
            solid,
            deformation,
            friction,
            restitution,
            is_hollow,
            root,
            offset,
            model,
            speed,
            body,
            owner,
            rotation_axis,
            load_target,
        }
    }
}

impl Placed<ExtractedCollider> {
    pub(crate) fn swept_aabb(&self) -> Aabb3d {
        let Self { movement, item, .. } = self;
        let own = item.model.map_or_else(
            || item.solid.aabb(movement.from).merge(&item.solid.aabb(movement.pose)),
            |model| model.aabb,
        );
        inflated(own, item.speed * movement.seconds * STEPS_AHEAD)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Model {
    /// The index of the model's first part among the colliders.
    pub(crate) first: usize,
    pub(crate) kind: u32,
    /// The swept AABB of all parts.
    pub(crate) aabb: Aabb3d,
}

/// A tick's colliders and bodies. Each list is ordered by age, so that sums are deterministic.
#[derive(Default)]
pub(crate) struct CollisionScene {
    /// The colliders of one body are contiguous.
    pub colliders: Vec<Placed<ExtractedCollider>>,
    /// A BVH over the colliders' AABBs, swept over a few steps.
    pub bvh: Bvh,
    pub bodies: Vec<Placed<ExtractedBody>>,
}

impl CollisionScene {
    /// Broad-phase query: the colliders that a zone's particles may touch, in list order.
    pub(crate) fn near(&self, zone: &Zone, seconds: f32) -> Vec<&Placed<ExtractedCollider>> {
        let overlapping = |aabb| {
            let all = self.bvh.overlapping(aabb).into_iter().map(|index| &self.colliders[index]);
            Vec::from_iter(all.filter(|placed| placed.layers.meets(zone.layers)))
        };
        // A collider may launch particles at twice its own speed.
        let near = overlapping(zone.aabb);
        let speed = near.iter().map(|placed| placed.item.speed).fold(0.0, f32::max);
        if speed > 0.0 { overlapping(inflated(zone.aabb, 2.0 * speed * seconds)) } else { near }
    }
}
