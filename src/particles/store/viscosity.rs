//! The implicit solve of viscosity. kernels/sph/viscosity.h has the method.

use crate::{
    abi::Pass,
    common::error::Result,
    particles::{
        buffers::{Twin, ViscousBuffers},
        store::Store,
    },
};

impl Store {
    /// Makes or frees the solve's memory, and that of its history.
    pub fn set_viscous_solve(&mut self, is_implicit: bool, has_history: bool) -> Result<()> {
        let Self { device, buffers, .. } = self;
        if !is_implicit {
            buffers.viscous = None;
        } else if buffers.viscous.is_none() {
            buffers.viscous = Some(ViscousBuffers::new(device, buffers.capacity)?);
        }
        if has_history {
            let words = buffers.capacity * buffers.layout.history_words();
            return Twin::provide(&mut buffers.stress_history, device, words);
        }
        buffers.stress_history = None;
        Ok(())
    }

    /// Solves with a Richardson step for each factor, and moves the liquid.
    pub fn solve_viscosity(&mut self, relaxations: impl Iterator<Item = f32>) -> Result<()> {
        self.run(Pass::AssembleViscous)?;
        for relaxation in relaxations {
            self.params.liquid.relaxation = relaxation;
            self.run(Pass::RelaxViscous)?;
        }
        self.run(Pass::FinishViscous)
    }
}
