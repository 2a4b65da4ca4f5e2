//! Clear liquid in a scene: from below, with transparent things, beside opaque liquid, and in the sun.

use bevy::camera::visibility::RenderLayers;

use crate::{
    support::{child::Setup, screen::*, *},
    surfaces::{AZURE, clear, linear},
};

on_each_setup!(in_a_scene: mesa_vulkan, mesa_gl33, cuda_vulkan, cuda_gl, wgpu_vulkan);

fn in_a_scene(setup: Setup) {
    let mut screen = Screen::new(setup);
    screen.picture();
    log::take_errors();
    for check in [
        under_water_it_fogs_by_distance,
        under_water_it_fogs_a_blended_mesh_too,
        the_waterline_is_clean,
        from_below_the_surface_is_a_mirror_but_for_a_window,
        blended_meshes_show_in_behind_and_before_it,
        a_transmissive_mesh_shows_in_it,
        gizmos_show_around_it,
        one_liquid_shows_through_another,
        drops_behind_it_are_not_drawn_over_it,
        opaque_liquid_hides_all_from_within,
        opaque_liquid_stays_dark_under_it,
        dye_shows_within_it,
        a_jet_is_whole,
        a_pond_has_a_colored_shadow_with_caustics,
        its_shadow_leaves_fog_and_lamplight_alone,
        its_shadow_is_that_of_its_own_sun_and_reaches_the_floor,
        a_pond_mirrors_the_scene_and_the_sky,
        a_drop_is_clear_and_long,
    ] {
        screen.insert_resource(ClearColor(Color::WHITE));
        look(&mut screen, Vec3::Z * EYE, Vec3::ZERO);
        check(&mut screen);
        screen.clear();
    }
    assert_eq!(screen.status().handoff, Some(setup.route()));
    assert_eq!((heard(&mut screen), log::take_errors()), (vec![], vec![]));
}

fn look(screen: &mut Screen, from: Vec3, at: Vec3) {
    let camera = screen.camera;
    *screen.edit(camera) = Transform::from_translation(from).looking_at(at, Vec3::Y);
}

fn clear_slab(screen: &mut Screen, at: Vec3, size: Vec3, tint_depth: f32) -> Entity {
    let slab = screen.slab(AZURE, at, size);
    screen.world_mut().entity_mut(slab).insert(clear(tint_depth));
    slab
}

/// The red of each pixel in a column, from the top down.
fn column(picture: &Picture, x: u32) -> Vec<i32> {
    (0..SIZE).map(|y| picture.pixels[(y * SIZE + x) as usize][0].into()).collect()
}

/// The near plane is 0.1 from the camera.
fn under_water_it_fogs_by_distance(screen: &mut Screen) {
    clear_slab(screen, Vec3::Z * (EYE - 0.5), Vec3::new(0.7, 0.7, 1.5), 0.5);
    let panes = [(-1.0, 0.35), (1.0, 0.85)];
    for (side, distance) in panes {
        screen.mesh(
            Rectangle::new(0.3, 0.6),
            Color::WHITE,
            Vec3::new(0.15 * side, 0.0, EYE - distance),
        );
    }
    let picture = screen.picture();
    for (side, distance) in panes {
        let expected = AZURE.to_linear().to_vec3().powf((distance - 0.1) / 0.5);
        assert_near(picture.around(0.3 * side, 0.0).map(linear), expected, 0.03);
    }
    for x in [10, 30, 70] {
        let reds = column(&picture, x);
        assert!(reds.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 2), "scan lines: {reds:?}");
    }
}

fn under_water_it_fogs_a_blended_mesh_too(screen: &mut Screen) {
    screen.insert_resource(ClearColor(Color::BLACK));
    clear_slab(screen, Vec3::Z * (EYE - 0.5), Vec3::new(0.7, 0.7, 1.5), 0.5);
    let pane = screen.mesh(Rectangle::new(0.3, 0.3), Color::WHITE.with_alpha(0.8), Vec3::ZERO);
    screen.material_of(pane, |own| own.alpha_mode = AlphaMode::Blend);
    for distance in [0.35, 0.85] {
        screen.edit::<Transform>(pane).translation.z = EYE - distance;
        let expected = 0.8 * AZURE.to_linear().to_vec3().powf((distance - 0.1) / 0.5);
        assert_near(screen.picture().around(0.0, 0.0).map(linear), expected, 0.05);
    }
}

