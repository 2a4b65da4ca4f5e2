//! The default scene of NVIDIA's `particles` sample, scaled to any count.

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

use super::{
    Row,
    common::{rig::Rig, scenes::*},
    rounded, time_steps,
};

/// Times the 300 steps that follow the first `skipped`.
pub fn run(count: u32, skipped: u32, frames: Option<u32>) -> Row {
    let k = sample_scale(count).max(1.0);
    let radius = 1.0 / (64.0 * k);
    let mut rig = Rig::new(64.0);
    rig.spawn((ParticleCollider::from(Sphere::new(0.2)), Transform::from_xyz(-1.2, -0.8, 0.8)));
    let system = rig.spawn((
        ParticleSystem::new(count, radius)
            .with_gravity(SAMPLE_GRAVITY / (k * k))
            .with_substeps(Substeps::Fixed(1)),
        SoftSpheres::default(),
        ParticleBounds::new(Vec3::ONE),
    ));
    // The first turn only warms the device up.
    for steps in [50, skipped] {
        rig.world_mut().trigger(ClearParticles::new(system));
        rig.add(system, sample_block(count, radius));
        rig.step(steps);
    }
    let ms = time_steps(&mut rig, frames.unwrap_or(300));
    let alive = rig.stats(system).alive;
    Row(alive, ms, vec![("bytes_per_particle", rounded(rig.device_memory() / f64::from(count), 1))])
}
