//! Every way in which the CUDA driver can let the simulation down.

use bevy::ecs::entity_disabling::Disabled;

use crate::support::{child::Setup, *};

on_each_setup!(with_no_driver_the_cpu_takes_over: no_driver);
on_each_setup!(with_a_function_missing_the_cpu_takes_over: without_launch);
on_each_setup!(any_failure_at_the_start_leads_to_the_cpu: standin);
on_each_setup!(demanding_cuda_gives_an_error_and_no_fallback: standin);
on_each_setup!(the_settings_can_name_a_device: standin);
on_each_setup!(the_environment_overrides_the_settings: cpu_by_variable);
on_each_setup!(a_misspelt_variable_is_told: bad_variable);
on_each_setup!(lack_of_memory_stops_only_one_system: standin);
on_each_setup!(a_material_that_lacks_memory_can_be_taken_back: standin);
on_each_setup!(a_lasting_error_restarts_on_the_cpu: standin);
on_each_setup!(a_disabled_system_restarts_too: standin);
on_each_setup!(no_memory_for_an_event_stops_only_one_system: standin);
on_each_setup!(many_crowded_systems_do_not_flood_the_log: cpu);
on_each_setup!(frames_go_on_while_only_the_needed_kernels_compile: standin);
on_each_setup!(cuda_simulates_with_no_renderer: standin, cuda);

fn assert_simulates(rig: &mut Rig) {
    let system = rig.spawn(weightless(1, 0.1));
    rig.add(system, vec![Particle::new(Vec3::ZERO).with_velocity(Vec3::X * 64.0)]);
    frames(rig, 3);
    assert_eq!(rig.particles(system).positions, [Vec3::X * 3.0]);
}

fn assert_falls_back(words: &[&str]) -> ParticleError {
    let mut rig = rig(BackendChoice::Auto);
    assert_simulates(&mut rig);
    let error = one_problem(&mut rig, ProblemOutcome::FellBackToCpu, words).error;
    assert_eq!(rig.status().backend, Some(ParticleBackend::Cpu));
    let causes = &rig.status().fallbacks[..];
    assert!(
        matches!(causes, [first, ParticleError::NoAdapter { .. }] if *first == error),
        "{causes:?}"
    );
    assert!(!rig.world().contains_resource::<CudaParticlesContext>());
    assert_eq!(log::take_ours().len(), 1);
    assert!(ParticleReport::gather(rig.world()).to_string().contains(&error.to_string()));
    error
}

fn with_no_driver_the_cpu_takes_over(_: Setup) {
    assert_eq!(assert_falls_back(&["525"]), ParticleError::NoDriver);
}

fn with_a_function_missing_the_cpu_takes_over(_: Setup) {
    assert_falls_back(&["cuLaunchKernel", "525"]);
}

fn any_failure_at_the_start_leads_to_the_cpu(_: Setup) {
    for (call, code, words) in [
        ("cuInit", 100, ["CUDA_ERROR_NO_DEVICE", "525"]),
        ("cuInit", 999, ["CUDA_ERROR_UNKNOWN", "525"]),
        ("cuInit", 31_337, ["unnamed", "reboot"]),
        ("cuInit", 804, ["cuda-compat", "reboot"]),
        ("cuDeviceGetName", 999, ["CUDA_ERROR_UNKNOWN", "reboot"]),
        ("cuDevicePrimaryCtxRetain", 46, ["CUDA_ERROR_DEVICE_UNAVAILABLE", "exclusive"]),
        ("cuDevicePrimaryCtxRetain", 2, ["memory", "Close"]),
        ("cuLibraryGetKernel", 222, ["CUDA_ERROR_UNSUPPORTED_PTX_VERSION", "525"]),
        ("cuLibraryLoadData", 223, ["PTX", "CUDA_DISABLE_PTX_JIT"]),
        ("cuStreamCreate", 999, ["CUDA_ERROR_UNKNOWN", "reboot"]),
    ] {
        standin::fail(call, code, 0);
        assert_falls_back(&[&format!("{call} returned {code}"), words[0], words[1]]);
        assert_eq!(standin::get("objects"), 0);
        standin::fail(call, 0, 0);
    }
    standin::set("devices", 0);
    assert_falls_back(&["no GPU", "525"]);
}

