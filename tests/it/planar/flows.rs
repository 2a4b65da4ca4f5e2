//! Liquid that flows along walls, and through holes.

use std::f32::consts::TAU;

use bevy::color::palettes::css::{BLUE, YELLOW};

use super::*;

on_each_backend!(
    any_viscosity_flows_as_a_film_should: long,
    honey_creeps_down_a_wall: long,
    water_keeps_whirling_in_a_polygon: long,
    any_tank_keeps_as_much_slosh: long,
    a_slot_discharges_as_it_should: long,
    dyes_mix_as_paints_do,
);

/// Gives the particles the velocities that `flow` has at their places.
fn set_flow(rig: &mut Rig, system: Entity, flow: impl Fn(Vec2) -> Vec2) {
    let moving = |own: Vec3| Particle::new(own).with_velocity(flow(own.xy()).extend(0.0));
    let particles = rig.particles(system).positions.into_iter().map(moving).collect();
    rig.world_mut().trigger(ClearParticles::new(system));
    rig.add(system, particles);
}

/// The mean velocity of the particles that are at the chosen places.
fn flow_at(frame: &ParticleFrame, is_chosen: impl Fn(Vec2) -> bool) -> Vec3 {
    let chosen = frame.positions.iter().zip(&frame.velocities).filter(|own| is_chosen(own.0.xy()));
    mean(&Vec::from_iter(chosen.map(|own| *own.1)))
}

/// A film 0.12 m deep on a slope of 10°.
fn any_viscosity_flows_as_a_film_should(backend: BackendChoice) {
    let (sine, cosine) = 10f32.to_radians().sin_cos();
    for viscosity in [1.0, 10.0, 1000.0] {
        let mut rig = plane(backend);
        let system = pond(&mut rig, Liquid::water().with_viscosity(viscosity), 1.5, 180.0, 12.0);
        rig.edit::<ParticleSystem>(system).gravity = 9.81 * Vec3::new(sine, -cosine, 0.0);
        rig.step(if viscosity > 100.0 { 192 } else { 64 });
        let speed = flow_at(&rig.particles(system), |own| own.y > 9.0 && own.x.abs() < 12.0).x;
        let expected = 9.81 * sine * 0.12 * 0.12 / (2.0 * viscosity);
        assert_within(&format!("{viscosity} m²/s"), speed / expected, 0.75..=1.25);
        assert_within("substeps", rig.stats(system).substeps as f32, 1.0..=6.0);
    }
}

fn honey_creeps_down_a_wall(backend: BackendChoice) {
    let mut rig = plane(backend);
    rig.spawn(ParticleCollider::from(Plane2d::new(Vec2::X)));
    let system = rig.spawn((ParticleSystem::new(200, 0.5), Liquid::honey()));
    rig.spawn(fill(system, [0.0, -20.0], [3.0, 20.0]));
    rig.step(12);
    let speed = -flow_at(&rig.particles(system), |own| (own.y + 6.0).abs() < 4.0).y;
    assert_within("speed over Nusselt's", speed / (9.81 * 0.03 * 0.03 / (3.0 * 7e-3)), 0.7..=1.3);
    rig.step(116);
    // The film stretches, and a little of its outer layer loses touch with the rest.
    let fallen = count(&rig.particles(system), |own| own.x > 5.0);
    assert_within("share that has fallen off", fallen as f32 / 120.0, 0.0..=0.06);
}

/// As in a cup that is seen from above.
fn water_keeps_whirling_in_a_polygon(backend: BackendChoice) {
    let mut rig = plane(backend);
    rig.spawn(line((0..=32u16).map(|k| 10.0 * Vec2::from_angle(TAU * f32::from(k % 32) / 32.0))));
    let system = ParticleSystem::new(200, 0.7).with_gravity(Vec3::ZERO);
    let system = rig.spawn((system, Liquid::water(), ParticleFill::from(Circle::new(9.8))));
    rig.finish_loading(system);
    rig.step(32);
    set_flow(&mut rig, system, |own| 0.06 * own.perp());
    let [before, after] = [0, 256].map(|steps| {
        rig.step(steps);
        let frame = rig.particles(system);
        frame.positions.iter().zip(&frame.velocities).map(|(at, v)| at.cross(*v).z).sum::<f32>()
    });
    assert_within("angular momentum left", after / before, 0.6..=1.0);
}

