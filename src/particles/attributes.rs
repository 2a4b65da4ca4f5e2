//! Allocates and resizes a system's buffers, from the table in `kernels/particles/attributes.h`.

use std::{cmp::Reverse, sync::Arc};

use crate::{
    abi::{BUFFERS, BufferInfo, KEPT, LASTING, ON_DEMAND, Uniforms, slots},
    common::error::{ParticleError, Result},
    compute::{
        bindings::{Bindings, Schema},
        buffer::Slice,
        device::{Capabilities, Device},
    },
    particles::layout::Layout,
};

pub(crate) type Buffers = Bindings<Uniforms>;

/// Allocates the buffers that a system of this layout needs from the start.
pub(crate) fn allocate(device: &Arc<dyn Device>, capacity: u32, layout: Layout) -> Result<Buffers> {
    let Capabilities { is_simt, max_buffer_bytes, .. } = device.capabilities();
    let mut buffers = Buffers::new(device, layout.uniforms(capacity, is_simt));
    let is_needed = |buffer: &&BufferInfo| layout.allows(buffer) && !buffer.has(ON_DEMAND);
    let mut needed = Vec::from_iter(BUFFERS.iter().filter(is_needed));
    let fits = |capacity| {
        let uniforms = layout.uniforms(capacity, is_simt);
        needed.iter().all(|buffer| uniforms.bytes(buffer.index) <= max_buffer_bytes)
    };
    if !fits(capacity) {
        let with_bit = |most: u32, bit: u32| {
            if most | 1 << bit < capacity && fits(most | 1 << bit) { most | 1 << bit } else { most }
        };
        let most = (0..u32::BITS).rev().fold(0, with_bit);
        let range =
            format!("at most {most} for these materials, which this GPU's longest buffer holds");
        return Err(ParticleError::invalid("ParticleSystem::capacity", capacity, range));
    }
    // Allocate the largest first, to fail fast when memory is short.
    needed.sort_by_key(|buffer| Reverse(buffers.uniforms.bytes(buffer.index)));
    needed.into_iter().try_for_each(|buffer| buffers.ensure(buffer.slot()))?;

    let sorts_by_chains = layout == Layout::Spheres && is_simt;
    buffers.ensure_if(slots::MEMBERS, !sorts_by_chains)?;
    buffers.ensure_if(slots::CELL_LAST, sorts_by_chains)?;
    buffers.ensure_if(slots::QUANTIZED, sorts_by_chains)?;
    Ok(buffers)
}

/// An attribute's records for the first `particles`, as words. Empty if it is not allocated.
pub(crate) fn rows(buffers: &Buffers, attribute: &BufferInfo, particles: u32) -> Slice<u32> {
    let words =
        particles as usize * buffers.uniforms.width(attribute.index) * attribute.record_bytes / 4;
    let all = buffers.get(attribute.slot());
    all.first(words.min(all.len()))
}

/// Allocates buffers of another capacity or layout, and copies the persistent state of the first
/// `particles` from `old`.
pub(crate) fn resized(
    old: &Buffers,
    capacity: u32,
    layout: Layout,
    particles: u32,
) -> Result<Buffers> {
    let mut new = allocate(old.device(), capacity, layout)?;
    new.bind(slots::STATE, old.get(slots::STATE));
    new.bind(slots::MATERIALS, old.get(slots::MATERIALS));
    let same_capacity = capacity == old.uniforms.capacity;
    for buffer in BUFFERS.iter().filter(|own| old.has(own.slot()) && layout.allows(own)) {
        let same_width = new.uniforms.width(buffer.index) == old.uniforms.width(buffer.index);
        let source = if (buffer.is_saved() || buffer.has(LASTING)) && same_width {
            rows(old, buffer, particles)
        } else if buffer.has(KEPT) && same_capacity {
            old.get(buffer.slot())
        } else {
            continue;
        };
        new.ensure(buffer.slot())?;
        new.get(buffer.slot()).copy_from(&source)?;
    }
    Ok(new)
}
