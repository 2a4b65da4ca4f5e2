//! One system's particle buffers on a device, and pass dispatch over them.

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

/// A system's material table, as the kernels read it.
pub(crate) type MaterialRecords = [abi::Material; abi::MAX_MATERIALS as usize];

/// Empty until the system's first tick, and after its device has been lost.
#[derive(Component, Default, Deref, DerefMut)]
pub(crate) struct Storage(pub Option<Particles>);

impl Storage {
    /// The particles, unless the system is known to be empty.
    pub fn populated(&self) -> Option<&Particles> {
        self.as_ref().filter(|particles| !particles.count.is_zero())
    }
}

pub(crate) struct Particles {
    pub buffers: Buffers,
    layout: Layout,
    /// The floating origin: the world point that positions are relative to.
    pub anchor: Vec3,
    pub count: CountBound,
    pub is_planar: bool,
    /// Whether particles have been added or depenetrated since the liquid's last neighbor-list
    /// build.
    pub has_newborn: bool,
    /// Whether the particles were laid with no regard to walls, and have taken no step since.
    pub is_resampled: bool,
    /// The most cells in the hash table. 0 if the grid must be planned before the next sort.
    pub planned_cells: u32,
    /// Set after a pass that may have precounted the next sort's cells: the table's size, or 0 if
    /// it did not count. Any other pass that changes the particles clears this.
    pub counted_ahead: Option<u32>,
    /// Whether bonds are stored in columns, and whether a sort is to store them so. See
    /// `kernels/bonds/storage.h`.
    bond_columns: (bool, bool),
    /// The iteration direction of the last pass over the particles.
    backwards: bool,
    materials: MaterialRecords,
    /// Shared by all of a tick's downloads.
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
            is_planar: false,
            has_newborn: false,
            is_resampled: false,
            planned_cells: 0,
            counted_ahead: None,
            bond_columns: (false, false),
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

    /// Uploads the material table if it has changed. Call before adding any particle.
    pub fn set_materials(&mut self, records: &MaterialRecords) -> Result<()> {
        if *records != self.materials {
            self.buffers.get(slots::MATERIALS).upload(records)?;
            self.materials = *records;
        }
        Ok(())
    }

    /// Runs a pass over its whole domain, or over every particle if its domain is [`Domain::Any`].
    pub fn run(&mut self, call: Call) -> Result<()> {
        if call.pass().domain != Domain::Any {
            return self.run_on(u32::MAX, call);
        }
        // Alternate the direction, so that a pass starts on data still cached from the last one.
        // Liquid passes measured slower this way.
        self.backwards = !self.backwards && !self.layout.has_liquid();
        self.launch(Threads { backwards: self.backwards, ..self.threads(self.count.max()) }, call)
    }

    /// Runs a pass that calls `move_attributes`, and then moves any attributes that it has left.
    pub fn rearrange(&mut self, call: Call) -> Result<()> {
        let swapped = call.pass().swaps;
        let has_bonds = self.buffers.has(slots::BONDS);
        if has_bonds || self.attributes_left_out(swapped).next().is_some() {
            self.buffers.ensure(slots::DESTINATION)?;
        }
        self.run(call)?;
        let left_out = self.attributes_left_out(swapped);
        for (attribute, width) in left_out.filter(|(own, _)| own.index != slots::BONDS.index()) {
            let to = attributes::rows(&self.buffers, attribute, self.count.max());
            let from = self.buffers.get(attribute.slot().back()).first(to.len());
            self.inspect(u32::MAX, passes::scatter_rows(passes::ScatterRows { from, to, width }))?;
        }
        if !has_bonds {
            return Ok(());
        }
        let from = self.buffers.get(slots::BONDS.back());
        let [from_columns, to_columns] = <[bool; 2]>::from(self.bond_columns).map(u32::from);
        self.bond_columns.0 = self.bond_columns.1;
        let arguments = passes::MoveBonds { from, from_columns, to_columns };
        self.inspect(self.count.max(), passes::move_bonds(arguments))
    }

