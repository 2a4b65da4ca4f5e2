//! Substeps of spheres that meet nothing but walls and plain balls.
//!
//! A sort begins by counting the particles in the cells that they fly to. On a GPU the collisions of
//! the substep before can do that, which spares a pass through memory. The count holds if nothing
//! comes between and the flight is the same, so it is made when that was so the last time.

use bevy::math::Vec3;

use crate::{
    abi::{ALSO_COUNT, ONLY_COUNT, Pass, Path, StepParams},
    common::error::Result,
    particles::store::Store,
};

/// What has held since the last such substep.
#[derive(Clone, Copy)]
pub(crate) struct Ahead {
    flight: StepParams,
    /// The size of the table that has the next counts, or 0 if none were made.
    counted_cells: u32,
}

impl Store {
    pub fn fly_and_collide(&mut self) -> Result<()> {
        self.plan_grid()?;
        let Path { velocity, angular_velocity, .. } = self.params.bounds.path;
        let walls_rest = velocity == Vec3::ZERO && angular_velocity == Vec3::ZERO;
        let time_left = if walls_rest { 0.0 } else { self.params.time_left };
        let flight = StepParams { time_left, ..self.params };
        if self.ahead.is_some_and(|ahead| ahead.flight != flight) {
            self.drop_counts()?;
        }
        let held = self.ahead.take();
        if held.is_none_or(|ahead| ahead.counted_cells == 0) {
            self.run_part(Pass::CollideSpheres, ONLY_COUNT)?;
        }
        self.sort_counted(Pass::IntegrateAndReorderSpheres)?;
        let counts = held.is_some() && !self.is_on_host();
        self.run_part(Pass::CollideSpheres, if counts { ALSO_COUNT } else { 0 })?;
        self.buffers.exchange_after(Pass::CollideSpheres);
        let counted_cells = if counts { self.planned_cells } else { 0 };
        self.ahead = Some(Ahead { flight, counted_cells });
        Ok(())
    }

    /// Leaves the table's counts at 0, as every other user of it expects.
    pub(crate) fn drop_counts(&mut self) -> Result<()> {
        let cells = self.ahead.take().map(|ahead| ahead.counted_cells);
        cells.map_or(Ok(()), |cells| self.look(Pass::ScanCells, self.args(cells)))
    }
}
