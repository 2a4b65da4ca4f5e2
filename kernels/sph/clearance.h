// Moves resampled liquid clear of the walls, before its rest density is measured. The first substep
// would push it there too, but the overlap that this makes would then count as pressure.
#pragma once
#include "sph/boundary.h"

struct ClearWalls : Scene,
                    Reads<state, capacity, motion, Optional<nearby>, Optional<contacts>>,
                    Writes<point> {};

// Runs after `build_contact_lists`.
FN void clear_walls(const ClearWalls& a, u32 i) {
    if (i >= a.state->count || material_of(a, fetch(&a.motion[i].tag)).is_grain) return;
    const Vec3 position = a.point[i].position;
    WallList walls;
    list_walls(a, liquid_bounds(a.step, position), stored_contacts(a, i), walls);
    Vec3 push = {0, 0, 0};
    for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
        const float depth = CLEARANCE * a.step.radius - wall.distance - dot(push, wall.normal);
        push += wall.normal * clamp(depth, 0.0f, a.step.radius);
    });
    // In a gap, it goes at most halfway to the other side.
    for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
        const float toward = -dot(push, wall.normal), room = 0.5f * max(wall.distance, 0.0f);
        if (toward > room) push = push * (room / toward);
    });
    a.point[i].position = position + push;
}
PASS(clear_walls, ClearWalls, PER_PARTICLE, FOR_LIQUID)
