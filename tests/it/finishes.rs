//! The colors and finishes of spheres, sand and sprites, and what the prepasses get.

use bevy::{
    asset::uuid_handle,
    core_pipeline::prepass::{DepthPrepass, MotionVectorPrepass, NormalPrepass},
    render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat},
    shader::ShaderRef,
};

use crate::support::{child::Setup, screen::*, *};

on_each_setup!(pictures: mesa_vulkan, mesa_gl33, cuda_vulkan, cuda_gl, wgpu_vulkan);
on_each_setup!(spheres_and_surfaces_are_in_the_prepasses: mesa_vulkan, mesa_gl, cuda_vulkan, cuda_gl);

/// Shows its color as it is, where there is no light.
fn glowing(color: impl Into<ParticleColor>) -> ParticleLook {
    ParticleLook::spheres().with_emissive(1.0).with_color(color)
}

fn pictures(setup: Setup) {
    let mut screen = Screen::new(setup);
    screen.picture();
    log::take_errors();
    for check in [
        color_comes_from_the_source_or_the_material,
        gradients_follow_speed_age_and_density,
        each_material_has_its_look,
        roughness_and_metal_shape_the_highlight,
        sprites_blend_or_add,
        sprites_show_their_texture,
        sparks_streak,
        a_teleport_leaves_no_streak,
        the_nearer_system_hides_the_further,
        blended_sprites_are_sorted_for_each_camera,
        sand_has_a_fine_grain_and_no_beads,
        a_bad_look_gives_way_to_the_default,
        fog_hides_every_look,
    ] {
        screen.insert_resource(GlobalAmbientLight::NONE);
        check(&mut screen);
        screen.clear();
    }
    assert_eq!(screen.status().handoff, Some(setup.route()));
    assert_eq!((heard(&mut screen), log::take_errors()), (vec![], vec![]));
}

fn color_comes_from_the_source_or_the_material(screen: &mut Screen) {
    let system = screen.spheres(0.3, &[(Vec3::ZERO, RED)]);
    screen
        .world_mut()
        .entity_mut(system)
        .insert((Grains::sand().with_color(BLUE), glowing(ParticleColor::Source)));
    assert_eq!(screen.picture().at(0.0, 0.0), [255, 0, 0]);
    screen.edit::<ParticleLook>(system).color = ParticleColor::Material;
    assert_eq!(screen.picture().at(0.0, 0.0), [0, 0, 255]);
}

fn gradients_follow_speed_age_and_density(screen: &mut Screen) {
    let gradient = |over, end| glowing(ParticleGradient::new(over, 0.0..=end, [RED, GREEN, BLUE]));
    let system = screen.spawn((weightless(8, 0.1), gradient(GradientOver::Speed, 2e-3)));
    let places = [-0.5, 0.0, 0.5].map(|x| Vec3::X * x);
    let moving = |(at, speed)| Particle::new(at).with_velocity(Vec3::Z * speed);
    screen.add(system, places.into_iter().zip([0.0, 1e-3, 5e-3]).map(moving).collect());
    let picture = screen.picture();
    assert_eq!(places.map(|at| Picture::hue(picture.at(at.x, 0.0))), [RED, GREEN, BLUE]);

    screen.world_mut().despawn(system);
    let system = screen.spawn((weightless(8, 0.1), gradient(GradientOver::Age, 2.0)));
    screen.update();
    for at in places {
        screen.add(system, vec![Particle::new(at)]);
        screen.step(if at.x < 0.5 { 64 } else { 1 });
    }
    screen.edit::<ParticleSystem>(system).paused = true;
    let picture = screen.picture();
    assert_eq!(places.map(|at| Picture::hue(picture.at(at.x, 0.0))), [BLUE, GREEN, RED]);

    screen.world_mut().despawn(system);
    let slab = screen.slab(Color::WHITE, places[0], Vec3::splat(0.4));
    screen.add(slab, vec![Particle::new(places[2])]);
    screen
        .world_mut()
        .entity_mut(slab)
        .insert(gradient(GradientOver::Density, 800.0).with_size(2.0));
    let picture = screen.picture();
    assert_eq!([0, 2].map(|index| Picture::hue(picture.at(places[index].x, 0.0))), [BLUE, RED]);
}

