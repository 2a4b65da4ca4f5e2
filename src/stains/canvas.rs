//! The meshes that can be stained, and the way from world space into each one's own.

use bevy::{
    camera::primitives::{Aabb, MeshAabb},
    ecs::{entity_disabling::Disabled, system::SystemParam},
    math::{Affine3A, bounding::Aabb3d},
    mesh::{
        morph::MeshMorphWeights,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    prelude::*,
};

use crate::{
    collision::{
        broad_phase::{Bvh, merged},
        scene_meshes::NotSolid,
    },
    particles::hierarchy::{Hierarchy, scale_of},
    present::custom_mesh::ParticleMesh,
    stains::{bricks::Spot, components::ParticleStains, extract::Solidity},
};

pub(super) struct Canvas {
    pub entity: Entity,
    /// Whether it has a skin or morphs.
    pub is_posed: bool,
    /// One for each joint, or else one for the mesh.
    frames: Vec<Frame>,
}

struct Frame {
    origin: Vec3A,
    from_world: Affine3A,
    scale: Vec3,
}

impl Canvas {
    /// A spot of world space in the mesh's own, by way of its nearest joint. Also gives the mesh's scale.
    pub fn localize(&self, spot: Spot) -> (Spot, Vec3) {
        let distance = |own: &Frame| own.origin.distance_squared(spot.center.into());
        let nearest = self.frames.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let &Frame { from_world, scale, .. } = nearest.expect("a mesh has a frame");
        let normal = from_world.transform_vector3(spot.normal) * scale * scale;
        (Spot { center: from_world.transform_point3(spot.center), normal, ..spot }, scale)
    }
}

/// Some meshes, with a BVH of their AABBs.
pub(super) struct Canvases {
    pub all: Vec<Canvas>,
    bvh: Bvh,
}

impl Canvases {
    /// Those that a spot in world space may reach.
    pub fn near(&self, spot: &Spot) -> impl Iterator<Item = &Canvas> + use<'_> {
        let aabb = Aabb3d::new(spot.center, Vec3::splat(spot.radius));
        self.bvh.overlapping(aabb).into_iter().map(|index| &self.all[index])
    }
}

type MeshParts =
    (&'static Mesh3d, Option<&'static Aabb>, Option<&'static SkinnedMesh>, Has<MeshMorphWeights>);

#[derive(SystemParam)]
pub(super) struct CanvasQuery<'w, 's> {
    pub hierarchy: Hierarchy<'w, 's>,
    solidity: Solidity<'w, 's>,
    roots: Query<'w, 's, (), (With<ParticleStains>, Allow<Disabled>)>,
    meshes: Query<'w, 's, MeshParts, (Without<NotSolid>, Without<ParticleMesh>)>,
    assets: Option<Res<'w, Assets<Mesh>>>,
    bindposes: Option<Res<'w, Assets<SkinnedMeshInverseBindposes>>>,
}

impl CanvasQuery<'_, '_> {
    /// The nearest `ParticleStains` at or above an entity.
    pub fn root_of(&self, entity: Entity) -> Option<Entity> {
        self.hierarchy.self_and_ancestors(entity).find(|&own| self.roots.contains(own))
    }

    fn frame(&self, entity: Entity, bindpose: Mat4) -> Option<Frame> {
        let (pose, stretch) = self.hierarchy.place(entity).ok()?;
        let linear = stretch * Mat3::from_mat4(bindpose);
        let place =
            Affine3A::from(pose) * Affine3A::from_mat3(stretch) * Affine3A::from_mat4(bindpose);
        Some(Frame {
            origin: pose.translation,
            from_world: place.inverse(),
            scale: scale_of(linear),
        })
    }

    pub fn canvas(&self, entity: Entity) -> Option<Canvas> {
        let (.., skin, has_morphs) = self.meshes.get(entity).ok()?;
        let frames = match skin {
            Some(skin) => {
                let joints = skin
                    .joints
                    .iter()
                    .zip(self.bindposes.as_ref()?.get(&skin.inverse_bindposes)?.iter());
                joints.filter_map(|(&joint, &bindpose)| self.frame(joint, bindpose)).collect()
            }
            None => Vec::from_iter(self.frame(entity, Mat4::IDENTITY)),
        };
        (!frames.is_empty()).then_some(Canvas {
            entity,
            is_posed: skin.is_some() || has_morphs,
            frames,
        })
    }

    /// In world space.
    fn aabb(&self, Canvas { entity, frames, .. }: &Canvas) -> Option<Aabb3d> {
        let (mesh, aabb, skin, _) = self.meshes.get(*entity).ok()?;
        // A skinned mesh's component may have the bounds of its pose.
        let computed = || self.assets.as_ref()?.get(mesh)?.compute_aabb();
        let Aabb { center, half_extents } =
            aabb.copied().filter(|_| skin.is_none()).or_else(computed).or(aabb.copied())?;
        let places = frames.iter().map(|own| own.from_world.inverse());
        merged(places.map(|own| {
            Aabb3d::new(own.transform_point3a(center), own.matrix3.abs() * half_extents)
        }))
    }

    /// A root's meshes. Those that are colliders are left out unless `has_solid`.
    pub fn below(&self, root: Entity, has_solid: bool) -> Canvases {
        let is_wanted = |&own: &Entity| {
            self.meshes.contains(own)
                && (has_solid || !self.solidity.is_solid(own, &self.hierarchy))
                && self.root_of(own) == Some(root)
        };
        let all = self
            .hierarchy
            .self_and_descendants(root)
            .filter(is_wanted)
            .filter_map(|own| self.canvas(own));
        let (aabbs, all): (Vec<_>, Vec<_>) =
            all.filter_map(|own| Some((self.aabb(&own)?, own))).unzip();
        let mut bvh = Bvh::default();
        bvh.set(aabbs.into_iter());
        Canvases { all, bvh }
    }
}
