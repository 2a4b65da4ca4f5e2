// Occlusion of SPH pairs: no pressure, drag, tension or dye crosses a wall, however thin.
//
// A pair on opposite faces of a collider is culled from the neighbor lists. Around the edge of a
// thin wall, the pair's kernel first fades out, as the two contact normals come to oppose each
// other. A sudden cut would be a step in the liquid's energy, and would make the liquid boil.
#pragma once
#include "neighbors/lists.h"
#include "collision/near_colliders.h"
#include "collision/ray_cast.h"
#include "sph/kernel.h"

// The cosines between the two contact normals at which the fade begins and ends.
constexpr float FADE_BEGINS = -0.05f, FADE_ENDS = -0.65f;

// The two back-to-back contacts, one of each particle, whose normals are most opposed.
struct OpposedContacts {
    float cosine;
    Contact own;
    Vec3 their_normal;
    // Two different colliders, one of each particle, that may lie between the pair.
    u32 occluders[2];
};

// `d` is the offset from the first particle to the second.
FN OpposedContacts most_opposed_contacts(const Contacts& first, const Contacts& second, Vec3 d) {
    OpposedContacts most = {1.0f, {}, {}, {NO_COLLIDER, NO_COLLIDER}};
    for_each_contact(first, [&](const Contact& own) INLINE_LAMBDA {
        for_each_contact(second, [&](const Contact& theirs) INLINE_LAMBDA {
            const float cosine = dot(own.normal, theirs.normal);
            // In a gap or a corner, each particle is in front of the other's face.
            const float heights =
                own.distance + theirs.distance + dot(d, own.normal - theirs.normal);
            if (heights >= 0.0f || min(own.distance, theirs.distance) <= 0.0f) return;
            const u32 one = collider_of(own.part), other = collider_of(theirs.part);
            if (one != other) {
                if (cosine < FADE_ENDS) most.occluders[0] = one, most.occluders[1] = other;
            } else if (cosine < most.cosine) {
                most.cosine = cosine, most.own = own, most.their_normal = theirs.normal;
            }
        });
    });
    return most;
}

struct CullOccluded : Scene,
                      Reads<state, capacity, list_room, point, nearby, contacts, beside_contact>,
                      Writes<motion, neighbors, neighbor_count> {};

// Faces of two colliders may be back to back with nothing between the particles, so this
// traces the segment. Both particles trace in the same direction, and so agree.
LARGE_FN bool is_occluded(const CullOccluded& a, u32 i, u32 j, const OpposedContacts& opposed) {
    const Vec3 from = fetch(&a.point[min(i, j)]).position, to = fetch(&a.point[max(i, j)]).position;
    NO_UNROLL
    for (u32 k = 0; k < 2 && opposed.occluders[0] != NO_COLLIDER; ++k) {
        const Collider& collider = a.colliders[k ? opposed.occluders[1] : opposed.occluders[0]];
        if (sight_past(collider.shape, to_local(collider.to, from), to_local(collider.to, to),
                       0.4f * SKIN * a.step.radius)
                .share < 1.0f)
            return true;
    }
    return false;
}

// Whether the point at `offset` from a particle is more than `depth` behind one of its contact
// planes.
FN bool is_behind(const Contacts& contacts, Vec3 offset, float depth) {
    bool behind = false;
    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        behind |=
            contact.distance > 0.0f && contact.distance + dot(contact.normal, offset) < -depth;
    });
    return behind;
}

// From this share of the contact reach behind a face, a particle may have no contact with its other
// side.
constexpr float FAR_BEHIND = 0.95f;

FN bool has_opposed_normals(const Contacts& first, const Contacts& second) {
    bool found = false;
    for_each_contact(first, [&](const Contact& own) INLINE_LAMBDA {
        for_each_contact(second, [&](const Contact& theirs) INLINE_LAMBDA {
            found |= dot(own.normal, theirs.normal) < 0.5f * FADE_BEGINS;
        });
    });
    return found;
}

struct MarkBesideContacts : Launch,
                            NeighborLists,
                            Reads<state, step, has_liquid, point, nearby, contacts>,
                            Writes<motion, beside_contact> {};

