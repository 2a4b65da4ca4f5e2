//! Where a system's particles may get to in a step, which decides the colliders that it is given.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{
        broad_phase::{ParticleAabb, Zone, grown, joined},
        extracted::LOOK_AHEAD_STEPS,
        tick::Tick,
    },
    particles::{movement::Movement, system::Substeps},
    step::{progress::Agenda, scene::ExtractedScene},
};

/// Particles search for colliders this many radii off, and look this many steps ahead.
const SEARCH_RADII: f32 = 32.0;
const STEPS_AHEAD: f32 = 1.0 + LOOK_AHEAD_STEPS;
/// In m/s: what a step may add to twice their top speed.
const SPARE_SPEED: f32 = 10.0;
/// With no more colliders than this, it does not pay to wait for the particles' AABB.
const FEW_COLLIDERS: usize = 8;

#[derive(Component, Default)]
pub(crate) struct Reach {
    pub particles: ParticleAabb,
    /// Where the particles could get to in the last tick that was begun.
    pub zone: Option<Zone>,
    /// From the system's entity to the particles that the anchor follows, if those are far off.
    pub focus: Vec3,
}

/// Whether a step is to end in a reduction of the particles' AABB, which is waited for.
pub(crate) fn is_tracked(agenda: &Agenda, scene: &ExtractedScene) -> bool {
    let is_waited_for = agenda.system.substeps == Substeps::Auto;
    !agenda.has_view
        && (scene.collision.colliders.len() > FEW_COLLIDERS
            || agenda.has_bakes
            || (is_waited_for && agenda.bounds.is_none()))
}

/// The zone of the particles in this tick, if there are any. `gain` is the most speed that fields add.
pub(crate) fn zone_of(particles: ParticleAabb, tick: &Tick, gain: f32) -> Option<Zone> {
    let gravity = tick.system.gravity;
    let Movement { from, pose, velocity, angular_velocity, .. } = tick.movement;
    let half_size = tick.bounds.as_ref().map(|bounds| bounds.half_size);
    let carried =
        half_size.map_or(0.0, |half| velocity.length() + angular_velocity.length() * half.length());
    let speed = particles.speed.max(carried) + gain + gravity.length() * tick.seconds;
    let ahead = STEPS_AHEAD * tick.seconds;
    let mut aabb = grown(particles.aabb?, (2.0 * speed + SPARE_SPEED) * ahead);
    if let Some(half) = half_size {
        let ends = [from, pose]
            .map(|own| Aabb3d::new(Vec3::ZERO, half).transformed_by(own.translation, own.rotation));
        let bounds = grown(joined(ends)?, carried * ahead);
        [aabb.min, aabb.max] = [aabb.min, aabb.max].map(|own| own.max(bounds.min).min(bounds.max));
    }
    let aabb = grown(aabb, SEARCH_RADII * tick.system.radius);
    Some(Zone { aabb, layers: tick.layers, speed, gravity })
}
