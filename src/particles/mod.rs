//! A system's particles on a device: their attributes, their materials and their grid.

pub(crate) mod backend;
pub(crate) mod buffers;
pub(crate) mod events;
pub(crate) mod hierarchy;
pub(crate) mod layers;
pub(crate) mod material;
pub(crate) mod material_table;
pub(crate) mod readback;
pub(crate) mod results;
pub(crate) mod store;
pub(crate) mod system;
