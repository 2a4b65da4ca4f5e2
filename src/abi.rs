//! Rust bindings for the kernels' records, buffers and passes. The build script generates them from
//! the declarations in `kernels/`, where they are documented.

use std::mem::offset_of;

use bevy::math::{DVec3, Isometry3d, Mat3, Vec3};
use bytemuck::{Pod, Zeroable};

use crate::compute::{
    bindings::{Schema, Slot},
    buffer::{Address, Slice},
    call::Call,
    pass::{
        Binding, BindingSource, Domain, MAX_ARGUMENT_BYTES, MAX_BINDINGS, PassInfo, Program,
        UniformCopy,
    },
};

#[cfg(feature = "cpu")]
use crate::compute::pass::CpuKernels;

include!(concat!(env!("OUT_DIR"), "/abi.rs"));

pub static PROGRAM: Program = Program {
    passes: PASSES,
    ptx: &[
        ((5, 0), include_str!("../kernels/generated/kernels.ptx")),
        ((6, 1), include_str!("../kernels/generated/kernels_sm61.ptx")),
    ],
};

/// Buffer flags, documented in `kernels/particles/attributes.h`.
pub const ALWAYS: u32 = 0;
pub const WITH_LIQUID: u32 = 1;
pub const WITH_GRAINS: u32 = 2;
pub const ON_DEMAND: u32 = 4;
pub const DOUBLE_BUFFERED: u32 = 8;
pub const KEPT: u32 = 16;
pub const LASTING: u32 = 32;

/// A row of [`BUFFERS`].
pub struct BufferInfo {
    pub index: usize,
    pub name: &'static str,
    pub record_bytes: usize,
    pub flags: u32,
    /// The name of the snapshot chunk that saves this buffer, or "" if it is not saved.
    pub chunk: &'static str,
    /// The byte offsets of the floats in a saved record.
    pub float_offsets: &'static [usize],
}

impl BufferInfo {
    /// The whole buffer, as words.
    pub fn slot(&self) -> Slot<u32> {
        Slot::new(self.index, false)
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    pub fn is_saved(&self) -> bool {
        !self.chunk.is_empty()
    }
}

// SAFETY: the lengths are those that the kernels declare.
unsafe impl Schema for Uniforms {
    fn slot_count() -> usize {
        BUFFERS.len()
    }

    fn is_double(index: usize) -> bool {
        BUFFERS[index].has(DOUBLE_BUFFERED)
    }

    fn bytes(&self, index: usize) -> usize {
        self.length(index) * BUFFERS[index].record_bytes
    }
}

impl Pose {
    /// Converts a world-space pose to one relative to `anchor`.
    pub fn of(pose: Isometry3d, anchor: Vec3) -> Self {
        Self {
            rotation: Mat3::from_quat(pose.rotation),
            center: Vec3::from(pose.translation) - anchor,
        }
    }
}

impl Path {
    pub fn moves(&self) -> bool {
        self.velocity != Vec3::ZERO || self.angular_velocity != Vec3::ZERO
    }
}

impl Stats {
    /// The min and max corners of the particles' AABB. With no particles, min exceeds max.
    pub fn corners(&self) -> [Vec3; 2] {
        [self.low, self.high].map(|corner| corner.map(from_sortable).into())
    }
}

/// The mean of a fixed-point sum in [`Stats`] over `count` particles.
pub fn stats_mean(sum: u64, count: u32) -> f32 {
    sum as f32 / STATS_UNIT / count.max(1) as f32
}

/// Decodes a minimum or maximum in [`Stats`], like `from_sortable` in `kernels/core/math.h`.
pub fn from_sortable(code: i32) -> f32 {
    f32::from_bits((if code < 0 { code ^ i32::MAX } else { code }) as u32)
}

/// A vector's sums of `fixed_point` values, in their own units.
pub fn signed_sums(words: [u64; 3]) -> DVec3 {
    words.map(|sum| sum as i64 as f64).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ptx_declares_each_signature_at_its_size() {
        for (index, (_, ptx)) in PROGRAM.ptx.iter().enumerate() {
            let declares = |pass: &&PassInfo| {
                ptx.contains(&format!(".b8 {}_kernel_param_0[{}]", pass.name, pass.argument_bytes))
            };
            let declared = PASSES.iter().filter(declares).count();
            assert_eq!(declared, ptx.matches(".entry ").count());
            assert!(index > 0 || declared == PASSES.len());
            // The table form takes every load of a parameter for one of the signature.
            assert!(!ptx.contains(".func ") && !ptx.contains("cvta.param"));
        }
    }

    /// Aliases make that possible.
    #[test]
    fn no_pass_has_two_names_for_memory_that_it_writes() {
        let place = |binding: &Binding| match binding.source {
            BindingSource::Slot { index, is_back } => Some((index, is_back)),
            BindingSource::Argument => None,
        };
        for pass in PASSES {
            for written in pass.bindings.iter().filter(|own| own.is_written && place(own).is_some())
            {
                let names = pass.bindings.iter().filter(|other| place(other) == place(written));
                assert_eq!(names.count(), 1, "`{}` in `{}`", written.name, pass.name);
            }
        }
    }

    #[test]
    fn sortable_codes_keep_the_order_of_their_floats() {
        let codes = [i32::MIN + (1 << 24), -(1 << 30), -1, 1 << 30];
        assert!(codes.map(from_sortable).is_sorted_by(|a, b| a < b));
    }
}
