//! The solvers, and how they share a step.

pub(crate) mod cfl;
pub(crate) mod dem;
pub(crate) mod materials;
pub(crate) mod plan;
pub(crate) mod planning;
pub(crate) mod solver;
pub(crate) mod sph;
pub(crate) mod spheres;
pub(crate) mod stepping;
pub(crate) mod units;
