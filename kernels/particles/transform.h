// Applies a rigid transform to all of a system's particles. Each solver rotates its own history.
#pragma once
#include "core/transform.h"
#include "particles/attributes.h"

struct TransformParticles
    : Launch,
      Reads<state>,
      Writes<point, motion, Optional<previous_point>, Optional<neighborhood>> {
    Pose transform;
};

FN void transform_particles(const TransformParticles& a, u32 i) {
    if (i >= a.state->count) return;
    a.point[i].position = to_world(a.transform, a.point[i].position);
    a.motion[i].velocity = rotate(a.transform.rotation, a.motion[i].velocity);
    if (a.previous_point)
        a.previous_point[i].position = to_world(a.transform, a.previous_point[i].position);
    if (!a.neighborhood) return;
    UNROLL
    for (u32 k = 0; k < 3; ++k) {
        const u32 wall = a.neighborhood[i].walls[k];
        const Vec3 normal = rotate(a.transform.rotation, normalize(signed_low_bytes(wall)));
        if (wall) a.neighborhood[i].walls[k] = (wall & 0xff000000u) | signed_bytes_of(normal);
    }
}
PASS(transform_particles, TransformParticles, PER_PARTICLE, FOR_ALL)
