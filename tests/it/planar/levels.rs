//! Levels that stream, and sources in them.

use super::*;

on_each_backend!(
    a_pond_outlasts_a_change_of_its_basin: long,
    far_chunks_hold_nothing_up: long,
    a_fill_skips_a_model_in_parts,
    a_nozzle_inside_its_tap_still_runs,
    any_vessel_gets_the_asked_area: long,
    a_floor_with_no_depth_collides,
    a_fill_inside_a_solid_room_says_why_it_is_empty,
    memory_is_linear_in_systems_and_colliders: long,
    a_despawned_system_gives_its_last_snapshot,
);

/// 1 m wide, with its lowest point at `y`.
fn basin(cuts: i16, y: f32) -> ParticleCollider {
    let along = (-cuts..=cuts).map(|k| 50.0 * f32::from(k) / f32::from(cuts));
    line(along.map(|x| [x, y + 0.015 * x * x]))
}

fn a_pond_outlasts_a_change_of_its_basin(backend: BackendChoice) {
    for (case, insert) in ["shape", "entity", "late mesh"].into_iter().zip(LOOSE.iter().cycle()) {
        let mut rig = plane(backend);
        let level = rig.spawn(basin(8, 0.0));
        let system = rig.spawn(ParticleSystem::new(100, 2.0));
        insert(&mut rig, system);
        rig.spawn(fill(system, [-12.0, 6.0], [12.0, 22.0]));
        frames(&mut rig, 48);
        match case {
            "shape" => *rig.edit(level) = basin(4_096, -10.0),
            "entity" => {
                rig.world_mut().despawn(level);
                rig.spawn(basin(4_096, -10.0));
            }
            _ => {
                let late = rig.world().resource::<Assets<Mesh>>().reserve_handle();
                rig.edit::<ParticleCollider>(level).shape = late.clone().into();
                frames(&mut rig, 20);
                let floor = Mesh::from(Rectangle::new(1e3, 20.0)).translated_by(Vec3::Y * -20.0);
                rig.world_mut().resource_mut::<Assets<Mesh>>().insert(&late, floor).unwrap();
            }
        }
        frames(&mut rig, 48);
        let lowest = rig.particles(system).positions.iter().map(|at| at.y).fold(9.0, f32::min);
        assert_within(case, lowest, -10.0..=-6.0);
    }
}

fn far_chunks_hold_nothing_up(backend: BackendChoice) {
    let [alone, among_chunks] = [false, true].map(|has_chunks| {
        let mut rig = plane(backend);
        let tap = ParticleEmitter::nozzle(3.0, 1.0);
        let system = rig.spawn((ParticleSystem::new(500, 1.0), Liquid::water(), tap));
        for step in 0..8u16 {
            if has_chunks {
                let late = rig.world().resource::<Assets<Mesh>>().reserve_handle();
                let chunk = if step % 2 == 0 { basin(512, 0.0) } else { late.into() };
                rig.spawn((chunk, at(1e5, 100.0 * f32::from(step))));
            }
            frames(&mut rig, 8);
        }
        rig.particles(system).positions
    });
    assert!(alone.len() > 140 && alone == among_chunks, "{}", alone.len());
}

fn a_fill_skips_a_model_in_parts(backend: BackendChoice) {
    let mut rig = plane(backend);
    let model = rig.spawn(ParticleCollider::scene());
    let half = rig.mesh_asset(CircularSector::new(20.0, std::f32::consts::FRAC_PI_2));
    for turn in [0.0, std::f32::consts::PI] {
        let place = Transform::from_rotation(Quat::from_rotation_z(turn));
        rig.spawn((Mesh2d(half.clone()), place, ChildOf(model)));
    }
    let system = rig.spawn((weightless(300, 2.0).with_paused(true), Liquid::water()));
    rig.spawn(fill(system, [-32.0, -32.0], [32.0, 32.0]));
    rig.finish_loading(system);
    let frame = rig.particles(system);
    assert_within("particles", frame.ids.len() as f32, 155.0..=185.0);
    assert_eq!(count(&frame, |own| own.length() < 20.0), 0);
}

