// Surface tension, wetting, and the parting of particles that lie on each other.
//
// The surface has van der Waals' energy: per particle, tension / spacing times
//
//     COHESION·(FULL - c)² + STEEPNESS·|g|²,
//
// where c is the share of a wide kernel, (1 - q²)³, that liquid fills, and g is its gradient,
// scaled to 1 on a flat face. The second term gives most of the tension, and the first keeps the
// surface from evaporating. The forces are the energy's exact gradient, so they conserve momentum.
//
// In a MIXED system a neighbour counts by its volume, and for less if it is a liquid of another
// kin. That leaves a skin between the two.
//
// All this is slow beside sound, so it may be applied once for several substeps.
#pragma once
#include "sph/ghosts.h"

// Set so that drops of 7 and 12 spacings in radius wobble at Rayleigh's period. They have no unit,
// so they hold at every radius and tension. With more STEEPNESS small drops shed particles, and
// with less they set solid. With FULL at 1, a large drop's period varies with how it was formed.
constexpr float COHESION = 3.3f, STEEPNESS = 0.3f, FULL = 1.12f;
// Particles nearer than PARTING_REACH spacings repel each other, with a spring of this many 1/s².
// Nothing else would part two that lie on each other where there is no pressure.
constexpr float PARTING_REACH = 0.6f, PARTING_STIFFNESS = 200.0f;

template <typename T>
FN constexpr T wide_left(T q_squared) {
    return 1.0f - q_squared;
}
struct FillTerm {
    FN constexpr float at(float r, float) {
        return cube(wide_left(r * r / (LIST_REACH * LIST_REACH)));
    }
};
struct FaceTerm {
    FN constexpr float at(float r, float y) {
        const float left = wide_left(r * r / (LIST_REACH * LIST_REACH));
        return y > 0.0f ? y / LIST_REACH * left * left : 0.0f;
    }
};
struct BeyondTerm {
    FN constexpr float at(float r, float y) { return y > 0.0f ? FillTerm::at(r, y) : 0.0f; }
};
constexpr float LATTICE_FILL = lattice_sum<FillTerm>(), LATTICE_FACE = lattice_sum<FaceTerm>();
constexpr float LATTICE_BEYOND = lattice_sum<BeyondTerm>();

// What a liquid of another kin counts for. Oil and water then have about their real 0.03 N/m.
constexpr float FOREIGN_SHARE = 0.5f;

// 1 between liquids of one kin, and for a grain.
FN Lanes kinship(const Material& own, const Traits& other) {
    const Lanes apart = lesser((other.kin - own.kin) * (other.kin - own.kin), 1.0f);
    return 1.0f -
           apart * lesser(other.kin + 1.0f, 1.0f) * (own.is_grain ? 0.0f : 1.0f - FOREIGN_SHARE);
}

// Writes each particle's g and FULL - c, times its share of the tension, to `position_next`.
//
// A wall counts as liquid, so it has no surface energy of its own. It stands in for all that lies
// beyond a flat face, times `in_first_layer` squared.
template <bool MIXED>
FN void write_surface(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Material& material = material_of(a, fetch(&a.velocity[i].tag));
    if (MIXED && material.is_grain) return store(a.position_next, i, {0, 0, 0}, 0.0f);
    const Vec3 at = fetch(&a.position[i]).at;
    const float per_reach = 1.0f / (LIST_REACH * 2.0f * a.p.radius);
    Lanes fill = 0.0f;
    Lanes3 gradient = {0, 0, 0};
    const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        Lanes share = 1.0f;
        if (MIXED) share = kinship(material, traits_of(a, j)) * traits_of(a, j).volume;
        const Lanes3 q = (gather(a.position, j).vector - at) * per_reach;
        const Lanes left = greater(wide_left(dot(q, q)), 0.0f);
        fill = fill + cube(left) * share;
        gradient += q * (left * left * share);
    });
    float filled = total(fill) + own_missing;
    Vec3 inward = total(gradient);
    for_each_wall(a, i, at, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = in_first_layer(a.p, wall.distance);
        filled += LATTICE_BEYOND * wall.weight * nearness * nearness;
        inward -= wall.normal * (LATTICE_FACE * wall.weight * nearness * nearness);
    });
    // Only the edge of overlapping liquid is steeper than this.
    store(a.position_next, i, limit_length(inward * (1.0f / LATTICE_FACE), 1.5f) * material.tension,
          greater(FULL - filled * (1.0f / LATTICE_FILL), 0.0f) * material.tension);
}

