//! The snapshots that systems are about to be restored from.

use bevy::{ecs::entity::EntityIndexMap, prelude::*};

use crate::snapshot::asset::ParticleSnapshot;

#[derive(Clone)]
pub(crate) enum RestoreSource {
    /// By [`RestoreSnapshot`]. It goes on with a run.
    Given(ParticleSnapshot),
    /// These two start one, in place of the fills.
    Checkpoint(ParticleSnapshot),
    Asset(Handle<ParticleSnapshot>),
}

#[derive(Resource, Default)]
pub(crate) struct Restores(pub EntityIndexMap<RestoreSource>);

impl Restores {
    pub fn are_wanted(&self) -> bool {
        !self.0.is_empty()
    }

    /// What the system is about to become.
    pub(crate) fn waiting(&self, system: Entity) -> Option<&ParticleSnapshot> {
        match self.0.get(&system)? {
            RestoreSource::Given(snapshot) | RestoreSource::Checkpoint(snapshot) => Some(snapshot),
            RestoreSource::Asset(_) => None,
        }
    }
}
