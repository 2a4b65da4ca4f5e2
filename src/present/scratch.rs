//! The working memory for writing frames. The parts of a frame use it in turn.

use bytemuck::Pod;

use crate::{
    abi::{self, slots},
    common::error::Result,
    compute::{bindings::Slot, buffer::Slice},
    particles::attributes::Buffers,
    present::room::refit,
};

/// What the passes of one part need.
#[derive(Clone, Copy, Default)]
pub(super) struct ScratchSize {
    pub blocks: u32,
    pub vertices: u32,
    /// The length of a prefix sum over particles or depth bins, or 0.
    pub counts: u32,
    /// The particles to sort, or 0.
    pub sorted: u32,
}

/// The length of a prefix sum that covers `counts`.
pub(super) fn whole_tiles(counts: u32) -> u32 {
    counts.next_multiple_of(abi::SCAN_TILE)
}

impl ScratchSize {
    pub fn slabs(self) -> u32 {
        self.blocks * (abi::BLOCK_NODES / abi::SLAB_NODES)
    }

    /// The length of the blocks' hash set, which is at most half full.
    pub fn keys(self) -> u32 {
        if self.blocks == 0 { 0 } else { whole_tiles(2 * self.blocks).next_power_of_two() }
    }
}

/// Each buffer, with the most of it that the frame that is being written has used.
#[derive(Default)]
pub(super) struct Scratch(Vec<Entry>);

struct Entry {
    slot: Slot<u8>,
    memory: Slice<u8>,
    used: usize,
}

impl Scratch {
    /// Binds every buffer at the length that `size` needs.
    pub fn bind(&mut self, buffers: &mut Buffers, size: ScratchSize) -> Result<()> {
        let (keys, nodes) = (size.keys(), size.blocks * abi::BLOCK_NODES);
        let counts = keys.max(whole_tiles(size.counts.max(2 * size.slabs())));
        self.bind_one(buffers, slots::FRAME_COUNTS, counts)?;
        self.bind_one(buffers, slots::FRAME_OFFSETS, counts + 1)?;
        self.bind_one(buffers, slots::BLOCK_KEYS, keys)?;
        self.bind_one(buffers, slots::BLOCK_NUMBERS, keys + 1)?;
        self.bind_one(buffers, slots::BLOCKS, size.blocks)?;
        self.bind_one(buffers, slots::NODE_SUMS, nodes)?;
        self.bind_one(buffers, slots::NODE_OWNERS, nodes)?;
        self.bind_one(buffers, slots::NODE_LEVELS, nodes)?;
        self.bind_one(buffers, slots::SLAB_INSIDES, size.slabs())?;
        self.bind_one(buffers, slots::SLAB_CELLS, size.slabs())?;
        self.bind_one(buffers, slots::NET_VERTICES, size.vertices)?;
        self.bind_one(buffers, slots::DEPTH_ORDER, size.sorted)
    }

    fn bind_one<T: Pod>(&mut self, buffers: &mut Buffers, slot: Slot<T>, len: u32) -> Result<()> {
        let (slot, bytes) = (Slot::new(slot.index(), false), len as usize * size_of::<T>());
        let known = self.0.iter().position(|own| own.slot.index() == slot.index());
        let place = known.unwrap_or_else(|| {
            self.0.push(Entry { slot, memory: Slice::default(), used: 0 });
            self.0.len() - 1
        });
        let Entry { memory, used, .. } = &mut self.0[place];
        if memory.len() < bytes {
            buffers.release(slot);
            *memory = Slice::default();
            *memory = Slice::zeroed(buffers.device(), refit(0, bytes))?;
        }
        *used = bytes.max(*used);
        buffers.bind(slot, memory.first(bytes));
        Ok(())
    }

    /// Ends a frame. A buffer that it has hardly used is freed.
    pub fn unbind(&mut self, buffers: &mut Buffers) {
        self.0.retain_mut(|Entry { slot, memory, used }| {
            buffers.release(*slot);
            refit(memory.len(), std::mem::take(used)) == memory.len()
        });
    }
}
