//! The one interface by which drawing asks the simulation for anything.

use bevy::prelude::*;

use crate::{
    abi::{passes, slots},
    common::error::Result,
    particles::storage::Particles,
};

/// The attributes that a system's looks read. Drawing writes this once a frame, and steps follow the
/// last reading. None of it changes how the particles move.
#[derive(Component, Clone, Copy, Default)]
pub(crate) struct DrawNeeds {
    /// To interpolate between steps.
    pub previous_positions: bool,
    pub ages: bool,
    /// The splats' shapes, for liquid.
    pub anisotropy: bool,
    /// How much of the space round each particle is filled, for grains and spheres.
    pub packing: bool,
}

impl DrawNeeds {
    /// Comes before a step. Drains read the previous positions too.
    pub fn before_step(self, particles: &mut Particles, has_drains: bool) -> Result<()> {
        // The step's sorts need not move the anisotropy along.
        particles.buffers.set_hidden(slots::ANISOTROPY, true);
        if !(self.previous_positions || has_drains) {
            return Ok(());
        }
        particles.buffers.provide(slots::PREVIOUS_POINT)?;
        particles.inspect(particles.count.max(), passes::store_previous_positions())
    }

    /// Comes right after a step, while its grid and its neighbor lists still hold.
    pub fn after_step(self, particles: &mut Particles) -> Result<()> {
        if self.ages {
            particles.buffers.provide(slots::LIFE)?;
        }
        // The needs are of the last frame, and the liquid may have gone since.
        let anisotropy = self.anisotropy && particles.layout().has_liquid();
        particles.buffers.provide_if(slots::ANISOTROPY, anisotropy || self.packing)?;
        particles.buffers.set_hidden(slots::ANISOTROPY, false);
        let threads = |is_wanted: bool| if is_wanted { particles.count.max() } else { 0 };
        particles.inspect(threads(anisotropy), passes::compute_anisotropy())?;
        particles.inspect(threads(self.packing), passes::compute_packing())
    }
}
