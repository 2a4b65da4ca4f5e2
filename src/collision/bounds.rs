//! The box that contains a system's particles.

use bevy::prelude::*;

use crate::common::{
    error::Result,
    validate::{each_in_range, in_range},
};
use crate::particles::space::Space;

/// A closed box around a [`ParticleSystem`](crate::ParticleSystem)'s origin, which moves and turns
/// with it. Without one, the world is open.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((ParticleSystem::default(), ParticleBounds::new(Vec3::new(1.0, 0.5, 1.0))));
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleBounds {
    /// From the origin to the walls in meters, each from the particle radius to 10¹². Default 1.
    pub half_size: Vec3,
    /// The share of its speed toward a wall with which a sphere bounces back, from 0 to 1.
    /// Liquids and grains do not bounce. Default 0.5.
    pub restitution: f32,
    /// Coulomb's coefficient for grains, from 0 to 100. Default `None`, for their own grip, under
    /// which a heap does not slide.
    pub friction: Option<f32>,
}

impl ParticleBounds {
    /// Walls at `half_size` meters on either side of the origin.
    pub fn new(half_size: Vec3) -> Self {
        Self { half_size, restitution: 0.5, friction: None }
    }

    setters! {
        with_half_size => half_size: Vec3,
        with_restitution => restitution: f32,
        with_friction => friction: f32,
    }

    /// In meters, for particles of this radius. In 2D the walls along z are beyond their reach.
    pub(crate) fn in_space(&self, space: Space, radius: f32) -> Self {
        let half_size = space.point(self.half_size);
        let depth = if space.is_planar() { 16.0 * radius } else { half_size.z };
        self.clone().with_half_size(half_size.with_z(depth))
    }

    pub(crate) fn validate(&self, radius: f32) -> Result<()> {
        each_in_range("ParticleBounds::half_size", self.half_size, radius..=1e12)?;
        in_range("ParticleBounds::friction", self.friction.unwrap_or(0.0), 0.0..=100.0)?;
        in_range("ParticleBounds::restitution", self.restitution, 0.0..=1.0)
    }
}

impl Default for ParticleBounds {
    fn default() -> Self {
        Self::new(Vec3::ONE)
    }
}

impl From<Cuboid> for ParticleBounds {
    fn from(cuboid: Cuboid) -> Self {
        Self::new(cuboid.half_size)
    }
}

impl From<Rectangle> for ParticleBounds {
    /// For 2D.
    fn from(rectangle: Rectangle) -> Self {
        Self::new(rectangle.half_size.extend(0.0))
    }
}
