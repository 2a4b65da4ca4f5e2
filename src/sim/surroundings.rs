//! All that acts on particles in one tick, gathered once for all systems.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Problems,
    colliders::{Body, Collider, Colliders},
    emitters::{Emitters, Spout},
    fields::{Field, NewFields},
    loading::{Loader, Loading},
    meshes::Meshes,
    movement::Movement,
    poses::Poses,
    shapes::{Inside, Solid},
};
use crate::{
    ParticleDrain, ParticleEmitter, ParticleError, ParticleField, ParticleLayers, ParticleRay,
    ParticleSensor, ParticleShape, error::Result,
};

/// Something that an entity holds, and where that entity goes in this tick.
pub(crate) struct Placed<T> {
    pub entity: Entity,
    pub layers: ParticleLayers,
    pub movement: Movement,
    pub item: T,
}

/// Each list is in order of age, so that sums over it repeat.
#[derive(Resource, Default)]
pub(crate) struct Surroundings {
    /// Those of one body are together.
    pub colliders: Vec<Placed<Collider>>,
    pub(super) bodies: Vec<Placed<Body>>,
    /// And those of one system.
    pub emitters: Vec<Placed<Spout>>,
    pub drains: Vec<Placed<Solid>>,
    pub fields: Vec<Placed<Field>>,
    pub sensors: Vec<Placed<Solid>>,
    /// The direction along the entity's axes, and the length.
    pub rays: Vec<Placed<(Vec3, f32)>>,
    /// The last tick's, whose readings arrive in this one.
    pub(super) last_sensors: Vec<Placed<Solid>>,
    pub(super) last_rays: Vec<Placed<(Vec3, f32)>>,
}

impl Surroundings {
    pub(super) fn emitters_of(&self, system: Entity) -> impl Iterator<Item = &Placed<Spout>> {
        let first = self.emitters.partition_point(|placed| placed.item.system < system);
        self.emitters[first..].iter().take_while(move |placed| placed.item.system == system)
    }
}

/// Those of a list that act on a system on these layers.
pub(super) fn on<T>(
    list: &[Placed<T>],
    layers: ParticleLayers,
) -> impl Iterator<Item = &Placed<T>> {
    list.iter().filter(move |placed| placed.layers.meets(layers))
}

#[derive(SystemParam)]
pub(super) struct Gatherer<'w, 's> {
    pub poses: Poses<'w, 's>,
    pub meshes: Meshes<'w>,
    pub problems: ResMut<'w, Problems>,
    pub loading: ResMut<'w, Loading>,
    pub loader: Loader<'w>,
}

impl Gatherer<'_, '_> {
    /// Places the entity, and has `make` turn its stretch into an item. Tells what goes wrong.
    pub fn place<T>(
        &mut self,
        entity: Entity,
        make: impl FnOnce(&mut Self, Mat3) -> Result<Option<T>>,
    ) -> Option<Placed<T>> {
        let placed = self.poses.advance(entity).and_then(|(movement, stretch)| {
            let layers = self.poses.hierarchy.layers(entity);
            Ok(make(self, stretch)?.map(|item| Placed { entity, layers, movement, item }))
        });
        placed.map_err(|error| self.problems.ignore(entity, error)).ok()?
    }

    /// Passes `found` on. If it is nothing, emission waits for the entity.
    pub fn needed<T>(&mut self, entity: Entity, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.loading.0.push((entity, self.poses.hierarchy.layers(entity)));
        }
        found
    }

    /// The solid of a region that emission waits for.
    pub fn region(
        &mut self,
        entity: Entity,
        shape: &ParticleShape,
        field: &'static str,
        stretch: Mat3,
    ) -> Result<Option<Solid>> {
        let solid = Solid::of(shape, field, stretch, Inside::Region, &mut self.meshes)?;
        Ok(self.needed(entity, solid))
    }

    /// Puts a list in order of age, and cuts it to the `most` that there may be of a component.
    pub fn settle<T>(&mut self, list: &mut Vec<Placed<T>>, component: &'static str, most: usize) {
        list.sort_by_key(|placed| placed.movement.serial);
        if let Some(first_too_many) = list.get(most) {
            let error = ParticleError::too_many(component, list.len(), most);
            self.problems.ignore(first_too_many.entity, error);
            list.truncate(most);
        }
    }

    /// The settled list of what `make` gives for each entity with the component.
    pub fn all<C: Component, T>(
        &mut self,
        query: &Query<(Entity, &C)>,
        (component, most): (&'static str, usize),
        mut make: impl FnMut(&mut Self, Entity, &C, Mat3) -> Result<Option<T>>,
    ) -> Vec<Placed<T>> {
        let place =
            |(entity, held)| self.place(entity, |this, stretch| make(this, entity, held, stretch));
        let mut list = query.iter().filter_map(place).collect();
        self.settle(&mut list, component, most);
        list
    }
}

#[derive(SystemParam)]
pub(super) struct Components<'w, 's> {
    emitters: Query<'w, 's, (Entity, &'static ParticleEmitter)>,
    fields: Query<'w, 's, (Entity, &'static ParticleField)>,
    drains: Query<'w, 's, (Entity, &'static ParticleDrain)>,
    sensors: Query<'w, 's, (Entity, &'static ParticleSensor)>,
    rays: Query<'w, 's, (Entity, &'static ParticleRay)>,
}

/// One Bevy system for all, as fetching a gatherer takes a good part of a small step's time.
pub(super) fn gather(
    Components { emitters, fields, drains, sensors, rays }: Components,
    colliders: Colliders,
    (new_fields, mut bursts): (Res<NewFields>, ResMut<Emitters>),
    mut around: ResMut<Surroundings>,
    mut gatherer: Gatherer,
) {
    gatherer.problems.begin_tick();
    gatherer.poses.begin_tick();
    gatherer.meshes.begin_tick();
    gatherer.loading.0.clear();

    (around.colliders, around.bodies) = colliders.gather(&mut gatherer);
    around.emitters = super::emitters::gather(&emitters, &mut bursts, &mut gatherer);
    around.fields = new_fields.gather(&fields, &mut gatherer);
    let limit = ("ParticleDrain", ParticleDrain::MAX_COUNT);
    around.drains = gatherer.all(&drains, limit, |gatherer, entity, drain, stretch| {
        gatherer.region(entity, &drain.shape, "ParticleDrain::shape", stretch)
    });
    around.last_sensors = std::mem::take(&mut around.sensors);
    around.last_rays = std::mem::take(&mut around.rays);
    let limit = ("ParticleSensor", ParticleSensor::MAX_COUNT);
    around.sensors = gatherer.all(&sensors, limit, |gatherer, _, sensor, stretch| {
        sensor.validate()?;
        Solid::of(
            &sensor.shape,
            "ParticleSensor::shape",
            stretch,
            Inside::Region,
            &mut gatherer.meshes,
        )
    });
    around.rays =
        gatherer.all(&rays, ("ParticleRay", ParticleRay::MAX_COUNT), |_, _, ray, stretch| {
            ray.validate().map(|()| {
                Some(((stretch * ray.direction.normalize()).normalize(), ray.max_distance))
            })
        });
}
