// The end of a grain's substep: grain-wall contact with the bounds and colliders, sleep, and the
// position update.
//
// A wall acts on each grain independently, so the contact is solved exactly, with impulses, and
// needs no spring: a grain held by static friction does not creep at all.
#pragma once
#include "collision/depenetration.h"
#include "collision/near_colliders.h"
#include "dem/contact_history.h"

// A solid sphere's I / (m·r²).
constexpr float INERTIA = 0.4f;
// The top speed, in radii per second, at which a grain separates from a grain or a wall that it
// overlaps.
constexpr float SEPARATION_SPEED = 8.0f;
// Contact slop, in radii: a smaller gap or overlap is rounding error, and counts as touching.
constexpr float SLOP = 0.004f;
// Baumgarte stabilization: a grain beside a rigid body leaves this fraction of an overlap in one
// substep, as a sudden push would keep the body rattling. It aims at half the slop, or its last
// steps would be lost to rounding, and it would never sleep. Other grains leave an overlap at once.
constexpr float BAUMGARTE = 0.1f;
// A supported grain slower than CALM_SPEED·√(g·radius) is braked at CALM_FORCE·g, which ends a
// heap's last tremors. The grain then sleeps until its net acceleration exceeds about
// WAKING_FORCE·g.
constexpr float CALM_SPEED = 0.1f, CALM_FORCE = 0.02f, WAKING_FORCE = 0.028f;
// A wall with no friction coefficient of its own is rough, and a grain that skims over it hits its
// bumps. So at a sliding speed v, a floor's friction is multiplied by
// 1 + ROUGHNESS_GAIN·v² / (v² + g·diameter).
constexpr float ROUGHNESS_GAIN = 2.0f;

struct Grain {
    Vec3 position, velocity, angular_velocity;
    GrainStatus status;
    // Whether the grain has a reason to stay awake, and a reason to stay out of deep sleep.
    bool stays_awake, sleeps_lightly;
    bool supported;
    // Whether a rigid body is among its contacts.
    bool has_body = false;
};

FN float radius_of(const StepParams& p, GrainStatus c) {
    return static_cast<float>(c.size) * (SIZE_UNIT * p.radius);
}

// A wall's surface near a grain, and the wall's motion there.
struct WallContact {
    Surface surface;
    Vec3 velocity, angular_velocity;
    // A negative friction selects `Material::wall_friction`.
    float friction, restitution;
};

// Applies the normal, friction and rolling impulses that keep a grain from entering a wall in this
// substep. Returns the grain's velocity change.
FN Vec3 resolve_wall_contact(const StepParams& p, const Material& material,
                             const WallContact& wall_contact, Grain& g) {
    const float radius = radius_of(p, g.status), slop = SLOP * p.radius;
    const Vec3 n = wall_contact.surface.normal, relative = g.velocity - wall_contact.velocity;
    const float whole_gap = wall_contact.surface.distance - radius, closing = -dot(relative, n);
    float gap = fabsf(whole_gap) < slop ? 0.0f : whole_gap;
    if (g.has_body && gap < 0.0f) gap = BAUMGARTE * (gap + 0.5f * slop);
    float push = closing + min(-gap / p.dt, SEPARATION_SPEED * p.radius);
    if (push <= 0.0f) return {0, 0, 0};
    // A contact that closes by less than the slop per substep is resting, and does not bounce.
    if (wall_contact.restitution > 0.0f && closing * p.dt > slop) {
        push = max(push, closing * (1.0f + wall_contact.restitution));
    }
    g.supported = true;

    const Vec3 sliding = relative + n * closing,
               spin_velocity = (g.angular_velocity - wall_contact.angular_velocity) * radius;
    const float skim = dot(sliding, sliding) * max(-dot(n, p.gravity), 0.0f);
    const float half_gain_skim = dot(p.gravity, p.gravity) * 2.0f * p.radius + 1e-30f;
    const float friction =
        wall_contact.friction < 0.0f
            ? material.wall_friction * (1.0f + ROUGHNESS_GAIN * skim / (skim + half_gain_skim))
            : wall_contact.friction;
    const float rolling = material.rolling_grip < 0.0f ? friction : material.rolling_grip;
    // Per unit mass, `tangential` is the friction impulse, and `brake` gives the rolling impulse
    // divided by the radius. The velocity gains `tangential`, and `spin_velocity` gains
    // (brake - n × tangential) / INERTIA.
    const auto brake = [&](Vec3 tangential) INLINE_LAMBDA {
        return clamp_length(cross(n, tangential) - spin_velocity * INERTIA, rolling * push);
    };
    const Vec3 slip = sliding - cross(spin_velocity + brake(-sliding) * (1.0f / INERTIA), n);
    const Vec3 tangential = clamp_length(slip * (-INERTIA / (1.0f + INERTIA)), friction * push);
    g.angular_velocity += (brake(tangential) - cross(n, tangential)) * (1.0f / (INERTIA * radius));
    g.velocity += n * push + tangential;
    return n * push + tangential;
}

