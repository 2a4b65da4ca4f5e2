//! Where a system's particles may get to in a step, which decides the colliders that it is given.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{
        broad_phase::{EVERYWHERE, Zone, aabb_of, grown, joined},
        movement::Movement,
        placed::on,
    },
    particles::system::Substeps,
    solvers::cfl::LOOK_AHEAD_STEPS,
    step::{
        runtime::{Runtime, Tick},
        scene::ExtractedScene,
    },
};

/// Particles feel colliders this many radii off, and look this many steps ahead.
const FEELING: f32 = 32.0;
const STEPS_AHEAD: f32 = 1.0 + LOOK_AHEAD_STEPS;
/// In m/s: what a step may add to twice their top speed.
const SPARE_SPEED: f32 = 10.0;
/// With no more colliders than this, it does not pay to wait for the particles' extent.
const FEW_COLLIDERS: usize = 8;

/// The box round the particles, in the world, and their top speed.
#[derive(Clone, Copy, Default)]
pub(crate) struct ParticleAabb {
    /// `None` if there are none.
    pub aabb: Option<Aabb3d>,
    pub speed: f32,
}

impl ParticleAabb {
    pub const UNKNOWN: Self = Self { aabb: Some(EVERYWHERE), speed: 0.0 };

    pub fn saved(self) -> ([Vec3; 2], f32) {
        (
            self.aabb.map_or([Vec3::ONE, Vec3::ZERO], |own| [own.min.into(), own.max.into()]),
            self.speed,
        )
    }

    /// The first corner is above the second if there are no particles.
    pub fn between([low, high]: [Vec3; 2], speed: f32) -> Self {
        Self {
            aabb: low.cmple(high).all().then(|| grown(aabb_of([low, high]), 0.0)),
            speed: speed.min(1e18),
        }
    }

    /// Follows particles that are teleported.
    pub(crate) fn shift(&mut self, by: Isometry3d) {
        self.aabb = self.aabb.map(|own| {
            let rounding = 1e-6 * own.min.abs().max(own.max.abs()).max_element();
            grown(own.transformed_by(by.translation, by.rotation), rounding)
        });
    }

    pub fn include(&mut self, zone: &Zone) {
        *self = Self {
            aabb: joined(self.aabb.into_iter().chain([zone.aabb])),
            speed: self.speed.max(zone.speed),
        };
    }
}

impl Tick {
    /// The most speed that fields add in the step.
    pub(crate) fn gain(&self, scene: &ExtractedScene) -> f32 {
        on(&scene.fields, self.layers).map(|field| field.gain(self.seconds)).sum()
    }

    /// Whether the step is to end in a search for the particles' extent, which is waited for.
    pub(crate) fn is_tracked(&self, scene: &ExtractedScene) -> bool {
        let is_waited_for = self.system.substeps == Substeps::Auto;
        !self.has_view
            && (scene.colliders.len() > FEW_COLLIDERS
                || self.has_bakes
                || (is_waited_for && self.bounds.is_none()))
    }
}

impl Runtime {
    /// The zone of the particles in this tick, if there are any.
    pub(crate) fn find_zone(&self, tick: &Tick, scene: &ExtractedScene) -> Option<Zone> {
        let gravity = tick.system.gravity;
        let Movement { from, pose, velocity, angular_velocity, .. } = tick.movement;
        let half_size = tick.bounds.as_ref().map(|bounds| bounds.half_size);
        let carried = half_size
            .map_or(0.0, |half| velocity.length() + angular_velocity.length() * half.length());
        let speed = self.particle_aabb.speed.max(carried)
            + tick.gain(scene)
            + gravity.length() * tick.seconds;
        let ahead = STEPS_AHEAD * tick.seconds;
        let mut aabb = grown(self.particle_aabb.aabb?, (2.0 * speed + SPARE_SPEED) * ahead);
        if let Some(half) = half_size {
            let ends = [from, pose].map(|own| {
                Aabb3d::new(Vec3::ZERO, half).transformed_by(own.translation, own.rotation)
            });
            let walls = grown(joined(ends)?, carried * ahead);
            [aabb.min, aabb.max] =
                [aabb.min, aabb.max].map(|own| own.max(walls.min).min(walls.max));
        }
        let aabb = grown(aabb, FEELING * tick.system.radius);
        Some(Zone { aabb, layers: tick.layers, speed, gravity })
    }
}
