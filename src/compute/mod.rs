//! Buffers, launches and fences, on CUDA or on the CPU. No physics, and no ECS.

pub(crate) mod branch;
pub(crate) mod buffer;
#[cfg(feature = "cpu")]
pub(crate) mod cpu;
pub(crate) mod cuda;
pub(crate) mod device;
pub(crate) mod frame;
pub(crate) mod list;
