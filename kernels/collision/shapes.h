// Signed distance functions and containment tests for the shapes of colliders, fills and regions.
// Functions of a `Shape` work in its local frame.
#pragma once
#include "collision/mesh.h"
#include "collision/winding.h"

FN Surface sphere_surface(float radius, Vec3 position) {
    const float distance = length(position);
    return {distance - radius, distance > 1e-12f ? position * (1.0f / distance) : Vec3{0, 1, 0}};
}

FN Surface cuboid_surface(Vec3 half_size, Vec3 position) {
    const Vec3 side = {sign(position.x), sign(position.y), sign(position.z)};
    const Vec3 gap = abs(position) - half_size;
    const Vec3 outside = max(gap, Vec3{0, 0, 0});
    const float distance = length(outside);
    if (distance > 1e-12f) return {distance, outside * side * (1.0f / distance)};
    if (gap.y >= gap.x && gap.y >= gap.z) return {gap.y, {0, side.y, 0}};
    return gap.x >= gap.z ? Surface{gap.x, {side.x, 0, 0}} : Surface{gap.z, {0, 0, side.z}};
}

// Reduces to the 2D distance to a rectangle, in the plane through the axis and the point.
FN Surface cylinder_surface(Vec3 half_size, Vec3 position) {
    const float out = sqrtf(position.x * position.x + position.z * position.z);
    const Vec3 outward = out > 1e-12f ? Vec3{position.x / out, 0, position.z / out} : Vec3{1, 0, 0};
    const Surface flat = cuboid_surface({half_size.x, half_size.y, 1e30f}, {out, position.y, 0});
    return {flat.distance, outward * flat.normal.x + Vec3{0, flat.normal.y, 0}};
}

FN Surface primitive_surface(const Shape& shape, Vec3 position) {
    const Vec3 half = shape.half_size;
    switch (shape.kind) {
        case SHAPE_SPHERE:
            return sphere_surface(half.x, position);
        case SHAPE_CUBOID:
            return cuboid_surface(half, position);
        case SHAPE_CYLINDER:
            return cylinder_surface(half, position);
        case SHAPE_CAPSULE:
            return sphere_surface(
                half.x, position - Vec3{0, clamp(position.y, half.x - half.y, half.y - half.x), 0});
        default:
            return {dot(position, half), half};
    }
}

// `Contact::bend` of a primitive.
FN Vec3 bend_of(const Shape& shape, Surface surface) {
    const Vec3 n = surface.normal, flat = {0, 0, 0};
    const float sharp = rsqrt(max(surface.distance, 1e-9f));
    const float round = rsqrt(max(shape.half_size.x + surface.distance, 1e-9f));
    if (shape.kind == SHAPE_HALF_SPACE) return flat;
    if (shape.kind == SHAPE_CUBOID) {
        const Vec3 axis = {n.x == 0.0f ? 1.0f : 0.0f, n.y == 0.0f ? 1.0f : 0.0f,
                           n.z == 0.0f ? 1.0f : 0.0f};
        const float zeros = dot(axis, axis);
        return zeros == 0.0f ? n * sharp : zeros == 1.0f ? cross(n, axis) * sharp : flat;
    }
    const Vec3 around = normalize(cross(n, Vec3{0, 1, 0}));
    if (shape.kind != SHAPE_SPHERE && n.y == 0.0f) return around * round;
    return shape.kind == SHAPE_CYLINDER ? cross(n, around) * sharp : n * round;
}

// A mesh's distance is unsigned, and is not searched beyond `reach`.
FN Face shape_surface(const Shape& shape, Vec3 position, float reach, float earlier = 0.0f) {
    if (shape.kind == SHAPE_MESH) return mesh_surface(shape, position, reach, Occluders{}, earlier);
    return {primitive_surface(shape, position), 0.0f, 0, false};
}

FN bool contains(const Shape& shape, Vec3 position) {
    return shape.kind == SHAPE_MESH ? mesh_contains(shape, position)
                                    : primitive_surface(shape, position).distance <= 0.0f;
}

// The velocity of a point that is fixed in the collider's frame.
FN Vec3 frame_velocity(const Collider& collider, Vec3 position) {
    return collider.velocity + cross(collider.angular_velocity, position - collider.to.center);
}

// A part is a collider and, if that is a mesh, one of its triangles. Only a deforming mesh needs
// the triangle, and it has few enough to fit.
FN u32 part_of(u32 collider, u32 triangle) { return collider | triangle << COLLIDER_BITS; }
FN u32 collider_of(u32 part) { return part & ((1 << COLLIDER_BITS) - 1); }
FN u32 triangle_of(u32 part) { return part >> COLLIDER_BITS; }

// The velocity of a part's surface relative to its collider's frame, along the world's axes.
FN Vec3 deformation_velocity(const Scene& a, u32 part, Vec3 position) {
    const Collider& collider = a.colliders[collider_of(part)];
    if (collider.shape.speed == 0.0f) return {0, 0, 0};
    return rotate(collider.to.rotation, deformation_velocity(collider.shape, triangle_of(part),
                                                             to_local(collider.to, position)));
}

// The velocity of a part's surface beside `position`.
FN Vec3 velocity_at(const Scene& a, u32 part, Vec3 position) {
    return frame_velocity(a.colliders[collider_of(part)], position) +
           deformation_velocity(a, part, position);
}

FN bool has_inside(const Collider& collider) {
    return collider.shape.kind != SHAPE_MESH || collider.shape.inside ||
           collider.model == MODEL_CLOSED;
}

// Whether a world-space point is inside collider `k`, at the collider's current pose. `earlier`
// is as in `lag_of`.
LARGE_FN bool is_inside(const Scene& a, u32 k, Vec3 position, float earlier = 0.0f) {
    const Collider& collider = a.colliders[k];
    if (collider.shape.kind == SHAPE_MESH)
        return has_inside(collider) && closed_model_contains(a, k, position, earlier);
    return primitive_surface(collider.shape, to_local(collider.to, position)).distance <= 0.0f;
}

FN bool contains(const Region& region, Vec3 position) {
    return contains(region.shape, to_local(region.pose, position));
}
