// Walls that separate: no pressure, drag, tension or dye crosses one, however thin.
//
// A pair on opposite faces of a collider is taken out of the neighbor lists. Round the edge of a
// thin wall, a pair's kernel fades out before that, as its two normals come to oppose each other. A
// sudden cut there would be a step in the liquid's energy, and would make it boil.
#pragma once
#include "neighbours.h"
#include "shore.h"
#include "smoothing.h"

// The cosines between those normals at which the fading begins, and ends.
constexpr float FADE_BEGINS = -0.05f, FADE_ENDS = -0.65f;

// The two contacts, one of each particle, that turn their backs on each other the most.
struct BackToBack {
    float cosine;
    Contact own;
    Vec3 their_normal;
};

// `d` is from the first particle to the second.
FN BackToBack back_to_back(const Contacts& first, const Contacts& second, Vec3 d) {
    BackToBack most = {1.0f, {}, {}};
    for_each_contact(first, [&](const Contact& own) INLINE_LAMBDA {
        for_each_contact(second, [&](const Contact& theirs) INLINE_LAMBDA {
            const float cosine = dot(own.normal, theirs.normal);
            // In a gap or a corner, each is in front of the other's face.
            const float heights =
                own.distance + theirs.distance + dot(d, own.normal - theirs.normal);
            if (cosine < most.cosine && heights < 0.0f &&
                lesser(own.distance, theirs.distance) > 0.0f) {
                most = {cosine, own, theirs.normal};
            }
        });
    });
    return most;
}

// Whether a point is more than `depth` behind the face of a contact.
FN bool is_behind(const Contacts& contacts, Vec3 offset, float depth) {
    bool behind = false;
    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        behind |=
            contact.distance > 0.0f && contact.distance + dot(contact.normal, offset) < -depth;
    });
    return behind;
}

// Follows `find_contacts` and `find_neighbours`. Both of a pair come to the same answer. It also
// clears TAG_OPEN for `find_air`.
FN void cull_occluded(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Contacts own = stored_contacts(a, i);
    const u32 tag = a.velocity[i].tag;
    bool at_edge = false;
    if (own.nearby.margin < LIST_REACH * 2.0f * a.p.radius) {
        const Vec3 at = fetch(&a.position[i]).at;
        const auto entry = [&](u32 k) -> u32& { return list_group(a, i, k / 4)->index[k % 4]; };
        const u32 all = listed(a, i);
        u32 count = 0;
        for (u32 k = 0; k < all; ++k) {
            const u32 j = entry(k);
            const Contacts theirs = stored_contacts(a, j);
            if (own.nearby.count + theirs.nearby.count == 0) {
                if (count++ < k) entry(count - 1) = j;
                continue;
            }
            const Vec3 d = fetch(&a.position[j]).at - at;
            const float cosine = back_to_back(own, theirs, d).cosine;
            // From this far behind a face, a particle may have no contact with its other side.
            const float far = 0.95f * contact_reach(a);
            if (cosine < FADE_ENDS || is_behind(own, d, far) || is_behind(theirs, -d, far))
                continue;
            at_edge |= cosine < FADE_BEGINS;
            entry(count++) = j;
        }
        if (count < all) a.neighbour_count[i] = count;
        for (; count % LIST_GROUP; ++count) entry(count) = i;
    }
    const u32 next = (tag & ~(TAG_AT_EDGE | TAG_OPEN)) | (at_edge ? TAG_AT_EDGE : 0);
    if (next != tag) a.velocity[i].tag = next;
}

// A listed pair whose kernel is partly hidden.
struct Faded {
    u32 j;
    // By how much the kernel changes, and its gradient, in the units of `slope` times an offset.
    // That has a part between the pair, and one that the collider bears.
    float weight;
    Vec3 pair, wall;
    u32 collider;
};

// For a particle with TAG_AT_EDGE.
template <typename Visit>
FN void for_each_faded(const Args& a, const Point* positions, u32 i, Vec3 at, Visit visit) {
    const Contacts own = stored_contacts(a, i);
    const float support = SUPPORT * 2.0f * a.p.radius;
    KEEP_ROLLED
    for (u32 k = 0; k < listed(a, i); ++k) {
        const u32 j = listed_at(a, i, k);
        const Vec3 d = fetch(&positions[j]).at - at;
        const BackToBack backs = back_to_back(own, stored_contacts(a, j), d);
        if (backs.cosine >= FADE_BEGINS) continue;
        const float t =
            saturated((FADE_BEGINS - backs.cosine) * (1.0f / (FADE_BEGINS - FADE_ENDS)));
        const float hidden = t * t * (3.0f - 2.0f * t),
                    left = greater(1.0f - length(d) / support, 0.0f);
        // The gradient of the cosine.
        const Vec3 bend = backs.own.bend,
                   tangent = backs.their_normal - backs.own.normal * backs.cosine;
        const float everywhere = dot(bend, backs.own.normal);
        const Vec3 turning = bend * dot(bend, tangent) + tangent * (everywhere * everywhere);
        const float rise = 6.0f * t * (1.0f - t) * (1.0f / (FADE_BEGINS - FADE_ENDS));
        visit(Faded{j, -hidden * weight(left), d * (-hidden * slope(left)),
                    turning * (rise * weight(left) * support * support), backs.own.collider});
    }
}
