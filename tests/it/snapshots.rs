//! Taking snapshots, and going on from them.

use crate::support::{child::Setup, *};

on_each_backend!(
    a_replay_has_the_same_bits,
    a_snapshot_is_of_its_own_step_while_the_run_goes_on,
    one_that_does_not_suit_changes_nothing,
    materials_find_their_entities,
    particles_keep_their_place_in_a_moved_system: long,
    a_level_starts_from_an_asset,
    a_stopped_system_takes_the_particles_to_its_place,
    events_act_in_their_order,
    no_checkpoint_comes_before_the_fills,
    a_despawned_system_gives_its_last_snapshot,
);
on_each_setup!(each_back_end_loads_the_others: standin, cuda, wgpu_mesa);
on_each_setup!(a_lasting_error_goes_on_from_the_checkpoint: standin);
on_each_setup!(lack_of_memory_leaves_the_system_running: standin);
on_each_setup!(an_asset_that_never_comes_is_warned_of_once: cpu);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Spheres,
    Liquid,
    Grains,
    Mixture,
}

pub const KINDS: [Kind; 4] = [Kind::Spheres, Kind::Liquid, Kind::Grains, Kind::Mixture];

/// A shaken box with a paddle, a body, a moving jet and a drain.
pub struct Busy {
    pub system: Entity,
    movers: [Entity; 3],
}

impl Busy {
    pub fn spawn(rig: &mut Rig, kind: Kind) -> Self {
        Self::spawn_on(rig, kind, ParticleLayers::ALL)
    }

    pub fn spawn_on(rig: &mut Rig, kind: Kind, layers: ParticleLayers) -> Self {
        let fill = |x: f32| {
            (ParticleFill::from(Cuboid::new(0.2, 0.2, 0.2)), Transform::from_xyz(x, -0.15, 0.0))
        };
        let bounds = ParticleBounds::new(Vec3::new(0.3, 0.3, 0.12));
        let system = rig.spawn((ParticleSystem::new(600, 0.02), bounds, children![fill(-0.18)]));
        match kind {
            Kind::Spheres => MATERIALS[1](rig, system),
            Kind::Grains => _ = rig.world_mut().entity_mut(system).insert(Grains::wet_sand()),
            _ => {
                let foam = ParticleFoam::new(64).with_amount(20.0);
                rig.world_mut()
                    .entity_mut(system)
                    .insert((Liquid::water().with_color_diffusion(1e-3), foam));
            }
        }
        if kind == Kind::Mixture {
            let (gravel, (fill, place)) = (rig.spawn(Grains::gravel()), fill(0.18));
            rig.spawn((fill.with_material(gravel), place, ChildOf(system)));
        }
        let drain = rig
            .spawn((ParticleDrain::from(Sphere::new(0.06)), Transform::from_xyz(0.0, -0.3, 0.1)));
        let jet = ParticleEmitter::nozzle(0.03, 1.1)
            .with_spread(0.1)
            .with_lifetime(0.4)
            .with_color(Color::WHITE);
        let movers = [
            rig.spawn(ParticleCollider::from(Cuboid::new(0.04, 0.2, 0.1))),
            rig.spawn((ParticleCollider::from(Sphere::new(0.05)), ParticleBody::default())),
            rig.spawn(jet.with_system(system)),
        ];
        for entity in [system, drain].into_iter().chain(movers) {
            rig.world_mut().entity_mut(entity).insert(layers);
        }
        Self { system, movers }
    }

    pub fn pose(&self, rig: &mut Rig, step: u32) {
        let sway = (0.2 * step as f32).sin();
        rig.edit::<Transform>(self.system).translation.x = 0.03 * sway;
        let places = [
            Vec3::new(0.1 * sway, -0.2, 0.0),
            Vec3::new(-0.2, 0.02 * sway - 0.2, 0.0),
            Vec3::new(0.0, 0.1, 0.05 * sway),
        ];
        for (mover, place) in self.movers.into_iter().zip(places) {
            *rig.edit(mover) =
                Transform::from_translation(place).with_rotation(Quat::from_rotation_z(0.3 * sway));
        }
    }

    /// Takes these steps, whose inputs depend on nothing but their number.
    pub fn play(&self, rig: &mut Rig, steps: std::ops::Range<u32>) {
        for step in steps {
            self.pose(rig, step);
            rig.update();
        }
    }
}

fn restore(rig: &mut Rig, system: Entity, snapshot: &ParticleSnapshot) {
    rig.world_mut().trigger(RestoreSnapshot::new(system, snapshot.clone()));
}

