//! The public description of changes of material, and the event that tells of them.

use bevy::{ecs::entity::MapEntities, math::bounding::Aabb3d, prelude::*};

use crate::common::{
    error::Result,
    validate::{in_range, temperature_in_range},
};

/// Beside a material: what its particles turn into, and when.
///
/// A change keeps mass. Particles of a denser material are heavier, so fewer come out than went in,
/// and of a lighter one more, up to 8 for each. The others count as
/// [`removed`](crate::ParticleStats::removed), and the extra ones as added. So leave some spare
/// capacity: those that find the system full are [`refused`](crate::ParticleStats::refused).
///
/// If a value is out of range, or the changes form a cycle that could not settle, this entity's are
/// ignored, with an error.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let mut world = World::new();
/// let water = world.spawn((ParticleSystem::default(), Liquid::water())).id();
/// let thaw = MaterialChanges::new([MaterialChange::melting(water)]);
/// let ice = world.spawn((Elastoplastic::ice(), thaw)).id();
/// let changes = [MaterialChange::freezing(ice), MaterialChange::boiling()];
/// world.entity_mut(water).insert(MaterialChanges::new(changes));
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct MaterialChanges {
    /// Up to [`Self::MAX_COUNT`], with at most one above a temperature and one below. A particle
    /// takes the first that applies. Default: none.
    #[entities]
    pub changes: Vec<MaterialChange>,
}

impl MaterialChanges {
    /// The most changes of one material.
    pub const MAX_COUNT: usize = 8;

    /// With these changes.
    pub fn new(changes: impl IntoIterator<Item = MaterialChange>) -> Self {
        Self { changes: changes.into_iter().collect() }
    }
}

/// One of a material's [`MaterialChanges`]. The particle gets the new material's color, and keeps its
/// id, velocity, age and temperature.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, MapEntities)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct MaterialChange {
    /// When it happens. Default: above 100 °C.
    #[entities]
    pub trigger: ChangeTrigger,
    /// The entity of the new material. Default `None`, for the particles to vanish.
    #[entities]
    pub into: Option<Entity>,
    /// At a temperature: the heat that a particle must first gain or lose there, in J/kg, from 0 to
    /// 10⁹. Default 0.
    pub latent_heat: f32,
    /// On contact: the rate at which touching particles change, in 1/s, from 0 to 10⁶. Default 4.
    pub rate: f32,
}

/// What sets off a [`MaterialChange`].
#[derive(Clone, Copy, Debug, PartialEq, Reflect, MapEntities)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum ChangeTrigger {
    /// Being heated past this many °C, from −273.15 to 100,000.
    Above(f32),
    /// Being cooled past it.
    Below(f32),
    /// Touching a particle of this entity's material, in the same system.
    Contact(#[entities] Entity),
}

impl MaterialChange {
    /// Into the material of an entity, or into nothing with `None`.
    pub fn new(trigger: ChangeTrigger, into: impl Into<Option<Entity>>) -> Self {
        Self { trigger, into: into.into(), latent_heat: 0.0, rate: 4.0 }
    }

    /// For ice and snow: above 0 °C, with 334 kJ/kg.
    pub fn melting(water: Entity) -> Self {
        Self::new(ChangeTrigger::Above(0.0), water).with_latent_heat(334e3)
    }

    /// For water: below 0 °C, with 334 kJ/kg.
    pub fn freezing(ice: Entity) -> Self {
        Self::melting(ice).with_trigger(ChangeTrigger::Below(0.0))
    }

    /// For water, which vanishes as steam above 100 °C, with 2,257 kJ/kg.
    pub fn boiling() -> Self {
        Self::default().with_latent_heat(2257e3)
    }

    /// For lava: below 800 °C, with 400 kJ/kg.
    pub fn solidifying(rock: Entity) -> Self {
        Self::new(ChangeTrigger::Below(800.0), rock).with_latent_heat(400e3)
    }

    /// Where it touches the material of `other`. For both to be used up, give that one a change too.
    pub fn on_contact(other: Entity, into: impl Into<Option<Entity>>) -> Self {
        Self::new(ChangeTrigger::Contact(other), into)
    }

    setters! {
        with_trigger => trigger: ChangeTrigger,
        with_latent_heat => latent_heat: f32,
        with_rate => rate: f32,
    }

    pub(crate) fn validate(&self) -> Result<()> {
        if let ChangeTrigger::Above(temperature) | ChangeTrigger::Below(temperature) = self.trigger
        {
            temperature_in_range("MaterialChange::trigger", temperature)?;
        }
        in_range("MaterialChange::latent_heat", self.latent_heat, 0.0..=1e9)?;
        in_range("MaterialChange::rate", self.rate, 0.0..=1e6)
    }
}

impl Default for MaterialChange {
    fn default() -> Self {
        Self::new(ChangeTrigger::Above(100.0), None)
    }
}

/// Triggered on a system after a step, once for each [`MaterialChange`] that happened in it.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// App::new().add_observer(|changed: On<MaterialChanged>| {
///     if changed.into.is_none() {
///         println!("{} kg of steam at {}", changed.mass, changed.center);
///     }
/// });
/// ```
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Event, Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct MaterialChanged {
    /// The system.
    pub entity: Entity,
    /// The steps that it had completed.
    pub step: u64,
    /// The entity of the old material.
    pub from: Entity,
    /// That of the new one, unless the particles vanished.
    pub into: Option<Entity>,
    /// How many particles of the old material changed.
    pub count: u32,
    /// Their mass, in kg.
    pub mass: f32,
    /// Their mean position, in world space.
    pub center: Vec3,
    /// The box around their centers.
    pub aabb: Aabb3d,
}
