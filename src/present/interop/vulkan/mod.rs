//! The Vulkan interop route: a ring of three exported vertex buffers that CUDA writes.
//!
//! wgpu 29 cannot wait on an external semaphore, so the render thread synchronizes the two APIs.
//! Each buffer is written by CUDA in one frame, drawn in the next, and idle in the third. So every
//! wait is for work queued a frame earlier, and the image lags by one frame.

mod export;

use std::sync::Arc;

use ash::vk;
use wgpu::hal::api::Vulkan;

use crate::{
    common::error::Result,
    compute::{
        cuda::{context::Cuda, sharing::Import},
        device::{Device, Fence, Queue},
        frame::Frame,
    },
    present::interop::{
        renderer::{Renderer, Submission},
        target::{Shown, Target},
    },
};

pub(super) use export::device_uuid;

const RING: usize = 3;

struct Slot {
    /// Declared before `buffer`, so that CUDA releases the memory first.
    import: Import,
    buffer: wgpu::Buffer,
    raw: vk::Buffer,
    /// Passed once CUDA has written the frame.
    written: Box<dyn Fence>,
    /// Completes once Vulkan is done with the buffer.
    released: Option<Submission>,
}

struct VulkanTarget {
    renderer: Renderer,
    slots: Vec<Slot>,
    /// The slot that was written last, and the one that Vulkan holds.
    newest: Option<usize>,
    shown: Option<usize>,
    last_barrier: Option<Submission>,
}

pub(super) fn open(renderer: &Renderer, cuda: &Arc<Cuda>, bytes: u64) -> Result<Box<dyn Target>> {
    let slot = |_| {
        let export::Exported { buffer, raw, handle, allocated } =
            export::exported_buffer(renderer, bytes)?;
        let import = Import::new(cuda, handle, allocated)?;
        Ok(Slot { import, buffer, raw, written: cuda.clone().fence()?, released: None })
    };
    Ok(Box::new(VulkanTarget {
        renderer: renderer.clone(),
        slots: (0..RING).map(slot).collect::<Result<_>>()?,
        newest: None,
        shown: None,
        last_barrier: None,
    }))
}

impl VulkanTarget {
    fn write(&mut self, frame: &Frame) -> Result<usize> {
        let index = self.newest.map_or(0, |newest| (newest + 1) % RING);
        let slot = &mut self.slots[index];
        if let Some(released) = slot.released.take() {
            self.renderer.wait(&released)?;
        }
        // SAFETY: the shown slot is one of the two previous slots, not this one, and Vulkan has
        // finished with this one. `show` waits for `written` before Vulkan gets the slot back.
        unsafe { slot.import.write(frame)? };
        slot.written.set(Queue::Handoff)?;
        self.newest = Some(index);
        Ok(index)
    }

    /// Queue family ownership transfer: acquires a slot from CUDA, and releases the previously
    /// shown slot to CUDA.
    fn show(&mut self, index: usize) -> Result<()> {
        self.slots[index].written.wait()?;
        let (device, ours) = export::with_device(&self.renderer, |hal| {
            Ok((hal.raw_device().clone(), hal.queue_family_index()))
        })?;
        let transfer = |slot: usize, from: u32, to: u32| {
            vk::BufferMemoryBarrier::default()
                .buffer(self.slots[slot].raw)
                .size(vk::WHOLE_SIZE)
                .dst_access_mask(vk::AccessFlags::MEMORY_READ)
                .src_queue_family_index(from)
                .dst_queue_family_index(to)
        };
        let mut barriers = vec![transfer(index, vk::QUEUE_FAMILY_EXTERNAL, ours)];
        barriers.extend(self.shown.map(|shown| transfer(shown, ours, vk::QUEUE_FAMILY_EXTERNAL)));

        // SAFETY: the command buffer is recording, and `Drop` keeps the buffers until it has run.
        let submission = self.renderer.submit(|encoder| unsafe {
            encoder.as_hal_mut::<Vulkan, _, _>(|hal| {
                let (all, none) =
                    (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
                if let Some(hal) = hal {
                    device.cmd_pipeline_barrier(
                        hal.raw_handle(),
                        all,
                        all,
                        none,
                        &[],
                        &barriers,
                        &[],
                    );
                }
            });
            Submission::of(encoder)
        });
        if let Some(shown) = self.shown.replace(index) {
            self.slots[shown].released = Some(submission.clone());
        }
        self.last_barrier = Some(submission);
        Ok(())
    }
}

impl Target for VulkanTarget {
    fn advance(&mut self, frame: Option<&Frame>) -> Result<Shown<'_>> {
        let earlier = self.newest;
        let written = frame.map(|frame| self.write(frame)).transpose()?;
        // The first frame has no predecessor to show, so we wait for it.
        let index = earlier.or(written).unwrap_or_default();
        if self.shown != Some(index) {
            self.show(index)?;
        }
        Ok(Shown { buffer: &self.slots[index].buffer, behind: self.newest != self.shown })
    }
}

impl Drop for VulkanTarget {
    fn drop(&mut self) {
        // wgpu does not track that the raw barriers use these buffers.
        if let Some(submission) = &self.last_barrier {
            _ = self.renderer.wait(submission);
        }
    }
}