fn the_waterline_is_clean(screen: &mut Screen) {
    clear_slab(screen, Vec3::new(0.0, -0.2, EYE - 0.3), Vec3::new(0.9, 0.4, 1.0), 0.3);
    screen.mesh(Rectangle::new(2.0, 2.0), Color::WHITE, Vec3::Z * (EYE - 0.5));
    let picture = screen.picture();
    let lines = (0..SIZE).map(|x| {
        let is_wet = Vec::from_iter(column(&picture, x).into_iter().map(|red| red < 170));
        let line = is_wet.iter().position(|&own| own).unwrap();
        assert!(is_wet[line..].iter().all(|&own| own), "column {x} is hatched: {is_wet:?}");
        line as i32
    });
    let lines = Vec::from_iter(lines);
    assert!(lines.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 1), "{lines:?}");
    assert!((lines[48] - 48).abs() < 15 && picture.at(0.0, 0.8) == [255; 3], "{lines:?}");
}

/// Light leaves water only within 49° of the normal.
fn from_below_the_surface_is_a_mirror_but_for_a_window(screen: &mut Screen) {
    clear_slab(screen, Vec3::new(0.0, -0.2, -0.6), Vec3::new(0.9, 0.4, 2.0), 50.0);
    screen.insert_resource(ClearColor(GREEN));
    screen.mesh(Rectangle::new(2.0, 0.4), RED, Vec3::new(0.0, -0.2, -1.2));
    let eye = Vec3::new(0.0, -0.15, 0.0);
    look(screen, eye, eye + Vec3::new(0.0, 1.0, -0.2));
    assert_eq!(Picture::hue(screen.picture().at(0.0, 0.0)), GREEN);
    look(screen, eye, Vec3::NEG_Z * 1.2);
    let picture = screen.picture();
    assert_eq!(
        [-0.3, 0.3].map(|y| Picture::hue(picture.at(0.0, y))),
        [RED; 2],
        "the wall, and its image"
    );
    assert_eq!(picture.points(GREEN), []);
}

/// Against black, a blended mesh is as dim as the liquid before it makes it.
fn blended_meshes_show_in_behind_and_before_it(screen: &mut Screen) {
    screen.insert_resource(ClearColor(Color::BLACK));
    clear_slab(screen, Vec3::ZERO, Vec3::new(1.6, 0.6, 0.4), 0.4);
    let places = [(-0.5, 0.4), (0.0, 0.0), (0.5, -0.4)];
    for (x, z) in places {
        let at = Vec3::new(x * (1.0 - z / EYE), 0.0, z);
        let straw = screen.mesh(Rectangle::new(0.2, 1.6), Color::WHITE.with_alpha(0.8), at);
        screen.material_of(straw, |own| own.alpha_mode = AlphaMode::Blend);
    }
    let picture = screen.picture();
    let [before, within, behind] = places.map(|(x, _)| picture.around(x, 0.0).map(linear));
    assert_near(before, Vec3::splat(0.8), 0.03);
    assert_near(within, 0.8 * AZURE.to_linear().to_vec3().powf(0.5), 0.06);
    assert!(behind.z > 0.7 && behind.x < 0.5, "{behind}");
    assert_near(picture.around(0.0, 0.6).map(linear), Vec3::splat(0.8), 0.03);
}

fn a_transmissive_mesh_shows_in_it(screen: &mut Screen) {
    clear_slab(screen, Vec3::ZERO, Vec3::new(1.2, 0.8, 0.4), 1.0);
    let ice = screen.mesh(Cuboid::new(0.4, 0.4, 0.2), GREEN, Vec3::ZERO);
    screen.material_of(ice, |own| (own.unlit, own.specular_transmission) = (false, 0.9));
    screen.picture().assert_rectangle(GREEN, Vec3::ZERO, Vec2::splat(0.2));
}

fn gizmos_show_around_it(screen: &mut Screen) {
    let mut lines = GizmoAsset::new();
    lines.line(Vec3::new(-0.9, 0.02, 0.5), Vec3::new(0.9, 0.02, 0.5), RED);
    let handle = screen.world_mut().resource_mut::<Assets<GizmoAsset>>().add(lines);
    let gizmo = screen.spawn(Gizmo { handle, ..default() });
    let alone = screen.picture().points(RED);
    clear_slab(screen, Vec3::ZERO, Vec3::new(0.6, 0.6, 0.4), 0.1);
    let found = screen.picture().points(RED);
    assert!(alone.len() > 90 && alone.iter().all(|own| found.contains(own)), "{}", found.len());
    screen.world_mut().despawn(gizmo);
}

