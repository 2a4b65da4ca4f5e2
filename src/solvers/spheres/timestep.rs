//! The soft spheres' time-step limit.

use crate::solvers::{cfl::CflEstimate, spheres::soft_spheres::SoftSpheres};

pub(crate) fn substeps(spheres: &SoftSpheres, radius: f32, seconds: f32, cfl: CflEstimate) -> u32 {
    // Substeps per second. The spring and damping limits keep a sphere with 12 contacts stable. The
    // speed limit keeps two spheres from tunneling through each other.
    let rate = (2.0 * (spheres.stiffness + spheres.attraction).sqrt())
        .max(8.0 * (spheres.damping + spheres.shear))
        .max(cfl.relative_speed / radius);
    (rate * seconds).ceil() as u32
}
