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
    keep_inside(a.p, a.p.radius, point.at, motion.velocity);
    a.position[i] = point;
    a.velocity[i] = motion;
    count_in_cell(a, i, point.at);
}

// The acceleration from a contact in direction `n`, with `w` the other's velocity minus ours.
FN Vec3 contact(const SphereParams& s, float overlap, Vec3 n, Vec3 w) {
    return w * (s.damping + s.shear) - n * (s.stiffness * overlap + s.shear * dot(w, n));
}

// Within a crowd the contact forces are unknown or too stiff for the substep. Instead each sphere
// drifts along a direction drawn from its id, at up to a radius a substep and at most the speed
// that one fully pressed spring would give it.
FN Vec3 leave_crowd(const Params& p, u32 id, Vec3 velocity) {
    const float speed = p.radius * lesser(sqrtf(p.spheres.stiffness), 1.0f / p.h);
    const Vec3 drift = random_in_cube(id) * (0.577f * speed);
    const float missing = 1.0f - dot(velocity, drift) / greater(dot(drift, drift), 1e-30f);
    return velocity + drift * clamp(missing, 0.0f, 1.0f);
}

FN void collide_spheres(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const SphereParams& s = a.p.spheres;
    const float diameter = 2.0f * a.p.radius;
    const Point own = fetch(&a.position[i]);
    Motion motion = fetch(&a.velocity[i]);

    // Listing the contacts first keeps the threads of a warp together in the costlier second loop.
    u32 touching[MAX_CONTACTS + 1];
    u32 contacts = 0;
    const bool complete = for_each_run(a, own.at, [&](u32 begin, u32 end) {
        for (u32 j = begin; j < end; ++j) {
            const Vec3 d = fetch(&a.position[j]).at - own.at;
            append_if(touching, contacts, (dot(d, d) < diameter * diameter) & (j != i), j);
        }
    });

    Vec3 acceleration = {0, 0, 0};
    if (complete && contacts <= MAX_CONTACTS) {
        for (u32 k = 0; k < contacts; ++k) {
            const Point other = fetch(&a.position[touching[k]]);
            const Vec3 w = fetch(&a.velocity[touching[k]]).velocity - motion.velocity;
            const Vec3 d = other.at - own.at;
            const float squared = dot(d, d);
            const float inverse = inverse_sqrt(greater(squared, 1e-30f));
            const Vec3 n = squared > 1e-30f ? d * inverse : parting_direction(own.id, other.id);
            acceleration += contact(s, diameter - squared * inverse, n, w) + d * s.attraction;
        }
    } else {
        motion.velocity = leave_crowd(a.p, own.id, motion.velocity);
        atomic_add(&a.state->crowded, 1);
    }
    for_each_collider(a, own.at, a.p.radius, [&](Surface surface, Vec3 velocity) {
        acceleration +=
            contact(s, a.p.radius - surface.distance, -surface.normal, velocity - motion.velocity);
    });
    motion.velocity = keep_finite(motion.velocity + acceleration * a.p.h);
    a.velocity_next[i] = motion;
}
