//! The CUDA side of graphics interop with OpenGL and Vulkan.

use std::{ffi::c_int, mem::zeroed, ptr::null_mut, sync::Arc};

use cudarc::driver::sys::{
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC, CUDA_EXTERNAL_MEMORY_DEDICATED,
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC, CUDA_MEMCPY2D, CUexternalMemoryHandleType::*, CUmemorytype,
};

use super::{
    context::Cuda,
    driver::{GlDriver, Handle, ImportDriver, allocating, call},
};
use crate::{
    common::error::{ParticleError, Result},
    compute::{
        device::Queue,
        frame::{Frame, Texels},
    },
};

/// The CUDA devices behind the GL context that is current on this thread.
pub(crate) fn gl_devices() -> Result<Vec<c_int>> {
    const LIST_ALL: u32 = 1;
    let (mut count, mut devices) = (0, [0; 16]);
    // SAFETY: the pointers are to locals, and the array has the length that is passed.
    unsafe {
        call!(GlDriver::get()?, cuGLGetDevices_v2(&mut count, devices.as_mut_ptr(), 16, LIST_ALL))?
    };
    Ok(devices.into_iter().take(count as usize).collect())
}

const WRITE_DISCARD: u32 = 2;

/// A GL buffer or texture that CUDA may write. Its GL context must be current for every use and for
/// the drop.
pub(crate) struct GlRegistration {
    cuda: Arc<Cuda>,
    driver: &'static GlDriver,
    resource: Handle,
    /// The texel layout of a texture, or `None` for a buffer.
    texels: Option<Texels>,
}

impl GlRegistration {
    /// # Safety
    /// `name` is a buffer of the current GL context or, with `texels`, a 2D texture with that
    /// layout. The GL object outlives the registration.
    pub unsafe fn new(cuda: &Arc<Cuda>, name: u32, texels: Option<Texels>) -> Result<Self> {
        let (driver, mut resource) = (GlDriver::get()?, 0);
        cuda.bind()?;
        // SAFETY: both contexts are current, and the caller guarantees the name.
        let registered = unsafe {
            match texels {
                None => {
                    call!(driver, cuGraphicsGLRegisterBuffer(&mut resource, name, WRITE_DISCARD))
                }
                Some(_) => call!(
                    driver,
                    cuGraphicsGLRegisterImage(&mut resource, name, glow::TEXTURE_2D, WRITE_DISCARD)
                ),
            }
        };
        registered.map_err(|error| allocating(0, error))?;
        Ok(Self { cuda: cuda.clone(), driver, resource, texels })
    }

    /// Maps the resource, copies the frame into it and unmaps it. The driver orders the copy after
    /// the GL commands issued so far, and later GL commands after the copy.
    pub fn write(&mut self, frame: &Frame) -> Result<()> {
        let (driver, stream) = (self.driver, self.cuda.stream(Queue::Handoff));
        self.cuda.bind()?;
        // SAFETY: the resource is registered, and it is written only while mapped.
        unsafe {
            call!(driver, cuGraphicsMapResources(1, &mut self.resource, stream))?;
            let copied = match self.texels {
                None => self.fill_buffer(frame),
                Some(texels) => self.fill_texture(frame, texels),
            };
            copied.and(call!(driver, cuGraphicsUnmapResources(1, &mut self.resource, stream)))
        }
    }

    /// # Safety
    /// The resource is a mapped buffer.
    unsafe fn fill_buffer(&self, frame: &Frame) -> Result<()> {
        let (mut address, mut room) = (0, 0);
        // SAFETY: the pointers are to locals, and the copy is within the buffer's size.
        unsafe {
            call!(
                self.driver,
                cuGraphicsResourceGetMappedPointer_v2(&mut address, &mut room, self.resource)
            )?;
            match frame.bytes() <= room {
                true => frame.copy_to(address),
                false => Err(ParticleError::cannot_share("the mapped GL buffer is too small")),
            }
        }
    }

