//! Reads an entity's joints and morph weights.

use bevy::{
    ecs::{entity_disabling::Disabled, system::SystemParam},
    math::Affine3A,
    mesh::{
        morph::MeshMorphWeights,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    prelude::*,
};

use crate::{
    collision::{
        extractor::Extractor,
        mesh_source::{LARGEST, Topology},
    },
    common::{
        error::{ParticleError, Result},
        validate::in_range,
    },
};

pub(super) struct Posture {
    /// An entity that is the same for all the meshes of one skeleton, or of one set of weights.
    pub animation: Entity,
    pub joints: Vec<Affine3A>,
    pub weights: Vec<f32>,
    /// Whether any was set within a fixed loop.
    pub is_fixed: bool,
}

#[derive(SystemParam)]
pub(super) struct Postures<'w, 's> {
    pub skins: Query<'w, 's, &'static SkinnedMesh>,
    morphs: Query<'w, 's, Ref<'static, MeshMorphWeights>>,
    shared_morphs: Query<'w, 's, Ref<'static, MorphWeights>, Allow<Disabled>>,
    bindposes: Option<Res<'w, Assets<SkinnedMeshInverseBindposes>>>,
}

impl Postures<'_, '_> {
    /// `None` while the inverse bindposes load.
    pub fn of(
        &self,
        entity: Entity,
        topology: &Topology,
        extractor: &Extractor,
    ) -> Result<Option<Posture>> {
        let mut posture =
            Posture { animation: entity, joints: Vec::new(), weights: Vec::new(), is_fixed: false };
        let is_fixed = |changed| extractor.poses.is_fixed(changed);
        if let Some(morphs) =
            self.morphs.get(entity).ok().filter(|_| !topology.morph_offsets.is_empty())
        {
            (posture.weights, posture.is_fixed) = match &*morphs {
                MeshMorphWeights::Value { weights } => {
                    (weights.clone(), is_fixed(morphs.last_changed()))
                }
                MeshMorphWeights::Reference(owner) => self
                    .shared_morphs
                    .get(*owner)
                    .map(|own| (own.weights().to_vec(), is_fixed(own.last_changed())))
                    .unwrap_or_default(),
            };
            if let MeshMorphWeights::Reference(owner) = *morphs {
                posture.animation = owner;
            }
            posture.weights.resize(topology.morph_offsets.len() / topology.vertex_count, 0.0);
            for &weight in &posture.weights {
                in_range("MorphWeights", weight, -1e3..=1e3)?;
            }
        }
        let Some(skin) = self.skins.get(entity).ok().filter(|_| !topology.influences.is_empty())
        else {
            return Ok(Some(posture));
        };
        extractor
            .loader
            .check(skin.inverse_bindposes.id().untyped(), "SkinnedMesh::inverse_bindposes")?;
        let Some(bindposes) =
            self.bindposes.as_ref().and_then(|all| all.get(&skin.inverse_bindposes))
        else {
            return Ok(None);
        };
        let frames = extractor.poses.hierarchy.frames_above(entity);
        for (&joint, &bindpose) in skin.joints.iter().zip(bindposes.iter()) {
            let note = |changed| posture.is_fixed |= is_fixed(changed);
            let placed = extractor.poses.hierarchy.relative(joint, &frames, note);
            let transform = placed.map(|own| own * Affine3A::from_mat4(bindpose));
            let is_tame =
                |own: &Affine3A| own.to_cols_array().iter().all(|part| part.abs() <= LARGEST);
            let range = "entities with a finite `Transform` and inverse bindpose";
            let error = || {
                ParticleError::invalid("SkinnedMesh::joints", format!("a list with {joint}"), range)
            };
            posture.joints.push(transform.filter(is_tame).ok_or_else(error)?);
        }
        if posture.joints.is_empty() {
            return Err(ParticleError::invalid(
                "SkinnedMesh::joints",
                "empty",
                "the mesh's joints",
            ));
        }
        Ok(Some(Posture { animation: skin.joints[0], ..posture }))
    }
}
