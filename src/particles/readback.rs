//! Asynchronous readback of a system's state and particles from the device.

use crate::{
    abi::{self, slots},
    common::error::Result,
    compute::download::Download,
    particles::{count::CountBound, storage::Particles},
};

pub(crate) struct Report<'a> {
    pub state: abi::State,
    /// Every live particle, if requested.
    pub particles: Option<(&'a [abi::Point], &'a [abi::Motion])>,
    /// Their ages, if those were requested too.
    pub lives: &'a [abi::Life],
}

#[derive(Default)]
pub(crate) struct Readback {
    state: Download<abi::State>,
    points: Download<abi::Point>,
    motions: Download<abi::Motion>,
    lives: Download<abi::Life>,
    /// While a readback is pending: whether it includes the particles.
    pending: Option<bool>,
}

impl Readback {
    /// Queues the copies, and ends the tick's downloads. Replaces any report not yet taken.
    pub fn request(
        &mut self,
        particles: &mut Particles,
        with_particles: bool,
        with_ages: bool,
    ) -> Result<()> {
        self.pending = None;
        particles.count.begin_report();
        let Particles { buffers, timeline, count, .. } = &*particles;
        if with_particles {
            let (len, room) = (count.max() as usize, particles.capacity() as usize);
            self.points.request(timeline, &buffers.get(slots::POINT).first(len), room)?;
            self.motions.request(timeline, &buffers.get(slots::MOTION).first(len), room)?;
            let lives =
                if with_ages { buffers.get(slots::LIFE).first(len) } else { Default::default() };
            self.lives.request(timeline, &lives, room)?;
        }
        self.state.request(timeline, &buffers.get(slots::STATE), 1)?;
        timeline.signal()?;
        self.pending = Some(with_particles);
        Ok(())
    }

    /// The requested report, if it has arrived. With `wait`, blocks until it does.
    pub fn take(&mut self, count: &mut CountBound, wait: bool) -> Result<Option<Report<'_>>> {
        let Some(with_particles) = self.pending else { return Ok(None) };
        if !wait && !self.state.has_arrived()? {
            return Ok(None);
        }
        let state = self.state.wait()?[0];
        self.pending = None;
        count.end_report(state.count, wait);
        let len = state.count as usize;
        let particles = match with_particles {
            true => Some((&self.points.wait()?[..len], &self.motions.wait()?[..len])),
            false => None,
        };
        let lives = self.lives.wait()?.get(..len).unwrap_or_default();
        Ok(Some(Report { state, particles, lives }))
    }
}
