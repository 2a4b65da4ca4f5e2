//! Water of radius 0.01 m, in frames of 1/60 s, with the plugin's defaults.

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

use super::{
    Row,
    common::{rig::Rig, scenes::*},
    rounded, time_steps,
};

pub const RADIUS: f32 = 0.01;

/// The block of about `count` particles. The three standard counts have set shapes.
pub fn block(count: u32) -> UVec3 {
    match count {
        1_048_576 => UVec3::new(128, 64, 128),
        4_194_304 => UVec3::new(256, 64, 256),
        4_000 => UVec3::new(25, 16, 10),
        _ => UVec3::new(2, 1, 1) * ((count as f32 / 2.0).cbrt().round() as u32).max(1),
    }
}

/// The mean over 2 s without the first 5 frames, in a tank three times as long and as high as the
/// block. The run repeats exactly, so a first one is watched and a second is timed.
pub fn dam_break(count: u32, frames: Option<u32>) -> Row {
    dam_break_of(Liquid::water(), count, frames)
}

/// The same in 2D, with a block as deep as that of a million particles in 3D.
pub fn dam_break_2d(count: u32, frames: Option<u32>) -> Row {
    let layers = count.isqrt().min(64);
    let block = UVec3::new(count.div_ceil(layers), layers, 1);
    break_dam(Liquid::water(), block, Some(ParticlePlane::default()), frames)
}

/// The dam break of water that the air cools, of mud and of jelly, each compared with plain water's.
pub fn materials(count: u32, frames: Option<u32>) -> [Row; 3] {
    let Row(_, water, _) = dam_break(count, frames);
    let rows = [
        ("hot water", dam_break_of(Liquid::water().with_temperature(80.0), count, frames)),
        ("mud", dam_break_of(Liquid::mud(), count, frames)),
        ("jelly", dam_break_of(Elastoplastic::jelly(), count, frames)),
    ];
    rows.map(|(name, Row(particles, ms, more))| {
        let first = [("material", name.into()), ("times_water", rounded(ms / water, 2))];
        Row(particles, ms, first.into_iter().chain(more).collect())
    })
}

fn dam_break_of(material: impl Bundle + Clone, count: u32, frames: Option<u32>) -> Row {
    break_dam(material, block(count), None, frames)
}

fn break_dam(
    material: impl Bundle + Clone,
    block: UVec3,
    plane: Option<ParticlePlane>,
    frames: Option<u32>,
) -> Row {
    let frames = frames.unwrap_or(115);
    let start = || {
        let mut rig = Rig::new(60.0);
        if let Some(plane) = plane {
            rig.insert_resource(plane);
        }
        let system = rig.spawn(tank(material.clone(), RADIUS, block, block * UVec3::new(3, 3, 1)));
        rig.step(5);
        (rig, system)
    };
    let (mut rig, system) = start();
    let watch = |_| {
        rig.step(1);
        rig.stats(system)
    };
    let watched: Vec<ParticleStats> = (0..frames).map(watch).collect();
    let compression = watched.iter().map(|stats| stats.compression).fold(0.0, f32::max);
    let substeps =
        watched.iter().map(|stats| f64::from(stats.substeps)).sum::<f64>() / f64::from(frames);
    drop(rig);

    let (mut rig, system) = start();
    let ms = time_steps(&mut rig, frames);
    let alive = rig.stats(system).alive;
    let more = vec![
        ("substeps", rounded(substeps, 1)),
        ("ns_per_particle_substep", rounded(1e6 * ms / (substeps * f64::from(alive)), 3)),
        ("peak_compression_percent", rounded(100.0 * f64::from(compression), 2)),
        ("crowded", watched.iter().map(|stats| stats.crowded).sum::<u32>().into()),
        ("bytes_per_particle", rounded(rig.device_memory() / f64::from(alive), 1)),
    ];
    Row(alive, ms, more)
}

/// A cube that covers the floor, kept awake, after 3 s.
pub fn still_tank(count: u32, frames: Option<u32>) -> Row {
    let side = (count as f32).cbrt().round() as u32;
    let mut rig = Rig::new(60.0);
    let system = rig.spawn(tank(
        Liquid::water(),
        RADIUS,
        UVec3::splat(side),
        UVec3::new(side, 2 * side, side),
    ));
    rig.spawn(null_field());
    let ms = time_steps(&mut rig, frames.unwrap_or(180));
    let frame = rig.particles(system);
    let more = vec![
        ("substeps", rig.stats(system).substeps.into()),
        (
            "height_loss_percent",
            rounded(100.0 * f64::from(height_loss(&frame, 2.0 * RADIUS * side as f32)), 2),
        ),
        ("unrest", rounded(rms(&frame.velocities).into(), 4)),
    ];
    Row(frame.ids.len() as u32, ms, more)
}
