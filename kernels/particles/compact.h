// Taking out the particles that are too old or have touched a drain: a mark, a prefix sum and a
// move. The others keep their order.
#pragma once
#include "sources/drains.h"
#include "neighbors/grid.h"

// Ages the particles by `dt`, which is the whole step here.
FN void mark_survivors(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    bool lives = true;
    if (a.life) {
        Life& life = a.life[i];
        life.age += a.p.dt;
        lives = life.span == 0.0f || life.age < life.span;
    }
    if (lives && a.drain_count)
        lives = drained_at(a, a.velocity[i].tag, true, fetch(&a.previous[i]).position,
                           fetch(&a.position[i]).position) > 1.0f;
    a.site_taken[i] = lives;
}

FN void compact_survivors(const Args& a, u32 i) {
    if (i >= a.state->count || a.site_offset[i + 1] == a.site_offset[i]) return;
    move_attributes(a, i, a.site_offset[i], fetch(&a.position[i]), fetch(&a.velocity[i]));
}

FN void keep_first(State& state, u32 most) {
    const u32 kept = min(state.count, most);
    state.removed += state.count - kept;
    state.count = kept;
}

FN void count_survivors(const Args& a, u32) { keep_first(*a.state, a.site_offset[a.batch]); }

FN void clear_particles(const Args& a, u32) {
    keep_first(*a.state, 0);
    a.state->next_id = 0;
}

FN void fit_capacity(const Args& a, u32) { keep_first(*a.state, a.capacity); }
