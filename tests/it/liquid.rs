//! Liquids under strain: overlap, extreme sizes, colliders, and each setting's effect.

use crate::support::{child::Setup, scenes::*, *};

on_each_backend!(
    a_fill_has_its_volume_and_stays_level: long,
    ten_thousand_at_one_point_part_gently: long,
    two_at_one_point_part,
    overlapping_blocks_swell_to_their_volume: long,
    fills_skip_liquid_and_crates,
    any_radius_is_stable: long,
    a_far_particle_leaves_the_rest_alone,
    two_runs_give_the_same_bits: long,
    colliders_hold_liquid_calmly: long,
    a_carried_tank_keeps_its_liquid: long,
    less_compression_takes_more_substeps: long,
    tiny_drops_hold_together: long,
    adhesion_spreads_a_drop: long,
    vorticity_keeps_a_whirl_going: long,
    a_material_can_change_while_running: long,
    too_few_substeps_stay_finite: long,
    a_pond_of_over_two_million_stands_still: gpu,
);
on_each_setup!(a_binding_cap_and_a_full_list_are_each_logged_once: cpu);

fn pool(rig: &mut Rig, liquid: Liquid, block: [u32; 3], room: [u32; 3]) -> Entity {
    rig.spawn(tank(liquid, 0.02, block.into(), room.into()))
}

fn lattice(sides: [u32; 3], spacing: f32, corner: Vec3) -> Vec<Particle> {
    let [x, y, z] = sides;
    let site = |index: u32| UVec3::new(index % x, index / x % y, index / x / y).as_vec3();
    (0..x * y * z).map(|index| Particle::new(corner + (site(index) + 0.5) * spacing)).collect()
}

fn a_fill_has_its_volume_and_stays_level(backend: BackendChoice) {
    let mut random = Random(4);
    for _ in 0..6 {
        let mut rig = rig(backend);
        let size = Vec3::splat(0.4) + 0.1 * random.point();
        let fill = children![(
            ParticleFill::from(Cuboid::from_size(size)),
            Transform::from_xyz(0.0, -size.y / 2.0, 0.0)
        )];
        let walls = ParticleBounds::new(size * Vec3::new(0.5, 1.0, 0.5));
        let system = rig.spawn((
            ParticleSystem::new(5_000, 0.02),
            Liquid::water(),
            walls,
            Transform::from_xyz(0.0, size.y, 0.0),
            fill,
        ));
        let start = rig.particles(system);
        let depth = start.ids.len() as f32 * 0.04f32.powi(3) / (size.x * size.z);
        assert!((depth - size.y).abs() <= 0.021, "{depth} for {size}");
        for _ in 0..12 {
            rig.step(4);
            let frame = rig.particles(system);
            assert!(height_loss(&frame, depth) < 0.04 && rms(&frame.velocities) < 0.15, "{size}");
        }
    }
}

fn ten_thousand_at_one_point_part_gently(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system =
        rig.spawn((ParticleSystem::new(10_000, 0.02).with_gravity(Vec3::ZERO), Liquid::water()));
    rig.add(system, vec![Particle::new(Vec3::NEG_ONE); 10_000]);
    rig.step(1);
    assert!(rig.stats(system).crowded >= 10_000);
    for _ in 0..16 {
        rig.step(8);
        assert!(top_speed(&rig.particles(system)) < 4.0);
    }
    let stats = rig.stats(system);
    assert!(stats.crowded == 0 && stats.compression < 0.02, "{stats:?}");
    assert_near(mean(&rig.particles(system).positions), Vec3::NEG_ONE, 0.1);
}

fn two_at_one_point_part(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system =
        rig.spawn((ParticleSystem::new(2, 0.02).with_gravity(Vec3::ZERO), Liquid::water()));
    rig.add(system, vec![Particle::new(Vec3::ZERO); 2]);
    rig.step(32);
    let frame = rig.particles(system);
    assert!(frame.positions[0].length() > 0.01 && top_speed(&frame) < 0.5);
    assert_near(frame.positions[0], -frame.positions[1], 1e-5);
}

