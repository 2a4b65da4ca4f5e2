//! Compares each pass's WGSL with its C++, launch by launch, in scenes that run every pass. Also
//! checks that each was prepared, and so would not have been compiled in the middle of a frame.

use std::{
    collections::BTreeSet,
    io::Write,
    sync::{Arc, Mutex},
};

use bevy::{
    mesh::{
        Indices, VertexAttributeValues,
        morph::MeshMorphWeights,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    prelude::*,
};

use crate::{
    abi::{PASSES, PROGRAM, passes},
    compute::{
        pass::{Domain, PassInfo},
        wgpu::{
            Wgpu,
            mirror::{Mirror, Outcome},
        },
    },
    particles::{backend::Backend, storage::Storage},
    prelude::*,
    present::mesh_tests::app_with_frames,
};

/// The error that rounding may cause: a share of the largest value that the same field of any
/// record has, and a floor for fields that hold nothing but rounding.
const TOLERANCE: (f64, f64) = (2e-4, 1e-6);
/// The share for probes, whose slope is a small difference of two levels.
const PROBE_TOLERANCE: f64 = 1e-3;
/// Buffers whose order is that in which threads win an atomic.
const UNORDERED: [&str; 4] = ["arrival", "cell_last", "depth_order", "near_colliders"];
/// The same for whole records, each of which begins with a word that tells it from the others.
const UNORDERED_RECORDS: [&str; 3] = ["candidates", "kept", "touches"];
/// The fixed-point sums that an `ImpulseSums` begins with.
const WIDE_SUMS: usize = 27;

/// A record's fields, as numbers. Counts and indices come out as floats too small to be normal.
fn fields(buffer: &str, record: &[u32]) -> Vec<f64> {
    let floats =
        |words: &[u32]| Vec::from_iter(words.iter().map(|&word| f32::from_bits(word).into()));
    // Signed fields of `bits` each, scaled so that the floor of the tolerance is two units.
    let packed = |words: &[u32], bits: u32| {
        let field = |word: u32, k: u32| (word << (k * bits)) as i32 >> (32 - bits);
        let all = words.iter().flat_map(|&word| (0..32 / bits).map(move |k| field(word, k)));
        Vec::from_iter(all.map(|value| f64::from(value) * 0.5 * TOLERANCE.1))
    };
    match (buffer.trim_end_matches("_next"), record) {
        ("impulse_sums", _) => {
            let (sums, rest) = record.split_at(2 * WIDE_SUMS);
            let wide =
                |pair: &[u32]| f64::from(pair[0]) + f64::from(pair[1] as i32) * 2f64.powi(32);
            sums.chunks(2).map(wide).chain(floats(rest)).collect()
        }
        // As `unpack_forces` has it. The link must not be taken for a float.
        ("grain_contacts", &[link, x, y, z]) => {
            let unit = 2f64.powi(((x & 3) | (y & 3) << 2 | (z & 3) << 4) as i32 - 33);
            let parts = [x, y, z, x << 15, y << 15, z << 15];
            let forces = parts.map(|word| f64::from(word as i32 >> 17) * unit);
            [floats(&[link & 0xffff, link >> 16]), forces.into()].concat()
        }
        ("node_sums", _) => packed(record, 16),
        ("node_owners", &[word]) => {
            [packed(&[word >> 24], 32), floats(&[word & 0xff_ffff])].concat()
        }
        ("neighborhood", _) => [packed(&record[..3], 8), floats(&record[3..])].concat(),
        ("vertices", &[x, y, z, normal_xy, normal_z, color, wall, flow]) => {
            let normal = packed(&[normal_xy, normal_z], 16).into_iter().map(|own| own / 32.0);
            let bytes = packed(&[color ^ 0x8080_8080, wall, flow], 8);
            [floats(&[x, y, z]), normal.collect(), bytes].concat()
        }
        _ => floats(record),
    }
}

/// Asserts that only rounding tells a buffer's two forms apart.
fn assert_close(what: &str, outcome: &Outcome, words: usize) {
    let [cpp, wgsl] = [&outcome.cpp, &outcome.wgsl].map(|all| {
        let mut records = Vec::from_iter(all[..words].chunks_exact(outcome.record_words));
        if UNORDERED_RECORDS.contains(&outcome.name) {
            records.sort();
        }
        Vec::from_iter(records.into_iter().map(|record| fields(outcome.name, record)))
    });
    for field in 0..cpp.first().map_or(0, Vec::len) {
        let sizes = cpp.iter().map(|record| record[field].abs());
        let scale = sizes.filter(|size| *size < 1e30).fold(0.0, f64::max);
        let is_integer = scale > 0.0 && scale < f32::MIN_POSITIVE.into();
        let share = if outcome.name == "probes" { PROBE_TOLERANCE } else { TOLERANCE.0 };
        let allowed = if is_integer { 0.0 } else { share * scale + TOLERANCE.1 };
        for (index, (cpp, wgsl)) in cpp.iter().zip(&wgsl).enumerate() {
            let (cpp, wgsl) = (cpp[field], wgsl[field]);
            let is_close = (cpp - wgsl).abs() <= allowed && cpp.abs().max(wgsl.abs()) >= 1e-38;
            assert!(
                is_close || cpp.to_bits() == wgsl.to_bits(),
                "{what}[{index}], field {field}: {cpp:e} in C++, but {wgsl:e} in WGSL"
            );
        }
    }
}

fn assert_alike(pass: &PassInfo, outcomes: &[Outcome]) {
    let (unordered, ordered): (Vec<_>, Vec<_>) =
        outcomes.iter().partition(|outcome| UNORDERED.contains(&outcome.name));
    let sorted = |form: fn(&Outcome) -> &Vec<u32>| {
        let mut words = Vec::from_iter(unordered.iter().flat_map(|outcome| form(outcome)));
        words.sort();
        words
    };
    assert!(sorted(|own| &own.cpp) == sorted(|own| &own.wgsl), "`{}` lists others", pass.name);
    for outcome in ordered.into_iter().filter(|own| own.cpp != own.wgsl && own.name != "scan_state")
    {
        // The shader of a scan also writes the offsets that pad its last tile.
        let words = match pass.domain {
            Domain::Scan => {
                let changes = outcome.cpp.iter().zip(&outcome.before).map(|(new, old)| new != old);
                changes.enumerate().filter(|own| own.1).map(|own| own.0 + 1).max().unwrap_or(0)
            }
            _ => outcome.cpp.len(),
        };
        assert_close(&format!("`{}`: {}", pass.name, outcome.name), outcome, words);
    }
}

struct Scene(App, Entity);

impl Scene {
    /// A tank with a fill of each material, of which the first is the system's own.
    fn new(mirror: &Arc<Mirror>, materials: &[fn(&mut EntityWorldMut)]) -> Self {
        let mut app = app_with_frames();
        let world = app.world_mut();
        world.resource_mut::<Backend>().device = Some(mirror.clone());
        let bounds = ParticleBounds::new(Vec3::splat(0.3));
        let system = world.spawn((ParticleSystem::new(1_000, 0.02), bounds)).id();
        world.entity_mut(system).insert((InheritedVisibility::VISIBLE, ParticleExtent::default()));
        for (index, insert) in materials.iter().enumerate() {
            let material = if index == 0 { system } else { world.spawn_empty().id() };
            insert(&mut world.entity_mut(material));
            let fill = ParticleFill::from(Cuboid::new(0.3, 0.16, 0.3)).with_material(material);
            let place = Transform::from_xyz(-0.15, 0.16 * index as f32 - 0.22, 0.0);
            let fill = fill.with_velocity(Vec3::new(1.5, -1.0, 0.0)).with_jitter(0.3);
            world.spawn((fill, place, ChildOf(system)));
        }
        mirror.start_over();
        Self(app, system)
    }

    fn spawn(&mut self, bundle: impl Bundle) -> &mut Self {
        self.0.world_mut().spawn((bundle, ChildOf(self.1)));
        self
    }

    fn ball(&mut self, radius: f32) -> Handle<Mesh> {
        self.0
            .world_mut()
            .resource_mut::<Assets<Mesh>>()
            .add(Sphere::new(radius).mesh().ico(1).unwrap())
    }

    /// A mesh that overlaps the fills, a crate and a pebble.
    fn with_colliders(&mut self) -> &mut Self {
        let rock = ParticleCollider::from(self.ball(0.1));
        let impacts = ParticleImpacts::default().with_min_speed(0.3).with_max_hits(1_024);
        self.spawn((rock, impacts, Transform::from_xyz(0.0, -0.25, 0.1)));
        for (size, x) in [(0.12, -0.15), (0.02, -0.05)] {
            let body = ParticleBody::new(
                900.0 * size * size * size,
                Vec3::splat(150.0 * f32::powi(size, 5)),
            );
            let collider = ParticleCollider::from(Cuboid::from_length(size));
            self.spawn((body, collider, Transform::from_xyz(x, -0.15, -0.08)));
        }
        self
    }

    /// A stainable half of a ball, with a skin and a morph target, that moves through the fills.
    fn deform(&mut self) -> &mut Self {
        let mut mesh = Sphere::new(0.1).mesh().ico(2).unwrap();
        let count = mesh.count_vertices();
        let half = Vec::from_iter(mesh.indices().unwrap().iter().take(270).map(|own| own as u32));
        let weights = Vec::from_iter(
            (0..count).map(|k| k as f32 / count as f32).map(|own| [own, 1.0 - own, 0.0, 0.0]),
        );
        mesh.insert_indices(Indices::U32(half));
        mesh.insert_attribute(
            Mesh::ATTRIBUTE_JOINT_INDEX,
            VertexAttributeValues::Uint16x4(vec![[0, 1, 0, 0]; count]),
        );
        mesh.insert_attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT, weights);
        mesh.set_morph_targets(vec![[Vec3::Y * 0.01, Vec3::ZERO, Vec3::ZERO].into(); count]);
        let world = self.0.world_mut();
        world.init_resource::<Assets<SkinnedMeshInverseBindposes>>();
        let joints =
            Vec::from([0; 2].map(|_| world.spawn(Transform::from_xyz(-0.1, -0.2, 0.0)).id()));
        let skin = SkinnedMesh {
            inverse_bindposes: world.add_asset(vec![Mat4::IDENTITY; 2]),
            joints: joints.clone(),
        };
        let morphs = MeshMorphWeights::Value { weights: vec![0.5] };
        let collider = ParticleCollider::from(world.add_asset::<Mesh>(mesh));
        world.spawn((collider, skin, morphs, ParticleStains::default()));
        for _ in 0..2 {
            self.run(1).0.world_mut().get_mut::<Transform>(joints[0]).unwrap().translation.x -=
                0.01;
        }
        self
    }

    /// Sources, effects, queries and a map.
    fn with_the_rest(&mut self) -> &mut Self {
        let (region, system) = (self.ball(0.15), self.1);
        let image = self
            .0
            .world_mut()
            .resource_mut::<Assets<Image>>()
            .add(ParticleMap::blank_image(UVec2::splat(8)));
        let look = ParticleLook::surface(default());
        self.0.world_mut().entity_mut(system).insert((
            ParticleFoam::new(8_000).with_amount(50.0),
            (ParticleView::default(), ParticleSplash::default()),
            ParticleReadback::default()
                .with_ages(true)
                .with_region(ReadbackRegion::default().with_limit(50)),
            look,
        ));
        let low = Transform::from_xyz(-0.15, -0.2, 0.0);
        self.spawn((
            ParticleEmitter::nozzle(0.05, 4.0).with_lifetime(0.04),
            Transform::from_xyz(0.1, -0.1, 0.0).with_rotation(Quat::from_rotation_z(2.0)),
        ))
        .spawn((ParticleDrain::from(Sphere::new(0.06)), Transform::from_xyz(-0.25, -0.25, 0.1)))
        .spawn((ParticleField::new(FieldForce::vortex(2.0, 1.0)).with_shape(region.clone()), low))
        .spawn((ParticleSensor::from(region), ParticleCounter::default(), low))
        .spawn((ParticleProbe::from(Sphere::new(0.1)), low))
        .spawn((ParticleRay::new(Dir3::NEG_Y, 1.0), Transform::from_xyz(-0.1, 0.2, 0.1)))
        .spawn(ParticleMap::new(image, Vec3::splat(0.3)))
    }

    /// A hot ball, and a heater that freezes the system's own liquid within a step.
    fn with_heat(&mut self) -> &mut Self {
        let (system, world) = (self.1, self.0.world_mut());
        let ice = world.spawn(Elastoplastic::ice()).id();
        let changes = [MaterialChange::freezing(ice), MaterialChange::on_contact(ice, None)];
        world.entity_mut(system).insert(MaterialChanges::new(changes));
        let low = Transform::from_xyz(-0.25, -0.25, 0.0);
        let heater = ParticleHeater::from(Sphere::new(0.13)).with_temperature(-250.0);
        self.spawn((heater.with_rate(1e3), low)).spawn((
            ParticleCollider::from(Sphere::new(0.05)),
            ColliderTemperature::new(300.0),
            Transform::from_xyz(0.0, -0.25, -0.1),
        ))
    }

    /// A clump with more pairs than there is room for bonds. Then all is pressed into the plane.
    fn clump_and_flatten(&mut self) {
        let site = |k: u32| UVec3::new(k % 4, k / 4 % 5, k / 20).as_vec3() * 0.011 + 0.15;
        let clump = (0..40).map(site).map(Particle::new).collect();
        self.0.world_mut().trigger(AddParticles::new(self.1, clump));
        let system = self.run(2).1;
        let mut storage = self.0.world_mut().get_mut::<Storage>(system).unwrap();
        storage.0.as_mut().unwrap().run(passes::flatten()).unwrap();
    }

    /// Lets the liquid fall asleep with no comparing, and then disturbs it.
    fn sleep_and_wake(&mut self, mirror: &Mirror) {
        let system = self.run(2).1;
        let world = self.0.world_mut();
        world.trigger(ClearParticles::new(system));
        let site = |k: u32| UVec3::new(k % 3, 0, k / 3).as_vec3() * 0.04 - 0.28;
        world.trigger(AddParticles::new(system, (0..9).map(site).map(Particle::new).collect()));
        let is_asleep = |scene: &mut Self| {
            scene.run(8).0.world().get::<ParticleStats>(system).unwrap().asleep == 9
        };
        assert!((0..60).any(|_| is_asleep(self)));
        mirror.start_over();
        let corner =
            ParticleSelection::region(Sphere::new(0.03), Transform::from_translation(site(0)));
        self.run(1).0.world_mut().trigger(EditParticles::new(system, corner, ParticleEdit::Remove));
        self.run(8).spawn(ParticleField::new(FieldForce::drag(1.0))).run(2);
    }

    /// So suddenly that the mesh outgrows its room.
    fn explode(&mut self) {
        self.0.world_mut().entity_mut(self.1).remove::<ParticleBounds>();
        let blast = ParticleField::new(FieldForce::blast(60.0));
        self.spawn((blast, Transform::from_xyz(-0.1, -0.25, 0.0))).run(3);
    }

    fn run(&mut self, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.0.update());
        self
    }

    /// Every event that edits particles, and a restore by way of `radius`.
    fn edit(&mut self, radius: f32) {
        let system = self.1;
        let world = self.0.world_mut();
        world.get_mut::<Transform>(system).unwrap().rotate_y(0.3);
        world.trigger(TeleportParticles::new(system));
        world.trigger(AddParticles::new(system, vec![Particle::new(Vec3::Y * 0.2)]));
        let ball =
            ParticleSelection::region(Sphere::new(0.1), Transform::from_xyz(-0.15, -0.2, 0.0));
        for (selection, edit) in [
            (ParticleSelection::Ids(vec![100, 140, 117]), ParticleEdit::Remove),
            (ball.clone(), ParticleEdit::Push(Vec3::Y)),
            (ball.clone(), ParticleEdit::SetColor(Color::WHITE)),
            (ball, ParticleEdit::SetMaterial(system)),
            (ParticleSelection::All, ParticleEdit::SetLifetime(Some(9.0))),
        ] {
            world.trigger(EditParticles::new(system, selection, edit));
        }
        world.entity_mut(system).observe(
            move |taken: On<SnapshotTaken>, mut commands: Commands| {
                commands.trigger(RestoreSnapshot::new(
                    taken.entity,
                    taken.snapshot.at_radius(radius).unwrap(),
                ));
                commands.entity(taken.entity).insert(Name::new("restored"));
            },
        );
        self.run(1).0.world_mut().trigger(TakeSnapshot::new(system));
        while !self.run(1).0.world().entity(system).contains::<Name>() {}
        self.run(2).0.world_mut().get_mut::<ParticleSystem>(system).unwrap().capacity = 100;
        self.run(1).0.world_mut().trigger(ClearParticles::new(system));
        self.run(1);
    }
}

