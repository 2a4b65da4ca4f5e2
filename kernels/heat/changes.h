// Changes of material: at a temperature, once the latent heat is in or out, and on contact.
//
// All particles of a material have one mass. So a change keeps mass by its number of particles:
// some of the old ones vanish, or gain twins. A prefix sum carries the fractions from each to the
// next, and `State::remainders` from step to step.
#pragma once
#include "heat/conduction.h"
#include "particles/changing.h"
#include "particles/spawn.h"
#include "particles/stats.h"

// In spacings: a liquid particle touches those within this distance.
constexpr float TOUCHING_DISTANCE = 1.25f;
// In seconds: how long a changed particle may flow, to make room for twins. See `BondState`.
constexpr float SETTING_SECONDS = 1.0f;

struct ChooseChanges : Launch,
                       TouchLists,
                       Reads<state, step, materials, point, motion, Optional<heat>>,
                       Writes<fate> {
    Span<Change> changes;
    // It differs from step to step.
    u32 seed;
    // Only one particle in this many may gain twins in a step, so the host can bound their number.
    u32 twin_period;
};

// A bit for each material slot that particle `i` touches.
FN u32 touched_slots(const ChooseChanges& a, u32 i, Vec3 position) {
    u32 slots = 0;
    const auto touch = [&](u32 j, float)
                           INLINE_LAMBDA { slots |= 1u << slot_of(fetch(&a.motion[j].tag)); };
    if (a.has_liquid) {
        for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
            if (length(fetch(&a.point[j]).position - position) <
                TOUCHING_DISTANCE * 2.0f * a.step.radius)
                touch(j, 1.0f);
        });
    }
    if (material_of(a, fetch(&a.motion[i].tag)).is_grain)
        for_each_touching_grain(a, i, position, touch);
    return slots;
}

// Writes `fate`, with the copies rounded down, and adds to the change's totals. The first change in
// the list that applies is taken.
FN void choose_changes(const ChooseChanges& a, u32 i) {
    if (i >= a.state->count) return;
    const u32 slot = slot_of(fetch(&a.motion[i].tag));
    const Point point = fetch(&a.point[i]);
    const Heat heat = a.heat ? fetch(&a.heat[i]) : Heat{};
    u32 fate = 0;
    NO_UNROLL
    for (u32 k = 0; k < a.changes.count && !fate; ++k) {
        Change& change = a.changes[k];
        if (change.from != slot) continue;
        if (change.trigger == CHANGE_ON_CONTACT) {
            const u32 dice = hash(hash(point.id + k * 0x9e3779b9u) + a.seed) >> 8;
            if (static_cast<float>(dice) >= change.chance * 16777216.0f ||
                !(touched_slots(a, i, point.position) >> change.other & 1))
                continue;
        } else {
            const float way = change.trigger == CHANGE_ABOVE ? 1.0f : -1.0f;
            if (way * heat.temperature < way * change.temperature ||
                way * heat.latent < change.latent_heat)
                continue;
        }
        if (change.ratio > RATIO_UNIT && (i + a.seed) % a.twin_period) break;
        fate = (k + 1) | change.ratio / RATIO_UNIT << 16;
        atomic_add(&change.count, 1);
        const float parts[3] = {point.position.x, point.position.y, point.position.z};
        for (u32 axis = 0; axis < 3; ++axis) {
            atomic_add(&change.moment[axis], fixed_point(parts[axis], MOMENT_UNIT / a.step.radius));
            atomic_min(&change.low[axis], to_sortable(parts[axis]));
            atomic_max(&change.high[axis], to_sortable(parts[axis]));
        }
    }
    a.fate[i] = fate;
}
PASS(choose_changes, ChooseChanges, PER_PARTICLE, FOR_CHANGES)

struct RoundCopies : Launch, Reads<tally_offsets>, Writes<state, tally, fate> {
    Span<const Change> changes;
    // The slot of the new material.
    u32 into;
    // Whether to take the changes that add particles, or the others. Were they rounded together,
    // those that shrink could give the others more twins than the host has allowed for.
    u32 grows;
};

