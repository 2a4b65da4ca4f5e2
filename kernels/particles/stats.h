// Extremes over a whole system, for planning the grid and choosing the number of substeps.
#pragma once
#include "dem/contact_history.h"

FN Survey empty_survey() {
    Survey survey = {};
    for (u32 axis = 0; axis < 3; ++axis) {
        survey.low[axis] = ordered(FAR);
        survey.high[axis] = ordered(-FAR);
    }
    return survey;
}

FN void begin_survey(const Args& a, u32) { a.state->survey = empty_survey(); }
FN void begin_extent(const Args& a, u32) { a.state->extent = empty_survey(); }

// One thread's part of the extremes.
struct Extremes {
    Vec3 low = {FAR, FAR, FAR}, high = {-FAR, -FAR, -FAR};
    float top_speed_squared = 0.0f;
};

FN void include(Extremes& e, Vec3 at, Vec3 velocity) {
    e = {lesser(at, e.low), greater(at, e.high),
         greater(dot(velocity, velocity), e.top_speed_squared)};
}

FN void publish(Survey& total, const Extremes& e) {
    atomic_min(&total.low[0], ordered(e.low.x));
    atomic_min(&total.low[1], ordered(e.low.y));
    atomic_min(&total.low[2], ordered(e.low.z));
    atomic_max(&total.high[0], ordered(e.high.x));
    atomic_max(&total.high[1], ordered(e.high.y));
    atomic_max(&total.high[2], ordered(e.high.z));
    atomic_max(&total.top_speed, ordered(sqrtf(e.top_speed_squared)));
}

FN Extremes extremes_of_share(const Args& a, u32 thread) {
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        include(extremes, fetch(&a.position[i]).at, fetch(&a.velocity[i]).velocity);
    }
    return extremes;
}

FN void survey(const Args& a, u32 i) { publish(a.state->survey, extremes_of_share(a, i)); }
FN void find_extent(const Args& a, u32 i) { publish(a.state->extent, extremes_of_share(a, i)); }

// A particle with fewer neighbours is spray: it bears no pressure, however fast or far it flies.
constexpr u32 FEWEST_IMMERSED = 6;
FN bool is_spray(const Args& a, u32 i) { return a.neighbour_count[i] < FEWEST_IMMERSED; }

FN u64 units(float value) { return static_cast<u64>(clamp(value, 0.0f, 1e3f) * SURVEY_UNIT); }

// Follows a liquid's last substep, in place of `survey`.
FN void survey_liquid(const Args& a, u32 thread) {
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
        include(extremes, fetch(&a.position[i]).at, velocity);
        mach_squared += units(dot(velocity, velocity) * per_sound_squared * material.mass);
        compression += units(a.compression[i]);
        // A load that has only just come counts at once. Suction does not: a cavity's grows with
        // the stiffness, and would raise that without end.
        const float now = float_of(static_cast<i32>(fetch(&a.position_next[i].id)));
        pressure += units(greater(a.strain[i].recent, now));
        ++immersed;
        if (!is_sample) continue;
        // Liquid under no pressure counts only if there is no other.
        const float weight = 100.0f * fabsf(a.strain[i].recent) + 1e-4f;
        momentum[0] += fixed_point(velocity.x * weight, SURVEY_UNIT);
        momentum[1] += fixed_point(velocity.y * weight, SURVEY_UNIT);
        momentum[2] += fixed_point(velocity.z * weight, SURVEY_UNIT);
        weights += units(weight);
    }
    Survey& total = a.state->survey;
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
FN Vec3 bulk_velocity(const Survey& survey) {
    const auto sum = [&](u32 axis) {
        return static_cast<float>(static_cast<i64>(survey.momentum[axis]));
    };
    return Vec3{sum(0), sum(1), sum(2)} * (1.0f / static_cast<float>(survey.momentum_weight + 1));
}

// In radii a second: the most that a grain with no neighbour counts for. One that falls out of the
// world would otherwise ask for ever more substeps.
constexpr float TOP_LONE_SPEED = 500.0f;

// Follows the last substep where there are grains or several liquids, beside `survey_liquid`.
FN void survey_materials(const Args& a, u32 thread) {
    u64 overlap = 0;
    u32 present = 0, grains = 0, asleep = 0;
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        const auto [velocity, tag] = fetch(&a.velocity[i]);
        present |= 1u << slot_of(tag);
        if (!material_of(a, tag).is_grain) continue;
        const Condition condition = condition_of(a.spin[i].condition);
        include(extremes, fetch(&a.position[i]).at,
                condition.listed ? velocity : limit_length(velocity, TOP_LONE_SPEED * a.p.radius));
        overlap += units(a.compression[i]);
        asleep += condition.sleep != AWAKE;
        ++grains;
    }
    Survey& total = a.state->survey;
    atomic_or(&total.present, present);
    if (!grains) return;
    atomic_add(&total.overlap, overlap);
    atomic_add(&total.grains, grains);
    atomic_add(&total.asleep, asleep);
    atomic_max(&total.relative_speed, ordered(sqrtf(extremes.top_speed_squared)));
    publish(total, extremes);
}
