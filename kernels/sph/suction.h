// Suction (negative pressure), as in a siphon or under a piston, and the free-surface detection
// that decides where it is allowed.
//
// Pressure is gauge pressure, so it may be negative in liquid that no air reaches. But a free
// surface lacks neighbors just as stretched liquid does, and suction there would act as a surface
// tension far above the real one. So only sealed particles have suction: those with no air beside
// them or their neighbors. A gap too thin to count as air would be taken for a vacuum, which stirs
// liquid that laps at the underside of a jetty. So a seal starts only in a hollow (a concave part)
// of the colliders, such as a pipe or a corner, and spreads from there with the suction.
//
// Under tension, particles clump and leave voids (the tensile instability). So a sealed particle
// has a background pressure, a little above its recent suction, which keeps the packing even and
// limits the suction.
#pragma once
#include "sph/occlusion.h"
#include "sph/walls.h"

// Free-surface detection (as in Marrone et al. 2010): there is air where an empty sphere of
// AIR_RADIUS spacings fits beside a particle. A particle that is sealed, or beside suction, uses
// the larger CAVITY_RADIUS.
constexpr float AIR_RADIUS = 1.2f, CAVITY_RADIUS = 1.45f;
// With SURROUNDED neighbors or more, neither sphere fits. With fewer than MIN_BREAKING, a particle
// may be a stray in a cavity, and does not break its neighbors' seals.
constexpr u32 SURROUNDED = 36, MIN_BREAKING = 10;
// The length of the offset sum in `has_air_beside` for the first layer on a flat wall.
constexpr float WALL_OFFSET_SUM = 4.5f;

struct FindAir : Scene,
                 NeighborLists,
                 Reads<state, point, density_state, nearby, contacts, beside_contact>,
                 Writes<motion> {};

FN bool has_air_beside(const FindAir& a, u32 i, float radius) {
    const float spacing = 2.0f * a.step.radius, per_area = 1.0f / (spacing * spacing);
    const Vec3 position = fetch(&a.point[i]).position;
    SimdVec3 sum = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.point, j).vector - position;
        sum += d * max(1.0f - dot(d, d) * (per_area / (NEIGHBOR_RADIUS * NEIGHBOR_RADIUS)), 0.0f);
    });
    WallList walls;
    list_walls(a, liquid_bounds(a.step, position), stored_contacts(a, i), walls);
    // Place the sphere toward the missing neighbors, except those that a wall accounts for.
    Vec3 outward = reduce_add(sum) * (-1.0f / spacing);
    for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = saturate((2.0f - wall.distance / spacing) * (1.0f / 1.5f));
        outward += wall.normal * (WALL_OFFSET_SUM * wall.weight * nearness);
    });
    Vec3 center = normalize(outward) * (1.05f * radius * spacing);
    for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
        const float height = wall.distance + dot(center, wall.normal);
        center += wall.normal * max(a.step.radius - height, 0.0f);
    });
    SimdFloat intrusion = radius * radius - dot(center, center) * per_area;
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.point, j).vector - (position + center);
        intrusion = max(intrusion, radius * radius - dot(d, d) * per_area);
    });
    return reduce_max(intrusion) <= 0.0f;
}

// Sets TAG_OPEN on a particle's neighbors, so they cannot be sealed. Skips those that are already
// sealed, unless `breaks` is set.
FN void open_neighbors(const FindAir& a, u32 i, bool breaks) {
    const Contacts own = stored_contacts(a, i);
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        if (a.motion[j].tag & (breaks ? TAG_OPEN : TAG_OPEN | TAG_SEALED)) return;
        // The neighbor lists keep some pairs across a curved wall, with a kernel faded to almost 0.
        const Vec3 d = fetch(&a.point[j]).position - fetch(&a.point[i]).position;
        if (is_behind(own, d, 0.0f) || is_behind(stored_contacts(a, j), -d, 0.0f)) return;
        atomic_or(&a.motion[j].tag, TAG_OPEN);
    });
}

// Suction above this spreads a seal. At a collider, it also makes an adjacent void count as a
// cavity, which closes, and not as air.
constexpr float FIRM_SUCTION = 0.0025f;
// In spacings: the largest radius of curvature of a hollow, and how far from colliders a seal
// spreads.
constexpr float WIDEST_HOLLOW = 8.0f, SEAL_REACH = 12.0f;

// Flags gathered over a particle and its neighbors.
struct Enclosure {
    bool is_hollow, has_seal, has_suction, has_cavity;
};

FN Enclosure enclosure_of(const FindAir& a, u32 i) {
    Enclosure found = {};
    Vec3 first_at = {0, 0, 0}, first_normal = first_at;
    const auto include = [&](u32 j) INLINE_LAMBDA {
        const u32 contacts = unpack_nearby(a.nearby[j]).count;
        if (a.motion[j].tag & TAG_SEALED) {
            const bool is_firm = a.density_state[j].recent < -FIRM_SUCTION;
            found.has_seal = true;
            found.has_suction |= is_firm;
            found.has_cavity |= is_firm && contacts;
        }
        if (!contacts || found.is_hollow) return;
        const Vec3 position = fetch(&a.point[j]).position, normal = a.contacts[j].normal;
        if (dot(first_normal, first_normal) == 0.0f) first_at = position, first_normal = normal;
        const Vec3 d = position - first_at;
        found.is_hollow =
            dot(normal, first_normal) < 0.97f &&
            dot(first_normal - normal, d) * (WIDEST_HOLLOW * 2.0f * a.step.radius) > dot(d, d);
    };
    include(i);
    for_each_listed(a, i, include);
    return found;
}

