//! The embedded PTX, loaded in two forms: for one system, and for a table of several.

use super::driver::{Driver, Handle, call};
use crate::{
    abi::{Args, BLOCK, PASSES, Pass, SCAN_BLOCK, SCAN_TILE},
    common::error::Result,
};

const PTX: &str = concat!(include_str!("../../../kernels/generated/kernels.ptx"), "\0");

/// The kernels for a GPU of this compute capability, with a 0 at the end. See `add_squared_bytes`
/// in `kernels/core/platform.h`.
pub(super) fn ptx_for(capability: (i32, i32)) -> String {
    if capability < (6, 1) {
        return PTX.to_owned();
    }
    PTX.replacen(".target sm_50", ".target sm_61", 1).replace("//sm_61 ", "")
}

/// The same kernels, which take a table of `Args` and work on the row that a block's y names. Only
/// their loads differ, and the PTX fixes every rounding, so both forms give the same bits.
fn table_form(ptx: &str) -> Option<String> {
    let mut kernels = ptx.split(".entry ");
    let mut form = kernels.next()?.to_owned();
    for kernel in kernels {
        let (name, rest) = kernel.split_once('(')?;
        let (bounds, body) = rest.split_once(')')?.1.split_once('{')?;
        let body =
            body.replace("ld.param.", "ld.global.nc.").replace(&format!("{name}_param_0"), "%args");
        form += &format!(
            ".entry {name}(.param .u64 table){bounds}{{
            .reg .b64 %args;
            .reg .b32 %row;
            ld.param.u64 %args, [table];
            cvta.to.global.u64 %args, %args;
            mov.u32 %row, %ctaid.y;
            mad.wide.u32 %args, %row, {}, %args;{body}",
            size_of::<Args>()
        );
    }
    Some(form)
}

/// The blocks of a launch, and the threads in each.
pub(super) fn shape(pass: Pass, threads: u32) -> (u32, u32) {
    let (share, block) = if pass.is_scan() { (SCAN_TILE, SCAN_BLOCK) } else { (BLOCK, BLOCK) };
    (threads.div_ceil(share), block)
}

/// A kernel for each pass. It is made and dropped while its context is current.
pub(super) struct Kernels {
    driver: &'static Driver,
    module: Handle,
    functions: Vec<Handle>,
}

impl Kernels {
    /// Takes their place before they are loaded, and once they must be gone.
    pub fn none(driver: &'static Driver) -> Self {
        Self { driver, module: 0, functions: Vec::new() }
    }

    /// They only save time, so it is no error if the driver refuses them.
    pub fn for_tables(driver: &'static Driver, ptx: &str) -> Option<Self> {
        Self::for_one(driver, &table_form(ptx)?).ok()
    }

    /// `ptx` is from [`ptx_for`].
    pub fn for_one(driver: &'static Driver, ptx: &str) -> Result<Self> {
        let mut module = 0;
        // SAFETY: the pointers are to live values, and the text ends in 0.
        unsafe { call!(driver, cuModuleLoadData(&mut module, ptx.as_ptr().cast()))? };
        let mut kernels = Self { driver, module, functions: vec![0; PASSES.len()] };
        for (function, pass) in kernels.functions.iter_mut().zip(PASSES) {
            // SAFETY: as above.
            unsafe { call!(driver, cuModuleGetFunction(function, module, pass.kernel.as_ptr()))? };
        }
        Ok(kernels)
    }

    pub fn of(&self, pass: Pass) -> Handle {
        self.functions[pass as usize]
    }
}

impl Drop for Kernels {
    fn drop(&mut self) {
        if self.module != 0 {
            // SAFETY: the module is ours, and its owner has waited for its kernels.
            unsafe { (self.driver.cuModuleUnload)(self.module) };
        }
    }
}
