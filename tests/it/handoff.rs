//! The routes from a GPU back end to the renderer: choosing one, leaving it, and keeping it in step.

use bevy::{
    diagnostic::DiagnosticsStore,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
        settings::WgpuSettings,
    },
};

use crate::support::{
    child::{Cuda, Setup},
    scenes::sample_block,
    screen::*,
    *,
};

on_each_setup!(another_gpu_draws: standin_vulkan, standin_gl, cuda_mesa_vulkan);
on_each_setup!(the_gpu_that_draws_is_preferred: standin_vulkan, standin_gl);
on_each_setup!(refused_sharing_leads_to_the_copy: standin_vulkan, standin_gl);
on_each_setup!(sharing_that_carries_nothing_leads_to_the_copy: standin_vulkan, standin_gl);
on_each_setup!(a_driver_that_cannot_import_leads_to_the_copy: without_import);
on_each_setup!(the_environment_can_ask_for_the_copy: copy_by_variable);
on_each_setup!(demanding_zero_copy_gives_an_error_and_no_fallback: standin_vulkan);
on_each_setup!(a_failure_on_frame_500_keeps_every_particle: standin_vulkan, standin_gl);
on_each_setup!(drawing_outlives_a_lasting_error: standin_vulkan, standin_gl, standin_copy);
on_each_setup!(drawing_outlives_the_renderers_device: standin_vulkan, standin_copy, cuda_vulkan);
on_each_setup!(each_picture_shows_one_recent_frame: standin_vulkan, standin_gl, standin_copy, cuda_vulkan, cuda_gl, cuda_copy, wgpu_mesa, wgpu_vulkan);
on_each_setup!(nothing_leaks_over_2000_spawns: standin_vulkan, standin_gl, standin_copy, cuda_vulkan, cuda_gl, cuda_copy, wgpu_mesa, wgpu_vulkan);
on_each_setup!(failed_imports_leak_no_descriptor: standin_vulkan);
on_each_setup!(a_steady_frame_allocates_nothing: standin_vulkan, standin_gl, standin_copy);
on_each_setup!(every_route_draws_a_million_alike: cuda);

fn assert_draws(screen: &mut Screen, route: HandoffRoute) {
    let system = screen.spheres(0.3, &[(Vec3::X * 0.5, RED)]);
    screen.picture().assert_disc(RED, Vec3::X * 0.5, 0.3);
    assert_eq!(screen.status().handoff, Some(route));
    screen.world_mut().despawn(system);
}

/// CUDA goes on, the copy route draws, and exactly one warning says why.
fn assert_copies(screen: &mut Screen, words: &[&str]) -> ParticleError {
    assert_draws(screen, HandoffRoute::Copy);
    let error = one_problem(screen, ProblemOutcome::FellBackToCopy, words).error;
    assert_eq!(
        (screen.status().backend, &screen.status().fallbacks[..]),
        (Some(ParticleBackend::Cuda), std::slice::from_ref(&error))
    );
    let lines = log::take_ours();
    assert!(lines.len() == 1 && lines[0].starts_with("WARN"), "{lines:#?}");
    error
}

fn sharing_call(setup: Setup) -> &'static str {
    if setup.gl { "cuGraphicsGLRegisterBuffer" } else { "cuImportExternalMemory" }
}

fn another_gpu_draws(setup: Setup) {
    let mut screen = Screen::with(setup, |_| {
        if setup.cuda == Cuda::StandIn {
            standin::set_uuid(0, [7; 16]);
            standin::fail("cuGLGetDevices_v2", 999, 0);
        }
    });
    let device = screen.status().device.clone();
    let error = assert_copies(&mut screen, &[&device, "llvmpipe", "PRIME", "Windows"]);
    assert!(matches!(error, ParticleError::DifferentGpus { .. }));
    assert!(setup.cuda == Cuda::Real || standin::get(sharing_call(setup)) == 0);

    let report = ParticleReport::gather(screen.world());
    let results: Vec<_> = report.routes().map(|(_, result)| result.err()).collect();
    assert_eq!(results, [Some(&error), None]);
}

fn the_gpu_that_draws_is_preferred(setup: Setup) {
    let mut screen = Screen::with(setup, |_| {
        standin::set("devices", 3);
        standin::set("gl device", 1);
        standin::set_uuid(0, [7; 16]);
        standin::set_uuid(1, vulkan_uuid(Setup { gl: false, ..setup }));
    });
    assert_eq!(screen.status().device, "Stand-in GPU 1");
    assert_draws(&mut screen, setup.route());
    assert_eq!(log::take_ours(), [""; 0]);
    assert!(
        screen
            .world()
            .resource::<DiagnosticsStore>()
            .get_measurement(&CudaParticlesPlugin::HANDOFF_TIME)
            .unwrap()
            .value
            > 0.0
    );

    let report = ParticleReport::gather(screen.world());
    let results: Vec<_> = report.routes().map(|(route, result)| (route, result.is_ok())).collect();
    assert_eq!(results, [(setup.route(), true), (HandoffRoute::Copy, true)]);
}

