// A mesh's triangles, and their motion while the mesh deforms. Each corner moves in a straight line
// during a step.
#pragma once
#include "collision/types.h"

struct Triangle {
    Vec3 p, q, r;
};

FN Triangle fetch_triangle(const TaggedPoint* points, u32 triangle) {
    const TaggedPoint* own = points + 3 * triangle;
    return {fetch(own).position, fetch(own + 1).position, fetch(own + 2).position};
}

// The seconds from a moment to the end of the step, or 0 if the mesh is at rest. The moment is
// `earlier` seconds before the shape's own.
FN float lag_of(const Shape& mesh, float earlier = 0.0f) {
    return mesh.speed > 0.0f ? mesh.lag + earlier : 0.0f;
}

// The BVH that covers the mesh `lag` seconds before the end of the step.
FN const BvhNode* bvh_at(const Shape& mesh, float lag) {
    const float slice = clamp(lag * mesh.slice_rate, 0.0f, BVH_SLICES - 1.0f);
    return mesh.nodes + static_cast<u32>(slice) * mesh.slice_nodes;
}

// A triangle in asset space, `lag` seconds before the end of the step.
FN Triangle triangle_at(const Shape& mesh, u32 triangle, float lag) {
    const Triangle end = fetch_triangle(mesh.corners, triangle);
    if (lag == 0.0f) return end;
    const Triangle v = fetch_triangle(mesh.velocities, triangle);
    return {end.p - v.p * lag, end.q - v.q * lag, end.r - v.r * lag};
}

// Twice the area, along the normal.
FN Vec3 area_of(const Triangle& t) { return cross(t.q - t.p, t.r - t.p); }

// The barycentric coordinates of a point's projection, clamped to the triangle.
FN Vec3 barycentric(const Triangle& t, Vec3 point) {
    const Vec3 area = area_of(t), p = t.p - point, q = t.q - point, r = t.r - point;
    const Vec3 parts = max(inverse_rotate({cross(q, r), cross(r, p), cross(p, q)}, area),
                           {1e-30f, 1e-30f, 1e-30f});
    return parts * (1.0f / (parts.x + parts.y + parts.z));
}

// The velocity of a deforming triangle where it is nearest to `position`, in the shape's frame.
FN Vec3 deformation_velocity(const Shape& mesh, u32 triangle, Vec3 position, float earlier = 0.0f) {
    const Vec3 weights = barycentric(triangle_at(mesh, triangle, mesh.lag + earlier),
                                     rotate(mesh.unstretch, position));
    const Triangle v = fetch_triangle(mesh.velocities, triangle);
    return rotate(mesh.stretch, rotate({v.p, v.q, v.r}, weights));
}

// Turns a direction as a deforming triangle's normal has turned in the last `earlier` seconds.
FN Vec3 turn_with_triangle(const Shape& mesh, u32 triangle, float earlier, Vec3 direction) {
    const auto normal_at = [&](float lag) INLINE_LAMBDA {
        return normalize(inverse_rotate(mesh.unstretch, area_of(triangle_at(mesh, triangle, lag))));
    };
    const Vec3 then = normal_at(mesh.lag + earlier), now = normal_at(mesh.lag);
    const Vec3 axis = cross(then, now), across = cross(axis, direction);
    return normalize(direction + across +
                     cross(axis, across) * (1.0f / max(1.0f + dot(then, now), 1e-3f)));
}
