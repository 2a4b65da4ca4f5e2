// What drawing needs to know of a particle's surroundings: the local volume fraction, and the
// nearest walls. Walls are kept relative to the particle, so they follow its interpolation.
#pragma once
#include "sph/surface_tension.h"
#include "sph/walls.h"

// The depth below a flat surface, in radii, per unit change of the volume fraction.
constexpr float FILL_DEPTH =
    NEIGHBOR_RADIUS * lattice_sum<FillTerm>() / (3.0f * lattice_sum<FaceTerm>());

// The weight of a particle at `offset` in `Neighborhood::fill`.
FN float fill_weight(const StepParams& p, Vec3 offset) {
    const float per_reach = 1.0f / (NEIGHBOR_RADIUS * 2.0f * p.radius);
    return cube(max(poly6_base(dot(offset, offset) * (per_reach * per_reach)), 0.0f)) *
           per_lattice<FillTerm>(p);
}

// The normal as three signed bytes, then 32 + 128 · the distance in spacings, which is never 0.
FN u32 pack_wall(Vec3 normal, float spacings) {
    return signed_bytes_of(normal) | byte_of(max(32.0f + 128.0f * spacings, 1.0f)) << 24;
}

FN Surface unpack_wall(u32 word) {
    return {(static_cast<float>(word >> 24) - 32.0f) * (1.0f / 128.0f),
            normalize(signed_low_bytes(word))};
}

template <typename Args>
FN Neighborhood with_walls(const Args& a, u32 i, Vec3 position, float fill) {
    u32 first = 0, second = 0, third = 0;
    for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
        if (wall.weight < 0.5f || third) return;
        const u32 word = pack_wall(wall.normal, 0.5f * wall.distance / a.step.radius);
        third = second ? word : 0;
        second = first && !second ? word : second;
        first = first ? first : word;
    });
    return {{first, second, third}, fill};
}

struct FindLiquidNeighborhoods
    : Scene,
      NeighborLists,
      Reads<state, point, motion, cell_start, Optional<nearby>, Optional<contacts>>,
      Writes<neighborhood> {};

// `Neighborhood::fill` from the WIDTH³ cells around `position`.
template <u32 WIDTH, typename Args>
FN float fill_in_grid(const Args& a, Vec3 position) {
    float fill = 0.0f;
    const auto add = [&](u32 begin, u32 end) INLINE_LAMBDA {
        for (u32 j = begin; j < end; ++j) {
            fill += fill_weight(a.step, fetch(&a.point[j]).position - position) *
                    material_of(a, fetch(&a.motion[j].tag)).volume;
        }
    };
    return for_each_run<WIDTH>(a, position, add) ? fill : 1.0f;
}

// Runs after a step, while the liquid's neighbor lists are still valid.
FN void find_liquid_neighborhoods(const FindLiquidNeighborhoods& a, u32 i) {
    if (i >= a.state->count) return;
    if (material_of(a, fetch(&a.motion[i].tag)).is_grain) {
        a.neighborhood[i] = {};
        return;
    }
    const Vec3 position = fetch(&a.point[i]).position;
    // A deep sleeper has no list. It keeps what it has, unless it has only now come to be drawn.
    if (is_deep_asleep(a, i)) {
        if (a.neighborhood[i].fill == 0.0f)
            a.neighborhood[i] = with_walls(a, i, position, fill_in_grid<3>(a, position));
        return;
    }
    const float per_reach = 1.0f / (NEIGHBOR_RADIUS * 2.0f * a.step.radius);
    SimdFloat fills = 0.0f;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 q = (gather(a.point, j).vector - position) * per_reach;
        fills = fills + cube(max(poly6_base(dot(q, q)), 0.0f)) *
                            (a.has_grains ? traits_of(a, j).volume : SimdFloat(1.0f));
    });
    const float fill = max(reduce_add(fills) + self_weight, 1.0f) * per_lattice<FillTerm>(a.step);
    a.neighborhood[i] = with_walls(a, i, position, fill);
}
PASS(find_liquid_neighborhoods, FindLiquidNeighborhoods, PER_PARTICLE, FOR_LIQUID | FOR_DRAWING)

struct FindGrainNeighborhoods
    : Scene,
      Reads<state, capacity, point, motion, cell_start, Optional<nearby>, Optional<contacts>>,
      Writes<neighborhood> {
    // Without this, only the walls are found.
    u32 finds_fill;
    // Outside a step there is no grid. Then liquid gets its walls here too, and each fill is kept.
    u32 is_paused;
};

// The same for spheres and grains. Their grid cells are half as wide as a liquid's, so the search
// covers 5³ cells.
FN void find_grain_neighborhoods(const FindGrainNeighborhoods& a, u32 i) {
    if (i >= a.state->count) return;
    if (!a.is_paused && a.has_liquid && !material_of(a, fetch(&a.motion[i].tag)).is_grain) return;
    const Vec3 position = fetch(&a.point[i]).position;
    const float fill = a.is_paused    ? a.neighborhood[i].fill
                       : a.finds_fill ? fill_in_grid<5>(a, position)
                                      : 0.0f;
    a.neighborhood[i] = with_walls(a, i, position, fill);
}
PASS(find_grain_neighborhoods, FindGrainNeighborhoods, PER_PARTICLE, FOR_DRAWING)