/// Each is a system of its own. Then a wall comes between them.
fn one_liquid_shows_through_another(screen: &mut Screen) {
    for (color, z, width) in [(Color::WHITE, 0.3, 1.0), (RED, -0.3, 0.5)] {
        let slab = screen.slab(color, Vec3::Z * z, Vec3::new(width, 0.6, 0.3));
        screen.world_mut().entity_mut(slab).insert(clear(0.5));
    }
    let picture = screen.picture();
    assert_eq!(Picture::hue(picture.at(0.0, 0.0)), RED);
    assert!(picture.around(0.45, 0.0).min_element() > 200.0);
    screen.mesh(Rectangle::new(2.0, 2.0), Color::WHITE, Vec3::ZERO);
    assert!(screen.picture().around(0.0, 0.0).min_element() > 200.0);
}

/// A blended mesh anywhere in the view changes the order in which the liquid is drawn.
fn drops_behind_it_are_not_drawn_over_it(screen: &mut Screen) {
    let murky = SurfaceStyle::default().with_clarity(0.01);
    let slab = screen.slab(BLUE, Vec3::ZERO, Vec3::new(1.2, 0.6, 0.3));
    screen.world_mut().entity_mut(slab).insert(ParticleLook::surface(murky));
    let drops = screen.spawn((weightless(2, 0.1), Liquid::honey().with_color(RED)));
    screen.add(
        drops,
        [Vec3::new(-0.3, 0.0, -0.6), Vec3::new(0.3, 0.0, 0.6)].map(Particle::new).into(),
    );
    let sides = |picture: Picture| [-0.26, 0.35].map(|x| picture.around(x, 0.0));
    let before = sides(screen.picture());
    assert!(before[0].z > before[1].z + 40.0, "{before:?}");
    let pane = screen.mesh(Rectangle::new(0.1, 0.1), Color::WHITE.with_alpha(0.5), Vec3::Y * 0.8);
    screen.material_of(pane, |own| own.alpha_mode = AlphaMode::Blend);
    sides(screen.picture())
        .into_iter()
        .zip(before)
        .for_each(|(own, before)| assert_near(own, before, 12.0));
}

/// The camera is at the surface, and a green pane is half sunk.
fn opaque_liquid_hides_all_from_within(screen: &mut Screen) {
    let slab = screen.slab(RED, Vec3::new(0.0, -0.2, EYE - 0.3), Vec3::new(0.9, 0.4, 1.0));
    screen.world_mut().entity_mut(slab).insert(ParticleLook::lava());
    screen.mesh(Rectangle::new(2.0, 2.0), GREEN, Vec3::Z * (EYE - 0.5));
    let picture = screen.picture();
    assert_eq!([0.8, -0.8].map(|y| Picture::hue(picture.at(0.0, y))), [GREEN, RED]);
    assert!(picture.points(GREEN).iter().all(|point| point.y > -0.35));
}

/// Two blocks in one system: one `near` the camera, and one behind it.
fn layers(screen: &mut Screen, near: Color, far: impl Bundle, far_size: Vec3) -> Entity {
    let system = screen.slab(near, Vec3::Z * 0.25, Vec3::new(1.0, 0.8, 0.3));
    let material = screen.spawn(far);
    let fill = ParticleFill::from(Cuboid::from_size(far_size)).with_material(material);
    screen.spawn((fill.with_system(system), Transform::from_xyz(0.0, 0.0, 0.1 - 0.5 * far_size.z)));
    system
}

fn opaque_liquid_stays_dark_under_it(screen: &mut Screen) {
    let rock = Liquid::water().with_surface_tension(0.0).with_color(Color::srgb(0.1, 0.1, 0.1));
    // The rock's own glow is a dim gray.
    for (look, most) in
        [(ParticleLook::lava().with_emissive(0.0), 60.0), (ParticleLook::lava(), 80.0)]
    {
        layers(screen, AZURE, (rock.clone(), look), Vec3::new(0.5, 0.5, 0.3));
        let picture = screen.picture();
        let [over, beside] = [0.0, 0.42].map(|x| picture.around(x, 0.0));
        assert!(over.max_element() < most && beside.z > 200.0, "{over} and {beside}");
        screen.clear();
    }
}

