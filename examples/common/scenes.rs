//! Scenes that the examples, the benchmark and the tests share.

use std::{
    f32::consts::{PI, TAU},
    path::Path,
};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_cuda_particles::prelude::*;

/// Seeded random numbers: the high bits of Knuth's 64-bit linear congruential generator.
#[derive(Default)]
pub struct Random(pub u64);

impl Random {
    /// From -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 40) as f32 / (1 << 23) as f32 - 1.0
    }

    /// In the cube from -1 to 1.
    pub fn point(&mut self) -> Vec3 {
        Vec3::new(self.signed(), self.signed(), self.signed())
    }
}

/// The start of NVIDIA's `particles` sample: touching spheres on a cubic lattice in the low corner
/// of walls of half size 1, jittered by 1% of the radius.
pub fn sample_block(count: u32, radius: f32) -> Vec<Particle> {
    let side = (1..).find(|side: &u32| side.pow(3) >= count).unwrap_or(1);
    let mut random = Random(1);
    let site =
        |index: u32| UVec3::new(index % side, index / side % side, index / side / side).as_vec3();
    (0..count)
        .map(|index| {
            Particle::new((2.0 * site(index) + 1.0 + 0.01 * random.point()) * radius - 1.0)
        })
        .collect()
}

/// The sample's gravity, with its time scaled so that a step is 1/64 s.
pub const SAMPLE_GRAVITY: Vec3 = Vec3::new(0.0, -0.3072, 0.0);

/// By how much `count` particles are finer than the sample's 16,384, along each axis.
pub fn sample_scale(count: u32) -> f32 {
    (count as f32 / 16_384.0).cbrt()
}

/// A closed tank with a block of a material in its low corner, where the world's origin is. Both sizes
/// are in particle spacings.
pub fn tank(material: impl Bundle, radius: f32, block: UVec3, room: UVec3) -> impl Bundle {
    let (block_half, room_half) = (block.as_vec3() * radius, room.as_vec3() * radius);
    (
        ParticleSystem::new(block.element_product(), radius),
        material,
        ParticleBounds::new(room_half),
        Transform::from_translation(room_half),
        children![(
            ParticleFill::from(Cuboid { half_size: block_half }),
            Transform::from_translation(block_half - room_half)
        )],
    )
}

/// A field with no force. Liquid in a field stays awake, and so shows its unrest.
pub fn null_field() -> ParticleField {
    ParticleField::new(FieldForce::drag(0.0))
}

/// What a vessel is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vessel {
    Bounds,
    Cuboids,
    Mesh,
}

impl Vessel {
    pub const ALL: [Self; 3] = [Self::Bounds, Self::Cuboids, Self::Mesh];

    /// Puts a closed box around a system's origin.
    pub fn enclose(self, world: &mut World, system: Entity, half_size: Vec3) {
        match self {
            Self::Bounds => _ = world.entity_mut(system).insert(ParticleBounds::new(half_size)),
            Self::Cuboids => {
                world.entity_mut(system).remove::<ParticleBounds>();
                for side in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
                    let wall = Cuboid { half_size: half_size * (2.0 - 1.5 * side.abs()) };
                    let place = Transform::from_translation(1.5 * side * half_size);
                    world.spawn((ParticleCollider::from(wall), place, ChildOf(system)));
                }
            }
            Self::Mesh => {
                let mesh = world.resource_mut::<Assets<Mesh>>().add(Cuboid { half_size });
                let walls = ParticleCollider::from(mesh).with_hollow(true);
                world.entity_mut(system).remove::<ParticleBounds>().with_child(walls);
            }
        }
    }
}

/// Finds `assets/` in the working folder, or else in the project, however the program is started.
pub fn assets() -> AssetPlugin {
    let folder = std::fs::canonicalize("assets")
        .unwrap_or_else(|_| Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"));
    AssetPlugin { file_path: folder.display().to_string(), ..default() }
}

/// A sheet of `size` quads, whose corners `place` puts from their two indices.
pub fn sheet(size: UVec2, place: impl Fn(UVec2) -> Vec3) -> Mesh {
    let row = size.x + 1;
    let corners: Vec<Vec3> =
        (0..row * (size.y + 1)).map(|index| place(UVec2::new(index % row, index / row))).collect();
    let quads = (0..size.element_product()).map(|quad| quad / size.x * row + quad % size.x);
    let indices = quads.flat_map(|a| [a, a + row, a + 1, a + 1, a + row, a + row + 1]);
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_indices(Indices::U32(indices.collect()))
        // Bevy's default weights are zero for triangles as small as a flask's, and so are its normals.
        .with_computed_area_weighted_normals()
}

/// The surface that a line of (radius, height) points sweeps around the y axis.
pub fn lathe(profile: &[[f32; 2]], sides: u32) -> Mesh {
    sheet(UVec2::new(sides, profile.len() as u32 - 1), |index| {
        let [radius, height] = profile[index.y as usize];
        let around = radius * Vec2::from_angle(TAU * (index.x % sides) as f32 / sides as f32);
        Vec3::new(around.x, height, around.y)
    })
}

/// The velocity of the lowest sloshing mode of a tank 1 m long, for a speed of 1 on the middle of its floor.
pub fn sloshing_flow(at: Vec3) -> Vec3 {
    let (along, up) = (PI * at.x, PI * at.y);
    Vec3::new(along.sin() * up.cosh(), -along.cos() * up.sinh(), 0.0)
}

pub fn mean(values: &[Vec3]) -> Vec3 {
    (values.iter().map(|value| value.as_dvec3()).sum::<bevy::math::DVec3>() / values.len() as f64)
        .as_vec3()
}

pub fn rms(values: &[Vec3]) -> f32 {
    (values.iter().map(|value| f64::from(value.length_squared())).sum::<f64>()
        / values.len() as f64)
        .sqrt() as f32
}

/// How far the center of mass of a [`tank`] lies from half of `depth`, as a share of that.
pub fn height_loss(frame: &ParticleFrame, depth: f32) -> f32 {
    (1.0 - mean(&frame.positions).y / (0.5 * depth)).abs()
}
