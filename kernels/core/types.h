// Launch sizes and rigid transforms, shared with Rust. core/signature.h has the dialect.
#pragma once
#include "core/math.h"
#include "core/signature.h"

// Threads in a CUDA block.
constexpr u32 BLOCK = 128;
// Threads in a block of the prefix sum, and the counts that one such block adds up.
constexpr u32 SCAN_BLOCK = 256;
constexpr u32 SCAN_TILE = 4096;
// The most records that a back end reads at once. Arrays and lists have room for a whole last row.
constexpr u32 MAX_SIMD_WIDTH = 8;

struct Pose {
    Mat3 rotation;
    Vec3 center;
};

// Where a rigid thing is at the end of the step, and how it moves during the step.
struct Path {
    Pose end;
    Vec3 velocity;
    // Angular velocity, rad/s.
    Vec3 angular_velocity;
};
