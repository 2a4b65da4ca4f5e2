// Adding particles. The count lives on the device, so the host never waits to learn what fitted.
#pragma once
#include "grid.h"
#include "shapes.h"
#include "touches.h"
#include "viscosity.h"

// Stores the `offset`th of the particles that are being added, if there is room for it. It is
// drawn as coming from `source`.
FN void append(const Args& a, u32 offset, Vec3 source, Vec3 at, Motion motion, Life life) {
    if (offset >= a.capacity - a.state->count) return;
    const u32 i = a.state->count + offset;
    a.position[i] = {at, a.state->next_id + offset};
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
    if (a.previous) a.previous[i].at = source;
    if (a.life) a.life[i] = life;
    if (a.outline) a.outline[i] = {};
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
    const Vec3 at = a.position_next[i].at;
    append(a, i, at, at, a.velocity_next[i], {});
}

FN void admit_given(const Args& a, u32) { admit(a, a.batch); }

// A site of the fill, in the shape's frame. x runs fastest, then z, so a full system lacks the top.
FN Vec3 site_in_shape(const Fill& fill, u32 site) {
    const u32 row = site / fill.sites[0];
    const Vec3 index = {static_cast<float>(site % fill.sites[0]),
                        static_cast<float>(row / fill.sites[2]),
                        static_cast<float>(row % fill.sites[2])};
    return fill.corner + index * fill.spacing +
           fill.stagger * static_cast<float>(row / fill.sites[2] % 2);
}

// Whether a particle at `at` would be clear of the walls, the colliders and the sorted particles.
// The tolerances let a fill lie flush with a wall or with another fill.
FN bool is_free(const Args& a, Vec3 at) {
    Vec3 moved = at, velocity = {0, 0, 0};
    bool clear = !keep_inside(a.p.walls, a.p.time_left, 0.45f * a.p.radius, 0.0f, moved, velocity);
    const float clearance = 0.85f * a.p.radius;
    for_each_collider(a, at, at, clearance, [&](u32 k) {
        const Shape& shape = a.colliders[k].shape;
        const Vec3 local = to_local(a.colliders[k].to, at);
        clear = clear && shape_surface(shape, local, clearance).distance >= clearance &&
                !contains(shape, local);
    });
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
    const Fill& fill = *static_cast<const Fill*>(a.items);
    const Vec3 local = site_in_shape(fill, a.first + i);
    a.site_taken[i] =
        contains(fill.region.shape, local) && is_free(a, to_world(fill.region.pose, local));
}

FN void append_sites(const Args& a, u32 i) {
    const u32 offset = a.site_offset[i];
    if (a.site_offset[i + 1] == offset) return;
    const Fill& fill = *static_cast<const Fill*>(a.items);
    const Vec3 local = site_in_shape(fill, a.first + i) + random_in_cube(a.first + i) * fill.jitter;
    const Vec3 at = to_world(fill.region.pose, local);
    append(a, offset, at, at,
           {fill.velocity + cross(fill.spin, at - fill.region.pose.center), fill.tag}, {});
}

FN void admit_sites(const Args& a, u32) { admit(a, a.site_offset[a.batch]); }

FN void shift_particles(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    a.position[i].at = to_world(a.shift, a.position[i].at);
    a.velocity[i].velocity = rotate(a.shift.rotation, a.velocity[i].velocity);
    if (a.previous) a.previous[i].at = to_world(a.shift, a.previous[i].at);
    if (a.stress_history) {
        Vec3& wall = *history_row(a, a.stress_history, i).wall;
        wall = rotate(a.shift.rotation, wall);
    }
    if (a.spin) turn_grain(a, i, a.shift.rotation);
}
