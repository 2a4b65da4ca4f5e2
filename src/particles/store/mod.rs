//! One system's particles on a device, and the passes over them.

pub(crate) mod drawing;
pub(crate) mod fields;
pub(crate) mod foam;
pub(crate) mod population;
pub(crate) mod queries;
pub(crate) mod saving;
pub(crate) mod solids;
pub(crate) mod spheres;
pub(crate) mod viscosity;

use std::sync::Arc;

use bytemuck::Pod;

use crate::{
    abi::{
        Args, CFL_SAMPLE_STRIDE, ColorRamp, DiffuseParticle, Field, MAX_MATERIALS, Material, Pass,
        Pose, Ray, STATS_PER_THREAD, Sensor, State, StepParams,
    },
    common::error::Result,
    compute::{
        buffer::Memory,
        device::{Device, MemoryKind},
        frame::FramePool,
        list::List,
    },
    particles::{
        buffers::{Buffers, Layout},
        readback::{Report, Reporter},
    },
};

/// The shapes that it is given must be those of meshes that are alive whenever a pass is queued.
pub(crate) struct Store {
    device: Arc<dyn Device>,
    state: Memory<State>,
    buffers: Buffers,
    solids: solids::Lists,
    population: population::Lists,
    materials: List<Material>,
    fields: List<Field>,
    sensors: List<Sensor>,
    rays: List<Ray>,
    reporter: Reporter,
    frames: FramePool,
    ramps: List<ColorRamp>,
    diffuse: Option<Memory<DiffuseParticle>>,
    /// Where the last snapshot was copied to, if more are to come.
    staging: Option<Arc<Memory<u8>>>,
    /// The count is known only on the device. It is at most this.
    most: u32,
    /// Whether it has had particles since it was cleared, or seen empty by a report that was waited
    /// for.
    occupied: bool,
    /// Particles offered since the pending report was asked for.
    offered_since_report: u32,
    /// The table has at most this many cells. 0 when the grid must be planned before a sort.
    planned_cells: u32,
    ahead: Option<spheres::Ahead>,
    /// The direction of the last pass over the particles.
    backwards: bool,
    /// The inputs of the passes that are queued next.
    pub params: StepParams,
}

impl Store {
    pub fn new(device: &Arc<dyn Device>, capacity: u32, layout: Layout) -> Result<Self> {
        Ok(Self {
            device: device.clone(),
            state: Memory::new(device, 1, MemoryKind::Device)?,
            buffers: Buffers::new(device, capacity, layout)?,
            solids: Default::default(),
            population: Default::default(),
            materials: List::default(),
            fields: List::default(),
            sensors: List::default(),
            rays: List::default(),
            reporter: Reporter::new(device)?,
            frames: FramePool::default(),
            ramps: List::default(),
            diffuse: None,
            staging: None,
            most: 0,
            occupied: false,
            offered_since_report: 0,
            planned_cells: 0,
            ahead: None,
            backwards: false,
            params: StepParams::default(),
        })
    }

    /// Whether it is on the CPU back end.
    pub fn is_on_host(&self) -> bool {
        self.device.is_host()
    }

    pub(crate) fn layout(&self) -> Layout {
        self.buffers.layout
    }

    /// An upper bound of the count.
    pub(crate) fn most(&self) -> u32 {
        self.most
    }

    pub fn is_empty(&self) -> bool {
        self.most == 0
    }

    /// As [`Self::is_empty`], but the answer never depends on when a report happened to arrive.
    pub fn is_known_empty(&self) -> bool {
        !self.occupied
    }

    /// Changes the capacity or the layout, keeping the particles that fit, and returns whether
    /// either differed. On failure nothing has changed.
    pub fn reshape(&mut self, capacity: u32, layout: Layout) -> Result<bool> {
        if (capacity, layout) == (self.buffers.capacity, self.buffers.layout) {
            return Ok(false);
        }
        let mut buffers = Buffers::new(&self.device, capacity, layout)?;
        let kept = self.most.min(capacity);
        buffers.take_over(&self.device, &self.buffers, kept)?;
        (self.buffers, self.most, self.ahead) = (buffers, kept, None);
        self.forget_grid();
        self.launch(Pass::FitCapacity, self.args(1)).map(|()| true)
    }

    /// This comes before any particle is added.
    pub fn set_materials(&mut self, table: &[Material; MAX_MATERIALS as usize]) -> Result<()> {
        self.materials.set(&self.device, table)
    }

    pub fn shift(&mut self, shift: Pose) -> Result<()> {
        self.launch(Pass::TransformDiffuse, Args { shift, ..self.on_flecks() })?;
        self.launch(Pass::TransformParticles, Args { shift, ..self.args(self.most) })
    }

    /// Makes the next sort fit the grid to where the particles are then.
    pub fn forget_grid(&mut self) {
        self.planned_cells = 0;
    }

    /// Brings `State::survey` up to date, by some of the survey passes.
    pub fn survey(&mut self, passes: &[Pass]) -> Result<()> {
        self.look(Pass::BeginStats, self.args(1))?;
        passes.iter().try_for_each(|&pass| {
            // Traces against colliders take long, so each gets a thread of its own.
            let traces = pass == Pass::EstimateCfl && self.has_colliders();
            let share = if traces { CFL_SAMPLE_STRIDE } else { STATS_PER_THREAD };
            self.look(pass, self.args(self.most.div_ceil(share)))
        })
    }

