//! Particles leave the solids that appear around them, or that crush them.

use crate::support::{engines::Engine, props::*, scenes::*, *};

use avian3d::prelude as avian;
use bevy_rapier3d::prelude as rapier;

on_each_backend!(
    a_slit_in_the_corner_of_a_mesh_is_left,
    a_gate_that_appears_in_a_channel_is_left: long,
    nothing_is_stamped_through_a_floor: long,
    a_crate_that_lands_in_a_puddle_keeps_none: long,
    a_crate_that_is_spawned_in_a_pool_floats: long,
    a_nozzle_inside_its_tap_still_runs: long,
    a_particle_deep_among_blocks_gets_out,
    a_particle_with_no_way_out_stays_above_its_floor,
);

fn boxed(rig: &mut Rig, size: Vec3, is_mesh: bool) -> ParticleCollider {
    let cuboid = Cuboid::from_size(size);
    if is_mesh { rig.mesh_asset(cuboid).into() } else { cuboid.into() }
}

/// How many particles are inside a box around an entity.
fn count_inside(rig: &mut Rig, system: Entity, solid: Entity, size: Vec3) -> usize {
    let back = rig.edit::<Transform>(solid).compute_affine().inverse();
    let is_in = |at: &&Vec3| back.transform_point3(**at).abs().cmplt(0.5 * size).all();
    rig.particles(system).positions.iter().filter(is_in).count()
}

fn highest_speed(rig: &mut Rig, system: Entity, steps: u32) -> f32 {
    rig.world_mut().entity_mut(system).insert(ParticleReadback::default());
    (0..steps).fold(0.0, |top, _| {
        rig.update();
        rig.edit::<ParticleReadback>(system).latest().map_or(top, |frame| top_speed(frame).max(top))
    })
}

fn a_gate_that_appears_in_a_channel_is_left(backend: BackendChoice) {
    let (channel, gate) = (Vec3::new(1.6, 0.8, 0.36), Vec3::new(0.4, 0.8, 0.36));
    for (kind, is_mesh) in [(0, false), (0, true), (1, false), (2, false), (2, true)] {
        let mut rig = rig_with(backend, with_scenes);
        for (at, size) in vessel(channel, 0.04) {
            rig.spawn((
                ParticleCollider::from(Cuboid::from_size(size)),
                Transform::from_translation(at),
            ));
        }
        let system = rig.spawn(ParticleSystem::new(2_500, 0.02));
        EVERY_KIND[kind](&mut rig, system);
        rig.spawn(block(system, -0.5 * channel, 0.5 * channel - Vec3::Y * 0.6));
        frames(&mut rig, 32);
        let collider = boxed(&mut rig, gate, is_mesh);
        let solid = rig.spawn(collider);
        let what = format!("material {kind}, mesh {is_mesh}");
        assert_within(&what, highest_speed(&mut rig, system, 64), 0.4..=4.0);
        assert_within("inside", count_inside(&mut rig, system, solid, gate) as f32, 0.0..=0.0);
        let frame = rig.particles(system);
        assert!(
            frame.ids.len() > 1_500
                && frame.positions.iter().all(|at| at.abs().cmplt(0.5 * channel).all()),
            "{what}"
        );
        rig.world_mut().despawn(solid);
        assert_within("once it has gone", highest_speed(&mut rig, system, 16), 0.0..=6.0);
    }
}

/// A layer 0.06 m deep on a sheet at y = 0.
fn puddle(rig: &mut Rig, material: fn(&mut Rig, Entity)) -> Entity {
    let floor = rig.mesh_asset(Plane3d::new(Vec3::Y, Vec2::ONE).mesh().subdivisions(7));
    rig.spawn(ParticleCollider::from(floor));
    let system = rig
        .spawn((ParticleSystem::new(3_000, 0.01), ParticleBounds::new(Vec3::new(0.25, 1.0, 0.25))));
    material(rig, system);
    rig.spawn(block(system, Vec3::new(-0.25, 0.0, -0.25), Vec3::new(0.25, 0.06, 0.25)));
    frames(rig, 8);
    system
}

