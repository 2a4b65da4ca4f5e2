//! All that acts on particles in one tick, gathered once for all systems.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    collision::{
        broad_phase::{Bvh, Zone, grown},
        extract::Colliders,
        extracted::{ExtractedBody, ExtractedCollider},
        extractor::Extractor,
        loading::Loading,
        placed::Placed,
        solid::{Inside, Solid},
    },
    effects::{
        field::ParticleField,
        forces::{ExtractedField, NewFields},
    },
    queries::{ray::ParticleRay, sensor::ParticleSensor},
    sources::{
        admission::Sources,
        drain::ParticleDrain,
        emission::{self, Emitters},
        emitter::ParticleEmitter,
        opening::ExtractedEmitter,
    },
};

/// Each list is in order of age, so that sums over it repeat.
#[derive(Resource, Default)]
pub(crate) struct ExtractedScene {
    /// Those of one body are together.
    pub colliders: Vec<Placed<ExtractedCollider>>,
    /// Of the boxes that they stay in for a few steps.
    bvh: Bvh,
    pub(crate) bodies: Vec<Placed<ExtractedBody>>,
    /// And those of one system.
    pub emitters: Vec<Placed<ExtractedEmitter>>,
    pub drains: Vec<Placed<Solid>>,
    pub fields: Vec<Placed<ExtractedField>>,
    pub sensors: Vec<Placed<Solid>>,
    /// The direction along the entity's axes, and the length.
    pub rays: Vec<Placed<(Vec3, f32)>>,
    /// The last tick's, whose readings arrive in this one.
    pub(crate) last_sensors: Vec<Placed<Solid>>,
    pub(crate) last_rays: Vec<Placed<(Vec3, f32)>>,
}

impl ExtractedScene {
    /// The colliders that a zone's particles may meet, in order.
    pub(crate) fn colliders_near(
        &self,
        zone: &Zone,
        seconds: f32,
    ) -> Vec<&Placed<ExtractedCollider>> {
        let meeting = |aabb| {
            let all = self.bvh.meeting(aabb).into_iter().map(|index| &self.colliders[index]);
            Vec::from_iter(all.filter(|placed| placed.layers.meets(zone.layers)))
        };
        // A collider may throw them at twice its own speed.
        let near = meeting(zone.aabb);
        let speed = near.iter().map(|placed| placed.item.speed).fold(0.0, f32::max);
        if speed > 0.0 { meeting(grown(zone.aabb, 2.0 * speed * seconds)) } else { near }
    }

    pub(crate) fn emitters_of(
        &self,
        system: Entity,
    ) -> impl Iterator<Item = &Placed<ExtractedEmitter>> {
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
pub(crate) fn extract(
    Components { emitters, fields, drains, sensors, rays }: Components,
    mut colliders: Colliders,
    sources: Sources,
    (new_fields, mut bursts): (Res<NewFields>, ResMut<Emitters>),
    mut scene: ResMut<ExtractedScene>,
    mut extractor: Extractor,
) {
    extractor.problems.begin_tick();
    extractor.poses.begin_tick();
    extractor.meshes.begin_tick();

    scene.emitters = emission::extract(&emitters, &mut bursts, &mut extractor);
    let zones = sources.zones(&scene, &bursts, &mut extractor);
    *extractor.loading = Loading { zones, ..default() };
    let last = std::mem::take(&mut scene.colliders);
    (scene.colliders, scene.bodies) = colliders.extract(last, &mut extractor);
    let ExtractedScene { colliders, bvh, .. } = &mut *scene;
    bvh.set(colliders.iter().map(Placed::swept_box));
    scene.fields = new_fields.extract(&fields, &mut extractor);
    let limit = ("ParticleDrain", ParticleDrain::MAX_COUNT);
    scene.drains = extractor.all(&drains, limit, |extractor, entity, drain, stretch| {
        extractor.region(entity, &drain.shape, "ParticleDrain::shape", stretch)
    });
    scene.last_sensors = std::mem::take(&mut scene.sensors);
    scene.last_rays = std::mem::take(&mut scene.rays);
    let limit = ("ParticleSensor", ParticleSensor::MAX_COUNT);
    scene.sensors = extractor.all(&sensors, limit, |extractor, _, sensor, stretch| {
        sensor.validate()?;
        Solid::of(
            &sensor.shape,
            "ParticleSensor::shape",
            stretch,
            Inside::Region,
            (&mut extractor.meshes, &mut |_, _| true),
        )
    });
    scene.rays =
        extractor.all(&rays, ("ParticleRay", ParticleRay::MAX_COUNT), |_, _, ray, stretch| {
            ray.validate().map(|()| {
                Some(((stretch * ray.direction.normalize()).normalize(), ray.max_distance))
            })
        });
}
