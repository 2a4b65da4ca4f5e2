//! Free spheres in water, as Avian's bodies.

use std::f32::consts::TAU;

use avian3d::prelude::RigidBody;
use bevy::math::FloatOrd;

use super::{engines::Engine, scenes::*, *};

/// The height of a sphere's center in each tick. It is held until the water has settled around it.
fn release(
    lab: &Lab,
    pool: impl Bundle,
    radius: f32,
    density: f32,
    at: Vec3,
    seconds: f32,
) -> Vec<Vec2> {
    let mut rig = Rig::with(lab.settings.clone(), 64.0, |app| Engine::Avian.add_to(app));
    let body = Engine::spawn_avian_ball(rig.world_mut(), radius, density, at);
    rig.world_mut().entity_mut(body).insert(RigidBody::Kinematic);
    rig.update();
    rig.spawn(pool);
    (0..32).for_each(|_| rig.update());
    rig.world_mut().entity_mut(body).insert(RigidBody::Dynamic);
    let watch = |step: u32| {
        if step > 0 {
            rig.update();
        }
        Vec2::new(step as f32 / 64.0, rig.edit::<Transform>(body).translation.y)
    };
    (0..=(64.0 * seconds) as u32).map(watch).collect()
}

/// Balls of radius 5 cm, a tenth denser and a tenth lighter than water, start at mid depth.
pub fn sinking(lab: &Lab) -> Outcome {
    let (ball, way) = (0.05, 0.17);
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    let (radius, width) = lab.size((0.01, 16), (0.01, 32));
    for depth in lab.size(vec![0.48], vec![0.48, 0.96]) {
        for density in [1100.0f32, 900.0] {
            let block = UVec3::new(width, (0.5 * depth / radius) as u32, width);
            let pool = tank(Liquid::water(), radius, block, block.with_y(2 * block.y));
            let heights = release(lab, pool, ball, density, block.as_vec3() * radius, 2.5);
            let gone =
                heights.iter().map(|point| point.with_y((point.y - heights[0].y).abs() - way));
            let seconds = crossing(&Vec::from_iter(gone), 1);
            let name = format!("{density} kg/m³ in {depth} m");
            checks.push(Check::new(format!("{name}: 17 cm take, s"), seconds, 0.6..=2.5));
            curves.push(Source::Ours.curve(name, heights));
        }
    }
    Outcome { checks, axes: ["time, s", "height, m"], curves }
}

/// The period of the damped cosine about any level that fits best, and what a period leaves of it.
fn damped_cosine(points: &[Vec2]) -> (f32, f32) {
    let misfit = |&(period, left): &(f32, f32)| {
        let basis = |time: f32| {
            (Vec2::from_angle(TAU * time / period) * left.powf(time / period)).extend(1.0)
        };
        let (mut normal, mut right) = (Mat3::ZERO, Vec3::ZERO);
        for (row, y) in points.iter().map(|point| (basis(point.x), point.y - points[0].y)) {
            normal += Mat3::from_cols(row * row.x, row * row.y, row * row.z);
            right += row * y;
        }
        let weights = normal.inverse() * right;
        let errors = points.iter().map(|point| basis(point.x).dot(weights) - point.y + points[0].y);
        FloatOrd(errors.map(|error| error * error).sum())
    };
    let periods = (100..300).map(|index| 0.004 * index as f32);
    let tries = periods.flat_map(|period| (1..100).map(move |left| (period, 0.01 * left as f32)));
    tries.min_by_key(misfit).unwrap()
}

/// Kramer et al. (2021), quoted second-hand: a sphere of diameter 0.3 m and half the density of water is
/// let go 0.03 m above its rest. No wave comes back from a wall in the two periods that are measured.
pub fn heave(lab: &Lab) -> Outcome {
    let (period, kept) = (0.76, 0.59);
    let (radius, size) =
        lab.size((0.018, Vec3::new(1.62, 0.432, 1.62)), (0.01, Vec3::new(3.0, 0.9, 3.0)));
    let block = (size / (2.0 * radius)).round().as_uvec3();
    let pool = tank(Liquid::water(), radius, block, block.with_y(2 * block.y));
    // The water settles by about this much.
    let level = 0.988 * size.y;
    let heights = release(lab, pool, 0.15, 500.0, (0.5 * size).with_y(level + 0.03), 2.2 * period);
    let (found, left) = damped_cosine(&heights);
    let theory = heights.iter().map(|point| {
        let periods = point.x / period;
        point.with_y(3.0 * f32::powf(kept, periods) * (TAU * periods).cos())
    });
    Outcome {
        checks: vec![
            Check::near("period", found, period, lab.size(15.0, 8.0)),
            Check::new(
                "amplitude left after a period, %",
                100.0 * left,
                lab.size(12.0, 25.0)..=70.0,
            ),
        ],
        axes: ["time, s", "height above the surface, cm"],
        curves: vec![
            Source::Theory.curve("linear theory", theory),
            Source::Ours
                .curve("ours", heights.iter().map(|point| point.with_y(100.0 * (point.y - level)))),
        ],
    }
}
