//! Free spheres in water, as Avian's bodies.

use super::{engines::Engine, scenes::*, *};

/// The height of a sphere's centre in each tick. It is held until the water has settled round it.
fn release(
    lab: &Lab,
    pool: impl Bundle,
    radius: f32,
    density: f32,
    at: Vec3,
    seconds: f32,
) -> Vec<Vec2> {
    let mut rig = Rig::with(lab.settings.clone(), 64.0, |app| Engine::Avian.add_to(app));
    let stand_in = ParticleCollider::from(Sphere::new(radius));
    let stand_in = rig.spawn((stand_in, Transform::from_translation(at)));
    rig.spawn(pool);
    rig.step(32);
    rig.world_mut().despawn(stand_in);
    let body = Engine::spawn_avian_ball(rig.world_mut(), radius, density, at);
    let watch = |step: u32| {
        rig.update();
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
