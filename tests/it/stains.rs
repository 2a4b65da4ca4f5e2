//! Wetness and paint on meshes.

use bevy::{
    core_pipeline::prepass::{DepthPrepass, NormalPrepass},
    mesh::skinning::SkinnedMesh,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
};

use crate::support::{child::Setup, scenes::*, screen::*, *};

on_each_backend!(
    a_pond_wets_its_bed_and_that_dries_at_the_set_rate,
    paint_stays_on_its_own_side_of_a_moving_target,
    a_flood_of_touches_is_complete_and_repeats: long,
);
on_each_setup!(stains_show_on_any_material: mesa_vulkan, mesa_gl33, cuda_vulkan, cuda_gl);

fn stain(rig: &Rig, mesh: Entity, point: Vec3, normal: Dir3) -> (f32, Srgba) {
    let found = rig.world().get::<StainMap>(mesh).map(|map| map.at(point, normal));
    found.map_or((0.0, Srgba::NONE), |own| (own.wetness, own.paint.to_srgba()))
}

fn paint(color: Color) -> impl Bundle {
    (Liquid::water().with_color(color), ParticleLook::surface(SurfaceStyle::opaque()))
}

/// The visible box is a collider, or is beside colliders, or only shows the bounds.
fn a_pond_wets_its_bed_and_that_dries_at_the_set_rate(backend: BackendChoice) {
    for vessel in Vessel::ALL {
        let mut rig = rig_with(backend, with_scenes);
        let (half, place) = (Vec3::new(0.2, 0.3, 0.16), Transform::from_xyz(5.0, 1.0, 0.0));
        let system = rig.spawn((ParticleSystem::new(1_000, 0.02), Liquid::water(), place));
        rig.spawn(block(system, place * -half, place * half.with_y(-0.1)));
        let mesh = Mesh3d(rig.mesh_asset(Cuboid { half_size: 0.5 * half }));
        let stains = ParticleStains::default().with_drying_rate(1.0);
        let seen = rig.spawn((mesh, stains, place.with_scale(Vec3::splat(2.0))));
        match vessel {
            Vessel::Mesh => {
                _ = rig
                    .world_mut()
                    .entity_mut(seen)
                    .insert(ParticleCollider::scene().with_hollow(true))
            }
            _ => vessel.enclose(rig.world_mut(), system, half),
        }
        frames(&mut rig, 30);
        let bed = |rig: &Rig| {
            let points = (0..100)
                .map(|k| Vec3::new((k % 10) as f32 / 4.5 - 1.0, -1.0, (k / 10) as f32 / 4.5 - 1.0));
            let all =
                Vec::from_iter(points.map(|at| {
                    stain(rig, seen, 0.5 * half * at * Vec3::new(0.9, 1.0, 0.9), Dir3::Y).0
                }));
            (all.iter().copied().fold(1.0, f32::min), all.iter().sum::<f32>() / 100.0)
        };
        assert_within(&format!("the driest of the bed, in {vessel:?}"), bed(&rig).0, 0.85..=1.0);
        let wall = |y: f32| stain(&rig, seen, 0.5 * half.with_y(y).with_z(0.0), Dir3::NEG_X);
        assert!(
            wall(-0.2).0 > 0.85 && wall(0.0).0 == 0.0 && wall(-0.2).1.alpha == 0.0,
            "{vessel:?}"
        );

        rig.world_mut().trigger(ClearParticles::new(system));
        frames(&mut rig, 32);
        assert_within("half a second later", bed(&rig).1, 0.45..=0.58);
        frames(&mut rig, 40);
        assert_eq!((bed(&rig).1, heard(&mut rig)), (0.0, vec![]));
    }
}

