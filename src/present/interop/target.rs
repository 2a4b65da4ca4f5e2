//! The renderer's end of a route.

use crate::{
    common::error::Result,
    compute::frame::{Frame, Texels},
};

/// One system's vertex buffers, and the way in which frames get into them.
pub(crate) trait Target: Send + Sync {
    /// Takes the system's new frame, if it has one, and gives the buffer to draw from until the
    /// next call. The first call brings a frame. All use of the last buffer has been submitted.
    fn advance(&mut self, frame: Option<&Frame>) -> Result<Shown<'_>>;
}

pub(crate) struct Shown<'a> {
    pub buffer: &'a wgpu::Buffer,
    /// The buffer holds the frame before the one that was just given.
    pub behind: bool,
}

/// One texture, and the way in which frames get into it.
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
