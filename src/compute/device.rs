//! Memory, launches and fences, on CUDA or on the CPU. Nothing here queries the ECS.
//!
//! Both back ends are a [`Device`]: a queue that runs copies and passes in order, beside the
//! thread that queued them. A [`Store`] is one system's particles on such a device.

use std::{sync::Arc, time::Duration};

use crate::{
    abi::{Args, Pass},
    common::error::Result,
    compute::branch::Branch,
};

/// Where memory lives. On the CPU back end the two are the same.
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

/// A back end. Addresses are plain integers; [`memory::Memory`] gives them an owner.
pub(crate) trait Device: Send + Sync {
    /// Whether [`MemoryKind::Device`] is host memory, and work takes the host's processors.
    fn is_host(&self) -> bool;

    /// Bytes allocated in [`MemoryKind::Device`] and not yet released.
    fn allocated(&self) -> &std::sync::atomic::AtomicUsize;

    /// Allocates `bytes`, more than 0, aligned to 16. Work queued later on the step lane finds
    /// device memory zeroed.
    fn allocate(&self, bytes: usize, place: MemoryKind) -> Result<usize>;

    /// Frees an allocation once the work queued so far is done with it.
    ///
    /// # Safety
    /// The arguments are those of one live allocation, which no later work uses.
    unsafe fn release(&self, address: usize, bytes: usize, place: MemoryKind);

    /// Queues a write on the step lane. `bytes` is not read after the call returns.
    ///
    /// # Safety
    /// `to` is device memory of that length.
    unsafe fn upload(&self, to: usize, bytes: &[u8]) -> Result<()>;

    /// Queues a copy.
    ///
    /// # Safety
    /// Both ranges are allocated and disjoint, and nothing else writes them until it is done.
    unsafe fn copy(&self, queue: Queue, to: usize, from: usize, bytes: usize) -> Result<()>;

    /// Queues a pass on the step lane. For a scan, `args.threads` is at least its length.
    ///
    /// # Safety
    /// Every buffer that the pass uses is allocated at the size that `args` implies.
    unsafe fn launch(&self, pass: Pass, args: &Args) -> Result<()>;

    /// Until the next call or [`Self::join`], this thread's work on the step lane follows all from before
    /// the first call, and may run beside that of the other branches. It must share no memory with
    /// them that any writes. It may be held back, and fail, until the join, so no fence that it sets
    /// may be asked about before then.
    fn branch(&self, _branch: Branch) -> Result<()> {
        Ok(())
    }

    /// Makes the step lane's next work follow that of every branch.
    fn join(&self) -> Result<()> {
        Ok(())
    }

    /// A fence that counts as passed until it is first set.
    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>>;

    fn stopwatch(self: Arc<Self>) -> Result<Box<dyn Stopwatch>>;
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

/// Times a stretch of the step lane.
pub(crate) trait Stopwatch: Send + Sync {
    fn start(&mut self) -> Result<()>;
    fn stop(&mut self) -> Result<()>;
    /// The time from `start` to `stop`, once the device has got there.
    fn read(&self) -> Result<Option<Duration>>;
}

/// The CPU back end, with the number of threads that it works on.
pub(crate) fn open_cpu() -> Result<(Arc<dyn Device>, usize)> {
    #[cfg(feature = "cpu")]
    return Ok(super::cpu::open());
    #[cfg(not(feature = "cpu"))]
    Err(crate::ParticleError::NoCpuBackend)
}
