//! Surface tension.

use std::f32::consts::{PI, TAU};

use super::{scenes::*, *};

/// A weightless cube of water rounds itself, and the ball is then set wobbling.
pub fn drop(lab: &Lab) -> Outcome {
    let (water, radius, side) = (Liquid::water(), 0.001, lab.size(12u32, 20));
    let length = 2.0 * radius * side as f32;
    let ball = length * (0.75 / PI).cbrt();
    let rate = (8.0 * water.surface_tension / (water.density * ball.powi(3))).sqrt();
    let expected = TAU / rate;
    let system = ParticleSystem::new(side.pow(3), radius).with_gravity(Vec3::ZERO);
    let mut run = lab
        .start(60.0, (system, water, children![ParticleFill::from(Cuboid::from_length(length))]));

    let furthest = |frame: &ParticleFrame| {
        frame.positions.iter().map(|at| at.length()).fold(0.0, f32::max) / ball
    };
    let rounding = run.trace(4.0 * expected, 10, furthest);

    let height = 0.12;
    run.set_flow(|at| at * Vec3::new(1.0, -0.5, -0.5) * height * rate);
    // For a slightly oval ball, this is how much longer than its radius it is along x.
    let stretch = |frame: &ParticleFrame| {
        let squares = mean(&frame.positions.iter().map(|at| at * at).collect::<Vec<_>>());
        100.0 * squares.dot(Vec3::new(2.0, -1.0, -1.0)) / (1.2 * ball * ball)
    };
    let ours = run.trace(2.2 * expected, 1, stretch);
    // From crest to crest, because the drop comes to rest a percent or two out of round.
    let slope: Vec<Vec2> = ours
        .windows(2)
        .map(|pair| pair[0].midpoint(pair[1]).with_y(pair[1].y - pair[0].y))
        .collect();
    let theory = Source::Theory.curve(
        "Rayleigh, undamped",
        ours.iter().map(|point| point.with_y(100.0 * height * (rate * point.x).sin())),
    );
    Outcome {
        checks: vec![
            Check::new(
                "furthest particle of the cube, in the ball's radii",
                rounding[0].y,
                1.2..=1.4,
            ),
            Check::new("the same after four periods", rounding[rounding.len() - 1].y, 0.9..=1.03),
            Check::near("period", crossing(&slope, 3) - crossing(&slope, 1), expected, 20.0),
        ],
        axes: ["time, s", "stretch, %"],
        curves: vec![Source::Ours.curve("ours", ours), theory],
    }
}
