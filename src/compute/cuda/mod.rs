//! The CUDA back end: the embedded PTX, on the device's primary context.

mod batch;
mod branches;
pub(crate) mod context;
pub(crate) mod devices;
mod driver;
mod event;
mod graphs;
mod kernels;
pub(crate) mod sharing;

use std::sync::{Arc, atomic::AtomicUsize};

use crate::{
    abi::{Args, Pass},
    common::error::Result,
    compute::{
        branch::Branch,
        device::{Device, Fence, MemoryKind, Queue, Stopwatch},
    },
};
use context::Cuda;
use driver::{Driver, allocating, call};
use graphs::Launch;

impl Device for Cuda {
    fn is_host(&self) -> bool {
        false
    }

    fn allocated(&self) -> &AtomicUsize {
        &self.allocated
    }

    fn allocate(&self, bytes: usize, place: MemoryKind) -> Result<usize> {
        let driver = self.bind()?;
        let (mut address, stream) = (0, self.next(Queue::Step)?);
        // SAFETY: the pointer is to a local, and the memset covers the new allocation.
        let allocated = unsafe {
            match place {
                MemoryKind::Host => call!(driver, cuMemAllocHost_v2(&mut address, bytes)),
                MemoryKind::Device => {
                    call!(driver, cuMemAlloc_v2(&mut address, bytes)).and_then(|()| {
                        call!(driver, cuMemsetD8Async(address, 0, bytes, stream))
                            .inspect_err(|_| self.release(address, bytes, place))
                    })
                }
            }
        };
        allocated.map(|()| address).map_err(|error| allocating(bytes as u64, error))
    }

    unsafe fn release(&self, address: usize, _: usize, place: MemoryKind) {
        // A lost context's memory is gone already, and a launch that fails here is told at the join.
        _ = self.synchronize(Queue::Step);
        _ = self.synchronize(Queue::Handoff);
        self.branches().graphs.forget(address);
        // SAFETY: the caller gives a live allocation, and no queued work is left.
        unsafe {
            match place {
                MemoryKind::Host => (self.driver.cuMemFreeHost)(address),
                MemoryKind::Device => (self.driver.cuMemFree_v2)(address),
            }
        };
    }

    unsafe fn upload(&self, to: usize, bytes: &[u8]) -> Result<()> {
        // SAFETY: the caller vouches for the target. The driver stages pageable memory before it
        // returns.
        let write = move |bytes: &[u8], driver: &Driver, stream| unsafe {
            call!(driver, cuMemcpyHtoDAsync_v2(to, bytes.as_ptr().cast(), bytes.len(), stream))
        };
        if self.branches().is_batching() {
            let bytes = bytes.to_vec();
            return self.queue(Queue::Step, move |driver, stream| write(&bytes, driver, stream));
        }
        let (driver, stream) = (self.bind()?, self.branches().own_stream()?);
        write(bytes, driver, stream)
    }

    unsafe fn copy(&self, queue: Queue, to: usize, from: usize, bytes: usize) -> Result<()> {
        // SAFETY: the caller vouches for both ranges, and unified addressing tells where they are.
        self.queue(queue, move |driver, stream| unsafe {
            call!(driver, cuMemcpyAsync(to, from, bytes, stream))
        })
    }

    unsafe fn launch(&self, pass: Pass, args: &Args) -> Result<()> {
        let mut branches = self.branches();
        let is_due = branches.is_due(pass);
        if is_due {
            self.bind()?;
        }
        // SAFETY: the caller vouches for the arguments.
        unsafe {
            branches.launch(Launch { kernel: self.kernels.of(pass), pass, args: *args }, is_due)
        }
    }

    fn branch(&self, branch: Branch) -> Result<()> {
        self.bind().and_then(|_| self.branches().enter(branch))
    }

    fn join(&self) -> Result<()> {
        // The fork must end even if the context is lost.
        let bound = self.make_current();
        self.branches().join().and(bound).inspect(|()| self.flush(Queue::Step))
    }

    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>> {
        Ok(Box::new(event::Event::new(self, false)?))
    }

    fn stopwatch(self: Arc<Self>) -> Result<Box<dyn Stopwatch>> {
        Ok(Box::new([event::Event::new(self.clone(), true)?, event::Event::new(self, true)?]))
    }
}
