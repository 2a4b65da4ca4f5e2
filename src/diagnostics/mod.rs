//! Metrics, gizmos, and a report on the machine.

pub(crate) mod doctor;
pub(crate) mod gizmos;
pub(crate) mod metrics;