fn refused_sharing_leads_to_the_copy(setup: Setup) {
    for code in [999, 46, 304] {
        standin::fail(sharing_call(setup), code, 0);
        assert_copies(
            &mut Screen::new(setup),
            &[&format!("{} returned {code}", sharing_call(setup)), "WSL2"],
        );
    }
    assert_eq!(standin::get(sharing_call(setup)), 3);
}

fn sharing_that_carries_nothing_leads_to_the_copy(setup: Setup) {
    standin::set("lose shared data", 1);
    assert_eq!(assert_copies(&mut Screen::new(setup), &["WSL2"]), ParticleError::PatternLost);
}

fn a_driver_that_cannot_import_leads_to_the_copy(setup: Setup) {
    assert_copies(&mut Screen::new(setup), &["cuImportExternalMemory"]);
}

fn the_environment_can_ask_for_the_copy(setup: Setup) {
    let mut screen = Screen::new(setup);
    assert_draws(&mut screen, HandoffRoute::Copy);
    assert_eq!((standin::get(sharing_call(setup)), heard(&mut screen)), (0, vec![]));
}

fn demanding_zero_copy_gives_an_error_and_no_fallback(setup: Setup) {
    standin::fail(sharing_call(setup), 801, 0);
    let mut screen = Screen::new(Setup { handoff: HandoffChoice::ZeroCopy, ..setup });
    let system = screen.spheres(0.3, &[(Vec3::ZERO, RED)]);
    assert_eq!(screen.picture().points(RED), []);
    assert!(matches!(
        one_problem(&mut screen, ProblemOutcome::NotDrawing, &[]).error,
        ParticleError::Cuda { code: 801, .. }
    ));
    assert_eq!((screen.status().handoff, screen.stats(system).alive), (None, 1));
}

/// Runs frames that hand particles over but draw nothing, which is quicker.
fn without_camera(screen: &mut Screen, work: impl FnOnce(&mut Screen)) {
    let camera = screen.camera;
    screen.edit::<Camera>(camera).is_active = false;
    // Only what a camera sees is handed over. This one sees, but is never rendered.
    let target = screen.target.clone();
    let watcher = screen.spawn(crate::support::screen::camera(target));
    screen.world_mut().entity_mut(watcher).remove::<bevy::render::camera::CameraRenderGraph>();
    work(screen);
    screen.world_mut().despawn(watcher);
    screen.edit::<Camera>(camera).is_active = true;
}

fn a_failure_on_frame_500_keeps_every_particle(setup: Setup) {
    let mut screen = Screen::new(setup);
    let system = screen.spheres(0.2, &[(Vec3::NEG_X * 0.5, GREEN)]);
    without_camera(&mut screen, |screen| frames(screen, 500));
    assert_eq!(screen.status().handoff, Some(setup.route()));

    // Vulkan maps nothing in a steady frame, so there it is a new system's import that fails.
    let call = if setup.gl { "cuGraphicsMapResources" } else { "cuExternalMemoryGetMappedBuffer" };
    standin::fail(call, 801, 0);
    assert_copies(&mut screen, &[call, "801", "CUDA_ERROR_NOT_SUPPORTED"]);
    let tries = standin::get(call);
    screen.picture().assert_disc(GREEN, Vec3::NEG_X * 0.5, 0.2);
    assert_eq!((standin::get(call), screen.stats(system).added), (tries, 1));
}

fn drawing_outlives_a_lasting_error(setup: Setup) {
    let mut screen = Screen::new(setup);
    screen.mesh(Circle::new(0.2), BLUE, Vec3::Y * 0.7);
    screen.spawn((
        weightless(8, 0.3),
        children![ParticleFill::from(Sphere::new(0.3)).with_color(GREEN)],
    ));
    assert_draws(&mut screen, setup.route());
    standin::fail("cuLaunchKernel", 700, 0);
    frames(&mut screen, 10);

    let picture = screen.picture();
    picture.assert_disc(GREEN, Vec3::ZERO, 0.3);
    picture.assert_disc(BLUE, Vec3::Y * 0.7, 0.2);
    one_problem(&mut screen, ProblemOutcome::FellBackToCpu, &["700"]);
    assert_eq!(
        (screen.status().backend, screen.status().handoff),
        (Some(ParticleBackend::Cpu), Some(HandoffRoute::Copy))
    );
}

