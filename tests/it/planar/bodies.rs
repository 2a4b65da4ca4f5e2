//! Bodies of Avian's 2D crate, and a game's own.

use super::*;

on_each_backend!(
    bodies_sink_or_rise_by_their_density: long,
    a_ball_leaves_the_bed_or_rolls_down_it: long,
    a_ball_on_a_deep_bed_is_buoyed: long,
    a_held_box_is_buoyed_by_the_depth: long,
    a_loaded_dinghy_floats: long,
    a_pail_stands_calm: long,
    a_lid_rests_on_a_column: long,
    buried_crates_stop_rattling: long,
    a_crate_appears_and_leaves_gently: long,
    a_plain_body_is_turned: long,
);

pub fn body(shape: avian::Collider, density: f32) -> impl Bundle {
    let density = avian::ColliderDensity(ParticlePlane::new(100.0).area_density(density));
    (avian::RigidBody::Dynamic, shape, density, ParticleCoupling::default())
}

pub fn ground(rig: &mut Rig) {
    let floor = (avian::RigidBody::Static, avian::Collider::rectangle(1_000.0, 100.0));
    rig.spawn((floor, at(0.0, -50.0), ParticleCoupling::default()));
}

/// The largest change of a body's velocity in a tick, in m/s, as a mean over the next second.
pub fn tremor(rig: &mut Rig) -> f32 {
    let changes = (0..64).map(|_| {
        let before = body_velocities(rig);
        rig.update();
        let pairs = body_velocities(rig).into_iter().zip(before);
        pairs.map(|(now, then)| now.distance(then)).fold(0.0, f32::max)
    });
    changes.sum::<f32>() / 64.0
}

/// The third lies on the floor, and the last two are smaller than a particle.
fn bodies_sink_or_rise_by_their_density(backend: BackendChoice) {
    for (shape, density, y) in [
        (avian::Collider::circle(5.0), 1_100.0, 24.0),
        (avian::Collider::circle(5.0), 900.0, 24.0),
        (avian::Collider::rectangle(12.0, 12.0), 300.0, 6.0),
        (avian::Collider::rectangle(1.5, 1.5), 7_800.0, 52.0),
        (avian::Collider::rectangle(1.5, 1.5), 240.0, 52.0),
    ] {
        let mut rig = plane(backend);
        ground(&mut rig);
        pond(&mut rig, Liquid::water(), 1.0, 60.0, 48.0);
        let entity = rig.spawn((body(shape, density), at(0.0, y)));
        frames(&mut rig, 160);
        let allowed = if density > 1_000.0 { 0.0..=8.0 } else { 40.0..=54.0 };
        assert_within(&format!("{density}"), props::place(&mut rig, entity).y, allowed);
        assert_eq!(heard(&mut rig), []);
    }
}

/// It is held until the water is still. Tilted gravity stands in for a slope.
fn a_ball_leaves_the_bed_or_rolls_down_it(backend: BackendChoice) {
    for (density, slope, axis, allowed) in
        [(500.0, 0.0, Vec3::Y, 40.0..=60.0), (2_000.0, 0.2, Vec3::X, 8.0..=60.0)]
    {
        let mut rig = plane(backend);
        let gravity = Vec2::from_angle(slope).rotate(Vec2::NEG_Y * 9.81);
        rig.insert_resource(avian::Gravity(100.0 * gravity));
        ground(&mut rig);
        let system = pond(&mut rig, Liquid::water(), 1.5, 120.0, 60.0);
        rig.edit::<ParticleSystem>(system).gravity = gravity.extend(0.0);
        let start = at(-30.0, 10.0);
        let held = (avian::LockedAxes::ALL_LOCKED, avian::SleepingDisabled, start);
        let ball = rig.spawn((body(avian::Collider::circle(10.0), density), held));
        frames(&mut rig, 256);
        *rig.edit(ball) = avian::LockedAxes::new();
        frames(&mut rig, 160);
        let way = props::place(&mut rig, ball) - start.translation;
        assert_within(&format!("{density} kg/m³ goes"), way.dot(axis), allowed);
    }
}

