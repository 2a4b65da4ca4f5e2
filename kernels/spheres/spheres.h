// Soft-sphere DEM: a linear spring-dashpot at each contact (Cundall and Strack 1979), in the form
// of NVIDIA's `particles` sample. docs/simulation.md states the model.
//
// It departs from the sample in two ways. Coincident spheres separate along a direction hashed from
// their ids. And a sphere with more than MAX_CONTACTS contacts is eased out of the crowd.
#pragma once
#include "collision/depenetration.h"
#include "neighbors/grid.h"
#include "spheres/types.h"

// Equal spheres touch at most 12 others, and 32 only when pressed to a third of their volume.
constexpr u32 MAX_CONTACTS = 32;

// Integrates a sphere over one substep, ignoring colliders.
FN void integrate_sphere(const StepParams& p, const SphereParams& s, Vec3& position,
                         Vec3& velocity) {
    velocity = (velocity + p.gravity * p.dt) * s.drag_factor;
    position += velocity * p.dt;
    clamp_to_bounds(p.bounds, p.time_left, p.radius, p.bounds.restitution, position, velocity);
}

struct ReorderSpheres
    : Launch,
      SwapsAttributes,
      Reads<state, step, spheres, list_room, cell, cell_start, arrival, Optional<members>>,
      Writes<Optional<cell_last>, Optional<quantized>, Optional<destination>> {};

// The last pass of the sort that `collide_spheres` began. Integrating twice costs less than storing
// the result.
FN void integrate_and_reorder_spheres(const ReorderSpheres& a, u32 i) {
    if (i >= a.state->count) return;
    Point point = fetch(&a.point[i]);
    Motion motion = fetch(&a.motion[i]);
    integrate_sphere(a.step, a.spheres, point.position, motion.velocity);
    scatter_sorted(a, i, point, motion);
}
PASS(integrate_and_reorder_spheres, ReorderSpheres, PER_PARTICLE, FOR_SPHERES)

// A collider with its own friction or restitution is a hard contact. Any other is a penalty spring.
FN bool is_hard(const Collider& c) { return c.friction >= 0.0f || c.restitution >= 0.0f; }

// A penalty spring has a hard core of this many radii, so that no sphere is pressed through the
// collider. Only a resting ball collider has no core, as in the sample.
constexpr float CORE = 0.3f;

// A sphere adds to the coupled mass of a collider within this many radii of its center.
constexpr float COUPLING_DISTANCE = 1.01f;

struct IntegrateSpheres : CoupledScene,
                          Reads<state, spheres>,
                          Writes<point, motion, cell, cell_count, arrival, Optional<cell_last>> {};

// The first pass of a sort, used when the colliders are not just plain balls (see
// `CollideSpheres::static_spheres`).
FN void integrate_spheres_with_colliders(const IntegrateSpheres& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 start = a.point[i].position;
    Vec3 position = start, velocity = a.motion[i].velocity;
    const u32 tag = a.motion[i].tag;
    if (is_embedded(tag)) velocity -= a.step.gravity * a.step.dt;
    integrate_sphere(a.step, a.spheres, position, velocity);
    Contact list[MAX_SURFACES];
    const Contacts contacts = {list, 1,
                               is_embedded(tag)
                                   ? Nearby{0, -FAR}
                                   : find_nearby(a, start, 2.0f * a.step.radius, list, true)};
    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        const Vec3 kick = returned_velocity(a, collider_of(contact.part),
                                            contact.distance < COUPLING_DISTANCE * a.step.radius);
        velocity += kick;
        position += kick * a.step.dt;
    });
    project_out_of_contacts(
        a, contacts, 1.0f, start, position, velocity, [&](const Contact& contact) {
            const Collider& collider = a.colliders[collider_of(contact.part)];
            if (is_hard(collider)) return a.step.radius;
            return collider.has_core && contact.distance > 0.0f ? CORE * a.step.radius : -FAR;
        });
    end_move(a, contacts, tag, 1.0f, a.step.radius, start, position, velocity);
    a.point[i].position = position;
    a.motion[i].velocity = velocity;
    count_in_cell(a, i, position);
}
PASS(integrate_spheres_with_colliders, IntegrateSpheres, PER_PARTICLE, FOR_SPHERES | FOR_COLLIDERS)

// The spring-dashpot acceleration from one contact. `d` is the offset to the other body, `inverse`
// is 1 / |d|, and `w` is the other's velocity minus this sphere's.
template <typename T>
FN Vector<T> spring_dashpot(const SphereParams& s, T overlap, Vector<T> d, T inverse, Vector<T> w,
                            float attraction) {
    const T repulsion = s.stiffness * overlap + s.shear * inverse * dot(w, d);
    return w * (s.damping + s.shear) + d * (attraction - repulsion * inverse);
}

