//! However the CUDA back end launches its kernels, they give the same bits.

use crate::{
    snapshots::{Busy, KINDS, Kind},
    support::{child::Setup, *},
};

on_each_setup!(graphs_and_branches_change_no_bit: standin);
on_each_setup!(refused_streams_and_graphs_only_cost_time: standin);
on_each_setup!(batches_change_no_bit: standin, cuda);
on_each_setup!(many_small_systems_share_their_launches: standin);
on_each_setup!(a_failure_in_a_batch_restarts_on_the_cpu: standin);
on_each_setup!(counting_ahead_changes_no_bit: standin, cuda);

fn tank() -> impl Bundle {
    scenes::tank(Liquid::water(), 0.02, UVec3::splat(4), UVec3::splat(8))
}

/// Scenes that move have their graphs changed, and a still one has them launched as they are.
fn graphs_and_branches_change_no_bit(_: Setup) {
    let run = |kinds: &[Kind]| {
        let mut rig = rig(BackendChoice::Cuda);
        let scene = Busy::spawn(&mut rig, kinds[0]);
        let others: Vec<_> =
            kinds[1..].iter().map(|_| rig.spawn((tank(), ParticleLayers::NONE))).collect();
        scene.play(&mut rig, 0..40);
        let frames: Vec<_> =
            others.into_iter().map(|other| rig.particles(other).positions).collect();
        assert!(frames.windows(2).all(|pair| pair[0] == pair[1]));
        assert_eq!(heard(&mut rig), []);
        rig.particles(scene.system).positions
    };
    let with_graphs = KINDS.map(|kind| run(&[kind; 5]));
    let [launched, changed] = ["cuGraphLaunch", "cuGraphExecKernelNodeSetParams"].map(standin::get);
    assert!(launched > 500 && changed > 0, "{launched} {changed}");
    standin::fail("cuGraphInstantiateWithFlags", 2, 0);
    assert_eq!(KINDS.map(|kind| run(&[kind])), with_graphs);
    assert_eq!(standin::get("cuGraphLaunch"), launched);
    assert_all_released();
}

fn refused_streams_and_graphs_only_cost_time(_: Setup) {
    let run = |refused: &[&str]| {
        let mut rig = rig(BackendChoice::Auto);
        refused.iter().for_each(|call| standin::fail(call, 2, 0));
        let systems = [(); 3].map(|()| rig.spawn(tank()));
        frames(&mut rig, 30);
        assert_eq!((rig.status().backend, heard(&mut rig)), (Some(ParticleBackend::Cuda), vec![]));
        systems.map(|system| rig.particles(system).positions)
    };
    let (whole, launched) = (run(&[]), standin::get("cuGraphLaunch"));
    assert_eq!(run(&["cuStreamCreate", "cuGraphLaunch"]), whole);
    assert_eq!(standin::get("cuGraphLaunch"), launched + 1);
}

/// Eight systems of a kind are batched, and five have a branch each.
fn batches_change_no_bit(setup: Setup) {
    let run = |running: usize| {
        let mut rig = rig(BackendChoice::Cuda);
        let scenes: Vec<_> = (0..32)
            .map(|index| {
                let scene = Busy::spawn_on(&mut rig, KINDS[index % 4], ParticleLayers(1 << index));
                let mut system = rig.edit::<ParticleSystem>(scene.system);
                system.paused = index / 4 >= running;
                if index % 3 > 0 {
                    system.substeps = Substeps::Fixed(10 + index as u32 / 4);
                }
                scene
            })
            .collect();
        for step in 0..30 {
            scenes.iter().for_each(|scene| scene.pose(&mut rig, step));
            rig.update();
        }
        assert_eq!(heard(&mut rig), []);
        scenes[..20].iter().map(|scene| rig.snapshot(scene.system)).collect::<Vec<_>>()
    };
    let rows = || (setup.cuda == child::Cuda::StandIn).then(|| standin::get("table rows"));
    let apart = run(5);
    assert!(rows().is_none_or(|rows| rows == 0));
    assert!(apart.iter().all(|snapshot| snapshot.count() > 50));
    for (index, (batched, apart)) in run(8).iter().zip(&apart).enumerate() {
        assert!(batched.to_bytes() == apart.to_bytes(), "system {index} differs");
    }
    assert!(rows().is_none_or(|rows| rows > 10_000));
}