/// The tank is 1 m long and 0.5 m deep, and three periods take 227 steps.
fn any_tank_keeps_as_much_slosh(backend: BackendChoice) {
    let [bounds, boxes, lines] = ["bounds", "boxes", "lines"].map(|walls| {
        let mut rig = plane(backend);
        let system = pond(&mut rig, Liquid::water(), 1.25, 100.0, 50.0);
        if walls != "bounds" {
            rig.world_mut().entity_mut(system).remove::<ParticleBounds>();
        }
        if walls == "lines" {
            rig.spawn(trough(100.0, 100.0));
        }
        for (x, y) in [(-150.0, 0.0), (150.0, 0.0), (0.0, -100.0)] {
            if walls == "boxes" {
                rig.spawn((ParticleCollider::from(Rectangle::from_length(200.0)), at(x, y)));
            }
        }
        rig.finish_loading(system);
        set_flow(&mut rig, system, |own| {
            0.092 * scenes::sloshing_flow(0.01 * own.extend(0.0) + 0.5 * Vec3::X).xy()
        });
        rig.step(227);
        let sway = |_| {
            rig.step(2);
            mean(&rig.particles(system).positions).x
        };
        (0..18).map(sway).fold(0.0, f32::max)
    });
    assert_within("the sway in bounds, cm", bounds, 0.8..=1.7);
    assert_within("in boxes, over that", boxes / bounds, 0.9..=1.1);
    assert_within("in lines, over that", lines / bounds, 0.9..=1.1);
}

/// Kirchhoff's coefficient for a slot is π / (π + 2), or 0.61.
fn a_slot_discharges_as_it_should(backend: BackendChoice) {
    for slot in [8.0, 16.0] {
        let mut rig = plane(backend);
        let system = pond(&mut rig, Liquid::water(), 1.0, 96.0, 80.0);
        rig.edit::<ParticleBounds>(system).half_size.y += 100.0;
        for side in [-1.0, 1.0] {
            rig.spawn(line([[0.5 * slot * side, 0.0], [60.0 * side, 0.0]]));
        }
        rig.spawn((ParticleDrain::from(Plane2d::default()), at(0.0, -slot - 8.0)));
        let shutter = rig.spawn(ParticleCollider::from(Plane2d::default()));
        rig.finish_loading(system);
        rig.step(20);
        rig.world_mut().despawn(shutter);
        let steps = (960.0 / slot) as u32;
        let [first, last] = [24, steps].map(|steps| {
            rig.step(steps);
            (count(&rig.particles(system), |own| own.y > 0.0) as f32 * 0.02 / 48.0).sqrt()
        });
        let ideal = slot / 96.0 * (0.5 * 9.81f32).sqrt() * steps as f32 / 64.0;
        assert_within(&format!("{slot} wide"), (first - last) / ideal / 0.61, 0.8..=1.2);
    }
}

fn dyes_mix_as_paints_do(backend: BackendChoice) {
    let mut rig = plane(backend);
    let system = rig.spawn((weightless(16, 2.0), Liquid::water().with_color_diffusion(0.01)));
    for (color, x) in [(BLUE, -8.0), (YELLOW, 0.0)] {
        let (shape, place) = fill(system, [x, 0.0], [x + 8.0, 16.0]);
        rig.spawn((shape.with_color(color), place));
    }
    let sensor = rig.spawn(ParticleSensor::from(Circle::new(100.0)));
    rig.step(128);
    let color = rig.edit::<ParticleSensor>(sensor).latest().unwrap().color.unwrap();
    assert_near(color.to_srgba().to_vec3(), Vec3::new(0.0, 0.5, 0.0), 0.08);
}
