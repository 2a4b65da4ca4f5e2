//! Appending and removing particles.

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    compute::call::Call,
    particles::{grid, storage::Particles},
};

/// Appends as many of the particles as fit. The device assigns their ids.
pub(crate) fn append(
    particles: &mut Particles,
    points: &[abi::Point],
    motions: &[abi::Motion],
    temperatures: impl Iterator<Item = f32> + Clone,
) -> Result<()> {
    let sent = points.len().min(particles.capacity() as usize);
    temperatures.clone().try_for_each(|own| particles.allow_temperature(own))?;
    let heated = if particles.buffers.has(slots::HEAT) { sent } else { 0 };
    let heat = |temperature| abi::Heat { temperature, ..Default::default() };
    let staged = passes::AppendUploaded {
        points: particles.buffers.get(slots::POINT.back()).first(sent),
        motions: particles.buffers.get(slots::MOTION.back()).first(sent),
        heats: particles.buffers.get(slots::HEAT.back()).first(heated),
    };
    staged.heats.upload(&Vec::from_iter(temperatures.take(heated).map(heat)))?;
    staged.points.upload(&points[..sent])?;
    staged.motions.upload(&motions[..sent])?;
    offer(particles, sent as u32, passes::append_uploaded(staged))?;
    admit(particles, points.len() as u32)
}

/// Runs a pass whose `threads` each offer at most one particle to the kernels' `append`.
pub(crate) fn offer(particles: &mut Particles, threads: u32, call: Call) -> Result<()> {
    clear_new_rows(particles, threads)?;
    particles.run_on(threads, call)
}

/// Prepares the attributes that `append` cannot bind, for up to `offered` particles.
pub(crate) fn clear_new_rows(particles: &Particles, offered: u32) -> Result<()> {
    let reordered = passes::reorder().pass().swaps;
    for (attribute, width) in particles.attributes_left_out(reordered) {
        let words = particles.buffers.get(attribute.slot());
        let clearing = passes::clear_rows(passes::ClearRows { words, width });
        particles.inspect(offered.saturating_mul(width), clearing)?;
    }
    Ok(())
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

/// Stable stream compaction: keeps the particles that the last pass counted in `tally`. Liquid wakes
/// where sleepers are removed.
pub(crate) fn compact(particles: &mut Particles) -> Result<()> {
    grid::scan_tally(particles)?;
    if particles.buffers.has(slots::CALM) {
        particles.buffers.ensure(slots::RESTLESS_BLOCKS)?;
        particles.run(passes::clear_restless_blocks())?;
        particles.run(passes::flag_removed_sleepers())?;
        particles.run(passes::wake_near_flagged())?;
    }
    particles.rearrange(passes::compact_survivors())?;
    particles.run(passes::count_survivors())
}

pub(crate) fn clear(particles: &mut Particles) -> Result<()> {
    particles.count.clear();
    particles.run(passes::clear_particles())
}
