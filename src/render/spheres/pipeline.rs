//! The spheres' pipeline: Bevy's mesh pipeline for the view, with our shader and vertices.
//!
//! Starting from Bevy's keeps its bindings and shader definitions for lights, fog and tone mapping.

use bevy::{
    asset::load_embedded_asset,
    ecs::entity::EntityHashMap,
    mesh::{
        MeshVertexBufferLayout, MeshVertexBufferLayoutRef, MeshVertexBufferLayouts,
        VertexBufferLayout,
    },
    pbr::{MeshPipeline, MeshPipelineKey, ViewKeyCache},
    platform::collections::HashMap,
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_resource::{binding_types::uniform_buffer, *},
        view::ExtractedView,
    },
};

#[derive(Resource)]
pub(super) struct SpherePipelines {
    shader: Handle<Shader>,
    /// Bevy's pipeline is asked for a mesh with no attributes.
    no_mesh: MeshVertexBufferLayoutRef,
    pub placement_layout: BindGroupLayoutDescriptor,
    by_key: HashMap<MeshPipelineKey, Option<CachedRenderPipelineId>>,
    pub by_view: EntityHashMap<CachedRenderPipelineId>,
}

pub(super) fn init(mut commands: Commands, assets: Res<AssetServer>) {
    let no_mesh = MeshVertexBufferLayout::new(Vec::new(), VertexBufferLayout::default());
    let entries =
        BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, uniform_buffer::<Vec4>(true));
    commands.insert_resource(SpherePipelines {
        shader: load_embedded_asset!(&*assets, "spheres.wgsl"),
        no_mesh: MeshVertexBufferLayouts::default().insert(no_mesh),
        placement_layout: BindGroupLayoutDescriptor::new("particle placement", &entries),
        by_key: default(),
        by_view: default(),
    });
}

pub(super) fn specialize(
    mut pipelines: ResMut<SpherePipelines>,
    views: Query<(Entity, &ExtractedView), With<ExtractedCamera>>,
    view_keys: Res<ViewKeyCache>,
    meshes: Res<MeshPipeline>,
    cache: Res<PipelineCache>,
) {
    pipelines.by_view.clear();
    for (entity, view) in &views {
        let Some(&key) = view_keys.get(&view.retained_view_entity) else { continue };
        if !pipelines.by_key.contains_key(&key) {
            let id = pipelines
                .describe(&meshes, key)
                .map(|descriptor| cache.queue_render_pipeline(descriptor));
            pipelines.by_key.insert(key, id);
        }
        if let Some(id) = pipelines.by_key[&key] {
            pipelines.by_view.insert(entity, id);
        }
    }
}

impl SpherePipelines {
    fn describe(
        &self,
        meshes: &MeshPipeline,
        key: MeshPipelineKey,
    ) -> Option<RenderPipelineDescriptor> {
        let mut descriptor = meshes.specialize(key, &self.no_mesh).ok()?;
        descriptor.label = Some("particle spheres".into());
        descriptor.set_layout(2, self.placement_layout.clone());
        descriptor.primitive =
            PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() };
        descriptor.multisample.alpha_to_coverage_enabled = key.msaa_samples() > 1;

        let formats = [VertexFormat::Float32x3, VertexFormat::Unorm8x4];
        descriptor.vertex.buffers =
            vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)];
        descriptor.vertex.shader = self.shader.clone();
        let fragment = descriptor.fragment.as_mut()?;
        fragment.shader = self.shader.clone();
        // Bevy's lighting module imports its material bindings, though none is used here.
        for definitions in [&mut descriptor.vertex.shader_defs, &mut fragment.shader_defs] {
            definitions.push(bevy::shader::ShaderDefVal::UInt("MATERIAL_BIND_GROUP".into(), 3));
        }
        // Alpha carries the outline's coverage, which must not make the picture see-through.
        let keep_most = BlendComponent {
            src_factor: BlendFactor::One,
            dst_factor: BlendFactor::One,
            operation: BlendOperation::Max,
        };
        fragment.targets.first_mut()?.as_mut()?.blend =
            Some(BlendState { color: BlendComponent::REPLACE, alpha: keep_most });
        Some(descriptor)
    }
}
