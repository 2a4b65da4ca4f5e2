//! The rigid-body proxy: the solver's copy of a body that a physics engine owns.
//!
//! A proxy runs one step ahead of its body. It starts from the current pose, so that the engine has
//! the impulse before taking the same step. The proxy's pose drifts toward the body's and never
//! snaps, which would shock the liquid.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::{
    abi,
    collision::{
        body::ParticleImpulse,
        compliance::{Compliance, Twist},
        constraints::{Constraints, MassFrame, Wrench},
        extracted::ExtractedBody,
        placed::Placed,
        tick::Tick,
    },
    particles::movement::SavedPose,
};

/// Drift correction: the fraction of its pose error that a proxy removes per step. A higher gain
/// would feed back through the compliance of the engine's contacts. Proxies in several systems pull
/// against each other, so they use the lower gain.
const DRIFT: f32 = 0.3;
const SHARED_DRIFT: f32 = 0.03;
/// The highest constraint response of a trembling body. Bodies that particles press together each
/// seem to be locked by the other, while as a group they are free.
const TREMBLING_RESPONSE: f32 = 0.5;

#[derive(Clone, Copy)]
pub(crate) struct Proxy {
    /// The pose, relative to the anchor, and the speed at the end of the last step.
    pub pose: Isometry3d,
    pub speed: f32,
    /// The proxy's fraction of the body's mass. The systems that touch a body split its mass, or
    /// each would correct the body's whole motion.
    pub share: f32,
    /// The body's linear and angular velocity at the start of the step.
    motion: Twist,
    /// Its filtered gain per step. See [`Compliance`].
    mean_gain: Twist,
    /// The impulse on the body in that step: from this system, and from all systems.
    pub impulse: Wrench,
    pub total: Wrench,
    constraints: Constraints,
}

impl Proxy {
    /// Builds a step's proxy from the `last` step's. `unit_mass` is the kernels' mass unit, in kg.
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

        // A pose error that the speeds cannot explain is a teleport.
        let follows = |last: &Self| {
            let most = 2.0 * (last.speed + motion[0].length()) * seconds + 4.0 * tick.system.radius;
            body.movement.teleported_from.is_none()
                && last.pose.translation.distance(owners.translation) < most / DRIFT
        };
        let new = || {
            let ParticleImpulse { linear, angular, .. } = given.latest.unwrap_or_default();
            let total = Wrench { linear, angular };
            let constraints = Constraints::guessed(&frame, motion[0] * given.mass, total, weight);
            let impulse = constraints.particle_impulse;
            let (pose, mean_gain) = (owners, default());
            Self { pose, speed: 0.0, share: 1.0, motion, mean_gain, impulse, total, constraints }
        };
        let last = last.filter(follows);
        let gain = last.map_or(default(), |last| [0, 1].map(|k| motion[k] - last.motion[k]));
        let mut proxy = last.map_or_else(new, |mut last| {
            // The owner applied the particles' impulse with the body's ballast and orientation as
            // they were then. The difference from now is not the work of a constraint.
            let scale = 1.0 + given.engine.shed;
            let response =
                |axes: Quat| *inverse_inertia * (axes.inverse() * last.total.angular) / scale;
            let then = body.movement.from.rotation;
            let turned =
                rotation.inverse() * (gain[1] - then * response(then)) + response(rotation);
            let momentum = Wrench {
                linear: gain[0] * given.mass * scale - given.engine.braking,
                angular: rotation * (given.inertia * turned) * scale,
            };
            last.constraints.observe(&frame, momentum, last.total, weight);
            Self { motion, ..last }
        });

        let Self { pose, share, impulse, constraints, .. } = proxy;
        let gap = body.movement.between(pose, owners).path(Vec3::ZERO);
        let compliance =
            Compliance { body: &body.item, rotation, frame: &frame, constraints: &constraints };
        let (start, tremor) = compliance.without_tremor(motion, gain, &mut proxy.mean_gain);
        let gap = compliance.without_sag([gap.velocity, gap.angular_velocity]);
        let drift = if share < 1.0 { SHARED_DRIFT } else { DRIFT };
        let others = Wrench { linear: weight, angular: Vec3::ZERO }
            .plus(constraints.impulse.plus(tremor, -1.0), 1.0)
            .times(share)
            .plus(constraints.particle_impulse.times(share).plus(impulse, -1.0), 1.0);
        let [others, expected] =
            [others, impulse].map(|own| own.times(1.0 / (unit_mass * seconds)));
        let axes = Mat3::from_quat(rotation);
        let most_response = 1f32.lerp(TREMBLING_RESPONSE, given.engine.tremor);
        let device_proxy = abi::BodyProxy {
            pose: abi::Pose::of(pose, Vec3::ZERO),
            velocity: start[0],
            angular_velocity: start[1],
            drift: gap[0] * drift,
            angular_drift: gap[1] * drift,
            force: others.linear,
            torque: others.angular,
            inverse_mass: unit_mass / (given.mass * share),
            inverse_inertia: axes * *inverse_inertia * axes.transpose() * (unit_mass / share),
            expected_force: expected.linear,
            expected_torque: expected.angular,
            modes: constraints.modes(&frame, share / unit_mass, most_response),
            ..default()
        };
        (proxy, device_proxy)
    }

    /// Reads back the device's proxy after the step.
    pub fn end(&mut self, device_proxy: &abi::BodyProxy, unit_mass: f32) {
        let rotation = Quat::from_mat3(&device_proxy.pose.rotation).normalize();
        self.pose = Isometry3d::new(device_proxy.pose.center, rotation);
        self.speed = device_proxy.velocity.length();
        self.impulse =
            Wrench { linear: device_proxy.impulse, angular: device_proxy.moment }.times(unit_mass);
    }

    pub fn is_finite(&self) -> bool {
        let Wrench { linear, angular } = self.impulse;
        (linear + angular + Vec3::from(self.pose.translation) + self.speed).is_finite()
            && self.pose.rotation.is_finite()
    }

    pub fn saved(&self, index: u32) -> SavedProxy {
        let Self { pose, speed, share, motion, mean_gain, impulse, total, constraints } = *self;
        let history = SavedHistory { motion, mean_gain, impulse, total, constraints };
        SavedProxy { index, pose: pose.into(), speed, share, history }
    }

    pub fn restored(&SavedProxy { pose, speed, share, history, .. }: &SavedProxy) -> Self {
        let SavedHistory { motion, mean_gain, impulse, total, constraints } = history;
        Self { pose: pose.get(), speed, share, motion, mean_gain, impulse, total, constraints }
    }
}

/// A [`Proxy`] in a snapshot.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedProxy {
    /// The index among the bodies on the system's layers.
    pub index: u32,
    pub pose: SavedPose,
    pub speed: f32,
    pub share: f32,
    pub history: SavedHistory,
}

/// A proxy's last velocities, impulses and constraint estimate. Every value is an `f32`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedHistory {
    motion: Twist,
    impulse: Wrench,
    total: Wrench,
    constraints: Constraints,
    mean_gain: Twist,
}
