//! Waiting for assets to load and meshes to bake. Only nearby particle sources wait.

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

/// The assumed half size of an unloaded mesh around its entity, in meters: for a system that has
/// had particles, and for one that has not.
const PROP_REACH: f32 = 50.0;
const LEVEL_REACH: f32 = 250.0;

/// A mesh or a scene that is not ready.
#[derive(Clone, Copy)]
pub(crate) struct Pending {
    pub entity: Entity,
    pub layers: ParticleLayers,
    pub origin: Vec3,
    /// Once loaded: the mesh's AABB, and the seconds until its bake is due.
    pub bake: Option<(Aabb3d, f32)>,
}

/// The progress of a particle source, which decides what it waits for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SourceStage {
    /// The source's system has never had a particle.
    First,
    New,
    /// The source has already been emitting without the mesh.
    Running,
}

#[derive(Resource, Default)]
pub(crate) struct Loading {
    /// The meshes and scenes missing in this tick, except for bakes that are far from all zones.
    pub pending: Vec<Pending>,
    pub zones: Zones,
    /// Whether any bake is outstanding, near or far.
    pub has_bakes: bool,
}

impl Loading {
    /// The entity that a source in this zone must wait for, if any.
    pub fn awaited(&self, zone: &Zone, stage: SourceStage) -> Option<Entity> {
        let holds = |pending: &&Pending| {
            let round = |reach: f32| (Aabb3d::new(pending.origin, Vec3::splat(reach)), 0.0);
            let (aabb, seconds) = match (pending.bake, stage) {
                (Some(bake), _) => bake,
                (None, SourceStage::Running) => return false,
                (None, SourceStage::New) => round(PROP_REACH),
                // A level left at the origin may extend anywhere.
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
    /// Returns an error if the asset failed to load. `field` names the asset in that error.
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
