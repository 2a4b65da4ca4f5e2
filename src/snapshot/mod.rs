//! A system's whole state as a value, a file and an asset.

pub(crate) mod asset;
pub(crate) mod chunks;
pub(crate) mod components;
pub(crate) mod contents;
pub(crate) mod events;
pub(crate) mod file;
pub(crate) mod format;
pub(crate) mod header;
pub(crate) mod loader;
pub(crate) mod materials;
pub(crate) mod partition;
pub(crate) mod resampling;
pub(crate) mod transfer;
pub(crate) mod validation;
pub(crate) mod version_1;
