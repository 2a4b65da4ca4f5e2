// How much a liquid splashes, and where.
#pragma once
#include "effects/trapped_air.h"
#include "queries/types.h"

struct MeasureSplash : TrappingAir {
    Span<Splash> splash;
};

// Runs after a step, while the neighbor lists are still valid.
FN void measure_splash(const MeasureSplash& a, u32 i) {
    if (i >= a.state->count || !a.splash.count) return;
    const float potential = floorf(trapped_air_at(a, i) * SPLASH_UNIT);
    if (potential == 0.0f) return;
    const Vec3 position = fetch(&a.point[i]).position;
    const float parts[3] = {position.x, position.y, position.z};
    atomic_add(&a.splash[0].potential, fixed_point(potential, 1.0f));
    for (u32 k = 0; k < 3; ++k)
        atomic_add(&a.splash[0].moment[k], fixed_point(parts[k], potential));
}
PASS(measure_splash, MeasureSplash, PER_PARTICLE, FOR_LIQUID | FOR_SPLASH)