// A sphere's velocity change in one substep from overlapping a collider whose relative velocity is
// `w`.
FN Vec3 collider_spring(const StepParams& p, const SphereParams& s, Surface surface, Vec3 w) {
    return spring_dashpot(s, p.radius - surface.distance, -surface.normal, 1.0f, w, 0.0f) * p.dt;
}

FN Surface ball_surface(const Collider& ball, Vec3 position) {
    return sphere_surface(ball.shape.half_size.x, position - ball.to.center);
}

// Below this squared distance, two spheres coincide and have no contact normal.
constexpr float COINCIDENT = 1e-30f;

// `spring_dashpot` for two spheres in contact.
template <typename T>
FN Vector<T> sphere_pair_force(const StepParams& p, const SphereParams& s, Vector<T> d, T inverse,
                               Vector<T> w) {
    const T overlap = 2.0f * p.radius - dot(d, d) * inverse;
    return spring_dashpot(s, overlap, d, inverse, w, s.attraction);
}

struct CollideSpheres : Launch,
                        Reads<step, spheres, colliders, point, cell_start, Optional<quantized>>,
                        Writes<state, cell, cell_count, arrival, Optional<cell_last>>,
                        Swaps<motion> {
    // Whether the pass computes collisions, and whether it counts cells for the next sort.
    u32 collides;
    u32 counts;
    // The number of colliders if they are plain balls (a few, at rest, taking no impulse), else 0.
    u32 static_spheres;
};

// The fast path for the acceleration from other spheres, with a broad phase on quantized positions.
// Returns false, with no valid result, in a crowd or where two spheres coincide.
FN bool contact_forces_fast(const CollideSpheres& a, u32 i, Vec3 position, Vec3 velocity,
                            Vec3& acceleration) {
    const u32 own = fetch(&a.quantized[i]);
    Candidates candidates;
    const auto note = [&](u32 begin, u32 end, bool may_hold_own) INLINE_LAMBDA {
        add_candidates(a, own, i, begin, end, may_hold_own, candidates);
    };
    if (!for_each_short_run(a, position, note) || candidates.count > MAX_ROWS) return false;
    float contacts = 0.0f, nearest = FAR;
    for_each_candidate(candidates, [&](u32 j, bool counts) INLINE_LAMBDA {
        const Vec3 d = fetch(&a.point[j]).position - position,
                   w = fetch(&a.motion[j]).velocity - velocity;
        const float squared = dot(d, d);
        // Branchless, so that all the memory loads are in flight at once.
        const float touches =
            counts && squared < 4.0f * a.step.radius * a.step.radius ? 1.0f : 0.0f;
        acceleration += sphere_pair_force(a.step, a.spheres, d, rsqrt(squared), w) * touches;
        nearest = min(nearest, squared);
        contacts += touches;
    });
    // An infinite force times a `touches` of 0 gives NaN, which fails the last test.
    return contacts <= MAX_CONTACTS && nearest > COINCIDENT &&
           fabsf(acceleration.x + acceleration.y + acceleration.z) < FAR;
}

using SphereContacts = IndexList<MAX_CONTACTS, false>;

// The acceleration from the first `contacts` spheres of a list.
FN Vec3 sum_sphere_forces(const CollideSpheres& a, u32 i, Point own, Vec3 velocity,
                          SphereContacts& touching, u32 contacts) {
    const SphereParams& s = a.spheres;
    const float diameter = 2.0f * a.step.radius;
    // Pad to the SIMD width with the sphere itself, which has no offset and no relative velocity.
    for (u32 k = 1; k < SIMD_WIDTH; ++k) touching[contacts + k - 1] = i;
    SimdVec3 sum = {0, 0, 0};
    SimdFloat directed = 0.0f;
    for (u32 k = 0; k < contacts; k += SIMD_WIDTH) {
        const SimdVec3 d = gather(a.point, indices_at(&touching[k])).vector - own.position;
        const SimdVec3 w = gather(a.motion, indices_at(&touching[k])).vector - velocity;
        const SimdFloat squared = dot(d, d), inverse = rsqrt(squared + COINCIDENT);
        sum += sphere_pair_force(a.step, a.spheres, d, inverse, w);
        directed = directed + squared * inverse * inverse;
    }
    Vec3 acceleration = reduce_add(sum);
    // For a coincident sphere the sum has only the damping. Add the terms that need a normal.
    for (u32 k = 0; k < contacts && reduce_add(directed) < static_cast<float>(contacts) - 0.5f;
         ++k) {
        const Point other = fetch(&a.point[touching[k]]);
        if (dot(other.position - own.position, other.position - own.position) > COINCIDENT)
            continue;
        const Vec3 w = fetch(&a.motion[touching[k]]).velocity - velocity;
        acceleration +=
            spring_dashpot(s, diameter, parting_direction(own.id, other.id), 1.0f, w, 0.0f) -
            spring_dashpot(s, diameter, Vec3{0, 0, 0}, 1.0f, w, 0.0f);
    }
    return acceleration;
}

