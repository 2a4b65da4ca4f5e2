//! Counts of what drains take, and of what passes through sensors.

use crate::support::*;

on_each_backend!(
    a_sensor_counts_each_fast_drop_once,
    a_thin_sensor_counts_a_shallow_crossing,
    each_drain_reports_what_it_took,
    a_jet_is_counted_at_its_nozzle_and_at_its_end: long,
);

fn counted(rig: &mut Rig, entity: Entity) -> u64 {
    rig.edit::<ParticleCounter>(entity).count
}

fn across(x: f32) -> (ParticleCounter, Transform) {
    (ParticleCounter::default(), Transform::from_xyz(x, 0.0, 0.0))
}

fn a_sensor_counts_each_fast_drop_once(backend: BackendChoice) {
    for material in EVERY_KIND {
        let mut rig = rig_with(backend, with_scenes);
        let system = rig.spawn(weightless(102, 0.002));
        material(&mut rig, system);
        let mesh = rig.mesh_asset(Cuboid::from_length(0.1));
        let sensors =
            [Cuboid::from_length(0.1).into(), Cuboid::new(1e-4, 0.1, 0.1).into(), mesh.into()]
                .map(|sensor: ParticleSensor| rig.spawn((sensor, across(0.0))));
        let drain = rig.spawn((ParticleDrain::from(Cuboid::new(0.01, 1.0, 1.0)), across(0.07)));
        let behind = rig.spawn((ParticleSensor::from(Cuboid::from_length(0.1)), across(0.15)));
        frames(&mut rig, 4);
        let shot = |index: u32| {
            let site = UVec3::new(index, index % 10, index / 10).as_vec3() * 0.01;
            Particle::new(site - Vec3::new(1.2, 0.045, 0.045)).with_velocity(Vec3::X * 20.0)
        };
        let beside = Particle::new(Vec3::new(-0.3, 0.053, 0.0)).with_velocity(Vec3::X * 20.0);
        rig.add(system, (0..100).map(shot).chain([beside, Particle::new(Vec3::ZERO)]).collect());
        frames(&mut rig, 8);
        assert_eq!(sensors.map(|sensor| counted(&mut rig, sensor)), [100; 3]);
        assert_eq!([drain, behind].map(|own| counted(&mut rig, own)), [101, 0]);
    }
}

fn a_thin_sensor_counts_a_shallow_crossing(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let system = rig.spawn((weightless(20, 0.01), Liquid::water()));
    let plate = Cuboid::new(1e-4, 9.0, 9.0);
    let sensors = [plate.into(), rig.mesh_asset(plate).into()]
        .map(|sensor: ParticleSensor| rig.spawn((sensor, across(0.0))));
    frames(&mut rig, 4);
    let shot = |index: u32| {
        let start = Vec3::new(-0.005 - 0.001 * index as f32, 0.1 * index as f32, 0.0);
        Particle::new(start).with_velocity(Vec3::new(0.7, 0.0, 20.0))
    };
    rig.add(system, (0..20).map(shot).collect());
    frames(&mut rig, 5);
    assert_eq!(sensors.map(|sensor| counted(&mut rig, sensor)), [20; 2]);
}

fn each_drain_reports_what_it_took(backend: BackendChoice) {
    let mut rig = rig(backend);
    let (system, oil) =
        (rig.spawn((weightless(16, 0.05), Liquid::water())), rig.spawn(Liquid::oil()));
    // The older drain is the farther, and both are on each particle's path in one step.
    let slab = || ParticleDrain::from(Cuboid::new(0.1, 20.0, 1.0));
    let rest = rig.spawn((slab(), across(1.0)));
    let skimmer = rig.spawn((slab(), across(0.5), ParticleFilter::only([oil])));
    let (sender, events) = std::sync::mpsc::channel();
    rig.add_observer(move |event: On<ParticlesCounted>| _ = sender.send(event.clone()));
    let drop = |index: u32| {
        let drop = Particle::new(Vec3::Y * index as f32).with_velocity(Vec3::X * 100.0);
        if index < 3 { drop.with_material(oil) } else { drop }
    };
    rig.add(system, (0..8).map(drop).collect());
    frames(&mut rig, 3);
    rig.finish_work();
    let mut events = Vec::from_iter(events.try_iter());
    events.sort_by_key(|own| own.count);
    let taken = events.iter().map(|own| (own.entity, own.amounts[0].material, own.count));
    assert!(taken.eq([(skimmer, oil, 3), (rest, system, 5)]), "{events:?}");
    assert_eq!(events[0].step, 1);
    assert_within("liters", rig.edit::<ParticleCounter>(rest).liters as f32, 4.999..=5.001);

    rig.spawn(ParticleCounter::default());
    rig.update();
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleCounter", "ParticleDrain"]);
}

fn a_jet_is_counted_at_its_nozzle_and_at_its_end(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn((ParticleSystem::new(2_000, 0.02), Liquid::water()));
    let aim = Transform::from_rotation(Quat::from_rotation_x(std::f32::consts::PI));
    let tap = rig.spawn((ParticleEmitter::nozzle(0.06, 8.0).with_system(system), aim));
    let below = |y: f32| (ParticleCounter::default(), Transform::from_xyz(0.0, -y, 0.0));
    let meter = rig.spawn((ParticleSensor::from(Cylinder::new(0.3, 0.002)), below(0.03)));
    let drain = rig.spawn((ParticleDrain::from(InfinitePlane3d::default()), below(1.0)));
    frames(&mut rig, 20);
    rig.edit::<ParticleEmitter>(tap).enabled = false;
    frames(&mut rig, 20);
    let stats = rig.stats(system);
    assert!(stats.added > 200 && stats.alive == 0, "{stats:?}");
    assert_eq!([meter, drain].map(|own| counted(&mut rig, own)), [stats.added; 2]);
}
