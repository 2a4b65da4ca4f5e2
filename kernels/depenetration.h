// Particles that are inside a solid, or squeezed between two.
//
// Once a step, each such particle is marked as embedded, and aimed at the nearest open space that
// no other solid keeps it from. Until it is out, it feels no other particle, nor the solid that it
// is in.
#pragma once
#include "bounds.h"
#include "materials.h"
#include "sweep.h"

// In radii: a gap that squeezes a particle, and one that is wide enough to go to.
constexpr float SQUEEZING_GAP = 1.2f, OPEN_WIDTH = 1.7f;
// It leaves at this many times its distance from open space a second, within these speeds in m/s,
// and at no less than so many radii a second.
constexpr float EXIT_RATE = 4.0f, LEAST_EXIT_SPEED = 0.5f, TOP_EXIT_SPEED = 2.0f, EXIT_RADII = 8.0f;
// Open space is looked for at so many distances, each this many times the last.
constexpr u32 EXIT_RANGES = 24;
constexpr float EXIT_GROWTH = 1.35f;
// A particle that is already going somewhere, as from a nozzle, keeps on for this many times as
// far.
constexpr float PERSISTENCE = 3.0f;

FN bool is_solid_to(const Args& a, u32 tag, const Collider& collider) {
    if (!a.strain && !a.spin) return collider.has_core;
    return !is_small(collider) || material_of(a, tag).is_grain;
}

// A collider that a point is in, or NO_COLLIDER. A model is looked at once, by its last part.
template <typename IsSuspect>
FN u32 container_of(const Args& a, u32 tag, Vec3 at, IsSuspect is_suspect) {
    u32 found = NO_COLLIDER;
    for_each_collider(a, at, at, 1e-3f * a.p.radius, [&](u32 k) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        if (k < found && collider.next_part <= k && is_suspect(collider) &&
            is_solid_to(a, tag, collider) && is_inside(a, k, at))
            found = k;
    });
    return found;
}

// A collider that leaves a point less than `gap` from the solid opposite, or NO_COLLIDER.
LARGE_FN u32 squeezer_of(const Args& a, u32 tag, Vec3 at, float gap) {
    Contact list[MAX_SURFACES];
    Contacts contacts = {list, 1, {}};
    for_each_nearest(a, at, gap, [&](const Contact& contact) INLINE_LAMBDA {
        if (is_solid_to(a, tag, a.colliders[contact.collider]))
            insert(list, contacts.nearby.count, contact, false);
    });
    const NearBounds bounds = near_bounds(a.p, at, gap);
    u32 found = NO_COLLIDER;
    for_each_contact(contacts, [&](const Contact& one) INLINE_LAMBDA {
        const auto oppose = [&](Surface other) INLINE_LAMBDA {
            if (dot(one.normal, other.normal) < -0.7f && one.distance + other.distance < gap &&
                (found == NO_COLLIDER || firmness_of(a, one.collider) < firmness_of(a, found)))
                found = one.collider;
        };
        for_each_face(a.p, bounds, oppose);
        for_each_contact(contacts, [&](const Contact& other)
                                       INLINE_LAMBDA { oppose({other.distance, other.normal}); });
    });
    return found;
}

enum Passage : u32 { SHUT, THROUGH_SOLIDS, CLEAR };

// Whether `to` is open space, and what lies on the way there.
LARGE_FN Passage passage_to(const Args& a, u32 tag, Vec3 from, Vec3 to) {
    Vec3 kept = to, velocity = {0, 0, 0};
    if (keep_inside(a.p.walls, a.p.time_left, 0.1f * a.p.radius, 0.0f, kept, velocity) ||
        container_of(a, tag, to, [](const Collider&) { return true; }) != NO_COLLIDER ||
        squeezer_of(a, tag, to, OPEN_WIDTH * a.p.radius) != NO_COLLIDER)
        return SHUT;
    Passage passage = CLEAR;
    for_each_collider(
        a, lesser(from, to), greater(from, to), SKIN * a.p.radius, [&](u32 k) INLINE_LAMBDA {
            const Collider& collider = a.colliders[k];
            if (passage == SHUT || !is_solid_to(a, tag, collider) || is_inside(a, k, from)) return;
            const Stop stop = trace(collider.shape, to_local(collider.to, from),
                                    to_local(collider.to, to), 0.5f * SKIN * a.p.radius);
            if (dot(stop.normal, stop.normal) > 0.0f)
                passage = has_inside(collider) ? THROUGH_SOLIDS : SHUT;
        });
    return passage;
}

