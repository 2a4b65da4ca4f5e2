//! Bevy's device and queue, with the few operations that the routes share.

use std::{
    sync::{Arc, OnceLock, mpsc},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::renderer::{RenderAdapterInfo, RenderDevice, RenderQueue},
    tasks::block_on,
};
use wgpu::BufferUsages;

use super::gl::context::{ran_out, wait_briefly};
use crate::common::{
    error::{ParticleError, Result},
    status::HandoffRoute,
};

/// The usages of all our vertex buffers. `COPY_SRC` lets the self-test read them back.
pub(super) const VERTEX_USAGE: BufferUsages =
    BufferUsages::VERTEX.union(BufferUsages::COPY_DST).union(BufferUsages::COPY_SRC);

/// The timeout of a wait for the renderer, so that a wedged driver gives an error and not a hang.
const TIMEOUT: Duration = Duration::from_secs(60);

/// How long a wait polls before it sleeps. Most waits are shorter than the wake-up latency.
const SPIN_TIME: Duration = Duration::from_millis(1);
/// Backoff after polling: each sleep lasts (time waited so far) / `BACKOFF_DIVISOR`.
const BACKOFF_DIVISOR: u32 = 16;
/// A wait longer than this is not just a busy frame, so we check for a lost device.
const LOST_CHECK_AFTER: Duration = Duration::from_millis(100);

/// A completion flag for submitted work.
#[derive(Clone, Default)]
pub(super) struct Submission(Arc<OnceLock<()>>);

impl Submission {
    /// Tracks the submission that will contain `encoder`.
    pub fn of(encoder: &wgpu::CommandEncoder) -> Self {
        let submission = Self::default();
        let done = submission.0.clone();
        encoder.on_submitted_work_done(move || _ = done.set(()));
        submission
    }
}

#[derive(Clone)]
pub(crate) struct Renderer {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub adapter: wgpu::AdapterInfo,
}

impl Renderer {
    /// The renderer of the main world or the render world, if there is one.
    pub fn of(world: &World) -> Option<Self> {
        Some(Self {
            device: world.get_resource::<RenderDevice>()?.wgpu_device().clone(),
            queue: wgpu::Queue::clone(world.get_resource::<RenderQueue>()?),
            adapter: wgpu::AdapterInfo::clone(world.get_resource::<RenderAdapterInfo>()?),
        })
    }

    /// The zero-copy route that this graphics API has.
    pub fn zero_copy_route(&self) -> Option<HandoffRoute> {
        match self.adapter.backend {
            wgpu::Backend::Gl => Some(HandoffRoute::Gl),
            wgpu::Backend::Vulkan => Some(HandoffRoute::Vulkan),
            _ => None,
        }
    }

    fn is_gl(&self) -> bool {
        self.adapter.backend == wgpu::Backend::Gl
    }

    /// Calls `make` to create a resource of `bytes`, and catches out-of-memory errors, because Bevy
    /// quits on any error that reaches it.
    pub(super) fn allocate<T>(
        &self,
        bytes: u64,
        make: impl FnOnce(&wgpu::Device) -> T,
    ) -> Result<T> {
        // On GL, wgpu misses the error, and would lose the device at the first mapping.
        let gl_ran_out = || self.is_gl() && ran_out(&self.device);
        gl_ran_out();
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let made = make(&self.device);
        let has_failed = block_on(scope.pop()).is_some() || gl_ran_out();
        if has_failed { Err(ParticleError::OutOfMemory { bytes }) } else { Ok(made) }
    }

    pub(super) fn buffer(
        &self,
        label: &str,
        size: u64,
        usage: BufferUsages,
    ) -> Result<wgpu::Buffer> {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        self.allocate(size, |device| device.create_buffer(&descriptor))
    }

    pub(super) fn submit<T>(&self, record: impl FnOnce(&mut wgpu::CommandEncoder) -> T) -> T {
        let mut encoder = self.device.create_command_encoder(&default());
        let recorded = record(&mut encoder);
        self.queue.submit([encoder.finish()]);
        recorded
    }

    pub(super) fn wait(&self, submission: &Submission) -> Result<()> {
        self.wait_for(|| submission.0.get().copied())
    }

    /// Maps the first `size` bytes of a buffer, once the work that uses it is done.
    pub(super) fn map(&self, buffer: &wgpu::Buffer, mode: wgpu::MapMode, size: u64) -> Result<()> {
        let (sender, receiver) = mpsc::channel();
        buffer.map_async(mode, ..size, move |result| _ = sender.send(result));
        let mapped = self.wait_for(|| receiver.try_recv().ok())?;
        mapped.map_err(|error| ParticleError::Renderer { reason: error.to_string() })
    }

    /// Drives wgpu's callbacks with empty submissions until `answer` returns a value.
    /// `Device::poll` would work too, but it panics on a lost device, and may panic when two
    /// threads call it.
    fn wait_for<T>(&self, answer: impl Fn() -> Option<T>) -> Result<T> {
        let start = Instant::now();
        let fail = |reason: &str| Err(ParticleError::Renderer { reason: reason.into() });
        loop {
            let ask_again = || {
                self.queue.submit([]);
                answer()
            };
            match (answer().or_else(ask_again), start.elapsed()) {
                (Some(answer), _) => return Ok(answer),
                // On GL, each poll locks the context several times, which costs more than most
                // waits.
                (None, waited) if waited < SPIN_TIME && self.is_gl() => {
                    wait_briefly(&self.device, SPIN_TIME - waited);
                }
                (None, waited) if waited < SPIN_TIME => std::thread::yield_now(),
                (None, waited) if waited > TIMEOUT => return fail("for a minute"),
                (None, waited) if waited > LOST_CHECK_AFTER && self.is_lost() => {
                    return fail("its device is lost");
                }
                (None, waited) => std::thread::sleep(waited / BACKOFF_DIVISOR),
            }
        }
    }

    /// Bevy owns the only device-lost callback, so we probe instead: a lost device fails a mapping
    /// immediately.
    fn is_lost(&self) -> bool {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let (sender, receiver) = mpsc::channel();
        let probe = self.buffer("particle probe", 4, BufferUsages::MAP_READ);
        if let Ok(probe) = &probe {
            probe.map_async(wgpu::MapMode::Read, .., move |result| _ = sender.send(result));
        }
        block_on(scope.pop());
        matches!(receiver.try_recv(), Ok(Err(_)))
    }
}
