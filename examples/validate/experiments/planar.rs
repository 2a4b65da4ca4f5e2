//! In 2D: a dam break, a still and a sloshing tank, a floating box, and heaps.

use std::f32::consts::{PI, TAU};

use avian2d::prelude as avian;

use super::{scenes::*, *};

/// Koshizuka and Oka (1996), as digitized in PySPH: time t·√(2g/a), and the front's distance from the
/// back wall over a, for a column of width a and height 2a.
const TIMES: [f32; 8] = [0.381, 0.769, 1.153, 1.537, 1.935, 2.323, 2.719, 3.096];
const FRONTS: [f32; 8] = [1.111, 1.252, 1.505, 1.892, 2.241, 2.615, 3.003, 3.624];
/// The time in which the gate clears the column.
const GATE_SECONDS: f32 = 0.05;

/// In meters, so that the scenes of 3D serve.
fn start(lab: &Lab, rate: f32, system: impl Bundle) -> Run {
    let mut rig = Rig::with(lab.settings.clone(), rate.into(), |app| {
        app.insert_resource(ParticlePlane::default());
        app.add_plugins(avian::PhysicsPlugins::default());
    });
    let system = rig.spawn((system, ParticleReadback::default()));
    Run { rig, system, rate }
}

fn water(radius: f32, block: UVec2, room: UVec2) -> impl Bundle {
    tank(Liquid::water(), radius, block.extend(1), room.extend(1))
}

/// The column is 0.146 m wide, as theirs was, and 18 particles. Its gate is pulled up at a steady acceleration.
pub fn dam_break(lab: &Lab) -> Outcome {
    let (width, across, rate) = (0.146, 18, 240.0);
    let (radius, block) = (0.5 * width / across as f32, UVec2::new(across, 2 * across));
    let per_second = (2.0 * G / width).sqrt();
    let [gated, free] = [true, false].map(|has_gate| {
        let mut run = start(lab, rate, water(radius, block, block * UVec2::new(6, 2)));
        let raised = |by: f32| Transform::from_xyz(width + 0.01, 2.0 * width * (1.0 + by), 0.0);
        let gate = ParticleCollider::from(Rectangle::new(0.02, 4.0 * width));
        let gate = run.rig.spawn((gate, raised(0.0)));
        run.rig.step(30);
        if !has_gate {
            run.rig.world_mut().entity_mut(gate).remove::<ParticleCollider>();
        }
        let front = |step: u32| {
            let time = step as f32 / rate;
            *run.rig.edit::<Transform>(gate) = raised((time / GATE_SECONDS).min(1.3).powi(2));
            run.rig.step(1);
            // Drops that fly ahead are not the front.
            let mut along = Vec::from_iter(run.particles().positions.iter().map(|at| at.x));
            along.sort_by(f32::total_cmp);
            let gap = along.array_windows().find(|[own, next]| next - own > 4.0 * radius);
            let farthest = gap.map_or(along[along.len() - 1], |pair| pair[0]);
            Vec2::new(time * per_second, (farthest + radius) / width)
        };
        Vec::from_iter((1..=(3.2 * rate / per_second) as u32).map(front))
    });
    let measured = TIMES.into_iter().zip(FRONTS).map(Vec2::from);
    let worst = |curve: &[Vec2]| flow::worst_ratio(curve, measured.clone());
    let checks = vec![
        Check::near("front at the worst of 8 points", worst(&gated), 1.0, 10.0),
        Check::near("the same if the gate vanishes", worst(&free), 1.0, 15.0),
    ];
    let curves = vec![
        Source::Ours.curve("gate pulled up", gated),
        Source::Ours.curve("gate vanishes", free),
        Source::Measured.curve("Koshizuka and Oka", measured),
    ];
    Outcome { checks, axes: ["T", "front Z"], curves }
}

/// A tank 1 m long and 0.5 m deep: at rest, and with the flow of a 4 cm wave of the lowest mode.
pub fn tank_of_water(lab: &Lab) -> Outcome {
    let (along, seconds) = lab.size((40, 4.0), (200, 60.0));
    let (depth, height, rate) = (0.5, 0.04, (G * PI * (0.5 * PI).tanh()).sqrt());
    let scene = || water(0.5 / along as f32, UVec2::new(along, along / 2), UVec2::splat(along));
    let mut run = start(lab, 60.0, scene());
    run.rig.spawn(null_field());
    let losses = run.trace(seconds, 30, |frame| 100.0 * height_loss(frame, depth));
    let unrest = rms(&run.particles().velocities);

    let (speed, expected) = (height * rate / (PI * depth).sinh(), TAU / rate);
    let mut run = start(lab, 60.0, scene());
    run.set_flow(|at| speed * sloshing_flow(at));
    let ours = run.trace(3.5 * expected, 1, |frame| 100.0 * (mean(&frame.positions).x - 0.5));
    let left = peak(&ours, 3.0 * expected..=3.5 * expected) / peak(&ours, 0.0..=0.5 * expected);
    let checks = vec![
        Check::new("still: most height lost from 3 s, %", peak(&losses, 3.0..=seconds), 0.0..=1.5),
        Check::new(format!("still: unrest after {seconds} s, m/s"), unrest, 0.0..=0.015),
        Check::near("sloshing: period", crossing(&ours, 6) / 3.0, expected, 3.0),
        Check::new("sloshing: amplitude left after three periods, %", 100.0 * left, 50.0..=100.0),
    ];
    let sway = 100.0 * 2.0 * height / (PI * PI * depth);
    let theory = Vec::from_iter(ours.iter().map(|own| own.with_y(sway * (rate * own.x).sin())));
    let curves =
        vec![Source::Ours.curve("ours", ours), Source::Theory.curve("theory, undamped", theory)];
    Outcome { checks, axes: ["time, s", "center of mass, cm"], curves }
}

