// Continuous collision detection (CCD) and contact response, which keep particles from tunneling
// through any collider, however thin or fast.
//
// Projection onto the tangent planes of a particle's contacts stops nearly all motion into a
// collider. A particle that moves farther than its distance from any surface is then swept by
// sphere tracing (Hart 1996), in each collider's local frame. Against a deforming mesh that is
// conservative advancement (Mirtich 1996): each step also allows for the mesh's top speed.
#pragma once
#include "collision/rigid_bodies.h"
#include "collision/bounds.h"
#include "collision/contacts.h"

constexpr u32 NO_COLLIDER = ~0u;

// In radii: the closest that a particle's center comes to a surface, unless it starts closer.
constexpr float SKIN = 0.25f;
// A trace that needs more steps ends at the point that it has reached.
constexpr u32 MAX_TRACE_STEPS = 48;

// Impulse response: removes a particle's velocity into a part, with the collider's
// restitution and Coulomb friction. Returns the tangential velocity that friction removed.
LARGE_FN Vec3 resolve_impact(const CoupledScene& a, u32 part, float mass, Vec3 normal,
                             Vec3 position, Vec3& velocity) {
    const u32 k = collider_of(part);
    const Collider& collider = a.colliders[k];
    const Vec3 relative = velocity - velocity_at(a, part, position);
    const float closing = -dot(relative, normal);
    if (closing <= 0.0f) return {0, 0, 0};
    const float bounce = closing * (1.0f + max(collider.restitution, 0.0f));
    const Vec3 held =
        clamp_length(relative + normal * closing, max(collider.friction, 0.0f) * bounce);
    velocity += normal * bounce - held;
    add_collision(a, k, position, normal * bounce - held, mass);
    return held;
}

// Projects `position`, the predicted end of a substep that began at `start`, to at least
// `clearance(contact)` in front of each contact's plane.
template <typename Clearance>
FN void project_out_of_contacts(const CoupledScene& a, const Contacts& contacts, float mass,
                                Vec3 start, Vec3& position, Vec3& velocity, Clearance clearance) {
    for (u32 iteration = 0; iteration < min(contacts.nearby.count, 2u); ++iteration) {
        for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
            // At a greater distance, the plane would stop particles that pass beside an edge.
            if (contact.distance > 2.0f * a.step.radius) return;
            // So would that of an edge which is listed only to round a crease.
            if (dot(contact.bend, contact.bend) > 0.0f &&
                contact.distance > contacts.first->distance &&
                dot(contact.normal, contacts.first->normal) > BENT)
                return;
            // A particle inside the collider is left to `depenetrate`.
            if (contact.distance < 0.0f) return;
            const Collider& collider = a.colliders[collider_of(contact.part)];
            const Vec3 local_normal = inverse_rotate(collider.from.rotation, contact.normal);
            const Vec3 normal = rotate(collider.to.rotation, local_normal);
            const Vec3 deformed = deformation_velocity(a, contact.part, position) * a.step.dt;
            const float gained = dot(normal, position - start - deformed) +
                                 dot(normal - contact.normal, start - collider.from.center) -
                                 dot(normal, collider.to.center - collider.from.center);
            const float depth = clearance(contact) - contact.distance - gained;
            if (depth <= 0.0f) return;
            position += normal * depth;
            position -=
                resolve_impact(a, contact.part, mass, normal, position, velocity) * a.step.dt;
        });
    }
}

struct TraceHit {
    // The time of impact, as a fraction of the path. 1 if there is none.
    float share;
    // 0 if the trace has run out of steps.
    Vec3 normal;
    // Where the point ends. A deforming mesh carries it along from the time of impact.
    Vec3 rest;
    u32 triangle;
};

// The path takes the `seconds` up to the shape's own moment.
LARGE_FN TraceHit sphere_trace(const Shape& shape, Vec3 from, Vec3 to, float skin,
                               u32 max_steps = MAX_TRACE_STEPS, float seconds = 0.0f) {
    const float deformed = seconds > 0.0f ? shape.speed * seconds : 0.0f;
    const float path_length = length(to - from) + deformed;
    float reached = 0.0f, tried = 0.0f, room = 0.0f;
    Face face;
    for (u32 iteration = 0;; ++iteration) {
        const float left = path_length * (1.0f - tried);
        face = shape_surface(shape, from + (to - from) * tried, left + 2.0f * skin,
                             seconds > 0.0f ? seconds * (1.0f - tried) : 0.0f);
        // A path that starts inside a solid is left to `depenetrate`.
        if (iteration == 0 && face.distance <= 0.0f) return {1.0f, {}, to, 0};
        if (face.distance < min(0.99f * skin, room)) break;
        room = face.distance;
        if (left <= max(room - skin, 0.0f)) return {1.0f, {}, to, 0};
        reached = tried;
        if (iteration + 1 == max_steps) break;
        tried = min(tried + max(room - skin, 0.5f * room) / path_length, 1.0f);
    }
    if (deformed == 0.0f) {
        const Vec3 normal = face.distance < room ? face.normal : Vec3{0, 0, 0};
        return {reached, normal, from + (to - from) * reached, face.triangle};
    }
    const float earlier = seconds * (1.0f - tried);
    const Vec3 foot = from + (to - from) * tried - face.normal * face.distance;
    const Vec3 carried = foot + deformation_velocity(shape, face.triangle, foot, earlier) * earlier;
    const Vec3 normal = turn_with_triangle(shape, face.triangle, earlier, face.normal);
    return {reached, normal, carried + normal * max(min(skin, room), face.distance), face.triangle};
}

