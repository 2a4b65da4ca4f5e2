//! Calm liquid sleeps, and behaves as if it did not.

use crate::{
    heat::temperatures,
    support::{engines::Engine, props::*, scenes::*, *},
};

on_each_backend!(
    still_water_sleeps_in_any_vessel: long,
    a_wave_runs_into_sleepers_as_into_awake_water: long,
    whatever_disturbs_sleepers_wakes_them: long,
    a_slowly_filled_pond_stays_level: long,
    a_crate_floats_in_a_pond_that_slept: long,
    sleepers_conduct_heat: long,
    honey_does_not_sleep_in_a_heap: long,
    a_half_asleep_pond_replays_with_the_same_bits: long,
);

/// The inside of a canal around the origin, six blocks of sleep long.
const HALF: Vec3 = Vec3::new(1.92, 0.4, 0.08);
const LEVEL: f32 = -0.2;

/// Water that has stood in the canal for 6 s.
fn canal(rig: &mut Rig, vessel: Vessel) -> Entity {
    let system = rig.spawn((ParticleSystem::new(2_600, 0.02), Liquid::water()));
    vessel.enclose(rig.world_mut(), system, HALF);
    rig.spawn(block(system, -HALF, HALF.with_y(LEVEL)));
    frames(rig, 6 * 64);
    system
}

fn share_asleep(rig: &mut Rig, system: Entity) -> f32 {
    let stats = rig.stats(system);
    stats.asleep as f32 / stats.alive as f32
}

/// The water's depth in each eighth of the canal, from its center of mass there.
fn depths(rig: &mut Rig, system: Entity) -> [f32; 8] {
    let positions = rig.particles(system).positions;
    std::array::from_fn(|eighth| {
        let is_in = |at: &Vec3| (4.0 * (at.x / HALF.x + 1.0)) as usize == eighth;
        2.0 * (mean(&Vec::from_iter(positions.iter().copied().filter(is_in))).y + HALF.y)
    })
}

fn largest_gap(one: [f32; 8], other: [f32; 8]) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).fold(0.0, f32::max)
}

fn pour_at_the_end(rig: &mut Rig, system: Entity) {
    rig.spawn(block(system, (-HALF).with_y(0.0), Vec3::new(-1.6, 0.24, HALF.z)));
}

fn still_water_sleeps_in_any_vessel(backend: BackendChoice) {
    for vessel in Vessel::ALL {
        let mut rig = rig_with(backend, with_scenes);
        let system = canal(&mut rig, vessel);
        assert_within(&format!("{vessel:?}"), share_asleep(&mut rig, system), 1.0..=1.0);
        let before = rig.particles(system);
        frames(&mut rig, 40);
        let after = rig.particles(system);
        assert!(after.positions == before.positions && top_speed(&after) == 0.0);
    }
}

fn a_wave_runs_into_sleepers_as_into_awake_water(backend: BackendChoice) {
    let [sleepy, awake] = [false, true].map(|is_awake| {
        let mut rig = rig(backend);
        let system = canal(&mut rig, Vessel::Bounds);
        if is_awake {
            rig.spawn(null_field());
        }
        pour_at_the_end(&mut rig, system);
        frames(&mut rig, 16);
        let allowed = if is_awake { 0.0..=0.0 } else { 0.3..=0.8 };
        assert_within("asleep", share_asleep(&mut rig, system), allowed);
        [0; 12].map(|_| {
            frames(&mut rig, 16);
            depths(&mut rig, system)
        })
    });
    let far_rise = awake.iter().map(|own| own[7] - awake[0][7]).fold(0.0, f32::max);
    assert_within("the wave at the far end", far_rise, 0.05..=0.2);
    let gaps = sleepy.into_iter().zip(awake).map(|(one, other)| largest_gap(one, other));
    assert_within("difference", gaps.fold(0.0, f32::max), 0.0..=0.01);
}

fn whatever_disturbs_sleepers_wakes_them(backend: BackendChoice) {
    const PLACE: Transform = Transform::from_xyz(1.0, -0.36, 0.0);
    fn edit(rig: &mut Rig, system: Entity, edit: ParticleEdit) {
        let region = ParticleSelection::region(Cuboid::from_length(0.17), PLACE);
        rig.world_mut().trigger(EditParticles::new(system, region, edit));
    }
    // The second entity is a block that stands in the water.
    type Cause = fn(&mut Rig, Entity, Entity);
    let causes: [(&str, Cause); 10] = [
        ("a collider goes", |rig, _, block| _ = rig.world_mut().despawn(block)),
        ("it moves", |rig, _, block| rig.edit::<Transform>(block).translation.x += 0.02),
        ("one comes", |rig, _, _| {
            _ = rig.spawn((ParticleCollider::from(Sphere::new(0.07)), PLACE))
        }),
        ("a drain", |rig, _, _| _ = rig.spawn((ParticleDrain::from(Sphere::new(0.07)), PLACE))),
        ("a field", |rig, _, _| {
            let wind = ParticleField::new(FieldForce::directional(Vec3::X * 5.0));
            rig.spawn((wind.with_shape(Sphere::new(0.15)), PLACE));
        }),
        ("removal", |rig, system, _| edit(rig, system, ParticleEdit::Remove)),
        ("a push", |rig, system, _| edit(rig, system, ParticleEdit::Push(Vec3::X))),
        ("oil", |rig, system, _| {
            let oil = rig.spawn(Liquid::water().with_density(300.0));
            edit(rig, system, ParticleEdit::SetMaterial(oil));
        }),
        ("gravity", |rig, system, _| rig.edit::<ParticleSystem>(system).gravity.x = 1.0),
        ("the bounds", |rig, system, _| rig.edit::<ParticleBounds>(system).half_size.x += 0.2),
    ];
    let start = || {
        let mut rig = rig(backend);
        let block = ParticleCollider::from(Cuboid::new(0.24, 0.24, 1.0));
        let block = rig.spawn((block, Transform::from_xyz(-1.0, -0.4, 0.0)));
        (rig, block)
    };
    let (mut rig, _) = start();
    let system = canal(&mut rig, Vessel::Bounds);
    let asleep = rig.snapshot(system);
    for (what, cause) in causes {
        let (mut rig, block) = start();
        let system = rig.spawn((
            ParticleSystem::new(2_600, 0.02),
            Liquid::water(),
            ParticleBounds::new(HALF),
        ));
        rig.world_mut().trigger(RestoreSnapshot::new(system, asleep.clone()));
        frames(&mut rig, 4);
        assert_within("asleep", share_asleep(&mut rig, system), 1.0..=1.0);
        cause(&mut rig, system, block);
        frames(&mut rig, 12);
        assert_within(what, top_speed(&rig.particles(system)), 0.08..=3.0);
    }
}

