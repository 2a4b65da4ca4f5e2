//! The public drain component, which removes particles.

use bevy::prelude::*;

use crate::collision::shape::ParticleShape;

/// Removes each particle that touches its shape or passes through it, from every system, unless
/// [`ParticleLayers`](crate::ParticleLayers) say otherwise. It does not reach through a collider.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// // Whatever falls off the level.
/// let below = Transform::from_xyz(0.0, -5.0, 0.0);
/// World::new().spawn((ParticleDrain::from(InfinitePlane3d::default()), below));
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleDrain {
    /// The region. Default: a sphere of radius 0.5 m.
    pub shape: ParticleShape,
}

impl ParticleDrain {
    /// The most drains that act at once. The newest are ignored, with an error.
    pub const MAX_COUNT: usize = 256;

    setters! { with_shape => shape: impl Into<ParticleShape> }
}

from_shapes!(ParticleDrain);
