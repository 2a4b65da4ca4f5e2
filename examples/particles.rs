//! The scene of NVIDIA's `particles` sample: a box of soft spheres, and a ball to stir them with.

mod common;

use bevy::{input::common_conditions::input_just_pressed, prelude::*};
use bevy_cuda_particles::prelude::*;
use clap::Parser;
use common::{Draggable, Keys, Slider, Sliders, scenes::*};

/// A box of soft spheres, and a ball to stir them with.
#[derive(Parser, Resource)]
struct Args {
    /// How many particles the scene starts with
    #[arg(long, value_name = "N", default_value_t = 16_384)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=ParticleSystem::MAX_CAPACITY as i64))]
    particles: u32,
    #[command(flatten)]
    flags: common::Flags,
}

/// The radius of a dropped or shot ball of particles, in meters.
#[derive(Component)]
struct BallSize(f32);

fn main() -> AppExit {
    let args = Args::parse();
    args.flags
        .app("particles")
        .insert_resource(args)
        .insert_resource(Keys("1       reset to a block\n2       reset at random\n3       drop a ball\n4       shoot a ball\nL       next look"))
        .add_systems(Startup, setup)
        .add_systems(Update, (reset, throw, next_look.run_if(input_just_pressed(KeyCode::KeyL))))
        .run()
}

fn setup(mut commands: Commands, args: Res<Args>) {
    // More particles are finer and firmer, so that the block stays the same size and falls alike.
    let k = sample_scale(args.particles).max(1.0);
    let radius = 1.0 / (64.0 * k);
    let capacity = (args.particles.max(16_384) * 2).min(ParticleSystem::MAX_CAPACITY);
    let system = commands.spawn((
        ParticleSystem::new(capacity, radius).with_gravity(SAMPLE_GRAVITY),
        SoftSpheres::default()
            .with_stiffness(1024.0 * k * k)
            .with_damping(1.28 * k)
            .with_shear(6.4 * k),
        ParticleBounds::new(Vec3::ONE),
        BallSize(0.2),
    ));
    let system = system.id();
    commands.trigger(AddParticles::new(system, painted(sample_block(args.particles, radius))));

    commands.spawn((
        ParticleCollider::from(Sphere::new(1.0)),
        Transform::from_xyz(0.25, -0.8, 0.25).with_scale(Vec3::splat(0.2)),
        Draggable,
    ));

    commands.insert_resource(Sliders(vec![
        Slider::time_scale(),
        Slider::field("Gravity", -3.0..=0.5, |system: &mut ParticleSystem| &mut system.gravity.y),
        Slider::field("Radius", 0.3 * radius..=1.5 * radius, |system: &mut ParticleSystem| {
            &mut system.radius
        }),
        Slider::field("Stiffness", 0.0..=16_384.0 * k * k, |spheres: &mut SoftSpheres| {
            &mut spheres.stiffness
        })
        .curved(2.0),
        Slider::field("Damping", 0.0..=20.0 * k, |spheres: &mut SoftSpheres| &mut spheres.damping),
        Slider::field("Shear", 0.0..=20.0 * k, |spheres: &mut SoftSpheres| &mut spheres.shear),
        Slider::field("Attraction", 0.0..=200.0 * k * k, |spheres: &mut SoftSpheres| {
            &mut spheres.attraction
        }),
        Slider::field("Drag", 0.0..=5.0, |spheres: &mut SoftSpheres| &mut spheres.drag),
        Slider::field("Wall bounce", 0.0..=1.0, |bounds: &mut ParticleBounds| {
            &mut bounds.restitution
        }),
        Slider::field("Ball radius", 0.05..=0.4, |ball: &mut BallSize| &mut ball.0),
        Slider::ball_radius(0.05..=0.6),
    ]));
}

/// Colors particles along the rainbow, in their order.
fn painted(particles: Vec<Particle>) -> Vec<Particle> {
    let turn = 320.0 / particles.len() as f32;
    let paint = |(index, particle): (usize, Particle)| {
        particle.with_color(Color::hsl(index as f32 * turn, 0.95, 0.55))
    };
    particles.into_iter().enumerate().map(paint).collect()
}

fn reset(
    mut commands: Commands,
    mut random: Local<Random>,
    keys: Res<ButtonInput<KeyCode>>,
    args: Res<Args>,
    system: Single<(Entity, &ParticleSystem)>,
) {
    let (entity, &ParticleSystem { radius, .. }) = *system;
    let particles = if keys.just_pressed(KeyCode::Digit1) {
        sample_block(args.particles, radius)
    } else if keys.just_pressed(KeyCode::Digit2) {
        (0..args.particles).map(|_| Particle::new(random.point() * (1.0 - radius))).collect()
    } else {
        return;
    };
    commands.trigger(ClearParticles::new(entity));
    commands.trigger(AddParticles::new(entity, painted(particles)));
}

fn throw(
    mut commands: Commands,
    mut random: Local<Random>,
    keys: Res<ButtonInput<KeyCode>>,
    system: Single<(Entity, &BallSize)>,
    camera: Single<&Transform, With<Camera>>,
) {
    let (entity, &BallSize(size)) = *system;
    let room = Vec3::splat(1.0 - size);
    let (start, velocity) = if keys.just_pressed(KeyCode::Digit3) {
        (random.point().with_y(1.0) * room, Vec3::ZERO)
    } else if keys.just_pressed(KeyCode::Digit4) {
        (camera.translation / camera.translation.abs().max_element() * room, camera.forward() * 1.5)
    } else {
        return;
    };
    let color = Color::hsl(180.0 * (random.signed() + 1.0), 0.95, 0.6);
    let ball = ParticleFill::from(Sphere::new(size))
        .with_velocity(velocity)
        .with_color(color)
        .with_jitter(0.01);
    commands.entity(entity).with_child((ball, Transform::from_translation(start)));
}

fn next_look(
    mut commands: Commands,
    mut turn: Local<usize>,
    system: Single<Entity, With<ParticleSystem>>,
) {
    let heat =
        [Color::srgb(0.1, 0.15, 0.5), Color::srgb(0.9, 0.2, 0.1), Color::srgb(1.0, 0.9, 0.5)];
    let by_speed = ParticleGradient::new(GradientOver::Speed, 0.0..=0.8, heat);
    let looks = [
        ParticleLook::spheres(),
        ParticleLook::spheres().with_metallic(1.0).with_roughness(0.25),
        ParticleLook::spheres().with_color(by_speed.clone()),
        ParticleLook::sparks().with_color(by_speed).with_size(0.4).with_emissive(0.5),
        ParticleLook::mist(),
    ];
    *turn = (*turn + 1) % looks.len();
    commands.entity(*system).insert(looks[*turn].clone());
}
