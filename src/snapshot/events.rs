//! The events for taking and restoring snapshots.

use bevy::prelude::*;

use crate::snapshot::asset::ParticleSnapshot;

/// Asks for a snapshot of a system as its last step left it. [`SnapshotTaken`] brings it some
/// frames later, also while time is paused, and no frame waits for the copy. A system that is
/// despawned before then waits for it, and answers at once.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// # let mut world = World::new();
/// let system = world.spawn(ParticleSystem::default()).id();
/// world.trigger(TakeSnapshot::new(system));
/// ```
#[derive(EntityEvent, Clone, Copy, Debug, Reflect)]
#[reflect(Event, Clone, Debug)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct TakeSnapshot {
    /// The system.
    pub entity: Entity,
}

impl TakeSnapshot {
    /// Asks for a snapshot of `system`.
    pub fn new(system: Entity) -> Self {
        Self { entity: system }
    }
}

/// The answer to [`TakeSnapshot`], triggered in `Last`. Requests between two ticks share one.
#[derive(EntityEvent, Clone, Debug, Reflect)]
#[reflect(Event, Clone, Debug)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct SnapshotTaken {
    /// The system, which may have been despawned since.
    pub entity: Entity,
    /// Its state.
    pub snapshot: ParticleSnapshot,
}

/// Replaces a system's particles, counts and step with a snapshot's, at the next fixed tick at
/// which no collider's mesh is loading. Added particles, edits, bursts and fills that are still
/// waiting are dropped.
///
/// The system must have the snapshot's kind of material, and room for its particles. If not, there is
/// an error, and it stays as it is. The particles keep their place relative to the system's entity.
/// Liquid and grains of another radius are [resampled](ParticleSnapshot::at_radius).
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn load_game(mut commands: Commands, pond: Single<Entity, With<ParticleSystem>>) -> Result {
///     commands.trigger(RestoreSnapshot::new(*pond, ParticleSnapshot::load("pond.particles")?));
///     Ok(())
/// }
/// ```
#[derive(EntityEvent, Clone, Debug, Reflect)]
#[reflect(Event, Clone, Debug)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct RestoreSnapshot {
    /// The system.
    pub entity: Entity,
    /// What it is to become.
    pub snapshot: ParticleSnapshot,
}

impl RestoreSnapshot {
    /// Restores `snapshot` into `system`.
    pub fn new(system: Entity, snapshot: ParticleSnapshot) -> Self {
        Self { entity: system, snapshot }
    }
}
