//! The colored shadows and caustics of clear liquid.
//!
//! Bevy's shadow maps hold only depth. So each liquid is drawn from the sun into a map of its own, and
//! a pass over the lit scene applies that.

use bevy::{
    math::bounding::BoundingVolume,
    pbr::MeshPipelineKey,
    prelude::*,
    render::{render_resource::*, renderer::RenderContext},
};

use super::{
    layers::{Bound, COLORS, Textures, cleared, read_layers},
    screen_box::ScreenBox,
};
use crate::{
    present::{drawables::Placement, visibility::COLORED_SHADOW_REACH},
    render::{
        draw_context::{DrawContext, ViewItem, render_pass},
        draws::Draw,
        pipelines::{ADD, Input, MAX, PipelineSpec, Variant, set_blend, set_targets},
    },
};

/// A map covers this many particle radii to each side of the liquid that is nearest to the camera.
const MOST_RADII: f32 = 1_000.0;
/// A texel's width in radii, and the fewest and the most texels along a side.
const TEXEL_RADII: f32 = 2.5;
const TEXELS: [u32; 2] = [32, 1_024];

#[derive(Clone, Copy)]
pub(in crate::render) struct SunMap {
    pub map_from_local: Mat4,
    size: UVec2,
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

static MAP: PipelineSpec = PipelineSpec {
    name: "particle liquid sun map",
    shader: "liquid/sun_map.wgsl",
    fragment: "sum_faces",
    input: Input::Mesh,
    lit: false,
    adjust: |descriptor, _| {
        set_targets(descriptor, &[COLORS; 3]);
        set_blend(descriptor, BlendState { color: ADD, alpha: MAX }, false);
        descriptor.depth_stencil = None;
    },
};

static APPLY: PipelineSpec = PipelineSpec {
    name: "particle liquid sunlight",
    shader: "liquid/sunlight.wgsl",
    fragment: "shade",
    input: Input::Screen,
    lit: true,
    adjust: |descriptor, variant| {
        read_layers(descriptor, variant);
        // A target without HDR clamps the source to 1, so the product is added twice.
        let color =
            BlendComponent { src_factor: BlendFactor::Dst, dst_factor: BlendFactor::Src, ..ADD };
        let alpha = BlendComponent { src_factor: BlendFactor::Zero, ..ADD };
        set_blend(descriptor, BlendState { color, alpha }, false);
        descriptor.depth_stencil = None;
    },
};

/// The way that a colored shadow extends from its liquid.
pub(super) fn sweep(drawing: &DrawContext) -> Vec3 {
    drawing.draws.sun.map_or(Vec3::ZERO, |(_, direction)| direction * COLORED_SHADOW_REACH)
}

pub(super) fn apply(
    (view, variant): (&ViewItem, Variant),
    (draws, scene_depth): (&[&Draw], &TextureView),
    (textures, drawing): (&mut Textures, &DrawContext),
    context: &mut RenderContext,
) {
    let lit = Vec::from_iter(draws.iter().filter_map(|&draw| Some((draw, draw.sun_map?))));
    if lit.is_empty() {
        return;
    }
    let pipelines = (
        drawing.pipeline(&MAP, Variant::of(MeshPipelineKey::NONE)),
        drawing.pipeline(&APPLY, variant),
    );
    let (Some(map), Some(apply)) = pipelines else { return };
    let maps = Vec::from_iter(lit.into_iter().map(|(draw, SunMap { size, .. })| {
        let (front, layers) = textures.array::<3>(size);
        render_pass(
            context,
            "particle_surface_sun_map",
            &layers.each_ref().map(cleared),
            None,
            |pass| {
                map.bind_view(pass, view.offset);
                map.draw(pass, draw);
            },
        );
        let scene_depth = (scene_depth, variant.depth_samples);
        let bound =
            Bound { scene_depth, scene: None, front_depth: None, front: &front, volume: None };
        (draw, textures.bind(drawing, bound))
    }));
    let target = view.target.get_color_attachment();
    render_pass(context, "particle_surface_sunlight", &[Some(target)], None, |pass| {
        view.bind_lights(pass);
        for (draw, group) in &maps {
            ScreenBox::of(view, [draw.aabb], sweep(drawing)).set_viewport(pass, view);
            pass.set_bind_group(3, &**group, &[]);
            apply.draw(pass, draw);
        }
    });
}
