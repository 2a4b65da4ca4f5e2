//! Bodies that something other than the particles holds too: floors, joints, locks and passengers.

use bevy_rapier3d::prelude as rapier;

use crate::support::{engines::Engine, props::*, scenes::tank, *};

on_each_backend!(
    a_boat_bears_its_passenger: long,
    a_light_pail_stands_or_hangs_calmly: long,
    a_locked_box_gets_its_whole_buoyancy: long,
    a_flood_floats_a_crate_off_the_floor: long,
    a_stack_floats_at_its_whole_weight: long,
    a_hinged_water_wheel_turns_steadily: long,
    a_glass_is_carried_and_poured_by_a_joint: long,
    a_thrown_bottle_gains_no_energy: long,
    a_dropped_pail_keeps_its_water: long,
);

/// The mean of a measure over some frames, and its RMS deviation.
fn watch(rig: &mut Rig, count: u32, mut measure: impl FnMut(&mut Rig) -> f32) -> (f32, f32) {
    let values = Vec::from_iter((0..count).map(|_| {
        rig.update();
        Vec3::X * measure(rig)
    }));
    let middle = mean(&values);
    (middle.x, rms(&Vec::from_iter(values.iter().map(|value| value - middle))))
}

fn a_boat_bears_its_passenger(backend: BackendChoice) {
    for (engine, is_joined) in Engine::BOTH.into_iter().flat_map(|own| [(own, false), (own, true)])
    {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_tank(rig.world_mut(), Vec3::new(3.0, 2.0, 2.0));
        let hull = vessel(Vec3::new(1.9, 0.4, 0.9), 0.05);
        let boat = engine.spawn_prop(&mut rig, &hull, 40.0, Vec3::new(1.5, 1.25, 1.0));
        let body = [(Vec3::ZERO, Vec3::new(0.4, 0.5, 0.4))];
        let passenger = engine.spawn_prop(&mut rig, &body, 80.0, Vec3::new(1.5, 1.3, 1.0));
        if is_joined {
            engine.join(&mut rig, Joint::Weld, passenger, boat);
        }
        let pond =
            rig.spawn(tank(Liquid::water(), 0.05, UVec3::new(30, 10, 20), UVec3::new(30, 20, 20)));
        frames(&mut rig, 5 * 64);
        let (keel, bobbing) = watch(&mut rig, 64, |rig| place(rig, boat).y - 0.25);
        assert_within(&format!("{engine:?}, joined {is_joined}: keel"), keel, 0.934..=0.984);
        assert_within("bobbing", bobbing, 0.0..=0.005);
        assert_within("unrest", rms(&rig.particles(pond).velocities), 0.0..=0.03);
    }
}

fn a_light_pail_stands_or_hangs_calmly(backend: BackendChoice) {
    let inside = Vec3::new(0.2, 0.24, 0.2);
    for engine in Engine::BOTH {
        for (is_sand, hangs) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut rig = engine_rig(backend, engine);
            engine.spawn_floor(&mut rig);
            let at = Vec3::Y * if hangs { 0.5 } else { 0.13 };
            let pail = engine.spawn_prop(&mut rig, &vessel(inside, 0.01), 0.5, at);
            if hangs {
                let hook = engine.spawn_hand(&mut rig, at + Vec3::Y * 0.25);
                engine.join(&mut rig, Joint::Ball, hook, pail);
            }
            let system = rig.spawn(ParticleSystem::new(1_000, 0.01));
            rig.world_mut().entity_mut(pail).insert(rapier::Sleeping::default());
            LOOSE[usize::from(is_sand)](&mut rig, system);
            rig.spawn(block(system, at - 0.5 * inside, at + Vec3::new(0.1, 0.04, 0.1)));
            frames(&mut rig, 4 * 64);
            let (frame, what) =
                (rig.particles(system), format!("{engine:?}, sand {is_sand}, hangs {hangs}"));
            assert_within(&what, rms(&frame.velocities), 0.0..=0.03);
            assert_within("moved", place(&mut rig, pail).distance(at), 0.0..=0.02);
            assert!(
                frame.ids.len() > 700
                    && count_in(&mut rig, system, pail, inside) == frame.ids.len(),
                "{what}"
            );
            if !hangs {
                let falls_asleep = (0..640).any(|_| {
                    rig.update();
                    is_asleep(&rig, pail)
                });
                assert_within("asleep", f32::from(falls_asleep), 1.0..=1.0);
            }
        }
    }
}

