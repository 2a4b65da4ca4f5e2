//! The hand-off fallback chain: try zero-copy interop first, then fall back to a host copy.

use std::sync::Arc;

use super::routes::{self, not_on_cuda};
use crate::{
    common::{
        error::{ParticleError, ParticleProblem, ProblemOutcome, Result},
        settings::HandoffChoice,
        status::HandoffRoute,
    },
    compute::{
        cuda::{context::Cuda, devices::DeviceInfo},
        frame::Texels,
    },
    present::interop::{
        gl, image,
        renderer::Renderer,
        self_test,
        target::{ImageTarget, Target},
        vulkan,
    },
};

const NVIDIA: u32 = 0x10de;

/// The candidate zero-copy route from this CUDA device to the renderer, not yet tested. GPUs are
/// never matched by ordinal, because the two APIs may enumerate them differently.
pub(crate) fn route_from(device: &DeviceInfo, renderer: &Renderer) -> Result<HandoffRoute> {
    let adapter = &renderer.adapter;
    let route = renderer.zero_copy_route();
    let route = route.ok_or_else(|| {
        ParticleError::cannot_share(format!("Bevy draws with {:?}", adapter.backend))
    })?;
    let same_gpu = if route == HandoffRoute::Vulkan {
        vulkan::device_uuid(renderer)? == device.uuid
    } else {
        match gl::cuda_devices(renderer) {
            // The driver returns various error codes for another vendor's context.
            Err(_) if adapter.vendor != NVIDIA => false,
            devices => devices?.contains(&device.handle),
        }
    };
    if !same_gpu {
        return Err(ParticleError::DifferentGpus {
            cuda: device.name.clone(),
            renderer: adapter.name.clone(),
        });
    }
    Ok(route)
}

pub(crate) struct FallbackChain {
    renderer: Renderer,
    choice: HandoffChoice,
    cuda: Option<Arc<Cuda>>,
    /// `None` once no route is left.
    pub route: Option<HandoffRoute>,
    /// Fallbacks that have not yet been reported.
    pub problems: Vec<ParticleProblem>,
}

impl FallbackChain {
    /// Starts on the best route that the settings allow. A zero-copy route must pass its self-test.
    pub fn new(renderer: Renderer, choice: HandoffChoice, cuda: Option<Arc<Cuda>>) -> Self {
        let mut chain =
            Self { renderer, choice, cuda, route: Some(HandoffRoute::Copy), problems: Vec::new() };
        match chain.cuda.clone() {
            _ if choice == HandoffChoice::Copy => {}
            None => chain.leave_cuda(),
            Some(cuda) => {
                let route = route_from(&cuda.info, &chain.renderer);
                match route
                    .and_then(|route| self_test::run(route, &chain.renderer, &cuda).map(|()| route))
                {
                    Ok(route) => chain.route = Some(route),
                    Err(error) => chain.fall_back(error),
                }
            }
        }
        chain
    }

    pub fn open(&self, route: HandoffRoute, bytes: u64) -> Result<Box<dyn Target>> {
        routes::open(route, &self.renderer, self.cuda.as_ref(), bytes)
    }

    pub fn open_image(
        &self,
        route: HandoffRoute,
        image: (&wgpu::Texture, Texels),
    ) -> Result<Box<dyn ImageTarget>> {
        image::open(route, &self.renderer, self.cuda.as_ref(), image)
    }

    pub fn is_on_cuda(&self) -> bool {
        self.cuda.is_some()
    }

    /// Whether the CUDA context itself is lost. The simulation handles and reports that case.
    pub fn has_lost_cuda(&self) -> bool {
        self.cuda.as_ref().is_some_and(|cuda| cuda.is_lost())
    }

    /// Follows the simulation to the CPU back end, whose frames can only take the copy route.
    pub fn leave_cuda(&mut self) {
        self.cuda = None;
        match self.choice {
            HandoffChoice::ZeroCopy if self.route.is_some() => self.fall_back(not_on_cuda()),
            HandoffChoice::ZeroCopy => {}
            _ => self.route = Some(HandoffRoute::Copy),
        }
    }

    /// Abandons zero-copy permanently.
    pub fn fall_back(&mut self, error: ParticleError) {
        let (route, outcome) = match self.choice {
            HandoffChoice::ZeroCopy => (None, ProblemOutcome::NotDrawing),
            _ => (Some(HandoffRoute::Copy), ProblemOutcome::FellBackToCopy),
        };
        self.route = route;
        self.problems.push(ParticleProblem::new(error, outcome));
    }
}
