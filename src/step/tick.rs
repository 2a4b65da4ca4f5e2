//! The parts of a tick: results in, then what comes before users' kernels, then the steps.

use bevy::{
    ecs::{entity::EntityHashMap, query::QueryData},
    prelude::*,
};

use crate::{
    collision::{
        bounds::ParticleBounds,
        broad_phase::Zone,
        extractor::Extractor,
        impulses::ImpulseReceivers,
        loading::{Loading, SourceStage},
        poses::Poses,
    },
    common::{
        error::{ParticleError, ParticleProblem, ProblemOutcome, Result},
        problems::Problems,
        status::ParticleStatus,
        validate::same_scale,
    },
    compute::branch::Census,
    effects::{foam::ParticleFoam, forces::NewFields, view::ParticleView},
    particles::{
        backend::Backend,
        hierarchy::scale_of,
        layers::ParticleLayers,
        material::Materials,
        results::{ParticleExtent, ParticleReadback, ParticleStats},
        store::Store,
        system::ParticleSystem,
    },
    present::frames::Drawables,
    solvers::spheres::soft_spheres::SoftSpheres,
    sources::{
        admission,
        emission::{Births, Emitters},
        lattice::Fills,
    },
    step::{
        runtime::{Runtime, Tick},
        scene::ExtractedScene,
        schedule::Runtimes,
    },
};

/// Ticks for which a system waits for a mesh or a snapshot before it says so.
const PATIENCE: u32 = 1000;

type Results<'a> = (Option<&'a mut ParticleReadback>, Option<&'a mut ParticleExtent>);

pub(crate) fn collect_results(
    mut systems: Query<(Entity, &mut ParticleStats, Results)>,
    mut runtimes: ResMut<Runtimes>,
    mut backend: ResMut<Backend>,
    mut problems: ResMut<Problems>,
) {
    for (entity, mut stats, (readback, extent)) in &mut systems {
        let Some(runtime) = runtimes.get_mut(&entity) else { continue };
        match runtime.collect(entity, &mut stats, readback, extent) {
            Ok(()) => runtime.warn_of_limits(entity, &stats, &mut problems),
            Err(error) => _ = backend.absorb(error),
        }
    }
}