// A rigid body that is lighter than one layer of liquid across it would oscillate on that layer's
// suction.
FN bool touches_light_body(const FindAir& a, u32 i) {
    bool touches = false;
    for_each_contact(stored_contacts(a, i), [&](const Contact& contact) INLINE_LAMBDA {
        const Collider& collider = a.colliders[collider_of(contact.part)];
        const float across = collider.moment_scale / a.step.radius;
        touches |= collider.body_index != NO_BODY &&
                   a.bodies[collider.body_index].inverse_mass * across * across > 1.0f;
    });
    return touches;
}

// In spacings. In a narrower slit, air cannot be told from a void.
constexpr float NARROWEST = 2.5f;

FN bool is_in_slit(const FindAir& a, u32 i) {
    const Contacts contacts = stored_contacts(a, i);
    bool found = false;
    for_each_contact(contacts, [&](const Contact& other) INLINE_LAMBDA {
        found |= dot(other.normal, contacts.first->normal) < -0.7f &&
                 other.distance + contacts.first->distance < NARROWEST * 2.0f * a.step.radius;
    });
    return found;
}

// Sets TAG_OPEN on the particles that may not be sealed. Runs after `cull_occluded`, which has
// cleared the flag. Grains count as having air among them.
FN void find_air(const FindAir& a, u32 i) {
    if (i >= a.state->count || a.beside_contact[i] == 0) return;
    const u32 tag = a.motion[i].tag, count = neighbor_count_of(a, i);
    // Nothing is sealed in 2D. A void there is as wide as a pocket of air, so any test that keeps a
    // pipe sealed also takes air for a vacuum, which adds energy.
    const bool is_near =
        !a.step.is_planar && a.nearby[i].margin < SEAL_REACH * 2.0f * a.step.radius;
    const Enclosure enclosure = is_near ? enclosure_of(a, i) : Enclosure{};
    const bool may_seal = enclosure.is_hollow || enclosure.has_suction;
    if (may_seal || enclosure.has_seal) {
        const bool is_sealed = tag & TAG_SEALED;
        const bool has_air =
            material_of(a, tag).is_grain || touches_light_body(a, i) ||
            (count < SURROUNDED && !(is_sealed && enclosure.has_cavity) &&
             has_air_beside(a, i, is_sealed || enclosure.has_suction ? CAVITY_RADIUS : AIR_RADIUS));
        if (has_air || (tag & TAG_POROUS)) {
            open_neighbors(a, i, has_air && count >= MIN_BREAKING);
        } else if (may_seal && !is_in_slit(a, i)) {
            return;
        }
    }
    atomic_or(&a.motion[i].tag, TAG_OPEN);
}
PASS(find_air, FindAir, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)

// Below this density, unsealed liquid has air mixed in. Sealing it would turn that air into a
// vacuum, and create energy.
constexpr float POROUS_DENSITY = 0.93f;

// Returns `tag` with TAG_SEALED and TAG_POROUS updated from TAG_OPEN and the density.
template <typename Args>
FN u32 with_seal(const Args& a, u32 tag, float density) {
    const u32 open = density < POROUS_DENSITY ? TAG_POROUS : 0;
    return (tag & ~(TAG_SEALED | TAG_POROUS)) | (!a.nearby        ? 0
                                                 : tag & TAG_OPEN ? open
                                                                  : TAG_SEALED);
}

// For a recent suction s, the background pressure is s + min(RESERVE_SHARE·s, MAX_RESERVE), so
// liquid under positive pressure has none.
constexpr float RESERVE_SHARE = 1.5f, MAX_RESERVE = 0.008f;
// Cavitation: liquid tears at a strain of MAX_STRETCH, or at a suction of MAX_SUCTION, which is one
// atmosphere divided by the density of water, in m²/s².
constexpr float MAX_STRETCH = 0.07f, MAX_SUCTION = 101.0f;
// Liquid also tears under a head of this many spacings. Only gravity gathers the voids of a shaken
// vessel into air again, and until then they keep the liquid stirring.
constexpr float MAX_HEAD = 200.0f;

FN float background_pressure(const StepParams& p, const LiquidParams& liquid, u32 tag,
                             float recent) {
    if (!(tag & TAG_SEALED)) return 0.0f;
    const float reserve = min(-RESERVE_SHARE * recent, MAX_RESERVE);
    const float most = min(MAX_SUCTION, MAX_HEAD * 2.0f * p.radius * length(p.gravity));
    const float sound = liquid.sound_speed;
    return clamp(reserve - recent, 0.0f, min(MAX_STRETCH, most / (sound * sound)));
}
