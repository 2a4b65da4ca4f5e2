//! Tilt a flask into a cup, and win at 200 ml. A sensor in the cup keeps the score.

#[path = "../common/mod.rs"]
mod common;
mod scene;

use bevy::{light::NotShadowCaster, prelude::*};
use bevy_cuda_particles::prelude::*;
use clap::Parser;
use common::{Keys, Orbit, scenes};
use scene::{Cup, Flask, GOAL_LITERS};

/// Tilt a flask into a cup, and win at 200 ml.
#[derive(Parser)]
struct Args {
    /// About how many particles [default: to suit the back end]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(300..=200_000))]
    particles: Option<u32>,
    #[command(flatten)]
    flags: common::Flags,
}

#[derive(Resource, Default)]
struct Game {
    tilt: f32,
    /// Until a key is pressed, the flask pours by itself.
    played: bool,
    won: bool,
}

#[derive(Component)]
struct Score;

fn main() -> AppExit {
    let args = Args::parse();
    let setup = move |world: &mut World| {
        let budget = world.resource::<ParticleStatus>().budget;
        let count = args.particles.unwrap_or((budget / 4).clamp(300, 25_000));
        let system = scene::spawn(world, count);
        // So little water would show no color.
        let dyed = SurfaceStyle::default().with_tint_depth(0.1).with_clarity(0.2);
        world.entity_mut(system).insert(ParticleLook::surface(dyed).with_shadow(0.5));
    };
    args.flags
        .app("pour")
        .init_resource::<Game>()
        .insert_resource(Keys("Arrows  tilt\nR       refill"))
        .insert_resource(Orbit {
            focus: Vec3::new(-0.05, 0.095, 0.0),
            distance: 0.36,
            yaw: 0.25,
            pitch: -0.3,
        })
        .add_systems(Startup, (setup, decorate).chain())
        .add_systems(FixedUpdate, tilt)
        .add_systems(Update, (refill, show_score))
        .add_observer(|crossed: On<SensorCrossed>, mut game: ResMut<Game>| {
            game.won = crossed.rising
        })
        .run()
}

fn tilt(
    mut game: ResMut<Game>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut flask: Single<&mut Transform, With<Flask>>,
) {
    let turn =
        f32::from(keys.pressed(KeyCode::ArrowRight)) - f32::from(keys.pressed(KeyCode::ArrowLeft));
    game.played |= turn != 0.0;
    game.tilt = match game.played {
        true => (game.tilt + turn * time.delta_secs()).clamp(0.0, 2.6),
        false => scene::steady_hand(time.elapsed_secs()),
    };
    **flask = scene::pose(game.tilt);
}

fn refill(
    mut commands: Commands,
    mut game: ResMut<Game>,
    keys: Res<ButtonInput<KeyCode>>,
    flask: Single<(Entity, &ChildOf), With<Flask>>,
) {
    if keys.just_pressed(KeyCode::KeyR) {
        let (flask, system) = *flask;
        *game = Game { played: true, ..default() };
        commands.trigger(RefillParticles::new(system.parent()));
        commands.trigger(TeleportParticles::new(flask));
    }
}

fn show_score(
    mut text: Single<&mut Text, With<Score>>,
    cup: Single<&ParticleSensor>,
    game: Res<Game>,
) {
    let liters = cup.latest().map_or(0.0, |reading| reading.liters);
    let verdict = if game.won { "   You win!" } else { "" };
    text.0 = format!("{:.0} of {:.0} ml{verdict}", 1e3 * liters, 1e3 * GOAL_LITERS);
}

fn decorate(
    mut commands: Commands,
    cup: Single<Entity, With<Cup>>,
    flask: Single<Entity, With<Flask>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let glass = materials.add(common::glass());
    for vessel in [*cup, *flask] {
        commands.entity(vessel).insert((MeshMaterial3d(glass.clone()), NotShadowCaster));
    }
    let tiles = common::tiles(&mut images, Vec2::splat(40.0));
    let tiles =
        materials.add(StandardMaterial { base_color: Color::srgb(0.85, 0.75, 0.65), ..tiles });
    let counter = Transform::from_xyz(0.0, -0.0005, 0.0);
    let wall = Transform::from_xyz(0.0, 0.0, -0.16);
    for (normal, place) in [(Vec3::Y, counter), (Vec3::Z, wall)] {
        let mesh = meshes.add(Plane3d::new(normal, Vec2::splat(0.8)));
        commands.spawn((Mesh3d(mesh), MeshMaterial3d(tiles.clone()), NotShadowCaster, place));
    }
    let corner =
        Node { position_type: PositionType::Absolute, top: px(16), right: px(24), ..default() };
    commands.spawn((Score, Text::default(), TextFont::from_font_size(24.0), corner));
}
