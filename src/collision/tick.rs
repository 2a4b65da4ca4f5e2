//! A system's place and clock in one tick.

use crate::{
    collision::{bounds::ParticleBounds, broad_phase::Zone, loading::SourceStage},
    particles::{layers::ParticleLayers, movement::Movement, system::ParticleSystem},
};

/// What one tick of a system takes from its own components, validated.
pub(crate) struct Tick {
    pub system: ParticleSystem,
    pub bounds: Option<ParticleBounds>,
    pub movement: Movement,
    pub layers: ParticleLayers,
    pub seconds: f32,
    /// The zone of its entity, and how far its new sources have got.
    pub home: Zone,
    pub stage: SourceStage,
}

impl Tick {
    /// A movement as the particles feel it. A jump has no speed, unless they jump too.
    pub fn beside(&self, movement: Movement) -> Movement {
        if self.movement.jumped_from.is_some() { movement } else { movement.halted_by_jump() }
    }
}
