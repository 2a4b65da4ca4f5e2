//! Solids that overlap, with faces that are nearly flush.

use super::{bodies::*, *};
use crate::support::scenes::Random;

on_each_backend!(
    water_rests_on_low_steps: long,
    a_crate_rests_within_a_block: long,
    no_load_passes_through_a_thin_wall,
);

/// The steps are up to 0.4 radii high.
fn water_rests_on_low_steps(backend: BackendChoice) {
    for seed in 0..4 {
        let (mut rig, mut random) = (plane(backend), Random(seed));
        let system = pond(&mut rig, Liquid::water(), 2.0, 120.0, 40.0);
        let slabs = [-55.0, -33.0, -11.0, 11.0, 33.0, 55.0].map(|x| (x, 0.4 * random.signed()));
        if seed % 2 == 0 {
            for (x, y) in slabs {
                let place = at(x, y).with_rotation(Quat::from_rotation_z(0.03 * random.signed()));
                rig.spawn((ParticleCollider::from(Rectangle::new(30.0, 20.0)), place));
            }
        } else {
            let top = slabs.iter().flat_map(|(x, y)| [[x - 11.0, y + 10.0], [x + 11.0, y + 10.0]]);
            let corners = top.chain([[66.0, -5.0], [-66.0, -5.0]]).map(Vec2::from);
            rig.spawn(ParticleCollider::from(Polygon::new(corners.rev())));
        }
        frames(&mut rig, 384);
        assert_within(&format!("seed {seed}"), unrest(&mut rig, system), 0.0..=0.012);
    }
}

/// The engine does not know the block, so only the particles under it hold the crate up.
fn a_crate_rests_within_a_block(backend: BackendChoice) {
    for (insert, (density, angle)) in
        LOOSE.into_iter().flat_map(|own| [(110.0, 0.45), (250.0, 0.0)].map(|case| (own, case)))
    {
        let mut rig = plane(backend);
        ground(&mut rig);
        let system = pond(&mut rig, (), 2.0, 120.0, 40.0);
        insert(&mut rig, system);
        let place = at(0.0, 22.0).with_rotation(Quat::from_rotation_z(angle));
        rig.spawn((ParticleCollider::from(Rectangle::new(22.0, 22.0)), place));
        let sunken = rig.spawn((body(avian::Collider::rectangle(19.0, 18.0), density), place));
        frames(&mut rig, 256);
        assert_within("height", props::place(&mut rig, sunken).y, 18.0..=22.0);
        assert_within(&format!("tremor at {density} kg/m³"), tremor(&mut rig), 0.0..=0.012);
    }
}

/// A weightless crate lies against the outside of a full trough.
fn no_load_passes_through_a_thin_wall(backend: BackendChoice) {
    let mut rig = plane(backend);
    rig.spawn(trough(40.0, 60.0));
    let system = rig.spawn((ParticleSystem::new(200, 2.0), Liquid::water()));
    rig.spawn(fill(system, [-20.0, 0.0], [20.0, 40.0]));
    let shape = avian::Collider::rectangle(20.0, 20.0);
    let outside = rig.spawn((body(shape, 500.0), avian::GravityScale(0.0), at(30.4, 15.0)));
    frames(&mut rig, 32);
    assert_eq!(rig.particles(system).ids.len(), 100);
    assert_within("the crate's place", props::place(&mut rig, outside).x, 30.3..=30.5);
}
