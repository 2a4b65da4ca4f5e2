//! From the ECS to steps on a back end, and back.

use bevy::{
    ecs::{
        entity::EntityHashMap,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    prelude::*,
};

use crate::{
    collision::{body::ParticleBody, impulses, loading, mesh_cache, poses},
    common::problems::{self, Problems},
    effects::forces,
    particles::{
        backend::{self, Backend},
        system::ParticleSystem,
    },
    present::{
        frames::{self, Drawables},
        map_frames,
    },
    queries::readings,
    sources::{emission, inbox, lattice},
    step::{
        clock, runtime,
        scene::{self, ExtractedScene},
        snapshots::{
            self,
            restoring::{self, Restores},
            taking::{self, LastTakes},
        },
        tick,
    },
};

/// The schedule that takes in the last step's results and queues the next step of every system.
///
/// The plugin runs it once each fixed tick, in [`ParticleSystems::Step`]. Run it yourself to step
/// without the rest of the app, as a benchmark does. A step is `Time<Fixed>::timestep` long.
#[derive(ScheduleLabel, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParticleStep;

/// Where the plugin works, for ordering your own systems.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParticleSystems {
    /// In `FixedPostUpdate`: runs [`ParticleStep`]. Write inputs before it, and read results after.
    Step,
    /// In [`ParticleStep`]: where your own CUDA kernels go. See [`ParticleView`](crate::ParticleView).
    Kernels,
    /// In `FixedFirst`: gives each [`ParticleBody`] its impulse, which waits for the last step.
    Impulses,
    /// In `Last`: makes the frames to draw, and updates the status and the diagnostics.
    Publish,
}

/// Each system's state outside the ECS.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Runtimes(EntityHashMap<runtime::Runtime>);

pub(crate) fn plugin(app: &mut App) {
    // These systems are a short chain, which other threads would only delay.
    let mut schedule = Schedule::new(ParticleStep);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            snapshots::take(),
            // This needs no results, so it runs while the device is still at work.
            scene::extract,
            impulses::deliver,
            tick::collect_results,
            tick::start_timer,
            readings::deliver,
            restoring::restore.run_if(|restores: Res<Restores>| restores.are_wanted()),
            tick::begin_steps,
        )
            .chain_ignore_deferred()
            .before_ignore_deferred(ParticleSystems::Kernels),
    );
    let rest = (tick::finish_steps, backend::recover).chain();
    schedule
        .add_systems(rest.after_ignore_deferred(tick::begin_steps).after(ParticleSystems::Kernels));

    app.init_resource::<Runtimes>()
        .init_resource::<Backend>()
        .init_resource::<Problems>()
        .init_resource::<poses::Tracks>()
        .init_resource::<ExtractedScene>()
        .init_resource::<loading::Loading>()
        .init_resource::<mesh_cache::MeshCache>()
        .init_resource::<map_frames::MapImages>()
        .init_resource::<impulses::PendingImpulses>()
        .init_resource::<emission::Emitters>()
        .init_resource::<forces::NewFields>()
        .init_resource::<lattice::PendingFills>()
        .add_schedule(schedule)
        .add_plugins(snapshots::plugin)
        .add_systems(
            FixedFirst,
            impulses::deliver
                .run_if(any_with_component::<ParticleBody>)
                .in_set(ParticleSystems::Impulses),
        )
        .add_systems(
            FixedPostUpdate,
            (|world: &mut World| world.run_schedule(ParticleStep)).in_set(ParticleSystems::Step),
        )
        .add_systems(
            RunFixedMainLoop,
            (
                poses::note_frame_motion.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                // Interpolation that a physics engine does there is no motion of its own.
                poses::note_settled.after(RunFixedMainLoopSystems::AfterFixedMainLoop),
            ),
        )
        .add_systems(
            Last,
            (
                mesh_cache::note_changes,
                (frames::publish, map_frames::publish).chain().run_if(resource_exists::<Drawables>),
                taking::deliver,
                taking::ask_for_checkpoints,
                // No tick comes while time stands still.
                snapshots::take().run_if(|time: Res<Time<Virtual>>| time.delta().is_zero()),
                backend::recover,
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
        .add_observer(lattice::on_insert)
        .add_observer(emission::on_burst)
        .add_observer(emission::on_remove)
        .add_observer(forces::on_insert)
        .add_observer(forces::on_remove)
        .add_observer(on_remove);
}

fn on_remove(
    removed: On<Remove, ParticleSystem>,
    mut last: LastTakes,
    mut runtimes: ResMut<Runtimes>,
    mut emitters: ResMut<emission::Emitters>,
) {
    emitters.cancel_bursts(removed.entity);
    last.finish(removed.entity, runtimes.remove(&removed.entity), &emitters);
}
