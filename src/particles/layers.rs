//! Collision layers, which filter what acts on each system.

use bevy::prelude::*;

/// Which systems a collider, drain, field, heater, sensor, ray, probe or map acts on: those that share
/// a bit with it.
///
/// It holds for its entity and for descendants without their own. With none, an entity is on all 32
/// layers.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let (water, gravel) = (ParticleLayers(0b01), ParticleLayers(0b10));
/// let mut world = World::new();
/// world.spawn((ParticleSystem::default(), Liquid::water(), water));
/// world.spawn((ParticleSystem::default(), gravel));
/// // A sieve, which the water runs through.
/// world.spawn((ParticleCollider::from(Cuboid::new(1.0, 0.01, 1.0)), gravel));
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
pub struct ParticleLayers(pub u32);

impl ParticleLayers {
    /// Every layer, which is the default.
    pub const ALL: Self = Self(u32::MAX);
    /// No layer: it acts on nothing.
    pub const NONE: Self = Self(0);

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Default for ParticleLayers {
    fn default() -> Self {
        Self::ALL
    }
}
