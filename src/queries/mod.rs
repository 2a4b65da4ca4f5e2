//! Spatial queries on particles: sensors and ray casts.

pub(crate) mod passes;
pub(crate) mod ray;
pub(crate) mod readings;
pub(crate) mod sensor;
