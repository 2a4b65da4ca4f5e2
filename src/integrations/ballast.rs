//! Ballast: weightless mass for a body that bears many times its own mass of particles.
//!
//! An engine's contacts are soft in proportion to a body's mass, and such a vessel would sink into
//! the floor. So its mass and inertia are scaled up, and the added weight is
//! canceled. That adds little to the inertia of the vessel and its load together.

use bevy::prelude::*;

use crate::collision::body::{ParticleBody, ParticleImpulse};

/// The highest ratio of a body's load to its weight on Earth with ballast, and that on soft contacts.
const MAX_LOAD_RATIO: f32 = 20.0;
const SOFT_LOAD_RATIO: f32 = 12.0;
/// So that it does not follow every ripple, the scale keeps `DECAY` of its last value, up to
/// `MAX_EXCESS` times what the load needs.
const DECAY: f32 = 0.98;
const MAX_EXCESS: f32 = 2.0;
/// A body with no impulse at all may be in a paused system. It keeps its ballast while it is slower
/// than this, in m/s.
const RESTING_SPEED: f32 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct Ballast {
    /// The factor on the body's mass and inertia.
    pub scale: f32,
    own_mass: f32,
}

impl Ballast {
    pub const NONE: Self = Self { scale: 1.0, own_mass: f32::INFINITY };

    /// Rises to what the body's latest impulse needs, and returns the scale for the engine's step.
    pub fn before_step(&mut self, body: &ParticleBody) -> f32 {
        self.scale = self.scale.max(needed_scale(body, self.own_mass));
        self.scale
    }

    /// Decays, and returns the body as its proxy is to be in the next step.
    pub fn after_step(&mut self, body: ParticleBody) -> ParticleBody {
        self.own_mass = body.mass;
        let is_unloaded = body.latest.is_none_or(|own| own.linear == Vec3::ZERO);
        if !is_unloaded || body.velocity.length() > RESTING_SPEED {
            let needed = needed_scale(&body, body.mass);
            self.scale = (DECAY * self.scale).min(MAX_EXCESS * needed).max(needed).max(1.0);
        }
        let (mass, inertia) = (body.mass * self.scale, body.inertia * self.scale);
        ParticleBody { mass, inertia, gravity: body.gravity / self.scale, ..body }
    }

    /// Adds the impulse that cancels the ballast's weight.
    pub fn with_lift(&self, impulse: ParticleImpulse, body: &ParticleBody) -> ParticleImpulse {
        let lift = body.gravity * body.mass * (1.0 - self.scale) * impulse.seconds;
        ParticleImpulse { linear: impulse.linear + lift, ..impulse }
    }
}

fn needed_scale(body: &ParticleBody, own_mass: f32) -> f32 {
    let load = body.latest.map_or(0.0, |own| own.force().dot(body.gravity.normalize_or_zero()));
    let ratio = load / (own_mass * 9.81);
    let most = if body.has_soft_contacts { SOFT_LOAD_RATIO } else { MAX_LOAD_RATIO };
    ratio / most
}
