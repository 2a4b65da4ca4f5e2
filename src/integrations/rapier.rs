//! Two-way coupling with Rapier's rigid bodies.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_rapier3d::{
    prelude::{
        Collider, ColliderDisabled, ExternalImpulse, PhysicsSet, RapierConfiguration,
        RapierContextColliders, RapierContextEntityLink, RapierRigidBodyHandle, RapierRigidBodySet,
        Sensor, TimestepMode,
    },
    rapier::dynamics::{
        LockedAxes, MassProperties, RigidBody, RigidBodyAdditionalMassProps, RigidBodyType,
    },
};

use super::{EngineSync, MIN_TIME_SCALE, SyncedBody, inertia_of, is_fixed};
use crate::{
    collision::{
        body::{EngineState, ParticleBody, ParticleCoupling},
        extracted::Part,
        poses::Kinematic,
    },
    step::sets::ParticleSystems,
};

convert_shapes!(bevy_rapier3d::parry);

#[derive(Resource)]
struct Rapier {
    /// Whether Rapier runs in the fixed loop.
    fixed: bool,
    /// Rapier's seconds per second of the particles, in the last tick.
    time_scale: f32,

    /// Each pushed body's user force and torque, before the particles' were added.
    own_forces: Vec<(Entity, Vec3, Vec3)>,
    /// Likewise, each ballasted body's additional mass.
    own_masses: Vec<(Entity, RigidBodyAdditionalMassProps)>,
}

pub(super) fn finish(app: &mut App) {
    if !app.world().contains_resource::<TimestepMode>() {
        return;
    }
    let fixed = is_fixed(app, PhysicsSet::StepSimulation);
    app.insert_resource(Rapier {
        fixed,
        time_scale: 1.0,
        own_forces: Vec::new(),
        own_masses: Vec::new(),
    });
    if fixed {
        // In a schedule without Rapier, `restore` simply undoes `push`.
        for schedule in [FixedPreUpdate.intern(), FixedUpdate.intern(), FixedPostUpdate.intern()] {
            let before = push.after(PhysicsSet::SyncBackend).before(PhysicsSet::StepSimulation);
            let after = restore.after(PhysicsSet::StepSimulation).before(PhysicsSet::Writeback);
            let scale_down = scale_impulses::<false>.before(PhysicsSet::SyncBackend);
            let scale_up = scale_impulses::<true>.after(PhysicsSet::SyncBackend);
            app.add_systems(schedule, (scale_down, scale_up, before, after).chain());
        }
    } else {
        app.add_systems(FixedFirst, push.after(ParticleSystems::Impulses));
    }
    let sync_bodies = sync_bodies.after(PhysicsSet::Writeback).before(ParticleSystems::Step);
    app.add_systems(FixedPostUpdate, sync_bodies);
}

type Handles<'a> = (&'a RapierContextEntityLink, &'a RapierRigidBodyHandle);

fn body_mut<'a>(
    sets: &'a mut Query<&mut RapierRigidBodySet>,
    (link, handle): Handles,
) -> Option<&'a mut RigidBody> {
    sets.get_mut(link.0).ok()?.into_inner().bodies.get_mut(handle.0)
}

/// Rapier turns a game's impulse into velocity before the body has its ballast, so the impulse is
/// scaled down. With `BACK`, one that Rapier has not taken is scaled up again.
fn scale_impulses<const BACK: bool>(
    mut bodies: Query<(&SyncedBody<Rapier>, &mut ExternalImpulse)>,
) {
    for (synced, mut given) in &mut bodies {
        let scale = synced.ballast.scale;
        if scale > 1.0 && *given != ExternalImpulse::default() {
            let factor = if BACK { scale } else { scale.recip() };
            (given.impulse, given.torque_impulse) =
                (given.impulse * factor, given.torque_impulse * factor);
        }
    }
}

fn push(
    mut bodies: Query<(Entity, &ParticleBody, &mut SyncedBody<Rapier>, Handles)>,
    mut sets: Query<&mut RapierRigidBodySet>,
    mut rapier: ResMut<Rapier>,
) {
    for (entity, given, mut synced, handles) in &mut bodies {
        let Some(impulse) = given.latest else { continue };
        let wakes = synced.sleep.is_woken_by(&impulse, given);
        let Some(body) = body_mut(&mut sets, handles) else { continue };
        if !body.is_dynamic() {
            continue;
        }
        if wakes {
            body.wake_up(true);
        } else if body.is_sleeping() {
            continue;
        }
        if rapier.fixed {
            let scale = synced.ballast.before_step(given);
            rapier.own_forces.push((entity, body.user_force(), body.user_torque()));
            body.add_force(synced.ballast.offset(impulse, given).force(), false);
            body.add_torque(impulse.torque(), false);
            if scale > 1.0 {
                rapier.own_masses.push((entity, scale_mass(body, scale)));
            }
        } else {
            body.apply_impulse(impulse.linear * rapier.time_scale, false);
            body.apply_torque_impulse(impulse.angular * rapier.time_scale, false);
        }
    }
}

fn set_additional_mass(body: &mut RigidBody, additional: RigidBodyAdditionalMassProps) {
    match additional {
        RigidBodyAdditionalMassProps::Mass(mass) => body.set_additional_mass(mass, false),
        RigidBodyAdditionalMassProps::MassProps(all) => {
            body.set_additional_mass_properties(all, false)
        }
    }
}

