//! Meshes and scenes, as colliders and as fills.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
};

use crate::support::{child::Setup, scenes::*, *};

on_each_backend!(
    a_mesh_collides_as_it_looks_under_any_transform,
    emission_waits_for_a_mesh_that_loads_late,
    a_gltf_scene_is_solid_once_it_has_loaded: long,
    a_finely_cut_tank_holds_water_as_its_planes_do: long,
    a_changed_mesh_takes_effect,
    a_closed_mesh_is_filled_to_its_volume: long,
    a_fill_skips_a_crate_but_not_a_room,
);
on_each_setup!(a_mesh_outlives_the_gpu: standin);
on_each_setup!(a_mesh_that_never_comes_is_warned_of_once: cpu);

fn inside_out(mesh: impl Into<Mesh>) -> Mesh {
    mesh.into().with_inverted_winding().unwrap()
}

/// From the point to the nearest triangle, by looking at every one.
fn distance(triangles: &[[Vec3; 3]], at: Vec3) -> f32 {
    let to_triangle = |&[a, b, c]: &[Vec3; 3]| {
        let normal = (b - a).cross(c - a).normalize();
        let edges = [(a, b), (b, c), (c, a)];
        if edges.iter().all(|&(from, to)| (to - from).cross(at - from).dot(normal) > 0.0) {
            return (at - a).dot(normal).abs();
        }
        let to_edge = |(from, to)| Segment3d::new(from, to).closest_point(at).distance(at);
        edges.map(to_edge).into_iter().fold(f32::MAX, f32::min)
    };
    triangles.iter().map(to_triangle).fold(f32::MAX, f32::min)
}

/// A fill keeps exactly the sites that are 0.85 radii clear of a collider, which shows its surface.
fn a_mesh_collides_as_it_looks_under_any_transform(backend: BackendChoice) {
    let torus = Mesh::from(Torus::new(0.15, 0.35).mesh().minor_resolution(7).major_resolution(12));
    let mut random = Random(11);
    for (case, scale) in
        [Vec3::ONE, Vec3::new(-1.0, 1.0, 1.0), Vec3::new(1.3, 0.4, -0.8), Vec3::new(0.3, 1.4, 1.0)]
            .into_iter()
            .enumerate()
    {
        let mut rig = rig_with(backend, with_scenes);
        let mut turn = || Quat::from_scaled_axis(2.0 * random.point());
        // A turned child of an unevenly scaled parent is sheared.
        let (outer, inner) =
            (Transform::from_rotation(turn()).with_scale(scale), Transform::from_rotation(turn()));
        let mesh = rig.mesh_asset(match case {
            0 => torus.clone().with_duplicated_vertices(),
            1 => inside_out(torus.clone()),
            _ => torus.clone(),
        });
        rig.spawn((outer, children![(ParticleCollider::from(mesh).with_hollow(true), inner)]));
        let block = || children![ParticleFill::from(Cuboid::from_length(1.0))];
        let [system, all] = [ParticleLayers::ALL, ParticleLayers::NONE]
            .map(|layers| rig.spawn((weightless(10_000, 0.025), layers, block())));

        let matrix = outer.compute_affine() * inner.compute_affine();
        let triangles: Vec<_> = torus
            .triangles()
            .unwrap()
            .map(|face| face.vertices.map(|at| matrix.transform_point3(at)))
            .collect();
        let (kept, all) = (rig.particles(system).positions, rig.particles(all).positions);
        assert!(all.len() == 8_000 && kept.len() < 7_900);
        let mut kept = kept.into_iter().peekable();
        for site in all {
            let (is_kept, room) =
                (kept.next_if_eq(&site).is_some(), distance(&triangles, site) - 0.85 * 0.025);
            assert!(
                is_kept == (room > 0.0) || room.abs() < 1e-5,
                "case {case}: {site} has {room} m"
            );
        }
    }
}

