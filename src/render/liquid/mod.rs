//! Clear liquid, by deferred shading of its mesh, with its drops and foam.
//!
//! All clear liquid in a view shares one set of layers: a G-buffer of the nearest faces, and sums along
//! each ray of thickness, colors and foam. One full-screen pass shades those against the opaque scene.

mod blended;
pub(super) mod buried;
mod drops;
pub(super) mod layers;
pub(super) mod scene_depth;
mod screen_box;
mod stages;
mod sunlight;
pub(super) mod transparency;

use bevy::{
    asset::embedded_asset,
    core_pipeline::{oit::OrderIndependentTransparencySettings, prepass::ViewPrepassTextures},
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
    },
    shader::load_shader_library,
};

use super::{
    draw_context::{DrawContext, ReadyPipeline, View, ViewItem, render_pass},
    draws::{Draw, DrawKind},
    pipelines::{PipelineSpec, Variant},
    solids::prepass::has_any,
    sprites::Sprites,
};
use crate::present::sections::SurfaceKind;
use blended::Blended;
use layers::{Bound, COLORS, SHARES, Textures, cleared, cleared_depth};
use screen_box::ScreenBox;
use stages::*;
use transparency::{Remaining, Unhidden, Unsealed};

pub(super) fn load_shaders(app: &mut App) {
    load_shader_library!(app, "layers.wgsl");
    load_shader_library!(app, "rays.wgsl");
    load_shader_library!(app, "waves.wgsl");
    embedded_asset!(app, "buried.wgsl");
    embedded_asset!(app, "composite.wgsl");
    embedded_asset!(app, "depth_search.wgsl");
    embedded_asset!(app, "foam.wgsl");
    embedded_asset!(app, "front.wgsl");
    embedded_asset!(app, "shade.wgsl");
    embedded_asset!(app, "sun_map.wgsl");
    embedded_asset!(app, "sunlight.wgsl");
    embedded_asset!(app, "volume.wgsl");
}

/// In meters, as in shade.wgsl.
const BLENDED_DISTANCE_UNIT: f32 = 0.02;

/// A pipeline, and the draws to make with it. `None` if there are no draws, or until it has compiled.
type Work<'a> = Option<(ReadyPipeline<'a>, Vec<&'a Draw>)>;

/// One view's clear liquid, as it is drawn.
struct Liquid<'a, 'w, 's, 'd> {
    view: &'a ViewItem<'w, 's>,
    drawing: &'a DrawContext<'d>,
    variant: Variant,
    covered: ScreenBox,
    size: UVec2,
    /// Only for a camera that may be under water.
    nearest_blended: f32,
}

/// The results of shading.
struct Shaded {
    color: TextureView,
    clearness: TextureView,
    depth: TextureView,
}

fn record(work: &Work, pass: &mut wgpu::RenderPass) {
    work.iter()
        .for_each(|(pipeline, draws)| draws.iter().for_each(|draw| pipeline.draw(pass, draw)));
}

