//! Asynchronous snapshots: staged on the device between two steps, then read back by a worker
//! thread.

use std::thread::JoinHandle;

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
        backend::Backend, results::ParticleStats, simulation::Simulation, storage::Storage,
    },
    snapshot::{
        asset::ParticleSnapshot,
        components::ParticleCheckpoint,
        events::{SnapshotTaken, TakeSnapshot},
    },
    sources::{
        emission::Emitters,
        inbox::{Inbox, Inboxes, SystemEvents},
    },
    step::{
        reports,
        scene::ExtractedScene,
        snapshots::{
            contents::{Context, Work, capture},
            requests::Restores,
        },
        state::{Checkpointing, SystemState},
    },
};

struct Job {
    system: Entity,
    /// Whether a user requested the snapshot. Otherwise it is only a checkpoint.
    asked: bool,
    /// Whether a later restore has superseded the snapshot, so that it must not become the
    /// checkpoint.
    outdated: bool,
    thread: JoinHandle<Result<ParticleSnapshot>>,
}

impl Job {
    fn start(system: Entity, asked: bool, work: Work) -> Result<Self> {
        let thread = std::thread::Builder::new().name("particle snapshot".into()).spawn(work);
        // The only likely cause is a lack of memory for the thread's stack.
        let thread = thread.map_err(|_| ParticleError::OutOfMemory { bytes: 2 << 20 })?;
        Ok(Self { system, asked, outdated: false, thread })
    }
}

#[derive(Resource, Default)]
pub(crate) struct SnapshotJobs {
    /// The systems to snapshot, each with whether a user requested it.
    wanted: EntityIndexMap<bool>,
    /// Oldest first.
    underway: Vec<Job>,
}

impl SnapshotJobs {
    pub fn are_wanted(&self) -> bool {
        !self.wanted.is_empty()
    }

    pub(crate) fn outdate(&mut self, system: Entity) {
        self.underway.iter_mut().for_each(|job| job.outdated |= job.system == system);
    }

    /// Requeues the snapshots that were in flight on a lost device.
    pub(crate) fn start_over(&mut self) {
        for job in std::mem::take(&mut self.underway) {
            _ = job.thread.join();
            *self.wanted.entry(job.system).or_default() |= job.asked;
        }
    }
}

/// Joins the workers: no thread may be inside the driver when the process exits.
impl Drop for SnapshotJobs {
    fn drop(&mut self) {
        self.start_over();
    }
}

pub(crate) fn on_take(
    event: On<TakeSnapshot>,
    mut events: SystemEvents,
    restores: Res<Restores>,
    mut takes: ResMut<SnapshotJobs>,
) {
    let system = event.entity;
    if events.system(system, "TakeSnapshot::entity").is_none() {
        return;
    }
    // An earlier restore request takes effect before this snapshot. A later one does not.
    let Some(snapshot) = restores.waiting(system).cloned() else {
        takes.wanted.insert(system, true);
        return;
    };
    match Job::start(system, true, Box::new(|| Ok(snapshot))) {
        Ok(job) => takes.underway.push(job),
        Err(error) => events.problems.ignore(system, error),
    }
}

type States<'w, 's> = Query<'w, 's, (&'static mut Storage, SystemState), Allow<Disabled>>;

pub(crate) fn begin(
    world: WorldId,
    stats: Query<(&ParticleStats, Has<ParticleCheckpoint>), Allow<Disabled>>,
    mut states: States,
    (mut takes, inboxes): (ResMut<SnapshotJobs>, Res<Inboxes>),
    (mut scene, emitters): (ResMut<ExtractedScene>, Res<Emitters>),
    (mut backend, mut problems): (ResMut<Backend>, ResMut<Problems>),
) {
    let SnapshotJobs { wanted, underway } = &mut *takes;
    wanted.retain(|&system, &mut asked| {
        let Ok((stats, again)) = stats.get(system) else { return false };
        let work = match states.get_mut(system) {
            // A checkpoint taken before the fills have acted would replace them when restored.
            Ok((storage, mut state)) if !state.progress.held && (asked || !stats.waiting) => {
                let refused = stats.refused + inboxes.get(&system).map_or(0, |inbox| inbox.refused);
                let context = Context { world, scene: &mut scene, emitters: &emitters };
                capture((&storage, &mut state), [stats.removed, refused], context, again)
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
pub(crate) struct FinalSnapshots<'w, 's> {
    world: WorldId,
    stats: Query<'w, 's, &'static mut ParticleStats, Allow<Disabled>>,
    states: States<'w, 's>,
    takes: ResMut<'w, SnapshotJobs>,
    scene: ResMut<'w, ExtractedScene>,
    problems: ResMut<'w, Problems>,
    commands: Commands<'w, 's>,
}

impl FinalSnapshots<'_, '_> {
    /// Waits for the requested snapshots of a system that is being removed, and delivers them while
    /// its entity's observers still exist.
    pub fn finish(&mut self, system: Entity, inbox: &mut Inbox, emitters: &Emitters) {
        let underway = self.takes.underway.extract_if(.., |job| job.system == system && job.asked);
        let mut arrived: Vec<_> = underway.filter_map(|job| job.thread.join().ok()).collect();
        if self.takes.wanted.shift_remove(&system) == Some(true) {
            let state = self.states.get_mut(system).ok().filter(|(_, state)| !state.progress.held);
            let parts = state.zip(self.stats.get_mut(system).ok());
            let work = parts.map_or(Ok(None), |((mut storage, mut state), mut stats)| {
                reports::collect((&mut storage, &mut state), inbox, &mut stats, (None, None))?;
                let context = Context { world: self.world, scene: &mut self.scene, emitters };
                capture(
                    (&storage, &mut state),
                    [stats.removed, stats.refused + inbox.refused],
                    context,
                    false,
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

/// Delivers the finished snapshots, in order.
pub(crate) fn deliver(
    mut checkpoints: Query<&mut ParticleCheckpoint>,
    mut takes: ResMut<SnapshotJobs>,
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

/// Requests the checkpoints that are due.
pub(crate) fn ask_for_checkpoints(
    mut systems: Query<(Entity, Option<&ParticleCheckpoint>, &Simulation, &mut Checkpointing)>,
    mut takes: ResMut<SnapshotJobs>,
    mut problems: ResMut<Problems>,
    fixed: Res<Time<Fixed>>,
) {
    for (system, checkpoint, simulation, mut checkpointing) in &mut systems {
        let Some(checkpoint) = checkpoint else {
            *checkpointing = default();
            continue;
        };
        let has_passed = |last: u64| {
            last != simulation.steps
                && simulation.steps.abs_diff(last) as f32 * fixed.timestep().as_secs_f32()
                    >= checkpoint.interval
        };
        if let Err(error) = in_range("ParticleCheckpoint::interval", checkpoint.interval, 0.0..=1e6)
        {
            problems.ignore(system, error);
        } else if checkpointing.last_step.is_none_or(has_passed)
            && takes.underway.iter().all(|job| job.system != system)
        {
            checkpointing.last_step = Some(simulation.steps);
            takes.wanted.entry(system).or_default();
        }
    }
}
