//! Pending restore requests.

use bevy::{ecs::entity::EntityIndexMap, prelude::*};

use crate::snapshot::asset::ParticleSnapshot;

#[derive(Clone)]
pub(crate) enum RestoreSource {
    /// From `RestoreSnapshot`. Continues a run.
    Given(ParticleSnapshot),
    /// This variant and the next start a new run, in place of the fills.
    Checkpoint(ParticleSnapshot),
    Asset(Handle<ParticleSnapshot>),
}

#[derive(Resource, Default)]
pub(crate) struct Restores(pub EntityIndexMap<RestoreSource>);

impl Restores {
    pub fn are_wanted(&self) -> bool {
        !self.0.is_empty()
    }

    /// The snapshot that the system is about to be restored from, unless it is an asset.
    pub(crate) fn waiting(&self, system: Entity) -> Option<&ParticleSnapshot> {
        match self.0.get(&system)? {
            RestoreSource::Given(snapshot) | RestoreSource::Checkpoint(snapshot) => Some(snapshot),
            RestoreSource::Asset(_) => None,
        }
    }
}
