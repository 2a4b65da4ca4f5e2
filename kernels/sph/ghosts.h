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
struct Mirror {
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
    return greater(-dot(one.normal, other.normal), 0.0f);
}

// An order of walls that does not depend on their distances.
FN bool outranks(const Wall& one, const Wall& other) {
    if (one.size != other.size) return one.size < other.size;
    if (one.collider != other.collider) return one.collider < other.collider;
    return dot(one.normal - other.normal, Vec3{0.31f, -1.0f, 0.57f}) > 0.0f;
}

template <typename Visit>
FN void for_each_mirror(const Params& p, const WallList& list, Visit visit) {
    KEEP_ROLLED
    for (u32 set = 1; set < 1u << list.count; ++set) {
        Mirror mirror = {set, 1.0f, 0.0f, {0, 0, 0}, lowest_bit(set), 0.0f};
        KEEP_ROLLED
        for (u32 left = set; left; left &= left - 1) {
            const u32 k = lowest_bit(left);
            const Wall wall = list.walls[k];
            float depth = greater(wall.distance, 0.0f);
            for (u32 others = set ^ 1u << k; others; others &= others - 1) {
                const Wall other = list.walls[lowest_bit(others)];
                depth += facing(wall, other) * greater(other.distance, 0.0f);
                // A square corner has room for one image of an image, and a gap for two.
                if (lowest_bit(others) > k) mirror.weight *= 1.0f + facing(wall, other);
            }
            mirror.weight *= wall.weight;
            mirror.base += 4.0f * depth * greater(wall.distance, 0.0f);
            mirror.tilt += wall.normal * (4.0f * depth);
            if (left == set || outranks(wall, list.walls[mirror.curved])) {
                mirror.curved = k;
                mirror.per_drop = 4.0f * depth;
            }
        }
        // Beyond this no image is within a list's reach.
        const float furthest = 4.0f * WALL_REACH * p.radius;
        if (mirror.weight > 0.01f && mirror.base < furthest * furthest) visit(mirror);
    }
}

// 1 above 0, and otherwise 0.
FN Lanes is_positive(Lanes x) { return lesser(greater(x * 1e20f, 0.0f), 1.0f); }

// The length of the normal in `Args::nearest` if that wall is tight.
constexpr float TIGHT_MARK = 1.01f;

// Calls `visit(j, d, left, drop, share)` for the image of each neighbor `d` away. `left` is the
// kernel's argument, and `drop` is by how much further the neighbor is from the mirror's curved
// wall than from its tangent plane. Returns as `for_each_neighbour` does.
//
// A neighbor that is nearest to another face of an obtuse corner has two images, which share its
// weight: in that face, as far as the two are one bent wall, and in this one.
template <typename Visit>
FN float for_each_image(const Args& a, const Point* positions, u32 i, Vec3 at, const WallList& list,
                        const Mirror& mirror, Visit visit) {
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.p.radius);
    const Wall wall = list.walls[mirror.curved];
    const bool may_bend = a.collider_count > 0;
    return for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 d = gather(positions, j).vector - at;
        const Lanes squared = dot(d, d + mirror.tilt) + mirror.base;
        const auto image = [&](Lanes further, Lanes drop, Lanes share) INLINE_LAMBDA {
            visit(j, d, left_of(square_root(greater(squared + further, 0.0f)), per_support), drop,
                  share);
        };
        if (!may_bend) return image(0.0f, 0.0f, 1.0f);
        const Records first = gather(a.nearest, j), second = gather(a.next_nearest, j);
        const Lanes height = dot(d, wall.normal) + wall.distance;
        const auto cosine_of = [&](Lanes3 normal) INLINE_LAMBDA {
            const Lanes cosine = dot(normal, wall.normal);
            return wall.is_tight
                       ? greater(cosine,
                                 is_positive(dot(normal, normal) - TIGHT_MARK) * 2.0f - 1.0f)
                       : cosine;
        };
        const Lanes first_cosine = cosine_of(first.vector), first_drop = first.scalar - height;
        // The neighbor's own distance from this wall, if it has that. It is never below a convex
        // one.
        const Lanes cosine = greater(first_cosine, cosine_of(second.vector));
        Lanes drop = first_drop + (second.scalar - first.scalar) *
                                      is_positive(cosine - first_cosine) *
                                      is_positive(cosine - BENT);
        drop = greater(drop, drop * is_positive(cosine - BENT));
        Lanes bent = 0.0f;
        if (mirror.walls == 1) {
            bent = obtuseness(first_cosine) * is_positive(drop - first_drop);
            if (highest(bent) > 0.0f) image(first_drop * mirror.per_drop, first_drop, bent);
        }
        image(drop * mirror.per_drop, drop, 1.0f - bent);
    });
}

