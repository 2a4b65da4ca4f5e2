//! Running one test on several back ends, renderers and drivers.

pub mod child;
#[path = "../../../examples/common/engines.rs"]
pub mod engines;
#[allow(dead_code, reason = "the examples use the rest")]
#[path = "../../../examples/common/figure.rs"]
pub mod figure;
pub mod log;
pub mod props;
#[allow(dead_code, reason = "the examples use the rest")]
#[path = "../../../examples/common/rig.rs"]
pub mod rig;
#[allow(dead_code, reason = "the examples use the rest")]
#[path = "../../../examples/common/scenes.rs"]
pub mod scenes;
pub mod screen;
#[path = "../../../examples/common/settled.rs"]
pub mod settled;
pub mod standin;
pub mod translation;

use std::io::Write;

pub use bevy::prelude::*;
pub use bevy_cuda_particles::prelude::*;
pub use rig::{Rig, with_scenes};
pub use scenes::{mean, rms};

macro_rules! on_cpu {
    ($name:ident: gpu) => {
        #[test]
        #[ignore = "it takes too long without a GPU"]
        fn cpu() {
            super::$name(BackendChoice::Cpu);
        }
    };
    ($name:ident $(: long)?) => {
        #[test]
        fn cpu() {
            super::$name(BackendChoice::Cpu);
        }
    };
}

/// Makes `name::cpu`, `name::cuda` and `name::wgpu` of each function that takes a back end.
/// `name: long` is for one that takes more than a few seconds on a software adapter, and
/// `name: gpu` for one that takes a minute on the CPU.
macro_rules! on_each_backend {
    ($($name:ident $(: $long:ident)?),* $(,)?) => {$(
        mod $name {
            use crate::support::*;

            on_cpu!($name $(: $long)?);

            #[test]
            fn cuda() {
                if has_gpu(concat!(module_path!(), "::cuda")) {
                    super::$name(BackendChoice::Cuda);
                }
            }

            #[test]
            fn wgpu() {
                if has_adapter(concat!(module_path!(), "::wgpu"), !stringify!($($long)?).is_empty()) {
                    super::$name(BackendChoice::Wgpu);
                }
            }
        }
    )*};
}

/// Makes a test for each of a function's setups, which runs in a process of its own.
macro_rules! on_each_setup {
    ($name:ident: $($setup:ident),* $(,)?) => {
        mod $name {$(
            #[test]
            fn $setup() {
                let test = concat!(module_path!(), "::", stringify!($setup));
                crate::support::child::run(test, crate::support::child::setups::$setup(), super::$name);
            }
        )*}
    };
}

/// Says that a test is skipped, past the test runner's capture, or fails if `switch` is set.
pub fn skip(test: &str, reason: &str, switch: &str) {
    let required = std::env::var(switch).is_ok_and(|value| !matches!(value.trim(), "" | "0"));
    assert!(!required, "{switch} is set, but {reason}");
    _ = writeln!(std::io::stderr(), "SKIPPED {test}: {reason}");
}

/// Whether CUDA works here. If not, the test is said to be skipped.
pub fn has_gpu(test: &str) -> bool {
    // Keeping the first app keeps the context, which is slow to make.
    static STATUS: std::sync::OnceLock<ParticleStatus> = std::sync::OnceLock::new();
    let status =
        STATUS.get_or_init(|| Box::leak(Box::new(rig(BackendChoice::Cuda))).status().clone());
    if status.backend != Some(ParticleBackend::Cuda) {
        skip(test, "it needs an NVIDIA GPU", "BEVY_PARTICLES_REQUIRE_GPU");
    }
    status.backend == Some(ParticleBackend::Cuda)
}

/// Whether wgpu has an adapter that is fast enough for this test. If not, the test is said to be
/// skipped.
pub fn has_adapter(test: &str, is_long: bool) -> bool {
    // Keeping the first app keeps the device, and the shaders that have been compiled for it.
    static STATUS: std::sync::OnceLock<ParticleStatus> = std::sync::OnceLock::new();
    let status =
        STATUS.get_or_init(|| Box::leak(Box::new(rig(BackendChoice::Wgpu))).status().clone());
    if status.backend.is_none() {
        let reason = format!("it needs a GPU or Mesa's software Vulkan: {:?}", status.fallbacks);
        skip(test, &reason, "BEVY_PARTICLES_REQUIRE_MESA");
        return false;
    }
    let is_slow = status.device.contains("llvmpipe") && is_long;
    if is_slow {
        skip(test, "it takes too long without a GPU", "BEVY_PARTICLES_REQUIRE_GPU");
    }
    !is_slow
}

pub const RATE: f64 = 64.0;

/// The problems that have been triggered.
#[derive(Resource, Default, Deref)]
pub struct Heard(pub Vec<ParticleProblem>);

pub fn listen(app: &mut App) {
    app.init_resource::<Heard>();
    app.add_observer(|problem: On<ParticleProblem>, mut heard: ResMut<Heard>| {
        heard.0.push(problem.clone())
    });
}

pub fn rig(backend: BackendChoice) -> Rig {
    rig_with(backend, |_| {})
}

