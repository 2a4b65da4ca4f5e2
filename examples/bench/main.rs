//! Times the benchmark scenes. docs/performance.md gives the method and the figures.

#[path = "../common/mod.rs"]
mod common;
mod drawing;
mod first_start;
mod fountain;
mod frame;
mod host;
mod level;
mod liquid;
mod pond;
mod sand;
mod spheres;

use std::{path::PathBuf, time::Instant};

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use clap::{Parser, ValueEnum};
use common::rig::Rig;
use serde_json::{Map, Value};

/// Times the benchmark scenes. Opens no window; --frames N shortens each timed stretch to N steps.
#[derive(Parser)]
struct Args {
    /// The scenes to run, with commas between [default: all but fountain, which takes minutes]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    scene: Vec<Scene>,
    /// The particle counts to run, with commas between [default: to suit the back end]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=ParticleSystem::MAX_CAPACITY as i64))]
    particles: Vec<u32>,
    /// Write the results as JSON too
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    #[command(flatten)]
    flags: common::Flags,
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
enum Scene {
    FirstStart,
    SpheresEarly,
    SpheresMixed,
    DamBreak,
    #[value(name = "dam-break-2d")]
    DamBreak2d,
    Materials,
    StillTank,
    Pond,
    SandPile,
    Level,
    Gameplay,
    ManySystems,
    MainThread,
    Snapshot,
    Handoff,
    FrameWater,
    FrameSand,
    Drawing,
    Fountain,
}

/// One result: particles, milliseconds, and further figures by name.
struct Row(u32, f64, Vec<(&'static str, Value)>);

fn main() -> AppExit {
    let args = Args::parse();
    let save = |records: &[Value]| {
        let Some(path) = &args.json else { return };
        if let Err(error) = std::fs::write(path, format!("{:#}\n", Value::from(records))) {
            common::fail(&format!("cannot write {}: {error}", path.display()));
        }
    };
    let status = Rig::new(64.0).status().clone();
    let Some(backend) = status.backend else { common::fail(&status.fallbacks[0].to_string()) };
    let sizes = |gpu: &[u32], cpu: &[u32]| match backend {
        _ if !args.particles.is_empty() => args.particles.clone(),
        ParticleBackend::Cpu => cpu.to_vec(),
        _ => gpu.to_vec(),
    };

    let mut table =
        format!("{} ({backend})\n{:<14}{:>10}{:>10}\n", status.device, "scene", "particles", "ms");
    print!("{table}");
    let mut records = Vec::new();
    for &scene in Scene::value_variants().iter().filter(|scene| {
        args.scene.contains(scene) || (args.scene.is_empty() && **scene != Scene::Fountain)
    }) {
        let name = scene.to_possible_value().map_or(String::new(), |value| value.get_name().into());
        let sphere_sizes = sizes(&[16_384, 131_072, 1_048_576, 8_388_608], &[16_384]).into_iter();
        let rows: Vec<Row> = match scene {
            Scene::FirstStart => {
                sizes(&[65_536], &[4_000]).into_iter().map(first_start::run).collect()
            }
            Scene::SpheresEarly => {
                sphere_sizes.map(|count| spheres::run(count, 0, args.flags.frames)).collect()
            }
            Scene::SpheresMixed => {
                sphere_sizes.map(|count| spheres::run(count, 2_000, args.flags.frames)).collect()
            }
            Scene::DamBreak => sizes(&[65_536, 1_048_576, 4_194_304], &[4_000])
                .into_iter()
                .map(|count| liquid::dam_break(count, args.flags.frames))
                .collect(),
            Scene::DamBreak2d => sizes(&[10_000, 1_048_576], &[10_000])
                .into_iter()
                .map(|count| liquid::dam_break_2d(count, args.flags.frames))
                .collect(),
            Scene::Materials => sizes(&[1_048_576], &[4_000])
                .into_iter()
                .flat_map(|count| liquid::materials(count, args.flags.frames))
                .collect(),
            Scene::StillTank => sizes(&[262_144], &[4_096])
                .into_iter()
                .map(|count| liquid::still_tank(count, args.flags.frames))
                .collect(),
            Scene::Pond => sizes(&[1_048_576], &[16_384])
                .into_iter()
                .flat_map(|count| pond::run(count, args.flags.frames))
                .collect(),
            Scene::SandPile => sizes(&[1_048_576], &[4_000])
                .into_iter()
                .map(|count| sand::pile(count, args.flags.frames))
                .collect(),
            Scene::Gameplay => sizes(&[1_048_576], &[4_000])
                .into_iter()
                .map(|count| level::gameplay(count, args.flags.frames))
                .collect(),
            Scene::Level => sizes(&[1_048_576], &[4_000])
                .into_iter()
                .map(|count| level::run(count, args.flags.frames))
                .collect(),
            Scene::Fountain => sizes(&[30_000], &[2_000])
                .into_iter()
                .map(|count| fountain::run(count, args.flags.frames))
                .collect(),
            Scene::ManySystems => sizes(&[128_000], &[8_192])
                .into_iter()
                .map(|count| host::many(count, args.flags.frames))
                .collect(),
            Scene::MainThread => sizes(&[65_536, 1_048_576], &[4_000])
                .into_iter()
                .map(|count| host::main_thread(count, args.flags.frames))
                .collect(),
            Scene::Snapshot => {
                sizes(&[1_048_576], &[4_000]).into_iter().map(host::snapshot).collect()
            }
            Scene::FrameWater => sizes(&[65_536, 1_048_576], &[4_000])
                .into_iter()
                .flat_map(|count| frame::run(count, Liquid::water(), &args.flags))
                .collect(),
            Scene::FrameSand => sizes(&[1_048_576], &[4_000])
                .into_iter()
                .flat_map(|count| frame::run(count, Grains::sand(), &args.flags))
                .collect(),
            Scene::Drawing => sizes(&[1_048_576], &[4_000])
                .into_iter()
                .flat_map(|count| drawing::run(count, &args.flags))
                .collect(),
            Scene::Handoff => handoff(&args.flags),
        };
        for Row(particles, ms, more) in rows {
            let notes: String =
                more.iter().map(|(key, value)| format!("  {key} {value}")).collect();
            let line = format!("{name:<14}{particles:>10}{ms:>10.4}{notes}\n");
            print!("{line}");
            table += &line;
            let fields = [
                ("scene", name.as_str().into()),
                ("particles", particles.into()),
                ("ms", ms.into()),
            ];
            let machine = [
                ("backend", backend.to_string().into()),
                ("device", status.device.as_str().into()),
            ];
            let record = fields
                .into_iter()
                .chain(machine)
                .chain(more)
                .map(|(key, value)| (key.to_owned(), value));
            records.push(Value::Object(Map::from_iter(record)));
        }
        save(&records);
    }
    args.flags.picture_of(table)
}

/// Milliseconds a step, with the back end idle at both ends.
fn time_steps(rig: &mut Rig, steps: u32) -> f64 {
    rig.finish_work();
    let start = Instant::now();
    rig.step(steps);
    rig.finish_work();
    start.elapsed().as_secs_f64() * 1e3 / f64::from(steps)
}

fn rounded(value: f64, decimals: i32) -> Value {
    ((value * 10f64.powi(decimals)).round() / 10f64.powi(decimals)).into()
}

fn handoff(flags: &common::Flags) -> Vec<Row> {
    let report = ParticleReport::gather(flags.idle_app().world());
    if report.routes().next().is_none() {
        eprintln!("handoff is left out: there is no graphics driver");
    }
    let row = |(route, time): (HandoffRoute, Result<std::time::Duration, &ParticleError>)| {
        let time =
            time.inspect_err(|error| eprintln!("the {route} route is left out: {error}")).ok()?;
        Some(Row(1 << 20, time.as_secs_f64() * 1e3, vec![("route", route.to_string().into())]))
    };
    report.routes().filter_map(row).collect()
}
