//! Colliders and systems that move, turn and jump.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;

use crate::support::*;

on_each_backend!(
    a_new_collider_acts_where_its_parent_puts_it,
    a_moving_collider_drags_with_its_velocity,
    moving_a_system_moves_only_its_walls,
    a_moving_tank_with_a_pillar_goes_through_a_portal,
    a_collider_that_was_away_has_no_speed,
    only_a_near_fast_collider_takes_substeps,
    turned_walls_hold_their_particles,
    a_teleport_takes_particles_along_and_flings_nothing,
    a_system_far_out_behaves_as_at_the_origin,
    motion_written_in_update_is_spread_over_the_steps,
);

fn a_new_collider_acts_where_its_parent_puts_it(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn(weightless(4, 0.1));
    rig.add(system, vec![Particle::new(Vec3::X * 0.1), Particle::new(Vec3::new(0.0, 5.0, 0.55))]);
    let parent = rig.spawn(Transform::from_xyz(0.0, 3.0, 0.0).with_scale(Vec3::splat(2.0)));
    rig.spawn((
        ParticleCollider::from(Sphere::new(0.25)),
        Transform::from_xyz(0.0, 1.0, 0.0),
        ChildOf(parent),
    ));
    rig.step(1);
    let velocities = rig.particles(system).velocities;
    assert_eq!(velocities[0], Vec3::ZERO);
    assert_near(velocities[1], Vec3::Z * 1024.0 * 0.05 / 64.0, 1e-4);
}

/// One resting particle inside a large collider, which acts on it by damping alone. So each step
/// gives the particle the collider's velocity.
fn speedometer(rig: &mut Rig) -> (Entity, Entity) {
    let damped =
        SoftSpheres::default().with_stiffness(0.0).with_shear(0.0).with_damping(RATE as f32);
    let system = rig.spawn((weightless(1, 0.1), damped, ParticleReadback::default()));
    rig.add(system, vec![Particle::new(Vec3::Y)]);
    (system, rig.spawn(ParticleCollider::from(Cuboid::from_length(100.0))))
}

fn a_moving_collider_drags_with_its_velocity(backend: BackendChoice) {
    let mut rig = rig(backend);
    let (system, collider) = speedometer(&mut rig);
    rig.step(1);
    *rig.edit(collider) =
        Transform::from_xyz(0.0, 0.0, 2.0 / 64.0).with_rotation(Quat::from_rotation_z(3.0 / 64.0));
    rig.step(1);
    assert_near(rig.particles(system).velocities[0], Vec3::new(-3.0, 0.0, 2.0), 1e-3);

    rig.edit::<Transform>(collider).translation.x = 20.0;
    rig.world_mut().trigger(TeleportParticles::new(collider));
    rig.step(1);
    assert_near(rig.particles(system).velocities[0], Vec3::ZERO, 1e-3);
}

fn moving_a_system_moves_only_its_walls(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig
        .spawn((weightless(2, 0.001), ParticleBounds::new(Vec3::splat(5.0)).with_restitution(0.0)));
    rig.add(system, vec![Particle::new(Vec3::X * 4.0), Particle::new(Vec3::new(-4.0, 1.0, 0.0))]);
    for step in 0..=64 {
        rig.edit::<Transform>(system).translation.x = 3.0 * step as f32 / 64.0;
        rig.step(1);
    }
    let frame = rig.particles(system);
    assert_near(frame.positions[0], Vec3::X * 4.0, 1e-5);
    assert_near(frame.positions[1], Vec3::new(-1.999, 1.0, 0.0), 1e-3);
    assert_near(frame.velocities[1], Vec3::X * 3.0, 1e-3);
}

fn turned_walls_hold_their_particles(backend: BackendChoice) {
    let mut rig = rig(backend);
    let half_size = Vec3::new(0.5, 0.3, 0.2);
    let fill = children![ParticleFill::from(Cuboid::from_length(0.4))];
    let system = rig.spawn((ParticleSystem::new(64, 0.05), ParticleBounds::new(half_size), fill));
    for _ in 0..100 {
        rig.edit::<Transform>(system).rotate_z(0.05);
        rig.step(1);
    }
    let back = rig.edit::<Transform>(system).rotation.inverse();
    let positions = rig.particles(system).positions;
    assert!(
        positions.len() == 64
            && positions.iter().all(|&at| (back * at).abs().cmple(half_size - 0.0499).all())
    );
}

fn a_teleport_takes_particles_along_and_flings_nothing(backend: BackendChoice) {
    let mut rig = rig(backend);
    let parent = rig.spawn(Transform::default());
    let system = rig.spawn((weightless(1, 0.1), ParticleBounds::new(Vec3::ONE), ChildOf(parent)));
    rig.add(system, vec![Particle::new(Vec3::X * 0.5).with_velocity(Vec3::X * 0.64)]);
    rig.step(1);
    *rig.edit(parent) = Transform::from_xyz(50.0, 0.0, 0.0)
        .with_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2));
    rig.world_mut().trigger(TeleportParticles::new(parent));
    rig.update();
    let frame = rig.particles(system);
    assert_near(frame.positions[0], Vec3::new(50.0, 0.52, 0.0), 1e-4);
    assert_near(frame.velocities[0], Vec3::Y * 0.64, 1e-4);
}

