//! The solver's copy of a rigid body.
//!
//! A proxy is a step ahead of its body: it starts from the present pose, so that the owner has the
//! impulse before taking that same step. Its pose never jumps, which would shock the liquid, but
//! drifts towards the owner's.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::{
    abi,
    collision::{
        body::ParticleImpulse,
        constraints::{Constraints, MassFrame, Wrench},
        extracted::ExtractedBody,
        placed::Placed,
        tick::Tick,
    },
    particles::movement::SavedPose,
};

/// The share of the gap to its owner that a proxy closes in a step. With more, the give of an
/// engine's contacts would feed back. The proxies of several systems pull against each other, and
/// have less.
const DRIFT: f32 = 0.3;
const SHARED_DRIFT: f32 = 0.03;

#[derive(Clone, Copy)]
pub(crate) struct Proxy {
    /// Where it ended the last step, from the anchor, and its speed then.
    pub pose: Isometry3d,
    pub speed: f32,
    /// The share of the body's mass that it has. The systems that touch a body split that, or each
    /// would correct the whole of its motion.
    pub share: f32,
    /// The owner's velocity and spin as the step began.
    motion: [Vec3; 2],
    /// What this system gave the body in that step, and what all did.
    pub impulse: Wrench,
    pub total: Wrench,
    constraints: Constraints,
}

impl Proxy {
    /// The proxy for a step, after the `last` step's. `unit_mass` is the kernels', in kg.
    pub fn begin(
        last: Option<Self>,
        body: &Placed<ExtractedBody>,
        tick: &Tick,
        anchor: Vec3,
        unit_mass: f32,
    ) -> (Self, abi::BodyProxy) {
        let (ExtractedBody { given, inverse_inertia, .. }, seconds) = (&body.item, tick.seconds);
        let Isometry3d { rotation, translation } = body.movement.pose;
        let center = Vec3::from(translation) - anchor + rotation * given.center_of_mass;
        let owners = Isometry3d::new(center, rotation);
        let motion = [given.velocity, given.angular_velocity];
        let frame = MassFrame::new(given.mass, *inverse_inertia, rotation);
        let weight = given.gravity * given.mass * seconds;

        // A gap that no speed accounts for is a jump.
        let follows = |last: &Self| {
            let most = 2.0 * (last.speed + motion[0].length()) * seconds + 4.0 * tick.system.radius;
            body.movement.jumped_from.is_none()
                && last.pose.translation.distance(owners.translation) < most / DRIFT
        };
        let new = || {
            let ParticleImpulse { linear, angular, .. } = given.latest.unwrap_or_default();
            let total = Wrench { linear, angular };
            let constraints = Constraints::guessed(&frame, motion[0] * given.mass, total, weight);
            let impulse = constraints.load;
            Self { pose: owners, speed: 0.0, share: 1.0, motion, impulse, total, constraints }
        };
        let proxy = last.filter(follows).map_or_else(new, |mut last| {
            let turned = rotation.inverse() * (motion[1] - last.motion[1]);
            let momentum = Wrench {
                linear: (motion[0] - last.motion[0]) * given.mass,
                angular: rotation * (given.inertia * turned),
            };
            last.constraints.observe(&frame, momentum, last.total, weight);
            Self { motion, ..last }
        });

        let Self { pose, share, impulse, constraints, .. } = proxy;
        let gap = body.movement.between(pose, owners).path(Vec3::ZERO);
        let drift = if share < 1.0 { SHARED_DRIFT } else { DRIFT };
        let others = Wrench { linear: weight, angular: Vec3::ZERO }
            .plus(constraints.impulse, 1.0)
            .times(share)
            .plus(constraints.load.times(share).plus(impulse, -1.0), 1.0);
        let [others, expected] =
            [others, impulse].map(|own| own.times(1.0 / (unit_mass * seconds)));
        let carrier = abi::BodyProxy {
            pose: abi::Pose::of(pose, Vec3::ZERO),
            velocity: motion[0],
            angular_velocity: motion[1],
            drift: gap.velocity * drift,
            drift_spin: gap.angular_velocity * drift,
            force: others.linear,
            torque: others.angular,
            inverse_mass: unit_mass / (given.mass * share),
            inverse_inertia: *inverse_inertia * (unit_mass / share),
            expected_force: expected.linear,
            expected_torque: expected.angular,
            modes: constraints.modes(&frame, share / unit_mass),
            ..default()
        };
        (proxy, carrier)
    }

    /// Takes in how the step went.
    pub fn end(&mut self, carrier: &abi::BodyProxy, unit_mass: f32) {
        let rotation = Quat::from_mat3(&carrier.pose.rotation).normalize();
        self.pose = Isometry3d::new(carrier.pose.center, rotation);
        self.speed = carrier.velocity.length();
        self.impulse = Wrench { linear: carrier.impulse, angular: carrier.moment }.times(unit_mass);
    }

    pub fn is_finite(&self) -> bool {
        let Wrench { linear, angular } = self.impulse;
        (linear + angular + Vec3::from(self.pose.translation) + self.speed).is_finite()
            && self.pose.rotation.is_finite()
    }

    pub fn saved(&self, index: u32) -> SavedProxy {
        let Self { pose, speed, share, motion, impulse, total, constraints } = *self;
        let history = SavedHistory { motion, impulse, total, constraints };
        SavedProxy { index, pose: pose.into(), speed, share, history }
    }

    pub fn restored(&SavedProxy { pose, speed, share, history, .. }: &SavedProxy) -> Self {
        let SavedHistory { motion, impulse, total, constraints } = history;
        Self { pose: pose.get(), speed, share, motion, impulse, total, constraints }
    }
}

/// A [`Proxy`] in a snapshot.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedProxy {
    /// Among the bodies on the system's layers.
    pub index: u32,
    pub pose: SavedPose,
    pub speed: f32,
    pub share: f32,
    pub history: SavedHistory,
}

/// What a proxy has learned of all else that acts on its body. All its numbers are floats.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedHistory {
    motion: [Vec3; 2],
    impulse: Wrench,
    total: Wrench,
    constraints: Constraints,
}