/// Scales a body's mass and inertia from its next step on. Returns its former additional mass.
fn scale_mass(body: &mut RigidBody, scale: f32) -> RigidBodyAdditionalMassProps {
    let masses = body.mass_properties();
    let own = masses.additional_local_mprops.as_deref().copied().unwrap_or_default();
    let mut added: MassProperties = masses.local_mprops;
    added.set_mass(added.mass() * (scale - 1.0), true);
    let additional = match own {
        RigidBodyAdditionalMassProps::Mass(mass) => {
            RigidBodyAdditionalMassProps::Mass(mass + added.mass())
        }
        RigidBodyAdditionalMassProps::MassProps(all) => {
            RigidBodyAdditionalMassProps::MassProps(all + added)
        }
    };
    set_additional_mass(body, additional);
    own
}

/// Removes the ballast, and the particles' force, since Rapier keeps a force until it is reset.
fn restore(
    handles: Query<Handles>,
    (mut sets, colliders): (Query<&mut RapierRigidBodySet>, Query<&RapierContextColliders>),
    mut rapier: ResMut<Rapier>,
) {
    for (entity, own) in rapier.own_masses.drain(..) {
        let Ok(handles) = handles.get(entity) else { continue };
        if let (Some(body), Ok(context)) =
            (body_mut(&mut sets, handles), colliders.get(handles.0.0))
        {
            set_additional_mass(body, own);
            body.recompute_mass_properties_from_colliders(&context.colliders);
        }
    }
    for (entity, force, torque) in rapier.own_forces.drain(..) {
        let Some(body) = handles.get(entity).ok().and_then(|handles| body_mut(&mut sets, handles))
        else {
            continue;
        };
        body.reset_forces(false);
        body.reset_torques(false);
        body.add_force(force, false);
        body.add_torque(torque, false);
    }
}

type Solid = (Without<Sensor>, Without<ColliderDisabled>);

fn sync_bodies(
    coupled: Query<(Entity, &ParticleCoupling, Option<Handles>)>,
    colliders: Query<&Collider, Solid>,
    contexts: Query<(&RapierRigidBodySet, &RapierContextColliders, &RapierConfiguration)>,
    (mut rapier, mode, time): (ResMut<Rapier>, Res<TimestepMode>, Res<Time<Fixed>>),
    mut engine: EngineSync<Rapier>,
) {
    let seconds = time.timestep().as_secs_f32();
    let (step, scale) = match *mode {
        TimestepMode::Fixed { dt, .. } => (dt, 1.0),
        TimestepMode::Variable { max_dt, time_scale, .. } => {
            (max_dt.min(seconds * time_scale), time_scale)
        }
        TimestepMode::Interpolated { time_scale, .. } => (0.0, time_scale),
    };
    let is_in_step = rapier.fixed && (step - scale * seconds).abs() <= 1e-3 * seconds;
    let time_scale = if rapier.fixed && step > 0.0 { step / seconds } else { scale };
    rapier.time_scale = time_scale;

    for (entity, coupling, handles) in &coupled {
        let found = handles.and_then(|(link, handle)| {
            let (set, context, configuration) = contexts.get(link.0).ok()?;
            Some((set.bodies.get(handle.0)?, context, configuration))
        });
        if found.is_some_and(|(body, ..)| !body.is_enabled()) {
            continue;
        }
        let attached = found.into_iter().flat_map(|(body, context, _)| {
            body.colliders().iter().filter_map(|&handle| context.collider_entity(handle))
        });
        // A collider without a body is static.
        for holder in attached.filter(|&other| other != entity).chain([entity]) {
            if let Ok(Collider { raw, .. }) = colliders.get(holder) {
                engine.collider(holder, coupling, &**raw, || convert_shape(raw));
            }
        }
        let Some((body, _, configuration)) = found else { continue };
        let masses = &body.mass_properties().local_mprops;
        let time_scale = if configuration.physics_pipeline_active { time_scale } else { 0.0 };
        if !body.is_dynamic() || time_scale < MIN_TIME_SCALE || masses.inv_mass <= 0.0 {
            // A position-based body's velocity only repeats the change of its `Transform`.
            let follows = body.body_type() == RigidBodyType::KinematicPositionBased;
            let [velocity, angular_velocity] = [body.linvel(), body.angvel()]
                .map(|own| own * if follows { 0.0 } else { time_scale });
            engine.kinematic(
                entity,
                Kinematic { velocity, angular_velocity, center: masses.local_com },
            );
            continue;
        }
        if !is_in_step {
            engine.warn_of_step("Rapier", "Use `RapierPhysicsPlugin::in_fixed_schedule`, and `TimestepMode::Fixed` with the same timestep");
        }
        let turns = !body.locked_axes().contains(LockedAxes::ROTATION_LOCKED);
        let inverse = if turns { masses.reconstruct_inverse_inertia_matrix() } else { Mat3::ZERO };
        let body = ParticleBody::new(masses.mass(), Vec3::ZERO)
            .with_inertia(inertia_of(inverse))
            .with_center_of_mass(masses.local_com)
            .with_velocity(body.linvel())
            .with_angular_velocity(body.angvel())
            .with_gravity(configuration.gravity * body.gravity_scale());
        let body =
            ParticleBody { engine: EngineState { has_soft_contacts: true, ..default() }, ..body };
        engine.body(entity, body, time_scale, rapier.fixed);
    }
    engine.end_tick();
}
