//! A snapshot as bytes: a header, then lists of records. See docs/snapshots.md.
//!
//! Records are written as they lie in memory. A change to any is a new version, and the older ones
//! are migrated as they are read.

use bevy::math::Vec3;
use bytemuck::{Pod, Zeroable};

use crate::{
    abi,
    common::error::{ParticleError, Result, room_for},
    effects::foam::ParticleFoam,
    particles::{
        store::saving::{Bearing, Stock},
        system::ParticleSystem,
    },
    snapshot::contents::{
        Contents, PoseDelta, SavedBody, SavedConstraints, SavedEmitter, SavedMaterial, SavedMotion,
        SavedVelocity, Summary,
    },
};

/// A transfer as text changes its first byte or its line ends.
const MAGIC: [u8; 8] = *b"\x89PRTCL\r\n";
const VERSION: u32 = 2;
/// The largest file, 8 GiB. No system gives a larger one.
const MAX_BYTES: u64 = 1 << 33;

const _: () = {
    assert!(cfg!(target_endian = "little"));
    assert!(size_of::<Summary>() == 128 && size_of::<Counters>() == 24);
    assert!(size_of::<SavedMaterial>() == 60 && size_of::<PoseDelta>() == 36);
    assert!(size_of::<SavedEmitter>() == 16 && size_of::<SavedBody>() == 40);
    assert!(size_of::<abi::Point>() == 16 && size_of::<abi::Motion>() == 16);
    assert!(size_of::<abi::DensityState>() == 8 && size_of::<abi::Life>() == 8);
    assert!(size_of::<abi::GrainState>() == 16 && size_of::<Bearing>() == 20);
    assert!(size_of::<abi::DiffuseParticle>() == 32);
    assert!(size_of::<SavedMotion>() == 72 && size_of::<SavedVelocity>() == 28);
    assert!(size_of::<SavedConstraints>() == 272);
};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Header {
    magic: [u8; 8],
    version: u32,
    /// The CRC-32 of all that follows the header.
    checksum: u32,
    /// Of the whole file.
    pub length: u64,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Counters {
    next_id: u32,
    next_diffuse: u32,
    has_newborn: u32,
    /// All 0 for none.
    grid: abi::Grid,
}

fn refuse<T>(reason: impl ToString) -> Result<T> {
    Err(ParticleError::BadSnapshot { reason: reason.to_string() })
}

fn damaged<T>(what: &str) -> Result<T> {
    refuse(format!("it is damaged: {what} is not valid"))
}

impl Header {
    pub const BYTES: usize = size_of::<Self>();

    /// `start` is all of a file, or at least its first [`Self::BYTES`].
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

fn list<T: Pod>(items: &[T]) -> (u32, &[u8]) {
    (items.len() as u32, bytemuck::cast_slice(items))
}

pub(crate) fn encode(contents: &Contents) -> Vec<u8> {
    let Contents {
        summary,
        motion,
        materials,
        movers,
        emitters,
        bodies,
        constraints,
        velocities,
        stock,
    } = contents;
    let counters = Counters {
        next_id: stock.next_id,
        next_diffuse: stock.next_diffuse,
        has_newborn: stock.has_newborn.into(),
        grid: stock.grid.unwrap_or_default(),
    };
    let lists = [
        list(materials),
        list(movers),
        list(emitters),
        list(bodies),
        list(&stock.points),
        list(&stock.motions),
        list(&stock.strains),
        list(&stock.lives),
        list(&stock.spins),
        list(&stock.bearings),
        list(&stock.diffuse),
    ];
    let counts = lists.map(|(count, _)| count);
    let head = [
        &[0; Header::BYTES][..],
        bytemuck::bytes_of(summary),
        bytemuck::bytes_of(&counters),
        bytemuck::cast_slice(&counts),
    ];
    let more = [list(velocities), list(&stock.stress_history), list(constraints)];
    let more_counts = more.map(|(count, _)| count);
    let mut parts = Vec::from(head);
    parts.extend(lists.map(|(_, bytes)| bytes));
    parts.extend([bytemuck::bytes_of(motion), bytemuck::cast_slice(&more_counts)]);
    parts.extend(more.map(|(_, bytes)| bytes));
    let mut bytes = parts.concat();
    let checksum = crc32fast::hash(&bytes[Header::BYTES..]);
    let header = Header { magic: MAGIC, version: VERSION, checksum, length: bytes.len() as u64 };
    bytes[..Header::BYTES].copy_from_slice(bytemuck::bytes_of(&header));
    bytes
}

/// What is left to read.
struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    fn bytes(&mut self, len: usize) -> Result<&[u8]> {
        self.0.split_off(..len).map_or_else(|| damaged("a list's length"), Ok)
    }

    fn one<T: Pod>(&mut self) -> Result<T> {
        self.bytes(size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }

    fn list<T: Pod>(&mut self, count: u32) -> Result<Vec<T>> {
        let bytes = self.bytes((count as usize).saturating_mul(size_of::<T>()))?;
        let mut items = room_for(count as usize)?;
        items.resize(count as usize, T::zeroed());
        bytemuck::cast_slice_mut(&mut items).copy_from_slice(bytes);
        Ok(items)
    }
}

/// Format 1 knew only speeds in the world, and measured density with another kernel. So each particle
/// measures its rest density anew, which keeps the pressure that it had. It knew nothing of a body's
/// constraints.
fn migrate_from_1(contents: &mut Contents) {
    contents.motion.relative_speed = contents.summary.cfl.figures[0];
    contents.motion.particle_aabb = [Vec3::splat(-1e18), Vec3::splat(1e18)];
    contents.stock.strains.iter_mut().for_each(|strain| strain.rest = 0.0);
    contents.bodies.iter_mut().for_each(|body| body.share = 1.0);
    contents.constraints = vec![SavedConstraints::zeroed(); contents.bodies.len()];
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Contents> {
    let header = Header::read(bytes)?;
    header.check_length(bytes.len() as u64)?;
    let mut rest = Rest(&bytes[Header::BYTES..]);
    header.check_sum(crc32fast::hash(rest.0))?;

    let (summary, counters): (Summary, Counters) = (rest.one()?, rest.one()?);
    let [
        materials,
        movers,
        emitters,
        bodies,
        points,
        motions,
        strains,
        lives,
        spins,
        bearings,
        diffuse,
    ] = rest.one::<[u32; 11]>()?;
    for (count, most, what) in [
        (points, ParticleSystem::MAX_CAPACITY, "particles"),
        (diffuse, ParticleFoam::MAX_CAPACITY, "flecks of foam"),
    ] {
        if count > most {
            return refuse(format!("it is too large, at {count} {what}. The limit is {most}"));
        }
    }
    let mut contents = Contents {
        summary,
        motion: SavedMotion::zeroed(),
        velocities: Vec::new(),
        constraints: Vec::new(),
        materials: rest.list(materials)?,
        movers: rest.list(movers)?,
        emitters: rest.list(emitters)?,
        bodies: rest.list(bodies)?,
        stock: Stock {
            next_id: counters.next_id,
            next_diffuse: counters.next_diffuse,
            has_newborn: counters.has_newborn != 0,
            grid: Some(counters.grid).filter(|grid| *grid != abi::Grid::default()),
            points: rest.list(points)?,
            motions: rest.list(motions)?,
            strains: rest.list(strains)?,
            lives: rest.list(lives)?,
            spins: rest.list(spins)?,
            stress_history: Vec::new(),
            bearings: rest.list(bearings)?,
            diffuse: rest.list(diffuse)?,
        },
    };
    if header.version == 1 {
        migrate_from_1(&mut contents);
    } else {
        contents.motion = rest.one()?;
        let [velocities, history, constraints] = rest.one::<[u32; 3]>()?;
        contents.velocities = rest.list(velocities)?;
        contents.stock.stress_history = rest.list(history)?;
        contents.constraints = rest.list(constraints)?;
    }
    if !rest.0.is_empty() {
        return damaged("a list's length");
    }
    contents.validate().or_else(damaged).map(|()| contents)
}
