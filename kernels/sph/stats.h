// The reduction over liquid particles that gives a step's stats.
#pragma once
#include "particles/stats.h"
#include "sph/calm.h"

// A particle with fewer neighbors is spray: it carries no pressure, however fast or far it flies.
// A sleeper never is.
constexpr u32 MIN_IMMERSED = 6, PLANAR_MIN_IMMERSED = 4;

template <typename Args>
FN bool is_spray(const Args& a, u32 i) {
    return a.neighbor_count[i] < (a.step.is_planar ? PLANAR_MIN_IMMERSED : MIN_IMMERSED);
}

struct ReduceLiquidStats : Launch,
                           Reads<step, liquid, materials, point, motion, density_state,
                                 pressure_point, compression, neighbor_count>,
                           Writes<state> {};

// Runs after a liquid's last substep, in place of `reduce_stats`.
FN void reduce_liquid_stats(const ReduceLiquidStats& a, u32 thread) {
    const float per_sound_squared = 1.0f / (a.liquid.sound_speed * a.liquid.sound_speed);
    u64 compression = 0, pressure = 0, mach_squared = 0, momentum[3] = {}, weights = 0;
    u32 immersed = 0, slow = 0, asleep = 0;
    // About a thousand threads are enough for the mean velocity, and atomics are slow.
    const bool is_sample = thread % (a.threads / 1024 + 1) == 0;
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        const auto [velocity, tag] = fetch(&a.motion[i]);
        const Material& material = material_of(a, tag);
        if (is_spray(a, i) || material.is_grain) continue;
        include(extremes, fetch(&a.point[i]).position, velocity);
        mach_squared += units(dot(velocity, velocity) * per_sound_squared * material.mass);
        compression += units(a.compression[i]);
        // A rise in pressure counts at once. Suction does not count: a cavity's suction grows with
        // the stiffness, and would raise the stiffness without limit.
        const float now = fetch(&a.pressure_point[i].pressure);
        pressure += units(max(a.density_state[i].recent, now));
        ++immersed;
        slow += is_slower(a.step, velocity, CALM_JITTER);
        asleep += is_asleep(a, i);
        if (!is_sample) continue;
        // Weighted by pressure, so liquid under no pressure counts only if there is no other.
        const float weight = 100.0f * fabsf(a.density_state[i].recent) + 1e-4f;
        momentum[0] += fixed_point(velocity.x * weight, STATS_UNIT);
        momentum[1] += fixed_point(velocity.y * weight, STATS_UNIT);
        momentum[2] += fixed_point(velocity.z * weight, STATS_UNIT);
        weights += units(weight);
    }
    Stats& total = a.state->stats;
    add_to_total(&total.compression, compression);
    add_to_total(&total.pressure, pressure);
    add_to_total(&total.mach_squared, mach_squared);
    if (is_sample) {
        for (u32 axis = 0; axis < 3; ++axis) atomic_add(&total.momentum[axis], momentum[axis]);
        atomic_add(&total.momentum_weight, weights);
    }
    atomic_add(&total.immersed, immersed);
    atomic_add(&total.slow, slow);
    atomic_add(&total.asleep, asleep);
    publish(total, extremes);
}
PASS(reduce_liquid_stats, ReduceLiquidStats, STRIDED, FOR_LIQUID)

// The liquid's pressure-weighted mean velocity.
FN Vec3 bulk_velocity(const Stats& stats) {
    const auto sum = [&](u32 axis) {
        return static_cast<float>(static_cast<i64>(stats.momentum[axis]));
    };
    return Vec3{sum(0), sum(1), sum(2)} * (1.0f / static_cast<float>(stats.momentum_weight + 1));
}
