//! Probes of a liquid's surface, depth and flow.

use crate::support::{scenes::*, *};

on_each_backend!(
    a_probe_reads_slope_flow_and_material,
    a_probe_reads_its_own_floor_and_its_own_side_of_a_wall,
    a_boat_reads_around_its_hull_and_a_deck_is_dry,
    a_still_pond_is_level_everywhere: long,
    a_wader_knows_how_deep_the_water_is: long,
);

const RADIUS: f32 = 0.025;
const SPACING: f32 = 2.0 * RADIUS;

fn probe_at(rig: &mut Rig, at: Vec3) -> Entity {
    rig.spawn((ParticleProbe::default(), Transform::from_translation(at)))
}

fn liquid(rig: &mut Rig, probe: Entity) -> Option<ProbedLiquid> {
    rig.edit::<ParticleProbe>(probe).latest().expect("it has a reading").liquid
}

/// A lattice of this many sites, from the origin.
fn lattice(size: UVec3) -> impl Iterator<Item = Vec3> {
    (0..size.element_product()).map(move |k| {
        (UVec3::new(k % size.x, k / size.x % size.y, k / size.x / size.y).as_vec3() + 0.5) * SPACING
    })
}

fn paused(rig: &mut Rig, gravity: Vec3) -> Entity {
    let system = ParticleSystem::new(5_000, RADIUS).with_gravity(gravity).with_paused(true);
    rig.spawn((system, Liquid::water()))
}

fn a_probe_reads_slope_flow_and_material(backend: BackendChoice) {
    // The second time, gravity is along -x.
    for turn in [Quat::IDENTITY, Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2)] {
        let mut rig = rig(backend);
        let system = paused(&mut rig, turn * Vec3::NEG_Y);
        let (oil, sand) = (rig.spawn(Liquid::oil()), rig.spawn(Grains::sand()));
        let tilt = turn * Quat::from_rotation_z(0.2) * Quat::from_rotation_x(-0.1);
        let particles = lattice(UVec3::new(16, 12, 16)).map(|site| {
            let particle = Particle::new(tilt * (site - Vec3::new(0.4, 0.6, 0.4)));
            match (site.y / SPACING) as u32 {
                0..2 => particle.with_material(sand),
                2..8 => particle.with_velocity(Vec3::X),
                _ => particle.with_material(oil).with_velocity(Vec3::Z * 2.0),
            }
        });
        rig.add(system, particles.collect());
        let [above, deep, beside, digger] =
            [Vec3::Y, Vec3::Y * -0.35, Vec3::X, Vec3::ZERO].map(|at| probe_at(&mut rig, turn * at));
        rig.world_mut().entity_mut(digger).insert(ParticleFilter::only([sand]));
        rig.finish_work();
        assert_eq!(liquid(&mut rig, beside), None);
        let [above, deep, digger] = [above, deep, digger].map(|own| liquid(&mut rig, own).unwrap());
        for own in [above, deep] {
            assert_near(own.surface, Vec3::ZERO, 0.25 * SPACING);
            assert_near(*own.normal, tilt * Vec3::Y, 0.06);
            assert_within("total depth", own.total_depth, 0.49..=0.54);
        }
        assert_within("depth", above.depth, -1.02..=-0.98);
        assert_eq!((above.material, above.submerged), (oil, 0.0));
        assert_eq!((deep.material, deep.submerged, deep.system), (system, 1.0, system));
        assert_near(above.velocity, Vec3::Z * 2.0, 0.01);
        assert_near(deep.velocity, Vec3::X, 0.01);
        assert_eq!(digger.material, sand);
        assert_within("above the sand", digger.depth, -0.54..=-0.49);
    }
}

fn a_probe_reads_its_own_floor_and_its_own_side_of_a_wall(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = paused(&mut rig, Vec3::NEG_Y);
    // A puddle, a pool on the floor above, and a drop between them.
    let pools = lattice(UVec3::new(12, 1, 12)).chain([Vec3::new(0.3, 0.5, 0.3)]);
    let pools = pools.chain(lattice(UVec3::new(12, 6, 12)).map(|at| at + Vec3::Y));
    rig.add(system, pools.map(Particle::new).collect());
    let glass = ParticleCollider::from(Cuboid::new(0.004, 4.0, 4.0));
    rig.spawn((glass, Transform::from_xyz(0.602, 0.0, 0.0)));
    let places = [(0.3, 0.8), (0.3, 1.1), (0.3, -0.3), (0.58, 1.1), (0.62, 1.1)];
    let probes = places.map(|(x, y)| probe_at(&mut rig, Vec3::new(x, y, 0.3)));
    let visitor = Capsule3d::new(0.2, 0.4);
    let place = Transform::from_xyz(0.81, 1.1, 0.3);
    let visitor = rig.spawn((ParticleCollider::from(visitor), ParticleProbe::from(visitor), place));
    rig.finish_work();
    for (probe, height) in probes.into_iter().zip([Some(0.05), Some(1.3), None, Some(1.3), None]) {
        let found = liquid(&mut rig, probe).map(|own| own.surface.y);
        assert_eq!(found.is_some(), height.is_some(), "{found:?} for {height:?}");
        let error = found.unwrap_or(0.0) - height.unwrap_or(0.0);
        assert_within("error in spacings", error / SPACING, -0.25..=0.25);
    }
    assert_eq!(liquid(&mut rig, visitor), None);

    rig.spawn(ParticleProbe::default().with_shape(InfinitePlane3d::default()));
    rig.update();
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleProbe::shape", "half-space"]);
}

