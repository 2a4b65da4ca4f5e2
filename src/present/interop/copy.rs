//! The copy route: hand-off through host memory, which works with every back end and renderer.

use bevy::tasks::{ComputeTaskPool, TaskPool};
use wgpu::{BufferUsages, WriteOnly};

use crate::{
    common::error::Result,
    compute::frame::{Frame, FrameReader},
    present::interop::{
        renderer::{Renderer, VERTEX_USAGE},
        target::{Shown, Target},
    },
};

/// One thread's chunk of a large copy. A single core reaches only a fifth of the bus's bandwidth.
const BYTES_PER_THREAD: usize = 2 << 20;

pub(super) struct CopyTarget {
    renderer: Renderer,
    reader: FrameReader,
    vertices: wgpu::Buffer,
    /// Double-buffered. `Queue::write_buffer` would allocate a staging buffer every frame.
    staging: [wgpu::Buffer; 2],
}

impl CopyTarget {
    pub fn new(renderer: &Renderer, bytes: u64) -> Result<Self> {
        let staging = || {
            renderer.buffer(
                "particle staging",
                bytes,
                BufferUsages::MAP_WRITE | BufferUsages::COPY_SRC,
            )
        };
        Ok(Self {
            renderer: renderer.clone(),
            reader: FrameReader::default(),
            vertices: renderer.buffer("particle vertices", bytes, VERTEX_USAGE)?,
            staging: [staging()?, staging()?],
        })
    }
}

impl Target for CopyTarget {
    fn advance(&mut self, frame: Option<&Frame>) -> Result<Shown<'_>> {
        if let Some(frame) = frame {
            self.staging.swap(0, 1);
            let staging = &self.staging[0];
            let bytes = self.reader.read(frame)?;
            let size = bytes.len() as u64;
            self.renderer.map(staging, wgpu::MapMode::Write, size)?;
            copy_in_parallel(staging.get_mapped_range_mut(..size).slice(..), bytes);
            staging.unmap();
            self.renderer.submit(|encoder| {
                encoder.copy_buffer_to_buffer(staging, 0, &self.vertices, 0, size)
            });
        }
        Ok(Shown { buffer: &self.vertices, behind: false })
    }
}

fn copy_in_parallel(mut to: WriteOnly<[u8]>, from: &[u8]) {
    if from.len() <= BYTES_PER_THREAD {
        return to.copy_from_slice(from);
    }
    /// A `Send` wrapper: wgpu's `WriteOnly` is `Send` only for sized contents.
    struct Part<'a>(WriteOnly<'a, [u8]>);
    // SAFETY: it is an exclusive borrow of plain bytes, like `&mut [u8]`.
    unsafe impl Send for Part<'_> {}
    impl Part<'_> {
        fn fill(mut self, from: &[u8]) {
            self.0.copy_from_slice(from);
        }
    }
    ComputeTaskPool::get_or_init(TaskPool::new).scope(|scope| {
        for chunk in from.chunks(BYTES_PER_THREAD) {
            let (part, rest) = to.split_at(chunk.len());
            let part = Part(part);
            to = rest;
            scope.spawn(async move { part.fill(chunk) });
        }
    });
}