fn a_ball_on_a_deep_bed_is_buoyed(backend: BackendChoice) {
    for radius in [9.0, 14.0] {
        let mut rig = plane(backend);
        ground(&mut rig);
        pond(&mut rig, Liquid::water(), 1.5, 72.0, 150.0);
        let held = (avian::LockedAxes::ALL_LOCKED, ParticleLoad::default(), at(2.0, radius));
        let ball = rig.spawn((body(avian::Collider::circle(radius), 500.0), held));
        frames(&mut rig, 192);
        let force = rig.edit::<ParticleLoad>(ball).latest().unwrap().force().y;
        let displaced = 0.981 * std::f32::consts::PI * radius * radius;
        assert_within("the force over Archimedes'", force / displaced, 0.75..=1.25);
    }
}

/// A heavy crate stands on two light ones. Each heap is chaotic, so the bound is on their mean.
fn buried_crates_stop_rattling(backend: BackendChoice) {
    let cases = [20.0, 60.0, 150.0].into_iter().flat_map(|light| [(light, 0.0), (light, 6.0)]);
    let unrests = cases.map(|(light, offset)| {
        let mut rig = plane(backend);
        ground(&mut rig);
        let system =
            pond(&mut rig, (Grains::sand(), ParticleReadback::default()), 2.0, 100.0, 70.0);
        for (x, y, density) in [(-10.0, 22.0, light), (10.0, 22.0, light), (offset, 42.0, 3_000.0)]
        {
            rig.spawn((body(avian::Collider::rectangle(20.0, 20.0), density), at(x, y)));
        }
        frames(&mut rig, 192);
        let samples = (0..8).map(|_| {
            frames(&mut rig, 32);
            rms(&rig.edit::<ParticleReadback>(system).latest().unwrap().velocities)
        });
        samples.sum::<f32>() / 8.0
    });
    assert_within("mean unrest", unrests.sum::<f32>() / 6.0, 0.0..=0.005);
}

fn a_held_box_is_buoyed_by_the_depth(backend: BackendChoice) {
    for (depth, density) in [(1.0, 20.0), (0.2, 500.0)] {
        let mut rig = plane(backend);
        rig.insert_resource(ParticlePlane::new(100.0).with_depth(depth));
        let system = pond(&mut rig, Liquid::water(), 1.0, 50.0, 40.0);
        let held = (avian::LockedAxes::ALL_LOCKED, ParticleLoad::default(), at(0.0, 18.0));
        let held = rig.spawn((body(avian::Collider::rectangle(20.0, 20.0), density), held));
        frames(&mut rig, 128);
        let force = rig.edit::<ParticleLoad>(held).latest().unwrap().force().y;
        assert_within("the force over Archimedes'", force / (9_810.0 * 0.04 * depth), 0.9..=1.1);
        assert_within("unrest", unrest(&mut rig, system), 0.0..=0.03);
    }
}

fn cup(width: f32, height: f32, wall: f32) -> avian::Collider {
    let side = |x: f32| (Vec2::new(x, 0.5 * height), 0.0, avian::Collider::rectangle(wall, height));
    let floor = (Vec2::Y * 0.5 * wall, 0.0, avian::Collider::rectangle(width - 2.0 * wall, wall));
    avian::Collider::compound(vec![floor, side(0.5 * (wall - width)), side(0.5 * (width - wall))])
}

fn a_loaded_dinghy_floats(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = pond(&mut rig, Liquid::water(), 5.0, 500.0, 100.0);
    // 40 and 80 kg.
    let hull = rig.spawn((body(cup(200.0, 50.0, 5.0), 276.0), at(0.0, 101.0)));
    rig.spawn((body(avian::Collider::rectangle(40.0, 40.0), 500.0), at(0.0, 126.0)));
    frames(&mut rig, 320);
    assert_within("the keel", props::place(&mut rig, hull).y, 91.4..=101.4);
    assert_within("unrest", unrest(&mut rig, system), 0.0..=0.06);
}

