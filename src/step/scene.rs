//! All that acts on particles in one tick, gathered once for all systems.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    collision::{
        broad_phase::{Bvh, Zone, grown},
        extract::Colliders,
        extracted::{Body, Collider},
        extractor::Gatherer,
        loading::Loading,
        placed::Placed,
        solid::{Inside, Solid},
    },
    effects::{
        field::ParticleField,
        forces::{Field, NewFields},
    },
    queries::{ray::ParticleRay, sensor::ParticleSensor},
    sources::{
        admission::Sources,
        drain::ParticleDrain,
        emission::{self, Emitters},
        emitter::ParticleEmitter,
        opening::Spout,
    },
};

/// Each list is in order of age, so that sums over it repeat.
#[derive(Resource, Default)]
pub(crate) struct Surroundings {
    /// Those of one body are together.
    pub colliders: Vec<Placed<Collider>>,
    /// Of the boxes that they stay in for a few steps.
    bvh: Bvh,
    pub(crate) bodies: Vec<Placed<Body>>,
    /// And those of one system.
    pub emitters: Vec<Placed<Spout>>,
    pub drains: Vec<Placed<Solid>>,
    pub fields: Vec<Placed<Field>>,
    pub sensors: Vec<Placed<Solid>>,
    /// The direction along the entity's axes, and the length.
    pub rays: Vec<Placed<(Vec3, f32)>>,
    /// The last tick's, whose readings arrive in this one.
    pub(crate) last_sensors: Vec<Placed<Solid>>,
    pub(crate) last_rays: Vec<Placed<(Vec3, f32)>>,
}

impl Surroundings {
    /// The colliders that a zone's particles may meet, in order.
    pub(crate) fn colliders_near(&self, zone: &Zone, seconds: f32) -> Vec<&Placed<Collider>> {
        let meeting = |aabb| {
            let all = self.bvh.meeting(aabb).into_iter().map(|index| &self.colliders[index]);
            Vec::from_iter(all.filter(|placed| placed.layers.meets(zone.layers)))
        };
        // A collider may throw them at twice its own speed.
        let near = meeting(zone.aabb);
        let speed = near.iter().map(|placed| placed.item.speed).fold(0.0, f32::max);
        if speed > 0.0 { meeting(grown(zone.aabb, 2.0 * speed * seconds)) } else { near }
    }

    pub(crate) fn emitters_of(&self, system: Entity) -> impl Iterator<Item = &Placed<Spout>> {
        let first = self.emitters.partition_point(|placed| placed.item.system < system);
        self.emitters[first..].iter().take_while(move |placed| placed.item.system == system)
    }
}

#[derive(SystemParam)]
pub(crate) struct Components<'w, 's> {
    emitters: Query<'w, 's, (Entity, &'static ParticleEmitter)>,
    fields: Query<'w, 's, (Entity, &'static ParticleField)>,
    drains: Query<'w, 's, (Entity, &'static ParticleDrain)>,
    sensors: Query<'w, 's, (Entity, &'static ParticleSensor)>,
    rays: Query<'w, 's, (Entity, &'static ParticleRay)>,
}

/// One Bevy system for all, as fetching a gatherer takes a good part of a small step's time.
pub(crate) fn gather(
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

    around.emitters = emission::gather(&emitters, &mut bursts, &mut gatherer);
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