// The general path for the acceleration from other spheres. In a crowd, it changes `velocity`
// instead.
FN Vec3 contact_forces(const CollideSpheres& a, u32 i, Point own, Vec3& velocity) {
    SphereContacts touching;
    const u32 contacts =
        list_near(a, i, own.position, 4.0f * a.step.radius * a.step.radius, touching);
    if (contacts <= MAX_CONTACTS) return sum_sphere_forces(a, i, own, velocity, touching, contacts);
    // At most the speed that one fully compressed spring would give, and one radius per substep.
    const float speed = a.step.radius * min(sqrtf(a.spheres.stiffness), 1.0f / a.step.dt);
    velocity = disperse(own.id, speed, velocity);
    atomic_add(&a.state->crowded, 1);
    return {0, 0, 0};
}

// A sphere's velocity after its contacts with other spheres and with plain balls.
FN Vec3 velocity_after_contacts(const CollideSpheres& a, u32 i, Point own, Vec3 velocity) {
    Vec3 acceleration = {0, 0, 0};
    if (!a.quantized || !contact_forces_fast(a, i, own.position, velocity, acceleration))
        acceleration = contact_forces(a, i, own, velocity);
    Vec3 change = acceleration * a.step.dt;
    for (u32 k = 0; k < min(a.static_spheres, a.colliders.count); ++k) {
        const Surface surface = ball_surface(a.colliders[k], own.position);
        if (surface.distance >= a.step.radius) continue;
        change += collider_spring(a.step, a.spheres, surface,
                                  frame_velocity(a.colliders[k], own.position) - velocity);
    }
    return keep_finite(velocity + change);
}

// Cell counting runs the same instructions with or without `collides`, so it finds the same cells.
FN void collide_spheres(const CollideSpheres& a, u32 i) {
    if (i >= a.state->count) return;
    Point own = fetch(&a.point[i]);
    Motion motion = fetch(&a.motion[i]);
    if (a.collides) {
        motion.velocity = velocity_after_contacts(a, i, own, motion.velocity);
        a.motion_next[i] = motion;
    }
    if (!a.counts) return;
    integrate_sphere(a.step, a.spheres, own.position, motion.velocity);
    count_in_cell(a, i, own.position);
}
PASS(collide_spheres, CollideSpheres, PER_PARTICLE, FOR_SPHERES)

struct ApplyColliderSprings : CoupledScene,
                              Reads<state, spheres, point, motion_before>,
                              Writes<motion> {};

// Runs after `collide_spheres` when the colliders are not just plain balls. `motion_before` holds
// the velocities from before the collisions.
FN void apply_collider_springs(const ApplyColliderSprings& a, u32 i) {
    if (i >= a.state->count || is_embedded(a.motion[i].tag)) return;
    const Vec3 position = fetch(&a.point[i]).position;
    const auto press = [&](u32 part, Surface surface) INLINE_LAMBDA {
        if (surface.distance >= a.step.radius) return;
        const Vec3 w = velocity_at(a, part, position) - fetch(&a.motion_before[i]).velocity;
        const Vec3 change = collider_spring(a.step, a.spheres, surface, w);
        add_reaction(a, collider_of(part), position, change);
        a.motion[i].velocity = keep_finite(a.motion[i].velocity + change);
    };
    // Every resting ball acts, as in the sample, even where one hides another.
    for_each_collider(a, position, position, a.step.radius, [&](u32 k) INLINE_LAMBDA {
        if (!a.colliders[k].has_core) press(part_of(k, 0), ball_surface(a.colliders[k], position));
    });
    Contact list[MAX_SURFACES];
    const Nearby nearby = find_nearby(a, position, COUPLING_DISTANCE * a.step.radius, list);
    for_each_contact({list, 1, nearby}, [&](const Contact& contact) INLINE_LAMBDA {
        const Collider& collider = a.colliders[collider_of(contact.part)];
        add_coupled_mass(a, collider_of(contact.part), position, contact.normal, 1.0f);
        add_coupled_inertia(a, collider_of(contact.part), contact.distance, 1.0f);
        if (collider.has_core && !is_hard(collider))
            press(contact.part, {contact.distance, contact.normal});
    });
}
PASS(apply_collider_springs, ApplyColliderSprings, PER_PARTICLE, FOR_SPHERES | FOR_COLLIDERS)
