//! The CUDA back end: the embedded PTX, on the device's primary context.

mod batch;
mod branches;
mod devices;
mod driver;
mod event;
mod graphs;
mod kernels;
mod sharing;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicUsize};

pub(crate) use devices::{DeviceInfo, devices, driver_version};
pub(crate) use sharing::{ExportedHandle, GlRegistration, Import, gl_devices};

use super::{
    Branch, Device, Fence, Lane, Place, Stopwatch,
    abi::{Args, Pass},
};
use crate::error::Result;
use branches::Branches;
use driver::{Driver, Handle, allocating, call, is_done};
use graphs::Launch;
use kernels::Kernels;

/// A context with our kernels loaded. Every call makes it current first, because Bevy's systems
/// move between threads.
pub(crate) struct Cuda {
    driver: &'static Driver,
    pub info: DeviceInfo,
    context: Handle,
    kernels: Kernels,
    /// Indexed by [`Lane`].
    streams: [Handle; 3],
    /// It owns the step lane's stream.
    branches: Mutex<Branches>,
    allocated: AtomicUsize,
}

/// A stream of the current context, which does not wait for the legacy default stream.
fn new_stream(driver: &Driver) -> Result<Handle> {
    const NON_BLOCKING: u32 = 1;
    let mut stream = 0;
    // SAFETY: the pointer is to a local.
    unsafe { call!(driver, cuStreamCreate(&mut stream, NON_BLOCKING)).map(|()| stream) }
}

/// An event of the current context.
fn new_event(driver: &Driver, timed: bool) -> Result<Handle> {
    const DISABLE_TIMING: u32 = 2;
    let (mut event, flags) = (0, if timed { 0 } else { DISABLE_TIMING });
    // SAFETY: the pointer is to a local.
    unsafe { call!(driver, cuEventCreate(&mut event, flags)).map(|()| event) }
}

impl Cuda {
    pub fn open(info: DeviceInfo) -> Result<Arc<Self>> {
        let driver = Driver::get()?;
        let mut context = 0;
        // SAFETY: the pointer is to a local.
        unsafe { call!(driver, cuDevicePrimaryCtxRetain(&mut context, info.handle))? };
        // From here on, an early return releases whatever has been made.
        let allocated = AtomicUsize::new(0);
        let mut cuda = Self {
            driver,
            info,
            context,
            kernels: Kernels::none(driver),
            streams: [0; 3],
            branches: Mutex::new(Branches::new(driver)),
            allocated,
        };
        cuda.bind()?;
        let ptx = kernels::ptx_for(cuda.info.capability);
        cuda.kernels = Kernels::for_one(driver, &ptx)?;
        cuda.branches().table_kernels = Kernels::for_tables(driver, &ptx);
        let step = cuda.branches().add_stream()?;
        cuda.streams[Lane::Step as usize] = step;
        for stream in &mut cuda.streams[1..] {
            *stream = new_stream(driver)?;
        }
        Ok(Arc::new(cuda))
    }

    /// Makes the context current on this thread.
    fn bind(&self) -> Result<&'static Driver> {
        // SAFETY: the context is retained for as long as `self` lives.
        unsafe { call!(self.driver, cuCtxSetCurrent(self.context))? };
        Ok(self.driver)
    }

    pub fn make_current(&self) -> Result<()> {
        self.bind().map(drop)
    }

    pub fn raw_context(&self) -> usize {
        self.context
    }

    pub fn stream(&self, lane: Lane) -> usize {
        self.streams[lane as usize]
    }

    fn branches(&self) -> MutexGuard<'_, Branches> {
        self.branches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The stream that this thread's next work on a lane goes to, which on the step lane may be a
    /// branch's. The context is current.
    fn next(&self, lane: Lane) -> Result<Handle> {
        if matches!(lane, Lane::Step) { self.branches().stream() } else { Ok(self.stream(lane)) }
    }

    /// Queues something other than a launch. A batch holds it back with its launches.
    fn queue(
        &self,
        lane: Lane,
        call: impl Fn(&Driver, Handle) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let driver = self.bind()?;
        match lane {
            Lane::Step => self.branches().call(call),
            _ => call(driver, self.stream(lane)),
        }
    }

    pub fn synchronize(&self, lane: Lane) -> Result<()> {
        // SAFETY: the stream is this context's.
        unsafe { call!(self.bind()?, cuStreamSynchronize(self.next(lane)?)) }
    }

    /// Windows holds launches back until it is asked about them. The context is current.
    fn flush(&self, lane: Lane) {
        if cfg!(windows) {
            // SAFETY: the stream is this context's. A lasting error shows in the next call too.
            unsafe { (self.driver.cuStreamQuery)(self.stream(lane)) };
        }
    }

    /// Whether a lasting error has ended the context, so that every call fails from now on.
    pub fn is_lost(&self) -> bool {
        // SAFETY: the stream is this context's.
        let query = |driver: &Driver| unsafe { (driver.cuStreamQuery)(self.stream(Lane::Step)) };
        self.bind().and_then(|driver| is_done("cuStreamQuery", query(driver))).is_err()
    }
}

