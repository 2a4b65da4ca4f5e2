// The surfaces of colliders that a particle feels.
#pragma once
#include "shapes.h"

// Calls `touch(surface)` for a collider's surfaces within `reach`: a primitive's one, or up to the
// three that meet in a corner of a mesh. Returns the distance to the nearest, or less.
template <typename Touch>
FN float for_each_surface(const Shape& shape, const Pose& pose, Vec3 at, float reach, Touch touch) {
    const Vec3 local = to_local(pose, at);
    const bool is_mesh = shape.kind == SHAPE_MESH;
    float nearest = FAR;
    for (Blinds blinds = {};; ++blinds.count) {
        const Surface surface =
            is_mesh ? mesh_surface(shape, local, reach, blinds) : primitive_surface(shape, local);
        nearest = lesser(surface.distance, nearest);
        if (!(surface.distance < reach)) return nearest;
        touch(Surface{surface.distance, rotate(pose.rotation, surface.normal)});
        if (!is_mesh || blinds.count == 2) return nearest;
        if (blinds.count == 0) blinds.first = surface;
        blinds.second = surface;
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
    const float unseen = for_each_collider(a, at, at, reach, [&](u32 k) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        const Pose& pose = before ? collider.from : collider.to;
        const float nearest =
            for_each_surface(collider.shape, pose, at, reach, [&](Surface surface) INLINE_LAMBDA {
                insert(list, nearby.count, {surface.normal, surface.distance, 1.0f, k});
            });
        // Twice its present speed here, as it may turn or be pushed. A body's next is not known.
        const float speed = 2.0f * length(velocity_at(collider, at));
        const float later = collider.carrier == NO_CARRIER ? speed * a.p.time_left : FAR;
        nearby.margin = lesser(nearby.margin, nearest - speed * a.p.h);
        freedom = lesser(freedom, nearest - speed * a.p.h - later);
    });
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
