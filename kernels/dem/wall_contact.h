// The end of a grain's substep: what walls and colliders hold it to, whether it sleeps, and its
// move.
//
// A solid acts on each grain alone, so that contact is solved exactly, with impulses, and needs no
// spring: a grain that friction holds does not creep at all.
#pragma once
#include "collision/depenetration.h"
#include "collision/near_colliders.h"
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
constexpr float ROUGHNESS_GAIN = 2.0f;

struct Grain {
    Vec3 position, velocity, angular_velocity;
    GrainStatus status;
    // Whether it has a reason to stay awake, and one to stay out of deep sleep.
    bool restless, watchful;
    bool supported;
};

FN float radius_of(const StepParams& p, GrainStatus c) {
    return static_cast<float>(c.size) * (SIZE_UNIT * p.radius);
}

// A solid's surface beside a grain, and its motion there.
struct WallContact {
    Surface surface;
    Vec3 velocity, angular_velocity;
    // Negative for the grain's own.
    float friction, restitution;
};

// Keeps a grain from moving into a solid in this substep, and returns the velocity that it gains.
FN Vec3 resolve_wall_contact(const StepParams& p, const Material& material,
                             const WallContact& wall_contact, Grain& g) {
    const float radius = radius_of(p, g.status), slop = SLOP * p.radius;
    const Vec3 n = wall_contact.surface.normal, relative = g.velocity - wall_contact.velocity;
    const float whole_gap = wall_contact.surface.distance - radius, closing = -dot(relative, n);
    const float gap = fabsf(whole_gap) < slop ? 0.0f : whole_gap;
    float push = closing + min(-gap / p.dt, PARTING_SPEED * p.radius);
    if (push <= 0.0f) return {0, 0, 0};
    // Slower than it falls in a substep or two, it is resting.
    if (wall_contact.restitution > 0.0f && closing * p.dt > slop) {
        push = max(push, closing * (1.0f + wall_contact.restitution));
    }
    g.supported = true;

    const Vec3 sliding = relative + n * closing,
               turning = (g.angular_velocity - wall_contact.angular_velocity) * radius;
    const float haste = dot(sliding, sliding) * max(-dot(n, p.gravity), 0.0f);
    const float hop = dot(p.gravity, p.gravity) * 2.0f * p.radius + 1e-30f;
    const float friction = wall_contact.friction < 0.0f
                               ? material.grip * (1.0f + ROUGHNESS_GAIN * haste / (haste + hop))
                               : wall_contact.friction;
    const float rolling = material.rolling_grip < 0.0f ? friction : material.rolling_grip;
    // With `held` across the normal and `braked` as torque over radius, the grain's velocity gains
    // `held`, and `turning` gains (braked - n × held) / INERTIA.
    const auto brake = [&](Vec3 held) INLINE_LAMBDA {
        return clamp_length(cross(n, held) - turning * INERTIA, rolling * push);
    };
    const Vec3 slip = sliding - cross(turning + brake(-sliding) * (1.0f / INERTIA), n);
    const Vec3 held = clamp_length(slip * (-INERTIA / (1.0f + INERTIA)), friction * push);
    g.angular_velocity += (brake(held) - cross(n, held)) * (1.0f / (INERTIA * radius));
    g.velocity += n * push + held;
    return n * push + held;
}

FN void resolve_bounds_contacts(const StepParams& p, const Material& material, Grain& g) {
    const NearBounds walls = near_bounds(p, g.position, WALL_REACH * 2.0f * p.radius);
    for_each_face(p, walls, [&](Surface wall) INLINE_LAMBDA {
        resolve_wall_contact(
            p, material,
            {wall, walls.velocity, p.bounds.path.angular_velocity, p.bounds.friction, 0.0f}, g);
    });
    g.watchful |= walls.faces && dot(walls.velocity, walls.velocity) > 0.0f;
}

