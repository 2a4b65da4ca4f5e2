// Extremes over a whole system, for planning the grid and choosing the number of substeps.
#pragma once
#include "abi.h"

FN Survey empty_survey() {
    const i32 low = ordered(FAR), high = ordered(-FAR);
    return {0, 0, 0, 0, {low, low, low}, {high, high, high}, 0};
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

// Follows a liquid's last substep, in place of `survey`.
FN void survey_liquid(const Args& a, u32 thread) {
    const auto units = [](float value) {
        return static_cast<u64>(lesser(value, 1e3f) * SURVEY_UNIT);
    };
    const float per_sound_squared = 1.0f / (a.p.liquid.sound_speed * a.p.liquid.sound_speed);
    u64 compression = 0, pressure = 0, mach_squared = 0;
    u32 immersed = 0;
    Extremes extremes;
    for (u32 i = thread; i < a.state->count; i += a.threads) {
        if (a.neighbour_count[i] < FEWEST_IMMERSED) continue;
        const Vec3 velocity = fetch(&a.velocity[i]).velocity;
        include(extremes, fetch(&a.position[i]).at, velocity);
        mach_squared += units(dot(velocity, velocity) * per_sound_squared);
        compression += units(a.compression[i]);
        pressure += units(a.strain[i].recent);
        ++immersed;
    }
    Survey& total = a.state->survey;
    atomic_add(&total.compression, compression);
    atomic_add(&total.pressure, pressure);
    atomic_add(&total.mach_squared, mach_squared);
    atomic_add(&total.immersed, immersed);
    publish(total, extremes);
}
