//! Writing a system's frame on the device.

use crate::{
    abi::{self, passes},
    common::error::Result,
    compute::{
        buffer::Slice,
        frame::{Frame, FramePool, FrameRecord},
        list::List,
    },
    particles::storage::Particles,
};

const _: () = assert!(size_of::<abi::Vertex>() == size_of::<FrameRecord>());
const _: () = assert!(size_of::<abi::Detail>() == size_of::<FrameRecord>());

/// The record counts of a frame's sections, in memory order.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Sections {
    /// Vertices past the last live particle are marked as empty.
    pub vertices: u32,
    /// One for each vertex, or none.
    pub details: u32,
    pub diffuse: u32,
}

impl Sections {
    /// The byte offset of the details.
    pub fn details_offset(self) -> u64 {
        u64::from(self.vertices) * size_of::<FrameRecord>() as u64
    }

    /// The byte offset of the diffuse particles.
    pub fn diffuse_offset(self) -> u64 {
        self.details_offset() + u64::from(self.details) * size_of::<FrameRecord>() as u64
    }
}

/// What a frame shows of the particles.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FrameOptions {
    /// The interpolation factor across the last step, from 0 to 1.
    pub blend: f32,
    pub has_details: bool,
    pub ramps: abi::ColorRamps,
}

#[derive(Default)]
pub(crate) struct FrameWriter {
    frames: FramePool,
    ramps: List<abi::ColorRamps>,
}

impl FrameWriter {
    /// `seconds` is the length of the last step.
    pub fn write(
        &mut self,
        particles: &Particles,
        ring: &Slice<abi::DiffuseParticle>,
        &FrameOptions { blend, has_details, ref ramps }: &FrameOptions,
        seconds: f32,
    ) -> Result<(Frame, Sections)> {
        let ramps = self.ramps.set(particles.device(), std::slice::from_ref(ramps))?;
        let count = particles.count.max();
        let sections = Sections {
            vertices: count,
            details: count * u32::from(has_details),
            diffuse: ring.len() as u32,
        };
        let room = particles.capacity() * (1 + u32::from(has_details)) + sections.diffuse;
        let end_of_details = (count + sections.details) as usize;
        let write = |frame: Slice<FrameRecord>| {
            let vertices = frame.first(count as usize).cast();
            let details = frame.part(count as usize..end_of_details).cast();
            particles.inspect(
                count,
                passes::write_frame(passes::WriteFrame { vertices, details, ramps, blend }),
            )?;
            let vertices = frame.part(end_of_details..frame.len()).cast();
            let diffuse = passes::WriteDiffuse { ring: ring.clone(), vertices, blend, seconds };
            particles.inspect(sections.diffuse, passes::write_diffuse(diffuse))
        };
        let len = end_of_details as u32 + sections.diffuse;
        Ok((self.frames.write(particles.device(), room, len, write)?, sections))
    }
}
