//! The hourglass without its looks, which `validate` runs too.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

use super::scenes::lathe;

/// Of each bulb, in meters.
pub const RADIUS: f32 = 0.25;
pub const HEIGHT: f32 = 0.72;
const SAND: Cylinder = Cylinder { radius: 0.23, half_height: 0.12 };
const TURN_SECONDS: f32 = 1.2;

#[derive(Component, Default)]
pub struct Glass {
    /// The half turns that it has made, and those that it is to make.
    turned: f32,
    turns: u32,
    /// Seconds since it passed the level, until the sand has run out.
    pub seconds: f32,
    pub run_out: bool,
}

impl Glass {
    pub fn turn_over(&mut self) {
        self.turns += 1;
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, turn).add_observer(
        |crossed: On<SensorCrossed>, mut glass: Single<&mut Glass>| glass.run_out = !crossed.rising,
    );
}

fn turn(glass: Single<(&mut Glass, &mut Transform)>, time: Res<Time>) {
    let (mut glass, mut transform) = glass.into_inner();
    let before = glass.turned;
    glass.turned = (before + time.delta_secs() / TURN_SECONDS).min(glass.turns as f32);
    if before.round() != glass.turned.round() {
        glass.seconds = 0.0;
    } else if !glass.run_out {
        glass.seconds += time.delta_secs();
    }
    let eased = glass.turned.floor() + SmoothStepCurve.sample_clamped(glass.turned.fract());
    transform.rotation = Quat::from_rotation_z(PI * (eased % 2.0));
}

/// Spawns the scene with about `count` grains in the upper bulb, and returns its system.
pub fn spawn(world: &mut World, count: u32) -> Entity {
    let diameter = (SAND.volume() / (0.9 * count as f32)).cbrt();
    // A hole of less than about six grains clogs.
    let neck = 3.8 * diameter * (count as f32 / 1500.0).powf(0.2).max(1.0);
    let shoulder = 1.6 * (RADIUS - neck);
    let half = [[neck, 0.0], [RADIUS, shoulder], [RADIUS, HEIGHT], [0.0, HEIGHT]];
    let lower = half.iter().rev().map(|&[radius, height]| [radius, -height]);
    let profile: Vec<[f32; 2]> = lower.chain(half[1..].iter().copied()).collect();
    let mesh = world.resource_mut::<Assets<Mesh>>().add(lathe(&profile, 24));

    // It stays where it is, over whichever bulb is up.
    let upper_bulb = ParticleSensor::from(Cuboid::new(2.0, 1.0, 1.0))
        .with_threshold(SensorThreshold::Particles(1));
    world.spawn((upper_bulb, Transform::from_xyz(0.0, 0.5, 0.0)));
    world.spawn((Glass::default(), Mesh3d(mesh), ParticleCollider::scene().with_hollow(true)));
    world
        .spawn((
            ParticleSystem::new(2 * count, 0.5 * diameter),
            Grains::sand(),
            children![(ParticleFill::from(SAND), Transform::from_xyz(0.0, 0.5, 0.0))],
        ))
        .id()
}
