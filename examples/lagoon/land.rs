//! The land: a bowl with a beach on one side, and a cliff on the other.

use std::f32::consts::TAU;

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

use crate::common::{grit, scenes::sheet};

/// The water's level is 0, and it reaches about this far from the middle.
pub const SHORE: f32 = 1.6;
const DEPTH: f32 = 0.7;
/// Where the waterfall leaves the cliff.
pub const LEDGE: Vec3 = Vec3::new(0.0, 1.0, -1.62);

#[derive(Component)]
pub struct Land;

/// Smooth bumps from about -1 to 1, of some meters' width.
fn bumps(at: Vec2) -> f32 {
    let wave = |k: u32| {
        let along = at.dot(Vec2::from_angle(2.4 * k as f32)) * 1.45f32.powi(k as i32);
        (along + 1.7 * (0.6 * at.perp_dot(Vec2::from_angle(k as f32))).sin()).sin()
            / 1.4f32.powi(k as i32)
    };
    0.5 * (0..9).map(wave).sum::<f32>()
}

fn ease(from: f32, to: f32, value: f32) -> f32 {
    SmoothStepCurve.sample_clamped((value - from) / (to - from))
}

/// How much of a cliff the land is here, from 0 to 1.
fn rockiness(at: Vec2) -> f32 {
    ease(0.25, 0.8, -at.normalize_or_zero().y) * ease(0.85, 1.0, at.length() / SHORE)
}

pub fn height(at: Vec2) -> f32 {
    let out = at.length() / SHORE + 0.03 * bumps(1.5 * at);
    let bowl = DEPTH * (ease(0.15, 1.35, out) / ease(0.15, 1.35, 1.0) - 1.0);
    let gully = 1.0 - ease(0.25, 0.5, (at.x - LEDGE.x).abs());
    let cliff = ease(0.92, 1.15, out) * (1.15 + 0.3 * bumps(2.0 * at)).lerp(LEDGE.y - 0.2, gully);
    let dunes = ease(1.4, 4.0, out) * (0.25 + 0.25 * bumps(0.5 * at));
    bowl + dunes + rockiness(at) * (cliff + 0.05 * bumps(7.0 * at))
}

fn color(at: Vec3) -> Vec4 {
    let sand = Vec3::new(0.8, 0.65, 0.41) * (1.0 + 0.06 * bumps(9.0 * at.xz()));
    let strata = 1.0 + 0.3 * bumps(Vec2::new(2.0 * at.x, 14.0 * at.y));
    let rock = Vec3::new(0.26, 0.23, 0.2) * strata;
    let moss = ease(0.95, 1.3, at.y + 0.2 * bumps(5.0 * at.xz()));
    let cliff = rock.lerp(Vec3::new(0.07, 0.14, 0.03) * strata, moss);
    sand.lerp(cliff, ease(0.2, 0.5, rockiness(at.xz()))).extend(1.0)
}

/// Rings round the middle, out to `reach`. Those beyond the last close it from below.
fn rings(sides: u32, count: u32, reach: impl Fn(f32) -> f32, closing: u32) -> Mesh {
    sheet(UVec2::new(sides, count + closing), |index| {
        let direction = Vec2::from_angle(-TAU * (index.x % sides) as f32 / sides as f32);
        let at = direction * reach(index.y.min(count) as f32 / count as f32);
        match index.y.saturating_sub(count) {
            0 => Vec3::new(at.x, height(at), at.y),
            1 => Vec3::new(at.x, -2.0 * DEPTH, at.y),
            _ => Vec3::NEG_Y * 2.0 * DEPTH,
        }
    })
}

/// Ledges and cracks, which a height field cannot have.
fn weathered(at: Vec3) -> Vec3 {
    let crag = |scale: f32| bumps(Vec2::new(at.x + 0.6 * at.z, 2.5 * at.y) * scale).abs() / scale;
    let rock = rockiness(at.xz()) * ease(-0.1, 0.15, at.y);
    at + at.with_y(0.0).normalize_or_zero() * (0.3 * rock * (crag(3.0) + crag(9.0)))
}

pub fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    // The rings are closest at the cliff.
    let seen = rings(
        320,
        200,
        |share| 1.7 + 15.0 * (share - 0.4).powi(3) + 1.85 * (share - 0.4) + 40.0 * share.powi(24),
        0,
    );
    let corners = seen.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|own| own.as_float3());
    let corners = Vec::from_iter(corners.into_iter().flatten().map(|&at| weathered(at.into())));
    let seen = seen
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_COLOR,
            Vec::from_iter(corners.iter().copied().map(color)),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            Vec::from_iter(corners.iter().map(|at| 1.3 * Vec2::new(at.x, at.z - at.y))),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_computed_area_weighted_normals();
    let seen = (Mesh3d(meshes.add(seen)), MeshMaterial3d(materials.add(grit(&mut images))));

    // A closed mesh is solid, so fills leave out what is under the ground.
    let solid = rings(48, 30, |share| 3.0 * share, 2);
    let corners =
        Vec::from_iter(solid.triangles().into_iter().flatten().flat_map(|own| own.vertices));
    let faces = (0..corners.len() as u32 / 3).map(|face| [0, 1, 2].map(|k| 3 * face + k)).collect();
    let for_bodies = (RigidBody::Static, Collider::trimesh(corners, faces));
    let stains = ParticleStains::default().with_resolution(0.013).with_drying_rate(0.08);
    commands.spawn((
        Land,
        // Without friction, drops would skate over the beach.
        ParticleCollider::from(meshes.add(solid)).with_friction(0.7),
        for_bodies,
        stains,
        Visibility::default(),
        children![seen],
    ));
}
