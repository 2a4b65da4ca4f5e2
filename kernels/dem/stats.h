// The reduction over grains that gives a step's stats. It also finds which materials have
// particles.
#pragma once
#include "dem/contact_history.h"
#include "particles/stats.h"

// In radii per second: the cap on the speed reported for a grain with no neighbors. A grain that
// falls out of the world would otherwise demand ever more substeps.
constexpr float MAX_LONE_SPEED = 500.0f;

struct ReduceMaterialStats : Launch,
                             Reads<step, materials, point, motion, Optional<grain>, compression>,
                             Writes<state> {};

// Runs after the last substep if there are grains or several liquids, in addition to
// `reduce_liquid_stats`.
FN void reduce_material_stats(const ReduceMaterialStats& a, u32 thread) {
    u64 overlap = 0;
    u32 present = 0, grains = 0, asleep = 0;
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        const auto [velocity, tag] = fetch(&a.motion[i]);
        present |= 1u << slot_of(tag);
        if (!material_of(a, tag).is_grain) continue;
        const GrainStatus status = unpack_status(a.grain[i].status);
        include(extremes, fetch(&a.point[i]).position,
                status.listed ? velocity : clamp_length(velocity, MAX_LONE_SPEED * a.step.radius));
        overlap += units(a.compression[i]);
        asleep += status.sleep != AWAKE;
        ++grains;
    }
    Stats& total = a.state->stats;
    atomic_or(&total.present, present);
    add_to_total(&total.overlap, overlap);
    if (!grains) return;
    atomic_add(&total.grains, grains);
    atomic_add(&total.asleep, asleep);
    atomic_max(&total.relative_speed, to_sortable(sqrtf(extremes.top_speed_squared)));
    publish(total, extremes);
}
PASS(reduce_material_stats, ReduceMaterialStats, STRIDED, FOR_ALL)
