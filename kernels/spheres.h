// Soft spheres: a linear spring and dashpot at each contact (Cundall and Strack 1979), in the form
// of NVIDIA's `particles` sample. docs/spheres.md states the model.
//
// It departs from the sample in two ways. Spheres at one point part along a direction drawn from
// their ids. And a sphere with more than MAX_CONTACTS contacts is eased out of the crowd.
#pragma once
#include "grid.h"
#include "solids.h"

// Equal spheres touch at most 12 others, and 32 only when pressed to a third of their volume.
constexpr u32 MAX_CONTACTS = 32;

FN void move_spheres(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    Point point = a.position[i];
    Motion motion = a.velocity[i];
    motion.velocity = (motion.velocity + a.p.gravity * a.p.h) * a.p.spheres.drag_factor;
    point.at += motion.velocity * a.p.h;
    keep_inside(a.p.walls, a.p.time_left, a.p.radius, a.p.walls.restitution, point.at,
                motion.velocity);
    a.position[i] = point;
    a.velocity[i] = motion;
    count_in_cell(a, i, point.at);
}

// The acceleration from a contact in direction `n`, with `w` the other's velocity minus ours.
template <typename T>
FN Vector<T> contact(const SphereParams& s, T overlap, Vector<T> n, Vector<T> w) {
    return w * (s.damping + s.shear) - n * (s.stiffness * overlap + s.shear * dot(w, n));
}

// Squared distances below this have no direction.
constexpr float COINCIDENT = 1e-30f;

FN void collide_spheres(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const SphereParams& s = a.p.spheres;
    const float diameter = 2.0f * a.p.radius;
    const Point own = fetch(&a.position[i]);
    Motion motion = fetch(&a.velocity[i]);

    // Listing the contacts first keeps the threads of a warp together in the costlier second loop.
    u32 touching[MAX_CONTACTS + LANES];
    const u32 contacts = list_near(a, i, own.at, diameter * diameter, touching);

    Vec3 acceleration = {0, 0, 0};
    if (contacts <= MAX_CONTACTS) {
        // The sphere itself fills the last lanes. It has no offset and no relative velocity.
        for (u32 k = 1; k < LANES; ++k) touching[contacts + k - 1] = i;
        Lanes3 sum = {0, 0, 0};
        Lanes directed = 0.0f;
        for (u32 k = 0; k < contacts; k += LANES) {
            const Lanes3 d = gather(a.position, indices_at(touching + k)).vector - own.at;
            const Lanes3 w = gather(a.velocity, indices_at(touching + k)).vector - motion.velocity;
            const Lanes squared = dot(d, d), inverse = inverse_sqrt(squared + COINCIDENT);
            sum += contact(s, diameter - squared * inverse, d * inverse, w) + d * s.attraction;
            directed = directed + squared * inverse * inverse;
        }
        acceleration = total(sum);
        // A coincident sphere has given its damping, and still owes what depends on a direction.
        for (u32 k = 0; k < contacts && total(directed) < static_cast<float>(contacts) - 0.5f;
             ++k) {
            const Point other = fetch(&a.position[touching[k]]);
            if (dot(other.at - own.at, other.at - own.at) > COINCIDENT) continue;
            const Vec3 w = fetch(&a.velocity[touching[k]]).velocity - motion.velocity;
            acceleration += contact(s, diameter, parting_direction(own.id, other.id), w) -
                            contact(s, diameter, Vec3{0, 0, 0}, w);
        }
    } else {
        // At most what one fully pressed spring would give, and a radius a substep.
        const float speed = a.p.radius * lesser(sqrtf(s.stiffness), 1.0f / a.p.h);
        motion.velocity = leave_crowd(own.id, speed, motion.velocity);
        atomic_add(&a.state->crowded, 1);
    }
    for_each_collider(a, a.p.time_left, own.at, a.p.radius, [&](Surface surface, Vec3 velocity) {
        acceleration +=
            contact(s, a.p.radius - surface.distance, -surface.normal, velocity - motion.velocity);
    });
    motion.velocity = keep_finite(motion.velocity + acceleration * a.p.h);
    a.velocity_next[i] = motion;
}
