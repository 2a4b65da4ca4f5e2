//! One system's particles on a device, and the way to run passes over them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    compute::{
        bindings::Threads,
        call::Call,
        device::{Capabilities, Device},
        download::Timeline,
        pass::Domain,
    },
    particles::{
        attributes::{self, Buffers},
        count::CountBound,
        layout::Layout,
    },
};

/// The kernels' description of a system's materials.
pub(crate) type MaterialRecords = [abi::Material; abi::MAX_MATERIALS as usize];

/// Empty until the system's first tick, and after its device has been lost.
#[derive(Component, Default, Deref, DerefMut)]
pub(crate) struct Storage(pub Option<Particles>);

impl Storage {
    /// Its particles, if it may have any.
    pub fn populated(&self) -> Option<&Particles> {
        self.as_ref().filter(|particles| !particles.count.is_zero())
    }
}

pub(crate) struct Particles {
    pub buffers: Buffers,
    layout: Layout,
    /// The point of the world that positions are measured from.
    pub anchor: Vec3,
    pub count: CountBound,
    /// Whether any have been added, or have left a solid, since a liquid last listed its neighbors.
    pub has_newborn: bool,
    /// The hash table has at most this many cells. 0 when the grid must be planned before a sort.
    pub planned_cells: u32,
    /// After a pass that may have counted the next sort's cells: the size of that table, or 0 if it
    /// did not. Any other pass that changes the particles ends this.
    pub counted_ahead: Option<u32>,
    /// The direction of the last pass over the particles.
    backwards: bool,
    materials: MaterialRecords,
    /// All of a tick's downloads share it.
    pub timeline: Arc<Timeline>,
}

impl Particles {
    pub fn new(
        device: &Arc<dyn Device>,
        capacity: u32,
        layout: Layout,
        anchor: Vec3,
    ) -> Result<Self> {
        Ok(Self {
            buffers: attributes::allocate(device, capacity, layout)?,
            layout,
            anchor,
            count: CountBound::default(),
            has_newborn: false,
            planned_cells: 0,
            counted_ahead: None,
            backwards: false,
            materials: default(),
            timeline: Timeline::new(device)?,
        })
    }

    pub fn device(&self) -> &Arc<dyn Device> {
        self.buffers.device()
    }

    pub fn capabilities(&self) -> Capabilities {
        self.device().capabilities()
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn capacity(&self) -> u32 {
        self.buffers.uniforms.capacity
    }

    /// The inputs of the passes that are queued next.
    pub fn step(&mut self) -> &mut abi::StepParams {
        &mut self.buffers.uniforms.step
    }

    pub fn radius(&self) -> f32 {
        self.buffers.uniforms.step.radius
    }

    /// Changes the capacity or the layout, keeping the particles that fit, and returns whether
    /// either differed. On failure nothing has changed.
    pub fn reshape(&mut self, capacity: u32, layout: Layout) -> Result<bool> {
        if (capacity, layout) == (self.capacity(), self.layout) {
            return Ok(false);
        }
        let kept = self.count.max().min(capacity);
        self.buffers = attributes::resized(&self.buffers, capacity, layout, kept)?;
        self.count.limit(capacity);
        (self.layout, self.planned_cells, self.counted_ahead) = (layout, 0, None);
        self.run(passes::fit_capacity()).map(|()| true)
    }

    /// This comes before any particle is added.
    pub fn set_materials(&mut self, records: &MaterialRecords) -> Result<()> {
        if *records != self.materials {
            self.buffers.get(slots::MATERIALS).upload(records)?;
            self.materials = *records;
        }
        Ok(())
    }

    /// Runs a pass for all its indices, or for every particle if it checks them itself.
    pub fn run(&mut self, call: Call) -> Result<()> {
        if call.pass().domain != Domain::Any {
            return self.run_on(u32::MAX, call);
        }
        // A pass that begins where the last ended finds its first data in the cache. A liquid's passes
        // were measured to lose by it.
        self.backwards = !self.backwards && !self.layout.has_liquid();
        self.launch(Threads { backwards: self.backwards, ..self.threads(self.count.max()) }, call)
    }

    /// Runs a pass for up to so many indices.
    pub fn run_on(&mut self, threads: u32, call: Call) -> Result<()> {
        self.launch(self.threads(threads), call)
    }

    /// The same for a pass that leaves the particles' motion and the sort's memory as they are.
    pub fn inspect(&self, threads: u32, call: Call) -> Result<()> {
        self.buffers.launch_in_place(call, self.threads(threads))
    }

    /// Leaves the cells' counts at 0, as every other user of the tally expects.
    pub fn drop_counts(&mut self) -> Result<()> {
        self.counted_ahead.take().map_or(Ok(()), |cells| self.inspect(cells, passes::scan_cells()))
    }

    fn launch(&mut self, threads: Threads, call: Call) -> Result<()> {
        if threads.count > 0 {
            self.drop_counts()?;
        }
        self.buffers.launch(call, threads)
    }

    fn threads(&self, count: u32) -> Threads {
        let abi::StepParams { dt, time_left, .. } = self.buffers.uniforms.step;
        Threads { count, backwards: false, phase: bytemuck::cast([time_left, dt]) }
    }
}
