//! The components for starting from a snapshot, and for checkpointing.

use bevy::prelude::*;

use crate::{particles::system::ParticleSystem, snapshot::asset::ParticleSnapshot};

/// On a system: it starts from a snapshot, in place of its fills. It acts once each time that it is
/// inserted.
///
/// The system waits while the asset loads. If that fails, or the snapshot does not
/// [suit it](crate::RestoreSnapshot), there is an error, and its fills act after all.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn setup(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((
///         ParticleSystem::new(50_000, 0.02),
///         Liquid::water(),
///         InitialSnapshot::new(assets.load("pond.particles")),
///     ));
/// }
/// ```
#[derive(Component, FromTemplate, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(ParticleSystem)]
#[non_exhaustive]
pub struct InitialSnapshot {
    /// What it starts from. Default: none, which is an error.
    pub snapshot: Handle<ParticleSnapshot>,
}

impl InitialSnapshot {
    /// A start from `snapshot`.
    pub fn new(snapshot: Handle<ParticleSnapshot>) -> Self {
        Self { snapshot }
    }

    /// Sets [`snapshot`](Self::snapshot).
    #[must_use]
    pub fn with_snapshot(self, snapshot: Handle<ParticleSnapshot>) -> Self {
        Self { snapshot }
    }
}

/// On a system: keeps a recent snapshot in host memory. After a lasting GPU error, the system goes
/// on from that on the CPU.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((ParticleSystem::default(), ParticleCheckpoint::new(5.0)));
/// ```
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleCheckpoint {
    /// Simulated seconds from one snapshot to the next, from 0 to 1,000,000. The next is not begun
    /// until the last has arrived, nor while fills wait for a mesh. Default 10.
    pub interval: f32,
    #[reflect(ignore)]
    pub(crate) latest: Option<ParticleSnapshot>,
}

impl ParticleCheckpoint {
    /// One every `interval` seconds.
    pub fn new(interval: f32) -> Self {
        Self { interval, latest: None }
    }

    /// Sets [`interval`](Self::interval).
    #[must_use]
    pub fn with_interval(self, interval: f32) -> Self {
        Self { interval, ..self }
    }

    /// The last snapshot that was taken of the system, or restored into it.
    pub fn latest(&self) -> Option<&ParticleSnapshot> {
        self.latest.as_ref()
    }
}

impl Default for ParticleCheckpoint {
    fn default() -> Self {
        Self::new(10.0)
    }
}