struct Exit {
    Passage passage;
    Vec3 direction;
    float distance;
};

// `slip` is the particle's velocity against the collider.
LARGE_FN Exit find_exit(const Args& a, u32 tag, const Collider& collider, Vec3 at, Vec3 slip) {
    const Mat3& axes = collider.to.rotation;
    const Surface nearest =
        shape_surface(collider.shape, to_local(collider.to, at), 1e4f * a.p.radius);
    // A mesh's normal points at the particle.
    const Vec3 outward =
        rotate(axes, nearest.normal) * (collider.shape.kind == SHAPE_MESH ? -1.0f : 1.0f);
    const float depth = fabsf(nearest.distance) + a.p.radius;
    Exit best = {SHUT, {0, 0, 0}, 0.0f};
    float range = a.p.radius;
    KEEP_ROLLED
    for (u32 turn = 0; turn < EXIT_RANGES; ++turn, range *= EXIT_GROWTH) {
        // Its own way, the shortest, the six axes, and the eight diagonals.
        KEEP_ROLLED
        for (u32 way = 0; way < 16; ++way) {
            if (way == 0 && length(slip) < 0.5f * LEAST_EXIT_SPEED) continue;
            if (way == 1 && (depth > range) == (turn + 1 < EXIT_RANGES)) continue;
            if (way > 1 && range < depth - a.p.radius && nearest.distance < 0.0f) break;
            const auto side = [way](u32 bit) { return way & bit ? -1.0f : 1.0f; };
            const Vec3 axis = way < 4 ? axes.x : way < 6 ? axes.z : axes.y;
            const Vec3 diagonal = rotate(axes, Vec3{side(1), side(2), side(4)});
            const Vec3 direction = direction_of(way == 0   ? slip
                                                : way == 1 ? outward
                                                : way < 8  ? axis * side(1)
                                                           : diagonal);
            const float distance = way == 0   ? PERSISTENCE * range
                                   : way == 1 ? greater(range, depth)
                                              : range;
            const Passage passage = passage_to(a, tag, at, at + direction * distance);
            if (passage > best.passage) best = {passage, direction, distance};
            if (passage == CLEAR) return best;
        }
    }
    return best;
}

// Comes before a step's first listing. `time_left` is the whole step.
FN void depenetrate(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 at = a.position[i].at;
    const auto [velocity, tag] = a.velocity[i];
    const bool was_embedded = is_embedded(tag);
    const bool is_new =
        was_embedded || (a.strain ? a.strain[i].rest == 0.0f : !a.spin || !a.home[i]);
    u32 holder =
        container_of(a, tag, at, [&](const Collider& own) { return is_new || !own.is_settled; });
    if (holder == NO_COLLIDER && (a.strain || a.spin)) {
        bool is_pressed = was_embedded;
        for_each_collider(a, at, at, a.p.radius,
                          [&](u32 k) INLINE_LAMBDA { is_pressed |= !a.colliders[k].is_settled; });
        if (is_pressed) holder = squeezer_of(a, tag, at, SQUEEZING_GAP * a.p.radius);
    }
    if (holder == NO_COLLIDER) {
        if (was_embedded) a.velocity[i].tag = tag & ~TAG_EMBEDDED;
        return;
    }
    const Collider& collider = a.colliders[holder];
    const Vec3 carried = velocity_at(collider, at), slip = velocity - carried;
    const Exit exit = find_exit(a, tag, collider, at, slip);
    const float speed = greater(clamp(EXIT_RATE * exit.distance, LEAST_EXIT_SPEED, TOP_EXIT_SPEED),
                                EXIT_RADII * a.p.radius);
    Vec3 leaving = exit.direction * greater(speed, dot(slip, exit.direction));
    if (exit.passage == THROUGH_SOLIDS) {
        // It is walled in by solids, which its own motion would not pass.
        a.position[i].at = at + exit.direction * (speed * a.p.time_left);
        leaving = {0, 0, 0};
    }
    a.velocity[i] = {keep_finite(carried + leaving), tag | TAG_EMBEDDED};
    if (a.strain) a.strain[i] = {0.0f, 0.0f};
}

// Whether collider `k` stops a particle that began the substep at `start`.
FN bool stops(const Args& a, u32 k, u32 tag, Vec3 start) {
    const Collider& collider = a.colliders[k];
    // The point is taken along with the collider, which has moved already.
    return is_solid_to(a, tag, collider) &&
           !(is_embedded(tag) &&
             is_inside(a, k, to_world(collider.to, to_local(collider.from, start))));
}
