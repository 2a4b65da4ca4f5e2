//! Combines the systems' results, and gives them to the components that asked.

use bevy::{
    ecs::{entity_disabling::Disabled, system::SystemParam},
    math::DVec3,
    prelude::*,
};

use crate::{
    particles::{
        layers::ParticleLayers, simulation::Simulation, space::Dimensions, storage::Storage,
    },
    queries::{
        counter::{ParticleCounter, ParticlesCounted},
        extract::QueryScene,
        impact_tracker::merged,
        impacts::{ParticleImpacts, ParticlesImpacted},
        probe::{ParticleProbe, ProbeReading, ProbedLiquid},
        ray::{ParticleHit, ParticleRay, RayReading},
        readings::{Queries, Tally},
        sensor::{ParticleSensor, SensorAmount, SensorCrossed, SensorReading},
        splash::{ParticleSplash, SplashReading},
    },
};

/// The last tick's queries, whose readings arrive in this tick.
#[derive(Resource, Default)]
pub(crate) struct AskedQueries {
    pub scene: QueryScene,
    /// The most steps that a system had completed by then.
    step: u64,
}

/// The last item says whether the system is disabled.
type Answering<'a> = (&'a Simulation, &'a Storage, Mut<'a, Queries>, bool);

/// The latest step and the results of the systems on these layers. `None` if a system with
/// particles has no result.
fn answers<'a, T>(
    systems: &'a [Answering],
    layers: ParticleLayers,
    answer: impl Fn(&Queries, bool) -> Option<&T>,
) -> Option<(u64, Vec<&'a T>)> {
    let met = || systems.iter().filter(|(simulation, ..)| simulation.layers.meets(layers));
    let populated = met().filter(|(_, storage, ..)| storage.populated().is_some());
    let answers = populated.map(|own| answer(&own.2, own.3)).collect::<Option<_>>()?;
    Some((met().map(|(simulation, ..)| simulation.steps).max().unwrap_or(0), answers))
}

/// The count, the liters, and the amount of each material.
fn summed(parts: impl Iterator<Item = SensorAmount>) -> (u32, f32, Vec<SensorAmount>) {
    let (mut count, mut liters, mut amounts) = (0u32, 0.0, Vec::<SensorAmount>::new());
    for part in parts {
        (count, liters) = (count.saturating_add(part.count), liters + part.liters);
        match amounts.iter_mut().find(|amount| amount.material == part.material) {
            Some(amount) => {
                amount.count = amount.count.saturating_add(part.count);
                amount.liters += part.liters;
            }
            None => amounts.push(part),
        }
    }
    (count, liters, amounts)
}

/// Sums a sensor's results over the systems.
fn reading_of(step: u64, parts: &[&Tally]) -> SensorReading {
    let (count, liters, amounts) = summed(parts.iter().flat_map(|part| &part.amounts).copied());
    let mean = |sum: fn(&&Tally) -> DVec3| {
        (parts.iter().map(sum).sum::<DVec3>() / f64::from(count.max(1))).as_vec3()
    };
    let color = (count > 0).then(|| Color::srgb_from_array(mean(|part| part.color).into()));
    let temperature = (count > 0).then(|| mean(|part| DVec3::splat(part.temperature)).x);
    let velocity = mean(|part| part.velocity);
    SensorReading { step, count, liters, velocity, color, temperature, amounts }
}

#[derive(SystemParam)]
pub(crate) struct Askers<'w, 's> {
    sensors: Query<'w, 's, &'static mut ParticleSensor>,
    rays: Query<'w, 's, &'static mut ParticleRay>,
    probes: Query<'w, 's, &'static mut ParticleProbe>,
    counters: Query<'w, 's, &'static mut ParticleCounter>,
    dimensions: Dimensions<'w>,
    commands: Commands<'w, 's>,
}

