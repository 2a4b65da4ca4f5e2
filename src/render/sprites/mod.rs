//! Particles as camera-facing billboards, alpha-blended or additive.

use bevy::{
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_resource::{binding_types::*, *},
        renderer::{RenderContext, ViewQuery},
        texture::{FallbackImage, GpuImage},
    },
};

use super::{
    draw_context::{DrawContext, View},
    draws::Draw,
    pipelines::{Input, PipelineSpec, set_blend},
};
use crate::present::look::{LookStyle, SpriteStyle};

static SPRITES: PipelineSpec = PipelineSpec {
    name: "particle sprites",
    shader: "sprites/sprites.wgsl",
    fragment: "shade",
    input: Input::Detailed,
    lit: true,
    adjust: |descriptor, _| {
        descriptor.layout.push(texture_layout());
        set_blend(descriptor, BlendState::PREMULTIPLIED_ALPHA_BLENDING, false);
    },
};

fn texture_layout() -> BindGroupLayoutDescriptor {
    let entries = (
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
    );
    BindGroupLayoutDescriptor::new(
        "particle sprite",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    )
}

fn style_of(draw: &Draw) -> Option<&SpriteStyle> {
    match draw.style()? {
        LookStyle::Sprites(style) => Some(style),
        _ => None,
    }
}

pub(super) fn draw(
    view: ViewQuery<View>,
    images: Res<RenderAssets<GpuImage>>,
    white: Res<FallbackImage>,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let view = view.into_inner();
    let Some((mut draws, key)) = drawing.work(&view, |draw| style_of(draw).is_some()) else {
        return;
    };
    let Some(pipeline) = drawing.pipeline(&SPRITES, key) else { return };
    let eye = view.view.world_from_view.translation();
    draws.sort_by(|a, b| b.origin.distance(eye).total_cmp(&a.origin.distance(eye)));

    view.main_pass(&mut context, "particle_sprites", |pass| {
        for draw in draws {
            let texture = style_of(draw).and_then(|style| style.texture.as_ref());
            let image = texture.map_or(Some(&white.d2), |texture| images.get(texture));
            // A texture may be a frame or more behind the image that was checked.
            if let Some(image) = image.filter(|image| {
                SpriteStyle::check_texture(
                    &image.texture_descriptor,
                    image.texture_view_descriptor.as_ref(),
                )
                .is_ok()
            }) {
                let entries = BindGroupEntries::sequential((&image.texture_view, &image.sampler));
                pass.set_bind_group(3, &*drawing.bind(texture_layout(), &entries), &[]);
                pipeline.draw(pass, draw);
            }
        }
    });
}
