//! A step of soft spheres.

use crate::{
    abi::{Pass, SphereParams},
    common::error::Result,
    particles::store::Store,
    solvers::{cfl::CflEstimate, solver::Plan, spheres::soft_spheres::SoftSpheres},
};

pub(crate) fn substeps(spheres: &SoftSpheres, radius: f32, seconds: f32, cfl: CflEstimate) -> u32 {
    // Substeps a second. The first two keep a sphere with 12 contacts stable, and the third keeps
    // two spheres from passing through each other.
    let rate = (2.0 * (spheres.stiffness + spheres.attraction).sqrt())
        .max(8.0 * (spheres.damping + spheres.shear))
        .max(cfl.relative_speed / radius);
    (rate * seconds).ceil() as u32
}

pub(crate) fn step(spheres: &SoftSpheres, store: &mut Store, plan: Plan) -> Result<()> {
    let SoftSpheres { stiffness, damping, shear, attraction, drag, .. } = *spheres;
    let drag_factor = (-drag * plan.substep_seconds()).exp();
    store.params.spheres = SphereParams { stiffness, damping, shear, attraction, drag_factor };
    plan.for_each_substep(store, |store, index| {
        store.apply_fields(index)?;
        store.move_colliders()?;
        if store.has_plain_colliders() {
            return store.fly_and_collide();
        }
        store.sort_by(Pass::IntegrateSpheresWithColliders)?;
        store.run(Pass::CollideSpheres)?;
        store.run(Pass::ApplyColliderSprings)
    })
}
