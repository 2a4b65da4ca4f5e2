//! Colliders and rigid bodies: pose tracking, mesh baking, broad phase and two-way coupling.

pub(crate) mod baking;
pub(crate) mod body;
pub(crate) mod bounds;
pub(crate) mod broad_phase;
pub(crate) mod bvh;
pub(crate) mod collider;
pub(crate) mod collider_set;
pub(crate) mod constraints;
pub(crate) mod coupling;
pub(crate) mod extract;
pub(crate) mod extracted;
pub(crate) mod extractor;
pub(crate) mod impulses;
pub(crate) mod loading;
pub(crate) mod mesh_cache;
pub(crate) mod models;
pub(crate) mod placed;
pub(crate) mod poses;
pub(crate) mod proxy;
pub(crate) mod scene_meshes;
pub(crate) mod shape;
pub(crate) mod solid;
pub(crate) mod spawn_poses;
pub(crate) mod stale_colliders;
pub(crate) mod tick;
