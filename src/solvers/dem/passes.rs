//! The DEM passes of a substep.

use crate::{
    abi::passes,
    common::error::Result,
    particles::material_table::MaterialTable,
    solvers::solver::{Solver, Substep},
};

pub(crate) struct GrainSolver {
    is_mixed: bool,
}

impl GrainSolver {
    /// `None` if there are no grains.
    pub fn of(table: &MaterialTable) -> Option<Self> {
        table.layout().has_grains().then(|| Self { is_mixed: table.is_mixed() })
    }
}

impl Solver for GrainSolver {
    fn list_neighbors(&mut self, substep: &mut Substep) -> Result<()> {
        substep.particles.run(passes::compute_grain_radii())?;
        substep.particles.run(passes::build_grain_contacts())
    }

    fn integrate(&mut self, Substep { particles, colliders, .. }: &mut Substep) -> Result<()> {
        // The SPH solver has already started the near-collider list, and applied its forces to the
        // grains.
        if particles.layout().has_liquid() {
            return particles.run(passes::integrate_wet_grains());
        }
        if !colliders.is_empty() {
            particles.run(passes::clear_near_colliders())?;
        }
        particles.run(if self.is_mixed {
            passes::integrate_mixed_grains()
        } else {
            passes::integrate_grains()
        })
    }

    fn collide(&mut self, substep: &mut Substep) -> Result<()> {
        let arguments = passes::CollideGrains { finds_contacts: substep.finds_contacts().into() };
        let threads = substep.colliders.near_threads(substep.particles);
        substep.particles.run_on(threads, passes::collide_grains(arguments))
    }
}
