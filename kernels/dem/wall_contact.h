// The end of a grain's substep: what walls and colliders hold it to, whether it sleeps, and its
// move.
//
// A solid acts on each grain alone, so that contact is solved exactly, with impulses, and needs no
// spring: a grain that friction holds does not creep at all.
#pragma once
#include "sph/boundary.h"
#include "dem/contact_history.h"

// A ball's moment of inertia, over its mass times its radius squared.
constexpr float INERTIA = 0.4f;
// Overlapping grains part, and leave a solid, at up to this many radii a second.
constexpr float PARTING_SPEED = 8.0f;
// A gap or an overlap of this many radii is rounding, and counts as touching a solid.
constexpr float SLOP = 0.004f;
// A supported grain slower than CALM_SPEED·√(gravity·radius) is braked by CALM_FORCE·gravity, so a
// heap's last tremors end. It then sleeps until its forces are WAKING_FORCE·gravity out of balance.
constexpr float CALM_SPEED = 0.1f, CALM_FORCE = 0.02f, WAKING_FORCE = 0.028f;
// A solid with no friction of its own is rough, and a grain that skims over it knocks into its
// bumps. So a floor's grip grows by up to this share, and by half of that at √(gravity·diameter).
constexpr float KNOCKS = 2.0f;

struct Grain {
    Vec3 at, velocity, spin;
    Condition condition;
    // Whether it has a reason to stay awake, and one to stay out of deep sleep.
    bool restless, watchful;
    bool supported;
};

FN float radius_of(const Params& p, Condition c) {
    return static_cast<float>(c.size) * (SIZE_UNIT * p.radius);
}

// A solid's surface beside a grain, and its motion there.
struct Ground {
    Surface surface;
    Vec3 velocity, spin;
    // Negative for the grain's own.
    float friction, restitution;
};

// Keeps a grain from moving into a solid in this substep, and returns the velocity that it gains.
FN Vec3 stand_on(const Params& p, const Material& material, const Ground& ground, Grain& g) {
    const float radius = radius_of(p, g.condition), slop = SLOP * p.radius;
    const Vec3 n = ground.surface.normal, relative = g.velocity - ground.velocity;
    const float whole_gap = ground.surface.distance - radius, closing = -dot(relative, n);
    const float gap = fabsf(whole_gap) < slop ? 0.0f : whole_gap;
    float push = closing + lesser(-gap / p.h, PARTING_SPEED * p.radius);
    if (push <= 0.0f) return {0, 0, 0};
    // Slower than it falls in a substep or two, it is resting.
    if (ground.restitution > 0.0f && closing * p.h > slop) {
        push = greater(push, closing * (1.0f + ground.restitution));
    }
    g.supported = true;

    const Vec3 sliding = relative + n * closing, turning = (g.spin - ground.spin) * radius;
    const float haste = dot(sliding, sliding) * greater(-dot(n, p.gravity), 0.0f);
    const float hop = dot(p.gravity, p.gravity) * 2.0f * p.radius + 1e-30f;
    const float friction = ground.friction < 0.0f
                               ? material.grip * (1.0f + KNOCKS * haste / (haste + hop))
                               : ground.friction;
    const float rolling = material.rolling_grip < 0.0f ? friction : material.rolling_grip;
    // With `held` across the normal and `braked` as torque over radius, the grain's velocity gains
    // `held`, and `turning` gains (braked - n × held) / INERTIA.
    const auto brake = [&](Vec3 held) INLINE_LAMBDA {
        return limit_length(cross(n, held) - turning * INERTIA, rolling * push);
    };
    const Vec3 slip = sliding - cross(turning + brake(-sliding) * (1.0f / INERTIA), n);
    const Vec3 held = limit_length(slip * (-INERTIA / (1.0f + INERTIA)), friction * push);
    g.spin += (brake(held) - cross(n, held)) * (1.0f / (INERTIA * radius));
    g.velocity += n * push + held;
    return n * push + held;
}

FN void stand_on_walls(const Params& p, const Material& material, Grain& g) {
    const NearBounds walls = near_bounds(p, g.at, WALL_REACH * 2.0f * p.radius);
    for_each_face(p, walls, [&](Surface wall) INLINE_LAMBDA {
        stand_on(p, material, {wall, walls.velocity, p.walls.path.spin, p.walls.friction, 0.0f}, g);
    });
    g.watchful |= walls.faces && dot(walls.velocity, walls.velocity) > 0.0f;
}

