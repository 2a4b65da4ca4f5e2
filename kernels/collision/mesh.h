// The nearest surface of a triangle mesh, which is a sheet with two sides. collision/winding.h has
// its inside.
#pragma once
#include "collision/bvh.h"

// The nearest surface: the distance to it, negative inside a solid, and its outward normal.
struct Surface {
    float distance;
    Vec3 normal;
};

// A surface hides all that rises above its tangent plane by less than this share of its distance.
// So a floor counts once, however many triangles or boxes it is made of.
constexpr float HIDDEN_RISE = 0.3f;

// Whether `nearer` hides the point from which the particle is `offset` away.
FN bool hides(Surface nearer, Vec3 offset) {
    return nearer.distance - dot(offset, nearer.normal) <= HIDDEN_RISE * fabsf(nearer.distance);
}

// Surfaces that a search has found already.
struct Occluders {
    u32 count;
    Surface surfaces[MAX_SURFACES - 1];
    // Above 0, they hide all of a concave surface that they are on, such as the far side of a tube,
    // if its curvature is above this.
    float tight;
};

// Whether `test(occluder, place)` holds for any.
template <typename Test>
FN bool any_of(const Occluders& occluders, Test test) {
    UNROLL
    for (u32 k = 0; k < MAX_SURFACES - 1; ++k) {
        if (k < occluders.count && test(occluders.surfaces[k], k)) return true;
    }
    return false;
}

// A mesh's surface, and the distance from it within which nothing else of the mesh rises steeply.
struct Face : Surface {
    float open;
    u32 triangle;
    // Whether the nearest point is on an edge of that.
    bool on_edge;
};

// From the nearest point of a triangle to the origin, if that is nearer than √`limit`.
FN bool leave_triangle(Vec3 p, Vec3 q, Vec3 r, float limit, Vec3& offset, Vec3& facing) {
    const Vec3 pq = q - p, qr = r - q, rp = p - r;
    facing = normalize(cross(pq, qr));
    const float height = -dot(p, facing);
    if (height * height >= limit) return false;
    const auto is_within = [&](Vec3 from, Vec3 edge) { return dot(cross(from, edge), facing) > 0; };
    if (is_within(p, pq) & is_within(q, qr) & is_within(r, rp)) {
        offset = facing * height;
        return true;
    }
    const auto leave_edge = [](Vec3 from, Vec3 edge) {
        return -(from + edge * clamp(-dot(from, edge) / dot(edge, edge), 0.0f, 1.0f));
    };
    const auto shorter = [](Vec3 u, Vec3 v) { return dot(u, u) < dot(v, v) ? u : v; };
    offset = shorter(shorter(leave_edge(p, pq), leave_edge(q, qr)), leave_edge(r, rp));
    return dot(offset, offset) < limit;
}

// The slope of the smooth normal at a corner against its triangle's, in 512ths.
FN Vec3 slope_in(u32 word) {
    const auto part = [word](u32 shift) {
        return static_cast<float>(static_cast<i32>(word << (22 - shift)) >> 22);
    };
    return {part(0), part(10), part(20)};
}

// A triangle's greatest curvature towards a side, 1 for its front or -1, in the asset's space.
LARGE_FN float concavity(const Shape& mesh, u32 triangle, float side) {
    float most = 0.0f;
    NO_UNROLL
    for (u32 k = 0; k < 3; ++k) {
        const u32 own = 3 * triangle + k, next = 3 * triangle + (k + 1) % 3;
        const Vec3 edge = fetch(&mesh.corners[next]).position - fetch(&mesh.corners[own]).position;
        const Vec3 turn = slope_in(fetch(&mesh.slopes[own])) - slope_in(fetch(&mesh.slopes[next]));
        most = max(most, side * dot(turn, edge) / (512.0f * dot(edge, edge)));
    }
    return most;
}

// Two points are on one curve if their normals differ by less than this many times what its
// curvature explains.
constexpr float CURVE_TOLERANCE = 2.0f;

