//! The only interface through which rendering requests data from the simulation.

use bevy::prelude::*;

use crate::{
    abi::{passes, slots},
    common::error::Result,
    particles::storage::Particles,
};

/// The attributes that a system's looks read. Rendering writes this once per frame, and steps use
/// the latest value. None of these attributes affects the particles' motion.
#[derive(Component, Clone, Copy, Default)]
#[component(clone_behavior = Ignore)]
pub(crate) struct DrawNeeds {
    /// For interpolation between steps.
    pub previous_positions: bool,
    pub ages: bool,
    /// The splat ellipsoids, for liquid.
    pub anisotropy: bool,
    /// The local volume fraction, for grains and spheres.
    pub packing: bool,
}

impl DrawNeeds {
    /// Call before a step. Drains also read the previous positions.
    pub fn before_step(self, particles: &mut Particles, has_drains: bool) -> Result<()> {
        // Hide the anisotropy, so that the step's sorts do not reorder it.
        particles.buffers.set_hidden(slots::ANISOTROPY, true);
        if !(self.previous_positions || has_drains) {
            return Ok(());
        }
        particles.buffers.ensure(slots::PREVIOUS_POINT)?;
        particles.inspect(particles.count.max(), passes::store_previous_positions())
    }

    /// Call right after a step, while its grid and neighbor lists are still valid.
    pub fn after_step(self, particles: &mut Particles) -> Result<()> {
        if self.ages {
            particles.buffers.ensure(slots::LIFE)?;
        }
        // The needs date from the last frame, and the liquid may be gone by now.
        let anisotropy = self.anisotropy && particles.layout().has_liquid();
        particles.buffers.ensure_if(slots::ANISOTROPY, anisotropy || self.packing)?;
        particles.buffers.set_hidden(slots::ANISOTROPY, false);
        let threads = |is_wanted: bool| if is_wanted { particles.count.max() } else { 0 };
        particles.inspect(threads(anisotropy), passes::compute_anisotropy())?;
        particles.inspect(threads(self.packing), passes::compute_packing())
    }
}
