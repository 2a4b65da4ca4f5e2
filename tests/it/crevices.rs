//! Water among props that meet at odd angles.

use crate::support::{scenes::*, *};

on_each_backend!(
    water_rests_in_wedges: long,
    water_rests_in_a_pile_of_props: long,
    water_rests_on_uneven_tiles: long,
    a_pond_under_a_faceted_cliff_spits_nothing: long,
    water_rests_in_pits_and_on_rough_ground: long,
    a_sluice_is_not_choked: long,
    a_ball_in_a_narrow_groove_has_no_speed,
);

const ROOM: Vec3 = Vec3::new(0.8, 1.0, 0.6);

fn posed(at: Vec3, turn: Vec3) -> Transform {
    Transform::from_translation(at).with_rotation(Quat::from_scaled_axis(turn))
}

/// Fills a pool around the rig's props. Returns its RMS and top speeds after 4 s.
fn unrest(rig: &mut Rig, vessel: Vessel) -> (f32, f32) {
    let place = Transform::from_translation(0.5 * ROOM);
    let system = rig.spawn((ParticleSystem::new(1_000, 0.025), Liquid::water(), place));
    vessel.enclose(rig.world_mut(), system, 0.5 * ROOM);
    rig.spawn(block(system, Vec3::ZERO, ROOM.with_y(0.25)));
    rig.finish_loading(system);
    frames(rig, 256);
    let frame = rig.particles(system);
    assert!(frame.ids.len() > 400);
    (rms(&frame.velocities), top_speed(&frame))
}

fn water_rests_in_wedges(backend: BackendChoice) {
    let crate_ = || ParticleCollider::from(Cuboid::from_length(0.25));
    let props = [
        ("ball", Sphere::new(0.15).into(), Vec3::new(0.4, 0.15, 0.3), Vec3::ZERO),
        ("tipped crate", crate_(), Vec3::new(0.4, 0.14, 0.3), Vec3::Z * 0.4),
        ("plank", Cuboid::new(2.0, 0.1, 2.0).into(), Vec3::new(0.1, 0.05, 0.3), Vec3::Z * 0.5),
        ("crate at a wall", crate_(), Vec3::new(0.15, 0.1, 0.3), Vec3::Y * 0.4),
    ];
    for ((name, prop, at, turn), vessel) in props.into_iter().zip(Vessel::ALL.into_iter().cycle()) {
        let mut rig = rig_with(backend, with_scenes);
        rig.spawn((prop, posed(at, turn)));
        let (rms, top) = unrest(&mut rig, vessel);
        assert_within(name, rms, 0.0..=0.025);
        assert_within(name, top, 0.0..=0.15);
    }
}

fn water_rests_in_a_pile_of_props(backend: BackendChoice) {
    let speeds = (0..3).map(|seed| {
        let (mut rig, mut random) = (rig_with(backend, with_scenes), Random(seed + 40));
        for index in 0..8 {
            let cuboid = Cuboid::from_size(0.18 + 0.07 * random.point());
            let prop: ParticleCollider = match index % 3 {
                0 => rig.mesh_asset(cuboid).into(),
                1 => Sphere::new(cuboid.half_size.x).into(),
                _ => cuboid.into(),
            };
            let at = ROOM * (Vec3::new(0.5, 0.12, 0.5) + Vec3::new(0.4, 0.1, 0.4) * random.point());
            rig.spawn((prop, posed(at, random.point())));
        }
        unrest(&mut rig, Vessel::ALL[seed as usize]).0
    });
    assert_within("mean RMS speed", speeds.sum::<f32>() / 3.0, 0.0..=0.05);
}

/// The steps between them are up to 0.4 radii high.
fn water_rests_on_uneven_tiles(backend: BackendChoice) {
    for is_one_mesh in [false, true] {
        let (mut rig, mut random) = (rig_with(backend, with_scenes), Random(3));
        let tile = Cuboid::new(0.22, 0.1, 0.22);
        let places = (0..12).map(|k| {
            let at = 0.2 * UVec3::new(k % 4, 0, k / 4).as_vec3() + Vec3::new(0.1, 0.0, 0.1);
            Transform::from_translation(at.with_y(0.005 * random.signed()))
        });
        if is_one_mesh {
            let floor =
                rig.mesh_asset(merged(places.map(|own| Mesh::from(tile).transformed_by(own))));
            rig.spawn(ParticleCollider::from(floor));
        } else {
            places.for_each(|own| _ = rig.spawn((ParticleCollider::from(tile), own)));
        }
        let (rms, _) = unrest(&mut rig, Vessel::ALL[0]);
        assert_within(&format!("one mesh: {is_one_mesh}"), rms, 0.0..=0.012);
    }
}

