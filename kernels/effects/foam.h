// Foam, spray and bubbles, after Ihmsen et al. (2012): flecks that the liquid carries and does not
// feel. They lie in a ring, where the newest take the places of the oldest.
//
// All this follows a step, whose grid and lists it reads. `h` is the whole step here.
#pragma once
#include "render/anisotropy.h"
#include "particles/stats.h"

// Air is trapped where neighbours close on each other faster than gravity could part them. This is
// that speed over √(g·spacing), for the first flecks and for the most. Earth's g stands for tension
// too, so weightless liquid does not boil.
constexpr float FIRST_WHIP = 0.37f, FULL_WHIP = 1.3f, WHIP_GRAVITY = 9.81f;
// The flecks that a particle then gives in the time that it takes to fall a spacing.
constexpr float MOST_BIRTHS = 7.0f;
// Thick liquid, with a Reynolds number below this across one spacing, traps less.
constexpr float WHIP_REYNOLDS = 200.0f;
// Below the first fill a fleck flies, and above the second it is a bubble. Foam seeks the third.
constexpr float SPRAY_FILL = 0.15f, BUBBLE_FILL = 0.85f, FOAM_FILL = 0.45f;
// The speed at which a bubble rises, m/s, which is much the same for any from 2 to 10 mm.
constexpr float RISE_SPEED = 0.25f;
// The share of its speed that spray loses to the air, 1/s.
constexpr float SPRAY_DRAG = 1.0f;

FN float chance_of(u32 seed) { return static_cast<float>(scramble(seed) >> 8) / 16777216.0f; }

FN bool meets_collider(const Args& a, Vec3 at, float reach) {
    bool met = false;
    for_each_collider(a, at, at, reach, [&](u32 k) {
        const Collider& collider = a.colliders[k];
        met =
            met || shape_surface(collider.shape, to_local(collider.to, at), reach).distance < reach;
    });
    return met;
}

FN void begin_flecks(const Args& a, u32) { a.state->fleck_count = 0; }