fn overlapping_blocks_swell_to_their_volume(backend: BackendChoice) {
    let mut rig = rig(backend);
    let half = Vec3::new(0.2, 1.0, 0.2);
    let system = rig.spawn((
        ParticleSystem::new(1_800, 0.02),
        Liquid::water(),
        ParticleBounds::new(half),
        Transform::from_translation(half),
    ));
    for lift in [0.0, 0.0, 0.013] {
        rig.add(system, lattice([10, 6, 10], 0.04, Vec3::Y * lift));
    }
    for _ in 0..40 {
        rig.step(5);
        assert!(top_speed(&rig.particles(system)) < 4.0);
    }
    let frame = rig.particles(system);
    assert!(height_loss(&frame, 0.72) < 0.03 && rms(&frame.velocities) < 0.05);
}

fn fills_skip_liquid_and_crates(backend: BackendChoice) {
    let mut rig = rig(backend);
    rig.spawn((
        ParticleCollider::from(Cuboid::from_length(0.16)),
        Transform::from_xyz(0.2, 0.16, 0.2),
    ));
    let system = pool(&mut rig, Liquid::water(), [10, 8, 10], [10, 20, 10]);
    rig.edit::<ParticleSystem>(system).capacity = 2_000;
    rig.spawn((
        ParticleFill::from(Cuboid::from_length(0.4)),
        Transform::from_xyz(0.0, -0.12, 0.0),
        ChildOf(system),
    ));
    assert_eq!(rig.stats(system).alive, 10 * 12 * 10 - 4 * 4 * 4);
    rig.step(20);
    assert!(top_speed(&rig.particles(system)) < 0.7);
}

fn any_radius_is_stable(backend: BackendChoice) {
    for radius in [0.001f32, 0.005, 0.05, 0.5] {
        let mut rig = rig(backend);
        let system =
            rig.spawn(tank(Liquid::water(), radius, UVec3::new(6, 16, 6), UVec3::new(12, 40, 6)));
        let free_fall = (2.0 * 9.81 * 32.0 * radius).sqrt();
        let steps = (free_fall / 9.81 * 64.0).ceil() as u32;
        for _ in 0..25 {
            rig.step(steps);
            assert!(top_speed(&rig.particles(system)) < 2.5 * free_fall, "radius {radius}");
        }
        let frame = rig.particles(system);
        assert!(
            height_loss(&frame, 16.0 * radius) < 0.06 && rms(&frame.velocities) < 0.1 * free_fall,
            "radius {radius}"
        );
    }
}

fn a_binding_cap_and_a_full_list_are_each_logged_once(_: Setup) {
    let mut rig = rig(BackendChoice::Cpu);
    let deep =
        rig.spawn(tank(Liquid::water(), 0.001, UVec3::new(2, 250, 2), UVec3::new(2, 300, 2)));
    let dense =
        rig.spawn((ParticleSystem::new(1_000, 0.02).with_gravity(Vec3::ZERO), Liquid::water()));
    rig.add(dense, lattice([8, 8, 8], 0.03, Vec3::ZERO));
    frames(&mut rig, 5);
    let (deep, dense) = (rig.stats(deep), rig.stats(dense));
    assert!(deep.substeps_capped && deep.substeps == 64 && dense.crowded > 0);
    let lines = log::take_ours();
    assert_eq!(
        ["`Substeps::Auto`", "more neighbors"]
            .map(|words| lines.iter().filter(|line| line.contains(words)).count()),
        [1, 1]
    );
}

fn a_far_particle_leaves_the_rest_alone(backend: BackendChoice) {
    let run = |far: Option<Particle>| {
        let mut rig = rig(backend);
        rig.spawn((
            ParticleCollider::from(Cuboid::new(9.0, 1.0, 9.0)),
            Transform::from_xyz(0.0, -3.5, 0.0),
        ));
        let system = rig.spawn((ParticleSystem::new(600, 0.02), Liquid::water()));
        rig.add(system, lattice([8, 8, 8], 0.04, Vec3::splat(-3.0)));
        rig.step(2);
        rig.add(system, far.into_iter().collect());
        rig.step(10);
        (rig.particles(system).positions[..512].to_vec(), rig.stats(system).substeps)
    };
    assert!(run(Some(Particle::new(Vec3::splat(-1e9)))) == run(None));
    let ((flung, substeps), (alone, usual)) =
        (run(Some(Particle::new(Vec3::Y).with_velocity(Vec3::X * 1e10))), run(None));
    assert!(substeps <= 2 * usual && mean(&flung).distance(mean(&alone)) < 0.005);
}

