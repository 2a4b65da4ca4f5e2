//! A conservative bound on where a system's particles can get in a step, for culling colliders.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{
        broad_phase::{ParticleAabb, Zone, inflated, merged},
        extracted::LOOK_AHEAD_STEPS,
        tick::Tick,
    },
    particles::{movement::Movement, system::Substeps},
    step::{progress::TickPlan, scene::ExtractedScene},
};

/// The particles' collider search distance in radii, and their look-ahead in steps.
const SEARCH_RADII: f32 = 32.0;
const STEPS_AHEAD: f32 = 1.0 + LOOK_AHEAD_STEPS;
/// The speed bound for a step is 2 · top speed + `SPARE_SPEED`, in m/s.
const SPARE_SPEED: f32 = 10.0;
/// With no more colliders than this, it does not pay to wait for the particles' AABB.
const FEW_COLLIDERS: usize = 8;

#[derive(Component, Default)]
pub(crate) struct Reach {
    pub particles: ParticleAabb,
    /// The zone that the particles could reach in the latest tick.
    pub zone: Option<Zone>,
    /// The offset from the system's entity to the particles that the anchor follows, or 0 if they
    /// are near.
    pub focus: Vec3,
}

impl Reach {
    /// Where the particles are during this tick. The zone also covers their search for colliders.
    pub fn occupied(&self, tick: &Tick) -> Option<Aabb3d> {
        let zone = self.zone?;
        let moved = inflated(self.particles.aabb?, (2.0 * zone.speed + SPARE_SPEED) * tick.seconds);
        let search = SEARCH_RADII * tick.system.radius;
        let [min, max] = [moved.min, moved.max]
            .map(|own| own.max(zone.aabb.min + search).min(zone.aabb.max - search));
        Some(Aabb3d { min: min.min(max), max })
    }
}

/// Whether a step ends with a reduction of the particles' AABB, which the next tick waits for.
pub(crate) fn is_tracked(tick_plan: &TickPlan, scene: &ExtractedScene, for_drawing: bool) -> bool {
    let is_waited_for = tick_plan.system.substeps == Substeps::Auto;
    !tick_plan.has_view
        && (for_drawing
            || scene.collision.colliders.len() > FEW_COLLIDERS
            || tick_plan.has_bakes
            || (is_waited_for && tick_plan.bounds.is_none()))
}

/// The zone that the particles can reach in this tick, if there are any. `gain` bounds the speed
/// that fields add.
pub(crate) fn zone_of(particles: ParticleAabb, tick: &Tick, gain: f32) -> Option<Zone> {
    let gravity = tick.system.gravity;
    let Movement { from, pose, velocity, angular_velocity, .. } = tick.movement;
    let half_size = tick.bounds.as_ref().map(|bounds| bounds.half_size);
    let carried =
        half_size.map_or(0.0, |half| velocity.length() + angular_velocity.length() * half.length());
    let speed = particles.speed.max(carried) + gain + gravity.length() * tick.seconds;
    let ahead = STEPS_AHEAD * tick.seconds;
    let mut aabb = inflated(particles.aabb?, (2.0 * speed + SPARE_SPEED) * ahead);
    if let Some(half) = half_size {
        let ends = [from, pose]
            .map(|own| Aabb3d::new(Vec3::ZERO, half).transformed_by(own.translation, own.rotation));
        let bounds = inflated(merged(ends)?, carried * ahead);
        [aabb.min, aabb.max] = [aabb.min, aabb.max].map(|own| own.max(bounds.min).min(bounds.max));
    }
    let aabb = inflated(aabb, SEARCH_RADII * tick.system.radius);
    Some(Zone { aabb, layers: tick.layers, speed, gravity })
}
