//! The layout of a system's frame: where each kind of geometry lies in its buffer.

use bevy::prelude::*;

use crate::{
    abi,
    compute::{buffer::Slice, frame::FrameRecord},
};

/// A run of records of one type.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Section {
    /// In frame records.
    start: u32,
    pub count: u32,
}

impl Section {
    /// In bytes.
    pub fn offset(self) -> u64 {
        u64::from(self.start) * size_of::<FrameRecord>() as u64
    }

    pub(super) fn of<T: bytemuck::Pod>(self, frame: &Slice<FrameRecord>) -> Slice<T> {
        frame.part(self.start as usize..frame.len()).cast().first(self.count as usize)
    }
}

/// Hands out sections, one after another.
#[derive(Default)]
pub(super) struct Cursor {
    /// The frame records that have been taken.
    pub end: u32,
}

impl Cursor {
    pub fn take<T>(&mut self, count: u32) -> Section {
        let section = Section { start: self.end, count };
        self.end += (count as usize * size_of::<T>()).div_ceil(size_of::<FrameRecord>()) as u32;
        section
    }

    pub fn instances(&mut self, count: u32, has_details: bool) -> Instances {
        Instances {
            vertices: self.take::<abi::Vertex>(count),
            details: self.take::<abi::Detail>(if has_details { count } else { 0 }),
        }
    }
}

/// Particles that are drawn one by one. Spare vertices are marked as empty.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Instances {
    pub vertices: Section,
    /// One for each vertex, or none.
    pub details: Section,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SurfaceKind {
    Clear,
    Opaque,
    Sand,
    /// For the [`ParticleMesh`](crate::ParticleMesh) on this entity.
    Custom(Entity),
}

/// The materials that share one mesh.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Surface {
    pub kind: SurfaceKind,
    /// Bit masks of material slots: those in the mesh, and those that it meets as it does a wall.
    pub slots: u32,
    pub abutting: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MeshSections {
    pub surface: Surface,
    pub vertices: Section,
    /// Spare quads have no area.
    pub quads: Section,
    /// The drops or grains that the mesh leaves out.
    pub loose: Instances,
    /// If a clear liquid's color varies: one particle in `thinning`.
    pub samples: Instances,
    pub thinning: u32,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Sections {
    /// Every particle, if a look draws them all.
    pub all: Instances,
    /// Those of the spheres in `culled_slots` that can be seen.
    pub exposed: Instances,
    pub culled_slots: u32,
    /// The blended sprites, in their order for each of these cameras.
    pub sorted: Vec<(Entity, Instances)>,
    pub meshes: Vec<MeshSections>,
    pub diffuse: Instances,
}

impl Sections {
    /// The sections of a mesh or, past the last mesh, of the exposed spheres. Each is given as words of
    /// `frame`.
    pub(super) fn of_part(&self, index: usize, frame: &Slice<FrameRecord>) -> [Slice<u32>; 4] {
        let mesh = self.meshes.get(index);
        let Instances { vertices, details } = mesh.map_or(self.exposed, |own| own.loose);
        let (corners, quads) = mesh.map_or(default(), |own| (own.vertices, own.quads));
        [
            corners.of::<abi::MeshVertex>(frame).cast(),
            quads.of::<abi::Quad>(frame).cast(),
            vertices.of::<abi::Vertex>(frame).cast(),
            details.of::<abi::Detail>(frame).cast(),
        ]
    }
}