fn a_locked_box_gets_its_whole_buoyancy(backend: BackendChoice) {
    for (engine, density) in
        Engine::BOTH.into_iter().flat_map(|own| [20.0, 100.0, 500.0].map(|density| (own, density)))
    {
        let mut rig = engine_rig(backend, engine);
        let body = engine.spawn_crate(
            rig.world_mut(),
            Vec3::splat(0.2),
            density,
            Vec3::new(0.24, 0.22, 0.24),
        );
        engine.lock(&mut rig, body);
        rig.world_mut().entity_mut(body).insert(ParticleLoad::default());
        let pond = rig.spawn(tank(Liquid::water(), 0.02, UVec3::splat(12), UVec3::new(12, 20, 12)));
        frames(&mut rig, 128);
        let (got, _) =
            watch(&mut rig, 32, |rig| rig.edit::<ParticleBody>(body).latest().unwrap().force().y);
        let (read, _) =
            watch(&mut rig, 32, |rig| rig.edit::<ParticleLoad>(body).latest().unwrap().force().y);
        assert_within(&format!("{engine:?}, {density} kg/m³: force"), got, 70.6..=86.4);
        assert_within("load", read, 70.6..=86.4);
        assert_within("unrest", rms(&rig.particles(pond).velocities), 0.0..=0.03);
    }
}

fn a_flood_floats_a_crate_off_the_floor(backend: BackendChoice) {
    for (engine, density) in [
        (Engine::Avian, 300.0),
        (Engine::Rapier, 300.0),
        (Engine::Avian, 800.0),
        (Engine::Rapier, 1300.0),
    ] {
        let mut rig = engine_rig(backend, engine);
        let room = Vec3::new(0.56, 1.0, 0.4);
        engine.spawn_floor(&mut rig);
        engine.spawn_tank(rig.world_mut(), room);
        let body = engine.spawn_crate(
            rig.world_mut(),
            Vec3::splat(0.16),
            density,
            Vec3::new(0.38, 0.08, 0.2),
        );
        let down = Transform::from_xyz(-0.2, -0.42, 0.0)
            .with_rotation(Quat::from_rotation_x(std::f32::consts::PI));
        let tap = ParticleEmitter::nozzle(0.08, 0.8);
        // The floor is a collider in one engine's room, and the bounds in the other's.
        let half = 0.5 * room + Vec3::Y * 0.1 * f32::from(engine == Engine::Avian);
        let system = (ParticleSystem::new(1_100, 0.02), Liquid::water(), ParticleBounds::new(half));
        rig.spawn((system, Transform::from_translation(0.5 * room), children![(tap, down)]));
        frames(&mut rig, 8 * 64);
        let (height, _) = watch(&mut rig, 32, |rig| place(rig, body).y);
        let floating = 0.32 + 0.16 * (0.5 - density / 1e3);
        let range = if density < 1e3 { floating - 0.03..=floating + 0.03 } else { 0.07..=0.09 };
        assert_within(&format!("{engine:?}, {density} kg/m³: height"), height, range);
    }
}

