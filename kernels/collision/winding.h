// Point-in-mesh tests by winding number.
//
// A closed mesh's winding number is an integer, found by counting signed ray crossings. An open
// mesh has a generalized winding number, its solid angle over 4π (Jacobson et al. 2013), in which
// each distant BVH node is approximated as a dipole (Barill et al. 2018).
#pragma once
#include "collision/bvh.h"
#include "collision/triangles.h"
#include "core/transform.h"

// The ray's direction is parallel to no edge or diagonal that a modeler would draw.
FN Vec3 counting_ray() { return {0.1373f, 1.0f, 0.2718f}; }

// The signed crossing count of a ray: exits minus entries. `from` and `ray` are in asset space.
LARGE_FN i32 count_crossings(const Shape& mesh, Vec3 from, Vec3 ray, float earlier = 0.0f) {
    const float lag = lag_of(mesh, earlier);
    const Vec3 per_unit = reciprocals(ray);
    const auto cost = [&](Vec3 low, Vec3 high)
                          INLINE_LAMBDA { return ray_entry(low - from, high - from, per_unit); };
    const Vec3 y = normalize(ray);
    const Vec3 x = normalize(cross(y, fabsf(y.z) < 0.7f ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
    const Mat3 axes = {x, y, cross(x, y)};
    i32 winding = 0;
    traverse_bvh(bvh_at(mesh, lag), FAR, cost, [&](u32 triangle) INLINE_LAMBDA {
        // A corner in the frame whose y axis is the ray.
        const auto framed = [&](Vec3 corner)
                                INLINE_LAMBDA { return inverse_rotate(axes, corner - from); };
        // Watertight edge test: the two triangles at an edge order its ends the same way, so the
        // ray hits exactly one of them.
        const auto side = [](Vec3 u, Vec3 v) INLINE_LAMBDA {
            const bool turn = u.x > v.x || (u.x == v.x && u.z > v.z);
            const Vec3 first = turn ? v : u, second = turn ? u : v;
            return (first.z * second.x > first.x * second.z) != turn;
        };
        const Triangle t = triangle_at(mesh, triangle, lag);
        const Vec3 p = framed(t.p), q = framed(t.q), r = framed(t.r);
        const bool upward = side(p, q);
        if (side(q, r) != upward || side(r, p) != upward) return;
        if ((dot(cross(q - p, r - p), p) > 0.0f) == upward) winding += upward ? 1 : -1;
    });
    return winding;
}

// The generalized winding number of an open mesh, at a point in asset space.
LARGE_FN float winding_number(const Shape& mesh, Vec3 position) {
    u32 stack[BVH_DEPTH + 1], depth = 1;
    stack[0] = 0;
    float angle = 0.0f;
    while (depth) {
        const u32 node = stack[--depth];
        const Dipole dipole = mesh.dipoles[node];
        const Vec3 d = dipole.center - position;
        if (dot(d, d) > dipole.far_squared) {
            angle += dot(normalize(d), dipole.area) / dot(d, d);
            continue;
        }
        const u32 first = mesh.nodes[node].low.word, count = mesh.nodes[node].high.word;
        if (count == 0) stack[depth++] = first, stack[depth++] = first + 1;
        for (u32 k = first; k < first + count; ++k) {
            // The triangle's solid angle (Van Oosterom and Strackee 1983).
            const Triangle t = triangle_at(mesh, k, lag_of(mesh));
            const Vec3 p = normalize(t.p - position), q = normalize(t.q - position),
                       r = normalize(t.r - position);
            angle += 2.0f * atan2f(dot(p, cross(q, r)), 1.0f + dot(p, q) + dot(q, r) + dot(r, p));
        }
    }
    return angle * (0.5f / TAU);
}

LARGE_FN bool mesh_contains(const Shape& mesh, Vec3 position) {
    const Vec3 from = rotate(mesh.unstretch, position);
    const Vec3 outside = gap_to(mesh.nodes->low.position, mesh.nodes->high.position, from);
    if (!mesh.inside || dot(outside, outside) > 0.0f) return false;
    if (mesh.dipoles) return winding_number(mesh, from) * static_cast<float>(mesh.inside) > 0.5f;
    return count_crossings(mesh, from, counting_ray()) * mesh.inside > 0;
}

// Sums `winding(part, point)` over the parts of the model that collider `k` belongs to. `position`
// is in world space, and each part gets it in its own asset space.
template <typename Winding>
FN float sum_over_parts(const Scene& a, u32 k, Vec3 position, Winding winding) {
    float sum = 0.0f;
    u32 next = k;
    do {
        const Collider& part = a.colliders[next];
        sum += winding(part, rotate(part.shape.unstretch, to_local(part.to, position)));
        next = part.next_part;
    } while (next != k);
    return sum;
}

// For a closed mesh, or a part of a closed model.
LARGE_FN bool closed_model_contains(const Scene& a, u32 k, Vec3 position, float earlier) {
    return sum_over_parts(a, k, position, [&](const Collider& part, Vec3 from) INLINE_LAMBDA {
               const Vec3 ray =
                   rotate(part.shape.unstretch, inverse_rotate(part.to.rotation, counting_ray()));
               return static_cast<float>(count_crossings(part.shape, from, ray, earlier));
           }) > 0.5f;
}

LARGE_FN bool holed_model_contains(const Scene& a, u32 k, Vec3 position) {
    return sum_over_parts(a, k, position, [](const Collider& part, Vec3 from) INLINE_LAMBDA {
               return winding_number(part.shape, from);
           }) > 0.5f;
}
