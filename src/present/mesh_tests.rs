//! Measures the meshes that frames hold, on the CPU back end.

use bevy::{
    camera::primitives::Frustum, mesh::MeshPlugin, platform::collections::HashMap, prelude::*,
    time::TimeUpdateStrategy,
};

use crate::{
    abi,
    compute::frame::FrameReader,
    prelude::*,
    present::{
        drawables::Drawables,
        frames,
        sections::{Section, Sections},
    },
};

/// An app that writes frames for a camera that sees everything, but has no renderer.
pub(crate) fn app_with_frames() -> App {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        TransformPlugin,
        AssetPlugin::default(),
        MeshPlugin,
        CudaParticlesPlugin,
    ))
    .init_asset::<Image>()
    .insert_resource(ParticleSettings::default().with_backend(BackendChoice::Cpu))
    .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
    .init_resource::<Drawables>()
    .add_observer(frames::on_insert)
    .add_observer(|problem: On<ParticleProblem>| panic!("{}", *problem));
    app.finish();
    app.world_mut().spawn((
        Camera3d::default(),
        Frustum::default(),
        Transform::from_xyz(0.0, 0.0, 50.0),
    ));
    app
}

const SPACING: f32 = 0.04;

struct Scene(App, Entity);

/// A frame's first mesh, in world space.
struct Drawn {
    vertices: Vec<abi::MeshVertex>,
    triangles: Vec<[u32; 3]>,
    loose: usize,
}

impl Scene {
    fn new(gravity: f32, material: impl Bundle) -> Self {
        let mut app = app_with_frames();
        let system = ParticleSystem::new(20_000, 0.5 * SPACING).with_gravity(Vec3::NEG_Y * gravity);
        let system = app.world_mut().spawn((system, material, InheritedVisibility::VISIBLE)).id();
        Self(app, system)
    }

    fn weightless_water() -> Self {
        Self::new(0.0, Liquid::water().with_surface_tension(0.0))
    }

    fn spawn(&mut self, bundle: impl Bundle) -> &mut Self {
        self.0.world_mut().spawn((bundle, ChildOf(self.1)));
        self
    }

    fn add(&mut self, places: impl IntoIterator<Item = Vec3>) -> &mut Self {
        let particles = Vec::from_iter(places.into_iter().map(Particle::new));
        self.0.world_mut().trigger(AddParticles::new(self.1, particles));
        self
    }