fn each_material_has_its_look(screen: &mut Screen) {
    let big = screen.spawn((
        Grains::gravel().with_color(GREEN).with_size_variation(0.0),
        glowing(ParticleColor::Source).with_size(3.0),
    ));
    let lava = ParticleLook::lava().with_emissive(1.0);
    let system = screen.spawn((weightless(4, 0.1), Liquid::water().with_color(RED), lava));
    screen.add(
        system,
        vec![Particle::new(Vec3::NEG_X * 0.5), Particle::new(Vec3::X * 0.4).with_material(big)],
    );
    let picture = screen.picture();
    picture.assert_disc(GREEN, Vec3::X * 0.4, 0.3);
    picture.assert_disc(RED, Vec3::NEG_X * 0.5, 0.1);
}

fn roughness_and_metal_shape_the_highlight(screen: &mut Screen) {
    let system = screen.spheres(0.8, &[(Vec3::ZERO, RED)]);
    screen.spawn(DirectionalLight { illuminance: 1_000.0, ..default() });
    let [glossy, matt, metal] =
        [(0.25, 0.0), (1.0, 0.0), (0.25, 1.0)].map(|(roughness, metallic)| {
            let look = ParticleLook::spheres().with_roughness(roughness).with_metallic(metallic);
            screen.world_mut().entity_mut(system).insert(look);
            let picture = screen.picture();
            (picture.at(0.0, 0.0), picture.at(0.5, 0.0))
        });
    assert!(glossy.0[1] > 150 && matt.0[1] < 40, "a white highlight: {glossy:?} {matt:?}");
    assert!(
        metal.0 == [255, 0, 0] && metal.1[0] < matt.1[0] / 2,
        "a red one, and no more: {metal:?}"
    );
}

fn sprites_blend_or_add(screen: &mut Screen) {
    screen.mesh(Rectangle::new(3.0, 3.0), BLUE, Vec3::NEG_Z);
    let system = screen.spheres(0.5, &[(Vec3::ZERO, RED)]);
    let mut seen = |style: SpriteStyle| {
        let look = ParticleLook::sprites(style.with_opacity(0.5)).with_emissive(1.0);
        screen.world_mut().entity_mut(system).insert(look);
        let picture = screen.picture();
        [0.0, 0.4].map(|x| picture.around(x, 0.0))
    };
    // Half of the light is 188 in sRGB.
    let hard = SpriteStyle::default().with_softness(0.0);
    seen(hard.clone())
        .into_iter()
        .for_each(|seen| assert_near(seen, Vec3::new(188.0, 0.0, 188.0), 3.0));
    assert_near(seen(hard.with_additive(true))[0], Vec3::new(188.0, 0.0, 255.0), 3.0);
    let [middle, rim] = seen(default());
    assert!(middle.x > 175.0 && rim.x < 90.0, "{middle} and {rim}");
}

fn sprites_show_their_texture(screen: &mut Screen) {
    let texels = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 255, 0]];
    let size = Extent3d { width: 2, height: 2, ..default() };
    let image = Image::new(
        size,
        TextureDimension::D2,
        texels.concat(),
        TextureFormat::Rgba8UnormSrgb,
        default(),
    );
    let texture = screen.world_mut().resource_mut::<Assets<Image>>().add(image);
    let system = screen.spheres(0.5, &[(Vec3::ZERO, Color::WHITE)]);
    let look =
        ParticleLook::sprites(SpriteStyle::default().with_texture(texture)).with_emissive(1.0);
    screen.world_mut().entity_mut(system).insert(look);
    let picture = screen.picture();
    let corners =
        [(-0.4, 0.4), (0.4, 0.4), (-0.4, -0.4), (0.4, -0.4)].map(|(x, y)| picture.at(x, y));
    assert_eq!(corners, [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0; 3]]);
}

