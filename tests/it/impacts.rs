//! Impacts on colliders, and the measure of splashing.

use crate::support::{engines::Engine, props::*, scenes::*, *};

on_each_backend!(
    each_fast_drop_is_reported_where_it_hit,
    a_budget_keeps_the_strongest_and_exact_totals,
    only_what_strikes_a_listener_is_reported,
    a_hit_counts_though_its_particle_is_drained,
    a_hit_outlasts_a_change_of_capacity,
    a_moving_prop_hears_through_its_parts: long,
    listening_changes_no_motion_and_repeats: long,
    a_plunge_splashes_and_a_pond_does_not: long,
);

const RADIUS: f32 = 0.01;

#[derive(Resource, Default, Deref, DerefMut)]
struct Hits(Vec<ParticlesImpacted>);

fn listening(mut rig: Rig) -> Rig {
    rig.init_resource::<Hits>();
    rig.add_observer(|hit: On<ParticlesImpacted>, mut hits: ResMut<Hits>| hits.push(hit.clone()));
    rig
}

fn take_hits(rig: &mut Rig, entity: Entity) -> Vec<ImpactReading> {
    let mut hits = rig.world_mut().resource_mut::<Hits>();
    hits.extract_if(.., |hit| hit.entity == entity).map(|hit| hit.reading).collect()
}

fn listed(readings: &[ImpactReading]) -> Vec<ParticleImpact> {
    readings.iter().flat_map(|own| own.strongest.clone()).collect()
}

/// A wall whose face is the plane x = 0, seen from -x.
fn wall() -> (ParticleCollider, Transform) {
    (Cuboid::new(0.1, 3.0, 3.0).into(), Transform::from_xyz(0.05, 0.0, 0.0))
}

fn site(index: u32) -> Vec3 {
    Vec3::new(0.0, (index % 10) as f32, (index / 10) as f32) * 0.1 - Vec3::new(0.0, 0.45, 0.45)
}

fn each_fast_drop_is_reported_where_it_hit(backend: BackendChoice) {
    for (kind, material) in EVERY_KIND.into_iter().enumerate() {
        let mut rig = listening(rig_with(backend, with_scenes));
        let (mut collider, place) = wall();
        if kind != 1 {
            collider = rig.mesh_asset(Cuboid::new(0.1, 3.0, 3.0)).into();
        }
        let target =
            rig.spawn((collider, place, ParticleImpacts::default(), ParticleLoad::default()));
        let system = rig.spawn(ParticleSystem::new(100, RADIUS).with_gravity(Vec3::ZERO));
        material(&mut rig, system);
        let shot = |index| {
            let start = site(index) - Vec3::X * (0.4 + 0.007 * index as f32);
            Particle::new(start).with_velocity(Vec3::X * 20.0).with_color(Color::WHITE)
        };
        rig.add(system, (0..100).map(shot).collect());
        rig.finish_loading(system);
        let mut load = Vec3::ZERO;
        for _ in 0..9 {
            rig.update();
            load += rig.edit::<ParticleLoad>(target).latest().map_or(Vec3::ZERO, |own| own.linear);
        }
        let readings = take_hits(&mut rig, target);
        let mut hits = listed(&readings);
        hits.sort_by_key(|hit| hit.id);
        assert!(hits.iter().map(|hit| hit.id).eq(0..100), "kind {kind}: {}", hits.len());
        for hit in &hits {
            assert_near(hit.point, site(hit.id), RADIUS);
            assert_near(*hit.normal * hit.speed, Vec3::X * -20.0, 0.4);
            assert_eq!((hit.system, hit.material), (system, system));
            assert_eq!(hit.color.to_srgba(), Srgba::WHITE);
        }
        assert_eq!(readings.iter().map(|own| own.count).sum::<u32>(), 100);
        let tolerance = 0.02 * load.length();
        assert_near(hits.iter().map(|hit| hit.impulse).sum(), load, tolerance);
        assert_near(readings.iter().map(|own| own.impulse).sum(), load, tolerance);
    }
}

