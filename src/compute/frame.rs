//! Drawable copies of a system, which the renderer reads while the next steps run.

use std::sync::Arc;

use crate::{
    abi::Vertex,
    common::error::Result,
    compute::{
        buffer::Memory,
        device::{Device, Fence, MemoryKind, Queue},
    },
};

struct Slot {
    device: Arc<dyn Device>,
    vertices: Memory<Vertex>,
    written: Box<dyn Fence>,
    read: Box<dyn Fence>,
}

/// A system's vertices or a map's texels at one moment, in records of a [`Vertex`]'s size. They do
/// not change while a clone of this lives.
#[derive(Clone)]
pub(crate) struct Frame {
    slot: Arc<Slot>,
    len: u32,
}

impl Frame {
    /// A frame that holds the given vertices, for testing a route.
    pub fn of(device: &Arc<dyn Device>, vertices: &[Vertex]) -> Result<Self> {
        let len = vertices.len() as u32;
        FramePool::default().write(device, len, len, |address| {
            // SAFETY: the slot has room for `len` vertices.
            unsafe { device.upload(address, bytemuck::cast_slice(vertices)) }
        })
    }

    pub fn bytes(&self) -> usize {
        self.len as usize * size_of::<Vertex>()
    }

    /// The size of the largest frame that the system can make.
    pub fn capacity_bytes(&self) -> u64 {
        (self.slot.vertices.len() * size_of::<Vertex>()) as u64
    }

    /// Queues a copy of the vertices on the hand-off lane.
    ///
    /// # Safety
    /// `address` has room for [`Self::bytes`] on the frame's device, and nothing else uses it
    /// until the lane has got this far.
    pub unsafe fn copy_to(&self, address: usize) -> Result<()> {
        // SAFETY: the caller vouches for the target.
        self.lend(|from| unsafe {
            self.slot.device.copy(Queue::Handoff, address, from, self.bytes())
        })
    }

    /// Has `copy` queue work on the hand-off lane that reads the frame, at the address that it is
    /// given. Nothing writes there until that work is done.
    pub(crate) fn lend(&self, copy: impl FnOnce(usize) -> Result<()>) -> Result<()> {
        let Slot { vertices, written, read, .. } = &*self.slot;
        written.hold(Queue::Handoff)?;
        copy(vertices.address())?;
        read.set(Queue::Handoff)
    }
}

/// A system's frames. It grows until one is always free, which takes three at most.
#[derive(Default)]
pub(crate) struct FramePool(Vec<Arc<Slot>>);

impl FramePool {
    /// Has `write` queue the writing of `len` vertices, at the address that it is given.
    pub fn write(
        &mut self,
        device: &Arc<dyn Device>,
        capacity: u32,
        len: u32,
        write: impl FnOnce(usize) -> Result<()>,
    ) -> Result<Frame> {
        self.0.retain(|slot| slot.vertices.len() == capacity as usize);
        let slot = match self.0.iter_mut().position(|slot| Arc::get_mut(slot).is_some()) {
            Some(free) => self.0[free].clone(),
            None => {
                let slot = Arc::new(Slot {
                    device: device.clone(),
                    vertices: Memory::new(device, capacity as usize, MemoryKind::Device)?,
                    written: device.clone().fence()?,
                    read: device.clone().fence()?,
                });
                self.0.push(slot.clone());
                slot
            }
        };
        slot.read.hold(Queue::Step)?;
        write(slot.vertices.address())?;
        slot.written.set(Queue::Step)?;
        Ok(Frame { slot, len })
    }
}

/// Brings frames of one device into host memory.
#[derive(Default)]
pub(crate) struct FrameReader(Option<Memory<Vertex>>);

impl FrameReader {
    /// Waits until the frame is on the host.
    pub fn read<'a>(&'a mut self, frame: &'a Frame) -> Result<&'a [u8]> {
        let Slot { device, vertices, written, read } = &*frame.slot;
        let on_host = if device.is_host() {
            written.wait()?;
            vertices
        } else {
            let pinned = Memory::at_least(&mut self.0, device, vertices.len(), MemoryKind::Host)?;
            // SAFETY: `pinned` is as large as the slot, and borrowed until after the wait.
            unsafe { frame.copy_to(pinned.address())? };
            read.wait()?;
            pinned
        };
        // SAFETY: the write is done, and the borrows of `self` and `frame` keep off new ones.
        Ok(bytemuck::cast_slice(unsafe { on_host.read(frame.len as usize) }))
    }
}
