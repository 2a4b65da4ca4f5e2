//! Telling each problem once.

use std::mem::{Discriminant, discriminant};

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{ParticleError, ParticleProblem, ProblemOutcome};

/// Frames for which a cause must be absent before it is told again.
const QUIET_FRAMES: u32 = 600;

/// What makes two problems the same. The value does not count, so a dragged slider is one problem.
#[derive(PartialEq, Eq, Hash)]
struct Cause {
    entity: Option<Entity>,
    kind: Discriminant<ParticleError>,
    field: &'static str,
}

#[derive(Resource, Default)]
pub(crate) struct Problems {
    untold: Vec<ParticleProblem>,
    /// Causes that have been told, and the frames since each was last met.
    told: HashMap<Cause, u32>,
}

impl Problems {
    /// Queues the problem, unless its cause has been met lately. Call it as often as that is met.
    pub fn tell(&mut self, problem: ParticleProblem) {
        let field = match problem.error {
            ParticleError::InvalidValue { field, .. } => field,
            ParticleError::Cuda { call, .. } => call,
            _ => "",
        };
        let cause = Cause { entity: problem.entity, kind: discriminant(&problem.error), field };
        if self.told.insert(cause, 0).is_none() {
            self.untold.push(problem);
        }
    }

    pub fn ignore(&mut self, entity: Entity, error: ParticleError) {
        self.tell(ParticleProblem::of(entity, error, ProblemOutcome::Ignored));
    }

    /// The entity works again, so its next problem is news.
    pub fn mended(&mut self, entity: Entity) {
        self.told.retain(|cause, _| cause.entity != Some(entity));
    }
}

/// Logs and triggers the queued problems. Doing so in `Last` lets observers that were added in
/// `Startup` hear of what went wrong before it.
pub(crate) fn announce(mut problems: ResMut<Problems>, time: Res<Time>, mut commands: Commands) {
    /// Lines logged in one frame. A thousand bad colliders from one loop are one mistake.
    const MOST_LINES: usize = 8;
    // While time is paused nothing is checked, so no cause is known to be absent.
    if !time.delta().is_zero() {
        problems.told.retain(|_, frames| {
            *frames += 1;
            *frames < QUIET_FRAMES
        });
    }
    let count = problems.untold.len();
    for (index, problem) in problems.untold.drain(..).enumerate() {
        match problem.outcome {
            _ if index > MOST_LINES => {}
            _ if index == MOST_LINES => {
                error!("{} more particle problems are not logged", count - index)
            }
            ProblemOutcome::FellBackToCpu | ProblemOutcome::FellBackToCopy => warn!("{problem}"),
            _ => error!("{problem}"),
        }
        commands.trigger(problem);
    }
}
