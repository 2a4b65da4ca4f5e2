//! Sand that runs through a hole.

#[path = "../../hourglass/scene.rs"]
mod glass;

use super::{scenes::*, *};

const DIAMETER: f32 = 0.01;

/// Grains a second out of a square silo with a flat floor, while it empties from nine tenths to
/// six tenths of `height`. Sizes are in grain diameters.
fn discharge(lab: &Lab, width: f32, height: f32, hole: f32) -> f32 {
    let mut rig = Rig::with(lab.settings.clone(), 64.0, with_scenes);
    let half = 0.5 * DIAMETER * Vec3::new(width, height, width);
    let floor = rig.mesh_asset(lathe(&[[0.5 * hole * DIAMETER, 0.0], [width * DIAMETER, 0.0]], 24));
    rig.spawn(ParticleCollider::from(floor));
    let shutter = rig.spawn(ParticleCollider::from(InfinitePlane3d::default()));
    let below = Transform::from_xyz(0.0, -3.0 * DIAMETER, 0.0);
    rig.spawn((ParticleDrain::from(InfinitePlane3d::default()), below));
    let system = rig.spawn((
        ParticleSystem::new((1.2 * width * width * height) as u32, 0.5 * DIAMETER),
        Grains::sand(),
        ParticleBounds::new(half.with_y(3.0 * half.y)),
        children![(
            ParticleFill::from(Cuboid { half_size: half }),
            Transform::from_xyz(0.0, half.y, 0.0)
        )],
    ));
    rig.finish_loading(system);
    rig.step(16);
    rig.world_mut().despawn(shutter);
    let (all, mut gone) = (rig.stats(system).alive as f32, Vec::new());
    for step in 0..64 * 30 {
        rig.step(1);
        let removed = rig.edit::<ParticleStats>(system).removed as f32;
        match removed / all {
            ..0.1 => {}
            ..0.4 => gone.push(Vec2::new(step as f32 / 64.0, removed)),
            _ => break,
        }
    }
    slope(&gone)
}

/// Flow against the height of the fill, and against the size of the hole.
pub fn hopper(lab: &Lab) -> Outcome {
    let (width, holes) = lab.size((15.0, [6.0, 7.0, 9.0]), (36.0, [8.0, 12.0, 16.0]));
    let low = 1.6 * width;
    let flows = holes.map(|hole| Vec2::new(hole, discharge(lab, width, low, hole)));
    // Through the narrower holes of the coarse silo, grains flow in fits.
    let compared = flows[lab.size(2, 1)];
    let high = discharge(lab, width, 2.0 * low, compared.x);
    let exponent = slope(&flows.map(|flow| Vec2::new((flow.x - 1.5).ln(), flow.y.ln())));
    // A heap has 58% of the density of its grains, each of which fills π/6 of a cube.
    let beverloo = |hole: f32| 0.58 * 1.108 * (G / DIAMETER).sqrt() * (hole - 1.5).powf(2.5);
    let checks = vec![
        Check::near("flow from twice the height", high, compared.y, lab.size(10.0, 3.0)),
        Check::new("Beverloo's exponent", exponent, 2.2..=2.8),
        Check::near(
            "flow against Beverloo's with C = 0.58",
            flows[1].y,
            beverloo(holes[1]),
            lab.size(30.0, 20.0),
        ),
    ];
    let law = (0..=20).map(|k| holes[0].lerp(holes[2], k as f32 / 20.0));
    let curves = vec![
        Source::Theory.curve("Beverloo", law.map(|hole| Vec2::new(hole, beverloo(hole)))),
        Source::Ours.curve("ours", flows),
    ];
    Outcome { checks, axes: ["hole, grain diameters", "grains a second"], curves }
}

/// The `hourglass` example, turned over again and again after its first run.
pub fn hourglass(lab: &Lab) -> Outcome {
    let mut rig = Rig::with(lab.settings.clone(), 64.0, |app| {
        app.add_plugins((with_scenes, glass::plugin));
    });
    let system = glass::spawn(rig.world_mut(), lab.size(1_500, 30_000));
    rig.finish_loading(system);
    let world = rig.world_mut();
    let glass =
        world.query_filtered::<Entity, With<glass::Glass>>().single(world).expect("there is one");
    let all = rig.stats(system).alive;
    let mut run_out = |turn: u32| {
        if turn > 0 {
            rig.edit::<glass::Glass>(glass).turn_over();
        }
        let has_run_out = (0..64 * 60).any(|tick| {
            rig.update();
            tick > 90 && rig.edit::<glass::Glass>(glass).run_out
        });
        (0..32).for_each(|_| rig.update());
        Vec2::new(
            turn as f32,
            if has_run_out { rig.edit::<glass::Glass>(glass).seconds } else { f32::NAN },
        )
    };
    run_out(0);
    let turns = lab.size(8, 20);
    let times: Vec<Vec2> = (1..=turns).map(run_out).collect();
    let mean = times.iter().sum::<Vec2>().y / turns as f32;
    let (least, most) =
        times.iter().fold((mean, mean), |(low, high), time| (low.min(time.y), high.max(time.y)));
    let is_inside =
        |at: &&Vec3| at.xz().length() < glass::RADIUS && (-glass::HEIGHT..0.0).contains(&at.y);
    let kept = rig.particles(system).positions.iter().filter(is_inside).count();
    let squares: f32 = times.iter().map(|time| (time.y / mean - 1.0).powi(2)).sum();
    let mut checks = vec![
        Check::new(format!("grains lost in {turns} turns"), all as f32 - kept as f32, 0.0..=0.0),
        Check::new(
            "the time's standard deviation, %",
            100.0 * (squares / (turns - 1) as f32).sqrt(),
            0.0..=5.0,
        ),
    ];
    // Few grains in a narrow neck flow in fits, as real ones do.
    if !lab.coarse {
        checks.push(Check::new(
            "longest time minus shortest, %",
            100.0 * (most - least) / mean,
            0.0..=5.0,
        ));
    }
    Outcome {
        checks,
        axes: ["turn", "time to run out, s"],
        curves: vec![Source::Ours.curve("ours", times)],
    }
}
