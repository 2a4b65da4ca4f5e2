//! All that acts on particles in one tick, gathered once for all systems.

use bevy::{
    ecs::system::SystemParam,
    math::{Affine3A, bounding::Aabb3d},
    prelude::*,
};

use super::{
    Problems,
    broad_phase::{Bvh, Zone, grown},
    colliders::{Body, Collider, Colliders},
    emitters::Emitters,
    fields::{Field, NewFields},
    loading::{Loader, Loading, Pending},
    meshes::{IsNear, Meshes},
    movement::Movement,
    poses::Poses,
    shapes::{Inside, Solid},
    sources::Sources,
    spouts::Spout,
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
    /// Of the boxes that they stay in for a few steps.
    bvh: Bvh,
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
    /// The colliders that a zone's particles may meet, in order.
    pub(super) fn colliders_near(&self, zone: &Zone, seconds: f32) -> Vec<&Placed<Collider>> {
        let meeting = |aabb| {
            let all = self.bvh.meeting(aabb).into_iter().map(|index| &self.colliders[index]);
            Vec::from_iter(all.filter(|placed| placed.layers.meets(zone.layers)))
        };
        // A collider may throw them at twice its own speed.
        let near = meeting(zone.aabb);
        let speed = near.iter().map(|placed| placed.item.speed).fold(0.0, f32::max);
        if speed > 0.0 { meeting(grown(zone.aabb, 2.0 * speed * seconds)) } else { near }
    }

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

    /// Makes the sources near an entity wait for it. `bake` is as in [`Pending`].
    pub fn wait_for(&mut self, entity: Entity, bake: Option<(Aabb3d, f32)>) {
        let hierarchy = &self.poses.hierarchy;
        let origin =
            hierarchy.place(entity).map_or(Vec3::ZERO, |(pose, _)| pose.translation.into());
        self.loading.pending.push(Pending {
            entity,
            layers: hierarchy.layers(entity),
            origin,
            bake,
        });
    }

    /// The solid that `make` gives, unless it lacks a mesh. `own` places that within the entity's pose.
    pub fn awaited(
        &mut self,
        entity: Entity,
        own: Affine3A,
        make: impl FnOnce((&mut Meshes, IsNear)) -> Result<Option<Solid>>,
    ) -> Result<Option<Solid>> {
        let (Self { poses, meshes, loading, .. }, mut bake) = (&mut *self, None);
        let solid = make((meshes, &mut |[low, high], ticks| {
            let place = Affine3A::from(poses.hierarchy.place(entity).unwrap_or_default().0) * own;
            let aabb = Aabb3d::new(
                place.transform_point3(low.midpoint(high)),
                place.matrix3.abs() * (0.5 * (high - low)),
            );
            let seconds = (ticks + 2) as f32 * poses.step_seconds();
            let is_near = loading.zones.reach(aabb, poses.hierarchy.layers(entity), seconds);
            bake = Some(is_near.then_some((aabb, seconds)));
            is_near
        }))?;
        self.loading.has_bakes |= bake == Some(None) || (bake.is_some() && solid.is_none());
        if solid.is_none() && bake != Some(None) {
            self.wait_for(entity, bake.flatten());
        }
        Ok(solid)
    }

    /// The solid of a region that sources wait for.
    pub fn region(
        &mut self,
        entity: Entity,
        shape: &ParticleShape,
        field: &'static str,
        stretch: Mat3,
    ) -> Result<Option<Solid>> {
        self.awaited(entity, Affine3A::from_mat3(stretch), |meshes| {
            Solid::of(shape, field, stretch, Inside::Region, meshes)
        })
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
    mut colliders: Colliders,
    sources: Sources,
    (new_fields, mut bursts): (Res<NewFields>, ResMut<Emitters>),
    mut around: ResMut<Surroundings>,
    mut gatherer: Gatherer,
) {
    gatherer.problems.begin_tick();
    gatherer.poses.begin_tick();
    gatherer.meshes.begin_tick();

    around.emitters = super::emitters::gather(&emitters, &mut bursts, &mut gatherer);
    let zones = sources.zones(&around, &bursts, &mut gatherer);
    *gatherer.loading = Loading { zones, ..default() };
    let last = std::mem::take(&mut around.colliders);
    (around.colliders, around.bodies) = colliders.gather(last, &mut gatherer);
    let Surroundings { colliders, bvh, .. } = &mut *around;
    bvh.set(colliders.iter().map(Placed::swept_box));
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
            (&mut gatherer.meshes, &mut |_, _| true),
        )
    });
    around.rays =
        gatherer.all(&rays, ("ParticleRay", ParticleRay::MAX_COUNT), |_, _, ray, stretch| {
            ray.validate().map(|()| {
                Some(((stretch * ray.direction.normalize()).normalize(), ray.max_distance))
            })
        });
}
