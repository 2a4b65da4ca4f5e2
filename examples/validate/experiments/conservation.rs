//! Volume, energy and momentum.

use super::{scenes::*, *};

/// Water of radius 0.01 m at rest but awake, 1.28 m and 0.32 m deep.
pub fn still_tank(lab: &Lab) -> Outcome {
    let (width, end) = lab.size((7, 6.0), (64, 60.0));
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    for layers in [64, 16] {
        let depth = 0.02 * layers as f32;
        let block = UVec3::new(width, layers, width);
        let mut run = lab.start(60.0, tank(Liquid::water(), 0.01, block, block.with_y(2 * layers)));
        run.rig.spawn(null_field());
        let mut unrests = Vec::new();
        let losses = run.trace(end, 30, |frame| {
            unrests.push(rms(&frame.velocities));
            100.0 * height_loss(frame, depth)
        });
        let (early_loss, early_unrest) = (losses[6].y, unrests[6]);
        let (late_loss, late_unrest) = (losses[losses.len() - 1].y, unrests[unrests.len() - 1]);
        checks.extend([
            Check::new(format!("{depth} m: height loss after 3 s, %"), early_loss, 0.0..=1.5),
            Check::new(format!("{depth} m: unrest after 3 s, m/s"), early_unrest, 0.0..=0.015),
            Check::new(format!("{depth} m: height loss after {end} s, %"), late_loss, 0.0..=1.5),
            Check::new(
                format!("{depth} m: its growth since 3 s, points"),
                late_loss - early_loss,
                -2.0..=0.1,
            ),
            Check::new(
                format!("{depth} m: unrest after {end} s over that after 3 s"),
                late_unrest / early_unrest,
                0.0..=1.0,
            ),
        ]);
        curves.push(Source::Ours.curve(format!("{depth} m deep"), losses));
    }
    curves.push(Source::Theory.curve("limit", [Vec2::new(0.0, 1.5), Vec2::new(end, 1.5)]));
    Outcome { checks, axes: ["time, s", "height loss, %"], curves }
}

/// A dam break in a closed tank. Compression stores up to 2% of the energy and gives it back, unseen
/// by this sum, so it is averaged over a quarter of a second before it is compared.
pub fn energy(lab: &Lab) -> Outcome {
    let block = lab.size(UVec3::new(20, 14, 6), UVec3::new(64, 32, 32));
    let mut run = lab.start(60.0, tank(Liquid::water(), 0.01, block, block * UVec3::new(3, 3, 1)));
    let energy = run.trace(lab.size(4.0, 10.0), 1, |frame| {
        G * mean(&frame.positions).y + 0.5 * rms(&frame.velocities).powi(2)
    });
    let percent: Vec<Vec2> =
        energy.iter().map(|point| point.with_y(100.0 * point.y / energy[0].y)).collect();
    let means: Vec<f32> =
        percent.chunks_exact(15).map(|chunk| chunk.iter().sum::<Vec2>().y / 15.0).collect();
    let rise = means.windows(2).map(|pair| pair[1] - pair[0]).fold(f32::MIN, f32::max);
    Outcome {
        checks: vec![
            Check::new(
                "most energy after the start, % of that then",
                peak(&percent[1..], 0.0..=f32::MAX),
                0.0..=100.0,
            ),
            Check::new("largest change from one 0.25 s to the next, %", rise, -100.0..=0.05),
        ],
        axes: ["time, s", "kinetic and potential energy, %"],
        curves: vec![Source::Ours.curve("closed tank", percent)],
    }
}

/// Two weightless balls of water, of different sizes, collide off center.
pub fn momentum(lab: &Lab) -> Outcome {
    let ball = |radius, at, velocity| {
        (
            ParticleFill::from(Sphere::new(radius)).with_velocity(velocity),
            Transform::from_translation(at),
        )
    };
    let balls = children![
        ball(0.15, Vec3::NEG_X * 0.2, Vec3::new(1.0, 0.2, 0.0)),
        ball(0.1, Vec3::new(0.2, 0.08, 0.03), Vec3::NEG_X)
    ];
    let system = ParticleSystem::new(200_000, lab.size(0.012, 0.003)).with_gravity(Vec3::ZERO);
    let mut run = lab.start(60.0, (system, Liquid::water(), balls));
    let spin = |frame: &ParticleFrame| {
        mean(
            &frame
                .positions
                .iter()
                .zip(&frame.velocities)
                .map(|(at, v)| at.cross(*v))
                .collect::<Vec<_>>(),
        )
    };
    let start = run.particles();
    let before = mean(&start.velocities);
    let drift =
        run.trace(1.0, 2, |frame| 1e6 * mean(&frame.velocities).distance(before) / before.length());
    let end = run.particles();
    let deflections: Vec<Vec3> =
        end.velocities.iter().zip(&start.velocities).map(|(to, from)| to - from).collect();
    Outcome {
        checks: vec![
            Check::new(
                "largest change of momentum, millionths",
                peak(&drift, 0.0..=1.1),
                0.0..=1000.0,
            ),
            Check::new(
                "change of angular momentum, %",
                100.0 * spin(&end).distance(spin(&start)) / spin(&start).length(),
                0.0..=1.0,
            ),
            Check::new(
                "change of each velocity by the collision, %",
                100.0 * rms(&deflections) / rms(&start.velocities),
                20.0..=200.0,
            ),
        ],
        axes: ["time, s", "change of momentum, millionths"],
        curves: vec![Source::Ours.curve("two balls of water collide", drift)],
    }
}

/// A nozzle fills a tank for 2 s, and a sensor measures what is in it.
pub fn nozzle(lab: &Lab) -> Outcome {
    let (opening, speed, seconds) = (0.04, 2.0, 2.0);
    let liters_a_second = 1e3 * std::f32::consts::PI * opening * opening * speed;
    let system = ParticleSystem::new(100_000, lab.size(0.01, 0.004));
    let mut run =
        lab.start(60.0, (system, Liquid::water(), ParticleBounds::new(Vec3::new(0.2, 0.3, 0.2))));
    let downwards = Transform::from_xyz(0.0, 0.25, 0.0).with_rotation(Quat::from_rotation_z(2.8));
    let emitter =
        run.rig.spawn((ParticleEmitter::nozzle(opening, speed).with_system(run.system), downwards));
    let sensor = run.rig.spawn(ParticleSensor::from(Cuboid::from_length(1.0)));
    let measure = |step: u32| {
        run.rig.step(1);
        run.rig.finish_work();
        let liters = run
            .rig
            .edit::<ParticleSensor>(sensor)
            .latest()
            .map_or(f32::NAN, |reading| reading.liters);
        Vec2::new(step as f32 / 60.0, liters)
    };
    let liters: Vec<Vec2> = (1..=(60.0 * seconds) as u32).map(measure).collect();
    run.rig.world_mut().despawn(emitter);
    run.rig.step(180);
    let depth = 2.0 * (mean(&run.particles().positions).y + 0.3);
    let poured = liters_a_second * seconds;
    Outcome {
        checks: vec![
            Check::near(
                "the sensor's liters",
                liters[liters.len() - 1].y,
                poured,
                lab.size(2.0, 0.1),
            ),
            Check::near(
                "liters by the depth at rest",
                1e3 * depth * 0.4 * 0.4,
                poured,
                lab.size(3.0, 2.0),
            ),
        ],
        axes: ["time, s", "liters"],
        curves: vec![
            Source::Ours.curve("sensor", liters),
            Source::Theory.curve("area × speed × time", [Vec2::ZERO, Vec2::new(seconds, poured)]),
        ],
    }
}