    /// Sorts the particles into cell order.
    pub fn sort(&mut self) -> Result<()> {
        self.sort_by(Pass::CountCells)
    }

    /// The same, with a pass that ends in `count_in_cell`.
    pub fn sort_by(&mut self, counting: Pass) -> Result<()> {
        self.plan_grid()?;
        self.run(counting)?;
        self.sort_counted(Pass::Reorder)
    }

    fn plan_grid(&mut self) -> Result<()> {
        if self.planned_cells > 0 {
            return Ok(());
        }
        self.survey(&[Pass::ReduceStats])?;
        self.planned_cells = self.buffers.layout.table_size(self.most);
        self.launch(Pass::PlanGrid, self.args(1))
    }

    /// The rest of a sort, with a pass that ends in `put_in_order`.
    fn sort_counted(&mut self, reordering: Pass) -> Result<()> {
        self.launch(Pass::ScanCells, self.args(self.planned_cells))?;
        if !self.buffers.has_chains() {
            self.run(Pass::ListMembers)?;
        }
        self.run(reordering)
    }

    /// Runs a pass of a solver over all particles, and takes up what it wrote to a twin.
    pub fn run(&mut self, pass: Pass) -> Result<()> {
        self.run_part(pass, 0)?;
        self.buffers.exchange_after(pass);
        Ok(())
    }

    /// Runs a pass over all particles. `batch` may tell it what to do.
    fn run_part(&mut self, pass: Pass, batch: u32) -> Result<()> {
        // One that begins where the last ended finds its first data in the cache. A liquid's passes
        // were measured to lose by it.
        self.backwards = !self.backwards && !self.buffers.layout.has_liquid();
        self.launch(pass, Args { batch, backwards: self.backwards.into(), ..self.args(self.most) })
    }

    /// Runs a liquid's pass of pressure or of forces. On a GPU, the particles that `FindNearest` has
    /// found beside walls get threads of their own.
    pub fn run_walls_first(&mut self, pass: Pass) -> Result<()> {
        let is_listed = self.has_colliders() && self.buffers.beside_walls.is_some();
        let batch = if is_listed { self.most } else { 0 };
        let variant = match pass {
            _ if self.has_colliders() => pass,
            Pass::ComputePressure => Pass::ComputeFreePressure,
            Pass::IntegrateLiquid => Pass::IntegrateFreeLiquid,
            Pass::IntegrateInviscid => Pass::IntegrateFreeInviscid,
            _ => pass,
        };
        self.launch(variant, Args { batch, ..self.args(self.most + batch) })?;
        self.buffers.exchange_after(pass);
        Ok(())
    }

    /// One turn of colours' diffusion. `seed` differs from turn to turn.
    pub fn mix_colors(&mut self, seed: u32) -> Result<()> {
        self.launch(Pass::DiffuseDye, Args { first: seed, ..self.args(self.most) })?;
        self.buffers.exchange_after(Pass::DiffuseDye);
        Ok(())
    }

    /// Queues a copy of the state to the host. It replaces a report that has not been taken.
    pub fn request_report(&mut self, with_particles: bool) -> Result<()> {
        self.offered_since_report = 0;
        let particles = (&self.buffers.position.now, &self.buffers.velocity.now, self.most);
        self.reporter.request(&self.state, with_particles.then_some(particles))
    }

    /// The requested report, if it has arrived or if `wait` is set.
    pub fn take_report(&mut self, wait: bool) -> Result<Option<Report<'_>>> {
        let report = self.reporter.take(wait)?;
        if let Some(report) = &report {
            self.most = self.most.min(report.state.count.saturating_add(self.offered_since_report));
            self.occupied &= !wait || self.most > 0;
        }
        Ok(report)
    }

    fn args(&self, threads: u32) -> Args {
        Args {
            state: self.state.address(),
            materials: self.materials.address(),
            threads,
            table_size: self.planned_cells,
            p: self.params,
            ..self.solids.args(&self.buffers)
        }
    }

    /// The same for a pass that works on the items of a list.
    fn args_with<T: Pod + PartialEq>(&self, threads: u32, list: &List<T>) -> Args {
        Args { items: list.address(), batch: list.len(), ..self.args(threads) }
    }

    fn launch(&mut self, pass: Pass, args: Args) -> Result<()> {
        if args.threads > 0 {
            self.drop_counts()?;
        }
        self.look(pass, args)
    }

    /// Launches a pass that leaves the particles' motion and the sort's memory as they are.
    fn look(&self, pass: Pass, args: Args) -> Result<()> {
        if args.threads == 0 {
            return Ok(());
        }
        // SAFETY: `args` holds this store's buffers with their true sizes. A pass indexes them by
        // the device's count, which never exceeds the capacity, and by the last sort's table.
        unsafe { self.device.launch(pass, &args) }
    }
}

/// `args` with room for a count and an offset for each particle. The sort's table has a cell for
/// each, and is free between sorts.
pub(crate) fn tallying(args: Args) -> Args {
    Args { site_taken: args.cell_count, site_offset: args.cell_start, cell_count: 0, ..args }
}
