//! The passes that write each part of a frame: meshes, selections and sorted sprites.

use bevy::{
    math::bounding::{Aabb3d, BoundingSphere},
    prelude::*,
};

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    compute::{bindings::Slot, buffer::Slice, call::Call, frame::FrameRecord},
    particles::storage::Particles,
    present::{
        room::Room,
        scratch::{Scratch, ScratchSize, whole_tiles},
        sections::{Instances, MeshSections, Surface, SurfaceKind},
    },
};

const MAX_DEPTH_BINS: u32 = 1 << 20;
/// A repeat is rare, so few threads are started for it.
const WORDS_PER_THREAD: usize = 256;

pub(super) struct PartWriter<'a> {
    pub particles: &'a mut Particles,
    pub scratch: &'a mut Scratch,
    pub frame: Slice<FrameRecord>,
    pub blend: f32,
}

impl PartWriter<'_> {
    fn count(&self) -> u32 {
        self.particles.count.max()
    }

    fn set_params(&mut self, params: abi::FrameParams) {
        self.particles.buffers.uniforms.frame = abi::FrameParams { blend: self.blend, ..params };
    }

    fn run_all(&self, call: Call) -> Result<()> {
        self.particles.inspect(u32::MAX, call)
    }

    fn scan(&self, offsets: Slot<u32>, counts: u32) -> Result<()> {
        let (offsets, length) = (self.particles.buffers.get(offsets), whole_tiles(counts));
        let scan = passes::scan_frame_counts(passes::ScanFrameCounts { offsets, length });
        self.particles.inspect(length, scan)
    }

    fn spans(&self, to: Instances) -> (Slice<abi::Vertex>, Slice<abi::Detail>) {
        (to.vertices.of(&self.frame), to.details.of(&self.frame))
    }

    pub fn write_all(&mut self, to: Instances) -> Result<()> {
        self.set_params(default());
        let (vertices, details) = self.spans(to);
        self.run_all(passes::write_frame(passes::WriteFrame { vertices, details }))
    }

    /// Computes the level function of the particles that `params` names.
    fn build_field(&mut self, params: abi::FrameParams, room: Room) -> Result<ScratchSize> {
        let Room { blocks, vertices, .. } = room;
        let size = ScratchSize { blocks, vertices, counts: self.count(), sorted: 0 };
        self.scratch.bind(&mut self.particles.buffers, size)?;
        self.set_params(params);
        self.run_all(passes::clear_blocks())?;
        self.particles.inspect(self.count(), passes::insert_blocks())?;
        self.scan(slots::BLOCK_NUMBERS, size.keys())?;
        self.run_all(passes::link_blocks())?;
        self.particles.inspect(self.count(), passes::splat_particles())?;
        self.run_all(passes::compute_levels()).map(|()| size)
    }

    fn select(&mut self, selection: u32, to: Instances) -> Result<()> {
        self.particles.buffers.uniforms.frame.selection = selection;
        self.particles.inspect(self.count(), passes::count_selected())?;
        self.scan(slots::FRAME_OFFSETS, self.count())?;
        let (vertices, details) = self.spans(to);
        let write = passes::write_selected(passes::WriteSelected { vertices, details });
        self.particles.inspect(self.count().max(to.vertices.count), write)
    }

    pub fn write_mesh(&mut self, to: &MeshSections, room: Room) -> Result<()> {
        let Surface { kind, slots, abutting } = to.surface;
        let boost = match kind {
            SurfaceKind::Sand => abi::BOOST_NONE,
            SurfaceKind::Clear | SurfaceKind::Opaque => abi::BOOST_THIN,
            SurfaceKind::Custom(_) => abi::BOOST_ALL,
        };
        let params =
            abi::FrameParams { slots, abutting, boost, thinning: to.thinning, ..default() };
        let size = self.build_field(params, room)?;
        self.run_all(passes::count_net())?;
        self.scan(slots::FRAME_OFFSETS, 2 * size.slabs())?;
        self.run_all(passes::build_net(passes::BuildNet { quads: to.quads.of(&self.frame) }))?;
        let vertices = to.vertices.of(&self.frame);
        self.run_all(passes::write_mesh_vertices(passes::WriteMeshVertices { vertices }))?;
        let selections = [(abi::SELECT_LOOSE, to.loose), (abi::SELECT_SAMPLE, to.samples)];
        let mut wanted = selections.into_iter().filter(|(_, to)| to.vertices.count > 0);
        wanted.try_for_each(|(selection, to)| self.select(selection, to))
    }

    /// The spheres in and near `cut` are all exposed. It is in world space.
    pub fn write_exposed(
        &mut self,
        slots: u32,
        cut: Option<BoundingSphere>,
        to: Instances,
        room: Room,
    ) -> Result<()> {
        let ball =
            |own: BoundingSphere| (Vec3::from(own.center) - self.particles.anchor, own.radius());
        let (eye, nearest) = cut.map_or((Vec3::ZERO, f32::MIN), ball);
        let params = abi::FrameParams { slots, boost: abi::BOOST_NONE, eye, nearest, ..default() };
        self.build_field(params, room)?;
        self.select(abi::SELECT_EXPOSED, to)
    }

    /// If the part that was just written lacked `room`, overwrites its sections with `earlier` ones.
    pub fn repeat_if_short(
        &self,
        earlier: [Slice<u32>; 4],
        sections: [Slice<u32>; 4],
        room: Room,
    ) -> Result<()> {
        let Room { vertices: most_vertices, quads: most_quads, selected: most_selected, .. } = room;
        let most_blocks = room.enough_blocks();
        earlier.into_iter().zip(sections).try_for_each(|(earlier, words)| {
            let threads = words.len().div_ceil(WORDS_PER_THREAD) as u32;
            let repeat = passes::RepeatIfShort {
                earlier,
                words,
                most_blocks,
                most_vertices,
                most_quads,
                most_selected,
            };
            self.particles.inspect(threads, passes::repeat_if_short(repeat))
        })
    }

    /// `eye` and `aabb` are in world space.
    pub fn write_sorted(
        &mut self,
        slots: u32,
        eye: Vec3,
        aabb: Aabb3d,
        to: Instances,
    ) -> Result<()> {
        let (count, radius) = (self.count(), self.particles.radius());
        let bins = whole_tiles(count).min(MAX_DEPTH_BINS);
        let size = ScratchSize { counts: bins, sorted: count, ..default() };
        self.scratch.bind(&mut self.particles.buffers, size)?;
        let nearest = eye.distance(aabb.closest_point(eye).into()).max(radius);
        let farthest = (aabb.min - eye.to_vec3a()).abs().max((aabb.max - eye.to_vec3a()).abs());
        let farthest = farthest.length().clamp(1.01 * nearest, 1e5 * nearest);
        let eye = eye - self.particles.anchor;
        self.set_params(abi::FrameParams { slots, eye, nearest, farthest, ..default() });
        self.particles.inspect(count, passes::count_depths(passes::CountDepths { bins }))?;
        self.scan(slots::FRAME_OFFSETS, bins)?;
        self.particles.inspect(count, passes::list_by_depth(passes::ListByDepth { bins }))?;
        let (vertices, details) = self.spans(to);
        let write = passes::write_sorted(passes::WriteSorted { vertices, details, bins });
        self.particles.inspect(count.max(bins), write)
    }
}