fn a_system_far_out_behaves_as_at_the_origin(backend: BackendChoice) {
    let run = |origin: Vec3| {
        let mut rig = rig(backend);
        let fill = children![ParticleFill::from(Sphere::new(0.2)).with_jitter(0.05)];
        let walls = ParticleBounds::new(Vec3::splat(0.3));
        let system = rig.spawn((
            ParticleSystem::new(1_000, 0.02),
            walls,
            Transform::from_translation(origin),
            fill,
        ));
        rig.step(60);
        rig.particles(system).velocities
    };
    assert!(run(Vec3::ZERO) == run(Vec3::new(10_000.0, -10_000.0, 10_000.0)));
}

fn motion_written_in_update_is_spread_over_the_steps(backend: BackendChoice) {
    #[derive(Resource, Default)]
    struct Speeds(Vec<f32>);

    for rate in [20.0, 60.0, 144.0] {
        let mut rig = rig(backend);
        speedometer(&mut rig);
        rig.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
            1.0 / rate,
        )))
        .init_resource::<Speeds>()
        .add_systems(
            Update,
            |time: Res<Time>, mut collider: Single<&mut Transform, With<ParticleCollider>>| {
                collider.translation.x = 2.0 * time.elapsed_secs();
            },
        )
        .add_systems(
            FixedUpdate,
            |readback: Single<&ParticleReadback>, mut speeds: ResMut<Speeds>| {
                speeds.0.extend(readback.latest().map(|frame| frame.velocities[0].x));
            },
        );
        frames(&mut rig, rate as u32);
        let speeds = &rig.world().resource::<Speeds>().0;
        assert!(
            speeds.len() > 50 && speeds[8..].iter().all(|speed| (speed - 2.0).abs() < 0.01),
            "{rate}: {speeds:?}"
        );
    }
}

fn a_moving_tank_with_a_pillar_goes_through_a_portal(backend: BackendChoice) {
    let mut rig = rig(backend);
    let walls = ParticleBounds::new(Vec3::splat(2.0)).with_restitution(0.0);
    let system = rig.spawn((
        weightless(1, 0.1).with_gravity(Vec3::NEG_X),
        walls,
        ParticleCollider::default(),
    ));
    rig.add(system, vec![Particle::new(Vec3::NEG_X * 1.9)]);
    for step in 0..20 {
        let jump = if step < 19 { 0.0 } else { 30.0 };
        rig.edit::<Transform>(system).translation = Vec3::new(step as f32 * 10.0 / 64.0, jump, 0.0);
        if step == 19 {
            rig.world_mut().trigger(TeleportParticles::new(system));
        }
        rig.step(1);
    }
    let frame = rig.particles(system);
    assert_near(frame.velocities[0], Vec3::X * 10.0, 0.05);
    assert_eq!(frame.positions[0].y, 30.0);
}

fn a_collider_that_was_away_has_no_speed(backend: BackendChoice) {
    let mut rig = rig(backend);
    let (system, collider) = speedometer(&mut rig);
    rig.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / RATE)));
    let aways: [fn(&mut Rig, Entity, bool); 3] = [
        |rig, collider, away| {
            rig.edit::<Transform>(collider).scale = Vec3::splat(if away { 0.0 } else { 1.0 })
        },
        |rig, _, away| {
            rig.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(if away {
                0.0
            } else {
                1.0
            })
        },
        |rig, collider, _| {
            let taken = rig.world_mut().entity_mut(collider).take::<ParticleCollider>().unwrap();
            rig.world_mut().entity_mut(collider).insert(taken);
        },
    ];
    for set_away in aways {
        rig.update();
        set_away(&mut rig, collider, true);
        rig.edit::<Transform>(collider).translation.x += 5.0;
        rig.update();
        set_away(&mut rig, collider, false);
        rig.update();
        assert_eq!(rig.particles(system).velocities[0], Vec3::ZERO);
    }
}

fn only_a_near_fast_collider_takes_substeps(backend: BackendChoice) {
    let substeps = |height: f32| {
        let mut rig = rig(backend);
        let system = rig.spawn((
            ParticleSystem::new(1_000, 0.02).with_gravity(Vec3::ZERO),
            Liquid::water(),
            children![ParticleFill::from(Sphere::new(0.1))],
        ));
        let collider =
            rig.spawn((ParticleCollider::default(), Transform::from_xyz(-0.85, height, 0.0)));
        rig.step(2);
        rig.edit::<Transform>(collider).translation.x += 20.0 / 64.0;
        rig.step(1);
        rig.stats(system).substeps
    };
    assert!(substeps(0.0) >= 8 && substeps(10.0) == 1);
}
