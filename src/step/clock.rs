//! Step timing, and slowing virtual time when steps cannot keep up.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use crate::{
    common::{error::Result, settings::ParticleSettings, status::ParticleStatus},
    compute::device::{Device, Patience, Timer},
    particles::backend::Backend,
    step::sets::ParticleStep,
};

/// Whether the running step follows the wall clock. One that the app runs itself does not.
#[derive(Resource, Default)]
pub(crate) struct Pace {
    is_real_time: bool,
}

impl Pace {
    /// A game's frames go on while kernels compile. Other steps wait for them, so that their runs
    /// repeat whatever the driver has cached.
    pub fn patience(&self) -> Patience {
        if self.is_real_time { Patience::Brief } else { Patience::Unlimited }
    }
}

pub(crate) fn run_step(world: &mut World) {
    let is_real_time = matches!(world.resource(), TimeUpdateStrategy::Automatic);
    world.insert_resource(Pace { is_real_time });
    world.run_schedule(ParticleStep);
    world.insert_resource(Pace::default());
}

/// The interval between timed ticks on a GPU, where timing costs as much as a small pass.
const TICKS_BETWEEN: u32 = 8;
/// Consecutive slow timings before time is slowed, so that one hitch or large fill does not trigger
/// it.
const PATIENCE: usize = 3;

#[derive(Resource, Default)]
pub(crate) struct StepTimer {
    timer: Option<Box<dyn Timer>>,
    running: bool,
    unread: bool,
    ticks_to_skip: u32,
    /// The latest timings, newest first.
    recent: [Duration; PATIENCE],
}

impl StepTimer {
    /// Starts timing a tick if one is due. Returns an earlier tick's time if it has just become
    /// available.
    pub fn begin(&mut self, device: &Arc<dyn Device>) -> Result<Option<Duration>> {
        let timer = match &mut self.timer {
            Some(timer) => timer,
            none => none.insert(device.clone().timer()?),
        };
        let time = if self.unread { timer.read()? } else { None };
        self.unread &= time.is_none();
        self.ticks_to_skip = self.ticks_to_skip.saturating_sub(1);
        if let Some(time) = time {
            self.recent.rotate_right(1);
            self.recent[0] = time;
            // A jump is confirmed or refuted at once.
            if self.recent.iter().any(|&earlier| time > 2 * earlier) {
                self.ticks_to_skip = 0;
            }
        }
        if !self.unread && self.ticks_to_skip == 0 {
            timer.start()?;
            self.running = true;
            self.ticks_to_skip =
                if device.capabilities().has_free_timers { 0 } else { TICKS_BETWEEN };
        }
        Ok(time)
    }

    /// The time that each of the recent timed ticks has at least taken.
    fn sustained(&self) -> Duration {
        self.recent.into_iter().min().unwrap_or_default()
    }

    pub fn end(&mut self) -> Result<()> {
        match &mut self.timer {
            Some(timer) if self.running => {
                (self.running, self.unread) = (false, true);
                timer.stop()
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn start_timer(
    mut backend: ResMut<Backend>,
    mut timer: ResMut<StepTimer>,
    mut status: ResMut<ParticleStatus>,
) {
    let Some(device) = &backend.device else { return };
    match timer.begin(device) {
        Ok(Some(time)) => status.step_time = time,
        Ok(None) => {}
        Err(error) => _ = backend.absorb(error),
    }
}

#[derive(Default)]
pub(crate) struct Slowing {
    /// While time is slowed: the user's `max_delta`, and ours.
    lowered: Option<(Duration, Duration)>,
}

pub(crate) fn slow_time(
    mut state: Local<Slowing>,
    mut time: ResMut<Time<Virtual>>,
    fixed: Res<Time<Fixed>>,
    strategy: Res<TimeUpdateStrategy>,
    settings: Res<ParticleSettings>,
    timer: Res<StepTimer>,
) {
    // Time that is advanced by hand has no real time to keep up with.
    let allowed = settings.slow_time && matches!(*strategy, TimeUpdateStrategy::Automatic);
    let load = timer.sustained().div_duration_f32(fixed.timestep()) * time.relative_speed();
    // Hysteresis, to avoid switching back and forth.
    let limit = if state.lowered.is_some() { 0.6 } else { 0.9 };

    // If the user has changed `max_delta` meanwhile, that is the value to restore.
    let own = state.lowered.take().filter(|&(_, ours)| ours == time.max_delta());
    let users = own.map_or(time.max_delta(), |(users, _)| users);
    if allowed && load > limit {
        let ours = users.min(fixed.timestep());
        state.lowered = Some((users, ours));
        time.set_max_delta(ours);
    } else if own.is_some() {
        time.set_max_delta(users);
    }
}
