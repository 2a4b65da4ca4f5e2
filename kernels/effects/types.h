// Force fields, diffuse particles, and the view that users' kernels read.
#pragma once
#include "collision/types.h"

constexpr u32 FALLOFF_NONE = 0;
constexpr u32 FALLOFF_LINEAR = 1;
constexpr u32 FALLOFF_SMOOTH = 2;
constexpr u32 FALLOFF_INVERSE_SQUARE = 3;

// Every kind of force field is some of these terms.
struct Field {
    Region region;
    Vec3 push;
    // Towards the origin, towards the y axis and round that axis.
    float pull;
    float axis_pull;
    float swirl;
    // A particle nears the wind's velocity at this rate, 1/s.
    Vec3 wind;
    float drag;
    // A speed away from the origin, given in the step's first substep.
    float blast;
    u32 falloff;
    float falloff_distance;
    // 0 if it acts everywhere.
    u32 bounded;
};

// A speck of foam, a drop of spray or a bubble.
struct alignas(16) DiffuseParticle {
    Vec3 position;
    // The share of its life that is left. 0 or less in a free place.
    float life;
    Vec3 velocity;
    // As in `Anisotropy`.
    float fill;
};

struct FoamParams {
    // A multiple of the usual rate of births.
    float amount;
    // 1 over the mean lifetime, 1/s.
    float decay;
    // Differs from step to step.
    u32 seed;
};

ATTRIBUTE(view_position, Vec3, 1, ON_DEMAND)
ATTRIBUTE(view_velocity, Vec3, 1, ON_DEMAND)
ATTRIBUTE(view_id, u32, 1, ON_DEMAND)
