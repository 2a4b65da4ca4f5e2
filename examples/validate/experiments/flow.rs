//! Flows under gravity: a dam break, a sloshing tank, a draining one, and a viscous film.

use std::f32::consts::{PI, TAU};

use super::{scenes::*, *};

/// Martin and Moyce (1952), as tabulated in public solver test cases: time t·√(2g/a), and the
/// front's distance from the back wall over a, for a column of width a and height 2a.
const TIMES: [f32; 14] =
    [0.84, 1.19, 1.43, 1.63, 1.83, 1.98, 2.20, 2.32, 2.51, 2.65, 2.83, 2.98, 3.11, 3.33];
const FRONTS: [f32; 14] =
    [1.22, 1.44, 1.67, 1.89, 2.11, 2.33, 2.56, 2.78, 3.00, 3.22, 3.44, 3.67, 3.89, 4.11];
/// The customary allowance for the gate's release.
const RELEASE: f32 = 0.175;

/// The ratio of a curve to the measured point that it misses by the most.
pub fn worst_ratio(curve: &[Vec2], measured: impl Iterator<Item = Vec2>) -> f32 {
    let ratios = measured.map(|point| value_at(curve, point.x) / point.y);
    ratios.max_by(|a, b| (a - 1.0).abs().total_cmp(&(b - 1.0).abs())).unwrap_or(f32::NAN)
}

pub fn martin_and_moyce(lab: &Lab) -> Outcome {
    let (across, deep) = lab.size((12, 5), (32, 32));
    let (radius, block) = (0.01, UVec3::new(across, 2 * across, deep));
    let width = 2.0 * radius * across as f32;
    let per_second = (2.0 * G / width).sqrt();
    let mut run =
        lab.start(60.0, tank(Liquid::water(), radius, block, block * UVec3::new(6, 2, 1)));
    let front = |frame: &ParticleFrame| {
        (frame.positions.iter().map(|at| at.x).fold(0.0, f32::max) + radius) / width
    };
    let ours: Vec<Vec2> = run
        .trace(3.3 / per_second, 1, front)
        .iter()
        .map(|point| point.with_x(point.x * per_second + RELEASE))
        .collect();

    let measured = TIMES.into_iter().zip(FRONTS).map(Vec2::from);
    let worst = worst_ratio(&ours, measured.clone());
    Outcome {
        checks: vec![Check::near("front at the worst of 14 points", worst, 1.0, 10.0)],
        axes: ["T", "front Z"],
        curves: vec![
            Source::Ours.curve("ours", ours),
            Source::Measured.curve("Martin and Moyce", measured),
        ],
    }
}

/// The lowest mode of a tank 1 m long and 0.5 m deep, started level, with the flow of a 4 cm wave.
pub fn sloshing(lab: &Lab) -> Outcome {
    let (along, deep) = lab.size((40, 4), (50, 25));
    let (depth, height, rate) = (0.5, 0.04, (G * PI * (0.5 * PI).tanh()).sqrt());
    let (radius, block) = (0.5 / along as f32, UVec3::new(along, along / 2, deep));
    let (speed, expected) = (height * rate / (PI * depth).sinh(), TAU / rate);
    let (mut checks, mut curves, mut in_bounds) = (Vec::new(), Vec::new(), None);
    for vessel in Vessel::ALL {
        let mut run = lab.start(60.0, tank(Liquid::water(), radius, block, block.with_y(along)));
        vessel.enclose(run.rig.world_mut(), run.system, radius * block.with_y(along).as_vec3());
        run.set_flow(|at| speed * sloshing_flow(at));
        let ours = run.trace(3.5 * expected, 1, |frame| 100.0 * (mean(&frame.positions).x - 0.5));
        let left = peak(&ours, 3.0 * expected..=3.5 * expected) / peak(&ours, 0.0..=0.5 * expected);
        let period = crossing(&ours, 6) / 3.0;
        checks.push(Check::near(
            &format!("{vessel:?}: period"),
            period,
            expected,
            lab.size(3.0, 0.5),
        ));
        checks.push(match in_bounds {
            None => {
                let what = "Bounds: amplitude left after three periods, %";
                Check::new(what, 100.0 * left, lab.size(50.0, 60.0)..=100.0)
            }
            Some(usual) => Check::near(
                &format!("{vessel:?}: that amplitude"),
                left,
                usual,
                lab.size(10.0, 3.0),
            ),
        });
        in_bounds.get_or_insert(left);
        curves.push(Source::Ours.curve(format!("{vessel:?}"), ours));
    }
    let sway = 100.0 * 2.0 * height / (PI * PI * depth);
    let theory = curves[0].points.iter().map(|point| point.with_y(sway * (rate * point.x).sin()));
    curves.push(Source::Theory.curve("theory, undamped", Vec::from_iter(theory)));
    Outcome { checks, axes: ["time, s", "center of mass, cm"], curves }
}

