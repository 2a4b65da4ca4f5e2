//! A GL adapter that Bevy can draw with.
//!
//! wgpu asks for a 3.3 context, and NVIDIA on Linux gives exactly that while listing the extensions
//! of 4.6 (gfx-rs/wgpu#8676). wgpu then sees the compute extension and leaves binding numbers to the
//! shaders, but writes those as GLSL 3.30, which has none. Every draw fails, without an error.

use wgpu::hal::{ExposedAdapter, Instance as _, api::Gles};

pub(super) fn find(instance: &wgpu::Instance) -> Result<wgpu::Adapter, String> {
    // SAFETY: the adapter comes from this instance, and goes back to it.
    unsafe {
        let hal = instance.as_hal::<Gles>().ok_or("no OpenGL driver was found")?;
        let exposed = hal.enumerate_adapters(None).pop().ok_or("the driver has no OpenGL 3.3")?;
        Ok(instance.create_adapter_from_hal(mend(exposed)?))
    }
}

#[cfg(not(target_os = "linux"))]
fn mend(exposed: ExposedAdapter<Gles>) -> Result<ExposedAdapter<Gles>, String> {
    Ok(exposed)
}

#[cfg(target_os = "linux")]
use linux::mend;

#[cfg(target_os = "linux")]
mod linux {
    use std::{cell::Cell, ffi::c_void, ptr};

    use glow::HasContext;
    use wgpu::{
        DownlevelFlags,
        hal::gles::{Adapter, AdapterContext},
    };

    use super::{ExposedAdapter, Gles};

    type GetString = unsafe extern "system" fn(u32) -> *const u8;

    thread_local! {
        static REAL_GET_STRING: Cell<Option<GetString>> = const { Cell::new(None) };
    }

    /// `glGetString`, but for reporting GLSL 4.50, which such a driver compiles in a 3.3 context.
    unsafe extern "system" fn get_string(name: u32) -> *const u8 {
        match REAL_GET_STRING.get() {
            _ if name == glow::SHADING_LANGUAGE_VERSION => c"4.50".as_ptr().cast(),
            // SAFETY: the caller has a context current, as for the real function.
            Some(real) => unsafe { real(name) },
            None => ptr::null(),
        }
    }

    /// On a context with the defect, gives an adapter that writes GLSL 4.50. Others pass through.
    pub fn mend(mut managed: ExposedAdapter<Gles>) -> Result<ExposedAdapter<Gles>, String> {
        let context = managed.adapter.adapter_context();
        let gl = context.lock();
        let version = gl.version();
        let lists = |extension: &str| gl.supported_extensions().contains(extension);
        let defective = !version.is_embedded
            && (version.major, version.minor) < (4, 2)
            && lists("GL_ARB_compute_shader");
        let Some(egl) = context.egl_instance().filter(|_| defective) else {
            drop(gl);
            return Ok(managed);
        };

        let load = |name: &str| match egl.get_proc_address(name) {
            Some(real) if name == "glGetString" => {
                // SAFETY: this is that function's signature.
                REAL_GET_STRING.set(Some(unsafe {
                    std::mem::transmute::<extern "system" fn(), GetString>(real)
                }));
                get_string as *const c_void
            }
            other => other.map_or(ptr::null(), |function| function as *const c_void),
        };
        // SAFETY: the lock keeps the context current, and the exchange below gives the new adapter
        // the means to make it current itself.
        let mut mended = unsafe { Adapter::new_external(load, Default::default()) }
            .ok_or("the GL context is unusable")?;
        // Bevy's PBR shaders need these, and wgpu looks for them by version alone.
        let flags = &mut mended.capabilities.downlevel.flags;
        flags.set(DownlevelFlags::CUBE_ARRAY_TEXTURES, lists("GL_ARB_texture_cube_map_array"));
        drop(gl);

        exchange_contexts(&mut managed.adapter, &mut mended.adapter)?;
        Ok(mended)
    }

    /// Only a context that wgpu made can move between threads and present to a window, and wgpu-hal
    /// has no way to give one to another adapter.
    ///
    /// This relies on wgpu-hal 29's `Adapter` being one `Arc`, which holds the context. Writing
    /// through the reference that it hands out would be undefined, so the write goes through the
    /// `Arc`'s own pointer, as `Arc::get_mut` would.
    fn exchange_contexts(first: &mut Adapter, second: &mut Adapter) -> Result<(), String> {
        const _: () = assert!(size_of::<Adapter>() == size_of::<*mut u8>());
        /// More than the size of what the `Arc` holds.
        const SHARED_SIZE: usize = size_of::<AdapterContext>() + 4096;

        let locate = |adapter: &mut Adapter| {
            let address = ptr::from_ref(adapter.adapter_context()).addr();
            // SAFETY: the adapter is one pointer, as asserted above and checked below.
            let shared = unsafe { ptr::from_mut(adapter).cast::<*mut u8>().read() };
            let inside = address.wrapping_sub(shared.addr()) < SHARED_SIZE;
            inside
                .then(|| shared.with_addr(address).cast::<AdapterContext>())
                .ok_or("wgpu-hal's layout has changed")
        };
        // SAFETY: both adapters are new and have opened no device, so each is the only owner of its
        // `Arc`, and both are borrowed exclusively. The two contexts stand for the same GL context.
        unsafe { ptr::swap(locate(first)?, locate(second)?) };
        Ok(())
    }
}
