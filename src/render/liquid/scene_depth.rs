//! The opaque scene's depth, in a texture that shaders can read.
//!
//! That is the view's own depth buffer, except with MSAA on GL, where wgpu has no multisampled
//! textures. There depth_search.wgsl recovers it through depth tests.

use bevy::{
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_resource::{binding_types::*, *},
        renderer::{RenderAdapterInfo, RenderContext},
    },
};

use super::{
    layers::{SHARES, Textures, cleared_depth},
    screen_box::ScreenBox,
};
use crate::{
    present::sections::SurfaceKind,
    render::{
        draw_context::{DrawContext, ViewItem, render_pass},
        draws::Draw,
        node::Handoff,
        pipelines::{ADD, Input, PipelineSpec, Variant, set_blend, set_targets},
    },
};

/// As in depth_search.wgsl.
const ROUNDS: u32 = 4;
const SLICES: u32 = 7;
/// The search reaches this factor nearer and farther than the liquid, for what it reflects and shades.
const MARGIN: f32 = 1.6;

/// Makes depth buffers readable, while there is clear liquid. Cameras with one target share one.
pub(in crate::render) fn ask_for_it(
    mut cameras: Query<&mut Camera3d>,
    targets: Query<(Entity, &ExtractedCamera, &Msaa)>,
    handoff: Res<Handoff>,
    adapter: Res<RenderAdapterInfo>,
) {
    let mut meshes = handoff.systems.values().flat_map(|own| &own.appearance.sections.meshes);
    if !meshes.any(|mesh| mesh.surface.kind == SurfaceKind::Clear) {
        return;
    }
    for (entity, own, _) in &targets {
        let has_msaa =
            targets.iter().any(|(_, other, msaa)| other.target == own.target && msaa.samples() > 1);
        if let Ok(mut camera) = cameras.get_mut(entity)
            && !(has_msaa && adapter.backend == wgpu::Backend::Gl)
        {
            camera.depth_texture_usages.0 |= TextureUsages::TEXTURE_BINDING.bits();
        }
    }
}

fn layout() -> BindGroupLayoutDescriptor {
    let entries =
        (texture_2d(TextureSampleType::Float { filterable: false }), uniform_buffer::<Vec4>(false));
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    BindGroupLayoutDescriptor::new("particle depth search", &entries)
}

static COUNT: PipelineSpec = PipelineSpec {
    name: "particle depth search",
    shader: "liquid/depth_search.wgsl",
    fragment: "count_slices",
    input: Input::Screen,
    lit: false,
    adjust: |descriptor, _| {
        descriptor.layout.push(layout());
        set_targets(descriptor, &[SHARES]);
        set_blend(descriptor, BlendState { color: ADD, alpha: ADD }, false);
    },
};

static WRITE: PipelineSpec = PipelineSpec {
    name: "particle depth search result",
    fragment: "write_depth",
    adjust: |descriptor, _| descriptor.layout.push(layout()),
    ..COUNT
};

fn is_readable(view: &ViewItem) -> bool {
    view.depth.texture.usage().contains(TextureUsages::TEXTURE_BINDING)
}

/// The number of samples in what [`get`] returns.
pub(super) fn samples(view: &ViewItem) -> u32 {
    if is_readable(view) { view.depth.texture.sample_count() } else { 1 }
}

/// `None` until the pipelines have compiled. `liquid` covers the view's clear liquid.
pub(super) fn get(
    (view, variant): (&ViewItem, Variant),
    (draw, liquid): (&Draw, ScreenBox),
    (textures, drawing): (&mut Textures, &DrawContext),
    context: &mut RenderContext,
) -> Option<TextureView> {
    if is_readable(view) {
        return Some(view.depth.view().clone());
    }
    let (count, write) =
        (drawing.pipeline(&COUNT, variant), drawing.pipeline(&WRITE, variant.off_screen()));
    let (count, write, size) = (count?, write?, view.camera.physical_target_size?);
    // An orthographic camera's depth is linear, and so has no such ratios.
    let [nearest, farthest] = liquid.depths;
    let range = match view.view.clip_from_view.w_axis.w == 1.0 {
        true => [nearest + (nearest - farthest), farthest - (nearest - farthest)],
        false => [nearest * MARGIN, farthest / MARGIN],
    };
    let range = drawing.device.create_buffer_with_data(&BufferInitDescriptor {
        label: None,
        contents: bytemuck::bytes_of(&[range[0].min(1.0), range[1].max(1e-4 * range[0]), 0.0, 0.0]),
        usage: BufferUsages::UNIFORM,
    });
    let [digits, known] = [(); 2].map(|()| textures.get(size.extend(1), SHARES, 1));
    let sample_count = view.depth.texture.sample_count();
    let sampled = (sample_count > 1).then(|| textures.get(size.extend(1), SHARES, sample_count));
    let entries = BindGroupEntries::sequential((&known.default_view, range.as_entire_binding()));
    let group = drawing.bind(layout(), &entries);
    for round in 0..ROUNDS {
        let load = if round == 0 { LoadOp::Clear(default()) } else { LoadOp::Load };
        let target = RenderPassColorAttachment {
            view: &sampled.as_ref().unwrap_or(&digits).default_view,
            depth_slice: None,
            resolve_target: sampled.as_ref().map(|_| &*digits.default_view),
            ops: Operations { load, store: StoreOp::Store },
        };
        let depth = view.depth.get_attachment(StoreOp::Store);
        render_pass(
            context,
            "particle_surface_depth_search",
            &[Some(target)],
            Some(depth),
            |pass| {
                view.set_viewport(pass, 1);
                count.bind_view(pass, view.offset);
                count.bind(pass, draw);
                pass.set_bind_group(2, &*group, &[]);
                pass.draw(3 * SLICES * round..3 * SLICES * (round + 1), 0..1);
            },
        );
        let (from, to) = (digits.texture.as_image_copy(), known.texture.as_image_copy());
        context.command_encoder().copy_texture_to_texture(from, to, known.texture.size());
    }
    let found = textures.depth(size);
    render_pass(context, "particle_surface_depth_search", &[], cleared_depth(&found), |pass| {
        view.set_viewport(pass, 1);
        write.bind_view(pass, view.offset);
        pass.set_bind_group(2, &*group, &[]);
        write.draw(pass, draw);
    });
    Some(found)
}
