//! What a solver does in a substep.

use crate::{
    collision::collider_set::ColliderSet, common::error::Result, particles::storage::Particles,
    solvers::plan::Plan,
};

/// One substep of one system.
pub(crate) struct Substep<'a> {
    pub particles: &'a mut Particles,
    pub colliders: &'a mut ColliderSet,
    pub plan: Plan,
    pub index: u32,
}

impl Substep<'_> {
    /// Whether the pass over the near-collider list is to find the next substep's contacts too. It need
    /// not if a listing follows.
    pub fn finds_contacts(&self) -> bool {
        !self.plan.is_listing(self.index + 1)
    }
}

/// The phases of a substep, in their order. Each phase runs for every solver before the next begins.
pub(crate) trait Solver {
    /// In a substep that is a listing: follows the sort, and the search for contacts with colliders.
    fn list_neighbors(&mut self, _: &mut Substep) -> Result<()> {
        Ok(())
    }

    /// Comes before anything changes a velocity. Force fields act next.
    fn begin(&mut self, _: &mut Substep) -> Result<()> {
        Ok(())
    }

    /// Applies the forces between particles, and moves those that are far from all colliders.
    fn integrate(&mut self, _: &mut Substep) -> Result<()> {
        Ok(())
    }

    /// For what depends on all other forces. The colliders move next.
    fn solve(&mut self, _: &mut Substep) -> Result<()> {
        Ok(())
    }

    /// Moves the remaining particles against the colliders.
    fn collide(&mut self, substep: &mut Substep) -> Result<()>;
}
