//! A short array that the host writes, and that passes may fill in for it.

use std::sync::Arc;

use bytemuck::Pod;

use crate::{
    common::error::Result,
    compute::{
        buffer::Memory,
        device::{Device, MemoryKind},
    },
};

pub(crate) struct List<T> {
    memory: Option<Memory<T>>,
    on_host: Option<Memory<T>>,
    /// What was last written.
    items: Vec<T>,
    /// Whether passes may have changed that since.
    altered: bool,
    /// How many items were last sent back.
    returned: usize,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { memory: None, on_host: None, items: Vec::new(), altered: false, returned: 0 }
    }
}

impl<T: Pod + PartialEq> List<T> {
    /// Queues a write, unless the device has these items already.
    pub fn set(&mut self, device: &Arc<dyn Device>, items: &[T]) -> Result<()> {
        if std::mem::take(&mut self.altered) || items != self.items {
            self.items.clear();
            if !items.is_empty() {
                let room = items.len().next_power_of_two();
                Memory::at_least(&mut self.memory, device, room, MemoryKind::Device)?
                    .upload(items)?;
            }
            self.items.extend_from_slice(items);
        }
        Ok(())
    }

    /// Notes that a pass writes to the items.
    pub fn alter(&mut self) {
        self.altered = true;
    }

    pub fn address(&self) -> usize {
        self.memory.as_ref().map_or(0, Memory::address)
    }

    pub fn first(&self) -> Option<T> {
        self.items.first().copied()
    }

    pub fn len(&self) -> u32 {
        self.items.len() as u32
    }

    /// Queues a copy of the items, as passes have left them, to the host.
    pub fn send_back(&mut self, device: &Arc<dyn Device>) -> Result<()> {
        (self.returned, self.altered) = (0, true);
        if let Some(memory) = self.memory.as_ref().filter(|_| !self.items.is_empty()) {
            Memory::at_least(&mut self.on_host, device, memory.len(), MemoryKind::Host)?
                .copy_from(memory, self.items.len())?;
            self.returned = self.items.len();
        }
        Ok(())
    }

    /// What was last sent back.
    ///
    /// # Safety
    /// That copy is done.
    pub unsafe fn returned(&self) -> &[T] {
        // SAFETY: the caller vouches for the copy, and the borrow keeps off another.
        self.on_host.as_ref().map_or(&[], |memory| unsafe { memory.read(self.returned) })
    }
}
