//! Snapshots on their way: copied on the device between two steps, and fetched by a thread.

use std::{sync::Arc, thread::JoinHandle};

use bevy::{
    ecs::{
        entity::EntityIndexMap, entity_disabling::Disabled, system::SystemParam, world::WorldId,
    },
    prelude::*,
};

use crate::{
    common::{
        error::{ParticleError, Result},
        problems::Problems,
        validate::in_range,
    },
    particles::{
        backend::Backend,
        results::ParticleStats,
        store::{Store, saving::Stock},
    },
    snapshot::{
        asset::ParticleSnapshot,
        components::ParticleCheckpoint,
        contents::{Contents, Summary},
        events::{SnapshotTaken, TakeSnapshot},
    },
    sources::{emission::Emitters, inbox::Inboxes},
    step::{
        runtime::Runtime,
        scene::ExtractedScene,
        schedule::Runtimes,
        snapshots::{
            restoring::Restores,
            resuming::{movers, pose_delta_of},
        },
    },
};

struct Job {
    system: Entity,
    /// Whether a user asked for it. If not, it is only a checkpoint.
    asked: bool,
    /// Whether it has been overtaken by a restore, and is no checkpoint any more.
    outdated: bool,
    thread: JoinHandle<Result<ParticleSnapshot>>,
}

impl Job {
    fn start(system: Entity, asked: bool, work: Work) -> Result<Self> {
        let thread = std::thread::Builder::new().name("particle snapshot".into()).spawn(work);
        // Only lack of room for its stack is likely.
        let thread = thread.map_err(|_| ParticleError::OutOfMemory { bytes: 2 << 20 })?;
        Ok(Self { system, asked, outdated: false, thread })
    }
}

#[derive(Resource, Default)]
pub(crate) struct Takes {
    /// Each with whether a user asked for it.
    wanted: EntityIndexMap<bool>,
    /// The oldest is first.
    underway: Vec<Job>,
}

impl Takes {
    pub fn are_wanted(&self) -> bool {
        !self.wanted.is_empty()
    }

    pub(crate) fn outdate(&mut self, system: Entity) {
        self.underway.iter_mut().for_each(|job| job.outdated |= job.system == system);
    }

    /// What was on its way from a lost device is asked of the next.
    pub(crate) fn start_over(&mut self) {
        for job in std::mem::take(&mut self.underway) {
            _ = job.thread.join();
            *self.wanted.entry(job.system).or_default() |= job.asked;
        }
    }
}

/// No thread may be in the driver as the process ends.
impl Drop for Takes {
    fn drop(&mut self) {
        self.start_over();
    }
}

pub(crate) fn on_take(
    event: On<TakeSnapshot>,
    mut inboxes: Inboxes,
    restores: Res<Restores>,
    mut takes: ResMut<Takes>,
) {
    let system = event.entity;
    if inboxes.system(system, "TakeSnapshot::entity").is_none() {
        return;
    }
    // A restore that was asked for earlier comes first. A later one does not.
    let Some(snapshot) = restores.waiting(system).cloned() else {
        takes.wanted.insert(system, true);
        return;
    };
    match Job::start(system, true, Box::new(|| Ok(snapshot))) {
        Ok(job) => takes.underway.push(job),
        Err(error) => inboxes.problems.ignore(system, error),
    }
}

type Work = Box<dyn FnOnce() -> Result<ParticleSnapshot> + Send>;

/// Queues the copy, and returns the rest of the work. `None` for a system that has had no tick.
fn prepare(
    (world, system, again): (WorldId, Entity, bool),
    runtime: &mut Runtime,
    stats: &ParticleStats,
    scene: &mut ExtractedScene,
    emitters: &Emitters,
) -> Result<Option<Work>> {
    let (Some(store), Some(movement)) = (&mut runtime.store, &runtime.movement) else {
        return Ok(None);
    };
    let (staged, last) = (store.stage(again)?, runtime.last_state);
    let (materials, entities): (_, Vec<_>) = runtime.material_table.saved().unzip();
    let (cfl, motion) = runtime.cfl.saved(runtime.focus, runtime.particle_aabb.saved());
    let (bodies, constraints) = runtime.coupling.saved(scene, runtime.layers);
    let mut contents = Contents {
        summary: Summary {
            steps: runtime.steps,
            removed: stats.removed,
            refused: stats.refused + runtime.inbox.refused,
            radius: store.params.radius,
            anchor: runtime.anchor,
            own: pose_delta_of(movement),
            cfl,
            unused: 0,
        },
        motion,
        materials,
        movers: movers(scene, system, runtime.layers)
            .map(|movement| pose_delta_of(movement))
            .collect(),
        emitters: emitters.saved(system, scene),
        bodies,
        constraints,
        velocities: runtime.coupling.saved_motions(scene, runtime.layers),
        stock: Stock::default(),
    };
    Ok(Some(Box::new(move || {
        let (state, stock) = staged.fetch()?;
        // The statistics of a system that is not waited for lag behind.
        contents.summary.removed += u64::from(state.removed.wrapping_sub(last.removed));
        contents.summary.refused += u64::from(state.refused.wrapping_sub(last.refused));
        contents.stock = stock;
        Ok(ParticleSnapshot {
            contents: Arc::new(contents),
            origin: Some((world, entities.into())),
        })
    })))
}

