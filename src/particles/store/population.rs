//! Adding particles, and taking them out.

use crate::{
    abi::{Args, Drain, Emission, Fill, Motion, Pass, Point, SCAN_TILE},
    common::error::Result,
    compute::{buffer::Memory, device::MemoryKind, list::List},
    particles::{
        buffers::{FILL_BATCH, Twin},
        store::{Store, tallying},
    },
};

/// The working memory of a fill up to this size is kept for the next, as freeing it means a wait.
const KEPT_SITES: u32 = 1 << 15;

/// The most sites that tell whether a fill is inside a mesh.
const SAMPLED_SITES: u32 = 1 << 14;

#[derive(Default)]
pub(crate) struct Lists {
    site_taken: Option<Memory<u32>>,
    site_offset: Option<Memory<u32>>,
    fill: List<Fill>,
    emissions: List<Emission>,
    drains: List<Drain>,
    pub has_newborn: bool,
}

impl Store {
    /// Appends as many of the particles as fit. Their ids are given on the device.
    pub fn add(&mut self, points: &[Point], motions: &[Motion]) -> Result<()> {
        let sent = points.len().min(self.buffers.capacity as usize);
        self.buffers.position.next.upload(&points[..sent])?;
        self.buffers.velocity.next.upload(&motions[..sent])?;
        let batch = points.len() as u32;
        self.launch(Pass::AppendUploaded, self.args(sent as u32))?;
        self.launch(Pass::AdmitOffered, Args { batch, ..self.args(1) })?;
        self.note_offered(batch);
        Ok(())
    }

    /// Appends a particle at each free site of the fill, as far as they fit.
    pub fn fill(&mut self, fill: &Fill) -> Result<()> {
        let sites: u32 = fill.sites.iter().product();
        let room = sites.min(FILL_BATCH).next_multiple_of(SCAN_TILE) as usize;
        let Lists { site_taken, site_offset, fill: list, .. } = &mut self.population;
        let site_taken =
            Memory::at_least(site_taken, &self.device, room, MemoryKind::Device)?.address();
        let site_offset =
            Memory::at_least(site_offset, &self.device, room + 1, MemoryKind::Device)?.address();
        list.set(&self.device, &[*fill])?;
        let items = list.address();
        self.sort()?;
        let sampled = if self.has_enclosing_meshes() { sites.min(SAMPLED_SITES) } else { 0 };
        self.launch(Pass::SampleSites, Args { items, batch: sites, ..self.args(sampled) })?;
        for first in (0..sites).step_by(FILL_BATCH as usize) {
            let batch = FILL_BATCH.min(sites - first);
            let args = Args { site_taken, site_offset, first, batch, items, ..self.args(batch) };
            self.launch(Pass::ChooseSites, args)?;
            self.launch(Pass::ScanSites, args)?;
            self.launch(Pass::AppendSites, args)?;
            self.launch(Pass::AdmitSites, Args { threads: 1, ..args })?;
        }
        self.launch(Pass::EndFill, self.args(sampled.min(1)))?;
        self.note_offered(sites);
        if sites > KEPT_SITES {
            (self.population.site_taken, self.population.site_offset) = (None, None);
        }
        Ok(())
    }

    /// Appends as many as fit of the emissions' `total` particles.
    pub fn emit(&mut self, emissions: &[Emission], total: u32) -> Result<()> {
        if total == 0 {
            return Ok(());
        }
        let capacity = self.buffers.capacity;
        if emissions.iter().any(|emission| emission.lifetime > 0.0) {
            self.keep_ages()?;
        }
        self.population.emissions.set(&self.device, emissions)?;
        let args = self.args_with(total.min(capacity), &self.population.emissions);
        self.launch(Pass::Emit, self.with_drains(args))?;
        self.launch(Pass::AdmitOffered, Args { batch: total, ..self.args(1) })?;
        self.note_offered(total);
        Ok(())
    }

    fn note_offered(&mut self, offered: u32) {
        self.most = self.most.saturating_add(offered).min(self.buffers.capacity);
        self.offered_since_report = self.offered_since_report.saturating_add(offered);
        (self.occupied, self.population.has_newborn) = (true, true);
        self.forget_grid();
    }

    /// Whether particles have been offered since this was last asked.
    pub fn take_newborn(&mut self) -> bool {
        std::mem::take(&mut self.population.has_newborn)
    }

    pub fn clear(&mut self) -> Result<()> {
        (self.most, self.occupied) = (0, false);
        self.drop_foam();
        self.launch(Pass::ClearParticles, self.args(1))
    }

    /// Makes the particles count their ages from now on.
    pub fn keep_ages(&mut self) -> Result<()> {
        Twin::provide(&mut self.buffers.life, &self.device, self.buffers.capacity)
    }

    /// Whether particles may be removed for their age.
    pub fn has_lifetimes(&self) -> bool {
        self.buffers.life.is_some()
    }

    /// Comes before a step, whose paths the drains sweep.
    pub fn set_drains(&mut self, drains: &[Drain]) -> Result<()> {
        self.population.drains.set(&self.device, drains)
    }

    pub fn has_drains(&self) -> bool {
        self.population.drains.len() > 0
    }

    fn with_drains(&self, args: Args) -> Args {
        let drains = &self.population.drains;
        Args { drains: drains.address(), drain_count: drains.len(), ..args }
    }

    /// Makes the particles `seconds` older, and removes those that are too old or have touched a drain.
    pub fn remove(&mut self, seconds: f32) -> Result<()> {
        if self.is_empty() || !(self.has_drains() || self.has_lifetimes()) {
            return Ok(());
        }
        let mut args = tallying(self.with_drains(self.args(self.most)));
        args.p.dt = seconds;
        self.launch(Pass::MarkSurvivors, args)?;
        let args = Args { batch: self.most, ..args };
        self.launch(Pass::ScanSites, args)?;
        self.launch(Pass::CompactSurvivors, args)?;
        self.buffers.exchange_after(Pass::CompactSurvivors);
        self.launch(Pass::CountSurvivors, Args { threads: 1, ..args })
    }
}
