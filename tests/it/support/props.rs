//! Props that are the same in either physics engine.

use avian3d::prelude as avian;
use bevy_rapier3d::prelude as rapier;

use super::{engines::Engine, *};

/// A box of a body: its center, and its size.
pub type Plank = (Vec3, Vec3);

/// The floor and the four walls of a vessel whose inside has this size, around its origin.
pub fn vessel(size: Vec3, wall: f32) -> Vec<Plank> {
    let plank =
        |side: Vec3| (0.5 * side * (size + wall), size + 2.0 * wall - side.abs() * (size + wall));
    [Vec3::NEG_Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(plank).into()
}

pub fn engine_rig(backend: BackendChoice, engine: Engine) -> Rig {
    rig_with(backend, |app| {
        with_scenes(app);
        engine.add_to(app);
    })
}

impl Engine {
    /// A dynamic body of boxes.
    pub fn spawn_prop(self, rig: &mut Rig, planks: &[Plank], mass: f32, at: Vec3) -> Entity {
        let density = mass / planks.iter().map(|(_, size)| size.element_product()).sum::<f32>();
        let body = self.spawn_crate(rig.world_mut(), Vec3::ONE, density, at);
        let mut entity = rig.world_mut().entity_mut(body);
        let parts = planks.iter().copied();
        match self {
            Self::Avian => entity.insert(avian::Collider::compound(Vec::from_iter(parts.map(
                |(at, Vec3 { x, y, z })| (at, Quat::IDENTITY, avian::Collider::cuboid(x, y, z)),
            )))),
            Self::Rapier => entity.insert(rapier::Collider::compound(Vec::from_iter(parts.map(
                |(at, size)| {
                    let Vec3 { x, y, z } = 0.5 * size;
                    (at, Quat::IDENTITY, rapier::Collider::cuboid(x, y, z))
                },
            )))),
        };
        body
    }

    /// Ground below y = 0, for bodies and particles.
    pub fn spawn_floor(self, rig: &mut Rig) -> Entity {
        let floor =
            self.spawn_prop(rig, &[(Vec3::ZERO, Vec3::new(40.0, 1.0, 40.0))], 1.0, Vec3::Y * -0.5);
        let mut entity = rig.world_mut().entity_mut(floor);
        match self {
            Self::Avian => entity.insert(avian::RigidBody::Static),
            Self::Rapier => entity.insert(rapier::RigidBody::Fixed),
        }
        .id()
    }

    /// Makes an entity a body that keeps this velocity and spin, whatever it meets.
    pub fn drive(self, rig: &mut Rig, body: Entity, velocity: Vec3, spin: Vec3) {
        let mut entity = rig.world_mut().entity_mut(body);
        match self {
            Self::Avian => entity.insert_if_new(avian::RigidBody::Kinematic),
            Self::Rapier => entity.insert_if_new(rapier::RigidBody::KinematicVelocityBased),
        };
        self.throw(rig, body, velocity, spin);
    }

    /// Applies an impulse between frames.
    pub fn kick(self, rig: &mut Rig, body: Entity, impulse: Vec3) {
        let world = rig.world_mut();
        match self {
            Self::Avian => {
                let mut query = world.query::<avian::Forces>();
                let mut forces = query.get_mut(world, body).unwrap();
                avian::WriteRigidBodyForces::apply_linear_impulse(&mut forces, impulse);
            }
            Self::Rapier => {
                world.entity_mut(body).insert(rapier::ExternalImpulse { impulse, ..default() });
            }
        }
    }

    pub fn pause(self, rig: &mut Rig, is_paused: bool) {
        let world = rig.world_mut();
        match self {
            Self::Avian => {
                let mut time = world.resource_mut::<Time<avian::Physics>>();
                avian::PhysicsTime::set_relative_speed(&mut *time, f32::from(!is_paused));
            }
            Self::Rapier => {
                let mut configuration = world.query::<&mut rapier::RapierConfiguration>();
                configuration.single_mut(world).unwrap().physics_pipeline_active = !is_paused;
            }
        }
    }

    pub fn make_kinematic(self, rig: &mut Rig, body: Entity) {
        let mut entity = rig.world_mut().entity_mut(body);
        match self {
            Self::Avian => entity.insert(avian::RigidBody::Kinematic),
            Self::Rapier => entity.insert(rapier::RigidBody::KinematicVelocityBased),
        };
    }

    pub fn throw(self, rig: &mut Rig, body: Entity, velocity: Vec3, spin: Vec3) {
        let mut entity = rig.world_mut().entity_mut(body);
        match self {
            Self::Avian => {
                entity.insert((avian::LinearVelocity(velocity), avian::AngularVelocity(spin)))
            }
            Self::Rapier => entity.insert(rapier::Velocity { linear: velocity, angular: spin }),
        };
    }

    /// A kinematic body with no collider, to join others to.
    pub fn spawn_hand(self, rig: &mut Rig, at: Vec3) -> Entity {
        let hand = rig.spawn(Transform::from_translation(at));
        self.drive(rig, hand, Vec3::ZERO, Vec3::ZERO);
        hand
    }

    /// Joins two unturned bodies at the first one's origin.
    pub fn join(self, rig: &mut Rig, joint: Joint, first: Entity, second: Entity) {
        let [from, to] = [first, second].map(|body| place(rig, body));
        let (anchor, world) = (from - to, rig.world_mut());
        if self == Self::Avian {
            let apart = avian::JointCollisionDisabled;
            match joint {
                Joint::Weld => world.spawn((
                    avian::FixedJoint::new(first, second).with_local_anchor2(anchor),
                    apart,
                )),
                Joint::Ball => world.spawn((
                    avian::SphericalJoint::new(first, second).with_local_anchor2(anchor),
                    apart,
                )),
                Joint::Hinge => world.spawn((
                    avian::RevoluteJoint::new(first, second).with_local_anchor2(anchor),
                    apart,
                )),
            };
            return;
        }
        let mut data: rapier::TypedJoint = match joint {
            Joint::Weld => rapier::FixedJointBuilder::new().local_anchor2(anchor).into(),
            Joint::Ball => rapier::SphericalJointBuilder::new().local_anchor2(anchor).into(),
            Joint::Hinge => rapier::RevoluteJointBuilder::new(Vec3::Z).local_anchor2(anchor).into(),
        };
        data.as_mut().set_contacts_enabled(false);
        world.entity_mut(second).insert(rapier::ImpulseJoint::new(first, data));
    }

    pub fn lock(self, rig: &mut Rig, body: Entity) {
        let mut entity = rig.world_mut().entity_mut(body);
        match self {
            Self::Avian => entity.insert(avian::LockedAxes::ALL_LOCKED),
            Self::Rapier => entity.insert(rapier::LockedAxes::all()),
        };
    }
}

#[derive(Clone, Copy)]
pub enum Joint {
    Weld,
    Ball,
    /// About z.
    Hinge,
}

pub fn place(rig: &mut Rig, entity: Entity) -> Vec3 {
    rig.edit::<Transform>(entity).translation
}

/// Rapier tells only if the body has been given a `Sleeping`.
pub fn is_asleep(rig: &Rig, body: Entity) -> bool {
    let body = rig.world().entity(body);
    body.contains::<avian::Sleeping>()
        || body.get::<rapier::Sleeping>().is_some_and(|state| state.sleeping)
}

/// How many of the particles are in a box around a body's origin.
pub fn count_in(rig: &mut Rig, system: Entity, body: Entity, size: Vec3) -> usize {
    let back = rig.edit::<Transform>(body).compute_affine().inverse();
    let is_in = |at: &&Vec3| back.transform_point3(**at).abs().cmple(0.5 * size).all();
    rig.particles(system).positions.iter().filter(is_in).count()
}
