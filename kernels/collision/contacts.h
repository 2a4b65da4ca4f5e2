// The narrow phase: contact generation between a particle and the colliders near it.
#pragma once
#include "collision/load_sharing.h"
#include "collision/mesh_normals.h"

// Whether no point of the mesh beside `face` is nearer to `position`. A search that skips a facet
// of a concave surface goes on to find the edge of the next one. That edge's normal lies along the
// surface, and liquid would take it for a wall. From a point just off a true edge, that edge is the
// nearest.
LARGE_FN bool is_local_minimum(const Shape& mesh, Vec3 position, const Face& face) {
    const float height = 0.25f * face.distance, reach = 0.95f * height;
    const Vec3 probe = position - face.normal * (face.distance - height);
    return !(mesh_surface(mesh, probe, reach, Occluders{}).distance < reach);
}

// A deforming mesh has no `Face::open`, so the search for a second surface visits every triangle
// within reach. Where those are small, it reaches only SECOND_REACH_TRIANGLES times their size, and
// SECOND_REACH_RADII radii. That is enough to hold a particle in a fold.
constexpr float SECOND_REACH_TRIANGLES = 2.0f, SECOND_REACH_RADII = 1.5f;

// Calls `visit(face)` for a mesh's distinct surfaces within `reach`, up to the four that meet in
// the corner of a slit. Returns a lower bound on the distance to the nearest.
template <typename Visit>
FN float for_each_surface(const Shape& mesh, Vec3 position, float reach, float radius,
                          bool for_liquid, float earlier, Visit visit) {
    // As a separate call, the first query compiles without the occlusion tests, and is much faster.
    const Face first = mesh_surface(mesh, position, reach, Occluders{}, earlier);
    if (!(first.distance < reach)) return first.distance;
    visit(first);
    const float dense_reach =
        max(SECOND_REACH_TRIANGLES * mesh.triangle_size, SECOND_REACH_RADII * radius);
    const bool is_dense = mesh.triangle_size > 0.0f && dense_reach < reach;
    if (is_dense) reach = dense_reach;
    if (first.distance >= reach || first.open > reach + first.distance) return first.distance;
    static_assert(MAX_SURFACES == 4, "occluders have fixed indices, to stay in registers");
    const float tight = for_liquid && !is_dense ? 0.5f * CLOSED_CURVATURE / radius : 0.0f;
    // In a tight tube the edges of skipped facets stand in for the wall all around, which seals a
    // siphon.
    const bool finds_creases = tight > 0.0f && !(length(tight_bend(mesh, first, radius)) > 0.0f);
    for (Occluders occluders = {1, {first, first, first}, tight, finds_creases};
         occluders.count < 4; ++occluders.count) {
        const Face next = mesh_surface(mesh, position, reach, occluders, earlier);
        if (!(next.distance < reach)) break;
        if (!finds_creases || !next.on_edge || is_local_minimum(mesh, position, next)) visit(next);
        occluders.surfaces[2] = next;
        if (occluders.count == 1) occluders.surfaces[1] = next;
    }
    return first.distance;
}

// As `for_each_collider`, but meshes are deferred until after the BVH traversal, where the warp has
// reconverged.
template <typename Primitive, typename Mesh>
FN float for_each_collider_by_kind(const Scene& a, Vec3 position, float reach, Primitive primitive,
                                   Mesh mesh) {
    constexpr u32 ROOM = 8;
    for (u32 done = 0;; done += ROOM) {
        u32 meshes[ROOM], met = 0;
        const float unseen =
            for_each_collider(a, position, position, reach, [&](u32 k) INLINE_LAMBDA {
                if (a.colliders[k].shape.kind != SHAPE_MESH) {
                    if (done == 0) primitive(k);
                } else if (met++ - done < ROOM) {
                    meshes[met - 1 - done] = k;
                }
            });
        for (u32 m = 0; m < min(met - done, ROOM); ++m) mesh(meshes[m]);
        if (met <= done + ROOM) return unseen;
    }
}

// Whether the collider belongs to a small body, which liquid passes through. See
// sph/small_bodies.h.
FN bool is_small(const Collider& collider) { return collider.volume > 0.0f; }

