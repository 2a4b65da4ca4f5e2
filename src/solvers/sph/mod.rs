//! Liquids, by weakly compressible smoothed-particle hydrodynamics (SPH).

pub(crate) mod liquid;
pub(crate) mod passes;
pub(crate) mod sleep;
pub(crate) mod timestep;
pub(crate) mod viscosity;
