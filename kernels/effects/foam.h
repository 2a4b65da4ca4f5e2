// Foam, spray and bubbles, after Ihmsen et al. (2012): flecks that the liquid carries and does not
// feel. They lie in a ring, where the newest take the places of the oldest.
//
// All this follows a step, whose grid and lists it reads. `dt` is the whole step here.
#pragma once
#include "effects/types.h"
#include "render/anisotropy.h"
#include "render/types.h"
#include "sph/stats.h"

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

FN bool meets_collider(const Scene& a, Vec3 position, float reach) {
    bool met = false;
    for_each_collider(a, position, position, reach, [&](u32 k) {
        const Collider& collider = a.colliders[k];
        met =
            met ||
            shape_surface(collider.shape, to_local(collider.to, position), reach).distance < reach;
    });
    return met;
}

struct BeginDiffuse : Launch, Writes<state> {};

FN void begin_diffuse(const BeginDiffuse& a, u32) { a.state->diffuse_count = 0; }
PASS(begin_diffuse, BeginDiffuse, ONCE)

struct AdvectDiffuse : Scene, Reads<liquid, point, motion, cell_start>, Writes<state> {
    Span<DiffuseParticle> ring;
    FoamParams foam;
};

FN void advect_diffuse(const AdvectDiffuse& a, u32 i) {
    DiffuseParticle& place = a.ring[i];
    if (place.life <= 0.0f) return;
    DiffuseParticle particle = place;
    const Vec3 ahead = particle.position + particle.velocity * a.step.dt;
    float fill = 0.0f;
    Vec3 flow = {0, 0, 0}, inward = {0, 0, 0};
    // Liquid that is carried along is not sorted again for that.
    const Vec3 sorted_at = ahead - bulk_velocity(a.state->stats) * a.liquid.grid_age;
    for_each_run(a, sorted_at, [&](u32 begin, u32 end) INLINE_LAMBDA {
        for (u32 j = begin; j < end; ++j) {
            const Vec3 offset = fetch(&a.point[j]).position - ahead;
            const float share = fill_weight(a.step, offset);
            if (share == 0.0f) continue;
            const Motion motion = fetch(&a.motion[j]);
            if (a.has_grains && material_of(a, motion.tag).is_grain) continue;
            fill += share;
            flow += motion.velocity * share;
            inward += offset * share;
        }
    });

    if (fill < SPRAY_FILL) {
        particle.velocity = (particle.velocity + a.step.gravity * a.step.dt) *
                            (1.0f / (1.0f + SPRAY_DRAG * a.step.dt));
    } else {
        const float most = RISE_SPEED * a.step.dt,
                    astray = (FOAM_FILL - fill) * FILL_DEPTH * a.step.radius;
        const Vec3 down = normalize(a.step.gravity);
        // A wall looks like air from here, and must not hold a bubble.
        const Vec3 deeper = astray < 0.0f ? down : normalize(inward);
        particle.velocity =
            flow * (1.0f / fill) + deeper * (clamp(0.5f * astray, -most, most) / a.step.dt);
    }
    particle.position += particle.velocity * a.step.dt;
    particle.fill = fill;
    // Each place has its own pace, so a patch thins out and does not vanish at once.
    particle.life -= a.step.dt * a.foam.decay * (fill > BUBBLE_FILL ? 0.25f : 1.0f) /
                     (0.4f + 1.2f * random_unit(i));
    const float travel = length(particle.velocity) * a.step.dt;
    const bool walled = clamp_to_bounds(a.step.bounds, 0.0f, 0.5f * a.step.radius, 0.0f,
                                        particle.position, particle.velocity);
    if (fill < SPRAY_FILL &&
        (walled || meets_collider(a, particle.position, 0.5f * travel + 0.1f * a.step.radius))) {
        particle.life = 0.0f;
    }
    place = particle;
    if (particle.life > 0.0f) atomic_add(&a.state->diffuse_count, 1);
}
PASS(advect_diffuse, AdvectDiffuse, PER(ring))

struct CountDiffuseSpawns
    : Launch,
      NeighborLists,
      Reads<state, step, materials, point, motion, Optional<nearby>, Optional<contacts>>,
      Writes<tally> {
    FoamParams foam;
};

