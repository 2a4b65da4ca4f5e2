// Depenetration of particles that are inside a solid or squeezed between two, and the end of a
// particle's move (`end_move`), which must let them out.
//
// Once per step, each such particle is tagged as embedded, and aimed at the nearest free space that
// no other solid blocks. Until it is out, it interacts with neither other particles nor the solid
// that contains it.
#pragma once
#include "particles/materials.h"
#include "collision/ccd.h"

// In radii: the gap below which a particle is squeezed, and the narrowest gap that counts as free
// space.
constexpr float SQUEEZING_GAP = 1.2f, OPEN_WIDTH = 1.7f;
// The exit speed is EXIT_RATE (1/s) times the distance to free space, clamped to these speeds in
// m/s, and at least EXIT_RADII radii per second.
constexpr float EXIT_RATE = 4.0f, MIN_EXIT_SPEED = 0.5f, MAX_EXIT_SPEED = 2.0f, EXIT_RADII = 8.0f;
// Free space is probed at EXIT_RANGES distances, which grow geometrically from FIRST_RANGE radii.
// Distances under one radius are probed only along the particle's own velocity, so that it does not
// miss a pocket that it has almost reached.
constexpr u32 EXIT_RANGES = 31;
constexpr float EXIT_GROWTH = 1.35f, FIRST_RANGE = 0.1224f;
// An exit path may graze a floor, where sphere tracing is slow. A path that needs more steps than
// this counts as blocked.
constexpr u32 EXIT_TRACE_STEPS = 256;
// Probes along the particle's own velocity reach this many times as far, so a particle that is
// already moving, as from a nozzle, keeps its direction.
constexpr float PERSISTENCE = 3.0f;
// Once a squeezed particle is on its way out, those that lead back reach only this share. Otherwise
// it could shuttle forever toward a pocket that the probes find only from some places.
constexpr float REVERSAL = 0.1f;

// In radii: how close to a solid an exit path may pass. The move itself may come slightly closer,
// so that it never sticks.
constexpr float EXIT_SKIN = 0.5f * SKIN, EMBEDDED_SKIN = 0.4f * SKIN;

FN bool is_solid_to(const Scene& a, u32 tag, const Collider& collider) {
    if (!a.has_liquid && !a.has_grains) return collider.has_core;
    return !is_small(collider) || is_solid(material_of(a, tag));
}

// A collider that contains the point, or NO_COLLIDER. A model is tested once, through its last
// part.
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

// A collider that forms a gap narrower than `gap` with an opposing surface at this point, or
// NO_COLLIDER.
LARGE_FN u32 squeezer_of(const Scene& a, u32 tag, Vec3 position, float gap) {
    Contact list[MAX_SURFACES];
    Contacts contacts = {list, 1, {}};
    for_each_nearest(a, position, gap, [&](const Contact& contact) INLINE_LAMBDA {
        if (is_solid_to(a, tag, a.colliders[collider_of(contact.part)]))
            insert(list, contacts.nearby.count, contact, false);
    });
    const NearBounds bounds = near_bounds(a.step, position, gap);
    u32 found = NO_COLLIDER;
    for_each_contact(contacts, [&](const Contact& one) INLINE_LAMBDA {
        const auto oppose = [&](Surface other) INLINE_LAMBDA {
            if (dot(one.normal, other.normal) < -0.7f && one.distance + other.distance < gap &&
                (found == NO_COLLIDER ||
                 crush_priority(a, collider_of(one.part)) < crush_priority(a, found)))
                found = collider_of(one.part);
        };
        for_each_face(a.step, bounds, oppose);
        for_each_contact(contacts, [&](const Contact& other)
                                       INLINE_LAMBDA { oppose({other.distance, other.normal}); });
    });
    return found;
}

// What an exit path crosses, ordered from worst to best.
enum Passage : u32 { SHUT, THROUGH_RESTING, THROUGH_MOVING, CLEAR };

// Classifies the path from `from` to `to`. It is SHUT if `to` is not free space, or if a sheet is
// in the way.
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
            const Passage own = !has_inside(collider)         ? SHUT
                                : crush_priority(a, k) == FAR ? THROUGH_RESTING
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

