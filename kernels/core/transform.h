// Rigid transforms, and motion along a `Path`.
#pragma once
#include "core/types.h"

FN Vec3 to_local(const Pose& pose, Vec3 position) {
    return inverse_rotate(pose.rotation, position - pose.center);
}

FN Vec3 to_world(const Pose& pose, Vec3 position) {
    return pose.center + rotate(pose.rotation, position);
}

// Rotates `m` by `angular_velocity` for `seconds` (Rodrigues' formula).
FN Mat3 integrate_rotation(const Mat3& m, Vec3 angular_velocity, float seconds) {
    const float rate_squared = dot(angular_velocity, angular_velocity);
    if (rate_squared * fabsf(seconds) < 1e-20f) return m;
    const float rate = sqrtf(rate_squared), angle = rate * seconds;
    const Vec3 axis = angular_velocity * (1.0f / rate);
    // A GPU's fast sine has an absolute error of 10⁻⁶, which would accumulate over many small
    // rotations. So small angles use a Taylor series.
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
    return {integrate_rotation(path.end.rotation, path.angular_velocity, -time_left),
            path.end.center - path.velocity * time_left};
}

// The velocity of the point at `offset` from the center.
FN Vec3 velocity_of(const Path& path, Vec3 offset) {
    return path.velocity + cross(path.angular_velocity, offset);
}
