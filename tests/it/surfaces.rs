//! What light does in a liquid, and its foam.

use bevy::camera::Hdr;

use crate::support::{child::Setup, screen::*, *};

on_each_setup!(pictures: mesa_vulkan, mesa_gl33, cuda_vulkan, cuda_gl, wgpu_vulkan);
on_each_backend!(
    foam_is_born_in_a_splash_and_keeps_to_its_budget: long,
    foam_changes_no_particle,
    bad_foam_is_ignored,
);

pub const AZURE: Color = Color::linear_rgb(0.25, 0.6, 1.0);

pub fn clear(tint_depth: f32) -> ParticleLook {
    ParticleLook::surface(SurfaceStyle::default().with_tint_depth(tint_depth).with_clarity(1e6))
}

pub fn linear(byte: f32) -> f32 {
    Srgba::gamma_function(byte / 255.0)
}

fn pictures(setup: Setup) {
    let mut screen = Screen::new(setup);
    screen.picture();
    log::take_errors();
    for check in [
        depth_darkens_by_beers_law,
        only_liquid_before_a_mesh_tints_it,
        it_bends_the_scene,
        it_shows_in_a_glass,
        it_writes_depth,
        still_water_is_smooth_and_steady,
        coarse_water_has_no_specks_by_its_edges,
        it_mirrors_a_light,
        foam_whitens_a_splash,
        it_takes_a_material_of_the_users,
    ] {
        screen.insert_resource(ClearColor(Color::WHITE));
        check(&mut screen);
        screen.clear();
    }
    assert_eq!(screen.status().handoff, Some(setup.route()));
    assert_eq!((heard(&mut screen), log::take_errors()), (vec![], vec![]));
    let translated = translation::DRAWING_SHADERS.load(std::sync::atomic::Ordering::Relaxed);
    assert!(translated >= 8 || setup != child::setups::mesa_vulkan(), "{translated}");
}

fn depth_darkens_by_beers_law(screen: &mut Screen) {
    let slabs = [(-0.45, 0.2), (0.45, 0.6)].map(|(x, depth)| {
        let slab = screen.slab(AZURE, Vec3::X * x, Vec3::new(0.7, 0.7, depth));
        screen.world_mut().entity_mut(slab).insert(clear(0.4));
        (x, depth)
    });
    let picture = screen.picture();
    for (x, depth) in slabs {
        let seen = picture.around(x, 0.0).map(linear);
        assert_near(seen, AZURE.to_linear().to_vec3().powf(depth / 0.4), 0.06);
    }
}

fn only_liquid_before_a_mesh_tints_it(screen: &mut Screen) {
    let slab = screen.slab(AZURE, Vec3::ZERO, Vec3::new(1.2, 0.6, 0.8));
    screen.world_mut().entity_mut(slab).insert(clear(0.4));
    screen.mesh(Rectangle::new(0.6, 1.0), Color::WHITE, Vec3::new(-0.3, 0.0, 0.2));
    let picture = screen.picture();
    let [shallow, deep] = [-0.3, 0.3].map(|x| linear(picture.around(x, 0.0).x));
    assert!((shallow - 0.5).abs() < 0.07 && (deep - 0.0625).abs() < 0.03, "{shallow} and {deep}");
}

/// A ball magnifies a stripe behind it, unless its index is that of air.
fn it_bends_the_scene(screen: &mut Screen) {
    screen.mesh(Rectangle::new(0.4, 3.0), GREEN, Vec3::NEG_Z * 0.6);
    let ball = screen.liquid(Color::WHITE, Sphere::new(0.5).into(), Vec3::ZERO);
    let [straight, bent] = [1.0, 2.0].map(|ior| {
        let style = SurfaceStyle::default().with_clarity(1e6).with_ior(ior);
        screen.world_mut().entity_mut(ball).insert(ParticleLook::surface(style));
        screen.picture().points(GREEN).iter().filter(|point| point.y.abs() < 0.15).count()
    });
    assert!(straight > 200 && bent as f32 > 1.05 * straight as f32, "{straight} and {bent}");
}

