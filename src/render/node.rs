//! The render-graph node: gets each system's frame into its vertex buffer, once a frame, before any
//! camera draws.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{camera::visibility::RenderLayers, ecs::entity::EntityHashMap, prelude::*};

use crate::{
    HandoffChoice, HandoffRoute, ParticleError, ParticleProblem, ProblemOutcome,
    backend::cuda::Cuda,
    error::Result,
    interop::{Ladder, Renderer, Target},
    sim::Drawable,
};

/// Frames before a system whose buffers could not be had is tried again.
const RETRY_FRAMES: u32 = 300;

/// What a pass needs to know of the frame in a vertex buffer.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Placement {
    pub len: u32,
    pub anchor: Vec3,
    pub radius: f32,
}

/// One system, ready to draw.
pub(super) struct Batch {
    pub vertices: wgpu::Buffer,
    pub placement: Placement,
    pub layers: RenderLayers,
}

/// One system's way into the renderer.
struct Channel {
    target: Box<dyn Target>,
    route: HandoffRoute,
    bytes: u64,
    /// Of the frame that the target was given last.
    serial: Option<u64>,
    placement: Placement,
}

#[derive(Resource, Default)]
pub(super) struct Handoff {
    pub incoming: Vec<(Entity, Drawable)>,
    pub cuda: Option<Arc<Cuda>>,
    pub choice: HandoffChoice,
    pub batches: Vec<Batch>,
    pub time: Duration,
    channels: EntityHashMap<Channel>,
    /// Systems that are left out, and for how many more frames.
    resting: EntityHashMap<u32>,
    pub ladder: Option<Ladder>,
}

pub(super) fn hand_over(world: &mut World) {
    if world.resource::<Handoff>().ladder.is_none() {
        let Some(renderer) = Renderer::of(world) else { return };
        let mut handoff = world.resource_mut::<Handoff>();
        handoff.ladder = Some(Ladder::new(renderer, handoff.choice, handoff.cuda.clone()));
    }
    let start = Instant::now();
    let mut handoff = world.resource_mut::<Handoff>();
    handoff.fill_batches();
    handoff.time = start.elapsed();
}

impl Handoff {
    fn fill_batches(&mut self) {
        let Some(ladder) = &mut self.ladder else { return };
        let mut earlier = std::mem::take(&mut self.channels);
        if ladder.is_on_cuda() && self.cuda.is_none() {
            earlier.clear();
            ladder.leave_cuda();
        }
        self.resting.retain(|_, frames| {
            *frames -= 1;
            *frames > 0
        });
        self.batches.clear();

        // Draining lets go of each frame, so that the main world can write it again.
        for (entity, drawable) in self.incoming.drain(..) {
            let mut channel = earlier.remove(&entity);
            // A second turn follows a step down, so that no frame goes undrawn.
            while let Some(route) = ladder.route.filter(|_| !self.resting.contains_key(&entity)) {
                match deliver(ladder, route, channel.take(), &drawable) {
                    Ok((channel, batch)) => {
                        self.channels.insert(entity, channel);
                        self.batches.push(batch);
                        break;
                    }
                    Err(_) if ladder.has_lost_cuda() => break,
                    Err(error)
                        if route == HandoffRoute::Copy
                            || matches!(error, ParticleError::OutOfMemory { .. }) =>
                    {
                        ladder.problems.push(ParticleProblem::of(
                            entity,
                            error,
                            ProblemOutcome::NotDrawing,
                        ));
                        self.resting.insert(entity, RETRY_FRAMES);
                    }
                    Err(error) => ladder.step_down(error),
                }
            }
        }
    }
}

/// Sends a drawable through its channel, which is opened first if there is none that fits.
fn deliver(
    ladder: &Ladder,
    route: HandoffRoute,
    channel: Option<Channel>,
    drawable: &Drawable,
) -> Result<(Channel, Batch)> {
    let Drawable { frame, serial, anchor, radius, layers, .. } = drawable;
    let bytes = frame.capacity_bytes();
    let mut channel =
        match channel.filter(|channel| (channel.route, channel.bytes) == (route, bytes)) {
            Some(channel) => channel,
            None => Channel {
                target: ladder.open(route, bytes)?,
                route,
                bytes,
                serial: None,
                placement: default(),
            },
        };
    let is_new = channel.serial.replace(*serial) != Some(*serial);
    let newest = Placement { len: frame.len(), anchor: *anchor, radius: *radius };
    let before = std::mem::replace(&mut channel.placement, newest);
    let shown = channel.target.advance(is_new.then_some(frame))?;
    let placement = if shown.behind { before } else { newest };
    let batch = Batch { vertices: shown.buffer.clone(), placement, layers: layers.clone() };
    Ok((channel, batch))
}
