//! The order of the passes in a step of liquids, of grains, or of both.

use crate::{
    abi::Pass,
    common::error::Result,
    particles::{buffers::Layout, material_table::MaterialTable, store::Store},
    solvers::{
        solver::{Plan, Table},
        sph::{
            timestep::LiquidLimits,
            viscosity::{Viscosity, relaxations},
        },
    },
};

pub(crate) fn step(
    material_table: &MaterialTable,
    table: &Table,
    store: &mut Store,
    plan: Plan,
) -> Result<()> {
    let (layout, is_mixed) = (material_table.layout(), material_table.is_mixed());
    let liquid = LiquidLimits::of(material_table)
        .map(|blend| (blend, Viscosity::of(material_table, table, plan)));
    let (is_implicit, has_history) = match liquid {
        Some((_, Viscosity::Implicit { has_history, .. })) => (true, has_history),
        _ => (false, false),
    };
    store.set_viscous_solve(is_implicit, has_history)?;
    if let Some((blend, _)) = liquid {
        store.params.liquid = blend.params(plan);
    }

    plan.for_each_substep(store, |store, index| {
        if plan.is_turn(index, plan.listings) {
            list(store, layout)?;
            if has_history {
                store.run(Pass::MatchHistory)?;
            }
        }
        if is_implicit {
            store.run(Pass::BeginViscous)?;
        }
        store.apply_fields(index)?;
        if let Some((blend, viscosity)) = liquid {
            apply_slow_forces(store, blend, is_mixed, plan, index)?;
            move_liquid(store, viscosity, is_mixed, plan, index)?;
        }
        match layout {
            Layout::Wet => store.run(Pass::IntegrateWetGrains)?,
            Layout::Grains => {
                store.clear_shore()?;
                store.run(if is_mixed {
                    Pass::IntegrateMixedGrains
                } else {
                    Pass::IntegrateGrains
                })?;
            }
            _ => {}
        }
        if let Some((_, Viscosity::Implicit { largest_eigenvalue, .. })) = liquid {
            store.solve_viscosity(relaxations(largest_eigenvalue))?;
        }
        store.push_small_bodies()?;
        store.move_colliders()?;
        store.move_shore(!plan.is_turn(index + 1, plan.listings))
    })
}

/// One liquid has passes of its own, which need not look up what each neighbor is.
fn apply_slow_forces(
    store: &mut Store,
    blend: LiquidLimits,
    is_mixed: bool,
    plan: Plan,
    index: u32,
) -> Result<()> {
    if plan.is_turn(index, blend.slow_turns(plan)) {
        store.run(if is_mixed { Pass::ComputeMixedColorField } else { Pass::ComputeColorField })?;
        store.run(if is_mixed { Pass::ApplyMixedTension } else { Pass::ApplyTension })?;
        if blend.vorticity > 0.0 {
            store.run(Pass::ComputeVorticity)?;
            store.run(Pass::ConfineVorticity)?;
        }
    }
    if blend.diffusion > 0.0 && plan.is_turn(index, blend.mixing_turns(plan)) {
        store.mix_colors(plan.serial.wrapping_mul(1024) + index)?;
    }
    Ok(())
}

fn move_liquid(
    store: &mut Store,
    viscosity: Viscosity,
    is_mixed: bool,
    plan: Plan,
    index: u32,
) -> Result<()> {
    if store.has_colliders() {
        store.run(Pass::FindNearestWalls)?;
    }
    store.run_walls_first(if is_mixed {
        Pass::ComputeMixedPressure
    } else {
        Pass::ComputePressure
    })?;
    store.params.liquid.stiffness_ratio = 1.0;
    match viscosity {
        Viscosity::Implicit { .. } => store.run_walls_first(if is_mixed {
            Pass::IntegrateMixture
        } else {
            Pass::IntegrateInviscid
        }),
        Viscosity::Explicit { period } => {
            // Each listing begins a period, so that the runs of passes between listings are alike.
            if !plan.since_listing(index).is_multiple_of(period) {
                return store.run_walls_first(Pass::IntegrateInviscid);
            }
            let is_listing = |next: &u32| plan.is_turn(*next, plan.listings);
            let end = (index + 1..index + period).find(is_listing).unwrap_or(index + period);
            store.params.liquid.viscous_substeps = (end - index) as f32;
            store.run_walls_first(if is_mixed {
                Pass::IntegrateMixture
            } else {
                Pass::IntegrateLiquid
            })
        }
    }
}

/// Sorts the particles, and finds what is near each.
fn list(store: &mut Store, layout: Layout) -> Result<()> {
    store.sort()?;
    if store.has_colliders() {
        store.run(Pass::BuildContactLists)?;
    }
    if layout.has_liquid() {
        let is_wet = layout == Layout::Wet;
        store.run(if is_wet { Pass::BuildWetNeighborLists } else { Pass::BuildNeighborLists })?;
        if store.has_colliders() {
            store.run(Pass::MarkBesideContacts)?;
            store.run(Pass::CullOccluded)?;
            store.run(Pass::FindAir)?;
        }
        if store.take_newborn() {
            store.run(Pass::ResetDensityNearNewborn)?;
        }
    }
    if layout.has_grains() {
        store.run(Pass::ComputeGrainRadii)?;
        store.run(Pass::BuildGrainContacts)?;
    }
    Ok(())
}