fn emission_waits_for_a_mesh_that_loads_late(backend: BackendChoice) {
    let run = |late: u32| {
        let mut rig = rig_with(backend, with_scenes);
        let handle = rig.world().resource::<Assets<Mesh>>().reserve_handle();
        rig.spawn((ParticleCollider::from(handle.clone()), Transform::from_xyz(0.0, -0.2, 0.0)));
        let tap = ParticleEmitter::nozzle(0.03, 1.0);
        let system = rig.spawn((ParticleSystem::new(2_000, 0.01), Liquid::water(), tap));
        rig.spawn((
            ParticleFill::from(Sphere::new(0.05)),
            Transform::from_xyz(0.3, 0.0, 0.0),
            ChildOf(system),
        ));
        rig.world_mut().trigger(BurstParticles::new(system, 3));
        frames(&mut rig, late);
        let ground = Plane3d::new(Vec3::Y, Vec2::splat(5.0)).mesh().subdivisions(99).build();
        rig.world_mut().resource_mut::<Assets<Mesh>>().insert(&handle, ground).unwrap();
        // Its 20,000 triangles are baked over nine ticks.
        frames(&mut rig, 9);
        let stats = rig.edit::<ParticleStats>(system).clone();
        assert!(stats.waiting && stats.added == 0);
        frames(&mut rig, 40);
        let frame = rig.particles(system);
        assert!(!rig.stats(system).waiting && frame.positions.iter().all(|at| at.y > -0.2));
        frame.ids.len()
    };
    assert!(run(0) > 250 && run(0) == run(30));
}

fn a_gltf_scene_is_solid_once_it_has_loaded(backend: BackendChoice) {
    LOOSE.into_iter().for_each(|material| fill_the_basin(backend, material));
}

fn fill_the_basin(backend: BackendChoice, material: fn(&mut Rig, Entity)) {
    let mut rig = rig_with(backend, with_scenes);
    let basin = rig.world().resource::<AssetServer>().load("basin.glb#Scene0");
    let level = rig.spawn((
        WorldAssetRoot(basin),
        ParticleCollider::scene(),
        ParticleLoad::default(),
        Transform::from_xyz(5.0, 0.0, 0.0),
    ));
    let fill = (ParticleFill::from(Cylinder::new(0.7, 0.1)), Transform::from_xyz(5.0, 0.1, 0.0));
    let system = rig.spawn((ParticleSystem::new(5_000, 0.025), children![fill]));
    material(&mut rig, system);
    rig.finish_loading(system);
    frames(&mut rig, 128);
    let weights: f32 = (0..64)
        .map(|_| {
            rig.update();
            rig.edit::<ParticleLoad>(level).latest().unwrap().force().y
        })
        .sum();
    let positions = rig.particles(system).positions;
    // None is in the column, or has left the basin. A drop may have splashed onto its rim.
    let is_held = |at: &Vec3| {
        let furthest = if at.y > 0.4 { 1.0 } else { 0.86 };
        at.y > 0.04 && (0.1..furthest).contains(&(at - Vec3::X * 5.0).xz().length())
    };
    let strays = Vec::from_iter(positions.iter().filter(|at| !is_held(at)));
    assert!(strays.is_empty(), "{strays:?}");
    let grains = rig.world().get::<Grains>(system);
    let mass = grains.map_or(0.125, |sand| sand.density * Sphere::new(0.025).volume());
    let weight = positions.len() as f32 * mass * -9.81;
    assert!(
        positions.len() > 1_000 && (weights / 64.0 / weight - 1.0).abs() < 0.02,
        "{weights}, {weight}"
    );
    assert!(heard(&mut rig).is_empty());
}