/// In the same world after a detour, and in a new one through a file's bytes. Equal snapshots have
/// equal particles, contacts, foam and counts.
fn a_replay_has_the_same_bits(backend: BackendChoice) {
    for (kind, substeps) in
        KINDS.into_iter().flat_map(|kind| [(kind, Substeps::Auto), (kind, Substeps::Fixed(12))])
    {
        let start = || {
            let mut rig = rig(backend);
            let scene = Busy::spawn(&mut rig, kind);
            rig.edit::<ParticleSystem>(scene.system).substeps = substeps;
            (rig, scene)
        };
        let (mut rig, scene) = start();
        scene.play(&mut rig, 0..45);
        let whole = rig.snapshot(scene.system);
        let stats = rig.stats(scene.system);
        assert!(stats.removed > 0 && stats.alive > 50, "{stats:?}");

        let (mut rig, scene) = start();
        scene.play(&mut rig, 0..21);
        let saved = rig.snapshot(scene.system);
        scene.play(&mut rig, 21..45);
        assert_eq!(
            rig.snapshot(scene.system),
            whole,
            "taking one changes nothing: {kind:?} {substeps:?}"
        );
        scene.play(&mut rig, 50..53);
        restore(&mut rig, scene.system, &saved);
        scene.play(&mut rig, 21..45);
        assert_eq!(rig.snapshot(scene.system), whole, "{kind:?} {substeps:?}");

        let (mut rig, scene) = start();
        restore(&mut rig, scene.system, &ParticleSnapshot::from_bytes(&saved.to_bytes()).unwrap());
        scene.play(&mut rig, 21..45);
        assert_eq!(rig.snapshot(scene.system), whole, "from bytes: {kind:?} {substeps:?}");
        assert_eq!((rig.stats(scene.system), heard(&mut rig)), (stats, vec![]));
    }
}

fn a_snapshot_is_of_its_own_step_while_the_run_goes_on(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn(weightless(1, 0.1));
    rig.add(system, vec![Particle::new(Vec3::ZERO).with_velocity(Vec3::X * 64.0)]);
    frames(&mut rig, 3);
    let (sender, taken) = std::sync::mpsc::channel();
    rig.add_observer(move |taken: On<SnapshotTaken>| sender.send(taken.clone()).unwrap());
    rig.world_mut().trigger(TakeSnapshot::new(system));
    rig.step(5);
    rig.world_mut().despawn(system);
    let taken = (0..10_000).find_map(|_| {
        rig.update();
        taken.recv_timeout(std::time::Duration::from_millis(1)).ok()
    });
    let SnapshotTaken { entity, snapshot, .. } = taken.unwrap();
    assert_eq!((entity, snapshot.step(), snapshot.count(), snapshot.radius()), (system, 3, 1, 0.1));

    // What is added before the event is dropped, and what is added after it stays.
    let system = rig.spawn(weightless(8, 0.1).with_paused(true));
    rig.add(system, row(4));
    restore(&mut rig, system, &snapshot);
    rig.add(system, vec![Particle::new(Vec3::Y)]);
    let frame = rig.particles(system);
    assert_eq!(
        (frame.step, frame.ids, frame.positions),
        (3, vec![0, 1], vec![Vec3::X * 3.0, Vec3::Y])
    );
}

fn one_that_does_not_suit_changes_nothing(backend: BackendChoice) {
    let mut rig = rig(backend);
    let source = rig.spawn((weightless(8, 0.1), Liquid::water()));
    rig.add(source, row(5));
    rig.step(1);
    let snapshot = rig.snapshot(source);
    for (system, words) in [
        (weightless(8, 0.05), ["ParticleSystem::capacity", "at least 40"]),
        (weightless(8, 0.0002), ["ParticleSystem::radius", "larger"]),
        (weightless(4, 0.1), ["ParticleSystem::capacity", "at least 5"]),
        (weightless(8, 0.1), ["one of `SoftSpheres`", "one of `Liquid`"]),
    ] {
        let system = rig.spawn(system);
        rig.add(system, row(2));
        restore(&mut rig, system, &snapshot);
        frames(&mut rig, 2);
        one_problem(&mut rig, ProblemOutcome::Ignored, &words);
        assert_eq!(rig.particles(system).positions, [Vec3::ZERO, Vec3::X]);
    }
    rig.world_mut().entity_mut(source).insert(ParticleBounds::new(Vec3::NAN));
    restore(&mut rig, source, &snapshot);
    frames(&mut rig, 1);
    one_problem(&mut rig, ProblemOutcome::SystemStopped, &["ParticleBounds::half_size"]);
    assert_eq!(rig.snapshot(source), snapshot, "a stopped system takes it, and gives it back");

    let other = rig.spawn(());
    restore(&mut rig, other, &snapshot);
    frames(&mut rig, 1);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["RestoreSnapshot::entity"]);
    rig.world_mut().entity_mut(other).trigger(TakeSnapshot::new);
    rig.world_mut().entity_mut(source).insert(ParticleCheckpoint::new(f32::NAN));
    frames(&mut rig, 1);
    let told = format!("{:?}", heard(&mut rig));
    assert!(
        told.contains("TakeSnapshot::entity") && told.contains("ParticleCheckpoint::interval"),
        "{told}"
    );
}

