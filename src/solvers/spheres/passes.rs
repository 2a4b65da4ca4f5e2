//! The soft-sphere passes of a substep: integrate, sort, collide.

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    compute::call::Call,
    particles::{grid, storage::Particles},
    solvers::{
        plan::Plan,
        solver::{Solver, Substep},
        spheres::soft_spheres::SoftSpheres,
    },
};

#[derive(Default)]
pub(crate) struct SphereSolver {
    /// All inputs of the last integration in `step_freely`.
    last_move: Option<(abi::StepParams, abi::SphereParams)>,
}

fn collide(collides: bool, counts: bool, static_spheres: u32) -> Call {
    passes::collide_spheres(passes::CollideSpheres {
        collides: collides.into(),
        counts: counts.into(),
        static_spheres,
    })
}

impl SphereSolver {
    pub fn prepare(particles: &mut Particles, spheres: &SoftSpheres, plan: Plan) {
        let SoftSpheres { stiffness, damping, shear, attraction, drag, .. } = *spheres;
        let drag_factor = (-drag * plan.substep_seconds()).exp();
        particles.buffers.uniforms.spheres =
            abi::SphereParams { stiffness, damping, shear, attraction, drag_factor };
    }

    /// The fast path: a substep with no colliders except the bounds and a few static spheres.
    ///
    /// The counting sort starts by counting the spheres in their destination cells. On a GPU, that
    /// count is fused into the previous substep's collision pass, which saves a pass over memory.
    /// The counts stay valid if no pass intervenes and the integration's inputs are unchanged, so
    /// they are fused only when both held the last time.
    fn step_freely(&mut self, particles: &mut Particles, static_spheres: u32) -> Result<()> {
        grid::plan(particles)?;
        let abi::Uniforms { step, spheres, .. } = particles.buffers.uniforms;
        let time_left = if step.bounds.path.moves() { step.time_left } else { 0.0 };
        let this_move = (abi::StepParams { time_left, ..step }, spheres);
        if self.last_move.replace(this_move) != Some(this_move) {
            particles.drop_counts()?;
        }
        let counted = particles.counted_ahead.take();
        if counted.is_none_or(|cells| cells == 0) {
            particles.run(collide(false, true, static_spheres))?;
            // A count-only pass writes no velocities, so undo its buffer swap.
            particles.buffers.swap(slots::MOTION);
        }
        grid::finish_sort(particles, passes::integrate_and_reorder_spheres())?;
        let counts = counted.is_some() && particles.capabilities().is_simt;
        particles.run(collide(true, counts, static_spheres))?;
        particles.counted_ahead = Some(if counts { particles.planned_cells } else { 0 });
        Ok(())
    }
}

impl Solver for SphereSolver {
    fn collide(&mut self, Substep { particles, colliders, .. }: &mut Substep) -> Result<()> {
        if colliders.are_static_spheres {
            return self.step_freely(particles, colliders.len());
        }
        grid::plan(particles)?;
        particles.run(passes::integrate_spheres_with_colliders())?;
        grid::finish_sort(particles, passes::reorder())?;
        particles.run(collide(true, false, 0))?;
        particles.run(passes::apply_collider_springs())
    }
}
