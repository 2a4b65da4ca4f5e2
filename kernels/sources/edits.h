// Edits: one change to each particle of a selection, between steps.
#pragma once
#include "collision/shapes.h"
#include "particles/materials.h"
#include "sources/types.h"

struct ApplyEdit : Launch,
                   Reads<point, list_room>,
                   Writes<state, motion, tally, Optional<life>, Optional<density_state>,
                          Optional<grain>, Optional<history_index>, Optional<viscous_history>> {
    Span<const Edit> edit;
    // In ascending order, each once.
    Span<const u32> ids;
};

FN bool is_listed(Span<const u32> ids, u32 id) {
    u32 low = 0, high = ids.count;
    NO_UNROLL
    while (low < high) {
        const u32 middle = low + (high - low) / 2;
        if (ids[middle] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < ids.count && ids[low] == id;
}

// The particle starts over as a new one does, but keeps its place, velocity, id and age.
FN void change_material(const ApplyEdit& a, u32 i, u32 tag) {
    const u32 old = a.motion[i].tag;
    if (slot_of(old) == slot_of(tag)) return;
    a.motion[i].tag = is_embedded(old) ? tag | TAG_EMBEDDED : tag;
    if (a.density_state) a.density_state[i] = {};
    if (a.viscous_history) fill_row(a.viscous_history, i, 1 + a.list_room / 2, HistoryBlock{});
    if (a.grain) a.grain[i] = {};
    if (a.history_index) a.history_index[i] = 0;
}

// Needs at least one thread. A removal only flags the survivors, for particles/compact.h.
FN void apply_edit(const ApplyEdit& a, u32 i) {
    // Each id counts as stale until its particle is found.
    if (i == 0 && a.ids.count) atomic_add(&a.state->stale_ids, a.ids.count);
    if (i >= a.state->count) return;
    const Edit& edit = a.edit[0];
    const Point point = fetch(&a.point[i]);
    bool is_selected = edit.scope == SCOPE_ALL;
    if (edit.scope == SCOPE_REGION) is_selected = contains(edit.region, point.position);
    if (edit.scope == SCOPE_IDS && is_listed(a.ids, point.id)) {
        is_selected = true;
        atomic_add(&a.state->stale_ids, ~0u);
    }
    is_selected &= passes_filter(edit.slots, a.motion[i].tag);
    if (edit.action == EDIT_REMOVE) a.tally[i] = !is_selected;
    if (!is_selected) return;
    if (edit.action == EDIT_PUSH)
        a.motion[i].velocity = keep_finite(a.motion[i].velocity + edit.velocity);
    if (edit.action == EDIT_RECOLOR) a.motion[i].tag = with_color(a.motion[i].tag, edit.tag);
    if (edit.action == EDIT_MATERIAL) change_material(a, i, edit.tag);
    if (edit.action == EDIT_LIFETIME && a.life)
        a.life[i].span = edit.seconds > 0.0f ? a.life[i].age + edit.seconds : 0.0f;
}
PASS(apply_edit, ApplyEdit, PER_PARTICLE, FOR_EDITS)
