//! What gameplay can ask of particles: sensors, ray casts, probes, impacts, counts and splashing.
//!
//! Each has a public component, and a private part that runs its passes for one system. `readings`
//! holds those parts, and `delivery` combines the systems' results.

pub(crate) mod counter;
pub(crate) mod counting;
pub(crate) mod delivery;
pub(crate) mod extract;
pub(crate) mod impact_tracker;
pub(crate) mod impacts;
pub(crate) mod passes;
pub(crate) mod probe;
pub(crate) mod probing;
pub(crate) mod ray;
pub(crate) mod readings;
pub(crate) mod sensor;
pub(crate) mod splash;