fn a_nozzle_inside_its_tap_still_runs(backend: BackendChoice) {
    let mut rig = plane(backend);
    let tap = rig.mesh_asset(Rectangle::new(10.0, 20.0));
    rig.spawn((ParticleCollider::from(tap), at(0.0, -8.0)));
    let system = ParticleSystem::new(200, 0.5).with_gravity(Vec3::ZERO);
    let system = rig.spawn((system, Liquid::water(), ParticleEmitter::nozzle(1.5, 1.0)));
    rig.finish_loading(system);
    rig.step(24);
    let frame = rig.particles(system);
    assert!(frame.ids.len() > 100 && count(&frame, |own| own.y < 2.0) < 15, "{frame:?}");
}

fn any_vessel_gets_the_asked_area(backend: BackendChoice) {
    for (radius, width) in [(0.5, 6.0), (0.4, 6.0), (0.2, 6.0), (1.0, 3.0), (1.0, 5.0), (1.0, 7.0)]
    {
        let (mut rig, depth) = (plane(backend), 30.0 * radius + 1.1);
        rig.spawn(trough(width, 100.0));
        let system = rig.spawn((ParticleSystem::new(500, radius), Liquid::water()));
        rig.spawn(fill(system, [-0.5 * width, 0.0], [0.5 * width, depth]));
        frames(&mut rig, 48);
        let held = count(&rig.particles(system), |own| own.y > 0.0 && own.x.abs() < 0.5 * width);
        let share = held as f32 * 4.0 * radius * radius / (width * depth);
        assert_within(&format!("{radius} in {width}"), share, 0.95..=1.05);
    }
}

fn a_floor_with_no_depth_collides(backend: BackendChoice) {
    let flattened = [Vec3::new(5.0, 1.0, 0.0), Vec3::new(5.0, 0.0, 1.0)];
    for (scale, insert) in flattened.into_iter().zip(LOOSE) {
        let mut rig = plane(backend);
        rig.spawn((line([[-10.0, 0.0], [10.0, 0.0]]), Transform::from_scale(scale)));
        let system = rig.spawn(ParticleSystem::new(1, 2.0));
        insert(&mut rig, system);
        rig.add(system, vec![Particle::new(Vec3::new(30.0, 20.0, 0.0))]);
        frames(&mut rig, 32);
        assert_eq!(heard(&mut rig), []);
        assert_near(rig.particles(system).positions[0], Vec3::new(30.0, 2.0, 0.0), 0.5);
    }
}

fn a_fill_inside_a_solid_room_says_why_it_is_empty(backend: BackendChoice) {
    let mut rig = plane(backend);
    let room = rig.mesh_asset(Rectangle::from_length(400.0));
    let room = rig.spawn(ParticleCollider::from(room));
    let system = rig.spawn((ParticleSystem::new(100, 5.0), Liquid::water()));
    for (is_hollow, alive) in [(false, 0), (true, 100)] {
        rig.edit::<ParticleCollider>(room).hollow = is_hollow;
        rig.spawn(fill(system, [-50.0, -50.0], [50.0, 50.0]));
        frames(&mut rig, 4);
        assert_eq!(rig.stats(system).alive, alive);
    }
    one_problem(&mut rig, ProblemOutcome::Ignored, &["hollow", "closed mesh"]);
}

fn memory_is_linear_in_systems_and_colliders(backend: BackendChoice) {
    let [few, many] = [16u16, 128].map(|systems| {
        let mut rig = plane(backend);
        for k in 0..systems {
            let system = ParticleSystem::new(8, 2.0).with_substeps(Substeps::Fixed(2));
            let (drop, place) = (ParticleFill::from(Circle::new(3.0)), at(4e2 * f32::from(k), 0.0));
            rig.spawn((system, Liquid::water(), drop, place, children![basin(4, -3.0)]));
        }
        frames(&mut rig, 4);
        rig.device_memory() as f32 / f32::from(systems)
    });
    assert_within("growth", many / few, 0.5..=1.01);
}

fn a_despawned_system_gives_its_last_snapshot(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = pond(&mut rig, Liquid::water(), 2.0, 20.0, 20.0);
    frames(&mut rig, 4);
    let expected = rig.snapshot(system).to_bytes();
    let (sender, taken) = std::sync::mpsc::channel();
    let send = move |taken: On<SnapshotTaken>| _ = sender.send(taken.snapshot.to_bytes());
    rig.world_mut().entity_mut(system).observe(send).trigger(TakeSnapshot::new);
    rig.world_mut().despawn(system);
    rig.update();
    assert!(Vec::from_iter(taken.try_iter()) == [expected]);
}
