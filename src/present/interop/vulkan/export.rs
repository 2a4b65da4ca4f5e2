//! Vulkan buffers with external memory that CUDA can import.

use ash::vk;
use wgpu::hal::{api::Vulkan, vulkan};

use crate::{
    common::error::{ParticleError, Result},
    compute::cuda::sharing::ExportedHandle,
    present::interop::renderer::{Renderer, VERTEX_USAGE},
};

const USAGE: vk::BufferUsageFlags = vk::BufferUsageFlags::from_raw(
    vk::BufferUsageFlags::VERTEX_BUFFER.as_raw()
        | vk::BufferUsageFlags::INDEX_BUFFER.as_raw()
        | vk::BufferUsageFlags::TRANSFER_SRC.as_raw()
        | vk::BufferUsageFlags::TRANSFER_DST.as_raw(),
);

#[cfg(unix)]
mod os {
    use std::os::fd::FromRawFd;

    pub use ash::khr::external_memory_fd::{Device, NAME};

    use super::*;

    pub const HANDLE_TYPE: vk::ExternalMemoryHandleTypeFlags =
        vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD;
    pub const CALL: &str = "vkGetMemoryFdKHR";

    /// # Safety
    /// `memory` is exportable as `HANDLE_TYPE`, and has not been exported.
    pub unsafe fn export(
        extension: &Device,
        memory: vk::DeviceMemory,
    ) -> ash::prelude::VkResult<ExportedHandle> {
        let info = vk::MemoryGetFdInfoKHR::default().memory(memory).handle_type(HANDLE_TYPE);
        // SAFETY: the memory is exportable, and each call gives a new descriptor that is ours.
        unsafe { Ok(ExportedHandle::from_raw_fd(extension.get_memory_fd(&info)?)) }
    }
}

#[cfg(windows)]
mod os {
    use std::os::windows::io::{FromRawHandle, RawHandle};

    pub use ash::khr::external_memory_win32::{Device, NAME};

    use super::*;

    pub const HANDLE_TYPE: vk::ExternalMemoryHandleTypeFlags =
        vk::ExternalMemoryHandleTypeFlags::OPAQUE_WIN32;
    pub const CALL: &str = "vkGetMemoryWin32HandleKHR";

    /// # Safety
    /// `memory` is exportable as `HANDLE_TYPE`, and has not been exported.
    pub unsafe fn export(
        extension: &Device,
        memory: vk::DeviceMemory,
    ) -> ash::prelude::VkResult<ExportedHandle> {
        let info =
            vk::MemoryGetWin32HandleInfoKHR::default().memory(memory).handle_type(HANDLE_TYPE);
        // SAFETY: the memory is exportable and exported once, and the handle is ours to close.
        unsafe {
            Ok(ExportedHandle::from_raw_handle(
                extension.get_memory_win32_handle(&info)? as RawHandle
            ))
        }
    }
}

/// Runs `work` on the renderer's Vulkan device, which is of version 1.1 or later.
pub(super) fn with_device<T>(
    renderer: &Renderer,
    work: impl FnOnce(&vulkan::Device) -> Result<T>,
) -> Result<T> {
    // SAFETY: the device is only borrowed.
    let device = unsafe { renderer.device.as_hal::<Vulkan>() };
    let device = device
        .filter(|device| device.shared_instance().instance_api_version() >= vk::API_VERSION_1_1);
    work(
        &*device
            .ok_or_else(|| ParticleError::cannot_share("Bevy is not on Vulkan 1.1 or later"))?,
    )
}

pub(crate) fn device_uuid(renderer: &Renderer) -> Result<[u8; 16]> {
    with_device(renderer, |device| {
        let mut id = vk::PhysicalDeviceIDProperties::default();
        let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut id);
        let instance = device.shared_instance().raw_instance();
        // SAFETY: the physical device is this instance's.
        unsafe {
            instance.get_physical_device_properties2(device.raw_physical_device(), &mut properties)
        };
        Ok(id.device_uuid)
    })
}

pub(super) struct Exported {
    pub buffer: wgpu::Buffer,
    pub raw: vk::Buffer,
    pub handle: ExportedHandle,
    /// The size of the allocation, which may exceed the buffer's.
    pub allocated: u64,
}