pub(crate) fn start_timer(mut backend: ResMut<Backend>, mut status: ResMut<ParticleStatus>) {
    let Backend { device: Some(device), timer, .. } = &mut *backend else { return };
    match timer.begin(device) {
        Ok(Some(time)) => status.step_time = time,
        Ok(None) => {}
        Err(error) => _ = backend.absorb(error),
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct SystemParts {
    entity: Entity,
    system: &'static ParticleSystem,
    bounds: Option<&'static ParticleBounds>,
    foam: Option<&'static ParticleFoam>,
    readback: Option<&'static ParticleReadback>,
    extent: Option<&'static ParticleExtent>,
    view: Option<&'static mut ParticleView>,
    stats: &'static mut ParticleStats,
}

impl SystemPartsItem<'_, '_> {
    fn tick(&self, runtime: &Runtime, poses: &mut Poses, drawn: bool) -> Result<Tick> {
        self.system.validate()?;
        self.bounds.map_or(Ok(()), |bounds| bounds.validate(self.system.radius))?;
        let (movement, stretch) = poses.advance(self.entity)?;
        let scale = scale_of(stretch);
        if !scale.to_array().into_iter().all(|part| same_scale(part, 1.0)) {
            let range = "1 on a system and its ancestors; change the radius and the bounds instead";
            return Err(ParticleError::invalid("Transform::scale", scale, range));
        }
        let movement = runtime.resumption.as_ref().map_or(movement, |resumption| resumption.own);
        let layers = poses.hierarchy.layers(self.entity);
        Ok(Tick {
            system: self.system.clone(),
            bounds: self.bounds.cloned(),
            movement,
            layers,
            seconds: poses.step_seconds(),
            steps: !self.system.paused || runtime.inbox.steps > 0,
            home: admission::home_zone((self.system, self.bounds), movement.pose, layers),
            stage: if runtime.has_had_particles { SourceStage::New } else { SourceStage::First },
            adding_waits: false,
            has_bakes: false,
            has_view: self.view.is_some(),
            drawn,
            readback: self.readback.map(|readback| readback.latest().is_none()),
            extent: self.extent.map(|extent| extent.latest().is_none()),
        })
    }

    /// Acts on how a part of the system's tick went.
    fn conclude(
        &mut self,
        result: Result<()>,
        runtime: &mut Runtime,
        backend: &mut Backend,
        problems: &mut Problems,
    ) {
        let error = result.err().and_then(|error| backend.absorb(error));
        match &error {
            Some(error) => {
                if matches!(error, ParticleError::OutOfMemory { .. }) {
                    runtime.back_off(self.system.capacity);
                }
                problems.tell(ParticleProblem::of(
                    self.entity,
                    error.clone(),
                    ProblemOutcome::SystemStopped,
                ));
            }
            None if self.stats.error.is_some() => problems.mended(self.entity),
            None => {}
        }
        self.stats.reborrow().map_unchanged(|stats| &mut stats.error).set_if_neq(error);
    }
}

/// Counts a tick in which a system may have waited for a mesh or a snapshot.
fn note_wait(
    system: Entity,
    runtime: &mut Runtime,
    awaited: Option<Entity>,
    problems: &mut Problems,
) {
    let is_waiting = awaited.is_some() || runtime.held;
    runtime.waited = if is_waiting { runtime.waited.saturating_add(1) } else { 0 };
    if runtime.waited == PATIENCE {
        let what = awaited.map_or("its `InitialSnapshot`".into(), |entity| {
            format!("the mesh or scene of entity {entity}")
        });
        let line = format!(
            "Entity {system}: its fills and emitters have waited {PATIENCE} ticks for {what}. \
             Check that its handle is that of an asset which loads."
        );
        problems.warn("waiting", &line);
    }
}

pub(crate) fn begin_steps(
    mut systems: Query<SystemParts>,
    mut runtimes: ResMut<Runtimes>,
    mut extractor: Extractor,
    mut fills: Fills,
    (mut scene, emitters): (ResMut<ExtractedScene>, Res<Emitters>),
    materials: Materials,
    drawables: Option<Res<Drawables>>,
) {
    let Some(device) = extractor.meshes.backend.device.clone() else { return };
    let mut due = EntityHashMap::<Vec<Entity>>::default();
    fills
        .due(&mut extractor)
        .into_iter()
        .for_each(|(system, fill)| due.entry(system).or_default().push(fill));
    for mut parts in &mut systems {
        let entity = parts.entity;
        let runtime = runtimes.entry(entity).or_default();
        (runtime.in_motion, runtime.tick) = (false, None);
        if runtime.is_backing_off(parts.system.capacity) {
            runtime.resumption = None;
            continue;
        }
        let is_valid = |foam: &&ParticleFoam| {
            foam.validate().map_err(|error| extractor.problems.ignore(entity, error)).is_ok()
        };
        runtime.foam = parts.foam.filter(is_valid).cloned();
        let tick = parts.tick(runtime, &mut extractor.poses, drawables.is_some());
        let begun = runtime.resuming(entity, &mut scene, |runtime, scene| {
            let mut tick = tick?;
            tick.has_bakes = extractor.loading.has_bakes;
            let mut awaited = extractor.loading.awaited(&tick.home, tick.stage);
            if runtime.held {
                note_wait(entity, runtime, awaited, &mut extractor.problems);
                parts.stats.reborrow().map_unchanged(|stats| &mut stats.waiting).set_if_neq(true);
                return Ok(None);
            }
            let empty =
                runtime.store.as_ref().is_none_or(Store::is_known_empty) || runtime.inbox.clears();
            let (material_table, problems) =
                (&mut runtime.material_table, &mut *extractor.problems);
            let stand_in = SoftSpheres::firm_for(&tick.system, tick.seconds);
            material_table.refresh(entity, &materials, stand_in, empty)?;
            admission::admit_added(
                entity,
                &mut runtime.inbox,
                material_table,
                &materials,
                problems,
            )?;
            admission::admit_emitted(
                entity,
                (scene, &emitters),
                material_table,
                &materials,
                problems,
            );
            let (mut lattices, mut zones, mut lacks_shape) = (Vec::new(), Vec::new(), false);
            let mut goes_ahead = |zone: Zone, stage, loading: &Loading| {
                let own = loading.awaited(&zone, stage);
                awaited = awaited.or(own);
                zones.extend(own.is_none().then_some(zone));
                own.is_none()
            };
            for &fill in due.get(&entity).into_iter().flatten() {
                match fills.lattice(fill, &tick, (material_table, &materials), &mut extractor) {
                    Ok(Some((lattice, zone))) => {
                        lattices.extend(
                            goes_ahead(zone, tick.stage, &extractor.loading)
                                .then_some((fill, lattice)),
                        );
                    }
                    Ok(None) => lacks_shape = true,
                    Err(error) => extractor.problems.ignore(fill, error),
                }
            }
            for (zone, is_running) in emitters.zones(entity, scene, &tick.home) {
                goes_ahead(
                    zone,
                    if is_running { SourceStage::Running } else { tick.stage },
                    &extractor.loading,
                );
            }
            let added = admission::added_zone(&runtime.inbox, &tick.home);
            tick.adding_waits =
                added.is_some_and(|zone| !goes_ahead(zone, tick.stage, &extractor.loading));
            note_wait(entity, runtime, awaited, &mut extractor.problems);
            let waiting = awaited.is_some() || lacks_shape;
            parts.stats.reborrow().map_unchanged(|stats| &mut stats.waiting).set_if_neq(waiting);
            runtime.begin(&device, (entity, &tick), scene, (&lattices, &zones), |fill| {
                fills.done(fill)
            })?;
            match (&mut parts.view, &mut runtime.store) {
                (Some(view), Some(store))
                    if tick.steps && !device.is_host() && !store.is_empty() =>
                {
                    view.open(store.open_view(runtime.anchor)?, tick.seconds);
                }
                (None, Some(store)) => store.drop_view(),
                _ => {}
            }
            Ok(Some(tick))
        });
        match begun {
            Ok(tick) => runtime.tick = tick,
            Err(error) => parts.conclude(
                Err(error),
                runtime,
                &mut extractor.meshes.backend,
                &mut extractor.problems,
            ),
        }
    }
}

pub(crate) fn finish_steps(
    mut systems: Query<SystemParts>,
    mut runtimes: ResMut<Runtimes>,
    mut backend: ResMut<Backend>,
    mut problems: ResMut<Problems>,
    mut emitters: ResMut<Emitters>,
    (mut new_fields, mut receivers): (ResMut<NewFields>, ImpulseReceivers),
    (mut scene, loading): (ResMut<ExtractedScene>, Res<Loading>),
) {
    let [mut active, mut idle] = [ParticleLayers::NONE; 2];
    let device = backend.device.clone();
    let census = Census::of(runtimes.values().filter_map(Runtime::busy_store));
    for mut parts in &mut systems {
        parts.view.iter_mut().for_each(|view| view.raw = None);
        let Some(runtime) = runtimes.get_mut(&parts.entity) else { continue };
        let branch = runtime.busy_store().map(|store| census.branch(store));
        let Some(tick) = runtime.tick.take() else {
            runtime.resumption = None;
            continue;
        };
        (if tick.steps { &mut active } else { &mut idle }).0 |= tick.layers.0;
        // An idle system's few launches join the branch before.
        let entered =
            device.iter().zip(branch).try_for_each(|(device, branch)| device.branch(branch));
        let result = runtime.resuming(parts.entity, &mut scene, |runtime, scene| {
            let births = if tick.steps {
                emitters.births(parts.entity, (scene, &loading), &tick, runtime, &mut problems)
            } else {
                Births::default()
            };
            entered.and_then(|()| runtime.finish(&tick, scene, &births))
        });
        runtime.resumption = None;
        parts.conclude(result, runtime, &mut backend, &mut problems);
    }
    receivers.end_tick();
    new_fields.spend(&scene.fields, active, idle);
    let joined = device.filter(|_| !census.is_empty()).map_or(Ok(()), |device| device.join());
    if let Err(error) = joined.and_then(|()| backend.timer.end()) {
        backend.absorb(error);
    }
}