/// A tank drains through a round hole in its thin floor. By Torricelli's law the root of the depth
/// falls steadily, at a rate that gives the discharge coefficient.
pub fn orifice(lab: &Lab) -> Outcome {
    let (radius, spacing) = (0.01, 0.02);
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    for (hole, width, layers) in
        lab.size(vec![(4, 14, 22), (8, 20, 26)], vec![(4, 24, 32), (8, 40, 48), (16, 64, 64)])
    {
        let block = UVec3::new(width, layers, width);
        let mut run =
            lab.start(60.0, tank(Liquid::water(), radius, block, block.with_y(2 * layers)));
        let (hole_radius, half) = (hole as f32 * radius, width as f32 * radius);
        run.rig.edit::<ParticleBounds>(run.system).half_size.y += 1.0;
        let floor = run.rig.mesh_asset(lathe(&[[hole_radius, 0.0], [2.0 * half, 0.0]], 32));
        run.rig.spawn((ParticleCollider::from(floor), Transform::from_xyz(half, 0.0, half)));
        let shutter = run.rig.spawn(ParticleCollider::from(InfinitePlane3d::default()));
        let below = Transform::from_xyz(0.0, -2.0 * hole_radius - 4.0 * spacing, 0.0);
        run.rig.spawn((ParticleDrain::from(InfinitePlane3d::default()), below));
        run.rig.step(30);
        run.rig.world_mut().despawn(shutter);

        let (area, full) = (PI * hole_radius * hole_radius, layers as f32 * spacing);
        let ideal = area / (4.0 * half * half) * (0.5 * G).sqrt();
        let seconds = 0.3 * full.sqrt() / (0.61 * ideal);
        let roots = run.trace(seconds, 2, |frame| {
            let held = frame.positions.iter().filter(|at| at.y > 0.0).count();
            (held as f32 * spacing / (width * width) as f32).sqrt()
        });
        let coefficient = -slope(&roots[roots.len() / 4..]) / ideal;
        let what = format!("{hole} particles wide: discharge against 0.61");
        checks.push(Check::near(&what, coefficient, 0.61, 20.0));
        let scaled = roots.iter().map(|point| point * Vec2::new(ideal, 1.0) / full.sqrt());
        curves.push(Source::Ours.curve(format!("{hole} particles wide"), scaled));
    }
    curves.push(Source::Theory.curve("0.61", [Vec2::Y, Vec2::new(0.3 / 0.61, 0.7)]));
    Outcome {
        checks,
        axes: ["time, over that to empty an ideal tank", "root of the share left"],
        curves,
    }
}

/// A film 0.12 m deep on a slope of 10°, measured in its middle before the tank's ends matter.
pub fn film(lab: &Lab) -> Outcome {
    let (depth, viscosity, (sine, cosine)) = (0.12, 0.1, 10f32.to_radians().sin_cos());
    let expected = G * depth * depth * sine / (2.0 * viscosity);
    let diffusion_time = depth * depth / viscosity;
    let (mut checks, mut curves) = (Vec::new(), Vec::new());
    for (layers, rate) in
        lab.size([3, 4], [6, 12]).into_iter().flat_map(|layers| [(layers, 60.0), (layers, 120.0)])
    {
        let (radius, block) = (0.5 * depth / layers as f32, UVec3::new(14, 1, 8) * layers);
        let mut run = lab.start(
            rate,
            tank(
                Liquid::water().with_viscosity(viscosity),
                radius,
                block,
                block.with_y(3 * layers),
            ),
        );
        run.rig.edit::<ParticleSystem>(run.system).gravity = G * Vec3::new(sine, -cosine, 0.0);
        let middle = (block.as_vec3() * radius).xz();
        let surface_speed = |frame: &ParticleFrame| {
            let on_top =
                |at: &Vec3| at.y > depth - 2.0 * radius && at.xz().distance(middle) < depth;
            let velocities =
                frame.positions.iter().zip(&frame.velocities).filter(|(at, _)| on_top(at));
            mean(&velocities.map(|(_, velocity)| *velocity).collect::<Vec<_>>()).x
        };
        let ours = run.trace(2.5 * diffusion_time, 1, surface_speed);
        let name = format!("{:.0} mm, {rate} Hz", 1e3 * radius);
        checks.push(Check::near(
            &format!("surface speed at radius {name}"),
            ours[ours.len() - 1].y,
            expected,
            lab.size(10.0, 4.0),
        ));
        curves.push(Source::Ours.curve(name, ours));
    }
    curves.push(
        Source::Theory.curve(
            "steady theory",
            [0.0, 2.5 * diffusion_time].map(|time| Vec2::new(time, expected)),
        ),
    );
    Outcome { checks, axes: ["time, s", "surface speed, m/s"], curves }
}