fn sparks_streak(screen: &mut Screen) {
    let style = SpriteStyle::default().with_additive(true).with_softness(0.0).with_streak(0.5);
    let system = screen.spawn((weightless(1, 0.05), ParticleLook::sprites(style)));
    screen.add(system, vec![Particle::new(Vec3::ZERO).with_velocity(Vec3::X).with_color(RED)]);
    screen.step(16);
    screen.world_mut().resource_mut::<Time<Virtual>>().pause();
    let points = screen.picture().points(RED);
    screen.world_mut().resource_mut::<Time<Virtual>>().unpause();
    let [low, high] =
        [Vec3::min, Vec3::max].map(|pick| points.iter().copied().reduce(pick).unwrap());
    assert_near(high - low, Vec3::new(0.58, 0.08, 0.0), 0.06);
    assert!((high.x - 0.28).abs() < 0.05, "its head is at {high}");
}

fn a_teleport_leaves_no_streak(screen: &mut Screen) {
    let style = SpriteStyle::default().with_additive(true).with_softness(0.0).with_streak(0.5);
    let system = screen.spawn((weightless(1, 0.1), ParticleLook::sprites(style)));
    screen.add(system, vec![Particle::new(Vec3::X * 0.5).with_color(RED)]);
    frames(screen, 3);
    screen.edit::<ParticleSystem>(system).paused = true;
    screen.edit::<Transform>(system).rotate_z(std::f32::consts::PI);
    screen.world_mut().trigger(TeleportParticles::new(system));
    screen.picture().assert_disc(RED, Vec3::X * -0.5, 0.1);
}

fn the_nearer_system_hides_the_further(screen: &mut Screen) {
    let look = ParticleLook::sprites(SpriteStyle::default().with_softness(0.0)).with_emissive(1.0);
    let [red, green] = [RED, GREEN].map(|color| screen.spheres(0.3, &[(Vec3::ZERO, color)]));
    for (near, far, seen) in [(red, green, [255, 0, 0]), (green, red, [0, 255, 0])] {
        for (system, z) in [(near, 0.1), (far, -0.1)] {
            let parts = (look.clone(), Transform::from_xyz(0.0, 0.0, z));
            screen.world_mut().entity_mut(system).insert(parts);
        }
        assert_eq!(screen.picture().at(0.0, 0.0), seen);
    }
}

fn blended_sprites_are_sorted_for_each_camera(screen: &mut Screen) {
    let look = ParticleLook::sprites(SpriteStyle::default().with_softness(0.0)).with_emissive(1.0);
    let row = [(0.0, BLUE), (0.7, RED), (-0.7, GREEN)].map(|(z, color)| (Vec3::Z * z, color));
    let system = screen.spheres(0.3, &row);
    screen.world_mut().entity_mut(system).insert(look);
    let target = screen.new_target(SIZE);
    let behind = screen.spawn(camera(target.clone()));
    *screen.edit(behind) = Transform::from_xyz(0.0, 0.0, -EYE).looking_at(Vec3::ZERO, Vec3::Y);
    assert_eq!(screen.picture().at(0.0, 0.0), [255, 0, 0]);
    assert_eq!(screen.picture_of(target).at(0.0, 0.0), [0, 255, 0]);
    screen.world_mut().despawn(behind);
}

/// A particle is five pixels wide. Sand varies faintly from one pixel to the next, and beads strongly.
fn sand_has_a_fine_grain_and_no_beads(screen: &mut Screen) {
    let fill = ParticleFill::from(Cuboid::new(1.5, 1.5, 0.4));
    let system = screen.spawn((weightless(2_000, 0.05), Grains::sand(), children![fill]));
    // From the side, so that beads have a dark half however they have packed.
    let aside = Transform::from_xyz(1.0, 0.0, 0.8).looking_at(Vec3::ZERO, Vec3::Y);
    screen.spawn((DirectionalLight { illuminance: 2_000.0, ..default() }, aside));
    // The brightness's spread, and its correlation between neighboring pixels.
    let texture = |picture: Picture| {
        let red = |index: u32| {
            f32::from(picture.pixels[((28 + index / 40) * SIZE + 28 + index % 40) as usize][0])
        };
        let mean = (0..1600).map(red).sum::<f32>() / 1600.0;
        let covariance = |apart| {
            (0..1599).map(|k| (red(k) - mean) * (red(k + apart) - mean)).sum::<f32>() / 1599.0
        };
        (covariance(0).sqrt() / mean, covariance(1) / covariance(0))
    };
    let (spread, correlation) = texture(screen.picture());
    assert!((0.015..0.12).contains(&spread) && correlation < 0.6, "{spread} and {correlation}");
    screen.world_mut().entity_mut(system).insert(ParticleLook::spheres());
    assert_within("the spread of beads", texture(screen.picture()).0, 0.2..=1.0);
}