// Brakes a grain that is nearly at rest, and decides whether it sleeps.
FN void settle(const Params& p, Grain& g) {
    const float gravity = length(p.gravity), radius = radius_of(p, g.condition);
    const float speed =
        sqrtf(dot(g.velocity, g.velocity) + INERTIA * radius * radius * dot(g.spin, g.spin));
    const bool calm =
        g.supported && !g.restless && speed * speed <= CALM_SPEED * CALM_SPEED * gravity * p.radius;
    const bool was_awake = g.condition.sleep == AWAKE;
    const float brake = (was_awake ? CALM_FORCE : WAKING_FORCE) * gravity * p.h;
    // Without the margin it would creep towards that balance for ever.
    const float kept = !calm ? 1.0f : speed > 1.25f * brake ? 1.0f - brake / speed : 0.0f;
    g.velocity = keep_finite(g.velocity * kept);
    g.spin = keep_finite(g.spin * kept);
    g.condition.sleep = kept > 0.0f ? AWAKE : g.watchful || was_awake ? DOZING : DEEP;
}

// In a grain's own radii: solids stop what their contacts have let come this near.
constexpr float GRAIN_CLEARANCE = 0.8f;

// A grain that stands on a body leans on it with this many times its mass, as it sticks too.
constexpr float GRAIN_LEANING = 2.0f;

// Finishes the substep of a grain that `move_grains` has left on the shore, with what it knew of
// that grain's sleep in place of that sleep.
FN void move_grain_past_colliders(const Args& a, u32 i) {
    const Contacts contacts = stored_contacts(a, i);
    const u32 tag = a.velocity[i].tag;
    const Material& material = material_of(a, tag);
    const Vec3 start = a.position[i].at;
    Grain g = {start, a.velocity[i].velocity, a.spin[i].rate, condition_of(a.spin[i].condition),
               false, a.lively != 0,          false};
    g.restless = g.condition.sleep & 4;
    g.watchful |= (g.condition.sleep & 8) != 0;
    g.supported = g.condition.sleep & 16;
    g.condition.sleep &= 3;
    const float radius = radius_of(a.p, g.condition);

    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        if (contact.distance > radius + 2.0f * SLOP * a.p.radius) return;
        g.velocity += kick_of(a, contact.collider, GRAIN_LEANING) * 0.5f;
        lean(a, contact.collider, start, contact.normal, GRAIN_LEANING * material.mass);
    });
    for (u32 turn = 0; turn < (contacts.nearby.count > 1 ? 3u : 1u); ++turn) {
        for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
            const Collider& c = a.colliders[contact.collider];
            const Ground ground = {{contact.distance, contact.normal},
                                   velocity_at(c, start),
                                   c.spin,
                                   c.friction,
                                   c.restitution};
            react(a, contact.collider, start, stand_on(a.p, material, ground, g) * material.mass);
        });
        stand_on_walls(a.p, material, g);
    }
    settle(a.p, g);
    // The twin has the substep's first velocity.
    if (is_embedded(tag))
        g.velocity = a.velocity_next[i].velocity, g.spin = {0, 0, 0}, g.condition = {};

    g.at += g.velocity * a.p.h;
    keep_off_planes(a, contacts, material.mass, start, g.at, g.velocity,
                    [&](const Contact&) { return GRAIN_CLEARANCE * radius; });
    keep_inside(a.p.walls, a.p.time_left, bounds_margin(a.p, tag, GRAIN_CLEARANCE * radius), 0.0f,
                g.at, g.velocity);
    end_move(a, contacts, tag, material.mass, GRAIN_CLEARANCE * radius, start, g.at, g.velocity);
    a.position[i].at = g.at;
    a.velocity[i].velocity = g.velocity;
    a.spin[i] = {g.spin, word_of(g.condition)};
}

FN void move_grain_shore(const Args& a, u32 thread) {
    for_shore(a, thread, 1, [&](u32 i) INLINE_LAMBDA { move_grain_past_colliders(a, i); });
}
