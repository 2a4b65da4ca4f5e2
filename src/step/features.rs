//! The features that a system uses, which decide the kernels that a GPU compiles for it.

use crate::{
    abi::{self, slots},
    collision::placed::on,
    particles::{layout::Layout, storage::Storage},
    solvers::{
        bonds::rheology::has_bonds, plan::Plan, planning::material_records,
        sph::viscosity::Viscosity,
    },
    sources::{edit::ParticleEdit, editing::PendingEdit, inbox::Inbox},
    step::{progress::TickPlan, scene::ExtractedScene, state::SystemStateItem},
};

/// Bits that cover every pass which the system may launch in this tick.
pub(crate) fn features(
    (storage, state, inbox): (&Storage, &SystemStateItem, &Inbox),
    tick_plan: &TickPlan,
    scene: &ExtractedScene,
    [has_fills, has_emitters]: [bool; 2],
) -> u32 {
    let (table, layers) = (&*state.materials, tick_plan.layers);
    let layout = table.layout();
    let has_edits = inbox.edits().next().is_some();
    let removes = |own: &PendingEdit| {
        matches!(own.given.edit, ParticleEdit::Remove | ParticleEdit::SetLifetime(_))
    };
    let has = |slot: usize| {
        storage.as_ref().is_some_and(|own| own.buffers.has(abi::BUFFERS[slot].slot()))
    };
    let has_heat = has(slots::HEAT.index())
        || state.conduction.is_wanted(&state.changes.rules)
        || scene.heat.meets(layers);
    let has_ages = state.draw_needs.ages
        || tick_plan.reads_ages
        || inbox.has_lifetimes()
        || has(slots::LIFE.index());
    // More substeps only make it less likely.
    let may_be_implicit = || {
        let (seconds, radius) = (tick_plan.seconds, tick_plan.system.radius);
        let plan = Plan { seconds, substeps: 1, radius, ..Plan::default() };
        matches!(
            Viscosity::of(table, &material_records(table, plan), plan),
            Viscosity::Implicit { .. }
        )
    };
    let used = [
        (abi::FOR_LIQUID, layout.has_liquid()),
        (abi::FOR_THICK_LIQUID, layout.has_liquid() && may_be_implicit()),
        (abi::FOR_BONDS, has_bonds(table) || has(slots::BONDS.index())),
        (abi::FOR_HEAT, has_heat),
        (abi::FOR_CHANGES, state.changes.is_running()),
        (abi::FOR_GRAINS, layout.has_grains()),
        (abi::FOR_SPHERES, layout == Layout::Spheres),
        (abi::FOR_MIXTURES, table.is_mixed()),
        (abi::FOR_NEIGHBOR_LISTS, layout != Layout::Spheres),
        (abi::FOR_COLLIDERS, !scene.collision.colliders.is_empty()),
        (abi::FOR_FILLS, has_fills),
        (abi::FOR_EMITTERS, has_emitters),
        (
            abi::FOR_REMOVAL,
            has_ages
                || has_emitters
                || state.changes.is_running()
                || inbox.edits().any(removes)
                || on(&scene.drains, layers).next().is_some(),
        ),
        (abi::FOR_IMPACTS, !scene.queries.listeners.by_collider.is_empty()),
        (abi::FOR_COUNTERS, !scene.queries.counters.is_empty()),
        (abi::FOR_PROBES, scene.queries.probes.meet(layers, &scene.filters, table)),
        (abi::FOR_SPLASH, tick_plan.measures_splash),
        (abi::FOR_STAINS, !scene.stains.roots.is_empty()),
        (abi::FOR_EDITS, has_edits),
        (abi::FOR_FIELDS, tick_plan.has_view || on(&scene.fields, layers).next().is_some()),
        (abi::FOR_FOAM, state.diffuse.foam.is_some()),
        (abi::FOR_DRAWING, state.draw_needs.previous_positions),
        (abi::FOR_QUERIES, scene.queries.meet(layers) || tick_plan.read_region.is_some()),
    ];
    used.into_iter().filter(|(_, is_used)| *is_used).map(|(bit, _)| bit).sum()
}