fn it_shows_in_a_glass(screen: &mut Screen) {
    let slab = screen.slab(RED, Vec3::ZERO, Vec3::new(0.6, 0.6, 0.2));
    screen.world_mut().entity_mut(slab).insert(clear(0.2));
    let bare = screen.picture().around(0.0, 0.0);
    let glass = screen.mesh(Cuboid::new(0.8, 0.8, 0.4), BLUE.with_alpha(0.1), Vec3::ZERO);
    screen
        .material_of(glass, |glass| (glass.alpha_mode, glass.cull_mode) = (AlphaMode::Blend, None));
    let picture = screen.picture();
    picture.assert_rectangle(RED, Vec3::ZERO, Vec2::splat(0.3));
    assert!(picture.around(0.0, 0.0).z > bare.z + 30.0, "the glass's front is drawn over it");
}

/// What is blended later is hidden behind it, and not before it.
fn it_writes_depth(screen: &mut Screen) {
    let slab = screen.slab(RED, Vec3::ZERO, Vec3::new(1.2, 0.6, 0.2));
    screen.world_mut().entity_mut(slab).insert(ParticleLook::surface(SurfaceStyle::opaque()));
    for (color, at) in [(GREEN, Vec3::new(-0.3, 0.0, 0.16)), (BLUE, Vec3::new(0.3, 0.0, 0.04))] {
        let pane = screen.mesh(Rectangle::new(0.3, 0.3), color, at);
        screen.material_of(pane, |material| material.alpha_mode = AlphaMode::Blend);
    }
    let picture = screen.picture();
    picture.assert_rectangle(GREEN, Vec3::NEG_X * 0.31, Vec2::splat(0.155));
    assert_eq!(picture.points(BLUE), []);
}

/// Light that grazes a settled pond would show any bump.
fn still_water_is_smooth_and_steady(screen: &mut Screen) {
    let pond = screen.spawn((
        ParticleSystem::new(4_000, 0.04).with_gravity(Vec3::NEG_Z * 9.81),
        Liquid::water().with_color(Color::WHITE).with_viscosity(0.02),
        ParticleLook::surface(SurfaceStyle::opaque()).with_roughness(1.0).with_shadow(0.0),
        ParticleBounds::new(Vec3::new(0.8, 0.8, 0.3)),
        children![(
            ParticleFill::from(Cuboid::new(1.6, 1.6, 0.32)).with_jitter(0.3),
            Transform::from_xyz(0.0, 0.0, -0.14)
        )],
    ));
    let low = Transform::from_xyz(1.0, 0.0, 0.5).looking_at(Vec3::ZERO, Vec3::Y);
    screen.spawn((DirectionalLight { illuminance: 1_500.0, ..default() }, low));
    screen.insert_resource(ClearColor(GREEN)).insert_resource(GlobalAmbientLight::NONE);
    screen.step(250);
    let middle = |picture: &Picture| -> Vec<f32> {
        let along = |index: u32| (index as f32 - 20.0) * 0.025;
        (0..1600)
            .map(|index| f32::from(picture.at(along(index % 40), along(index / 40))[0]))
            .collect()
    };
    let unevenness = |values: &[f32]| {
        let mean = values.iter().sum::<f32>() / 1600.0;
        (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / 1600.0).sqrt() / mean
    };
    let [first, second] = [(); 2].map(|()| screen.picture());
    let flicker =
        middle(&first).iter().zip(middle(&second)).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
    assert!(
        unevenness(&middle(&first)) < 0.03 && flicker <= 3.0,
        "{} {flicker}",
        unevenness(&middle(&first))
    );
    let beyond = |point: &&Vec3| point.abs().max_element() > 0.86;
    let halo = first
        .points(GREEN)
        .iter()
        .filter(beyond)
        .any(|point| first.at(point.x, point.y) != [0, 255, 0]);
    assert!(!halo && first.at(0.86, 0.0) == [0, 255, 0]);

    screen.edit::<ParticleLook>(pond).style = LookStyle::Spheres;
    assert!(unevenness(&middle(&screen.picture())) > 0.2, "the measure sees single particles");
    screen.insert_resource(GlobalAmbientLight { brightness: 600.0, ..default() });
}