FN float left_of_own_image(const Params& p, const Mirror& mirror) {
    return greater(1.0f - sqrtf(mirror.base) / (SUPPORT * 2.0f * p.radius), 0.0f);
}

// The sum of the kernel over a particle's images and its neighbors'.
template <bool MIXED>
LARGE_FN float image_weights(const Args& a, u32 i, Vec3 at, const WallList& list) {
    float weights = 0.0f;
    for_each_mirror(a.p, list, [&](const Mirror& mirror) INLINE_LAMBDA {
        Lanes sum = 0.0f;
        const float own_missing = for_each_image(
            a, a.position, i, at, list, mirror,
            [&](Indices j, Lanes3, Lanes left, Lanes, Lanes share) INLINE_LAMBDA {
                sum = sum + weight(left) * (MIXED ? share * traits_of(a, j).volume : share);
            });
        weights +=
            mirror.weight * (total(sum) + own_missing * weight(left_of_own_image(a.p, mirror)));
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

FN void add_image(Moments<Lanes>& sum, Lanes factor, Lanes3 d, Lanes drop) {
    sum = {sum.factor + factor, sum.offset + d * factor, sum.drop + drop * factor};
}

// Σ factor · slope · offset over the images is `pairs` less each wall's normal times its entry.
// The first part cancels between the particles of a pair, and the rest is the walls' to bear.
struct ImageSums {
    Vec3 pairs;
    float walls[MAX_WALLS];
};

FN void add_mirror(ImageSums& sums, const WallList& list, const Mirror& mirror,
                   const Moments<Lanes>& lanes, float own_factor) {
    const Moments<float> sum = {total(lanes.factor) + own_factor, total(lanes.offset),
                                total(lanes.drop)};
    sums.pairs += sum.offset * mirror.weight;
    for (u32 left = mirror.walls; left; left &= left - 1) {
        const u32 k = lowest_bit(left);
        const Wall wall = list.walls[k];
        const float heights = greater(wall.distance, 0.0f) * sum.factor +
                              dot(wall.normal, sum.offset) + (k == mirror.curved ? sum.drop : 0.0f);
        sums.walls[k] += 2.0f * mirror.weight * heights;
        for (u32 others = mirror.walls ^ 1u << k; others; others &= others - 1) {
            const u32 m = lowest_bit(others);
            sums.walls[m] += 2.0f * mirror.weight * heights * facing(wall, list.walls[m]);
        }
    }
}

// Finds those sums with the factors pᵢ + pⱼ, and 1. `position_next` has the pressures.
template <bool MIXED>
FN void sum_images(const Args& a, u32 i, Vec3 at, float pressure, float volume,
                   const WallList& list, ImageSums& symmetric, ImageSums& gradient) {
    symmetric = gradient = {};
    for_each_mirror(a.p, list, [&](const Mirror& mirror) INLINE_LAMBDA {
        Moments<Lanes> pushes = {0.0f, {0, 0, 0}, 0.0f}, slopes = pushes;
        const float own_missing = for_each_image(
            a, a.position_next, i, at, list, mirror,
            [&](Indices j, Lanes3 d, Lanes left, Lanes drop, Lanes share) INLINE_LAMBDA {
                const Lanes steepness = slope(left) * share,
                            other = gather(a.position_next, j).scalar;
                const Lanes filled = MIXED ? steepness * traits_of(a, j).volume : steepness;
                add_image(slopes, filled, d, drop);
                add_image(
                    pushes,
                    filled * pressure + steepness * (MIXED ? pressure_in(other) * volume : other),
                    d, drop);
            });
        const float own = own_missing * volume * slope(left_of_own_image(a.p, mirror));
        add_mirror(symmetric, list, mirror, pushes, 2.0f * pressure * own);
        add_mirror(gradient, list, mirror, slopes, own);
    });
}
