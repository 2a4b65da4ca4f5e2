//! The plugin's schedule and system sets, for ordering users' systems.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

/// The schedule that takes in the last step's results and queues the next step of every system.
///
/// The plugin runs it once each fixed tick, in [`ParticleSystems::Step`]. Run it yourself to step
/// without the rest of the app, as a benchmark does. A step is `Time<Fixed>::timestep` long.
#[derive(ScheduleLabel, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParticleStep;

/// Where the plugin works, for ordering your own systems.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParticleSystems {
    /// In `FixedPostUpdate`: runs [`ParticleStep`]. Write inputs before it, and read results after.
    Step,
    /// In [`ParticleStep`]: where your own CUDA kernels go. See
    /// [`ParticleView`](crate::ParticleView).
    Kernels,
    /// In `FixedFirst`: gives each [`ParticleBody`](crate::ParticleBody) its impulse, which waits
    /// for the last step.
    Impulses,
    /// In `Last`: makes the frames to draw, and updates the status and the diagnostics.
    Publish,
}
