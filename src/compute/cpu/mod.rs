//! The CPU back end: the kernels as the C++ compiler built them, on Bevy's compute pool.

mod queue;

use std::{
    alloc::{Layout, alloc_zeroed, dealloc},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use crate::{
    abi::{Args, Pass},
    common::error::{ParticleError, Result},
    compute::device::{Device, Fence, MemoryKind, Queue, Stopwatch},
};
use queue::WorkQueue;

unsafe extern "C" {
    fn bevy_cuda_particles_run(pass: u32, args: *const Args, begin: u32, end: u32);
    #[cfg(avx2_kernels)]
    fn bevy_cuda_particles_run_avx2(pass: u32, args: *const Args, begin: u32, end: u32);
}

/// The best build of the kernels that this processor runs.
fn kernels() -> unsafe extern "C" fn(u32, *const Args, u32, u32) {
    #[cfg(avx2_kernels)]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        return bevy_cuda_particles_run_avx2;
    }
    bevy_cuda_particles_run
}

struct Cpu {
    queue: Arc<WorkQueue>,
    allocated: AtomicUsize,
}

pub(super) fn open() -> (Arc<dyn Device>, usize) {
    let queue = WorkQueue::new();
    let threads = queue.threads();
    (Arc::new(Cpu { queue, allocated: AtomicUsize::new(0) }), threads)
}

fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes, 16).ok()
}

impl Device for Cpu {
    fn is_host(&self) -> bool {
        true
    }

    fn allocated(&self) -> &AtomicUsize {
        &self.allocated
    }

    fn allocate(&self, bytes: usize, _: MemoryKind) -> Result<usize> {
        // SAFETY: the size is not 0.
        let address = layout(bytes).map(|layout| unsafe { alloc_zeroed(layout) } as usize);
        address
            .filter(|&address| address != 0)
            .ok_or(ParticleError::OutOfMemory { bytes: bytes as u64 })
    }

    unsafe fn release(&self, address: usize, bytes: usize, _: MemoryKind) {
        let Some(layout) = layout(bytes) else { return };
        // SAFETY: `allocate` gave this address and layout, and all its users are ahead in the queue.
        self.queue.push(1, move |_| unsafe { dealloc(address as *mut u8, layout) });
    }

    unsafe fn upload(&self, to: usize, bytes: &[u8]) -> Result<()> {
        let bytes = bytes.to_vec();
        // SAFETY: the caller vouches for the target, and it is released through this same queue.
        self.queue
            .push(1, move |_| unsafe { (to as *mut u8).copy_from(bytes.as_ptr(), bytes.len()) });
        Ok(())
    }

    unsafe fn copy(&self, _: Queue, to: usize, from: usize, bytes: usize) -> Result<()> {
        // SAFETY: as in `upload`.
        self.queue.push(1, move |_| unsafe { (to as *mut u8).copy_from(from as *const u8, bytes) });
        Ok(())
    }

    unsafe fn launch(&self, pass: Pass, args: &Args) -> Result<()> {
        let (run, args) = (kernels(), *args);
        self.queue.push(if pass.is_scan() { 1 } else { args.threads }, move |range| {
            // SAFETY: as in `upload`. Different indices of a pass write different places, or
            // use atomics.
            unsafe { run(pass as u32, &args, range.start, range.end) }
        });
        Ok(())
    }

    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>> {
        Ok(Box::new(Mark { queue: self.queue.clone(), mark: AtomicU64::new(0) }))
    }

    fn stopwatch(self: Arc<Self>) -> Result<Box<dyn Stopwatch>> {
        Ok(Box::new(Clock { queue: self.queue.clone(), times: Arc::default() }))
    }
}

impl Drop for Cpu {
    fn drop(&mut self) {
        self.queue.wait(self.queue.mark());
    }
}

struct Mark {
    queue: Arc<WorkQueue>,
    mark: AtomicU64,
}

impl Fence for Mark {
    fn set(&self, _: Queue) -> Result<()> {
        self.mark.store(self.queue.mark(), Ordering::Release);
        Ok(())
    }

    /// All lanes are one queue, which is in order already.
    fn hold(&self, _: Queue) -> Result<()> {
        Ok(())
    }

    fn is_passed(&self) -> Result<bool> {
        Ok(self.queue.is_passed(self.mark.load(Ordering::Acquire)))
    }

    fn wait(&self) -> Result<()> {
        self.queue.wait(self.mark.load(Ordering::Acquire));
        Ok(())
    }
}

struct Clock {
    queue: Arc<WorkQueue>,
    /// When the queue reached the start, and the stop.
    times: Arc<[OnceLock<Instant>; 2]>,
}

impl Clock {
    fn note(&self, which: usize) -> Result<()> {
        let times = self.times.clone();
        self.queue.push(1, move |_| _ = times[which].set(Instant::now()));
        Ok(())
    }
}

impl Stopwatch for Clock {
    fn start(&mut self) -> Result<()> {
        self.times = Arc::default();
        self.note(0)
    }

    fn stop(&mut self) -> Result<()> {
        self.note(1)
    }

    fn read(&self) -> Result<Option<Duration>> {
        Ok(self.times[0].get().zip(self.times[1].get()).map(|(start, stop)| *stop - *start))
    }
}
