//! A lagoon with a sandy shore, a waterfall, a loaded boat and a swimmer. The camera dives in now and
//! then.

mod boat;
#[path = "../common/mod.rs"]
mod common;
mod land;
mod swimmer;

use avian3d::prelude::*;
use bevy::{light::CascadeShadowConfigBuilder, prelude::*};
use bevy_cuda_particles::prelude::*;
use clap::Parser;
use common::{Keys, Orbit, Slider, Sliders};
use land::{LEDGE, SHORE};

/// A lagoon with a waterfall, a boat and a swimmer.
#[derive(Parser, Resource)]
struct Args {
    /// About how many particles [default: to suit the back end]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1_000..=4_000_000))]
    particles: Option<u32>,
    #[command(flatten)]
    flags: common::Flags,
}

/// About that of the water and the sand, in m³.
const VOLUME: f32 = 2.7;
const ABOVE: Orbit =
    Orbit { focus: Vec3::new(0.35, 0.05, -0.15), distance: 3.7, yaw: 0.45, pitch: -0.4 };
const BELOW: Orbit =
    Orbit { focus: Vec3::new(-0.3, -0.12, -0.3), distance: 1.15, yaw: 0.75, pitch: 0.14 };
/// The seconds from one dive to the next, which are two of the swimmer's laps.
const DIVE_PERIOD: f32 = 17.44;

fn main() -> AppExit {
    let args = Args::parse();
    args.flags
        .app("lagoon")
        .add_plugins(PhysicsPlugins::default())
        .insert_resource(args)
        .insert_resource(Keys("D       dive, or stop diving"))
        .insert_resource(ABOVE)
        .insert_resource(Sliders(vec![
            Slider::time_scale(),
            Slider::field("Waterfall", 0.0..=2.0, |fall: &mut ParticleEmitter| &mut fall.speed),
        ]))
        .add_systems(Startup, (land::spawn, swimmer::spawn, fill))
        .add_systems(PostStartup, go_outdoors)
        .add_systems(Update, (boat::spawn.run_if(has_water.and_then(run_once)), swimmer::go, dive))
        .run()
}

fn fill(mut commands: Commands, args: Res<Args>, status: Res<ParticleStatus>) {
    let count = args.particles.unwrap_or((status.budget / 5).clamp(1_000, 300_000));
    let radius = 0.5 * (VOLUME / count as f32).cbrt();
    let water = Liquid::water().with_color(Color::srgb(0.2, 0.76, 0.9));
    let system = (
        ParticleSystem::new(count + count / 2, radius),
        water,
        ParticleFoam::new((count / 2).min(120_000)).with_lifetime(2.5),
    );
    let system = commands.spawn(system).id();
    let sand = commands.spawn(Grains::sand().with_color(Color::srgb(0.84, 0.74, 0.56))).id();
    let bank = Vec2::new(-1.4, 0.55);
    let sheet = EmitterShape::from(Rectangle::new(0.34, 0.09f32.max(2.0 * radius)));
    let outward = Quat::from_rotation_x(1.7);
    commands.entity(system).insert(children![
        (ParticleFill::from(Cylinder::new(1.15 * SHORE, 1.0)), Transform::from_xyz(0.0, -0.5, 0.0)),
        (
            ParticleFill::from(Sphere::new(0.27)).with_material(sand),
            Transform::from_xyz(bank.x, land::height(bank) + 0.15, bank.y),
        ),
        (
            ParticleEmitter::new(sheet, EmitterRate::Full).with_speed(1.3).with_spread(0.07),
            Transform::from_translation(LEDGE).with_rotation(outward)
        ),
        // What rises above the water's level runs off under the cliff. The last drain takes spills.
        (ParticleDrain::from(Cuboid::new(0.5, 0.1, 0.3)), Transform::from_xyz(1.0, 0.06, -1.15)),
        (ParticleDrain::from(InfinitePlane3d::default()), Transform::from_xyz(0.0, -1.5, 0.0)),
    ]);
}

fn has_water(stats: Single<&ParticleStats>) -> bool {
    stats.alive > 0
}

/// Swaps the examples' studio for a sunny day. Water mirrors a sky of its own where there is no
/// environment map.
fn go_outdoors(
    mut commands: Commands,
    camera: Single<Entity, With<Camera3d>>,
    sun: Single<Entity, With<DirectionalLight>>,
) {
    let sky = Color::srgb(0.6, 0.78, 1.0);
    commands.insert_resource(ClearColor(sky));
    commands.insert_resource(GlobalAmbientLight { color: sky, brightness: 800.0, ..default() });
    commands.entity(*camera).remove::<EnvironmentMapLight>();
    commands.entity(*sun).insert((
        DirectionalLight {
            illuminance: 4_800.0,
            color: Color::srgb(1.0, 0.96, 0.88),
            shadow_maps_enabled: true,
            ..default()
        },
        CascadeShadowConfigBuilder { maximum_distance: 12.0, num_cascades: 2, ..default() }.build(),
        Transform::from_xyz(-1.2, 3.0, 1.9).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// The mouse ends the dives too.
fn dive(
    mut orbit: ResMut<Orbit>,
    (keys, buttons): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    (time, stats): (Res<Time<Fixed>>, Single<&ParticleStats>),
    mut is_free: Local<bool>,
) {
    *is_free = (*is_free ^ keys.just_pressed(KeyCode::KeyD)) || buttons.get_pressed().len() > 0;
    if *is_free {
        return;
    }
    let seconds = (stats.step as f32 + time.overstep_fraction()) * time.timestep().as_secs_f32();
    let from_deepest = (seconds % DIVE_PERIOD - 0.55 * DIVE_PERIOD).abs();
    let depth = SmoothStepCurve.sample_clamped((3.2 - from_deepest) / 2.0);
    *orbit = Orbit {
        focus: ABOVE.focus.lerp(BELOW.focus, depth),
        distance: ABOVE.distance.lerp(BELOW.distance, depth),
        yaw: ABOVE.yaw.lerp(BELOW.yaw, depth),
        pitch: ABOVE.pitch.lerp(BELOW.pitch, depth * depth * depth),
    };
}