fn a_pail_stands_calm(backend: BackendChoice) {
    for (insert, density) in LOOSE.into_iter().flat_map(|own| [(own, 160.0), (own, 1.0)]) {
        let mut rig = plane(backend);
        ground(&mut rig);
        rig.spawn(body(cup(24.0, 30.0, 2.0), density));
        let system = rig.spawn(ParticleSystem::new(500, 1.0));
        insert(&mut rig, system);
        rig.spawn(fill(system, [-10.0, 2.0], [10.0, 18.0]));
        frames(&mut rig, 192);
        let frame = rig.particles(system);
        assert!(frame.ids.len() > 60);
        assert_eq!(count(&frame, |own| own.x.abs() > 11.0 || own.y < 1.0), 0);
        assert_within("unrest", rms(&frame.velocities), 0.0..=0.03);
    }
}

fn a_lid_rests_on_a_column(backend: BackendChoice) {
    let mut rig = plane(backend);
    pond(&mut rig, Liquid::water(), 1.0, 20.0, 20.0);
    frames(&mut rig, 64);
    let upright = avian::LockedAxes::new().lock_rotation().lock_translation_x();
    // 500 kg, which presses as 100 kg do on 0.2 by 0.2 m.
    let lid = body(avian::Collider::rectangle(20.0, 10.0), 25_000.0);
    let lid = rig.spawn((lid, upright, at(0.0, 25.0)));
    let heights = Vec::from_iter((0..128).map(|_| {
        rig.update();
        props::place(&mut rig, lid).y - 5.0
    }));
    assert_within("lowest", heights.iter().copied().fold(99.0, f32::min), 18.0..=21.0);
    assert_within("highest", heights.iter().copied().fold(0.0, f32::max), 18.0..=21.0);
}

fn a_crate_appears_and_leaves_gently(backend: BackendChoice) {
    let mut rig = plane(backend);
    ground(&mut rig);
    let system = pond(&mut rig, (Liquid::water(), ParticleReadback::default()), 1.0, 70.0, 30.0);
    frames(&mut rig, 16);
    let corners = RegularPolygon::new(11.0, 4).vertices(0.7).into_iter().collect();
    let hull =
        rig.spawn((body(avian::Collider::convex_hull(corners).unwrap(), 500.0), at(0.0, 14.0)));
    let mut fastest = 0.0f32;
    for frame in 0..180 {
        if frame == 160 {
            let center = props::place(&mut rig, hull).xy();
            assert_within("it floats at", center.y, 25.0..=38.0);
            assert_eq!(count(&rig.particles(system), |own| own.distance(center) < 7.0), 0);
            rig.edit::<Transform>(hull).translation.x = 2_000.0;
        }
        rig.update();
        fastest = fastest.max(top_speed(rig.edit::<ParticleReadback>(system).latest().unwrap()));
    }
    assert_within("spray", fastest, 0.0..=4.0);
}

/// Water lands on the right end of a plank that the game holds still.
fn a_plain_body_is_turned(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = rig.spawn((ParticleSystem::new(500, 1.0), Liquid::water()));
    let plank = ParticleCollider::from(Rectangle::new(200.0, 10.0));
    let plank = rig.spawn((plank, ParticleBody::new(1e5, Vec3::splat(1e5))));
    rig.spawn(fill(system, [40.0, 5.0], [60.0, 11.0]));
    frames(&mut rig, 8);
    let impulse = rig.edit::<ParticleBody>(plank).latest().unwrap();
    assert!(impulse.force().y < 0.0 && impulse.force().z == 0.0, "{impulse:?}");
    assert_within("the lever, m", impulse.torque().z / impulse.force().y, 0.47..=0.53);
}