fn nothing_is_stamped_through_a_floor(backend: BackendChoice) {
    let size = Vec3::new(0.3, 0.2, 0.3);
    for (kind, is_mesh, steps) in
        [(0, false, 4), (0, true, 4), (0, false, 32), (1, false, 4), (1, true, 16)]
    {
        let mut rig = rig_with(backend, with_scenes);
        let system = puddle(&mut rig, LOOSE[kind]);
        let collider = boxed(&mut rig, size, is_mesh);
        let foot = rig.spawn((collider, Transform::from_xyz(0.0, 0.25, 0.0)));
        for step in 0..=steps {
            rig.edit::<Transform>(foot).translation.y = 0.25 - 0.15 * step as f32 / steps as f32;
            rig.update();
        }
        frames(&mut rig, 48);
        let below = rig.particles(system).positions.iter().filter(|at| at.y < 0.0).count();
        assert_within(
            &format!("material {kind}, mesh {is_mesh}, {steps} steps: below"),
            below as f32,
            0.0..=0.0,
        );
        assert_within(
            "inside",
            count_inside(&mut rig, system, foot, size + 0.002) as f32,
            0.0..=0.0,
        );
    }
}

/// A cube of 500 kg/m³ times `weight`.
fn spawn_cube(rig: &mut Rig, engine: Engine, is_hull: bool, weight: f32, at: Vec3) -> Entity {
    let body = engine.spawn_crate(rig.world_mut(), Vec3::splat(0.16), 500.0 * weight, at);
    let corners = Vec::from_iter(
        (0..8).map(|k| 0.16 * UVec3::new(k & 1, k >> 1 & 1, k >> 2).as_vec3() - 0.08),
    );
    let mut entity = rig.world_mut().entity_mut(body);
    match engine {
        Engine::Avian if is_hull => entity.insert(avian::Collider::convex_hull(corners).unwrap()),
        Engine::Rapier if is_hull => {
            entity.insert(rapier::Collider::convex_hull(&corners).unwrap())
        }
        _ => &mut entity,
    }
    .id()
}

fn a_crate_that_lands_in_a_puddle_keeps_none(backend: BackendChoice) {
    for (engine, kind, is_hull) in [
        (Engine::Avian, 0, true),
        (Engine::Rapier, 0, false),
        (Engine::Rapier, 1, true),
        (Engine::Avian, 1, false),
    ] {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_tank(rig.world_mut(), Vec3::splat(9.0));
        let floor = engine.spawn_floor(&mut rig);
        rig.world_mut().entity_mut(floor).remove::<ParticleCoupling>();
        let system = puddle(&mut rig, LOOSE[kind]);
        let body = spawn_cube(&mut rig, engine, is_hull, 16.0, Vec3::new(0.12, 0.3, 0.12));
        engine.throw(&mut rig, body, Vec3::NEG_Y * 4.0, Vec3::ZERO);
        frames(&mut rig, 80);
        let below = rig.particles(system).positions.iter().filter(|at| at.y < 0.0).count();
        assert_within(&format!("{engine:?}, material {kind}: below"), below as f32, 0.0..=0.0);
        assert_within(
            "inside",
            count_inside(&mut rig, system, body, Vec3::splat(0.16)) as f32,
            0.0..=0.0,
        );
    }
}

fn a_crate_that_is_spawned_in_a_pool_floats(backend: BackendChoice) {
    for (engine, is_hull) in [(Engine::Avian, true), (Engine::Avian, false), (Engine::Rapier, true)]
    {
        let mut rig = engine_rig(backend, engine);
        let pool =
            rig.spawn(tank(Liquid::water(), 0.01, UVec3::new(16, 12, 16), UVec3::new(16, 60, 16)));
        frames(&mut rig, 16);
        let body = spawn_cube(&mut rig, engine, is_hull, 1.0, Vec3::new(0.16, 0.15, 0.16));
        assert_within(
            &format!("{engine:?}, hull {is_hull}"),
            highest_speed(&mut rig, pool, 160),
            0.4..=4.0,
        );
        assert_within(
            "inside",
            count_inside(&mut rig, pool, body, Vec3::splat(0.16)) as f32,
            0.0..=0.0,
        );
        assert_within("height", place(&mut rig, body).y, 0.23..=0.29);
    }
}

