//! Two-way coupling with Avian's rigid bodies.

use avian3d::prelude::{
    AngularVelocity, Collider, ColliderDisabled, ComputedAngularInertia, ComputedCenterOfMass,
    ComputedMass, Forces, Gravity, GravityScale, LinearVelocity, LockedAxes, Physics,
    PhysicsSystems, PhysicsTime, RigidBody, RigidBodyColliders, RigidBodyDisabled, Sensor,
    WriteRigidBodyForces,
};
use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    EngineSync, MIN_TIME_SCALE, SyncedBody,
    avian_joints::{self, AddedInertia},
    inertia_of, is_fixed, time_scaled,
};
use crate::{
    collision::{
        body::{ParticleBody, ParticleCoupling, ParticleImpulse},
        extracted::Part,
        poses::Kinematic,
    },
    step::sets::ParticleSystems,
};

convert_shapes!(avian3d::parry);

/// Whether Avian runs in the fixed loop.
#[derive(Resource)]
struct Avian(bool);

pub(super) fn finish(app: &mut App) {
    if app.world().contains_resource::<Time<Physics>>() {
        let fixed = is_fixed(app, PhysicsSystems::StepSimulation);
        if fixed {
            app.add_systems(
                FixedFirst,
                avian_joints::add_inertia.after(ParticleSystems::Impulses).before(push),
            )
            .add_systems(
                FixedPostUpdate,
                avian_joints::restore_inertia.after(PhysicsSystems::Last).before(sync_bodies),
            );
        }
        app.insert_resource(Avian(fixed))
            .init_resource::<AddedInertia>()
            .add_systems(FixedFirst, push.after(ParticleSystems::Impulses))
            .add_systems(
                FixedPostUpdate,
                sync_bodies.after(PhysicsSystems::Last).before(ParticleSystems::Step),
            );
    }
}

fn time_scale_of(time: &Time<Physics>) -> f32 {
    if time.is_paused() { 0.0 } else { time.relative_speed() }
}

fn push(
    mut bodies: Query<(&ParticleBody, &mut SyncedBody<Avian>, Forces)>,
    avian: Res<Avian>,
    time: Res<Time<Physics>>,
) {
    let time_scale = time_scale_of(&time);
    for (body, mut synced, mut forces) in bodies.iter_mut().filter(|_| time_scale >= MIN_TIME_SCALE)
    {
        let Some(impulse) = body.latest else { continue };
        if synced.0.is_woken_by(&impulse, body) {
            apply(&mut forces, &impulse, &avian, time_scale);
        } else {
            apply(&mut forces.non_waking(), &impulse, &avian, time_scale);
        }
    }
}

fn apply(
    forces: &mut impl WriteRigidBodyForces,
    impulse: &ParticleImpulse,
    avian: &Avian,
    time_scale: f32,
) {
    // Unless ticks and physics steps are one to one, forces would accumulate or be missed.
    if avian.0 {
        forces.apply_force(impulse.force());
        forces.apply_torque(impulse.torque());
    } else {
        forces.apply_linear_impulse(impulse.linear * time_scale);
        forces.apply_angular_impulse(impulse.angular * time_scale);
    }
}

#[derive(QueryData)]
struct Dynamics {
    kind: &'static RigidBody,
    mass: &'static ComputedMass,
    inertia: &'static ComputedAngularInertia,
    center: &'static ComputedCenterOfMass,
    velocity: &'static LinearVelocity,
    angular_velocity: &'static AngularVelocity,
    gravity_scale: Option<&'static GravityScale>,
    locks: Option<&'static LockedAxes>,
}

type Coupled<'a> = (Entity, &'a ParticleCoupling, Option<&'a RigidBodyColliders>, Option<Dynamics>);
type Solid = (Without<Sensor>, Without<ColliderDisabled>);

fn sync_bodies(
    coupled: Query<Coupled, Without<RigidBodyDisabled>>,
    colliders: Query<&Collider, Solid>,
    avian: Res<Avian>,
    time: Res<Time<Physics>>,
    (gravity, added): (Res<Gravity>, Res<AddedInertia>),
    mut engine: EngineSync<Avian>,
) {
    let time_scale = time_scale_of(&time);
    for (entity, coupling, attached, dynamics) in &coupled {
        // A collider without a body is static.
        let others = attached.into_iter().flatten().filter(|&other| other != entity);
        for holder in others.chain([entity]) {
            if let Ok(shape) = colliders.get(holder).map(Collider::shape_scaled) {
                engine.collider(holder, coupling, &**shape, || convert_shape(shape));
            }
        }
        let Some(body) = dynamics else { continue };
        if !body.kind.is_dynamic() || time_scale < MIN_TIME_SCALE || body.mass.inverse() <= 0.0 {
            let time_scale = if body.kind.is_static() { 0.0 } else { time_scale };
            let (velocity, angular_velocity) =
                (body.velocity.0 * time_scale, body.angular_velocity.0 * time_scale);
            engine
                .kinematic(entity, Kinematic { velocity, angular_velocity, center: body.center.0 });
            continue;
        }
        if !avian.0 {
            engine.warn_of_step("Avian", "Leave `PhysicsPlugins` in `FixedPostUpdate`");
        }
        let turns = !body.locks.is_some_and(|locks| locks.is_rotation_locked());
        let inverse = if turns { body.inertia.inverse_tensor().to_mat3() } else { Mat3::ZERO };
        let inertia = inertia_of(inverse);
        let inertia = if inertia == Mat3::ZERO { inertia } else { inertia + added.of(entity) };
        let body = ParticleBody::new(body.mass.value(), Vec3::ZERO)
            .with_inertia(inertia)
            .with_center_of_mass(body.center.0)
            .with_velocity(body.velocity.0)
            .with_angular_velocity(body.angular_velocity.0)
            .with_gravity(gravity.0 * body.gravity_scale.map_or(1.0, |scale| scale.0));
        engine.body(entity, time_scaled(body, time_scale));
    }
    engine.end_tick();
}