    fn run(&mut self, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.0.update());
        self
    }

    fn bytes(&self) -> f32 {
        let backend = self.0.world().resource::<crate::particles::backend::Backend>();
        backend.device.as_ref().unwrap().allocated().load(std::sync::atomic::Ordering::Relaxed)
            as f32
    }

    fn sections(&self) -> Option<&Sections> {
        Some(&self.0.world().resource::<Drawables>().systems.get(&self.1)?.appearance.sections)
    }

    fn read<T: bytemuck::Pod>(&self, section: Section) -> Vec<T> {
        let frame = &self.0.world().resource::<Drawables>().systems[&self.1].numbered.frame;
        let mut reader = FrameReader::default();
        let bytes = &reader.read(frame).unwrap()[section.offset() as usize..];
        bytemuck::pod_collect_to_vec(&bytes[..section.count as usize * size_of::<T>()])
    }

    fn shown(&self, vertices: Section) -> Vec<abi::Vertex> {
        self.read::<abi::Vertex>(vertices).into_iter().filter(|own| own.color != 0).collect()
    }

    /// Also asserts that the mesh is closed.
    fn drawn(&self) -> Drawn {
        let mesh = self.sections().unwrap().meshes[0];
        let anchor =
            self.0.world().resource::<Drawables>().systems[&self.1].appearance.placement.anchor;
        let mut vertices = self.read::<abi::MeshVertex>(mesh.vertices);
        vertices.retain(|own| own.color != 0);
        vertices.iter_mut().for_each(|own| own.position += anchor);
        let mut triangles: Vec<[u32; 3]> =
            bytemuck::cast_slice(&self.read::<abi::Quad>(mesh.quads)).to_vec();
        triangles.retain(|own| *own != [0; 3]);
        let mut edges = HashMap::<_, i32>::new();
        for (a, b) in triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]) {
            *edges.entry((a.min(b), a.max(b))).or_default() += if a < b { 1 } else { -1 };
        }
        assert!(edges.values().all(|&turns| turns == 0), "the mesh has a hole");
        Drawn { vertices, triangles, loose: self.shown(mesh.loose.vertices).len() }
    }

    /// The mesh's volume over the particles'.
    fn fullness(&self) -> f32 {
        let Drawn { vertices, triangles, .. } = self.drawn();
        let corner = |index: u32| vertices[index as usize].position - vertices[0].position;
        let cones = triangles.iter().map(|&[a, b, c]| corner(a).dot(corner(b).cross(corner(c))));
        let alive = self.0.world().get::<ParticleStats>(self.1).unwrap().alive;
        cones.sum::<f32>() / 6.0 / (alive as f32 * SPACING.powi(3))
    }

    /// The farthest that the free surface is from its mean height, in spacings. That takes in the
    /// waterline: the vertices on walls that share a triangle with one that is not.
    fn unevenness(&self, is_open: impl Fn(Vec3) -> bool) -> f32 {
        let Drawn { vertices, triangles, .. } = self.drawn();
        let corners = triangles.iter().map(|own| own.map(|index| vertices[index as usize]));
        let free =
            corners.filter(|own| own.iter().any(|own| own.wall == 0 && is_open(own.position)));
        let heights = Vec::from_iter(free.flatten().map(|own| own.position.y / SPACING));
        let mean = heights.iter().sum::<f32>() / heights.len() as f32;
        heights.iter().map(|height| (height - mean).abs()).fold(0.0, f32::max)
    }
}

#[track_caller]
fn assert_below(what: &str, found: f32, most: f32) {
    println!("{what}: {found}");
    assert!(found <= most, "{what}: {found} is over {most}");
}

/// The tank is turned and moved, so that neither its walls nor its particles line up with the grid.
#[test]
fn still_water_is_level_up_to_its_walls_and_has_its_volume() {
    let half = Vec3::new(0.32, 0.3, 0.24);
    let mut scene = Scene::new(9.81, (Liquid::water(), ParticleBounds::new(half)));
    let place = Transform::from_xyz(0.013, 0.007, 0.0).with_rotation(Quat::from_rotation_y(0.4));
    scene.0.world_mut().entity_mut(scene.1).insert(place);
    let fill = ParticleFill::from(Cuboid { half_size: half.with_y(0.16) });
    scene.spawn((fill, Transform::from_xyz(0.0, -0.14, 0.0))).run(200);
    assert_below("unevenness", scene.unevenness(|_| true), 0.1);
    assert_below("error of volume", (scene.fullness() - 1.0).abs(), 0.03);
    let beyond = |own: &abi::MeshVertex| {
        ((place.rotation.inverse() * (own.position - place.translation)).abs() - half).max_element()
    };
    let Drawn { vertices, loose, .. } = scene.drawn();
    assert_below(
        "spacings beyond a wall",
        vertices.iter().map(beyond).fold(0.0, f32::max) / SPACING,
        0.05,
    );
    assert_eq!(loose, 0);
}

