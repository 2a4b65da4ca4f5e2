//! From the ECS to steps on a back end, and back.

mod broad_phase;
mod clock;
mod colliders;
mod constraints;
mod coupling;
mod emitters;
mod fields;
mod fills;
mod frames;
mod hierarchy;
mod host;
mod impulses;
mod inbox;
mod loading;
mod looks;
mod maps;
mod material;
mod meshes;
mod models;
mod movement;
mod palette;
mod poses;
mod problems;
mod proxy;
mod queries;
mod runtime;
mod shapes;
mod snapshots;
mod solver;
mod sources;
mod spouts;
mod step;
mod surroundings;

use bevy::{
    ecs::{
        entity::EntityHashMap,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    prelude::*,
};

pub(crate) use constraints::{Constraints, Wrench};
pub(crate) use frames::{Appearance, Drawable, Drawables, Numbered, Placement};
pub use host::CudaParticlesContext;
pub(crate) use host::{Host, start};
pub(crate) use looks::Group;
pub(crate) use maps::MapDrawable;
pub(crate) use problems::{Problems, announce};
#[cfg(any(feature = "avian", feature = "rapier"))]
pub(crate) use {
    colliders::{Mirror, Part},
    meshes::OwnMesh,
    poses::Kinematic,
};
pub(crate) use {shapes::Solid, surroundings::Surroundings};

use crate::{ParticleBody, ParticleSystem};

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
struct Runtimes(EntityHashMap<runtime::Runtime>);

pub(crate) fn plugin(app: &mut App) {
    // These systems are a short chain, which other threads would only delay.
    let mut schedule = Schedule::new(ParticleStep);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            snapshots::take(),
            // This needs no results, so it runs while the device is still at work.
            surroundings::gather,
            impulses::deliver,
            step::collect_results,
            step::start_timer,
            queries::deliver,
            snapshots::restore.run_if(|restores: Res<snapshots::Restores>| restores.are_wanted()),
            step::begin_steps,
        )
            .chain_ignore_deferred()
            .before_ignore_deferred(ParticleSystems::Kernels),
    );
    let rest = (step::finish_steps, host::recover).chain();
    schedule
        .add_systems(rest.after_ignore_deferred(step::begin_steps).after(ParticleSystems::Kernels));

    app.init_resource::<Runtimes>()
        .init_resource::<Host>()
        .init_resource::<Problems>()
        .init_resource::<poses::Tracks>()
        .init_resource::<Surroundings>()
        .init_resource::<loading::Loading>()
        .init_resource::<meshes::MeshCache>()
        .init_resource::<maps::MapImages>()
        .init_resource::<impulses::Owed>()
        .init_resource::<emitters::Emitters>()
        .init_resource::<fields::NewFields>()
        .init_resource::<fills::PendingFills>()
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
                meshes::note_changes,
                (frames::publish, maps::publish).chain().run_if(resource_exists::<Drawables>),
                snapshots::deliver,
                snapshots::ask_for_checkpoints,
                // No tick comes while time stands still.
                snapshots::take().run_if(|time: Res<Time<Virtual>>| time.delta().is_zero()),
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
        .add_observer(emitters::on_burst)
        .add_observer(emitters::on_remove)
        .add_observer(fields::on_insert)
        .add_observer(fields::on_remove)
        .add_observer(on_remove);
}

fn on_remove(
    removed: On<Remove, ParticleSystem>,
    mut last: snapshots::LastTakes,
    mut runtimes: ResMut<Runtimes>,
    mut emitters: ResMut<emitters::Emitters>,
) {
    emitters.cancel_bursts(removed.entity);
    last.finish(removed.entity, runtimes.remove(&removed.entity), &emitters);
}
