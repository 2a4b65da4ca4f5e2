//! Forces from outside the material: fields, and users' kernels.

use bevy::math::Vec3;

use crate::{
    abi::{Args, Field, Pass, Pose, State},
    common::error::Result,
    compute::{buffer::Memory, device::MemoryKind},
    particles::{
        buffers::{Twin, View},
        store::Store,
    },
};

/// Where the parts of an open view are on the device.
pub(crate) struct ViewPlaces {
    pub positions: usize,
    pub velocities: usize,
    pub ids: usize,
    pub count: usize,
    pub accelerations: usize,
    pub most: u32,
}

impl Store {
    pub fn set_fields(&mut self, fields: &[Field]) -> Result<()> {
        self.fields.set(&self.device, fields)
    }

    /// Gives the particles what fields and users' kernels give them in the `index`th substep.
    pub fn apply_fields(&mut self, index: u32) -> Result<()> {
        if self.fields.len() == 0 && self.buffers.pull.is_none() {
            return Ok(());
        }
        self.launch(
            Pass::ApplyFields,
            Args { first: index, ..self.args_with(self.most, &self.fields) },
        )
    }

    /// Queues the writing of a view, whose positions are measured from the world's origin.
    pub fn open_view(&mut self, anchor: Vec3) -> Result<ViewPlaces> {
        let Self { device, buffers, .. } = self;
        Twin::provide(&mut buffers.pull, device, buffers.capacity)?;
        let len = buffers.capacity as usize;
        let view = match &mut buffers.view {
            Some(view) => view,
            none => none.insert(View {
                position: Memory::new(device, len, MemoryKind::Device)?,
                velocity: Memory::new(device, len, MemoryKind::Device)?,
                id: Memory::new(device, len, MemoryKind::Device)?,
            }),
        };
        let args = Args {
            view_position: view.position.address(),
            view_velocity: view.velocity.address(),
            view_id: view.id.address(),
            shift: Pose { center: anchor, ..Pose::default() },
            ..self.args(self.most)
        };
        self.launch(Pass::WriteView, args)?;
        Ok(ViewPlaces {
            positions: args.view_position,
            velocities: args.view_velocity,
            ids: args.view_id,
            count: args.state + std::mem::offset_of!(State, count),
            accelerations: args.pull,
            most: self.most,
        })
    }

    pub fn drop_view(&mut self) {
        (self.buffers.view, self.buffers.pull) = (None, None);
    }
}
