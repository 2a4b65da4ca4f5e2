//! Shared plumbing for the looks' render passes: the view, pipelines and draw calls.

use bevy::{
    camera::{MainPassResolutionOverride, Viewport, visibility::RenderLayers},
    ecs::{query::QueryData, system::SystemParam},
    pbr::{MeshPipeline, MeshPipelineKey, MeshViewBindGroup, ViewKeyCache},
    prelude::*,
    render::{
        camera::ExtractedCamera,
        diagnostic::RecordDiagnostics,
        render_resource::*,
        renderer::{RenderContext, RenderDevice},
        view::{ExtractedView, ViewDepthTexture, ViewTarget, ViewUniformOffset},
    },
};
use wgpu::RenderPass;

use super::{
    draws::{Draw, Draws},
    pipelines::{Input, PipelineSpec, Pipelines},
};

/// A camera's view.
#[derive(QueryData)]
pub(super) struct View {
    pub camera: &'static ExtractedCamera,
    pub view: &'static ExtractedView,
    pub target: &'static ViewTarget,
    pub depth: &'static ViewDepthTexture,
    pub offset: &'static ViewUniformOffset,
    pub layers: Option<&'static RenderLayers>,
    bindings: &'static MeshViewBindGroup,
    resolution: Option<&'static MainPassResolutionOverride>,
}

impl ViewItem<'_, '_> {
    /// Sets the viewport, for targets that are `downsample` times smaller than the view's.
    pub fn set_viewport(&self, pass: &mut RenderPass, downsample: u32) {
        let whole = Viewport {
            physical_size: self.camera.physical_target_size.unwrap_or(UVec2::ONE),
            ..default()
        };
        let viewport =
            Viewport::from_viewport_and_override(self.camera.viewport.as_ref(), self.resolution)
                .unwrap_or(whole);
        let [corner, size] = [viewport.physical_position, viewport.physical_size]
            .map(|pixels| pixels.as_vec2() / downsample as f32);
        pass.set_viewport(
            corner.x,
            corner.y,
            size.x,
            size.y,
            viewport.depth.start,
            viewport.depth.end,
        );
    }

    /// Calls `record` in a pass that draws lit pipelines into the view's main target.
    pub fn main_pass(
        &self,
        context: &mut RenderContext,
        name: &'static str,
        record: impl FnOnce(&mut RenderPass),
    ) {
        let (color, depth) =
            (self.target.get_color_attachment(), self.depth.get_attachment(StoreOp::Store));
        render_pass(context, name, &[Some(color)], Some(depth), |pass| {
            self.set_viewport(pass, 1);
            pass.set_bind_group(0, &*self.bindings.main, &self.bindings.main_offsets);
            pass.set_bind_group(1, &*self.bindings.binding_array, &[]);
            record(pass);
        });
    }
}

/// Records a render pass, timed under `name` in Bevy's render diagnostics.
pub(super) fn render_pass(
    context: &mut RenderContext,
    name: &'static str,
    color_attachments: &[Option<RenderPassColorAttachment>],
    depth_stencil_attachment: Option<RenderPassDepthStencilAttachment>,
    record: impl FnOnce(&mut RenderPass),
) {
    let diagnostics = context.diagnostic_recorder();
    let diagnostics = diagnostics.as_deref();
    let descriptor = RenderPassDescriptor {
        label: Some(name),
        color_attachments,
        depth_stencil_attachment,
        ..default()
    };
    let encoder = context.command_encoder();
    let span = diagnostics.time_span(encoder, name);
    record(&mut encoder.begin_render_pass(&descriptor));
    span.end(encoder);
}

/// A compiled pipeline.
pub(super) struct ReadyPipeline<'a> {
    pipeline: &'a RenderPipeline,
    stage: &'static PipelineSpec,
    bind_groups: &'a (BindGroup, BindGroup),
}

impl ReadyPipeline<'_> {
    /// Binds the view uniform, for an unlit pipeline.
    pub fn bind_view(&self, pass: &mut RenderPass, view: &ViewUniformOffset) {
        pass.set_bind_group(0, &*self.bind_groups.1, &[view.offset]);
    }

    /// A full-screen pipeline reads nothing from `draw`, but still needs its uniform bound.
    pub fn draw(&self, pass: &mut RenderPass, draw: &Draw) {
        let (Draw { frame, sections, offset, .. }, input) = (draw, self.stage.input);
        pass.set_pipeline(self.pipeline);
        pass.set_bind_group(1 + u32::from(self.stage.lit), &*self.bind_groups.0, &[*offset]);
        let (start, count) = match input {
            Input::Screen => return pass.draw(0..3, 0..1),
            Input::Vertices => (0, sections.vertices),
            // A frame written before the look changed may have no details.
            Input::Detailed if sections.details == 0 => return,
            Input::Detailed => {
                pass.set_vertex_buffer(1, frame.slice(sections.details_offset()..));
                (0, sections.vertices)
            }
            Input::Diffuse => (sections.diffuse_offset(), sections.diffuse),
        };
        pass.set_vertex_buffer(0, frame.slice(start..));
        pass.draw(0..4, 0..count);
    }
}

#[derive(SystemParam)]
pub(super) struct DrawContext<'w> {
    pub draws: Res<'w, Draws>,
    pub device: Res<'w, RenderDevice>,
    pipelines: Res<'w, Pipelines>,
    cache: Res<'w, PipelineCache>,
    meshes: Res<'w, MeshPipeline>,
    assets: Res<'w, AssetServer>,
    keys: Res<'w, ViewKeyCache>,
}

impl DrawContext<'_> {
    /// The view's `wanted` draws and its pipeline key, or `None` if there are no such draws.
    pub fn work(
        &self,
        view: &ViewItem,
        wanted: impl Fn(&Draw) -> bool,
    ) -> Option<(Vec<&Draw>, MeshPipelineKey)> {
        let draws: Vec<_> = self.draws.on(view.layers).filter(|draw| wanted(draw)).collect();
        let key = *self.keys.get(&view.view.retained_view_entity)?;
        (!draws.is_empty()).then_some((draws, key))
    }

    /// `None` until the pipeline has compiled.
    pub fn pipeline(
        &self,
        stage: &'static PipelineSpec,
        key: MeshPipelineKey,
    ) -> Option<ReadyPipeline<'_>> {
        let id = self.pipelines.id(stage, key, (&self.cache, &self.meshes, &self.assets))?;
        let (pipeline, bind_groups) =
            (self.cache.get_render_pipeline(id)?, self.draws.bind_groups.as_ref()?);
        Some(ReadyPipeline { pipeline, stage, bind_groups })
    }

    pub fn bind(&self, layout: BindGroupLayoutDescriptor, entries: &[BindGroupEntry]) -> BindGroup {
        self.device.create_bind_group(None, &self.cache.get_bind_group_layout(&layout), entries)
    }
}
