//! What a back end is: queues that run copies and passes in order, beside the thread that queued them.

use std::{
    sync::{Arc, atomic::AtomicUsize},
    time::Duration,
};

use crate::{
    common::error::Result,
    compute::pass::{ArgumentBlock, PassInfo},
};

/// Where a buffer lives. On the CPU back end the two are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MemoryKind {
    Device,
    /// Readable by the host, and a fast target for copies from the device.
    Host,
}

/// One of a device's queues. Hand-off and snapshots have their own, so that they do not wait for
/// later steps.
#[derive(Clone, Copy)]
pub(crate) enum Queue {
    Step,
    Handoff,
    Saving,
}

/// A back end's name for an allocation. On CUDA and on the CPU it is the address.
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
    /// Memory that someone else has allocated, on a back end whose handles are addresses.
    pub(super) fn at(address: usize, bytes: usize) -> Self {
        Self { handle: BufferHandle(address), offset: 0, bytes }
    }

    /// On a back end whose handles are addresses.
    pub(super) fn address(self) -> usize {
        self.handle.0 + self.offset
    }
}

/// How back ends differ, as far as their users must know.
#[derive(Clone, Copy)]
pub(crate) struct Capabilities {
    /// Threads run in lockstep groups (SIMT), and the kernels are built with `ON_GPU`.
    pub is_simt: bool,
    /// The host can read [`MemoryKind::Device`] in place.
    pub has_unified_memory: bool,
    /// Queueing blocks once the device is far behind. If not, a queue can grow without end.
    pub has_backpressure: bool,
    /// A [`Stopwatch`] costs next to nothing.
    pub has_free_timers: bool,
    /// Users can launch CUDA kernels on its buffers.
    pub runs_user_kernels: bool,
}

/// Where one of several independent sequences of work goes. The choice changes no result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Branch {
    /// There is no other.
    Only,
    /// Beside the others.
    Apart,
    /// Into the same launches as the other sequences of this class, which have much the same passes.
    Batched { class: usize },
}

/// A back end. Its unsafe methods are for `Buffer` and `Bindings`, which make them safe.
pub(crate) trait Device: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    /// Bytes allocated in [`MemoryKind::Device`] and not yet released.
    fn allocated(&self) -> &AtomicUsize;

    /// Allocates `bytes`, more than 0, aligned to 16. Work queued later on the step queue finds
    /// device memory zeroed.
    fn allocate(&self, bytes: usize, kind: MemoryKind) -> Result<BufferHandle>;

    /// Frees an allocation once the work queued so far is done with it.
    ///
    /// # Safety
    /// The arguments are those of one live allocation, which no later work uses.
    unsafe fn release(&self, handle: BufferHandle, bytes: usize, kind: MemoryKind);

    /// Queues a write on the step queue. `bytes` is not read after the call returns.
    ///
    /// # Safety
    /// `to` is live device memory of that length.
    unsafe fn upload(&self, to: BufferRange, bytes: &[u8]) -> Result<()>;

    /// Queues a copy.
    ///
    /// # Safety
    /// Both ranges are live, disjoint and equally long, and no other queue writes them until it is
    /// done.
    unsafe fn copy(&self, queue: Queue, to: BufferRange, from: BufferRange) -> Result<()>;

    /// Queues a pass on the step queue.
    ///
    /// # Safety
    /// Its buffers are live, and have the lengths that the pass declares.
    unsafe fn dispatch(&self, dispatch: &Dispatch) -> Result<()>;

    /// A hint that the passes from here to the next such mark are likely to come again.
    fn begin_run(&self) {}

    /// Until the next call or [`Self::join`], this thread's work on the step queue follows all from
    /// before the first call, and may run beside that of the other branches. It must share no memory
    /// with them that any writes. It may be held back, and fail, until the join, so no fence that it
    /// sets may be asked about before then.
    fn branch(&self, _branch: Branch) -> Result<()> {
        Ok(())
    }

    /// Makes the step queue's next work follow that of every branch.
    fn join(&self) -> Result<()> {
        Ok(())
    }

    /// A fence that counts as passed until it is first set.
    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>>;

    fn stopwatch(self: Arc<Self>) -> Result<Box<dyn Stopwatch>>;
}

/// One launch of a pass.
pub(crate) struct Dispatch<'a> {
    pub(super) pass: &'static PassInfo,
    pub(super) threads: u32,
    /// Launches of a pass that agree in this, and in their buffers, mostly agree in all else.
    pub(super) phase: u64,
    /// The pass's signature, without its pointers.
    pub(super) constants: &'a ArgumentBlock,
    /// One for each of the pass's bindings.
    pub(super) buffers: &'a [Option<BufferRange>],
}

impl Dispatch<'_> {
    /// The whole signature, for a back end whose handles are addresses.
    pub(super) fn with_addresses(&self) -> ArgumentBlock {
        let mut block = *self.constants;
        for (binding, range) in self.pass.bindings.iter().zip(self.buffers) {
            block.put(binding.offset, &range.map_or(0, BufferRange::address));
        }
        block
    }
}

/// A reusable mark in a device's queue.
pub(crate) trait Fence: Send + Sync {
    /// Moves the mark to the end of `queue`.
    fn set(&self, queue: Queue) -> Result<()>;
    /// Makes work queued later on `queue` wait for the mark, without blocking the caller.
    fn hold(&self, queue: Queue) -> Result<()>;
    fn is_passed(&self) -> Result<bool>;
    fn wait(&self) -> Result<()>;
}

/// Times a stretch of the step queue.
pub(crate) trait Stopwatch: Send + Sync {
    fn start(&mut self) -> Result<()>;
    fn stop(&mut self) -> Result<()>;
    /// The time from `start` to `stop`, once the device has got there.
    fn read(&self) -> Result<Option<Duration>>;
}
