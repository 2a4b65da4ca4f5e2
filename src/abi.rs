//! The kernels' types and passes, generated from `kernels/abi*.h` and `kernels/entry/passes.h`, which
//! document them.

use std::ffi::CStr;

use bevy::math::{Isometry3d, Mat3, Vec3};
use bytemuck::{Pod, Zeroable};

include!(concat!(env!("OUT_DIR"), "/abi.rs"));

impl Pose {
    /// A pose of the world, as measured from `anchor`.
    pub fn of(pose: Isometry3d, anchor: Vec3) -> Self {
        Self {
            rotation: Mat3::from_quat(pose.rotation),
            center: Vec3::from(pose.translation) - anchor,
        }
    }
}

impl Stats {
    /// The corners of the box round the particles. The first is above the second if there are none.
    pub fn corners(&self) -> [Vec3; 2] {
        [self.low, self.high].map(|corner| corner.map(from_sortable).into())
    }
}

pub struct PassInfo {
    pub kernel: &'static CStr,
    pub is_scan: bool,
}

impl Pass {
    pub fn is_scan(self) -> bool {
        PASSES[self as usize].is_scan
    }
}

/// Decodes a value of a [`Stats`], as `from_sortable` does in `kernels/core/math.h`.
pub fn from_sortable(code: i32) -> f32 {
    f32::from_bits((if code < 0 { code ^ i32::MAX } else { code }) as u32)
}