pub(crate) fn begin(
    world: WorldId,
    systems: Query<(&ParticleStats, Has<ParticleCheckpoint>), Allow<Disabled>>,
    (mut takes, mut runtimes): (ResMut<Takes>, ResMut<Runtimes>),
    (mut scene, emitters): (ResMut<ExtractedScene>, Res<Emitters>),
    (mut backend, mut problems): (ResMut<Backend>, ResMut<Problems>),
) {
    let Takes { wanted, underway } = &mut *takes;
    wanted.retain(|&system, &mut asked| {
        let Ok((stats, again)) = systems.get(system) else { return false };
        let work = match runtimes.get_mut(&system) {
            // A checkpoint from before the fills have acted would take their place.
            Some(runtime) if !runtime.held && (asked || !stats.waiting) => {
                prepare((world, system, again), runtime, stats, &mut scene, &emitters)
            }
            _ => Ok(None),
        };
        let job =
            work.and_then(|work| work.map(|work| Job::start(system, asked, work)).transpose());
        match job.map_err(|error| backend.absorb(error)) {
            Ok(Some(job)) => underway.push(job),
            Ok(None) | Err(None) => return true,
            Err(Some(error)) => problems.ignore(system, error),
        }
        false
    });
}

#[derive(SystemParam)]
pub(crate) struct LastTakes<'w, 's> {
    world: WorldId,
    stats: Query<'w, 's, &'static mut ParticleStats, Allow<Disabled>>,
    takes: ResMut<'w, Takes>,
    scene: ResMut<'w, ExtractedScene>,
    problems: ResMut<'w, Problems>,
    commands: Commands<'w, 's>,
}

impl LastTakes<'_, '_> {
    /// Waits for the snapshots that were asked of a system that is going, and hands them out while
    /// its entity's observers are still there.
    pub fn finish(&mut self, system: Entity, runtime: Option<Runtime>, emitters: &Emitters) {
        let underway = self.takes.underway.extract_if(.., |job| job.system == system && job.asked);
        let mut arrived: Vec<_> = underway.filter_map(|job| job.thread.join().ok()).collect();
        if self.takes.wanted.shift_remove(&system) == Some(true) {
            let parts =
                runtime.filter(|runtime| !runtime.held).zip(self.stats.get_mut(system).ok());
            let work = parts.map_or(Ok(None), |(mut runtime, mut stats)| {
                runtime.collect(system, &mut stats, None, None)?;
                prepare(
                    (self.world, system, false),
                    &mut runtime,
                    &stats,
                    &mut self.scene,
                    emitters,
                )
            });
            let range = "a system that has had a tick before it is despawned";
            let never_ran = ParticleError::invalid("TakeSnapshot::entity", system, range);
            arrived.push(work.and_then(|work| work.ok_or(never_ran)?()));
        }
        for result in arrived {
            match result {
                Ok(snapshot) => self.commands.trigger(SnapshotTaken { entity: system, snapshot }),
                Err(error) => self.problems.ignore(system, error),
            }
        }
    }
}

/// Hands out the snapshots that have arrived.
pub(crate) fn deliver(
    mut checkpoints: Query<&mut ParticleCheckpoint>,
    mut takes: ResMut<Takes>,
    (mut backend, mut problems): (ResMut<Backend>, ResMut<Problems>),
    mut commands: Commands,
) {
    while takes.underway.first().is_some_and(|job| job.thread.is_finished()) {
        let Job { system, asked, outdated, thread } = takes.underway.remove(0);
        let Ok(arrived) = thread.join() else { continue };
        match arrived.map_err(|error| backend.absorb(error)) {
            Ok(snapshot) => {
                if let Ok(mut checkpoint) = checkpoints.get_mut(system)
                    && !outdated
                {
                    checkpoint.latest = Some(snapshot.clone());
                }
                if asked {
                    commands.trigger(SnapshotTaken { entity: system, snapshot });
                }
            }
            Err(None) => *takes.wanted.entry(system).or_default() |= asked,
            Err(Some(error)) => problems.ignore(system, error),
        }
    }
}

/// Asks for the checkpoints that are due.
pub(crate) fn ask_for_checkpoints(
    systems: Query<(Entity, Option<&ParticleCheckpoint>), With<ParticleStats>>,
    (mut takes, mut runtimes): (ResMut<Takes>, ResMut<Runtimes>),
    mut problems: ResMut<Problems>,
    fixed: Res<Time<Fixed>>,
) {
    for (system, checkpoint) in &systems {
        let Some(runtime) = runtimes.get_mut(&system) else { continue };
        let Some(checkpoint) = checkpoint else {
            runtime.checkpointed = None;
            runtime.store.iter_mut().for_each(Store::drop_staging);
            continue;
        };
        let has_passed = |last: u64| {
            last != runtime.steps
                && runtime.steps.abs_diff(last) as f32 * fixed.timestep().as_secs_f32()
                    >= checkpoint.interval
        };
        if let Err(error) = in_range("ParticleCheckpoint::interval", checkpoint.interval, 0.0..=1e6)
        {
            problems.ignore(system, error);
        } else if runtime.checkpointed.is_none_or(has_passed)
            && takes.underway.iter().all(|job| job.system != system)
        {
            runtime.checkpointed = Some(runtime.steps);
            takes.wanted.entry(system).or_default();
        }
    }
}
