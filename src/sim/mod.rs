//! From the ECS to steps on a back end, and back.

mod clock;
mod colliders;
mod fills;
mod frames;
mod host;
mod inbox;
mod poses;
mod problems;
mod runtime;
mod solver;
mod step;

use bevy::{
    ecs::{
        entity::EntityHashMap,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    prelude::*,
};

pub(crate) use frames::{Drawable, Drawables};
pub use host::CudaParticlesContext;
pub(crate) use host::{Host, start};
pub(crate) use problems::{Problems, announce};

use crate::ParticleSystem;

/// The schedule that takes in the last step's results and queues the next step of every system.
///
/// The plugin runs it once each fixed tick, in [`ParticleSystems::Step`]. Run it yourself to step
/// without the rest of the app, as a benchmark does. A step is `Time<Fixed>::timestep` long.
#[derive(ScheduleLabel, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParticleStep;

/// Where the plugin works in the main schedules, for ordering your own systems.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParticleSystems {
    /// In `FixedPostUpdate`: runs [`ParticleStep`]. Write inputs before it, and read results after.
    Step,
    /// In `Last`: makes the frames to draw, and updates the status and the diagnostics.
    Publish,
}

/// Each system's state outside the ECS.
#[derive(Resource, Default, Deref, DerefMut)]
struct Runtimes(EntityHashMap<runtime::Runtime>);

pub(crate) fn plugin(app: &mut App) {
    // These systems are a short chain, which other threads would only delay.
    let mut schedule = Schedule::new(ParticleStep);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            problems::age,
            poses::begin_tick,
            step::collect_results,
            colliders::gather,
            step::queue_steps,
            host::recover,
        )
            .chain(),
    );

    app.init_resource::<Runtimes>()
        .init_resource::<Host>()
        .init_resource::<Problems>()
        .init_resource::<poses::Tracks>()
        .init_resource::<colliders::Colliders>()
        .init_resource::<fills::PendingFills>()
        .add_schedule(schedule)
        .add_systems(
            FixedPostUpdate,
            (|world: &mut World| world.run_schedule(ParticleStep)).in_set(ParticleSystems::Step),
        )
        .add_systems(
            RunFixedMainLoop,
            (
                poses::note_frame_motion.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                poses::note_settled.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
            ),
        )
        .add_systems(
            Last,
            (
                frames::publish.run_if(resource_exists::<Drawables>),
                host::recover,
                problems::announce,
                clock::slow_time,
            )
                .chain()
                .in_set(ParticleSystems::Publish),
        )
        .add_observer(inbox::on_add)
        .add_observer(inbox::on_clear)
        .add_observer(inbox::on_step)
        .add_observer(poses::on_teleport)
        .add_observer(poses::on_remove)
        .add_observer(fills::on_insert)
        .add_observer(|removed: On<Remove, ParticleSystem>, mut runtimes: ResMut<Runtimes>| {
            runtimes.remove(&removed.entity);
        });
}
