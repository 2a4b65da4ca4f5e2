use bevy::prelude::*;

use super::ParticleShape;

/// A solid that the particles of every system flow round. Move it by its `Transform` or an
/// ancestor's, in any schedule, and it pushes them with the speed that it has.
///
/// At most [`Self::MAX_COUNT`] act at once.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((ParticleCollider::from(Sphere::new(0.2)), Transform::from_xyz(0.0, 1.0, 0.0)));
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleCollider {
    /// The solid. Default: a sphere of radius 0.5 m.
    pub shape: ParticleShape,
}

impl ParticleCollider {
    /// The most colliders that act at once. Each further one is ignored, with an error.
    pub const MAX_COUNT: usize = 4096;

    setters! { with_shape => shape: impl Into<ParticleShape> }
}
