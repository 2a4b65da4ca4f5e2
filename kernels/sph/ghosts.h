// Walls as mirrors: a particle near one also meets the images of its neighbors (ghost particles).
//
// Liquid then packs against a wall as against more liquid, and slides along it. A fixed share of
// density in their place either sets the first layer into a sheet that cannot stretch, or needs a
// force that is no energy's gradient, and stirs the liquid.
//
// For particles dᵢ and dⱼ from a plane and r apart, the image is √(r² + 4·dᵢ·dⱼ) away. That needs
// only each one's own distance, so it serves curved surfaces and edges too, and is the same for
// both of a pair.
#pragma once
#include "neighbors/lists.h"
#include "sph/kernel.h"
#include "sph/walls.h"

// A reflection in one wall, or in the two or three of a corner.
struct Reflection {
    // A bit for each of those in their list.
    u32 walls;
    float weight;
    // For planes, the squared distance to an image is r² + base + tilt·d, with d the neighbor's
    // offset.
    float base;
    Vec3 tilt;
    // The place in the list of the one that is taken as it is, while the others are taken as
    // planes. It is that of the smallest solid: a choice by distance would make the density jump.
    u32 curved;
    // By how much the squared distance grows with the neighbor's distance from that one.
    float per_drop;
};

// By how much a sharp corner or a gap adds one wall's distance to another's, in an image of an
// image.
FN float facing(const Wall& one, const Wall& other) {
    return max(-dot(one.normal, other.normal), 0.0f);
}

// An order of walls that does not depend on their distances.
FN bool outranks(const Wall& one, const Wall& other) {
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
        for (u32 left = set; left; left &= left - 1) {
            const u32 k = lowest_bit(left);
            const Wall wall = list.walls[k];
            float depth = max(wall.distance, 0.0f);
            for (u32 others = set ^ 1u << k; others; others &= others - 1) {
                const Wall other = list.walls[lowest_bit(others)];
                depth += facing(wall, other) * max(other.distance, 0.0f);
                // A square corner has room for one image of an image, and a gap for two.
                if (lowest_bit(others) > k) reflection.weight *= 1.0f + facing(wall, other);
            }
            reflection.weight *= wall.weight;
            reflection.base += 4.0f * depth * max(wall.distance, 0.0f);
            reflection.tilt += wall.normal * (4.0f * depth);
            if (left == set || outranks(wall, list.walls[reflection.curved])) {
                reflection.curved = k;
                reflection.per_drop = 4.0f * depth;
            }
        }
        // Beyond this no image is within a list's reach.
        const float furthest = 4.0f * WALL_REACH * p.radius;
        if (reflection.weight > 0.01f && reflection.base < furthest * furthest) visit(reflection);
    }
}

// 1 above 0, and otherwise 0.
FN SimdFloat is_positive(SimdFloat x) { return min(max(x * 1e20f, 0.0f), 1.0f); }

// The length of the normal in `nearest_wall` if that wall is tight.
constexpr float TIGHT_MARK = 1.01f;

// Calls `visit(j, d, left, drop, share)` for the image of each neighbor `d` away. `left` is the
// kernel's argument, and `drop` is by how much further the neighbor is from the mirror's curved
// wall than from its tangent plane. Returns as `for_each_neighbor` does.
//
// A neighbor that is nearest to another face of an obtuse corner has two images, which share its
// weight: in that face, as far as the two are one bent wall, and in this one.
template <typename Args, typename Located, typename Visit>
FN float for_each_ghost(const Args& a, const Located* positions, u32 i, Vec3 position,
                        const WallList& list, const Reflection& reflection, Visit visit) {
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.step.radius);
    const Wall wall = list.walls[reflection.curved];
    const bool may_bend = a.colliders.count > 0;
    return for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(positions, j).vector - position;
        const SimdFloat squared = dot(d, d + reflection.tilt) + reflection.base;
        const auto image = [&](SimdFloat further, SimdFloat drop, SimdFloat share) INLINE_LAMBDA {
            visit(j, d, kernel_argument(sqrt(max(squared + further, 0.0f)), per_support), drop,
                  share);
        };
        if (!may_bend) return image(0.0f, 0.0f, 1.0f);
        const SimdRecords first = gather(a.nearest_wall, j), second = gather(a.second_wall, j);
        const SimdFloat height = dot(d, wall.normal) + wall.distance;
        const auto cosine_of = [&](SimdVec3 normal) INLINE_LAMBDA {
            const SimdFloat cosine = dot(normal, wall.normal);
            return wall.is_tight
                       ? max(cosine, is_positive(dot(normal, normal) - TIGHT_MARK) * 2.0f - 1.0f)
                       : cosine;
        };
        const SimdFloat first_cosine = cosine_of(first.vector), first_drop = first.scalar - height;
        // The neighbor's own distance from this wall, if it has that. It is never below a convex
        // one.
        const SimdFloat cosine = max(first_cosine, cosine_of(second.vector));
        SimdFloat drop = first_drop + (second.scalar - first.scalar) *
                                          is_positive(cosine - first_cosine) *
                                          is_positive(cosine - BENT);
        drop = max(drop, drop * is_positive(cosine - BENT));
        SimdFloat bent = 0.0f;
        if (reflection.walls == 1) {
            bent = obtuseness(first_cosine) * is_positive(drop - first_drop);
            if (reduce_max(bent) > 0.0f) image(first_drop * reflection.per_drop, first_drop, bent);
        }
        image(drop * reflection.per_drop, drop, 1.0f - bent);
    });
}

