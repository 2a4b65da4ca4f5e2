//! Drawing every batch into a view, after its opaque meshes.

use bevy::{
    camera::{MainPassResolutionOverride, Viewport, visibility::RenderLayers},
    ecs::query::QueryData,
    pbr::MeshViewBindGroup,
    prelude::*,
    render::{
        camera::ExtractedCamera,
        diagnostic::RecordDiagnostics,
        render_resource::*,
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        view::{ViewDepthTexture, ViewTarget},
    },
};

use super::pipeline::SpherePipelines;
use crate::render::node::Handoff;

/// Each batch's anchor and radius, for the shader.
#[derive(Resource, Default)]
pub(super) struct Placements {
    buffer: DynamicUniformBuffer<Vec4>,
    offsets: Vec<u32>,
    bind_group: Option<(BufferId, BindGroup)>,
}

pub(super) fn init(mut commands: Commands) {
    commands.insert_resource(Placements::default());
}

pub(super) fn write_placements(
    mut placements: ResMut<Placements>,
    handoff: Res<Handoff>,
    pipelines: Res<SpherePipelines>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let Placements { buffer, offsets, bind_group } = &mut *placements;
    buffer.clear();
    offsets.clear();
    if handoff.batches.is_empty() {
        return;
    }
    offsets.extend(
        handoff
            .batches
            .iter()
            .map(|batch| buffer.push(&batch.placement.anchor.extend(batch.placement.radius))),
    );
    buffer.write_buffer(&device, &queue);
    let (Some(id), Some(binding)) = (buffer.buffer().map(Buffer::id), buffer.binding()) else {
        return;
    };
    if bind_group.as_ref().is_none_or(|(bound, _)| *bound != id) {
        let layout = cache.get_bind_group_layout(&pipelines.placement_layout);
        *bind_group = Some((
            id,
            device.create_bind_group(
                "particle placement",
                &layout,
                &BindGroupEntries::single(binding),
            ),
        ));
    }
}

#[derive(QueryData)]
pub(super) struct View {
    entity: Entity,
    camera: &'static ExtractedCamera,
    target: &'static ViewTarget,
    depth: &'static ViewDepthTexture,
    bindings: &'static MeshViewBindGroup,
    layers: Option<&'static RenderLayers>,
    resolution: Option<&'static MainPassResolutionOverride>,
}

pub(super) fn draw(
    view: ViewQuery<View>,
    handoff: Res<Handoff>,
    placements: Res<Placements>,
    pipelines: Res<SpherePipelines>,
    cache: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let view = view.into_inner();
    let layers = view.layers.unwrap_or_default();
    let batches = handoff.batches.iter().zip(&placements.offsets);
    let mut batches = batches.filter(|(batch, _)| batch.layers.intersects(layers)).peekable();
    let pipeline =
        pipelines.by_view.get(&view.entity).and_then(|&id| cache.get_render_pipeline(id));
    let (Some(pipeline), Some((_, placement)), Some(_)) =
        (pipeline, &placements.bind_group, batches.peek())
    else {
        return;
    };

    let diagnostics = context.diagnostic_recorder();
    let diagnostics = diagnostics.as_deref();
    let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        label: Some("particle_spheres"),
        color_attachments: &[Some(view.target.get_color_attachment())],
        depth_stencil_attachment: Some(view.depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    let span = diagnostics.pass_span(&mut pass, "particle_spheres");
    if let Some(viewport) =
        Viewport::from_viewport_and_override(view.camera.viewport.as_ref(), view.resolution)
    {
        let (corner, size) =
            (viewport.physical_position.as_vec2(), viewport.physical_size.as_vec2());
        pass.set_viewport(
            corner.x,
            corner.y,
            size.x,
            size.y,
            viewport.depth.start,
            viewport.depth.end,
        );
    }
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &*view.bindings.main, &view.bindings.main_offsets);
    pass.set_bind_group(1, &*view.bindings.binding_array, &[]);
    for (batch, &offset) in batches {
        pass.set_bind_group(2, &**placement, &[offset]);
        pass.set_vertex_buffer(0, batch.vertices.slice(..));
        pass.draw(0..4, 0..batch.placement.len);
    }
    span.end(&mut pass);
}
