//! A short array that the host writes, and uploads only when it has changed.

use std::sync::Arc;

use bytemuck::Pod;

use crate::{
    common::error::Result,
    compute::{
        buffer::Slice,
        device::{Device, MemoryKind},
    },
};

pub(crate) struct List<T> {
    memory: Slice<T>,
    /// The items last uploaded.
    items: Vec<T>,
    /// Whether a pass may have modified the device copy since the upload.
    is_stale: bool,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { memory: Slice::default(), items: Vec::new(), is_stale: false }
    }
}

impl<T: Pod + PartialEq> List<T> {
    /// Queues a write, unless the device has these items already.
    pub fn set(&mut self, device: &Arc<dyn Device>, items: &[T]) -> Result<Slice<T>> {
        if std::mem::take(&mut self.is_stale) || items != self.items {
            self.items.clear();
            if !items.is_empty() {
                self.memory.reserve(device, items.len().next_power_of_two(), MemoryKind::Device)?;
                self.memory.upload(items)?;
            }
            self.items.extend_from_slice(items);
        }
        Ok(self.slice())
    }

    /// Records that a pass writes the device copy, so that the next `set` uploads again.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    pub fn slice(&self) -> Slice<T> {
        self.memory.first(self.items.len())
    }

    pub fn len(&self) -> u32 {
        self.items.len() as u32
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}
