//! Bad values: each gets one error that names entity, field and range, and nothing is lost.

use crate::support::{child::Setup, *};

on_each_backend!(a_bad_value_stops_only_its_system_until_mended);
on_each_setup!(many_mistakes_do_not_flood_the_log: cpu);

fn a_bad_value_stops_only_its_system_until_mended(backend: BackendChoice) {
    type Spoil = fn(&mut EntityWorldMut);
    let good = || {
        (
            weightless(10, 0.1),
            SoftSpheres::default(),
            ParticleBounds::new(Vec3::splat(1e3)),
            Transform::default(),
        )
    };
    let cases: [(&str, &str, Spoil); 11] = [
        ("ParticleSystem::radius", "1000", |e| _ = e.insert(weightless(10, 0.0))),
        ("ParticleSystem::capacity", "16777216", |e| _ = e.insert(weightless(u32::MAX, 0.1))),
        ("ParticleSystem::capacity", "from 1 ", |e| _ = e.insert(weightless(0, 0.1))),
        ("ParticleSystem::gravity", "NaN", |e| {
            _ = e.insert(weightless(10, 0.1).with_gravity(Vec3::NAN))
        }),
        ("ParticleSystem::substeps", "1024", |e| {
            _ = e.insert(weightless(10, 0.1).with_substeps(Substeps::Fixed(0)))
        }),
        ("SoftSpheres::stiffness", "from 0", |e| {
            _ = e.insert(SoftSpheres::default().with_stiffness(-1.0))
        }),
        ("ParticleBounds::half_size", "from 0.1", |e| {
            _ = e.insert(ParticleBounds::new(Vec3::ZERO))
        }),
        ("ParticleBounds::restitution", "to 1", |e| {
            _ = e.insert(ParticleBounds::default().with_restitution(2.0))
        }),
        ("Transform::scale", "must be 1", |e| {
            _ = e.insert(Transform::from_scale(Vec3::splat(2.0)))
        }),
        ("Transform::translation", "inf", |e| {
            _ = e.insert(Transform::from_translation(Vec3::INFINITY))
        }),
        ("Transform::rotation", "unit", |e| {
            _ = e.insert(Transform::from_rotation(Quat::from_xyzw(0.0, 0.0, 0.0, 0.0)))
        }),
    ];
    let mut rig = rig(backend);
    let [system, other] = [(); 2].map(|()| rig.spawn(good()));
    rig.add(system, vec![Particle::new(Vec3::ZERO).with_velocity(Vec3::X * 64.0)]);
    for (done, (field, range, spoil)) in (1..).zip(cases) {
        spoil(&mut rig.world_mut().entity_mut(system));
        frames(&mut rig, 5);
        let problem = one_problem(
            &mut rig,
            ProblemOutcome::SystemStopped,
            &[&system.to_string(), field, range],
        );
        assert_eq!((problem.entity, Some(problem.error)), (Some(system), rig.stats(system).error));

        rig.world_mut().entity_mut(system).insert(good());
        rig.update();
        assert_eq!(rig.particles(system).positions, [Vec3::X * done as f32]);
        assert_eq!((rig.stats(system).error, rig.particles(other).step), (None, 6 * done));
    }
}

#[test]
fn particles_added_to_a_stopped_system_wait_for_it() {
    let mut rig = rig(BackendChoice::Cpu);
    let fill = children![(
        ParticleFill::from(Cuboid::from_length(0.2)),
        Transform::from_xyz(0.0, 3.0, 0.0)
    )];
    let system = rig.spawn((weightless(10, f32::NAN), fill));
    rig.add(system, row(3));
    frames(&mut rig, 3);
    rig.edit::<ParticleSystem>(system).radius = 0.1;
    assert_eq!(rig.stats(system).alive, 4);
}

#[test]
fn bad_colliders_fills_and_events_are_ignored() {
    let mut rig = rig(BackendChoice::Cpu);
    let system = rig.spawn(weightless(10, 0.01));
    rig.add(system, row(1));
    let scaled = |x, y, z| Transform::from_scale(Vec3::new(x, y, z));
    let expect = |rig: &mut Rig, entity: Entity, words: &[&str]| {
        frames(rig, 3);
        assert_eq!(one_problem(rig, ProblemOutcome::Ignored, words).entity, Some(entity));
    };

    let flat = rig.spawn((ParticleCollider::default(), scaled(0.0, 0.0, 0.0)));
    expect(&mut rig, flat, &["Transform::scale", "from 1e-6"]);
    let oval = rig.spawn((ParticleCollider::default(), scaled(1.0, 2.0, 1.0)));
    expect(&mut rig, oval, &["Transform::scale", "round"]);
    let negative = rig.spawn(ParticleCollider::from(Sphere::new(-1.0)));
    expect(&mut rig, negative, &["ParticleCollider::shape"]);
    let orphan = rig.spawn(ParticleFill::default());
    expect(&mut rig, orphan, &["ParticleFill", "descendant"]);
    let ocean = rig.spawn((ParticleFill::from(Cuboid::from_length(1e6)), ChildOf(system)));
    expect(&mut rig, ocean, &["ParticleFill::shape", "67108864"]);
    rig.add(system, vec![Particle::new(Vec3::Y), Particle::new(Vec3::NAN)]);
    expect(&mut rig, system, &["Particle::position"]);
    rig.add(flat, row(1));
    expect(&mut rig, flat, &["AddParticles::entity", "ParticleSystem"]);

    let frame = rig.particles(system);
    assert_eq!((frame.positions, frame.step), (vec![Vec3::ZERO], 21));
}

#[test]
fn colliders_past_the_limit_are_refused() {
    let mut rig = rig(BackendChoice::Cpu);
    rig.world_mut().spawn_batch(vec![ParticleCollider::default(); ParticleCollider::MAX_COUNT + 5]);
    frames(&mut rig, 3);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["4101", "at most 4096"]);
}

fn many_mistakes_do_not_flood_the_log(_: Setup) {
    let mut rig = rig(BackendChoice::Cpu);
    rig.world_mut().spawn_batch(vec![ParticleCollider::from(Sphere::new(0.0)); 500]);
    let system = rig.spawn(ParticleSystem::default());
    for frame in 0..1_000 {
        rig.edit::<ParticleSystem>(system).radius = -(frame as f32);
        rig.update();
    }
    assert_eq!((heard(&mut rig).len(), log::take_ours().len()), (501, 9));
}
