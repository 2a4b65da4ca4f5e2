//! Reading and writing snapshot files.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek, Write},
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
};

use crate::{
    common::error::{ParticleError, Result, room_for},
    snapshot::header::Header,
};

pub(crate) fn failure(path: &Path, error: io::Error) -> ParticleError {
    ParticleError::File { path: path.into(), reason: error.to_string() }
}

/// Atomic replace: writes a temporary file beside the target, and renames it once it is complete.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    static WRITTEN: AtomicU64 = AtomicU64::new(0);
    // Write through a symbolic link instead of replacing it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let serial = WRITTEN.fetch_add(1, Ordering::Relaxed);
    let partial = target.with_file_name(format!(".{}-{serial}.partial", std::process::id()));
    let write = || {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or is not a plain file"));
        }
        let mut file = File::create(&partial)?;
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&partial, &target)
    };
    write().map_err(|error| {
        _ = fs::remove_file(&partial);
        failure(path, error)
    })
}

/// Reads a file twice: first through a small buffer to verify its checksum, then into memory.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let failed = |error| failure(path, error);
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    let mut file = BufReader::with_capacity(1 << 16, file);
    let mut start = Vec::new();
    file.by_ref().take(Header::BYTES as u64).read_to_end(&mut start).map_err(failed)?;
    let header = Header::read(&start)?;
    header.check_length(length)?;

    let mut sum = crc32fast::Hasher::new();
    while let part @ [_, ..] = file.fill_buf().map_err(failed)? {
        sum.update(part);
        let len = part.len();
        file.consume(len);
    }
    header.check_sum(sum.finalize())?;

    let mut bytes = room_for(length as usize)?;
    file.rewind().and_then(|()| file.take(length).read_to_end(&mut bytes)).map_err(failed)?;
    Ok(bytes)
}
