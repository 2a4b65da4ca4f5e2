//! The SPH passes of a substep.
//!
//! Passes are specialized for a single liquid, which skips the neighbors' material lookups, and for
//! no colliders, which needs fewer registers.

use crate::{
    abi::{passes, slots},
    collision::collider_set::ColliderSet,
    common::error::Result,
    particles::{
        grid,
        material_table::MaterialTable,
        storage::{MaterialRecords, Particles},
    },
    solvers::{
        plan::Plan,
        solver::{Solver, Substep},
        sph::{
            timestep::LiquidLimits,
            viscosity::{Viscosity, relaxations},
        },
    },
};

const PACKING_ITERATIONS: u32 = 24;

pub(crate) struct LiquidSolver {
    limits: LiquidLimits,
    viscosity: Viscosity,
    is_mixed: bool,
}

impl LiquidSolver {
    /// Sets up the step's buffers and uniforms. `None` if there is no liquid.
    pub fn prepare(
        particles: &mut Particles,
        colliders: &ColliderSet,
        table: &MaterialTable,
        records: &MaterialRecords,
        plan: Plan,
    ) -> Result<Option<Self>> {
        let Some(limits) = LiquidLimits::of(table, plan.radius) else { return Ok(None) };
        let viscosity = Viscosity::of(table, records, plan);
        let buffers = &mut particles.buffers;
        let is_implicit = matches!(viscosity, Viscosity::Implicit { .. });
        buffers.ensure_if(slots::VISCOUS_START, is_implicit)?;
        buffers.ensure_if(slots::VISCOUS_RHS, is_implicit)?;
        buffers.ensure_if(slots::VISCOUS_CHANGE, is_implicit)?;
        let has_history = matches!(viscosity, Viscosity::Implicit { has_history: true, .. });
        buffers.ensure_if(slots::VISCOUS_HISTORY, has_history)?;
        if !colliders.is_empty() {
            buffers.ensure(slots::NEAREST_WALLS)?;
        }
        buffers.uniforms.liquid = limits.params(plan);
        Ok(Some(Self { limits, viscosity, is_mixed: table.is_mixed() }))
    }

    /// Evens out liquid that was laid with no regard to walls or to its density.
    pub fn relax_packing(&mut self, substep: &mut Substep) -> Result<()> {
        for left in (0..PACKING_ITERATIONS).rev() {
            substep.find_contacts()?;
            substep.particles.run(passes::clear_walls())?;
            grid::sort(substep.particles)?;
            substep.find_contacts()?;
            self.list_neighbors(substep)?;
            self.compute_pressure(substep)?;
            let rest = f32::from(left > 0);
            substep.particles.run(passes::relax_packing(passes::RelaxPacking { rest }))?;
        }
        substep.find_contacts()?;
        substep.particles.run(passes::clear_walls())
    }

    /// Returns the number of threads that were added for the particles beside walls.
    fn compute_pressure(&self, substep: &mut Substep) -> Result<u32> {
        let (is_free, particles) = (substep.colliders.is_empty(), &mut *substep.particles);
        if !is_free {
            particles.run(passes::find_nearest_walls())?;
        }
        // On a GPU, the particles beside walls get threads of their own.
        let count = particles.count.max();
        let wall_threads = if !is_free && particles.capabilities().is_simt { count } else { 0 };
        let pressure = match (self.is_mixed, is_free) {
            (true, _) => passes::compute_mixed_pressure,
            (false, true) => passes::compute_free_pressure,
            (false, false) => passes::compute_pressure,
        };
        particles
            .run_on(count + wall_threads, pressure(passes::ComputePressure { wall_threads }))?;
        Ok(wall_threads)
    }

    /// Surface tension, vorticity confinement and dye diffusion, each applied once per several
    /// substeps.
    fn apply_slow_forces(&self, substep: &mut Substep) -> Result<()> {
        let (Substep { particles, plan, index, .. }, limits) = (substep, self.limits);
        if plan.is_due(*index, limits.slow_force_runs(*plan)) {
            if self.is_mixed {
                particles.run(passes::compute_mixed_color_field())?;
                particles.run(passes::apply_mixed_tension())?;
            } else {
                particles.run(passes::compute_color_field())?;
                particles.run(passes::apply_tension())?;
            }
            if limits.vorticity > 0.0 {
                particles.run(passes::compute_vorticity())?;
                particles.run(passes::confine_vorticity())?;
            }
        }
        if limits.diffusion > 0.0 && plan.is_due(*index, limits.diffusion_runs(*plan)) {
            let seed = plan.serial.wrapping_mul(1024) + *index;
            particles.run(passes::diffuse_dye(passes::DiffuseDye { seed }))?;
        }
        Ok(())
    }