#[test]
fn water_that_fell_asleep_unseen_is_drawn_whole() {
    let half = Vec3::new(0.32, 0.3, 0.24);
    let mut scene = Scene::new(9.81, (Liquid::water(), ParticleBounds::new(half)));
    scene.0.world_mut().entity_mut(scene.1).insert(InheritedVisibility::HIDDEN);
    let fill = ParticleFill::from(Cuboid { half_size: half.with_y(0.12) });
    scene.spawn((fill, Transform::from_xyz(0.0, -0.18, 0.0))).run(384);
    scene.0.world_mut().entity_mut(scene.1).insert(InheritedVisibility::VISIBLE);
    scene.run(3);
    let stats = scene.0.world().get::<ParticleStats>(scene.1).unwrap();
    assert_eq!(stats.asleep, stats.alive);
    assert_below("unevenness", scene.unevenness(|_| true), 0.1);
    assert_below("error of volume", (scene.fullness() - 1.0).abs(), 0.03);
    assert_eq!(scene.drawn().loose, 0);
}

/// Nothing of the mesh may show outside a cup that has no thickness.
#[test]
fn water_meets_a_thin_round_cup() {
    let mut scene = Scene::new(9.81, Liquid::water());
    let cup = scene.0.world_mut().resource_mut::<Assets<Mesh>>().add(Cylinder::new(0.3, 1.0));
    let fill = (ParticleFill::from(Cylinder::new(0.3, 0.32)), Transform::from_xyz(0.0, -0.34, 0.0));
    scene.spawn(ParticleCollider::from(cup).with_hollow(true)).spawn(fill);
    while scene.run(1).sections().is_none() {}
    scene.run(300);
    let on_side = |own: &&abi::MeshVertex| own.wall != 0 && own.position.y > -0.45;
    let off = |own: &abi::MeshVertex| (own.position.xz().length() - 0.3).abs() / SPACING;
    let vertices = scene.drawn().vertices;
    assert_below(
        "spacings off the wall",
        vertices.iter().filter(on_side).map(off).fold(0.0, f32::max),
        0.1,
    );
    assert_below("unevenness", scene.unevenness(|_| true), 0.1);
    assert_below("error of volume", (scene.fullness() - 1.0).abs(), 0.03);
}

#[test]
fn a_ball_keeps_its_volume_and_shape_as_it_crosses_the_grid() {
    let mut scene = Scene::weightless_water();
    scene
        .spawn(ParticleFill::from(Sphere::new(0.4)).with_velocity(Vec3::new(0.5, 0.3, 0.2)))
        .run(4);
    let volumes = Vec::from_iter((0..6).map(|_| scene.run(1).fullness()));
    assert_below("error of volume", (volumes[0] - 1.0).abs(), 0.03);
    assert_below(
        "its change",
        volumes.iter().map(|own| (own - volumes[0]).abs()).fold(0.0, f32::max),
        0.003,
    );
}

#[test]
fn sheets_and_threads_stay_whole_and_lone_particles_are_drops() {
    for (width, tilt) in [(12, 0.0), (12, 0.5), (1, 0.0), (1, 0.5)] {
        let turn = Quat::from_euler(EulerRot::XYZ, tilt, 0.7 * tilt, 1.3 * tilt);
        // Halfway between the nodes, where the field is weakest.
        let site = |k: u32| turn * (UVec3::new(k % 12, k / 12, 0).as_vec3() + 0.5) * SPACING;
        let mut scene = Scene::weightless_water();
        scene.add((0..12 * width).map(site)).add([Vec3::NEG_ONE, Vec3::splat(300.0)]).run(4);
        let Drawn { vertices, triangles, loose } = scene.drawn();
        let flat = |index: u32| (turn.inverse() * vertices[index as usize].position).xy() / SPACING;
        for k in 0..(3 * 11 * (3 * width - 2)) {
            let point = UVec2::new(k % 33, k / 33).as_vec2() / 3.0 + 0.501;
            let covers = |&[a, b, c]: &[u32; 3]| {
                [(a, b), (b, c), (c, a)]
                    .iter()
                    .all(|&(a, b)| (flat(b) - flat(a)).perp_dot(point - flat(a)) >= 0.0)
            };
            let is_inner = point.min_element() > 1.0 && point.max_element() < 11.0
                || width == 1 && (1.5..10.5).contains(&point.x);
            assert!(
                !is_inner || triangles.iter().any(covers),
                "a hole at {point}, {width} wide at {tilt}"
            );
        }
        assert!((2..=8).contains(&loose), "{loose} drops, {width} wide at {tilt}");
    }
}

