// Spatial queries: sensors and ray casts.
#pragma once
#include "collision/types.h"

// The particles that one thread tests against one sensor or ray, and the GPU threads that
// interleave over one contiguous range of particles.
constexpr u32 QUERY_PER_THREAD = 64;
constexpr u32 QUERY_GROUP = 32;
// The fixed-point scale of a sensor's velocity sums: the value of 1 m/s.
constexpr float SENSOR_UNIT = 65536.0f;

struct Sensor {
    Region region;
    // A bit mask of the material slots that it acts on.
    u32 slots;
    u32 padding;
    u32 count[MAX_MATERIALS];
    // Sums over the particles inside. The velocity sums are signed.
    u64 velocity[3];
    u64 color[3];
};

struct Ray {
    // The nearest hit, packed for an atomic minimum: the distance's float bits in the high word,
    // and the particle's index in the low word.
    u64 nearest;
    Vec3 origin;
    Vec3 direction;
    float length;
    // An upper bound on any particle's radius for this ray.
    float radius;
    // A bit mask of the material slots that it acts on.
    u32 slots;
    u32 padding;
    // The particle that was hit.
    Vec3 center;
    Vec3 velocity;
    u32 id;
    u32 tag;
};
