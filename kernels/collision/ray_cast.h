// Line-of-sight tests. Against a mesh one ray cast is much cheaper than a sphere trace, each of
// whose steps searches the BVH.
#pragma once
#include "collision/ccd.h"

// Triangles overlap by this fraction, so that no ray slips between two.
constexpr float RAY_OVERLAP = 1e-3f;

// The fraction of a segment at which it first crosses a mesh, or 1 (Möller and Trumbore 1997).
LARGE_FN float cast_at_mesh(const Shape& mesh, Vec3 from, Vec3 to) {
    const Vec3 origin = rotate(mesh.unstretch, from), ray = rotate(mesh.unstretch, to - from);
    const Vec3 per_unit = reciprocals(ray);
    const float lag = lag_of(mesh);
    const auto cost = [&](Vec3 low, Vec3 high) INLINE_LAMBDA {
        return ray_entry(low - origin, high - origin, per_unit);
    };
    float first = 1.0f;
    traverse_bvh(bvh_at(mesh, lag), first, cost, [&](u32 triangle) INLINE_LAMBDA {
        const Triangle t = triangle_at(mesh, triangle, lag);
        const Vec3 area = area_of(t), turn = cross(t.p - origin, ray);
        const float facing = dot(area, ray);
        if (fabsf(facing) < 1e-30f) return;
        const float share = dot(area, t.p - origin) / facing;
        const float u = dot(turn, t.r - t.p) / facing, v = -dot(turn, t.q - t.p) / facing;
        if (min(min(u, v), 1.0f - u - v) >= -RAY_OVERLAP && share >= 0.0f)
            first = min(share, first);
    });
    return first;
}

// The fraction of a segment that is clear of a shape, and whether the rest only grazes it. A
// primitive blocks within `skin` of its surface.
struct Sight {
    float share;
    bool grazes;
};

FN Sight sight_past(const Shape& shape, Vec3 from, Vec3 to, float skin) {
    if (shape.kind == SHAPE_MESH) return {cast_at_mesh(shape, from, to), false};
    const TraceHit hit = sphere_trace(shape, from, to, skin);
    return {hit.share, dot(hit.normal, hit.normal) == 0.0f};
}
