//! Chooses a step's viscosity scheme: explicit while that is stable, and otherwise implicit.
//! Viscosity never adds substeps. See `kernels/sph/viscosity.h` for the method.

use std::f32::consts::PI;

use crate::{
    particles::{material_table::MaterialTable, storage::MaterialRecords},
    solvers::plan::Plan,
};

/// The next three limits are on the diffusion number, viscosity · dt / spacing². Up to this one,
/// explicit viscosity is stable together with the pressure.
const EXPLICIT_LIMIT: f32 = 0.03;
/// Up to this limit, one application may cover several substeps.
const THIN_LIMIT: f32 = 0.006;
/// The implicit solve is capped at this limit, and the viscous history supplies the rest.
const SOLVE_LIMIT: f32 = 1.5;
/// The most substeps that one application covers. Four resonates with the pressure.
const LONGEST_PERIOD: u32 = 3;
/// The viscous operator's largest eigenvalue, per diffusion number. A lattice at rest has 12.3, and
/// the margin allows for compression and wall friction.
const STIFFEST_MODE: f32 = 16.0;
/// Grains in a liquid too viscous to make way can more than double its particles' neighbors. So the
/// solve allows for this much crowding, and uses only this fraction of `SOLVE_LIMIT` for a grain.
const CROWDING_IN_A_BED: f32 = 1.5;
const GRAIN_SHARE: f32 = 0.2;
/// Chebyshev roots = this · √(largest eigenvalue). Every mode is then within 1/2 of its exact
/// solution. At `SOLVE_LIMIT` it is within 1/3, which the viscous history needs for stability.
const ROOTS: f32 = 1.04;

#[derive(Clone, Copy)]
pub(crate) enum Viscosity {
    /// `period` is the most substeps that one application may cover.
    Explicit {
        period: u32,
    },
    Implicit {
        largest_eigenvalue: f32,
        has_history: bool,
    },
}

/// dt / spacing², which converts a kinematic viscosity to a diffusion number.
fn per_viscosity(plan: Plan) -> f32 {
    plan.substep_seconds() / (2.0 * plan.radius).powi(2)
}

/// Sets each material's `solve_fluidity` from its `fluidity`.
pub(crate) fn fill_record(table: &MaterialTable, records: &mut MaterialRecords, plan: Plan) {
    for slot in table.slots() {
        let entry = &mut records[slot.index as usize];
        let share = if entry.is_grain == 1 { GRAIN_SHARE } else { 1.0 };
        let least = per_viscosity(plan) / (SOLVE_LIMIT * entry.mass.min(1.0) * share);
        entry.solve_fluidity = entry.fluidity.max(least);
    }
}

impl Viscosity {
    pub fn of(table: &MaterialTable, records: &MaterialRecords, plan: Plan) -> Self {
        let entries = || table.slots().iter().map(|slot| &records[slot.index as usize]);
        let crowding = if table.layout().has_grains() { CROWDING_IN_A_BED } else { 1.0 };
        // A pair of particles uses the harmonic mean of their dynamic viscosities.
        let (mut whole, mut solved) = (0.0f32, 0.0f32);
        for own in entries() {
            for other in entries().filter(|other| other.is_grain & own.is_grain == 0) {
                let scale = 2.0 * crowding * per_viscosity(plan) / own.mass;
                whole = whole.max(scale / (own.fluidity + other.fluidity));
                solved = solved.max(scale / (own.solve_fluidity + other.solve_fluidity));
            }
        }
        if whole <= EXPLICIT_LIMIT {
            let longest = if table.is_mixed() { 1 } else { LONGEST_PERIOD };
            return Self::Explicit { period: ((THIN_LIMIT / whole) as u32).clamp(1, longest) };
        }
        Self::Implicit {
            largest_eigenvalue: 1.0 + STIFFEST_MODE * solved,
            has_history: whole > 1.05 * solved,
        }
    }
}

/// The relaxation factors of the Richardson iteration: the reciprocals of the Chebyshev roots. The
/// lowest root is placed at 1 and serves as the initial guess, so that rigid motion is solved
/// exactly.
pub(crate) fn relaxations(largest_eigenvalue: f32) -> impl Iterator<Item = f32> {
    let roots = (ROOTS * largest_eigenvalue.sqrt()).ceil();
    let cosine = move |root: u32| (PI * (root as f32 + 0.5) / roots).cos();
    let half_span = (largest_eigenvalue - 1.0) / (1.0 + cosine(0));
    (1..roots as u32).rev().map(move |root| (1.0 + half_span * (cosine(0) - cosine(root))).recip())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A mode of eigenvalue λ is left with the error (1 - λ) · Π (1 - ω·λ).
    #[test]
    fn the_solve_is_exact_for_rigid_motion_and_close_in_every_mode() {
        let limit = (1.0 + STIFFEST_MODE * SOLVE_LIMIT, 1.0 / 3.0);
        for (largest, bound) in (3..75).map(|half| (0.5 * half as f32, 0.5)).chain([limit]) {
            for step in 0..=200 {
                let mode = 1.0 + (largest - 1.0) * step as f32 / 200.0;
                let error = relaxations(largest)
                    .fold(1.0 - mode, |error, factor| error * (1.0 - factor * mode));
                assert!(
                    error.abs() <= if step == 0 { 0.0 } else { bound },
                    "{error} at {mode} of {largest}"
                );
            }
        }
    }
}
