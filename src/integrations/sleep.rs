//! When the particles' force wakes a body, or keeps it awake.
//!
//! An engine's own test is too coarse: it would stop a crate that drifts at 0.1 m/s. So a body is
//! left to fall asleep only while it is all but still, and sleeps until that force changes.

use bevy::prelude::*;

use crate::collision::body::{ParticleBody, ParticleImpulse};

/// In m/s, of the centre of mass, and of a point at the radius of gyration.
const STILL_SPEED: f32 = 0.003;
/// The change of force that wakes it, as a share of its weight and that force together.
const WAKING_SHARE: f32 = 0.02;
/// Forces are averaged over about this long.
const SECONDS: f32 = 0.15;

#[derive(Default)]
pub(super) struct Drowsiness {
    /// The force and the torque of late, and when they last woke it.
    recent: [Vec3; 2],
    settled: [Vec3; 2],
}

impl Drowsiness {
    pub fn is_woken_by(&mut self, impulse: &ParticleImpulse, body: &ParticleBody) -> bool {
        let rate = (impulse.seconds / SECONDS).min(1.0);
        let [force, torque] = self.recent;
        self.recent = [force.lerp(impulse.force(), rate), torque.lerp(impulse.torque(), rate)];

        let Mat3 { x_axis, y_axis, z_axis } = body.inertia;
        let arm = ((x_axis.x + y_axis.y + z_axis.z) / (2.0 * body.mass)).sqrt();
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
