//! Transmissive meshes, transparent meshes and sprites, within and behind clear liquid.
//!
//! The liquid's depth is left out of the depth buffer until transmissive meshes have been drawn, so
//! they show, and refract it. What is blended is drawn twice: into a copy of the picture before the
//! depth is written, and as usual afterward. The two pictures differ by just what lies behind the
//! surface, and they are mixed by how clear the liquid is there. What is blended but writes depth, as
//! gizmos do, would hide itself the second time. So it is drawn first, and is in both pictures.

use std::{
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::{
    core_pipeline::core_3d::Transparent3d,
    prelude::*,
    render::{
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
    },
};

use super::{
    drops,
    layers::cleared,
    screen_box::ScreenBox,
    stages::{COMPOSITE, over_target, pair_layout},
};
use crate::render::{
    draw_context::{DrawContext, View, ViewItem, render_pass},
    draws::Draw,
    pipelines::{ADD, PipelineSpec, Variant},
    solids::prepass::{Prepass, PrepassView},
    sprites::Sprites,
};

/// The picture that shows blended things as if the liquid hid nothing.
pub(super) struct Unhidden {
    pub picture: TextureView,
    /// With MSAA, the target that resolves to `picture`.
    pub samples: Option<TextureView>,
    /// The share of `picture` in the final one.
    pub clearness: TextureView,
    /// The liquid with nothing blended. Under water, fog fades the final picture toward it.
    pub shaded: TextureView,
}

/// What is left to do for the liquid of the view that is being drawn.
pub(super) struct Remaining {
    pub covered: ScreenBox,
    pub unhidden: Option<Unhidden>,
    /// Whether the liquid's depth is to be written.
    pub seals: bool,
    /// Whether drops and spray are to be drawn after that.
    pub has_late_drops: bool,
}

/// A system that draws Bevy's phases reads the whole world, so it can have no `ResMut`.
#[derive(Resource, Default)]
pub(in crate::render) struct Unsealed(Mutex<Option<Remaining>>);

impl Unsealed {
    pub(super) fn lock(&self) -> MutexGuard<'_, Option<Remaining>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A blend of colors that leaves the target's alpha.
const fn of_colors(src_factor: BlendFactor, dst_factor: BlendFactor) -> BlendState {
    let alpha = BlendComponent { src_factor: BlendFactor::Zero, ..ADD };
    BlendState { color: BlendComponent { src_factor, dst_factor, ..ADD }, alpha }
}

static COPY: PipelineSpec = PipelineSpec {
    name: "particle liquid copy",
    fragment: "copy",
    adjust: |descriptor, variant| {
        over_target(descriptor, variant, BlendState::REPLACE);
        descriptor
            .depth_stencil
            .iter_mut()
            .for_each(|own| own.depth_compare = Some(CompareFunction::Always));
    },
    ..COMPOSITE
};

static FADE_OUT: PipelineSpec = PipelineSpec {
    name: "particle liquid fade out",
    fragment: "fade_out",
    adjust: |descriptor, variant| {
        over_target(descriptor, variant, of_colors(BlendFactor::Zero, BlendFactor::OneMinusSrc));
        descriptor.depth_stencil = None;
    },
    ..COMPOSITE
};

static FADE_IN: PipelineSpec = PipelineSpec {
    name: "particle liquid fade in",
    fragment: "fade_in",
    adjust: |descriptor, variant| {
        over_target(descriptor, variant, of_colors(BlendFactor::One, BlendFactor::One));
        descriptor.depth_stencil = None;
    },
    ..COMPOSITE
};

/// Draws some of Bevy's transparent items. Its own pass reports any error.
fn record_items(
    pass: wgpu::RenderPass,
    (world, entity, view): (&World, Entity, &ViewItem),
    wanted: &[Range<usize>],
) -> Option<()> {
    let phases = world.resource::<ViewSortedRenderPhases<Transparent3d>>();
    let phase = phases.get(&view.view.retained_view_entity)?;
    let mut pass = TrackedRenderPass::new(world.resource(), pass.forget_lifetime());
    wanted.iter().try_for_each(|own| phase.render_range(&mut pass, world, entity, own.clone()).ok())
}

/// The batches of a view's transparent items that write depth, and those that do not.
fn batches(world: &World, view: &ViewItem) -> Option<[Vec<Range<usize>>; 2]> {
    let (phases, cache) = (
        world.resource::<ViewSortedRenderPhases<Transparent3d>>(),
        world.resource::<PipelineCache>(),
    );
    let items = &phases.get(&view.view.retained_view_entity)?.items;
    let (mut found, mut start) = ([Vec::new(), Vec::new()], 0);
    while let Some((_, item)) = items.get_index(start) {
        let end = (start + item.batch_range.len().max(1)).min(items.len());
        if cache.get_render_pipeline(item.pipeline).is_some() {
            let depth = &cache.get_render_pipeline_descriptor(item.pipeline).depth_stencil;
            let writes = depth.as_ref().is_some_and(|own| own.depth_write_enabled == Some(true));
            found[usize::from(!writes)].push(start..end);
        }
        start = end;
    }
    Some(found)
}

/// Returns `None` if the picture is not ready.
fn draw_unhidden(
    place @ (world, _, view): (&World, Entity, &ViewItem),
    (unhidden, covered, has_drops): (&Unhidden, ScreenBox, bool),
    (sprites, drawing): (&Sprites, &DrawContext),
    context: &mut RenderContext,
) -> Option<()> {
    let (draws, variant) = drawing.work(view, Draw::is_clear_mesh)?;
    let copy = drawing.pipeline(&COPY, variant)?;
    let [writing, others] = batches(world, view)?;
    if !writing.is_empty() {
        let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
            label: Some("particle_surface_unhidden"),
            color_attachments: &[Some(view.target.get_color_attachment())],
            depth_stencil_attachment: Some(view.depth.get_attachment(StoreOp::Store)),
            ..default()
        });
        covered.set_viewport(&mut pass, view);
        record_items(pass, place, &writing)?;
    }
    let mut target = cleared(unhidden.samples.as_ref().unwrap_or(&unhidden.picture))?;
    target.resolve_target = unhidden.samples.as_ref().map(|_| &*unhidden.picture);
    let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        label: Some("particle_surface_unhidden"),
        color_attachments: &[Some(target)],
        depth_stencil_attachment: Some(view.depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    covered.set_viewport(&mut pass, view);
    let main = view.target.main_texture_view();
    pass.set_bind_group(
        2,
        &*drawing.bind(pair_layout(), &BindGroupEntries::sequential((main, main))),
        &[],
    );
    copy.bind_view(&mut pass, view.offset);
    copy.draw(&mut pass, draws[0]);
    if has_drops {
        drops::record(&mut pass, view, drawing);
    }
    if !sprites.are_early(view) {
        view.bind_lights(&mut pass);
        sprites.record(&mut pass, view, drawing);
    }
    record_items(pass, place, &others)
}

/// Runs between the transmissive pass and the transparent one. Writes the liquid's depth, normals and
/// motion, which no earlier pass may see, as it would then skip what lies behind the surface.
pub(in crate::render) fn seal(
    world: &World,
    view: ViewQuery<(View, PrepassView)>,
    (unsealed, prepass, sprites): (Res<Unsealed>, Prepass, Sprites),
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let Some(remaining) = &mut *unsealed.lock() else { return };
    let (entity, (view, own)) = (view.entity(), view.into_inner());
    let (place, covered, has_drops) =
        ((world, entity, &view), remaining.covered, remaining.has_late_drops);
    remaining.unhidden.take_if(|unhidden| {
        draw_unhidden(place, (unhidden, covered, has_drops), (&sprites, &drawing), &mut context)
            .is_none()
    });
    let work = drawing.work(&view, Draw::is_clear_mesh).filter(|_| remaining.seals);
    let Some((draws, variant)) = work else { return };
    prepass.record((&view, &own), (&draws, variant), &drawing, &mut context);
    if let Some((textures, depth)) = own.textures.and_then(|own| Some((own, own.depth.as_ref()?))) {
        let (from, to) =
            (view.depth.texture.as_image_copy(), depth.texture.texture.as_image_copy());
        context.command_encoder().copy_texture_to_texture(from, to, textures.size);
    }
    if has_drops && drops::has_any(&view, &drawing) {
        view.main_pass(&mut context, "particle_surface_drops", |pass| {
            drops::record(pass, &view, &drawing)
        });
    }
}

/// Runs after the transparent pass.
pub(in crate::render) fn blend(
    view: ViewQuery<View>,
    unsealed: Res<Unsealed>,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let Some(Remaining { covered, unhidden: Some(unhidden), .. }) = unsealed.lock().take() else {
        return;
    };
    let view = view.into_inner();
    let Some((draws, variant)) = drawing.work(&view, Draw::is_clear_mesh) else { return };
    let fogging = Variant { definitions: ["UNDER_WATER", ""], ..variant };
    let fades = [(variant, &unhidden.picture), (fogging, &unhidden.shaded)];
    let target = view.target.get_color_attachment();
    render_pass(&mut context, "particle_surface_blending", &[Some(target)], None, |pass| {
        covered.set_viewport(pass, &view);
        for (variant, picture) in fades.into_iter().take(1 + usize::from(covered.is_cut)) {
            let [Some(out), Some(back)] =
                [&FADE_OUT, &FADE_IN].map(|spec| drawing.pipeline(spec, variant))
            else {
                continue;
            };
            let entries = BindGroupEntries::sequential((&unhidden.clearness, picture));
            out.bind_view(pass, view.offset);
            pass.set_bind_group(2, &*drawing.bind(pair_layout(), &entries), &[]);
            out.draw(pass, draws[0]);
            back.draw(pass, draws[0]);
        }
    });
}
