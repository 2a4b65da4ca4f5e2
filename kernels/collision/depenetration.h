// Particles that are inside a solid, or squeezed between two.
//
// Once a step, each such particle is marked as embedded, and aimed at the nearest open space that
// no other solid keeps it from. Until it is out, it feels no other particle, nor the solid that it
// is in.
#pragma once
#include "particles/materials.h"
#include "collision/ccd.h"

// In radii: a gap that squeezes a particle, and one that is wide enough to go to.
constexpr float SQUEEZING_GAP = 1.2f, OPEN_WIDTH = 1.7f;
// It leaves at this many times its distance from open space a second, within these speeds in m/s,
// and at no less than so many radii a second.
constexpr float EXIT_RATE = 4.0f, MIN_EXIT_SPEED = 0.5f, MAX_EXIT_SPEED = 2.0f, EXIT_RADII = 8.0f;
// Open space is looked for at so many distances, each this many times the last. Those under one
// radius are only for its own way, so that it does not overlook a pocket that it has all but
// reached.
constexpr u32 EXIT_RANGES = 31;
constexpr float EXIT_GROWTH = 1.35f, FIRST_RANGE = 0.1224f;
// A way out may skim a floor, and is taken to be blocked if it needs more strides.
constexpr u32 EXIT_TRACE_STEPS = 256;
// A particle that is already going somewhere, as from a nozzle, keeps on for this many times as
// far.
constexpr float PERSISTENCE = 3.0f;

// In radii: how near to a solid the way out may lead. The move itself is allowed a little nearer,
// so that it never sticks.
constexpr float EXIT_SKIN = 0.5f * SKIN, EMBEDDED_SKIN = 0.4f * SKIN;

FN bool is_solid_to(const Scene& a, u32 tag, const Collider& collider) {
    if (!a.has_liquid && !a.has_grains) return collider.has_core;
    return !is_small(collider) || material_of(a, tag).is_grain;
}

// A collider that a point is in, or NO_COLLIDER. A model is looked at once, by its last part.
template <typename IsSuspect>
FN u32 container_of(const Scene& a, u32 tag, Vec3 position, IsSuspect is_suspect) {
    u32 found = NO_COLLIDER;
    for_each_collider(a, position, position, 1e-3f * a.step.radius, [&](u32 k) INLINE_LAMBDA {
        const Collider& collider = a.colliders[k];
        if (k < found && collider.next_part <= k && is_suspect(collider) &&
            is_solid_to(a, tag, collider) && is_inside(a, k, position))
            found = k;
    });
    return found;
}

// A collider that leaves a point less than `gap` from the solid opposite, or NO_COLLIDER.
LARGE_FN u32 squeezer_of(const Scene& a, u32 tag, Vec3 position, float gap) {
    Contact list[MAX_SURFACES];
    Contacts contacts = {list, 1, {}};
    for_each_nearest(a, position, gap, [&](const Contact& contact) INLINE_LAMBDA {
        if (is_solid_to(a, tag, a.colliders[contact.collider]))
            insert(list, contacts.nearby.count, contact, false);
    });
    const NearBounds bounds = near_bounds(a.step, position, gap);
    u32 found = NO_COLLIDER;
    for_each_contact(contacts, [&](const Contact& one) INLINE_LAMBDA {
        const auto oppose = [&](Surface other) INLINE_LAMBDA {
            if (dot(one.normal, other.normal) < -0.7f && one.distance + other.distance < gap &&
                (found == NO_COLLIDER || firmness_of(a, one.collider) < firmness_of(a, found)))
                found = one.collider;
        };
        for_each_face(a.step, bounds, oppose);
        for_each_contact(contacts, [&](const Contact& other)
                                       INLINE_LAMBDA { oppose({other.distance, other.normal}); });
    });
    return found;
}

// From the worst to the best.
enum Passage : u32 { SHUT, THROUGH_RESTING, THROUGH_MOVING, CLEAR };