fn a_stack_floats_at_its_whole_weight(backend: BackendChoice) {
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_tank(rig.world_mut(), Vec3::new(1.0, 1.0, 1.0));
        let stack = [(0.6, 0.2, 1.4, 0.4), (0.4, 0.1, 12.0, 0.55), (0.3, 0.1, 16.0, 0.65)].map(
            |(width, height, mass, y)| {
                let size = Vec3::new(width, height, width);
                engine.spawn_prop(&mut rig, &[(Vec3::ZERO, size)], mass, Vec3::new(0.5, y, 0.5))
            },
        );
        let pond = rig.spawn(tank(Liquid::water(), 0.025, UVec3::new(20, 6, 20), UVec3::splat(20)));
        frames(&mut rig, 5 * 64);
        let (keel, bobbing) = watch(&mut rig, 64, |rig| place(rig, stack[0]).y - 0.1);
        // 29.4 liters raise the pond, and lie under the crate.
        assert_within(&format!("{engine:?}: draught"), 0.3294 - keel, 0.069..=0.095);
        assert_within("bobbing", bobbing, 0.0..=0.003);
        assert_within("top", place(&mut rig, stack[2]).y - keel, 0.34..=0.36);
        assert_within("unrest", rms(&rig.particles(pond).velocities), 0.0..=0.03);
    }
}

fn a_hinged_water_wheel_turns_steadily(backend: BackendChoice) {
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        let paddles =
            [Vec3::new(0.8, 0.02, 0.2), Vec3::new(0.02, 0.8, 0.2)].map(|size| (Vec3::ZERO, size));
        let wheel = engine.spawn_prop(&mut rig, &paddles, 3.0, Vec3::ZERO);
        let axle = engine.spawn_hand(&mut rig, Vec3::ZERO);
        engine.join(&mut rig, Joint::Hinge, axle, wheel);
        let down = Transform::from_xyz(-0.25, 0.5, 0.0)
            .with_rotation(Quat::from_rotation_x(std::f32::consts::PI));
        let jet = (ParticleEmitter::nozzle(0.04, 1.0).with_lifetime(0.6), down);
        rig.spawn((ParticleSystem::new(2_000, 0.0125), Liquid::water(), children![jet]));
        frames(&mut rig, 6 * 64);
        let (spin, ripple) =
            watch(&mut rig, 128, |rig| rig.edit::<ParticleBody>(wheel).angular_velocity.z);
        // The water meets it at 3.3 m/s, 0.25 m out.
        assert_within(&format!("{engine:?}: spin"), spin, 5.0..=13.2);
        assert_within("ripple", ripple / spin, 0.0..=0.05);
        assert_near(place(&mut rig, wheel), Vec3::ZERO, 2e-3);
    }
}

fn a_glass_is_carried_and_poured_by_a_joint(backend: BackendChoice) {
    let (inside, at) = (Vec3::new(0.08, 0.16, 0.08), Vec3::Y * 0.5);
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        let glass = engine.spawn_prop(&mut rig, &vessel(inside, 0.005), 0.1, at);
        let hand = engine.spawn_hand(&mut rig, at + Vec3::X * 0.05);
        engine.join(&mut rig, Joint::Weld, hand, glass);
        let system = rig.spawn((ParticleSystem::new(1_000, 0.005), Liquid::water()));
        rig.spawn(block(system, at - 0.5 * inside, at + Vec3::new(0.04, 0.01, 0.04)));
        frames(&mut rig, 32);
        let play = |rig: &mut Rig, way: Vec3, turn: f32| {
            for step in 0..128 {
                let pace = (step as f32 * std::f32::consts::PI / 128.0).sin().powi(2);
                engine.drive(rig, hand, way * pace, Vec3::Z * turn * pace);
                rig.update();
            }
            frames(rig, 96);
        };
        play(&mut rig, Vec3::Y * 0.4, 0.0);
        play(&mut rig, Vec3::X * 0.6, 0.0);
        assert_within(
            &format!("{engine:?}: unrest"),
            rms(&rig.particles(system).velocities),
            0.0..=0.03,
        );
        assert_near(place(&mut rig, glass), at + Vec3::new(0.6, 0.4, 0.0), 0.01);
        assert_eq!(count_in(&mut rig, system, glass, inside), 576, "{engine:?}");
        play(&mut rig, Vec3::ZERO, 2.4);
        assert_within("left in it", count_in(&mut rig, system, glass, inside) as f32, 0.0..=10.0);
    }
}