fn demanding_cuda_gives_an_error_and_no_fallback(_: Setup) {
    standin::fail("cuInit", 100, 0);
    let mut rig = rig(BackendChoice::Cuda);
    let system = rig.spawn(ParticleSystem::default());
    rig.add(system, row(3));
    frames(&mut rig, 3);
    let problem = one_problem(&mut rig, ProblemOutcome::NotSimulating, &[]);
    assert!(matches!(problem.error, ParticleError::Cuda { call: "cuInit", code: 100, .. }));
    assert_eq!((rig.status().backend, rig.stats(system).alive), (None, 0));
}

fn the_settings_can_name_a_device(_: Setup) {
    standin::set("devices", 3);
    let on = |device| Rig::with(ParticleSettings::default().with_device(device), RATE, listen);
    assert_eq!(on(DeviceChoice::Auto).status().device, "Stand-in GPU 0");
    assert_eq!(on(DeviceChoice::Index(2)).status().device, "Stand-in GPU 2");
    assert_eq!(on(DeviceChoice::Name(" gpu 1 ".into())).status().device, "Stand-in GPU 1");
    one_problem(
        &mut on(DeviceChoice::Index(3)),
        ProblemOutcome::FellBackToCpu,
        &["Index(3)", "2: Stand-in GPU 2"],
    );
}

fn the_environment_overrides_the_settings(_: Setup) {
    let mut rig =
        Rig::with(ParticleSettings::default().with_backend(BackendChoice::Cuda), RATE, listen);
    assert_eq!((rig.status().backend, standin::get("cuInit")), (Some(ParticleBackend::Cpu), 0));
    assert_eq!(heard(&mut rig), []);
}

fn a_misspelt_variable_is_told(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    one_problem(
        &mut rig,
        ProblemOutcome::Ignored,
        &["BEVY_PARTICLES_BACKEND", "\"gpu\"", "auto, cuda, wgpu or cpu"],
    );
    assert_eq!(rig.status().backend, Some(ParticleBackend::Cuda));
}

fn lack_of_memory_stops_only_one_system(_: Setup) {
    standin::set("largest allocation", 1 << 20);
    let mut rig = rig(BackendChoice::Auto);
    let system = rig.spawn(weightless(10, 0.1));
    rig.add(system, row(10));
    rig.update();
    rig.edit::<ParticleSystem>(system).capacity = 100_000;
    let before = standin::get("cuMemAlloc_v2");
    frames(&mut rig, 200);
    assert!(standin::get("cuMemAlloc_v2") - before <= 4);
    assert_simulates(&mut rig);
    assert_eq!(
        one_problem(&mut rig, ProblemOutcome::SystemStopped, &["1600128 bytes", "capacity"]).entity,
        Some(system)
    );

    standin::set("largest allocation", 1 << 30);
    frames(&mut rig, 70);
    let stats = rig.stats(system);
    assert_eq!(
        (stats.alive, stats.error, rig.status().backend),
        (10, None, Some(ParticleBackend::Cuda))
    );
}

fn a_material_that_lacks_memory_can_be_taken_back(_: Setup) {
    standin::set("largest allocation", 2 << 20);
    let mut rig = rig(BackendChoice::Auto);
    let system = rig.spawn((weightless(10_000, 0.1), Liquid::water()));
    rig.add(system, row(10));
    rig.update();
    let sand = rig.spawn(Grains::sand());
    let emitter = rig.spawn(ParticleEmitter::default().with_system(system).with_material(sand));
    rig.update();
    one_problem(&mut rig, ProblemOutcome::SystemStopped, &["bytes"]);
    rig.world_mut().despawn(emitter);
    frames(&mut rig, 70);
    assert_eq!((rig.stats(system).alive, rig.stats(system).error), (10, None));
}

fn a_lasting_error_restarts_on_the_cpu(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    let fill = || {
        children![(
            ParticleFill::from(Cuboid::from_length(0.4)),
            Transform::from_xyz(0.0, 3.0, 0.0)
        )]
    };
    let systems = [(); 2]
        .map(|()| rig.spawn((ParticleSystem::new(100, 0.1).with_gravity(Vec3::ZERO), fill())));
    rig.add(systems[0], row(5));
    frames(&mut rig, 5);
    standin::fail("cuLaunchKernel", 700, 0);
    frames(&mut rig, 20);

    one_problem(&mut rig, ProblemOutcome::FellBackToCpu, &["700", "CUDA_ERROR_ILLEGAL_ADDRESS"]);
    assert_eq!((rig.status().backend, log::take_ours().len()), (Some(ParticleBackend::Cpu), 1));
    assert!(!rig.world().contains_resource::<CudaParticlesContext>());
    let stats = systems
        .map(|system| rig.stats(system))
        .map(|stats| (stats.added, stats.alive, stats.removed));
    assert_eq!(stats, [(21, 8, 13), (16, 8, 8)]);
    assert_simulates(&mut rig);
}

