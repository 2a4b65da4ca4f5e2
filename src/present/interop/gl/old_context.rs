//! A workaround for GL 3.3 contexts that list newer extensions.
//!
//! wgpu asks for 3.3, and NVIDIA on Linux gives exactly that while listing the extensions of 4.6
//! (gfx-rs/wgpu#8676). wgpu then sees the compute extension and leaves binding numbers to the
//! shaders, but writes those as GLSL 3.30, which has none. Every draw fails, without an error.
//!
//! So we create a second adapter on the same context, through a loader that reports consistent
//! capabilities: GLSL 4.50 if the driver compiles it, as NVIDIA's does, and otherwise no compute
//! shaders.

use std::{
    cell::Cell,
    ffi::{CStr, c_char, c_void},
    mem::transmute,
    ptr,
};

use glow::HasContext;
use wgpu::{
    DownlevelFlags,
    hal::{
        ExposedAdapter,
        api::Gles,
        gles::{Adapter, AdapterContext},
    },
};

type Function = extern "system" fn();
type GetString = unsafe extern "system" fn(u32) -> *const c_char;
type GetStringAt = unsafe extern "system" fn(u32, u32) -> *const c_char;

thread_local! {
    static GET_STRING: Cell<Option<GetString>> = const { Cell::new(None) };
    static GET_STRING_AT: Cell<Option<GetStringAt>> = const { Cell::new(None) };
}

/// Wraps `glGetString` to report GLSL 4.50.
unsafe extern "system" fn claim_glsl_450(name: u32) -> *const c_char {
    if name == glow::SHADING_LANGUAGE_VERSION {
        return c"4.50".as_ptr();
    }
    // SAFETY: the caller has a context current, as for the real function.
    GET_STRING.get().map_or(ptr::null(), |real| unsafe { real(name) })
}

/// Wraps `glGetStringi` to hide the extensions that need binding numbers in the shader.
unsafe extern "system" fn hide_compute(name: u32, index: u32) -> *const c_char {
    const HIDDEN: [&CStr; 2] = [c"GL_ARB_compute_shader", c"GL_ARB_shader_storage_buffer_object"];
    // SAFETY: as in `claim_glsl_450`, and the driver returns null or a C string.
    unsafe {
        let text = GET_STRING_AT.get().map_or(ptr::null(), |real| real(name, index));
        if !text.is_null() && HIDDEN.contains(&CStr::from_ptr(text)) { c"".as_ptr() } else { text }
    }
}

fn compiles_glsl_450(gl: &glow::Context) -> bool {
    // SAFETY: the context is current, and is left as it was found.
    unsafe {
        let Ok(shader) = gl.create_shader(glow::VERTEX_SHADER) else { return false };
        // A compile failure is an expected result of this probe, so keep it out of the log.
        let was_logging = gl.supports_debug() && gl.is_enabled(glow::DEBUG_OUTPUT);
        if was_logging {
            gl.disable(glow::DEBUG_OUTPUT);
        }
        gl.shader_source(shader, "#version 450 core\nvoid main() {}");
        gl.compile_shader(shader);
        let compiled = gl.get_shader_compile_status(shader);
        gl.delete_shader(shader);
        if was_logging {
            gl.enable(glow::DEBUG_OUTPUT);
        }
        compiled
    }
}

/// Replaces an adapter whose context has the defect. Others pass through.
pub(super) fn patch_adapter(
    mut managed: ExposedAdapter<Gles>,
) -> Result<ExposedAdapter<Gles>, String> {
    let context = managed.adapter.adapter_context();
    let gl = context.lock();
    let version = gl.version();
    let lists = |extension: &str| gl.supported_extensions().contains(extension);
    let is_old = !version.is_embedded && (version.major, version.minor) < (4, 2);
    let Some(egl) = context.egl_instance().filter(|_| is_old && lists("GL_ARB_compute_shader"))
    else {
        drop(gl);
        return Ok(managed);
    };

    let has_450 = compiles_glsl_450(&gl);
    let load = |name: &str| match egl.get_proc_address(name) {
        Some(real) if has_450 && name == "glGetString" => {
            // SAFETY: this is that function's signature.
            GET_STRING.set(Some(unsafe { transmute::<Function, GetString>(real) }));
            claim_glsl_450 as *const c_void
        }
        Some(real) if !has_450 && name == "glGetStringi" => {
            // SAFETY: this is that function's signature.
            GET_STRING_AT.set(Some(unsafe { transmute::<Function, GetStringAt>(real) }));
            hide_compute as *const c_void
        }
        other => other.map_or(ptr::null(), |function| function as *const c_void),
    };
    // SAFETY: the lock keeps the context current, and the swap below lets the new adapter make the
    // context current itself.
    let mut patched = unsafe { Adapter::new_external(load, Default::default()) }
        .ok_or("the GL context is unusable")?;
    // Bevy's PBR shaders need cube map arrays, which wgpu detects by GL version alone.
    let flags = &mut patched.capabilities.downlevel.flags;
    flags.set(DownlevelFlags::CUBE_ARRAY_TEXTURES, lists("GL_ARB_texture_cube_map_array"));
    drop(gl);

    exchange_contexts(&mut managed.adapter, &mut patched.adapter)?;
    Ok(patched)
}

/// Swaps two adapters' contexts. Only a context that wgpu created can move between threads and
/// present to a window, and wgpu-hal has no API for giving one to another adapter.
///
/// This relies on wgpu-hal 29's `Adapter` being one `Arc`, which holds the context. Writing
/// through the reference that it hands out would be undefined, so the write goes through the
/// `Arc`'s own pointer, as `Arc::get_mut` would.
fn exchange_contexts(first: &mut Adapter, second: &mut Adapter) -> Result<(), String> {
    const _: () = assert!(size_of::<Adapter>() == size_of::<*mut u8>());
    /// An upper bound on the size of the `Arc`'s contents.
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
