//! The ring buffer of a liquid's diffuse particles: foam, spray and bubbles.

use bevy::prelude::*;

use crate::{
    abi::{self, passes},
    common::error::Result,
    compute::buffer::Slice,
    effects::foam::ParticleFoam,
    particles::{grid, storage::Particles},
};

#[derive(Component, Default)]
pub(crate) struct DiffuseParticles {
    /// The system's [`ParticleFoam`], if it has a valid one.
    pub foam: Option<ParticleFoam>,
    /// Empty unless the last step had liquid and foam.
    pub ring: Slice<abi::DiffuseParticle>,
}

impl DiffuseParticles {
    /// Advects the diffuse particles, and spawns new ones. Must directly follow step number
    /// `serial`, whose neighbor grid it uses and invalidates.
    pub fn step(&mut self, particles: &mut Particles, seconds: f32, serial: u64) -> Result<()> {
        let has_liquid = particles.layout().has_liquid() && !particles.count.is_zero();
        let foam = self.foam.as_ref().filter(|_| has_liquid);
        let capacity = foam.map_or(0, |foam| foam.capacity as usize);
        if self.ring.len() != capacity {
            self.ring = default();
            self.ring = Slice::zeroed(particles.device(), capacity)?;
        }
        let Some(&ParticleFoam { amount, lifetime, .. }) = foam else { return Ok(()) };
        let seed = (serial as u32).wrapping_mul(0x9e37_79b9);
        // Diffuse particles advance by the whole step at once, without substeps.
        let dt = std::mem::replace(&mut particles.step().dt, seconds);
        let queued =
            self.queue_passes(particles, abi::FoamParams { amount, decay: lifetime.recip(), seed });
        particles.step().dt = dt;
        queued
    }

    fn queue_passes(&self, particles: &mut Particles, foam: abi::FoamParams) -> Result<()> {
        let ring = || self.ring.clone();
        particles.run(passes::begin_diffuse())?;
        particles.run(passes::advect_diffuse(passes::AdvectDiffuse { ring: ring(), foam }))?;
        particles.run(passes::count_diffuse_spawns(passes::CountDiffuseSpawns { foam }))?;
        grid::scan_tally(particles)?;
        particles.run(passes::spawn_diffuse(passes::SpawnDiffuse { ring: ring(), foam }))?;
        particles.run(passes::end_diffuse(passes::EndDiffuse { ring: ring() }))
    }

    pub fn transform(&self, particles: &mut Particles, transform: abi::Pose) -> Result<()> {
        particles.run(passes::transform_diffuse(passes::TransformDiffuse {
            ring: self.ring.clone(),
            transform,
        }))
    }
}