FN void find_surface(const Args& a, u32 i) { write_surface<false>(a, i); }
FN void find_mixed_surface(const Args& a, u32 i) { write_surface<true>(a, i); }

// The pull towards solids: the gradient of the walls' part in c and g, and wetting, which over
// its reach does the work by which it lowers the energy of a layer (Young's equation).
FN Vec3 pull_of_solids(const Args& a, u32 i, const Material& liquid, Vec3 at, Vec3 inward,
                       float lack) {
    const float spacing = 2.0f * a.p.radius;
    Vec3 pull = {0, 0, 0};
    for_each_wall(a, i, at, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = in_first_layer(a.p, wall.distance);
        const float gain = COHESION * lack * (LATTICE_BEYOND / LATTICE_FILL) +
                           STEEPNESS * dot(inward, wall.normal);
        const float wetting = liquid.wetting * liquid.tension * 6.0f * (1.0f - nearness);
        const Vec3 own =
            wall.normal * (-wall.weight * LAYER_FALL * nearness * (4.0f * gain + wetting));
        pull += own;
        react(a, wall, at, own * (a.p.liquid.tension / (spacing * spacing) * a.p.liquid.slow_h));
    });
    return pull;
}

// The sum of the offsets, in spacings, away from the particles that are nearer than PARTING_REACH.
FN Vec3 parting_push(const Args& a, u32 i, Point own) {
    const float per_spacing = 0.5f / a.p.radius;
    Vec3 push = {0, 0, 0};
    for (u32 k = 0; k < listed(a, i); ++k) {
        const u32 j = listed_at(a, i, k);
        const Point other = fetch(&a.position[j]);
        const Vec3 d = (other.at - own.at) * per_spacing;
        const float distance = length(d);
        if (distance >= PARTING_REACH || material_of(a, a.velocity[j].tag).is_grain) continue;
        push -= (distance > 1e-6f ? d * (1.0f / distance) : parting_direction(own.id, other.id)) *
                (PARTING_REACH - distance);
    }
    // A crowd parts no faster than a pair.
    return limit_length(push, 1.01f * PARTING_REACH);
}

template <bool MIXED>
FN void pull_surface(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Material& material = material_of(a, a.velocity[i].tag);
    const float spacing = 2.0f * a.p.radius, per_reach = 1.0f / (LIST_REACH * spacing);
    const Point own = fetch(&a.position[i]), surface = fetch(&a.position_next[i]);
    const float lack = float_of(static_cast<i32>(surface.id));
    Lanes3 sum = {0, 0, 0};
    Lanes closeness = 0.0f;
    const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 q = (gather(a.position, j).vector - own.at) * per_reach;
        const Records other = gather(a.position_next, j);
        const Lanes volume = MIXED ? traits_of(a, j).volume : Lanes(1.0f);
        const float own_volume = MIXED ? material.volume : 1.0f;
        const Lanes left = greater(wide_left(dot(q, q)), 0.0f);
        const Lanes3 g = (other.vector * own_volume -
                          Lanes3{surface.at.x, surface.at.y, surface.at.z} * volume) *
                         (2.0f * STEEPNESS / LATTICE_FACE);
        const Lanes cohesion =
            (other.scalar * own_volume + volume * lack) * (12.0f * COHESION / LATTICE_FILL);
        sum += (q * (cohesion * left + 4.0f * dot(q, g)) - g * left) *
               (MIXED ? left * kinship(material, traits_of(a, j)) : left);
        constexpr float PER_PARTING = LIST_REACH * LIST_REACH / (PARTING_REACH * PARTING_REACH);
        closeness = closeness + greater(1.0f - dot(q, q) * PER_PARTING, 0.0f);
    });
    const Vec3 pull = total(sum);
    const bool touched = total(closeness) + own_missing > 1.0f;

    const float h = a.p.liquid.slow_h;
    Vec3 acceleration =
        (pull * (1.0f / LIST_REACH) + pull_of_solids(a, i, material, own.at, surface.at, lack)) *
        (a.p.liquid.tension / (spacing * spacing));
    if (touched && !material.is_grain)
        acceleration +=
            parting_push(a, i, own) * (spacing * lesser(PARTING_STIFFNESS, 0.1f / (h * h)));
    a.velocity[i].velocity += acceleration * (h / material.mass);
}

FN void apply_tension(const Args& a, u32 i) { pull_surface<false>(a, i); }
FN void apply_mixed_tension(const Args& a, u32 i) { pull_surface<true>(a, i); }
