// Foam, spray and bubbles, after Ihmsen et al. (2012): flecks that the liquid carries and does not
// feel. They lie in a ring, where the newest take the places of the oldest.
//
// All this follows a step, whose grid and lists it reads. `dt` is the whole step here.
#pragma once
#include "render/anisotropy.h"
#include "particles/stats.h"

// Air is trapped where neighbours close on each other faster than gravity could part them. This is
// that speed over √(g·spacing), for the first flecks and for the most. Earth's g stands for tension
// too, so weightless liquid does not boil.
constexpr float MIN_TRAPPED_AIR = 0.37f, MAX_TRAPPED_AIR = 1.3f, TRAPPING_GRAVITY = 9.81f;
// The flecks that a particle then gives in the time that it takes to fall a spacing.
constexpr float MAX_BIRTHS = 7.0f;
// Thick liquid, with a Reynolds number below this across one spacing, traps less.
constexpr float TRAPPING_REYNOLDS = 200.0f;
// Below the first fill a fleck flies, and above the second it is a bubble. Foam seeks the third.
constexpr float SPRAY_FILL = 0.15f, BUBBLE_FILL = 0.85f, FOAM_FILL = 0.45f;
// The speed at which a bubble rises, m/s, which is much the same for any from 2 to 10 mm.
constexpr float RISE_SPEED = 0.25f;
// The share of its speed that spray loses to the air, 1/s.
constexpr float SPRAY_DRAG = 1.0f;

FN float random_unit(u32 seed) { return static_cast<float>(hash(seed) >> 8) / 16777216.0f; }

FN bool meets_collider(const Args& a, Vec3 position, float reach) {
    bool met = false;
    for_each_collider(a, position, position, reach, [&](u32 k) {
        const Collider& collider = a.colliders[k];
        met =
            met ||
            shape_surface(collider.shape, to_local(collider.to, position), reach).distance < reach;
    });
    return met;
}

FN void begin_diffuse(const Args& a, u32) { a.state->diffuse_count = 0; }

FN void advect_diffuse(const Args& a, u32 i) {
    DiffuseParticle& place = static_cast<DiffuseParticle*>(a.items)[i];
    if (place.life <= 0.0f) return;
    DiffuseParticle particle = place;
    const Vec3 ahead = particle.position + particle.velocity * a.p.dt;
    float fill = 0.0f;
    Vec3 flow = {0, 0, 0}, inward = {0, 0, 0};
    // Liquid that is carried along is not sorted again for that.
    const Vec3 sorted_at = ahead - bulk_velocity(a.state->stats) * a.p.liquid.grid_age;
    for_each_run(a, sorted_at, [&](u32 begin, u32 end) INLINE_LAMBDA {
        for (u32 j = begin; j < end; ++j) {
            const Vec3 offset = fetch(&a.position[j]).position - ahead;
            const float share = fill_weight(a.p, offset);
            if (share == 0.0f) continue;
            const Motion motion = fetch(&a.velocity[j]);
            if (a.spin && material_of(a, motion.tag).is_grain) continue;
            fill += share;
            flow += motion.velocity * share;
            inward += offset * share;
        }
    });

    if (fill < SPRAY_FILL) {
        particle.velocity =
            (particle.velocity + a.p.gravity * a.p.dt) * (1.0f / (1.0f + SPRAY_DRAG * a.p.dt));
    } else {
        const float most = RISE_SPEED * a.p.dt,
                    astray = (FOAM_FILL - fill) * FILL_DEPTH * a.p.radius;
        const Vec3 down = normalize(a.p.gravity);
        // A wall looks like air from here, and must not hold a bubble.
        const Vec3 deeper = astray < 0.0f ? down : normalize(inward);
        particle.velocity =
            flow * (1.0f / fill) + deeper * (clamp(0.5f * astray, -most, most) / a.p.dt);
    }
    particle.position += particle.velocity * a.p.dt;
    particle.fill = fill;
    // Each place has its own pace, so a patch thins out and does not vanish at once.
    particle.life -= a.p.dt * a.p.foam.decay * (fill > BUBBLE_FILL ? 0.25f : 1.0f) /
                     (0.4f + 1.2f * random_unit(i));
    const float travel = length(particle.velocity) * a.p.dt;
    const bool walled = clamp_to_bounds(a.p.bounds, 0.0f, 0.5f * a.p.radius, 0.0f,
                                        particle.position, particle.velocity);
    if (fill < SPRAY_FILL &&
        (walled || meets_collider(a, particle.position, 0.5f * travel + 0.1f * a.p.radius))) {
        particle.life = 0.0f;
    }
    place = particle;
    if (particle.life > 0.0f) atomic_add(&a.state->diffuse_count, 1);
}

