//! Liquid and spheres in scenes that a game might set up.

use super::*;

on_each_backend!(
    a_far_pool_and_a_slit_are_calm: long,
    a_carried_cup_costs_no_more: long,
    honey_keeps_its_spin: long,
    nothing_crosses_a_line: long,
    water_that_laps_at_a_jetty_comes_to_rest: long,
    spheres_stand_in_layers: long,
    a_bullet_above_moves_no_water: long,
    a_pond_sleeps_until_a_wave_comes: long,
);

fn a_far_pool_and_a_slit_are_calm(backend: BackendChoice) {
    let mut rig = plane(backend);
    let slit = pond(&mut rig, Liquid::water(), 1.0, 2.0, 30.0);
    let far = rig.spawn((ParticleSystem::new(500, 1.0), Liquid::water()));
    rig.spawn((trough(40.0, 40.0), at(4e5, 0.0)));
    rig.spawn(fill(far, [4e5 - 20.0, 0.0], [4e5 + 20.0, 20.0]));
    rig.finish_loading(far);
    rig.step(200);
    assert_eq!([slit, far].map(|own| rig.stats(own).alive), [15, 200]);
    assert_within("the slit", unrest(&mut rig, slit), 0.0..=0.03);
    assert_within("the far pool", unrest(&mut rig, far), 0.0..=0.03);
}

fn a_pond_sleeps_until_a_wave_comes(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = pond(&mut rig, Liquid::water(), 2.0, 400.0, 40.0);
    rig.step(12 * 64);
    assert_eq!(rig.stats(system).asleep, 1_000);
    rig.spawn(fill(system, [-200.0, 60.0], [-160.0, 100.0]));
    let asleep = [16, 128].map(|steps| {
        rig.step(steps);
        rig.stats(system).asleep
    });
    assert!(asleep[0] > 500 && asleep[1] == 0, "{asleep:?}");
}

fn a_carried_cup_costs_no_more(backend: BackendChoice) {
    let [parked, carried] = [0.0, 30.0].map(|speed| {
        let mut rig = plane(backend);
        let bounds = ParticleBounds::from(Rectangle::new(20.0, 40.0));
        let system = rig.spawn((ParticleSystem::new(200, 1.0), Liquid::water(), bounds));
        for step in 0..100 {
            if step == 2 {
                let water = ParticleFill::from(Rectangle::new(20.0, 16.0));
                rig.spawn((water, at(0.0, -12.0), ChildOf(system)));
            }
            rig.edit::<Transform>(system).translation.x += 100.0 * speed / 64.0;
            rig.update();
        }
        assert_near(mean(&rig.particles(system).velocities), Vec3::X * speed, 0.03);
        rig.stats(system).substeps
    });
    assert!(carried <= 2 * parked, "{carried} substeps, and {parked} when parked");
}

fn honey_keeps_its_spin(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system =
        rig.spawn((ParticleSystem::new(500, 0.5).with_gravity(Vec3::ZERO), Liquid::honey()));
    let sites = (0..169).map(|k| Vec3::new((k % 13 - 6) as f32, (k / 13 - 6) as f32, 0.0));
    let spinning = |own: Vec3| Particle::new(own).with_velocity(0.01 * Vec3::Z.cross(own));
    rig.add(system, sites.filter(|own| own.length() < 6.2).map(spinning).collect());
    let [before, after] = [0, 128].map(|steps| {
        rig.step(steps);
        let frame = rig.particles(system);
        frame.positions.iter().zip(&frame.velocities).map(|(at, v)| at.cross(*v).z).sum::<f32>()
    });
    assert_within("angular momentum left", after / before, 0.95..=1.02);
}

fn nothing_crosses_a_line(backend: BackendChoice) {
    let mut rig = plane(backend);
    let dyed = Liquid::water().with_color_diffusion(5.0).with_color(Color::srgb(0.0, 0.0, 1.0));
    let bounds = ParticleBounds::from(Rectangle::new(80.0, 200.0));
    let readback = ParticleReadback::default().with_colors(true);
    let system = rig.spawn((ParticleSystem::new(500, 2.0), dyed, bounds, readback, at(0.0, 100.0)));
    rig.spawn(ParticleCollider::from(Segment2d::new(Vec2::NEG_Y, Vec2::Y * 200.0)));
    let (red, place) = fill(system, [-40.0, 0.0], [0.0, 80.0]);
    rig.spawn((red.with_color(Color::srgb(1.0, 0.0, 0.0)), place));
    rig.spawn(fill(system, [0.0, 0.0], [40.0, 20.0]));
    rig.finish_loading(system);
    rig.step(200);
    let frame = rig.particles(system);
    assert_eq!((count(&frame, |own| own.x < 0.0), count(&frame, |own| own.x > 0.0)), (200, 50));
    for (own, color) in frame.positions.iter().zip(&frame.colors) {
        assert_eq!(color.to_srgba().red > 0.01, own.x < 0.0);
    }
    assert_within("unrest", rms(&frame.velocities), 0.0..=0.03);
}

fn water_that_laps_at_a_jetty_comes_to_rest(backend: BackendChoice) {
    for height in [28.0, 29.5, 31.0] {
        let mut rig = plane(backend);
        rig.spawn(trough(72.0, 99.0));
        let system = rig.spawn((ParticleSystem::new(200, 2.0), Liquid::water()));
        rig.spawn(fill(system, [-36.0, 0.0], [36.0, 24.0]));
        rig.finish_loading(system);
        rig.spawn((ParticleCollider::from(Rectangle::new(50.0, 10.0)), at(0.0, height)));
        let gust = rig.spawn(ParticleField::new(FieldForce::directional(Vec3::X * 5.0)));
        rig.step(8);
        rig.world_mut().despawn(gust);
        rig.step(8 * 64);
        assert_within("unrest", unrest(&mut rig, system), 0.0..=0.03);
    }
}

fn spheres_stand_in_layers(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = pond(&mut rig, (), 2.0, 40.0, 48.0);
    rig.step(200);
    let frame = rig.particles(system);
    assert_within("height", 2.0 * mean(&frame.positions).y / 48.0, 0.9..=1.02);
    assert!(frame.positions.iter().all(|own| own.z == 0.0));
}

fn a_bullet_above_moves_no_water(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = pond(&mut rig, Liquid::water(), 5.0, 200.0, 50.0);
    rig.step(6 * 64);
    let bullet = rig.spawn((ParticleCollider::from(Circle::new(0.5)), at(-2_000.0, 150.0)));
    for _ in 0..10 {
        rig.edit::<Transform>(bullet).translation.x += 30_000.0 / 64.0;
        rig.update();
        assert_within("unrest", unrest(&mut rig, system), 0.0..=0.03);
    }
}
