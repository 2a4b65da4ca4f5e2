//! The component that lets liquid stain meshes, and the event that stains them by hand.

use bevy::prelude::*;

use crate::common::{
    error::Result,
    validate::{finite, in_range},
};

/// Liquid wets the meshes at or below this entity where it touches their colliders. A liquid with an
/// [opaque look](crate::SurfaceStyle::opaque) also paints them in its color, and paint stays when it
/// has dried. A [`ParticleFilter`](crate::ParticleFilter) beside this limits it to some liquids.
///
/// If there is no collider at or below the entity, its meshes are stained wherever liquid touches
/// `ParticleBounds`, or a collider that has no `ParticleStains` of its own.
///
/// Stains show on a `StandardMaterial`, which is left as it is. Other materials can read the
/// [`StainMap`](crate::StainMap) that each stained mesh gets. Remove this component to clean them all.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn setup(mut commands: Commands, assets: Res<AssetServer>) {
///     let level = WorldAssetRoot(assets.load("level.glb#Scene0"));
///     commands.spawn((level, ParticleCollider::scene(), ParticleStains::default()));
/// }
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleStains {
    /// The wetness lost in a second, from 0 to 10. Default 0.05, which dries in 20 s.
    pub drying_rate: f32,
    /// The size of the finest detail in meters, from 0.001 to 1. A change cleans the meshes. Default
    /// 0.02.
    pub resolution: f32,
}

impl ParticleStains {
    setters! {
        with_drying_rate => drying_rate: f32,
        with_resolution => resolution: f32,
    }

    pub(crate) fn validate(&self) -> Result<()> {
        in_range("ParticleStains::drying_rate", self.drying_rate, 0.0..=10.0)?;
        in_range("ParticleStains::resolution", self.resolution, 0.001..=1.0)
    }
}

impl Default for ParticleStains {
    fn default() -> Self {
        Self { drying_rate: 0.05, resolution: 0.02 }
    }
}

/// Stains a round spot on the meshes of a [`ParticleStains`] at the next tick, as for a footprint.
/// It takes a mesh without its morphs, and a skin as moved by the nearest joint alone.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn drip(mut commands: Commands, level: Single<Entity, With<ParticleStains>>) {
///     commands.trigger(AddStain::new(*level, Vec3::ZERO, Dir3::Y, 0.05).with_wetness(0.5));
/// }
/// ```
#[derive(EntityEvent, Clone, Debug, PartialEq, Reflect)]
#[reflect(Event, Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct AddStain {
    /// The entity with the [`ParticleStains`].
    pub entity: Entity,
    /// The middle of the spot, on the surface, in world space.
    pub point: Vec3,
    /// The surface's normal there.
    pub normal: Dir3,
    /// In meters, from 0 to 64 times the resolution. It is at least 1.5 times that.
    pub radius: f32,
    /// From 0 to 1. Default 1.
    pub wetness: f32,
    /// The color of its paint. Default `None`, which only wets.
    pub color: Option<Color>,
}

impl AddStain {
    /// A wet spot.
    pub fn new(entity: Entity, point: Vec3, normal: Dir3, radius: f32) -> Self {
        Self { entity, point, normal, radius, wetness: 1.0, color: None }
    }

    setters! {
        with_wetness => wetness: f32,
    }
    color_setter!();

    pub(crate) fn validate(&self, largest: f32) -> Result<()> {
        finite("AddStain::point", self.point)?;
        in_range("AddStain::radius", self.radius, 0.0..=largest)?;
        in_range("AddStain::wetness", self.wetness, 0.0..=1.0)
    }
}
