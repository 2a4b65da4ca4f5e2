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
    /// The nearest walls and the local volume fraction, for liquid.
    pub liquid_neighborhoods: bool,
    /// Each of those two, for grains and spheres.
    pub grain_walls: bool,
    pub packing: bool,
    /// Whether [`Simulation::aabb`](super::simulation::Simulation::aabb) is to follow the
    /// particles, and not just their bounds.
    pub extent: bool,
}

impl DrawNeeds {
    /// Call before a step. Drains and counters also read the previous positions, as the particles' paths.
    pub fn before_step(self, particles: &mut Particles, needs_paths: bool) -> Result<()> {
        // Only sleepers keep their neighborhoods. Otherwise the step's sorts need not reorder them.
        let are_kept = particles.buffers.has(slots::CALM);
        particles.buffers.set_hidden(slots::NEIGHBORHOOD, !are_kept);
        if !(self.previous_positions || needs_paths) {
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
        let of_grains = self.grain_walls || self.packing;
        // The needs date from the last frame, and the liquid may be gone by now. If it is there, the
        // grains' pass skips it, and the step's sorts have left its entries stale.
        let of_liquid = (self.liquid_neighborhoods || of_grains) && particles.layout().has_liquid();
        particles.buffers.ensure_if(slots::NEIGHBORHOOD, of_liquid || of_grains)?;
        particles.buffers.set_hidden(slots::NEIGHBORHOOD, false);
        let threads = |is_wanted: bool| if is_wanted { particles.count.max() } else { 0 };
        particles.inspect(threads(of_liquid), passes::find_liquid_neighborhoods())?;
        let grains =
            passes::FindGrainNeighborhoods { finds_fill: self.packing.into(), is_paused: 0 };
        particles.inspect(threads(of_grains), passes::find_grain_neighborhoods(grains))
    }

    pub fn has_walls(self) -> bool {
        self.liquid_neighborhoods || self.grain_walls || self.packing
    }

    /// Call in a tick with no step, if the particles have changed since their walls were found.
    pub fn find_walls(particles: &mut Particles) -> Result<()> {
        particles.buffers.ensure(slots::NEIGHBORHOOD)?;
        particles.buffers.set_hidden(slots::NEIGHBORHOOD, false);
        let threads = particles.count.max();
        // A step begins by finding contacts anew, so this changes nothing in it.
        if particles.buffers.is_shown(slots::NEARBY) {
            particles.buffers.ensure(slots::MEMBERS)?;
            particles.inspect(threads, passes::build_contact_lists())?;
        }
        let walls = passes::FindGrainNeighborhoods { finds_fill: 0, is_paused: 1 };
        particles.inspect(threads, passes::find_grain_neighborhoods(walls))
    }
}
