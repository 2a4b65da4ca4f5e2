// Ghost particles: a particle near a wall also interacts with the reflections of its neighbors, and
// of itself, in that wall.
//
// Liquid then packs against a wall as against more liquid, and slips freely along it. The
// alternative, a fixed density contribution from the wall, either sets the first layer into a sheet
// that cannot stretch, or needs a non-conservative force, which stirs the liquid.
//
// For particles r apart, at distances dᵢ and dⱼ from a plane, the ghost is √(r² + 4·dᵢ·dⱼ) away.
// The formula needs only each particle's own wall distance, so it also serves curved surfaces and
// edges, and it is symmetric in i and j.
#pragma once
#include "neighbors/lists.h"
#include "sph/kernel.h"
#include "sph/walls.h"

// A reflection in one wall, or in the two or three of a corner.
struct Reflection {
    // A bit mask over the `WallList`.
    u32 walls;
    float weight;
    // For planes, the squared distance to a ghost is r² + base + tilt·d, with d the offset to the
    // neighbor.
    float base;
    Vec3 tilt;
    // The index of the one wall whose curvature counts; the others are treated as planes. It is the
    // wall of the smallest solid, because a choice by distance would make the density jump.
    u32 curved;
    // The derivative of the squared distance by the neighbor's distance from the curved wall.
    float per_drop;
};

// In a double reflection across a sharp corner or a gap, the fraction of one wall's distance that
// adds to the other's.
FN float opposing_cosine(const Wall& one, const Wall& other) {
    return max(-dot(one.normal, other.normal), 0.0f);
}

// An order of walls that does not depend on their distances.
FN bool precedes(const Wall& one, const Wall& other) {
    if (one.size != other.size) return one.size < other.size;
    if (one.collider != other.collider) return one.collider < other.collider;
    return dot(one.normal - other.normal, Vec3{0.31f, -1.0f, 0.57f}) > 0.0f;
}

template <typename Visit>
FN void for_each_reflection(const StepParams& p, const WallList& list, Visit visit) {
    NO_UNROLL
    for (u32 set = 1; set < 1u << list.count; ++set) {
        Reflection reflection = {set, 1.0f, 0.0f, {0, 0, 0}, lowest_bit(set), 0.0f};
        NO_UNROLL
        for (u32 bits = set; bits; bits &= bits - 1) {
            const u32 k = lowest_bit(bits);
            const Wall wall = list.walls[k];
            float depth = max(wall.distance, 0.0f);
            for (u32 others = set ^ 1u << k; others; others &= others - 1) {
                const Wall other = list.walls[lowest_bit(others)];
                depth += opposing_cosine(wall, other) * max(other.distance, 0.0f);
                // A right-angled corner has one double reflection, and a gap has two.
                if (lowest_bit(others) > k)
                    reflection.weight *= 1.0f + opposing_cosine(wall, other);
            }
            reflection.weight *= wall.weight;
            reflection.base += 4.0f * depth * max(wall.distance, 0.0f);
            reflection.tilt += wall.normal * (4.0f * depth);
            if (bits == set || precedes(wall, list.walls[reflection.curved])) {
                reflection.curved = k;
                reflection.per_drop = 4.0f * depth;
            }
        }
        // Beyond this distance, no ghost is within the neighbor radius.
        const float furthest = 4.0f * WALL_REACH * p.radius;
        if (reflection.weight > 0.01f && reflection.base < furthest * furthest) visit(reflection);
    }
}

FN SimdFloat is_positive(SimdFloat x) { return is_above(x, 0.0f); }

// The cosine of half the angle of BENT. If a neighbor's nearest wall is more alike than this to a
// given wall, its second wall is not.
constexpr float SAME_WALL = 0.87f;

// The normal in a `WallPlane` has this length to flag a tight wall. See `Wall::is_tight`.
constexpr float TIGHT_MARK = 1.01f;

