//! A disk of dust clumps under its own gravity. The pull is this example's own CUDA kernel, and the
//! collisions are the plugin's.

#[path = "../common/mod.rs"]
mod common;
mod gravity;

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use clap::Parser;
use common::{Orbit, Slider, Sliders, rig::Rig, scenes::Random};
use gravity::Gravity;

/// All-pairs gravity as a user's CUDA kernel.
#[derive(Parser, Resource)]
struct Args {
    /// How many particles [default: to suit the GPU]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=262_144))]
    particles: Option<u32>,
    #[command(flatten)]
    flags: common::Flags,
}

/// The gravitational constant times the mass of the disk, and of the star, in m³/s².
const DISC: f32 = 0.25;
const STAR: f32 = 1.0;

fn main() -> AppExit {
    let args = Args::parse();
    let status = Rig::new(64.0).status().clone();
    if status.backend != Some(ParticleBackend::Cuda) {
        let reason = status
            .fallbacks
            .first()
            .map_or("the CPU back end was asked for".into(), ToString::to_string);
        let text =
            format!("nbody runs a CUDA kernel of its own, and CUDA is not in use: {reason}.");
        println!("{text}");
        return args.flags.picture_of(text);
    }
    args.flags
        .app("n bodies")
        .add_plugins(gravity::plugin)
        .insert_resource(args)
        .insert_resource(Orbit { focus: Vec3::NEG_Y * 0.15, distance: 4.2, yaw: 0.0, pitch: -0.75 })
        .insert_resource(Sliders(vec![Slider::time_scale()]))
        .add_systems(Startup, setup)
        .run()
}

fn setup(mut commands: Commands, args: Res<Args>, status: Res<ParticleStatus>) {
    let count = args.particles.unwrap_or((100.0 * (status.budget as f32).sqrt()) as u32);
    let radius = 0.2 / (count as f32).cbrt();
    let dust = SoftSpheres::default().with_stiffness(20_000.0).with_damping(10.0);
    let star = ParticleField::new(FieldForce::point(STAR / 0.04))
        .with_falloff(FieldFalloff::InverseSquare(0.2));
    let system = commands.spawn((
        ParticleSystem::new(count, radius).with_gravity(Vec3::ZERO),
        dust,
        star,
        ParticleView::default(),
        Gravity { pull: DISC / count as f32, softening: 4.0 * radius },
    ));

    let mut random = Random(3);
    let grain = |_| {
        let Vec3 { x: out, y: height, z: turn } = random.point();
        let (share, turn) = (0.5 + 0.5 * out, Quat::from_rotation_y(PI * turn));
        let distance = 0.45 + 1.2 * share;
        let speed = ((STAR + DISC * share) / distance).sqrt();
        Particle::new(turn * Vec3::new(distance, 0.04 * height, 0.0))
            .with_velocity(turn * Vec3::NEG_Z * speed)
            .with_color(Color::srgb(1.0, 0.65, 0.25).mix(&Color::srgb(0.3, 0.55, 1.0), share))
    };
    let event = AddParticles::new(system.id(), (0..count).map(grain).collect());
    commands.trigger(event);
}