// A particle crushed between two colliders is forced into the one with the lower priority: a moving
// solid before a moving sheet, and never a static collider.
FN float crush_priority(const Scene& a, u32 k) {
    const Collider& collider = a.colliders[k];
    const float speeds = dot(collider.velocity, collider.velocity) +
                         dot(collider.angular_velocity, collider.angular_velocity) +
                         collider.shape.speed;
    if (collider.body_index == NO_BODY && speeds == 0.0f) return FAR;
    const float size = length(collider.box_half_size);
    return size > 0.0f ? size : 0.5f * FAR;
}

// The CCD sweep. Ends the move from `start` to `position` before the first collider `k` in its path
// for which `is_solid(k)`. If `timed`, the colliders move as in the latest substep. Otherwise the
// move is instantaneous.
template <typename IsSolid>
FN void sweep(const CoupledScene& a, bool timed, float skin, float mass, Vec3 start, Vec3& position,
              Vec3& velocity, IsSolid is_solid) {
    // A moving collider carries the particle along, and that new path is swept in the next
    // iteration. The last iteration tests only static colliders, which carry it nowhere.
    u32 pusher = NO_COLLIDER;
    NO_UNROLL
    for (u32 iteration = 0; iteration < 4; ++iteration) {
        TraceHit first = {1.0f, {}, position, 0};
        u32 stopper = NO_COLLIDER;
        for_each_collider(
            a, min(start, position), max(start, position), skin, [&](u32 k) INLINE_LAMBDA {
                if (pusher != NO_COLLIDER &&
                    (k == pusher || crush_priority(a, k) < crush_priority(a, pusher)))
                    return;
                if (!is_solid(k) || (iteration == 3 && crush_priority(a, k) < FAR)) return;
                const Collider& collider = a.colliders[k];
                const Vec3 from = to_local(timed ? collider.from : collider.to, start);
                const Vec3 to = to_local(collider.to, position);
                const TraceHit stop = sphere_trace(collider.shape, from, to, skin, MAX_TRACE_STEPS,
                                                   timed ? a.step.dt : 0.0f);
                if (stop.share >= first.share) return;
                first = {stop.share, rotate(collider.to.rotation, stop.normal),
                         to_world(collider.to, stop.rest), stop.triangle};
                stopper = k;
            });
        if (stopper == NO_COLLIDER) break;
        position = first.rest;
        resolve_impact(a, part_of(stopper, first.triangle), mass, first.normal, position, velocity);
        if (!timed || crush_priority(a, stopper) == FAR) return;
        pusher = stopper;
    }
    if (pusher != NO_COLLIDER)
        clamp_to_bounds(a.step.bounds, a.step.time_left, skin, 0.0f, position, velocity);
}

// Two opposing contacts may project a particle back and forth while its velocity still points into
// their wedge. So in a wedge, the relative velocity is limited to the particle's actual
// displacement over the substep.
FN void stop_in_wedge(const CoupledScene& a, const Contacts& contacts, float mass, float clearance,
                      Vec3 start, Vec3 position, Vec3& velocity) {
    const float reach = 1.1f * clearance;
    if (!contacts.nearby.count || contacts.first->distance > reach) return;
    const NearBounds bounds = near_bounds(a.step, start, reach);
    bool is_wedged = false;
    u32 holder = 0;
    for_each_contact(contacts, [&](const Contact& one) INLINE_LAMBDA {
        const auto oppose = [&](Surface other) INLINE_LAMBDA {
            if (dot(one.normal, other.normal) < -0.05f && max(one.distance, other.distance) < reach)
                is_wedged = true, holder = one.part;
        };
        for_each_face(a.step, bounds, oppose);
        for_each_contact(contacts, [&](const Contact& other)
                                       INLINE_LAMBDA { oppose({other.distance, other.normal}); });
    });
    if (!is_wedged) return;
    const Vec3 wall_velocity = velocity_at(a, holder, start), slip = velocity - wall_velocity;
    const float moved = dot((position - start) * (1.0f / a.step.dt) - wall_velocity, slip);
    const Vec3 change = slip * (saturate(moved / (dot(slip, slip) + 1e-20f)) - 1.0f);
    velocity += change;
    add_collision(a, collider_of(holder), position, change, mass);
}
