//! How a step applies viscosity: explicitly while that is stable, and otherwise by an implicit solve.
//! It never asks for more substeps. kernels/sph/viscosity.h has the method.

use std::f32::consts::PI;

use crate::{
    particles::{material_table::MaterialTable, storage::MaterialRecords},
    solvers::plan::Plan,
};

/// These three bound the diffusion number, viscosity · substep / spacing². Up to this one, an
/// explicit step is stable beside the pressure.
const EXPLICIT_LIMIT: f32 = 0.03;
/// Up to this one, one application may stand for several substeps.
const THIN_LIMIT: f32 = 0.006;
/// The solve takes no more than this, and leaves the rest to its history.
const SOLVE_LIMIT: f32 = 1.5;
/// The most substeps that one application stands for. Four resonates with the pressure.
const LONGEST_PERIOD: u32 = 3;
/// The largest eigenvalue of the pair forces is 12.3 diffusion numbers on a lattice at rest. This
/// allows for compression and for the grip of walls.
const STIFFEST_MODE: f32 = 16.0;
/// Grains can lie in a liquid that is too thick to make way, and then more than double its neighbors.
/// So the solve allows for this much crowding, and takes only this share of the limit for a grain.
const CROWDING_IN_A_BED: f32 = 1.5;
const GRAIN_SHARE: f32 = 0.2;
/// With this many roots for each unit of √(largest eigenvalue), the solve is within a quarter of the
/// exact one in every mode. It is stable within a third.
const ROOTS: f32 = 1.04;

#[derive(Clone, Copy)]
pub(crate) enum Viscosity {
    /// With the most substeps that one application may stand for.
    Explicit {
        period: u32,
    },
    Implicit {
        largest_eigenvalue: f32,
        has_history: bool,
    },
}

/// Substep over spacing², which makes a diffusion number of a viscosity.
fn per_viscosity(plan: Plan) -> f32 {
    plan.substep_seconds() / (2.0 * plan.radius).powi(2)
}

/// Gives each entry its `solve_fluidity`, from its `fluidity`.
pub(crate) fn describe(table: &MaterialTable, records: &mut MaterialRecords, plan: Plan) {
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
        // Two particles share the harmonic mean of their dynamic viscosities.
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

/// The factors of the Richardson steps: one over each root of a Chebyshev polynomial. Its lowest root
/// is put at 1, and is the first guess, so that rigid motion is solved exactly.
pub(crate) fn relaxations(largest_eigenvalue: f32) -> impl Iterator<Item = f32> {
    let roots = (ROOTS * largest_eigenvalue.sqrt()).ceil();
    let cosine = move |root: u32| (PI * (root as f32 + 0.5) / roots).cos();
    let half_span = (largest_eigenvalue - 1.0) / (1.0 + cosine(0));
    (1..roots as u32).rev().map(move |root| (1.0 + half_span * (cosine(0) - cosine(root))).recip())
}
