//! Two-way coupling with Avian's rigid bodies. Its 2D and 3D crates have the same names, but share
//! no type.

/// Defines `couple` and its systems for one of the crates. The module must have
/// `convert_shape`, and a system parameter `Units` that converts to and from the engine's values.
macro_rules! couple_bodies {
    ($avian:ident) => {
        use $avian::prelude::{
            AngularVelocity, Collider, ColliderDisabled, ComputedAngularInertia,
            ComputedCenterOfMass, ComputedMass, Forces, Gravity, GravityScale, LinearVelocity,
            LockedAxes, Physics, PhysicsSystems, PhysicsTime, RigidBody, RigidBodyColliders,
            RigidBodyDisabled, Sensor, WriteRigidBodyForces,
        };

        use super::{EngineSync, MIN_TIME_SCALE, SyncedBody, is_fixed};
        use crate::{
            collision::{
                body::{ParticleBody, ParticleCoupling, ParticleImpulse},
                poses::Kinematic,
            },
            step::sets::ParticleSystems,
        };

        #[derive(Resource)]
        struct Avian {
            is_fixed: bool,
            /// Each ballasted body's own mass and inertia, and those that it has been given.
            lent: Vec<(Entity, [(ComputedMass, ComputedAngularInertia); 2])>,
        }

        /// Adds the systems if the app has this crate's plugins.
        fn couple(app: &mut App) {
            if app.world().contains_resource::<Time<Physics>>() {
                let is_fixed = is_fixed(app, PhysicsSystems::StepSimulation);
                // Ballast stays on between steps, so that a game's forces and impulses act on it too.
                let before_step = (remove_ballast, add_ballast, push);
                let after_step = (remove_ballast, sync_bodies, add_ballast);
                // Avian may have recomputed a body's mass.
                let renew = add_ballast
                    .after(PhysicsSystems::Prepare)
                    .before(PhysicsSystems::StepSimulation)
                    .before(remove_ballast);
                let after_step =
                    after_step.chain().after(PhysicsSystems::Last).before(ParticleSystems::Step);
                app.insert_resource(Avian { is_fixed, lent: Vec::new() })
                    .add_systems(FixedFirst, before_step.chain().after(ParticleSystems::Impulses))
                    .add_systems(FixedPostUpdate, (renew, after_step));
            }
        }

        fn time_scale_of(time: &Time<Physics>) -> f32 {
            if time.is_paused() { 0.0 } else { time.relative_speed() }
        }

        type Masses<'w, 's> = Query<
            'w,
            's,
            (&'static mut ComputedMass, &'static mut ComputedAngularInertia),
            Allow<bevy::ecs::entity_disabling::Disabled>,
        >;

        /// Replaces any ballast that has been added before.
        fn add_ballast(
            mut bodies: Query<(Entity, &ParticleBody, &mut SyncedBody<Avian>)>,
            mut masses: Masses,
            mut avian: ResMut<Avian>,
        ) {
            avian.restore_masses(masses.reborrow());
            for (entity, body, mut synced) in &mut bodies {
                let scale = if avian.is_fixed { synced.ballast.before_step(body) } else { 1.0 };
                if scale > 1.0
                    && let Ok((mut mass, mut inertia)) = masses.get_mut(entity)
                {
                    let own = (*mass, *inertia);
                    *mass = ComputedMass::new(own.0.value() * scale);
                    *inertia = Units::scaled(own.1, scale);
                    avian.lent.push((entity, [own, (*mass, *inertia)]));
                }
            }
        }

        fn remove_ballast(masses: Masses, mut avian: ResMut<Avian>) {
            avian.restore_masses(masses);
        }

        impl Avian {
            fn restore_masses(&mut self, mut masses: Masses) {
                for (entity, [own, given]) in self.lent.drain(..) {
                    let Ok((mut mass, mut inertia)) = masses.get_mut(entity) else { continue };
                    // Avian may have recomputed them since.
                    if (*mass, *inertia) == given {
                        (*mass, *inertia) = own;
                    }
                }
            }
        }

        fn push(
            mut bodies: Query<(&ParticleBody, &mut SyncedBody<Avian>, Forces)>,
            (avian, units): (Res<Avian>, Units),
            time: Res<Time<Physics>>,
        ) {
            let time_scale = time_scale_of(&time);
            if time_scale < MIN_TIME_SCALE {
                return;
            }
            for (body, mut synced, mut forces) in &mut bodies {
                let Some(impulse) = body.latest else { continue };
                let wakes = synced.sleep.is_woken_by(&impulse, body);
                let impulse = synced.ballast.offset(impulse, body);
                if wakes {
                    apply(&mut forces, &impulse, (&avian, &units), time_scale);
                } else {
                    apply(&mut forces.non_waking(), &impulse, (&avian, &units), time_scale);
                }
            }
        }

        fn apply(
            forces: &mut impl WriteRigidBodyForces,
            impulse: &ParticleImpulse,
            (avian, units): (&Avian, &Units),
            time_scale: f32,
        ) {
            // Unless ticks and physics steps are one to one, forces would accumulate or be missed.
            if avian.is_fixed {
                forces.apply_force(units.force(impulse.force()));
                forces.apply_torque(units.torque(impulse.torque()));
            } else {
                forces.apply_linear_impulse(units.force(impulse.linear * time_scale));
                forces.apply_angular_impulse(units.torque(impulse.angular * time_scale));
            }
        }

        #[derive(bevy::ecs::query::QueryData)]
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

        type Coupled<'a> =
            (Entity, &'a ParticleCoupling, Option<&'a RigidBodyColliders>, Option<Dynamics>);
        type Solid = (Without<Sensor>, Without<ColliderDisabled>);

        fn sync_bodies(
            coupled: Query<Coupled, Without<RigidBodyDisabled>>,
            colliders: Query<&Collider, Solid>,
            (avian, units): (Res<Avian>, Units),
            (time, gravity): (Res<Time<Physics>>, Res<Gravity>),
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
                let [velocity, center, gravity] =
                    [body.velocity.0, body.center.0, gravity.0].map(|own| units.in_meters(own));
                let angular_velocity = Units::spin(body.angular_velocity);
                let is_moved = body.kind.is_dynamic() && body.mass.inverse() > 0.0;
                if !is_moved || time_scale < MIN_TIME_SCALE {
                    let time_scale = if body.kind.is_static() { 0.0 } else { time_scale };
                    let (velocity, angular_velocity) =
                        (velocity * time_scale, angular_velocity * time_scale);
                    engine.kinematic(entity, Kinematic { velocity, angular_velocity, center });
                    continue;
                }
                if !avian.is_fixed {
                    engine.warn_of_step("Avian", "Leave `PhysicsPlugins` in `FixedPostUpdate`");
                }
                let turns = !body.locks.is_some_and(|locks| locks.is_rotation_locked());
                let inertia = if turns { units.inertia(entity, body.inertia) } else { Mat3::ZERO };
                let body = ParticleBody::new(body.mass.value(), Vec3::ZERO)
                    .with_inertia(inertia)
                    .with_center_of_mass(center)
                    .with_velocity(velocity)
                    .with_angular_velocity(angular_velocity)
                    .with_gravity(gravity * body.gravity_scale.map_or(1.0, |scale| scale.0));
                engine.body(entity, body, time_scale, avian.is_fixed);
            }
            engine.end_tick();
        }
    };
}