// Whether `to` is open space, and what lies on the way there.
LARGE_FN Passage passage_to(const Scene& a, u32 tag, Vec3 from, Vec3 to) {
    Vec3 kept = to, velocity = {0, 0, 0};
    if (clamp_to_bounds(a.step.bounds, a.step.time_left, EXIT_SKIN * a.step.radius, 0.0f, kept,
                        velocity) ||
        container_of(a, tag, to, [](const Collider&) { return true; }) != NO_COLLIDER ||
        squeezer_of(a, tag, to, OPEN_WIDTH * a.step.radius) != NO_COLLIDER)
        return SHUT;
    Passage passage = CLEAR;
    for_each_collider(
        a, min(from, to), max(from, to), SKIN * a.step.radius, [&](u32 k) INLINE_LAMBDA {
            const Collider& collider = a.colliders[k];
            if (passage == SHUT || !is_solid_to(a, tag, collider) || is_inside(a, k, from)) return;
            const TraceHit stop =
                sphere_trace(collider.shape, to_local(collider.to, from), to_local(collider.to, to),
                             EXIT_SKIN * a.step.radius, EXIT_TRACE_STEPS);
            const Passage own = !has_inside(collider)      ? SHUT
                                : firmness_of(a, k) == FAR ? THROUGH_RESTING
                                                           : THROUGH_MOVING;
            if (stop.share < 1.0f && own < passage) passage = own;
        });
    return passage;
}

struct Exit {
    Passage passage;
    Vec3 direction;
    float distance;
};

// `slip` is the particle's velocity against the collider.
LARGE_FN Exit find_exit(const Scene& a, u32 tag, const Collider& collider, Vec3 position,
                        Vec3 slip) {
    const Mat3& axes = collider.to.rotation;
    const Surface nearest =
        shape_surface(collider.shape, to_local(collider.to, position), 1e4f * a.step.radius);
    // A mesh's normal points at the particle.
    const Vec3 outward =
        rotate(axes, nearest.normal) * (collider.shape.kind == SHAPE_MESH ? -1.0f : 1.0f);
    const float depth = fabsf(nearest.distance) + a.step.radius;
    Exit best = {SHUT, {0, 0, 0}, 0.0f};
    float range = FIRST_RANGE * a.step.radius;
    NO_UNROLL
    for (u32 turn = 0; turn < EXIT_RANGES; ++turn, range *= EXIT_GROWTH) {
        // Its own way, the shortest, the six axes, and the eight diagonals.
        NO_UNROLL
        for (u32 way = 0; way < (range < 0.99f * a.step.radius ? 1u : 16u); ++way) {
            if (way == 0 && length(slip) < 0.5f * MIN_EXIT_SPEED) continue;
            if (way == 1 && (depth > range) == (turn + 1 < EXIT_RANGES)) continue;
            if (way > 1 && range < depth - a.step.radius && nearest.distance < 0.0f) break;
            const auto side = [way](u32 bit) { return way & bit ? -1.0f : 1.0f; };
            const Vec3 axis = way < 4 ? axes.x : way < 6 ? axes.z : axes.y;
            const Vec3 diagonal = rotate(axes, Vec3{side(1), side(2), side(4)});
            const Vec3 direction = normalize(way == 0   ? slip
                                             : way == 1 ? outward
                                             : way < 8  ? axis * side(1)
                                                        : diagonal);
            const float distance = way == 0   ? PERSISTENCE * range
                                   : way == 1 ? max(range, depth)
                                              : range;
            const Passage passage = passage_to(a, tag, position, position + direction * distance);
            if (passage > best.passage) best = {passage, direction, distance};
            if (passage == CLEAR) return best;
        }
    }
    return best;
}

struct Depenetrate : Scene,
                     Reads<state, Optional<history_index>>,
                     Writes<point, motion, Optional<density_state>> {};

