//! Depth, normals and motion vectors, for the effects that read Bevy's prepasses.

use bevy::{
    core_pipeline::prepass::{
        PreviousViewData, PreviousViewUniformOffset, PreviousViewUniforms, ViewPrepassTextures,
        prepass_target_descriptors,
    },
    ecs::{query::QueryData, system::SystemParam},
    pbr::MeshPipelineKey,
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
    },
};

use super::{LOOSE, MESH, SPHERES, is_solid, lit_pipeline, pipeline_for};
use crate::render::{
    draw_context::{DrawContext, View, ViewItem, render_pass},
    draws::{Draw, layout_of},
    pipelines::{Input, PipelineSpec, Variant, define},
};

fn adjust(descriptor: &mut RenderPipelineDescriptor, Variant { key, .. }: Variant) {
    let [normals, motion] =
        [MeshPipelineKey::NORMAL_PREPASS, MeshPipelineKey::MOTION_VECTOR_PREPASS]
            .map(|part| key.contains(part));
    let definitions = [
        ("NORMALS", normals),
        ("MOTION", motion),
        ("WRITES_COLORS", normals || motion),
        ("SOFT_EDGES", key.msaa_samples() > 1),
    ];
    definitions.into_iter().filter(|own| own.1).for_each(|own| define(descriptor, own.0));
    descriptor.layout.extend(motion.then(previous_layout));
    if let Some(fragment) = descriptor.fragment.as_mut().filter(|_| normals || motion) {
        fragment.targets = prepass_target_descriptors(normals, motion, false)[..2].into();
    }
}

const fn prepass_of(name: &'static str, lit: &PipelineSpec) -> PipelineSpec {
    PipelineSpec { name, fragment: "prepass", lit: false, adjust, ..*lit }
}

static OF_SPHERES: PipelineSpec = prepass_of("particle spheres prepass", &SPHERES);
static OF_MOVING_SPHERES: PipelineSpec =
    PipelineSpec { name: "particle spheres motion prepass", input: Input::Detailed, ..OF_SPHERES };
static OF_LOOSE: PipelineSpec = prepass_of("loose particles prepass", &LOOSE);
static OF_MESH: PipelineSpec = prepass_of("particle mesh prepass", &MESH);

fn previous_layout() -> BindGroupLayoutDescriptor {
    layout_of::<PreviousViewData>("particle previous view")
}

/// Whether a view has a prepass that particles take part in.
pub(in crate::render) fn has_any(textures: &ViewPrepassTextures) -> bool {
    textures.depth.is_some() || textures.normal.is_some() || textures.motion_vectors.is_some()
}

#[derive(QueryData)]
pub(in crate::render) struct PrepassView {
    pub textures: Option<&'static ViewPrepassTextures>,
    previous: Option<&'static PreviousViewUniformOffset>,
}

#[derive(SystemParam)]
pub(in crate::render) struct Prepass<'w> {
    previous_views: Res<'w, PreviousViewUniforms>,
}

impl Prepass<'_> {
    /// Draws into the view's depth buffer, and into the prepass textures for normals and motion.
    pub fn record(
        &self,
        (view, prepass): (&ViewItem, &PrepassViewItem),
        (draws, variant): (&[&Draw], Variant),
        drawing: &DrawContext,
        context: &mut RenderContext,
    ) {
        let moving = variant.key.contains(MeshPipelineKey::MOTION_VECTOR_PREPASS);
        let previous =
            prepass.previous.zip(self.previous_views.uniforms.binding()).filter(|_| moving);
        let specs = [if moving { &OF_MOVING_SPHERES } else { &OF_SPHERES }, &OF_LOOSE, &OF_MESH];
        let variant = Variant { cull: Some(Face::Back), ..variant };
        let ready = |&draw| Some((pipeline_for(drawing, draw, specs, variant)?, draw));
        let ready = Vec::from_iter(draws.iter().filter_map(ready));
        if ready.is_empty() || moving != previous.is_some() {
            return;
        }
        let textures =
            prepass.textures.map_or([&None; 2], |own| [&own.normal, &own.motion_vectors]);
        let colors = textures.map(|texture| Some(texture.as_ref()?.get_attachment()));
        let colors = if colors.iter().any(Option::is_some) { &colors[..] } else { &[] };
        let depth = view.depth.get_attachment(StoreOp::Store);
        render_pass(context, "particle_prepass", colors, Some(depth), |pass| {
            view.set_viewport(pass, 1);
            ready[0].0.bind_view(pass, view.offset);
            if let Some((previous, binding)) = previous {
                let group = drawing.bind(previous_layout(), &BindGroupEntries::single(binding));
                pass.set_bind_group(2, &*group, &[previous.offset]);
            }
            ready.iter().for_each(|(pipeline, draw)| pipeline.draw(pass, draw));
        });
    }
}

pub(in crate::render) fn draw(
    view: ViewQuery<(View, PrepassView)>,
    prepass: Prepass,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let (view, own) = view.into_inner();
    let work = own.textures.filter(|own| has_any(own)).and_then(|_| drawing.work(&view, is_solid));
    let Some((mut draws, variant)) = work else { return };
    // Prepass depth without color would leave holes.
    draws.retain(|draw| lit_pipeline(&drawing, draw, variant).is_some());
    prepass.record((&view, &own), (&draws, variant), &drawing, &mut context);
}