fn materials_find_their_entities(backend: BackendChoice) {
    let mut rig = rig(backend);
    let [_, oil, sand] =
        [rig.spawn(Liquid::oil()), rig.spawn(Liquid::oil()), rig.spawn(Grains::sand())];
    let system = rig.spawn((weightless(8, 0.1), Liquid::water()));
    let [first, second, third] = row(3)[..] else { unreachable!() };
    rig.add(system, vec![first, second.with_material(oil), third.with_material(sand)]);
    rig.step(1);
    let snapshot = rig.snapshot(system);
    rig.edit::<Liquid>(oil).density = 800.0;
    restore(&mut rig, system, &snapshot);
    assert_eq!(rig.particles(system).materials, [system, oil, sand]);

    let mut rig = crate::support::rig(backend);
    let [_, oil] = [Liquid::honey(), Liquid::oil()].map(|liquid| rig.spawn(liquid));
    let system = rig.spawn((weightless(8, 0.1), Liquid::water()));
    for _ in 0..2 {
        restore(&mut rig, system, &snapshot);
        let materials = rig.particles(system).materials;
        let [sand] = rig.world().get::<Children>(system).unwrap()[..] else {
            panic!("one is spawned")
        };
        assert_eq!(
            (materials, &*rig.edit::<Grains>(sand)),
            (vec![system, oil, sand], &Grains::sand())
        );
    }
}

/// A settled pond, and a ball above it.
fn pond(rig: &mut Rig, place: Transform) -> (Entity, Entity) {
    let fill =
        (ParticleFill::from(Cuboid::new(0.4, 0.2, 0.4)), Transform::from_xyz(0.0, -0.1, 0.0));
    let parts =
        (ParticleSystem::new(1_000, 0.025), Liquid::water(), ParticleBounds::new(Vec3::splat(0.2)));
    let system = rig.spawn((parts, place, children![fill]));
    (
        system,
        rig.spawn((
            ParticleCollider::from(Sphere::new(0.05)),
            Transform::from_xyz(0.0, 0.1, 0.0),
            ChildOf(system),
        )),
    )
}

fn particles_keep_their_place_in_a_moved_system(backend: BackendChoice) {
    let mut rig = rig(backend);
    let (system, ball) = pond(&mut rig, default());
    rig.step(320);
    let (snapshot, before) = (rig.snapshot(system), rig.particles(system));
    // The ball has been swept through the pond since, and is put back.
    rig.edit::<Transform>(ball).translation.y = -0.5;
    rig.step(1);
    rig.edit::<Transform>(ball).translation.y = 0.1;
    let place = Transform::from_xyz(30.0, 2.0, 0.0).with_rotation(Quat::from_rotation_y(1.0));
    *rig.edit(system) = place;
    restore(&mut rig, system, &snapshot);
    rig.step(2);
    let after = rig.particles(system);
    assert!(top_speed(&after) < 0.1, "{}", top_speed(&after));
    before
        .positions
        .iter()
        .zip(after.positions)
        .for_each(|(before, after)| assert_near(after, place * *before, 0.004));
}

fn a_stopped_system_takes_the_particles_to_its_place(backend: BackendChoice) {
    let mut rig = rig(backend);
    let source = rig.spawn(weightless(8, 0.1));
    rig.add(source, row(2));
    rig.step(1);
    let snapshot = rig.snapshot(source);
    let place = Transform::from_xyz(100.0, 0.0, 0.0);
    let system = rig.spawn((weightless(8, 0.1), ParticleBounds::new(Vec3::NAN), place));
    restore(&mut rig, system, &snapshot);
    frames(&mut rig, 3);
    one_problem(&mut rig, ProblemOutcome::SystemStopped, &["ParticleBounds::half_size"]);
    rig.world_mut().entity_mut(system).remove::<ParticleBounds>();
    assert_eq!(rig.particles(system).positions, [Vec3::X * 100.0, Vec3::X * 101.0]);
}

