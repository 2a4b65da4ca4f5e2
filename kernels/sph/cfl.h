// The CFL estimate: the speeds that a liquid's next substeps must allow for.
//
// Only relative speed compresses a liquid: relative to neighbors, to solids in contact, and to the
// solids and liquid about to be hit. So a cup on a train, or a blob in endless free fall, costs the
// same as at rest.
#pragma once
#include "collision/ray_cast.h"
#include "neighbors/lists.h"
#include "sph/stats.h"
#include "sph/walls.h"

// The most grid cells probed along one particle's path, and the most chords that approximate the
// path in a rotating collider's frame.
constexpr float MAX_PROBES = 64.0f, MAX_CHORDS = 8.0f;

struct CflSample {
    // The highest relative speed, squared.
    float speed_squared;
    // Whether the particle touches a solid, or is about to hit something.
    bool hits;
};

FN void record_speed(CflSample& sample, Vec3 relative, bool hits) {
    sample = {max(dot(relative, relative), sample.speed_squared), sample.hits || hits};
}

struct EstimateCfl : Scene,
                     NeighborLists,
                     Reads<liquid, cell_start, point, motion, Optional<nearby>, Optional<contacts>>,
                     Writes<state> {
    // In seconds.
    float look_ahead;
};

FN void probe_bounds(const EstimateCfl& a, Vec3 position, Vec3 velocity, CflSample& sample) {
    if (!a.step.bounds.present) return;
    const Path& path = a.step.bounds.path;
    const float seconds = a.look_ahead;
    const Vec3 now = abs(to_local(path.end, position));
    const Vec3 then = abs(to_local(pose_of(path, -seconds), position + velocity * seconds));
    const Vec3 gap = a.step.bounds.half_size - max(now, then);
    if (min(min(gap.x, gap.y), gap.z) < contact_reach(a)) {
        record_speed(sample, velocity - velocity_of(path, position - path.end.center), true);
    }
}

FN void probe_colliders(const EstimateCfl& a, u32 i, Vec3 position, Vec3 velocity,
                        CflSample& sample) {
    for_each_contact(stored_contacts(a, i), [&](const Contact& contact) INLINE_LAMBDA {
        record_speed(sample, velocity - velocity_at(a, contact.part, position), true);
    });
    const float seconds = a.look_ahead;
    const Vec3 end = position + velocity * seconds;
    for_each_collider(
        a, min(position, end), max(position, end), a.step.radius, [&](u32 k) INLINE_LAMBDA {
            const Collider& collider = a.colliders[k];
            const Vec3 relative = velocity - frame_velocity(collider, position);
            if (is_small(collider) ||
                (sample.hits && dot(relative, relative) <= sample.speed_squared))
                return;
            const Path path = {collider.to, collider.velocity, collider.angular_velocity};
            const float chords =
                min(floorf(2.0f * length(path.angular_velocity) * seconds) + 1.0f, MAX_CHORDS);
            Vec3 from = to_local(path.end, position);
            for (float chord = 1.0f; chord <= chords; ++chord) {
                const float time = seconds * chord / chords;
                const Vec3 to = to_local(pose_of(path, -time), position + velocity * time);
                if (sight_past(collider.shape, from, to, SKIN * a.step.radius).share < 1.0f) {
                    return record_speed(sample, relative, true);
                }
                from = to;
            }
        });
}

// Marches through the grid along the particle's path, in the frame of the bulk liquid, whose
// velocity is `bulk`.
FN void probe_liquid(const EstimateCfl& a, Vec3 position, Vec3 velocity, Vec3 bulk,
                     CflSample& sample) {
    const Vec3 displacement = (velocity - bulk) * a.look_ahead;
    const float probes = min(floorf(length(displacement) * a.step.inverse_cell_size), MAX_PROBES);
    bool crossed_gap = false;
    for (float probe = 1.0f; probe <= probes; ++probe) {
        const Vec3 point = position + displacement * (probe / probes);
        const u32 key =
            cell_key(a.state->grid, point - bulk * a.liquid.grid_age, a.step.inverse_cell_size);
        const u32 j = fetch(&a.cell_start[key]);
        bool found = j < fetch(&a.cell_start[key + 1]);
        if (found) {
            // Distant cells can share a hash key.
            const Vec3 d = (fetch(&a.point[j]).position - point) * a.step.inverse_cell_size;
            found = dot(d, d) < 9.0f && !is_spray(a, j);
        }
        if (found) record_speed(sample, fetch(&a.motion[j]).velocity - velocity, crossed_gap);
        crossed_gap |= !found;
    }
}

// Runs after `reduce_liquid_stats`.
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
        if (is_spray(a, i) || is_asleep(a, i) || material.is_grain) continue;
        const Vec3 position = fetch(&a.point[i]).position;
        SimdFloat fastest = 0.0f;
        for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
            const SimdVec3 w = gather(a.motion, j).vector - motion.velocity;
            fastest = max(fastest, dot(w, w));
        });
        CflSample sample = {reduce_max(fastest), false};
        probe_bounds(a, position, motion.velocity, sample);
        probe_colliders(a, i, position, motion.velocity, sample);
        probe_liquid(a, position, motion.velocity, bulk, sample);
        top_squared = max(sample.speed_squared, top_squared);
        if (!sample.hits) continue;
        impact += units(sample.speed_squared * per_sound_squared * material.mass);
        ++hitting;
    }
    atomic_max(&stats.relative_speed, to_sortable(sqrtf(top_squared)));
    add_to_total(&stats.impact, impact);
    atomic_add(&stats.hitting, hitting);
}
PASS(estimate_cfl, EstimateCfl, STRIDED, FOR_LIQUID)