fn drawing_outlives_the_renderers_device(setup: Setup) {
    let mut screen = Screen::new(setup);
    screen.insert_resource(RenderErrorHandler(|_, main, _| {
        let adapter = main.resource::<bevy::render::renderer::RenderAdapterInfo>();
        let (adapter_name, backends) = (Some(adapter.name.clone()), Some(adapter.backend.into()));
        RenderErrorPolicy::Recover(WgpuSettings { adapter_name, backends, ..default() }.into())
    }));
    let system = screen.spheres(0.2, &[(Vec3::NEG_X * 0.5, GREEN)]);
    assert_draws(&mut screen, setup.route());
    let device = screen.world().resource::<RenderDevice>().wgpu_device().clone();
    // Bevy 0.19 keeps buffers of the old device with a camera.
    let old_camera = screen.camera;
    screen.world_mut().despawn(old_camera);
    frames(&mut screen, 3);
    device.destroy();
    // The loss is told once the device is idle.
    _ = device.poll(wgpu::PollType::wait_indefinitely());
    frames(&mut screen, 20);
    assert!(log::take_errors().iter().any(|line| line.contains("DeviceLost")));

    screen.target = screen.new_target(SIZE);
    let new_camera = camera(screen.target.clone());
    screen.spawn(new_camera);
    screen.picture().assert_disc(GREEN, Vec3::NEG_X * 0.5, 0.2);
    assert_eq!((screen.status().handoff, screen.stats(system).added), (Some(setup.route()), 1));
}

/// Each frame puts all particles in a column of its own, and a mesh marks that column. The device is
/// slowed, so a renderer that does not wait for it shows an old column, or two.
fn each_picture_shows_one_recent_frame(setup: Setup) {
    let column = |frame: usize| (frame % 7) as f32 * 0.25 - 0.75;
    let mut screen = Screen::new(setup);
    let system = screen.spheres(0.02, &[(Vec3::ZERO, RED)]);
    let marker = screen.mesh(Circle::new(0.06), BLUE, Vec3::Y * 0.85);
    screen.picture();
    if setup.cuda == Cuda::StandIn {
        standin::set("copy ms", 120);
    } else if !setup.software {
        let load = weightless(1 << 21, 0.01).with_substeps(Substeps::Fixed(100));
        screen.spawn((
            load,
            Visibility::Hidden,
            children![ParticleFill::from(Cuboid::from_length(2.56))],
        ));
    }

    let shoot = |frame: usize| {
        let stamped = (0..32).map(|row| {
            Particle::new(Vec3::new(column(frame), row as f32 * 0.045 - 0.8, 0.0)).with_color(RED)
        });
        screen.world_mut().trigger(ClearParticles::new(system));
        screen.add(system, stamped.collect());
        screen.edit::<Transform>(marker).translation.x = column(frame);
        let target = screen.target.clone();
        let shot = screen.shoot(target);
        screen.update();
        shot
    };
    let shots: Vec<_> = (0..24).map(shoot).collect();
    let lag = usize::from(setup.route() == HandoffRoute::Vulkan);
    for (frame, shot) in shots.iter().enumerate().skip(1) {
        let picture = screen.develop(shot);
        picture.assert_disc(BLUE, Vec3::new(column(frame), 0.85, 0.0), 0.06);
        let points = picture.points(RED);
        assert!(points.len() > 64, "frame {frame} lacks particles");
        assert!(
            points.iter().all(|point| (point.x - column(frame - lag)).abs() < 0.05),
            "frame {frame} shows another"
        );
    }
    assert_eq!(screen.status().handoff, Some(setup.route()));
}

fn open_descriptors() -> usize {
    std::fs::read_dir("/proc/self/fd").map_or(0, Iterator::count)
}

/// Objects of the stand-in, or the bytes in use on a real device.
fn device_use(setup: Setup, screen: &Screen) -> i64 {
    if setup.cuda == Cuda::StandIn {
        return standin::get("objects");
    }
    if setup.wgpu {
        let report =
            screen.world().resource::<RenderDevice>().wgpu_device().generate_allocator_report();
        let ours = report.unwrap().allocations.into_iter().filter(|own| own.name == "particles");
        // A few short staging buffers come and go.
        return (ours.map(|own| own.size).sum::<u64>() >> 20) as i64;
    }
    let context = screen.world().resource::<CudaParticlesContext>();
    // SAFETY: the context is live.
    unsafe { cudarc::driver::sys::cuCtxSetCurrent(context.raw_context().cast()).result().unwrap() };
    let (free, total) = cudarc::driver::result::mem_get_info().unwrap();
    (total - free) as i64
}

