//! Drops of clear liquid, and spray. Both are blended over the picture.

use bevy::render::render_resource::BlendState;
use wgpu::RenderPass;

use super::stages::FOAM;
use crate::{
    present::sections::SurfaceKind,
    render::{
        draw_context::{DrawContext, ViewItem},
        draws::{Draw, DrawKind},
        pipelines::{Input, PipelineSpec, define, set_blend},
        solids::SPHERES,
    },
};

static DROPS: PipelineSpec = PipelineSpec {
    name: "particle liquid drops",
    input: Input::Detailed,
    adjust: |descriptor, _| {
        ["LOOSE", "CLEAR", "SOFT_EDGES"].into_iter().for_each(|own| define(descriptor, own));
        set_blend(descriptor, BlendState::PREMULTIPLIED_ALPHA_BLENDING, false);
    },
    ..SPHERES
};

static SPRAY: PipelineSpec = PipelineSpec {
    name: "particle spray",
    lit: true,
    adjust: |descriptor, _| set_blend(descriptor, BlendState::PREMULTIPLIED_ALPHA_BLENDING, false),
    ..FOAM
};

fn spec_of(draw: &Draw) -> Option<&'static PipelineSpec> {
    match draw.kind {
        DrawKind::Loose(SurfaceKind::Clear) => Some(&DROPS),
        DrawKind::Foam { .. } => Some(&SPRAY),
        _ => None,
    }
}

pub(super) fn has_any(view: &ViewItem, drawing: &DrawContext) -> bool {
    drawing.work(view, |draw| spec_of(draw).is_some()).is_some()
}

pub(super) fn record(pass: &mut RenderPass, view: &ViewItem, drawing: &DrawContext) {
    let Some((draws, variant)) = drawing.work(view, |draw| spec_of(draw).is_some()) else { return };
    view.bind_lights(pass);
    for draw in draws {
        let pipeline = spec_of(draw).and_then(|spec| drawing.pipeline(spec, variant));
        pipeline.inspect(|pipeline| pipeline.draw(pass, draw));
    }
}
