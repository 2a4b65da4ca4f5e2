//! Issues sensor and ray queries to each system, and combines the results of all systems.

use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled},
    math::DVec3,
    prelude::*,
};

use crate::{
    abi,
    collision::{
        placed::{Placed, on},
        solid::Solid,
        tick::Tick,
    },
    common::error::Result,
    particles::{
        filter::Filters,
        layers::ParticleLayers,
        material::{MAX_RAY_RADIUS, color_of},
        material_table::{MaterialTable, slot_of},
        simulation::Simulation,
        storage::{Particles, Storage},
        system::ParticleSystem,
    },
    queries::{
        passes::QueryLists,
        ray::{ParticleHit, ParticleRay, RayReading},
        sensor::{ParticleSensor, SensorAmount, SensorCrossed, SensorReading},
    },
};

/// The sensors and the rays of a tick.
#[derive(Default)]
pub(crate) struct QueryScene {
    pub sensors: Vec<Placed<Solid>>,
    /// Each ray's local direction and length.
    pub rays: Vec<Placed<(Vec3, f32)>>,
}

impl QueryScene {
    /// Whether any sensor or ray applies to a system on these layers.
    pub fn meet(&self, layers: ParticleLayers) -> bool {
        on(&self.sensors, layers).next().is_some() || on(&self.rays, layers).next().is_some()
    }
}

/// The last tick's queries, whose readings arrive in this tick.
#[derive(Resource, Default)]
pub(crate) struct AskedQueries(pub QueryScene);

/// One system's queries and results. A stopped or disabled system keeps its last results, as it
/// keeps its particles.
#[derive(Component, Default)]
pub(crate) struct Queries {
    lists: QueryLists,
    asked: Option<Asked>,
    sensors: EntityHashMap<Tally>,
    hits: EntityHashMap<Option<ParticleHit>>,
}

struct Asked {
    sensors: Vec<Entity>,
    rays: Vec<Entity>,
    anchor: Vec3,
    /// For each material slot: its entity, and the volume of one particle in liters.
    materials: [Entity; ParticleSystem::MAX_MATERIALS],
    particle_liters: [f64; ParticleSystem::MAX_MATERIALS],
}

/// Sums over the particles in a sensor.
struct Tally {
    amounts: Vec<SensorAmount>,
    velocity: DVec3,
    color: DVec3,
}

impl Queries {
    /// Queues this tick's queries.
    pub fn submit(
        &mut self,
        particles: &Particles,
        (scene, filters): (&QueryScene, &Filters),
        tick: &Tick,
        material_table: &MaterialTable,
    ) -> Result<()> {
        let anchor = particles.anchor;
        let (sensor_entities, sensors): (Vec<_>, Vec<_>) = on(&scene.sensors, tick.layers)
            .map(|sensor| {
                let region = sensor.item.region(sensor.movement.pose, anchor);
                let slots = filters.slots(sensor.entity, material_table);
                (sensor.entity, abi::Sensor { region, slots, ..default() })
            })
            .unzip();
        let (ray_entities, rays): (Vec<_>, Vec<_>) = on(&scene.rays, tick.layers)
            .map(|ray| {
                let (pose, (direction, length)) =
                    (abi::Pose::of(ray.movement.pose, anchor), ray.item);
                let (origin, direction) = (pose.center, pose.rotation * direction);
                let radius = MAX_RAY_RADIUS * tick.system.radius;
                let slots = filters.slots(ray.entity, material_table);
                (
                    ray.entity,
                    abi::Ray {
                        nearest: u64::MAX,
                        origin,
                        direction,
                        length,
                        radius,
                        slots,
                        ..default()
                    },
                )
            })
            .unzip();
        if sensors.is_empty() && rays.is_empty() {
            (self.asked, self.sensors, self.hits) = default();
            return Ok(());
        }
        self.lists.submit(particles, &sensors, &rays)?;
        let mut particle_liters = [0.0; _];
        for slot in material_table.slots() {
            particle_liters[slot.index as usize] =
                1e3 * f64::from(slot.material.particle_volume(tick.system.radius));
        }
        self.asked = Some(Asked {
            sensors: sensor_entities,
            rays: ray_entities,
            anchor,
            materials: material_table.entities(),
            particle_liters,
        });
        Ok(())
    }

