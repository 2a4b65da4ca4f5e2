//! Filters, which limit what acts on particles to some of their materials.

use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled, system::SystemParam},
    prelude::*,
};

use crate::{
    common::{
        error::{ParticleError, Result},
        problems::Problems,
    },
    particles::{material::MaterialSource, material_table::MaterialTable, system::ParticleSystem},
};

/// Beside a drain, a field, a heater, a sensor, a ray, a probe, a [`ParticleImpacts`](crate::ParticleImpacts)
/// or a [`ParticleStains`](crate::ParticleStains): the materials that it acts on. It is also part of an
/// [`EditParticles`](crate::EditParticles).
///
/// A material is named by its entity, which for a system's own is the system. If a filter names
/// another kind of entity, nothing passes it, and there is an error. A despawned material can be named
/// while it has particles.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// # let mut world = World::new();
/// let oil = world.spawn(Liquid::oil()).id();
/// // A skimmer, which leaves the water.
/// world.spawn((ParticleDrain::from(Cuboid::new(1.0, 0.2, 1.0)), ParticleFilter::only([oil])));
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleFilter {
    /// Default: none.
    #[entities]
    pub materials: Vec<Entity>,
    /// Whether all materials but those pass. Default `true`, so that every particle does.
    pub inverted: bool,
}

impl Default for ParticleFilter {
    fn default() -> Self {
        Self::except([])
    }
}

impl ParticleFilter {
    /// Passes these materials alone.
    pub fn only(materials: impl IntoIterator<Item = Entity>) -> Self {
        Self { materials: materials.into_iter().collect(), inverted: false }
    }

    /// Passes all materials but these.
    pub fn except(materials: impl IntoIterator<Item = Entity>) -> Self {
        Self { inverted: true, ..Self::only(materials) }
    }

    /// `is_allowed` is asked about each entity that has no material component.
    pub(crate) fn validate(
        &self,
        materials: &dyn MaterialSource,
        is_allowed: impl Fn(Entity) -> bool,
    ) -> Result<()> {
        let is_unknown =
            |&&own: &&Entity| matches!(materials.on(own, own), Ok(None)) && !is_allowed(own);
        let range =
            "a system, or an entity with a `Liquid`, `Elastoplastic`, `Grains` or `SoftSpheres`";
        let unknown = self.materials.iter().find(is_unknown);
        unknown.map_or(Ok(()), |own| {
            Err(ParticleError::invalid("ParticleFilter::materials", own, range))
        })
    }

    /// A bit mask of the slots that pass.
    pub(crate) fn slots(&self, table: &MaterialTable) -> u32 {
        let named = table.slots().iter().filter(|slot| self.materials.contains(&slot.entity));
        let named: u32 = named.map(|slot| 1 << slot.index).sum();
        if self.inverted { !named } else { named }
    }
}

/// A tick's filters, by the entities that they are on.
#[derive(Default)]
pub(crate) struct Filters(EntityHashMap<ParticleFilter>);

impl Filters {
    /// A bit mask of the slots that `entity` acts on.
    pub fn slots(&self, entity: Entity, table: &MaterialTable) -> u32 {
        self.0.get(&entity).map_or(u32::MAX, |filter| filter.slots(table))
    }

    /// The same for an entity that acts on other slots than `usual` only if its filter names them.
    pub fn slots_among(&self, entity: Entity, table: &MaterialTable, usual: u32) -> u32 {
        let names_them = self.0.get(&entity).is_some_and(|filter| !filter.inverted);
        self.slots(entity, table) & if names_them { u32::MAX } else { usual }
    }
}

#[derive(SystemParam)]
pub(crate) struct FilterQuery<'w, 's> {
    filters: Query<'w, 's, (Entity, &'static ParticleFilter)>,
    entities: Query<'w, 's, Has<ParticleSystem>, Allow<Disabled>>,
}

impl FilterQuery<'_, '_> {
    pub fn extract(&self, materials: &dyn MaterialSource, problems: &mut Problems) -> Filters {
        // A filter that worked must not stop working when one of its materials is despawned.
        let is_allowed = |named: Entity| self.entities.get(named).unwrap_or(true);
        let checked = self.filters.iter().map(|(entity, filter)| {
            let verdict = filter
                .validate(materials, is_allowed)
                .map_err(|error| problems.ignore(entity, error));
            (entity, verdict.map_or_else(|()| ParticleFilter::only([]), |()| filter.clone()))
        });
        Filters(checked.collect())
    }
}
