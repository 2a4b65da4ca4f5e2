//! Bodies that bear many times their weight, down to those of the engines' default density.

use crate::support::{engines::Engine, props::*, scenes::tank, *};

on_each_backend!(
    a_pause_leaves_a_light_pail_calm: long,
    a_nudged_pail_of_any_mass_calms_down: long,
    a_kick_is_not_multiplied: long,
    the_lightest_bodies_stay_against_their_stops: long,
    the_lightest_raft_bears_its_cargo: long,
    a_plunging_body_gets_no_ballast: long,
    a_released_crate_is_not_shot_off: long,
);

/// In kg/m³.
const DEFAULT_DENSITY: f32 = 1.0;

fn a_pause_leaves_a_light_pail_calm(backend: BackendChoice) {
    let (inside, at) = (Vec3::new(0.16, 0.2, 0.16), Vec3::Y * 0.11);
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_floor(&mut rig);
        engine.spawn_prop(&mut rig, &vessel(inside, 0.01), 0.2, at);
        let system = rig.spawn((
            ParticleSystem::new(500, 0.01),
            Liquid::water(),
            ParticleReadback::default(),
        ));
        rig.spawn(block(system, at - 0.5 * inside, at + Vec3::new(0.08, 0.04, 0.08)));
        frames(&mut rig, 160);
        for (particles, physics) in [(true, false), (true, true), (false, true)] {
            for is_paused in [true, false] {
                rig.edit::<ParticleSystem>(system).paused = is_paused && particles;
                engine.pause(&mut rig, is_paused && physics);
                let unrests = (0..16).map(|_| {
                    rig.update();
                    rms(&rig.edit::<ParticleReadback>(system).latest().unwrap().velocities)
                });
                let what = format!("{engine:?}, particles {particles}, physics {physics}");
                assert_within(&what, unrests.fold(0.0, f32::max), 0.0..=0.05);
            }
        }
    }
}

/// It holds 4 kg. The lightest has the engines' default density. Two ride in a lift.
fn a_nudged_pail_of_any_mass_calms_down(backend: BackendChoice) {
    let (inside, at) = (Vec3::new(0.16, 0.2, 0.16), Vec3::Y * 0.11);
    let cases = [(0.5, 0.0), (0.1, 1.0), (0.002, 0.0), (0.002, 1.0)];
    for (engine, (mass, lift)) in
        Engine::BOTH.into_iter().flat_map(|own| cases.map(|case| (own, case)))
    {
        let mut rig = engine_rig(backend, engine);
        let floor = engine.spawn_floor(&mut rig);
        engine.make_kinematic(&mut rig, floor);
        let pail = engine.spawn_prop(&mut rig, &vessel(inside, 0.01), mass, at);
        let system = rig.spawn((ParticleSystem::new(300, 0.0133), Liquid::water()));
        rig.spawn(block(system, at - 0.5 * inside, at + Vec3::new(0.08, 0.06, 0.08)));
        frames(&mut rig, 96);
        for step in 1..=64 {
            engine.throw(&mut rig, floor, Vec3::Y * lift * step as f32 / 64.0, Vec3::ZERO);
            rig.update();
        }
        for sideways in [2.0, 0.0, -2.0, 0.0] {
            rig.edit::<ParticleSystem>(system).gravity.x = sideways;
            frames(&mut rig, if sideways == 0.0 { 96 } else { 2 });
        }
        let frame = rig.particles(system);
        let unrest = rms(&Vec::from_iter(frame.velocities.iter().map(|own| own - Vec3::Y * lift)));
        assert_within(&format!("{engine:?}, {mass} kg at {lift} m/s"), unrest, 0.0..=0.03);
        assert_eq!(count_in(&mut rig, system, pail, inside), frame.ids.len());

        rig.world_mut().trigger(ClearParticles::new(system));
        engine.throw(&mut rig, pail, Vec3::Y * 3.0, Vec3::ZERO);
        frames(&mut rig, 3);
        assert_within("mass when empty", rig.edit::<ParticleBody>(pail).mass / mass, 0.99..=1.01);
    }
}

/// The pail hangs, so that no friction takes the momentum. The lighter one's ballast is 10 to 17 times
/// its mass. On Avian its proxy also scales up the inertia that steadies the joint, and so passes on more.
fn a_kick_is_not_multiplied(backend: BackendChoice) {
    let (inside, at, kick) = (Vec3::new(0.16, 0.2, 0.16), Vec3::Y * 0.5, Vec3::X * 0.4);
    let cases = [
        (Engine::Avian, 0.4, 0.3..=1.5),
        (Engine::Rapier, 0.4, 0.3..=1.5),
        (Engine::Avian, 0.02, 0.5..=4.0),
        (Engine::Rapier, 0.02, 0.3..=1.5),
    ];
    for (engine, mass, bounds) in cases {
        let mut rig = engine_rig(backend, engine);
        let pail = engine.spawn_prop(&mut rig, &vessel(inside, 0.01), mass, at);
        let hook = engine.spawn_hand(&mut rig, at + Vec3::Y * 2.0);
        engine.join(&mut rig, Joint::Ball, hook, pail);
        let system = rig.spawn((ParticleSystem::new(300, 0.0133), Liquid::water()));
        rig.spawn(block(system, at - 0.5 * inside, at + Vec3::new(0.08, 0.06, 0.08)));
        frames(&mut rig, 128);
        engine.kick(&mut rig, pail, kick);
        frames(&mut rig, 12);
        let frame = rig.particles(system);
        let momentum = mean(&frame.velocities).x * frame.ids.len() as f32 * 0.0266f32.powi(3) * 1e3;
        assert_within(&format!("{engine:?}, {mass} kg"), momentum / kick.x, bounds);
    }
}

