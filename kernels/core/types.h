// Launch sizes and rigid transforms, shared with Rust. core/signature.h describes the dialect.
#pragma once
#include "core/math.h"
#include "core/signature.h"

// Threads in a CUDA block.
constexpr u32 BLOCK = 128;
// Threads in a block of the prefix sum, and the counts in the tile that one such block scans.
constexpr u32 SCAN_BLOCK = 256;
constexpr u32 SCAN_TILE = 4096;
// The widest SIMD load of any back end, in records. Arrays and lists are padded to allow a full
// last load.
constexpr u32 MAX_SIMD_WIDTH = 8;

struct Pose {
    Mat3 rotation;
    Vec3 center;
};

// A rigid motion: the pose at the end of the step, and constant velocities during the step.
struct Path {
    Pose end;
    Vec3 velocity;
    // rad/s.
    Vec3 angular_velocity;
};