// Ghost particles crowd together behind a convex surface, which thickens a solid by about
// INSET · spacing² · mean curvature. So for liquid the solid is inset by that much, up to MAX_INSET
// spacings, and displaces its true volume. The mean curvature is estimated from the local AABB,
// which has much the same.
constexpr float INSET = 0.03f, MAX_INSET = 0.1f;

FN float inset_of(const StepParams& p, const Collider& collider) {
    Vec3 half = collider.box_half_size * (0.5f / p.radius);
    if (p.is_planar) half.z *= 1e6f;
    const float curvature = 0.125f * TAU * (half.x + half.y + half.z) /
                            (half.x * half.y + half.y * half.z + half.z * half.x + 1e-20f);
    return 2.0f * p.radius * min(INSET * curvature, MAX_INSET);
}

// For liquid, two faces are one bent wall if the cosine between their normals is above BENT, and
// two walls if it is below CORNER.
constexpr float CORNER = 0.42f, BENT = 0.48f;

// Inserts a contact into a list that is sorted by distance, and drops any contact that a nearer one
// occludes.
FN void insert(Contact (&list)[MAX_SURFACES], u32& count, Contact added, bool for_liquid) {
    const auto covers = [&](const Contact& nearer, const Contact& other) {
        const float cosine = dot(nearer.normal, other.normal);
        // `round_creases` in sph/walls.h needs both sides all through its blend. Otherwise the
        // distance would jump at a low step, and keep the liquid stirring.
        if (for_liquid && cosine > CORNER &&
            other.distance - nearer.distance < nearer.distance * (1.0f - cosine))
            return false;
        // A flat face of a corner has ghost particles until it is out of reach.
        if (for_liquid && dot(other.bend, other.bend) == 0.0f) return cosine > CREASE_COSINE;
        if (for_liquid && cosine > BENT) return true;
        return occludes({nearer.distance, nearer.normal}, other.normal * other.distance);
    };
    u32 place = 0;
    for (; place < count && list[place].distance <= added.distance; ++place) {
        if (covers(list[place], added)) return;
    }
    Contact held = added;
    for (u32 k = place; k < count; ++k) {
        const Contact other = list[k];
        if (covers(added, other)) continue;
        list[place++] = held;
        held = other;
    }
    if (place < MAX_SURFACES) list[place++] = held;
    count = place;
}

// A particle's contact count and its safety margin from colliders.
struct Nearby {
    u32 count;
    // How far the particle can move in this substep without hitting a collider. A margin beyond the
    // search radius holds until the next list build.
    float margin;
    SharedLoad shared = {};
};

// From its lowest bit, `PackedNearby::word` holds the count, the collider, and the share in units
// of 1 / WHOLE_SHARE.
constexpr u32 COUNT_BITS = 4;
constexpr float WHOLE_SHARE = 65535.0f;

FN PackedNearby pack_nearby(const Nearby& nearby) {
    const u32 share = static_cast<u32>(nearby.shared.share * WHOLE_SHARE);
    return {nearby.count | (nearby.shared.collider | share << COLLIDER_BITS) << COUNT_BITS,
            nearby.margin};
}

FN Nearby unpack_nearby(PackedNearby packed) {
    const u32 shared = packed.word >> COUNT_BITS;
    const float share = static_cast<float>(shared >> COLLIDER_BITS) * (1.0f / WHOLE_SHARE);
    return {packed.word & ((1 << COUNT_BITS) - 1), packed.margin, {collider_of(shared), share}};
}

