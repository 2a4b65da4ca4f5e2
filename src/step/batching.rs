//! Chooses how several systems' steps share a device in one tick: concurrently, or batched.

use crate::{compute::device::Branch, particles::layout::Layout};

/// Up to this many particles, a system's launch overhead exceeds its kernel time.
const SMALL: u32 = 16_384;
/// With fewer small systems of one layout, running them concurrently is faster than batching.
const MIN_BATCHED: usize = 6;

/// Counts the systems that step in this tick: all of them, and the small ones of each layout.
#[derive(Default)]
pub(crate) struct Batching {
    all: usize,
    small: [usize; Layout::ALL.len()],
}

impl Batching {
    pub fn of(systems: impl Iterator<Item = (Layout, u32)>) -> Self {
        let mut batching = Self::default();
        for (layout, particles) in systems {
            batching.all += 1;
            batching.small[layout as usize] += usize::from(particles <= SMALL);
        }
        batching
    }

    pub fn is_empty(&self) -> bool {
        self.all == 0
    }

    /// The branch for one of the counted systems, given its layout and particle count.
    pub fn branch(&self, (layout, particles): (Layout, u32)) -> Branch {
        if particles <= SMALL && self.small[layout as usize] >= MIN_BATCHED {
            Branch::Batched { class: layout as usize }
        } else if self.all > 1 {
            Branch::Concurrent
        } else {
            Branch::Only
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_enough_small_systems_of_one_layout_are_batched() {
        let (small, large, other) =
            ((Layout::Liquid, SMALL), (Layout::Liquid, SMALL + 1), (Layout::Grains, 1));
        assert_eq!(Batching::of([small].into_iter()).branch(small), Branch::Only);
        let with = |count| Batching::of(std::iter::repeat_n(small, count).chain([large, other]));
        assert_eq!(with(MIN_BATCHED - 1).branch(small), Branch::Concurrent);
        let batched = Branch::Batched { class: Layout::Liquid as usize };
        assert_eq!(
            [small, large, other].map(|own| with(MIN_BATCHED).branch(own)),
            [batched, Branch::Concurrent, Branch::Concurrent]
        );
    }
}