// Searches for the best exit from `collider`. `slip` is the particle's velocity relative to its
// `nearest` surface.
LARGE_FN Exit find_exit(const Scene& a, u32 tag, const Collider& collider, Surface nearest,
                        Vec3 position, Vec3 slip, bool is_escaping) {
    const Mat3& axes = collider.to.rotation;
    // A mesh's normal points toward the particle, which is inside.
    const Vec3 outward =
        rotate(axes, nearest.normal) * (collider.shape.kind == SHAPE_MESH ? -1.0f : 1.0f);
    const float depth = fabsf(nearest.distance) + a.step.radius;
    Exit best = {SHUT, {0, 0, 0}, 0.0f};
    float range = FIRST_RANGE * a.step.radius;
    NO_UNROLL
    for (u32 turn = 0; turn < EXIT_RANGES; ++turn, range *= EXIT_GROWTH) {
        // The directions are the particle's velocity, the shortest way out, the six axes, and the
        // eight diagonals. In 2D, four of each.
        NO_UNROLL
        for (u32 probe = 0; probe < (range < 0.99f * a.step.radius ? 1u : 16u); ++probe) {
            if (probe == 0 && length(slip) < 0.5f * MIN_EXIT_SPEED) continue;
            if (a.step.is_planar && probe & 4 && probe / 2 != 3) continue;
            if (probe == 1 && (depth > range) == (turn + 1 < EXIT_RANGES)) continue;
            if (probe > 1 && range < depth - a.step.radius && nearest.distance < 0.0f) break;
            const auto side = [probe](u32 bit) { return probe & bit ? -1.0f : 1.0f; };
            const Vec3 axis = probe < 4 ? axes.x : probe < 6 ? axes.z : axes.y;
            const Vec3 diagonal =
                rotate(axes, Vec3{side(1), side(2), a.step.is_planar ? 0.0f : side(4)});
            const Vec3 direction = normalize(probe == 0   ? slip
                                             : probe == 1 ? outward
                                             : probe < 8  ? axis * side(1)
                                                          : diagonal);
            const bool leads_back = is_escaping && dot(slip, direction) < -0.5f * MIN_EXIT_SPEED;
            const float distance = probe == 0   ? PERSISTENCE * range
                                   : probe == 1 ? max(range, depth)
                                   : leads_back ? REVERSAL * range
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

// Runs before a step's first neighbor-list build, so `time_left` is the whole step.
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
    const bool is_escaping = was_embedded && holder == NO_COLLIDER;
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
    const Face nearest =
        shape_surface(collider.shape, to_local(collider.to, position), 1e4f * a.step.radius);
    const Vec3 wall_velocity = velocity_at(a, part_of(holder, nearest.triangle), position),
               slip = velocity - wall_velocity;
    Exit exit = find_exit(a, tag, collider, nearest, position, slip, is_escaping);
    // Only a particle inside a static collider may pass through other static colliders. Otherwise
    // crushed particles would leak through walls.
    if (exit.passage == THROUGH_RESTING &&
        !(crush_priority(a, holder) == FAR && is_inside(a, holder, position)))
        exit = {};
    const float speed = max(clamp(EXIT_RATE * exit.distance, MIN_EXIT_SPEED, MAX_EXIT_SPEED),
                            EXIT_RADII * a.step.radius);
    Vec3 leaving = exit.direction * max(speed, dot(slip, exit.direction));
    if (exit.passage == THROUGH_RESTING || exit.passage == THROUGH_MOVING) {
        // Other solids enclose the particle and CCD would stop it, so its position is moved
        // directly.
        a.point[i].position =
            position + exit.direction * min(speed * a.step.time_left, exit.distance);
        leaving = {0, 0, 0};
    }
    // Steers away from other solids, because a particle that grazes one would catch on it.
    for_each_nearest(
        a, a.point[i].position, SKIN * a.step.radius, [&](const Contact& near) INLINE_LAMBDA {
            if (is_solid_to(a, tag, a.colliders[collider_of(near.part)]) &&
                !is_inside(a, collider_of(near.part), a.point[i].position))
                leaving += near.normal *
                           (0.5f * (SKIN * a.step.radius - near.distance) / a.step.time_left);
        });
    a.motion[i] = {keep_finite(wall_velocity + leaving), tag | TAG_EMBEDDED};
    if (a.density_state) a.density_state[i] = {0.0f, 0.0f};
}
PASS(depenetrate, Depenetrate, PER_PARTICLE, FOR_COLLIDERS)

// Whether collider `k` stops a particle that began the substep at `start`.
FN bool stops(const Scene& a, u32 k, u32 tag, Vec3 start) {
    const Collider& collider = a.colliders[k];
    // The collider has already moved, so `start` is carried along with it.
    return is_solid_to(a, tag, collider) &&
           !(is_embedded(tag) &&
             is_inside(a, k, to_world(collider.to, to_local(collider.from, start)), a.step.dt));
}

// The distance that a particle keeps from the bounds. They must not push an embedded particle off
// its exit path.
FN float bounds_margin(const StepParams& p, u32 tag, float clearance) {
    return is_embedded(tag) ? EMBEDDED_SKIN * p.radius : clearance;
}

// Finishes a particle's move after `project_out_of_contacts`: a CCD sweep if the move exceeds the
// margin, then the wedge limit.
FN void end_move(const CoupledScene& a, const Contacts& contacts, u32 tag, float mass,
                 float clearance, Vec3 start, Vec3& position, Vec3& velocity) {
    if (length(position - start) > contacts.nearby.margin - SKIN * a.step.radius) {
        const float skin = (is_embedded(tag) ? EMBEDDED_SKIN : SKIN) * a.step.radius;
        sweep(a, true, skin, mass, start, position, velocity,
              [&](u32 k) { return stops(a, k, tag, start); });
    }
    stop_in_wedge(a, contacts, mass, clearance, start, position, velocity);
}
