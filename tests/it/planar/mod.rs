//! 2D, in a world of 100 pixels to the meter. Places are in pixels, and speeds in m/s.

mod bodies;
mod crates;
mod drawing;
mod features;
mod flows;
mod levels;
mod liquid;
mod motion;
mod overlaps;
mod playing;
mod shapes;

use avian2d::prelude as avian;

use crate::support::*;

pub fn plane(backend: BackendChoice) -> Rig {
    rig_with(backend, |app| {
        with_scenes(app);
        app.init_asset::<Image>()
            .insert_resource(ParticlePlane::new(100.0))
            .add_plugins(avian::PhysicsPlugins::default().with_length_unit(100.0))
            .insert_resource(avian::Gravity(Vec2::NEG_Y * 981.0));
    })
}

fn at(x: f32, y: f32) -> Transform {
    Transform::from_xyz(x, y, 0.0)
}

/// A fill of the rectangle between two corners.
fn fill(system: Entity, low: [f32; 2], high: [f32; 2]) -> (ParticleFill, Transform) {
    let (low, high) = (Vec2::from(low), Vec2::from(high));
    let shape = ParticleFill::from(Rectangle::from_corners(low, high)).with_system(system);
    (shape, Transform::from_translation(low.midpoint(high).extend(0.0)))
}

fn line(corners: impl IntoIterator<Item = impl Into<Vec2>>) -> ParticleCollider {
    Polyline2d::new(corners.into_iter().map(Into::into)).into()
}

/// An open vessel of lines, whose floor's middle is the origin.
fn trough(width: f32, height: f32) -> ParticleCollider {
    let side = 0.5 * width;
    line([[-side, height], [-side, 0.0], [side, 0.0], [side, height]])
}

/// Bounds of this width and 200 high, whose floor's middle is the origin, filled to `depth`.
fn pond(rig: &mut Rig, material: impl Bundle, radius: f32, width: f32, depth: f32) -> Entity {
    let bounds = ParticleBounds::from(Rectangle::new(width, 200.0));
    let system = rig.spawn((ParticleSystem::new(4_000, radius), material, bounds, at(0.0, 100.0)));
    rig.spawn(fill(system, [-0.5 * width, 0.0], [0.5 * width, depth]));
    system
}

fn count(frame: &ParticleFrame, is_counted: impl Fn(Vec2) -> bool) -> usize {
    frame.positions.iter().filter(|own| is_counted(own.xy())).count()
}

fn unrest(rig: &mut Rig, system: Entity) -> f32 {
    rms(&rig.particles(system).velocities)
}

/// Water with foam, sand, jelly and a jet of lava, around a polygon and a crate, in a vortex.
pub fn busy(rig: &mut Rig) -> Entity {
    let system = pond(rig, (Liquid::water(), ParticleFoam::new(500)), 1.5, 90.0, 21.0);
    let others = [rig.spawn(Grains::sand()), rig.spawn(Elastoplastic::jelly())];
    for (material, x) in others.into_iter().zip([-40.0, 20.0]) {
        let (shape, place) = fill(system, [x, 25.0], [x + 18.0, 43.0]);
        rig.spawn((shape.with_material(material), place));
    }
    let lava = rig.spawn(Liquid::lava());
    let jet = ParticleEmitter::nozzle(3.0, 0.5).with_system(system).with_material(lava);
    rig.spawn((jet, at(10.0, 60.0).with_rotation(Quat::from_rotation_z(3.0))));
    rig.spawn((ParticleCollider::from(RegularPolygon::new(10.0, 5)), at(0.0, 5.0)));
    rig.spawn((bodies::body(avian::Collider::rectangle(12.0, 12.0), 400.0), at(-8.0, 35.0)));
    rig.spawn((ParticleField::new(FieldForce::vortex(1.0, 0.5)), at(0.0, 20.0)));
    system
}
