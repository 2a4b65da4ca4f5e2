// Rigid motion, and the walls of a system.
#pragma once
#include "abi.h"

FN Vec3 to_local(const Pose& pose, Vec3 at) { return unrotate(pose.rotation, at - pose.center); }
FN Vec3 to_world(const Pose& pose, Vec3 at) { return pose.center + rotate(pose.rotation, at); }

// `m` after `seconds` of `spin`, by Rodrigues' formula.
FN Mat3 turned(const Mat3& m, Vec3 spin, float seconds) {
    const float rate_squared = dot(spin, spin);
    if (rate_squared * fabsf(seconds) < 1e-20f) return m;
    const float rate = sqrtf(rate_squared), angle = rate * seconds;
    const Vec3 axis = spin * (1.0f / rate);
    // A GPU's fast sine is off by 10⁻⁶ whatever the angle, which small turns would add up.
    const bool small = fabsf(angle) < 0.03f;
    const float sine = small ? angle * (1.0f - angle * angle / 6.0f) : sinf(angle);
    const float versine = small ? 0.5f * sine * angle : 1.0f - cosf(angle);
    const auto turn = [&](Vec3 v) {
        return v + cross(axis, v) * sine + cross(axis, cross(axis, v)) * versine;
    };
    return {turn(m.x), turn(m.y), turn(m.z)};
}

// The pose `time_left` before the end of the step.
FN Pose pose_of(const Path& path, float time_left) {
    return {turned(path.end.rotation, path.spin, -time_left),
            path.end.center - path.velocity * time_left};
}

// The velocity of the point at `offset` from the centre.
FN Vec3 velocity_of(const Path& path, Vec3 offset) {
    return path.velocity + cross(path.spin, offset);
}

FN Vec3 velocity_at(const Collider& collider, Vec3 at) {
    return collider.velocity + cross(collider.spin, at - collider.to.center);
}

// Puts a point that is nearer to a wall than `margin` back at that distance, and multiplies its
// velocity across that wall by -restitution. Returns whether it was that near.
FN bool keep_inside(const Walls& walls, float time_left, float margin, float restitution, Vec3& at,
                    Vec3& velocity) {
    if (!walls.present) return false;
    const Pose pose = pose_of(walls.path, time_left);
    const Vec3 local = to_local(pose, at);
    const Vec3 room = greater(walls.half_size - Vec3{margin, margin, margin}, Vec3{0, 0, 0});
    const Vec3 inside = lesser(greater(local, -room), room);
    if (inside.x == local.x && inside.y == local.y && inside.z == local.z) return false;

    const Vec3 offset = rotate(pose.rotation, inside);
    const Vec3 carried = velocity_of(walls.path, offset);
    const Vec3 bounce = {inside.x == local.x ? 1.0f : -restitution,
                         inside.y == local.y ? 1.0f : -restitution,
                         inside.z == local.z ? 1.0f : -restitution};
    at = pose.center + offset;
    velocity =
        carried + rotate(pose.rotation, unrotate(pose.rotation, velocity - carried) * bounce);
    return true;
}
