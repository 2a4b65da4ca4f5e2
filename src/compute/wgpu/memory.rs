//! The wgpu buffers behind the handles, and the bind groups that are made of them.
//!
//! Each allocation is a buffer of its own, but for those that records point into. A shader can
//! follow such a pointer only within a buffer that it has bound, so they all share one: the pool.

use std::collections::BTreeMap;

use bevy::platform::collections::HashMap;
use wgpu::{BufferBindingType, BufferUsages};

use super::{
    gpu::Gpu,
    shader::{MAX_STORAGE_BUFFERS, Port, Shader},
    stream::Stream,
};
use crate::{
    common::error::{ParticleError, Result},
    compute::{
        device::{BufferHandle, BufferRange, Dispatch, MemoryKind},
        pass::MAX_ARGUMENT_BYTES,
    },
};

/// The unit of a shader's pointers, and the size of its widest access.
pub(super) const ALIGN: u64 = 16;
/// The most bytes of a buffer that are bound as a uniform. Only shorter buffers ever are.
const UNIFORM_BYTES: u64 = 16 << 10;
const LEAST_POOL_BYTES: u64 = 1 << 16;

/// A number that no other buffer has had.
type Id = usize;
/// Stand-ins for absent buffers. One launch cannot both read and write a buffer.
const ABSENT_READ: Id = 1;
const ABSENT_WRITTEN: Id = 2;
/// Set in the handle of a place in the pool, whose other bits are its offset.
const IN_POOL: usize = 1 << (usize::BITS - 1);

/// A pass, and the buffer at each of its shader's ports.
type GroupKey = (usize, [Id; MAX_STORAGE_BUFFERS as usize + 2]);

#[derive(Default)]
pub(super) struct Memory {
    buffers: HashMap<Id, wgpu::Buffer>,
    made: Id,
    pool: Option<Id>,
    /// The ends of the pool's allocations, by their starts.
    pooled: BTreeMap<u64, u64>,
    groups: HashMap<GroupKey, wgpu::BindGroup>,
}

/// The longest buffer that a shader can bind whole.
pub(super) fn max_buffer_bytes(gpu: &Gpu) -> u64 {
    let limits = gpu.device.limits();
    let most = limits.max_buffer_size.min(limits.max_storage_buffer_binding_size);
    // Shaders take an offset in bytes for a signed number.
    most.min(i32::MAX as u64) / ALIGN * ALIGN
}

/// The start of the first gap of `bytes`. None starts at 0, which is the null pointer.
fn first_fit(taken: &BTreeMap<u64, u64>, bytes: u64) -> u64 {
    let mut start = ALIGN;
    for (&next, &end) in taken {
        if start + bytes <= next {
            break;
        }
        start = end;
    }
    start
}