/// Each drop is too small to make a wave, and so is the level's rise.
fn a_slowly_filled_pond_stays_level(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = canal(&mut rig, Vessel::Bounds);
    let before = depths(&mut rig, system);
    for drop in 0..240 {
        let at = Vec3::new(0.05 * (drop % 5) as f32 - 1.88, -0.12, 0.04 * (drop % 3) as f32 - 0.04);
        rig.add(system, vec![Particle::new(at)]);
        rig.step(6);
    }
    rig.step(128);
    let rises: [f32; 8] = std::array::from_fn({
        let after = depths(&mut rig, system);
        move |eighth| after[eighth] - before[eighth]
    });
    assert_within("off level", largest_gap(rises, [0.025; 8]), 0.0..=0.012);
}

fn a_crate_floats_in_a_pond_that_slept(backend: BackendChoice) {
    for engine in Engine::BOTH {
        let mut rig = engine_rig(backend, engine);
        let size = Vec3::new(1.6, 0.8, 0.48);
        engine.spawn_tank(rig.world_mut(), size);
        let system = rig.spawn((ParticleSystem::new(3_000, 0.02), Liquid::water()));
        Vessel::Mesh.enclose(rig.world_mut(), system, 0.5 * size);
        rig.edit::<Transform>(system).translation = 0.5 * size;
        rig.spawn(block(system, Vec3::ZERO, size.with_y(0.2)));
        frames(&mut rig, 6 * 64);
        assert_within("asleep", share_asleep(&mut rig, system), 1.0..=1.0);
        let (size, at) = (Vec3::new(0.32, 0.12, 0.28), Vec3::new(0.4, 0.3, 0.24));
        let body = engine.spawn_crate(rig.world_mut(), size, 500.0, at);
        frames(&mut rig, 4 * 64);
        assert_within(&format!("{engine:?}"), place(&mut rig, body).y, 0.19..=0.225);
    }
}

fn sleepers_conduct_heat(backend: BackendChoice) {
    let [sleepy, awake] = [false, true].map(|is_awake| {
        let mut rig = rig(backend);
        let system = canal(&mut rig, Vessel::Bounds);
        if is_awake {
            rig.spawn(null_field());
        }
        let heat = ParticleHeat::default().with_air_transfer(0.0).with_time_scale(10_000.0);
        rig.world_mut().entity_mut(system).insert(heat);
        let half =
            ParticleSelection::region(Cuboid::from_length(4.0), Transform::from_xyz(2.0, 0.0, 0.0));
        rig.world_mut().trigger(EditParticles::new(
            system,
            half,
            ParticleEdit::SetTemperature(80.0),
        ));
        rig.step(64);
        assert_eq!(share_asleep(&mut rig, system), f32::from(!is_awake));
        temperatures(&mut rig, system).iter().map(|own| (own - 20.0).min(80.0 - own)).sum::<f32>()
    });
    assert!(awake > 100.0, "{awake}");
    assert_within("heat that has crossed, of the awake water's", sleepy / awake, 0.95..=1.05);
}

fn honey_does_not_sleep_in_a_heap(backend: BackendChoice) {
    let mut rig = rig(backend);
    let thick = Liquid::honey().with_viscosity(5.0);
    let system = rig.spawn(tank(thick, 0.02, UVec3::new(6, 6, 4), UVec3::new(30, 10, 4)));
    let [earlier, later] = [0; 2].map(|_| {
        rig.step(3 * 64);
        mean(&rig.particles(system).positions).y
    });
    assert_within("it has sunk by", earlier - later, 0.002..=0.1);
    assert_eq!(rig.stats(system).asleep, 0);
}

fn a_half_asleep_pond_replays_with_the_same_bits(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let system = canal(&mut rig, Vessel::Mesh);
    pour_at_the_end(&mut rig, system);
    frames(&mut rig, 20);
    assert_within("asleep", share_asleep(&mut rig, system), 0.3..=0.8);
    let saved = ParticleSnapshot::from_bytes(&rig.snapshot(system).to_bytes()).unwrap();
    frames(&mut rig, 40);
    let whole = rig.snapshot(system);
    rig.world_mut().trigger(RestoreSnapshot::new(system, saved));
    frames(&mut rig, 40);
    assert!(rig.snapshot(system) == whole);
}
