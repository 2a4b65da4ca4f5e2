//! A mesh in the form that `kernels/mesh.h` reads.

mod bends;
mod openness;

use std::sync::Arc;

use bevy::{
    math::{DVec3, IVec3, Mat3, Vec3},
    platform::collections::HashMap,
};

use super::{Device, Place, abi::*, memory::Memory, tree};
use crate::error::Result;

/// Corners nearer to each other than about this share of the mesh's size are one.
const WELD: f32 = 4e-6;

pub(crate) struct BakedMesh {
    nodes: Vec<Node>,
    corners: Vec<Corner>,
    slopes: Vec<u32>,
    /// 1 if it is closed and faces outwards, -1 if closed and inside out, and 0 if it is open.
    pub facing: i32,
    /// What it encloses, if it is closed.
    pub volume: Option<f32>,
}

impl BakedMesh {
    /// Whether a triangle has an area that the kernels can tell from none.
    pub fn is_usable([a, b, c]: &[Vec3; 3]) -> bool {
        (b - a).cross(c - a).length_squared() > 1e-28
    }

    /// The triangles are finite, and at least one is usable.
    pub fn new(mut triangles: Vec<[Vec3; 3]>) -> Self {
        let signed = signed_volume(&triangles);
        let facing = signed.map_or(0, |volume| volume.signum() as i32);
        triangles.retain(Self::is_usable);
        let boxes: Vec<_> = triangles.iter().map(|corners| box_round(corners)).collect();
        let (nodes, order) = tree::build(&boxes, LEAF_SIZE as usize);
        let ordered = Vec::from_iter(order.into_iter().map(|index| triangles[index as usize]));
        let slopes = bends::slopes(&ordered);
        let mut corners =
            Vec::from_iter(ordered.into_iter().flatten().map(|at| Corner { at, word: 0 }));
        openness::mark(&nodes, &mut corners);
        Self { nodes, corners, slopes, facing, volume: signed.map(|volume| volume.abs() as f32) }
    }

    pub fn corners(&self) -> [Vec3; 2] {
        [self.nodes[0].low.at, self.nodes[0].high.at]
    }

    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [Vec3; 3]> {
        self.corners.as_chunks().0.iter().map(|three: &[Corner; 3]| three.map(|corner| corner.at))
    }
}

fn box_round(points: &[Vec3]) -> [Vec3; 2] {
    let widen = |[low, high]: [Vec3; 2], &at| [low.min(at), high.max(at)];
    points.iter().fold([Vec3::INFINITY, Vec3::NEG_INFINITY], widen)
}

/// For each corner, a number that those at the same place share.
fn weld(triangles: &[[Vec3; 3]]) -> Vec<[u32; 3]> {
    let [low, high] = box_round(triangles.as_flattened());
    let per_cell = 1.0 / (WELD * (high - low).max_element());
    let mut cells: HashMap<IVec3, u32> = HashMap::default();
    let mut number = |at: Vec3| {
        let scaled = (at - low) * per_cell;
        let own = scaled.as_ivec3();
        // Its twin is in one of the eight cells nearest to it.
        let toward = (scaled + 0.5).as_ivec3() * 2 - own * 2 - 1;
        let near = (0..8).map(|bits| own + toward * IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2));
        let (known, next) = (near.filter_map(|cell| cells.get(&cell)).next().copied(), cells.len());
        known.unwrap_or_else(|| *cells.entry(own).or_insert(next as u32))
    };
    triangles.iter().map(|triangle| triangle.map(&mut number)).collect()
}

/// `None` unless the mesh is closed, which it is if each edge is run along as often one way as the other.
fn signed_volume(triangles: &[[Vec3; 3]]) -> Option<f64> {
    let low = triangles[0][0];
    let (mut rising, mut falling, mut volume) = (Vec::new(), Vec::new(), 0.0);
    for (triangle, [a, b, c]) in triangles.iter().zip(weld(triangles)) {
        for (from, to) in [(a, b), (b, c), (c, a)].into_iter().filter(|(from, to)| from != to) {
            let list = if from < to { &mut rising } else { &mut falling };
            list.push(u64::from(from.min(to)) << 32 | u64::from(from.max(to)));
        }
        let [a, b, c]: [DVec3; 3] = triangle.map(|at| (at - low).as_dvec3());
        volume += a.dot(b.cross(c));
    }
    rising.sort_unstable();
    falling.sort_unstable();
    (rising == falling).then_some(volume / 6.0)
}

/// A baked mesh on a device.
pub(crate) struct DeviceMesh {
    device: Arc<dyn Device>,
    nodes: Memory<Node>,
    corners: Memory<Corner>,
    slopes: Memory<u32>,
    pub baked: Arc<BakedMesh>,
}

impl DeviceMesh {
    pub fn new(device: &Arc<dyn Device>, baked: Arc<BakedMesh>) -> Result<Self> {
        let nodes = Memory::new(device, baked.nodes.len(), Place::Device)?;
        let corners = Memory::new(device, baked.corners.len(), Place::Device)?;
        let slopes = Memory::new(device, baked.slopes.len(), Place::Device)?;
        slopes.upload(&baked.slopes)?;
        nodes.upload(&baked.nodes)?;
        corners.upload(&baked.corners)?;
        Ok(Self { device: device.clone(), nodes, corners, slopes, baked })
    }

    pub fn is_on(&self, device: &Arc<dyn Device>) -> bool {
        Arc::ptr_eq(&self.device, device)
    }

    /// The mesh under `stretch`, which is not singular. The shape points into `self`.
    pub fn shape(&self, stretch: Mat3, inside: i32) -> Shape {
        let unstretch = stretch.inverse();
        // The rows of the inverse are square to each other unless there is shear. Gershgorin's
        // circles bound how much shear can shorten an offset.
        let rows = [0, 1, 2].map(|axis| unstretch.row(axis));
        let overlap = |row: Vec3| -> f32 {
            rows.iter().map(|other| other.normalize().dot(row.normalize()).abs()).sum()
        };
        let shear = rows.map(overlap).into_iter().fold(1.0, f32::max).sqrt();
        Shape {
            nodes: self.nodes.address(),
            corners: self.corners.address(),
            slopes: self.slopes.address(),
            kind: SHAPE_MESH,
            half_size: Vec3::ZERO,
            stretch,
            unstretch,
            metric: Vec3::from(rows.map(|row| 1.0 / (shear * row.length()))),
            inside,
        }
    }
}
