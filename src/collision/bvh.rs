//! Builds the BVHs that `kernels/collision/bvh.h` traverses, by the binned surface-area heuristic
//! (SAH; Wald 2007).

use bevy::math::{Vec3, Vec3A};

use crate::abi::{BVH_DEPTH, BvhNode, TaggedPoint};

const BINS: usize = 8;

#[derive(Clone, Copy)]
struct Aabb(Vec3A, Vec3A);

impl Aabb {
    const EMPTY: Self = Self(Vec3A::INFINITY, Vec3A::NEG_INFINITY);

    fn join(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.max(other.1))
    }

    fn area(self) -> f64 {
        let size = (self.1 - self.0).max(Vec3A::ZERO).as_dvec3();
        size.x * size.y + size.y * size.z + size.z * size.x
    }
}

/// Builds a BVH with up to `leaf_size` items per leaf. Also returns the permutation of `aabbs` that
/// the leaves index. There must be at least one AABB, and all must be finite.
pub(crate) fn build(aabbs: &[[Vec3; 2]], leaf_size: usize) -> (Vec<BvhNode>, Vec<u32>) {
    let aabbs = aabbs.iter().map(|&[low, high]| Aabb(low.into(), high.into()));
    let mut items: Vec<(Aabb, u32)> = aabbs.zip(0..).collect();
    let mut nodes = vec![BvhNode::default()];
    let mut open = vec![(0, 0..items.len(), 1)];
    while let Some((index, range, depth)) = open.pop() {
        let part = &mut items[range.clone()];
        let Aabb(low, high) = part.iter().fold(Aabb::EMPTY, |all, item| all.join(item.0));
        let (first, count) = if part.len() <= leaf_size {
            (range.start, part.len())
        } else {
            // Switch to median splits while their log₂(n) levels still fit within `BVH_DEPTH`.
            let must_halve = depth + part.len().ilog2() + 2 >= BVH_DEPTH;
            let (middle, first) = (range.start + split(part, must_halve), nodes.len());
            nodes.extend([BvhNode::default(); 2]);
            open.push((first + 1, middle..range.end, depth + 1));
            open.push((first, range.start..middle, depth + 1));
            (first, 0)
        };
        nodes[index] = BvhNode {
            low: TaggedPoint { position: low.into(), word: first as u32 },
            high: TaggedPoint { position: high.into(), word: count as u32 },
        };
    }
    (nodes, items.into_iter().map(|(_, index)| index).collect())
}

/// Builds a BVH in which each leaf holds one index into `aabbs`. `aabbs` may be empty.
pub(crate) fn of_single_items(aabbs: &[[Vec3; 2]]) -> Vec<BvhNode> {
    if aabbs.is_empty() {
        return Vec::new();
    }
    let (mut nodes, order) = build(aabbs, 1);
    for leaf in nodes.iter_mut().filter(|node| node.high.word != 0) {
        leaf.low.word = order[leaf.low.word as usize];
    }
    nodes
}

/// One BVH of two, whose root has no AABB yet. The second's items come after the first's `items`.
pub(crate) fn joined(first: &[BvhNode], second: &[BvhNode], items: u32) -> Vec<BvhNode> {
    let moved = |nodes: &[BvhNode], by: [u32; 2]| {
        let mut nodes = nodes.to_vec();
        nodes.iter_mut().for_each(|own| own.low.word += by[usize::from(own.high.word != 0)]);
        nodes
    };
    let (first, second) = (moved(first, [2, 0]), moved(second, [first.len() as u32 + 1, items]));
    let root =
        BvhNode { low: TaggedPoint { word: 1, ..TaggedPoint::default() }, ..BvhNode::default() };
    [&[root, first[0], second[0]][..], &first[1..], &second[1..]].concat()
}

/// Overlap query on a BVH from [`of_single_items`]. Calls `visit` with each overlapping index.
pub(crate) fn for_each_overlapping(
    nodes: &[BvhNode],
    [low, high]: [Vec3; 2],
    mut visit: impl FnMut(usize),
) {
    let mut open = Vec::from_iter(nodes.first());
    while let Some(node) = open.pop() {
        if node.low.position.cmple(high).all() && low.cmple(node.high.position).all() {
            let first = node.low.word as usize;
            if node.high.word == 0 { open.extend(&nodes[first..first + 2]) } else { visit(first) }
        }
    }
}

/// Partitions the items along their centroids' longest axis, by SAH or at the median. Returns the
/// size of the first part. Neither part is empty.
fn split(items: &mut [(Aabb, u32)], must_halve: bool) -> usize {
    let center = |aabb: &Aabb| aabb.0 + aabb.1;
    let Aabb(low, high) =
        items.iter().fold(Aabb::EMPTY, |all, (aabb, _)| all.join(Aabb(center(aabb), center(aabb))));
    let axis = (high - low).max_position();
    let per_length = BINS as f32 / (high[axis] - low[axis]);
    let bin_of =
        |aabb: &Aabb| (((center(aabb)[axis] - low[axis]) * per_length) as usize).min(BINS - 1);

    let mut bins = [(Aabb::EMPTY, 0); BINS];
    for (aabb, _) in &*items {
        let (all, count) = &mut bins[bin_of(aabb)];
        (*all, *count) = (all.join(*aabb), *count + 1);
    }
    let sum = |bins: &[(Aabb, usize)]| {
        bins.iter().fold((Aabb::EMPTY, 0), |sum, bin| (sum.0.join(bin.0), sum.1 + bin.1))
    };
    let cuts = (1..BINS).filter_map(|cut| {
        let ((left, before), (right, after)) = (sum(&bins[..cut]), sum(&bins[cut..]));
        let cost = left.area() * before as f64 + right.area() * after as f64;
        (before > 0 && after > 0 && !must_halve).then_some((cost, before))
    });
    let before =
        cuts.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(items.len() / 2, |(_, before)| before);
    items.select_nth_unstable_by(before, |a, b| center(&a.0)[axis].total_cmp(&center(&b.0)[axis]));
    before
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(nodes: &[BvhNode], index: usize) -> u32 {
        let BvhNode { low, high } = nodes[index];
        let children =
            (0..if high.word == 0 { 2 } else { 0 }).map(|k| depth(nodes, low.word as usize + k));
        1 + children.max().unwrap_or(0)
    }

    #[test]
    fn a_search_finds_what_testing_every_box_finds() {
        let corner =
            |k: usize| Vec3::new((k * 37 % 101) as f32, (k * 11 % 53) as f32, (k % 7) as f32);
        let aabbs = Vec::from_iter((0..300).map(|k| [corner(k), corner(k) + (k % 13) as f32]));
        let nodes = of_single_items(&aabbs);
        for &[low, high] in &aabbs {
            let mut found = Vec::new();
            for_each_overlapping(&nodes, [low, high], |k| found.push(k));
            found.sort_unstable();
            let meets = |&k: &usize| aabbs[k][0].cmple(high).all() && low.cmple(aabbs[k][1]).all();
            assert_eq!(found, Vec::from_iter((0..aabbs.len()).filter(meets)));
        }
    }

    #[test]
    fn no_input_overflows_the_kernels_stack() {
        let spreading = Vec::from_iter((0..60).map(|k| [Vec3::X * 4f32.powi(k); 2]));
        for aabbs in [spreading, vec![[Vec3::ONE; 2]; 1000]] {
            assert!(depth(&of_single_items(&aabbs), 0) <= BVH_DEPTH);
        }
    }
}
