//! What only the renderer needs: outlines, frames, and a system's part in maps.

use crate::{
    abi::{Args, ColorRamp, Detail, MAX_MATERIALS, Map, Pass, StepParams, Vertex},
    common::error::Result,
    compute::frame::Frame,
    particles::{buffers::Twin, store::Store},
    present::map_image::MapImage,
};

/// What a frame holds, in this order.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Sections {
    /// Those past the last live particle are marked as empty.
    pub vertices: u32,
    /// One for each vertex, or none.
    pub details: u32,
    pub diffuse: u32,
}

impl Sections {
    /// The bytes before the details.
    pub fn details_offset(self) -> u64 {
        u64::from(self.vertices) * size_of::<Vertex>() as u64
    }

    /// The bytes before the flecks.
    pub fn diffuse_offset(self) -> u64 {
        self.details_offset() + u64::from(self.details) * size_of::<Detail>() as u64
    }
}

const _: () = assert!(size_of::<Detail>() == size_of::<Vertex>());

impl Store {
    /// Notes where the particles are, so that frames can be drawn between here and the step's end.
    pub fn remember_positions(&mut self) -> Result<()> {
        Twin::provide(&mut self.buffers.previous, &self.device, self.buffers.capacity)?;
        self.look(Pass::StorePreviousPositions, self.args(self.most))
    }

    /// Comes before a step, whose sorts then need not carry the outlines.
    pub fn forget_outlines(&mut self) {
        self.buffers.is_outlined = false;
    }

    /// Comes right after a step. `passes` are those that find outlines, and none frees them.
    pub fn find_outlines(&mut self, passes: &[Pass]) -> Result<()> {
        if passes.is_empty() {
            self.buffers.outline = None;
            return Ok(());
        }
        Twin::provide(&mut self.buffers.outline, &self.device, self.buffers.capacity)?;
        self.buffers.is_outlined = true;
        passes.iter().try_for_each(|&pass| self.look(pass, self.args(self.most)))
    }

    /// A drawable copy, `blend` of the way through the last step, which took `seconds`.
    pub fn frame(
        &mut self,
        (blend, seconds): (f32, f32),
        ramps: &[ColorRamp; MAX_MATERIALS as usize],
        detailed: bool,
    ) -> Result<(Frame, Sections)> {
        self.ramps.set(&self.device, ramps)?;
        let args = Args { blend, ..self.args_with(self.most, &self.ramps) };
        let on_flecks = Args { blend, p: StepParams { dt: seconds, ..args.p }, ..self.on_flecks() };
        let details = self.most * u32::from(detailed);
        let sections = Sections { vertices: self.most, details, diffuse: on_flecks.threads };
        let room = self.buffers.capacity * (1 + u32::from(detailed)) + sections.diffuse;

        let device = &self.device;
        let write = |frame: usize| {
            let details = if detailed { frame + sections.details_offset() as usize } else { 0 };
            let diffuse = frame + sections.diffuse_offset() as usize;
            // SAFETY: as in `look`, and the frame has room for all its sections.
            unsafe {
                device.launch(Pass::WriteFrame, &Args { frame, details, ..args })?;
                if sections.diffuse > 0 {
                    device.launch(Pass::WriteDiffuse, &Args { frame: diffuse, ..on_flecks })?;
                }
            }
            Ok(())
        };
        let frame =
            self.frames.write(device, room, self.most + details + sections.diffuse, write)?;
        Ok((frame, sections))
    }

    /// Adds the particles to a map on the same device. `seen` gives the fields of a `Map` that are
    /// not the image's.
    pub fn add_to(&self, image: &mut MapImage, seen: Map) -> Result<()> {
        self.look(Pass::MapParticles, Args { items: image.describe(seen)?, ..self.args(self.most) })
    }
}
