// Vorticity confinement (Fedkiw, Stam and Jensen 2001): a push round each whirl, which makes up for
// the small eddies that damping takes away. It adds energy, so it is off by default.
#pragma once
#include "neighbors/lists.h"
#include "sph/kernel.h"

// Writes each particle's curl, and that vector's length, to `position_next`.
FN void find_vorticity(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const float spacing = 2.0f * a.p.radius, per_support = 1.0f / (SUPPORT * spacing);
    const Vec3 at = fetch(&a.position[i]).at, velocity = fetch(&a.velocity[i]).velocity;
    Lanes3 sum = {0, 0, 0};
    for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 d = gather(a.position, j).vector - at;
        sum += cross(d, gather(a.velocity, j).vector - velocity) *
               slope(left_of(square_root(dot(d, d)), per_support));
    });
    const Vec3 curl = total(sum) * (1.0f / (LATTICE_MOMENT * spacing * spacing));
    store(a.position_next, i, curl, length(curl));
}

FN void confine_vorticity(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.p.radius);
    const Vec3 at = fetch(&a.position[i]).at, curl = fetch(&a.position_next[i]).at;
    const float strength = length(curl);
    Lanes3 sum = {0, 0, 0};
    for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 d = gather(a.position, j).vector - at;
        sum += d * (slope(left_of(square_root(dot(d, d)), per_support)) *
                    (gather(a.position_next, j).scalar - strength));
    });
    const Vec3 to_core = total(sum);
    const Vec3 push = cross(to_core * inverse_sqrt(dot(to_core, to_core) + 1e-20f), curl);
    a.velocity[i].velocity +=
        push * (material_of(a, a.velocity[i].tag).vorticity * a.p.liquid.slow_h);
}
