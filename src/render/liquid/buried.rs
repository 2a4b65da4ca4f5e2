//! The view from within sand or opaque liquid, which hides everything.

use bevy::render::{
    render_resource::*,
    renderer::{RenderContext, ViewQuery},
};

use super::{
    layers::{COLORS, Textures, cleared},
    screen_box::ScreenBox,
    stages::{COMPOSITE_WITH_DEPTH, pair_layout},
};
use crate::{
    present::sections::SurfaceKind,
    render::{
        draw_context::{DrawContext, View, render_pass},
        draws::{Draw, DrawKind},
        pipelines::{ADD, Input, MAX, PipelineSpec, Variant, set_blend, set_targets},
    },
};

static WINDING: PipelineSpec = PipelineSpec {
    name: "particle mesh winding",
    shader: "liquid/buried.wgsl",
    fragment: "count_faces",
    input: Input::Mesh,
    lit: true,
    adjust: |descriptor, _| {
        set_targets(descriptor, &[COLORS]);
        set_blend(descriptor, BlendState { color: MAX, alpha: ADD }, false);
        (descriptor.depth_stencil, descriptor.multisample.count) = (None, 1);
    },
};

pub(in crate::render) fn draw(
    view: ViewQuery<View>,
    mut textures: Textures,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let view = view.into_inner();
    let is_cut = |draw: &Draw| {
        matches!(draw.kind, DrawKind::Mesh(SurfaceKind::Opaque | SurfaceKind::Sand))
            && ScreenBox::of(&view, &[draw]).is_cut
    };
    let work = drawing.work(&view, is_cut).zip(view.camera.physical_target_size);
    let Some(((draws, variant), size)) = work else { return };
    let submerged = Variant { definitions: ["UNDER_WATER", ""], ..variant };
    let pipelines =
        (drawing.pipeline(&WINDING, variant), drawing.pipeline(&COMPOSITE_WITH_DEPTH, submerged));
    let (Some(winding), Some(composite)) = pipelines else { return };
    let sums = textures.single(size, COLORS);
    render_pass(&mut context, "particle_surface_winding", &[cleared(&sums)], None, |pass| {
        view.set_viewport(pass, 1);
        view.bind_lights(pass);
        draws.iter().for_each(|draw| winding.draw(pass, draw));
    });
    let group = drawing.bind(pair_layout(), &BindGroupEntries::sequential((&sums, &sums)));
    view.main_pass(&mut context, "particle_surface_buried", |pass| {
        composite.bind_view(pass, view.offset);
        pass.set_bind_group(2, &*group, &[]);
        composite.draw(pass, draws[0]);
    });
}
