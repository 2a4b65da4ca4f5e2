//! Draws every look into Bevy's shadow maps.

use bevy::{
    camera::visibility::RenderLayers,
    pbr::{LightEntity, MeshPipelineKey, ShadowView, ViewLightEntities},
    prelude::*,
    render::{
        render_resource::*,
        renderer::{CurrentView, RenderContext},
        view::{ExtractedView, ViewUniformOffset},
    },
};

use super::{LOOSE, MESH, SPHERES, pipeline_for};
use crate::{
    present::sections::SurfaceKind,
    render::{
        draw_context::{DrawContext, render_pass},
        draws::{Draw, DrawKind, Sun},
        pipelines::{PipelineSpec, Variant, define},
    },
};

const fn shadow_of(name: &'static str, lit: &PipelineSpec) -> PipelineSpec {
    let adjust = |descriptor: &mut _, _| define(descriptor, "SHADOW");
    PipelineSpec { name, fragment: "cast_shadow", lit: false, adjust, ..*lit }
}

static OF_SPHERES: PipelineSpec = shadow_of("particle spheres shadow", &SPHERES);
static OF_LOOSE: PipelineSpec = shadow_of("loose particles shadow", &LOOSE);
static OF_MESH: PipelineSpec = shadow_of("particle mesh shadow", &MESH);

type Light = (
    &'static ShadowView,
    &'static ExtractedView,
    &'static LightEntity,
    &'static ViewUniformOffset,
    Option<&'static RenderLayers>,
);

/// A camera's view lists its directional lights' shadow views. A point or spot light's shadow view
/// runs on its own.
pub(in crate::render) fn draw(
    current: Res<CurrentView>,
    cameras: Query<&ViewLightEntities>,
    lights: Query<Light>,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let views =
        cameras.get(current.0).map_or(std::slice::from_ref(&current.0), |views| &views.lights);
    for (shadow, view, light, offset, layers) in lights.iter_many(views) {
        let is_sun = |sun: Sun| matches!(*light, LightEntity::Directional { light_entity, .. } if light_entity == sun.light);
        // In the sun a clear liquid has a colored shadow instead.
        let casts = |draw: &&Draw| match draw.kind {
            DrawKind::Loose(SurfaceKind::Clear) | DrawKind::Samples | DrawKind::Foam { .. } => {
                false
            }
            _ => draw.casts_shadow && !draw.sun.is_some_and(is_sun),
        };
        // A mesh's far side casts its shadow, so that its lit side has no shadow acne.
        let variant = Variant { cull: Some(Face::Front), ..Variant::of(MeshPipelineKey::NONE) };
        let specs = [&OF_SPHERES, &OF_LOOSE, &OF_MESH];
        let draws = drawing.draws.seen_in(view, layers).filter(casts);
        let ready = |draw| Some((pipeline_for(&drawing, draw, specs, variant)?, draw));
        let ready = Vec::from_iter(draws.filter_map(ready));
        let Some((first, _)) = ready.first() else { continue };
        let depth = shadow.depth_attachment.get_attachment(StoreOp::Store);
        render_pass(&mut context, "particle_shadows", &[], Some(depth), |pass| {
            first.bind_view(pass, offset);
            ready.iter().for_each(|(pipeline, draw)| pipeline.draw(pass, draw));
        });
    }
}