#[test]
fn each_shader_does_what_its_cpp_does() {
    let Ok(device) = Wgpu::open(None, true, &PROGRAM) else {
        assert!(std::env::var_os("BEVY_PARTICLES_REQUIRE_MESA").is_none(), "wgpu has no adapter");
        _ = writeln!(std::io::stderr(), "SKIPPED pass_comparison: wgpu has no adapter");
        return;
    };
    static ACTIVE: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let judge = |pass: &'static PassInfo, outcomes: &[Outcome]| {
        assert_alike(pass, outcomes);
        let is_active = outcomes.iter().any(|outcome| outcome.cpp != outcome.before);
        ACTIVE.lock().unwrap().extend(is_active.then_some(pass.name));
    };
    let mirror = &Mirror::new(device, Box::new(judge));
    type Insert = fn(&mut EntityWorldMut);
    let water: Insert =
        |own| _ = own.insert(Liquid::water().with_vorticity(0.2).with_color_diffusion(1.0));
    let tar: Insert =
        |own| _ = own.insert(Liquid::water().with_viscosity(1000.0).with_color(Color::BLACK));
    let sand: Insert = |own| _ = own.insert(Grains::sand());
    let gravel: Insert = |own| {
        let color = ParticleGradient::new(GradientOver::Density, 0.0..=1.0, [Color::WHITE; 2]);
        own.insert((Grains::gravel(), ParticleLook::spheres().with_color(color)));
    };
    let mud: Insert = |own| _ = own.insert(Liquid::mud());
    let spheres: Insert = |_| {};
    let smoke: Insert = |own| _ = own.insert(ParticleLook::mist());

    Scene::new(mirror, &[water]).run(3);
    Scene::new(mirror, &[|own| _ = own.insert(Liquid::water())]).sleep_and_wake(mirror);
    // The mesh is compared again once it moves.
    let mut scene = Scene::new(mirror, &[water]);
    scene.deform();
    mirror.start_over();
    scene.run(1);
    Scene::new(mirror, &[water]).with_colliders().with_the_rest().run(5).edit(0.025);
    Scene::new(mirror, &[water, tar, sand]).with_colliders().run(3).edit(0.02);
    Scene::new(mirror, &[water, mud, sand]).with_heat().run(4);
    Scene::new(mirror, &[sand]).run(3).with_colliders().run(2).explode();
    Scene::new(mirror, &[sand, gravel]).run(3);
    Scene::new(mirror, &[spheres]).run(3).with_colliders().run(3);
    Scene::new(mirror, &[smoke]).run(3);
    Scene::new(mirror, &[mud]).clump_and_flatten();
    let mut scene = Scene::new(mirror, &[water, mud, sand]);
    scene.0.insert_resource(ParticlePlane::default());
    scene.0.world_mut().entity_mut(scene.1).insert(InheritedVisibility::HIDDEN);
    let wedge = ParticleCollider::from(RegularPolygon::new(0.08, 3));
    scene.spawn((wedge, Transform::from_xyz(0.05, -0.25, 0.0))).with_heat().run(4);

    let active = ACTIVE.lock().unwrap();
    let idle =
        Vec::from_iter(PASSES.iter().map(|pass| pass.name).filter(|name| !active.contains(name)));
    assert!(idle.is_empty(), "these passes never changed anything: {idle:?}");
}
