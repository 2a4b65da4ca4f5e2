// Extremes over a whole system, for planning the grid and choosing the number of substeps.
#pragma once
#include "dem/contact_history.h"

FN Stats empty_stats() {
    Stats stats = {};
    for (u32 axis = 0; axis < 3; ++axis) {
        stats.low[axis] = to_sortable(FAR);
        stats.high[axis] = to_sortable(-FAR);
    }
    return stats;
}

FN void begin_stats(const Args& a, u32) { a.state->stats = empty_stats(); }
FN void begin_extent(const Args& a, u32) { a.state->extent = empty_stats(); }

// One thread's part of the extremes.
struct Extremes {
    Vec3 low = {FAR, FAR, FAR}, high = {-FAR, -FAR, -FAR};
    float top_speed_squared = 0.0f;
};

FN void include(Extremes& e, Vec3 position, Vec3 velocity) {
    e = {min(position, e.low), max(position, e.high),
         max(dot(velocity, velocity), e.top_speed_squared)};
}

FN void publish(Stats& total, const Extremes& e) {
    atomic_min(&total.low[0], to_sortable(e.low.x));
    atomic_min(&total.low[1], to_sortable(e.low.y));
    atomic_min(&total.low[2], to_sortable(e.low.z));
    atomic_max(&total.high[0], to_sortable(e.high.x));
    atomic_max(&total.high[1], to_sortable(e.high.y));
    atomic_max(&total.high[2], to_sortable(e.high.z));
    atomic_max(&total.top_speed, to_sortable(sqrtf(e.top_speed_squared)));
}

FN Extremes extremes_of_share(const Args& a, u32 thread) {
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        include(extremes, fetch(&a.position[i]).position, fetch(&a.velocity[i]).velocity);
    }
    return extremes;
}

FN void reduce_stats(const Args& a, u32 i) { publish(a.state->stats, extremes_of_share(a, i)); }
FN void reduce_extent(const Args& a, u32 i) { publish(a.state->extent, extremes_of_share(a, i)); }

// A particle with fewer neighbours is spray: it bears no pressure, however fast or far it flies.
constexpr u32 MIN_IMMERSED = 6;
FN bool is_spray(const Args& a, u32 i) { return a.neighbour_count[i] < MIN_IMMERSED; }

FN u64 units(float value) { return static_cast<u64>(clamp(value, 0.0f, 1e3f) * STATS_UNIT); }

// Follows a liquid's last substep, in place of `reduce_stats`.
FN void reduce_liquid_stats(const Args& a, u32 thread) {
    const float per_sound_squared = 1.0f / (a.p.liquid.sound_speed * a.p.liquid.sound_speed);
    u64 compression = 0, pressure = 0, mach_squared = 0, momentum[3] = {}, weights = 0;
    u32 immersed = 0;
    // A thousand threads are enough for the mean velocity, and each atomic takes time.
    const bool is_sample = thread % (a.threads / 1024 + 1) == 0;
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        const auto [velocity, tag] = fetch(&a.velocity[i]);
        const Material& material = material_of(a, tag);
        if (is_spray(a, i) || material.is_grain) continue;
        include(extremes, fetch(&a.position[i]).position, velocity);
        mach_squared += units(dot(velocity, velocity) * per_sound_squared * material.mass);
        compression += units(a.compression[i]);
        // A load that has only just come counts at once. Suction does not: a cavity's grows with
        // the stiffness, and would raise that without end.
        const float now = int_as_float(static_cast<i32>(fetch(&a.position_next[i].id)));
        pressure += units(max(a.strain[i].recent, now));
        ++immersed;
        if (!is_sample) continue;
        // Liquid under no pressure counts only if there is no other.
        const float weight = 100.0f * fabsf(a.strain[i].recent) + 1e-4f;
        momentum[0] += fixed_point(velocity.x * weight, STATS_UNIT);
        momentum[1] += fixed_point(velocity.y * weight, STATS_UNIT);
        momentum[2] += fixed_point(velocity.z * weight, STATS_UNIT);
        weights += units(weight);
    }
    Stats& total = a.state->stats;
    atomic_add(&total.compression, compression);
    atomic_add(&total.pressure, pressure);
    atomic_add(&total.mach_squared, mach_squared);
    if (is_sample) {
        for (u32 axis = 0; axis < 3; ++axis) atomic_add(&total.momentum[axis], momentum[axis]);
        atomic_add(&total.momentum_weight, weights);
    }
    atomic_add(&total.immersed, immersed);
    publish(total, extremes);
}

// The velocity of the liquid that bears the most pressure.
FN Vec3 bulk_velocity(const Stats& stats) {
    const auto sum = [&](u32 axis) {
        return static_cast<float>(static_cast<i64>(stats.momentum[axis]));
    };
    return Vec3{sum(0), sum(1), sum(2)} * (1.0f / static_cast<float>(stats.momentum_weight + 1));
}

// In radii a second: the most that a grain with no neighbour counts for. One that falls out of the
// world would otherwise ask for ever more substeps.
constexpr float MAX_LONE_SPEED = 500.0f;

// Follows the last substep where there are grains or several liquids, beside `reduce_liquid_stats`.
FN void reduce_material_stats(const Args& a, u32 thread) {
    u64 overlap = 0;
    u32 present = 0, grains = 0, asleep = 0;
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        const auto [velocity, tag] = fetch(&a.velocity[i]);
        present |= 1u << slot_of(tag);
        if (!material_of(a, tag).is_grain) continue;
        const GrainStatus status = unpack_status(a.spin[i].status);
        include(extremes, fetch(&a.position[i]).position,
                status.listed ? velocity : clamp_length(velocity, MAX_LONE_SPEED * a.p.radius));
        overlap += units(a.compression[i]);
        asleep += status.sleep != AWAKE;
        ++grains;
    }
    Stats& total = a.state->stats;
    atomic_or(&total.present, present);
    if (!grains) return;
    atomic_add(&total.overlap, overlap);
    atomic_add(&total.grains, grains);
    atomic_add(&total.asleep, asleep);
    atomic_max(&total.relative_speed, to_sortable(sqrtf(extremes.top_speed_squared)));
    publish(total, extremes);
}
