// Contact lists for liquid and grains, and the near-collider list.
//
// After each sort, every particle searches for contacts, and also gets a margin: a lower bound on
// its distance from all colliders. Until the next sort, only particles that have used up their
// margin join the near-collider list and get collision handling.
#pragma once
#include "collision/ccd.h"
#include "particles/materials.h"

// In spacings: the distance from a solid within which a liquid particle has ghost particles, and
// within which a grain searches for contacts.
constexpr float WALL_REACH = 1.6f, GRAIN_REACH = 1.25f;

template <typename Args>
FN float contact_reach(const Args& a) {
    return (a.has_liquid ? WALL_REACH : GRAIN_REACH) * 2.0f * a.step.radius;
}

struct ClearNearColliders : Launch, Writes<state> {};

FN void clear_near_colliders(const ClearNearColliders& a, u32) { a.state->near_collider_count = 0; }
PASS(clear_near_colliders, ClearNearColliders, ONCE, FOR_GRAINS | FOR_COLLIDERS)

// Subtracts `travel` from the particle's margin, and returns true if it can still ignore colliders.
// Otherwise appends the particle to `near_colliders`.
template <typename Args>
FN bool consume_margin(const Args& a, u32 i, float travel) {
    if (!a.nearby) return true;
    const float left = a.nearby[i].margin - travel;
    if (left > contact_reach(a)) {
        a.nearby[i].margin = left;
        return true;
    }
    a.near_colliders[atomic_add(&a.state->near_collider_count, 1)] = i;
    return false;
}

// Finds and stores the contacts and the margin of particle `i`.
template <typename Args>
FN void find_contacts(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    if (is_embedded(a.motion[i].tag)) {
        a.nearby[i] = {0, -FAR};
        return;
    }
    const bool is_liquid = a.has_liquid && !is_solid(material_of(a, a.motion[i].tag));
    Contact list[MAX_SURFACES];
    const Nearby nearby =
        find_nearby(a, a.point[i].position, contact_reach(a), list, false, is_liquid);
    for (u32 k = 0; k < nearby.count; ++k) a.contacts[k * a.capacity + i] = list[k];
    a.nearby[i] = pack_nearby(nearby);
}

struct BuildContactLists : Scene,
                           Reads<state, capacity, point, motion>,
                           Writes<nearby, contacts, beside_contact> {};

// The first pass of a neighbor-list build, if there are colliders.
FN void build_contact_lists(const BuildContactLists& a, u32 i) {
    find_contacts(a, i);
    if (a.has_liquid && i < a.state->count) a.beside_contact[i] = 0;
}
PASS(build_contact_lists, BuildContactLists, PER_PARTICLE, FOR_NEIGHBOR_LISTS | FOR_COLLIDERS)

// Calls `move(i)` for this thread's part of the near-collider list: the grains if `of_grains`, or
// else the liquid. Runs after the pass that updates their velocities, and after `move_colliders`.
// If `finds_contacts` is set, no sort follows, so this also finds the next substep's contacts.
template <typename Args, typename Move>
FN void for_each_near_collider(const Args& a, u32 thread, u32 of_grains, Move move) {
    for (u32 k = thread; k < a.state->near_collider_count; k += a.threads) {
        const u32 i = a.near_colliders[k];
        if (a.has_liquid && a.has_grains && material_of(a, a.motion[i].tag).is_grain != of_grains)
            continue;
        move(i);
        if (a.finds_contacts) find_contacts(a, i);
    }
}
