//! What hides the things behind it: spheres, sand and opaque liquid. Meshes are drawn as they are, and
//! single particles as impostors, each a quad that is ray-traced for its true depth.

pub(super) mod prepass;
pub(super) mod shadows;

use bevy::{
    asset::embedded_asset,
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
    },
    shader::load_shader_library,
};

use super::{
    draw_context::{DrawContext, ReadyPipeline, View},
    draws::{Draw, DrawKind},
    pipelines::{Input, MAX, PipelineSpec, Variant, define, set_blend},
};
use crate::present::sections::SurfaceKind;

pub(super) fn load_shaders(app: &mut App) {
    load_shader_library!(app, "grain.wgsl");
    load_shader_library!(app, "passes.wgsl");
    embedded_asset!(app, "impostors.wgsl");
    embedded_asset!(app, "mesh.wgsl");
}

pub(super) static SPHERES: PipelineSpec = PipelineSpec {
    name: "particle spheres",
    shader: "solids/impostors.wgsl",
    fragment: "shade",
    input: Input::Vertices,
    lit: true,
    adjust: |descriptor, variant| {
        if variant.key.msaa_samples() > 1 {
            descriptor.multisample.alpha_to_coverage_enabled = true;
            define(descriptor, "SOFT_EDGES");
        }
        // Alpha carries the silhouette's coverage, which must not make the target transparent.
        set_blend(descriptor, BlendState { color: BlendComponent::REPLACE, alpha: MAX }, true);
    },
};

static LOOSE: PipelineSpec =
    PipelineSpec { name: "loose particles", input: Input::Detailed, ..SPHERES };

static MESH: PipelineSpec = PipelineSpec {
    name: "particle mesh",
    shader: "solids/mesh.wgsl",
    input: Input::Mesh,
    adjust: |_, _| {},
    ..SPHERES
};

/// A pass's pipelines for spheres, for loose particles and for meshes.
type Specs = [&'static PipelineSpec; 3];

/// The one of `specs` that suits a draw.
fn pipeline_for<'a>(
    drawing: &'a DrawContext,
    draw: &Draw,
    [spheres, loose, mesh]: Specs,
    variant: Variant,
) -> Option<ReadyPipeline<'a>> {
    let (spec, shape) = match draw.kind {
        DrawKind::Mesh(_) => (mesh, ""),
        DrawKind::Loose(_) => (loose, "LOOSE"),
        _ => (spheres, ""),
    };
    let is_sand =
        matches!(draw.kind, DrawKind::Mesh(own) | DrawKind::Loose(own) if own == SurfaceKind::Sand);
    let definitions = [shape, if is_sand { "SAND" } else { "" }];
    drawing.pipeline(spec, Variant { definitions, ..variant })
}

fn lit_pipeline<'a>(
    drawing: &'a DrawContext,
    draw: &Draw,
    variant: Variant,
) -> Option<ReadyPipeline<'a>> {
    let variant = Variant { cull: Some(Face::Back), ..variant };
    pipeline_for(drawing, draw, [&SPHERES, &LOOSE, &MESH], variant)
}

fn is_solid(draw: &Draw) -> bool {
    match draw.kind {
        DrawKind::Mesh(kind) | DrawKind::Loose(kind) => kind != SurfaceKind::Clear,
        _ => draw.kind == DrawKind::Spheres,
    }
}

pub(super) fn draw(view: ViewQuery<View>, drawing: DrawContext, mut context: RenderContext) {
    let view = view.into_inner();
    let Some((draws, variant)) = drawing.work(&view, is_solid) else { return };
    let (spheres, surfaces): (Vec<_>, _) =
        draws.into_iter().partition(|draw| draw.kind == DrawKind::Spheres);
    for (name, draws) in [("particle_surface_opaque", surfaces), ("particle_spheres", spheres)] {
        let ready = |&draw| Some((lit_pipeline(&drawing, draw, variant)?, draw));
        let ready = Vec::from_iter(draws.iter().filter_map(ready));
        if !ready.is_empty() {
            view.main_pass(&mut context, name, |pass| {
                ready.iter().for_each(|(pipeline, draw)| pipeline.draw(pass, draw));
            });
        }
    }
}