#[test]
fn a_sudden_fill_is_whole_in_its_first_frame() {
    let mut scene = Scene::weightless_water();
    scene.spawn(ParticleFill::from(Sphere::new(0.1))).run(4);
    let few = scene.drawn().triangles.len();
    let slab = ParticleFill::from(Cuboid::new(3.0, 0.08, 3.0));
    scene.spawn((slab, Transform::from_xyz(0.0, 1.0, 0.0))).run(1);
    assert!(scene.drawn().triangles.len() > few + 2 * 2 * 70 * 70);
}

#[test]
fn memory_follows_the_liquid_and_not_its_aabb() {
    let bytes = [1.0, 900.0].map(|apart| {
        let mut scene = Scene::weightless_water();
        for at in [Vec3::ZERO, Vec3::splat(apart)] {
            scene.spawn((ParticleFill::from(Sphere::new(0.2)), Transform::from_translation(at)));
        }
        scene.run(6).bytes()
    });
    assert_below("growth", bytes[1] / bytes[0], 1.2);
}

#[test]
fn only_the_outer_layers_of_spheres_are_drawn_unless_a_camera_is_among_them() {
    let mut scene = Scene::new(0.0, ());
    let site = |k: u32| (UVec3::new(k % 26, k / 26 % 26, k / 676).as_vec3() - 12.5) * SPACING;
    scene.add((0..26 * 26 * 26).map(site)).run(3);
    let layers = |scene: &Scene| {
        let shown = scene.shown(scene.sections().unwrap().exposed.vertices);
        Vec::from_iter(
            shown
                .iter()
                .map(|own| (12.5 - own.position.abs().max_element() / SPACING).round() as u32),
        )
    };
    let shown = layers(&scene);
    assert_eq!(shown.iter().filter(|&&layer| layer < 2).count(), 26 * 26 * 26 - 22 * 22 * 22);
    assert!(shown.iter().all(|&layer| layer < 4));

    // A second camera's near plane cuts the heap through the middle, from far away.
    let far = PerspectiveProjection { near: 5.0, fov: 0.1, ..default() };
    let cutaway = OrthographicProjection { near: 5.0, ..OrthographicProjection::default_3d() };
    for projection in [Projection::from(far), cutaway.into()] {
        let camera = (Camera3d::default(), projection, Transform::from_xyz(0.0, 0.0, 5.0));
        let camera = scene.0.world_mut().spawn(camera).id();
        assert!(layers(scene.run(1)).contains(&12));
        scene.0.world_mut().despawn(camera);
        assert!(!layers(scene.run(1)).contains(&12));
    }
}

/// Each particle is too far from the others to share a block with them.
#[test]
fn scattered_spheres_and_sand_are_all_drawn_and_take_little_memory() {
    const COUNT: u32 = 20 * 20 * 20;
    for is_sand in [false, true] {
        let [packed, scattered] = [1.0, 9.0].map(|apart| {
            let mut scene =
                if is_sand { Scene::new(0.0, Grains::sand()) } else { Scene::new(0.0, ()) };
            let site =
                |k: u32| UVec3::new(k % 20, k / 20 % 20, k / 400).as_vec3() * SPACING * apart;
            scene.add((0..COUNT).map(site)).run(8);
            scene
        });
        let sections = scattered.sections().unwrap();
        let own = sections.meshes.first().map_or(sections.exposed, |mesh| mesh.loose);
        assert_eq!(scattered.shown(own.vertices).len(), COUNT as usize);
        assert_below(
            "bytes more for each",
            (scattered.bytes() - packed.bytes()) / COUNT as f32,
            600.0,
        );
    }
}