// Calls `visit(j, d, u, drop, share)` for the ghost of each neighbor. `d` is the offset to the
// neighbor, `u` the kernel's argument, and `drop` the neighbor's distance from the curved wall
// minus its distance from that wall's tangent plane. Returns the self weight, as
// `for_each_neighbor` does.
//
// A neighbor that is nearest to the other face of an obtuse corner has two ghosts, whose `share`s
// add up to 1: one in the other face, as far as the two faces count as one bent wall, and one in
// this face.
template <typename Args, typename Located, typename Visit>
FN float for_each_ghost(const Args& a, const Located* positions, u32 i, Vec3 position,
                        const WallList& list, const Reflection& reflection, Visit visit) {
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.step.radius);
    const Wall wall = list.walls[reflection.curved];
    const auto offset_to = [&](SimdIndices j)
                               INLINE_LAMBDA { return gather(positions, j).vector - position; };
    const auto visit_ghost = [&](SimdIndices j, SimdVec3 d, SimdFloat drop,
                                 SimdFloat share) INLINE_LAMBDA {
        SimdFloat squared = dot(d, d + reflection.tilt) + reflection.base;
        if (a.colliders.count) squared = squared + drop * reflection.per_drop;
        visit(j, d, kernel_argument(sqrt(max(squared, 0.0f)), per_support), drop, share);
    };
    if (!a.colliders.count) {
        return for_each_neighbor(
            a, i, [&](SimdIndices j) INLINE_LAMBDA { visit_ghost(j, offset_to(j), 0.0f, 1.0f); });
    }
    const auto visit_in_corner = [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = offset_to(j);
        const SimdRecords first = gather(a.nearest_walls, j),
                          second = gather(a.nearest_walls + a.capacity, j);
        const auto cosine_of = [&](SimdVec3 normal) INLINE_LAMBDA {
            const SimdFloat cosine = dot(normal, wall.normal);
            return wall.is_tight
                       ? max(cosine, is_positive(dot(normal, normal) - TIGHT_MARK) * 2.0f - 1.0f)
                       : cosine;
        };
        const SimdFloat first_cosine = cosine_of(first.vector),
                        first_drop = first.scalar - (dot(d, wall.normal) + wall.distance);
        // Use the neighbor's own distance from this wall if it has stored one. Otherwise `drop` is
        // at least 0, as for a convex wall.
        const SimdFloat cosine = max(first_cosine, cosine_of(second.vector));
        SimdFloat drop = first_drop + (second.scalar - first.scalar) *
                                          is_positive(cosine - first_cosine) *
                                          is_positive(cosine - BENT);
        drop = max(drop, drop * is_positive(cosine - BENT));
        SimdFloat bent = 0.0f;
        if (reflection.walls == 1) {
            bent = obtuseness(first_cosine) * is_positive(drop - first_drop);
            if (reduce_max(bent) > 0.0f) visit_ghost(j, d, first_drop, bent);
        }
        visit_ghost(j, d, drop, 1.0f - bent);
    };
    // Most neighbors are nearest to this same wall, or have none. A GPU defers the others, so that
    // the loop has no branch.
    const float same_wall = wall.is_tight ? 2.0f : SAME_WALL;
    IndexList<MAX_WET_NEIGHBORS + PACKED_GROUP, false> deferred;
    u32 count = 0;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = offset_to(j);
        const SimdRecords first = gather(a.nearest_walls, j);
        const SimdFloat drop = first.scalar - (dot(d, wall.normal) + wall.distance);
        const SimdFloat is_same = is_above(dot(first.vector, wall.normal), same_wall);
        const SimdFloat is_plain = max(is_same, is_above(0.5f, dot(first.vector, first.vector)));
        if (reduce_max(1.0f - is_plain) > 0.0f) {
            if constexpr (!ON_GPU) return visit_in_corner(j);
            deferred[count++] = index_in(j, 0);
        }
        visit_ghost(j, d, max(drop, drop * is_same), is_plain);
    });
    if constexpr (ON_GPU) {
        NO_UNROLL
        for (u32 k = 0; k < count; ++k) visit_in_corner(indices_at(&deferred[k]));
    }
    return self_weight;
}

FN float own_ghost_argument(const StepParams& p, const Reflection& reflection) {
    return max(1.0f - sqrtf(reflection.base) / (SUPPORT * 2.0f * p.radius), 0.0f);
}