/// A particle that missed the second face of a corner would sink into it.
fn a_finely_cut_tank_holds_water_as_its_planes_do(backend: BackendChoice) {
    let sides = [Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
    let settle = |cuts: Option<(u32, Vec3)>| {
        let mut rig = rig_with(backend, with_scenes);
        if let Some((cuts, scale)) = cuts {
            let faces = sides.map(|side| {
                Plane3d::new(side, Vec2::splat(0.12))
                    .mesh()
                    .subdivisions(cuts)
                    .build()
                    .translated_by(-0.12 * side)
            });
            let turn = Quat::from_euler(EulerRot::XYZ, 0.4, 0.7, 0.2);
            let mesh =
                rig.mesh_asset(merged(faces).rotated_by(turn.inverse()).scaled_by(scale.recip()));
            rig.spawn((
                ParticleCollider::from(mesh),
                Transform::from_rotation(turn).with_scale(scale),
            ));
        } else {
            for side in sides {
                rig.spawn((
                    ParticleCollider::from(InfinitePlane3d::new(side)),
                    Transform::from_translation(-0.12 * side),
                ));
            }
        }
        let water = children![(
            ParticleFill::from(Cuboid::new(0.24, 0.18, 0.24)),
            Transform::from_xyz(0.0, -0.03, 0.0)
        )];
        let system = rig.spawn((ParticleSystem::new(500, 0.015), Liquid::water(), water));
        rig.finish_loading(system);
        rig.step(192);
        let frame = rig.particles(system);
        assert!(
            frame.ids.len() == 384 && rms(&frame.velocities) < 0.02,
            "{cuts:?}: {}, {}",
            frame.ids.len(),
            rms(&frame.velocities)
        );
        assert!(frame.positions.iter().all(|at| at.abs().max_element() < 0.106), "{cuts:?}");
        mean(&frame.positions)
    };
    let planes = settle(None);
    for cuts in [(0, Vec3::ONE), (7, Vec3::new(1.0, 5.0, 0.3)), (30, Vec3::new(-2.0, 2.0, 2.0))] {
        assert_near(settle(Some(cuts)), planes, 5e-4);
    }
}

fn a_changed_mesh_takes_effect(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let mesh = rig.mesh_asset(Plane3d::default());
    rig.spawn((ParticleCollider::scene(), children![Mesh3d(mesh.clone())]));
    let systems = LOOSE.map(|material| {
        let system = rig.spawn(ParticleSystem::new(1, 0.02));
        material(&mut rig, system);
        rig.add(system, vec![Particle::new(Vec3::Y * 0.1)]);
        system
    });
    for floor in [0.0, -0.3] {
        frames(&mut rig, 40);
        for (system, tolerance) in systems.into_iter().zip([1e-3, 4e-3]) {
            assert_near(rig.particles(system).positions[0], Vec3::Y * (floor + 0.02), tolerance);
        }
        rig.world_mut()
            .resource_mut::<Assets<Mesh>>()
            .get_mut(&mesh)
            .unwrap()
            .translate_by(Vec3::NEG_Y * 0.3);
    }
}

fn a_closed_mesh_is_filled_to_its_volume(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let (torus, ball, pill) = (Torus::new(0.1, 0.4), Sphere::new(0.3), Capsule3d::new(0.2, 0.3));
    let scale = Vec3::new(-1.0, 1.5, 0.8);
    for (mesh, volume) in [
        (torus.mesh().minor_resolution(64).major_resolution(64).build(), torus.volume()),
        (inside_out(ball.mesh().uv(64, 48)).translated_by(Vec3::splat(3.0)), ball.volume()),
        (Cuboid::new(0.4, 0.4, 0.5).into(), 0.08),
        (pill.into(), pill.volume()),
    ] {
        let fill = (ParticleFill::from(rig.mesh_asset(mesh)), Transform::from_scale(scale));
        let system = rig.spawn((
            weightless(50_000, 0.01).with_paused(true),
            Liquid::water(),
            children![fill],
        ));
        rig.finish_loading(system);
        let found = rig.stats(system).alive as f32 * 0.02f32.powi(3);
        assert!((found / (1.2 * volume) - 1.0).abs() < 0.025, "{found}, not {}", 1.2 * volume);
    }
}

fn a_fill_skips_a_crate_but_not_a_room(backend: BackendChoice) {
    let cube = Mesh::from(Cuboid::from_length(0.4));
    for (mesh, hollow, count) in
        [(cube.clone(), false, 936), (cube.clone(), true, 1_000), (inside_out(cube), false, 1_000)]
    {
        let mut rig = rig_with(backend, with_scenes);
        let mesh = rig.mesh_asset(mesh);
        rig.spawn(ParticleCollider::from(mesh).with_hollow(hollow));
        let system = rig.spawn(weightless(2_000, 0.05));
        rig.spawn(ParticleFill::from(Cuboid::from_length(1.0)).with_system(system));
        assert_eq!(rig.stats(system).alive, count);
    }
}

#[test]
fn a_bad_mesh_is_named_and_holds_nothing_up() {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    let system = rig.spawn((weightless(100, 0.01), ParticleEmitter::default()));
    let of = |topology, corners: Vec<Vec3>| {
        Mesh::new(topology, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
    };
    let triangle = || of(PrimitiveTopology::TriangleList, Vec3::AXES.into());
    let mut drawn_only = triangle();
    drawn_only.asset_usage = RenderAssetUsages::RENDER_WORLD;
    let too_many = [0, 1, 2].repeat(ParticleShape::MAX_TRIANGLES + 1);
    let server = rig.world().resource::<AssetServer>().clone();
    let mut cases: Vec<(Entity, &str)> = [
        (Mesh::new(PrimitiveTopology::TriangleList, default()), "0 triangles"),
        (of(PrimitiveTopology::TriangleList, vec![Vec3::ONE; 3]), "have an area"),
        (of(PrimitiveTopology::TriangleList, vec![Vec3::X, Vec3::Y, Vec3::NAN]), "NaN"),
        (of(PrimitiveTopology::LineList, Vec3::AXES.into()), "LineList"),
        (triangle().with_inserted_indices(Indices::U16(vec![0, 1, 7])), "index 7"),
        (triangle().with_inserted_indices(Indices::U16(too_many)), "1 to 2097152"),
        (drawn_only, "MAIN_WORLD"),
    ]
    .map(|(mesh, word)| {
        let mesh = rig.mesh_asset(mesh);
        (rig.spawn(ParticleCollider::from(mesh)), word)
    })
    .into();
    let open = rig.mesh_asset(triangle());
    cases.extend([
        (rig.spawn((ParticleFill::from(open), ChildOf(system))), "closed"),
        (rig.spawn((ParticleFill::from(InfinitePlane3d::default()), ChildOf(system))), "finite"),
        (
            rig.spawn(ParticleCollider::from(server.load::<Mesh>("absent.glb#Mesh0/Primitive0"))),
            "absent.glb",
        ),
        (
            rig.spawn((ParticleCollider::scene(), WorldAssetRoot(server.load("lost.glb#Scene0")))),
            "lost.glb",
        ),
    ]);
    rig.finish_loading(system);
    frames(&mut rig, 3);
    let problems = heard(&mut rig);
    assert_eq!(problems.len(), cases.len(), "{problems:#?}");
    for (entity, word) in cases {
        let is_it = |problem: &ParticleProblem| {
            problem.entity == Some(entity) && problem.to_string().contains(word)
        };
        assert!(problems.iter().any(is_it), "no {word:?} in {problems:#?}");
    }
    assert!(rig.stats(system).alive > 0);
}

fn a_mesh_outlives_the_gpu(setup: Setup) {
    let mut rig = Rig::with(setup.settings(), RATE, with_scenes);
    let mesh = rig.mesh_asset(Plane3d::new(Vec3::Y, Vec2::splat(9.0)));
    rig.spawn((ParticleCollider::from(mesh), Transform::from_xyz(0.0, -0.1, 0.0)));
    let system =
        rig.spawn((ParticleSystem::new(500, 0.02), Liquid::water(), ParticleEmitter::default()));
    frames(&mut rig, 10);
    assert_eq!(rig.status().backend, Some(ParticleBackend::Cuda));
    standin::fail("cuLaunchKernel", 700, 7);
    frames(&mut rig, 60);
    let frame = rig.particles(system);
    assert_eq!(rig.status().backend, Some(ParticleBackend::Cpu));
    assert!(frame.ids.len() > 100 && frame.positions.iter().all(|at| at.y > -0.1));
    assert_all_released();
}

fn a_mesh_that_never_comes_is_warned_of_once(_: Setup) {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    let handle = rig.world().resource::<Assets<Mesh>>().reserve_handle();
    let level = rig.spawn(ParticleCollider::from(handle));
    rig.spawn(weightless(1, 0.1));
    rig.step(2_500);
    let lines = log::take_ours();
    assert!(
        lines.len() == 1 && lines[0].contains(&format!("scene of entity {level}")),
        "{lines:?}"
    );
}
