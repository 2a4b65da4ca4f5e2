//! Detects a body that keeps trembling in one place.
//!
//! Two bodies that touch each other and stiff particles can do that forever: each proxy moves on its
//! own, and the engine's soft contact hands the difference back a step later.

use bevy::prelude::*;

/// The weight of the latest step in the moving averages.
const MEAN_RATE: f32 = 0.1;
/// A body trembles while its velocity changes in a step by more than this, in m/s, and by more than
/// twice its mean velocity.
const MIN_CHANGE: f32 = 0.003;
/// A tremor counts after this many steps, and in full after twice as many.
const ONSET: f32 = 32.0;
/// How many of those are forgotten in a step: at rest, and above a mean speed of `TRAVEL_SPEED` m/s.
const RESTING_DECAY: f32 = 0.1;
const TRAVEL_DECAY: f32 = 6.0;
const TRAVEL_SPEED: f32 = 0.05;

#[derive(Clone, Copy, Default)]
pub(super) struct Tremor {
    mean_change: f32,
    mean_velocity: Vec3,
    steps: f32,
}

impl Tremor {
    /// Takes the body's velocities before and after a step.
    pub fn observe(&mut self, before: Vec3, after: Vec3) {
        self.mean_change = self.mean_change.lerp(before.distance(after), MEAN_RATE);
        self.mean_velocity = self.mean_velocity.lerp(after, MEAN_RATE);
        let speed = self.mean_velocity.length();
        let gain = if self.mean_change > MIN_CHANGE.max(2.0 * speed) {
            1.0
        } else if speed > TRAVEL_SPEED {
            -TRAVEL_DECAY
        } else {
            -RESTING_DECAY
        };
        self.steps = (self.steps + gain).clamp(0.0, 2.0 * ONSET);
    }

    /// From 0 for none to 1 for one that has lasted.
    pub fn persistence(&self) -> f32 {
        (self.steps / ONSET - 1.0).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(steps: u32, velocity: impl Fn(f32) -> f32) -> f32 {
        let mut tremor = Tremor::default();
        for step in 0..steps {
            let [before, after] = [step, step + 1].map(|own| Vec3::Y * velocity(own as f32));
            tremor.observe(before, after);
        }
        tremor.persistence()
    }

    #[test]
    fn only_a_lasting_rattle_counts() {
        let rattle = |step: f32| 0.05 * (3.0 * step).cos();
        assert_eq!(after(100, rattle), 1.0);
        assert_eq!(after(20, rattle), 0.0);
        assert_eq!(after(120, |step| if step < 100.0 { rattle(step) } else { 1.0 }), 0.0);
        // Bobbing once a second, and falling.
        assert_eq!(after(640, |step| 0.3 * (0.1 * step).sin()), 0.0);
        assert_eq!(after(640, |step| -0.15 * step), 0.0);
    }
}
