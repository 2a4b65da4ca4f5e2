//! Several materials in one system.

use super::*;

const POOL: Vec3 = Vec3::new(0.48, 0.48, 0.24);

/// The heights of one material's particles.
fn heights(frame: &ParticleFrame, material: Entity) -> Vec<f32> {
    let all = frame.positions.iter().zip(&frame.materials);
    all.filter(|(_, own)| **own == material).map(|(at, _)| at.y).collect()
}

/// Oil lies on the floor of a tank under water, and gravel is let go on top of that.
pub fn layers(lab: &Lab) -> Outcome {
    let radius = lab.size(0.015f32, 0.005);
    let half = 0.5 * POOL.with_y(1.0);
    let system =
        ParticleSystem::new((POOL.element_product() / (6.0 * radius.powi(3))) as u32, radius);
    let mut run = lab.start(
        64.0,
        (system, Liquid::water(), ParticleBounds::new(half), Transform::from_translation(half)),
    );
    let (water, oil, gravel) =
        (run.system, run.rig.spawn(Liquid::oil()), run.rig.spawn(Grains::gravel()));
    let blocks = [
        (oil, Vec3::ZERO, POOL.with_y(0.12)),
        (water, Vec3::Y * 0.12, POOL),
        (gravel, Vec3::new(0.15, POOL.y, 0.03), Vec3::new(0.33, POOL.y + 0.12, 0.21)),
    ];
    for (material, low, high) in blocks {
        let fill = ParticleFill::from(Cuboid::from_corners(low, high));
        run.rig.spawn((
            fill.with_system(water).with_material(material),
            Transform::from_translation(low.midpoint(high)),
        ));
    }
    let materials = [("oil", oil), ("water", water), ("gravel", gravel)];
    let mut curves = materials.map(|(name, _)| Source::Ours.curve(name, []));
    for time in (0..=80).map(|index| index as f32 / 4.0) {
        let frame = run.particles();
        for (curve, (_, material)) in curves.iter_mut().zip(materials) {
            let all = heights(&frame, material);
            curve.points.push(Vec2::new(time, all.iter().sum::<f32>() / all.len() as f32));
        }
        run.rig.step(16);
    }
    let frame = run.particles();
    let percent = |material: Entity, range: RangeInclusive<f32>| {
        let all = heights(&frame, material);
        100.0 * all.iter().filter(|height| range.contains(height)).count() as f32 / all.len() as f32
    };
    let checks = vec![
        Check::new(
            "oil in the top third after 20 s, %",
            percent(oil, 2.0 / 3.0 * POOL.y..=1.0),
            lab.size(55.0, 80.0)..=100.0,
        ),
        Check::new(
            "gravel in the lowest third, %",
            percent(gravel, 0.0..=POOL.y / 3.0),
            99.0..=100.0,
        ),
    ];
    Outcome { checks, axes: ["time, s", "mean height, m"], curves: curves.into() }
}
