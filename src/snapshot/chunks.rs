//! Tagged chunks: each is a name, a record size and a record count, followed by the records.
//!
//! A record may gain fields at its end without a new format version. Fields that an older file
//! lacks read as 0.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};

use crate::{
    common::error::{Result, room_for},
    snapshot::header::{damaged, refuse},
};

/// UTF-8, padded with zeros.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub(super) struct Name([u8; 24]);

impl Name {
    /// `text` must be at most 24 bytes long, so it must not come from a file.
    pub fn of(text: &str) -> Self {
        let mut name = Self::zeroed();
        name.0[..text.len()].copy_from_slice(text.as_bytes());
        name
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).trim_end_matches('\0').escape_debug().collect()
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ChunkHeader {
    name: Name,
    record_bytes: u32,
    records: u32,
}

/// Appends a chunk to a file, unless it has no records.
pub(super) fn write_chunk(file: &mut Vec<u8>, name: &str, record_bytes: usize, bytes: &[u8]) {
    let (record_bytes, records) = (record_bytes as u32, (bytes.len() / record_bytes) as u32);
    if records > 0 {
        file.extend(bytemuck::bytes_of(&ChunkHeader {
            name: Name::of(name),
            record_bytes,
            records,
        }));
        file.extend_from_slice(bytes);
    }
}

pub(super) fn write_list<T: Pod>(file: &mut Vec<u8>, name: &str, records: &[T]) {
    write_chunk(file, name, size_of::<T>(), bytemuck::cast_slice(records));
}

/// The unread rest of a file.
pub(super) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn bytes(&mut self, records: u32, record_bytes: usize) -> Result<&'a [u8]> {
        let len = (records as usize).saturating_mul(record_bytes);
        self.0.split_off(..len).map_or_else(|| damaged("a list's length"), Ok)
    }

    pub fn one<T: Pod>(&mut self) -> Result<T> {
        self.bytes(1, size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }
}

/// Zero-extends records of `from_bytes` each to `to_bytes`, where `to_bytes` ≥ `from_bytes`.
pub(super) fn widened<T: Pod>(bytes: &[u8], from_bytes: usize, to_bytes: usize) -> Result<Vec<T>> {
    let len = bytes.len() / from_bytes * to_bytes / size_of::<T>();
    let mut items = room_for(len)?;
    items.resize(len, T::zeroed());
    let records = bytemuck::cast_slice_mut::<T, u8>(&mut items).chunks_mut(to_bytes);
    records
        .zip(bytes.chunks(from_bytes))
        .for_each(|(to, from)| to[..from_bytes].copy_from_slice(from));
    Ok(items)
}

pub(super) fn unknown<T>(what: impl std::fmt::Display) -> Result<T> {
    refuse(format!("it has {what}, which this program does not know. Update bevy_cuda_particles"))
}

/// A file's chunks that have not yet been taken: each one's record size and bytes.
pub(super) struct Chunks<'a>(BTreeMap<Name, (usize, &'a [u8])>);

impl<'a> Chunks<'a> {
    /// Far more than any release has written.
    const MAX_COUNT: usize = 256;

    pub fn read(mut rest: Cursor<'a>) -> Result<Self> {
        let mut chunks = BTreeMap::new();
        while !rest.0.is_empty() {
            let ChunkHeader { name, record_bytes, records } = rest.one()?;
            let chunk = (record_bytes as usize, rest.bytes(records, record_bytes as usize)?);
            if chunks.insert(name, chunk).is_some() || chunks.len() > Self::MAX_COUNT {
                return damaged("its list of chunks");
            }
        }
        Ok(Self(chunks))
    }

    /// A chunk's records, zero-extended to `record_bytes`. An absent chunk has none.
    pub fn take_sized<T: Pod>(&mut self, name: &str, record_bytes: usize) -> Result<Vec<T>> {
        match self.0.remove(&Name::of(name)) {
            None => Ok(Vec::new()),
            Some((stored, _)) if stored > record_bytes => {
                unknown(format!("longer records in `{name}`"))
            }
            // This bounds the memory that a file can make us allocate.
            Some((stored, _)) if 2 * stored < record_bytes => damaged("a record's size"),
            Some((stored, bytes)) => widened(bytes, stored, record_bytes),
        }
    }

    pub fn take<T: Pod>(&mut self, name: &str) -> Result<Vec<T>> {
        self.take_sized(name, size_of::<T>())
    }

    pub fn take_one<T: Pod>(&mut self, name: &str) -> Result<T> {
        match self.take(name)?[..] {
            [record] => Ok(record),
            _ => damaged(&format!("the chunk `{name}`")),
        }
    }

    /// Fails if any chunk was not taken, because ignoring it would lose data.
    pub fn finish(self) -> Result<()> {
        self.0.keys().next().map_or(Ok(()), |name| unknown(format!("a chunk `{}`", name.text())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file() -> Vec<u8> {
        let mut file = Vec::new();
        write_list(&mut file, "pairs", &[[1u32, 2], [3, 4]]);
        write_list::<u32>(&mut file, "none", &[]);
        file
    }

    fn take<const N: usize>(name: &str) -> Result<Vec<[u32; N]>>
    where
        [u32; N]: Pod,
    {
        Chunks::read(Cursor(&file()))?.take(name)
    }

    #[test]
    fn an_older_record_is_filled_up_with_zeros() {
        assert_eq!(take("pairs"), Ok(vec![[1, 2], [3, 4]]));
        assert_eq!(take("pairs"), Ok(vec![[1, 2, 0], [3, 4, 0]]));
        assert_eq!(take::<1>("none"), Ok(vec![]));
    }

    #[test]
    fn what_cannot_be_read_whole_is_refused() {
        let file = file();
        let refusals = [
            (take::<1>("pairs").err(), "longer records in `pairs`"),
            (take::<5>("pairs").err(), "a record's size"),
            (Chunks::read(Cursor(&file)).and_then(Chunks::finish).err(), "a chunk `pairs`"),
            (Chunks::read(Cursor(&file.repeat(2))).err(), "its list of chunks"),
            (Chunks::read(Cursor(&file[..file.len() - 1])).err(), "a list's length"),
        ];
        for (error, words) in refusals {
            assert!(
                error.as_ref().is_some_and(|error| error.to_string().contains(words)),
                "{error:?}"
            );
        }
    }
}
