// Where a liquid can bear suction, as in a siphon or under a piston.
//
// Pressures are relative to the air's, so liquid that no air reaches may be below 0. But a free
// surface lacks neighbors just as stretched liquid does, and suction there would be a surface
// tension far above the real one. So only sealed particles have any: those with no air beside them
// or their neighbors. A gap too thin to count as air would be taken for a vacuum, which stirs
// liquid that laps at the underside of a jetty. So a seal begins only in a hollow of the colliders,
// such as a pipe or a corner, and spreads from there with the suction.
//
// Particles under tension clump and leave voids. So a sealed one has a background pressure, a
// little above its recent suction, that keeps the packing even and is the limit of its suction.
#pragma once
#include "sph/occlusion.h"
#include "sph/walls.h"

// Air is where an empty ball of this radius fits beside a particle, in spacings (as in Marrone et
// al. 2010). It takes a larger one to break a seal from inside, or beside suction.
constexpr float AIR_RADIUS = 1.2f, TORN_RADIUS = 1.45f;
// Neither fits among this many neighbors. With fewer than the second figure, a particle may be a
// stray in a cavity, and breaks no other's seal.
constexpr u32 SURROUNDED = 36, MIN_BREAKING = 10;
// The sum below, for the first layer on a flat wall.
constexpr float KEPT_OUT = 4.5f;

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
    // The ball lies where neighbors are missing that no wall keeps out.
    Vec3 outward = reduce_add(sum) * (-1.0f / spacing);
    for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = saturate((2.0f - wall.distance / spacing) * (1.0f / 1.5f));
        outward += wall.normal * (KEPT_OUT * wall.weight * nearness);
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

// Keeps a particle's neighbors from being sealed, and those that are if it `breaks` seals.
FN void open_neighbors(const FindAir& a, u32 i, bool breaks) {
    const Contacts own = stored_contacts(a, i);
    for (u32 k = 0; k < neighbor_count_of(a, i); ++k) {
        const u32 j = neighbor_at(a, i, k);
        if (a.motion[j].tag & (breaks ? TAG_OPEN : TAG_OPEN | TAG_SEALED)) continue;
        // The lists keep some pairs across a curved wall, whose kernel is next to nothing.
        const Vec3 d = fetch(&a.point[j]).position - fetch(&a.point[i]).position;
        if (is_behind(own, d, 0.0f) || is_behind(stored_contacts(a, j), -d, 0.0f)) continue;
        atomic_or(&a.motion[j].tag, TAG_OPEN);
    }
}

// Suction that spreads a seal, and that on a collider makes a void beside it a cavity, which
// closes.
constexpr float FIRM_SUCTION = 0.0025f;
// In spacings: the largest radius of a hollow, and how far from colliders a seal spreads.
constexpr float WIDEST_HOLLOW = 8.0f, SEAL_REACH = 12.0f;

// What a particle and its neighbors show together.
struct Enclosure {
    bool is_hollow, has_seal, has_suction, has_cavity;
};

FN Enclosure enclosure_of(const FindAir& a, u32 i) {
    Enclosure found = {};
    Vec3 first_at = {0, 0, 0}, first_normal = first_at;
    const u32 count = neighbor_count_of(a, i);
    for (u32 k = 0; k <= count; ++k) {
        const u32 j = k == 0 ? i : neighbor_at(a, i, k - 1), contacts = a.nearby[j].count;
        if (a.motion[j].tag & TAG_SEALED) {
            const bool is_firm = a.density_state[j].recent < -FIRM_SUCTION;
            found.has_seal = true;
            found.has_suction |= is_firm;
            found.has_cavity |= is_firm && contacts;
        }
        if (!contacts || found.is_hollow) continue;
        const Vec3 position = fetch(&a.point[j]).position, normal = a.contacts[j].normal;
        if (dot(first_normal, first_normal) == 0.0f) first_at = position, first_normal = normal;
        const Vec3 d = position - first_at;
        found.is_hollow =
            dot(normal, first_normal) < 0.97f &&
            dot(first_normal - normal, d) * (WIDEST_HOLLOW * 2.0f * a.step.radius) > dot(d, d);
    }
    return found;
}