fn two_runs_give_the_same_bits(backend: BackendChoice) {
    let run = |looks: u32| {
        let mut rig = rig(backend);
        let system = pool(&mut rig, Liquid::oil().with_vorticity(0.02), [9, 12, 9], [25, 20, 9]);
        let look = |_| {
            rig.step(60 / looks);
            rig.particles(system)
        };
        (0..looks).map(look).collect::<Vec<_>>().pop().unwrap()
    };
    assert!(run(1) == run(6));
}

fn colliders_hold_liquid_calmly(backend: BackendChoice) {
    let mut rig = rig(backend);
    for side in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_Y] {
        let wall = Cuboid::from_size(Vec3::splat(2.0) - 1.8 * side.abs());
        rig.spawn((ParticleCollider::from(wall), Transform::from_translation(side * 0.34)));
    }
    rig.spawn((ParticleCollider::from(Sphere::new(0.1)), Transform::from_xyz(0.0, -0.1, 0.0)));
    let system = rig.spawn((
        ParticleSystem::new(2_000, 0.02),
        Liquid::water(),
        children![ParticleFill::from(Cuboid::from_length(0.48))],
    ));
    rig.step(192);
    let frame = rig.particles(system);
    assert!(rms(&frame.velocities) < 0.03, "{}", rms(&frame.velocities));
    // The center of so much water around the ball, which loses 1.5% of its height in a plain tank.
    let (water, ball) = (frame.ids.len() as f32 * 0.04f32.powi(3), Sphere::new(0.1).volume());
    let depth = (water + ball) / (0.48 * 0.48);
    let height = (0.5 * depth * (water + ball) - 0.14 * ball) / water;
    assert_near(mean(&frame.positions), Vec3::Y * (height - 0.24), 0.025 * height);
    assert!(frame.positions.iter().all(|at| at.xz().abs().max_element() < 0.225
        && at.y > -0.225
        && at.distance(Vec3::NEG_Y * 0.1) > 0.115));
}

fn a_carried_tank_keeps_its_liquid(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = pool(&mut rig, Liquid::water(), [8, 6, 8], [8, 12, 8]);
    let home = *rig.edit::<Transform>(system);
    for step in 0..=128 {
        let swing = (step as f32 / 64.0 * std::f32::consts::TAU).sin();
        *rig.edit(system) = home
            .with_translation(home.translation + Vec3::X * 0.5 * swing)
            .with_rotation(Quat::from_rotation_z(swing));
        rig.step(1);
        let stats = rig.stats(system);
        let speed = top_speed(&rig.particles(system));
        assert!(stats.compression < 0.08 && speed < 12.0, "{step}: {speed} m/s, {stats:?}");
    }
    rig.step(256);
    assert!(height_loss(&rig.particles(system), 0.24) < 0.03);
}

fn less_compression_takes_more_substeps(backend: BackendChoice) {
    let settle = |compression: f32| {
        let mut rig = rig(backend);
        let system =
            pool(&mut rig, Liquid::water().with_compression(compression), [5, 40, 5], [5, 60, 5]);
        rig.step(160);
        let stats = rig.stats(system);
        assert!((0.6..=1.0).contains(&(stats.compression / compression)), "{stats:?}");
        stats.substeps as f32
    };
    assert!((1.7..2.3).contains(&(settle(0.004) / settle(0.016))));
}

fn adhesion_spreads_a_drop(backend: BackendChoice) {
    let height = |adhesion: f32, on_collider: bool| {
        let mut rig = rig(backend);
        let system = rig.spawn((
            ParticleSystem::new(600, 0.001).with_gravity(Vec3::NEG_Y * 0.05),
            Liquid::water().with_adhesion(adhesion),
        ));
        if on_collider {
            rig.spawn((
                ParticleCollider::from(Cuboid::from_length(1.0)),
                Transform::from_xyz(0.0, -0.5, 0.0),
            ));
        } else {
            rig.world_mut().entity_mut(system).insert((
                ParticleBounds::new(Vec3::splat(0.5)),
                Transform::from_xyz(0.0, 0.5, 0.0),
            ));
        }
        rig.add(system, lattice([8, 8, 8], 0.002, Vec3::ZERO));
        rig.step(96);
        mean(&rig.particles(system).positions).y
    };
    // The center of mass of a hemisphere of this volume is 4.7 mm high.
    for on_collider in [false, true] {
        let [beaded, square, spread] =
            [0.1, 0.5, 0.9].map(|adhesion| 1e3 * height(adhesion, on_collider));
        assert!(
            beaded > 1.2 * square && square > 1.2 * spread && (square / 4.7 - 1.0).abs() < 0.3,
            "{beaded} {square} {spread}"
        );
    }
}

