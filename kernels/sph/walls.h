// The walls near a liquid particle. Every nearby surface, of the bounds or of any collider, becomes
// a `Wall`, so SPH boundary handling is the same for bounds, primitives and meshes.
#pragma once
#include "collision/bounds.h"
#include "collision/near_colliders.h"
#include "sph/types.h"

// `in_first_layer` is 1 up to half a spacing from a wall, and falls linearly to 0 at LAYER_REACH
// spacings. LAYER_FALL is its slope per spacing.
constexpr float LAYER_REACH = 1.25f, LAYER_FALL = 1.0f / (LAYER_REACH - 0.5f);
FN float in_first_layer(const StepParams& p, float distance) {
    return saturate((LAYER_REACH - 0.5f * distance / p.radius) * LAYER_FALL);
}

struct Wall {
    Vec3 normal;
    float distance;
    // The fraction of the solid behind this wall that is not also behind a nearer wall, 0 to 1.
    float weight;
    u32 collider;
    // With the flags in one word, as a larger wall takes more of a GPU's registers.
    u32 triangle : 32 - COLLIDER_BITS;
    // Bent: curved, or an edge. Tight: a narrow tube, which is one wall all the way around.
    u32 is_bent : 1, is_tight : 1;
    // The sum of the collider's half extents. FAR for the bounds, an unbounded collider, or a
    // particle's only contact.
    float size;
};

constexpr u32 MAX_WALLS = 5;

// Sorted by distance, nearest first.
struct WallList {
    u32 count;
    Wall walls[MAX_WALLS];
};

template <typename T>
FN T obtuseness(T cosine) {
    return min(max((cosine - CORNER) * (1.0f / (BENT - CORNER)), 0.0f), 1.0f);
}

FN bool has_walls(const NearBounds& bounds, const Contacts& contacts) {
    return (bounds.faces | contacts.nearby.count) != 0;
}

FN NearBounds liquid_bounds(const StepParams& p, Vec3 position) {
    return near_bounds(p, position, WALL_REACH * 2.0f * p.radius);
}

// Maps a thread to its particle so as to limit warp divergence. Particles near walls take several
// times as long as others, and would stall most of a GPU's warps. So the first `wall_threads`
// threads take them from the wall list, and the other threads take the rest in index order.
// Returns ~0u for a thread with no particle.
template <typename Args>
FN u32 walls_first(const Args& a, u32 thread) {
    if (!a.wall_threads) return thread;
    if (thread < a.wall_threads)
        return thread < a.state->wall_count ? a.near_colliders[a.capacity + thread] : ~0u;
    const u32 i = thread - a.wall_threads;
    if (i >= a.state->count) return ~0u;
    const Vec3 normal = fetch(&a.nearest_walls[i]).normal;
    return dot(normal, normal) == 0.0f ? i : ~0u;
}

// Whether `Contact::bend` points against the normal, as in a tight tube. The threshold excludes a
// sharpened rim, whose bend also tilts against its normal, by up to 53°.
FN bool is_tight(const Contact& contact) {
    const float along = dot(contact.bend, contact.normal);
    return along < 0.0f && along * along > 0.85f * dot(contact.bend, contact.bend);
}

// Two faces of an obtuse crease are one bent wall. If its normal flipped at the crease, a particle
// there would be batted from side to side, and gain energy. So each wall takes the smooth minimum
// of its distance and those of the walls that it forms such a crease with, and that minimum's
// gradient.
FN void round_creases(WallList& list) {
    Surface sharp[MAX_WALLS];
    for (u32 k = 0; k < list.count; ++k) sharp[k] = {list.walls[k].distance, list.walls[k].normal};
    NO_UNROLL
    for (u32 k = 0; k < list.count; ++k) {
        Surface own = sharp[k];
        NO_UNROLL
        for (u32 m = 0; m < list.count; ++m) {
            const Surface other = sharp[m];
            const float share = obtuseness(dot(sharp[k].normal, other.normal));
            if (m == k || share == 0.0f) continue;
            // Within this difference of distances, each face's closest point is in its interior.
            const float width =
                max(sharp[0].distance * (1.0f - dot(own.normal, other.normal)), 0.0f) + 1e-9f;
            const float blend = saturate(0.5f + 0.5f * (own.distance - other.distance) / width);
            own.distance +=
                share * blend * (other.distance - own.distance - width * (1.0f - blend));
            own.normal = normalize(own.normal + (other.normal - own.normal) * (share * blend));
        }
        list.walls[k].distance = own.distance, list.walls[k].normal = own.normal;
    }
}

LARGE_FN void list_walls(const Scene& a, NearBounds bounds, Contacts contacts, WallList& list) {
    u32 count = 0;
    const auto add = [&](Surface surface, u32 collider, u32 triangle, bool is_bent, bool is_tight,
                         float size) INLINE_LAMBDA {
        u32 place = count;
        for (; place > 0 && list.walls[place - 1].distance > surface.distance; --place) {
            if (place < MAX_WALLS) list.walls[place] = list.walls[place - 1];
        }
        Wall wall = {surface.normal, surface.distance, 1.0f, collider, 0, is_bent, is_tight, size};
        wall.triangle = triangle & 0xfffff;
        if (place < MAX_WALLS) list.walls[place] = wall;
        count = min(count + 1, MAX_WALLS);
    };
    for_each_face(a.step, bounds, [&](Surface face) INLINE_LAMBDA {
        add(face, NO_COLLIDER, 0, false, false, FAR);
    });
    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        const Vec3 half = contacts.nearby.count > 1
                              ? a.colliders[collider_of(contact.part)].box_half_size
                              : Vec3{};
        const float size = half.x + half.y + half.z;
        add({contact.distance, contact.normal}, collider_of(contact.part),
            triangle_of(contact.part), dot(contact.bend, contact.bend) > 0.0f, is_tight(contact),
            size > 0.0f ? size : FAR);
    });
    list.count = count;
    if (contacts.nearby.count && count > 1) round_creases(list);
    // The weight depends on angles alone, so that the forces stay conservative.
    for (u32 k = 1; k < count; ++k) {
        for (u32 m = 0; m < k; ++m) {
            list.walls[k].weight *=
                1.0f - obtuseness(dot(list.walls[k].normal, list.walls[m].normal));
        }
    }
}

template <typename Visit>
FN void for_each_wall(const WallList& list, Visit visit) {
    NO_UNROLL
    for (u32 k = 0; k < list.count; ++k) {
        const Wall wall = list.walls[k];
        visit(wall);
    }
}

// Calls `visit(wall)` for each wall of particle `i`.
template <typename Args, typename Visit>
FN void for_each_wall(const Args& a, u32 i, Vec3 position, Visit visit) {
    const NearBounds bounds = liquid_bounds(a.step, position);
    const Contacts contacts = stored_contacts(a, i);
    if (!has_walls(bounds, contacts)) return;
    WallList list;
    list_walls(a, bounds, contacts, list);
    for_each_wall(list, visit);
}

FN bool is_body(const Scene& a, const Wall& wall) {
    return wall.collider != NO_COLLIDER && a.colliders[wall.collider].body_index != NO_BODY;
}

FN Vec3 velocity_at(const Scene& a, const Wall& wall, Vec3 position) {
    if (a.colliders.count && wall.collider != NO_COLLIDER)
        return velocity_at(a, part_of(wall.collider, wall.triangle), position);
    return bounds_velocity(a.step, position);
}

FN void add_reaction(const CoupledScene& a, const Wall& wall, Vec3 position, Vec3 change) {
    if (wall.collider != NO_COLLIDER) add_reaction(a, wall.collider, position, change);
}
