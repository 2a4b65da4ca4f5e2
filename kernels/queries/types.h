// Sensors and rays.
#pragma once
#include "collision/types.h"

// Particles that one thread looks at for one sensor or ray, and the threads that share a stretch.
constexpr u32 QUERY_PER_THREAD = 64;
constexpr u32 QUERY_GROUP = 32;
// What 1 m/s is in a sensor's sums.
constexpr float SENSOR_UNIT = 65536.0f;

struct Sensor {
    Region region;
    u32 count[MAX_MATERIALS];
    // Sums over the particles inside. Those of velocity are signed.
    u64 velocity[3];
    u64 color[3];
};

struct Ray {
    // The bits of the nearest hit's distance, above those of the particle's index.
    u64 nearest;
    Vec3 origin;
    Vec3 direction;
    float length;
    // No particle is larger to it than this.
    float radius;
    // The particle that was hit.
    Vec3 center;
    Vec3 velocity;
    u32 id;
    u32 tag;
};
