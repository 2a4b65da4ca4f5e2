//! A deforming mesh at one moment, and bounds on its extent and motion that cost a few operations
//! for each joint.
//!
//! A skinned vertex is a convex combination of its joints' images of it. So it lies within their
//! images of the AABBs of their vertices, and moves no farther than the corners of those.

use std::sync::Arc;

use bevy::{math::Affine3A, prelude::*};

use crate::collision::{
    baking::aabb_around, deforming::template::Template, mesh_source::Positions,
};

#[derive(Clone)]
pub(crate) struct Keyframe {
    pub positions: Positions,
    /// From the mesh's rest pose to its entity's frame. Empty without a skin.
    pub joints: Vec<Affine3A>,
    pub weights: Vec<f32>,
    /// The AABB of `positions` for each joint that moves any, or one for the whole mesh.
    aabbs: Arc<[(usize, [Vec3; 2])]>,
}

impl PartialEq for Keyframe {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.positions, &other.positions)
            && self.joints == other.joints
            && self.weights == other.weights
    }
}

fn joint_aabbs(
    template: &Template,
    positions: &[Vec3],
    joints: usize,
) -> Arc<[(usize, [Vec3; 2])]> {
    let mut aabbs = vec![aabb_around(&[]); joints.max(1)];
    for &index in template.triangles.as_flattened() {
        let position = positions[index as usize];
        let own = if joints == 0 { &[0][..] } else { &template.influences[index as usize].0 };
        for &joint in own {
            let [low, high] = &mut aabbs[usize::from(joint)];
            (*low, *high) = (low.min(position), high.max(position));
        }
    }
    aabbs.into_iter().enumerate().filter(|(_, [low, high])| low.x <= high.x).collect()
}

/// A bound on the factor by which a linear map lengthens a vector (Gershgorin's circle theorem).
fn gain(map: Mat3) -> f32 {
    ((map.transpose() * map).abs() * Vec3::ONE).max_element().sqrt()
}

impl Keyframe {
    /// `earlier` saves work if it has the same positions.
    pub fn new(
        template: &Template,
        positions: &Positions,
        joints: Vec<Affine3A>,
        weights: Vec<f32>,
        earlier: Option<&Self>,
    ) -> Self {
        let same = earlier.filter(|own| {
            Arc::ptr_eq(&own.positions, positions) && own.joints.len() == joints.len()
        });
        let aabbs = same.map_or_else(
            || joint_aabbs(template, positions, joints.len()),
            |own| own.aabbs.clone(),
        );
        Self { positions: positions.clone(), joints, weights, aabbs }
    }

    /// Whether the two have the same joints and morph targets, as the other methods need.
    pub fn matches(&self, other: &Self) -> bool {
        (self.joints.len(), self.weights.len()) == (other.joints.len(), other.weights.len())
    }

    pub fn is_posed(&self) -> bool {
        !self.joints.is_empty() || !self.weights.is_empty()
    }

    pub fn lerp(&self, other: &Self, share: f32, template: &Template) -> Self {
        let positions = match Arc::ptr_eq(&self.positions, &other.positions) {
            true => self.positions.clone(),
            false => self
                .positions
                .iter()
                .zip(&*other.positions)
                .map(|(a, b)| a + (b - a) * share)
                .collect(),
        };
        let joint = |(a, b): (&Affine3A, &Affine3A)| Affine3A {
            matrix3: a.matrix3 + (b.matrix3 - a.matrix3) * share,
            translation: a.translation + (b.translation - a.translation) * share,
        };
        let joints = self.joints.iter().zip(&other.joints).map(joint).collect();
        let weights =
            self.weights.iter().zip(&other.weights).map(|(a, b)| a + (b - a) * share).collect();
        Self::new(template, &positions, joints, weights, Some(self))
    }

    /// A joint's transform into the shape's frame.
    pub fn joint(&self, index: usize, stretch: Mat3) -> Affine3A {
        Affine3A::from_mat3(stretch) * self.joints.get(index).copied().unwrap_or_default()
    }

