// Keeping particles on their own side of every collider, however thin or fast.
//
// The tangent planes of a particle's contacts stop nearly all motion into a collider. A particle
// that moves further than it is from any surface is then traced along its path as each collider
// sees it, in strides that are shorter than the distance to that collider (Hart 1996).
#pragma once
#include "collision/rigid_bodies.h"
#include "collision/bounds.h"
#include "collision/contacts.h"

constexpr u32 NO_COLLIDER = ~0u;

// No centre comes nearer to a surface than this many radii, unless it starts there.
constexpr float SKIN = 0.25f;
// A trace that takes more strides ends where it has got to.
constexpr u32 MAX_TRACE_STEPS = 48;

// Takes away a particle's speed into a collider, with that collider's friction and restitution.
// Returns the sliding velocity that friction took.
LARGE_FN Vec3 resolve_impact(const CoupledScene& a, u32 k, float mass, Vec3 normal, Vec3 position,
                             Vec3& velocity) {
    const Collider& collider = a.colliders[k];
    const Vec3 relative = velocity - velocity_at(collider, position);
    const float closing = -dot(relative, normal);
    if (closing <= 0.0f) return {0, 0, 0};
    const float bounce = closing * (1.0f + max(collider.restitution, 0.0f));
    const Vec3 held =
        clamp_length(relative + normal * closing, max(collider.friction, 0.0f) * bounce);
    velocity += normal * bounce - held;
    add_reaction(a, k, position, (normal * bounce - held) * mass);
    return held;
}

// Moves `position`, where a particle from `start` would end the substep, to at least
// `clearance(contact)` in front of each contact's plane.
template <typename Clearance>
FN void project_out_of_contacts(const CoupledScene& a, const Contacts& contacts, float mass,
                                Vec3 start, Vec3& position, Vec3& velocity, Clearance clearance) {
    for (u32 turn = 0; turn < min(contacts.nearby.count, 2u); ++turn) {
        for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
            // Further off, a plane would stop particles that pass beside an edge.
            if (contact.distance > 2.0f * a.step.radius) return;
            // One that is inside is left to `depenetrate`.
            if (contact.distance < 0.0f) return;
            const Collider& collider = a.colliders[contact.collider];
            const Vec3 local_normal = inverse_rotate(collider.from.rotation, contact.normal);
            const Vec3 normal = rotate(collider.to.rotation, local_normal);
            const float gained = dot(normal, position - start) +
                                 dot(normal - contact.normal, start - collider.from.center) -
                                 dot(normal, collider.to.center - collider.from.center);
            const float depth = clearance(contact) - contact.distance - gained;
            if (depth <= 0.0f) return;
            position += normal * depth;
            position -=
                resolve_impact(a, contact.collider, mass, normal, position, velocity) * a.step.dt;
        });
    }
}

// How far along a path a particle gets, 0 to 1, and the surface that stops it.
struct TraceHit {
    float share;
    Vec3 normal;
};

LARGE_FN TraceHit sphere_trace(const Shape& shape, Vec3 from, Vec3 to, float skin,
                               u32 strides = MAX_TRACE_STEPS) {
    const float way = length(to - from);
    float reached = 0.0f, tried = 0.0f, room = 0.0f;
    for (u32 stride = 0; stride < strides; ++stride) {
        const float left = way * (1.0f - tried);
        const Surface surface =
            shape_surface(shape, from + (to - from) * tried, left + 2.0f * skin);
        // What starts inside a solid is left to `depenetrate`.
        if (stride == 0 && surface.distance <= 0.0f) return {1.0f, {}};
        if (surface.distance < min(0.99f * skin, room)) return {reached, surface.normal};
        room = surface.distance;
        if (left <= max(room - skin, 0.0f)) return {1.0f, {}};
        reached = tried;
        tried = min(tried + max(room - skin, 0.5f * room) / way, 1.0f);
    }
    return {reached, {0, 0, 0}};
}

