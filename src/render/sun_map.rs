//! The orthographic view from the sun in which a clear liquid's colored shadow is drawn.

use bevy::{math::bounding::BoundingVolume, prelude::*};

use crate::present::drawables::Placement;

/// A map covers this many particle radii to each side of the liquid that is nearest to the camera.
const MOST_RADII: f32 = 1_000.0;
/// A texel's width in radii, and the fewest and the most texels along a side.
const TEXEL_RADII: f32 = 2.5;
const TEXELS: [u32; 2] = [32, 1_024];

#[derive(Clone, Copy)]
pub(super) struct SunMap {
    pub map_from_local: Mat4,
    pub size: UVec2,
}

impl SunMap {
    /// Fits a map to a liquid, for light that goes along `direction`. Its size changes in jumps and its
    /// place by whole texels, so that a shadow's edge does not crawl.
    pub fn fit(placement: &Placement, direction: Vec3, eye: Vec3) -> Self {
        let Placement { aabb, anchor, radius, .. } = *placement;
        let (nearest, reach) = (aabb.closest_point(eye), MOST_RADII * radius);
        let mut aabb = aabb;
        (aabb.min, aabb.max) = (aabb.min.max(nearest - reach), aabb.max.min(nearest + reach));
        let axes = Mat3::from_quat(Transform::IDENTITY.looking_to(direction, Vec3::Y).rotation)
            .transpose();
        let needed = (axes.abs() * Vec3::from(aabb.half_size())) / radius + 4.0;
        let half = needed.map(|radii| 1.25f32.powf((1.05 * radii).log(1.25).ceil()) * radius);
        let texels =
            |half: f32| ((2.0 * half / (TEXEL_RADII * radius)) as u32).clamp(TEXELS[0], TEXELS[1]);
        let size = UVec2::new(texels(half.x), texels(half.y));
        let texel = (2.0 * half.xy() / size.as_vec2()).extend(radius);
        let center = (axes * (Vec3::from(aabb.center()) - anchor) / texel).round() * texel;
        let map_from_local = Mat4::from_scale(half.recip())
            * Mat4::from_translation(-center)
            * Mat4::from_mat3(axes);
        Self { map_from_local, size }
    }
}
