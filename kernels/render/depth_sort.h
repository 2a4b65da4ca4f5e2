// A counting sort of blended sprites, from the farthest to the nearest.
//
// The bins are even in the logarithm of the distance, so that a few far strays do not crowd all the
// rest into one. Within a bin, particles are ranked by their exact distance, and then by id.
#pragma once
#include "render/frame.h"

// A fuller bin stays in arrival order, which bounds the work per particle.
constexpr u32 MAX_RANKED = 512;

FN float distance_from_eye(const Placing& a, u32 i) {
    return length(shown(a, i).position - a.frame.eye);
}

// A positive float's bits are nearly linear in its logarithm.
FN u32 depth_bin(const FrameParams& p, float distance, u32 bins) {
    const i32 farthest = float_as_int(p.farthest), range = farthest - float_as_int(p.nearest);
    const float along =
        static_cast<float>(farthest - float_as_int(distance)) / static_cast<float>(range);
    return static_cast<u32>(saturate(along) * static_cast<float>(bins - 1));
}

struct CountDepths : Placing, Writes<frame_counts> {
    u32 bins;
};

FN void count_depths(const CountDepths& a, u32 i) {
    if (!is_among(a, i, a.frame.slots)) return;
    atomic_add(&a.frame_counts[depth_bin(a.frame, distance_from_eye(a, i), a.bins)], 1);
}
PASS(count_depths, CountDepths, PER_PARTICLE, FOR_DRAWING)

struct ListByDepth : CountDepths, Reads<frame_offsets>, Writes<depth_order> {};

FN void list_by_depth(const ListByDepth& a, u32 i) {
    if (!is_among(a, i, a.frame.slots)) return;
    const u32 bin = depth_bin(a.frame, distance_from_eye(a, i), a.bins);
    const u32 place = a.frame_offsets[bin] + atomic_add(&a.frame_counts[bin], 1);
    if (place < a.depth_order.count) a.depth_order[place] = i;
}
PASS(list_by_depth, ListByDepth, PER_PARTICLE, FOR_DRAWING)

struct WriteSorted : WriteFrame, Reads<frame_offsets, depth_order>, Writes<frame_counts> {
    u32 bins;
};

// Needs a thread for each bin, and for each vertex.
FN void write_sorted(const WriteSorted& a, u32 k) {
    if (k < a.bins) a.frame_counts[k] = 0;
    if (k >= a.vertices.count) return;
    if (k >= a.frame_offsets[a.bins]) {
        a.vertices[k] = {};
        return;
    }
    // An entry is stale if the two passes before have rounded a distance differently.
    const u32 last = a.state->count - 1, i = min(a.depth_order[k], last),
              id = fetch(&a.point[i].id);
    const float distance = distance_from_eye(a, i);
    const u32 bin = depth_bin(a.frame, distance, a.bins);
    const u32 begin = a.frame_offsets[bin], end = a.frame_offsets[bin + 1];
    u32 place = k;
    if (end - begin <= MAX_RANKED && k - begin < end - begin) {
        place = begin;
        NO_UNROLL
        for (u32 other = begin; other < end; ++other) {
            const u32 j = min(a.depth_order[other], last);
            const float own = distance_from_eye(a, j);
            place += j != i && (own > distance || (own == distance && fetch(&a.point[j].id) < id));
        }
    }
    write_particle(a, i, place, own_size(a, i));
}
PASS(write_sorted, WriteSorted, PER_PARTICLE, FOR_DRAWING)
