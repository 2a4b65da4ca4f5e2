//! Appending and removing particles.

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    particles::{grid, storage::Particles},
};

/// Appends as many of the particles as fit. The device assigns their ids.
pub(crate) fn append(
    particles: &mut Particles,
    points: &[abi::Point],
    motions: &[abi::Motion],
) -> Result<()> {
    let sent = points.len().min(particles.capacity() as usize);
    let staged = passes::AppendUploaded {
        points: particles.buffers.get(slots::POINT.back()).first(sent),
        motions: particles.buffers.get(slots::MOTION.back()).first(sent),
    };
    staged.points.upload(&points[..sent])?;
    staged.motions.upload(&motions[..sent])?;
    particles.run(passes::append_uploaded(staged))?;
    admit(particles, points.len() as u32)
}

/// Call after a pass has offered `offered` particles to the kernels' `append`. Adds those that fit
/// to the count.
pub(crate) fn admit(particles: &mut Particles, offered: u32) -> Result<()> {
    particles.run(passes::admit_offered(passes::AdmitOffered { offered }))?;
    note_offered(particles, offered);
    Ok(())
}

/// Records that the device may have admitted up to `offered` particles.
pub(crate) fn note_offered(particles: &mut Particles, offered: u32) {
    particles.count.offer(offered, particles.capacity());
    (particles.has_newborn, particles.planned_cells) = (true, 0);
}

/// Stable stream compaction: keeps the particles that the last pass counted in `tally`.
pub(crate) fn compact(particles: &mut Particles) -> Result<()> {
    grid::scan_tally(particles)?;
    particles.run(passes::compact_survivors())?;
    particles.run(passes::count_survivors())
}

pub(crate) fn clear(particles: &mut Particles) -> Result<()> {
    particles.count.clear();
    particles.run(passes::clear_particles())
}