// Of two colliders that crush a particle, it is forced into the less firm: into a moving solid
// before a moving sheet, and never into what is at rest.
FN float firmness_of(const Scene& a, u32 k) {
    const Collider& collider = a.colliders[k];
    const float speeds = dot(collider.velocity, collider.velocity) +
                         dot(collider.angular_velocity, collider.angular_velocity);
    if (collider.body_index == NO_BODY && speeds == 0.0f) return FAR;
    const float size = length(collider.box_half_size);
    return size > 0.0f ? size : 0.5f * FAR;
}

// Ends the move from `start` to `position` before the first collider in its way whose index
// `is_solid`. The move is that of the latest substep if `timed`, and otherwise takes no time.
template <typename IsSolid>
FN void sweep(const CoupledScene& a, bool timed, float skin, float mass, Vec3 start, Vec3& position,
              Vec3& velocity, IsSolid is_solid) {
    // A collider that moves takes the particle along, and that way is swept in turn. The last
    // turn is for colliders at rest, which take it nowhere.
    u32 pusher = NO_COLLIDER;
    NO_UNROLL
    for (u32 turn = 0; turn < 4; ++turn) {
        TraceHit first = {1.0f, {}};
        u32 stopper = NO_COLLIDER;
        Vec3 rest = position;
        for_each_collider(
            a, min(start, position), max(start, position), skin, [&](u32 k) INLINE_LAMBDA {
                if (pusher != NO_COLLIDER &&
                    (k == pusher || firmness_of(a, k) < firmness_of(a, pusher)))
                    return;
                if (!is_solid(k) || (turn == 3 && firmness_of(a, k) < FAR)) return;
                const Collider& collider = a.colliders[k];
                const Vec3 from = to_local(timed ? collider.from : collider.to, start);
                const Vec3 to = to_local(collider.to, position);
                const TraceHit stop = sphere_trace(collider.shape, from, to, skin);
                if (stop.share >= first.share) return;
                first = {stop.share, rotate(collider.to.rotation, stop.normal)};
                stopper = k;
                rest = to_world(collider.to, from + (to - from) * stop.share);
            });
        if (stopper == NO_COLLIDER) break;
        position = rest;
        resolve_impact(a, stopper, mass, first.normal, position, velocity);
        if (!timed || firmness_of(a, stopper) == FAR) return;
        pusher = stopper;
    }
    if (pusher != NO_COLLIDER)
        clamp_to_bounds(a.step.bounds, a.step.time_left, skin, 0.0f, position, velocity);
}

// Two solids that a particle touches may push it back and forth between them, while its velocity
// points on into their wedge. So there it keeps no more speed than it has moved with.
FN void stop_in_wedge(const CoupledScene& a, const Contacts& contacts, float mass, float clearance,
                      Vec3 start, Vec3 position, Vec3& velocity) {
    const float reach = 1.1f * clearance;
    if (!contacts.nearby.count || contacts.first->distance > reach) return;
    const NearBounds bounds = near_bounds(a.step, start, reach);
    u32 holder = NO_COLLIDER;
    for_each_contact(contacts, [&](const Contact& one) INLINE_LAMBDA {
        const auto oppose = [&](Surface other) INLINE_LAMBDA {
            if (dot(one.normal, other.normal) < -0.05f && max(one.distance, other.distance) < reach)
                holder = one.collider;
        };
        for_each_face(a.step, bounds, oppose);
        for_each_contact(contacts, [&](const Contact& other)
                                       INLINE_LAMBDA { oppose({other.distance, other.normal}); });
    });
    if (holder == NO_COLLIDER) return;
    const Vec3 carried = velocity_at(a.colliders[holder], start), slip = velocity - carried;
    const float moved = dot((position - start) * (1.0f / a.step.dt) - carried, slip);
    const Vec3 change = slip * (saturate(moved / (dot(slip, slip) + 1e-20f)) - 1.0f);
    velocity += change;
    add_reaction(a, holder, position, change * mass);
}