/// Seen almost along two of its faces, a block has steps in distance that only some taps get across.
fn coarse_water_has_no_specks_by_its_edges(screen: &mut Screen) {
    const SIDE: usize = 256;
    let turn = Quat::from_euler(EulerRot::XYZ, 0.2, -0.22, 0.0);
    screen.spawn((
        weightless(4_000, 0.07),
        Liquid::water().with_surface_tension(0.0).with_color(RED),
        ParticleLook::surface(SurfaceStyle::opaque()).with_roughness(1.0).with_shadow(0.0),
        children![(
            ParticleFill::from(Cuboid::new(1.12, 1.12, 1.68)),
            Transform::from_xyz(0.0, 0.0, -0.84).with_rotation(turn),
        )],
    ));
    let aside = Transform::from_xyz(1.0, 1.0, 1.0).looking_at(Vec3::ZERO, Vec3::Y);
    screen.spawn((DirectionalLight { illuminance: 1_200.0, ..default() }, aside));
    let target = screen.new_target(SIDE as u32);
    let camera = screen.spawn(camera(target.clone()));
    let pixels = screen.picture_of(target).pixels;
    screen.world_mut().despawn(camera);

    let inner = (3 * SIDE..SIDE * (SIDE - 3)).filter(|&at| {
        [at - 3, at + 3, at - 3 * SIDE, at + 3 * SIDE].iter().all(|&near| pixels[near][1] < 100)
    });
    let kinks: Vec<_> = inner
        .map(|at| {
            let red = |at: usize| i32::from(pixels[at][0]);
            let kink = |step: usize| (red(at - step) + red(at + step) - 2 * red(at)).abs();
            kink(1).max(kink(SIDE))
        })
        .collect();
    let specks = kinks.iter().filter(|&&kink| kink > 12).count();
    assert!(kinks.len() > 15_000 && specks < 60, "{specks} of {} pixels", kinks.len());
}

/// The highlight is where the normal halves the angle between the light and the camera.
fn it_mirrors_a_light(screen: &mut Screen) {
    let ball = screen.liquid(Color::WHITE, Sphere::new(0.6).into(), Vec3::ZERO);
    screen.world_mut().entity_mut(ball).insert(clear(1.0).with_roughness(0.3));
    let aside = Transform::from_xyz(3f32.sqrt(), 0.0, 1.0).looking_at(Vec3::ZERO, Vec3::Y);
    screen.spawn((DirectionalLight::default(), aside));
    screen.insert_resource(ClearColor(Color::BLACK));
    let picture = screen.picture();
    let [on, off] = [0.31, -0.31].map(|x| picture.around(x, 0.0).x);
    assert!(on > 150.0 && off < 50.0, "{on} and {off}");
}

/// The mesh grows, and the look's own shading returns when the entity goes.
fn it_takes_a_material_of_the_users(screen: &mut Screen) {
    let slab = screen.slab(RED, Vec3::new(-0.4, 0.2, 0.0), Vec3::new(0.3, 0.3, 0.2));
    screen.edit::<Transform>(slab).translation.z = 0.01;
    let unlit = StandardMaterial { base_color: GREEN, unlit: true, ..default() };
    let material = screen.world_mut().resource_mut::<Assets<StandardMaterial>>().add(unlit);
    let mesh = screen.spawn((ParticleMesh::new(slab), MeshMaterial3d(material)));
    screen.picture().assert_rectangle(GREEN, Vec3::new(-0.4, 0.2, 0.0), Vec2::splat(0.15));

    screen.world_mut().trigger(ClearParticles::new(slab));
    screen.spawn(ParticleFill::from(Cuboid::new(1.6, 1.6, 0.2)).with_system(slab));
    screen.picture().assert_rectangle(GREEN, Vec3::ZERO, Vec2::splat(0.8));
    *screen.edit(slab) = Visibility::Hidden;
    assert_eq!(screen.picture().points(GREEN), []);
    *screen.edit(slab) = Visibility::Inherited;
    screen.world_mut().despawn(mesh);
    assert_eq!(Picture::hue(screen.picture().at(0.0, 0.0)), RED);

    screen.spawn(ParticleMesh::default());
    screen.update();
    one_problem(screen, ProblemOutcome::Ignored, &["ParticleMesh::system"]);
    assert_eq!(log::take_errors().len(), 1);
}

