//! A top-down map's device buffers, into which several systems may accumulate.

use std::sync::Arc;

use crate::{
    abi::{self, passes},
    common::error::Result,
    compute::{
        bindings::{Bindings, Threads},
        buffer::Slice,
        device::Device,
        frame::{Frame, FramePool, FrameRecord, Texels},
        list::List,
    },
    particles::storage::Particles,
};

pub(crate) struct MapImage {
    /// `write_map` uses no system's buffers, so this table is empty.
    bindings: Bindings<abi::Uniforms>,
    texels: Texels,
    columns: Slice<abi::Column>,
    map: List<abi::Map>,
    frames: FramePool,
}

impl MapImage {
    pub fn new(device: &Arc<dyn Device>, texels: Texels) -> Result<Self> {
        Ok(Self {
            bindings: Bindings::new(device, abi::Uniforms::default()),
            texels,
            columns: Slice::zeroed(device, texels.size.element_product() as usize)?,
            map: List::default(),
            frames: FramePool::default(),
        })
    }

    pub fn fits(&self, device: &Arc<dyn Device>, texels: Texels) -> bool {
        self.columns.is_on(device) && self.texels == texels
    }

    /// Fills in the image's layout fields of `seen`, and uploads the result.
    fn describe(&mut self, seen: abi::Map) -> Result<Slice<abi::Map>> {
        let Texels { size, bytes } = self.texels;
        let (pitch, texel_words) = (self.texels.pitch() / 4, bytes / 4);
        let map = abi::Map { width: size.x, height: size.y, pitch, texel_words, ..seen };
        self.map.set(self.bindings.device(), &[map])
    }

    /// Accumulates a system on the same device. `seen` supplies all but the image's layout fields.
    pub fn add(&mut self, particles: &Particles, seen: abi::Map) -> Result<()> {
        let arguments =
            passes::MapParticles { map: self.describe(seen)?, columns: self.columns.clone() };
        particles.inspect(particles.count.max(), passes::map_particles(arguments))
    }

    /// Resolves everything accumulated since the last frame into texels. Only `seen.half_size` is
    /// used.
    pub fn frame(&mut self, seen: abi::Map) -> Result<Frame> {
        let (map, columns) = (self.describe(seen)?, self.columns.clone());
        let len = self.texels.pitch() * self.texels.size.y / size_of::<FrameRecord>() as u32;
        let threads = Threads { count: columns.len() as u32, ..Threads::default() };
        self.frames.write(self.bindings.device(), len, len, |frame| {
            let call = passes::write_map(passes::WriteMap { map, columns, texels: frame.cast() });
            self.bindings.launch_in_place(call, threads)
        })
    }
}
