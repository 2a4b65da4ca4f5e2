// The liquid and the grains that are near colliders.
//
// A sort is followed by a search for every particle, which also tells each how far it is from all
// colliders. Until the next sort, only those that have used that up are looked at: the shore.
#pragma once
#include "collision/ccd.h"

// In spacings: how far off a liquid has images in a solid, and a grain looks for one.
constexpr float WALL_REACH = 1.6f, GRAIN_REACH = 1.25f;

FN float contact_reach(const Args& a) {
    return (a.strain ? WALL_REACH : GRAIN_REACH) * 2.0f * a.p.radius;
}

FN void clear_near_colliders(const Args& a, u32) { a.state->near_collider_count = 0; }

// Whether a particle may move this far without regard to colliders. If not, it joins the shore.
FN bool consume_margin(const Args& a, u32 i, float travel) {
    if (!a.nearby) return true;
    const float left = a.nearby[i].margin - travel;
    if (left > contact_reach(a)) {
        a.nearby[i].margin = left;
        return true;
    }
    a.shore[atomic_add(&a.state->near_collider_count, 1)] = i;
    return false;
}
