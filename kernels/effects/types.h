// Force fields, diffuse particles, and the view that users' kernels read.
#pragma once
#include "collision/types.h"

constexpr u32 FALLOFF_NONE = 0;
constexpr u32 FALLOFF_LINEAR = 1;
constexpr u32 FALLOFF_SMOOTH = 2;
constexpr u32 FALLOFF_INVERSE_SQUARE = 3;

// Every kind of force field is a combination of these terms.
struct Field {
    Region region;
    Vec3 push;
    // Accelerations toward the origin, toward the y axis, and around the y axis.
    float pull;
    float axis_pull;
    float swirl;
    // A particle's velocity relaxes toward `wind` at the rate `drag`, 1/s.
    Vec3 wind;
    float drag;
    // A velocity change away from the origin, applied in the step's first substep.
    float blast;
    u32 falloff;
    float falloff_distance;
    // 0 if the field acts everywhere.
    u32 bounded;
    // A bit mask of the material slots that it acts on.
    u32 slots;
    u32 padding;
};

// A speck of foam, a drop of spray or a bubble.
struct alignas(16) DiffuseParticle {
    Vec3 position;
    // The remaining fraction of the lifetime. 0 or less marks a free slot.
    float life;
    Vec3 velocity;
    // As `Neighborhood::fill`.
    float fill;
};

struct FoamParams {
    // A multiplier on the spawn rate.
    float amount;
    // 1 / mean lifetime, 1/s.
    float decay;
    // Differs from step to step.
    u32 seed;
};

ATTRIBUTE(view_position, Vec3, 1, ON_DEMAND)
ATTRIBUTE(view_velocity, Vec3, 1, ON_DEMAND)
ATTRIBUTE(view_id, u32, 1, ON_DEMAND)
