//! Four materials in one system: oil rises through water, dye spreads in it, and gravel sinks.

mod common;

use bevy::{color::palettes::css::CRIMSON, prelude::*};
use bevy_cuda_particles::prelude::*;
use clap::Parser;
use common::{Draggable, Keys, Orbit};

/// Oil, dyed water and gravel in one tank.
#[derive(Parser, Resource)]
struct Args {
    /// About how many particles [default: to suit the back end]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(500..=2_000_000))]
    particles: Option<u32>,
    #[command(flatten)]
    flags: common::Flags,
}

const TANK: Vec3 = Vec3::new(1.2, 1.1, 0.4);
const DEPTH: f32 = 0.6;

/// A fill for each of the keys 1 to 3.
#[derive(Resource)]
struct Drops([ParticleFill; 3]);

fn main() -> AppExit {
    let args = Args::parse();
    args.flags
        .app("mixing")
        .insert_resource(args)
        .insert_resource(Keys("1       drop oil\n2       drop dye\n3       drop gravel"))
        .insert_resource(Orbit { focus: Vec3::Y * -0.1, distance: 2.0, yaw: 0.2, pitch: -0.15 })
        .add_systems(Startup, setup)
        .add_systems(Update, keys)
        .run()
}

fn setup(mut commands: Commands, args: Res<Args>, status: Res<ParticleStatus>) {
    let count = args.particles.unwrap_or((status.budget / 3).clamp(500, 150_000));
    let pool = TANK.with_y(DEPTH);
    let radius = 0.5 * (pool.element_product() / count as f32).cbrt();
    let oil = commands.spawn(Liquid::oil()).id();
    let gravel =
        commands.spawn((Grains::gravel(), ParticleLook::spheres().with_roughness(0.8))).id();
    let ball = ParticleFill::from(Sphere::new(0.13));
    let drops = [
        ball.clone().with_material(oil),
        ball.clone().with_color(CRIMSON),
        ball.with_material(gravel),
    ];
    let on_floor = |x: f32, size: Vec3| Transform::from_xyz(x, 0.5 * (size.y - TANK.y), 0.0);
    let slick = Vec3::new(0.4, 0.25, TANK.z);
    commands.spawn((
        ParticleSystem::new(2 * count, radius),
        Liquid::water()
            .with_color(Color::srgb(0.72, 0.88, 0.97))
            .with_color_diffusion(radius * radius),
        ParticleLook::surface(SurfaceStyle::default().with_tint_depth(0.25)),
        ParticleBounds::new(TANK / 2.0),
        // A fill skips the space that earlier ones have taken.
        children![
            (
                ParticleFill::from(Cuboid::from_size(slick)).with_material(oil),
                on_floor(-0.4, slick)
            ),
            (ParticleFill::from(Cuboid::from_size(pool)), on_floor(0.0, pool)),
            (drops[1].clone(), Transform::from_xyz(0.0, 0.25, 0.0)),
            (drops[2].clone(), Transform::from_xyz(0.35, 0.25, 0.0)),
        ],
    ));
    commands.spawn((
        ParticleCollider::from(Sphere::new(1.0)),
        Transform::from_xyz(-0.35, 0.35, 0.0).with_scale(Vec3::splat(0.09)),
        Draggable,
    ));
    commands.insert_resource(Drops(drops));
}

fn keys(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    drops: Res<Drops>,
    system: Single<Entity, With<ParticleSystem>>,
) {
    for (key, fill) in [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3].iter().zip(&drops.0) {
        if keys.just_pressed(*key) {
            commands.entity(*system).with_child((fill.clone(), Transform::from_xyz(0.0, 0.4, 0.0)));
        }
    }
}