fn a_thrown_bottle_gains_no_energy(backend: BackendChoice) {
    let (inside, at) = (Vec3::new(0.08, 0.24, 0.08), Vec3::Y);
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_floor(&mut rig);
        let mut planks = vessel(inside, 0.01);
        planks.push((-planks[0].0, planks[0].1));
        let bottle = engine.spawn_prop(&mut rig, &planks, 0.1, at);
        engine.throw(&mut rig, bottle, Vec3::new(2.0, 2.0, 0.0), Vec3::Z * 8.0);
        let system = rig.spawn((ParticleSystem::new(1_000, 0.008), Liquid::water()));
        let (fill, _) = block(system, -0.5 * inside, 0.5 * inside.with_y(0.0));
        rig.spawn((fill, Transform::from_xyz(0.0, -0.06, 0.0), ChildOf(bottle)));
        rig.world_mut().entity_mut(system).insert(ParticleReadback::default());
        frames(&mut rig, 3);
        let energy = |rig: &mut Rig| {
            rig.update();
            let frame = rig.edit::<ParticleReadback>(system).latest().unwrap().clone();
            let (body, pose) =
                (rig.edit::<ParticleBody>(bottle).clone(), *rig.edit::<Transform>(bottle));
            let spin = pose.rotation.inverse() * body.angular_velocity;
            let water = 0.5 * rms(&frame.velocities).powi(2) + 9.81 * mean(&frame.positions).y;
            water * frame.ids.len() as f32 * 1e3 * 0.016f32.powi(3)
                + body.mass * (0.5 * body.velocity.length_squared() + 9.81 * pose.translation.y)
                + 0.5 * spin.dot(body.inertia * spin)
        };
        let energies = Vec::from_iter((0..6 * 64).map(|_| energy(&mut rig)));
        // Compression stores some at each impact and gives it back, unseen by this sum.
        let energies =
            Vec::from_iter(energies.windows(16).map(|own| own.iter().sum::<f32>() / 16.0));
        let (mut least, mut gain) = (energies[0], 0.0f32);
        for &energy in &energies {
            (least, gain) = (least.min(energy), gain.max(energy - least));
        }
        assert_within(&format!("{engine:?}: gain"), gain / energies[0], 0.0..=0.03);
        let frame = rig.particles(system);
        assert_within("unrest", rms(&frame.velocities), 0.0..=0.03);
        assert!(
            frame.ids.len() > 170 && count_in(&mut rig, system, bottle, inside) == frame.ids.len()
        );
    }
}

fn a_dropped_pail_keeps_its_water(backend: BackendChoice) {
    let (inside, at) = (Vec3::new(0.2, 0.3, 0.2), Vec3::Y * 0.45);
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_floor(&mut rig);
        let pail = engine.spawn_prop(&mut rig, &vessel(inside, 0.01), 0.5, at);
        let system = rig.spawn((ParticleSystem::new(1_000, 0.01), Liquid::water()));
        rig.spawn(block(system, at - 0.5 * inside, at + Vec3::new(0.1, -0.03, 0.1)));
        frames(&mut rig, 20);
        let highest = (0..300).fold(0.0f32, |highest, _| {
            rig.update();
            highest.max(place(&mut rig, pail).y)
        });
        assert_within(&format!("{engine:?}: bounce"), highest - 0.16, -0.01..=0.03);
        assert_within("kept", count_in(&mut rig, system, pail, inside) as f32, 570.0..=600.0);
        // Drops that have splashed out slide on over the floor.
        let frame = rig.particles(system);
        let kept =
            frame.positions.iter().zip(frame.velocities).filter(|(at, _)| at.xz().length() < 0.1);
        assert_within("unrest", rms(&Vec::from_iter(kept.map(|(_, own)| own))), 0.0..=0.03);
    }
}
