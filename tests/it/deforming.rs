//! Colliders with a skin or morphs, and meshes whose vertices change.

use std::{f32::consts::TAU, time::Duration};

use bevy::{
    ecs::schedule::ScheduleLabel,
    mesh::{
        VertexAttributeValues,
        morph::MeshMorphWeights,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    time::TimeUpdateStrategy,
};

use crate::support::{engines::Engine, props::*, scenes::*, *};

on_each_backend!(
    a_deforming_sheet_strikes_with_its_own_speed,
    nothing_leaves_a_fast_writhing_bag: long,
    a_bag_that_is_squeezed_nearly_flat_holds: long,
    a_deforming_belt_drags_as_a_moving_one_does: long,
    a_figure_walks_through_a_pond_with_a_crate: long,
    a_skin_at_rest_changes_nothing_far_away,
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Means {
    Skin,
    Morph,
    Vertices,
}

const EVERY_MEANS: [Means; 3] = [Means::Skin, Means::Morph, Means::Vertices];

/// A collider each of whose vertices moves by its weight times `direction` times an amount.
struct Puppet {
    means: Means,
    entity: Entity,
    joint: Entity,
    mesh: Handle<Mesh>,
    rest: Vec<(Vec3, f32)>,
    direction: Vec3,
}

impl Puppet {
    fn spawn(
        rig: &mut Rig,
        means: Means,
        mut mesh: Mesh,
        direction: Vec3,
        weight: impl Fn(Vec3) -> f32,
    ) -> Self {
        let points = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
        let rest = Vec::from_iter(points.iter().map(|&own| (Vec3::from(own), weight(own.into()))));
        let joints = VertexAttributeValues::Uint16x4(vec![[0, 1, 7, 7]; rest.len()]);
        mesh.insert_attribute(Mesh::ATTRIBUTE_JOINT_INDEX, joints);
        let weights = rest.iter().map(|own| [1.0 - own.1, own.1, 0.0, 0.0]);
        mesh.insert_attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT, Vec::from_iter(weights));
        let target =
            |by: Vec3| rest.iter().map(move |own| [by * own.1, Vec3::ZERO, Vec3::ZERO].into());
        mesh.set_morph_targets(target(Vec3::ONE).chain(target(direction)).collect());
        let mesh = rig.mesh_asset(mesh);
        let entity = rig.spawn((ParticleCollider::scene().with_hollow(true), Mesh3d(mesh.clone())));
        let joints = [0; 2].map(|_| rig.spawn((Transform::default(), ChildOf(entity))));
        let inverse_bindposes = rig.world_mut().add_asset(vec![Mat4::IDENTITY; 2]);
        let mut own = rig.world_mut().entity_mut(entity);
        match means {
            Means::Skin => own.insert(SkinnedMesh { inverse_bindposes, joints: joints.into() }),
            Means::Morph => own.insert((
                MeshMorphWeights::Reference(entity),
                MorphWeights::new(vec![0.0; 2], None).unwrap(),
            )),
            Means::Vertices => &mut own,
        };
        Self { means, entity, joint: joints[1], mesh, rest, direction }
    }

    fn set(&self, world: &mut World, amount: f32) {
        match self.means {
            Means::Skin => {
                world.get_mut::<Transform>(self.joint).unwrap().translation =
                    self.direction * amount
            }
            Means::Morph => {
                world.get_mut::<MorphWeights>(self.entity).unwrap().weights_mut()[1] = amount
            }
            Means::Vertices => {
                let points =
                    self.rest.iter().map(|&(at, weight)| at + self.direction * amount * weight);
                let mut meshes = world.resource_mut::<Assets<Mesh>>();
                meshes
                    .get_mut(&self.mesh)
                    .unwrap()
                    .insert_attribute(Mesh::ATTRIBUTE_POSITION, Vec::from_iter(points));
            }
        }
    }

    /// Sets the amount, and runs the frame that steps to it. A changed asset is noticed a frame late.
    fn go(&self, rig: &mut Rig, amount: f32) {
        self.set(rig.world_mut(), amount);
        rig.update();
    }
}

/// The square from -1 to 1 in the plane y = 0.
fn floor(quads: u32) -> Mesh {
    sheet(UVec2::splat(quads), |index| {
        (index.as_vec2() * 2.0 / quads as f32 - 1.0).extend(0.0).xzy()
    })
}

/// Its far edge rises at 4 m/s, and its near edge stays. So it turns like a flap.
fn a_deforming_sheet_strikes_with_its_own_speed(backend: BackendChoice) {
    for (means, material) in EVERY_MEANS.into_iter().zip([LOOSE[0], LOOSE[1], LOOSE[0]]) {
        let mut rig = rig_with(backend, with_scenes);
        let flap = Puppet::spawn(&mut rig, means, floor(1), Vec3::Y, |at| 0.5 + 0.5 * at.x);
        let heard_of = (ParticleImpacts::default().with_min_speed(0.5), ParticleLoad::default());
        rig.world_mut().entity_mut(flap.entity).insert(heard_of);
        rig.edit::<ParticleCollider>(flap.entity).friction = Some(0.0);
        let system = rig.spawn(ParticleSystem::new(3, 0.01).with_gravity(Vec3::ZERO));
        material(&mut rig, system);
        let places = [-0.5, 0.0, 0.5].map(|x| Vec3::new(x, 0.01 + 0.04 * (1.0 + x), 0.3 * x));
        rig.add(system, places.map(Particle::new).into());
        frames(&mut rig, 2);
        let (mut speeds, mut load) = (Vec::new(), 0.0);
        for step in 1..=6 {
            flap.go(&mut rig, step.min(3) as f32 * 4.0 / 64.0);
            speeds.extend(
                rig.edit::<ParticleImpacts>(flap.entity)
                    .latest()
                    .unwrap()
                    .strongest
                    .iter()
                    .map(|own| own.speed),
            );
            load += rig.edit::<ParticleLoad>(flap.entity).latest().map_or(0.0, |own| own.linear.y);
        }
        let frame = rig.particles(system);
        speeds.sort_by(f32::total_cmp);
        assert_eq!(speeds.len(), 3, "{means:?}");
        for ((velocity, heard), speed) in frame.velocities.iter().zip(speeds).zip([1.0, 2.0, 3.0]) {
            assert_within(&format!("{means:?} at {speed} m/s"), velocity.y / speed, 0.95..=1.1);
            assert_within("the speed of the hit", heard / speed, 0.95..=1.05);
        }
        assert!(load < 0.0 && heard(&mut rig).is_empty(), "{load}");
    }
}

/// One side of a thin ball is flung to and fro, at up to 12 m/s, which is 9 radii in a step.
fn nothing_leaves_a_fast_writhing_bag(backend: BackendChoice) {
    let weight = |at: Vec3| 0.5 + at.y / 0.6;
    let cases = EVERY_MEANS
        .into_iter()
        .zip(EVERY_KIND)
        .flat_map(|own| [(own, Substeps::Auto), (own, Substeps::Fixed(2))]);
    for ((means, material), substeps) in cases {
        let mut rig = rig_with(backend, with_scenes);
        let bag =
            Puppet::spawn(&mut rig, means, Sphere::new(0.3).mesh().uv(16, 10), Vec3::X, weight);
        let system = rig.spawn((
            ParticleSystem::new(300, 0.02).with_substeps(substeps),
            children![ParticleFill::from(Sphere::new(0.16))],
        ));
        material(&mut rig, system);
        rig.finish_loading(system);
        for step in 0..48 {
            bag.go(&mut rig, 0.25 * (1.0 - (step as f32 * TAU / 8.0).cos()));
        }
        (0..3).for_each(|_| bag.go(&mut rig, 0.0));
        let frame = rig.particles(system);
        let farthest = frame.positions.iter().map(|at| at.length()).fold(0.0, f32::max);
        assert!(frame.ids.len() > 200 && farthest < 0.3, "{means:?}, {substeps:?}: {farthest}");
    }
}

/// Its triangles are about as small as the particles, which the two sides squirt out to the rim.
fn a_bag_that_is_squeezed_nearly_flat_holds(backend: BackendChoice) {
    for material in LOOSE {
        let mut rig = rig_with(backend, with_scenes);
        let weight = |at: Vec3| at.y * (2.5 - at.x.abs() / 0.05).clamp(0.0, 1.0);
        let bag = Puppet::spawn(
            &mut rig,
            Means::Morph,
            Sphere::new(0.2).mesh().ico(12).unwrap(),
            Vec3::NEG_Y,
            weight,
        );
        let system = rig.spawn((
            ParticleSystem::new(150, 0.015),
            children![ParticleFill::from(Sphere::new(0.09))],
        ));
        material(&mut rig, system);
        rig.finish_loading(system);
        for step in 0..=32 {
            bag.go(&mut rig, 0.45 * (1.0 - (step as f32 * TAU / 16.0).cos()));
        }
        let frame = rig.particles(system);
        let farthest = frame.positions.iter().map(|at| at.length()).fold(0.0, f32::max);
        assert!(frame.ids.len() > 100 && farthest < 0.2, "{farthest}");
    }
}

fn a_deforming_belt_drags_as_a_moving_one_does(backend: BackendChoice) {
    let honey: fn(&mut Rig, Entity) =
        |rig, system| _ = rig.world_mut().entity_mut(system).insert(Liquid::honey());
    for material in [honey, LOOSE[1]] {
        let [moved, deformed] = [false, true].map(|deforms| {
            let mut rig = rig_with(backend, with_scenes);
            let belt = Puppet::spawn(&mut rig, Means::Skin, floor(8), Vec3::X, |_| 1.0);
            let system = rig.spawn(ParticleSystem::new(200, 0.01));
            material(&mut rig, system);
            rig.spawn(block(system, Vec3::new(-0.08, 0.0, -0.08), Vec3::new(0.08, 0.04, 0.08)));
            for step in 0..32 {
                let amount = 0.5 * step as f32 / 64.0;
                rig.edit::<Transform>(belt.entity).translation.x =
                    if deforms { 0.0 } else { amount };
                belt.go(&mut rig, if deforms { amount } else { 0.0 });
            }
            let frame = rig.particles(system);
            [mean(&frame.positions), mean(&frame.velocities)]
        });
        assert_within("the belt's load keeps up", moved[1].x, 0.4..=0.55);
        assert_near(deformed[0], moved[0], 0.005);
        assert_near(deformed[1], moved[1], 0.02);
    }
}

/// The particles after a figure has walked through water over sand, past a floating crate.
fn wade(backend: BackendChoice) -> ParticleFrame {
    let mut rig = engine_rig(backend, Engine::Avian);
    Engine::Avian.spawn_floor(&mut rig);
    let place = Transform::from_xyz(0.0, figure::LEGS + 0.02, -0.35);
    let walker = rig.spawn((
        ParticleCollider::scene(),
        ParticleProbe::default(),
        ParticleStains::default(),
        place,
    ));
    figure::build(rig.world_mut().entity_mut(walker));
    let bounds =
        (ParticleBounds::new(Vec3::new(0.3, 1.0, 0.6)), Transform::from_xyz(0.0, 0.9, 0.0));
    let system = rig.spawn((ParticleSystem::new(3_000, 0.022), Liquid::water(), bounds));
    let sand = rig.spawn(Grains::sand());
    let (bed, low) = block(system, Vec3::new(-0.3, 0.0, -0.6), Vec3::new(0.3, 0.044, 0.6));
    rig.spawn((bed.with_material(sand), low));
    rig.spawn(block(system, Vec3::new(-0.3, 0.044, -0.6), Vec3::new(0.3, 0.264, 0.6)));
    rig.finish_loading(system);
    let float = Engine::Avian.spawn_crate(
        rig.world_mut(),
        Vec3::splat(0.14),
        400.0,
        Vec3::new(0.21, 0.34, 0.2),
    );
    let joints = rig.edit::<SkinnedMesh>(walker).joints.clone();
    let (count, mut fastest) = (rig.stats(system).alive, 0.0f32);
    for step in 0..80 {
        let seconds = step.min(64) as f32 / 64.0;
        rig.edit::<Transform>(walker).translation.z = -0.35 + 0.6 * seconds;
        for (&joint, turn) in joints.iter().zip(figure::posture(TAU * seconds + 1.57, 0.0)) {
            rig.edit::<Transform>(joint).rotation = turn;
        }
        rig.update();
        if step % 8 == 7 {
            fastest = fastest.max(top_speed(&rig.particles(system)));
        }
    }
    assert_within("the top speed", fastest, 0.8..=6.0);
    assert_within("the crate's height", props::place(&mut rig, float).y, 0.2..=0.36);
    let water = rig.edit::<ParticleProbe>(walker).latest().unwrap().liquid.unwrap();
    assert_within("the water's level", water.surface.y, 0.2..=0.32);

    // Legs are wet, and the chest is dry, wherever they are now.
    let stains = rig.world().get::<StainMap>(walker).unwrap();
    assert_within("a shin", stains.at(Vec3::new(0.08, -0.38, 0.033), Dir3::Z).wetness, 0.8..=1.0);
    assert_eq!(stains.at(Vec3::new(0.0, 0.2, 0.078), Dir3::Z).wetness, 0.0);

    let frame = rig.particles(system);
    assert!(frame.ids.len() as u32 == count && frame.positions.iter().all(|at| at.y > 0.0));
    for shin in [joints[5], joints[10]] {
        let place = *rig.world().get::<GlobalTransform>(shin).unwrap();
        let axis = Segment3d::new(place.translation(), place.transform_point(Vec3::NEG_Y * 0.2));
        let nearest = frame
            .positions
            .iter()
            .map(|&at| axis.closest_point(at).distance(at))
            .fold(1.0, f32::min);
        assert_within("the nearest particle to a shin's axis", nearest, 0.03..=0.07);
    }
    assert_eq!(heard(&mut rig), []);
    frame
}

fn a_figure_walks_through_a_pond_with_a_crate(backend: BackendChoice) {
    assert!(wade(backend) == wade(backend));
}

/// A skin also follows joints that are far from its own entity.
fn a_skin_at_rest_changes_nothing_far_away(backend: BackendChoice) {
    let [alone, beside] = [false, true].map(|has_puppet| {
        let mut rig = rig_with(backend, with_scenes);
        let system = rig.spawn(tank(Liquid::water(), 0.02, UVec3::splat(5), UVec3::new(10, 10, 5)));
        rig.spawn((ParticleCollider::from(Sphere::new(0.05)), Transform::from_xyz(0.3, 0.0, 0.1)));
        let far = Vec3::new(30.0, 0.0, 0.0);
        let drop = rig.spawn((ParticleSystem::new(1, 0.02), Liquid::water()));
        rig.add(drop, vec![Particle::new(far + Vec3::Y * 0.05)]);
        if has_puppet {
            let shelf = Puppet::spawn(&mut rig, Means::Skin, floor(16), far, |_| 1.0);
            rig.edit::<Transform>(shelf.joint).translation = far;
        }
        frames(&mut rig, 16);
        assert_eq!(rig.particles(drop).positions[0].y > 0.0, has_puppet);
        rig.particles(system).positions
    });
    assert_eq!(alone, beside);
}

/// A drop on a deforming floor.
fn drop_on(means: Means) -> (Rig, Puppet, Entity) {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    let lift = Puppet::spawn(&mut rig, means, floor(2), Vec3::Y, |_| 1.0);
    let system =
        rig.spawn((ParticleSystem::new(1, 0.02), Liquid::water(), ParticleReadback::default()));
    rig.add(system, vec![Particle::new(Vec3::new(0.3, 0.02, 0.2))]);
    frames(&mut rig, 4);
    (rig, lift, system)
}

fn velocity_of(rig: &mut Rig, system: Entity) -> Vec3 {
    rig.edit::<ParticleReadback>(system).latest().unwrap().velocities[0]
}

#[test]
fn an_animation_has_a_steady_speed_at_any_frame_rate() {
    let schedules = [Update.intern(), FixedUpdate.intern()];
    let rates = [25.0, 60.0, 144.0].into_iter().flat_map(|rate| schedules.map(|own| (rate, own)));
    for (means, (frame_rate, schedule)) in
        rates.flat_map(|own| EVERY_MEANS.map(|means| (means, own)))
    {
        let (mut rig, lift, system) = drop_on(means);
        rig.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(
            1.0 / frame_rate,
        )));
        rig.add_systems(schedule, move |world: &mut World, mut seconds: Local<f32>| {
            *seconds += world.resource::<Time>().delta_secs();
            lift.set(world, *seconds);
        });
        frames(&mut rig, frame_rate as u32);
        for _ in 0..frame_rate as u32 / 2 {
            rig.update();
            let speed = velocity_of(&mut rig, system).y;
            assert!(
                (speed - 1.0).abs() < 0.05,
                "{means:?} at {frame_rate} in {schedule:?}: {speed}"
            );
        }
    }
}

