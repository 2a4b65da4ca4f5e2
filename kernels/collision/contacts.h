// The surfaces of colliders that a particle feels.
#pragma once
#include "collision/mesh_normals.h"
#include "collision/shapes.h"

// Calls `touch(face)` for a mesh's surfaces within `reach`, up to the four that meet in the
// corner of a slit. Returns the distance to the nearest, or less.
template <typename Visit>
FN float for_each_surface(const Shape& mesh, Vec3 position, float reach, float tight, Visit touch) {
    // A call of its own compiles to a search without blinds, which is much the quicker.
    const Face first = mesh_surface(mesh, position, reach, Occluders{});
    if (!(first.distance < reach)) return first.distance;
    touch(first);
    if (first.open > reach + first.distance) return first.distance;
    static_assert(MAX_SURFACES == 4, "the blinds are set by name, to stay in registers");
    for (Occluders occluders = {1, {first, first, first}, tight}; occluders.count < 4;
         ++occluders.count) {
        const Face next = mesh_surface(mesh, position, reach, occluders);
        if (!(next.distance < reach)) break;
        touch(next);
        occluders.surfaces[2] = next;
        if (occluders.count == 1) occluders.surfaces[1] = next;
    }
    return first.distance;
}

// As `for_each_collider`, but with meshes apart. They come after the search for them, where the
// threads of a warp are together again.
template <typename Primitive, typename Mesh>
FN float for_each_kind(const Scene& a, Vec3 position, float reach, Primitive primitive, Mesh mesh) {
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

// Whether liquid passes through it. See sph/small_bodies.h.
FN bool is_small(const Collider& collider) { return collider.volume > 0.0f; }

// Images crowd behind a convex surface, which thickens a solid by about INSET spacings squared
// times its mean curvature. So liquid takes it to be that much smaller, up to MAX_INSET spacings,
// and it displaces its true volume. The box round it has much the same mean curvature.
constexpr float INSET = 0.03f, MAX_INSET = 0.1f;

FN float inset_of(const StepParams& p, const Collider& collider) {
    const Vec3 half = collider.box_half_size * (0.5f / p.radius);
    const float curvature = 0.125f * TAU * (half.x + half.y + half.z) /
                            (half.x * half.y + half.y * half.z + half.z * half.x + 1e-20f);
    return 2.0f * p.radius * min(INSET * curvature, MAX_INSET);
}

// To a liquid, two faces whose normals have a cosine above BENT are one bent wall. Below CORNER
// they are two.
constexpr float CORNER = 0.42f, BENT = 0.48f;

// Adds a contact to a list that is in order of distance, and in which none hides another.
FN void insert(Contact (&list)[MAX_SURFACES], u32& count, Contact added, bool for_liquid) {
    const auto covers = [&](const Contact& nearer, const Contact& other) {
        if (for_liquid && dot(nearer.normal, other.normal) > BENT) return true;
        // A flat face of a corner has images until it is out of reach.
        if (for_liquid && dot(other.bend, other.bend) == 0.0f) return false;
        return hides({nearer.distance, nearer.normal}, other.normal * other.distance);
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

// Lists the nearest surfaces within `reach`, as the colliders stand now, or `before` they last
// moved. `for_liquid`, small bodies have none, and concave meshes are rounded.
LARGE_FN Nearby find_nearby(const Scene& a, Vec3 position, float reach,
                            Contact (&list)[MAX_SURFACES], bool before = false,
                            bool for_liquid = false) {
    Nearby nearby = {0, reach};
    float freedom = FAR;
    // `search(shape, point, touch)` finds a collider's surfaces.
    const auto look = [&](u32 k, auto search) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        const Pose& pose = before ? collider.from : collider.to;
        const float nearest = search(collider.shape, to_local(pose, position),
                                     [&](Surface surface, Vec3 bend) INLINE_LAMBDA {
                                         if (for_liquid && is_small(collider)) return;
                                         if (for_liquid)
                                             surface.distance += inset_of(a.step, collider);
                                         insert(list, nearby.count,
                                                {rotate(pose.rotation, surface.normal),
                                                 surface.distance, rotate(pose.rotation, bend), k},
                                                for_liquid);
                                     });
        // Twice its present speed here, as it may turn or be pushed. A body's next is not known.
        const float speed = 2.0f * length(velocity_at(collider, position));
        const float later = collider.body_index == NO_BODY ? speed * a.step.time_left : FAR;
        nearby.margin = min(nearby.margin, nearest - speed * a.step.dt);
        freedom = min(freedom, nearest - speed * a.step.dt - later);
    };
    const auto in_primitive = [&](const Shape& shape, Vec3 point, auto touch) INLINE_LAMBDA {
        const Surface surface = primitive_surface(shape, point);
        if (surface.distance < reach) touch(surface, for_liquid ? bend_of(shape, surface) : Vec3{});
        return surface.distance;
    };
    const auto in_mesh = [&](const Shape& shape, Vec3 point, auto touch) INLINE_LAMBDA {
        return for_each_surface(
            shape, point, reach, for_liquid ? 0.5f * CLOSED_CURVATURE / a.step.radius : 0.0f,
            [&](const Face& face) INLINE_LAMBDA {
                if (!for_liquid) return touch(face, {});
                if (face.on_edge)
                    return touch(sharpened(shape, face, point), edge_bend(shape, face));
                touch(rounded(shape, face.triangle, point, face, a.step.radius),
                      tight_bend(shape, face, a.step.radius));
            });
    };
    const float unseen = for_each_kind(
        a, position, reach, [&](u32 k) INLINE_LAMBDA { look(k, in_primitive); },
        [&](u32 k) INLINE_LAMBDA { look(k, in_mesh); });
    if (freedom > reach) nearby.margin = min(freedom, unseen);
    return nearby;
}

// Calls `touch(contact)` for the nearest point of each collider within `reach`.
template <typename Visit>
FN void for_each_nearest(const Scene& a, Vec3 position, float reach, Visit touch) {
    for_each_collider(a, position, position, reach, [&](u32 k) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        const Surface surface =
            shape_surface(collider.shape, to_local(collider.to, position), reach);
        if (surface.distance < reach)
            touch(Contact{rotate(collider.to.rotation, surface.normal), surface.distance, {}, k});
    });
}

// A particle's contacts, wherever they are kept.
struct Contacts {
    const Contact* first;
    u32 stride;
    Nearby nearby;
};

template <typename Args>
FN Contacts stored_contacts(const Args& a, u32 i) {
    if (!a.nearby) return {};
    return {a.contacts + i, a.capacity, a.nearby[i]};
}

template <typename Visit>
FN void for_each_contact(const Contacts& contacts, Visit touch) {
    for (u32 k = 0; k < contacts.nearby.count; ++k) {
        const Contact contact = contacts.first[k * contacts.stride];
        touch(contact);
    }
}