// Brakes a grain that is nearly at rest, and decides whether it sleeps.
FN void update_sleep(const StepParams& p, Grain& g) {
    const float gravity = length(p.gravity), radius = radius_of(p, g.status);
    const float speed =
        sqrtf(dot(g.velocity, g.velocity) +
              INERTIA * radius * radius * dot(g.angular_velocity, g.angular_velocity));
    const bool calm =
        g.supported && !g.restless && speed * speed <= CALM_SPEED * CALM_SPEED * gravity * p.radius;
    const bool was_awake = g.status.sleep == AWAKE;
    const float brake = (was_awake ? CALM_FORCE : WAKING_FORCE) * gravity * p.dt;
    // Without the margin it would creep towards that balance for ever.
    const float kept = !calm ? 1.0f : speed > 1.25f * brake ? 1.0f - brake / speed : 0.0f;
    g.velocity = keep_finite(g.velocity * kept);
    g.angular_velocity = keep_finite(g.angular_velocity * kept);
    g.status.sleep = kept > 0.0f ? AWAKE : g.watchful || was_awake ? DOZING : DEEP;
}

// In a grain's own radii: solids stop what their contacts have let come this near.
constexpr float GRAIN_CLEARANCE = 0.8f;

// A grain that stands on a body leans on it with this many times its mass, as it sticks too.
constexpr float GRAIN_COUPLED_MASS = 2.0f;

struct CollideGrains : CoupledScene,
                       Reads<state, capacity, has_active_colliders, near_colliders, motion_before>,
                       Writes<point, motion, grain, nearby, contacts> {
    u32 finds_contacts;
};

// Finishes the substep of a grain that `integrate_grains` has left on the shore, with what it knew
// of that grain's sleep in place of that sleep.
FN void collide_grain(const CollideGrains& a, u32 i) {
    const Contacts contacts = stored_contacts(a, i);
    const u32 tag = a.motion[i].tag;
    const Material& material = material_of(a, tag);
    const Vec3 start = a.point[i].position;
    Grain g = {start,
               a.motion[i].velocity,
               a.grain[i].angular_velocity,
               unpack_status(a.grain[i].status),
               false,
               a.has_active_colliders != 0,
               false};
    g.restless = g.status.sleep & 4;
    g.watchful |= (g.status.sleep & 8) != 0;
    g.supported = g.status.sleep & 16;
    g.status.sleep &= 3;
    const float radius = radius_of(a.step, g.status);

    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        if (contact.distance > radius + 2.0f * SLOP * a.step.radius) return;
        g.velocity += returned_velocity(a, contact.collider, GRAIN_COUPLED_MASS) * 0.5f;
        add_coupled_mass(a, contact.collider, start, contact.normal,
                         GRAIN_COUPLED_MASS * material.mass);
    });
    for (u32 turn = 0; turn < (contacts.nearby.count > 1 ? 3u : 1u); ++turn) {
        for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
            const Collider& c = a.colliders[contact.collider];
            const WallContact wall_contact = {{contact.distance, contact.normal},
                                              velocity_at(c, start),
                                              c.angular_velocity,
                                              c.friction,
                                              c.restitution};
            add_reaction(a, contact.collider, start,
                         resolve_wall_contact(a.step, material, wall_contact, g) * material.mass);
        });
        resolve_bounds_contacts(a.step, material, g);
    }
    update_sleep(a.step, g);
    // The twin has the substep's first velocity.
    if (is_embedded(tag))
        g.velocity = a.motion_before[i].velocity, g.angular_velocity = {0, 0, 0}, g.status = {};

    g.position += g.velocity * a.step.dt;
    project_out_of_contacts(a, contacts, material.mass, start, g.position, g.velocity,
                            [&](const Contact&) { return GRAIN_CLEARANCE * radius; });
    clamp_to_bounds(a.step.bounds, a.step.time_left,
                    bounds_margin(a.step, tag, GRAIN_CLEARANCE * radius), 0.0f, g.position,
                    g.velocity);
    end_move(a, contacts, tag, material.mass, GRAIN_CLEARANCE * radius, start, g.position,
             g.velocity);
    a.point[i].position = g.position;
    a.motion[i].velocity = g.velocity;
    a.grain[i] = {g.angular_velocity, pack_status(g.status)};
}

FN void collide_grains(const CollideGrains& a, u32 thread) {
    for_each_near_collider(a, thread, 1, [&](u32 i) INLINE_LAMBDA { collide_grain(a, i); });
}
PASS(collide_grains, CollideGrains, STRIDED)
