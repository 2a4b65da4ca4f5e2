//! The dam break over a hilly mesh, through moving colliders and past sensors.

use std::{f32::consts::TAU, time::Instant};

use bevy::{mesh::skinning::SkinnedMesh, prelude::*};
use bevy_cuda_particles::prelude::*;

use super::{
    Row,
    common::{figure, rig::*, scenes::*},
    liquid::{RADIUS, block, dam_break},
    rounded,
};

/// 100,620 triangles.
const QUADS: UVec2 = UVec2::new(390, 129);

/// The center and the phase of a collider's orbit.
#[derive(Component)]
struct Stirs(Vec3, f32);

/// The center and the phase of a figure's walk.
#[derive(Component)]
struct Walks(Vec3, f32);

/// It is flat under the block, and has hills of up to 12% of the block's height beyond.
fn ground(room: Vec3) -> Mesh {
    sheet(QUADS, |index| {
        let along = index.as_vec2() / QUADS.as_vec2();
        let hills = 0.5
            + 0.25 * ((9.0 * TAU * along.x).sin() + (3.0 * TAU * along.y + 20.0 * along.x).sin());
        let rise = (6.0 * along.x - 2.0).clamp(0.0, 1.0);
        room * Vec3::new(along.x, 0.04 * hills * rise, along.y)
    })
}

/// Colliders and sensors are strewn over the part of the tank that the water sweeps.
fn furnish(rig: &mut Rig, room: Vec3) {
    let mut random = Random(7);
    let mut place =
        || room * (Vec3::new(0.5, 0.12, 0.5) + Vec3::new(0.47, 0.08, 0.42) * random.point());
    let size = room.y / 50.0;
    for index in 0..200 {
        let collider: ParticleCollider = match index % 4 {
            0 => Sphere::new(size).into(),
            1 => Cuboid::new(2.0 * size, size, 1.5 * size).into(),
            2 => Capsule3d::new(0.6 * size, 1.5 * size).into(),
            _ => Cylinder::new(0.8 * size, 1.5 * size).into(),
        };
        rig.spawn((collider, Stirs(place(), index as f32)));
    }
    for _ in 0..20 {
        rig.spawn((
            ParticleSensor::from(Cuboid::from_length(0.2 * room.z)),
            Transform::from_translation(place()),
        ));
    }
}

/// Each collider circles at 5 rad/s, which is 0.96 m/s in the largest tank, and tumbles. Each figure
/// walks in a circle.
fn stir(rig: &mut Rig, step: u32, orbit: f32) {
    let world = rig.world_mut();
    for (mut transform, &Stirs(center, phase)) in
        world.query::<(&mut Transform, &Stirs)>().iter_mut(world)
    {
        let angle = phase + 5.0 * step as f32 / 60.0;
        transform.translation = center + Quat::from_rotation_y(angle) * Vec3::X * orbit;
        transform.rotation = Quat::from_rotation_z(0.5 * angle);
    }
    let mut turns = Vec::new();
    for (mut transform, &Walks(center, phase), skin) in
        world.query::<(&mut Transform, &Walks, &SkinnedMesh)>().iter_mut(world)
    {
        let seconds = phase + step as f32 / 60.0;
        transform.rotation = Quat::from_rotation_y(2.0 * seconds);
        transform.translation = center + transform.rotation * Vec3::NEG_X * 1.5 * orbit;
        turns.extend(skin.joints.iter().copied().zip(figure::posture(TAU * seconds, 0.0)));
    }
    turns.into_iter().for_each(|(joint, turn)| rig.edit::<Transform>(joint).rotation = turn);
}

fn add_impacts(rig: &mut Rig, _: Vec3) {
    let world = rig.world_mut();
    for collider in Vec::from_iter(world.query_filtered::<Entity, With<Stirs>>().iter(world)) {
        world.entity_mut(collider).insert(ParticleImpacts::default());
    }
}

/// Half of them have a shape.
fn add_probes(rig: &mut Rig, room: Vec3) {
    let mut random = Random(8);
    for index in 0..256 {
        let at = room * (Vec3::new(0.5, 0.1, 0.5) + Vec3::new(0.47, 0.05, 0.42) * random.point());
        let probe = if index % 2 == 0 {
            Sphere::new(room.y / 50.0).into()
        } else {
            ParticleProbe::default()
        };
        rig.spawn((probe, Transform::from_translation(at)));
    }
}