// A body that is lighter than a layer of liquid across it would ring on that layer's suction.
FN bool touches_light_body(const FindAir& a, u32 i) {
    bool touches = false;
    for_each_contact(stored_contacts(a, i), [&](const Contact& contact) INLINE_LAMBDA {
        const Collider& collider = a.colliders[contact.collider];
        const float across = collider.moment_scale / a.step.radius;
        touches |= collider.body_index != NO_BODY &&
                   a.bodies[collider.body_index].inverse_mass * across * across > 1.0f;
    });
    return touches;
}

// In spacings. Air cannot be told from a void in a narrower slit.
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

// Follows `cull_occluded`, which has cleared TAG_OPEN, and sets that. Grains have air among them.
FN void find_air(const FindAir& a, u32 i) {
    if (i >= a.state->count || a.beside_contact[i] == 0) return;
    const u32 tag = a.motion[i].tag, count = neighbor_count_of(a, i);
    const bool is_near = a.nearby[i].margin < SEAL_REACH * 2.0f * a.step.radius;
    const Enclosure enclosure = is_near ? enclosure_of(a, i) : Enclosure{};
    const bool may_seal = enclosure.is_hollow || enclosure.has_suction;
    if (may_seal || enclosure.has_seal) {
        const bool is_sealed = tag & TAG_SEALED;
        const bool has_air =
            material_of(a, tag).is_grain || touches_light_body(a, i) ||
            (count < SURROUNDED && !(is_sealed && enclosure.has_cavity) &&
             has_air_beside(a, i, is_sealed || enclosure.has_suction ? TORN_RADIUS : AIR_RADIUS));
        if (has_air || (tag & TAG_POROUS)) {
            open_neighbors(a, i, has_air && count >= MIN_BREAKING);
        } else if (may_seal && !is_in_slit(a, i)) {
            return;
        }
    }
    atomic_or(&a.motion[i].tag, TAG_OPEN);
}
PASS(find_air, FindAir, PER_PARTICLE)

// Liquid that is not sealed has air among it below this density. To seal that in would make a
// vacuum of it, and energy from nothing.
constexpr float POROUS_DENSITY = 0.93f;

// The tag with the flags that follow from the last listing, and from the density.
template <typename Args>
FN u32 with_seal(const Args& a, u32 tag, float density) {
    const u32 open = density < POROUS_DENSITY ? TAG_POROUS : 0;
    return (tag & ~(TAG_SEALED | TAG_POROUS)) | (!a.nearby        ? 0
                                                 : tag & TAG_OPEN ? open
                                                                  : TAG_SEALED);
}

// The background is above the recent suction by this share of that, up to the second figure. So
// liquid under pressure has none.
constexpr float RESERVE_SHARE = 1.5f, MAX_RESERVE = 0.008f;
// Liquid parts when it is stretched by this share, or at one atmosphere over the density of water,
// in m²/s².
constexpr float MAX_STRETCH = 0.07f, MAX_SUCTION = 101.0f;
// It also parts under the weight of this many spacings of itself. Only weight gathers the voids of
// a shaken vessel into air again, and until then they keep the liquid stirring.
constexpr float MAX_HEAD = 200.0f;

FN float background_pressure(const StepParams& p, const LiquidParams& liquid, u32 tag,
                             float recent) {
    if (!(tag & TAG_SEALED)) return 0.0f;
    const float reserve = min(-RESERVE_SHARE * recent, MAX_RESERVE);
    const float most = min(MAX_SUCTION, MAX_HEAD * 2.0f * p.radius * length(p.gravity));
    const float sound = liquid.sound_speed;
    return clamp(reserve - recent, 0.0f, min(MAX_STRETCH, most / (sound * sound)));
}
