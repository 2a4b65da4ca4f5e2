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

/// What every vertex buffer of ours allows. A trial reads it back.
pub(super) const VERTEX_USAGE: BufferUsages =
    BufferUsages::VERTEX.union(BufferUsages::COPY_DST).union(BufferUsages::COPY_SRC);

/// No wait for the renderer is longer, so that a wedged driver gives an error and not a hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// A wait polls for this long before it sleeps. Most are shorter than being woken takes.
const EAGERNESS: Duration = Duration::from_millis(1);
/// From then on it sleeps for this share of the time that it has waited.
const NAP_SHARE: u32 = 16;
/// A wait this long is no busy frame, and may be for a device that is lost.
const DOUBT: Duration = Duration::from_millis(100);

/// Work that has been submitted, and whether it is known to be done.
#[derive(Clone, Default)]
pub(super) struct Submission(Arc<OnceLock<()>>);

impl Submission {
    /// The one that `encoder` will be part of.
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

    /// Makes something of `bytes`. Lack of memory is caught here, because Bevy quits at any error
    /// that it sees.
    pub(super) fn allocate<T>(
        &self,
        bytes: u64,
        make: impl FnOnce(&wgpu::Device) -> T,
    ) -> Result<T> {
        // On GL wgpu does not notice, and would lose the device at the first mapping.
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

    /// Has wgpu run its callbacks until there is an `answer`. An empty submission does that.
    /// `Device::poll` would too, but it panics on a lost device, and may when two threads call it.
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
                // On GL each asking takes the context several times, which costs more than most waits.
                (None, waited) if waited < EAGERNESS && self.is_gl() => {
                    wait_briefly(&self.device, EAGERNESS - waited);
                }
                (None, waited) if waited < EAGERNESS => std::thread::yield_now(),
                (None, waited) if waited > PATIENCE => return fail("for a minute"),
                (None, waited) if waited > DOUBT && self.is_lost() => {
                    return fail("its device is lost");
                }
                (None, waited) => std::thread::sleep(waited / NAP_SHARE),
            }
        }
    }

    /// Bevy holds the one callback that tells of this. But a lost device refuses a mapping at once.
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