    /// How many substeps of explicit viscosity this substep applies, or `None` if it applies none.
    fn viscous_substeps(&self, plan: Plan, index: u32) -> Option<u32> {
        let Viscosity::Explicit { period } = self.viscosity else { return None };
        // Each neighbor-list build restarts the period, so that the pass sequences between builds
        // match.
        plan.since_list_build(index)
            .is_multiple_of(period)
            .then(|| (1..period).find(|ahead| plan.rebuilds_lists(index + ahead)).unwrap_or(period))
    }
}

impl Solver for LiquidSolver {
    fn list_neighbors(&mut self, Substep { particles, colliders, .. }: &mut Substep) -> Result<()> {
        particles.run(match particles.layout().has_grains() {
            true => passes::build_wet_neighbor_lists(),
            false => passes::build_neighbor_lists(),
        })?;
        if !colliders.is_empty() {
            particles.run(passes::mark_beside_contacts())?;
            particles.run(passes::cull_occluded())?;
            particles.run(passes::find_air())?;
        }
        if std::mem::take(&mut particles.has_newborn) {
            particles.run(passes::reset_density_near_newborn())?;
        }
        if particles.buffers.has(slots::VISCOUS_HISTORY) {
            particles.run(passes::match_history())?;
        }
        Ok(())
    }

    fn begin(&mut self, substep: &mut Substep) -> Result<()> {
        match self.viscosity {
            Viscosity::Implicit { .. } => substep.particles.run(passes::begin_viscous()),
            Viscosity::Explicit { .. } => Ok(()),
        }
    }

    fn integrate(&mut self, substep: &mut Substep) -> Result<()> {
        self.apply_slow_forces(substep)?;
        let (plan, index) = (substep.plan, substep.index);
        let since_slow_forces = plan.since_due(index, self.limits.slow_force_runs(plan));
        substep.particles.buffers.uniforms.liquid.held_substeps =
            plan.since_list_build(index).min(since_slow_forces).min(2);
        let viscous_substeps = self.viscous_substeps(plan, index);
        let wall_threads = self.compute_pressure(substep)?;
        let (is_free, particles) = (substep.colliders.is_empty(), &mut *substep.particles);
        let count = particles.count.max();
        let params = &mut particles.buffers.uniforms.liquid;
        params.stiffness_ratio = 1.0;
        params.viscous_substeps =
            viscous_substeps.map_or(params.viscous_substeps, |own| own as f32);
        let forces = match (self.is_mixed, viscous_substeps.is_some(), is_free) {
            (true, ..) => passes::integrate_mixture,
            (false, true, true) => passes::integrate_free_liquid,
            (false, true, false) => passes::integrate_liquid,
            (false, false, true) => passes::integrate_free_inviscid,
            (false, false, false) => passes::integrate_inviscid,
        };
        particles.run_on(count + wall_threads, forces(passes::IntegrateLiquid { wall_threads }))
    }

    fn solve(&mut self, Substep { particles, colliders, .. }: &mut Substep) -> Result<()> {
        if let Viscosity::Implicit { largest_eigenvalue, .. } = self.viscosity {
            particles.run(passes::set_fluidity())?;
            particles.run(passes::assemble_viscous())?;
            for relaxation in relaxations(largest_eigenvalue) {
                particles.run(passes::relax_viscous(passes::RelaxViscous { relaxation }))?;
            }
            particles.run(passes::finish_viscous())?;
        }
        if colliders.has_small_bodies {
            particles.run_on(colliders.near_threads(particles), passes::couple_small_bodies())?;
        }
        Ok(())
    }

    fn collide(&mut self, substep: &mut Substep) -> Result<()> {
        let arguments = passes::CollideLiquid { finds_contacts: substep.finds_contacts().into() };
        let threads = substep.colliders.near_threads(substep.particles);
        substep.particles.run_on(threads, passes::collide_liquid(arguments))
    }
}
