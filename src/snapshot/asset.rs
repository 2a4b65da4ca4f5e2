//! A snapshot as a value and an asset.

use std::{path::Path, sync::Arc};

use bevy::{ecs::world::WorldId, prelude::*};

use crate::{
    common::{
        error::{ParticleError, Result},
        validate::same_scale,
    },
    particles::system::ParticleSystem,
    snapshot::{contents::Contents, file, format, resampling::resampled},
};

/// All that a system is at the end of a step, apart from its components. Cloning it is cheap.
///
/// [`TakeSnapshot`](crate::TakeSnapshot) makes one, and [`RestoreSnapshot`](crate::RestoreSnapshot)
/// or [`InitialSnapshot`](crate::InitialSnapshot) brings it back, on either back end. Files that
/// end in `.particles` load as this asset. Every later release of the crate reads them.
///
/// ```
/// # use bevy::{prelude::*, tasks::IoTaskPool};
/// # use bevy_cuda_particles::prelude::*;
/// App::new().add_observer(|taken: On<SnapshotTaken>| {
///     let snapshot = taken.snapshot.clone();
///     let save = async move {
///         if let Err(error) = snapshot.save("assets/pond.particles") {
///             error!("{error}");
///         }
///     };
///     IoTaskPool::get().spawn(save).detach();
/// });
/// ```
#[derive(Asset, Clone, Reflect)]
#[reflect(opaque, Clone, Debug)]
#[type_path = "bevy_cuda_particles"]
pub struct ParticleSnapshot {
    pub(crate) contents: Arc<Contents>,
    /// Where it was taken, and each material's entity there. No file holds this.
    pub(crate) origin: Option<(WorldId, Arc<[Entity]>)>,
}

impl ParticleSnapshot {
    /// The steps that the system had completed.
    pub fn step(&self) -> u64 {
        self.contents.summary.steps
    }

    /// Its particles, and so the least capacity that can take it at its own radius.
    pub fn count(&self) -> u32 {
        self.contents.summary.count
    }

    /// Its particles' radius, in meters.
    pub fn radius(&self) -> f32 {
        self.contents.summary.radius
    }

    /// The same liquid and grains in particles of another radius, with each material's volume kept.
    /// They get new ids. Soft spheres give an error.
    ///
    /// Restoring does this where the radii differ, and the game waits meanwhile. For a large
    /// snapshot, call it on another thread first.
    pub fn at_radius(&self, radius: f32) -> Result<Self, ParticleError> {
        ParticleSystem::new(1, radius).validate()?;
        if same_scale(radius, self.radius()) {
            return Ok(self.clone());
        }
        let contents = Arc::new(resampled(&self.contents, radius)?);
        Ok(Self { contents, origin: self.origin.clone() })
    }

    /// What a file of it holds.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::encode(&self.contents)
    }

    /// Reads what [`Self::to_bytes`] gave. It allocates no more than twice the length of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParticleError> {
        format::decode(bytes).map(|contents| Self { contents: Arc::new(contents), origin: None })
    }

    /// Writes a file, and blocks until it is on the disk. One that is there already is replaced
    /// whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), ParticleError> {
        file::replace(path.as_ref(), &self.to_bytes())
    }

    /// Reads a file, and blocks meanwhile. Its length and checksum are checked before it is taken
    /// into memory.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ParticleError> {
        Self::from_bytes(&file::read(path.as_ref())?)
    }
}

/// Two are equal if their files would be.
impl PartialEq for ParticleSnapshot {
    fn eq(&self, other: &Self) -> bool {
        self.contents == other.contents
    }
}

impl std::fmt::Debug for ParticleSnapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut fields = f.debug_struct("ParticleSnapshot");
        fields.field("step", &self.step()).field("count", &self.count());
        fields.field("radius", &self.radius()).finish_non_exhaustive()
    }
}
