// Adding particles. The count lives on the device, so the host never waits to learn what fitted.
#pragma once
#include "neighbors/grid.h"
#include "collision/rigid_motion.h"
#include "dem/contact_history.h"
#include "sph/viscosity.h"

// Stores the `offset`th of the particles that are being added, if there is room for it. It is
// drawn as coming from `source`.
FN void append(const Args& a, u32 offset, Vec3 source, Vec3 position, Motion motion, Life life) {
    if (offset >= a.capacity - a.state->count) return;
    const u32 i = a.state->count + offset;
    a.position[i] = {position, a.state->next_id + offset};
    a.velocity[i] = motion;
    if (a.strain) a.strain[i] = {0.0f, 0.0f};
    if (a.stress_history) {
        const HistoryRow row = history_row(a, a.stress_history, i);
        *row.wall = {0, 0, 0};
        *row.count = 0;
    }
    if (a.spin) {
        a.spin[i] = {};
        a.home[i] = 0;
    }
    if (a.previous) a.previous[i].position = source;
    if (a.life) a.life[i] = life;
    if (a.outline) a.outline[i] = {};
}

// Counts the particles that `append` was offered.
FN void admit(const Args& a, u32 offered) {
    State& state = *a.state;
    const u32 taken = min(offered, a.capacity - state.count);
    state.count += taken;
    state.next_id += taken;
    state.refused += offered - taken;
}

// The host has written the new particles into the `_next` buffers.
FN void append_uploaded(const Args& a, u32 i) {
    const Vec3 position = a.position_next[i].position;
    append(a, i, position, position, a.velocity_next[i], {});
}

FN void admit_offered(const Args& a, u32) { admit(a, a.batch); }

FN void transform_particles(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    a.position[i].position = to_world(a.shift, a.position[i].position);
    a.velocity[i].velocity = rotate(a.shift.rotation, a.velocity[i].velocity);
    if (a.previous) a.previous[i].position = to_world(a.shift, a.previous[i].position);
    if (a.stress_history) {
        Vec3& wall = *history_row(a, a.stress_history, i).wall;
        wall = rotate(a.shift.rotation, wall);
    }
    if (a.spin) rotate_grain(a, i, a.shift.rotation);
}
