// Vorticity confinement (Fedkiw, Stam and Jensen 2001): a push round each whirl, which makes up for
// the small eddies that damping takes away. It adds energy, so it is off by default.
#pragma once
#include "neighbors/lists.h"
#include "sph/kernel.h"

// Writes each particle's curl, and that vector's length, to `position_next`.
FN void compute_vorticity(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const float spacing = 2.0f * a.p.radius, per_support = 1.0f / (SUPPORT * spacing);
    const Vec3 position = fetch(&a.position[i]).position, velocity = fetch(&a.velocity[i]).velocity;
    SimdVec3 sum = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.position, j).vector - position;
        sum += cross(d, gather(a.velocity, j).vector - velocity) *
               kernel_gradient(kernel_argument(sqrt(dot(d, d)), per_support));
    });
    const Vec3 curl = reduce_add(sum) * (1.0f / (LATTICE_MOMENT * spacing * spacing));
    store(a.position_next, i, curl, length(curl));
}

FN void confine_vorticity(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.p.radius);
    const Vec3 position = fetch(&a.position[i]).position,
               curl = fetch(&a.position_next[i]).position;
    const float strength = length(curl);
    SimdVec3 sum = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.position, j).vector - position;
        sum += d * (kernel_gradient(kernel_argument(sqrt(dot(d, d)), per_support)) *
                    (gather(a.position_next, j).scalar - strength));
    });
    const Vec3 to_core = reduce_add(sum);
    const Vec3 push = cross(to_core * rsqrt(dot(to_core, to_core) + 1e-20f), curl);
    a.velocity[i].velocity +=
        push * (material_of(a, a.velocity[i].tag).vorticity * a.p.liquid.slow_dt);
}
