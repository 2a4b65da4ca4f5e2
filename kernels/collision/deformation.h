// Deforming meshes: morph targets, linear blend skinning, and BVH refitting. These passes run once
// in a tick for all systems.
#pragma once
#include "collision/triangles.h"

struct DeformVertices : Launch {
    // The mesh's own vertices at the start and the end of the step.
    Span<const Vec3> first_positions;
    Span<const Vec3> last_positions;
    // Each target has an offset for every vertex.
    Span<const Vec3> morph_offsets;
    Span<const MorphWeight> morph_weights;
    Span<const Influence> influences;
    // Each joint's transform at the start and the end. Empty without a skin.
    Span<const Affine> joints;
    Span<MovingVertex> moving_vertices;
    float seconds;
};

// Vertex `i` at the start of the step if `end` is 0, or else at its end.
FN Vec3 deformed_vertex(const DeformVertices& a, u32 i, u32 end, Vec3 position) {
    for (u32 k = 0; k < a.morph_weights.count; ++k) {
        const MorphWeight& morph = a.morph_weights[k];
        position +=
            a.morph_offsets[morph.target * a.moving_vertices.count + i] * morph.weights[end];
    }
    if (!a.joints.count) return position;
    Vec3 skinned = {0, 0, 0};
    for (u32 k = 0; k < 4; ++k) {
        const Influence& influence = a.influences[i];
        const Affine& joint = a.joints[2 * (influence.joints[k / 2] >> k % 2 * 16 & 0xffff) + end];
        skinned += (rotate(joint.linear, position) + joint.offset) * influence.weights[k];
    }
    return skinned;
}

FN void deform_vertices(const DeformVertices& a, u32 i) {
    const Vec3 first = deformed_vertex(a, i, 0, a.first_positions[i]),
               last = deformed_vertex(a, i, 1, a.last_positions[i]);
    a.moving_vertices[i] = {last, (last - first) * (1.0f / a.seconds)};
}
PASS(deform_vertices, DeformVertices, PER(moving_vertices), FOR_COLLIDERS)

struct RefitBvh : Launch {
    // For each node: 0 for a leaf, or else its height over REFIT_LEVELS, rounded up.
    Span<const u32> rounds;
    // For each corner: its vertex.
    Span<const u32> indices;
    Span<const MovingVertex> moving_vertices;
    Span<MovingAabb> moving_aabbs;
    // The buffers that the mesh's `Shape` points to.
    Span<BvhNode> nodes;
    Span<TaggedPoint> corners;
    Span<TaggedPoint> velocities;
    Span<Dipole> dipoles;
    u32 round;
    float seconds;
};

// A node's AABBs and dipole. The dipole's center is summed with its size as the weight.
struct NodeSums {
    MovingAabb aabbs;
    Dipole dipole;
};

FN Aabb merged(Aabb one, Aabb other) {
    return {min(one.low, other.low), max(one.high, other.high)};
}

FN void include(NodeSums& sums, const MovingAabb& part) {
    sums.aabbs = {merged(sums.aabbs.first, part.first), merged(sums.aabbs.last, part.last)};
}

FN void include(NodeSums& sums, const Dipole& part) {
    sums.dipole.center += part.center * part.size;
    sums.dipole.area += part.area;
    sums.dipole.size += part.size;
}

FN void move_triangle(const RefitBvh& a, u32 triangle, NodeSums& sums) {
    const auto move_corner = [&](u32 k) INLINE_LAMBDA {
        const MovingVertex vertex = a.moving_vertices[a.indices[k]];
        a.corners[k] = {vertex.position, 0};
        a.velocities[k] = {vertex.velocity, 0};
        const Vec3 start = vertex.position - vertex.velocity * a.seconds;
        include(sums, MovingAabb{{start, start}, {vertex.position, vertex.position}});
        return vertex.position;
    };
    const Triangle t = {move_corner(3 * triangle), move_corner(3 * triangle + 1),
                        move_corner(3 * triangle + 2)};
    const Vec3 area = area_of(t) * 0.5f;
    include(sums, Dipole{(t.p + t.q + t.r) * (1.0f / 3.0f), 0.0f, area, length(area)});
}

// Launched for each round in turn. A node is made from its nearest descendants of earlier rounds.
FN void refit_bvh(const RefitBvh& a, u32 index) {
    if (a.rounds[index] != a.round) return;
    const Aabb empty = {{FAR, FAR, FAR}, {-FAR, -FAR, -FAR}};
    NodeSums sums = {{empty, empty}, {}};
    u32 stack[REFIT_LEVELS + 1], depth = 1;
    stack[0] = index;
    while (depth) {
        const u32 own = stack[--depth];
        const u32 first = a.nodes[own].low.word, count = a.nodes[own].high.word;
        if (a.rounds[own] < a.round) {
            include(sums, a.moving_aabbs[own]);
            include(sums, a.dipoles[own]);
        } else if (count) {
            for (u32 k = first; k < first + count; ++k) move_triangle(a, k, sums);
        } else {
            stack[depth++] = first, stack[depth++] = first + 1;
        }
    }
    a.moving_aabbs[index] = sums.aabbs;
    // Corners move in straight lines, so they stay within the interpolated AABB.
    const Vec3 low = sums.aabbs.last.low, high = sums.aabbs.last.high;
    const auto aabb_at = [&](u32 slices_back) INLINE_LAMBDA {
        const float share = static_cast<float>(slices_back) * (1.0f / BVH_SLICES);
        return Aabb{low + (sums.aabbs.first.low - low) * share,
                    high + (sums.aabbs.first.high - high) * share};
    };
    for (u32 slice = 0; slice < BVH_SLICES; ++slice) {
        const Aabb own = merged(aabb_at(slice), aabb_at(slice + 1));
        BvhNode& node = a.nodes[slice * a.rounds.count + index];
        node.low.position = own.low, node.high.position = own.high;
    }
    const Vec3 center =
        sums.dipole.size > 0.0f ? sums.dipole.center * (1.0f / sums.dipole.size) : low;
    const Vec3 far = max(center - low, high - center) * DIPOLE_RANGE;
    a.dipoles[index] = {center, dot(far, far), sums.dipole.area, sums.dipole.size};
}
PASS(refit_bvh, RefitBvh, PER(rounds), FOR_COLLIDERS)
