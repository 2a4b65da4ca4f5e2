//! The stub for `vulkan/` on Apple platforms, where wgpu has no Vulkan back end.

use std::sync::Arc;

use crate::{
    common::error::{ParticleError, Result},
    compute::cuda::context::Cuda,
    present::interop::{renderer::Renderer, target::Target},
};

const REASON: &str = "wgpu has no Vulkan on Apple's systems";

pub(super) fn device_uuid(_: &Renderer) -> Result<[u8; 16]> {
    Err(ParticleError::cannot_share(REASON))
}

pub(super) fn open(_: &Renderer, _: &Arc<Cuda>, _: u64) -> Result<Box<dyn Target>> {
    Err(ParticleError::cannot_share(REASON))
}