/// A ball that falls fast into a pond, in a box of half size 0.8.
fn splash(foam: ParticleFoam) -> impl Bundle {
    (
        ParticleSystem::new(4_000, 0.025),
        Liquid::water().with_color(RED),
        foam,
        ParticleBounds::new(Vec3::new(0.8, 0.8, 0.2)),
        children![
            (ParticleFill::from(Cuboid::new(1.6, 0.4, 0.4)), Transform::from_xyz(0.0, -0.6, 0.0)),
            ParticleFill::from(Sphere::new(0.2)).with_velocity(Vec3::NEG_Y * 4.0),
        ],
    )
}

fn foam_whitens_a_splash(screen: &mut Screen) {
    let system = screen
        .spawn((splash(ParticleFoam::default().with_color(GREEN).with_amount(5.0)), clear(1.0)));
    screen.insert_resource(ClearColor(Color::BLACK));
    screen.step(20);
    screen.edit::<ParticleSystem>(system).paused = true;
    let camera = screen.camera;
    for hdr in [true, false] {
        if hdr {
            screen.world_mut().entity_mut(camera).insert(Hdr);
        } else {
            screen.world_mut().entity_mut(camera).remove::<Hdr>();
        }
        let flecks = screen.picture().points(GREEN);
        assert!(flecks.len() > 50 && mean(&flecks).x.abs() < 0.15, "{} pixels", flecks.len());
    }
    let wall = screen.mesh(Rectangle::new(3.0, 3.0), BLUE, Vec3::Z * 0.4);
    assert_eq!(screen.picture().points(GREEN), []);
    screen.world_mut().despawn(wall);
    screen.world_mut().entity_mut(system).remove::<ParticleFoam>();
    assert_eq!(screen.picture().points(GREEN), []);
}

fn foam_is_born_in_a_splash_and_keeps_to_its_budget(backend: BackendChoice) {
    let mut rig = rig(backend);
    let [roomy, tight] = [50_000, 40]
        .map(|capacity| rig.spawn(splash(ParticleFoam::new(capacity).with_lifetime(0.3))));
    rig.step(2);
    assert_eq!(rig.stats(roomy).foam, 0, "still and falling water traps no air");
    let alive = rig.stats(roomy).alive;
    let mut most = [0; 2];
    for _ in 0..30 {
        rig.step(1);
        most = [most[0].max(rig.stats(roomy).foam), most[1].max(rig.stats(tight).foam)];
    }
    assert!(most[0] > 200 && most[1] == 40, "{most:?}");
    rig.world_mut().despawn(tight);
    rig.edit::<ParticleFoam>(roomy).amount = 0.0;
    rig.step(128);
    assert_eq!((rig.stats(roomy).foam, rig.stats(roomy).alive), (0, alive));
}

fn foam_changes_no_particle(backend: BackendChoice) {
    let mut rig = rig(backend);
    let [with, twin, without] = [(); 3].map(|()| rig.spawn(splash(default())));
    rig.world_mut().entity_mut(without).remove::<ParticleFoam>();
    rig.step(20);
    assert_eq!(rig.particles(with).positions, rig.particles(without).positions);
    assert!(rig.stats(with).foam > 0);
    assert_eq!(rig.stats(with).foam, rig.stats(twin).foam);
}

fn bad_foam_is_ignored(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn(splash(ParticleFoam::new(u32::MAX)));
    frames(&mut rig, 12);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleFoam::capacity", "4194304"]);
    assert_eq!((rig.stats(system).foam, rig.stats(system).step), (0, 12));
    rig.edit::<ParticleFoam>(system).capacity = 100;
    rig.step(3);
    assert!(rig.stats(system).foam > 0);
}
