//! The header that every version of the format begins with.

use bytemuck::{Pod, Zeroable};

use crate::{
    common::error::{ParticleError, Result},
    effects::foam::ParticleFoam,
    particles::system::ParticleSystem,
};

/// Detects text-mode transfers, which change the first byte or the line ending.
const MAGIC: [u8; 8] = *b"\x89PRTCL\r\n";
const VERSION: u32 = 2;
/// The maximum file size, 32 GiB. No system produces a larger file.
const MAX_BYTES: u64 = 1 << 35;

const _: () = assert!(cfg!(target_endian = "little"), "records are written as they lie in memory");

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Header {
    magic: [u8; 8],
    pub version: u32,
    /// The CRC-32 of everything after the header.
    checksum: u32,
    /// The length of the whole file, in bytes.
    pub length: u64,
}

pub(super) fn refuse<T>(reason: impl ToString) -> Result<T> {
    Err(ParticleError::BadSnapshot { reason: reason.to_string() })
}

pub(super) fn damaged<T>(what: &str) -> Result<T> {
    refuse(format!("it is damaged: {what} is not valid"))
}

/// Refuses more particles, or more diffuse particles, than a system can have.
pub(super) fn check_counts(particles: u32, diffuse: u32) -> Result<()> {
    for (count, most, what) in [
        (particles, ParticleSystem::MAX_CAPACITY, "particles"),
        (diffuse, ParticleFoam::MAX_CAPACITY, "flecks of foam"),
    ] {
        if count > most {
            return refuse(format!("it is too large, at {count} {what}. The limit is {most}"));
        }
    }
    Ok(())
}

impl Header {
    /// Fills in the first [`Self::BYTES`] of a file.
    pub fn write(file: &mut [u8]) {
        let checksum = crc32fast::hash(&file[Self::BYTES..]);
        let header = Self { magic: MAGIC, version: VERSION, checksum, length: file.len() as u64 };
        file[..Self::BYTES].copy_from_slice(bytemuck::bytes_of(&header));
    }

    pub const BYTES: usize = size_of::<Self>();

    /// `start` is a whole file, or at least its first [`Self::BYTES`].
    pub fn read(start: &[u8]) -> Result<Self> {
        if !start.iter().zip(MAGIC).all(|(&found, wanted)| found == wanted) {
            return refuse("it is another kind of file, or was copied as text");
        }
        let Some(bytes) = start.get(..Self::BYTES) else {
            return refuse(format!("it is cut short, at {} bytes", start.len()));
        };
        let header: Self = bytemuck::pod_read_unaligned(bytes);
        let (Self { version, length, .. }, most) = (header, MAX_BYTES);
        if version > VERSION {
            refuse(format!(
                "it is in format {version}, which is newer than this program's {VERSION}. Update \
                 bevy_cuda_particles"
            ))
        } else if length > most {
            refuse(format!("it is too large, at {length} bytes. The limit is {most}"))
        } else if version == 0 || length < Self::BYTES as u64 {
            damaged("its header")
        } else {
            Ok(header)
        }
    }

    pub fn check_length(&self, found: u64) -> Result<()> {
        let length = self.length;
        match found.cmp(&length) {
            std::cmp::Ordering::Less => {
                refuse(format!("it is cut short, at {found} of {length} bytes"))
            }
            std::cmp::Ordering::Equal => Ok(()),
            _ => refuse(format!("it is too large: it goes on past its {length} bytes")),
        }
    }

    pub fn check_sum(&self, found: u32) -> Result<()> {
        if found == self.checksum { Ok(()) } else { damaged("its checksum") }
    }
}
