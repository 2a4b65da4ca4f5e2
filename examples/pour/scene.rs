//! The flask and the cup without their looks, which the tests run too.

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

use super::scenes::lathe;

/// Both are single sheets of (radius, height) in meters. The flask's heights are from its mouth.
const FLASK: [[f32; 2]; 8] = [
    [0.0, -0.13],
    [0.042, -0.13],
    [0.047, -0.124],
    [0.047, -0.085],
    [0.041, -0.062],
    [0.024, -0.028],
    [0.02, -0.014],
    [0.022, 0.0],
];
const CUP: [[f32; 2]; 4] = [[0.0, 0.0], [0.036, 0.0], [0.04, 0.005], [0.052, 0.09]];
const WATER: Cylinder = Cylinder { radius: 0.044, half_height: 0.026 };
pub const GOAL_LITERS: f32 = 0.2;

/// It turns about its mouth.
#[derive(Component)]
pub struct Flask;

#[derive(Component)]
pub struct Cup;

fn water() -> impl Bundle {
    (ParticleFill::from(WATER), Transform::from_xyz(0.0, -0.104, 0.0))
}

/// Spawns the scene with about `count` particles, and returns its system.
pub fn spawn(world: &mut World, count: u32) -> Entity {
    let mut meshes = world.resource_mut::<Assets<Mesh>>();
    let [flask, cup] = [&FLASK[..], &CUP].map(|profile| meshes.add(lathe(profile, 32)));
    let measure = ParticleSensor::from(Cylinder::new(0.052, 0.09))
        .with_threshold(SensorThreshold::Liters(GOAL_LITERS));
    world.spawn((
        Cup,
        Mesh3d(cup),
        ParticleCollider::scene(),
        children![(measure, Transform::from_xyz(0.0, 0.045, 0.0))],
    ));
    // What misses the cup is gone.
    world.spawn((
        ParticleDrain::from(InfinitePlane3d::default()),
        Transform::from_xyz(0.0, -0.002, 0.0),
    ));

    let radius = 0.5 * (WATER.volume() / count as f32).cbrt();
    let flask = (Flask, Mesh3d(flask), ParticleCollider::scene(), pose(0.0), children![water()]);
    world.spawn((ParticleSystem::new(2 * count, radius), Liquid::water(), children![flask])).id()
}

/// The flask at a tilt in radians. It nears the cup as it tips.
pub fn pose(tilt: f32) -> Transform {
    let near = (tilt / 1.3).clamp(0.0, 1.0);
    Transform::from_xyz(-0.11 + 0.077 * near * near, 0.17 - 0.03 * near.powi(4), 0.0)
        .with_rotation(Quat::from_rotation_z(-tilt))
}

/// The tilt of a steady hand, `seconds` after the start.
pub fn steady_hand(seconds: f32) -> f32 {
    (seconds - 0.3).clamp(0.0, 1.3) + 0.25 * (seconds - 1.6).clamp(0.0, 3.2)
}
