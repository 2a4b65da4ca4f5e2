//! Angle-weighted vertex normals and boundary (rim) flags. The normals let liquid slide over a
//! faceted vessel as over a smooth one, and the flags mark where an open mesh ends.

use bevy::math::Vec3;

use crate::abi::{RIM_CORNER, RIM_EDGE, SMOOTH_EDGE_COSINE};

/// A vertex shared by more triangles than this stays sharp, which bounds the work.
const MAX_AT_A_VERTEX: usize = 64;
/// Liquid slides across a crease whose facets' normals have a greater cosine than this. A vertex on
/// one stays sharp, or the two sides would bulge by different amounts.
const OBTUSE_COSINE: f32 = 0.4;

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
        let is_obtuse = |a: Vec3, b: Vec3| (OBTUSE_COSINE..=SMOOTH_EDGE_COSINE).contains(&a.dot(b));
        let is_on_crease = shared.iter().any(|&(_, k)| {
            let across = |&&(_, m): &&(&u32, usize)| vertex_after(m, 2) == vertex_after(k, 1);
            shared.iter().filter(across).any(|&(_, m)| is_obtuse(normals[k / 3], normals[m / 3]))
        });
        for &(_, corner) in shared {
            let own = normals[corner / 3];
            let alike = weighted.iter().filter(|(normal, _)| normal.dot(own) > SMOOTH_EDGE_COSINE);
            let smooth =
                if is_on_crease { own } else { alike.map(|&(normal, angle)| normal * angle).sum() };
            let parts = (512.0 * (smooth / smooth.dot(own) - own)).round().as_ivec3() & 1023;
            packed_normals[corner] = (parts.x | parts.y << 10 | parts.z << 20) as u32
                | boundary_edges
                | if is_rim(&vertex_after(corner, 1)) { RIM_EDGE } else { 0 };
        }
    }
    packed_normals
}
