//! Waiting for assets and bakes. Only the sources that are near one wait for it.

use bevy::{
    asset::{LoadState, UntypedAssetId},
    ecs::system::SystemParam,
    math::bounding::Aabb3d,
    prelude::*,
};

use crate::{
    collision::broad_phase::{EVERYWHERE, Zone, Zones},
    common::error::{ParticleError, Result},
    particles::layers::ParticleLayers,
};

/// In metres: how far from its entity a mesh that has not loaded is taken to reach, for a system that
/// has had particles, and for one that has not.
const PROP_REACH: f32 = 50.0;
const LEVEL_REACH: f32 = 250.0;

/// A mesh or a scene that is not ready.
#[derive(Clone, Copy)]
pub(crate) struct Pending {
    pub entity: Entity,
    pub layers: ParticleLayers,
    pub origin: Vec3,
    /// Once it has loaded: its box, and the seconds until its bake is due.
    pub bake: Option<(Aabb3d, f32)>,
}

/// How far the source that asks has got.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SourceStage {
    /// Its system has never had a particle.
    First,
    New,
    /// It has been giving particles without the mesh.
    Running,
}

#[derive(Resource, Default)]
pub(crate) struct Loading {
    /// What this tick lacks, but for the bakes that are far from all of the zones.
    pub pending: Vec<Pending>,
    pub zones: Zones,
    /// Whether there is any bake, near or far.
    pub has_bakes: bool,
}

impl Loading {
    /// The entity that a source in this zone waits for.
    pub fn awaited(&self, zone: &Zone, stage: SourceStage) -> Option<Entity> {
        let holds = |pending: &&Pending| {
            let round = |reach: f32| (Aabb3d::new(pending.origin, Vec3::splat(reach)), 0.0);
            let (aabb, seconds) = match (pending.bake, stage) {
                (Some(bake), _) => bake,
                (None, SourceStage::Running) => return false,
                (None, SourceStage::New) => round(PROP_REACH),
                // A level that has not been placed may be anywhere.
                (None, SourceStage::First) if pending.origin == Vec3::ZERO => (EVERYWHERE, 0.0),
                (None, SourceStage::First) => round(LEVEL_REACH),
            };
            zone.reaches(aabb, pending.layers, seconds)
        };
        self.pending.iter().find(holds).map(|pending| pending.entity)
    }
}

/// The asset server, in an app that has one.
#[derive(SystemParam)]
pub(crate) struct Loader<'w> {
    server: Option<Res<'w, AssetServer>>,
}

impl Loader<'_> {
    /// An error if waiting for the asset is of no use. `field` is where it is held.
    pub fn check(&self, id: UntypedAssetId, field: &'static str) -> Result<()> {
        match self.server.as_ref().and_then(|server| server.get_load_state(id)) {
            Some(LoadState::Failed(error)) => Err(ParticleError::invalid(
                field,
                format!("missing ({error})"),
                "an asset that loads",
            )),
            _ => Ok(()),
        }
    }
}
