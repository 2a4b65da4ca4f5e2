//! How the steps of several systems share a device in one tick.

use crate::particles::{buffers::Layout, store::Store};

/// Up to so many particles, a system's launches take longer than its kernels.
const SMALL: u32 = 16_384;
/// Fewer small systems are better off side by side.
const MIN_BATCHED: usize = 6;

/// Where one system's step goes. The choice changes no bit of the result.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    /// No other system has a step.
    Only,
    /// Beside the others.
    Apart,
    /// Into the same launches as other small systems of this layout.
    Batched(Layout),
}

/// The systems that have a step in this tick.
#[derive(Default)]
pub(crate) struct Census {
    all: usize,
    small: [usize; Layout::COUNT],
}

impl Census {
    pub fn of<'a>(stores: impl Iterator<Item = &'a Store>) -> Self {
        let mut census = Self::default();
        for store in stores {
            census.all += 1;
            census.small[store.layout() as usize] += usize::from(store.most() <= SMALL);
        }
        census
    }

    pub fn is_empty(&self) -> bool {
        self.all == 0
    }

    /// `store` is one of those counted.
    pub fn branch(&self, store: &Store) -> Branch {
        if store.most() <= SMALL && self.small[store.layout() as usize] >= MIN_BATCHED {
            Branch::Batched(store.layout())
        } else if self.all > 1 {
            Branch::Apart
        } else {
            Branch::Only
        }
    }
}