impl Device for Cuda {
    fn is_host(&self) -> bool {
        false
    }

    fn allocated(&self) -> &AtomicUsize {
        &self.allocated
    }

    fn allocate(&self, bytes: usize, place: Place) -> Result<usize> {
        let driver = self.bind()?;
        let (mut address, stream) = (0, self.next(Lane::Step)?);
        // SAFETY: the pointer is to a local, and the memset covers the new allocation.
        let allocated = unsafe {
            match place {
                Place::Host => call!(driver, cuMemAllocHost_v2(&mut address, bytes)),
                Place::Device => call!(driver, cuMemAlloc_v2(&mut address, bytes)).and_then(|()| {
                    call!(driver, cuMemsetD8Async(address, 0, bytes, stream))
                        .inspect_err(|_| self.release(address, bytes, place))
                }),
            }
        };
        allocated.map(|()| address).map_err(|error| allocating(bytes as u64, error))
    }

    unsafe fn release(&self, address: usize, _: usize, place: Place) {
        // A lost context's memory is gone already, and a launch that fails here is told at the join.
        _ = self.synchronize(Lane::Step);
        _ = self.synchronize(Lane::Handoff);
        self.branches().graphs.forget(address);
        // SAFETY: the caller gives a live allocation, and no queued work is left.
        unsafe {
            match place {
                Place::Host => (self.driver.cuMemFreeHost)(address),
                Place::Device => (self.driver.cuMemFree_v2)(address),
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
            return self.queue(Lane::Step, move |driver, stream| write(&bytes, driver, stream));
        }
        let (driver, stream) = (self.bind()?, self.branches().own_stream()?);
        write(bytes, driver, stream)
    }

    unsafe fn copy(&self, lane: Lane, to: usize, from: usize, bytes: usize) -> Result<()> {
        // SAFETY: the caller vouches for both ranges, and unified addressing tells where they are.
        self.queue(lane, move |driver, stream| unsafe {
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
        self.branches().join().and(bound).inspect(|()| self.flush(Lane::Step))
    }

    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>> {
        Ok(Box::new(event::Event::new(self, false)?))
    }

    fn stopwatch(self: Arc<Self>) -> Result<Box<dyn Stopwatch>> {
        Ok(Box::new([event::Event::new(self.clone(), true)?, event::Event::new(self, true)?]))
    }
}

impl Drop for Cuda {
    fn drop(&mut self) {
        let driver = self.driver;
        _ = self.bind();
        self.branches().close();
        // SAFETY: every allocation and event holds an `Arc` of `self`, so none is left, and each
        // handle here is 0 or was made by `open`.
        unsafe {
            for stream in self.streams.into_iter().skip(1).filter(|&stream| stream != 0) {
                (driver.cuStreamSynchronize)(stream);
                (driver.cuStreamDestroy_v2)(stream);
            }
            self.kernels = Kernels::none(driver);
            (driver.cuCtxSetCurrent)(0);
            (driver.cuDevicePrimaryCtxRelease_v2)(self.info.handle);
        }
    }
}