fn a_bad_look_gives_way_to_the_default(screen: &mut Screen) {
    screen.insert_resource(GlobalAmbientLight { brightness: 600.0, ..default() });
    let numbers = Image::new_fill(
        default(),
        TextureDimension::D2,
        &[0; 4],
        TextureFormat::R32Uint,
        default(),
    );
    let view = wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2Array),
        ..default()
    };
    let layered = Image { texture_view_descriptor: Some(view), ..default() };
    let compare = Some(bevy::image::ImageCompareFunction::Less);
    let sampler = bevy::image::ImageSamplerDescriptor { compare, ..default() };
    let comparing = Image { sampler: bevy::image::ImageSampler::Descriptor(sampler), ..default() };
    let [numbers, layered, comparing] = [numbers, layered, comparing].map(|image| {
        let image = screen.world_mut().resource_mut::<Assets<Image>>().add(image);
        ParticleLook::sprites(SpriteStyle::default().with_texture(image))
    });
    for (look, field) in [
        (ParticleLook::spheres().with_size(f32::NAN), "ParticleLook::size"),
        (ParticleLook::surface(SurfaceStyle::default().with_ior(0.0)), "SurfaceStyle::ior"),
        (glowing(ParticleGradient::default().with_colors(vec![])), "ParticleGradient::colors"),
        (glowing(ParticleGradient::default().with_end(0.0)), "ParticleGradient::end"),
        (numbers, "R32Uint"),
        (layered, "D2Array"),
        (comparing, "comparison"),
    ] {
        // A new entity, as one's second mistake of a kind is not told.
        let system = screen.spheres(0.3, &[(Vec3::ZERO, RED)]);
        screen.world_mut().entity_mut(system).insert(look);
        screen.picture().assert_disc(RED, Vec3::ZERO, 0.3);
        assert_eq!(one_problem(screen, ProblemOutcome::Ignored, &[field]).entity, Some(system));
        assert_eq!(log::take_errors().len(), 1);
        screen.world_mut().despawn(system);
    }
}

fn fog_hides_every_look(screen: &mut Screen) {
    let falloff = FogFalloff::Linear { start: EYE + 0.5, end: EYE + 1.0 };
    let camera = screen.camera;
    screen.world_mut().entity_mut(camera).insert(DistanceFog { color: BLUE, falloff, ..default() });
    let system =
        screen.spheres(0.3, &[(Vec3::NEG_X * 0.5, RED), (Vec3::new(0.75, 0.0, -2.0), RED)]);
    let sprites = ParticleLook::sprites(SpriteStyle::default().with_softness(0.0));
    for look in [ParticleLook::spheres(), ParticleLook::lava(), sprites] {
        screen.world_mut().entity_mut(system).insert(look.with_emissive(1.0));
        let picture = screen.picture();
        assert_eq!([-0.5, 0.5].map(|x| Picture::hue(picture.at(x, 0.0))), [RED, BLUE]);
    }
}

/// Shows the normal's x, the motion along x in tenths of the picture, and the depth over that of z = 0
/// less a half.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Probe {}

const PROBE: Handle<Shader> = uuid_handle!("5d7c0c2e-55c6-4a86-9d0e-3c1f5b7a9e11");
const PROBE_SOURCE: &str = "
#import bevy_pbr::{forward_io::VertexOutput, prepass_utils}
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let normal = prepass_utils::prepass_normal(in.position, 0u);
    let motion = prepass_utils::prepass_motion_vector(in.position, 0u);
    return vec4(normal.x, 10.0 * motion.x, DEPTH * 40.0 - 0.5, 1.0);
}";

impl Material for Probe {
    fn fragment_shader() -> ShaderRef {
        PROBE.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }
}

