//! Stains: the wetness and paint that liquid leaves on meshes.
//!
//! The device finds where liquid touches (`touches`). Each mesh keeps those places in a sparse
//! volume on the host (`bricks`), so stains outlast systems and devices. A texture mirrors that
//! volume (`texture`), and a second draw of the mesh shows it (`overlay`).

mod bricks;
mod canvas;
pub(crate) mod components;
pub(crate) mod extract;
pub(crate) mod map;
pub(crate) mod overlay;
pub(crate) mod painting;
mod texture;
pub(crate) mod touches;