pub fn rig_with(backend: BackendChoice, extend: impl FnOnce(&mut App)) -> Rig {
    let rig = Rig::with(ParticleSettings::default().with_backend(backend), RATE, |app| {
        listen(app);
        extend(app);
    });
    match backend {
        BackendChoice::Cpu => assert_eq!(rig.status().backend, Some(ParticleBackend::Cpu)),
        BackendChoice::Cuda => assert_ne!(rig.status().backend, Some(ParticleBackend::Cpu)),
        BackendChoice::Wgpu => {
            assert!(matches!(rig.status().backend, Some(ParticleBackend::Wgpu) | None))
        }
        _ => {}
    }
    rig
}

/// Takes the problems that have been triggered so far.
pub fn heard(app: &mut App) -> Vec<ParticleProblem> {
    std::mem::take(&mut app.world_mut().resource_mut::<Heard>().0)
}

#[track_caller]
pub fn one_problem(app: &mut App, outcome: ProblemOutcome, words: &[&str]) -> ParticleProblem {
    let problems = heard(app);
    assert_eq!(problems.len(), 1, "{problems:#?}");
    let (problem, text) = (&problems[0], problems[0].to_string());
    assert_eq!(problem.outcome, outcome, "{text}");
    words.iter().for_each(|word| assert!(text.contains(word), "no {word:?} in: {text}"));
    problem.clone()
}

pub fn frames(app: &mut App, count: u32) {
    (0..count).for_each(|_| app.update());
}

/// A system with no gravity and one substep.
pub fn weightless(capacity: u32, radius: f32) -> ParticleSystem {
    ParticleSystem::new(capacity, radius).with_gravity(Vec3::ZERO).with_substeps(Substeps::Fixed(1))
}

/// Particles along x, too far apart to touch at radii up to 0.4.
pub fn row(count: u32) -> Vec<Particle> {
    (0..count).map(|index| Particle::new(Vec3::X * index as f32)).collect()
}

/// Both materials, with the spheres firm enough for Earth's gravity.
pub const MATERIALS: [fn(&mut Rig, Entity); 2] = [
    |rig, system| _ = rig.world_mut().entity_mut(system).insert(Liquid::water()),
    |rig, system| {
        let firm = SoftSpheres::default().with_stiffness(20_000.0).with_damping(10.0);
        rig.world_mut().entity_mut(system).insert(firm);
    },
];

/// Those two and sand.
pub const EVERY_KIND: [fn(&mut Rig, Entity); 3] = [MATERIALS[0], MATERIALS[1], LOOSE[1]];

/// Water and sand.
pub const LOOSE: [fn(&mut Rig, Entity); 2] =
    [MATERIALS[0], |rig, system| _ = rig.world_mut().entity_mut(system).insert(Grains::sand())];

pub fn top_speed(frame: &ParticleFrame) -> f32 {
    assert!(frame.positions.iter().chain(&frame.velocities).all(|value| value.is_finite()));
    frame.velocities.iter().map(|velocity| velocity.length()).fold(0.0, f32::max)
}

pub fn body_velocities(app: &mut App) -> Vec<Vec3> {
    let world = app.world_mut();
    world.query::<&ParticleBody>().iter(world).map(|body| body.velocity).collect()
}

/// Of all bodies, and of the particles in a system's latest readback.
pub fn top_speed_with_bodies(rig: &mut Rig, system: Entity) -> f32 {
    let particles = rig.edit::<ParticleReadback>(system).latest().map_or(0.0, top_speed);
    body_velocities(rig).into_iter().map(Vec3::length).fold(particles, f32::max)
}

pub fn merged(meshes: impl IntoIterator<Item = Mesh>) -> Mesh {
    meshes.into_iter().reduce(|mut all, next| all.merge(&next).map(|()| all).unwrap()).unwrap()
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: Vec3, tolerance: f32) {
    assert!(
        found.distance(expected) <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// Asserts that everything made on the stand-in driver has been released.
pub fn assert_all_released() {
    // Bevy's render thread may still be dropping its world.
    let released = (0..1_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        standin::get("objects") == 0
    });
    assert!(released, "{} objects are left", standin::get("objects"));
}

/// An empty folder for one test's files.
pub fn scratch(name: &str) -> std::path::PathBuf {
    let folder = std::env::current_exe().unwrap().with_file_name(format!("scratch-{name}"));
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Prints the figure too, for `--nocapture`.
#[track_caller]
pub fn assert_within(what: &str, found: f32, allowed: std::ops::RangeInclusive<f32>) {
    println!("{what}: {found}");
    assert!(allowed.contains(&found), "{what}: {found} is not in {allowed:?}");
}

/// A fill of the box between two corners of the world.
pub fn block(system: Entity, low: Vec3, high: Vec3) -> (ParticleFill, Transform) {
    let fill = ParticleFill::from(Cuboid::from_corners(low, high)).with_system(system);
    (fill, Transform::from_translation(low.midpoint(high)))
}

/// The seeds of a test of random play, unless `BEVY_PARTICLES_SEEDS` gives others.
pub fn seeds(usual: std::ops::Range<u64>) -> std::ops::Range<u64> {
    std::env::var("BEVY_PARTICLES_SEEDS").map_or(usual, |text| {
        let (from, to) = text.split_once("..").expect("a range, as in 4..200");
        from.parse().unwrap()..to.parse().unwrap()
    })
}
