// BVH traversal, over a mesh's triangles or over a step's colliders (the broad phase).
#pragma once
#include "collision/types.h"

// The per-axis distance from an AABB to a point. 0 on an axis where the point is within the AABB.
FN Vec3 gap_to(Vec3 low, Vec3 high, Vec3 position) {
    return max(max(low - position, position - high), Vec3{0, 0, 0});
}

FN Vec3 reciprocals(Vec3 ray) {
    const auto inverse = [](float part) { return sign(part) / max(fabsf(part), 1e-12f); };
    return {inverse(ray.x), inverse(ray.y), inverse(ray.z)};
}

// The slab test: how many lengths of a ray from the origin lead into an AABB, or FAR if it misses.
FN float ray_entry(Vec3 low, Vec3 high, Vec3 ray_reciprocals) {
    const Vec3 one = low * ray_reciprocals, other = high * ray_reciprocals;
    const Vec3 in = min(one, other), out = max(one, other);
    const float entry = max(max(in.x, in.y), max(in.z, 0.0f));
    return entry <= 1.0001f * min(min(out.x, out.y), out.z) ? entry : FAR;
}

// Depth-first branch-and-bound traversal. Calls `visit(item)` for the items of each leaf whose
// `cost(low, high)`, like that of all its ancestors, is below `limit`. The cheaper child is visited
// first, and `visit` may lower the limit. Returns the lowest cost of any pruned node.
template <typename Cost, typename Visit>
FN float traverse_bvh(const BvhNode* nodes, const float& limit, Cost cost, Visit visit) {
    struct alignas(8) StackEntry {
        // The node's two words, packed as first << 3 | count.
        u32 link;
        float cost;
    };
    static_assert(BVH_LEAF_SIZE < 8, "a count has three bits of a link");
    const auto entry_of = [&](u32 index) INLINE_LAMBDA {
        const TaggedPoint low = fetch(&nodes[index].low), high = fetch(&nodes[index].high);
        return StackEntry{low.word << 3 | high.word, cost(low.position, high.position)};
    };
    StackEntry stack[BVH_DEPTH];
    u32 depth = 0;
    float least = FAR;
    for (StackEntry next = entry_of(0);; next = stack[--depth]) {
        while (next.cost < limit && !(next.link & 7)) {
            const StackEntry left = entry_of(next.link >> 3),
                             right = entry_of((next.link >> 3) + 1);
            const StackEntry other = left.cost <= right.cost ? right : left;
            next = left.cost <= right.cost ? left : right;
            if (other.cost < limit) {
                stack[depth++] = other;
            } else {
                least = min(other.cost, least);
            }
        }
        if (next.cost < limit) {
            for (u32 k = 0; k < (next.link & 7); ++k) visit((next.link >> 3) + k);
        } else {
            least = min(next.cost, least);
        }
        if (depth == 0) return least;
    }
}

// Calls `visit(index)` for each collider that may come within `reach` of the AABB from `low` to
// `high` during the step. Returns a lower bound on the distance to all other colliders.
template <typename Visit>
FN float for_each_collider(const Scene& a, Vec3 low, Vec3 high, float reach, Visit visit) {
    if (!a.colliders.count) return FAR;
    const auto cost = [&](Vec3 box_low, Vec3 box_high) INLINE_LAMBDA {
        const Vec3 gap = gap_to(box_low - high, box_high - low, {0, 0, 0});
        return dot(gap, gap);
    };
    const float to_all = cost(a.collider_aabb.low, a.collider_aabb.high);
    if (to_all >= reach * reach) return sqrtf(to_all);
    return sqrtf(traverse_bvh(a.collider_bvh.items, reach * reach, cost, visit));
}
