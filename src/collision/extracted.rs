//! The colliders and the bodies of a tick, and the shapes that physics engines give.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{
        body::ParticleBody,
        broad_phase::{Bvh, Zone, grown},
        collider::ParticleCollider,
        mesh_cache::OwnMesh,
        placed::Placed,
        shape::ParticleShape,
        solid::Solid,
    },
    common::error::Result,
    particles::movement::Movement,
};

pub(crate) const SHAPE: &str = "ParticleCollider::shape";
/// How far ahead a liquid looks for what it may hit. Two blobs each cover half of their gap.
pub(crate) const LOOK_AHEAD_STEPS: f32 = 2.0;

/// The steps for which a collider's box allows: its own, a spare, and those that a liquid looks ahead.
const STEPS_AHEAD: f32 = 2.0 + LOOK_AHEAD_STEPS;

pub(crate) struct ExtractedCollider {
    pub solid: Solid,
    pub(crate) friction: Option<f32>,
    pub(crate) restitution: Option<f32>,
    pub(crate) is_hollow: bool,
    /// The entity with the scene that it is a mesh of, or else its own, and its pose in its own.
    pub root: Entity,
    pub offset: Isometry3d,
    pub(crate) model: Option<Model>,
    /// The most that any point of it has.
    pub(crate) speed: f32,
    /// The body that it is part of, in `ExtractedScene::bodies`.
    pub body: Option<usize>,
    /// If it is fixed to a kinematic body that turns: the movement of the axis.
    pub(crate) axle: Option<Movement>,
    /// The [`ParticleLoad`] that it counts towards, and that entity's origin.
    pub(crate) load_targets: Option<(Entity, Vec3)>,
}

pub(crate) struct ExtractedBody {
    pub given: ParticleBody,
    pub inverse_inertia: Mat3,
    /// Of the box round its colliders.
    pub size: Vec3,
}

/// The shape of a physics engine's collider, scaled already.
#[derive(Component)]
pub(crate) struct EngineShape {
    /// All but its shape counts.
    pub surface: ParticleCollider,
    pub parts: Result<Vec<(Isometry3d, Part)>>,
}

#[cfg_attr(not(any(feature = "avian", feature = "rapier")), expect(dead_code))]
pub(crate) enum Part {
    Primitive(ParticleShape),
    /// A convex part is never hollow.
    Mesh {
        mesh: OwnMesh,
        convex: bool,
    },
}

impl ExtractedCollider {
    pub fn new(
        solid: Solid,
        &ParticleCollider { friction, restitution, hollow: is_hollow, .. }: &ParticleCollider,
        root: Entity,
        offset: Isometry3d,
    ) -> Self {
        let (model, speed, body, axle, load_targets) = default();
        Self {
            solid,
            friction,
            restitution,
            is_hollow,
            root,
            offset,
            model,
            speed,
            body,
            axle,
            load_targets,
        }
    }
}

impl Placed<ExtractedCollider> {
    pub(crate) fn swept_box(&self) -> Aabb3d {
        let Self { movement, item, .. } = self;
        let own = item.model.map_or_else(
            || item.solid.aabb(movement.from).merge(&item.solid.aabb(movement.pose)),
            |model| model.aabb,
        );
        grown(own, item.speed * movement.seconds * STEPS_AHEAD)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Model {
    /// The place of its first part among the colliders.
    pub(crate) first: usize,
    pub(crate) kind: u32,
    /// The box that it stays in.
    pub(crate) aabb: Aabb3d,
}

/// Each list is in order of age, so that sums over it repeat.
#[derive(Default)]
pub(crate) struct CollisionScene {
    /// Those of one body are together.
    pub colliders: Vec<Placed<ExtractedCollider>>,
    /// Over the AABBs that they stay in for a few steps.
    pub bvh: Bvh,
    pub bodies: Vec<Placed<ExtractedBody>>,
}

impl CollisionScene {
    /// The colliders that a zone's particles may meet, in order.
    pub(crate) fn near(&self, zone: &Zone, seconds: f32) -> Vec<&Placed<ExtractedCollider>> {
        let meeting = |aabb| {
            let all = self.bvh.meeting(aabb).into_iter().map(|index| &self.colliders[index]);
            Vec::from_iter(all.filter(|placed| placed.layers.meets(zone.layers)))
        };
        // A collider may throw them at twice its own speed.
        let near = meeting(zone.aabb);
        let speed = near.iter().map(|placed| placed.item.speed).fold(0.0, f32::max);
        if speed > 0.0 { meeting(grown(zone.aabb, 2.0 * speed * seconds)) } else { near }
    }
}
