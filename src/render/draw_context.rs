//! Shared plumbing for the looks' render passes: the view, pipelines and draw calls.

use bevy::{
    camera::{MainPassResolutionOverride, Viewport, visibility::RenderLayers},
    ecs::{query::QueryData, system::SystemParam},
    pbr::{MeshPipeline, MeshViewBindGroup, ViewKeyCache},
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
    draws::{Draw, Draws, Geometry},
    pipelines::{Input, PipelineSpec, Pipelines, Variant},
};
use crate::present::sections::{Instances, Section};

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
    fn main_viewport(&self) -> Viewport {
        let physical_size = self.camera.physical_target_size.unwrap_or(UVec2::ONE);
        Viewport::from_viewport_and_override(self.camera.viewport.as_ref(), self.resolution)
            .unwrap_or(Viewport { physical_size, ..default() })
    }

    /// The main pass's pixels.
    pub fn viewport(&self) -> Rect {
        let Viewport { physical_position: corner, physical_size, .. } = self.main_viewport();
        URect::from_corners(corner, corner + physical_size).as_rect()
    }

    /// Sets the viewport, for targets that are `downsample` times smaller than the view's.
    pub fn set_viewport(&self, pass: &mut RenderPass, downsample: u32) {
        let (rect, depth) = (self.viewport(), self.main_viewport().depth);
        let [corner, size] = [rect.min, rect.size()].map(|pixels| pixels / downsample as f32);
        pass.set_viewport(corner.x, corner.y, size.x, size.y, depth.start, depth.end);
    }

    /// Binds what lit pipelines read of the view.
    pub fn bind_lights(&self, pass: &mut RenderPass) {
        pass.set_bind_group(0, &*self.bindings.main, &self.bindings.main_offsets);
        pass.set_bind_group(1, &*self.bindings.binding_array, &[]);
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
            self.bind_lights(pass);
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

    /// Sets the pipeline. A full-screen one reads nothing from `draw`, but still needs it bound.
    pub fn bind(&self, pass: &mut RenderPass, draw: &Draw) {
        pass.set_pipeline(self.pipeline);
        pass.set_bind_group(1 + u32::from(self.stage.lit), &*self.bind_groups.0, &[draw.offset]);
    }

    pub fn draw(&self, pass: &mut RenderPass, draw: &Draw) {
        self.bind(pass, draw);
        let from = |section: Section| draw.frame.slice(section.offset()..);
        match (self.stage.input, draw.geometry) {
            (Input::Screen, _) => pass.draw(0..3, 0..1),
            (_, Geometry::Mesh { vertices, quads }) => {
                pass.set_vertex_buffer(0, from(vertices));
                pass.set_index_buffer(from(quads), IndexFormat::Uint32);
                pass.draw_indexed(0..6 * quads.count, 0, 0..1);
            }
            // A frame that was written before a camera got its prepass has no details.
            (Input::Detailed, Geometry::Instances(own)) if own.details.count == 0 => {}
            (input, Geometry::Instances(Instances { vertices, details })) => {
                pass.set_vertex_buffer(0, from(vertices));
                if input == Input::Detailed {
                    pass.set_vertex_buffer(1, from(details));
                }
                pass.draw(0..4, 0..vertices.count);
            }
        }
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
    /// The `wanted` draws that the view can see and its pipelines' variant, or `None` if there are no
    /// such draws.
    pub fn work(
        &self,
        view: &ViewItem,
        wanted: impl Fn(&Draw) -> bool,
    ) -> Option<(Vec<&Draw>, Variant)> {
        let seen = self.draws.seen_in(view.view, view.layers);
        let draws = Vec::from_iter(seen.filter(|draw| wanted(draw)));
        (!draws.is_empty()).then_some((draws, self.variant(view)?))
    }

    pub fn variant(&self, view: &ViewItem) -> Option<Variant> {
        self.keys.get(&view.view.retained_view_entity).copied().map(Variant::of)
    }

    /// `None` until the pipeline has compiled.
    pub fn pipeline(
        &self,
        stage: &'static PipelineSpec,
        variant: Variant,
    ) -> Option<ReadyPipeline<'_>> {
        let id = self.pipelines.id(stage, variant, (&self.cache, &self.meshes, &self.assets))?;
        let (pipeline, bind_groups) =
            (self.cache.get_render_pipeline(id)?, self.draws.bind_groups.as_ref()?);
        Some(ReadyPipeline { pipeline, stage, bind_groups })
    }

    pub fn bind(&self, layout: BindGroupLayoutDescriptor, entries: &[BindGroupEntry]) -> BindGroup {
        self.device.create_bind_group(None, &self.cache.get_bind_group_layout(&layout), entries)
    }
}
