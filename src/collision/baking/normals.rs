//! Angle-weighted vertex normals and boundary (rim) flags. The normals let liquid slide over a
//! faceted vessel as over a smooth one, and the flags mark where an open mesh ends.

use bevy::math::Vec3;

use crate::abi::{RIM_CORNER, RIM_EDGE, SMOOTH_EDGE_COSINE};

/// A vertex shared by more triangles than this stays sharp, which bounds the work.
const MAX_AT_A_VERTEX: usize = 64;
/// Liquid slides across a crease whose facets' normals have a greater cosine than this. A vertex on
/// one stays sharp, or the two sides would bulge by different amounts.
const OBTUSE_COSINE: f32 = 0.4;

/// The smooth normal of each triangle at a vertex, given their normals and weights. Those that gentle
/// edges join share one, or they would bulge by different amounts along such an edge.
fn smooth_normals(faces: &[(Vec3, f32)], edges: &[(usize, usize)]) -> Vec<Vec3> {
    let cosine = |&(a, b): &(usize, usize)| faces[a].0.dot(faces[b].0);
    let mut groups = Vec::from_iter(0..faces.len());
    for &(a, b) in edges.iter().filter(|edge| cosine(edge) > SMOOTH_EDGE_COSINE) {
        let (kept, merged) = (groups[a], groups[b]);
        groups.iter_mut().filter(|own| **own == merged).for_each(|own| *own = kept);
    }
    let mut sums = vec![Vec3::ZERO; faces.len()];
    faces
        .iter()
        .zip(&groups)
        .for_each(|(&(normal, weight), &group)| sums[group] += normal * weight);
    let smooth = Vec::from_iter(groups.iter().map(|&group| sums[group].normalize_or_zero()));
    let is_on_crease =
        edges.iter().any(|edge| (OBTUSE_COSINE..=SMOOTH_EDGE_COSINE).contains(&cosine(edge)));
    let is_tip =
        faces.iter().zip(&smooth).any(|(face, smooth)| face.0.dot(*smooth) < SMOOTH_EDGE_COSINE);
    if is_on_crease || is_tip { faces.iter().map(|face| face.0).collect() } else { smooth }
}

/// Packs each corner's smooth normal s as a slope from the face normal n: s / (s · n) − n. Each
/// component is a signed 10-bit number in 512ths. The top bits are [`RIM_CORNER`] and [`RIM_EDGE`].
pub(crate) fn packed_normals(triangles: &[[Vec3; 3]], vertices: &[[u32; 3]]) -> Vec<u32> {
    let normals =
        Vec::from_iter(triangles.iter().map(|[a, b, c]| (b - a).cross(c - a).normalize()));
    let angle = |corner: usize| {
        let [own, next, last] = [0, 1, 2].map(|k| triangles[corner / 3][(corner + k) % 3]);
        (next - own).angle_between(last - own)
    };
    let vertex_after = |corner: usize, steps: usize| vertices[corner / 3][(corner + steps) % 3];
    let mut corners = Vec::from_iter(vertices.iter().flatten().zip(0..));
    corners.sort_unstable();

    let mut packed_normals = vec![0; corners.len()];
    for shared in corners.chunk_by(|a, b| a.0 == b.0).filter(|own| own.len() <= MAX_AT_A_VERTEX) {
        let weighted = Vec::from_iter(shared.iter().map(|&(_, k)| (normals[k / 3], angle(k))));
        let ends =
            Vec::from_iter(shared.iter().flat_map(|&(_, k)| [1, 2].map(|n| vertex_after(k, n))));
        let is_rim = |end: &u32| ends.iter().filter(|other| *other == end).count() == 1;
        let boundary_edges = if ends.iter().any(is_rim) { RIM_CORNER } else { 0 };
        // Each edge at the vertex, as the places in `shared` of its two triangles.
        let pairs = (0..shared.len()).flat_map(|a| (0..shared.len()).map(move |b| (a, b)));
        let is_edge =
            |&(a, b): &(usize, usize)| vertex_after(shared[a].1, 1) == vertex_after(shared[b].1, 2);
        let smooth = smooth_normals(&weighted, &Vec::from_iter(pairs.filter(is_edge)));
        for (&(_, corner), smooth) in shared.iter().zip(smooth) {
            let own = normals[corner / 3];
            let parts = (512.0 * (smooth / smooth.dot(own) - own)).round().as_ivec3() & 1023;
            packed_normals[corner] = (parts.x | parts.y << 10 | parts.z << 20) as u32
                | boundary_edges
                | if is_rim(&vertex_after(corner, 1)) { RIM_EDGE } else { 0 };
        }
    }
    packed_normals
}
