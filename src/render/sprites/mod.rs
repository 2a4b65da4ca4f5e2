//! Particles as camera-facing billboards, alpha-blended or additive.

use bevy::{
    ecs::system::SystemParam,
    pbr::Transmissive3d,
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_phase::ViewSortedRenderPhases,
        render_resource::{binding_types::*, *},
        renderer::{RenderContext, ViewQuery},
        texture::{FallbackImage, GpuImage},
    },
};
use wgpu::RenderPass;

use super::{
    draw_context::{DrawContext, View, ViewItem},
    draws::{Draw, DrawKind, Geometry},
    pipelines::{Input, PipelineSpec, set_blend},
};
use crate::present::look::SpriteStyle;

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

/// Draws the sprites that a view can see, from the farthest system to the nearest.
#[derive(SystemParam)]
pub(super) struct Sprites<'w> {
    images: Res<'w, RenderAssets<GpuImage>>,
    white: Res<'w, FallbackImage>,
    transmissive: Res<'w, ViewSortedRenderPhases<Transmissive3d>>,
}

impl Sprites<'_> {
    /// Transmissive meshes show only what was drawn before them, so sprites come first in a view that
    /// has any. Otherwise they are drawn with the transparent meshes, which a liquid can tint.
    pub fn are_early(&self, view: &ViewItem) -> bool {
        let phase = self.transmissive.get(&view.view.retained_view_entity);
        phase.is_some_and(|phase| !phase.items.is_empty())
    }

    pub fn record(&self, pass: &mut RenderPass, view: &ViewItem, drawing: &DrawContext) {
        let Some((mut draws, variant)) = drawing.work(view, Draw::is_sprites) else { return };
        let Some(pipeline) = drawing.pipeline(&SPRITES, variant) else { return };
        let eye = view.view.world_from_view.translation();
        draws.sort_by(|a, b| b.origin.distance(eye).total_cmp(&a.origin.distance(eye)));
        let camera = view.view.retained_view_entity.main_entity.id();
        for draw in draws {
            let DrawKind::Sprites { texture, orders } = &draw.kind else { continue };
            let image = texture.map_or(Some(&self.white.d2), |texture| self.images.get(texture));
            // A texture may be a frame or more behind the image that was checked.
            let is_valid = |image: &&GpuImage| {
                let view = image.texture_view_descriptor.as_ref();
                SpriteStyle::check_texture(&image.texture_descriptor, view).is_ok()
            };
            let Some(image) = image.filter(is_valid) else { continue };
            let entries = BindGroupEntries::sequential((&image.texture_view, &image.sampler));
            pass.set_bind_group(3, &*drawing.bind(texture_layout(), &entries), &[]);
            let sorted = orders.iter().find(|(own, _)| *own == camera);
            let geometry = sorted.map_or(draw.geometry, |own| Geometry::Instances(own.1));
            pipeline.draw(pass, &Draw { geometry, ..draw.clone() });
        }
    }
}

/// Runs before the transmissive pass with `EARLY`, and after it without.
pub(super) fn draw<const EARLY: bool>(
    view: ViewQuery<View>,
    sprites: Sprites,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let view = view.into_inner();
    if drawing.work(&view, Draw::is_sprites).is_some() && sprites.are_early(&view) == EARLY {
        view.main_pass(&mut context, "particle_sprites", |pass| {
            sprites.record(pass, &view, &drawing)
        });
    }
}
