//! The ray cast component, and its results.

use bevy::prelude::*;

use crate::common::{
    error::{ParticleError, Result},
    validate::in_range,
};

/// Casts a ray from its entity's origin after each step, against the particles of every system,
/// unless [`ParticleLayers`](crate::ParticleLayers) say otherwise. Colliders do not stop it.
///
/// To a ray a liquid's particles are 1.45 times their size, so that it finds no gap between them.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((ParticleRay::new(Dir3::NEG_Y, 5.0), Transform::from_xyz(0.0, 2.0, 0.0)));
///
/// fn water_level(ray: Single<&ParticleRay>) {
///     match ray.latest().map(|reading| reading.hit) {
///         None => println!("not known yet"),
///         Some(None) => println!("dry"),
///         Some(Some(hit)) => println!("at {}", hit.point.y),
///     }
/// }
/// ```
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleRay {
    /// Along the entity's axes. Default −z, which is forward.
    pub direction: Dir3,
    /// In meters whatever the entity's scale, from 0 to infinity. Default 100.
    pub max_distance: f32,
    #[reflect(skip_serializing)]
    pub(crate) latest: Option<RayReading>,
}

impl ParticleRay {
    /// The most rays that act at once. The newest are ignored, with an error.
    pub const MAX_COUNT: usize = 1024;

    /// A ray that ends after `max_distance` meters.
    pub fn new(direction: Dir3, max_distance: f32) -> Self {
        Self { direction, max_distance, latest: None }
    }

    setters! {
        with_direction => direction: Dir3,
        with_max_distance => max_distance: f32,
    }

    /// What it found after the last step, or `None` before its first reading has arrived.
    pub fn latest(&self) -> Option<RayReading> {
        self.latest
    }

    pub(crate) fn validate(&self) -> Result<()> {
        // An inspector edits one axis at a time, so the direction may not be normalized.
        if self.direction.try_normalize().is_none() {
            let value = self.direction.as_vec3();
            return Err(ParticleError::invalid(
                "ParticleRay::direction",
                value,
                "finite and not 0",
            ));
        }
        in_range("ParticleRay::max_distance", self.max_distance, 0.0..=f32::INFINITY)
    }
}

impl Default for ParticleRay {
    fn default() -> Self {
        Self::new(Dir3::NEG_Z, 100.0)
    }
}

/// What a [`ParticleRay`] found after one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct RayReading {
    /// The most steps that a system which it looked at had completed.
    pub step: u64,
    /// The nearest hit, if there is any.
    pub hit: Option<ParticleHit>,
}

/// Where a [`ParticleRay`] meets a particle, in world space.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleHit {
    /// The particle's system.
    pub system: Entity,
    /// The entity of the particle's material.
    pub material: Entity,
    /// The particle's id.
    pub id: u32,
    /// From the ray's origin, in meters. 0 if the ray starts inside the particle.
    pub distance: f32,
    /// On the ray, at that distance.
    pub point: Vec3,
    /// From the particle's center toward that point.
    pub normal: Dir3,
    /// The particle's, in m/s.
    pub velocity: Vec3,
    /// The particle's.
    pub color: Color,
}
