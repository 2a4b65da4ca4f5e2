// The liquid's parameters and working memory.
#pragma once
#include "collision/types.h"

// `estimate_cfl` looks at one particle in so many.
constexpr u32 CFL_SAMPLE_STRIDE = 4;

struct LiquidParams {
    // In the lightest liquid, m/s. It sets the stiffness.
    float sound_speed;
    // The highest surface tension over the density of that liquid, m³/s².
    float tension;
    // The time that one application of the slow forces stands for, s.
    float slow_dt;
    // The substeps that this one's viscosity stands for.
    float viscous_substeps;
    // The last substep's sound speed over this one's, squared.
    float stiffness_ratio;
    // The time since the last sort, s.
    float grid_age;
};

struct alignas(16) WallPlane {
    Vec3 normal;
    float distance;
};

// g and FULL - c of sph/surface_tension.h, each times the particle's share of the tension.
struct alignas(16) ColorField {
    Vec3 gradient;
    float deficit;
};

struct alignas(16) Curl {
    Vec3 vector;
    float magnitude;
};

struct alignas(16) ViscousVelocity {
    Vec3 velocity;
    // As `Material::solve_fluidity`.
    float fluidity;
};

struct alignas(16) ViscousRhs {
    Vec3 velocity;
    // The walls' part of the matrix's diagonal.
    float diagonal;
};

UNIFORM(liquid, LiquidParams)

// Only with colliders: each particle's nearest wall, for its neighbors to read, and the nearest
// that makes a corner with that.
ATTRIBUTE(nearest_wall, WallPlane, 1, ON_DEMAND)
ATTRIBUTE(second_wall, WallPlane, 1, ON_DEMAND)
// Only on a GPU: the particles that have one, in any order. See sph/walls.h.
ATTRIBUTE(wall_particles, u32, 1, ON_DEMAND)

// Only where viscosity is implicit. See sph/viscosity.h.
ATTRIBUTE(viscous_start, ViscousVelocity, 1, ON_DEMAND)
ATTRIBUTE(viscous_rhs, ViscousRhs, 1, ON_DEMAND)
ATTRIBUTE(viscous_change, ViscousVelocity, 1, ON_DEMAND | DOUBLE_BUFFERED)

ALIAS(color_field, ColorField, point_next)
ALIAS(curl, Curl, point_next)