impl Memory {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let mut memory = Self::default();
        assert_eq!(
            [memory.add(gpu, ALIGN)?, memory.add(gpu, ALIGN)?],
            [ABSENT_READ, ABSENT_WRITTEN]
        );
        Ok(memory)
    }

    fn add(&mut self, gpu: &Gpu, bytes: u64) -> Result<Id> {
        if bytes > max_buffer_bytes(gpu) {
            return Err(ParticleError::OutOfMemory { bytes });
        }
        let copies = BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        let drawing = BufferUsages::VERTEX | BufferUsages::INDEX;
        let usage = BufferUsages::STORAGE | BufferUsages::UNIFORM | drawing | copies;
        self.made += 1;
        self.buffers.insert(self.made, gpu.buffer(bytes, usage)?);
        Ok(self.made)
    }

    /// wgpu keeps the buffer until the work that uses it is done.
    fn remove(&mut self, id: Id) {
        self.buffers.remove(&id);
        self.groups.retain(|(_, ids), _| !ids.contains(&id));
    }

    pub fn allocate(
        &mut self,
        stream: &mut Stream,
        bytes: usize,
        kind: MemoryKind,
    ) -> Result<BufferHandle> {
        let bytes = (bytes as u64).saturating_add(ALIGN - 1) / ALIGN * ALIGN;
        if kind != MemoryKind::Pointee {
            return self.add(&stream.gpu, bytes).map(BufferHandle);
        }
        let start = first_fit(&self.pooled, bytes);
        let old = self.pool.map(|id| self.buffers[&id].clone());
        if old.as_ref().is_none_or(|old| old.size() < start + bytes) {
            let roomy = ((start + bytes) * 3 / 2 / ALIGN * ALIGN).max(LEAST_POOL_BYTES);
            let size = roomy.min(max_buffer_bytes(&stream.gpu)).max(start + bytes);
            let id = self.add(&stream.gpu, size)?;
            if let Some((old, old_id)) = old.zip(self.pool.replace(id)) {
                stream.copy((&self.buffers[&id], 0), (&old, 0), old.size());
                self.remove(old_id);
            }
        }
        self.pooled.insert(start, start + bytes);
        Ok(BufferHandle(IN_POOL | start as usize))
    }

    pub fn release(&mut self, BufferHandle(handle): BufferHandle) {
        if handle & IN_POOL == 0 {
            return self.remove(handle);
        }
        self.pooled.remove(&((handle ^ IN_POOL) as u64));
        if let Some(id) = self.pool.take_if(|_| self.pooled.is_empty()) {
            self.remove(id);
        }
    }

    fn id_of(&self, range: BufferRange) -> Id {
        self.pool.filter(|_| range.handle.0 & IN_POOL != 0).unwrap_or(range.handle.0)
    }

    /// A range's buffer, and its offset in that.
    pub fn locate(&self, range: BufferRange) -> (&wgpu::Buffer, u64) {
        (&self.buffers[&self.id_of(range)], offset_of(range))
    }

    pub fn bind_group(
        &mut self,
        stream: &Stream,
        shader: &Shader,
        dispatch: &Dispatch,
    ) -> Result<&wgpu::BindGroup> {
        let id_at = |port: &Port| {
            let given = |place: usize| dispatch.buffers[place].map(|range| self.id_of(range));
            let is_written = port.kind == BufferBindingType::Storage { read_only: false };
            port.place.map_or(self.pool, given).unwrap_or(if is_written {
                ABSENT_WRITTEN
            } else {
                ABSENT_READ
            })
        };
        let key =
            (dispatch.pass.index, std::array::from_fn(|k| shader.ports.get(k).map_or(0, id_at)));
        if !self.groups.contains_key(&key) {
            let entry = |binding, buffer, size: u64| wgpu::BindGroupEntry {
                binding,
                resource: wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                    buffer,
                    offset: 0,
                    size: size.try_into().ok(),
                }),
            };
            let buffers = shader.ports.iter().zip(key.1).map(|(port, id)| {
                let (buffer, is_uniform) =
                    (&self.buffers[&id], port.kind == BufferBindingType::Uniform);
                entry(
                    port.binding,
                    buffer,
                    buffer.size().min(if is_uniform { UNIFORM_BYTES } else { u64::MAX }),
                )
            });
            let entries = &Vec::from_iter(buffers.chain([entry(
                0,
                &stream.constants,
                MAX_ARGUMENT_BYTES as u64,
            )]));
            let descriptor = wgpu::BindGroupDescriptor {
                label: Some(dispatch.pass.name),
                layout: &shader.layout,
                entries,
            };
            let group =
                stream.gpu.checked(0, || stream.gpu.device.create_bind_group(&descriptor))?;
            self.groups.insert(key, group);
        }
        Ok(&self.groups[&key])
    }
}

fn offset_of(BufferRange { handle: BufferHandle(handle), offset, .. }: BufferRange) -> u64 {
    (offset + if handle & IN_POOL != 0 { handle ^ IN_POOL } else { 0 }) as u64
}

/// A shader's form of a pointer: the offset in its buffer in the low word, and 1 in the high one.
pub(super) fn pointer_to(range: BufferRange) -> u64 {
    assert!(offset_of(range).is_multiple_of(ALIGN), "a shader's pointers are aligned");
    (1 << 32) | (offset_of(range) / ALIGN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pool_fills_its_first_gap_that_is_long_enough() {
        let taken = BTreeMap::from([(32, 64), (96, 128)]);
        assert_eq!([16, 32, 48].map(|bytes| first_fit(&taken, bytes)), [16, 64, 128]);
        assert_eq!(first_fit(&BTreeMap::new(), 1 << 20), ALIGN);
    }
}
