//! Users' own CUDA kernels.

#[path = "../../examples/nbody/gravity.rs"]
mod gravity;

use std::{mem::offset_of, slice};

use crate::support::{child::Setup, *};

on_each_setup!(a_view_is_read_and_written: standin);

#[test]
fn the_view_has_its_documented_layout() {
    type View = RawParticleView;
    let offsets = [
        offset_of!(View, positions),
        offset_of!(View, velocities),
        offset_of!(View, ids),
        offset_of!(View, count),
        offset_of!(View, accelerations),
        offset_of!(View, max_count),
        offset_of!(View, seconds),
    ];
    assert_eq!((offsets, size_of::<View>()), ([0, 8, 16, 24, 32, 40, 44], 48));
}

/// The stand-in's device memory is the host's, so plain code takes the place of a kernel.
fn a_view_is_read_and_written(setup: Setup) {
    let kernel = |cuda: Res<CudaParticlesContext>, views: Query<&ParticleView>| {
        for view in views.iter().filter_map(ParticleView::get) {
            cuda.synchronize().unwrap();
            // SAFETY: the view is valid in this set, and the stream is idle.
            unsafe {
                let count = *(view.count as *const u32) as usize;
                assert!(count == 5 && view.max_count >= 5 && view.seconds == 1.0 / 64.0);
                let [positions, velocities] = [view.positions, view.velocities]
                    .map(|at| slice::from_raw_parts(at as *const Vec3, count));
                let accelerations =
                    slice::from_raw_parts_mut(view.accelerations as *mut Vec3, count);
                for (index, &id) in
                    slice::from_raw_parts(view.ids as *const u32, count).iter().enumerate()
                {
                    assert!(positions[index].x == id as f32 && velocities[index].x == 0.0);
                    accelerations[index] +=
                        if id == 4 { Vec3::NAN } else { Vec3::Y * -64.0 * id as f32 };
                }
            }
        }
    };
    let mut rig = Rig::with(setup.settings(), RATE, |app| {
        _ = app.add_systems(ParticleStep, kernel.in_set(ParticleSystems::Kernels))
    });
    let system = rig.spawn((
        weightless(1_000, 0.01).with_substeps(Substeps::Fixed(4)),
        Transform::from_xyz(8.0, 0.0, 0.0),
    ));
    rig.add(system, row(5));
    let bare = rig.device_memory();
    rig.world_mut().entity_mut(system).insert(ParticleView::default());
    rig.step(3);
    assert!(rig.edit::<ParticleView>(system).get().is_none() && rig.device_memory() > bare);
    rig.world_mut().entity_mut(system).remove::<ParticleView>();
    rig.step(3);
    assert_eq!(rig.particles(system).velocities, [0.0, -3.0, -6.0, -9.0, 0.0].map(|y| Vec3::Y * y));
    assert_eq!(rig.device_memory(), bare);
}

#[test]
fn there_is_no_view_on_the_cpu() {
    let check = |view: Single<&ParticleView>| assert!(view.get().is_none());
    let mut rig = rig_with(BackendChoice::Cpu, |app| {
        app.add_plugins(gravity::plugin)
            .add_systems(ParticleStep, check.in_set(ParticleSystems::Kernels));
    });
    let system = rig.spawn((
        weightless(5, 0.01),
        ParticleView::default(),
        gravity::Gravity { pull: 1.0, softening: 0.1 },
    ));
    rig.add(system, row(5));
    rig.step(2);
    assert_eq!(top_speed(&rig.particles(system)), 0.0);
}

mod the_example_kernel_gives_newtons_pull {
    use super::*;

    #[test]
    fn cuda() {
        if !has_gpu(concat!(module_path!(), "::cuda")) {
            return;
        }
        let mut rig = rig_with(BackendChoice::Cuda, gravity::plugin);
        let system = rig.spawn((
            weightless(2_000, 1e-4),
            ParticleView::default(),
            gravity::Gravity { pull: 0.01, softening: 0.1 },
        ));
        let mut random = scenes::Random(8);
        let points: Vec<Vec3> = (0..777).map(|_| random.point()).collect();
        rig.add(system, points.iter().copied().map(Particle::new).collect());
        rig.step(1);
        for (at, velocity) in points.iter().zip(rig.particles(system).velocities) {
            let pulls = points
                .iter()
                .map(|other| (other - at) * (other.distance_squared(*at) + 0.01).powf(-1.5));
            assert_near(velocity * 64.0, 0.01 * pulls.sum::<Vec3>(), 1e-3);
        }
    }
}