    /// Runs `substeps`, which must begin with a sort, with any bonds stored as a step's passes need.
    pub fn with_bonds_in_columns(
        &mut self,
        substeps: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.bond_columns.1 = self.capabilities().is_simt;
        let result = substeps(self);
        if std::mem::take(&mut self.bond_columns).0 {
            self.run(passes::put_bonds_in_rows())?;
        }
        result
    }

    /// Gives the particles temperatures, unless they have them. Until then all are at room temperature.
    pub fn provide_heat(&mut self) -> Result<()> {
        if self.buffers.has(slots::HEAT) {
            return Ok(());
        }
        self.buffers.ensure(slots::HEAT)?;
        self.inspect(self.count.max(), passes::reset_heat())
    }

    /// Call before any particle is given this temperature.
    pub fn allow_temperature(&mut self, celsius: f32) -> Result<()> {
        if celsius == abi::ROOM_TEMPERATURE { Ok(()) } else { self.provide_heat() }
    }

    /// Of the attributes in these slots, those that this device's passes have no bindings for, each
    /// with its words for one particle.
    pub fn attributes_left_out(
        &self,
        among: &'static [usize],
    ) -> impl Iterator<Item = (&'static abi::BufferInfo, u32)> {
        let binds_all = self.buffers.device().capabilities().has_many_bindings;
        let among = if binds_all { &[] } else { among };
        let is_optional = |attribute: &&abi::BufferInfo| {
            ![slots::POINT.index(), slots::MOTION.index()].contains(&attribute.index)
                && self.buffers.is_shown(attribute.slot())
        };
        let optional = among.iter().map(|&index| &abi::BUFFERS[index]).filter(is_optional);
        optional.map(|attribute| {
            (attribute, attributes::rows(&self.buffers, attribute, 1).len() as u32)
        })
    }

    /// Runs a pass for up to `threads` indices.
    pub fn run_on(&mut self, threads: u32, call: Call) -> Result<()> {
        self.launch(self.threads(threads), call)
    }

    /// As [`Self::run_on`], for a pass that changes neither the particles' motion nor the sort's
    /// buffers.
    pub fn inspect(&self, threads: u32, call: Call) -> Result<()> {
        self.buffers.launch_in_place(call, self.threads(threads))
    }

    /// Discards precounted cells, leaving `tally` at 0 as its other users expect.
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

#[cfg(all(test, feature = "cpu"))]
mod tests {
    use super::*;
    use crate::compute::{buffer::Slice, cpu};

    fn spheres() -> Particles {
        Particles::new(&cpu::open().0, 10, Layout::Spheres, Vec3::ZERO).unwrap()
    }

    #[test]
    #[should_panic(expected = "`build_neighbor_lists` lacks `neighbors`")]
    fn a_launch_without_its_buffers_is_stopped() {
        _ = spheres().run_on(1, passes::build_neighbor_lists());
    }

    #[test]
    #[should_panic(expected = "too short")]
    fn a_launch_beyond_its_buffers_is_stopped() {
        let mut particles = spheres();
        particles.buffers.uniforms.capacity += 1;
        _ = particles.run_on(1, passes::count_cells());
    }

    #[test]
    #[should_panic(expected = "on the table's device")]
    fn a_buffer_of_another_device_is_stopped() {
        let fields = Slice::zeroed(&cpu::open().0, 1).unwrap();
        _ = spheres().run_on(1, passes::apply_fields(passes::ApplyFields { fields, substep: 0 }));
    }

    #[test]
    fn a_launch_swaps_what_its_signature_says() {
        let mut particles = spheres();
        let fronts = |own: &Particles| {
            [own.buffers.get(slots::POINT).address(), own.buffers.get(slots::MOTION).address()]
        };
        let before = fronts(&particles);
        let arguments = passes::CollideSpheres { collides: 1, counts: 0, static_spheres: 0 };
        particles.run_on(1, passes::collide_spheres(arguments)).unwrap();
        let after = fronts(&particles);
        assert!(after[0] == before[0] && after[1] != before[1]);
    }
}