    /// Meters per unit of the rest pose: the joints' median, weighted by their extent. So a joint that
    /// is shrunk to hide its part does not count.
    pub fn scale(&self, stretch: Mat3) -> f32 {
        let scales = self.aabbs.iter().map(|&(joint, [low, high])| {
            (gain(self.joint(joint, stretch).matrix3.into()), low.distance(high))
        });
        let mut scales = Vec::from_iter(scales.filter(|own| own.0 > 0.0));
        scales.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut left = 0.5 * scales.iter().map(|own| own.1).sum::<f32>();
        let is_median = |own: &(f32, f32)| {
            left -= own.1;
            left <= 0.0
        };
        scales.into_iter().find(is_median).map_or(1.0, |own| own.0)
    }

    /// Each joint, with the center and half size of the AABB of its morphed vertices.
    fn morphed_aabbs(&self, template: &Template) -> impl Iterator<Item = (usize, Vec3A, Vec3A)> {
        let morphs = self.weights.iter().zip(&template.morph_reaches);
        let margin: f32 = morphs.map(|(weight, reach)| weight.abs() * reach).sum();
        self.aabbs.iter().map(move |&(joint, [low, high])| {
            (joint, low.midpoint(high).into(), (0.5 * (high - low) + margin).into())
        })
    }

    /// In the shape's frame.
    pub fn aabb(&self, template: &Template, stretch: Mat3) -> [Vec3; 2] {
        let corners = self.morphed_aabbs(template).flat_map(|(joint, center, half)| {
            let joint = self.joint(joint, stretch);
            let (center, half) = (joint.transform_point3a(center), joint.matrix3.abs() * half);
            [center - half, center + half].map(Vec3::from)
        });
        aabb_around(&Vec::from_iter(corners))
    }

    /// A bound on how far any vertex moves from here to `other`, in the shape's frame.
    pub fn distance(&self, other: &Self, template: &Template, stretch: Mat3) -> f32 {
        let morphs = self.weights.iter().zip(&other.weights).zip(&template.morph_reaches);
        let mut unskinned: f32 = morphs.map(|((a, b), reach)| (b - a).abs() * reach).sum();
        if !Arc::ptr_eq(&self.positions, &other.positions) {
            let moves =
                self.positions.iter().zip(&*other.positions).map(|(a, b)| a.distance_squared(*b));
            unskinned += moves.fold(0.0, f32::max).sqrt();
        }
        let of_joints = self.morphed_aabbs(template).map(|(joint, center, half)| {
            let [from, to] = [self, other].map(|own| own.joint(joint, stretch));
            let (turn, shift) = (to.matrix3 - from.matrix3, to.translation - from.translation);
            let middle = turn * center + shift;
            let diagonals = [[1.0, 1.0, 1.0], [-1.0, 1.0, 1.0], [1.0, -1.0, 1.0], [1.0, 1.0, -1.0]];
            let farthest = diagonals.map(|signs| {
                let arm = turn * (half * Vec3A::from(signs));
                (middle + arm).length().max((middle - arm).length())
            });
            Vec4::from(farthest).max_element() + unskinned * gain(to.matrix3.into())
        });
        of_joints.fold(0.0, f32::max)
    }

    /// A vertex in asset space, as `deform_vertices` has it.
    pub fn vertex(&self, template: &Template, index: usize) -> Vec3 {
        let offsets =
            template.topology.morph_offsets.iter().skip(index).step_by(self.positions.len());
        let morphed = self.positions[index]
            + offsets.zip(&self.weights).map(|(own, weight)| own * weight).sum::<Vec3>();
        if self.joints.is_empty() {
            return morphed;
        }
        let (joints, weights) = template.influences[index];
        (0..4)
            .map(|k| self.joints[usize::from(joints[k])].transform_point3(morphed) * weights[k])
            .sum()
    }
}