/// Each drop is fast, and is gone a few steps after it hits.
fn paint_stays_on_its_own_side_of_a_moving_target(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let system = rig.spawn((ParticleSystem::new(8, 0.01).with_gravity(Vec3::ZERO), paint(RED)));
    let [water, green, sand] =
        [rig.spawn(Liquid::water()), rig.spawn(paint(GREEN)), rig.spawn(Grains::sand())];
    let mesh = Mesh3d(rig.mesh_asset(Cuboid::new(2.0, 2.0, 0.01)));
    let stains = (ParticleStains::default().with_drying_rate(2.0), ParticleFilter::except([green]));
    let target = rig.spawn((mesh, ParticleCollider::scene().with_friction(5.0), stains));
    let materials = [system, water, green, sand];
    let spot = |k: usize| Vec3::new(0.2 * k as f32, 0.0, 0.005);
    let drops = (0..4).map(|k| {
        Particle::new(spot(k).with_z(0.2))
            .with_velocity(Vec3::NEG_Z * 20.0)
            .with_material(materials[k])
            .with_lifetime(0.04)
    });
    rig.add(system, drops.collect());
    frames(&mut rig, 4);
    let [red, wet, filtered, dusted] = [0, 1, 2, 3].map(|k| stain(&rig, target, spot(k), Dir3::Z));
    assert!(red.0 > 0.8 && red.1.to_vec4().distance(Vec4::X + Vec4::W) < 0.1, "{red:?}");
    assert!(wet.0 > 0.8 && wet.1.alpha == 0.0, "{wet:?}");
    let back = stain(&rig, target, spot(0).with_z(-0.005), Dir3::NEG_Z);
    assert_eq!(
        [filtered, dusted, back, stain(&rig, target, spot(0).with_y(0.07), Dir3::Z)],
        [(0.0, Srgba::NONE); 4]
    );

    // Turned around and moved, it takes a drop from the same side of the world on its back.
    *rig.edit::<Transform>(target) = Transform::from_xyz(0.5, 0.0, 0.0)
        .with_rotation(Quat::from_rotation_y(std::f32::consts::PI));
    frames(&mut rig, 2);
    rig.add(
        system,
        vec![
            Particle::new(Vec3::new(0.0, 0.3, 0.2))
                .with_velocity(Vec3::NEG_Z * 20.0)
                .with_color(BLUE),
        ],
    );
    frames(&mut rig, 4);
    rig.world_mut().despawn(system);
    frames(&mut rig, 40);
    assert_eq!(stain(&rig, target, spot(0), Dir3::Z), (0.0, red.1));
    let blue = stain(&rig, target, Vec3::new(0.5, 0.3, -0.005), Dir3::NEG_Z).1;
    assert!(blue.blue > 0.9 && blue.alpha > 0.9, "{blue:?}");
    rig.world_mut().entity_mut(target).remove::<ParticleStains>();
    rig.update();
    assert!(rig.world().get::<StainMap>(target).is_none() && heard(&mut rig).is_empty());
}

/// A sheet of water lands on more cells than one step reports, and on a twig.
fn a_flood_of_touches_is_complete_and_repeats(backend: BackendChoice) {
    let [first, second] = [0; 2].map(|_| {
        let mut rig = rig_with(backend, with_scenes);
        let system =
            rig.spawn((weightless(14_400, 0.01), Liquid::water().with_surface_tension(0.0)));
        rig.spawn(block(system, Vec3::new(-1.2, 0.0, -1.2), Vec3::new(1.2, 0.02, 1.2)));
        let stains = ParticleStains::default().with_drying_rate(0.01);
        let meshes = [Cuboid::new(3.0, 1.0, 3.0), Cuboid::new(0.1, 0.01, 0.01)]
            .map(|own| Mesh3d(rig.mesh_asset(own)));
        let [floor, twig] =
            meshes.map(|mesh| rig.spawn((mesh, ParticleCollider::scene(), stains.clone())));
        rig.edit::<Transform>(floor).translation.y = -0.5;
        rig.world_mut().entity_mut(twig).insert((
            ParticleBody::new(0.01, Vec3::splat(1e-5)),
            Transform::from_xyz(0.0, 0.02, 0.0),
        ));
        let points = (0..1_600)
            .map(|k| Vec3::new((k % 40) as f32 * 0.057 - 1.1, 0.5, (k / 40) as f32 * 0.057 - 1.1));
        let all = [3, 27].map(|count| {
            frames(&mut rig, count);
            Vec::from_iter(points.clone().map(|at| stain(&rig, floor, at, Dir3::Y).0))
        });
        assert!(all[0].iter().any(|&own| own < 0.9) && all[1].iter().all(|&own| own > 0.9));
        assert!(stain(&rig, twig, Vec3::NEG_Y * 0.005, Dir3::NEG_Y).0 > 0.9);
        all
    });
    assert!(first == second);
}

