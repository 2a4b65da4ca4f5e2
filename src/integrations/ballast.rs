//! Ballast: weightless mass for a body that is held against a force of many times its weight.
//!
//! An engine's contacts are soft in proportion to a body's mass. So a light pail would sink into the
//! floor under its water, and a light gate would be pressed through its stops. Scaling up its mass
//! and inertia adds little to that of the particles that press on it. A free body gets no ballast.

use bevy::prelude::*;

use super::tremor::Tremor;
use crate::collision::body::{EngineState, ParticleBody, ParticleImpulse};

/// The highest ratio of a body's load to its weight on Earth with ballast, and that on soft contacts.
/// While the body trembles, the ratio falls as far as 1, which makes its contacts stiffer.
const MAX_LOAD_RATIO: f32 = 20.0;
const SOFT_LOAD_RATIO: f32 = 12.0;
/// That fall fades out from this speed of the body's mass to twice that, in m/s. A fast body's load is
/// its own inertia, so ballast would raise the load that calls for it.
const SLOW_SPEED: f32 = 0.5;
/// So that it does not follow every ripple, the scale keeps `DECAY` of its last value, up to
/// `MAX_EXCESS` times what the load needs.
const DECAY: f32 = 0.98;
const MAX_EXCESS: f32 = 2.0;
/// A body with no impulse at all may be in a paused system. It keeps its ballast while it is slower
/// than this, in m/s.
const RESTING_SPEED: f32 = 0.05;
/// The weight of the latest step in the moving average of a body's velocity.
const MEAN_RATE: f32 = 0.25;

#[derive(Clone, Copy)]
pub(super) struct Ballast {
    /// The factor on the body's mass and inertia.
    pub scale: f32,
    /// The scale that the body needs for each newton of the particles' force.
    per_force: f32,
    /// The body's velocity after its last step, and the moving average of those before.
    velocity: Vec3,
    mean_velocity: Vec3,
    /// The body's own mass, and its scale in the engine's last step.
    mass: f32,
    last_scale: f32,
    tremor: Tremor,
}

impl Ballast {
    pub fn none(body: &ParticleBody) -> Self {
        let ParticleBody { velocity, mass, .. } = *body;
        Self {
            scale: 1.0,
            per_force: 0.0,
            velocity,
            mean_velocity: velocity,
            mass,
            last_scale: 1.0,
            tremor: default(),
        }
    }

    /// Rises to what the body's latest impulse needs, and returns the scale for the engine's step.
    pub fn before_step(&mut self, body: &ParticleBody) -> f32 {
        self.scale = self.scale.max(self.needed(body));
        self.scale
    }

    /// Adapts to the step that the body has taken, and returns the body as it is in the next.
    /// `engine_mass` is the mass before any scaling for slow motion.
    pub fn after_step(&mut self, body: ParticleBody, engine_mass: f32) -> ParticleBody {
        let braking = body.latest.map_or(Vec3::ZERO, |_| self.braking(&body));
        let is_unloaded = body.latest.is_none_or(|own| own.linear == Vec3::ZERO);
        let adapts = !is_unloaded || body.velocity.length() > RESTING_SPEED;
        if adapts {
            self.tremor.observe(self.velocity, body.velocity);
        }
        let most = if body.engine.has_soft_contacts { SOFT_LOAD_RATIO } else { MAX_LOAD_RATIO };
        let (tremor, spin) = (self.tremor.persistence(), body.angular_velocity);
        let speed = body.velocity.length() + spin.length() * body.gyration_radius();
        let most = most.powf(1.0 - tremor * (2.0 - speed / SLOW_SPEED).clamp(0.0, 1.0));
        self.per_force = self.held_share(&body) / (most * 9.81 * engine_mass);
        self.mean_velocity = self.mean_velocity.lerp(self.velocity, MEAN_RATE);
        (self.velocity, self.mass, self.last_scale) = (body.velocity, body.mass, self.scale);
        if adapts {
            let needed = self.needed(&body);
            self.scale = (DECAY * self.scale).min(MAX_EXCESS * needed).max(needed).max(1.0);
        }
        let (mass, inertia) = (body.mass * self.scale, body.inertia * self.scale);
        let engine = EngineState {
            shed: self.last_scale / self.scale - 1.0,
            braking,
            tremor,
            ..body.engine
        };
        ParticleBody { mass, inertia, gravity: body.gravity / self.scale, engine, ..body }
    }

    /// Adds the impulse that cancels the ballast's weight, and that of [`Self::braking`].
    pub fn offset(&self, impulse: ParticleImpulse, body: &ParticleBody) -> ParticleImpulse {
        let lift = body.gravity * body.mass * (1.0 - self.scale) * impulse.seconds;
        ParticleImpulse { linear: impulse.linear + lift + self.braking(body), ..impulse }
    }

    /// New ballast lacks the horizontal speed that the body has only just gained, or it would
    /// multiply the momentum of a kick. This is the impulse that takes that speed off.
    fn braking(&self, body: &ParticleBody) -> Vec3 {
        let added = (self.scale - self.last_scale).max(0.0) * self.mass;
        let down = body.gravity.normalize_or_zero();
        let (way, speed) = (self.velocity - down * down.dot(self.velocity)).normalize_and_length();
        let gained = (speed - way.dot(self.mean_velocity)).clamp(0.0, speed);
        way * (-gained * added)
    }

    fn needed(&self, body: &ParticleBody) -> f32 {
        body.latest.map_or(0.0, |own| own.force().length() * self.per_force)
    }

    /// The fraction of the last step's impulses that constraints took. Before any step, a body at rest
    /// counts as held.
    fn held_share(&self, body: &ParticleBody) -> f32 {
        let Some(impulse) = body.latest else {
            return f32::from(body.velocity.length() < RESTING_SPEED);
        };
        let weight = body.gravity * body.mass * impulse.seconds;
        let gained = (body.velocity - self.velocity) * body.mass * self.scale;
        let applied = impulse.linear.length() + weight.length();
        (gained.distance(impulse.linear + weight) / (applied + f32::MIN_POSITIVE)).min(1.0)
    }
}
