//! Crates that are as light as a grain, or lighter.

use super::{bodies::*, *};

on_each_backend!(
    a_crate_that_pinches_grains_gains_no_energy: long,
    a_crate_that_loses_its_load_is_not_shot_off: long,
);

const SIDE: f32 = 16.0;

fn drop_crate(rig: &mut Rig, density: f32, place: Transform) -> Entity {
    rig.spawn((body(avian::Collider::rectangle(SIDE, SIDE), density), place))
}

/// The speed that has a crate's kinetic energy, in m/s.
fn speed(rig: &mut Rig, entity: Entity) -> f32 {
    let spin = rig.edit::<avian::AngularVelocity>(entity).0 * SIDE / 6f32.sqrt();
    0.01 * rig.edit::<avian::LinearVelocity>(entity).length().hypot(spin)
}

fn top_speed_over(rig: &mut Rig, entity: Entity, ticks: u32) -> f32 {
    (0..ticks).fold(0.0, |most, _| {
        rig.update();
        speed(rig, entity).max(most)
    })
}

/// It is thrown onto one layer of grains on the ground.
fn a_crate_that_pinches_grains_gains_no_energy(backend: BackendChoice) {
    for (density, angle) in
        [10.0, 30.0, 90.0].into_iter().flat_map(|d| [0.0, 0.3, 0.7].map(|a| (d, a)))
    {
        let mut rig = plane(backend);
        ground(&mut rig);
        pond(&mut rig, Grains::sand(), 2.0, 60.0, 4.0);
        frames(&mut rig, 16);
        let place = at(0.0, 20.0).with_rotation(Quat::from_rotation_z(angle));
        let thrown = drop_crate(&mut rig, density, place);
        rig.edit::<avian::LinearVelocity>(thrown).y = -200.0;
        // A fall to the ground would end at 2.52 m/s.
        let what = format!("top speed at {density} kg/m³, turned by {angle}");
        assert_within(&what, top_speed_over(&mut rig, thrown, 48), 2.0..=2.6);
    }
}

/// The sand bears on for a step, which gives it about 3 m/s with its ballast.
fn a_crate_that_loses_its_load_is_not_shot_off(backend: BackendChoice) {
    for (density, ticks) in [5.0, 20.0].into_iter().flat_map(|d| [40, 64, 128].map(|t| (d, t))) {
        let mut rig = plane(backend);
        ground(&mut rig);
        pond(&mut rig, Grains::sand(), 2.0, 60.0, 24.0);
        let light = drop_crate(&mut rig, density, at(0.0, 24.0));
        let heavy = drop_crate(&mut rig, 6_000.0, at(0.0, 24.0 + SIDE));
        frames(&mut rig, ticks);
        rig.world_mut().despawn(heavy);
        let what = format!("top speed at {density} kg/m³, after {ticks} ticks");
        assert_within(&what, top_speed_over(&mut rig, light, 32), 0.0..=5.0);
    }
}
