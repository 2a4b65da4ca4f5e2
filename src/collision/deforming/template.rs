//! What all the deforming colliders of one mesh asset share.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    abi,
    collision::{
        baking::{BakedMesh, aabb_around},
        bvh,
        collider::SHAPE,
        mesh_source::{LARGEST, MeshSource, Topology},
    },
    common::error::{ParticleError, Result},
    compute::{buffer::Slice, device::Device},
};

pub(crate) struct Template {
    pub topology: Arc<Topology>,
    /// The BVH's links, and its triangles in its own order.
    pub nodes: Vec<abi::BvhNode>,
    pub triangles: Vec<[u32; 3]>,
    /// Each vertex's joints, with weights that sum to 1.
    pub influences: Vec<([u16; 4], [f32; 4])>,
    joint_count: usize,
    /// Each morph target's longest offset.
    pub morph_reaches: Vec<f32>,
    pub last_round: u32,
    /// `Shape::triangle_size` in the rest pose.
    pub triangle_size: f32,
    pub on_device: Shared,
}

/// See `kernels/collision/deformation.h`.
pub(crate) struct Shared {
    pub rounds: Slice<u32>,
    pub indices: Slice<u32>,
    pub influences: Slice<abi::Influence>,
    pub morph_offsets: Slice<Vec3>,
    /// `Shape::packed_normals` without the normals, which would not follow the mesh.
    pub rims: Slice<u32>,
}

/// The bake's BVH and triangles. It left out those without an area, which may yet gain one, so they
/// are grafted on.
fn whole_bvh(source: &MeshSource, baked: &BakedMesh) -> (Vec<abi::BvhNode>, Vec<[u32; 3]>) {
    let all = &source.topology.triangles;
    let mut is_left_out = Vec::from_iter(all.iter().map(|[a, b, c]| a != b && b != c && c != a));
    baked.order.iter().for_each(|&k| is_left_out[k as usize] = false);
    let left_out = Vec::from_iter((0..all.len()).filter(|&k| is_left_out[k]).map(|k| all[k]));
    let mut triangles = Vec::from_iter(baked.order.iter().map(|&k| all[k as usize]));
    if left_out.is_empty() {
        return (baked.nodes.clone(), triangles);
    }
    let aabb = |own: &[u32; 3]| aabb_around(&own.map(|index| source.positions[index as usize]));
    let (more, order) =
        bvh::build(&Vec::from_iter(left_out.iter().map(aabb)), abi::BVH_LEAF_SIZE as usize);
    let nodes = bvh::joined(&baked.nodes, &more, triangles.len() as u32);
    triangles.extend(order.into_iter().map(|k| left_out[k as usize]));
    (nodes, triangles)
}

/// `RefitBvh::rounds`. Children must follow their parents.
fn rounds_of(nodes: &[abi::BvhNode]) -> Vec<u32> {
    let mut heights = vec![0u32; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev().filter(|own| own.1.high.word == 0) {
        let first = node.low.word as usize;
        heights[index] = 1 + heights[first].max(heights[first + 1]);
    }
    heights.into_iter().map(|height| height.div_ceil(abi::REFIT_LEVELS)).collect()
}

/// A joint without weight is replaced, as it may have any index.
fn normalized(&(joints, weights): &([u16; 4], [f32; 4])) -> ([u16; 4], [f32; 4]) {
    let weights = Vec4::from(weights).max(Vec4::ZERO);
    let weights =
        Some(weights / weights.element_sum()).filter(|own| own.is_finite()).unwrap_or(Vec4::X);
    let strongest = joints[weights.max_position()];
    (std::array::from_fn(|k| if weights[k] > 0.0 { joints[k] } else { strongest }), weights.into())
}

impl Template {
    pub fn new(device: &Arc<dyn Device>, source: &MeshSource, baked: &BakedMesh) -> Result<Self> {
        let topology = source.topology.clone();
        let Topology { vertex_count, influences, morph_offsets, .. } = &*topology;
        if !(influences.is_empty() || influences.len() == *vertex_count)
            || !morph_offsets.len().is_multiple_of(*vertex_count)
            || !morph_offsets.iter().all(|own| own.length() <= LARGEST)
        {
            let range = "one whose joints and morph targets have a finite value for each vertex";
            return Err(ParticleError::invalid(
                SHAPE,
                "a mesh with an uneven skin or morphs",
                range,
            ));
        }
        let (nodes, triangles) = whole_bvh(source, baked);
        let (rounds, influences) =
            (rounds_of(&nodes), Vec::from_iter(influences.iter().map(normalized)));
        let record = |&(joints, weights): &([u16; 4], [f32; 4])| abi::Influence {
            joints: [0, 2].map(|k| u32::from(joints[k]) | u32::from(joints[k + 1]) << 16),
            weights,
        };
        let mut rims = Vec::from_iter(
            baked.packed_normals.iter().map(|word| word & (abi::RIM_CORNER | abi::RIM_EDGE)),
        );
        rims.resize(3 * triangles.len(), 0);
        let longest = |target: &[Vec3]| target.iter().map(|own| own.length()).fold(0.0, f32::max);
        Ok(Self {
            on_device: Shared {
                rounds: Slice::of(device, &rounds)?,
                indices: Slice::of(device, triangles.as_flattened())?,
                influences: Slice::of(device, &Vec::from_iter(influences.iter().map(record)))?,
                morph_offsets: Slice::of(device, morph_offsets)?,
                rims: Slice::pointee(device, &rims)?,
            },
            joint_count: influences
                .iter()
                .flat_map(|own| own.0)
                .max()
                .map_or(0, |last| usize::from(last) + 1),
            morph_reaches: morph_offsets.chunks(*vertex_count).map(longest).collect(),
            last_round: rounds[0],
            triangle_size: (baked.enclosure.area / baked.order.len() as f64).sqrt() as f32,
            nodes,
            triangles,
            influences,
            topology,
        })
    }

    pub fn fits(&self, topology: &Arc<Topology>, device: &Arc<dyn Device>) -> bool {
        Arc::ptr_eq(&self.topology, topology) && self.on_device.rounds.is_on(device)
    }

    /// Checks the number of a skin's joints, which is 0 if there is no skin.
    pub fn check(&self, joints: usize) -> Result<()> {
        if (1..self.joint_count).contains(&joints) {
            let range = format!(
                "the {} that the mesh names, each with an inverse bindpose",
                self.joint_count
            );
            return Err(ParticleError::invalid(
                "SkinnedMesh::joints",
                format!("{joints} joints"),
                range,
            ));
        }
        Ok(())
    }
}
