//! Sphere impostors: one quad per particle, ray-traced in the fragment shader for its true depth.
//! The same quads cast the shadows of every look.

use bevy::{
    camera::visibility::RenderLayers,
    core_pipeline::prepass::{
        PreviousViewData, PreviousViewUniformOffset, PreviousViewUniforms, ViewPrepassTextures,
        prepass_target_descriptors,
    },
    pbr::{MeshPipelineKey, ShadowView, ViewLightEntities},
    prelude::*,
    render::{
        render_resource::*,
        renderer::{CurrentView, RenderContext, ViewQuery},
        view::ViewUniformOffset,
    },
};

use super::{
    draw_context::{DrawContext, View, render_pass},
    draws::{Draw, layout_of},
    pipelines::{Input, PipelineSpec, define, set_blend},
};
use crate::present::look::LookStyle;

static LIT: PipelineSpec = PipelineSpec {
    name: "particle spheres",
    shader: "spheres/spheres.wgsl",
    fragment: "shade",
    input: Input::Vertices,
    lit: true,
    adjust: |descriptor, key| {
        descriptor.multisample.alpha_to_coverage_enabled = key.msaa_samples() > 1;
        // Alpha carries the silhouette's coverage, which must not make the target transparent.
        let keep_most = BlendComponent {
            src_factor: BlendFactor::One,
            dst_factor: BlendFactor::One,
            operation: BlendOperation::Max,
        };
        set_blend(
            descriptor,
            BlendState { color: BlendComponent::REPLACE, alpha: keep_most },
            true,
        );
    },
};

static SHADOW: PipelineSpec = PipelineSpec {
    name: "particle shadows",
    fragment: "cast_shadow",
    lit: false,
    adjust: |descriptor, _| define(descriptor, "SHADOW"),
    ..LIT
};

static PREPASS: PipelineSpec = PipelineSpec {
    name: "particle prepass",
    fragment: "prepass",
    lit: false,
    adjust: |descriptor, key| {
        let [normals, motion] =
            [MeshPipelineKey::NORMAL_PREPASS, MeshPipelineKey::MOTION_VECTOR_PREPASS]
                .map(|part| key.contains(part));
        for (definition, holds) in
            [("NORMALS", normals), ("MOTION", motion), ("MULTISAMPLED", key.msaa_samples() > 1)]
        {
            if holds {
                define(descriptor, definition);
            }
        }
        descriptor.layout.extend(motion.then(previous_layout));
        if let Some(fragment) = descriptor.fragment.as_mut().filter(|_| normals || motion) {
            fragment.targets = prepass_target_descriptors(normals, motion, false)[..2].into();
        }
    },
    ..LIT
};

static MOVING_PREPASS: PipelineSpec =
    PipelineSpec { name: "particle motion prepass", input: Input::Detailed, ..PREPASS };

fn previous_layout() -> BindGroupLayoutDescriptor {
    layout_of::<PreviousViewData>("particle previous view")
}

fn is_spheres(draw: &Draw) -> bool {
    draw.style() == Some(&LookStyle::Spheres)
}

pub(super) fn draw(view: ViewQuery<View>, drawing: DrawContext, mut context: RenderContext) {
    let view = view.into_inner();
    let Some((draws, key)) = drawing.work(&view, is_spheres) else { return };
    let Some(pipeline) = drawing.pipeline(&LIT, key) else { return };
    view.main_pass(&mut context, "particle_spheres", |pass| {
        draws.iter().for_each(|draw| pipeline.draw(pass, draw))
    });
}

pub(super) fn draw_prepass(
    view: ViewQuery<(View, &ViewPrepassTextures, Option<&PreviousViewUniformOffset>)>,
    previous_views: Res<PreviousViewUniforms>,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let (view, textures, previous) = view.into_inner();
    let Some((draws, key)) = drawing.work(&view, is_spheres) else { return };
    let moving = key.contains(MeshPipelineKey::MOTION_VECTOR_PREPASS);
    let previous = previous.zip(previous_views.uniforms.binding()).filter(|_| moving);
    // Wait for the lit pipeline too: prepass depth without color would leave holes.
    let pipelines = (
        drawing.pipeline(if moving { &MOVING_PREPASS } else { &PREPASS }, key),
        drawing.pipeline(&LIT, key),
    );
    let ((Some(pipeline), Some(_)), true) = (pipelines, moving == previous.is_some()) else {
        return;
    };

    let colors = [&textures.normal, &textures.motion_vectors]
        .map(|texture| Some(texture.as_ref()?.get_attachment()));
    let colors = if colors.iter().any(Option::is_some) { &colors[..] } else { &[] };
    render_pass(
        &mut context,
        "particle_prepass",
        colors,
        Some(view.depth.get_attachment(StoreOp::Store)),
        |pass| {
            view.set_viewport(pass, 1);
            pipeline.bind_view(pass, view.offset);
            if let Some((previous, binding)) = previous {
                let group = drawing.bind(previous_layout(), &BindGroupEntries::single(binding));
                pass.set_bind_group(2, &*group, &[previous.offset]);
            }
            draws.iter().for_each(|draw| pipeline.draw(pass, draw));
        },
    );
}

/// A camera's view lists its directional lights' shadow views. A point or spot light's shadow view
/// runs on its own.
pub(super) fn draw_shadows(
    current: Res<CurrentView>,
    cameras: Query<&ViewLightEntities>,
    lights: Query<(&ShadowView, &ViewUniformOffset, Option<&RenderLayers>)>,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let views =
        cameras.get(current.0).map_or(std::slice::from_ref(&current.0), |views| &views.lights);
    for (shadow, offset, layers) in lights.iter_many(views) {
        let casts = |draw: &&Draw| draw.look.as_ref().is_some_and(|look| look.shadow >= 0.125);
        let draws: Vec<_> = drawing.draws.on(layers).filter(casts).collect();
        let pipeline = draws.first().and_then(|_| drawing.pipeline(&SHADOW, MeshPipelineKey::NONE));
        let Some(pipeline) = pipeline else { continue };
        let depth = shadow.depth_attachment.get_attachment(StoreOp::Store);
        render_pass(&mut context, "particle_shadows", &[], Some(depth), |pass| {
            pipeline.bind_view(pass, offset);
            draws.iter().for_each(|draw| pipeline.draw(pass, draw));
        });
    }
}
