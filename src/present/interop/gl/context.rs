//! Raw GL calls in the renderer's context: error checks and short waits.

use std::time::Duration;

use glow::HasContext;

use super::hal::with_context;

/// Whether GL has raised `GL_OUT_OF_MEMORY` since the last call.
pub(crate) fn ran_out(device: &wgpu::Device) -> bool {
    // Each kind of error has a flag, which reading clears.
    const KINDS: usize = 8;
    let read = |gl: &glow::Context| {
        // SAFETY: the context is current, and wgpu never reads these flags.
        let errors = (0..KINDS).map(|_| unsafe { gl.get_error() });
        let errors: Vec<_> = errors.take_while(|&error| error != glow::NO_ERROR).collect();
        Ok(errors.contains(&glow::OUT_OF_MEMORY))
    };
    with_context(device, read).unwrap_or(false)
}

/// Blocks until all submitted work is done, or for at most `limit`. Holds the context lock
/// meanwhile.
pub(crate) fn wait_briefly(device: &wgpu::Device, limit: Duration) {
    let nanoseconds = limit.as_nanos().try_into().unwrap_or(i32::MAX);
    _ = with_context(device, |gl| {
        // SAFETY: the context is current, and the fence is this function's own.
        unsafe {
            if let Ok(fence) = gl.fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0) {
                gl.client_wait_sync(fence, glow::SYNC_FLUSH_COMMANDS_BIT, nanoseconds);
                gl.delete_sync(fence);
            }
        }
        Ok(())
    });
}