/// A float under a ledge, and a loose gate that a pond presses against a wall.
fn the_lightest_bodies_stay_against_their_stops(backend: BackendChoice) {
    let ledge = [(Vec3::new(0.25, 0.325, 0.2), Vec3::new(0.3, 0.05, 0.3))];
    let frame = [
        (Vec3::new(0.65, 0.3, 0.2), Vec3::new(0.1, 0.6, 0.6)),
        (Vec3::new(0.55, 0.552, 0.2), Vec3::new(0.3, 0.1, 0.6)),
    ];
    let scenes: [(&[Plank], _, _, u32); 2] = [
        (&ledge, Vec3::new(0.25, 0.21, 0.2), Vec3::splat(0.18), 10),
        (&frame, Vec3::new(0.55, 0.25, 0.2), Vec3::new(0.1, 0.5, 0.5), 20),
    ];
    for (engine, (stops, at, size, length)) in
        Engine::BOTH.into_iter().flat_map(|own| scenes.map(|scene| (own, scene)))
    {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_floor(&mut rig);
        let stops = engine.spawn_prop(&mut rig, stops, 1.0, Vec3::ZERO);
        engine.make_kinematic(&mut rig, stops);
        let body = engine.spawn_crate(rig.world_mut(), size, DEFAULT_DENSITY, at);
        let pond = rig.spawn(tank(
            Liquid::water(),
            0.025,
            UVec3::new(10, 9, 8),
            UVec3::new(length, 20, 8),
        ));
        frames(&mut rig, 192);
        assert_within(
            &format!("{engine:?}: moved"),
            place(&mut rig, body).distance(at),
            0.0..=0.015,
        );
        assert_within("unrest", rms(&rig.particles(pond).velocities), 0.0..=0.04);
    }
}

/// 10 kg press it 4 cm into a pond that they raise by 1.6 cm.
fn the_lightest_raft_bears_its_cargo(backend: BackendChoice) {
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        engine.spawn_tank(rig.world_mut(), Vec3::new(0.8, 1.0, 0.8));
        let [_, cargo] = [(0.5, 0.15, DEFAULT_DENSITY, 0.33), (0.3, 0.08, 1_400.0, 0.445)].map(
            |(width, height, density, y)| {
                let size = Vec3::new(width, height, width);
                engine.spawn_crate(rig.world_mut(), size, density, Vec3::new(0.4, y, 0.4))
            },
        );
        rig.spawn(tank(Liquid::water(), 0.025, UVec3::new(16, 5, 16), UVec3::new(16, 20, 16)));
        frames(&mut rig, 192);
        assert_within(&format!("{engine:?}: height"), place(&mut rig, cargo).y, 0.39..=0.43);
    }
}

/// The water stops it with about 100 times its weight.
fn a_plunging_body_gets_no_ballast(backend: BackendChoice) {
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        let body =
            engine.spawn_crate(rig.world_mut(), Vec3::splat(0.2), 125.0, Vec3::new(0.3, 1.0, 0.3));
        rig.spawn(tank(Liquid::water(), 0.025, UVec3::new(12, 8, 12), UVec3::new(12, 40, 12)));
        frames(&mut rig, 2);
        engine.throw(&mut rig, body, Vec3::Y * -12.0, Vec3::ZERO);
        for _ in 0..8 {
            rig.update();
            assert_within("mass", rig.edit::<ParticleBody>(body).mass, 0.99..=1.01);
        }
        assert_within("velocity", rig.edit::<ParticleBody>(body).velocity.y, -2.0..=4.0);
    }
}

/// A press pushes it into water or sand, and then backs off at 1 m/s.
fn a_released_crate_is_not_shot_off(backend: BackendChoice) {
    for (engine, material) in Engine::BOTH.into_iter().flat_map(|own| LOOSE.map(|add| (own, add))) {
        for density in [DEFAULT_DENSITY, 30.0] {
            let mut rig = engine_rig(backend, engine);
            engine.spawn_floor(&mut rig);
            let (corner, size) = (Vec3::new(0.22, 0.0, 0.22), Vec3::splat(0.2));
            let system = rig.spawn((
                ParticleSystem::new(700, 0.02),
                ParticleBounds::new(corner.with_y(2.0)),
                Transform::from_xyz(0.0, 1.9, 0.0),
            ));
            material(&mut rig, system);
            rig.spawn(block(system, -corner, corner.with_y(0.2)));
            frames(&mut rig, 16);
            let light = engine.spawn_crate(rig.world_mut(), size, density, Vec3::Y * 0.3);
            let press = engine.spawn_crate(rig.world_mut(), size, 100.0, Vec3::Y * 0.52);
            engine.make_kinematic(&mut rig, press);
            let speeds = (0..56).map(|tick| {
                let rise = if tick < 32 { -0.3 } else { 1.0 };
                engine.throw(&mut rig, press, Vec3::Y * rise, Vec3::ZERO);
                rig.update();
                rig.world().get::<ParticleBody>(light).map_or(0.0, |own| own.velocity.length())
            });
            let what = format!("{engine:?} at {density} kg/m³: top speed");
            assert_within(&what, speeds.fold(0.0, f32::max), 0.3..=3.5);
        }
    }
}
