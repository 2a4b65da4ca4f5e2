//! Results on their way from the device to the host.

use std::sync::Arc;

use crate::{
    abi::{Motion, Point, State},
    common::error::Result,
    compute::{
        buffer::Memory,
        device::{Device, Fence, MemoryKind, Queue},
    },
};

pub(crate) struct Report<'a> {
    pub state: State,
    /// Every live particle, if they were asked for.
    pub particles: Option<(&'a [Point], &'a [Motion])>,
}

pub(crate) struct Reporter {
    device: Arc<dyn Device>,
    state: Memory<State>,
    points: Option<Memory<Point>>,
    motions: Option<Memory<Motion>>,
    arrived: Box<dyn Fence>,
    /// While a report is on its way: whether it holds the particles.
    pending: Option<bool>,
}

impl Reporter {
    pub fn new(device: &Arc<dyn Device>) -> Result<Self> {
        Ok(Self {
            device: device.clone(),
            state: Memory::new(device, 1, MemoryKind::Host)?,
            points: None,
            motions: None,
            arrived: device.clone().fence()?,
            pending: None,
        })
    }

    /// `particles` are the two buffers and an upper bound of the count.
    pub fn request(
        &mut self,
        state: &Memory<State>,
        particles: Option<(&Memory<Point>, &Memory<Motion>, u32)>,
    ) -> Result<()> {
        self.pending = None;
        if let Some((points, motions, most)) = particles {
            Memory::at_least(&mut self.points, &self.device, points.len(), MemoryKind::Host)?
                .copy_from(points, most as usize)?;
            Memory::at_least(&mut self.motions, &self.device, motions.len(), MemoryKind::Host)?
                .copy_from(motions, most as usize)?;
        }
        self.state.copy_from(state, 1)?;
        self.arrived.set(Queue::Step)?;
        self.pending = Some(particles.is_some());
        Ok(())
    }

    /// Waits for the last report that was asked for, and for all copies queued before it.
    pub fn wait(&self) -> Result<()> {
        self.arrived.wait()
    }

    pub fn take(&mut self, wait: bool) -> Result<Option<Report<'_>>> {
        let Some(with_particles) = self.pending else { return Ok(None) };
        if wait {
            self.arrived.wait()?;
        } else if !self.arrived.is_passed()? {
            return Ok(None);
        }
        self.pending = None;
        // SAFETY: the copies are done, and the borrow of `self` keeps new ones from being queued.
        unsafe {
            let state = self.state.read(1)[0];
            let count = state.count as usize;
            let buffers =
                self.points.as_ref().zip(self.motions.as_ref()).filter(|_| with_particles);
            let particles =
                buffers.map(|(points, motions)| (points.read(count), motions.read(count)));
            Ok(Some(Report { state, particles }))
        }
    }
}
