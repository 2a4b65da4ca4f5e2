// Parameters, records and scratch buffers of the SPH solver.
#pragma once
#include "collision/types.h"

// `estimate_cfl` samples one particle in this many.
constexpr u32 CFL_SAMPLE_STRIDE = 4;

struct LiquidParams {
    // The numerical speed of sound in the lightest liquid, m/s. Sets the WCSPH stiffness.
    float sound_speed;
    // The highest surface tension divided by the density of that liquid, m³/s².
    float tension;
    // The time step of the slow forces (surface tension, vorticity confinement), s.
    float slow_dt;
    // The number of substeps that this substep's explicit viscosity covers.
    float viscous_substeps;
    // (previous substep's sound speed / this substep's)².
    float stiffness_ratio;
    // The time since the last sort, s.
    float grid_age;
    // The substeps since a pass last overwrote what is stored for sleepers. From 2 on, both motion
    // buffers have their rest too.
    u32 held_substeps;
};

struct alignas(16) WallPlane {
    Vec3 normal;
    float distance;
};

// The color field's gradient g and deficit FULL - c, each times `Material::tension`. See
// sph/surface_tension.h.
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
    // `Material::solve_fluidity`, raised where liquid overlaps.
    float fluidity;
};

struct alignas(16) ViscousRhs {
    Vec3 velocity;
    // The walls' part of the matrix's diagonal.
    float diagonal;
};

UNIFORM(liquid, LiquidParams)

// Only with colliders: particle i's nearest wall at i, and the nearest wall that forms a corner
// with that at `capacity` + i. Neighbors read both to place ghost particles.
ATTRIBUTE(nearest_walls, WallPlane, 2, ON_DEMAND)

// Only with implicit viscosity. See sph/viscosity.h.
ATTRIBUTE(viscous_start, ViscousVelocity, 1, ON_DEMAND)
ATTRIBUTE(viscous_rhs, ViscousRhs, 1, ON_DEMAND)
ATTRIBUTE(viscous_change, ViscousVelocity, 1, ON_DEMAND | DOUBLE_BUFFERED)

// Only while liquid may sleep: a bit for each hashed block. See sph/sleep.h.
constexpr u32 RESTLESS_WORDS = 4096;
BUFFER(restless_blocks, u32, RESTLESS_WORDS, ON_DEMAND)

ALIAS(color_field, ColorField, point_next)
ALIAS(curl, Curl, point_next)