FN void resolve_bounds_contacts(const StepParams& p, const Material& material, Grain& g) {
    const NearBounds walls = near_bounds(p, g.position, WALL_REACH * 2.0f * p.radius);
    if (!walls.faces) return;
    const Vec3 velocity = bounds_velocity(p, g.position);
    for_each_face(p, walls, [&](Surface wall) INLINE_LAMBDA {
        resolve_wall_contact(
            p, material, {wall, velocity, p.bounds.path.angular_velocity, p.bounds.friction, 0.0f},
            g);
    });
    g.sleeps_lightly |= dot(velocity, velocity) > 0.0f;
}

// Brakes a grain that is nearly at rest, and decides whether it sleeps.
FN void update_sleep(const StepParams& p, Grain& g) {
    const float gravity = length(p.gravity), radius = radius_of(p, g.status);
    const float speed =
        sqrtf(dot(g.velocity, g.velocity) +
              INERTIA * radius * radius * dot(g.angular_velocity, g.angular_velocity));
    const bool calm = g.supported && !g.stays_awake &&
                      speed * speed <= CALM_SPEED * CALM_SPEED * gravity * p.radius;
    const bool was_awake = g.status.sleep == AWAKE;
    const float brake = (was_awake ? CALM_FORCE : WAKING_FORCE) * gravity * p.dt;
    // Without the factor of 1.25, the speed would approach the threshold forever.
    const float kept = !calm ? 1.0f : speed > 1.25f * brake ? 1.0f - brake / speed : 0.0f;
    g.velocity = keep_finite(g.velocity * kept);
    g.angular_velocity = keep_finite(g.angular_velocity * kept);
    g.status.sleep = kept > 0.0f ? AWAKE : g.sleeps_lightly || was_awake ? DOZING : DEEP;
}

// The least distance from a grain's center to a wall, in the grain's own radii. A position
// projection enforces it where the contact impulses have not.
constexpr float GRAIN_CLEARANCE = 0.8f;

// A grain on a rigid body adds this multiple of its mass to the body's coupled mass, since friction
// couples it too.
constexpr float GRAIN_COUPLED_MASS = 2.0f;

struct CollideGrains : CoupledScene,
                       Reads<state, capacity, has_active_colliders, near_colliders, motion_before>,
                       Writes<point, motion, grain, nearby, contacts> {
    u32 finds_contacts;
};

// Finishes the substep of a grain on the near-collider list. `integrate_grain` has left its sleep
// undecided, and passes the `Grain` flags in bits 2 to 4 of `GrainStatus::sleep`.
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
    g.stays_awake = g.status.sleep & 4;
    g.sleeps_lightly |= (g.status.sleep & 8) != 0;
    g.supported = g.status.sleep & 16;
    g.status.sleep &= 3;
    const float radius = radius_of(a.step, g.status);

    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        if (a.colliders[collider_of(contact.part)].body_index == NO_BODY) return;
        g.has_body = true;
        const float gap = contact.distance - radius - 2.0f * SLOP * a.step.radius;
        if (gap <= 0.0f)
            g.velocity +=
                returned_velocity(a, collider_of(contact.part), GRAIN_COUPLED_MASS) * 0.5f;
        // A contact that closes within the substep takes an impulse too.
        const Vec3 relative = g.velocity - velocity_at(a, contact.part, start);
        if (gap > max(-dot(relative, contact.normal), 0.0f) * a.step.dt) return;
        const float mass = GRAIN_COUPLED_MASS * material.mass;
        add_coupled_mass(a, collider_of(contact.part), start, contact.normal, mass);
        add_coupled_inertia(a, collider_of(contact.part), contact.distance, mass);
    });
    // Gauss-Seidel iterations. Iteration 0 leaves out rigid bodies, so that they take only the load
    // that other solids do not. Otherwise a body would get all of it or none, and chatter.
    const u32 last = contacts.nearby.count > 1 ? 3 : 1;
    for (u32 iteration = g.has_body ? 0 : 1; iteration <= last; ++iteration) {
        for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
            const u32 k = collider_of(contact.part);
            const Collider& c = a.colliders[k];
            if (iteration == 0 && c.body_index != NO_BODY) return;
            const WallContact wall_contact = {{contact.distance, contact.normal},
                                              velocity_at(a, contact.part, start),
                                              c.angular_velocity,
                                              c.friction,
                                              c.restitution};
            const Vec3 change = resolve_wall_contact(a.step, material, wall_contact, g);
            share_reaction(a, contacts, contact.part, start, change, material.mass);
            // The mass of a body's first collision is counted above.
            if (iteration > 1) return add_collision(a, k, start, change, material.mass);
            add_reaction(a, k, start, change * material.mass);
        });
        resolve_bounds_contacts(a.step, material, g);
    }
    update_sleep(a.step, g);
    // An embedded grain keeps its velocity from the start of the substep.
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
PASS(collide_grains, CollideGrains, STRIDED, FOR_GRAINS | FOR_COLLIDERS)