// Σ W over the ghosts of a particle and of its neighbors.
template <bool MIXED, typename Args>
FN float ghost_density(const Args& a, u32 i, Vec3 position, const WallList& list) {
    float weights = 0.0f;
    for_each_reflection(a.step, list, [&](const Reflection& reflection) INLINE_LAMBDA {
        SimdFloat sum = 0.0f;
        const float self_weight = for_each_ghost(
            a, a.point, i, position, list, reflection,
            [&](SimdIndices j, SimdVec3, SimdFloat u, SimdFloat, SimdFloat share) INLINE_LAMBDA {
                sum = sum + kernel_w(u) * (MIXED ? share * traits_of(a, j).volume : share);
            });
        weights +=
            reflection.weight *
            (reduce_add(sum) + self_weight * kernel_w(own_ghost_argument(a.step, reflection)));
    });
    return weights;
}

// Sums over ghosts of f, f·d and f·drop, where f is a factor times `kernel_gradient`.
template <typename T>
struct Moments {
    T factor;
    Vector<T> offset;
    T drop;
};

FN void add_ghost(Moments<SimdFloat>& sum, SimdFloat factor, SimdVec3 d, SimdFloat drop) {
    sum = {sum.factor + factor, sum.offset + d * factor, sum.drop + drop * factor};
}

// Σ f·(offset to the ghost) = pairs - Σₖ walls[k]·normalₖ. `pairs` cancels between the two
// particles of a pair, and the walls take the reaction to the rest.
struct GhostSums {
    Vec3 pairs;
    float walls[MAX_WALLS];
};

FN void add_reflection(GhostSums& sums, const WallList& list, const Reflection& reflection,
                       const Moments<SimdFloat>& lanes, float own_factor) {
    const Moments<float> sum = {reduce_add(lanes.factor) + own_factor, reduce_add(lanes.offset),
                                reduce_add(lanes.drop)};
    sums.pairs += sum.offset * reflection.weight;
    for (u32 bits = reflection.walls; bits; bits &= bits - 1) {
        const u32 k = lowest_bit(bits);
        const Wall wall = list.walls[k];
        const float heights = max(wall.distance, 0.0f) * sum.factor + dot(wall.normal, sum.offset) +
                              (k == reflection.curved ? sum.drop : 0.0f);
        sums.walls[k] += 2.0f * reflection.weight * heights;
        for (u32 others = reflection.walls ^ 1u << k; others; others &= others - 1) {
            const u32 m = lowest_bit(others);
            sums.walls[m] +=
                2.0f * reflection.weight * heights * opposing_cosine(wall, list.walls[m]);
        }
    }
}

// Computes `symmetric` with the factor pᵢ + pⱼ, and `gradient` with the factor 1.
template <bool MIXED, typename Args>
FN void sum_ghosts(const Args& a, u32 i, Vec3 position, float pressure, float volume,
                   const WallList& list, GhostSums& symmetric, GhostSums& gradient) {
    symmetric = gradient = {};
    for_each_reflection(a.step, list, [&](const Reflection& reflection) INLINE_LAMBDA {
        Moments<SimdFloat> pressure_sum = {0.0f, {0, 0, 0}, 0.0f}, gradient_sum = pressure_sum;
        const float self_weight = for_each_ghost(
            a, a.pressure_point, i, position, list, reflection,
            [&](SimdIndices j, SimdVec3 d, SimdFloat u, SimdFloat drop, SimdFloat share)
                INLINE_LAMBDA {
                    const SimdFloat grad_w = kernel_gradient(u) * share,
                                    other = gather(a.pressure_point, j).scalar;
                    const SimdFloat filled = MIXED ? grad_w * traits_of(a, j).volume : grad_w;
                    add_ghost(gradient_sum, filled, d, drop);
                    add_ghost(
                        pressure_sum,
                        filled * pressure + grad_w * (MIXED ? pressure_in(other) * volume : other),
                        d, drop);
                });
        const float own =
            self_weight * volume * kernel_gradient(own_ghost_argument(a.step, reflection));
        add_reflection(symmetric, list, reflection, pressure_sum, 2.0f * pressure * own);
        add_reflection(gradient, list, reflection, gradient_sum, own);
    });
}
