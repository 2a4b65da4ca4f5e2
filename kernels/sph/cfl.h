// The speeds that a liquid's next substeps must allow for (its CFL estimate).
//
// Only relative speed compresses a liquid: against its neighbors, against the solids that it
// touches, and against the solids and the liquid that it is about to meet. So a cup on a train, and
// a blob that falls for ever, cost what they would at rest.
#pragma once
#include "neighbors/lists.h"
#include "sph/stats.h"
#include "sph/walls.h"

// The most cells that are probed along one particle's path, and the most chords of a turning solid.
constexpr float MAX_PROBES = 64.0f, MAX_CHORDS = 8.0f;

struct Encounter {
    // The highest relative speed, squared.
    float speed_squared;
    // Whether it touches a solid, or is about to hit something.
    bool hits;
};

FN void meet(Encounter& e, Vec3 relative, bool hits) {
    e = {max(dot(relative, relative), e.speed_squared), e.hits || hits};
}

struct EstimateCfl : Scene,
                     NeighborLists,
                     Reads<liquid, cell_start, point, motion, Optional<nearby>, Optional<contacts>>,
                     Writes<state> {
    // How far it looks, s.
    float look_ahead;
};

FN void look_at_bounds(const EstimateCfl& a, Vec3 position, Vec3 velocity, Encounter& e) {
    if (!a.step.bounds.present) return;
    const Path& path = a.step.bounds.path;
    const float seconds = a.look_ahead;
    const Vec3 now = abs(to_local(path.end, position));
    const Vec3 then = abs(to_local(pose_of(path, -seconds), position + velocity * seconds));
    const Vec3 gap = a.step.bounds.half_size - max(now, then);
    if (min(min(gap.x, gap.y), gap.z) < contact_reach(a)) {
        meet(e, velocity - velocity_of(path, position - path.end.center), true);
    }
}

FN void look_at_colliders(const EstimateCfl& a, u32 i, Vec3 position, Vec3 velocity, Encounter& e) {
    for_each_contact(stored_contacts(a, i), [&](const Contact& contact) INLINE_LAMBDA {
        meet(e, velocity - velocity_at(a.colliders[contact.collider], position), true);
    });
    const float seconds = a.look_ahead;
    const Vec3 end = position + velocity * seconds;
    for_each_collider(
        a, min(position, end), max(position, end), a.step.radius, [&](u32 k) INLINE_LAMBDA {
            const Collider& collider = a.colliders[k];
            const Vec3 relative = velocity - velocity_at(collider, position);
            if (is_small(collider) || (e.hits && dot(relative, relative) <= e.speed_squared))
                return;
            const Path path = {collider.to, collider.velocity, collider.angular_velocity};
            const float chords =
                min(floorf(2.0f * length(path.angular_velocity) * seconds) + 1.0f, MAX_CHORDS);
            Vec3 from = to_local(path.end, position);
            for (float chord = 1.0f; chord <= chords; ++chord) {
                const float time = seconds * chord / chords;
                const Vec3 to = to_local(pose_of(path, -time), position + velocity * time);
                if (sphere_trace(collider.shape, from, to, SKIN * a.step.radius).share < 1.0f) {
                    return meet(e, relative, true);
                }
                from = to;
            }
        });
}

// Follows the particle's path through the grid, as seen from the bulk of the liquid, which moves at
// `bulk`.
FN void look_at_liquid(const EstimateCfl& a, Vec3 position, Vec3 velocity, Vec3 bulk,
                       Encounter& e) {
    const Vec3 way = (velocity - bulk) * a.look_ahead;
    const float probes = min(floorf(length(way) * a.step.inverse_cell_size), MAX_PROBES);
    bool crossed_gap = false;
    for (float probe = 1.0f; probe <= probes; ++probe) {
        const Vec3 point = position + way * (probe / probes);
        const u32 key =
            cell_key(a.state->grid, point - bulk * a.liquid.grid_age, a.step.inverse_cell_size);
        const u32 j = fetch(&a.cell_start[key]);
        bool found = j < fetch(&a.cell_start[key + 1]);
        if (found) {
            // Far cells share keys.
            const Vec3 d = (fetch(&a.point[j]).position - point) * a.step.inverse_cell_size;
            found = dot(d, d) < 9.0f && !is_spray(a, j);
        }
        if (found) meet(e, fetch(&a.motion[j]).velocity - velocity, crossed_gap);
        crossed_gap |= !found;
    }
}

// Follows `reduce_liquid_stats`.
FN void estimate_cfl(const EstimateCfl& a, u32 thread) {
    Stats& stats = a.state->stats;
    const Vec3 bulk = bulk_velocity(stats);
    const float per_sound_squared = 1.0f / (a.liquid.sound_speed * a.liquid.sound_speed);
    float top_squared = 0.0f;
    u64 impact = 0;
    u32 hitting = 0;
    for (u32 group = thread; group * CFL_SAMPLE_STRIDE < a.state->count; group += a.threads) {
        const u32 i =
            min(group * CFL_SAMPLE_STRIDE + hash(group) % CFL_SAMPLE_STRIDE, a.state->count - 1);
        const Motion motion = fetch(&a.motion[i]);
        const Material& material = material_of(a, motion.tag);
        if (is_spray(a, i) || material.is_grain) continue;
        const Vec3 position = fetch(&a.point[i]).position;
        SimdFloat fastest = 0.0f;
        for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
            const SimdVec3 w = gather(a.motion, j).vector - motion.velocity;
            fastest = max(fastest, dot(w, w));
        });
        Encounter e = {reduce_max(fastest), false};
        look_at_bounds(a, position, motion.velocity, e);
        look_at_colliders(a, i, position, motion.velocity, e);
        look_at_liquid(a, position, motion.velocity, bulk, e);
        top_squared = max(e.speed_squared, top_squared);
        if (!e.hits) continue;
        impact += units(e.speed_squared * per_sound_squared * material.mass);
        ++hitting;
    }
    atomic_max(&stats.relative_speed, to_sortable(sqrtf(top_squared)));
    if (!hitting) return;
    atomic_add(&stats.impact, impact);
    atomic_add(&stats.hitting, hitting);
}
PASS(estimate_cfl, EstimateCfl, STRIDED)