/// 1,000 cycles of spawning, resizing and despawning two systems.
fn nothing_leaks_over_2000_spawns(setup: Setup) {
    let mut screen = Screen::new(setup);
    assert_draws(&mut screen, setup.route());
    let mut after = |cycles: u32| {
        without_camera(&mut screen, |screen| {
            for _ in 0..cycles {
                let systems = [(); 2].map(|()| screen.spheres(0.1, &[(Vec3::ZERO, RED)]));
                screen.update();
                systems
                    .iter()
                    .for_each(|&system| screen.edit::<ParticleSystem>(system).capacity = 5_000);
                screen.update();
                systems.iter().for_each(|&system| _ = screen.world_mut().despawn(system));
            }
            frames(screen, 20);
        });
        (screen.device_memory(), device_use(setup, &screen), open_descriptors())
    };
    let baseline = after(20);
    assert_eq!((baseline.0, after(1_000)), (0.0, baseline));
    assert_draws(&mut screen, setup.route());
}

/// Lack of memory stops one system's drawing and not the route, so each new system tries again.
fn failed_imports_leak_no_descriptor(setup: Setup) {
    let mut screen = Screen::new(setup);
    assert_draws(&mut screen, HandoffRoute::Vulkan);
    frames(&mut screen, 20);
    let (baseline, imports) =
        ((open_descriptors(), standin::get("objects")), standin::get("cuImportExternalMemory"));
    without_camera(&mut screen, |screen| {
        for call in ["cuImportExternalMemory", "cuExternalMemoryGetMappedBuffer"] {
            standin::fail(call, 2, 0);
            for _ in 0..1_000 {
                let system = screen.spheres(0.1, &[(Vec3::ZERO, RED)]);
                screen.update();
                screen.world_mut().despawn(system);
            }
            frames(screen, 20);
            standin::fail(call, 0, 0);
        }
    });
    assert_eq!(standin::get("cuImportExternalMemory") - imports, 2_000);
    assert_eq!((open_descriptors(), standin::get("objects")), baseline);
    assert_draws(&mut screen, HandoffRoute::Vulkan);
}

fn a_steady_frame_allocates_nothing(setup: Setup) {
    let mut screen = Screen::new(setup);
    screen.spheres(0.1, &[(Vec3::ZERO, RED)]);
    screen.picture();
    let count = || {
        ["cuMemAlloc_v2", "cuMemAllocHost_v2", "cuStreamSynchronize", sharing_call(setup)]
            .map(standin::get)
    };
    let (before, copies) = (count(), standin::get("cuMemcpyAsync"));
    frames(&mut screen, 50);
    assert!(count() == before && standin::get("cuMemcpyAsync") >= copies + 48);
    assert_eq!(screen.status().handoff, Some(setup.route()));
    drop(screen);
    assert_all_released();
}

fn every_route_draws_a_million_alike(setup: Setup) {
    let draw = |gl, handoff| {
        let setup = Setup { gl, handoff, ..setup };
        let mut screen = Screen::new(setup);
        let (count, radius) = (1 << 20, 1.0 / 128.0);
        let system = weightless(count, radius).with_gravity(Vec3::NEG_Y * 0.02).with_paused(true);
        let system = screen.spawn((system, ParticleBounds::new(Vec3::ONE)));
        let paint = |(index, particle): (usize, Particle)| {
            particle.with_color([RED, GREEN, BLUE][index / 7 % 3])
        };
        screen
            .add(system, sample_block(count, radius).into_iter().enumerate().map(paint).collect());
        (0..100).for_each(|_| screen.world_mut().trigger(StepParticles::new(system)));
        let (camera, target) = (screen.camera, screen.new_target(768));
        *screen.edit(camera) = target.clone();
        frames(&mut screen, 110);
        let picture = screen.picture_of(target);
        assert_eq!(screen.status().handoff, Some(setup.route()));
        picture
    };
    let (vulkan, gl) = (draw(false, HandoffChoice::Auto), draw(true, HandoffChoice::Auto));
    assert!([RED, GREEN, BLUE].iter().all(|&color| gl.points(color).len() > 50_000));
    assert!(vulkan == draw(false, HandoffChoice::Copy) && gl == draw(true, HandoffChoice::Copy));
    // The two APIs place their samples differently, which shows on outlines.
    let differences = vulkan
        .pixels
        .as_flattened()
        .iter()
        .zip(gl.pixels.as_flattened())
        .map(|(a, b)| u32::from(a.abs_diff(*b)));
    let mean = f64::from(differences.sum::<u32>()) / (3 * 768 * 768) as f64;
    assert!(mean < 2.0, "{mean}");
}
