//! The colored shadows and caustics of clear liquid.
//!
//! Bevy's shadow maps hold only depth. So each liquid is drawn from the sun into a map of its own, and
//! a pass over the lit scene applies that.

use bevy::{
    pbr::MeshPipelineKey,
    prelude::*,
    render::{render_resource::*, renderer::RenderContext},
};

use super::{
    layers::{Bound, COLORS, Textures, cleared, read_layers},
    screen_box::ScreenBox,
};
use crate::render::{
    draw_context::{DrawContext, ViewItem, render_pass},
    draws::Draw,
    pipelines::{ADD, Input, MAX, PipelineSpec, Variant, set_blend, set_targets},
};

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

pub(super) fn apply(
    (view, variant): (&ViewItem, Variant),
    (draws, scene_depth): (&[&Draw], &TextureView),
    (textures, drawing): (&mut Textures, &DrawContext),
    context: &mut RenderContext,
) {
    let lit = Vec::from_iter(draws.iter().filter_map(|&draw| {
        let own = draw.sun_maps.iter().find(|own| own.view == view.view.retained_view_entity)?;
        Some((Draw { offset: own.offset, ..draw.clone() }, own.size))
    }));
    if lit.is_empty() {
        return;
    }
    let pipelines = (
        drawing.pipeline(&MAP, Variant::of(MeshPipelineKey::NONE)),
        drawing.pipeline(&APPLY, variant),
    );
    let (Some(map), Some(apply)) = pipelines else { return };
    let maps = Vec::from_iter(lit.iter().map(|&(ref draw, size)| {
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
            ScreenBox::with_shadows(view, &[draw]).set_viewport(pass, view);
            pass.set_bind_group(3, &**group, &[]);
            apply.draw(pass, draw);
        }
    });
}
