//! Where a system is within a tick, and what holds it up.

use bevy::prelude::*;

use crate::{
    collision::tick::Tick,
    common::problems::Problems,
    step::{resumption::Resumption, scene::ExtractedScene},
};

/// Steps between fittings of the grid to the particles, and between counts that nobody waits for.
pub(crate) const HOUSEKEEPING_STEPS: u64 = 16;
/// Ticks before memory that was refused is asked for again.
const BACKOFF_TICKS: u32 = 64;
/// Ticks for which a system waits for a mesh or a snapshot before it says so.
const PATIENCE: u32 = 1000;

/// What a system is to do in a tick.
#[derive(Deref)]
pub(crate) struct Agenda {
    #[deref]
    pub tick: Tick,
    /// Whether it takes a step.
    pub steps: bool,
    /// Whether the particles that are to be added wait for a mesh.
    pub adding_waits: bool,
    /// Whether any mesh is being baked, and whether users' kernels act.
    pub has_bakes: bool,
    pub has_view: bool,
    /// For each of these results, if it is wanted: whether its first has yet to come.
    pub readback: Option<bool>,
    pub extent: Option<bool>,
}

#[derive(Component, Default)]
pub(crate) struct Progress {
    /// Of the tick that has been begun, until that is finished.
    pub agenda: Option<Agenda>,
    pub has_had_particles: bool,
    /// Whether it waits for a snapshot to be restored.
    pub held: bool,
    /// For the tick in which one has been.
    pub resumption: Option<Resumption>,
    /// After memory ran out: the capacity that it was for, and the ticks until the next try.
    pub backoff: Option<(u32, u32)>,
    /// For how many ticks in a row it has waited for a mesh or a snapshot.
    waited: u32,
}

impl Progress {
    pub fn back_off(&mut self, capacity: u32) {
        self.backoff = Some((capacity, BACKOFF_TICKS));
    }

    /// Whether to leave this tick out, because memory for this capacity was refused just now.
    pub fn is_backing_off(&mut self, capacity: u32) -> bool {
        self.backoff = self.backoff.filter(|&(refused, ticks)| refused == capacity && ticks > 0);
        self.backoff.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        self.backoff.is_some()
    }

    /// Puts the movements of its [`Resumption`], if it has one, in place of the scene's, or those back.
    pub fn swap_movements(&mut self, system: Entity, scene: &mut ExtractedScene) {
        self.resumption.iter_mut().for_each(|resumption| resumption.exchange(system, scene));
    }

    /// Counts a tick in which the system may have waited for the `awaited` mesh, or for a snapshot.
    pub fn note_wait(&mut self, system: Entity, awaited: Option<Entity>, problems: &mut Problems) {
        let is_waiting = awaited.is_some() || self.held;
        self.waited = if is_waiting { self.waited.saturating_add(1) } else { 0 };
        if self.waited == PATIENCE {
            let what = awaited.map_or("its `InitialSnapshot`".into(), |entity| {
                format!("the mesh or scene of entity {entity}")
            });
            let line = format!(
                "Entity {system}: its fills and emitters have waited {PATIENCE} ticks for {what}. \
                 Check that its handle is that of an asset which loads."
            );
            problems.warn("waiting", &line);
        }
    }
}
