//! Grains, by the discrete element method (DEM).

pub(crate) mod grains;
pub(crate) mod history;
pub(crate) mod passes;
pub(crate) mod timestep;