/// They do without if the driver refuses the kernels for it, or the memory.
fn many_small_systems_share_their_launches(_: Setup) {
    let run = || {
        let mut rig = rig(BackendChoice::Cuda);
        let systems = [(); 40].map(|()| rig.spawn(tank()));
        frames(&mut rig, 5);
        let before = standin::get("cuLaunchKernel");
        frames(&mut rig, 10);
        let launches = standin::get("cuLaunchKernel") - before;
        assert_eq!((rig.status().backend, heard(&mut rig)), (Some(ParticleBackend::Cuda), vec![]));
        let positions = systems.map(|system| rig.particles(system).positions);
        assert!(positions.iter().all(|each| each.len() == 64 && *each == positions[0]));
        (launches, positions)
    };
    let (shared, positions) = run();
    standin::set("refuses tables", 1);
    let without_kernels = run();
    standin::set("refuses tables", 0);
    standin::set("refused size", 1 << 16);
    for (single, same) in [without_kernels, run()] {
        assert!(single > 12 * shared && same == positions, "{single} launches, and {shared}");
    }
    assert_all_released();
}

fn a_failure_in_a_batch_restarts_on_the_cpu(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    let systems = [(); 20].map(|()| rig.spawn(tank()));
    frames(&mut rig, 3);
    standin::fail("cuLaunchKernel", 999, 3);
    frames(&mut rig, 5);
    one_problem(&mut rig, ProblemOutcome::FellBackToCpu, &["cuLaunchKernel", "999"]);
    assert_eq!(systems.map(|system| rig.stats(system).alive), [64; 20]);
}

/// A drain that takes nothing keeps spheres from counting their cells a step ahead.
fn counting_ahead_changes_no_bit(_: Setup) {
    let run = |substeps, drained: bool| {
        let mut rig = rig(BackendChoice::Cuda);
        let system = ParticleSystem::new(3_000, 0.02).with_substeps(Substeps::Fixed(substeps));
        let system = rig.spawn((system, SoftSpheres::default(), ParticleBounds::new(Vec3::ONE)));
        if drained {
            rig.spawn((ParticleDrain::from(Sphere::new(0.1)), Transform::from_xyz(0.0, 9.0, 0.0)));
        }
        rig.add(system, scenes::sample_block(2_000, 0.02));
        let changes: [fn(&mut Rig, Entity); 7] = [
            |rig, system| rig.edit::<ParticleSystem>(system).gravity = Vec3::X,
            |rig, system| rig.add(system, row(1)),
            |rig, system| rig.edit::<ParticleSystem>(system).capacity = 2_500,
            |rig, system| rig.edit::<Transform>(system).translation.y += 0.01,
            |rig, system| _ = rig.spawn((ParticleFill::from(Sphere::new(0.1)), ChildOf(system))),
            |rig, system| {
                let snapshot = rig.snapshot(system);
                rig.world_mut().trigger(RestoreSnapshot::new(system, snapshot));
            },
            |rig, _| _ = rig.spawn(ParticleCollider::from(Cuboid::from_length(0.1))),
        ];
        for change in changes {
            frames(&mut rig, 7);
            change(&mut rig, system);
        }
        frames(&mut rig, 7);
        assert_eq!(heard(&mut rig), []);
        let frame = rig.particles(system);
        assert!(frame.ids.len() > 2_010 && top_speed(&frame) > 0.1);
        (frame.positions, frame.velocities)
    };
    for substeps in [1, 3] {
        assert!(run(substeps, false) == run(substeps, true), "{substeps} substeps");
    }
}