// Counts the flecks that each particle gives, for a prefix sum.
FN void count_diffuse_spawns(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Motion motion = fetch(&a.velocity[i]);
    const Material& material = material_of(a, motion.tag);
    const Point own = fetch(&a.position[i]);
    const float spacing = 2.0f * a.p.radius, per_reach = 1.0f / (NEIGHBOR_RADIUS * spacing);
    SimdFloat fills = 0.0f, closings = 0.0f;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 q = (gather(a.position, j).vector - own.position) * per_reach;
        const SimdVec3 w = gather(a.velocity, j).vector - motion.velocity;
        const SimdFloat share = cube(max(poly6_base(dot(q, q)), 0.0f));
        fills = fills + share;
        // Their equation 2: a head-on speed counts twice, a glancing one once, and parting not at
        // all.
        closings = closings + share * (sqrt(dot(w, w)) - dot(w, q) * rsqrt(dot(q, q) + 1e-12f));
    });
    const float closing = reduce_add(closings) * (1.0f / LATTICE_FILL);
    // There is no air beyond a wall or a collider.
    float filled = reduce_add(fills) + self_weight;
    const auto beside = [&](float distance) INLINE_LAMBDA {
        filled += LATTICE_BEYOND * in_first_layer(a.p, distance);
    };
    for_each_face(a.p, liquid_bounds(a.p, own.position),
                  [&](Surface wall) INLINE_LAMBDA { beside(wall.distance); });
    for_each_contact(stored_contacts(a, i),
                     [&](const Contact& contact) INLINE_LAMBDA { beside(contact.distance); });
    const float airiness = saturate((1.0f - filled / LATTICE_FILL) * 6.0f);
    const float fall_speed = sqrtf(TRAPPING_GRAVITY * spacing);
    const float trapped_air =
        saturate((closing / fall_speed - MIN_TRAPPED_AIR) / (MAX_TRAPPED_AIR - MIN_TRAPPED_AIR));
    const float thinness =
        saturate(closing * spacing / (TRAPPING_REYNOLDS * material.viscosity + 1e-20f));
    const float births = MAX_BIRTHS * a.p.foam.amount * trapped_air * airiness * thinness * a.p.dt *
                         fall_speed / spacing;
    a.site_taken[i] =
        material.is_grain
            ? 0
            : static_cast<u32>(min(births, 32.0f) + random_unit(hash(own.id) + a.p.foam.seed));
}

FN void spawn_diffuse(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    // Too many for the ring are thinned out evenly.
    const u32 capacity = a.p.foam.capacity, every = a.site_offset[a.batch] / (capacity + 1) + 1;
    for (u32 k = a.site_offset[i]; k < a.site_offset[i + 1]; ++k) {
        if (k % every != every - 1 || k / every >= capacity) continue;
        const Vec3 velocity = a.velocity[i].velocity;
        const u32 seed = hash(k) + a.p.foam.seed;
        const Vec3 position = a.position[i].position + random_in_cube(seed) * a.p.radius -
                              velocity * (a.p.dt * 0.5f * random_unit(seed));
        DiffuseParticle& place =
            static_cast<DiffuseParticle*>(a.items)[(a.state->next_diffuse + k / every) % capacity];
        if (place.life <= 0.0f) atomic_add(&a.state->diffuse_count, 1);
        place = {position, 1.0f, velocity, FOAM_FILL};
    }
}

FN void end_diffuse(const Args& a, u32) {
    const u32 capacity = a.p.foam.capacity;
    a.state->next_diffuse =
        (a.state->next_diffuse + min(a.site_offset[a.batch], capacity)) % capacity;
}

FN void transform_diffuse(const Args& a, u32 i) {
    DiffuseParticle& particle = static_cast<DiffuseParticle*>(a.items)[i];
    particle.position = to_world(a.shift, particle.position);
    particle.velocity = rotate(a.shift.rotation, particle.velocity);
}

// A fleck's vertex has for its colour: its life, its fill, a random byte, and 255 if it is alive.
FN void write_diffuse(const Args& a, u32 i) {
    const DiffuseParticle particle = static_cast<const DiffuseParticle*>(a.items)[i];
    const Vec3 traits = Vec3{particle.life, particle.fill, random_unit(~i)} * 255.0f;
    a.frame[i] = {particle.position - particle.velocity * ((1.0f - a.blend) * a.p.dt),
                  particle.life > 0.0f ? bytes_of(traits, 255.0f) : 0};
}
