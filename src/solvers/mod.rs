//! The solvers, and how they share a step.

pub(crate) mod cfl;
pub(crate) mod dem;
pub(crate) mod solver;
pub(crate) mod sph;
pub(crate) mod spheres;
pub(crate) mod substeps;