fn cuda_simulates_with_no_renderer(setup: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    assert_simulates(&mut rig);
    assert_eq!((rig.status().backend, rig.status().handoff), (Some(ParticleBackend::Cuda), None));
    let report = ParticleReport::gather(rig.world()).to_string();
    assert!(
        report.contains(&rig.status().device) && report.ends_with("What to change: nothing"),
        "{report}"
    );
    if setup.cuda == child::Cuda::StandIn {
        assert!(
            report.contains("CUDA 12.4")
                && report.contains("capability 8.6, 4096 MiB, 20 multiprocessors, default")
        );
        rig.step(1);
        drop(rig);
        assert_all_released();
    }
}

fn a_disabled_system_restarts_too(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    let [busy, resting] = [(); 2].map(|()| {
        rig.spawn((weightless(100, 0.1), children![ParticleFill::from(Cuboid::from_length(0.4))]))
    });
    frames(&mut rig, 3);
    // No step waits for these counts, and particles that were never counted are not missed.
    rig.finish_work();
    rig.world_mut().entity_mut(resting).insert_recursive::<Children>(Disabled);
    standin::fail("cuLaunchKernel", 700, 0);
    frames(&mut rig, 5);
    rig.world_mut().entity_mut(resting).remove_recursive::<Children, Disabled>();
    frames(&mut rig, 3);
    for stats in [busy, resting].map(|system| rig.stats(system)) {
        assert_eq!((stats.added, stats.alive, stats.removed), (16, 8, 8));
    }
}

fn no_memory_for_an_event_stops_only_one_system(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    let [older, newer] = [0, 1].map(|failing| {
        standin::fail("cuEventCreate", 2 * failing, 0);
        let system = rig.spawn(weightless(10, 0.1));
        rig.add(system, row(10));
        frames(&mut rig, 3);
        system
    });
    let problem = one_problem(&mut rig, ProblemOutcome::SystemStopped, &["driver's own memory"]);
    assert_eq!(problem.entity, Some(newer));
    standin::fail("cuEventCreate", 0, 0);
    frames(&mut rig, 70);
    assert_eq!([older, newer].map(|system| rig.stats(system).alive), [10; 2]);
    assert_eq!(rig.status().backend, Some(ParticleBackend::Cuda));
}

fn many_crowded_systems_do_not_flood_the_log(_: Setup) {
    let mut rig = rig(BackendChoice::Cpu);
    for _ in 0..30 {
        let system = rig.spawn((weightless(64, 0.1), ParticleReadback::default()));
        rig.add(system, vec![Particle::new(Vec3::ZERO); 64]);
        frames(&mut rig, 3);
        rig.world_mut().despawn(system);
    }
    let lines = log::take_ours();
    assert!(lines.len() == 8 && lines[7].contains("not logged"), "{lines:#?}");
}

fn frames_go_on_while_only_the_needed_kernels_compile(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    standin::set("holds modules", 1);
    rig.insert_resource(bevy::time::TimeUpdateStrategy::Automatic);
    let fill = ParticleFill::from(Cuboid::from_length(0.4));
    let system = rig.spawn((weightless(100, 0.1), Liquid::water(), children![fill]));
    (0..20).for_each(|_| rig.world_mut().run_schedule(FixedPostUpdate));
    let stats = rig.edit::<ParticleStats>(system).clone();
    assert_eq!((stats.waiting, stats.step, standin::get("cuLaunchKernel")), (true, 0, 0));

    // A step that is run by hand waits for them.
    std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_millis(300));
        standin::set("holds modules", 0);
    });
    rig.step(1);
    assert!(!rig.edit::<ParticleStats>(system).waiting);
    assert_eq!((rig.stats(system).alive, heard(&mut rig)), (8, vec![]));
    // The kernels for grains, spheres and colliders make up more than half.
    let kernels = std::fs::read_dir("kernels/generated/wgsl").unwrap().count();
    assert!(2 * (standin::get("cuLibraryLoadData") as usize) < kernels);
}
