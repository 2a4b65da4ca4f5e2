//! A system's surface as a Bevy mesh, for a user's own `Material`.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues, VertexFormat},
    prelude::*,
};

use crate::{
    common::{error::ParticleError, problems::Problems},
    particles::{material_table::MaterialTable, system::ParticleSystem},
    present::{drawables::Drawables, room::refit, sections::SurfaceKind},
};

/// Draws a system's liquid or sand with the `MeshMaterial3d` on this entity, in place of its look's
/// own shading.
///
/// The plugin gives the entity a `Mesh3d`, fills that on the GPU in every frame, and sets the
/// entity's `GlobalTransform`. The mesh has positions, normals and the attributes below, but no
/// texture coordinates. It holds lone particles too, as small blobs. The look still gives its
/// colors and size, and must be a surface or sand.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn spawn(mut commands: Commands, mut materials: ResMut<Assets<StandardMaterial>>) {
///     let mercury = commands.spawn((ParticleSystem::default(), Liquid::water())).id();
///     let metal = StandardMaterial { metallic: 1.0, perceptual_roughness: 0.1, ..default() };
///     commands.spawn((ParticleMesh::new(mercury), MeshMaterial3d(materials.add(metal))));
/// }
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform, Visibility, NoFrustumCulling, MeshRoom)]
#[non_exhaustive]
pub struct ParticleMesh {
    /// The system whose surface this is.
    #[entities]
    pub system: Entity,
    /// The entity of the only material to take. Default `None`, which takes all that no other
    /// `ParticleMesh` names.
    #[entities]
    pub material: Option<Entity>,
}

const fn attribute(name: &'static str, place: u64, format: VertexFormat) -> MeshVertexAttribute {
    MeshVertexAttribute::new(name, 0x7061_7274_6963_6c00 + place, format)
}

impl ParticleMesh {
    /// The particles' sRGB color. The fourth component is of no use.
    pub const ATTRIBUTE_COLOR: MeshVertexAttribute =
        attribute("Particle_Color", 0, VertexFormat::Unorm8x4);
    /// The normal of the wall that a vertex lies on, and 1. Elsewhere it is all 0.
    pub const ATTRIBUTE_WALL: MeshVertexAttribute =
        attribute("Particle_Wall", 1, VertexFormat::Snorm8x4);
    /// The direction of the flow, and `w`: it moves about 2^(127 `w` / 8 − 9) radii in a step.
    pub const ATTRIBUTE_FLOW: MeshVertexAttribute =
        attribute("Particle_Flow", 2, VertexFormat::Snorm8x4);

    /// All of this system's surfaces.
    pub fn new(system: Entity) -> Self {
        Self { system, material: None }
    }

    setters! {
        with_system => system: Entity,
        with_material => material: Entity,
    }

    /// A bit mask of the slots that it asks for.
    pub(super) fn slots_in(&self, table: &MaterialTable) -> u32 {
        let wanted =
            table.slots().iter().filter(|own| self.material.is_none_or(|one| one == own.entity));
        wanted.map(|slot| 1 << slot.index).sum()
    }
}

impl Default for ParticleMesh {
    fn default() -> Self {
        Self::new(Entity::PLACEHOLDER)
    }
}

/// The entity's asset, and how many vertices and quads that has room for.
#[derive(Component, Default)]
#[component(clone_behavior = Ignore)]
pub(crate) struct MeshRoom(Option<Handle<Mesh>>, usize);

/// A mesh with the layout of `abi::MeshVertex`. Bevy orders attributes by their ids.
fn blank_mesh(room: usize) -> Mesh {
    use VertexAttributeValues::*;
    let normal = MeshVertexAttribute { format: VertexFormat::Snorm16x4, ..Mesh::ATTRIBUTE_NORMAL };
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vec![[0.0; 3]; room])
        .with_inserted_attribute(normal, Snorm16x4(vec![[0; 4]; room]))
        .with_inserted_attribute(ParticleMesh::ATTRIBUTE_COLOR, Unorm8x4(vec![[0; 4]; room]))
        .with_inserted_attribute(ParticleMesh::ATTRIBUTE_WALL, Snorm8x4(vec![[0; 4]; room]))
        .with_inserted_attribute(ParticleMesh::ATTRIBUTE_FLOW, Snorm8x4(vec![[0; 4]; room]))
        .with_inserted_indices(Indices::U32(vec![0; 6 * room]))
}

/// Keeps each entity's asset large enough for its surface, and at its system's anchor.
pub(crate) fn fit(
    mut entities: Query<(Entity, &ParticleMesh, &mut MeshRoom, &mut GlobalTransform)>,
    systems: Query<(), With<ParticleSystem>>,
    (mut drawables, mut assets): (ResMut<Drawables>, ResMut<Assets<Mesh>>),
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let Drawables { systems: drawn, meshes, .. } = &mut *drawables;
    meshes.clear();
    for (entity, mesh, mut room, mut place) in &mut entities {
        if room.0.is_none() && !systems.contains(mesh.system) {
            let range = "an entity with a `ParticleSystem`";
            problems
                .ignore(entity, ParticleError::invalid("ParticleMesh::system", mesh.system, range));
        }
        if let Some(drawable) = drawn.get(&mesh.system) {
            let (appearance, kind) = (&drawable.appearance, SurfaceKind::Custom(entity));
            place.set_if_neq(GlobalTransform::from_translation(appearance.placement.anchor));
            let sections = appearance.sections.meshes.iter().find(|own| own.surface.kind == kind);
            // A new asset takes a frame to arrive, so it is made before the old one is full.
            let needed = sections.map_or(0, |own| own.vertices.count.max(own.quads.count) as usize);
            let fitted = refit(room.1, needed + needed / 8);
            if needed > 0 && fitted != room.1 {
                room.1 = fitted;
                let handle = room.0.get_or_insert_with(|| assets.reserve_handle());
                _ = assets.insert(&*handle, blank_mesh(fitted));
                commands.entity(entity).try_insert(Mesh3d(handle.clone()));
            }
        }
        meshes.extend(room.0.as_ref().map(|handle| (entity, handle.id())));
    }
}

pub(crate) fn on_remove(removed: On<Remove, ParticleMesh>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<(Mesh3d, MeshRoom)>();
}
