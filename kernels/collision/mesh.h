// Closest-point queries on a triangle mesh, which is treated as a two-sided sheet.
// collision/winding.h has the inside test.
#pragma once
#include "collision/bvh.h"
#include "collision/triangles.h"

// The result of a closest-point query: the distance, negative inside a primitive, and the outward
// normal. A mesh's normal points toward the query point.
struct Surface {
    float distance;
    Vec3 normal;
};

// Contact reduction: a surface occludes everything that rises above its tangent plane by less than
// this fraction of its distance from the particle. So a floor gives one contact, however many
// triangles or boxes it is made of.
constexpr float OCCLUSION_RISE = 0.3f;

// Liquid also needs both sides of a concave crease whose normals have a smaller cosine than this,
// about 18°. See `round_creases` in sph/walls.h.
constexpr float CREASE_COSINE = 0.95f;

// Whether `nearer` occludes a point. `offset` goes from that point to the particle.
FN bool occludes(Surface nearer, Vec3 offset, float rise = OCCLUSION_RISE) {
    return nearer.distance - dot(offset, nearer.normal) <= rise * fabsf(nearer.distance);
}

// The surfaces that earlier queries have found, which the next query must look past.
struct Occluders {
    u32 count;
    Surface surfaces[MAX_SURFACES - 1];
    // If above 0, a curvature threshold: an occluder on a concave surface that is curved more
    // tightly than this occludes that whole surface, such as the far side of a tube.
    float tight;
    // Whether the far side of a crease is wanted. See CREASE_COSINE.
    bool finds_creases;
};

// Whether `test(occluder, index)` holds for any occluder.
template <typename Test>
FN bool any_of(const Occluders& occluders, Test test) {
    UNROLL
    for (u32 k = 0; k < MAX_SURFACES - 1; ++k) {
        if (k < occluders.count && test(occluders.surfaces[k], k)) return true;
    }
    return false;
}

// The closest point on a mesh.
struct Face : Surface {
    // The distance from the surface within which no other part of the mesh rises steeply.
    float open;
    u32 triangle;
    // Whether the closest point is on an edge of `triangle`.
    bool on_edge;
};

// Closest point on a triangle to the origin. Returns whether it is nearer than √`limit`, and if so
// sets `offset` to the vector from it to the origin. `facing` gets the triangle's unit normal.
FN bool offset_from_triangle(Vec3 p, Vec3 q, Vec3 r, float limit, Vec3& offset, Vec3& facing) {
    const Vec3 pq = q - p, qr = r - q, rp = p - r;
    facing = normalize(cross(pq, qr));
    const float height = -dot(p, facing);
    if (height * height >= limit) return false;
    const auto is_within = [&](Vec3 from, Vec3 edge) { return dot(cross(from, edge), facing) > 0; };
    if (is_within(p, pq) & is_within(q, qr) & is_within(r, rp)) {
        offset = facing * height;
        return true;
    }
    const auto offset_from_edge = [](Vec3 from, Vec3 edge) {
        return -(from + edge * saturate(-dot(from, edge) / (dot(edge, edge) + 1e-36f)));
    };
    const auto shorter = [](Vec3 u, Vec3 v) { return dot(u, u) < dot(v, v) ? u : v; };
    offset =
        shorter(shorter(offset_from_edge(p, pq), offset_from_edge(q, qr)), offset_from_edge(r, rp));
    return dot(offset, offset) < limit;
}

// Unpacks a word of `Shape::packed_normals`: the slope of a corner's smooth normal relative to its
// triangle's normal, in 512ths.
FN Vec3 slope_in(u32 word) {
    const auto part = [word](u32 shift) {
        return static_cast<float>(static_cast<i32>(word << (22 - shift)) >> 22);
    };
    return {part(0), part(10), part(20)};
}

// A triangle's greatest concave curvature in asset space, seen from `side`: 1 for the front, or -1
// for the back.
LARGE_FN float concavity(const Shape& mesh, u32 triangle, float side) {
    float most = 0.0f;
    NO_UNROLL
    for (u32 k = 0; k < 3; ++k) {
        const u32 own = 3 * triangle + k, next = 3 * triangle + (k + 1) % 3;
        const Vec3 edge = fetch(&mesh.corners[next]).position - fetch(&mesh.corners[own]).position;
        const Vec3 turn = slope_in(fetch(&mesh.packed_normals[own])) -
                          slope_in(fetch(&mesh.packed_normals[next]));
        most = max(most, side * dot(turn, edge) / (512.0f * dot(edge, edge) + 1e-36f));
    }
    return most;
}

// A mesh's least scale, or 0 if its scale is far from uniform.
FN float uniform_scale(const Shape& mesh) {
    const Mat3 stretch = mesh.stretch;
    const float least = min(min(mesh.metric.x, mesh.metric.y), mesh.metric.z);
    const float most =
        max(max(dot(stretch.x, stretch.x), dot(stretch.y, stretch.y)), dot(stretch.z, stretch.z));
    return least * least > 0.6f * most ? least : 0.0f;
}

