//! An owned, typed allocation on a device.

use std::{
    marker::PhantomData,
    sync::{Arc, atomic::Ordering},
};

use bytemuck::Pod;

use crate::{
    common::error::Result,
    compute::device::{Device, MemoryKind, Queue},
};

pub(crate) struct Memory<T> {
    device: Arc<dyn Device>,
    address: usize,
    len: usize,
    place: MemoryKind,
    item: PhantomData<T>,
}

impl<T: Pod> Memory<T> {
    /// Room for `len` items, and at least one.
    pub fn new(device: &Arc<dyn Device>, len: usize, place: MemoryKind) -> Result<Self> {
        let len = len.max(1);
        let bytes = len.saturating_mul(size_of::<T>());
        let address = device.allocate(bytes, place)?;
        if place == MemoryKind::Device {
            device.allocated().fetch_add(bytes, Ordering::Relaxed);
        }
        Ok(Self { device: device.clone(), address, len, place, item: PhantomData })
    }

    /// The memory in `slot`, replaced first if it is missing or holds fewer than `len` items.
    pub fn at_least<'a>(
        slot: &'a mut Option<Self>,
        device: &Arc<dyn Device>,
        len: usize,
        place: MemoryKind,
    ) -> Result<&'a Self> {
        let memory = match slot.take().filter(|memory| memory.len >= len) {
            Some(memory) => memory,
            None => Self::new(device, len, place)?,
        };
        Ok(slot.insert(memory))
    }

    pub fn address(&self) -> usize {
        self.address
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Queues a write of `items` to the start.
    pub fn upload(&self, items: &[T]) -> Result<()> {
        assert!(items.len() <= self.len && self.place == MemoryKind::Device);
        if items.is_empty() {
            return Ok(());
        }
        // SAFETY: the range was checked above.
        unsafe { self.device.upload(self.address, bytemuck::cast_slice(items)) }
    }

    /// Queues a copy of the first `len` items of `source` on the step lane.
    pub fn copy_from(&self, source: &Self, len: usize) -> Result<()> {
        assert!(len <= self.len.min(source.len) && self.address != source.address);
        if len == 0 {
            return Ok(());
        }
        // SAFETY: the ranges were checked above, and the lane orders the copy among all writers.
        unsafe { self.device.copy(Queue::Step, self.address, source.address, len * size_of::<T>()) }
    }

    /// The first `len` items.
    ///
    /// # Safety
    /// They have been written, and no queued work writes them while the slice lives.
    pub unsafe fn read(&self, len: usize) -> &[T] {
        assert!(len <= self.len && (self.place == MemoryKind::Host || self.device.is_host()));
        // SAFETY: the range is host memory that `self` owns, and the caller rules out writers.
        unsafe { std::slice::from_raw_parts(self.address as *const T, len) }
    }
}

impl<T> Drop for Memory<T> {
    fn drop(&mut self) {
        let bytes = self.len * size_of::<T>();
        if self.place == MemoryKind::Device {
            self.device.allocated().fetch_sub(bytes, Ordering::Relaxed);
        }
        // SAFETY: this is the allocation that `new` made, and its owner is going.
        unsafe { self.device.release(self.address, bytes, self.place) }
    }
}
