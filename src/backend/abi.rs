//! The kernels' types and passes, generated from `kernels/abi.h` and `kernels/passes.h`, which
//! document them.

use std::ffi::CStr;

use bevy::math::{Mat3, Vec3};
use bytemuck::{Pod, Zeroable};

include!(concat!(env!("OUT_DIR"), "/abi.rs"));

pub struct PassInfo {
    pub kernel: &'static CStr,
    pub is_scan: bool,
}

impl Pass {
    pub fn is_scan(self) -> bool {
        PASSES[self as usize].is_scan
    }
}

/// Decodes a value of a [`Survey`], as `unordered` does in `kernels/vector.h`.
pub fn unordered(code: i32) -> f32 {
    f32::from_bits((if code < 0 { code ^ i32::MAX } else { code }) as u32)
}
