//! Extracts the scene that acts on particles from the ECS, once per tick for all systems.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    collision::{
        extract::Colliders,
        extractor::Extractor,
        loading::Loading,
        placed::Placed,
        solid::{Inside, Solid},
    },
    effects::{field::ParticleField, forces::NewFields},
    particles::filter::FilterQuery,
    queries::{ray::ParticleRay, readings::AskedQueries, sensor::ParticleSensor},
    solvers::materials::Materials,
    sources::{
        drain::ParticleDrain,
        emission::{self, Emitters},
        emitter::ParticleEmitter,
    },
    step::{scene::ExtractedScene, zones::ZoneSources},
};

#[derive(SystemParam)]
pub(crate) struct Components<'w, 's> {
    emitters: Query<'w, 's, (Entity, &'static ParticleEmitter)>,
    fields: Query<'w, 's, (Entity, &'static ParticleField)>,
    drains: Query<'w, 's, (Entity, &'static ParticleDrain)>,
    sensors: Query<'w, 's, (Entity, &'static ParticleSensor)>,
    rays: Query<'w, 's, (Entity, &'static ParticleRay)>,
}

/// A single Bevy system, because fetching an [`Extractor`] takes a good part of a small step's
/// time.
pub(crate) fn extract(
    Components { emitters, fields, drains, sensors, rays }: Components,
    (filters, materials): (FilterQuery, Materials),
    mut colliders: Colliders,
    sources: ZoneSources,
    (new_fields, mut bursts): (Res<NewFields>, ResMut<Emitters>),
    (mut scene, mut asked): (ResMut<ExtractedScene>, ResMut<AskedQueries>),
    mut extractor: Extractor,
) {
    extractor.problems.begin_tick();
    extractor.poses.begin_tick();
    extractor.meshes.begin_tick();

    scene.emitters = emission::extract(&emitters, &mut bursts, &mut extractor);
    let zones = sources.zones(&scene.emitters, &bursts, &mut extractor);
    *extractor.loading = Loading { zones, ..default() };
    let collision = &mut scene.collision;
    let last = std::mem::take(&mut collision.colliders);
    (collision.colliders, collision.bodies) = colliders.extract(last, &mut extractor);
    collision.bvh.set(collision.colliders.iter().map(Placed::swept_aabb));
    scene.filters = filters.extract(&materials, &mut extractor.problems);
    scene.fields = new_fields.extract(&fields, &mut extractor);
    let limit = ("ParticleDrain", ParticleDrain::MAX_COUNT);
    scene.drains = extractor.all(&drains, limit, |extractor, entity, drain, stretch| {
        extractor.region(entity, &drain.shape, "ParticleDrain::shape", stretch)
    });
    asked.0 = std::mem::take(&mut scene.queries);
    let limit = ("ParticleSensor", ParticleSensor::MAX_COUNT);
    scene.queries.sensors = extractor.all(&sensors, limit, |extractor, _, sensor, stretch| {
        sensor.validate()?;
        Solid::of(
            &sensor.shape,
            "ParticleSensor::shape",
            stretch,
            Inside::Region,
            (&mut extractor.meshes, &mut |_, _| true),
        )
    });
    scene.queries.rays =
        extractor.all(&rays, ("ParticleRay", ParticleRay::MAX_COUNT), |_, _, ray, stretch| {
            ray.validate().map(|()| {
                Some(((stretch * ray.direction.normalize()).normalize(), ray.max_distance))
            })
        });
}
