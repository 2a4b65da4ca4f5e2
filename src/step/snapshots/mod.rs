//! Taking snapshots of systems, and restoring them.

pub(crate) mod contents;
pub(crate) mod requests;
pub(crate) mod restoring;

pub(crate) mod taking;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use crate::{
    collision::impulses,
    step::{
        reports,
        snapshots::{requests::Restores, taking::SnapshotJobs},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SnapshotJobs>()
        .init_resource::<Restores>()
        .add_observer(taking::on_take)
        .add_observer(restoring::on_restore)
        .add_observer(restoring::on_initial)
        .add_observer(restoring::on_remove);
}

/// Starts the requested snapshots. They include the last step's results, so those are collected
/// first.
pub(crate) fn take() -> ScheduleConfigs<ScheduleSystem> {
    (impulses::deliver, reports::collect_results, taking::begin)
        .chain()
        .run_if(|takes: Res<SnapshotJobs>| takes.are_wanted())
}

/// After a lost device, restarts each system from its latest snapshot.
pub(crate) fn restart(world: &mut World) {
    world.resource_mut::<SnapshotJobs>().start_over();
    restoring::restart(world);
}
