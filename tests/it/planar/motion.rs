//! Bodies that are disabled, paused, fast or carry things, and bursts.

use avian::PhysicsTime;

use super::{bodies::*, *};

on_each_backend!(
    a_disabled_body_is_not_solid,
    a_crate_floats_whatever_the_engines_time_does: long,
    a_bucket_that_is_spawned_on_a_vehicle_keeps_its_water: long,
    a_fast_blender_stirs_forwards: long,
    each_burst_fires_from_where_it_was_asked,
);

fn a_disabled_body_is_not_solid(backend: BackendChoice) {
    let mut rig = plane(backend);
    ground(&mut rig);
    let block = rig.spawn((body(avian::Collider::rectangle(40.0, 40.0), 400.0), at(0.0, 20.0)));
    let stops_a_drop = |rig: &mut Rig| {
        frames(rig, 4);
        let system = rig.spawn((ParticleSystem::new(1, 1.0), Liquid::water()));
        rig.add(system, vec![Particle::new(Vec3::Y * 45.0)]);
        frames(rig, 24);
        rig.particles(system).positions[0].y > 38.0
    };
    assert!(stops_a_drop(&mut rig));
    rig.world_mut().entity_mut(block).insert(avian::RigidBodyDisabled);
    assert!(!stops_a_drop(&mut rig));
}

fn a_crate_floats_whatever_the_engines_time_does(backend: BackendChoice) {
    let mut rig = plane(backend);
    pond(&mut rig, Liquid::water(), 2.0, 80.0, 24.0);
    let raft = rig.spawn((body(avian::Collider::rectangle(28.0, 12.0), 400.0), at(0.0, 27.0)));
    frames(&mut rig, 192);
    let height = props::place(&mut rig, raft).y;
    for (speed, ticks) in [(0.0, 64), (1.0, 2), (0.25, 192)] {
        rig.world_mut().resource_mut::<Time<avian::Physics>>().set_relative_speed(speed);
        frames(&mut rig, ticks);
        assert_within("its rise", props::place(&mut rig, raft).y - height, -1.0..=1.0);
        assert_within("its speed", rig.edit::<avian::LinearVelocity>(raft).length(), 0.0..=20.0);
    }
}

fn a_bucket_that_is_spawned_on_a_vehicle_keeps_its_water(backend: BackendChoice) {
    let mut rig = plane(backend);
    let velocity = avian::LinearVelocity(Vec2::X * 500.0);
    let vehicle = rig.spawn((avian::RigidBody::Kinematic, velocity, ParticleCoupling::default()));
    frames(&mut rig, 5);
    let bucket = rig.spawn((trough(20.0, 20.0), at(0.0, 100.0), ChildOf(vehicle)));
    let system = rig.spawn((ParticleSystem::new(100, 1.0), Liquid::water(), ChildOf(bucket)));
    rig.spawn((fill(system, [-10.0, 0.0], [10.0, 12.0]), ChildOf(bucket)));
    frames(&mut rig, 16);
    let slips = Vec::from_iter(rig.particles(system).velocities.iter().map(|v| v - Vec3::X * 5.0));
    assert_eq!(slips.len(), 60);
    assert_within("slip", rms(&slips), 0.0..=0.06);
}

fn a_fast_blender_stirs_forwards(backend: BackendChoice) {
    let mut rig = plane(backend);
    let blade = (avian::RigidBody::Kinematic, avian::Collider::rectangle(10.0, 0.4));
    rig.spawn((blade, avian::AngularVelocity(314.0), ParticleCoupling::default()));
    let jug = ParticleBounds::from(Rectangle::from_length(20.0));
    let system = rig.spawn((ParticleSystem::new(100, 1.0), Liquid::water(), jug));
    rig.spawn(fill(system, [-10.0, -10.0], [10.0, 6.0]));
    frames(&mut rig, 8);
    let frame = rig.particles(system);
    let whirl = frame.positions.iter().zip(&frame.velocities).map(|(at, v)| 0.01 * at.cross(*v));
    assert_within("whirl", mean(&Vec::from_iter(whirl)).z, 0.01..=0.8);
    assert_within("top speed", top_speed(&frame), 0.0..=40.0);
}

fn each_burst_fires_from_where_it_was_asked(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = rig.spawn((weightless(100, 0.01), SoftSpheres::default().with_drag(0.0)));
    let sparks = ParticleEmitter::default().with_shape(Sphere::new(5.0)).with_system(system);
    let emitter = rig.spawn(sparks.with_enabled(false));
    frames(&mut rig, 3);
    for places in [&[500.0][..], &[1e3, 1.5e3], &[2e3]] {
        rig.update();
        for &x in places {
            rig.edit::<Transform>(emitter).translation.x = x;
            rig.world_mut().trigger(BurstParticles::new(emitter, 10));
        }
    }
    rig.world_mut().despawn(emitter);
    rig.update();
    let frame = rig.particles(system);
    assert_eq!(frame.ids.len(), 40);
    for (burst, places) in frame.positions.chunks(10).enumerate() {
        assert_near(mean(places), Vec3::X * 500.0 * (burst + 1) as f32, 20.0);
    }
    assert_within("top speed", top_speed(&frame), 1.9..=2.1);
}
