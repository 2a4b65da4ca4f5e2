//! The same few bodies in either physics engine, for the experiments and the tests.

use avian3d::prelude as avian;
use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use bevy_rapier3d::prelude as rapier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Avian,
    Rapier,
}

impl Engine {
    pub const BOTH: [Self; 2] = [Self::Avian, Self::Rapier];

    /// Adds the engine on the fixed step, which must have been set.
    pub fn add_to(self, app: &mut App) {
        let dt = app.world().resource::<Time<Fixed>>().timestep().as_secs_f32();
        match self {
            Self::Avian => app.add_plugins(avian::PhysicsPlugins::default()),
            Self::Rapier => app
                .insert_resource(rapier::TimestepMode::Fixed { dt, substeps: 1 })
                .add_plugins(rapier::RapierPhysicsPlugin::<()>::default().in_fixed_schedule()),
        };
    }

    /// A box that particles move, of `density` in kg/m³.
    pub fn spawn_crate(self, world: &mut World, size: Vec3, density: f32, at: Vec3) -> Entity {
        let mut body = world.spawn((Transform::from_translation(at), ParticleCoupling::default()));
        match self {
            Self::Avian => body.insert((
                avian::RigidBody::Dynamic,
                avian::Collider::cuboid(size.x, size.y, size.z),
                avian::ColliderDensity(density),
            )),
            Self::Rapier => body.insert((
                rapier::RigidBody::Dynamic,
                rapier::Collider::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0),
                rapier::ColliderMassProperties::Density(density),
            )),
        }
        .id()
    }

    /// The same for a ball, as a body of Avian's.
    pub fn spawn_avian_ball(world: &mut World, radius: f32, density: f32, at: Vec3) -> Entity {
        let shape = (avian::Collider::sphere(radius), avian::ColliderDensity(density));
        let place = Transform::from_translation(at);
        world.spawn((avian::RigidBody::Dynamic, shape, place, ParticleCoupling::default())).id()
    }

    /// A floor and four walls for the bodies alone, from the origin to `size`.
    pub fn spawn_tank(self, world: &mut World, size: Vec3) {
        for side in [Vec3::NEG_Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
            let mut wall = world.spawn(Transform::from_translation(size * (0.5 + 1.5 * side)));
            match self {
                Self::Avian => wall.insert((
                    avian::RigidBody::Static,
                    avian::Collider::cuboid(2.0 * size.x, 2.0 * size.y, 2.0 * size.z),
                )),
                Self::Rapier => wall.insert(rapier::Collider::cuboid(size.x, size.y, size.z)),
            };
        }
    }
}
