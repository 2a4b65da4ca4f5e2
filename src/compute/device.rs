//! The back-end interface: in-order queues that run copies and passes asynchronously to the host.

use std::{
    sync::{Arc, atomic::AtomicUsize},
    time::Duration,
};

use crate::{
    common::error::Result,
    compute::pass::{ArgumentBlock, PassInfo},
};

/// Where a buffer lives. On the CPU back end all are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MemoryKind {
    Device,
    /// Device memory that records may point into. A pass that writes any must follow no pointer, and
    /// write all that it binds. It may not be zeroed.
    Pointee,
    /// Readable by the host, and a fast target for copies from the device.
    Host,
}

/// One of a device's queues. Hand-off to the renderer and snapshots each have their own, so that
/// they do not wait for later steps. The wgpu and CPU back ends have one for all three.
#[derive(Clone, Copy)]
pub(crate) enum Queue {
    Step,
    Handoff,
    Snapshot,
}

/// An opaque handle to an allocation. On CUDA, on the CPU and for host memory it is the address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct BufferHandle(pub(super) usize);

/// A range of bytes in an allocation.
#[derive(Clone, Copy)]
pub(crate) struct BufferRange {
    pub(super) handle: BufferHandle,
    pub(super) offset: usize,
    pub(super) bytes: usize,
}

impl BufferRange {
    /// Wraps externally allocated memory. Only for back ends whose handles are addresses.
    pub(super) fn at(address: usize, bytes: usize) -> Self {
        Self { handle: BufferHandle(address), offset: 0, bytes }
    }

    /// Only for back ends whose handles are addresses.
    pub(super) fn address(self) -> usize {
        self.handle.0 + self.offset
    }
}

/// The differences between back ends that callers must know about.
#[derive(Clone, Copy)]
pub(crate) struct Capabilities {
    /// Threads run in lockstep groups (SIMT), and the kernels are built with `ON_GPU`.
    pub is_simt: bool,
    /// The host can read [`MemoryKind::Device`] in place.
    pub has_unified_memory: bool,
    /// Queuing blocks once the device is far behind. Otherwise a queue can grow without bound.
    pub has_backpressure: bool,
    /// A [`Timer`] costs next to nothing.
    pub has_free_timers: bool,
    /// The kernels are built with `HAS_MANY_BINDINGS`.
    pub has_many_bindings: bool,
    /// Users can launch CUDA kernels on its buffers.
    pub runs_user_kernels: bool,
    /// The longest allocation, however much memory is free.
    pub max_buffer_bytes: usize,
}

/// How long to wait for kernels that are being compiled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Patience {
    None,
    /// For a hitch's length, counted from when the compiling began.
    Brief,
    Unlimited,
}

/// How to schedule one of several independent sequences of work. The choice never affects results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Branch {
    /// The only sequence.
    Only,
    /// Runs concurrently with the others.
    Concurrent,
    /// Shares launches with the other sequences of this class, which run mostly the same passes.
    Batched { class: usize },
}