/// None of the dye is on the near surface.
fn dye_shows_within_it(screen: &mut Screen) {
    let dyed = (Liquid::water().with_surface_tension(0.0).with_color(RED), clear(0.5));
    let system = layers(screen, Color::WHITE, dyed, Vec3::new(0.5, 0.8, 0.3));
    screen.world_mut().entity_mut(system).insert(clear(0.5));
    let picture = screen.picture();
    assert_eq!(Picture::hue(picture.at(0.0, 0.0)), RED);
    assert!(picture.around(0.45, 0.0).min_element() > 200.0);
}

/// It is three particles wide at the nozzle, and is stretched to thrice its length as it falls.
fn a_jet_is_whole(screen: &mut Screen) {
    let down = Transform::from_xyz(0.0, 1.1, 0.0)
        .with_rotation(Quat::from_rotation_z(std::f32::consts::PI));
    screen.spawn((
        ParticleSystem::new(2_000, 0.025),
        (Liquid::honey().with_color(RED), ParticleLook::lava()),
        children![(ParticleEmitter::nozzle(0.075, 2.0), down)],
    ));
    screen.picture();
    screen.step(40);
    let points = screen.picture().points(RED);
    let rows = Vec::from_iter(points.chunk_by(|a, b| a.y == b.y));
    let is_unbroken =
        |row: &&[Vec3]| row.windows(2).all(|pair| pair[1].x - pair[0].x < 3.0 / SIZE as f32);
    assert_eq!(rows.into_iter().filter(is_unbroken).count(), SIZE as usize);
}

/// Water in its default look, over a gray floor at y = 0.
fn pond(screen: &mut Screen, height: f32, sun_from: Vec3) -> Entity {
    let floor = screen.mesh(
        Plane3d::new(Vec3::Y, Vec2::splat(4.0)),
        Color::srgb(0.6, 0.6, 0.6),
        Vec3::ZERO,
    );
    screen.material_of(floor, |own| own.unlit = false);
    let sun = DirectionalLight { illuminance: 3_000.0, ..default() };
    screen.spawn((sun, Transform::from_translation(sun_from).looking_at(Vec3::ZERO, Vec3::Y)));
    screen.slab(Liquid::water().color, Vec3::Y * height, Vec3::new(1.4, 0.4, 1.4))
}

/// The pond hangs out of view, so that its shadow alone is seen.
fn a_pond_has_a_colored_shadow_with_caustics(screen: &mut Screen) {
    let water = pond(screen, 1.5, Vec3::new(0.0, 1.0, 0.01));
    look(screen, Vec3::new(0.0, 1.2, 1.2), Vec3::ZERO);
    let shadow = screen.picture();
    screen.world_mut().entity_mut(water).insert(ParticleLook::surface(default()).with_shadow(0.0));
    let plain = screen.picture();
    let shares = shadow.pixels.iter().zip(&plain.pixels).map(|(own, plain)| {
        Vec3::from(own.map(f32::from)).map(linear) / Vec3::from(plain.map(f32::from)).map(linear)
    });
    let shares = Vec::from_iter(shares);
    let tint = mean(&shares);
    assert!(tint.x < 0.7 && tint.z > 1.3 * tint.x, "{tint}");
    let [dark, bright] =
        [f32::min, f32::max].map(|pick| shares.iter().map(|own| own.y).fold(tint.y, pick));
    assert!(bright > 1.5 * dark, "caustics from {dark} to {bright}");
}

/// The most that the pond's shadow changes a pixel by.
fn shadow_strength(screen: &mut Screen, water: Entity) -> u8 {
    let [with, without] = [1.0, 0.0].map(|shadow| {
        screen
            .world_mut()
            .entity_mut(water)
            .insert(ParticleLook::surface(default()).with_shadow(shadow));
        screen.picture().pixels
    });
    with.as_flattened()
        .iter()
        .zip(without.as_flattened())
        .map(|(a, b)| a.abs_diff(*b))
        .max()
        .unwrap()
}

