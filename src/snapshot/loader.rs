//! The asset loader for `.particles` files.

use bevy::{
    asset::{AssetLoader, AsyncReadExt, LoadContext, io::Reader},
    prelude::*,
};

use crate::{
    common::error::{ParticleError, Result},
    snapshot::{asset::ParticleSnapshot, file::failure, header::Header},
};

/// Does nothing if the app has no `AssetServer`, or if the asset is already registered.
pub(crate) fn register(app: &mut App) {
    let world = app.world();
    if world.contains_resource::<AssetServer>()
        && !world.contains_resource::<Assets<ParticleSnapshot>>()
    {
        app.init_asset::<ParticleSnapshot>()
            .register_asset_reflect::<ParticleSnapshot>()
            .register_asset_loader(SnapshotLoader);
    }
}

#[derive(TypePath)]
struct SnapshotLoader;

impl AssetLoader for SnapshotLoader {
    type Asset = ParticleSnapshot;
    type Settings = ();
    type Error = ParticleError;

    /// Memory grows only with what has been read, and never past the length in a valid header.
    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<ParticleSnapshot> {
        let failed = |error| failure(context.path().path(), error);
        let mut bytes = Vec::new();
        (&mut *reader).take(Header::BYTES as u64).read_to_end(&mut bytes).await.map_err(failed)?;
        let length = Header::read(&bytes)?.length;
        // Read one extra byte, to detect a file that is longer than its header says.
        let mut rest = reader.take(length + 1 - Header::BYTES as u64);
        let mut part = vec![0; 1 << 16];
        while let len @ 1.. = rest.read(&mut part).await.map_err(failed)? {
            bytes.try_reserve(len).map_err(|_| ParticleError::OutOfMemory { bytes: length })?;
            bytes.extend_from_slice(&part[..len]);
        }
        ParticleSnapshot::from_bytes(&bytes)
    }

    fn extensions(&self) -> &[&str] {
        &["particles"]
    }
}
