//! Bevy's device and queue, with the few operations that the routes share.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    render::renderer::{RenderAdapterInfo, RenderDevice, RenderQueue},
    tasks::block_on,
};
use wgpu::BufferUsages;

use crate::{HandoffRoute, ParticleError, error::Result};

/// What every vertex buffer of ours allows. A trial reads it back.
pub(super) const VERTEX_USAGE: BufferUsages =
    BufferUsages::VERTEX.union(BufferUsages::COPY_DST).union(BufferUsages::COPY_SRC);

/// No wait for the renderer is longer, so that a wedged driver gives an error and not a hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// A wait polls for this long before it sleeps. Most are shorter than being woken takes.
const EAGERNESS: Duration = Duration::from_millis(1);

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

    /// A new buffer. Lack of memory is caught here, because Bevy quits at any error that it sees.
    pub(super) fn buffer(
        &self,
        label: &str,
        size: u64,
        usage: BufferUsages,
    ) -> Result<wgpu::Buffer> {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        let buffer = self.device.create_buffer(&descriptor);
        match block_on(scope.pop()) {
            None => Ok(buffer),
            Some(_) => Err(ParticleError::OutOfMemory { bytes: size }),
        }
    }

    pub(super) fn submit(
        &self,
        record: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> wgpu::SubmissionIndex {
        let mut encoder = self.device.create_command_encoder(&default());
        record(&mut encoder);
        self.queue.submit([encoder.finish()])
    }

    pub(super) fn wait(&self, submission: &wgpu::SubmissionIndex) -> Result<()> {
        let poll = |timeout| {
            let submission_index = Some(submission.clone());
            self.device.poll(wgpu::PollType::Wait { submission_index, timeout: Some(timeout) })
        };
        let start = Instant::now();
        // On GL each poll would take the context, and the driver's own wait is prompt.
        while self.adapter.backend != wgpu::Backend::Gl && start.elapsed() < EAGERNESS {
            if poll(Duration::ZERO).is_ok() {
                return Ok(());
            }
        }
        poll(PATIENCE)
            .map(drop)
            .map_err(|error| ParticleError::Renderer { reason: error.to_string() })
    }

    /// Maps the first `size` bytes of a buffer whose last use was in `submission`.
    pub(super) fn map(
        &self,
        buffer: &wgpu::Buffer,
        mode: wgpu::MapMode,
        size: u64,
        submission: &wgpu::SubmissionIndex,
    ) -> Result<()> {
        let (sender, receiver) = std::sync::mpsc::channel();
        buffer.map_async(mode, ..size, move |result| _ = sender.send(result));
        self.wait(submission)?;
        // Another thread's poll may be the one that runs the callback.
        let mapped = receiver.recv_timeout(PATIENCE).map_err(|error| error.to_string());
        let mapped = mapped.and_then(|result| result.map_err(|error| error.to_string()));
        mapped.map_err(|reason| ParticleError::Renderer { reason })
    }
}