    /// # Safety
    /// The resource is a mapped texture with the layout `texels`.
    unsafe fn fill_texture(&self, frame: &Frame, texels: Texels) -> Result<()> {
        assert_eq!(frame.bytes(), (texels.pitch() * texels.size.y) as usize);
        let mut array = 0;
        // SAFETY: the pointer is to a local.
        unsafe {
            call!(
                self.driver,
                cuGraphicsSubResourceGetMappedArray(&mut array, self.resource, 0, 0)
            )?
        };
        frame.with_read(|from| {
            let copy = CUDA_MEMCPY2D {
                srcXInBytes: 0,
                srcY: 0,
                srcMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
                srcHost: null_mut(),
                srcDevice: from.address() as u64,
                srcArray: null_mut(),
                srcPitch: texels.pitch() as usize,
                dstXInBytes: 0,
                dstY: 0,
                dstMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
                dstHost: null_mut(),
                dstDevice: 0,
                dstArray: array as _,
                dstPitch: 0,
                WidthInBytes: (texels.size.x * texels.bytes) as usize,
                Height: texels.size.y as usize,
            };
            // SAFETY: the frame holds these rows, and the array is of their size.
            unsafe {
                call!(self.driver, cuMemcpy2DAsync_v2(&copy, self.cuda.stream(Queue::Handoff)))
            }
        })
    }
}

impl Drop for GlRegistration {
    fn drop(&mut self) {
        _ = self.cuda.bind();
        // SAFETY: the resource is registered and not mapped.
        unsafe { (self.driver.cuGraphicsUnregisterResource)(self.resource) };
    }
}

/// The operating system's handle to memory that Vulkan has exported.
#[cfg(unix)]
pub(crate) type ExportedHandle = std::os::fd::OwnedFd;
#[cfg(windows)]
pub(crate) type ExportedHandle = std::os::windows::io::OwnedHandle;

/// A dedicated Vulkan allocation, mapped into CUDA.
pub(crate) struct Import {
    cuda: Arc<Cuda>,
    driver: &'static ImportDriver,
    memory: Handle,
    address: Handle,
    bytes: u64,
}

impl Import {
    /// `bytes` is the size of the whole allocation.
    pub fn new(cuda: &Arc<Cuda>, handle: ExportedHandle, bytes: u64) -> Result<Self> {
        Self::map(cuda, handle, bytes).map_err(|error| allocating(bytes, error))
    }

    fn map(cuda: &Arc<Cuda>, handle: ExportedHandle, bytes: u64) -> Result<Self> {
        let (driver, mut memory) = (ImportDriver::get()?, 0);
        cuda.bind()?;
        let mut description = CUDA_EXTERNAL_MEMORY_HANDLE_DESC {
            #[cfg(unix)]
            type_: CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD,
            #[cfg(windows)]
            type_: CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32,
            // SAFETY: a union of integers and pointers may be zero.
            handle: unsafe { zeroed() },
            size: bytes,
            flags: CUDA_EXTERNAL_MEMORY_DEDICATED,
            reserved: [0; 16],
        };
        #[cfg(unix)]
        {
            description.handle.fd = std::os::fd::AsRawFd::as_raw_fd(&handle);
        }
        #[cfg(windows)]
        {
            description.handle.win32.handle =
                std::os::windows::io::AsRawHandle::as_raw_handle(&handle);
        }
        // SAFETY: the description is complete, and the handle is open.
        unsafe { call!(driver, cuImportExternalMemory(&mut memory, &description))? };
        // The driver takes ownership of an imported file descriptor. A Windows handle stays ours.
        #[cfg(unix)]
        std::mem::forget(handle);

        let mut import = Self { cuda: cuda.clone(), driver, memory, address: 0, bytes };
        let whole = CUDA_EXTERNAL_MEMORY_BUFFER_DESC {
            offset: 0,
            size: bytes,
            flags: 0,
            reserved: [0; 16],
        };
        // SAFETY: the range is the imported allocation.
        unsafe {
            call!(driver, cuExternalMemoryGetMappedBuffer(&mut import.address, memory, &whole))?
        };
        Ok(import)
    }

    /// Queues a copy of the frame into the allocation, on the hand-off queue.
    ///
    /// # Safety
    /// Vulkan does not use the memory until the copy has completed.
    pub unsafe fn write(&mut self, frame: &Frame) -> Result<()> {
        assert!(frame.bytes() as u64 <= self.bytes);
        // SAFETY: the size was checked above, and the caller keeps Vulkan off the memory.
        unsafe { frame.copy_to(self.address) }
    }
}

impl Drop for Import {
    fn drop(&mut self) {
        _ = self.cuda.synchronize(Queue::Handoff);
        // SAFETY: no copy is left in flight, and the mapping goes before the memory.
        unsafe {
            if self.address != 0 {
                (self.cuda.driver.cuMemFree_v2)(self.address);
            }
            (self.driver.cuDestroyExternalMemory)(self.memory);
        }
    }
}