// The nearest surface that the blinds do not hide. If there is none within `reach`, its distance is
// at least that, and no more than the true one.
LARGE_FN Face mesh_surface(const Shape& mesh, Vec3 position, float reach,
                           const Occluders& occluders) {
    const Mat3 stretch = mesh.stretch;
    const Vec3 inner = rotate(mesh.unstretch, position), metric = mesh.metric;
    Vec3 up[MAX_SURFACES - 1];
    UNROLL
    for (u32 k = 0; k < MAX_SURFACES - 1; ++k)
        up[k] = inverse_rotate(stretch, occluders.surfaces[k].normal);
    // Whether the blinds hide all of a thing, which reaches to `top(normal)` along each.
    const auto is_hidden = [&](auto top) INLINE_LAMBDA {
        return any_of(occluders, [&](Surface occluder, u32 k) INLINE_LAMBDA {
            return top(up[k]) <= (HIDDEN_RISE - 1.0f) * occluder.distance;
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
    const float beyond = traverse_bvh(mesh.nodes, limit, cost, [&](u32 triangle) INLINE_LAMBDA {
        const TaggedPoint* corners = mesh.corners + 3 * triangle;
        const Vec3 p = fetch(corners).position - inner, q = fetch(corners + 1).position - inner,
                   r = fetch(corners + 2).position - inner;
        const auto top = [&](Vec3 normal) INLINE_LAMBDA {
            return max(max(dot(p, normal), dot(q, normal)), dot(r, normal));
        };
        looked = true;
        if (is_hidden(top) || squared_gap(min(min(p, q), r), max(max(p, q), r)) >= limit) return;
        Vec3 offset, facing;
        if (!leave_triangle(rotate(stretch, p), rotate(stretch, q), rotate(stretch, r), limit,
                            offset, facing))
            return;
        if (any_of(occluders,
                   [&](Surface occluder, u32) INLINE_LAMBDA { return hides(occluder, offset); }))
            return;
        const float height = dot(offset, facing);
        const bool in_front =
            (height > 0.0f) == (dot(cross(stretch.x, stretch.y), stretch.z) > 0.0f);
        float curvature =
            occluders.tight > 0.0f ? concavity(mesh, triangle, in_front ? 1.0f : -1.0f) : 0.0f;
        if (curvature <= occluders.tight * length(inverse_rotate(stretch, facing)))
            curvature = 0.0f;
        // The next facet of a gently concave surface is part of that surface.
        const auto continues = [&](Surface occluder, u32) INLINE_LAMBDA {
            const Vec3 chord =
                rotate(mesh.unstretch, occluder.normal * occluder.distance - offset) *
                (CURVE_TOLERANCE * curvature);
            const float cosine = dot(facing, occluder.normal) * sign(height);
            return (cosine > SMOOTH_EDGE_COSINE && fabsf(height) >= occluder.distance) ||
                   2.0f - 2.0f * cosine < dot(chord, chord);
        };
        if (any_of(occluders, continues)) return;
        limit = dot(offset, offset);
        away = limit > 1e-24f ? offset : facing;
        found = true;
        nearest = triangle;
        on_edge = height * height < 0.9999f * limit;
        // Round an edge, what lies below the triangle may rise in front of the particle.
        open = height * height > 0.9f * limit
                   ? int_as_float(static_cast<i32>(corners[in_front ? 0 : 1].word))
                   : 0.0f;
    });
    // An uneven scale changes what is steep.
    const float least = min(min(metric.x, metric.y), metric.z);
    const float most =
        max(max(dot(stretch.x, stretch.x), dot(stretch.y, stretch.y)), dot(stretch.z, stretch.z));
    const float bound = looked ? reach : max(sqrtf(beyond), reach);
    return {{found ? sqrtf(limit) : bound, normalize(away)},
            least * least > 0.6f * most ? open * least : 0.0f,
            nearest,
            on_edge};
}
