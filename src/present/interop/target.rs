//! The renderer's end of a hand-off route.

use crate::{
    common::error::Result,
    compute::frame::{Frame, Texels},
};

/// One system's vertex buffers, and the route by which frames reach them.
pub(crate) trait Target: Send + Sync {
    /// Takes the system's new frame, if any, and returns the buffer to draw from until the next
    /// call. The first call must supply a frame. All use of the previous buffer must have been
    /// submitted.
    fn advance(&mut self, frame: Option<&Frame>) -> Result<Shown<'_>>;
}

pub(crate) struct Shown<'a> {
    pub buffer: &'a wgpu::Buffer,
    /// Whether the buffer still holds the previous frame, and not the one just supplied.
    pub behind: bool,
}

/// One texture, and the route by which frames reach it.
pub(crate) trait ImageTarget: Send + Sync {
    /// As [`Target::advance`].
    fn advance(&mut self, frame: Option<&Frame>) -> Result<()>;
}

pub(super) fn layout_of(texels: Texels) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(texels.pitch()),
        rows_per_image: None,
    }
}
