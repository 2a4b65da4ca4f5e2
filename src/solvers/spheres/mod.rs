//! Soft spheres, with spring-dashpot contacts.

pub(crate) mod passes;
pub(crate) mod soft_spheres;
pub(crate) mod timestep;
