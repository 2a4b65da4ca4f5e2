//! Shoot paint at swinging targets. Each hit leaves a splat, and gives a cue for a sound.

mod common;

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use clap::Parser;
use common::{Keys, Orbit, scenes::Random};

const RADIUS: f32 = 0.012;
const MUZZLE: Vec3 = Vec3::new(0.5, 0.9, 2.0);
const SPEED: f32 = 12.0;

/// Shoot paint at swinging targets. Each hit leaves a splat, and gives a cue for a sound.
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    flags: common::Flags,
}

/// Its phase.
#[derive(Component)]
struct Swings(f32);

#[derive(Component)]
struct Cue;

fn main() -> AppExit {
    Args::parse()
        .flags
        .app("paintball")
        .insert_resource(Keys("F       fire at the pointer"))
        .insert_resource(Orbit { focus: Vec3::Y * 0.9, distance: 2.2, yaw: -0.35, pitch: -0.15 })
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, swing)
        .add_systems(Update, fire)
        .add_observer(cue)
        .run()
}

fn setup(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let paint = Liquid::honey().with_viscosity(0.02);
    let look = ParticleLook::surface(SurfaceStyle::opaque());
    commands.spawn((ParticleSystem::new(2_000, RADIUS), paint, look));
    let mut target = |mesh: Mesh, gray: f32, at: Vec3| {
        let material = MeshMaterial3d(materials.add(Color::srgb(gray, gray, gray)));
        let solid = (Mesh3d(meshes.add(mesh)), material, ParticleCollider::scene());
        let stains = ParticleStains::default().with_resolution(RADIUS).with_drying_rate(0.2);
        (
            solid,
            stains,
            ParticleImpacts::default().with_min_speed(3.0),
            Transform::from_translation(at),
        )
    };
    commands.spawn(target(Cuboid::new(12.0, 0.1, 6.0).into(), 0.45, Vec3::Y * -0.05));
    commands.spawn(target(Cuboid::new(12.0, 4.0, 0.1).into(), 0.7, Vec3::new(0.0, 1.5, -0.8)));
    for phase in [0.0, 2.0, 4.0] {
        commands.spawn((target(Cuboid::new(0.4, 0.5, 0.04).into(), 0.9, Vec3::Y), Swings(phase)));
    }
    let corner =
        Node { position_type: PositionType::Absolute, top: px(16), right: px(24), ..default() };
    commands.spawn((Cue, Text::default(), corner));
}

fn swing(time: Res<Time>, mut targets: Query<(&mut Transform, &Swings)>) {
    for (mut place, &Swings(phase)) in &mut targets {
        let x = 0.35 * (phase - 2.0) + 0.12 * (time.elapsed_secs() + phase).sin();
        place.translation = Vec3::new(x, 1.0, -0.1 * phase);
    }
}

/// Until a key is pressed, the gun fires by itself.
fn fire(
    mut commands: Commands,
    system: Single<Entity, With<ParticleSystem>>,
    (keys, time): (Res<ButtonInput<KeyCode>>, Res<Time>),
    (camera, window): (Single<(&Camera, &GlobalTransform)>, Option<Single<&Window>>),
    (mut random, mut next_shot): (Local<Random>, Local<f32>),
) {
    let pointer = window.and_then(|window| window.cursor_position());
    let ray = pointer.and_then(|pointer| camera.0.viewport_to_world(camera.1, pointer).ok());
    let (from, aim) = if let Some(ray) = ray.filter(|_| keys.just_pressed(KeyCode::KeyF)) {
        *next_shot = f32::INFINITY;
        (ray.get_point(0.5), *ray.direction)
    } else if time.elapsed_secs() >= *next_shot {
        *next_shot += 0.12;
        (MUZZLE, (Vec3::new(0.8, 0.3, 0.0) * random.point() + Vec3::Y * 1.25 - MUZZLE).normalize())
    } else {
        return;
    };
    let color = Color::hsl(30.0 * (6.0 * random.signed() + 6.0).floor(), 0.9, 0.45);
    let sites = (0..27).map(|k| UVec3::new(k % 3, k / 3 % 3, k / 9).as_vec3() - 1.0);
    let ball = sites.filter(|site| site.length() < 1.5).map(|site| {
        let particle = Particle::new(from + 2.0 * RADIUS * site).with_velocity(SPEED * aim);
        particle.with_color(color).with_lifetime(2.0)
    });
    commands.trigger(AddParticles::new(*system, ball.collect()));
}

/// A game would play a sound here, as loud as the impulse.
fn cue(hit: On<ParticlesImpacted>, swings: Query<&Swings>, mut text: Single<&mut Text, With<Cue>>) {
    let sound = if swings.contains(hit.entity) { "Clang" } else { "Splat" };
    text.0 = format!("{sound}! {:.2} Ns", hit.reading.impulse.length());
    println!("{}", text.0);
}