FN float own_ghost_argument(const StepParams& p, const Reflection& reflection) {
    return max(1.0f - sqrtf(reflection.base) / (SUPPORT * 2.0f * p.radius), 0.0f);
}

// The sum of the kernel over a particle's images and its neighbors'.
template <bool MIXED, typename Args>
FN float ghost_density(const Args& a, u32 i, Vec3 position, const WallList& list) {
    float weights = 0.0f;
    for_each_reflection(a.step, list, [&](const Reflection& reflection) INLINE_LAMBDA {
        SimdFloat sum = 0.0f;
        const float self_weight = for_each_ghost(
            a, a.point, i, position, list, reflection,
            [&](SimdIndices j, SimdVec3, SimdFloat left, SimdFloat, SimdFloat share) INLINE_LAMBDA {
                sum = sum + kernel_w(left) * (MIXED ? share * traits_of(a, j).volume : share);
            });
        weights +=
            reflection.weight *
            (reduce_add(sum) + self_weight * kernel_w(own_ghost_argument(a.step, reflection)));
    });
    return weights;
}

// Sums over images of a factor times `slope`, alone and times the neighbor's offset and drop.
template <typename T>
struct Moments {
    T factor;
    Vector<T> offset;
    T drop;
};

FN void add_ghost(Moments<SimdFloat>& sum, SimdFloat factor, SimdVec3 d, SimdFloat drop) {
    sum = {sum.factor + factor, sum.offset + d * factor, sum.drop + drop * factor};
}

// Σ factor · slope · offset over the images is `pairs` less each wall's normal times its entry.
// The first part cancels between the particles of a pair, and the rest is the walls' to bear.
struct GhostSums {
    Vec3 pairs;
    float walls[MAX_WALLS];
};

FN void add_reflection(GhostSums& sums, const WallList& list, const Reflection& reflection,
                       const Moments<SimdFloat>& lanes, float own_factor) {
    const Moments<float> sum = {reduce_add(lanes.factor) + own_factor, reduce_add(lanes.offset),
                                reduce_add(lanes.drop)};
    sums.pairs += sum.offset * reflection.weight;
    for (u32 left = reflection.walls; left; left &= left - 1) {
        const u32 k = lowest_bit(left);
        const Wall wall = list.walls[k];
        const float heights = max(wall.distance, 0.0f) * sum.factor + dot(wall.normal, sum.offset) +
                              (k == reflection.curved ? sum.drop : 0.0f);
        sums.walls[k] += 2.0f * reflection.weight * heights;
        for (u32 others = reflection.walls ^ 1u << k; others; others &= others - 1) {
            const u32 m = lowest_bit(others);
            sums.walls[m] += 2.0f * reflection.weight * heights * facing(wall, list.walls[m]);
        }
    }
}

// Finds those sums with the factors pᵢ + pⱼ, and 1. `position_next` has the pressures.
template <bool MIXED, typename Args>
FN void sum_ghosts(const Args& a, u32 i, Vec3 position, float pressure, float volume,
                   const WallList& list, GhostSums& symmetric, GhostSums& gradient) {
    symmetric = gradient = {};
    for_each_reflection(a.step, list, [&](const Reflection& reflection) INLINE_LAMBDA {
        Moments<SimdFloat> pushes = {0.0f, {0, 0, 0}, 0.0f}, slopes = pushes;
        const float self_weight = for_each_ghost(
            a, a.pressure_point, i, position, list, reflection,
            [&](SimdIndices j, SimdVec3 d, SimdFloat left, SimdFloat drop, SimdFloat share)
                INLINE_LAMBDA {
                    const SimdFloat steepness = kernel_gradient(left) * share,
                                    other = gather(a.pressure_point, j).scalar;
                    const SimdFloat filled = MIXED ? steepness * traits_of(a, j).volume : steepness;
                    add_ghost(slopes, filled, d, drop);
                    add_ghost(pushes,
                              filled * pressure +
                                  steepness * (MIXED ? pressure_in(other) * volume : other),
                              d, drop);
                });
        const float own =
            self_weight * volume * kernel_gradient(own_ghost_argument(a.step, reflection));
        add_reflection(symmetric, list, reflection, pushes, 2.0f * pressure * own);
        add_reflection(gradient, list, reflection, slopes, own);
    });
}
