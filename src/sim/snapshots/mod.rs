//! Taking snapshots of systems, and restoring them.

mod restoring;
mod resuming;
mod taking;

use bevy::{ecs::schedule::ScheduleConfigs, ecs::system::ScheduleSystem, prelude::*};
pub(super) use restoring::{Restores, restore};
pub(super) use resuming::Resumption;
pub(super) use taking::{LastTakes, Takes, ask_for_checkpoints, deliver};

use super::{impulses, step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Takes>()
        .init_resource::<Restores>()
        .add_observer(taking::on_take)
        .add_observer(restoring::on_restore)
        .add_observer(restoring::on_initial)
        .add_observer(restoring::on_remove);
}

/// Begins the snapshots that are wanted. They hold the last step's results, so those come first.
pub(super) fn take() -> ScheduleConfigs<ScheduleSystem> {
    (impulses::deliver, step::collect_results, taking::begin)
        .chain()
        .run_if(|takes: Res<Takes>| takes.are_wanted())
}

/// After the device has been lost: has each system start again from the last snapshot that it has.
pub(super) fn restart(world: &mut World) {
    world.resource_mut::<Takes>().start_over();
    restoring::restart(world);
}