fn a_nozzle_inside_its_tap_still_runs(backend: BackendChoice) {
    for (material, is_mesh) in EVERY_KIND.into_iter().flat_map(|own| [(own, false), (own, true)]) {
        let mut rig = rig_with(backend, with_scenes);
        let collider = boxed(&mut rig, Vec3::new(0.05, 0.2, 0.05), is_mesh);
        rig.spawn((collider, Transform::from_xyz(0.0, -0.08, 0.0)));
        let system = rig.spawn((
            ParticleSystem::new(2_000, 0.004).with_gravity(Vec3::ZERO),
            ParticleEmitter::nozzle(0.012, 1.0),
        ));
        material(&mut rig, system);
        frames(&mut rig, 32);
        let frame = rig.particles(system);
        assert_within(
            &format!("mesh {is_mesh}: mean height"),
            mean(&frame.positions).y,
            0.22..=0.28,
        );
        assert_near(mean(&frame.velocities), Vec3::Y, 0.1);
    }
}

fn a_particle_deep_among_blocks_gets_out(backend: BackendChoice) {
    let mut rig = rig(backend);
    for k in 0..27 {
        let at = 0.3 * (UVec3::new(k % 3, k / 3 % 3, k / 9).as_vec3() - 1.0);
        rig.spawn((
            ParticleCollider::from(Cuboid::from_length(0.3)),
            Transform::from_translation(at),
        ));
    }
    let system = rig.spawn((weightless(1, 0.01), Liquid::water()));
    rig.add(system, vec![Particle::new(Vec3::new(0.02, 0.05, 0.01))]);
    assert_within("speed", highest_speed(&mut rig, system, 96), 0.4..=2.0);
    assert!(rig.particles(system).positions[0].abs().max_element() > 0.45);
}

fn a_particle_with_no_way_out_stays_above_its_floor(backend: BackendChoice) {
    for material in LOOSE {
        let mut rig = rig(backend);
        for (thickness, y) in [(0.04, -0.02), (1.0, 0.52)] {
            let slab = ParticleCollider::from(Cuboid::new(200.0, thickness, 200.0));
            rig.spawn((slab, Transform::from_xyz(0.0, y, 0.0)));
        }
        let system = rig.spawn(ParticleSystem::new(1, 0.02));
        material(&mut rig, system);
        rig.add(system, vec![Particle::new(Vec3::Y * 0.01)]);
        frames(&mut rig, 32);
        assert_within("height", rig.particles(system).positions[0].y, 0.0..=0.02);
    }
}

/// From some places in this slit, the room's corner looks like free space.
fn a_slit_in_the_corner_of_a_mesh_is_left(backend: BackendChoice) {
    for height in (0..8u8).map(|k| 0.0335 + 0.001 * f32::from(k)) {
        let mut rig = rig_with(backend, with_scenes);
        let half = Vec3::new(0.4, 0.5, 0.3);
        let place = Transform::from_translation(half);
        let system = rig.spawn((ParticleSystem::new(1, 0.025), Grains::sand(), place));
        Vessel::Mesh.enclose(rig.world_mut(), system, half);
        rig.finish_loading(system);
        rig.add(system, vec![Particle::new(Vec3::new(0.7926, height, 0.5784))]);
        let chest = ParticleCollider::from(Cuboid::new(0.1584, 0.1697, 0.1719));
        rig.spawn((chest, Transform::from_xyz(0.7037, 0.05, 0.509)));
        frames(&mut rig, 128);
        assert_within("speed", top_speed(&rig.particles(system)), 0.0..=0.1);
    }
}