fn a_budget_keeps_the_strongest_and_exact_totals(backend: BackendChoice) {
    for budget in [7, 0] {
        let mut rig = listening(rig(backend));
        let target = rig.spawn((wall(), ParticleImpacts::default().with_max_hits(budget)));
        // Two systems, whose drops all arrive in the first step.
        let speed = |index: u32| 5.0 + 0.1 * (index * 37 % 100) as f32;
        for half in [0..50, 50..100] {
            let system = rig.spawn((weightless(50, RADIUS), Liquid::water()));
            let drop = |index| {
                Particle::new(site(index) - Vec3::X * 0.04).with_velocity(Vec3::X * speed(index))
            };
            rig.add(system, half.map(drop).collect());
        }
        frames(&mut rig, 4);
        let [reading] = &take_hits(&mut rig, target)[..] else { panic!("one step has hits") };
        assert_eq!(reading.count, 100);
        let momentum = 0.008 * (0..100).map(speed).sum::<f32>();
        assert_near(reading.impulse, Vec3::X * momentum, 0.005 * momentum);
        let speeds = reading.strongest.iter().map(|hit| (10.0 * hit.speed).round() as u32);
        assert!(speeds.eq((0..150).rev().take(budget as usize)), "{:?}", reading.strongest);
        assert_eq!(rig.edit::<ParticleImpacts>(target).latest().unwrap().count, 0);
    }
}

fn only_what_strikes_a_listener_is_reported(backend: BackendChoice) {
    let mut rig = listening(rig(backend));
    let (system, oil) =
        (rig.spawn((weightless(9, RADIUS), Liquid::water())), rig.spawn(Liquid::oil()));
    let impacts = ParticleImpacts::default().with_min_speed(2.0);
    let target = rig.spawn((wall(), impacts, ParticleFilter::except([oil])));
    let pane = ParticleCollider::from(Cuboid::new(0.002, 0.2, 0.2));
    rig.spawn((pane, Transform::from_xyz(-0.03, 1.0, 0.0)));
    let shot = |y: f32, velocity: Vec3| {
        Particle::new(Vec3::new(-0.1, y, 0.0)).with_velocity(velocity).with_lifetime(0.1)
    };
    let shots = vec![
        shot(0.0, Vec3::X * 20.0).with_lifetime(0.001),
        // Too slow, glancing, of oil, at the pane, and past the edge.
        shot(0.2, Vec3::X * 1.9),
        shot(0.4, Vec3::new(1.9, 0.0, 10.0)),
        shot(0.6, Vec3::X * 20.0).with_material(oil),
        shot(1.0, Vec3::X * 20.0),
        shot(1.5 + 1.05 * RADIUS, Vec3::X * 20.0),
    ];
    rig.add(system, shots);
    frames(&mut rig, 9);
    assert!(listed(&take_hits(&mut rig, target)).iter().map(|hit| hit.id).eq([0]));

    rig.edit::<ParticleImpacts>(target).max_hits = 5_000;
    rig.update();
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleImpacts::max_hits", "1024"]);
}

fn a_hit_counts_though_its_particle_is_drained(backend: BackendChoice) {
    let mut rig = listening(rig(backend));
    let coat = ParticleDrain::from(Cuboid::new(0.1 - RADIUS, 3.0, 3.0));
    let target = rig.spawn((wall(), ParticleImpacts::default()));
    let system =
        rig.spawn((ParticleSystem::new(100, RADIUS).with_gravity(Vec3::ZERO), Grains::sand()));
    rig.spawn((coat, Transform::from_xyz(0.05 - 0.5 * RADIUS, 0.0, 0.0)));
    let shot = |index| {
        let start = site(index) - Vec3::X * (0.1 + 0.0031 * index as f32);
        Particle::new(start).with_velocity(Vec3::X * 20.0)
    };
    rig.add(system, (0..100).map(shot).collect());
    frames(&mut rig, 4);
    let (hits, removed) = (listed(&take_hits(&mut rig, target)), rig.stats(system).removed);
    assert!(removed > 20, "{removed}");
    // The drain reaches a little farther than the wall, and may take a grain that has yet to hit.
    assert_within("hits", hits.len() as f32, 98.0..=100.0);
}

