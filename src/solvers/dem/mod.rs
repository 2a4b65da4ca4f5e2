//! Grains, by the discrete element method (DEM).

pub(crate) mod grains;
pub(crate) mod timestep;
