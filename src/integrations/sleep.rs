//! Sleep control: when the particles' force wakes a rigid body, or keeps it awake.
//!
//! An engine's own sleep threshold is too coarse: it would stop a crate that drifts at 0.1 m/s. So
//! a body may fall asleep only while almost still, and sleeps until the particles' force changes.

use bevy::prelude::*;

use crate::collision::body::{ParticleBody, ParticleImpulse};

/// The sleep threshold on speed + angular speed · radius of gyration, in m/s.
const STILL_SPEED: f32 = 0.003;
/// The change of force that wakes a body, as a fraction of its weight plus the particles' force.
const WAKING_SHARE: f32 = 0.02;
/// The time constant of the force's moving average.
const SECONDS: f32 = 0.15;

#[derive(Default)]
pub(super) struct SleepState {
    /// The moving average of force and torque, and its value when the body was last woken.
    recent: [Vec3; 2],
    settled: [Vec3; 2],
}

impl SleepState {
    pub fn is_woken_by(&mut self, impulse: &ParticleImpulse, body: &ParticleBody) -> bool {
        let rate = (impulse.seconds / SECONDS).min(1.0);
        let [force, torque] = self.recent;
        self.recent = [force.lerp(impulse.force(), rate), torque.lerp(impulse.torque(), rate)];

        let arm = body.gyration_radius();
        let speed = body.velocity.length() + body.angular_velocity.length() * arm;
        let turning = if arm > 0.0 { self.recent[1].distance(self.settled[1]) / arm } else { 0.0 };
        let change = self.recent[0].distance(self.settled[0]) + turning;
        let scale = self.settled[0].length() + body.mass * body.gravity.length();
        let is_woken = speed > STILL_SPEED || change > WAKING_SHARE * scale;
        if is_woken {
            self.settled = self.recent;
        }
        is_woken && impulse.linear != Vec3::ZERO || change > WAKING_SHARE * scale
    }
}