fn spheres_and_surfaces_are_in_the_prepasses(setup: Setup) {
    let mut screen =
        Screen::with(setup, |app| _ = app.add_plugins(MaterialPlugin::<Probe>::default()));
    // GL cannot read depth.
    let depth = if setup.gl { "0.0" } else { "prepass_utils::prepass_depth(in.position, 0u)" };
    let shader = Shader::from_wgsl(PROBE_SOURCE.replace("DEPTH", depth), "probe.wgsl");
    screen.world_mut().resource_mut::<Assets<Shader>>().insert(&PROBE, shader).unwrap();
    screen.picture();
    log::take_errors();
    let camera = screen.camera;
    let system = screen.spheres(0.5, &[(Vec3::ZERO, RED)]);
    screen.mesh(Rectangle::new(3.0, 3.0), BLUE, Vec3::NEG_Z);
    for (all, msaa) in [(false, Msaa::Sample4), (true, Msaa::Sample4), (true, Msaa::Off)] {
        let mut camera = screen.world_mut().entity_mut(camera);
        camera.insert((DepthPrepass, msaa));
        if all {
            camera.insert((NormalPrepass, MotionVectorPrepass));
        }
        let picture = screen.picture();
        picture.assert_disc(RED, Vec3::ZERO, 0.5);
        assert!(!picture.pixels.contains(&[0; 3]), "the outline leaves no gap");
    }

    let said = log::take_ours();
    let told = ["has no MSAA", "`DepthPrepass` is left out"]
        .map(|words| said.iter().filter(|line| line.contains(words)).count());
    assert_eq!(told, [usize::from(setup.gl); 2], "{said:?}");

    let probe = screen.world_mut().resource_mut::<Assets<Probe>>().add(Probe {});
    let pane = screen.mesh_asset(Rectangle::new(3.0, 3.0));
    screen.spawn((Mesh3d(pane), MeshMaterial3d(probe), Transform::from_xyz(0.0, 0.0, 2.0)));
    let linear = |seen: Vec3| seen.map(|byte| Srgba::gamma_function(byte / 255.0));
    // The ray to x = 0.28 meets the sphere at (0.25, 0, 0.433).
    let depth = if setup.gl { 0.0 } else { EYE / (EYE - 0.433) - 0.5 };
    assert_near(linear(screen.picture().around(0.28, 0.0)), Vec3::new(0.5, 0.0, depth), 0.04);

    // It crosses a twentieth of the picture in a frame.
    screen.world_mut().trigger(ClearParticles::new(system));
    screen.add(system, vec![Particle::new(Vec3::NEG_X * 0.5).with_velocity(Vec3::X * 6.4)]);
    frames(&mut screen, 5);
    let target = screen.target.clone();
    let shot = screen.shoot(target);
    let motion = linear(screen.develop(&shot).around(0.0, 0.0)).y;
    assert!((motion - 0.5 * EYE / (EYE - 0.5)).abs() < 0.04, "{motion}");

    screen.world_mut().despawn(system);
    // A blended mesh before a clear liquid is also drawn without the liquid's prepass, and shows so.
    let milky = SurfaceStyle::default().with_clarity(0.01).with_ripples(0.0);
    for style in [SurfaceStyle::opaque(), milky] {
        let ball = screen.liquid(RED, Sphere::new(0.5).into(), Vec3::ZERO);
        screen.world_mut().entity_mut(ball).insert(ParticleLook::surface(style));
        assert_near(linear(screen.picture().around(0.28, 0.0)), Vec3::new(0.5, 0.0, depth), 0.08);
        screen.world_mut().trigger(ClearParticles::new(ball));
        let fill =
            ParticleFill::from(Sphere::new(0.5)).with_velocity(Vec3::X * 6.4).with_system(ball);
        screen.spawn((fill, Transform::from_xyz(-0.5, 0.0, 0.0)));
        frames(&mut screen, 5);
        let target = screen.target.clone();
        let shot = screen.shoot(target);
        let motion = linear(screen.develop(&shot).around(0.0, 0.0)).y;
        assert!((motion - 0.5 * EYE / (EYE - 0.5)).abs() < 0.06, "{motion}");
        screen.world_mut().despawn(ball);
    }
    assert_eq!(screen.status().handoff, Some(setup.route()));
    assert_eq!((heard(&mut screen), log::take_errors()), (vec![], vec![]));
}
