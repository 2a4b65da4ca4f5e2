//! Frames: buffers that the step queue writes once, and that the renderer reads while later steps
//! run.

use std::sync::Arc;

use crate::{
    common::error::Result,
    compute::{
        buffer::Slice,
        device::{BufferRange, Device, Fence, MemoryKind, Queue},
    },
};

/// A frame's unit of size.
pub(crate) type FrameRecord = [u32; 4];

struct Storage {
    device: Arc<dyn Device>,
    records: Slice<FrameRecord>,
    written: Box<dyn Fence>,
    read: Box<dyn Fence>,
}

/// A system's vertices or a map's texels at one moment. Immutable while any clone is alive.
#[derive(Clone)]
pub(crate) struct Frame {
    storage: Arc<Storage>,
    records: Slice<FrameRecord>,
}

impl Frame {
    /// A frame that holds the given records, for a hand-off route's self-test.
    pub fn of(device: &Arc<dyn Device>, records: &[FrameRecord]) -> Result<Self> {
        let len = records.len() as u32;
        FramePool::default().write(device, len, len, |frame| frame.upload(records))
    }

    pub fn bytes(&self) -> usize {
        self.records.len() * size_of::<FrameRecord>()
    }

    /// Its records, for passes on the step queue to read.
    pub fn records(&self) -> &Slice<FrameRecord> {
        &self.records
    }

    /// The size of the backing buffer: the largest frame that the pool can produce.
    pub fn capacity_bytes(&self) -> u64 {
        (self.storage.records.len() * size_of::<FrameRecord>()) as u64
    }

    /// Blocks until the frame has been written.
    pub fn wait(&self) -> Result<()> {
        self.storage.written.wait()
    }

    /// Queues a copy of the frame on the hand-off queue.
    ///
    /// # Safety
    /// `address` has room for [`Self::bytes`] on the frame's device, and nothing else uses that
    /// memory until the copy has completed.
    pub(super) unsafe fn copy_to(&self, address: usize) -> Result<()> {
        // SAFETY: the caller guarantees the target.
        self.with_read(|from| unsafe {
            self.storage.device.copy_out(Queue::Handoff, address, from)
        })
    }

    /// The frame's whole buffer, once the hand-off queue has been ordered after the frame's write.
    pub(super) fn written_storage(&self) -> Result<BufferRange> {
        self.storage.written.wait_on(Queue::Handoff)?;
        Ok(self.storage.records.range().expect("a frame has room for a record"))
    }

    /// Calls `copy` to queue reads of the frame on the hand-off queue. Fences order those reads
    /// after the frame's write, and before its buffer is reused.
    pub(super) fn with_read(&self, copy: impl FnOnce(BufferRange) -> Result<()>) -> Result<()> {
        let Storage { written, read, .. } = &*self.storage;
        written.wait_on(Queue::Handoff)?;
        self.records.range().map_or(Ok(()), copy)?;
        read.set(Queue::Handoff)
    }
}

/// The frame buffers of one system or map. The pool grows until one is always free, which takes at
/// most three.
#[derive(Default)]
pub(crate) struct FramePool(Vec<Arc<Storage>>);

impl FramePool {
    /// Takes a free buffer of `capacity` records, and calls `write` to queue the writing of the
    /// first `len`.
    pub fn write(
        &mut self,
        device: &Arc<dyn Device>,
        capacity: u32,
        len: u32,
        write: impl FnOnce(Slice<FrameRecord>) -> Result<()>,
    ) -> Result<Frame> {
        self.0.retain(|storage| storage.records.len() == capacity as usize);
        let storage = match self.0.iter_mut().position(|own| Arc::get_mut(own).is_some()) {
            Some(free) => self.0[free].clone(),
            None => {
                let storage = Arc::new(Storage {
                    device: device.clone(),
                    records: Slice::zeroed(device, capacity as usize)?,
                    written: device.clone().fence()?,
                    read: device.clone().fence()?,
                });
                self.0.push(storage.clone());
                storage
            }
        };
        let records = storage.records.first(len as usize);
        storage.read.wait_on(Queue::Step)?;
        write(records.clone())?;
        storage.written.set(Queue::Step)?;
        Ok(Frame { storage, records })
    }
}

/// Reads one device's frames into host memory.
#[derive(Default)]
pub(crate) struct FrameReader(Slice<FrameRecord>);

impl FrameReader {
    /// Waits until the frame is on the host.
    pub fn read<'a>(&'a mut self, frame: &'a Frame) -> Result<&'a [u8]> {
        let Storage { device, records, written, read } = &*frame.storage;
        let on_host = if device.capabilities().has_unified_memory {
            written.wait()?;
            records
        } else {
            self.0.reserve(device, records.len(), MemoryKind::Host)?;
            // SAFETY: the pinned memory is as large as the frame's, and borrowed until after the
            // wait.
            unsafe { frame.copy_to(self.0.range().map_or(0, BufferRange::address))? };
            read.wait()?;
            &self.0
        };
        // SAFETY: the write is done, and the borrows of `self` and `frame` prevent new writes.
        Ok(bytemuck::cast_slice(&unsafe { on_host.as_host_slice() }[..frame.records.len()]))
    }
}

/// The layout of an image in a frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Texels {
    pub size: bevy::math::UVec2,
    /// Bytes per texel: 8 for 16-bit floats, or 16 for 32-bit floats.
    pub bytes: u32,
}

impl Texels {
    /// The row pitch in bytes, aligned as wgpu's copies require.
    pub fn pitch(self) -> u32 {
        (self.size.x * self.bytes).next_multiple_of(256)
    }
}
