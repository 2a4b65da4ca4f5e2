// Vorticity confinement (Fedkiw, Stam and Jensen 2001): an acceleration along N × ω, with
// N = ∇|ω| / |∇|ω||, which makes up for the small eddies lost to numerical damping. It adds energy,
// so it is off by default.
#pragma once
#include "neighbors/lists.h"
#include "sph/kernel.h"
#include "sph/types.h"

struct ComputeVorticity : Launch, NeighborLists, Reads<state, step, point, motion>, Writes<curl> {};

// Writes the vorticity ω = ∇ × v and its magnitude to `curl`.
FN void compute_vorticity(const ComputeVorticity& a, u32 i) {
    if (i >= a.state->count) return;
    const float spacing = 2.0f * a.step.radius, per_support = 1.0f / (SUPPORT * spacing);
    const Vec3 position = fetch(&a.point[i]).position, velocity = fetch(&a.motion[i]).velocity;
    SimdVec3 sum = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.point, j).vector - position;
        sum += cross(d, gather(a.motion, j).vector - velocity) *
               kernel_gradient(kernel_argument(sqrt(dot(d, d)), per_support));
    });
    const Vec3 curl = reduce_add(sum) * (per_lattice<MomentTerm>(a.step) / (spacing * spacing));
    a.curl[i] = {curl, length(curl)};
}
PASS(compute_vorticity, ComputeVorticity, PER_PARTICLE, FOR_LIQUID)

struct ConfineVorticity : Launch,
                          NeighborLists,
                          Reads<state, step, liquid, materials, point, curl>,
                          Writes<motion> {};

FN void confine_vorticity(const ConfineVorticity& a, u32 i) {
    if (i >= a.state->count || is_asleep(a, i)) return;
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.step.radius);
    const Vec3 position = fetch(&a.point[i]).position, curl = fetch(&a.curl[i]).vector;
    const float strength = length(curl);
    SimdVec3 sum = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.point, j).vector - position;
        sum += d * (kernel_gradient(kernel_argument(sqrt(dot(d, d)), per_support)) *
                    (gather(a.curl, j).scalar - strength));
    });
    const Vec3 to_core = reduce_add(sum);
    const Vec3 push = cross(to_core * rsqrt(dot(to_core, to_core) + 1e-20f), curl);
    a.motion[i].velocity += push * (material_of(a, a.motion[i].tag).vorticity * a.liquid.slow_dt);
}
PASS(confine_vorticity, ConfineVorticity, PER_PARTICLE, FOR_LIQUID)