/// A vertex buffer on a dedicated, exported allocation. wgpu frees both when the buffer is dropped.
pub(super) fn exported_buffer(renderer: &Renderer, size: u64) -> Result<Exported> {
    let failed = |call: &str, result: vk::Result| match result {
        vk::Result::ERROR_OUT_OF_DEVICE_MEMORY => ParticleError::OutOfMemory { bytes: size },
        _ => {
            ParticleError::cannot_share(format!("{call} returned {} ({result:?})", result.as_raw()))
        }
    };
    with_device(renderer, |hal| {
        require_export(hal)?;
        let (instance, device) = (hal.shared_instance().raw_instance(), hal.raw_device());
        let mut external =
            vk::ExternalMemoryBufferCreateInfo::default().handle_types(os::HANDLE_TYPE);
        let info = vk::BufferCreateInfo::default().size(size).usage(USAGE).push_next(&mut external);

        // SAFETY: each object is made on this device, and has one owner: this function until it is
        // wrapped, and wgpu after that. The wrapped buffer is as the descriptor says.
        unsafe {
            let raw = device
                .create_buffer(&info, None)
                .map_err(|result| failed("vkCreateBuffer", result))?;
            let needs = device.get_buffer_memory_requirements(raw);
            let memory = allocate_for(hal, raw, needs).map_err(|result| {
                device.destroy_buffer(raw, None);
                failed("vkAllocateMemory", result)
            })?;
            let bound = device.bind_buffer_memory(raw, memory, 0);
            let label = Some("particle vertices");
            let descriptor = wgpu::BufferDescriptor {
                label,
                size,
                usage: VERTEX_USAGE,
                mapped_at_creation: false,
            };
            let wrapped = vulkan::Buffer::from_raw_managed(raw, memory, 0, needs.size);
            let buffer = renderer.device.create_buffer_from_hal::<Vulkan>(wrapped, &descriptor);
            bound.map_err(|result| failed("vkBindBufferMemory", result))?;
            let handle = os::export(&os::Device::new(instance, device), memory)
                .map_err(|result| failed(os::CALL, result))?;
            Ok(Exported { buffer, raw, handle, allocated: needs.size })
        }
    })
}

fn require_export(hal: &vulkan::Device) -> Result<()> {
    let info =
        vk::PhysicalDeviceExternalBufferInfo::default().usage(USAGE).handle_type(os::HANDLE_TYPE);
    let mut found = vk::ExternalBufferProperties::default();
    let instance = hal.shared_instance().raw_instance();
    // SAFETY: the physical device is this instance's.
    unsafe {
        instance.get_physical_device_external_buffer_properties(
            hal.raw_physical_device(),
            &info,
            &mut found,
        )
    };
    let features = found.external_memory_properties.external_memory_features;
    if hal.enabled_device_extensions().contains(&os::NAME)
        && features.contains(vk::ExternalMemoryFeatureFlags::EXPORTABLE)
    {
        return Ok(());
    }
    Err(ParticleError::cannot_share(format!(
        "the Vulkan driver cannot export buffers by {:?}",
        os::NAME
    )))
}

/// # Safety
/// `buffer` is an exportable buffer of this device, and `needs` are its requirements.
unsafe fn allocate_for(
    hal: &vulkan::Device,
    buffer: vk::Buffer,
    needs: vk::MemoryRequirements,
) -> ash::prelude::VkResult<vk::DeviceMemory> {
    let instance = hal.shared_instance().raw_instance();
    // SAFETY: the physical device is this instance's.
    let properties =
        unsafe { instance.get_physical_device_memory_properties(hal.raw_physical_device()) };
    let fits = |&(index, kind): &(u32, &vk::MemoryType)| {
        needs.memory_type_bits & (1 << index) != 0
            && kind.property_flags.contains(vk::MemoryPropertyFlags::DEVICE_LOCAL)
    };
    let (index, _) = (0..)
        .zip(properties.memory_types_as_slice())
        .find(fits)
        .ok_or(vk::Result::ERROR_FEATURE_NOT_PRESENT)?;
    let mut export = vk::ExportMemoryAllocateInfo::default().handle_types(os::HANDLE_TYPE);
    let mut dedicated = vk::MemoryDedicatedAllocateInfo::default().buffer(buffer);
    let info =
        vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
    // SAFETY: the caller guarantees the buffer.
    unsafe {
        hal.raw_device()
            .allocate_memory(&info.push_next(&mut export).push_next(&mut dedicated), None)
    }
}