impl Askers<'_, '_> {
    /// Sensors, rays and probes, whose results stand until they are replaced.
    fn deliver_states(&mut self, scene: &QueryScene, systems: &[Answering]) {
        let scale = self.dimensions.space().scale();
        for placed in &scene.sensors {
            let found = answers(systems, placed.layers, |own, _| own.sensors.get(&placed.entity));
            let (Ok(mut sensor), Some((step, parts))) =
                (self.sensors.get_mut(placed.entity), found)
            else {
                continue;
            };
            if let Some((rising, reading)) =
                sensor.record(reading_of(step, &parts)).zip(sensor.latest().cloned())
            {
                self.commands.trigger(SensorCrossed { entity: placed.entity, rising, reading });
            }
        }
        for placed in &scene.rays {
            let found = answers(systems, placed.layers, |own, _| own.hits.get(&placed.entity));
            if let (Ok(mut ray), Some((step, hits))) = (self.rays.get_mut(placed.entity), found) {
                let hits = hits.into_iter().flatten().copied();
                let hit = hits.min_by(|a, b| a.distance.total_cmp(&b.distance)).map(|own| {
                    ParticleHit { point: own.point * scale, distance: own.distance * scale, ..own }
                });
                ray.latest = Some(RayReading { step, hit });
            }
        }
        for placed in &scene.probes.all {
            // A probe moves on, so a disabled system's last answer would not stay true.
            let found = answers(systems, placed.layers, |own, is_disabled| {
                if is_disabled { Some(&None) } else { own.probes.found.get(&placed.entity) }
            });
            if let (Ok(mut probe), Some((step, all))) = (self.probes.get_mut(placed.entity), found)
            {
                let all = all.into_iter().flatten().copied();
                let liquid =
                    all.max_by(|a, b| a.depth.total_cmp(&b.depth)).map(|own| ProbedLiquid {
                        surface: own.surface * scale,
                        depth: own.depth * scale,
                        total_depth: own.total_depth * scale,
                        ..own
                    });
                probe.latest = Some(ProbeReading { step, liquid });
            }
        }
    }

    /// Counts, each of which is delivered once.
    fn deliver_counts(&mut self, scene: &QueryScene, step: u64, systems: &mut [Answering]) {
        for &entity in &scene.counters {
            let parts = systems.iter_mut().filter_map(|own| own.2.counters.amounts.remove(&entity));
            let (count, liters, amounts) = summed(parts.flatten());
            if let Some(mut counter) = self.counters.get_mut(entity).ok().filter(|_| count > 0) {
                counter.count = counter.count.saturating_add(count.into());
                counter.liters += f64::from(liters);
                self.commands.trigger(ParticlesCounted { entity, step, count, liters, amounts });
            }
        }
        for (_, _, queries, _) in systems {
            queries.counters.amounts.clear();
        }
    }
}

/// Gives the queries of the last tick their readings.
pub(crate) fn deliver(
    mut asked: ResMut<AskedQueries>,
    mut systems: Query<(&Simulation, &Storage, &mut Queries, Has<Disabled>), Allow<Disabled>>,
    mut splashes: Query<(Entity, &mut ParticleSplash)>,
    mut askers: Askers,
) {
    for (system, mut splash) in &mut splashes {
        let Ok((simulation, _, mut queries, _)) = systems.get_mut(system) else { continue };
        let reading = std::mem::take(&mut queries.splash.reading);
        splash.latest = Some(SplashReading { step: simulation.steps, ..reading });
    }
    let AskedQueries { scene, step } = &mut *asked;
    if scene.is_empty() {
        return;
    }
    let mut systems = Vec::from_iter(&mut systems);
    systems.sort_unstable_by_key(|(simulation, ..)| simulation.serial);
    askers.deliver_states(scene, &systems);
    *step = systems.iter().map(|(simulation, ..)| simulation.steps).max().unwrap_or(0);
    askers.deliver_counts(scene, *step, &mut systems);
}

/// The same for impacts. They are many, so this runs while the device takes the next step.
pub(crate) fn deliver_impacts(
    asked: Res<AskedQueries>,
    mut systems: Query<(Entity, &Simulation, &mut Queries), Allow<Disabled>>,
    mut listeners: Query<&mut ParticleImpacts>,
    dimensions: Dimensions,
    mut commands: Commands,
) {
    let readings = systems
        .iter_mut()
        .map(|(system, own, mut queries)| (own.serial, queries.impacts.take_readings(system)));
    let mut readings = Vec::from_iter(readings.filter(|own| !own.1.is_empty()));
    readings.sort_unstable_by_key(|own| own.0);
    for (&entity, settings) in &asked.scene.listeners.settings {
        let mut reading = merged(
            asked.step,
            settings.budget,
            readings.iter_mut().filter_map(|own| own.1.remove(&entity)),
        );
        reading.strongest.iter_mut().for_each(|hit| hit.point *= dimensions.space().scale());
        let Ok(mut listener) = listeners.get_mut(entity) else { continue };
        if reading.count > 0 {
            commands.trigger(ParticlesImpacted { entity, reading: reading.clone() });
        }
        listener.latest = Some(reading);
    }
}
