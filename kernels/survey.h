// Extremes over a whole system, for planning the grid and choosing the number of substeps.
#pragma once
#include "abi.h"

constexpr float FAR = 3e38f;

FN void begin_survey(const Args& a, u32) {
    const i32 low = ordered(FAR), high = ordered(-FAR);
    a.state->survey = {{low, low, low}, {high, high, high}, 0};
}

FN void survey(const Args& a, u32 thread) {
    const u32 count = a.state->count;
    if (thread >= count) return;
    Vec3 low = {FAR, FAR, FAR}, high = -low;
    float top_speed_squared = 0.0f;
    for (u32 i = thread; i < count; i += a.threads) {
        const Vec3 at = fetch(&a.position[i]).at, velocity = fetch(&a.velocity[i]).velocity;
        low = lesser(at, low);
        high = greater(at, high);
        top_speed_squared = greater(dot(velocity, velocity), top_speed_squared);
    }
    Survey& total = a.state->survey;
    atomic_min(&total.low[0], ordered(low.x));
    atomic_min(&total.low[1], ordered(low.y));
    atomic_min(&total.low[2], ordered(low.z));
    atomic_max(&total.high[0], ordered(high.x));
    atomic_max(&total.high[1], ordered(high.y));
    atomic_max(&total.high[2], ordered(high.z));
    atomic_max(&total.top_speed, ordered(sqrtf(top_speed_squared)));
}