#[test]
fn a_mesh_of_your_own_holds_lone_grains() {
    let mut scene = Scene::new(0.0, Grains::sand());
    scene.0.world_mut().spawn(ParticleMesh::new(scene.1));
    scene.add([Vec3::ZERO]).run(4);
    assert!(scene.drawn().triangles.len() >= 12);
}

#[test]
fn an_explosion_is_whole_in_every_frame() {
    let mut scene = Scene::weightless_water();
    let site = |k: u32| (UVec3::new(k % 24, k / 24 % 24, k / 576).as_vec3() - 11.5) * SPACING;
    // The block parts into sheets.
    let moving = |at: Vec3| Particle::new(at).with_velocity(Vec3::X * 40.0 * at.x);
    let particles = Vec::from_iter((0..24 * 24 * 24).map(site).map(moving));
    scene.0.world_mut().trigger(AddParticles::new(scene.1, particles));
    scene.run(1);
    let sizes = Vec::from_iter((0..8).map(|_| scene.run(1).drawn().triangles.len()));
    assert!(sizes[7] > 3 * sizes[0], "{sizes:?}");
}

#[test]
fn a_paused_tank_that_is_turned_keeps_its_corners() {
    let half = Vec3::new(0.24, 0.3, 0.16);
    let mut scene = Scene::new(9.81, (Liquid::water(), ParticleBounds::new(half)));
    let fill = ParticleFill::from(Cuboid { half_size: half.with_y(0.12) });
    scene.spawn((fill, Transform::from_xyz(0.0, -0.18, 0.0))).run(30);
    let before = scene.fullness();
    let mut system = scene.0.world_mut().entity_mut(scene.1);
    system.get_mut::<ParticleSystem>().unwrap().paused = true;
    system.insert(Transform::from_rotation(Quat::from_rotation_y(std::f32::consts::PI)));
    scene.0.world_mut().trigger(TeleportParticles::new(scene.1));
    assert_below("change of volume", (scene.run(2).fullness() - before).abs(), 0.01);
}

#[test]
fn a_system_that_no_view_shows_has_no_frame() {
    let mut scene = Scene::weightless_water();
    scene.spawn(ParticleFill::from(Sphere::new(0.1))).run(4);
    let mut is_drawn = |direction: Vec3, has_sun: bool| {
        let place = Transform::from_xyz(0.0, -3.0, 4.0).looking_to(direction, Vec3::Y).into();
        let frustum = Projection::default().compute_frustum(&place);
        let world = scene.0.world_mut();
        *world.query_filtered::<&mut Frustum, With<Camera>>().single_mut(world).unwrap() = frustum;
        if has_sun {
            world.spawn((
                DirectionalLight::default(),
                Transform::IDENTITY.looking_to(Vec3::NEG_Y, Vec3::X),
            ));
        }
        scene.run(1).sections().is_some()
    };
    assert!(is_drawn(Vec3::new(0.0, 3.0, -4.0), false));
    assert!(!is_drawn(Vec3::NEG_Z, false));
    assert!(is_drawn(Vec3::NEG_Z, true), "its shadow may be in view");
    assert!(!is_drawn(Vec3::Z, false));
}

#[test]
fn liquid_that_is_filled_in_while_paused_meets_its_walls() {
    let mut scene = Scene::new(9.81, Liquid::water());
    scene.0.world_mut().get_mut::<ParticleSystem>(scene.1).unwrap().paused = true;
    for side in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::Y] {
        scene.spawn((
            ParticleCollider::from(InfinitePlane3d::new(side)),
            Transform::from_translation(-0.2 * side),
        ));
    }
    scene.spawn(ParticleFill::from(Cuboid::from_length(0.4))).run(4);
    assert_below("unevenness", scene.unevenness(|_| true), 0.1);

    scene.0.world_mut().entity_mut(scene.1).despawn_related::<Children>();
    scene.add([Vec3::ONE]).run(3);
    assert!(scene.drawn().vertices.iter().all(|own| own.wall == 0));
}
