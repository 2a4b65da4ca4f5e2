//! The particle system component, and its substep setting.

use bevy::prelude::*;

use crate::{
    common::{
        error::Result,
        validate::{each_in_range, in_range},
    },
    particles::results::ParticleStats,
};

/// A set of particles of one radius that act on each other, stepped once each fixed tick.
///
/// Put a material beside it; with none, the particles are [`SoftSpheres`](crate::SoftSpheres) that
/// are firm enough for its gravity. Fills, emitters and added particles can name other entities
/// with a [`Liquid`](crate::Liquid), an [`Elastoplastic`](crate::Elastoplastic) or
/// [`Grains`](crate::Grains), and those materials then share the system. Soft spheres share it with no other.
///
/// Any field may change at any time. A value out of range stops this system, with its particles
/// kept, until it is mended.
///
/// Moving the entity moves its [`ParticleBounds`](crate::ParticleBounds) as a container, and leaves
/// the particles where they are in the world; see [`TeleportParticles`](crate::TeleportParticles).
/// Neither it nor an ancestor may be scaled.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((
///     ParticleSystem::new(10_000, 0.02).with_gravity(Vec3::NEG_Y),
///     SoftSpheres::default(),
/// ));
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform, Visibility, ParticleStats)]
#[non_exhaustive]
pub struct ParticleSystem {
    /// The most particles that the system holds, from 1 to [`Self::MAX_CAPACITY`]. Memory follows
    /// this. A full system refuses new particles, and a lowered capacity keeps those that fit.
    /// Default 10,000.
    pub capacity: u32,
    /// The radius of each particle in meters, from 0.00001 to 1,000. Default 0.02.
    pub radius: f32,
    /// In m/s² along the world's axes, each from −1,000,000 to 1,000,000. Default (0, −9.81, 0).
    pub gravity: Vec3,
    /// Into how many parts a step is cut. Default [`Substeps::Auto`].
    pub substeps: Substeps,
    /// While set, time stands still for this system, but for
    /// [`StepParticles`](crate::StepParticles). Particles can still be added and cleared. Default
    /// `false`.
    pub paused: bool,
}

impl ParticleSystem {
    /// The largest [`capacity`](Self::capacity), 16,777,216. As spheres they fill up to 256 MiB,
    /// the largest buffer that every graphics driver must allow. Additive sprites take twice that, and
    /// blended ones twice that for each camera.
    pub const MAX_CAPACITY: u32 = 1 << 24;

    /// The most materials that have particles in one system at once.
    pub const MAX_MATERIALS: usize = 16;

    /// A system with room for `capacity` particles of `radius` meters.
    pub fn new(capacity: u32, radius: f32) -> Self {
        let gravity = Vec3::new(0.0, -9.81, 0.0);
        Self { capacity, radius, gravity, substeps: Substeps::Auto, paused: false }
    }

    setters! {
        with_capacity => capacity: u32,
        with_radius => radius: f32,
        with_gravity => gravity: Vec3,
        with_substeps => substeps: Substeps,
        with_paused => paused: bool,
    }

    /// Sets [`substeps`](Self::substeps) to [`Substeps::Fixed`].
    #[must_use]
    pub fn with_fixed_substeps(self, count: u32) -> Self {
        self.with_substeps(Substeps::Fixed(count))
    }

    pub(crate) fn validate(&self) -> Result<()> {
        in_range("ParticleSystem::capacity", self.capacity, 1..=Self::MAX_CAPACITY)?;
        in_range("ParticleSystem::radius", self.radius, 1e-5..=1e3)?;
        each_in_range("ParticleSystem::gravity", self.gravity, -1e6..=1e6)?;
        match self.substeps {
            Substeps::Auto => Ok(()),
            Substeps::Fixed(count) => in_range("ParticleSystem::substeps", count, 1..=1024),
        }
    }
}

impl Default for ParticleSystem {
    fn default() -> Self {
        Self::new(10_000, 0.02)
    }
}

/// Into how many equal parts a [`ParticleSystem`] cuts each step. Time grows in proportion.
///
/// Avian's prelude has a `Substeps` too. Where both preludes are in use, add
/// `use bevy_cuda_particles::Substeps;`, or call [`ParticleSystem::with_fixed_substeps`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum Substeps {
    /// As many as the material, the radius, and the particles' speed and depth need, up to 64. The
    /// choice depends on no clock, so runs repeat. [`ParticleStats::substeps_capped`] tells when 64
    /// are too few.
    #[default]
    Auto,
    /// Exactly this many, from 1 to 1,024. With no readback, query or body either, the main thread
    /// does not wait for this system's steps on a GPU.
    Fixed(u32),
}
