//! Queues a step: the substep loop over a system's solvers, and the reductions that follow.

use bevy::prelude::*;

use crate::{
    abi::{self, passes, slots},
    collision::{collider_set::ColliderSet, extracted::LOOK_AHEAD_STEPS},
    common::error::Result,
    particles::{grid, layout::Layout, material_table::MaterialTable, storage::Particles},
    solvers::{
        bonds::passes::BondSolver,
        cfl::CflEstimate,
        dem::passes::GrainSolver,
        plan::Plan,
        planning::{cell_size, material_records},
        solver::{Solver, Substep},
        sph::{passes::LiquidSolver, sleep::LiquidSleep},
        spheres::{passes::SphereSolver, soft_spheres::SoftSpheres},
    },
};

/// The solver state that persists between steps.
#[derive(Component, Default)]
pub(crate) struct Solvers {
    /// The last step's plan.
    pub plan: Plan,
    pub cfl: CflEstimate,
    /// The most speed that edits have added to a particle since the last step.
    pub pushed: f32,
    spheres: SphereSolver,
    bonds: BondSolver,
}

impl Solvers {
    /// Uploads the material table and the cell size, which every pass needs. Uses the last step's
    /// plan, so that the table is unlikely to need another upload for the next step.
    pub fn prepare(&self, particles: &mut Particles, table: &MaterialTable) -> Result<()> {
        particles.buffers.uniforms.liquid = default();
        particles.step().inverse_cell_size = (particles.radius() * cell_size(table)).recip();
        particles.set_materials(&material_records(table, self.plan))
    }

    /// Queues the step of [`Self::plan`]. `external_forces` is called with each substep's index.
    pub fn step(
        &mut self,
        particles: &mut Particles,
        colliders: &mut ColliderSet,
        table: &MaterialTable,
        external_forces: impl Fn(&mut Particles, u32) -> Result<()>,
    ) -> Result<()> {
        let (plan, spheres) = (self.plan, table.all::<SoftSpheres>().next().map(|(_, own)| own));
        // Spheres with no stiffness may stay inside solids.
        if spheres.is_none_or(|spheres| spheres.stiffness > 0.0) {
            colliders.depenetrate(particles)?;
        }
        let (mut liquid, mut grains) = (None, GrainSolver::of(table));
        if let Some(spheres) = spheres {
            SphereSolver::prepare(particles, spheres, plan);
        } else {
            let records = material_records(table, plan);
            particles.set_materials(&records)?;
            liquid = LiquidSolver::prepare(particles, colliders, table, &records, plan)?;
        }
        if let (true, Some(liquid)) = (std::mem::take(&mut particles.is_resampled), &mut liquid) {
            liquid.relax_packing(&mut Substep { particles, colliders, plan, index: 0 })?;
        }
        let has_bonds = self.bonds.prepare(particles, table, plan)?;
        let mut sleep = LiquidSleep::prepare(particles, table, plan, &self.cfl)?;
        let all: [Option<&mut dyn Solver>; 5] = [
            sleep.as_mut().map(|own| own as _),
            liquid.as_mut().map(|own| own as _),
            has_bonds.then_some(&mut self.bonds as _),
            grains.as_mut().map(|own| own as _),
            spheres.map(|_| &mut self.spheres as _),
        ];
        let mut solvers = Vec::from_iter(all.into_iter().flatten());

        particles.with_bonds_in_columns(|particles| {
            (0..plan.substeps).try_for_each(|index| {
                let substep = &mut Substep { particles, colliders, plan, index };
                take_substep(substep, &mut solvers, &external_forces)
            })
        })?;
        flatten(particles)?;
        sleep.map_or(Ok(()), |sleep| sleep.measure(particles, plan))
    }

    /// Queues the reductions that follow a step, with a liquid's CFL estimate if it is `wanted`.
    pub fn reduce(
        &self,
        particles: &mut Particles,
        colliders: &ColliderSet,
        is_mixed: bool,
        wanted: bool,
    ) -> Result<()> {
        let (plan, layout) = (self.plan, particles.layout());
        let mut reductions = Vec::with_capacity(3);
        if layout == Layout::Spheres {
            reductions.push((passes::reduce_stats(), abi::STATS_PER_THREAD));
        }
        if layout.has_liquid() {
            reductions.push((passes::reduce_liquid_stats(), abi::STATS_PER_THREAD));
        }
        if layout.has_liquid() && wanted {
            let since_sort = plan.since_list_build(plan.substeps - 1) + 1;
            particles.buffers.uniforms.liquid.grid_age = since_sort as f32 * plan.substep_seconds();
            // Traces against colliders are slow, so each sample gets its own thread.
            let share =
                if colliders.is_empty() { abi::STATS_PER_THREAD } else { abi::CFL_SAMPLE_STRIDE };
            let look_ahead = LOOK_AHEAD_STEPS * plan.seconds;
            reductions.push((passes::estimate_cfl(passes::EstimateCfl { look_ahead }), share));
        }
        if layout.has_grains() || is_mixed {
            reductions.push((passes::reduce_material_stats(), abi::STATS_PER_THREAD));
        }
        grid::reduce(particles, reductions)
    }
}

fn take_substep(
    substep: &mut Substep,
    solvers: &mut [&mut dyn Solver],
    external_forces: impl Fn(&mut Particles, u32) -> Result<()>,
) -> Result<()> {
    let (plan, index, step) = (substep.plan, substep.index, substep.particles.step());
    let dt = plan.substep_seconds();
    (step.dt, step.time_left) = (dt, (plan.substeps - 1 - index) as f32 * dt);
    step.list_time_left = plan.until_list_build(index) as f32 * dt;
    if plan.rebuilds_lists(index) {
        flatten(substep.particles)?;
        grid::sort(substep.particles)?;
        substep.find_contacts()?;
        solvers.iter_mut().try_for_each(|solver| solver.list_neighbors(substep))?;
    }
    solvers.iter_mut().try_for_each(|solver| solver.begin(substep))?;
    external_forces(substep.particles, index)?;
    solvers.iter_mut().try_for_each(|solver| solver.integrate(substep))?;
    solvers.iter_mut().try_for_each(|solver| solver.solve(substep))?;
    substep.colliders.advance(substep.particles)?;
    solvers.iter_mut().try_for_each(|solver| solver.collide(substep))
}

fn flatten(particles: &mut Particles) -> Result<()> {
    if particles.is_planar { particles.run(passes::flatten()) } else { Ok(()) }
}

/// Applies a rigid transform to the particles and their solver histories.
pub(crate) fn transform(particles: &mut Particles, transform: abi::Pose) -> Result<()> {
    particles.run(passes::transform_particles(passes::TransformParticles { transform }))?;
    let rotation = transform.rotation;
    if particles.buffers.has(slots::VISCOUS_HISTORY) {
        particles.run(passes::rotate_viscous_history(passes::RotateViscousHistory { rotation }))?;
    }
    if particles.layout().has_grains() {
        particles.run(passes::rotate_grains(passes::RotateGrains { rotation }))?;
    }
    Ok(())
}
