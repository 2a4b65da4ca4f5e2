// The surfaces of colliders that a particle feels.
#pragma once
#include "shapes.h"

// Calls `touch(surface)` for a mesh's surfaces within `reach`, up to the three that meet in a
// corner. Returns the distance to the nearest, or less.
template <typename Touch>
FN float for_each_surface(const Shape& mesh, Vec3 at, float reach, Touch touch) {
    // A call of its own compiles to a search without blinds, which is much the quicker.
    const Face first = mesh_surface(mesh, at, reach, Blinds{});
    if (!(first.distance < reach)) return first.distance;
    touch(first);
    if (first.open > reach + first.distance) return first.distance;
    for (Blinds blinds = {1, first, first}; blinds.count < 3; ++blinds.count) {
        blinds.second = mesh_surface(mesh, at, reach, blinds);
        if (!(blinds.second.distance < reach)) break;
        touch(blinds.second);
    }
    return first.distance;
}

// As `for_each_collider`, but with meshes apart. They come after the search for them, where the
// threads of a warp are together again.
template <typename Primitive, typename Mesh>
FN float for_each_kind(const Args& a, Vec3 at, float reach, Primitive primitive, Mesh mesh) {
    constexpr u32 ROOM = 8;
    for (u32 done = 0;; done += ROOM) {
        u32 meshes[ROOM], met = 0;
        const float unseen = for_each_collider(a, at, at, reach, [&](u32 k) INLINE_LAMBDA {
            if (a.colliders[k].shape.kind != SHAPE_MESH) {
                if (done == 0) primitive(k);
            } else if (met++ - done < ROOM) {
                meshes[met - 1 - done] = k;
            }
        });
        for (u32 m = 0; m < lesser(met - done, ROOM); ++m) mesh(meshes[m]);
        if (met <= done + ROOM) return unseen;
    }
}

// Adds a contact to a list that is in order of distance, and in which none hides another.
FN void insert(Contact (&list)[MAX_SURFACES], u32& count, Contact added) {
    const auto covers = [](const Contact& nearer, const Contact& other) {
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
// moved.
LARGE_FN Nearby find_nearby(const Args& a, Vec3 at, float reach, Contact (&list)[MAX_SURFACES],
                            bool before = false) {
    Nearby nearby = {0, reach, 0.0f};
    float freedom = FAR;
    // `search(shape, point, touch)` finds a collider's surfaces.
    const auto look = [&](u32 k, auto search) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        const Pose& pose = before ? collider.from : collider.to;
        const float nearest =
            search(collider.shape, to_local(pose, at), [&](Surface surface) INLINE_LAMBDA {
                insert(list, nearby.count,
                       {rotate(pose.rotation, surface.normal), surface.distance, 1.0f, k});
            });
        // Twice its present speed here, as it may turn or be pushed. A body's next is not known.
        const float speed = 2.0f * length(velocity_at(collider, at));
        const float later = collider.carrier == NO_CARRIER ? speed * a.p.time_left : FAR;
        nearby.margin = lesser(nearby.margin, nearest - speed * a.p.h);
        freedom = lesser(freedom, nearest - speed * a.p.h - later);
    };
    const auto in_primitive = [&](const Shape& shape, Vec3 point, auto touch) INLINE_LAMBDA {
        const Surface surface = primitive_surface(shape, point);
        if (surface.distance < reach) touch(surface);
        return surface.distance;
    };
    const auto in_mesh = [&](const Shape& shape, Vec3 point, auto touch)
                             INLINE_LAMBDA { return for_each_surface(shape, point, reach, touch); };
    const float unseen = for_each_kind(
        a, at, reach, [&](u32 k) INLINE_LAMBDA { look(k, in_primitive); },
        [&](u32 k) INLINE_LAMBDA { look(k, in_mesh); });
    if (freedom > reach) nearby.margin = lesser(freedom, unseen);
    // Faces that meet at less than about 66° hold much the same solid. The weight depends on that
    // angle alone, so that the forces stay the gradient of an energy.
    for (u32 k = 1; k < nearby.count; ++k) {
        for (u32 m = 0; m < k; ++m) {
            list[k].weight *= clamp(1.0f - 2.5f * dot(list[k].normal, list[m].normal), 0.0f, 1.0f);
        }
    }
    return nearby;
}

// A particle's contacts, wherever they are kept.
struct Contacts {
    const Contact* first;
    u32 stride;
    Nearby nearby;
};

FN Contacts stored_contacts(const Args& a, u32 i) {
    if (!a.nearby) return {};
    return {a.contacts + i, a.capacity, a.nearby[i]};
}

template <typename Touch>
FN void for_each_contact(const Contacts& contacts, Touch touch) {
    for (u32 k = 0; k < contacts.nearby.count; ++k) {
        const Contact contact = contacts.first[k * contacts.stride];
        touch(contact);
    }
}