fn vorticity_keeps_a_whirl_going(backend: BackendChoice) {
    let speed_left = |vorticity: f32| {
        let mut rig = rig(backend);
        let half = Vec3::new(0.4, 0.4, 0.4);
        let system = rig.spawn((
            ParticleSystem::new(2_400, 0.02),
            Liquid::water().with_vorticity(vorticity),
            ParticleBounds::new(half),
        ));
        let whirl = |new: Particle| {
            new.with_velocity(
                Vec3::Y.cross(new.position)
                    * 6.0
                    * (-new.position.xz().length_squared() / 0.03).exp(),
            )
        };
        rig.add(system, lattice([20, 6, 20], 0.04, -half).into_iter().map(whirl).collect());
        rig.step(96);
        rms(&rig.particles(system).velocities)
    };
    let (with, without) = (speed_left(0.06), speed_left(0.0));
    assert!(with > 1.2 * without, "{with} {without}");
}

fn a_material_can_change_while_running(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = pool(&mut rig, Liquid::honey(), [8, 8, 8], [8, 20, 8]);
    rig.step(10);
    rig.world_mut().entity_mut(system).insert(SoftSpheres::default().with_stiffness(50_000.0));
    rig.update();
    one_problem(
        &mut rig,
        ProblemOutcome::SystemStopped,
        &["Liquid", "SoftSpheres", "only material"],
    );
    rig.world_mut().entity_mut(system).remove::<Liquid>();
    frames(&mut rig, 10);
    rig.world_mut()
        .entity_mut(system)
        .remove::<SoftSpheres>()
        .insert(Liquid::water().with_viscosity(-1.0));
    rig.update();
    one_problem(&mut rig, ProblemOutcome::SystemStopped, &["Liquid::viscosity", "from 0"]);
    *rig.edit(system) = Liquid::water();
    rig.edit::<ParticleSystem>(system).capacity = 1 << 16 | 1;
    rig.step(128);
    let frame = rig.particles(system);
    assert!(frame.ids.len() == 512 && height_loss(&frame, 0.32) < 0.03);
    assert!(rig.device_memory() <= 400.0 * f64::from(1 << 16));
}

/// A GPU's neighbor lists keep the bits of an index beyond the 21st apart. A particle that lost
/// them would fall freely.
fn a_pond_of_over_two_million_stands_still(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = pool(&mut rig, Liquid::water(), [512, 10, 448], [512, 20, 448]);
    rig.step(32);
    let frame = rig.particles(system);
    assert!(frame.ids.len() > 1 << 21);
    assert_within("top speed", top_speed(&frame), 0.0..=0.3);
    assert_within("height loss", height_loss(&frame, 0.4), 0.0..=0.02);
}

fn too_few_substeps_stay_finite(backend: BackendChoice) {
    for liquid in [Liquid::water(), Liquid::honey().with_viscosity(1e3).with_surface_tension(1e4)] {
        let mut rig = rig(backend);
        let system = pool(&mut rig, liquid, [8, 20, 8], [16, 30, 8]);
        rig.edit::<ParticleSystem>(system).substeps = Substeps::Fixed(1);
        rig.step(200);
        assert!(top_speed(&rig.particles(system)) < 10.0);
    }
}

fn tiny_drops_hold_together(backend: BackendChoice) {
    let mut rig = rig(backend);
    for side in 2..8 {
        let system =
            rig.spawn((ParticleSystem::new(400, 0.001).with_gravity(Vec3::ZERO), Liquid::water()));
        rig.add(system, lattice([side; 3], 0.002, Vec3::splat(-0.001 * side as f32)));
        rig.step(128);
        let reach =
            rig.particles(system).positions.iter().map(|at| at.length()).fold(0.0, f32::max);
        assert!(reach < 0.002 * (side + 1) as f32, "{side}: {reach}");
        rig.world_mut().despawn(system);
    }
}
