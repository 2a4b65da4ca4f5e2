//! How an entity moves during one step.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::abi;

/// A change of pose: a translation, and a rotation as a scaled axis.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Change {
    pub moved: Vec3,
    pub turned: Vec3,
}

impl Change {
    pub fn between(from: Isometry3d, to: Isometry3d) -> Self {
        let turn = to.rotation * from.rotation.inverse();
        let shortest = if turn.w < 0.0 { -turn } else { turn };
        // Rounding would otherwise give a body at rest a tiny rotation.
        let turned =
            if from.rotation == to.rotation { Vec3::ZERO } else { shortest.to_scaled_axis() };
        Self { moved: (to.translation - from.translation).into(), turned }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Movement {
    /// Orders entities by when their tracking began.
    pub serial: u64,
    /// The poses at the start and the end of the step.
    pub from: Isometry3d,
    pub pose: Isometry3d,
    /// The previous pose, if the entity has been teleported.
    pub teleported_from: Option<Isometry3d>,
    pub velocity: Vec3,
    pub angular_velocity: Vec3,
    pub seconds: f32,
}

impl Movement {
    /// The movement between two poses, with velocities by finite difference.
    pub fn between(self, from: Isometry3d, pose: Isometry3d) -> Self {
        let Change { moved, turned } = Change::between(from, pose);
        Self {
            from,
            pose,
            velocity: moved / self.seconds,
            angular_velocity: turned / self.seconds,
            ..self
        }
    }

    /// The movement that ends at `pose` with the given linear and angular velocity.
    pub fn arriving(self, pose: Isometry3d, velocity: Vec3, angular_velocity: Vec3) -> Self {
        let from = Isometry3d::new(
            pose.translation - Vec3A::from(velocity * self.seconds),
            Quat::from_scaled_axis(angular_velocity * -self.seconds) * pose.rotation,
        );
        Self { from, pose, velocity, angular_velocity, ..self }
    }

    /// Unwraps the rotation: takes the arc nearest to a known angular velocity, not the shortest
    /// arc.
    pub fn unwound(self, angular_velocity: Vec3) -> Self {
        let expected = self.arriving(self.pose, self.velocity, angular_velocity).from;
        Self {
            angular_velocity: angular_velocity
                + Change::between(self.from, expected).turned / self.seconds,
            ..self
        }
    }

    /// Zeroes the velocity if the pose was reached by a teleport.
    pub fn halted_by_teleport(self) -> Self {
        if self.teleported_from.is_some() { self.between(self.pose, self.pose) } else { self }
    }

    /// The movement of a frame that is rigidly attached at `offset`.
    pub fn of_part(self, offset: Isometry3d) -> Self {
        self.between(self.from * offset, self.pose * offset)
    }

    /// The movement relative to another entity's frame.
    pub fn relative_to(self, other: &Self) -> Self {
        let pose = other.pose.inverse_mul(self.pose);
        // A new or teleported entity has no earlier pose relative to `other`.
        let unknown = self.teleported_from.is_some() || self.from == self.pose;
        self.between(if unknown { pose } else { other.from.inverse_mul(self.from) }, pose)
    }

    pub fn path(&self, anchor: Vec3) -> abi::Path {
        abi::Path {
            end: abi::Pose::of(self.pose, anchor),
            velocity: self.velocity,
            angular_velocity: self.angular_velocity,
        }
    }
}

/// A translation, and a quaternion as x, y, z, w.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedPose {
    pub translation: Vec3,
    pub rotation: [f32; 4],
}

impl From<Isometry3d> for SavedPose {
    fn from(pose: Isometry3d) -> Self {
        Self { translation: pose.translation.into(), rotation: pose.rotation.to_array() }
    }
}

impl SavedPose {
    pub fn get(self) -> Isometry3d {
        Isometry3d::new(self.translation, Quat::from_array(self.rotation))
    }
}

/// The pose at the end of the last step, and the meters and radians moved in that step.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct PoseDelta {
    pub pose: SavedPose,
    pub moved: f32,
    pub turned: f32,
}

impl From<&Movement> for PoseDelta {
    fn from(&Movement { from, pose, .. }: &Movement) -> Self {
        Self {
            pose: pose.into(),
            moved: from.translation.distance(pose.translation),
            turned: from.rotation.angle_between(pose.rotation),
        }
    }
}
