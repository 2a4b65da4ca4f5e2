//! Driver and device queries. None of them creates a context.

use std::ffi::{CStr, c_int};

use cudarc::driver::sys::CUdevice_attribute::{self, *};

use super::driver::{Driver, call, check};
use crate::common::error::Result;

#[derive(Clone, Debug)]
pub(crate) struct DeviceInfo {
    /// The driver's `CUdevice`.
    pub handle: c_int,
    pub name: String,
    pub uuid: [u8; 16],
    pub capability: (i32, i32),
    pub memory: usize,
    pub multiprocessors: u32,
    pub compute_mode: &'static str,
}

/// The newest CUDA version that the driver supports, as major and minor.
pub(crate) fn driver_version() -> Result<(i32, i32)> {
    let mut version = 0;
    // SAFETY: the pointer is to a local.
    unsafe { call!(Driver::get()?, cuDriverGetVersion(&mut version))? };
    Ok((version / 1000, version % 1000 / 10))
}

/// Initializes the driver, and lists its devices in ordinal order. The list is never empty.
pub(crate) fn devices() -> Result<Vec<DeviceInfo>> {
    const NO_DEVICE: u32 = 100;
    let driver = Driver::get()?;
    let mut count = 0;
    // SAFETY: the pointer is to a local.
    unsafe {
        call!(driver, cuInit(0))?;
        call!(driver, cuDeviceGetCount(&mut count))?;
    }
    if count <= 0 {
        check("cuDeviceGetCount", NO_DEVICE)?;
    }
    (0..count).map(|ordinal| describe(driver, ordinal)).collect()
}

fn describe(driver: &Driver, ordinal: c_int) -> Result<DeviceInfo> {
    let (mut handle, mut name, mut uuid, mut memory) = (0, [0u8; 256], [0; 16], 0);
    // SAFETY: the pointers are to locals, and the name's last byte stays 0.
    unsafe {
        call!(driver, cuDeviceGet(&mut handle, ordinal))?;
        call!(driver, cuDeviceGetName(name.as_mut_ptr().cast(), 255, handle))?;
        call!(driver, cuDeviceGetUuid_v2(&mut uuid, handle))?;
        call!(driver, cuDeviceTotalMem_v2(&mut memory, handle))?;
    }
    let attribute = |which: CUdevice_attribute| {
        let mut value = 0;
        // SAFETY: the pointer is to a local.
        unsafe { call!(driver, cuDeviceGetAttribute(&mut value, which, handle)) }.map(|()| value)
    };
    Ok(DeviceInfo {
        handle,
        name: CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned(),
        uuid,
        capability: (
            attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?,
            attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
        ),
        memory,
        multiprocessors: attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)? as u32,
        compute_mode: match attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_MODE)? {
            0 => "default",
            2 => "prohibited",
            _ => "exclusive",
        },
    })
}
