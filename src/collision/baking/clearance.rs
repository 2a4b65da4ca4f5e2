//! Per-triangle clearance: the distance within which no other part of the mesh rises steeply. A
//! particle whose search radius is smaller touches one surface, and skips the search for a second.

use bevy::math::Vec3A;

use crate::abi::{BvhNode, TaggedPoint};

/// Geometry is steep if its rise above a plane exceeds this times its distance: tan 25°.
const SLOPE: f32 = 0.47;
/// A triangle that continues the plane at a smaller angle than this is not steep: cos 30°.
const GENTLE: f32 = 0.87;
/// A BVH leaf is planar if all its normals are within this angle of their mean: cos 12°.
const FLAT: f32 = 0.978;

/// The search radius, in leaf diagonals, and the BVH nodes to visit before giving up.
const HORIZON: f32 = 8.0;
const MAX_BOXES: u32 = 600;

type Triangle = [Vec3A; 3];

fn normal([a, b, c]: Triangle) -> Vec3A {
    (b - a).cross(c - a).normalize()
}

/// Stores each triangle's front and back clearance in the words of its first two corners.
pub(crate) fn mark(nodes: &[BvhNode], corners: &mut [TaggedPoint]) {
    let (triangles, _) = corners.as_chunks_mut::<3>();
    let shapes: Vec<Triangle> =
        triangles.iter().map(|three| three.map(|corner| corner.position.into())).collect();
    let normals: Vec<Vec3A> = shapes.iter().copied().map(normal).collect();
    let mut stack = Vec::new();
    for leaf in nodes.iter().filter(|node| node.high.word > 0) {
        let own = items(leaf);
        let up = normals[own.clone()].iter().sum::<Vec3A>().normalize_or_zero();
        let heights = shapes[own.clone()].as_flattened().iter().map(|corner| corner.dot(up));
        let (low, high) = span(heights);
        let is_flat = normals[own.clone()].iter().all(|normal| normal.dot(up) > FLAT)
            && !overlap(&shapes[own.clone()], up);
        if is_flat {
            let rounding =
                1e-6 * leaf.low.position.abs().max(leaf.high.position.abs()).element_sum();
            let plane = Plane { leaf, up, levels: [high + rounding, rounding - low] };
            let open = plane.open(nodes, &shapes, &normals, &mut stack);
            for three in &mut triangles[own] {
                (three[0].word, three[1].word) = (open[0].to_bits(), open[1].to_bits());
            }
        }
    }
}

/// Whether a triangle's centroid projects into another, as in two stacked sheets facing one way.
fn overlap(triangles: &[Triangle], up: Vec3A) -> bool {
    let covers = |&[a, b, c]: &Triangle, position: Vec3A| {
        [(a, b), (b, c), (c, a)]
            .iter()
            .all(|&(from, to)| (to - from).cross(position - from).dot(up) > 0.0)
    };
    let middles = triangles.iter().map(|triangle| triangle.iter().sum::<Vec3A>() / 3.0);
    middles
        .map(|position| triangles.iter().filter(|triangle| covers(triangle, position)).count())
        .any(|layers| layers > 1)
}

fn items(leaf: &BvhNode) -> std::ops::Range<usize> {
    leaf.low.word as usize..(leaf.low.word + leaf.high.word) as usize
}

fn span(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

struct Plane<'a> {
    leaf: &'a BvhNode,
    up: Vec3A,
    /// The leaf's extent along `up`, and along `-up`.
    levels: [f32; 2],
}

impl Plane<'_> {
    fn gap_to(&self, low: Vec3A, high: Vec3A) -> f32 {
        let (own_low, own_high) =
            (Vec3A::from(self.leaf.low.position), Vec3A::from(self.leaf.high.position));
        (low - own_high).max(own_low - high).max(Vec3A::ZERO).length()
    }

    /// The distance to the nearest steep triangle on each side, or 0 if the search gives up.
    fn open(
        &self,
        nodes: &[BvhNode],
        shapes: &[Triangle],
        normals: &[Vec3A],
        stack: &mut Vec<usize>,
    ) -> [f32; 2] {
        let mut open = [HORIZON * self.leaf.low.position.distance(self.leaf.high.position); 2];
        stack.clear();
        stack.push(0);
        for _ in 0..MAX_BOXES {
            let Some(node) = stack.pop().map(|index| &nodes[index]) else { return open };
            let (low, high) = (Vec3A::from(node.low.position), Vec3A::from(node.high.position));
            let (gap, middle, half) = (
                self.gap_to(low, high),
                0.5 * self.up.dot(low + high),
                0.5 * self.up.abs().dot(high - low),
            );
            let matters =
                |side: usize, top: f32| gap < open[side] && top - self.levels[side] > SLOPE * gap;
            if !(matters(0, middle + half) || matters(1, half - middle)) {
                continue;
            }
            if node.high.word == 0 {
                // Visit the nearer child first, since its results prune most other nodes.
                let gap_of = |index: usize| {
                    self.gap_to(nodes[index].low.position.into(), nodes[index].high.position.into())
                };
                let (left, right) = (node.low.word as usize, node.low.word as usize + 1);
                stack.extend(if gap_of(left) < gap_of(right) {
                    [right, left]
                } else {
                    [left, right]
                });
            }
            for index in items(node) {
                let [a, b, c] = shapes[index];
                let gap = self.gap_to(a.min(b).min(c), a.max(b).max(c));
                let (bottom, top) = span([a, b, c].into_iter().map(|corner| corner.dot(self.up)));
                let is_gentle = normals[index].dot(self.up).abs() > GENTLE;
                for (side, (near, far)) in [(bottom, top), (-top, -bottom)].into_iter().enumerate()
                {
                    // A gently sloped triangle counts as steep only if it is entirely clear of the
                    // plane.
                    let rise =
                        if is_gentle { near - 0.5 * (far - near) } else { far } - self.levels[side];
                    if rise > SLOPE * gap {
                        open[side] = open[side].min(gap);
                    }
                }
            }
        }
        [0.0; 2]
    }
}
