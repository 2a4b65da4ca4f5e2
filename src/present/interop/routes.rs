//! Opens a vertex buffer target on a given hand-off route.

use std::sync::Arc;

use super::{copy, gl, vulkan};
use crate::{
    common::{
        error::{ParticleError, Result},
        status::HandoffRoute,
    },
    compute::cuda::context::Cuda,
    present::interop::{renderer::Renderer, target::Target},
};

/// A target for frames of up to `bytes`.
pub(super) fn open(
    route: HandoffRoute,
    renderer: &Renderer,
    cuda: Option<&Arc<Cuda>>,
    bytes: u64,
) -> Result<Box<dyn Target>> {
    if bytes > renderer.device.limits().max_buffer_size {
        return Err(ParticleError::OutOfMemory { bytes });
    }
    Ok(match (route, cuda) {
        (HandoffRoute::Copy, _) => Box::new(copy::CopyTarget::new(renderer, bytes)?),
        (HandoffRoute::Gl, Some(cuda)) => Box::new(gl::GlTarget::new(renderer, cuda, bytes)?),
        (HandoffRoute::Vulkan, Some(cuda)) => vulkan::open(renderer, cuda, bytes)?,
        (_, None) => return Err(not_on_cuda()),
    })
}

pub(super) fn not_on_cuda() -> ParticleError {
    ParticleError::cannot_share("particles are not simulated on CUDA")
}