fn a_sluice_is_not_choked(backend: BackendChoice) {
    let (gap, width, depth, seconds) = (0.1, 0.4, 0.6f32, 0.25);
    let mut rig = rig(backend);
    let pond =
        rig.spawn(tank(Liquid::water(), 0.025, UVec3::new(20, 12, 8), UVec3::new(40, 20, 8)));
    let gate = ParticleCollider::from(Cuboid::new(0.1, 1.0, 1.0));
    rig.spawn((gate, Transform::from_xyz(1.05, 0.5 + gap, 0.2)));
    let mut passed = |steps| {
        frames(&mut rig, steps);
        rig.particles(pond).positions.iter().filter(|at| at.x > 1.05).count() as f32
            * 0.05f32.powi(3)
    };
    let (before, after) = (passed(16), passed(16));
    let ideal = gap * width * (2.0 * 9.81 * depth).sqrt() * seconds;
    // A real gate's is 0.55 to 0.6. A gap of two particles passes less, also with no drag in crevices.
    assert_within("discharge coefficient", (after - before) / ideal, 0.4..=0.6);
}

fn a_ball_in_a_narrow_groove_has_no_speed(backend: BackendChoice) {
    for material in EVERY_KIND {
        let mut rig = rig(backend);
        for side in [-1.0, 1.0] {
            let plane = InfinitePlane3d::new(Vec3::new(side, 0.1, 0.0));
            rig.spawn(ParticleCollider::from(plane).with_friction(0.0));
        }
        let system = rig.spawn(ParticleSystem::new(1, 0.02));
        material(&mut rig, system);
        rig.add(system, vec![Particle::new(Vec3::Y * 0.3)]);
        frames(&mut rig, 128);
        assert_within("speed", top_speed(&rig.particles(system)), 0.0..=0.05);
    }
}

/// The ground has gentle facets, and an obtuse crease at the foot of a cliff.
fn a_pond_under_a_faceted_cliff_spits_nothing(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let height = |at: Vec2| {
        let out = at.length() + 0.01 * (7.0 * at.x).sin() * (5.0 * at.y).cos();
        0.6 * out * out - 0.25 + 1.6 * (out - 0.5).max(0.0)
    };
    let ground = sheet(UVec2::new(20, 12), |index| {
        let turn = std::f32::consts::TAU * (index.x % 20) as f32 / 20.0;
        let at = Vec2::from_angle(-turn) * 0.07 * index.y as f32;
        Vec3::new(at.x, height(at), at.y)
    });
    let ground = rig.mesh_asset(ground);
    rig.spawn(ParticleCollider::from(ground));
    let system = rig.spawn((ParticleSystem::new(4_000, 0.02), Liquid::water()));
    let site = |k: u32| {
        0.04 * UVec3::new(k % 32, k / 1024, k / 32 % 32).as_vec3() - Vec3::new(0.62, 0.3, 0.62)
    };
    let wet = (0..9 * 1024).map(site).filter(|at| at.y > height(at.xz()) + 0.04);
    rig.add(system, wet.map(Particle::new).collect());
    rig.finish_loading(system);
    rig.step(250);
    let fastest = (0..100).map(|_| {
        rig.step(1);
        top_speed(&rig.particles(system))
    });
    assert_within("top speed", fastest.fold(0.0, f32::max), 0.0..=0.5);
}

/// The top speed of a pond over `ground`, which is no higher than `height`, in its third second.
fn top_speed_over(backend: BackendChoice, ground: Mesh, height: impl Fn(Vec2) -> f32) -> f32 {
    let mut rig = rig_with(backend, with_scenes);
    let ground = rig.mesh_asset(ground);
    rig.spawn(ParticleCollider::from(ground));
    let bounds = ParticleBounds::new(Vec3::new(0.24, 1.0, 0.24));
    let system = rig.spawn((ParticleSystem::new(2_000, 0.02), Liquid::water(), bounds));
    let site = |k: u32| 0.04 * UVec3::new(k % 12, k / 144, k / 12 % 12).as_vec3() - 0.22;
    let wet = (0..144 * 10).map(site).filter(|at| at.y > height(at.xz()) + 0.03);
    rig.add(system, wet.map(Particle::new).collect());
    rig.finish_loading(system);
    rig.step(128);
    let fastest = (0..64).map(|_| {
        rig.step(1);
        top_speed(&rig.particles(system))
    });
    fastest.fold(0.0, f32::max)
}

fn water_rests_in_pits_and_on_rough_ground(backend: BackendChoice) {
    for sides in [6, 8] {
        let outward = |turn: f32| Vec2::from_angle(-std::f32::consts::TAU * turn / sides as f32);
        let height = |at: Vec2| {
            1.5 * (0..sides).map(|k| at.dot(outward(k as f32 + 0.5))).fold(0.0, f32::max) - 0.25
        };
        let pit = sheet(UVec2::new(sides, 1), |index| {
            let at = outward((index.x % sides) as f32) * index.y as f32;
            Vec3::new(at.x, height(at), at.y)
        });
        assert_within("in a pit", top_speed_over(backend, pit, height), 0.0..=0.5);
    }
    for (seed, roughness) in [(5, 0.03), (6, 0.07), (7, 0.12)] {
        let mut random = Random(seed);
        let heights = [[(); 5]; 5].map(|row| row.map(|()| roughness * random.signed() - 0.12));
        let ground = sheet(UVec2::splat(4), |index| {
            let at = 0.2 * index.as_vec2() - 0.4;
            Vec3::new(at.x, heights[index.y as usize][index.x as usize], at.y)
        });
        let top = top_speed_over(backend, ground, |_| roughness - 0.12);
        assert_within("on rough ground", top, 0.0..=0.5);
    }
}