// Lists the nearest contacts within `reach`, at the colliders' current poses, or at their previous
// poses if `before`. With `for_liquid`, small bodies give no contacts, and concave meshes are
// smoothed.
LARGE_FN Nearby find_nearby(const Scene& a, Vec3 position, float reach,
                            Contact (&list)[MAX_SURFACES], bool before = false,
                            bool for_liquid = false) {
    Nearby nearby = {0, reach};
    float freedom = FAR;
    Rival rival = {{FAR, {}}, 0};
    // `search(shape, point, visit)` finds one collider's surfaces.
    const auto search_collider = [&](u32 k, auto search) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        const Pose& pose = before ? collider.from : collider.to;
        const float nearest = search(
            collider.shape, to_local(pose, position),
            [&](Surface surface, Vec3 bend, u32 triangle) INLINE_LAMBDA {
                if (for_liquid && is_small(collider)) return;
                if (for_liquid) surface.distance += inset_of(a.step, collider);
                const Contact contact = {rotate(pose.rotation, surface.normal), surface.distance,
                                         rotate(pose.rotation, bend), part_of(k, triangle)};
                if (a.bodies.count && nearby.count) update_rival(a, list[0], contact, rival);
                insert(list, nearby.count, contact, for_liquid);
            });
        // The margin allows for twice the collider's current speed at this point, as it may turn or
        // be pushed. A rigid body's speed in later substeps is unknown.
        const float speed =
            2.0f * length(frame_velocity(collider, position)) + collider.shape.speed;
        const float later = collider.body_index == NO_BODY ? speed * a.step.list_time_left : FAR;
        nearby.margin = min(nearby.margin, nearest - speed * a.step.dt);
        freedom = min(freedom, nearest - speed * a.step.dt - later);
    };
    const auto in_primitive = [&](const Shape& shape, Vec3 point, auto visit) INLINE_LAMBDA {
        const Surface surface = primitive_surface(shape, point);
        if (surface.distance < reach)
            visit(surface, for_liquid ? bend_of(shape, surface) : Vec3{}, 0);
        return surface.distance;
    };
    const auto in_mesh = [&](const Shape& shape, Vec3 point, auto visit) INLINE_LAMBDA {
        return for_each_surface(
            shape, point, reach, a.step.radius, for_liquid, before ? a.step.dt : 0.0f,
            [&](const Face& face) INLINE_LAMBDA {
                if (!for_liquid) return visit(face, {}, face.triangle);
                const Surface smooth = phong_surface(shape, face, point, a.step.radius);
                if (!face.on_edge)
                    return visit(smooth, tight_bend(shape, face, a.step.radius), face.triangle);
                // An edge bulges with its triangle, or the distance would jump there.
                Surface edge = sharpen_rim(shape, face, point);
                edge.distance += smooth.distance - face.distance;
                visit(edge, edge_bend(shape, face), face.triangle);
            });
    };
    const float unseen = for_each_collider_by_kind(
        a, position, reach, [&](u32 k) INLINE_LAMBDA { search_collider(k, in_primitive); },
        [&](u32 k) INLINE_LAMBDA { search_collider(k, in_mesh); });
    if (freedom > reach) nearby.margin = min(freedom, unseen);
    if (rival.surface.distance < FAR && !before)
        nearby.shared = shared_load(a, position, list[0], rival);
    return nearby;
}

// Calls `visit(contact)` for the closest point of each collider within `reach`.
template <typename Visit>
FN void for_each_nearest(const Scene& a, Vec3 position, float reach, Visit visit) {
    for_each_collider(a, position, position, reach, [&](u32 k) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        const Face face = shape_surface(collider.shape, to_local(collider.to, position), reach);
        if (face.distance >= reach) return;
        const Vec3 normal = rotate(collider.to.rotation, face.normal);
        visit(Contact{normal, face.distance, {}, part_of(k, face.triangle)});
    });
}

// A strided view of a particle's contacts, in the `contacts` buffer or in a local array.
struct Contacts {
    const Contact* first;
    u32 stride;
    Nearby nearby;
};

template <typename Args>
FN Contacts stored_contacts(const Args& a, u32 i) {
    if (!a.nearby) return {};
    return {a.contacts + i, a.capacity, unpack_nearby(a.nearby[i])};
}

template <typename Visit>
FN void for_each_contact(const Contacts& contacts, Visit visit) {
    for (u32 k = 0; k < contacts.nearby.count; ++k) {
        const Contact contact = contacts.first[k * contacts.stride];
        visit(contact);
    }
}

// Follows the reaction to a velocity `change` at the contact with `part`, and moves a share of it
// to the other solid. See collision/load_sharing.h.
FN void share_reaction(const CoupledScene& a, const Contacts& contacts, u32 part, Vec3 position,
                       Vec3 change, float mass) {
    const SharedLoad shared = contacts.nearby.shared;
    if (shared.share == 0.0f || contacts.first->part != part) return;
    add_reaction(a, collider_of(part), position, change * (-shared.share * mass));
    add_collision(a, shared.collider, position, change * shared.share, mass);
}