// Writes to `tally` the fraction of a particle of `into` that each change leaves over.
FN void weigh_fractions(const RoundCopies& a, u32 i) {
    if (i >= a.state->count || change_in(a.fate[i]) >= a.changes.count) return;
    const Change& change = a.changes[change_in(a.fate[i])];
    if (slot_of(change.tag) == a.into && (change.ratio > RATIO_UNIT) == (a.grows != 0))
        a.tally[i] = change.ratio % RATIO_UNIT;
}
PASS(weigh_fractions, RoundCopies, PER_PARTICLE, FOR_CHANGES)

// After their prefix sum: gives one more copy to each particle at which they reach a whole one. The
// sum may wrap.
FN void round_copies(const RoundCopies& a, u32 i) {
    if (i >= a.state->count) return;
    const u32 before = a.tally_offsets[i], own = (a.tally_offsets[i + 1] - before) % RATIO_UNIT;
    if ((before + a.state->remainders[a.into % MAX_MATERIALS]) % RATIO_UNIT + own >= RATIO_UNIT)
        a.fate[i] += 1 << 16;
}
PASS(round_copies, RoundCopies, PER_PARTICLE, FOR_CHANGES)

FN void carry_remainder(const RoundCopies& a, u32) {
    u32& remainder = a.state->remainders[a.into % MAX_MATERIALS];
    remainder = (remainder + a.tally_offsets[a.state->count]) % RATIO_UNIT;
}
PASS(carry_remainder, RoundCopies, ONCE, FOR_CHANGES)

struct ApplyChanges : Launch, Changing, Reads<state, fate>, Writes<tally> {
    Span<const Change> changes;
    // Whether to write each particle's number of twins to `tally`.
    u32 counts_twins;
};

// A particle that vanishes is left as it is, for `mark_survivors`.
FN void apply_changes(const ApplyChanges& a, u32 i) {
    if (i >= a.state->count) return;
    const u32 fate = a.fate[i];
    if (copies_in(fate) == 0 || change_in(fate) >= a.changes.count) return;
    const Change& change = a.changes[change_in(fate)];
    change_material(a, i, change.tag);
    if (a.bond_state) a.bond_state[i].setting = SETTING_SECONDS;
    if (a.heat) {
        float& latent = a.heat[i].latent;
        latent -= change.trigger == CHANGE_ON_CONTACT ? latent : sign(latent) * change.latent_heat;
    }
    if (a.counts_twins) a.tally[i] = copies_in(fate) - 1;
}
PASS(apply_changes, ApplyChanges, PER_PARTICLE, FOR_CHANGES)

// In radii: how far a twin is from its original. No solid is that near, so none is beyond a wall.
constexpr float TWIN_DISTANCE = 0.7f;

struct AppendTwins : Launch,
                     WritesAttributes,
                     Reads<state, step, capacity, list_room, tally_offsets>,
                     Writes<fate> {};

// A twin has all but the place and the id of its original.
FN void append_twins(const AppendTwins& a, u32 i) {
    if (i >= a.state->count) return;
    NO_UNROLL
    for (u32 offset = a.tally_offsets[i]; offset < a.tally_offsets[i + 1]; ++offset) {
        if (offset >= a.capacity - a.state->count) return;
        const u32 twin = a.state->count + offset;
        const Vec3 position =
            a.point[i].position + normalize(random_offset(a.step, a.state->next_id + offset)) *
                                      (TWIN_DISTANCE * a.step.radius);
        const SpawnValues values = {a.motion[i].tag, 0.0f, 0.0f, 0};
        append(a, offset, {0, position, a.motion[i].velocity, position, 0.0f, values});
        if (a.life) a.life[twin] = a.life[i];
        if (a.heat) a.heat[twin] = a.heat[i];
        if (a.bond_state) a.bond_state[twin] = a.bond_state[i];
        a.fate[twin] = 0;
    }
}
PASS(append_twins, AppendTwins, PER_PARTICLE, FOR_CHANGES)

struct AdmitTwins : Launch, Reads<capacity, tally_offsets>, Writes<state> {};

FN void admit_twins(const AdmitTwins& a, u32) { admit(a, a.tally_offsets[a.state->count]); }
PASS(admit_twins, AdmitTwins, ONCE, FOR_CHANGES)
