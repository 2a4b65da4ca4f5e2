// Particle removal by stable stream compaction: flag the survivors (`mark_survivors` in
// sources/drains.h), prefix-sum the flags, and scatter. Also the passes that lower the particle
// count.
#pragma once
#include "particles/attributes.h"

struct ScanTally : Launch, Reads<tally_size>, Writes<tally, tally_offsets, scan_state> {
    u32 length;
};

// The prefix sum of `tally` over the first `length` particles.
FN Scan scan_tally(const ScanTally& a) {
    return {a.tally, a.tally_offsets, min(a.length, a.tally_size)};
}
SCAN(scan_tally, ScanTally)

struct CompactSurvivors : Launch, SwapsAttributes, Reads<state, list_room, tally_offsets> {};

FN void compact_survivors(const CompactSurvivors& a, u32 i) {
    if (i >= a.state->count || a.tally_offsets[i + 1] == a.tally_offsets[i]) return;
    move_attributes(a, i, a.tally_offsets[i], fetch(&a.point[i]), fetch(&a.motion[i]));
}
PASS(compact_survivors, CompactSurvivors, PER_PARTICLE)

FN void truncate_count(State& state, u32 most) {
    const u32 kept = min(state.count, most);
    state.removed += state.count - kept;
    state.count = kept;
}

struct SetCount : Launch, Reads<capacity, tally_offsets>, Writes<state> {};

FN void count_survivors(const SetCount& a, u32) {
    truncate_count(*a.state, a.tally_offsets[a.state->count]);
}
PASS(count_survivors, SetCount, ONCE)

FN void clear_particles(const SetCount& a, u32) {
    truncate_count(*a.state, 0);
    a.state->next_id = 0;
}
PASS(clear_particles, SetCount, ONCE)

FN void fit_capacity(const SetCount& a, u32) { truncate_count(*a.state, a.capacity); }
PASS(fit_capacity, SetCount, ONCE)