FN void move_flecks(const Args& a, u32 i) {
    Fleck& place = static_cast<Fleck*>(a.items)[i];
    if (place.life <= 0.0f) return;
    Fleck fleck = place;
    const Vec3 ahead = fleck.at + fleck.velocity * a.p.h;
    float fill = 0.0f;
    Vec3 flow = {0, 0, 0}, inward = {0, 0, 0};
    // Liquid that is carried along is not sorted again for that.
    const Vec3 sorted_at = ahead - bulk_velocity(a.state->survey) * a.p.liquid.grid_age;
    for_each_run(a, sorted_at, [&](u32 begin, u32 end) INLINE_LAMBDA {
        for (u32 j = begin; j < end; ++j) {
            const Vec3 offset = fetch(&a.position[j]).at - ahead;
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
        fleck.velocity =
            (fleck.velocity + a.p.gravity * a.p.h) * (1.0f / (1.0f + SPRAY_DRAG * a.p.h));
    } else {
        const float most = RISE_SPEED * a.p.h,
                    astray = (FOAM_FILL - fill) * FILL_DEPTH * a.p.radius;
        const Vec3 down = direction_of(a.p.gravity);
        // A wall looks like air from here, and must not hold a bubble.
        const Vec3 deeper = astray < 0.0f ? down : direction_of(inward);
        fleck.velocity =
            flow * (1.0f / fill) + deeper * (clamp(0.5f * astray, -most, most) / a.p.h);
    }
    fleck.at += fleck.velocity * a.p.h;
    fleck.fill = fill;
    // Each place has its own pace, so a patch thins out and does not vanish at once.
    fleck.life -=
        a.p.h * a.p.foam.decay * (fill > BUBBLE_FILL ? 0.25f : 1.0f) / (0.4f + 1.2f * chance_of(i));
    const float travel = length(fleck.velocity) * a.p.h;
    const bool walled =
        keep_inside(a.p.walls, 0.0f, 0.5f * a.p.radius, 0.0f, fleck.at, fleck.velocity);
    if (fill < SPRAY_FILL &&
        (walled || meets_collider(a, fleck.at, 0.5f * travel + 0.1f * a.p.radius))) {
        fleck.life = 0.0f;
    }
    place = fleck;
    if (fleck.life > 0.0f) atomic_add(&a.state->fleck_count, 1);
}

// Counts the flecks that each particle gives, for a prefix sum.
FN void whip_flecks(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Motion motion = fetch(&a.velocity[i]);
    const Material& material = material_of(a, motion.tag);
    const Point own = fetch(&a.position[i]);
    const float spacing = 2.0f * a.p.radius, per_reach = 1.0f / (LIST_REACH * spacing);
    Lanes fills = 0.0f, closings = 0.0f;
    const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 q = (gather(a.position, j).vector - own.at) * per_reach;
        const Lanes3 w = gather(a.velocity, j).vector - motion.velocity;
        const Lanes share = cube(greater(wide_left(dot(q, q)), 0.0f));
        fills = fills + share;
        // Their equation 2: a head-on speed counts twice, a glancing one once, and parting not at
        // all.
        closings = closings +
                   share * (square_root(dot(w, w)) - dot(w, q) * inverse_sqrt(dot(q, q) + 1e-12f));
    });
    const float closing = total(closings) * (1.0f / LATTICE_FILL);
    // There is no air beyond a wall or a collider.
    float filled = total(fills) + own_missing;
    const auto beside = [&](float distance) INLINE_LAMBDA {
        filled += LATTICE_BEYOND * in_first_layer(a.p, distance);
    };
    for_each_face(a.p, liquid_bounds(a.p, own.at),
                  [&](Surface wall) INLINE_LAMBDA { beside(wall.distance); });
    for_each_contact(stored_contacts(a, i),
                     [&](const Contact& contact) INLINE_LAMBDA { beside(contact.distance); });
    const float airiness = saturated((1.0f - filled / LATTICE_FILL) * 6.0f);
    const float fall_speed = sqrtf(WHIP_GRAVITY * spacing);
    const float whip = saturated((closing / fall_speed - FIRST_WHIP) / (FULL_WHIP - FIRST_WHIP));
    const float thinness =
        saturated(closing * spacing / (WHIP_REYNOLDS * material.viscosity + 1e-20f));
    const float births =
        MOST_BIRTHS * a.p.foam.amount * whip * airiness * thinness * a.p.h * fall_speed / spacing;
    a.site_taken[i] =
        material.is_grain
            ? 0
            : static_cast<u32>(lesser(births, 32.0f) + chance_of(scramble(own.id) + a.p.foam.seed));
}

FN void bear_flecks(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    // Too many for the ring are thinned out evenly.
    const u32 capacity = a.p.foam.capacity, every = a.site_offset[a.batch] / (capacity + 1) + 1;
    for (u32 k = a.site_offset[i]; k < a.site_offset[i + 1]; ++k) {
        if (k % every != every - 1 || k / every >= capacity) continue;
        const Vec3 velocity = a.velocity[i].velocity;
        const u32 seed = scramble(k) + a.p.foam.seed;
        const Vec3 at = a.position[i].at + random_in_cube(seed) * a.p.radius -
                        velocity * (a.p.h * 0.5f * chance_of(seed));
        Fleck& place = static_cast<Fleck*>(a.items)[(a.state->next_fleck + k / every) % capacity];
        if (place.life <= 0.0f) atomic_add(&a.state->fleck_count, 1);
        place = {at, 1.0f, velocity, FOAM_FILL};
    }
}

FN void end_flecks(const Args& a, u32) {
    const u32 capacity = a.p.foam.capacity;
    a.state->next_fleck =
        (a.state->next_fleck + lesser(a.site_offset[a.batch], capacity)) % capacity;
}

FN void shift_flecks(const Args& a, u32 i) {
    Fleck& fleck = static_cast<Fleck*>(a.items)[i];
    fleck.at = to_world(a.shift, fleck.at);
    fleck.velocity = rotate(a.shift.rotation, fleck.velocity);
}

// A fleck's vertex has for its colour: its life, its fill, a random byte, and 255 if it is alive.
FN void write_flecks(const Args& a, u32 i) {
    const Fleck fleck = static_cast<const Fleck*>(a.items)[i];
    const Vec3 traits = Vec3{fleck.life, fleck.fill, chance_of(~i)} * 255.0f;
    a.frame[i] = {fleck.at - fleck.velocity * ((1.0f - a.blend) * a.p.h),
                  fleck.life > 0.0f ? bytes_of(traits, 255.0f) : 0};
}
