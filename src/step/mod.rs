//! The schedule of a tick, and recovery from a lost device.

pub(crate) mod clock;
pub(crate) mod runtime;
pub(crate) mod scene;
pub(crate) mod schedule;
pub(crate) mod snapshots;
pub(crate) mod tick;