/// They stand in the flood's way, and are about twice as tall as it ends up deep.
fn add_figures(rig: &mut Rig, room: Vec3) {
    let height = 0.25 * room.y;
    for index in 0..10 {
        let across = if index % 2 == 0 { 0.3 } else { 0.7 };
        let feet = room * Vec3::new(0.42 + 0.055 * index as f32, 0.04, across);
        let walks = Walks(feet + Vec3::Y * figure::LEGS * height, index as f32 * 0.37);
        let size = Transform::from_scale(Vec3::splat(height));
        figure::build(rig.world_mut().spawn((ParticleCollider::scene(), walks, size)));
    }
}

fn add_stains(rig: &mut Rig, _: Vec3) {
    let world = rig.world_mut();
    for ground in Vec::from_iter(world.query_filtered::<Entity, With<Mesh3d>>().iter(world)) {
        world.entity_mut(ground).insert(ParticleStains::default());
    }
}

type Extension = fn(&mut Rig, Vec3);

/// Timed as `dam-break` is, and compared with it.
pub fn run(count: u32, frames: Option<u32>) -> Row {
    let Row(_, plain, _) = dam_break(count, frames);
    let Row(particles, ms, mut more) = time(count, frames, &[]);
    more.insert(0, ("added_percent", rounded(100.0 * (ms / plain - 1.0), 1)));
    Row(particles, ms, more)
}

/// `level` with impacts, probes and figures. Each is also timed alone, and so are stains.
pub fn gameplay(count: u32, frames: Option<u32>) -> Row {
    let Row(_, plain, _) = time(count, frames, &[]);
    let added = |ms: f64| rounded(100.0 * (ms / plain - 1.0), 1);
    let Row(particles, ms, mut more) = time(count, frames, &[add_impacts, add_probes, add_figures]);
    more.insert(0, ("added_percent", added(ms)));
    let parts: [(&str, Extension); 4] = [
        ("impacts_percent", add_impacts),
        ("probes_percent", add_probes),
        ("figures_percent", add_figures),
        ("stains_percent", add_stains),
    ];
    more.extend(parts.map(|(name, part)| (name, added(time(count, frames, &[part]).1))));
    Row(particles, ms, more)
}

fn time(count: u32, frames: Option<u32>, extensions: &[Extension]) -> Row {
    let (block, frames) = (block(count), frames.unwrap_or(115));
    let room = (block * UVec3::new(3, 3, 1)).as_vec3() * 2.0 * RADIUS;
    let mut rig = Rig::with(default(), 60.0, with_scenes);
    // The floor is lowered, so that the mesh bears the water. The block is higher than fits the
    // capacity, which makes up for the room that the colliders take.
    let (half_size, fill) = (0.5 * room + Vec3::Y * 0.1, room / Vec3::new(3.0, 2.88, 1.0));
    let system = rig.spawn((
        ParticleSystem::new(block.element_product(), RADIUS),
        Liquid::water(),
        ParticleBounds::new(half_size),
        Transform::from_translation(0.5 * room),
        children![(
            ParticleFill::from(Cuboid::from_size(fill)),
            Transform::from_translation(0.5 * (fill - room))
        )],
    ));
    furnish(&mut rig, room);
    let mesh = rig.mesh_asset(ground(room));
    rig.spawn((ParticleCollider::scene(), Mesh3d(mesh)));
    extensions.iter().for_each(|extend| extend(&mut rig, room));
    stir(&mut rig, 0, room.y / 20.0);
    let start = Instant::now();
    rig.finish_loading(system);
    let bake = start.elapsed().as_secs_f64();

    let (mut start, mut substeps) = (Instant::now(), 0);
    for step in 1..5 + frames {
        if step == 5 {
            rig.finish_work();
            (start, substeps) = (Instant::now(), 0);
        }
        stir(&mut rig, step, room.y / 20.0);
        rig.step(1);
        substeps += rig.edit::<ParticleStats>(system).substeps;
    }
    rig.finish_work();
    let ms = start.elapsed().as_secs_f64() * 1e3 / f64::from(frames);
    let frame = rig.particles(system);
    let more = vec![
        ("substeps", rounded(f64::from(substeps) / f64::from(frames), 1)),
        ("bake_seconds", rounded(bake, 2)),
        ("leaked", frame.positions.iter().filter(|at| at.y < 0.0).count().into()),
        ("bytes_per_particle", rounded(rig.device_memory() / frame.ids.len() as f64, 1)),
    ];
    Row(frame.ids.len() as u32, ms, more)
}
