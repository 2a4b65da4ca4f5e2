//! The ring of flecks beside a system's particles.

use crate::{
    abi::{Args, FoamParams, Pass, StepParams},
    common::error::Result,
    compute::{buffer::Memory, device::MemoryKind},
    particles::store::{Store, tallying},
};

impl Store {
    /// Moves the flecks and adds new ones. It comes right after a step of liquid that took `seconds`,
    /// and spends that step's grid.
    pub fn step_foam(&mut self, foam: FoamParams, seconds: f32) -> Result<()> {
        self.diffuse.take_if(|diffuse| diffuse.len() != foam.capacity as usize);
        Memory::at_least(
            &mut self.diffuse,
            &self.device,
            foam.capacity as usize,
            MemoryKind::Device,
        )?;
        let args = Args { p: StepParams { dt: seconds, foam, ..self.params }, ..self.on_flecks() };
        self.launch(Pass::BeginDiffuse, Args { threads: 1, ..args })?;
        self.launch(Pass::AdvectDiffuse, args)?;
        let args = tallying(Args { threads: self.most, batch: self.most, ..args });
        for pass in [Pass::CountDiffuseSpawns, Pass::ScanSites, Pass::SpawnDiffuse] {
            self.launch(pass, args)?;
        }
        self.launch(Pass::EndDiffuse, Args { threads: 1, ..args })
    }

    pub fn has_foam(&self) -> bool {
        self.diffuse.is_some()
    }

    pub fn drop_foam(&mut self) {
        self.diffuse = None;
    }

    /// The argument of a pass over the flecks, which has no threads if there are none.
    pub(crate) fn on_flecks(&self) -> Args {
        let (items, len) =
            self.diffuse.as_ref().map_or((0, 0), |ring| (ring.address(), ring.len()));
        Args { items, ..self.args(len as u32) }
    }
}