/// As when a game is saved to one slot and loaded from another.
fn events_act_in_their_order(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn((weightless(64, 0.1), ParticleEmitter::default().with_enabled(false)));
    rig.add(system, row(2));
    rig.step(1);
    let two = rig.snapshot(system);
    rig.add(system, vec![Particle::new(Vec3::Y)]);
    rig.step(1);
    let (sender, taken) = std::sync::mpsc::channel();
    rig.add_observer(move |taken: On<SnapshotTaken>| _ = sender.send(taken.snapshot.count()));

    rig.world_mut().trigger(TakeSnapshot::new(system));
    rig.world_mut().trigger(BurstParticles::new(system, 9));
    restore(&mut rig, system, &two);
    rig.step(2);
    assert_eq!(rig.stats(system).alive, 2, "the burst is dropped");
    rig.snapshot(system);
    assert_eq!(taken.recv(), Ok(3));

    rig.add(system, vec![Particle::new(Vec3::Y)]);
    rig.step(1);
    restore(&mut rig, system, &two);
    assert_eq!(rig.snapshot(system).count(), 2);
}

fn no_checkpoint_comes_before_the_fills(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let ground = rig.mesh_asset(scenes::sheet(UVec2::splat(80), |at| at.as_vec2().extend(0.9)));
    rig.spawn(ParticleCollider::from(ground));
    let fill = ParticleFill::from(Cuboid::from_length(0.4));
    let system = rig.spawn((weightless(100, 0.1), ParticleCheckpoint::default(), children![fill]));
    let first = (0..10_000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        rig.update();
        rig.edit::<ParticleCheckpoint>(system).latest().cloned()
    });
    assert!(
        first.as_ref().is_some_and(|first| first.count() == 8 && first.step() > 2),
        "{first:?}"
    );
}

fn a_level_starts_from_an_asset(backend: BackendChoice) {
    let folder = scratch(&format!("level-{backend:?}"));
    let mut rig = rig(backend);
    let (system, _) = pond(&mut rig, default());
    rig.add(system, vec![Particle::new(Vec3::splat(0.1))]);
    rig.step(64);
    let snapshot = rig.snapshot(system);
    snapshot.save(folder.join("pond.particles")).unwrap();
    std::fs::write(folder.join("cut.particles"), &snapshot.to_bytes()[..100]).unwrap();
    rig.step(1);
    let expected = rig.particles(system);

    let assets = AssetPlugin { file_path: folder.display().to_string(), ..default() };
    let mut rig = rig_with(backend, |app| _ = app.add_plugins(assets));
    let start_from = |rig: &mut Rig, file: &'static str| {
        let (system, _) = pond(rig, default());
        let asset = rig.world().resource::<AssetServer>().load(file);
        rig.world_mut().entity_mut(system).insert(InitialSnapshot::new(asset));
        rig.finish_loading(system);
        rig.particles(system)
    };
    let found = start_from(&mut rig, "pond.particles");
    assert_eq!((found.step, &found.positions), (65, &expected.positions));
    assert_eq!(heard(&mut rig), []);
    for (file, words) in [("cut.particles", "cut short"), ("absent.particles", "absent.particles")]
    {
        assert_eq!(start_from(&mut rig, file).ids.len(), expected.ids.len() - 1, "its fill acts");
        one_problem(&mut rig, ProblemOutcome::Ignored, &["InitialSnapshot::snapshot", words]);
    }
}

fn an_asset_that_never_comes_is_warned_of_once(_: Setup) {
    let mut rig = rig_with(BackendChoice::Cpu, |app| _ = app.add_plugins(AssetPlugin::default()));
    let handle = rig.world().resource::<Assets<ParticleSnapshot>>().reserve_handle();
    let fill = ParticleFill::from(Cuboid::from_length(0.4));
    let system = rig.spawn((
        weightless(20, 0.1),
        Liquid::water(),
        InitialSnapshot::new(handle),
        children![fill],
    ));
    rig.step(2_500);
    let lines = log::take_ours();
    assert!(lines.len() == 1 && lines[0].contains("its `InitialSnapshot`"), "{lines:?}");
    assert_eq!(rig.edit::<ParticleStats>(system).alive, 0);

    rig.world_mut().entity_mut(system).remove::<InitialSnapshot>();
    rig.step(2);
    assert_eq!(rig.particles(system).ids.len(), 8, "its fill acts");
}