/// A box of 500 kg/m³, as a body of Avian's, on water 1.2 m wide and 0.4 m deep.
pub fn floating(lab: &Lab) -> Outcome {
    let (size, mut checks, mut curves) = (Vec2::new(0.4, 0.2), Vec::new(), Vec::new());
    for layers in lab.size([12, 20], [20, 80]) {
        let block = UVec2::new(3, 1) * layers;
        let mut run = start(lab, 64.0, water(0.2 / layers as f32, block, block.with_y(3 * layers)));
        let shape = (avian::Collider::rectangle(size.x, size.y), avian::ColliderDensity(500.0));
        let place = Transform::from_xyz(0.6, 0.4 + 0.5 * size.y, 0.0);
        let body =
            run.rig.spawn((avian::RigidBody::Dynamic, shape, place, ParticleCoupling::default()));
        let measure = |eighth: u16| {
            (0..8).for_each(|_| run.rig.update());
            let center = run.rig.edit::<Transform>(body).translation;
            let frame = run.rig.edit::<ParticleReadback>(run.system).latest().cloned();
            let mut clear = frame.map_or_else(Vec::new, |own| own.positions);
            clear.retain(|at| (at.x - center.x).abs() > 0.6 * size.x);
            let share = 0.5 + (2.0 * mean(&clear).y - center.y) / size.y;
            Vec2::new(f32::from(eighth) / 8.0, 100.0 * share)
        };
        let curve = Vec::from_iter((1..=64).map(measure));
        let share = curve[40..].iter().sum::<Vec2>().y / 24.0;
        checks.push(Check::new(format!("{layers} layers: % under"), share, 45.0..=55.0));
        curves.push(Source::Ours.curve(format!("{layers} layers"), curve));
    }
    curves.push(Source::Theory.curve("half", [0.0, 8.0].map(|time| Vec2::new(time, 50.0))));
    Outcome { checks, axes: ["time, s", "share of the box under water, %"], curves }
}

/// The mean height of both sides of a heap, in bands 4 grains wide. Lengths are in grains.
fn profile(frame: &ParticleFrame, diameter: f32) -> Vec<Vec2> {
    let (middle, mut bands) = (mean(&frame.positions).x, vec![Vec::new(); 200]);
    for at in &frame.positions {
        bands[((at.x - middle).abs() / (4.0 * diameter)) as usize].push(*at / diameter);
    }
    let point =
        |(band, own): (u16, &Vec<Vec3>)| Vec2::new(4.0 * f32::from(band) + 2.0, 2.0 * mean(own).y);
    Vec::from_iter((0..).zip(&bands).filter(|own| own.1.len() > 8).map(point))
}

/// A nozzle pours on one spot, and is raised to stay clear of the heap. An avalanche changes a 2D
/// heap by some degrees, so its slope is the mean of four rests.
pub fn heap(lab: &Lab) -> Outcome {
    let (count, diameter) = (lab.size(2_000, 20_000), 0.01);
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    for angle in [22.0f32, 30.0, 38.0] {
        let system = ParticleSystem::new(count, 0.5 * diameter);
        let floor = (ParticleBounds::new(Vec3::splat(4.0)), Transform::from_xyz(0.0, 4.0, 0.0));
        let mut run = start(lab, 64.0, (system, Grains::sand().with_angle_of_repose(angle), floor));
        let nozzle = ParticleEmitter::nozzle(2.5 * diameter, 0.5).with_system(run.system);
        let profiles = [5, 6, 7, 8].map(|eighths| {
            let jet = run.rig.spawn(nozzle.clone().with_inherited_velocity(0.0));
            while let alive = run.rig.edit::<ParticleStats>(run.system).alive
                && alive < count * eighths / 8
            {
                let height = (alive as f32 * (angle + 6.0).to_radians().tan()).sqrt() + 4.0;
                *run.rig.edit::<Transform>(jet) = Transform::from_xyz(0.0, height * diameter, 0.0)
                    .with_rotation(Quat::from_rotation_z(PI));
                run.rig.step(1);
            }
            run.rig.world_mut().despawn(jet);
            run.rig.step(lab.size(96, 384));
            profile(&run.particles(), diameter)
        });
        let found = profiles.iter().map(|own| heaps::flank_angle(own)).sum::<f32>() / 4.0;
        checks.push(Check::new(format!("{angle}°: its angle"), found, angle - 3.0..=angle + 3.0));
        curves.push(Source::Ours.curve(format!("{angle}°"), profiles[3].clone()));
    }
    Outcome { checks, axes: ["distance from the middle, grains", "height, grains"], curves }
}
