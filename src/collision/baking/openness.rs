//! How far from each triangle nothing else of its mesh rises steeply. A particle whose reach ends
//! within that feels one surface, and is spared the search for a second.

use bevy::math::Vec3A;

use crate::abi::{BvhNode, TaggedPoint};

/// What rises from a plane by no more than this times its distance is not steep: 25°.
const SLOPE: f32 = 0.47;
/// Nor is a triangle that goes on from the plane, if the cosine of their angle is above this: 30°.
const GENTLE: f32 = 0.87;
/// The triangles of a leaf have one plane if the cosines of their angles to it are above this: 12°.
const FLAT: f32 = 0.978;

/// The search ends this many times a leaf's size away, or gives up after so many boxes.
const HORIZON: f32 = 8.0;
const MAX_BOXES: u32 = 600;

type Triangle = [Vec3A; 3];

fn normal([a, b, c]: Triangle) -> Vec3A {
    (b - a).cross(c - a).normalize()
}

/// Writes the distances in front of each triangle, and behind it, to its first two corners.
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

/// Whether the middle of one triangle lies over another, as in two sheets that face one way.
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
    /// How far the leaf reaches along `up`, and against it.
    levels: [f32; 2],
}

impl Plane<'_> {
    fn gap_to(&self, low: Vec3A, high: Vec3A) -> f32 {
        let (own_low, own_high) =
            (Vec3A::from(self.leaf.low.position), Vec3A::from(self.leaf.high.position));
        (low - own_high).max(own_low - high).max(Vec3A::ZERO).length()
    }

    /// To the nearest steep triangle on each side.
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
                // The nearer child is looked at first, as what it finds rules out most others.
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
                    // A gentle triangle is steep only if the whole of it stands clear of the plane.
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