/// Its head is hidden, and a shin is far from its own joint.
#[test]
fn a_skin_is_stained_where_it_is_hit() {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    let walker = rig.spawn((
        ParticleCollider::scene(),
        ParticleStains::default(),
        Transform::from_scale(Vec3::splat(2.0)),
    ));
    figure::build(rig.world_mut().entity_mut(walker));
    let joints = rig.edit::<SkinnedMesh>(walker).joints.clone();
    for hidden in [1, 3, 8] {
        rig.edit::<Transform>(joints[hidden]).scale = Vec3::splat(1e-3);
    }
    let system = rig.spawn((weightless(1, 0.015), Liquid::water()));
    let (shin, thigh) = (Vec3::new(0.08, -0.38, 0.033), Vec3::new(-0.063, -0.15, 0.044));
    rig.add(system, vec![Particle::new(2.0 * shin + Vec3::Z * 0.015)]);
    frames(&mut rig, 12);
    rig.world_mut().trigger(AddStain::new(walker, 2.0 * thigh, Dir3::Z, 0.04));
    rig.update();
    for place in [shin, thigh] {
        let [on, beside] =
            [0.0, 0.04].map(|up| stain(&rig, walker, place + Vec3::Y * up, Dir3::Z).0);
        assert!(on > 0.8 && beside == 0.0, "{place}: {on}, {beside}");
    }
}

#[test]
fn a_bad_stain_gets_an_error_and_loses_nothing() {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    let mesh = Mesh3d(rig.mesh_asset(Plane3d::default()));
    let (level, other) = (rig.spawn((mesh, ParticleStains::default())), rig.spawn(()));
    let spot = AddStain::new(level, Vec3::ZERO, Dir3::Y, 0.1).with_color(RED);
    let trigger = |rig: &mut Rig, event: AddStain| {
        rig.world_mut().trigger(event);
        rig.update();
    };
    trigger(&mut rig, spot.clone());
    trigger(&mut rig, AddStain::new(other, Vec3::ZERO, Dir3::Y, 0.1));
    one_problem(&mut rig, ProblemOutcome::Ignored, &["AddStain::entity", "ParticleStains"]);
    trigger(&mut rig, AddStain::new(level, Vec3::ZERO, Dir3::Y, 9.0).with_color(BLUE));
    one_problem(&mut rig, ProblemOutcome::Ignored, &["AddStain::radius", "1.28"]);
    rig.edit::<ParticleStains>(level).drying_rate = -1.0;
    frames(&mut rig, 3);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleStains::drying_rate"]);
    assert_eq!(stain(&rig, level, Vec3::ZERO, Dir3::Y).1, Srgba::RED);
}

/// The manual's material: it shows wetness in green.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Damp {
    #[texture(0, sample_type = "u_int")]
    stains: Handle<Image>,
}

const DAMP: Handle<Shader> = bevy::asset::uuid_handle!("6d0f3a52-9c41-4b7e-8f20-53a1c7e94b18");

impl Material for Damp {
    fn fragment_shader() -> ShaderRef {
        DAMP.into()
    }
}

