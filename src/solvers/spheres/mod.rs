//! Soft spheres, with a spring and a dashpot at each contact.

pub(crate) mod passes;
pub(crate) mod soft_spheres;
pub(crate) mod timestep;
