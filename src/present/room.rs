//! How much room to give a part of a frame.
//!
//! Only the device knows how large a mesh is, and waiting for that would stall every frame. So a
//! part gets what it needed in the last frame, and a margin for what has happened since. If that is too
//! little, kernels/render/overflow.h repeats the last frame's part.

use crate::abi::PartCounts;

/// The most blocks in a sparse grid. Its prefix sums then have 2²² counts.
pub(super) const MAX_BLOCKS: u32 = 1 << 19;

/// The largest buffer that every driver lets a pass bind. No spare room is added past it.
const MAX_SPARE_BYTES: usize = 128 << 20;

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
    most_blocks: u32,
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
            most_blocks: MAX_BLOCKS,
            vertices: grown(needed.vertices, 8) + 64,
            quads: grown(needed.quads, 8) + 64,
            selected: grown(needed.selected, 1).min(particles),
        }
    }

    /// The room for culling spheres. Those that get no block are drawn, so scattered ones, which hide
    /// nothing, need not all have one.
    pub fn for_culling(self, particles: u32) -> Self {
        let most_blocks = blocks_if_dense(particles).min(MAX_BLOCKS);
        Self { blocks: self.blocks.min(most_blocks), most_blocks, vertices: 0, quads: 0, ..self }
    }

    /// Whether more room would have given a fuller part.
    pub fn is_short_of(self, needed: &PartCounts) -> bool {
        needed.blocks > self.enough_blocks()
            || needed.vertices > self.vertices
            || needed.quads > self.quads
            || needed.selected > self.selected
    }

    /// The most blocks that a part can need and not be short.
    pub fn enough_blocks(self) -> u32 {
        if self.blocks < self.most_blocks { self.blocks } else { u32::MAX }
    }

    /// Whether a part has used up half of its margin over what it needed `before`. It is then growing
    /// too fast for the next frame's margin to be trusted.
    pub fn is_tight(self, before: &PartCounts, needed: &PartCounts) -> bool {
        let is_past_half = |room: u32, before: u32, needed: u32| needed > before.midpoint(room);
        is_past_half(self.blocks, before.blocks, needed.blocks.min(self.most_blocks))
            && self.blocks < self.most_blocks
            || is_past_half(self.vertices, before.vertices, needed.vertices)
            || is_past_half(self.quads, before.quads, needed.quads)
            || is_past_half(self.selected, before.selected, needed.selected)
    }
}

/// The most blocks that particles take, unless many are scattered.
pub(super) fn blocks_if_dense(particles: u32) -> u32 {
    particles / 8 + 1_024
}

/// The bytes to allocate for `needed`. `old` is kept unless it is short or wasteful.
pub(super) fn refit(old: usize, needed: usize) -> usize {
    let spare = (needed / 3).min(MAX_SPARE_BYTES.saturating_sub(needed));
    if (needed..=4 * needed).contains(&old) { old } else { needed + spare }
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
    fn fast_growth_is_noticed_before_it_overflows() {
        let with = |quads| PartCounts { quads, ..Default::default() };
        let room = Room::for_part(Some(&with(320_000)), Changes::default(), 10_000);
        assert!(!room.is_tight(&with(320_000), &with(325_000)));
        assert!(room.is_tight(&with(320_000), &with(340_000)) && !room.is_short_of(&with(340_000)));
    }

    #[test]
    fn a_buffer_is_kept_through_small_changes() {
        assert_eq!(
            [90, 120, 121, 30, 29].map(|needed| refit(120, needed)),
            [120, 120, 161, 120, 38]
        );
        assert_eq!(refit(0, 120 << 20), MAX_SPARE_BYTES);
    }
}
