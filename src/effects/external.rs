//! External accelerations on the device: force fields, and users' kernels.

use std::mem::offset_of;

use bevy::prelude::*;

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    compute::list::List,
    effects::view::RawParticleView,
    particles::storage::Particles,
};

#[derive(Component, Default)]
pub(crate) struct ExternalForces {
    fields: List<abi::Field>,
}

impl ExternalForces {
    /// Call before a step. Wakes the liquid that the forces reach.
    pub fn set_fields(&mut self, particles: &mut Particles, fields: &[abi::Field]) -> Result<()> {
        let fields = self.fields.set(particles.device(), fields)?;
        if !(self.has_any(particles) && particles.buffers.has(slots::CALM)) {
            return Ok(());
        }
        particles.run(passes::wake_in_fields(passes::WakeInFields { fields }))
    }

    fn has_any(&self, particles: &Particles) -> bool {
        !self.fields.is_empty() || particles.buffers.has(slots::EXTERNAL_ACCELERATION)
    }

    pub fn apply(&self, particles: &mut Particles, substep: u32) -> Result<()> {
        if !self.has_any(particles) {
            return Ok(());
        }
        particles
            .run(passes::apply_fields(passes::ApplyFields { fields: self.fields.slice(), substep }))
    }
}

fn provide_view(particles: &mut Particles, is_wanted: bool) -> Result<()> {
    let buffers = &mut particles.buffers;
    buffers.ensure_if(slots::EXTERNAL_ACCELERATION, is_wanted)?;
    buffers.ensure_if(slots::VIEW_POSITION, is_wanted)?;
    buffers.ensure_if(slots::VIEW_VELOCITY, is_wanted)?;
    buffers.ensure_if(slots::VIEW_ID, is_wanted)
}

/// Queues the pass that fills the arrays of a [`RawParticleView`], for a step of `seconds`.
pub(crate) fn open_view(particles: &mut Particles, seconds: f32) -> Result<RawParticleView> {
    provide_view(particles, true)?;
    particles.run(passes::write_view(passes::WriteView { anchor: particles.anchor }))?;
    let buffers = &particles.buffers;
    Ok(RawParticleView {
        positions: buffers.get(slots::VIEW_POSITION).address().get(),
        velocities: buffers.get(slots::VIEW_VELOCITY).address().get(),
        ids: buffers.get(slots::VIEW_ID).address().get(),
        count: buffers.get(slots::STATE).address().get() + offset_of!(abi::State, count) as u64,
        accelerations: buffers.get(slots::EXTERNAL_ACCELERATION).address().get(),
        max_count: particles.count.max(),
        seconds,
    })
}

pub(crate) fn drop_view(particles: &mut Particles) -> Result<()> {
    provide_view(particles, false)
}
