//! The public top-down map of the particles' height, depth and velocity.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};

use crate::{
    common::error::{ParticleError, Result},
    present::look::ImageLayout,
};

/// Writes a box around its entity, as seen down its y axis, into an image that any material can
/// sample. It shows every system that its [`ParticleLayers`](crate::ParticleLayers) meet, hidden or
/// not.
///
/// The image's u runs along the entity's x, and v along its z. Only the GPU's copy is written.
///
/// | Channel | Holds | Where there are no particles |
/// |---|---|---|
/// | Red | The height of the highest particles' top above the entity, in meters | The box's bottom |
/// | Green | The depth: their volume over the area, in meters | 0 |
/// | Blue, alpha | Their mean velocity along the entity's x and z, in m/s | 0 |
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn setup(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
///     let image = images.add(ParticleMap::blank_image(UVec2::splat(128)));
///     commands.spawn(ParticleMap::new(image, Vec3::new(5.0, 1.0, 5.0)));
/// }
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleMap {
    /// A plain 2D image in `Rgba16Float` or `Rgba32Float`, of up to [`Self::MAX_SIZE`] texels each
    /// way, with the usages that Bevy gives by default. One map writes to one image. Default: none,
    /// which is an error.
    pub image: Handle<Image>,
    /// Of the box, before the entity's scale. In meters, each from 0.000001 to 1,000,000. Default
    /// 1.
    pub half_size: Vec3,
    /// Only particles of the material on this entity are shown. Default `None`, which shows all.
    #[entities]
    pub material: Option<Entity>,
}

impl ParticleMap {
    /// The largest width and height of an [`image`](Self::image).
    pub const MAX_SIZE: u32 = 2048;
    /// The most maps in a world.
    pub const MAX_COUNT: usize = 64;

    /// A map of a box of this half size.
    pub fn new(image: Handle<Image>, half_size: Vec3) -> Self {
        Self { image, half_size, material: None }
    }

    /// An image for a map, in `Rgba16Float`, which every GPU can filter. Each side is kept from 1
    /// to [`Self::MAX_SIZE`].
    pub fn blank_image(size: UVec2) -> Image {
        let UVec2 { x: width, y: height } = size.clamp(UVec2::ONE, UVec2::splat(Self::MAX_SIZE));
        Image::new_fill(
            Extent3d { width, height, depth_or_array_layers: 1 },
            TextureDimension::D2,
            &[0; 8],
            TextureFormat::Rgba16Float,
            RenderAssetUsages::default(),
        )
    }

    setters! {
        with_image => image: Handle<Image>,
        with_half_size => half_size: Vec3,
        with_material => material: Entity,
    }

    /// Validates a map's image, and returns its size and bytes per texel.
    pub(crate) fn texels_of(image: &ImageLayout) -> Result<(UVec2, u32)> {
        let refuse = |value: String, range: &str| {
            Err(ParticleError::invalid("ParticleMap::image", value, range))
        };
        let Extent3d { width, height, depth_or_array_layers: layers } = image.size;
        let bytes = match image.format {
            TextureFormat::Rgba16Float => 8,
            TextureFormat::Rgba32Float => 16,
            other => {
                return refuse(format!("in the format {other:?}"), "in Rgba16Float or Rgba32Float");
            }
        };
        if ![width, height].iter().all(|side| (1..=Self::MAX_SIZE).contains(side)) {
            let range = format!("from 1 to {} texels each way", Self::MAX_SIZE);
            return refuse(format!("{width} by {height}"), &range);
        }
        let shape = (image.dimension, layers, image.mip_level_count, image.sample_count);
        if shape != (TextureDimension::D2, 1, 1, 1) {
            let value = format!(
                "{:?}, with {layers} layers, {} mip levels and {} samples",
                shape.0, shape.2, shape.3
            );
            return refuse(value, "D2, with one of each");
        }
        if !image.usage.contains(TextureUsages::COPY_DST) {
            return refuse(format!("for {:?}", image.usage), "for COPY_DST too");
        }
        Ok((UVec2::new(width, height), bytes))
    }
}

// `bsn!` requires plain values to be `Unpin`, and a `Handle` is not.
impl Unpin for ParticleMap {}

impl Default for ParticleMap {
    fn default() -> Self {
        Self::new(Handle::default(), Vec3::ONE)
    }
}
