//! Extracts a tick's queries from their components.

use bevy::{
    ecs::{entity::EntityHashSet, system::SystemParam},
    prelude::*,
};

use crate::{
    abi,
    collision::{
        extracted::ExtractedCollider,
        extractor::Extractor,
        placed::{Placed, on},
        shape::ParticleShape,
        solid::{Inside, Solid},
    },
    common::error::{ParticleError, Result},
    particles::layers::ParticleLayers,
    queries::{
        counter::ParticleCounter, impact_tracker::Listeners, impacts::ParticleImpacts,
        probe::ParticleProbe, probing::ProbeScene, ray::ParticleRay, sensor::ParticleSensor,
    },
    sources::drain::ParticleDrain,
};

#[derive(Default)]
pub(crate) struct QueryScene {
    pub sensors: Vec<Placed<Solid>>,
    /// Each ray's local direction and length.
    pub rays: Vec<Placed<(Vec3, f32)>>,
    pub probes: ProbeScene,
    pub listeners: Listeners,
    /// The drains and sensors that have a `ParticleCounter`.
    pub counters: EntityHashSet,
}

impl QueryScene {
    pub fn is_empty(&self) -> bool {
        let Self { sensors, rays, probes, listeners, counters } = self;
        sensors.len() + rays.len() + probes.all.len() + listeners.settings.len() + counters.len()
            == 0
    }

    /// Whether any sensor or ray applies to a system on these layers.
    pub fn meet(&self, layers: ParticleLayers) -> bool {
        on(&self.sensors, layers).next().is_some() || on(&self.rays, layers).next().is_some()
    }
}

type Counting = (Entity, Has<ParticleDrain>, Has<ParticleSensor>);

#[derive(SystemParam)]
pub(crate) struct QueryComponents<'w, 's> {
    sensors: Query<'w, 's, (Entity, &'static ParticleSensor)>,
    rays: Query<'w, 's, (Entity, &'static ParticleRay)>,
    probes: Query<'w, 's, (Entity, &'static ParticleProbe)>,
    listeners: Query<'w, 's, (Entity, &'static ParticleImpacts)>,
    counters: Query<'w, 's, Counting, With<ParticleCounter>>,
}

/// No source waits for a query's mesh.
fn region(
    extractor: &mut Extractor,
    shape: &ParticleShape,
    field: &'static str,
    stretch: Mat3,
) -> Result<Option<Solid>> {
    Solid::of(shape, field, stretch, Inside::Region, (&mut extractor.meshes, &mut |_, _| true))
}

impl QueryComponents<'_, '_> {
    pub fn extract(
        &self,
        colliders: &[Placed<ExtractedCollider>],
        extractor: &mut Extractor,
    ) -> QueryScene {
        let limit = ("ParticleSensor", ParticleSensor::MAX_COUNT);
        let sensors = extractor.all(&self.sensors, limit, |extractor, _, sensor, stretch| {
            sensor.validate()?;
            region(extractor, &sensor.shape, "ParticleSensor::shape", stretch)
        });
        let (limit, space) = (("ParticleRay", ParticleRay::MAX_COUNT), extractor.meshes.space());
        let rays = extractor.all(&self.rays, limit, |_, _, ray, stretch| {
            ray.validate()?;
            let Some(direction) = space.within(stretch * ray.direction.normalize()).try_normalize()
            else {
                let range = "in the x-y plane, as the app has a `ParticlePlane`";
                return Err(ParticleError::invalid(
                    "ParticleRay::direction",
                    *ray.direction,
                    range,
                ));
            };
            Ok(Some((direction, ray.max_distance / space.scale())))
        });
        let (limit, field) = (("ParticleProbe", ParticleProbe::MAX_COUNT), "ParticleProbe::shape");
        let probes =
            extractor.all(&self.probes, limit, |extractor, _, probe, stretch| match &probe.shape {
                None => Ok(Some(None)),
                Some(ParticleShape::HalfSpace(_)) => {
                    Err(ParticleError::invalid(field, "a half-space", "a shape with a volume"))
                }
                Some(shape) => Ok(region(extractor, shape, field, stretch)?.map(Some)),
            });
        let probes = ProbeScene::new(probes, colliders, &extractor.poses.hierarchy);
        let (listeners, counters) =
            (self.listeners(colliders, extractor), self.counters(extractor));
        QueryScene { sensors, rays, probes, listeners, counters }
    }

    fn listeners(
        &self,
        colliders: &[Placed<ExtractedCollider>],
        extractor: &mut Extractor,
    ) -> Listeners {
        let limit = ("ParticleImpacts", ParticleImpacts::MAX_COUNT);
        let all = extractor.all(&self.listeners, limit, |_, _, own, _| {
            own.validate().map(|()| {
                Some(abi::Listener { min_speed: own.min_speed, budget: own.max_hits, ..default() })
            })
        });
        let mut listeners = Listeners::default();
        listeners.settings.extend(all.into_iter().map(|own| {
            (own.entity, abi::Listener { key: own.movement.serial as u32 | 1 << 31, ..own.item })
        }));
        if !listeners.settings.is_empty() {
            let listened = colliders.iter().filter_map(|collider| {
                let mut links = extractor.poses.hierarchy.self_and_ancestors(collider.entity);
                Some((collider.entity, links.find(|own| listeners.settings.contains_key(own))?))
            });
            listeners.by_collider = listened.collect();
        }
        listeners
    }

    fn counters(&self, extractor: &mut Extractor) -> EntityHashSet {
        let checked = self.counters.iter().filter(|&(entity, is_drain, is_sensor)| {
            if !(is_drain || is_sensor) {
                let range = "beside a `ParticleDrain` or a `ParticleSensor`";
                let error = ParticleError::invalid("ParticleCounter", "alone", range);
                extractor.problems.ignore(entity, error);
            }
            is_drain || is_sensor
        });
        checked.map(|own| own.0).collect()
    }
}
