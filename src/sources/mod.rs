//! Sources and sinks: fills, emitters, added particles, edits and drains.

pub(crate) mod admission;
pub(crate) mod drain;
pub(crate) mod edit;
pub(crate) mod editing;
pub(crate) mod emission;
pub(crate) mod emitter;
pub(crate) mod fill;
pub(crate) mod inbox;
pub(crate) mod lattice;
pub(crate) mod opening;
pub(crate) mod passes;
pub(crate) mod refill;
