//! Bevy's device and queue, with the few operations that the routes share.

use std::sync::{Arc, OnceLock, mpsc};

use bevy::{prelude::*, tasks::block_on};
use wgpu::BufferUsages;

use super::gl::context::{ran_out, wait_briefly};
use crate::{
    common::{
        error::{ParticleError, Result},
        status::HandoffRoute,
    },
    compute::wgpu::gpu::Gpu,
};

/// The usages of all our vertex buffers. `COPY_SRC` lets the self-test read them back.
pub(super) const VERTEX_USAGE: BufferUsages = BufferUsages::VERTEX
    .union(BufferUsages::INDEX)
    .union(BufferUsages::COPY_DST)
    .union(BufferUsages::COPY_SRC);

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

#[derive(Clone, Deref)]
pub(crate) struct Renderer(Gpu);

impl Renderer {
    /// The renderer of the main world or the render world, if there is one.
    pub fn of(world: &World) -> Option<Self> {
        Gpu::of(world).map(Self)
    }

    /// The zero-copy route that this graphics API has for CUDA.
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

    fn wait_for<T>(&self, answer: impl Fn() -> Option<T>) -> Result<T> {
        // On GL, each poll locks the context several times, which costs more than most waits.
        let pause = |most| {
            if self.is_gl() { wait_briefly(&self.device, most) } else { std::thread::yield_now() }
        };
        self.0
            .wait_for(pause, answer)
            .map_err(|reason| ParticleError::Renderer { reason: reason.into() })
    }
}
