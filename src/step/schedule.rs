//! Registers the simulation's resources, systems and observers, and sets their order.

use bevy::{
    ecs::{schedule::SingleThreadedExecutor, system::entity_command},
    prelude::*,
};

use crate::{
    collision::{body::ParticleBody, impulses, loading, mesh_cache, poses, tracing},
    common::problems::{self, Problems},
    effects::forces,
    heat::changing,
    particles::{backend::Backend, system::ParticleSystem},
    present::{custom_mesh, drawables::Drawables, frames, map_frames},
    queries::delivery::{self, AskedQueries},
    sources::{
        emission::{self, Emitters},
        inbox::{self, Inboxes},
        lattice, refill,
    },
    stains::painting,
    step::{
        begin,
        clock::{self, StepTimer},
        extraction, finish, recovery, reports,
        scene::ExtractedScene,
        sets::{ParticleStep, ParticleSystems},
        snapshots::{
            self,
            requests::Restores,
            restoring,
            taking::{self, FinalSnapshots},
        },
        state::{self, HasState},
    },
};

pub(crate) fn plugin(app: &mut App) {
    // This is refused once a system has been spawned. `state::attach` then does the work.
    _ = app.try_register_required_components::<ParticleSystem, HasState>();

    // These systems are a short chain, which other threads would only delay.
    let mut schedule = Schedule::new(ParticleStep);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            state::attach,
            snapshots::take(),
            // Extraction needs no results, so it overlaps with the device's work.
            extraction::extract,
            impulses::deliver,
            reports::collect_results,
            clock::start_timer,
            delivery::deliver,
            changing::deliver,
            restoring::restore.run_if(|restores: Res<Restores>| restores.are_wanted()),
            begin::begin_steps,
        )
            .chain_ignore_deferred()
            .before_ignore_deferred(ParticleSystems::Kernels),
    );
    // Impacts and stains overlap with the device's next step.
    let rest = (
        finish::finish_steps,
        delivery::deliver_impacts,
        reports::apply_stains.run_if(painting::has_work),
    )
        .chain_ignore_deferred();
    let rest = (rest, recovery::recover).chain();
    schedule.add_systems(
        rest.after_ignore_deferred(begin::begin_steps).after(ParticleSystems::Kernels),
    );

    app.init_resource::<Inboxes>()
        .init_resource::<AskedQueries>()
        .init_resource::<StepTimer>()
        .init_resource::<clock::Pace>()
        .init_resource::<Backend>()
        .init_resource::<Problems>()
        .init_resource::<poses::Tracks>()
        .init_resource::<ExtractedScene>()
        .init_resource::<loading::Loading>()
        .init_resource::<mesh_cache::MeshCache>()
        .init_resource::<tracing::TracedImages>()
        .init_resource::<map_frames::MapImages>()
        .init_resource::<impulses::PendingImpulses>()
        .init_resource::<emission::Emitters>()
        .init_resource::<forces::NewFields>()
        .init_resource::<lattice::PendingFills>()
        .init_resource::<painting::PendingStains>()
        .add_schedule(schedule)
        .add_plugins(snapshots::plugin)
        .add_systems(
            FixedFirst,
            impulses::deliver
                .run_if(any_with_component::<ParticleBody>)
                .in_set(ParticleSystems::Impulses),
        )
        .add_systems(FixedPostUpdate, clock::run_step.in_set(ParticleSystems::Step))
        .add_systems(
            RunFixedMainLoop,
            (
                poses::note_frame_motion.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                // A physics engine's interpolation in that set must not count as motion.
                poses::note_settled.after(RunFixedMainLoopSystems::AfterFixedMainLoop),
            ),
        )
        .add_systems(
            Last,
            (
                mesh_cache::note_changes,
                tracing::note_changes,
                (frames::publish, custom_mesh::fit, map_frames::publish)
                    .chain()
                    .run_if(resource_exists::<Drawables>),
                taking::deliver,
                taking::ask_for_checkpoints,
                // No fixed tick runs while time is paused.
                snapshots::take().run_if(|time: Res<Time<Virtual>>| time.delta().is_zero()),
                recovery::recover,
                problems::announce,
                clock::slow_time,
            )
                .chain()
                .in_set(ParticleSystems::Publish),
        )
        .add_observer(inbox::on_add)
        .add_observer(inbox::on_edit)
        .add_observer(inbox::on_clear)
        .add_observer(inbox::on_step)
        .add_observer(poses::on_teleport)
        .add_observer(poses::on_remove)
        .add_observer(lattice::on_insert)
        .add_observer(lattice::on_remove)
        .add_observer(refill::on_refill)
        .add_observer(emission::on_burst)
        .add_observer(emission::on_remove)
        .add_observer(forces::on_insert)
        .add_observer(forces::on_remove)
        .add_observer(painting::on_add)
        .add_observer(on_remove);
}

fn on_remove(
    removed: On<Remove, ParticleSystem>,
    mut last: FinalSnapshots,
    mut inboxes: ResMut<Inboxes>,
    mut emitters: ResMut<Emitters>,
    mut commands: Commands,
) {
    emitters.cancel_bursts(removed.entity);
    last.finish(
        removed.entity,
        &mut inboxes.remove(&removed.entity).unwrap_or_default(),
        &emitters,
    );
    commands
        .entity(removed.entity)
        .queue_silenced(entity_command::remove_with_requires::<HasState>());
}
