//! Questions about the particles, whose answers come with the next report.

use crate::{
    abi::{Args, Pass, QUERY_GROUP, QUERY_PER_THREAD, Ray, STATS_PER_THREAD, Sensor},
    common::error::Result,
    particles::store::Store,
};

impl Store {
    /// Queues the questions and the copies of their answers. A report must be asked for after this.
    pub fn ask(&mut self, sensors: &[Sensor], rays: &[Ray]) -> Result<()> {
        self.sensors.set(&self.device, sensors)?;
        self.rays.set(&self.device, rays)?;
        let first = self.most.div_ceil(QUERY_PER_THREAD).next_multiple_of(QUERY_GROUP);
        let shared = |args: Args| Args { threads: first * args.batch, first, ..args };
        self.look(Pass::ReadSensors, shared(self.args_with(0, &self.sensors)))?;
        self.look(Pass::CastRays, shared(self.args_with(0, &self.rays)))?;
        self.look(Pass::DescribeHits, self.args_with(self.rays.len(), &self.rays))?;
        self.sensors.send_back(&self.device)?;
        self.rays.send_back(&self.device)
    }

    /// Waits for the answers.
    pub fn answers(&self) -> Result<(&[Sensor], &[Ray])> {
        self.reporter.wait()?;
        // SAFETY: the report was asked for after the copies.
        Ok(unsafe { (self.sensors.returned(), self.rays.returned()) })
    }

    /// Brings `State::extent` up to date.
    pub fn find_extent(&mut self) -> Result<()> {
        self.look(Pass::BeginExtent, self.args(1))?;
        self.look(Pass::ReduceExtent, self.args(self.most.div_ceil(STATS_PER_THREAD)))
    }
}