fn each_back_end_loads_the_others(setup: Setup) {
    use BackendChoice::{Cpu, Cuda, Wgpu};
    let pairs: &[_] = match setup.cuda {
        child::Cuda::Real => &[[Cuda, Cpu], [Cuda, Wgpu], [Wgpu, Cpu]],
        child::Cuda::StandIn => &[[Cuda, Cpu]],
        _ if has_adapter("snapshots", false) => &[[Wgpu, Cpu]],
        _ => return,
    };
    for kind in KINDS {
        for backends in pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]) {
            let [(mut first, scene), (mut second, twin)] = backends.map(|backend| {
                let mut rig = rig(backend);
                let scene = Busy::spawn(&mut rig, kind);
                (rig, scene)
            });
            scene.play(&mut first, 0..21);
            let saved = first.snapshot(scene.system);
            second.edit::<ParticleSystem>(twin.system).capacity += 77;
            restore(
                &mut second,
                twin.system,
                &ParticleSnapshot::from_bytes(&saved.to_bytes()).unwrap(),
            );
            scene.play(&mut first, 21..22);
            twin.play(&mut second, 21..22);
            let (first, second) = (first.particles(scene.system), second.particles(twin.system));
            assert_eq!(first.ids, second.ids);
            let gaps: Vec<_> =
                first.velocities.iter().zip(second.velocities).map(|(a, b)| a - b).collect();
            assert!(rms(&gaps) < 2e-3, "{kind:?}: {}", rms(&gaps));
        }
    }
}

fn a_lasting_error_goes_on_from_the_checkpoint(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    let fill = (ParticleFill::from(Cuboid::from_length(0.4)), Transform::from_xyz(0.0, 3.0, 0.0));
    let system = rig.spawn((weightless(100, 0.1), ParticleCheckpoint::new(0.25), children![fill]));
    rig.add(system, vec![Particle::new(Vec3::ZERO).with_velocity(Vec3::X * 64.0)]);
    let mut steps = Vec::new();
    while steps.len() < 3 {
        std::thread::sleep(std::time::Duration::from_millis(1));
        rig.update();
        steps.extend(rig.edit::<ParticleCheckpoint>(system).latest().map(ParticleSnapshot::step));
        steps.dedup();
    }
    assert!(steps.windows(2).all(|pair| pair[1] >= pair[0] + 16), "{steps:?}");
    standin::fail("cuLaunchKernel", 700, 0);
    frames(&mut rig, 3);
    one_problem(&mut rig, ProblemOutcome::FellBackToCpu, &["700"]);
    let (frame, stats) = (rig.particles(system), rig.stats(system));
    assert_eq!((frame.step, frame.positions[0].x), (steps[2] + 2, (steps[2] + 2) as f32));
    assert_eq!((stats.added, stats.alive, stats.removed), (9, 9, 0));
}

fn lack_of_memory_leaves_the_system_running(_: Setup) {
    let mut rig = rig(BackendChoice::Auto);
    let system = rig.spawn(weightless(1_000, 0.1));
    rig.add(system, row(500));
    rig.step(1);
    let snapshot = rig.snapshot(system);
    rig.add(system, vec![Particle::new(Vec3::Y)]);
    rig.step(1);
    standin::set("largest allocation", 10_000);
    restore(&mut rig, system, &snapshot);
    frames(&mut rig, 2);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["could not be allocated"]);
    assert_eq!(rig.stats(system).alive, 501);
    standin::set("largest allocation", 1 << 40);
    rig.world_mut().trigger(TakeSnapshot::new(system));
    rig.step(1);
    drop(rig);
    assert_all_released();
}

fn a_despawned_system_gives_its_last_snapshot(backend: BackendChoice) {
    for (kind, frames_between) in KINDS.into_iter().zip([0, 1, 0, 0]) {
        let mut rig = rig(backend);
        let system = Busy::spawn(&mut rig, kind).system;
        frames(&mut rig, 6);
        let expected = rig.snapshot(system).to_bytes();
        let (sender, taken) = std::sync::mpsc::channel();
        let send = move |taken: On<SnapshotTaken>| _ = sender.send(taken.snapshot.to_bytes());
        rig.world_mut().entity_mut(system).observe(send).trigger(TakeSnapshot::new);
        frames(&mut rig, frames_between);
        rig.world_mut().despawn(system);
        rig.update();
        assert!(Vec::from_iter(taken.try_iter()) == [expected], "{kind:?}");
    }

    let mut rig = rig(backend);
    let unborn = rig.spawn(ParticleSystem::new(8, 0.02));
    rig.world_mut().entity_mut(unborn).trigger(TakeSnapshot::new);
    rig.world_mut().despawn(unborn);
    rig.update();
    one_problem(&mut rig, ProblemOutcome::Ignored, &["TakeSnapshot", "despawned"]);
}