/// With one substep, each hit is still open as its step ends.
fn a_hit_outlasts_a_change_of_capacity(backend: BackendChoice) {
    let mut rig = listening(rig(backend));
    let target = rig.spawn((wall(), ParticleImpacts::default()));
    let system = rig.spawn((weightless(100, RADIUS), Grains::sand()));
    let shot = |index| Particle::new(site(index) - Vec3::X * 0.05).with_velocity(Vec3::X * 2.0);
    rig.add(system, (0..100).map(shot).collect());
    for _ in 0..6 {
        rig.update();
        rig.edit::<ParticleSystem>(system).capacity += 1;
    }
    assert_eq!(listed(&take_hits(&mut rig, target)).len(), 100);
}

fn a_moving_prop_hears_through_its_parts(backend: BackendChoice) {
    for engine in Engine::BOTH {
        let mut rig = listening(engine_rig(backend, engine));
        let planks = [-0.25, 0.25].map(|z| (Vec3::Z * z, Vec3::new(0.1, 1.2, 0.5)));
        let bat = engine.spawn_prop(&mut rig, &planks, 500.0, Vec3::X * -0.5);
        engine.drive(&mut rig, bat, Vec3::X * 6.0, Vec3::ZERO);
        rig.world_mut().entity_mut(bat).insert(ParticleImpacts::default());
        let system = ParticleSystem::new(100, RADIUS).with_gravity(Vec3::ZERO);
        let system = rig.spawn((system, Grains::sand()));
        rig.add(system, (0..100).map(|index| Particle::new(site(index))).collect());
        frames(&mut rig, 12);
        let hits = listed(&take_hits(&mut rig, bat));
        assert_eq!(hits.len(), 100);
        for hit in hits {
            assert_near(hit.point, site(hit.id), 2.0 * RADIUS);
            assert_near(*hit.normal * hit.speed, Vec3::X * 6.0, 0.1);
        }
    }
}

fn listening_changes_no_motion_and_repeats(backend: BackendChoice) {
    let [plain, first, second] = [false, true, true].map(|listens| {
        let mut rig = listening(rig(backend));
        let block = UVec3::new(6, 10, 6);
        let system = rig.spawn(tank(Liquid::water(), 0.025, block, UVec3::new(20, 16, 6)));
        let post = ParticleCollider::from(Cylinder::new(0.08, 2.0));
        let post = rig.spawn((post, Transform::from_xyz(0.6, 0.0, 0.15)));
        if listens {
            let impacts = ParticleImpacts::default().with_min_speed(0.3).with_max_hits(2);
            let sensor = (ParticleSensor::from(Sphere::new(0.3)), ParticleCounter::default());
            rig.world_mut().entity_mut(post).insert((impacts, sensor, ParticleProbe::default()));
            rig.world_mut().entity_mut(system).insert(ParticleSplash::default());
        }
        frames(&mut rig, 40);
        let probed = rig.world().get::<ParticleProbe>(post).and_then(|own| own.latest()?.liquid);
        (rig.particles(system).positions, take_hits(&mut rig, post), probed)
    });
    assert!(plain.0 == first.0 && first == second);
    assert!(first.1.iter().any(|own| own.count > 2) && first.2.is_some());
}

fn a_plunge_splashes_and_a_pond_does_not(backend: BackendChoice) {
    let mut rig = rig(backend);
    let pond = tank(Liquid::water(), 0.025, UVec3::new(20, 4, 8), UVec3::new(20, 20, 8));
    let system = rig.spawn((pond, ParticleSplash::default()));
    rig.edit::<ParticleSystem>(system).capacity += 64;
    let loudest = |rig: &mut Rig, steps: u32| {
        let readings = (0..steps).filter_map(|_| {
            rig.update();
            rig.edit::<ParticleSplash>(system).latest()
        });
        readings.max_by(|a, b| a.area.total_cmp(&b.area)).unwrap()
    };
    frames(&mut rig, 32);
    rig.spawn(block(system, Vec3::new(0.65, 0.7, 0.1), Vec3::new(0.85, 0.9, 0.3)));
    assert_eq!(loudest(&mut rig, 12).center, None, "it is still falling");
    let plunge = loudest(&mut rig, 20);
    assert_within("area", plunge.area, 0.02..=0.4);
    assert_near(plunge.center.unwrap(), Vec3::new(0.75, 0.2, 0.2), 0.12);
}