#[test]
fn a_pop_neither_throws_nor_loses_particles() {
    for means in EVERY_MEANS {
        let (mut rig, lift, system) = drop_on(means);
        lift.go(&mut rig, 0.6);
        // Long enough for a refitted mesh to be baked again.
        for _ in 0..100 {
            rig.update();
            assert!(velocity_of(&mut rig, system).length() < 2.2, "{means:?}");
        }
        assert_near(rig.particles(system).positions[0], Vec3::new(0.3, 0.62, 0.2), 0.005);
    }
}

#[test]
fn the_meshes_of_one_skeleton_ease_together() {
    let (mut rig, lift, _) = drop_on(Means::Skin);
    // By itself, this one's tenth of the move would be no pop.
    let step = Puppet::spawn(
        &mut rig,
        Means::Skin,
        floor(2).translated_by(Vec3::X * 3.0),
        Vec3::Y,
        |_| 0.1,
    );
    *rig.edit::<SkinnedMesh>(step.entity) = rig.edit::<SkinnedMesh>(lift.entity).clone();
    let system = rig.spawn((ParticleSystem::new(1, 0.02), Liquid::water()));
    rig.add(system, vec![Particle::new(Vec3::new(3.0, 0.02, 0.0))]);
    frames(&mut rig, 4);
    lift.go(&mut rig, 0.9);
    frames(&mut rig, 9);
    assert_within("the rise in 10 steps", rig.particles(system).positions[0].y - 0.02, 0.03..=0.04);
}

