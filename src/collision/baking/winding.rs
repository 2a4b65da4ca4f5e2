//! A mesh's volume, area and boundary, and the dipoles by which `kernels/collision/winding.h`
//! approximates an open mesh's generalized winding number.

use bevy::math::{DVec3, Vec3};

use crate::abi::{BvhNode, DIPOLE_RANGE, Dipole, TaggedPoint};

/// A mesh's boundary edges and surface integrals.
pub(crate) struct Enclosure {
    /// The boundary: directed edges that no opposite edge cancels. Empty for a closed mesh.
    pub boundary_edges: Vec<[Vec3; 2]>,
    pub area: f64,
    vector_area: DVec3,
    origin: Vec3,
    volume: f64,
}

impl Enclosure {
    /// `vertices` holds each corner's welded vertex index.
    pub(crate) fn of(triangles: &[[Vec3; 3]], vertices: &[[u32; 3]]) -> Self {
        let origin = triangles[0][0];
        let (mut edges, mut area, mut vector_area, mut volume) =
            (Vec::new(), 0.0, DVec3::ZERO, 0.0);
        for (index, (triangle, &[a, b, c])) in (0u32..).zip(triangles.iter().zip(vertices)) {
            let sides =
                (3 * index..).zip([(a, b), (b, c), (c, a)]).filter(|(_, (from, to))| from != to);
            edges.extend(sides.map(|(corner, (from, to))| {
                (u64::from(from.min(to)) << 32 | u64::from(from.max(to)), from < to, corner)
            }));
            let [a, b, c] = triangle.map(|position| position.as_dvec3() - origin.as_dvec3());
            let own = 0.5 * (b - a).cross(c - a);
            (area, vector_area, volume) =
                (area + own.length(), vector_area + own, volume + a.dot(own) / 3.0);
        }
        edges.sort_unstable();
        let unmatched = edges.chunk_by(|a, b| a.0 == b.0).flat_map(|same| {
            let pairs =
                same.partition_point(|edge| !edge.1).min(same.iter().filter(|edge| edge.1).count());
            &same[pairs..same.len() - pairs]
        });
        let ends = |corner: usize| [0, 1].map(|k| triangles[corner / 3][(corner + k) % 3]);
        let boundary_edges = unmatched.map(|edge| ends(edge.2 as usize)).collect();
        Self { boundary_edges, area, vector_area, origin, volume }
    }

    /// The signed volume of the cone from `apex` to the mesh. Negative if the mesh faces `apex`.
    pub fn volume_from(&self, apex: Vec3) -> f64 {
        self.volume - (apex - self.origin).as_dvec3().dot(self.vector_area) / 3.0
    }

    /// Whether the mesh is more like a sheet than a shell.
    pub fn is_flat(&self) -> bool {
        self.vector_area.length() > 0.7 * self.area
    }
}

/// Builds one dipole per BVH node, bottom-up. Children must follow their parent in `nodes`.
pub(crate) fn dipoles(nodes: &[BvhNode], corners: &[TaggedPoint]) -> Vec<Dipole> {
    let mut dipoles = vec![Dipole::default(); nodes.len()];
    for (index, BvhNode { low, high }) in nodes.iter().enumerate().rev() {
        let (first, count) = (low.word as usize, high.word as usize);
        let of_triangles =
            corners.as_chunks().0.iter().skip(first).take(count).map(|three: &[TaggedPoint; 3]| {
                let [a, b, c] = three.map(|corner| corner.position);
                let area = 0.5 * (b - a).cross(c - a);
                ((a + b + c) / 3.0, area, area.length())
            });
        let children = first..first + if count == 0 { 2 } else { 0 };
        let of_children =
            children.map(|child| (dipoles[child].center, dipoles[child].area, dipoles[child].size));
        let (mut center, mut area, mut total) = (Vec3::ZERO, Vec3::ZERO, 0.0);
        for (own_center, own_area, size) in of_triangles.chain(of_children) {
            total += size;
            (center, area) = (center.lerp(own_center, size / total), area + own_area);
        }
        let far_squared =
            (DIPOLE_RANGE * (center - low.position).max(high.position - center)).length_squared();
        dipoles[index] = Dipole { center, far_squared, area, size: total };
    }
    dipoles
}
