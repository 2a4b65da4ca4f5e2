//! The OpenGL route: a vertex buffer registered with CUDA, and mapped, filled and unmapped each frame.

#[cfg(target_os = "linux")]
mod old_context;
mod setup;
mod shadows;

use std::{ffi::c_int, num::NonZeroU32, sync::Arc};

use glow::HasContext;
pub use setup::WithGl;
use wgpu::hal::api::Gles;

use super::{Renderer, Shown, Target, renderer::VERTEX_USAGE};
use crate::{
    ParticleError,
    backend::{
        Frame,
        cuda::{self, Cuda, GlRegistration},
    },
    error::Result,
};

/// Runs `work` with the renderer's GL context current. wgpu panics when another thread holds the
/// context for some seconds, so `work` must not wait for the device.
fn with_context<T>(
    renderer: &Renderer,
    work: impl FnOnce(&glow::Context) -> Result<T>,
) -> Result<T> {
    // SAFETY: the device is only borrowed, and no GL state that wgpu relies on is changed.
    let device = unsafe { renderer.device.as_hal::<Gles>() };
    let device = device.ok_or_else(|| ParticleError::cannot_share("Bevy is not on OpenGL"))?;
    work(&device.context().lock())
}

/// The CUDA devices that the renderer draws on.
pub(super) fn cuda_devices(renderer: &Renderer) -> Result<Vec<c_int>> {
    with_context(renderer, |_| cuda::gl_devices())
}

/// wgpu-hal 29 keeps a buffer's GL name private, but prints it. Labels would do too, but instance
/// flags can switch them off. The trial at start-up proves that the name is the right one.
fn gl_name(buffer: &wgpu::Buffer) -> Option<glow::Buffer> {
    // SAFETY: the buffer is only read.
    let text = format!("{:?}", *unsafe { buffer.as_hal::<Gles>() }?);
    let digits = text.split_once("raw: Some(NativeBuffer(")?.1.split_once(')')?.0;
    digits.parse::<NonZeroU32>().ok().map(glow::NativeBuffer)
}

pub(super) struct GlTarget {
    renderer: Renderer,
    vertices: wgpu::Buffer,
    /// Present until the drop, which must happen inside the GL context.
    registration: Option<GlRegistration>,
}

impl GlTarget {
    pub fn new(renderer: &Renderer, cuda: &Arc<Cuda>, bytes: u64) -> Result<Self> {
        let vertices = renderer.buffer("particle vertices", bytes, VERTEX_USAGE)?;
        // Otherwise wgpu would zero the buffer at its first use, after CUDA has written it.
        renderer.submit(|encoder| encoder.clear_buffer(&vertices, 0, None));
        let name = gl_name(&vertices);
        let registration = with_context(renderer, |gl| {
            // SAFETY: the context is current, and `Drop` unregisters the buffer before it goes.
            unsafe {
                let name = name.filter(|&name| gl.is_buffer(name));
                let name = name.ok_or_else(|| {
                    ParticleError::cannot_share("wgpu did not reveal a buffer's GL name")
                })?;
                GlRegistration::new(cuda, name.0.get())
            }
        })?;
        Ok(Self { renderer: renderer.clone(), vertices, registration: Some(registration) })
    }
}

impl Target for GlTarget {
    fn advance(&mut self, frame: Option<&Frame>) -> Result<Shown<'_>> {
        if let (Some(frame), Some(registration)) = (frame, &mut self.registration) {
            with_context(&self.renderer, |_| registration.write(frame))?;
        }
        Ok(Shown { buffer: &self.vertices, behind: false })
    }
}

impl Drop for GlTarget {
    fn drop(&mut self) {
        _ = with_context(&self.renderer, |_| {
            self.registration = None;
            Ok(())
        });
    }
}
