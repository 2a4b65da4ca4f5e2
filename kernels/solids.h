// The geometry of walls, colliders and fills.
#pragma once
#include "abi.h"

// The nearest surface: the distance to it, negative inside the solid, and its outward normal.
struct Surface {
    float distance;
    Vec3 normal;
};

FN Surface sphere_surface(float radius, Vec3 at) {
    const float distance = length(at);
    return {distance - radius, distance > 1e-12f ? at * (1.0f / distance) : Vec3{0, 1, 0}};
}

FN Surface cuboid_surface(Vec3 half_size, Vec3 at) {
    const Vec3 side = {sign(at.x), sign(at.y), sign(at.z)};
    const Vec3 gap = absolute(at) - half_size;
    const Vec3 outside = greater(gap, Vec3{0, 0, 0});
    const float distance = length(outside);
    if (distance > 1e-12f) return {distance, outside * side * (1.0f / distance)};
    if (gap.y >= gap.x && gap.y >= gap.z) return {gap.y, {0, side.y, 0}};
    return gap.x >= gap.z ? Surface{gap.x, {side.x, 0, 0}} : Surface{gap.z, {0, 0, side.z}};
}

// A cylinder is a rectangle in the plane through its axis and the point.
FN Surface cylinder_surface(Vec3 half_size, Vec3 at) {
    const float out = sqrtf(at.x * at.x + at.z * at.z);
    const Vec3 outward = out > 1e-12f ? Vec3{at.x / out, 0, at.z / out} : Vec3{1, 0, 0};
    const Surface flat = cuboid_surface({half_size.x, half_size.y, 1e30f}, {out, at.y, 0});
    return {flat.distance, outward * flat.normal.x + Vec3{0, flat.normal.y, 0}};
}

FN Surface shape_surface(const Shape& shape, Vec3 at) {
    if (shape.kind == SHAPE_SPHERE) return sphere_surface(shape.half_size.x, at);
    if (shape.kind == SHAPE_CUBOID) return cuboid_surface(shape.half_size, at);
    return cylinder_surface(shape.half_size, at);
}

FN Vec3 center_of(const Body& body, float time_left) {
    return body.center - body.velocity * time_left;
}

// The body's rotation `time_left` before the end of the step, by Rodrigues' formula.
FN Mat3 rotation_of(const Body& body, float time_left) {
    const float rate_squared = dot(body.spin, body.spin);
    if (rate_squared * time_left < 1e-20f) return body.rotation;
    const float rate = sqrtf(rate_squared);
    const Vec3 axis = body.spin * (1.0f / rate);
    const float sine = sinf(-rate * time_left), cosine = cosf(rate * time_left);
    const auto turn = [&](Vec3 v) {
        return v * cosine + cross(axis, v) * sine + axis * (dot(axis, v) * (1.0f - cosine));
    };
    return {turn(body.rotation.x), turn(body.rotation.y), turn(body.rotation.z)};
}

// The velocity of the body's point at `offset` from its centre.
FN Vec3 velocity_of(const Body& body, Vec3 offset) {
    return body.velocity + cross(body.spin, offset);
}

// Calls `touch(surface, velocity)` for each collider whose surface is nearer to `at` than `reach`.
template <typename Touch>
FN void for_each_collider(const Args& a, float time_left, Vec3 at, float reach, Touch touch) {
    for (u32 k = 0; k < a.collider_count; ++k) {
        const Collider& collider = a.colliders[k];
        const Vec3 offset = at - center_of(collider.body, time_left);
        const Vec3 bound = collider.shape.half_size + Vec3{reach, reach, reach};
        if (dot(offset, offset) > dot(bound, bound)) continue;
        const Mat3 rotation = rotation_of(collider.body, time_left);
        const Surface local = shape_surface(collider.shape, unrotate(rotation, offset));
        if (local.distance >= reach) continue;
        touch(Surface{local.distance, rotate(rotation, local.normal)},
              velocity_of(collider.body, offset));
    }
}

// Puts a point that is nearer to a wall than `margin` back at that distance, and multiplies its
// velocity across that wall by -restitution. Returns whether it was that near.
FN bool keep_inside(const Walls& walls, float time_left, float margin, float restitution, Vec3& at,
                    Vec3& velocity) {
    if (!walls.present) return false;
    const Mat3 rotation = rotation_of(walls.body, time_left);
    const Vec3 center = center_of(walls.body, time_left);
    const Vec3 local = unrotate(rotation, at - center);
    const Vec3 room = greater(walls.half_size - Vec3{margin, margin, margin}, Vec3{0, 0, 0});
    const Vec3 inside = lesser(greater(local, -room), room);
    if (inside.x == local.x && inside.y == local.y && inside.z == local.z) return false;

    const Vec3 offset = rotate(rotation, inside);
    const Vec3 carried = velocity_of(walls.body, offset);
    const Vec3 bounce = {inside.x == local.x ? 1.0f : -restitution,
                         inside.y == local.y ? 1.0f : -restitution,
                         inside.z == local.z ? 1.0f : -restitution};
    at = center + offset;
    velocity = carried + rotate(rotation, unrotate(rotation, velocity - carried) * bounce);
    return true;
}
