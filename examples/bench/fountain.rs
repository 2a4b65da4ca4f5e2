//! The `fountain` example for ten minutes, with its physics engine and without drawing.

#[path = "../fountain/scene.rs"]
mod scene;

use std::time::Instant;

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use serde_json::Value;

use super::{Row, common::rig::*, rounded};

/// Gives the mean count, the memory and the time of a whole frame for each tenth of the run.
pub fn run(count: u32, frames: Option<u32>) -> Row {
    let stretch = frames.unwrap_or(10 * 60 * 64).div_ceil(10);
    let mut rig =
        Rig::with(default(), 64.0, |app| _ = app.add_plugins((with_scenes, scene::plugin)));
    let system = scene::spawn(rig.world_mut(), count);
    rig.finish_loading(system);
    let measure = |_| {
        let (start, mut alive) = (Instant::now(), 0.0);
        for _ in 0..stretch {
            rig.update();
            alive += f64::from(rig.edit::<ParticleStats>(system).alive);
        }
        let ms = start.elapsed().as_secs_f64() * 1e3;
        [alive / f64::from(stretch), rig.device_memory(), ms / f64::from(stretch)]
    };
    let tenths: Vec<[f64; 3]> = (0..10).map(measure).collect();
    let column = |index: usize, decimals| {
        Value::from_iter(tenths.iter().map(|tenth| rounded(tenth[index], decimals)))
    };
    let more = vec![
        ("alive", column(0, 0)),
        ("bytes", column(1, 0)),
        ("each_ms", column(2, 2)),
        ("refused", rig.stats(system).refused.into()),
    ];
    Row(tenths[9][0] as u32, tenths.iter().map(|tenth| tenth[2]).sum::<f64>() / 10.0, more)
}
