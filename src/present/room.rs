//! How much room to give a part of a frame.
//!
//! Only the device knows how large a mesh is, and waiting for that would stall every frame. So a
//! part gets what it needed in the last frame, and a margin for what has happened since.

use crate::abi::PartCounts;

/// The most blocks in a sparse grid. Its prefix sums then have 2²² counts.
const MAX_BLOCKS: u32 = 1 << 19;

/// What has happened to a system since its last frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes {
    pub steps: u32,
    pub offered: u32,
}

impl Changes {
    /// Whether a margin covers them.
    pub fn are_gradual(self, particles: u32) -> bool {
        self.steps <= 8 && self.offered <= 1024 + particles / 16
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub blocks: u32,
    pub vertices: u32,
    pub quads: u32,
    pub selected: u32,
}

impl Room {
    /// `needed` is `None` for a part that has not been measured.
    pub fn for_part(needed: Option<&PartCounts>, changes: Changes, particles: u32) -> Self {
        let (blocks, vertices, quads) = (particles / 32, particles / 4, particles / 4);
        let guess =
            PartCounts { blocks, vertices, quads, selected: vertices, ..Default::default() };
        let needed = needed.unwrap_or(&guess);
        let (steps, offered) = (changes.steps.min(8), changes.offered.min(1024 + particles / 16));
        // Spare quads and vertices cost time to draw, but spare blocks only memory.
        let grown = |count: u32, per_particle: u32| {
            count + count / 32 * (2 + steps) + per_particle * (offered + particles.min(512))
        };
        Self {
            blocks: (needed.blocks / 2 * 3 + 2 * offered + 128).min(MAX_BLOCKS),
            vertices: grown(needed.vertices, 8) + 64,
            quads: grown(needed.quads, 8) + 64,
            selected: grown(needed.selected, 1).min(particles),
        }
    }

    /// Whether more room would have given a fuller part.
    pub fn is_short_of(self, needed: &PartCounts) -> bool {
        needed.blocks.min(MAX_BLOCKS) > self.blocks
            || needed.vertices > self.vertices
            || needed.quads > self.quads
            || needed.selected > self.selected
    }
}

/// The length to allocate for `needed` records. `old` is kept unless it is short or wasteful.
pub(super) fn refit(old: usize, needed: usize) -> usize {
    if (needed..=4 * needed).contains(&old) { old } else { needed + needed / 3 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_gets_more_than_it_needed_but_never_more_blocks_than_can_be_scanned() {
        let needed = PartCounts {
            blocks: 900,
            vertices: 9_000,
            quads: 9_100,
            selected: 70,
            ..Default::default()
        };
        let room = Room::for_part(Some(&needed), Changes::default(), 10_000);
        assert!(!room.is_short_of(&needed));
        assert!(room.is_short_of(&PartCounts { quads: 20_000, ..needed }));
        let vast = PartCounts { blocks: 4 * MAX_BLOCKS, ..needed };
        let room = Room::for_part(Some(&vast), Changes::default(), 10_000);
        assert!(room.blocks == MAX_BLOCKS && !room.is_short_of(&vast));
    }

    #[test]
    fn a_buffer_is_kept_through_small_changes() {
        assert_eq!(
            [90, 120, 121, 30, 29].map(|needed| refit(120, needed)),
            [120, 120, 161, 120, 38]
        );
    }
}