/// A fill asks a holed mesh for its winding number, which a closed one never needed.
#[test]
fn a_closed_mesh_may_tear() {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    let ball = Sphere::new(0.2).mesh().ico(2).unwrap().with_duplicated_vertices();
    let ball = Puppet::spawn(&mut rig, Means::Skin, ball, Vec3::X, |_| 1.0);
    rig.edit::<ParticleCollider>(ball.entity).hollow = false;
    let system = rig.spawn((weightless(4_000, 0.025).with_paused(true), Liquid::water()));
    rig.add(system, vec![Particle::new(Vec3::Y * 0.6)]);
    ball.go(&mut rig, 0.1);
    let mut points = Vec::from_iter(ball.rest.iter().map(|own| own.0));
    points[0] = points[0].lerp(points[1], 0.2);
    rig.world_mut()
        .resource_mut::<Assets<Mesh>>()
        .get_mut(&ball.mesh)
        .unwrap()
        .insert_attribute(Mesh::ATTRIBUTE_POSITION, points);
    frames(&mut rig, 70);
    rig.spawn(block(system, Vec3::splat(-0.35), Vec3::splat(0.35)));
    let frame = rig.particles(system);
    let nearest = frame.positions.iter().map(|at| at.distance(Vec3::X * 0.1)).fold(1.0, f32::min);
    assert!(frame.ids.len() > 2_000 && nearest > 0.19, "{nearest}");
}