impl<'a> Liquid<'a, '_, '_, '_> {
    fn work(&self, kind: DrawKind, spec: &'static PipelineSpec, variant: Variant) -> Work<'a> {
        let (draws, _) = self.drawing.work(self.view, |draw| draw.kind == kind)?;
        Some((self.drawing.pipeline(spec, variant)?, draws))
    }

    fn mesh_work(&self, spec: &'static PipelineSpec, variant: Variant) -> Work<'a> {
        self.work(DrawKind::Mesh(SurfaceKind::Clear), spec, variant)
    }

    /// The general pipelines are always compiled, so that a change of case leaves no frame undrawn.
    fn shade(
        &self,
        scene_depth: &TextureView,
        textures: &mut Textures,
        context: &mut RenderContext,
    ) -> Option<Shaded> {
        let Self { view, drawing, variant, covered, size, nearest_blended } = *self;
        let (plain, is_outside) = (variant.off_screen(), !covered.is_cut);
        let faces = self.mesh_work(&FRONT, Variant::of(plain.key));
        let culled = Variant { cull: Some(Face::Back), ..Variant::of(plain.key) };
        let faces = is_outside.then(|| self.mesh_work(&FRONT, culled)).flatten().or(faces);
        let thickness = self.mesh_work(&THICKNESS, plain);
        let foam = self.work(DrawKind::Foam { has_layer: true }, &FOAM, plain);
        let samples = self.work(DrawKind::Samples, &SAMPLES, plain);
        let general = self.mesh_work(&SHADE, Variant { definitions: ["GENERAL", ""], ..variant });
        let is_simple = is_outside && foam.is_none() && samples.is_none();
        let simple = is_simple.then(|| self.mesh_work(&SHADE, variant)).flatten();
        let layers_read = if simple.is_some() { 1 } else { 3 };
        let (first, (shading, draws), _) =
            (&faces.as_ref()?.0, simple.or(general)?, thickness.as_ref()?);

        let (depth, (front, front_layers)) = (textures.depth(size), textures.array::<3>(size));
        let targets = front_layers.each_ref().map(cleared);
        render_pass(context, "particle_surface_front", &targets, cleared_depth(&depth), |pass| {
            view.set_viewport(pass, 1);
            first.bind_view(pass, view.offset);
            record(&faces, pass);
        });

        let downsample = variant.downsample;
        let (volume, layers) = textures.array::<4>(size.map(|side| side.div_ceil(downsample)));
        let scene_depth = (scene_depth, variant.depth_samples);
        let bound = Bound {
            scene_depth,
            scene: None,
            front_depth: Some(&depth),
            front: &front,
            volume: None,
        };
        let group = textures.bind(drawing, bound);
        let sums = [
            ("particle_surface_thickness", &thickness, &layers[..1], downsample),
            ("particle_surface_foam", &foam, &layers[1..2], downsample),
            ("particle_surface_colors", &samples, &layers[2..], 2 * downsample),
        ];
        for (name, work, targets, downsample) in sums.into_iter().take(layers_read) {
            let targets = Vec::from_iter(targets.iter().map(cleared));
            render_pass(context, name, &targets, None, |pass| {
                view.set_viewport(pass, downsample);
                first.bind_view(pass, view.offset);
                pass.set_bind_group(2, &*group, &[]);
                record(work, pass);
            });
        }

        let scene = Some(view.target.main_texture_view());
        let group = textures.bind(drawing, Bound { scene, volume: Some(&volume), ..bound });
        let [color, clearness] = [COLORS, SHARES].map(|format| textures.single(size, format));
        let targets = [&color, &clearness].map(cleared);
        render_pass(context, "particle_surface_shading", &targets, None, |pass| {
            covered.set_viewport(pass, view);
            view.bind_lights(pass);
            pass.set_bind_group(3, &*group, &[]);
            shading.bind(pass, draws[0]);
            let first = 3 * (nearest_blended.min(1e3) / BLENDED_DISTANCE_UNIT) as u32;
            pass.draw(first..first + 3, 0..1);
        });
        Some(Shaded { color, clearness, depth })
    }

    fn composite(&self, shaded: &Option<Shaded>, work: &Work, pass: &mut wgpu::RenderPass) {
        let Self { view, drawing, covered, .. } = *self;
        let (Some(shaded), Some((pipeline, draws))) = (shaded, work) else { return };
        let entries = BindGroupEntries::sequential((&shaded.color, &shaded.depth));
        covered.set_viewport(pass, view);
        pipeline.bind_view(pass, view.offset);
        pass.set_bind_group(2, &*drawing.bind(pair_layout(), &entries), &[]);
        pipeline.draw(pass, draws[0]);
    }
}

type LiquidView =
    (View, Option<&'static ViewPrepassTextures>, Has<OrderIndependentTransparencySettings>);

pub(super) fn draw(
    view: ViewQuery<LiquidView>,
    (mut textures, unsealed): (Textures, Res<Unsealed>),
    (blended, sprites): (Blended, Sprites),
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let (view, prepass, has_oit) = view.into_inner();
    let (view, drawing, context) = (&view, &drawing, &mut context);
    let Some((variant, size)) = drawing.variant(view).zip(view.camera.physical_target_size) else {
        return;
    };
    let seen = drawing.draws.seen_in(view.view, view.layers);
    let meshes = Vec::from_iter(seen.filter(|draw| draw.is_clear_mesh()));
    let covered = ScreenBox::of(view, &meshes);
    let downsample = if meshes.iter().all(|draw| draw.is_halved) { 4 } else { 2 };
    let layered = Variant { depth_samples: scene_depth::samples(view), downsample, ..variant };
    let is_near = covered.is_cut;
    let nearest_blended = if is_near { blended.nearest(view, drawing) } else { 0.0 };
    let liquid = Liquid { view, drawing, variant: layered, covered, size, nearest_blended };
    let shaded = meshes.first().and_then(|&first| {
        let reach = ScreenBox::with_shadows(view, &meshes);
        let depth =
            scene_depth::get((view, variant), (first, reach), (&mut textures, drawing), context)?;
        sunlight::apply((view, layered), (&meshes, &depth), (&mut textures, drawing), context);
        liquid.shade(&depth, &mut textures, context)
    });

    let has_blended = blended.has_any(view, drawing);
    let has_prepass = prepass.is_some_and(has_any);
    let is_last = !(has_blended || has_prepass || sprites.are_early(view) || is_near);
    let with_depth = is_last.then(|| liquid.mesh_work(&COMPOSITE_WITH_DEPTH, variant)).flatten();
    let is_last = with_depth.is_some();
    let composite = with_depth.or(liquid.mesh_work(&COMPOSITE, variant));
    // Order-independent transparency can draw a mesh only once, so the liquid must not hide it.
    let is_open = has_oit && has_blended;
    // Drops wait until the liquid's depth can hide them, unless a transmissive mesh is to show them.
    let has_late_drops = shaded.is_some() && !(is_last || is_open || sprites.are_early(view));
    let has_drops = !has_late_drops && drops::has_any(view, drawing);
    // Drops are in the air, so the view from under water is drawn over them.
    let submerged = Variant { definitions: ["UNDER_WATER", ""], ..variant };
    let submerged =
        (is_near && has_drops).then(|| liquid.mesh_work(&COMPOSITE, submerged)).flatten();
    if shaded.is_some() || has_drops {
        view.main_pass(context, "particle_surface_composite", |pass| {
            liquid.composite(&shaded, &composite, pass);
            if has_drops {
                pass.set_scissor_rect(0, 0, size.x, size.y);
                drops::record(pass, view, drawing);
                liquid.composite(&shaded, &submerged, pass);
            }
        });
    }

    *unsealed.lock() = shaded.filter(|_| !is_last).map(|Shaded { color, clearness, .. }| {
        let (format, count) = (view.view.target_format, variant.key.msaa_samples());
        let unhidden = (has_blended && !is_open).then(|| Unhidden {
            picture: textures.single(size, format),
            samples: (count > 1).then(|| textures.get(size.extend(1), format, count).default_view),
            clearness,
            shaded: color,
        });
        Remaining { covered, unhidden, seals: !is_open, has_late_drops }
    });
}