fn its_shadow_leaves_fog_and_lamplight_alone(screen: &mut Screen) {
    let (water, camera) = (pond(screen, 1.5, Vec3::new(0.0, 1.0, 0.01)), screen.camera);
    look(screen, Vec3::new(0.0, 1.2, 1.2), Vec3::ZERO);
    let falloff = FogFalloff::Linear { start: 0.2, end: 0.5 };
    screen.world_mut().entity_mut(camera).insert(DistanceFog {
        falloff,
        color: Color::srgb(0.5, 0.5, 0.5),
        ..default()
    });
    assert_within("in fog", shadow_strength(screen, water).into(), 0.0..=1.0);
    screen.world_mut().entity_mut(camera).remove::<DistanceFog>();

    let world = screen.world_mut();
    world.query::<&mut DirectionalLight>().single_mut(world).unwrap().illuminance = 1.0;
    let ambient = std::mem::take(&mut world.resource_mut::<GlobalAmbientLight>().brightness);
    let lamp = screen
        .spawn((PointLight { intensity: 1e5, ..default() }, Transform::from_xyz(0.0, 1.0, 0.0)));
    assert!(screen.picture().around(0.0, 0.0).min_element() > 100.0);
    assert_within("under a lamp", shadow_strength(screen, water).into(), 0.0..=2.0);
    screen.world_mut().despawn(lamp);
    screen.world_mut().resource_mut::<GlobalAmbientLight>().brightness = ambient;
}

/// The camera looks down past the pond, at a floor that is several times as far away.
fn its_shadow_is_that_of_its_own_sun_and_reaches_the_floor(screen: &mut Screen) {
    let water = pond(screen, 6.0, Vec3::new(0.0, 1.0, 0.01));
    let other = DirectionalLight { illuminance: 9_000.0, ..default() };
    screen.spawn((other, RenderLayers::layer(1)));
    look(screen, Vec3::new(0.0, 5.5, 0.1), Vec3::ZERO);
    assert_within("change", shadow_strength(screen, water).into(), 30.0..=255.0);
}

fn a_pond_mirrors_the_scene_and_the_sky(screen: &mut Screen) {
    let water = pond(screen, 0.2, Vec3::new(1.0, 1.0, 1.0));
    screen.insert_resource(ClearColor(Color::BLACK));
    let post = screen.mesh(Rectangle::new(0.3, 0.5), RED, Vec3::new(0.0, 0.65, -0.7));
    look(screen, Vec3::new(0.0, 0.62, 1.6), Vec3::new(0.0, 0.4, -0.7));
    let image = screen.picture().around(0.0, -0.2);
    screen.world_mut().despawn(post);
    let sky = screen.picture().around(0.0, -0.2);
    assert!(image.x > image.z + 40.0 && sky.x < sky.z, "{image} and {sky}");

    let world = screen.world_mut();
    let floor = world.query_filtered::<Entity, With<Mesh3d>>().single(world).unwrap();
    world.despawn(floor);
    screen.world_mut().entity_mut(water).insert(clear(1.0));
    let sky = screen.picture().around(0.0, -0.2);
    assert!(sky.z > 90.0 && sky.z > sky.x, "{sky} against black");
}

fn a_drop_is_clear_and_long(screen: &mut Screen) {
    screen.insert_resource(ClearColor(GREEN));
    let system = screen.spawn((weightless(1, 0.25), Liquid::water()));
    let touched = |picture: &Picture| {
        let own =
            picture.pixels.iter().map(|&own| if own == [0, 255, 0] { own } else { [255, 0, 0] });
        let points = Picture { size: SIZE, pixels: own.collect() }.points(RED);
        let [low, high] =
            [Vec3::min, Vec3::max].map(|pick| points.iter().copied().reduce(pick).unwrap());
        high - low
    };
    screen.add(system, vec![Particle::new(Vec3::ZERO)]);
    let picture = screen.picture();
    let round = touched(&picture);
    assert!(
        Picture::hue(picture.at(0.0, 0.0)) == GREEN && (round.x - round.y).abs() < 0.03,
        "{round}"
    );

    screen.world_mut().trigger(ClearParticles::new(system));
    screen.add(system, vec![Particle::new(Vec3::NEG_X * 0.2).with_velocity(Vec3::X * 6.4)]);
    frames(screen, 3);
    screen.world_mut().resource_mut::<Time<Virtual>>().pause();
    let long = touched(&screen.picture());
    screen.world_mut().resource_mut::<Time<Virtual>>().unpause();
    assert!(long.x > 2.0 * long.y, "{long}");
}