/// A compute back end. `Slice` and `Bindings` are the safe wrappers of its unsafe methods.
pub(crate) trait Device: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    /// Bytes of device memory that are allocated and not yet released.
    fn allocated(&self) -> &AtomicUsize;

    /// Allocates `bytes`, more than 0, aligned to 16. Work queued later on the step queue finds
    /// device memory zeroed.
    fn allocate(&self, bytes: usize, kind: MemoryKind) -> Result<BufferHandle>;

    /// Frees an allocation once the work queued so far is done with it.
    ///
    /// # Safety
    /// The arguments are those of one live allocation, which no later work uses.
    unsafe fn release(&self, handle: BufferHandle, bytes: usize, kind: MemoryKind);

    /// What a record must hold to point to a range of [`MemoryKind::Pointee`].
    fn pointer_to(&self, range: BufferRange) -> u64 {
        range.address() as u64
    }

    /// Queues a write on the step queue. `bytes` is not read after the call returns.
    ///
    /// # Safety
    /// `to` is live device memory of that length.
    unsafe fn upload(&self, to: BufferRange, bytes: &[u8]) -> Result<()>;

    /// Queues a copy within device memory.
    ///
    /// # Safety
    /// Both ranges are live, disjoint and equally long, and no other queue writes them until the
    /// copy is done.
    unsafe fn copy(&self, queue: Queue, to: BufferRange, from: BufferRange) -> Result<()>;

    /// Queues a copy to host memory or, on CUDA, to device memory that is shared with a renderer.
    ///
    /// # Safety
    /// As for [`Self::copy`], with room for the range at the address `to`.
    unsafe fn copy_out(&self, queue: Queue, to: usize, from: BufferRange) -> Result<()> {
        // SAFETY: the caller upholds the same contract.
        unsafe { self.copy(queue, BufferRange::at(to, from.bytes), from) }
    }

    /// Has the passes for these features compiled in the background, and returns whether all are.
    fn prepare(&self, _features: u32, _patience: Patience) -> bool {
        true
    }

    /// Queues a pass on the step queue. Blocks while it is compiled, if it has not been prepared.
    ///
    /// # Safety
    /// The dispatch's buffers are live, and have the lengths that the pass declares.
    unsafe fn dispatch(&self, dispatch: &Dispatch) -> Result<()>;

    /// Starts a run: hints that the passes from here to the next `begin_run` are likely to recur.
    fn begin_run(&self) {}

    /// Forks the step queue. Until the next `branch` or [`Self::join`], this thread's work is
    /// ordered after everything before the first `branch`, and may run concurrently with other
    /// branches. Branches must not share memory that any of them writes. Their work may be
    /// deferred, and may fail, as late as the join, so a fence set in a branch must not be queried
    /// before then.
    fn branch(&self, _branch: Branch) -> Result<()> {
        Ok(())
    }

    /// Orders the step queue's next work after every branch.
    fn join(&self) -> Result<()> {
        Ok(())
    }

    /// Creates a fence, which counts as passed until it is first set.
    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>>;

    fn timer(self: Arc<Self>) -> Result<Box<dyn Timer>>;
}

/// One launch of a pass.
pub(crate) struct Dispatch<'a> {
    pub(super) pass: &'static PassInfo,
    pub(super) threads: u32,
    /// A cache key: launches of a pass with equal phases and buffers usually have equal arguments.
    pub(super) phase: u64,
    /// The pass's signature, with null pointers.
    pub(super) constants: &'a ArgumentBlock,
    /// One for each of the pass's bindings.
    pub(super) buffers: &'a [Option<BufferRange>],
}

impl Dispatch<'_> {
    /// The signature with its pointers filled in.
    pub(super) fn with_pointers(&self, pointer_to: impl Fn(BufferRange) -> u64) -> ArgumentBlock {
        let mut block = *self.constants;
        for (binding, range) in self.pass.bindings.iter().zip(self.buffers) {
            if let Some(range) = *range {
                *block.word(binding.offset) = pointer_to(range);
            }
        }
        block
    }

    /// Only for back ends whose handles are addresses.
    pub(super) fn with_addresses(&self) -> ArgumentBlock {
        self.with_pointers(|range| range.address() as u64)
    }
}

/// A reusable marker in a device's queue, like a CUDA event.
pub(crate) trait Fence: Send + Sync {
    /// Moves the fence to the end of `queue`.
    fn set(&self, queue: Queue) -> Result<()>;
    /// Makes later work on `queue` wait for the fence, without blocking the caller.
    fn wait_on(&self, queue: Queue) -> Result<()>;
    fn is_passed(&self) -> Result<bool>;
    fn wait(&self) -> Result<()>;
}

/// Times a span of work on the step queue.
pub(crate) trait Timer: Send + Sync {
    fn start(&mut self) -> Result<()>;
    fn stop(&mut self) -> Result<()>;
    /// The time from `start` to `stop`, once the device has reached `stop`.
    fn read(&self) -> Result<Option<Duration>>;
}
