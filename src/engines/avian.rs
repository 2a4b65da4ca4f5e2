//! Avian's bodies.

use avian3d::prelude::{
    AngularVelocity, Collider, ColliderDisabled, ComputedAngularInertia, ComputedCenterOfMass,
    ComputedMass, Forces, Gravity, GravityScale, LinearVelocity, LockedAxes, Physics,
    PhysicsSystems, PhysicsTime, RigidBody, RigidBodyColliders, RigidBodyDisabled, Sensor,
    WriteRigidBodyForces,
};
use bevy::{ecs::query::QueryData, prelude::*};

use super::{Keeper, Kept, inertia_of, is_fixed};
use crate::{ParticleBody, ParticleCoupling, ParticleSystems, sim::Part};

mirror_shapes!(avian3d::parry);

/// Whether Avian runs in the fixed loop.
#[derive(Resource)]
struct Avian(bool);

pub(super) fn finish(app: &mut App) {
    if app.world().contains_resource::<Time<Physics>>() {
        let fixed = is_fixed(app, PhysicsSystems::StepSimulation);
        app.insert_resource(Avian(fixed))
            .add_systems(FixedFirst, push.after(ParticleSystems::Impulses))
            .add_systems(
                FixedPostUpdate,
                mirror.after(PhysicsSystems::Last).before(ParticleSystems::Step),
            );
    }
}

fn is_stopped(time: &Time<Physics>) -> bool {
    time.is_paused() || time.relative_speed() == 0.0
}

fn push(
    mut bodies: Query<(&ParticleBody, Forces), With<Kept<Avian>>>,
    avian: Res<Avian>,
    time: Res<Time<Physics>>,
) {
    for (body, mut forces) in bodies.iter_mut().filter(|_| !is_stopped(&time)) {
        let Some(impulse) = body.latest else {
            continue;
        };
        // Forces would add up, or be missed, where ticks and steps are not one to one.
        if avian.0 {
            forces.apply_force(impulse.force());
            forces.apply_torque(impulse.torque());
        } else {
            forces.apply_linear_impulse(impulse.linear);
            forces.apply_angular_impulse(impulse.angular);
        }
    }
}

#[derive(QueryData)]
struct Dynamics {
    kind: &'static RigidBody,
    mass: &'static ComputedMass,
    inertia: &'static ComputedAngularInertia,
    center: &'static ComputedCenterOfMass,
    velocity: &'static LinearVelocity,
    spin: &'static AngularVelocity,
    gravity_scale: Option<&'static GravityScale>,
    locks: Option<&'static LockedAxes>,
}

type Coupled<'a> = (Entity, &'a ParticleCoupling, Option<&'a RigidBodyColliders>, Option<Dynamics>);
type Solid = (Without<Sensor>, Without<ColliderDisabled>);

fn mirror(
    coupled: Query<Coupled, Without<RigidBodyDisabled>>,
    colliders: Query<&Collider, Solid>,
    avian: Res<Avian>,
    time: Res<Time<Physics>>,
    gravity: Res<Gravity>,
    mut keeper: Keeper<Avian>,
) {
    for (entity, coupling, attached, dynamics) in &coupled {
        // A collider with no body is a static one.
        let others = attached.into_iter().flatten().filter(|&other| other != entity);
        for holder in others.chain([entity]) {
            if let Ok(shape) = colliders.get(holder).map(Collider::shape_scaled) {
                keeper.collider(holder, coupling, &**shape, || mirror_of(shape));
            }
        }
        let Some(body) = dynamics.filter(|body| body.kind.is_dynamic()) else {
            continue;
        };
        if !is_stopped(&time) && (!avian.0 || time.relative_speed() != 1.0) {
            keeper.warn_of_step("Avian", "Leave `PhysicsPlugins` in `FixedPostUpdate`, and slow `Time<Virtual>`, not `Time<Physics>`");
        }
        if is_stopped(&time) || body.mass.inverse() <= 0.0 {
            continue;
        }
        let turns = !body.locks.is_some_and(|locks| locks.is_rotation_locked());
        let inverse = if turns { body.inertia.inverse_tensor().to_mat3() } else { Mat3::ZERO };
        let body = ParticleBody::new(body.mass.value(), Vec3::ZERO)
            .with_inertia(inertia_of(inverse))
            .with_center_of_mass(body.center.0)
            .with_velocity(body.velocity.0)
            .with_angular_velocity(body.spin.0)
            .with_gravity(gravity.0 * body.gravity_scale.map_or(1.0, |scale| scale.0));
        keeper.body(entity, body);
    }
    keeper.end_tick();
}
