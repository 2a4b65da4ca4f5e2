// Adding particles. The count lives on the device, so the host never waits to learn what fitted.
#pragma once
#include "grid.h"
#include "solids.h"

// Stores the `offset`th of the particles that are being added, if there is room for it.
FN void append(const Args& a, u32 offset, Vec3 at, Motion motion) {
    if (offset >= a.capacity - a.state->count) return;
    a.position[a.state->count + offset] = {at, a.state->next_id + offset};
    a.velocity[a.state->count + offset] = motion;
    if (a.strain) a.strain[a.state->count + offset] = {0.0f, 0.0f};
}

// Counts the particles that `append` was offered.
FN void admit(const Args& a, u32 offered) {
    State& state = *a.state;
    const u32 taken = lesser(offered, a.capacity - state.count);
    state.count += taken;
    state.next_id += taken;
    state.refused += offered - taken;
}

// The host has written the new particles into the `_next` buffers.
FN void append_given(const Args& a, u32 i) {
    append(a, i, a.position_next[i].at, a.velocity_next[i]);
}

FN void admit_given(const Args& a, u32) { admit(a, a.batch); }

// A site of the fill, in the shape's frame. x runs fastest, then z, so a full system lacks the top.
FN Vec3 site_in_shape(const Fill& fill, u32 site) {
    const u32 row = site / fill.sites[0];
    const Vec3 index = {static_cast<float>(site % fill.sites[0]),
                        static_cast<float>(row / fill.sites[2]),
                        static_cast<float>(row % fill.sites[2])};
    return fill.corner + index * fill.spacing;
}

// Whether a particle at `at` would be clear of the walls, the colliders and the sorted particles.
// The tolerances let a fill lie flush with a wall or with another fill.
FN bool is_free(const Args& a, Vec3 at) {
    Vec3 moved = at, velocity = {0, 0, 0};
    bool clear = !keep_inside(a.p.walls, a.p.time_left, 0.45f * a.p.radius, 0.0f, moved, velocity);
    for_each_collider(a, a.p.time_left, at, 0.85f * a.p.radius,
                      [&](Surface, Vec3) { clear = false; });
    const float nearest = 1.8f * a.p.radius;
    const bool complete = for_each_run(a, at, [&](u32 begin, u32 end) {
        for (u32 j = begin; j < end; ++j) {
            const Vec3 d = fetch(&a.position[j]).at - at;
            clear &= dot(d, d) >= nearest * nearest;
        }
    });
    return clear && complete;
}

FN void choose_sites(const Args& a, u32 i) {
    const Vec3 local = site_in_shape(a.fill, a.first + i);
    a.site_taken[i] = shape_surface(a.fill.shape, local).distance <= 0.0f &&
                      is_free(a, a.fill.center + rotate(a.fill.rotation, local));
}

FN void append_sites(const Args& a, u32 i) {
    const u32 offset = a.site_offset[i];
    if (a.site_offset[i + 1] == offset) return;
    const Vec3 local =
        site_in_shape(a.fill, a.first + i) + random_in_cube(a.first + i) * a.fill.jitter;
    append(a, offset, a.fill.center + rotate(a.fill.rotation, local),
           {a.fill.velocity, a.fill.tag});
}

FN void admit_sites(const Args& a, u32) { admit(a, a.site_offset[a.batch]); }

FN void keep_first(State& state, u32 most) {
    const u32 kept = lesser(state.count, most);
    state.removed += state.count - kept;
    state.count = kept;
}

FN void clear_particles(const Args& a, u32) {
    keep_first(*a.state, 0);
    a.state->next_id = 0;
}

FN void fit_capacity(const Args& a, u32) { keep_first(*a.state, a.capacity); }

FN void shift_particles(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    a.position[i].at = rotate(a.shift.rotation, a.position[i].at) + a.shift.translation;
    a.velocity[i].velocity = rotate(a.shift.rotation, a.velocity[i].velocity);
}
