//! Filters the compliance of a physics engine's contacts out of what a rigid-body proxy follows.
//!
//! On contacts as soft as Rapier's, a light vessel sags and trembles under its load. Its particles
//! would answer each move with more force than caused it, in alternate directions. So in the body's
//! locked modes, moves that are small for its load are attenuated. Steady motion and steady
//! acceleration pass unchanged, and so does an impact.
//!
//! The filter is only for bodies that bear particles. A raft that particles bear may seem locked by
//! its cargo's inertia, and the filter's lag would make it unstable.

use bevy::prelude::*;

use crate::collision::{
    constraints::{Constraints, MassFrame, Wrench},
    extracted::ExtractedBody,
};

/// The largest change of a step's momentum gain that is all tremor, as a fraction of the load's
/// impulse. From twice that, none is.
const TREMOR: f32 = 0.1;
/// The fraction of the tremor that is taken off the acceleration, which makes a low-pass filter.
const ACCELERATION_SHARE: f32 = 0.85;
/// The fraction that is taken off the velocity. This one cancels a tremor whose period is two steps.
const VELOCITY_SHARE: f32 = 0.25 * (1.0 + ACCELERATION_SHARE);
/// Drift correction ignores `SAG_SHARE` of a pose error, up to the error that `SAG` times the
/// load's impulse would cover in a step.
const SAG: f32 = 0.15;
const SAG_SHARE: f32 = 0.9;

/// A linear and an angular velocity.
pub(crate) type Twist = [Vec3; 2];

pub(crate) struct Compliance<'a> {
    pub body: &'a ExtractedBody,
    pub rotation: Quat,
    pub frame: &'a MassFrame,
    pub constraints: &'a Constraints,
}

impl Compliance<'_> {
    /// Updates `mean_gain`, the filtered velocity gain per step, with the body's latest `gain`.
    /// Returns the velocity at which its proxy starts, and the impulse to take off the predicted one.
    pub fn without_tremor(
        &self,
        motion: Twist,
        gain: Twist,
        mean_gain: &mut Twist,
    ) -> (Twist, Wrench) {
        let jerk = [0, 1].map(|k| gain[k] - mean_gain[k]);
        let tremor = self.locked_part(jerk, |own| own * (2.0 - own.abs() / TREMOR).clamp(0.0, 1.0));
        let impulse = tremor.times(ACCELERATION_SHARE);
        *mean_gain = self.less(gain, impulse);
        (self.less(motion, tremor.times(VELOCITY_SHARE)), impulse)
    }

    /// `gap` is the velocity that would take the proxy to the body in one step.
    pub fn without_sag(&self, gap: Twist) -> Twist {
        self.less(gap, self.locked_part(gap, |own| SAG_SHARE * own.clamp(-SAG, SAG)))
    }

    fn locked_part(&self, [linear, angular]: Twist, filter: impl Fn(f32) -> f32) -> Wrench {
        let Self { body: ExtractedBody { given, .. }, rotation, .. } = *self;
        let angular = rotation * (given.inertia * (rotation.inverse() * angular));
        let momentum = Wrench { linear: linear * given.mass, angular };
        let down = if given.engine.has_soft_contacts {
            given.gravity.normalize_or_zero()
        } else {
            Vec3::ZERO
        };
        self.constraints.locked_part(self.frame, (momentum, down), filter)
    }

    fn less(&self, [linear, angular]: Twist, impulse: Wrench) -> Twist {
        let Self { body, rotation, .. } = *self;
        let turn = rotation * (body.inverse_inertia * (rotation.inverse() * impulse.angular));
        [linear - impulse.linear / body.given.mass, angular - turn]
    }
}
