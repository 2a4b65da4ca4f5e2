//! A wide pond of radius 0.01 m, in frames of 1/60 s, with the plugin's defaults.

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

use super::{
    Row,
    common::{rig::Rig, scenes::tank},
    liquid::RADIUS,
    rounded, time_steps,
};

/// A square pond 16 particles deep: at rest, in the 2 s after a ball of water falls into one
/// corner, and in the 2 s after all of it is pushed at 0.5 m/s.
pub fn run(count: u32, frames: Option<u32>) -> [Row; 3] {
    let (layers, frames) = (count.isqrt().min(16), frames.unwrap_or(120));
    let block = UVec3::splat((count / layers).isqrt()).with_y(layers);
    let mut rig = Rig::new(60.0);
    let system = rig.spawn(tank(Liquid::water(), RADIUS, block, block.with_y(4 * layers)));
    rig.edit::<ParticleSystem>(system).capacity += 1_000;
    rig.step(5 * frames);
    let measure = |rig: &mut Rig| (time_steps(rig, frames), rig.stats(system));

    let at_rest = measure(&mut rig);
    let ball = ParticleFill::from(Sphere::new(12.0 * RADIUS)).with_system(system);
    rig.spawn((ball, Transform::from_translation(Vec3::new(8.0, 32.0, 8.0) * 2.0 * RADIUS)));
    let splashed = measure(&mut rig);
    let push = ParticleEdit::Push(Vec3::new(0.4, 0.0, 0.3));
    rig.world_mut().trigger(EditParticles::new(system, ParticleSelection::All, push));
    let moving = measure(&mut rig);

    let moving_ms = moving.0;
    [("at rest", at_rest), ("splash", splashed), ("moving", moving)].map(|(state, (ms, stats))| {
        let asleep = f64::from(stats.asleep) / f64::from(stats.alive);
        let more = vec![
            ("state", state.into()),
            ("percent_of_moving", rounded(100.0 * ms / moving_ms, 1)),
            ("asleep_percent_at_end", rounded(100.0 * asleep, 1)),
            ("substeps", stats.substeps.into()),
        ];
        Row(stats.alive, ms, more)
    })
}
