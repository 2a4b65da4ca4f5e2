//! One system's particles on a device, and the passes over them.

use std::sync::Arc;

use super::{
    Device, Frame, Layout, Place, Report,
    abi::*,
    buffers::{Buffers, FILL_BATCH, Twin},
    frame::FramePool,
    memory::Memory,
    report::Reporter,
};
use crate::error::Result;

/// The working memory of a fill up to this size is kept for the next, as freeing it means a wait.
const KEPT_SITES: u32 = 1 << 15;

pub(crate) struct Store {
    device: Arc<dyn Device>,
    state: Memory<State>,
    buffers: Buffers,
    colliders: Option<Memory<Collider>>,
    uploaded_colliders: Vec<Collider>,
    site_taken: Option<Memory<u32>>,
    site_offset: Option<Memory<u32>>,
    reporter: Reporter,
    frames: FramePool,
    /// The count is known only on the device. It is at most this.
    most: u32,
    /// Particles offered since the pending report was asked for.
    offered_since_report: u32,
    /// The table has at most this many cells. 0 when the grid must be planned before a sort.
    planned_cells: u32,
    /// The inputs of the passes that are queued next.
    pub params: Params,
}

impl Store {
    pub fn new(device: &Arc<dyn Device>, capacity: u32, layout: Layout) -> Result<Self> {
        Ok(Self {
            device: device.clone(),
            state: Memory::new(device, 1, Place::Device)?,
            buffers: Buffers::new(device, capacity, layout)?,
            colliders: None,
            uploaded_colliders: Vec::new(),
            site_taken: None,
            site_offset: None,
            reporter: Reporter::new(device)?,
            frames: FramePool::default(),
            most: 0,
            offered_since_report: 0,
            planned_cells: 0,
            params: Params::default(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.most == 0
    }

    /// Changes the capacity or the layout, keeping the particles that fit, and returns whether
    /// either differed. On failure nothing has changed.
    pub fn reshape(&mut self, capacity: u32, layout: Layout) -> Result<bool> {
        if (capacity, layout) == (self.buffers.capacity, self.buffers.layout) {
            return Ok(false);
        }
        let buffers = Buffers::new(&self.device, capacity, layout)?;
        let kept = self.most.min(capacity);
        buffers.take_over(&self.buffers, kept)?;
        (self.buffers, self.most) = (buffers, kept);
        self.frames = FramePool::default();
        self.forget_grid();
        self.launch(Pass::FitCapacity, self.args(1)).map(|()| true)
    }

    pub fn colliders(&self) -> &[Collider] {
        &self.uploaded_colliders
    }

    pub fn set_colliders(&mut self, colliders: Vec<Collider>) -> Result<()> {
        if colliders != self.uploaded_colliders {
            self.uploaded_colliders.clear();
            let room = colliders.len().next_power_of_two();
            Memory::at_least(&mut self.colliders, &self.device, room, Place::Device)?
                .upload(&colliders)?;
            self.uploaded_colliders = colliders;
        }
        Ok(())
    }

    /// Appends as many of the particles as fit. Their ids are given on the device.
    pub fn add(&mut self, points: &[Point], motions: &[Motion]) -> Result<()> {
        let sent = points.len().min(self.buffers.capacity as usize);
        self.buffers.position.next.upload(&points[..sent])?;
        self.buffers.velocity.next.upload(&motions[..sent])?;
        let batch = points.len() as u32;
        self.launch(Pass::AppendGiven, self.args(sent as u32))?;
        self.launch(Pass::AdmitGiven, Args { batch, ..self.args(1) })?;
        self.note_offered(batch);
        Ok(())
    }

    /// Appends a particle at each free site of the fill, as far as they fit.
    pub fn fill(&mut self, fill: &Fill) -> Result<()> {
        let sites: u32 = fill.sites.iter().product();
        let room = sites.min(FILL_BATCH).next_multiple_of(SCAN_TILE) as usize;
        let site_taken =
            Memory::at_least(&mut self.site_taken, &self.device, room, Place::Device)?.address();
        let site_offset =
            Memory::at_least(&mut self.site_offset, &self.device, room + 1, Place::Device)?
                .address();
        self.sort(Pass::CountCells)?;
        for first in (0..sites).step_by(FILL_BATCH as usize) {
            let batch = FILL_BATCH.min(sites - first);
            let args =
                Args { site_taken, site_offset, first, batch, fill: *fill, ..self.args(batch) };
            self.launch(Pass::ChooseSites, args)?;
            self.launch(Pass::ScanSites, args)?;
            self.launch(Pass::AppendSites, args)?;
            self.launch(Pass::AdmitSites, Args { threads: 1, ..args })?;
        }
        self.note_offered(sites);
        if sites > KEPT_SITES {
            (self.site_taken, self.site_offset) = (None, None);
        }
        Ok(())
    }

    fn note_offered(&mut self, offered: u32) {
        self.most = self.most.saturating_add(offered).min(self.buffers.capacity);
        self.offered_since_report = self.offered_since_report.saturating_add(offered);
        self.forget_grid();
    }

    pub fn clear(&mut self) -> Result<()> {
        self.most = 0;
        self.launch(Pass::ClearParticles, self.args(1))
    }

    pub fn shift(&mut self, shift: Shift) -> Result<()> {
        self.launch(Pass::ShiftParticles, Args { shift, ..self.args(self.most) })
    }

    /// Makes the next sort fit the grid to where the particles are then.
    pub fn forget_grid(&mut self) {
        self.planned_cells = 0;
    }

    /// Brings `State::survey` up to date, by one of the survey passes.
    pub fn survey(&mut self, pass: Pass) -> Result<()> {
        self.launch(Pass::BeginSurvey, self.args(1))?;
        self.launch(pass, self.args(self.most.div_ceil(SURVEY_SHARE)))
    }

    /// Sorts the particles into cell order. `counting` is a pass that ends in `count_in_cell`.
    pub fn sort(&mut self, counting: Pass) -> Result<()> {
        if self.planned_cells == 0 {
            self.survey(Pass::Survey)?;
            self.planned_cells = self.buffers.layout.table_size(self.most);
            self.launch(Pass::PlanGrid, self.args(1))?;
        }
        self.run(counting)?;
        self.launch(Pass::ScanCells, self.args(self.planned_cells))?;
        self.run(Pass::ListMembers)?;
        self.run(Pass::Reorder)
    }

    /// Runs a pass of a solver over all particles, and takes up what it wrote to a twin.
    pub fn run(&mut self, pass: Pass) -> Result<()> {
        self.launch(pass, self.args(self.most))?;
        self.buffers.exchange_after(pass);
        Ok(())
    }

    /// Notes where the particles are, so that frames can be drawn between here and the step's end.
    pub fn remember_positions(&mut self) -> Result<()> {
        if self.buffers.previous.is_none() {
            self.buffers.previous = Some(Twin::new(&self.device, self.buffers.capacity)?);
        }
        self.run(Pass::RememberPositions)
    }

    /// A drawable copy, `blend` of the way from the remembered positions to the present ones.
    pub fn frame(&mut self, blend: f32) -> Result<Frame> {
        let blend = if self.buffers.previous.is_some() { blend } else { 1.0 };
        let args = Args { blend, ..self.args(self.most) };
        let device = &self.device;
        self.frames.write(device, self.buffers.capacity, self.most, |frame| {
            // SAFETY: as in `launch`, and `frame` has room for `capacity` vertices.
            unsafe { device.launch(Pass::WriteFrame, &Args { frame, ..args }) }
        })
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
        }
        Ok(report)
    }

    fn args(&self, threads: u32) -> Args {
        Args {
            state: self.state.address(),
            colliders: self.colliders.as_ref().map_or(0, Memory::address),
            threads,
            table_size: self.planned_cells,
            collider_count: self.uploaded_colliders.len() as u32,
            p: self.params,
            ..self.buffers.args()
        }
    }

    fn launch(&self, pass: Pass, args: Args) -> Result<()> {
        if args.threads == 0 {
            return Ok(());
        }
        // SAFETY: `args` holds this store's buffers with their true sizes. A pass indexes them by
        // the device's count, which never exceeds the capacity, and by the last sort's table.
        unsafe { self.device.launch(pass, &args) }
    }
}
