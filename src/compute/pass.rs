//! What a pass's signature declares. The build script fills these in.

use bytemuck::Pod;

/// The largest signature, and the most buffers in one.
pub(crate) const MAX_ARGUMENT_BYTES: usize = 512;
pub(crate) const MAX_BINDINGS: usize = 32;

/// All the passes, and their code for CUDA.
pub(crate) struct Program {
    pub passes: &'static [PassInfo],
    /// Modules that end in a 0, each after the least compute capability that it needs. The first has
    /// every pass, and a later one replaces those that it has.
    pub ptx: &'static [((i32, i32), &'static str)],
}

pub(crate) struct PassInfo {
    /// Its place in [`Program::passes`].
    pub index: usize,
    pub name: &'static str,
    pub domain: Domain,
    /// The size of a GPU's thread block, and how many of a launch's indices one block takes.
    pub block: u32,
    pub threads_per_block: u32,
    pub argument_bytes: usize,
    pub bindings: &'static [Binding],
    pub uniforms: &'static [UniformCopy],
    /// The slots whose halves change places after it.
    pub swaps: &'static [usize],
    #[cfg(feature = "cpu")]
    pub cpu: CpuKernels,
}

/// The indices that a pass may be run for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Domain {
    /// It checks them itself.
    Any,
    Once,
    /// At most one for each record of this binding.
    PerRecord {
        binding: usize,
    },
    /// A prefix sum, of no more counts than that.
    Scan,
}

/// A buffer in a signature.
pub(crate) struct Binding {
    pub name: &'static str,
    pub source: BindingSource,
    /// Of its pointer in the signature. A span's length follows that.
    pub offset: usize,
    pub record_bytes: usize,
    #[cfg_attr(not(test), expect(dead_code, reason = "CUDA and the CPU need not know"))]
    pub is_written: bool,
    pub is_optional: bool,
    pub is_span: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum BindingSource {
    Slot {
        index: usize,
        is_back: bool,
    },
    /// The caller's next buffer.
    Argument,
}

/// Bytes that go from a table's uniforms into a signature.
pub(crate) struct UniformCopy {
    pub from: usize,
    pub to: usize,
    pub bytes: usize,
}

/// Each runs a pass for the indices from the second argument up to the third.
#[cfg(feature = "cpu")]
pub(crate) struct CpuKernels {
    pub baseline: unsafe extern "C" fn(*const u8, u32, u32),
    #[cfg(avx2_kernels)]
    pub avx2: unsafe extern "C" fn(*const u8, u32, u32),
}

/// The bytes of a signature.
#[repr(C, align(16))]
#[derive(Clone, Copy)]
pub(super) struct ArgumentBlock(pub [u8; MAX_ARGUMENT_BYTES]);

impl ArgumentBlock {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn put<T: Pod>(&mut self, offset: usize, value: &T) {
        self.0[offset..offset + size_of::<T>()].copy_from_slice(bytemuck::bytes_of(value));
    }
}
