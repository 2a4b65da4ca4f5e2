// Collision with a system's bounds: finding the faces near a particle, and clamping it inside.
#pragma once
#include "collision/shapes.h"

struct NearBounds {
    Vec3 position;
    // A bit for each face within reach: the low and the high one along x, then y, then z.
    u32 faces;
};

// Forces use the particles' positions at the start of the substep, so the bounds are posed at that
// time too.
FN Pose starting_pose(const StepParams& p) { return pose_of(p.bounds.path, p.time_left + p.dt); }

FN Vec3 bounds_velocity(const StepParams& p, Vec3 position) {
    return velocity_of(p.bounds.path, position - starting_pose(p).center);
}

FN NearBounds near_bounds(const StepParams& p, Vec3 position, float reach) {
    if (!p.bounds.present) return {position, 0};
    const Vec3 local = to_local(starting_pose(p), position);
    const Vec3 inner = p.bounds.half_size - Vec3{reach, reach, reach};
    const Vec3 beyond = abs(local) - inner;
    if (!(max(max(beyond.x, beyond.y), beyond.z) > 0.0f)) return {position, 0};
    const auto pair = [](float x, float limit) -> u32 { return (x < -limit) | (x > limit) << 1; };
    return {position,
            pair(local.x, inner.x) | pair(local.y, inner.y) << 2 | pair(local.z, inner.z) << 4};
}

// Calls `visit(surface)` for each near face.
template <typename Visit>
FN void for_each_face(const StepParams& p, NearBounds bounds, Visit visit) {
    if (!bounds.faces) return;
    const Pose pose = starting_pose(p);
    const Vec3 local = to_local(pose, bounds.position);
    NO_UNROLL
    for (u32 left = bounds.faces; left; left &= left - 1) {
        const u32 face = lowest_bit(left);
        const Vec3 axis = {face < 2 ? 1.0f : 0.0f, face / 2 == 1 ? 1.0f : 0.0f,
                           face > 3 ? 1.0f : 0.0f};
        const Vec3 inward = face & 1 ? -axis : axis;
        visit(Surface{dot(axis, p.bounds.half_size) + dot(inward, local),
                      rotate(pose.rotation, inward)});
    }
}

// Projects a point that is within `margin` of a wall back to that distance, and multiplies its
// normal velocity relative to the wall by -restitution. Returns whether the point was moved.
FN bool clamp_to_bounds(const Bounds& bounds, float time_left, float margin, float restitution,
                        Vec3& position, Vec3& velocity) {
    if (!bounds.present) return false;
    const Pose pose = pose_of(bounds.path, time_left);
    const Vec3 local = to_local(pose, position);
    const Vec3 room = max(bounds.half_size - Vec3{margin, margin, margin}, Vec3{0, 0, 0});
    const Vec3 size = abs(local);
    if ((size.x <= room.x) & (size.y <= room.y) & (size.z <= room.z)) return false;

    const Vec3 inside = min(max(local, -room), room);
    const Vec3 offset = rotate(pose.rotation, inside);
    const Vec3 wall_velocity = velocity_of(bounds.path, offset);
    const Vec3 bounce = {inside.x == local.x ? 1.0f : -restitution,
                         inside.y == local.y ? 1.0f : -restitution,
                         inside.z == local.z ? 1.0f : -restitution};
    position = pose.center + offset;
    velocity =
        wall_velocity +
        rotate(pose.rotation, inverse_rotate(pose.rotation, velocity - wall_velocity) * bounce);
    return true;
}