// Marks the candidates for culling. Runs after `build_contact_lists` and `build_neighbor_lists`. If
// a wall separates a pair, one particle is embedded or is behind a contact plane of the other: far
// behind, or with an opposed normal. Both get TAG_AT_EDGE, and only such particles are culled.
FN void mark_beside_contacts(const MarkBesideContacts& a, u32 i) {
    if (i >= a.state->count) return;
    const Contacts own = stored_contacts(a, i);
    const u32 tag = a.motion[i].tag;
    if (!(own.nearby.count || tag & TAG_SEALED || is_embedded(tag))) return;
    const Vec3 position = fetch(&a.point[i]).position;
    const float slack = -0.01f * a.step.radius;
    SimdFloat deepest = is_embedded(tag) ? FAR : -FAR;
    for_each_contact(own, [&](const Contact& contact) INLINE_LAMBDA {
        for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
            const SimdVec3 d = gather(a.point, j).vector - position;
            deepest = max(deepest, dot(d, -contact.normal) - contact.distance);
        });
    });
    a.beside_contact[i] = 1;
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        for (u32 lane = 0; lane < SIMD_WIDTH; ++lane) a.beside_contact[index_in(j, lane)] = 1;
    });
    if (reduce_max(deepest) <= slack) return;
    bool has_pair = false;
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        const Vec3 d = fetch(&a.point[j]).position - position;
        if (!is_embedded(tag) && !(is_behind(own, d, slack) &&
                                   (is_behind(own, d, FAR_BEHIND * contact_reach(a) + slack) ||
                                    has_opposed_normals(own, stored_contacts(a, j)))))
            return;
        has_pair = true;
        atomic_or(&a.motion[j].tag, TAG_AT_EDGE);
    });
    if (has_pair) atomic_or(&a.motion[i].tag, TAG_AT_EDGE);
}
PASS(mark_beside_contacts, MarkBesideContacts, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)

// Removes occluded pairs and embedded particles from the neighbor lists. Both particles of a pair
// reach the same answer. Runs after `mark_beside_contacts`, and clears TAG_OPEN on the particles
// that `find_air` is to test.
FN void cull_occluded(const CullOccluded& a, u32 i) {
    if (i >= a.state->count) return;
    const Contacts own = stored_contacts(a, i);
    const u32 tag = a.motion[i].tag;
    bool at_edge = false;
    const bool is_near = a.beside_contact[i] != 0;
    if (tag & TAG_AT_EDGE) {
        const Vec3 position = fetch(&a.point[i]).position;
        filter_list(a, i, [&](u32 j) INLINE_LAMBDA {
            const Contacts theirs = stored_contacts(a, j);
            if (min(own.nearby.margin, theirs.nearby.margin) == -FAR) return false;
            if (own.nearby.count + theirs.nearby.count == 0) return true;
            const Vec3 d = fetch(&a.point[j]).position - position;
            const OpposedContacts opposed = most_opposed_contacts(own, theirs, d);
            const float far = FAR_BEHIND * contact_reach(a);
            if (opposed.cosine < FADE_ENDS || is_behind(own, d, far) ||
                is_behind(theirs, -d, far) || is_occluded(a, i, j, opposed))
                return false;
            at_edge |= opposed.cosine < FADE_BEGINS;
            return true;
        });
    }
    const u32 next =
        (tag & ~(TAG_AT_EDGE | TAG_OPEN)) | (at_edge ? TAG_AT_EDGE : 0) | (is_near ? 0 : TAG_OPEN);
    if (next != tag) a.motion[i].tag = next;
}
PASS(cull_occluded, CullOccluded, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)

// A pair in the neighbor list whose kernel is partly occluded.
struct FadedPair {
    u32 j;
    // The corrections to W and to its gradient, the latter in units of `kernel_gradient` times an
    // offset. `pair` acts between the two particles, and the collider takes the reaction to `wall`.
    float weight;
    Vec3 pair, wall;
    u32 collider;
};

// Calls `visit(pair)` for each faded pair of a particle that has TAG_AT_EDGE.
template <typename Args, typename Located, typename Visit>
FN void for_each_faded_pair(const Args& a, const Located* positions, u32 i, Vec3 position,
                            Visit visit) {
    const Contacts own = stored_contacts(a, i);
    const float support = SUPPORT * 2.0f * a.step.radius;
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        const Vec3 d = fetch(&positions[j]).position - position;
        const OpposedContacts opposed = most_opposed_contacts(own, stored_contacts(a, j), d);
        if (opposed.cosine >= FADE_BEGINS) return;
        const float t =
            saturate((FADE_BEGINS - opposed.cosine) * (1.0f / (FADE_BEGINS - FADE_ENDS)));
        const float hidden = t * t * (3.0f - 2.0f * t), u = max(1.0f - length(d) / support, 0.0f);
        // The gradient of the cosine.
        const Vec3 bend = opposed.own.bend,
                   tangent = opposed.their_normal - opposed.own.normal * opposed.cosine;
        const float everywhere = dot(bend, opposed.own.normal);
        const Vec3 cosine_gradient =
            bend * dot(bend, tangent) + tangent * (everywhere * everywhere);
        const float rise = 6.0f * t * (1.0f - t) * (1.0f / (FADE_BEGINS - FADE_ENDS));
        visit(FadedPair{j, -hidden * kernel_w(u), d * (-hidden * kernel_gradient(u)),
                        cosine_gradient * (rise * kernel_w(u) * support * support),
                        collider_of(opposed.own.part)});
    });
}
