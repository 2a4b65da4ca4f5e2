// The shape in which each particle of a liquid is drawn, after Yu and Turk (2013).
//
// A splat is stretched as its neighbours are spread: flat on a face or in a sheet, long in a
// thread. Where they take the covariance apart, this squares it, which sharpens it as well and
// never jumps. Where they draw a particle towards its neighbours, which shrinks the liquid, this
// moves it to where the kernel is as full as on a flat face.
#pragma once
#include "sph/surface_tension.h"

// In radii: the splat of a lone drop, and the mean half axis of one among many. On a face, the
// latter is one radius thick.
constexpr float LONE_SIZE = 1.0f, PACKED_SIZE = 1.75f;
// The share of a splat's size that follows its neighbours.
constexpr float STRETCH = 0.6f;
// How full the kernel is on a flat face, and the radii of depth in which that changes by 1.
constexpr float FACE_FILL = 1.0f - LATTICE_BEYOND / LATTICE_FILL;
constexpr float FILL_DEPTH = LIST_REACH * LATTICE_FILL / (3.0f * LATTICE_FACE);

// The weight of a particle at `offset` in `Outline::fill`.
FN float fill_weight(const Params& p, Vec3 offset) {
    const float per_reach = 1.0f / (LIST_REACH * 2.0f * p.radius);
    return cube(greater(wide_left(dot(offset, offset) * (per_reach * per_reach)), 0.0f)) *
           (1.0f / LATTICE_FILL);
}

// Follows a step. A liquid's neighbours are still listed then.
FN void find_outlines(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    if (material_of(a, fetch(&a.velocity[i].tag)).is_grain) {
        a.outline[i] = {};
        return;
    }
    const Vec3 at = fetch(&a.position[i]).at;
    const float per_reach = 1.0f / (LIST_REACH * 2.0f * a.p.radius);
    Lanes fills = 0.0f;
    Lanes3 gradient = {0, 0, 0}, moment = {0, 0, 0}, squares = {0, 0, 0}, products = {0, 0, 0};
    const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 q = (gather(a.position, j).vector - at) * per_reach;
        const Lanes left = greater(wide_left(dot(q, q)), 0.0f);
        const Lanes steepness = left * left * (a.spin ? traits_of(a, j).volume : Lanes(1.0f));
        const Lanes3 weighted = q * (steepness * left);
        fills = fills + steepness * left;
        gradient += q * steepness;
        moment += weighted;
        squares += Lanes3{weighted.x * q.x, weighted.y * q.y, weighted.z * q.z};
        products += Lanes3{weighted.x * q.y, weighted.y * q.z, weighted.z * q.x};
    });
    const float weights = greater(total(fills) + own_missing, 1.0f), fill = weights / LATTICE_FILL;
    const Vec3 mean = total(moment) * (1.0f / weights);
    // Each of these pairs is a symmetric matrix: its diagonal, and xy, yz, zx.
    const Vec3 d = total(squares) * (1.0f / weights) - mean * mean;
    const Vec3 o = total(products) * (1.0f / weights) - mean * Vec3{mean.y, mean.z, mean.x};
    const Vec3 dd = d * d + o * o + Vec3{o.z * o.z, o.x * o.x, o.y * o.y};
    const Vec3 oo = {o.x * (d.x + d.y) + o.z * o.y, o.y * (d.y + d.z) + o.x * o.z,
                     o.z * (d.z + d.x) + o.x * o.y};

    const float company = saturated((weights - 1.0f) * 0.6f);
    const float size = 64.0f * (LONE_SIZE + (PACKED_SIZE - LONE_SIZE) * company);
    const float stretched = size * STRETCH * company, round = size - stretched;
    const float scale = 3.0f * stretched / (dd.x + dd.y + dd.z + 1e-12f);
    const Vec3 inward = total(gradient) * (1.0f / LATTICE_FACE), middle = {128, 128, 128};
    const Vec3 shift = limit_length(inward * ((FACE_FILL - fill) * FILL_DEPTH), 0.9f);
    a.outline[i] = {{bytes_of(dd * scale + Vec3{round, round, round}, 200.0f * fill),
                     bytes_of(oo * scale + middle, 0.0f)},
                    bytes_of(shift * 128.0f + middle, 0.0f),
                    fill};
}

// The same for spheres and grains, which get only their `fill`. Their cells are half as wide.
FN void find_packing(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    if (a.strain && !material_of(a, fetch(&a.velocity[i].tag)).is_grain) return;
    const Vec3 at = fetch(&a.position[i]).at;
    float fill = 0.0f;
    const bool complete = for_each_run<5>(a, at, [&](u32 begin, u32 end) INLINE_LAMBDA {
        for (u32 j = begin; j < end; ++j) {
            fill += fill_weight(a.p, fetch(&a.position[j]).at - at) *
                    material_of(a, fetch(&a.velocity[j].tag)).volume;
        }
    });
    a.outline[i] = {{0, 0}, 0, complete ? fill : 1.0f};
}
