//! Boxes in a tank of water, 0.8 m square and 0.4 m deep.

use super::{engines::Engine, scenes::*, *};

const POOL: Vec3 = Vec3::new(0.8, 0.4, 0.8);
const CRATE: Vec3 = Vec3::splat(0.28);

fn radii(lab: &Lab) -> [f32; 3] {
    lab.size([1.0 / 35.0, 0.025, 0.02], [0.02, 0.01, 0.005])
}

/// With room for as much again above the water.
fn pool(radius: f32) -> impl Bundle {
    let block = (POOL / (2.0 * radius)).round().as_uvec3();
    tank(Liquid::water(), radius, block, block.with_y(3 * block.y))
}

/// The height of the surface: twice the mean height of the water that is clear of the crate.
fn water_level(frame: &ParticleFrame, center: Vec3) -> f32 {
    let is_clear = |at: &Vec3| at.xz().distance(center.xz()) > 0.55 * CRATE.length();
    2.0 * mean(&frame.positions.iter().copied().filter(is_clear).collect::<Vec<_>>()).y
}

/// The share of the crate that is below a height.
fn share_below(pose: &Transform, level: f32) -> f32 {
    let mut random = Random::default();
    let points = (0..100_000).map(|_| pose.transform_point(0.5 * CRATE * random.point()));
    points.filter(|point| point.y < level).count() as f32 / 1e5
}

/// A box is held askew under water, and the force on it is averaged over the third second.
pub fn archimedes(lab: &Lab) -> Outcome {
    let size = Vec3::new(0.32, 0.16, 0.24);
    let expected = 1000.0 * G * size.element_product();
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    for radius in lab.size([0.02, 0.0125], [0.01, 0.005]) {
        let mut run = lab.start(64.0, pool(radius));
        let askew = Transform::from_xyz(0.4, 0.19, 0.4).with_rotation(Quat::from_euler(
            EulerRot::YXZ,
            0.5,
            0.1,
            0.1,
        ));
        let held = run.rig.spawn((
            ParticleCollider::from(Cuboid::from_size(size)),
            ParticleLoad::default(),
            askew,
        ));
        let measure = |step: u32| {
            run.rig.step(1);
            let load = run.rig.edit::<ParticleLoad>(held).latest();
            Vec2::new(step as f32 / 64.0, load.map_or(0.0, |load| load.force().y))
        };
        let forces: Vec<Vec2> = (0..=192).map(measure).collect();
        let force = forces[129..].iter().sum::<Vec2>().y / 64.0;
        checks.push(Check::near(
            &format!("radius {radius} m: upward force"),
            force,
            expected,
            lab.size(6.0, 5.0),
        ));
        curves.push(Source::Ours.curve(format!("radius {radius} m"), forces));
    }
    curves
        .push(Source::Theory.curve("Archimedes", [0.0, 3.0].map(|time| Vec2::new(time, expected))));
    Outcome { checks, axes: ["time, s", "upward force, N"], curves }
}

/// A crate's pose in each tick for `seconds`, and the water's level at the end. It starts at rest,
/// `sunk` of its height below the surface.
fn release(
    lab: &Lab,
    engine: Engine,
    radius: f32,
    density: f32,
    sunk: f32,
    seconds: u32,
) -> (Vec<Transform>, f32) {
    let mut rig = Rig::with(lab.settings.clone(), 64.0, |app| engine.add_to(app));
    engine.spawn_tank(rig.world_mut(), POOL.with_y(1.0));
    let start = Vec3::new(0.39, POOL.y + (0.5 - sunk) * CRATE.y, 0.41);
    let body = engine.spawn_crate(rig.world_mut(), CRATE, density, start);
    let system = rig.spawn(pool(radius));
    let watch = |_| {
        rig.update();
        *rig.edit::<Transform>(body)
    };
    let poses: Vec<Transform> = (0..=64 * seconds).map(watch).collect();
    let level = water_level(&rig.particles(system), poses[poses.len() - 1].translation);
    (poses, level)
}

/// Crates of three densities, as bodies of each physics engine.
pub fn floating(lab: &Lab) -> Outcome {
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    for engine in Engine::BOTH {
        let sizes = if engine == Engine::Avian { 3 } else { lab.size(1, 3) };
        for radius in radii(lab).into_iter().take(sizes) {
            let (poses, level) = release(lab, engine, radius, 500.0, 0.2, 8);
            let shares = poses.iter().step_by(8).map(|pose| 100.0 * share_below(pose, level));
            let curve: Vec<Vec2> = shares
                .zip(0..)
                .map(|(share, index)| Vec2::new(index as f32 / 8.0, share))
                .collect();
            let share = curve[curve.len() - 16..].iter().sum::<Vec2>().y / 16.0;
            let what = format!("{engine:?}, radius {radius:.3} m: 500 kg/m³, % under");
            checks.push(Check::new(what, share, lab.size(45.0..=55.0, 46.5..=53.5)));
            if engine == Engine::Avian {
                curves.push(Source::Ours.curve(format!("radius {radius:.3} m"), curve));
            }
        }
        let radius = radii(lab)[1];
        let (poses, level) = release(lab, engine, radius, 100.0, 0.0, 7);
        let velocities: Vec<Vec3> = poses[5 * 64..]
            .windows(2)
            .map(|pair| 64.0 * (pair[1].translation - pair[0].translation))
            .collect();
        let light = 100.0 * share_below(&poses[poses.len() - 1], level);
        let (poses, _) = release(lab, engine, radius, 2000.0, 0.0, 4);
        let gap = (poses[poses.len() - 1].translation.y - 0.5 * CRATE.y) / (2.0 * radius);
        checks.extend([
            Check::new(
                format!("{engine:?}: 100 kg/m³, % under"),
                light,
                lab.size(5.0..=15.0, 8.5..=11.5),
            ),
            Check::new(
                format!("{engine:?}: 100 kg/m³, RMS speed from 5 s, m/s"),
                rms(&velocities),
                0.0..=lab.size(0.02, 0.012),
            ),
            Check::new(
                format!("{engine:?}: 2,000 kg/m³, spacings above the floor"),
                gap,
                -0.2..=1.2,
            ),
        ]);
    }
    curves.push(Source::Theory.curve("half", [0.0, 8.0].map(|time| Vec2::new(time, 50.0))));
    Outcome { checks, axes: ["time, s", "share of the crate under water, %"], curves }
}
