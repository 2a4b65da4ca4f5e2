// The fraction of a probe's shape that is between the bottom and the surface that it has found.
#pragma once
#include "collision/shapes.h"
#include "queries/types.h"

struct SampleShapes : Launch {
    Span<Probe> probes;
    Mat3 axes;
};

// A thread for each row of each shape's lattice. A sample stands for its cell, so its submerged
// fraction ramps over the cell's height.
FN void sample_shapes(const SampleShapes& a, u32 thread) {
    const u32 index = thread / (PROBE_SAMPLES * PROBE_SAMPLES);
    if (index >= a.probes.count) return;
    Probe& probe = a.probes[index];
    if (!probe.is_found || probe.half_size.y == 0.0f) return;
    const auto coordinate = [](u32 k) {
        return (2.0f * static_cast<float>(k % PROBE_SAMPLES) + 1.0f) / PROBE_SAMPLES - 1.0f;
    };
    const float per_cell = 0.5f * PROBE_SAMPLES / probe.half_size.y;
    u32 inside = 0;
    float under = 0.0f;
    NO_UNROLL
    for (u32 k = 0; k < PROBE_SAMPLES; ++k) {
        const Vec3 site = {coordinate(thread), coordinate(k), coordinate(thread / PROBE_SAMPLES)};
        const Vec3 local = probe.box_center + probe.box_half_size * site;
        if (!contains(probe.region.shape, local)) continue;
        const Vec3 offset =
            inverse_rotate(a.axes, to_world(probe.region.pose, local)) - probe.origin;
        const float depth = probe.surface - dot(offset, probe.normal) / probe.normal.y;
        under += max(saturate(0.5f + depth * per_cell) -
                         saturate(0.5f + (probe.bottom - offset.y) * per_cell),
                     0.0f);
        ++inside;
    }
    atomic_add(&probe.inside, inside);
    atomic_add(&probe.under, static_cast<u32>(under * PROBE_UNIT + 0.5f));
}
PASS(sample_shapes, SampleShapes, STRIDED, FOR_PROBES)
