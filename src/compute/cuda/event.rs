//! CUDA events, as fences and stopwatches.

use std::{sync::Arc, time::Duration};

use super::{
    context::Cuda,
    driver::{Handle, allocating, call, is_done, new_event},
};
use crate::{
    common::error::Result,
    compute::device::{Fence, Queue, Timer},
};

pub(super) struct Event {
    cuda: Arc<Cuda>,
    handle: Handle,
}

impl Event {
    pub fn new(cuda: Arc<Cuda>, timed: bool) -> Result<Self> {
        let handle = new_event(cuda.bind()?, timed).map_err(|error| allocating(0, error))?;
        Ok(Self { cuda, handle })
    }
}

impl Fence for Event {
    fn set(&self, queue: Queue) -> Result<()> {
        let event = self.handle;
        // SAFETY: the event and the stream live as long as `self`, and share a context.
        self.cuda.queue(queue, move |driver, stream| unsafe {
            call!(driver, cuEventRecord(event, stream))
        })?;
        if matches!(queue, Queue::Handoff) {
            self.cuda.flush(queue);
        }
        Ok(())
    }

    fn wait_on(&self, queue: Queue) -> Result<()> {
        // SAFETY: as in `set`.
        unsafe {
            call!(self.cuda.bind()?, cuStreamWaitEvent(self.cuda.next(queue)?, self.handle, 0))
        }
    }

    fn is_passed(&self) -> Result<bool> {
        // SAFETY: as in `set`.
        is_done("cuEventQuery", unsafe { (self.cuda.bind()?.cuEventQuery)(self.handle) })
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: as in `set`.
        unsafe { call!(self.cuda.bind()?, cuEventSynchronize(self.handle)) }
    }
}

impl Timer for [Event; 2] {
    fn start(&mut self) -> Result<()> {
        self[0].set(Queue::Step)
    }

    fn stop(&mut self) -> Result<()> {
        self[1].set(Queue::Step)
    }

    fn read(&self) -> Result<Option<Duration>> {
        let [start, stop] = self;
        if !stop.is_passed()? {
            return Ok(None);
        }
        let mut ms = 0.0;
        // SAFETY: the pointer is to a local, and both events are alive.
        unsafe {
            call!(stop.cuda.bind()?, cuEventElapsedTime(&mut ms, start.handle, stop.handle))?
        };
        Ok(Some(Duration::try_from_secs_f32(ms / 1000.0).unwrap_or_default()))
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // Flush first: a batch may hold a deferred call that uses this event.
        _ = self.cuda.bind().and(self.cuda.next(Queue::Step));
        // SAFETY: the event is ours. The driver keeps it until queued work has passed it.
        unsafe { (self.cuda.driver.cuEventDestroy_v2)(self.handle) };
    }
}