fn a_boat_reads_around_its_hull_and_a_deck_is_dry(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let (system, other) = (paused(&mut rig, Vec3::NEG_Y), paused(&mut rig, Vec3::NEG_Y));
    let hull = Vec3::new(0.4, 0.1, 0.4);
    let is_outside = |at: &Vec3| at.y < hull.y || at.xz().distance(hull.xz()) > 0.2;
    rig.add(system, lattice(UVec3::new(30, 6, 16)).filter(is_outside).map(Particle::new).collect());
    rig.add(other, lattice(UVec3::splat(2)).map(|at| Particle::new(at + Vec3::X * 9.0)).collect());
    let slab = |size: Vec3, at: Vec3| {
        (ParticleCollider::from(Cuboid::from_size(size)), Transform::from_translation(at))
    };
    rig.spawn(slab(Vec3::new(4.0, 0.2, 4.0), Vec3::Y * -0.1));
    rig.spawn(slab(Vec3::new(0.4, 0.02, 2.0), Vec3::new(1.2, 0.4, 0.4)));
    let sheet = rig.mesh_asset(lathe(&[[0.0, -0.2], [0.2, -0.2], [0.2, 0.2]], 16));
    let place = Transform::from_translation(hull + Vec3::Y * 0.2);
    let boat = rig.spawn((ParticleProbe::from(Cylinder::new(0.2, 0.4)), place));
    rig.spawn((ParticleCollider::from(sheet), ChildOf(boat)));
    let [on_floor, on_deck] = [0.0, 0.41].map(|y| probe_at(&mut rig, Vec3::new(1.2, y, 0.4)));
    let gauge = probe_at(&mut rig, Vec3::new(0.8, 1.0, 0.4));
    rig.spawn(slab(Vec3::splat(0.05), Vec3::new(0.8, 0.33, 0.4)));
    rig.finish_loading(system);
    rig.world_mut().entity_mut(other).insert(bevy::ecs::entity_disabling::Disabled);
    rig.edit::<Transform>(on_floor).translation.x += 0.01;
    rig.step(2);
    assert_within("the boat's share", liquid(&mut rig, boat).unwrap().submerged, 0.48..=0.52);
    assert_near(liquid(&mut rig, on_floor).unwrap().surface, Vec3::new(1.21, 0.3, 0.4), 0.005);
    assert_eq!(liquid(&mut rig, on_deck), None);
    assert_within("past a float", liquid(&mut rig, gauge).unwrap().depth, -0.71..=-0.69);
}

fn a_still_pond_is_level_everywhere(backend: BackendChoice) {
    let mut rig = rig(backend);
    // It is poured, so that its top layer is not whole.
    let (block, room) = (UVec3::new(11, 9, 14), UVec3::new(18, 14, 14));
    let system = rig.spawn(tank(Liquid::water().with_viscosity(0.01), RADIUS, block, room));
    rig.step(320);
    let place = |k: u32| UVec3::new(k % 16 * 6, k % 5 * 10, k / 16 * 7).as_vec3() * 0.01;
    let probes = Vec::from_iter((0..176).map(|k| probe_at(&mut rig, place(k))));
    let level = 2.0 * mean(&rig.particles(system).positions).y;
    let found = Vec::from_iter(probes.into_iter().map(|own| liquid(&mut rig, own).unwrap()));
    let worst = |of: &dyn Fn(&ProbedLiquid) -> f32| found.iter().map(of).fold(0.0, f32::max);
    assert_within("height", worst(&|own| (own.surface.y - level).abs()) / SPACING, 0.0..=0.25);
    assert_within("depth", worst(&|own| (own.total_depth - level).abs()) / SPACING, 0.0..=0.35);
    assert_within("tilt", worst(&|own| own.normal.xz().length()), 0.0..=0.25);
    assert_within("flow", worst(&|own| own.velocity.length()), 0.0..=0.05);
}

fn a_wader_knows_how_deep_the_water_is(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let room = Vec3::new(1.0, 1.2, 0.7);
    let place = Transform::from_translation(0.5 * room);
    let system = rig.spawn((ParticleSystem::new(2_000, RADIUS), Liquid::water(), place));
    Vessel::Mesh.enclose(rig.world_mut(), system, 0.5 * room);
    rig.spawn(block(system, Vec3::ZERO, room.with_y(0.3)));
    let (body, place) = (Cylinder::new(0.15, 0.8), Transform::from_xyz(0.3, 0.4, 0.35));
    let mesh = rig.mesh_asset(body);
    let wader = rig.spawn((ParticleCollider::from(mesh), ParticleProbe::from(body), place));
    let feet = probe_at(&mut rig, Vec3::Y * -0.4);
    rig.world_mut().entity_mut(feet).insert(ChildOf(wader));
    let ball = Sphere::new(0.1);
    let buoy = rig.spawn((ParticleProbe::from(ball), Transform::from_xyz(0.8, 0.35, 0.35)));
    rig.finish_loading(system);
    rig.step(48);
    let [body, feet, buoy] = [wader, feet, buoy].map(|own| liquid(&mut rig, own).unwrap());
    for own in [body, feet, buoy] {
        assert_within("height in spacings", own.surface.y / SPACING, 5.75..=6.25);
    }
    assert_within("the body's share", body.submerged, 0.355..=0.395);
    assert_within("the feet's depth", feet.depth, 0.28..=0.32);
    // A cap of height h has h²·(3r − h) / 4r³ of a ball.
    let cap = buoy.surface.y - 0.25;
    assert_within(
        "the buoy's share",
        buoy.submerged - cap * cap * (0.3 - cap) / 0.004,
        -0.02..=0.02,
    );

    for _ in 0..24 {
        rig.edit::<Transform>(wader).translation.x += 0.5 / RATE as f32;
        rig.update();
        assert_within("while wading", liquid(&mut rig, wader).unwrap().submerged, 0.33..=0.42);
    }
}