fn stains_show_on_any_material(setup: Setup) {
    let mut screen =
        Screen::with(setup, |app| _ = app.add_plugins(MaterialPlugin::<Damp>::default()));
    let wall = screen.mesh(Rectangle::new(2.0, 2.0), Color::srgb(0.6, 0.6, 0.6), Vec3::ZERO);
    let level = screen.spawn((
        ParticleCollider::scene(),
        ParticleStains::default().with_drying_rate(0.0),
        Visibility::default(),
    ));
    screen.world_mut().entity_mut(level).add_child(wall);
    let clean = screen.picture().at(0.5, 0.5)[0];

    let system = screen.spawn((weightless(8, 0.1), paint(RED)));
    screen.add(system, vec![Particle::new(Vec3::new(-0.5, 0.5, 0.11)).with_lifetime(0.03)]);
    screen.world_mut().trigger(AddStain::new(level, Vec3::new(0.5, 0.5, 0.0), Dir3::Z, 0.3));
    frames(&mut screen, 4);
    let picture = screen.picture();
    picture.assert_disc(RED, Vec3::new(-0.5, 0.5, 0.0), 0.205);
    assert!(picture.at(0.5, 0.5)[0] < clean - 20 && picture.at(0.5, -0.5)[0] == clean);

    // The texture grows, the wall moves, and the material and the camera change.
    for x in [-0.5, 0.0, 0.5] {
        screen.world_mut().trigger(AddStain::new(level, Vec3::new(x, -1.4, 0.0), Dir3::Z, 1.2));
    }
    screen.update();
    screen.edit::<Transform>(level).translation.x = 0.25;
    screen.material_of(wall, |own| own.base_color = BLUE);
    let camera = screen.camera;
    screen.world_mut().entity_mut(camera).insert((DepthPrepass, NormalPrepass, Msaa::Off));
    let picture = screen.picture();
    picture.assert_disc(RED, Vec3::new(-0.25, 0.5, 0.0), 0.205);
    assert!(
        Picture::hue(picture.at(0.75, 0.5)) == BLUE
            && picture.at(0.25, -0.7)[2] < picture.at(0.25, 0.0)[2] - 20
    );
    screen.material_of(wall, |own| {
        (own.base_color, own.alpha_mode) = (BLUE.with_alpha(0.3), AlphaMode::Blend)
    });
    screen.picture().assert_disc(RED, Vec3::new(-0.25, 0.5, 0.0), 0.205);

    screen.material_of(wall, |own| (own.alpha_mode, own.cull_mode) = (AlphaMode::Opaque, None));
    screen.edit::<Transform>(wall).scale.y = -1.0;
    screen.picture().assert_disc(RED, Vec3::new(-0.25, -0.5, 0.0), 0.205);
    screen.edit::<Transform>(wall).scale.y = 1.0;

    // A user's own shader.
    let source = "#import bevy_pbr::forward_io::VertexOutput
        #import bevy_cuda_particles::stains::stain_at
        @group(#{MATERIAL_BIND_GROUP}) @binding(0) var stains: texture_2d<u32>;
        @fragment fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
            let stain = stain_at(stains, in.world_position.xyz - vec3(0.25, 0.0, 0.0), in.world_normal);
            return vec4(0.0, stain.wetness, 0.0, 1.0);
        }";
    screen
        .world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&DAMP, Shader::from_wgsl(source, "damp.wgsl"))
        .unwrap();
    let stains = screen.world().get::<StainMap>(wall).unwrap().image().unwrap().clone();
    let damp = MeshMaterial3d::<Damp>(screen.world_mut().add_asset(Damp { stains }));
    screen.world_mut().entity_mut(wall).remove::<MeshMaterial3d<StandardMaterial>>().insert(damp);
    let picture = screen.picture();
    let hues =
        [(0.75, 0.5), (0.25, 0.1), (-0.25, 0.5)].map(|(x, y)| Picture::hue(picture.at(x, y)));
    assert_eq!(hues, [GREEN, Color::BLACK, GREEN]);
    screen.world_mut().despawn(level);
    screen.update();

    // Paint on a hand goes with it.
    let walker = screen.mesh(Rectangle::default(), Color::WHITE, Vec3::ZERO);
    figure::build(screen.world_mut().entity_mut(walker));
    screen
        .world_mut()
        .entity_mut(walker)
        .insert((ParticleCollider::scene(), ParticleStains::default()));
    let system = screen.spawn((weightless(8, 0.03), paint(GREEN)));
    screen.add(system, vec![Particle::new(Vec3::new(0.25, -0.01, 0.06)).with_lifetime(0.03)]);
    frames(&mut screen, 12);
    assert_near(mean(&screen.picture().points(GREEN)), Vec3::new(0.24, 0.0, 0.0), 0.04);
    let shoulder = screen.edit::<SkinnedMesh>(walker).joints[2];
    screen.edit::<Transform>(shoulder).translation += Vec3::new(0.3, 0.4, 0.0);
    assert_near(mean(&screen.picture().points(GREEN)), Vec3::new(0.54, 0.4, 0.0), 0.04);
    assert_eq!(heard(&mut screen), []);
}