// Comes before a step's first listing. `time_left` is the whole step.
FN void depenetrate(const Depenetrate& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 position = a.point[i].position;
    const Vec3 velocity = a.motion[i].velocity;
    const u32 tag = a.motion[i].tag;
    const bool was_embedded = is_embedded(tag);
    const bool is_new = was_embedded || (a.density_state ? a.density_state[i].rest == 0.0f
                                                         : !a.history_index || !a.history_index[i]);
    u32 holder = container_of(a, tag, position,
                              [&](const Collider& own) { return is_new || !own.is_settled; });
    if (holder == NO_COLLIDER && (a.has_liquid || a.has_grains)) {
        bool is_pressed = was_embedded;
        for_each_collider(a, position, position, a.step.radius,
                          [&](u32 k) INLINE_LAMBDA { is_pressed |= !a.colliders[k].is_settled; });
        if (is_pressed) holder = squeezer_of(a, tag, position, SQUEEZING_GAP * a.step.radius);
    }
    if (holder == NO_COLLIDER) {
        if (was_embedded) a.motion[i].tag = tag & ~TAG_EMBEDDED;
        return;
    }
    const Collider& collider = a.colliders[holder];
    const Vec3 carried = velocity_at(collider, position), slip = velocity - carried;
    Exit exit = find_exit(a, tag, collider, position, slip);
    // Only what is buried in the level may pass through more of it, or a crush would leak.
    if (exit.passage == THROUGH_RESTING &&
        !(firmness_of(a, holder) == FAR && is_inside(a, holder, position)))
        exit = {};
    const float speed = max(clamp(EXIT_RATE * exit.distance, MIN_EXIT_SPEED, MAX_EXIT_SPEED),
                            EXIT_RADII * a.step.radius);
    Vec3 leaving = exit.direction * max(speed, dot(slip, exit.direction));
    if (exit.passage == THROUGH_RESTING || exit.passage == THROUGH_MOVING) {
        // It is walled in by solids, which its own motion would not pass.
        a.point[i].position =
            position + exit.direction * min(speed * a.step.time_left, exit.distance);
        leaving = {0, 0, 0};
    }
    // One that skims another solid would catch on it.
    for_each_nearest(
        a, a.point[i].position, SKIN * a.step.radius, [&](const Contact& near) INLINE_LAMBDA {
            if (is_solid_to(a, tag, a.colliders[near.collider]) &&
                !is_inside(a, near.collider, a.point[i].position))
                leaving += near.normal *
                           (0.5f * (SKIN * a.step.radius - near.distance) / a.step.time_left);
        });
    a.motion[i] = {keep_finite(carried + leaving), tag | TAG_EMBEDDED};
    if (a.density_state) a.density_state[i] = {0.0f, 0.0f};
}
PASS(depenetrate, Depenetrate, PER_PARTICLE)

// Whether collider `k` stops a particle that began the substep at `start`.
FN bool stops(const Scene& a, u32 k, u32 tag, Vec3 start) {
    const Collider& collider = a.colliders[k];
    // The point is taken along with the collider, which has moved already.
    return is_solid_to(a, tag, collider) &&
           !(is_embedded(tag) &&
             is_inside(a, k, to_world(collider.to, to_local(collider.from, start))));
}

// How far the bounds keep a particle off. They must not push an embedded one out of its way.
FN float bounds_margin(const StepParams& p, u32 tag, float clearance) {
    return is_embedded(tag) ? EMBEDDED_SKIN * p.radius : clearance;
}

// Ends a particle's move, once it has been kept `clearance` off its contacts' planes.
FN void end_move(const CoupledScene& a, const Contacts& contacts, u32 tag, float mass,
                 float clearance, Vec3 start, Vec3& position, Vec3& velocity) {
    if (length(position - start) > contacts.nearby.margin - SKIN * a.step.radius) {
        const float skin = (is_embedded(tag) ? EMBEDDED_SKIN : SKIN) * a.step.radius;
        sweep(a, true, skin, mass, start, position, velocity,
              [&](u32 k) { return stops(a, k, tag, start); });
    }
    stop_in_wedge(a, contacts, mass, clearance, start, position, velocity);
}