    /// Blocks until any pending results have arrived.
    pub fn collect(&mut self, system: Entity) -> Result<()> {
        let Some(asked) = self.asked.take() else { return Ok(()) };
        let (sensors, rays) = self.lists.answers()?;
        let tally = |sensor: &abi::Sensor| Tally {
            amounts: (0..sensor.count.len())
                .filter(|&slot| sensor.count[slot] > 0)
                .map(|slot| SensorAmount {
                    material: asked.materials[slot],
                    count: sensor.count[slot],
                    liters: (f64::from(sensor.count[slot]) * asked.particle_liters[slot]) as f32,
                })
                .collect(),
            velocity: DVec3::from(sensor.velocity.map(|sum| sum as i64 as f64))
                / f64::from(abi::SENSOR_UNIT),
            color: DVec3::from(sensor.color.map(|sum| sum as f64)) / 255.0,
        };
        self.sensors = asked.sensors.into_iter().zip(sensors.iter().map(tally)).collect();
        let hit = |(entity, ray): (Entity, &abi::Ray)| {
            let distance = f32::from_bits((ray.nearest >> 32) as u32);
            let point = ray.origin + ray.direction * distance;
            let normal = Dir3::new(point - ray.center).unwrap_or(Dir3::Y);
            let (point, color) = (point + asked.anchor, color_of(ray.tag));
            let hit = ParticleHit {
                system,
                material: asked.materials[slot_of(ray.tag)],
                id: ray.id,
                distance,
                point,
                normal,
                velocity: ray.velocity,
                color,
            };
            (entity, (ray.nearest != u64::MAX).then_some(hit))
        };
        self.hits = asked.rays.into_iter().zip(rays).map(hit).collect();
        Ok(())
    }
}

type Answering<'a> = (&'a Simulation, &'a Storage, &'a Queries);

/// The latest step and the results of the systems on these layers. `None` if a system with
/// particles has no result.
fn answers<'a, T>(
    systems: &[Answering<'a>],
    layers: ParticleLayers,
    answer: impl Fn(&Queries) -> Option<&T>,
) -> Option<(u64, Vec<&'a T>)> {
    let met = || systems.iter().filter(|(simulation, ..)| simulation.layers.meets(layers));
    let populated = met().filter(|(_, storage, _)| storage.populated().is_some());
    let answers = populated.map(|(.., queries)| answer(queries)).collect::<Option<_>>()?;
    Some((met().map(|(simulation, ..)| simulation.steps).max().unwrap_or(0), answers))
}

/// Sums a sensor's results over the systems.
fn reading_of(step: u64, parts: &[&Tally]) -> SensorReading {
    let mut reading = SensorReading { step, ..default() };
    for part in parts.iter().flat_map(|part| &part.amounts) {
        reading.count = reading.count.saturating_add(part.count);
        reading.liters += part.liters;
        match reading.amounts.iter_mut().find(|amount| amount.material == part.material) {
            Some(amount) => {
                amount.count = amount.count.saturating_add(part.count);
                amount.liters += part.liters;
            }
            None => reading.amounts.push(*part),
        }
    }
    let count = f64::from(reading.count.max(1));
    let mean = |sum: fn(&&Tally) -> DVec3| (parts.iter().map(sum).sum::<DVec3>() / count).as_vec3();
    reading.velocity = mean(|part| part.velocity);
    reading.color =
        (reading.count > 0).then(|| Color::srgb_from_array(mean(|part| part.color).into()));
    reading
}

/// Gives the sensors and rays of the last tick their readings.
pub(crate) fn deliver(
    asked: Res<AskedQueries>,
    systems: Query<Answering, Allow<Disabled>>,
    mut sensors: Query<&mut ParticleSensor>,
    mut rays: Query<&mut ParticleRay>,
    mut commands: Commands,
) {
    let AskedQueries(scene) = &*asked;
    if scene.sensors.is_empty() && scene.rays.is_empty() {
        return;
    }
    let mut systems = Vec::from_iter(&systems);
    systems.sort_unstable_by_key(|(simulation, ..)| simulation.serial);

    for placed in &scene.sensors {
        let Ok(mut sensor) = sensors.get_mut(placed.entity) else { continue };
        let Some((step, parts)) =
            answers(&systems, placed.layers, |asked| asked.sensors.get(&placed.entity))
        else {
            continue;
        };
        if let Some((rising, reading)) =
            sensor.record(reading_of(step, &parts)).zip(sensor.latest())
        {
            commands.trigger(SensorCrossed {
                entity: placed.entity,
                rising,
                reading: reading.clone(),
            });
        }
    }
    for placed in &scene.rays {
        let Ok(mut ray) = rays.get_mut(placed.entity) else { continue };
        let Some((step, hits)) =
            answers(&systems, placed.layers, |asked| asked.hits.get(&placed.entity))
        else {
            continue;
        };
        let hit =
            hits.into_iter().flatten().copied().min_by(|a, b| a.distance.total_cmp(&b.distance));
        ray.latest = Some(RayReading { step, hit });
    }
}
