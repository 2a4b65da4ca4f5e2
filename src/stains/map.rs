//! The component that holds one mesh's stains.

use std::fmt;

use bevy::prelude::*;

use crate::stains::bricks::{Bricks, Spot};

/// The stains on its entity's mesh. The plugin inserts it with the first stain, on a mesh at or below a
/// [`ParticleStains`](crate::ParticleStains).
///
/// Points and normals are in the mesh's own space, before its skin and morphs, so stains move with
/// it. The component counts as changed only when its [`image`](Self::image) is a new one.
#[derive(Component)]
#[component(clone_behavior = Ignore)]
pub struct StainMap {
    pub(super) bricks: Bricks,
    /// The cells in one unit of the mesh's space, and their size in meters.
    pub(super) scale: Vec3,
    pub(super) resolution: f32,
    pub(super) image: Option<Handle<Image>>,
    /// The bricks that the image has room for, and the clock that it shows.
    pub(super) room: usize,
    pub(super) shown_clock: f64,
}

impl fmt::Debug for StainMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (f.debug_struct("StainMap").field("resolution", &self.resolution))
            .field("image", &self.image)
            .finish_non_exhaustive()
    }
}

/// What liquid has left at a point of a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct Stain {
    /// From 0 to 1.
    pub wetness: f32,
    /// The paint's color. Its alpha is the fraction that is covered.
    pub paint: Color,
}

impl StainMap {
    /// `scale` is the mesh's, in meters per unit.
    pub(super) fn new(scale: Vec3, resolution: f32) -> Self {
        let (bricks, image, room, shown_clock) = default();
        Self { bricks, scale: scale / resolution, resolution, image, room, shown_clock }
    }

    /// The stain at a point of the surface, on the side that `normal` points to.
    pub fn at(&self, point: Vec3, normal: Dir3) -> Stain {
        let (wetness, paint) = self.bricks.sample(point * self.scale, *normal / self.scale);
        let color = (paint.xyz() / paint.w.max(1e-6)).extend(paint.w.min(1.0));
        Stain { wetness: wetness.min(1.0), paint: Srgba::from_vec4(color).into() }
    }

    /// The texture that a shader passes to `bevy_cuda_particles::stains::stain_at`, or `None` in an app
    /// that draws nothing. It is replaced as the stains outgrow it.
    pub fn image(&self) -> Option<&Handle<Image>> {
        self.image.as_ref()
    }

    /// The spot's center and normal are in the mesh's space, and its radius is in meters.
    pub(super) fn add(&mut self, spot: Spot) {
        let (center, normal) =
            (spot.center * self.scale, (spot.normal / self.scale).normalize_or_zero());
        if center.abs().cmplt(Vec3::splat(1e6)).all() {
            self.bricks.add(Spot { center, normal, radius: spot.radius / self.resolution, ..spot });
        }
    }
}
