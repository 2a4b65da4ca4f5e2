//! Colliders, fills and drains of 2D shapes, meshes and images.

use bevy::{asset::RenderAssetUsages, render::render_resource::*};

use super::*;

on_each_backend!(
    every_shape_fills_its_area,
    every_shape_keeps_particles_out: long,
    an_image_is_dug_and_built: long,
    a_foot_and_a_gate_trap_nothing: long,
    thin_drains_miss_nothing: long,
);

fn shapes(rig: &mut Rig) -> Vec<(ParticleShape, f32)> {
    let hook = [[-2.0, -2.0], [2.0, -2.0], [2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [-2.0, 2.0]];
    let hook = hook.map(|own| 10.0 * Vec2::from(own));
    let (disc, capsule) = (Circle::new(20.0), Capsule2d::new(10.0, 20.0));
    let (ellipse, hexagon) = (Ellipse::new(24.0, 12.0), RegularPolygon::new(20.0, 6));
    vec![
        (disc.into(), disc.area()),
        (Sphere::new(20.0).into(), disc.area()),
        (Rectangle::new(40.0, 20.0).into(), 800.0),
        (Cuboid::new(40.0, 20.0, 1.0).into(), 800.0),
        (capsule.into(), capsule.area()),
        (ellipse.into(), ellipse.area()),
        (Polygon::new(hook).into(), 1_200.0),
        (Polygon::new(hook.into_iter().rev()).into(), 1_200.0),
        (rig.mesh_asset(hexagon).into(), hexagon.area()),
    ]
}

fn every_shape_fills_its_area(backend: BackendChoice) {
    let mut rig = plane(backend);
    rig.insert_resource(ParticlePlane::new(100.0).with_depth(0.5));
    let sensor = rig.spawn(ParticleSensor::from(Circle::new(100.0)));
    for (shape, area) in shapes(&mut rig) {
        let system = rig.spawn((weightless(4_000, 0.5), Liquid::water()));
        let askew = Transform::from_xyz(3.0, 2.0, 7.0).with_rotation(Quat::from_rotation_z(0.4));
        rig.spawn((ParticleFill::default().with_shape(shape.clone()), askew, ChildOf(system)));
        rig.finish_loading(system);
        rig.finish_work();
        let liters = rig.edit::<ParticleSensor>(sensor).latest().unwrap().liters;
        assert_within(&format!("{shape:?}"), liters / (0.05 * area), 0.95..=1.05);
        rig.world_mut().despawn(system);
    }
    assert_eq!(heard(&mut rig), []);
}

fn every_shape_keeps_particles_out(backend: BackendChoice) {
    let mut rig = plane(backend);
    for ((shape, area), insert) in shapes(&mut rig).into_iter().zip(EVERY_KIND.iter().cycle()) {
        let solid =
            rig.spawn((ParticleCollider::default().with_shape(shape.clone()), at(0.0, 30.0)));
        let within = at(0.0, 30.0).with_scale(Vec3::splat(0.9));
        let sensor = rig.spawn((ParticleSensor::default().with_shape(shape.clone()), within));
        let system = pond(&mut rig, (), 2.0, 80.0, 80.0);
        insert(&mut rig, system);
        rig.finish_loading(system);
        rig.step(40);
        assert!(rig.stats(system).alive as f32 > 0.8 * (6_400.0 - area) / 16.0, "{shape:?}");
        assert_eq!(rig.edit::<ParticleSensor>(sensor).latest().unwrap().count, 0, "{shape:?}");
        for entity in [solid, sensor, system] {
            rig.world_mut().despawn(entity);
        }
    }
}

/// The ground spans two tiles, and its top is at y = 60.
fn an_image_is_dug_and_built(backend: BackendChoice) {
    let mut rig = plane(backend);
    let size = Extent3d { width: 160, height: 20, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let image = Image::new_fill(size, TextureDimension::D2, &[255; 4], format, usage);
    let image: Handle<Image> = rig.world_mut().add_asset(image);
    rig.spawn((ParticleCollider::from(image.clone()), at(0.0, 50.0)));
    let bounds = ParticleBounds::from(Rectangle::new(160.0, 200.0));
    let system =
        rig.spawn((ParticleSystem::new(900, 1.5), Liquid::water(), bounds, at(0.0, 100.0)));
    rig.spawn(fill(system, [-80.0, 60.0], [80.0, 84.0]));
    rig.finish_loading(system);
    let paint = |rig: &mut Rig, color: Color, steps: u32| {
        let mut images = rig.world_mut().resource_mut::<Assets<Image>>();
        for (x, y) in (118..138).flat_map(|x| (0..20).map(move |y| (x, y))) {
            images.get_mut(&image).unwrap().set_color_at(x, y, color).unwrap();
        }
        frames(rig, steps);
        let frame = rig.particles(system);
        assert_within("top speed", top_speed(&frame), 0.0..=6.0);
        let is_in_hole = |own: Vec2| color == Color::NONE && (38.0..58.0).contains(&own.x);
        assert_eq!(count(&frame, |own| (40.0..60.0).contains(&own.y) && !is_in_hole(own)), 0);
        (count(&frame, |own| own.y < 50.0), rms(&frame.velocities))
    };
    let (below, unrest) = paint(&mut rig, Color::WHITE, 96);
    assert!(below == 0 && unrest < 0.03, "{below} below, at {unrest}");
    assert!(paint(&mut rig, Color::NONE, 48).0 > 50);
    assert_eq!(paint(&mut rig, Color::WHITE, 64).0, paint(&mut rig, Color::WHITE, 32).0);
    assert_eq!(heard(&mut rig), []);
}

fn a_foot_and_a_gate_trap_nothing(backend: BackendChoice) {
    for insert in LOOSE {
        let mut rig = plane(backend);
        rig.spawn(trough(200.0, 300.0));
        let system = rig.spawn(ParticleSystem::new(900, 2.0));
        insert(&mut rig, system);
        rig.spawn(fill(system, [-100.0, 0.0], [100.0, 20.0]));
        rig.finish_loading(system);
        let foot = rig.spawn((ParticleCollider::from(Rectangle::new(30.0, 60.0)), at(-50.0, 60.0)));
        rig.spawn((ParticleCollider::from(Rectangle::new(40.0, 100.0)), at(40.0, 50.0)));
        for step in 0..80 {
            rig.edit::<Transform>(foot).translation.y = (60.0 - 2.0 * step as f32).max(30.0);
            rig.update();
        }
        let frame = rig.particles(system);
        let is_inside = |own: Vec2| {
            (own.x + 50.0).abs() < 14.0 && own.y < 59.0
                || (own.x - 40.0).abs() < 19.0 && own.y < 99.0
        };
        assert!(frame.ids.len() > 200);
        assert_eq!(count(&frame, |own| own.y < 0.0 || own.x.abs() > 100.0 || is_inside(own)), 0);
    }
}

fn thin_drains_miss_nothing(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = rig.spawn((ParticleSystem::new(500, 2.0), Liquid::water()));
    rig.spawn(fill(system, [-20.0, 200.0], [20.0, 240.0]));
    rig.spawn(ParticleDrain::from(Rectangle::new(200.0, 2.0)));
    rig.step(64);
    let stats = rig.stats(system);
    assert_eq!((stats.alive, stats.removed), (0, 100));
}

#[test]
fn a_long_line_that_changes_in_every_tick_is_followed() {
    let mut rig = plane(BackendChoice::Cpu);
    let system = rig.spawn((ParticleSystem::new(8, 2.0), Liquid::water()));
    let line = |y: f32| Polyline2d::new((-600..600).map(|x| Vec2::new(x as f32, y)));
    let floor = rig.spawn(ParticleCollider::from(line(0.0)));
    rig.add(system, vec![Particle::new(Vec3::Y * 2.0)]);
    for tick in 1..=20 {
        rig.edit::<ParticleCollider>(floor).shape = line(-0.5 * tick as f32).into();
        rig.update();
    }
    assert_within("height", rig.particles(system).positions[0].y, -8.5..=-6.0);
}

#[test]
fn what_does_not_suit_the_space_is_refused() {
    let mut solid = rig(BackendChoice::Cpu);
    solid.spawn(weightless(8, 0.1));
    solid.spawn(ParticleCollider::from(Circle::new(1.0)));
    frames(&mut solid, 2);
    one_problem(&mut solid, ProblemOutcome::Ignored, &["ParticlePlane"]);

    let mut rig = plane(BackendChoice::Cpu);
    let system = pond(&mut rig, Liquid::water(), 2.0, 40.0, 20.0);
    let ball = rig.mesh_asset(Sphere::new(5.0));
    let edge_on = Transform::from_rotation(Quat::from_rotation_x(std::f32::consts::FRAC_PI_2));
    let line =
        ParticleFill::default().with_shape(Segment2d::new(Vec2::ZERO, Vec2::X)).with_system(system);
    rig.spawn(ParticleCollider::from(ball));
    frames(&mut rig, 2);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["flat"]);
    rig.spawn((ParticleCollider::from(Circle::new(5.0)), edge_on));
    frames(&mut rig, 2);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["about z"]);
    rig.spawn(line);
    frames(&mut rig, 2);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleFill::shape"]);

    rig.world_mut().remove_resource::<ParticlePlane>();
    rig.edit::<ParticleBounds>(system).half_size.z = 10.0;
    frames(&mut rig, 2);
    let error = rig.edit::<ParticleStats>(system).error.clone().unwrap().to_string();
    assert!(error.contains("ParticlePlane"), "{error}");
    rig.insert_resource(ParticlePlane::new(100.0));
    frames(&mut rig, 2);
    assert_eq!(rig.stats(system).alive, 50);
}
