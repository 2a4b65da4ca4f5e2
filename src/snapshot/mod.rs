//! A system's whole state as a value, a file and an asset.

pub(crate) mod asset;
pub(crate) mod components;
pub(crate) mod contents;
pub(crate) mod events;
mod file;
mod format;
pub(crate) mod loader;
