//! The texels of a top-down map, which several systems may add to.

use std::sync::Arc;

use bevy::math::UVec2;

use crate::{
    abi::{Args, Column, Map, Pass, Vertex},
    common::error::Result,
    compute::{
        buffer::Memory,
        device::{Device, MemoryKind},
        frame::{Frame, FramePool},
        list::List,
    },
};

/// How an image lies in a frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Texels {
    pub size: UVec2,
    /// Of one texel: 8 for 16-bit floats, or 16 for 32-bit ones.
    pub bytes: u32,
}

impl Texels {
    /// The bytes from one row to the next, as wgpu's copies need them.
    pub fn pitch(self) -> u32 {
        (self.size.x * self.bytes).next_multiple_of(256)
    }
}

pub(crate) struct MapImage {
    device: Arc<dyn Device>,
    texels: Texels,
    columns: Memory<Column>,
    map: List<Map>,
    frames: FramePool,
}

impl MapImage {
    pub fn new(device: &Arc<dyn Device>, texels: Texels) -> Result<Self> {
        let columns =
            Memory::new(device, texels.size.element_product() as usize, MemoryKind::Device)?;
        Ok(Self {
            device: device.clone(),
            texels,
            columns,
            map: List::default(),
            frames: FramePool::default(),
        })
    }

    pub fn fits(&self, device: &Arc<dyn Device>, texels: Texels) -> bool {
        Arc::ptr_eq(&self.device, device) && self.texels == texels
    }

    /// Completes `seen` with the image's own fields, and gives its address on the device.
    pub(crate) fn describe(&mut self, seen: Map) -> Result<usize> {
        let Texels { size: UVec2 { x: width, y: height }, bytes } = self.texels;
        let (pitch, texel_words) = (self.texels.pitch() / 4, bytes / 4);
        let map =
            Map { width, height, pitch, texel_words, columns: self.columns.address(), ..seen };
        self.map.set(&self.device, &[map]).map(|()| self.map.address())
    }

    /// The image of what has been added since the last frame. Of `seen`, only the size counts.
    pub fn frame(&mut self, seen: Map) -> Result<Frame> {
        let (items, threads) = (self.describe(seen)?, self.columns.len() as u32);
        let len = self.texels.pitch() * self.texels.size.y / size_of::<Vertex>() as u32;
        self.frames.write(&self.device, len, len, |frame| {
            let args = Args { items, threads, frame, ..Args::default() };
            // SAFETY: there is a column for each thread, and the frame has room for every row.
            unsafe { self.device.launch(Pass::WriteMap, &args) }
        })
    }
}
