//! The kinds of particle that a system holds, which determine its grid and its buffers.

use crate::abi;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Spheres,
    Liquid,
    Grains,
    /// Liquid and grains.
    LiquidAndGrains,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::Spheres, Self::Liquid, Self::Grains, Self::LiquidAndGrains];

    pub fn has_liquid(self) -> bool {
        matches!(self, Self::Liquid | Self::LiquidAndGrains)
    }

    pub fn has_grains(self) -> bool {
        matches!(self, Self::Grains | Self::LiquidAndGrains)
    }

    /// Whether a system of this layout can have a buffer.
    pub fn allows(self, buffer: &abi::BufferInfo) -> bool {
        (self.has_liquid() || !buffer.has(abi::WITH_LIQUID))
            && (self.has_grains() || !buffer.has(abi::WITH_GRAINS))
    }

    /// Hash table entries per particle, chosen to give a few entries per occupied grid cell.
    pub fn cells_per_particle(self) -> f32 {
        if self == Self::Spheres { 2.0 } else { 1.0 }
    }

    /// The largest hash table that the grid may use for this many particles.
    pub fn table_size(self, particles: u32) -> u32 {
        let cells = (particles as f32 * self.cells_per_particle()) as u32;
        cells.next_power_of_two().max(abi::SCAN_TILE)
    }

    /// The uniforms that the buffers' lengths depend on.
    pub fn uniforms(self, capacity: u32, is_simt: bool) -> abi::Uniforms {
        let neighbors =
            if self == Self::LiquidAndGrains { abi::MAX_WET_NEIGHBORS } else { abi::MAX_NEIGHBORS };
        let list_room = neighbors.next_multiple_of(abi::MAX_SIMD_WIDTH);
        // See `kernels/neighbors/lists.h`.
        let groups = list_room.div_ceil(abi::PACKED_GROUP);
        let high_bits = if capacity > 1 << abi::NARROW_BITS { groups.div_ceil(4) } else { 0 };
        abi::Uniforms {
            capacity,
            has_liquid: self.has_liquid().into(),
            has_grains: self.has_grains().into(),
            list_room,
            list_blocks: if is_simt { groups + high_bits } else { list_room / 4 },
            tally_size: self.table_size(capacity),
            ..Default::default()
        }
    }
}
