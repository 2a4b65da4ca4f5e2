//! Something for water to reflect and to bend: a sky with soft lights in it, tiles and grit.

use bevy::{
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    math::Affine2,
    prelude::*,
    render::render_resource::{
        Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
    },
};

use super::scenes::Random;

/// Square layers with all their mip levels. `texel` gets the layer, a point from -1 to 1, and the
/// width of a texel there.
fn painted(size: u32, layers: u32, mut texel: impl FnMut(u32, Vec2, f32) -> Vec3) -> Image {
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: layers };
    let mut image =
        Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, default());
    image.texture_descriptor.mip_level_count = size.ilog2() + 1;
    let data = image.data.insert(Vec::new());
    for layer in 0..layers {
        for side in (0..=size.ilog2()).map(|level| size >> level) {
            let width = 2.0 / side as f32;
            for index in 0..side * side {
                let at = (UVec2::new(index % side, index / side).as_vec2() + 0.5) * width - 1.0;
                data.extend(
                    Srgba::from(LinearRgba::from_vec3(texel(layer, at, width))).to_u8_array(),
                );
            }
        }
    }
    image
}

/// The light from a direction, blurred by some radians.
fn sky(direction: Vec3, blur: f32) -> Vec3 {
    let edge = |past: f32, soft: f32| SmoothStepCurve.sample_clamped(0.5 + past / (soft + blur));
    let (ground, horizon, zenith) =
        (Vec3::splat(0.03), Vec3::new(0.1, 0.115, 0.135), Vec3::new(0.04, 0.06, 0.1));
    let open =
        ground.lerp(horizon.lerp(zenith, edge(direction.y - 0.45, 0.9)), edge(direction.y, 0.1));
    let lamps = [
        (Vec3::new(-0.7, 0.95, -1.0), 0.2),
        (Vec3::new(0.6, 0.55, -1.0), 0.16),
        (Vec3::new(1.0, 0.5, 0.7), 0.22),
    ];
    lamps.into_iter().fold(open, |light, (towards, radius): (Vec3, f32)| {
        let spread = (2.0 * radius / (2.0 * radius).max(blur)).powi(2);
        light + 0.85 * spread * edge(radius - direction.angle_between(towards), 0.12)
    })
}

pub fn environment(images: &mut Assets<Image>) -> EnvironmentMapLight {
    let mut cube = |size: u32, least_blur: f32| {
        let mut image = painted(size, 6, |face, Vec2 { x, y }, width| {
            let faces = [
                [1.0, -y, -x],
                [-1.0, -y, x],
                [x, 1.0, y],
                [x, -1.0, -y],
                [x, -y, 1.0],
                [-x, -y, -1.0],
            ];
            // Cube maps are left-handed.
            let direction = Vec3::from(faces[face as usize]) * Vec3::new(1.0, 1.0, -1.0);
            sky(direction.normalize(), (2.0 * width).max(least_blur))
        });
        let dimension = Some(TextureViewDimension::Cube);
        image.texture_view_descriptor = Some(TextureViewDescriptor { dimension, ..default() });
        images.add(image)
    };
    EnvironmentMapLight {
        diffuse_map: cube(8, 2.5),
        specular_map: cube(128, 0.0),
        intensity: 5_000.0,
        ..default()
    }
}

fn repeating(image: Image, anisotropy: u16) -> Image {
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat).set_anisotropic_filter(anisotropy);
    Image { sampler: ImageSampler::Descriptor(sampler), ..image }
}

/// A pale, matte speckle, for sand and rock.
pub fn grit(images: &mut Assets<Image>) -> StandardMaterial {
    let mut random = Random(1);
    let image = painted(256, 1, |_, _, width| {
        let speck = random.signed() * (1.0 / (128.0 * width)).sqrt();
        Vec3::splat(0.78 + 0.2 * speck)
    });
    let base_color_texture = Some(images.add(repeating(image, 1)));
    StandardMaterial {
        base_color_texture,
        perceptual_roughness: 0.95,
        reflectance: 0.2,
        ..default()
    }
}

/// Gray tiles, so many across a mesh's texture coordinates.
pub fn tiles(images: &mut Assets<Image>, count: Vec2) -> StandardMaterial {
    let image = painted(128, 1, |_, at, width| {
        const JOINT: f32 = 0.04;
        let covered =
            |along: f32| ((along.abs() + 0.5 * width - (1.0 - JOINT)) / width).clamp(0.0, 1.0);
        let [x, y] = at.to_array().map(|along| if width > 1.0 { JOINT } else { covered(along) });
        Vec3::new(0.2, 0.225, 0.25) * (0.4 + 0.6 * (1.0 - x) * (1.0 - y))
    });
    StandardMaterial {
        base_color_texture: Some(images.add(repeating(image, 8))),
        uv_transform: Affine2::from_scale(count),
        perceptual_roughness: 0.7,
        ..default()
    }
}
