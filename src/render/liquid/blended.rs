//! What a view has that is blended: Bevy's transparent items, and our sprites.

use bevy::{
    core_pipeline::core_3d::Transparent3d,
    ecs::system::SystemParam,
    pbr::{MeshInputUniform, MeshUniform, RenderMeshInstances, get_mesh_instance_world_from_local},
    prelude::*,
    render::{
        batching::gpu_preprocessing::BatchedInstanceBuffers, mesh::RenderMesh,
        render_asset::RenderAssets, render_phase::ViewSortedRenderPhases, sync_world::MainEntity,
    },
};

use crate::render::draw_context::{DrawContext, ViewItem};

#[derive(SystemParam)]
pub(in crate::render) struct Blended<'w> {
    phases: Res<'w, ViewSortedRenderPhases<Transparent3d>>,
    instances: Res<'w, RenderMeshInstances>,
    buffers: Option<Res<'w, BatchedInstanceBuffers<MeshUniform, MeshInputUniform>>>,
    meshes: Res<'w, RenderAssets<RenderMesh>>,
}

impl Blended<'_> {
    /// An item's own distance is from where its mesh was when it was first queued.
    fn center_of(&self, entity: MainEntity) -> Option<Vec3> {
        let instance = self.instances.render_mesh_queue_data(entity)?;
        let (index, buffers) = (instance.current_uniform_index, self.buffers.as_deref());
        let place = get_mesh_instance_world_from_local(entity, index, &self.instances, buffers);
        Some(place.transform_point3(self.meshes.get(instance.mesh_asset_id())?.aabb_center))
    }

    /// Whether the view has anything blended, such as a mesh, a gizmo or our sprites.
    pub(super) fn has_any(&self, view: &ViewItem, drawing: &DrawContext) -> bool {
        self.phases.get(&view.view.retained_view_entity).is_some_and(|own| !own.items.is_empty())
            || drawing.draws.seen_in(view.view, view.layers).any(|draw| draw.is_sprites())
    }

    /// The distance to the nearest mesh's center or system of sprites, or 0 if there is none.
    pub(super) fn nearest(&self, view: &ViewItem, drawing: &DrawContext) -> f32 {
        let eye = view.view.world_from_view.translation();
        let phase = self.phases.get(&view.view.retained_view_entity);
        let items = phase.into_iter().flat_map(|own| own.items.values());
        let sprites =
            drawing.draws.seen_in(view.view, view.layers).filter(|draw| draw.is_sprites());
        let points = (items.filter_map(|item| self.center_of(item.entity.1)))
            .chain(sprites.map(|draw| draw.aabb.closest_point(eye).into()));
        points.map(|point| point.distance(eye)).reduce(f32::min).unwrap_or(0.0)
    }
}