// Counts the flecks that each particle gives, for a prefix sum.
FN void count_diffuse_spawns(const CountDiffuseSpawns& a, u32 i) {
    if (i >= a.state->count) return;
    const Motion motion = fetch(&a.motion[i]);
    const Material& material = material_of(a, motion.tag);
    const Point own = fetch(&a.point[i]);
    const float spacing = 2.0f * a.step.radius, per_reach = 1.0f / (NEIGHBOR_RADIUS * spacing);
    SimdFloat fills = 0.0f, closings = 0.0f;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 q = (gather(a.point, j).vector - own.position) * per_reach;
        const SimdVec3 w = gather(a.motion, j).vector - motion.velocity;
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
        filled += LATTICE_BEYOND * in_first_layer(a.step, distance);
    };
    for_each_face(a.step, liquid_bounds(a.step, own.position),
                  [&](Surface wall) INLINE_LAMBDA { beside(wall.distance); });
    for_each_contact(stored_contacts(a, i),
                     [&](const Contact& contact) INLINE_LAMBDA { beside(contact.distance); });
    const float airiness = saturate((1.0f - filled / LATTICE_FILL) * 6.0f);
    const float fall_speed = sqrtf(TRAPPING_GRAVITY * spacing);
    const float trapped_air =
        saturate((closing / fall_speed - MIN_TRAPPED_AIR) / (MAX_TRAPPED_AIR - MIN_TRAPPED_AIR));
    const float thinness =
        saturate(closing * spacing / (TRAPPING_REYNOLDS * material.viscosity + 1e-20f));
    const float births = MAX_BIRTHS * a.foam.amount * trapped_air * airiness * thinness *
                         a.step.dt * fall_speed / spacing;
    a.tally[i] =
        material.is_grain
            ? 0
            : static_cast<u32>(min(births, 32.0f) + random_unit(hash(own.id) + a.foam.seed));
}
PASS(count_diffuse_spawns, CountDiffuseSpawns, PER_PARTICLE)

struct SpawnDiffuse : Launch, Reads<step, point, motion, tally_offsets>, Writes<state> {
    Span<DiffuseParticle> ring;
    FoamParams foam;
};

FN void spawn_diffuse(const SpawnDiffuse& a, u32 i) {
    if (i >= a.state->count) return;
    // Too many for the ring are thinned out evenly.
    const u32 capacity = a.ring.count, every = a.tally_offsets[a.state->count] / (capacity + 1) + 1;
    for (u32 k = a.tally_offsets[i]; k < a.tally_offsets[i + 1]; ++k) {
        if (k % every != every - 1 || k / every >= capacity) continue;
        const Vec3 velocity = a.motion[i].velocity;
        const u32 seed = hash(k) + a.foam.seed;
        const Vec3 position = a.point[i].position + random_in_cube(seed) * a.step.radius -
                              velocity * (a.step.dt * 0.5f * random_unit(seed));
        DiffuseParticle& place = a.ring[(a.state->next_diffuse + k / every) % capacity];
        if (place.life <= 0.0f) atomic_add(&a.state->diffuse_count, 1);
        place = {position, 1.0f, velocity, FOAM_FILL};
    }
}
PASS(spawn_diffuse, SpawnDiffuse, PER_PARTICLE)

struct EndDiffuse : Launch, Reads<tally_offsets>, Writes<state> {
    Span<const DiffuseParticle> ring;
};

FN void end_diffuse(const EndDiffuse& a, u32) {
    const u32 capacity = a.ring.count;
    a.state->next_diffuse =
        (a.state->next_diffuse + min(a.tally_offsets[a.state->count], capacity)) % capacity;
}
PASS(end_diffuse, EndDiffuse, ONCE)

struct TransformDiffuse : Launch {
    Span<DiffuseParticle> ring;
    Pose transform;
};

FN void transform_diffuse(const TransformDiffuse& a, u32 i) {
    DiffuseParticle& particle = a.ring[i];
    particle.position = to_world(a.transform, particle.position);
    particle.velocity = rotate(a.transform.rotation, particle.velocity);
}
PASS(transform_diffuse, TransformDiffuse, PER(ring))

struct WriteDiffuse : Launch {
    Span<const DiffuseParticle> ring;
    Span<Vertex> vertices;
    // As in `WriteFrame`, and the length of that step.
    float blend;
    float seconds;
};

// A fleck's vertex has for its colour: its life, its fill, a random byte, and 255 if it is alive.
FN void write_diffuse(const WriteDiffuse& a, u32 i) {
    if (i >= a.vertices.count) return;
    const DiffuseParticle particle = a.ring[i];
    const Vec3 traits = Vec3{particle.life, particle.fill, random_unit(~i)} * 255.0f;
    a.vertices[i] = {particle.position - particle.velocity * ((1.0f - a.blend) * a.seconds),
                     particle.life > 0.0f ? bytes_of(traits, 255.0f) : 0};
}
PASS(write_diffuse, WriteDiffuse, PER(ring))