// Two points are on the same curved surface if their normals differ by less than
// CURVE_TOLERANCE · curvature · distance.
constexpr float CURVE_TOLERANCE = 2.0f;

// The closest surface that is not occluded. If there is none within `reach`, the returned distance
// is a lower bound on the true one, and at least `reach`. `earlier` is as in `lag_of`.
LARGE_FN Face mesh_surface(const Shape& mesh, Vec3 position, float reach,
                           const Occluders& occluders, float earlier = 0.0f) {
    const Mat3 stretch = mesh.stretch;
    const float lag = lag_of(mesh, earlier);
    const Vec3 inner = rotate(mesh.unstretch, position), metric = mesh.metric;
    const float rise = occluders.finds_creases ? 1.0f - CREASE_COSINE : OCCLUSION_RISE,
                gentle = occluders.finds_creases ? CREASE_COSINE : SMOOTH_EDGE_COSINE;
    Vec3 up[MAX_SURFACES - 1];
    UNROLL
    for (u32 k = 0; k < MAX_SURFACES - 1; ++k)
        up[k] = inverse_rotate(stretch, occluders.surfaces[k].normal);
    // Whether some occluder hides all of a convex set, whose support function is `top(normal)`.
    const auto is_hidden = [&](auto top) INLINE_LAMBDA {
        return any_of(occluders, [&](Surface occluder, u32 k) INLINE_LAMBDA {
            return top(up[k]) <= (rise - 1.0f) * occluder.distance;
        });
    };
    const auto squared_gap = [&](Vec3 low, Vec3 high) INLINE_LAMBDA {
        const Vec3 gap = gap_to(low, high, {0, 0, 0}) * metric;
        return dot(gap, gap);
    };
    const auto cost = [&](Vec3 low, Vec3 high) INLINE_LAMBDA {
        const auto top = [&](Vec3 normal) INLINE_LAMBDA {
            const Vec3 parts = max((low - inner) * normal, (high - inner) * normal);
            return parts.x + parts.y + parts.z;
        };
        return is_hidden(top) ? FAR : squared_gap(low - inner, high - inner);
    };
    float limit = reach * reach;
    Vec3 away = {0, 0, 0};
    bool found = false, on_edge = false, looked = false;
    float open = 0.0f;
    u32 nearest = 0;
    const float beyond =
        traverse_bvh(bvh_at(mesh, lag), limit, cost, [&](u32 triangle) INLINE_LAMBDA {
            const Triangle own = triangle_at(mesh, triangle, lag);
            const Vec3 p = own.p - inner, q = own.q - inner, r = own.r - inner;
            const auto top = [&](Vec3 normal) INLINE_LAMBDA {
                return max(max(dot(p, normal), dot(q, normal)), dot(r, normal));
            };
            looked = true;
            if (is_hidden(top) || squared_gap(min(min(p, q), r), max(max(p, q), r)) >= limit)
                return;
            Vec3 offset, facing;
            if (!offset_from_triangle(rotate(stretch, p), rotate(stretch, q), rotate(stretch, r),
                                      limit, offset, facing))
                return;
            if (any_of(occluders, [&](Surface occluder, u32)
                                      INLINE_LAMBDA { return occludes(occluder, offset, rise); }))
                return;
            const float height = dot(offset, facing);
            const bool in_front =
                (height > 0.0f) == (dot(cross(stretch.x, stretch.y), stretch.z) > 0.0f);
            float curvature =
                occluders.tight > 0.0f ? concavity(mesh, triangle, in_front ? 1.0f : -1.0f) : 0.0f;
            if (curvature <= occluders.tight * length(inverse_rotate(stretch, facing)))
                curvature = 0.0f;
            // The next facet of a gently concave surface belongs to the occluder's surface.
            const auto continues = [&](Surface occluder, u32) INLINE_LAMBDA {
                const Vec3 chord =
                    rotate(mesh.unstretch, occluder.normal * occluder.distance - offset) *
                    (CURVE_TOLERANCE * curvature);
                const float cosine = dot(facing, occluder.normal) * sign(height);
                return (cosine > gentle && fabsf(height) >= occluder.distance) ||
                       2.0f - 2.0f * cosine < dot(chord, chord);
            };
            if (any_of(occluders, continues)) return;
            limit = dot(offset, offset);
            away = limit > 1e-24f ? offset : facing;
            found = true;
            nearest = triangle;
            on_edge = height * height < 0.9999f * limit;
            // Past an edge, geometry below the triangle's plane may rise in front of the particle,
            // so the stored distance does not apply.
            open = height * height > 0.9f * limit
                       ? int_as_float(static_cast<i32>(mesh.corners[3 * triangle + !in_front].word))
                       : 0.0f;
        });
    const float bound = looked ? reach : max(sqrtf(beyond), reach);
    return {{found ? sqrtf(limit) : bound, normalize(away)},
            // Non-uniform scale changes which slopes are steep.
            open * uniform_scale(mesh),
            nearest,
            on_edge};
}
