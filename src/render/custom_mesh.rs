//! Copies each [`ParticleMesh`](crate::ParticleMesh)'s surface into Bevy's own mesh buffers.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        mesh::allocator::MeshAllocator,
        renderer::{RenderDevice, RenderQueue},
    },
};

use super::node::Handoff;
use crate::{abi, present::sections::SurfaceKind};

const VERTEX_BYTES: u64 = size_of::<abi::MeshVertex>() as u64;
const QUAD_BYTES: u64 = size_of::<abi::Quad>() as u64;
const INDEX_BYTES: u64 = size_of::<u32>() as u64;

/// Bevy's meshes are written through a command buffer of their own, which is submitted at once. So
/// they are ready before any view is drawn.
pub(super) fn fill(
    handoff: Res<Handoff>,
    allocator: Res<MeshAllocator>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    if handoff.meshes.is_empty() {
        return;
    }
    let surfaces = HashMap::<_, _>::from_iter(handoff.batches.iter().flat_map(|batch| {
        batch.appearance.sections.meshes.iter().filter_map(move |mesh| match mesh.surface.kind {
            SurfaceKind::Custom(entity) => Some((entity, (&batch.frame, mesh))),
            _ => None,
        })
    }));
    let mut encoder = device.create_command_encoder(&default());
    for (entity, asset) in &handoff.meshes {
        let slices = allocator.mesh_vertex_slice(asset).zip(allocator.mesh_index_slice(asset));
        let Some((vertices, indices)) = slices else { continue };
        let mut start = u64::from(indices.range.start) * INDEX_BYTES;
        let end = u64::from(indices.range.end) * INDEX_BYTES;
        if let Some(&(frame, mesh)) = surfaces.get(entity) {
            let quad_bytes = u64::from(mesh.quads.count) * QUAD_BYTES;
            // A larger asset is on its way, and until then this one keeps its last surface.
            if mesh.vertices.count as usize > vertices.range.len() || start + quad_bytes > end {
                continue;
            }
            let to = u64::from(vertices.range.start) * VERTEX_BYTES;
            let bytes = u64::from(mesh.vertices.count) * VERTEX_BYTES;
            encoder.copy_buffer_to_buffer(
                frame,
                mesh.vertices.offset(),
                vertices.buffer,
                to,
                bytes,
            );
            encoder.copy_buffer_to_buffer(
                frame,
                mesh.quads.offset(),
                indices.buffer,
                start,
                quad_bytes,
            );
            start += quad_bytes;
        }
        encoder.clear_buffer(indices.buffer, start, Some(end - start));
    }
    queue.submit([encoder.finish()]);
}
