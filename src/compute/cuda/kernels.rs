//! Loads the embedded PTX in two forms: for single launches, and for batched launches with an
//! argument table.

use std::{borrow::Cow, ffi::CString};

use super::{
    driver::{Driver, Handle, call},
    table_form::table_form,
};
use crate::{
    common::error::Result,
    compute::pass::{PassInfo, Program},
};

struct Module(&'static Driver, Handle);

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: the module is ours, and its owner has waited for its kernels.
        unsafe { (self.0.cuModuleUnload)(self.1) };
    }
}

/// One kernel per pass. The context must be current at creation and at drop.
#[derive(Default)]
pub(super) struct Kernels {
    modules: Vec<Module>,
    functions: Vec<Handle>,
}

impl Kernels {
    pub fn for_one(
        driver: &'static Driver,
        program: &Program,
        capability: (i32, i32),
    ) -> Result<Self> {
        Self::load(driver, program, capability, Cow::Borrowed)
    }

    /// The table form is only an optimization, so it is not an error if the driver refuses it.
    pub fn for_tables(
        driver: &'static Driver,
        program: &Program,
        capability: (i32, i32),
    ) -> Option<Self> {
        Self::load(driver, program, capability, |ptx| table_form(ptx).into()).ok()
    }

    fn load(
        driver: &'static Driver,
        program: &Program,
        capability: (i32, i32),
        form: fn(&'static str) -> Cow<'static, str>,
    ) -> Result<Self> {
        let mut kernels = Self { modules: Vec::new(), functions: vec![0; program.passes.len()] };
        // Always try the first module: if the GPU is too old, the driver's error explains it best.
        let suited =
            program.ptx.iter().filter(|(least, _)| *least <= capability.max(program.ptx[0].0));
        for &(_, ptx) in suited {
            let (text, mut module, is_first) = (form(ptx), 0, kernels.modules.is_empty());
            assert!(text.ends_with('\0'));
            // SAFETY: the pointers are to live values, and the text ends in 0.
            unsafe { call!(driver, cuModuleLoadData(&mut module, text.as_ptr().cast()))? };
            kernels.modules.push(Module(driver, module));
            for (function, pass) in kernels.functions.iter_mut().zip(program.passes) {
                let name = format!("{}_kernel", pass.name);
                if is_first || ptx.contains(&format!(".entry {name}(")) {
                    let name = CString::new(name).unwrap_or_default();
                    // SAFETY: as above.
                    unsafe { call!(driver, cuModuleGetFunction(function, module, name.as_ptr()))? };
                }
            }
        }
        Ok(kernels)
    }

    pub fn of(&self, pass: &PassInfo) -> Handle {
        self.functions[pass.index]
    }
}
