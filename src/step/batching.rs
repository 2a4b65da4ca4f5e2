//! How the steps of several systems share a device in one tick.

use crate::{compute::device::Branch, particles::layout::Layout};

/// Up to so many particles, a system's launches take longer than its kernels.
const SMALL: u32 = 16_384;
/// Fewer small systems are better off side by side.
const MIN_BATCHED: usize = 6;

/// A count of the systems that have a step in this tick, each given by its layout and its particles.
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

    /// For one of those counted.
    pub fn branch(&self, (layout, particles): (Layout, u32)) -> Branch {
        if particles <= SMALL && self.small[layout as usize] >= MIN_BATCHED {
            Branch::Batched { class: layout as usize }
        } else if self.all > 1 {
            Branch::Apart
        } else {
            Branch::Only
        }
    }
}