#[test]
fn a_new_collider_has_its_meshs_present_shape() {
    let (mut rig, lift, system) = drop_on(Means::Vertices);
    rig.world_mut().despawn(lift.entity);
    rig.world_mut().trigger(ClearParticles::new(system));
    lift.go(&mut rig, -0.5);
    rig.spawn(ParticleCollider::from(lift.mesh.clone()));
    rig.add(system, vec![Particle::new(Vec3::NEG_Y * 0.45)]);
    frames(&mut rig, 30);
    assert_near(rig.particles(system).positions[0], Vec3::NEG_Y * 0.48, 0.005);
}

#[test]
fn a_triangle_without_an_area_can_gain_one() {
    let mut rig = rig_with(BackendChoice::Cpu, with_scenes);
    // The second row of quads is folded flat.
    let folded =
        sheet(UVec2::new(1, 2), |index| Vec3::new(index.x as f32, 0.0, index.y.min(1) as f32));
    let shelf = Puppet::spawn(&mut rig, Means::Vertices, folded, Vec3::Z, |_| 0.0);
    let shelf = Puppet {
        rest: shelf
            .rest
            .iter()
            .zip([0.0, 0.0, 0.0, 0.0, 1.0, 1.0])
            .map(|(own, weight)| (own.0, weight))
            .collect(),
        ..shelf
    };
    let system = rig.spawn((ParticleSystem::new(1, 0.02), Liquid::water()));
    (0..16).for_each(|step| shelf.go(&mut rig, step as f32 / 16.0));
    rig.add(system, vec![Particle::new(Vec3::new(0.5, 0.1, 1.5))]);
    frames(&mut rig, 20);
    assert_near(rig.particles(system).positions[0], Vec3::new(0.5, 0.02, 1.5), 0.005);
}

#[test]
fn a_bad_skin_or_weight_gets_an_error() {
    let (mut rig, lift, _) = drop_on(Means::Morph);
    lift.go(&mut rig, f32::NAN);
    one_problem(&mut rig, ProblemOutcome::Ignored, &["MorphWeights", "NaN"]);

    let (mut rig, lift, _) = drop_on(Means::Skin);
    let one: Handle<SkinnedMeshInverseBindposes> = rig.world_mut().add_asset(vec![Mat4::IDENTITY]);
    rig.edit::<SkinnedMesh>(lift.entity).inverse_bindposes = one;
    rig.update();
    one_problem(
        &mut rig,
        ProblemOutcome::Ignored,
        &["SkinnedMesh::joints", "the 2 that the mesh names"],
    );

    let (mut rig, lift, _) = drop_on(Means::Skin);
    rig.world_mut().despawn(lift.joint);
    rig.update();
    one_problem(
        &mut rig,
        ProblemOutcome::Ignored,
        &["SkinnedMesh::joints", &lift.joint.to_string()],
    );
}
