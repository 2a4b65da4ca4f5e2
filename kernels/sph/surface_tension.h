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
FN constexpr T poly6_base(T q_squared) {
    return 1.0f - q_squared;
}
struct FillTerm {
    FN constexpr float at(float r, float) {
        return cube(poly6_base(r * r / (NEIGHBOR_RADIUS * NEIGHBOR_RADIUS)));
    }
};
struct FaceTerm {
    FN constexpr float at(float r, float y) {
        const float left = poly6_base(r * r / (NEIGHBOR_RADIUS * NEIGHBOR_RADIUS));
        return y > 0.0f ? y / NEIGHBOR_RADIUS * left * left : 0.0f;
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
FN SimdFloat kinship(const Material& own, const Traits& other) {
    const SimdFloat apart = min((other.kin - own.kin) * (other.kin - own.kin), 1.0f);
    return 1.0f -
           apart * min(other.kin + 1.0f, 1.0f) * (own.is_grain ? 0.0f : 1.0f - FOREIGN_SHARE);
}

struct ComputeColorField : Scene,
                           NeighborLists,
                           Reads<state, point, motion, Optional<nearby>, Optional<contacts>>,
                           Writes<color_field> {};

// Writes each particle's g and FULL - c, times its share of the tension, to `position_next`.
//
// A wall counts as liquid, so it has no surface energy of its own. It stands in for all that lies
// beyond a flat face, times `in_first_layer` squared.
template <bool MIXED>
FN void write_color_field(const ComputeColorField& a, u32 i) {
    if (i >= a.state->count) return;
    const Material& material = material_of(a, fetch(&a.motion[i].tag));
    if (MIXED && material.is_grain) {
        a.color_field[i] = {{0, 0, 0}, 0.0f};
        return;
    }
    const Vec3 position = fetch(&a.point[i]).position;
    const float per_reach = 1.0f / (NEIGHBOR_RADIUS * 2.0f * a.step.radius);
    SimdFloat fill = 0.0f;
    SimdVec3 gradient = {0, 0, 0};
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        SimdFloat share = 1.0f;
        if (MIXED) share = kinship(material, traits_of(a, j)) * traits_of(a, j).volume;
        const SimdVec3 q = (gather(a.point, j).vector - position) * per_reach;
        const SimdFloat left = max(poly6_base(dot(q, q)), 0.0f);
        fill = fill + cube(left) * share;
        gradient += q * (left * left * share);
    });
    float filled = reduce_add(fill) + self_weight;
    Vec3 inward = reduce_add(gradient);
    for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = in_first_layer(a.step, wall.distance);
        filled += LATTICE_BEYOND * wall.weight * nearness * nearness;
        inward -= wall.normal * (LATTICE_FACE * wall.weight * nearness * nearness);
    });
    // Only the edge of overlapping liquid is steeper than this.
    a.color_field[i] = {clamp_length(inward * (1.0f / LATTICE_FACE), 1.5f) * material.tension,
                        max(FULL - filled * (1.0f / LATTICE_FILL), 0.0f) * material.tension};
}

FN void compute_color_field(const ComputeColorField& a, u32 i) { write_color_field<false>(a, i); }
PASS(compute_color_field, ComputeColorField, PER_PARTICLE)
FN void compute_mixed_color_field(const ComputeColorField& a, u32 i) {
    write_color_field<true>(a, i);
}
PASS(compute_mixed_color_field, ComputeColorField, PER_PARTICLE)

struct ApplyTension
    : CoupledScene,
      NeighborLists,
      Reads<state, liquid, point, color_field, Optional<nearby>, Optional<contacts>>,
      Writes<motion> {};

// The pull towards solids: the gradient of the walls' part in c and g, and wetting, which over
// its reach does the work by which it lowers the energy of a layer (Young's equation).
FN Vec3 wall_adhesion(const ApplyTension& a, u32 i, const Material& liquid, Vec3 position,
                      Vec3 inward, float lack) {
    const float spacing = 2.0f * a.step.radius;
    Vec3 pull = {0, 0, 0};
    for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = in_first_layer(a.step, wall.distance);
        const float gain = COHESION * lack * (LATTICE_BEYOND / LATTICE_FILL) +
                           STEEPNESS * dot(inward, wall.normal);
        const float wetting = liquid.wetting * liquid.tension * 6.0f * (1.0f - nearness);
        const Vec3 own =
            wall.normal * (-wall.weight * LAYER_FALL * nearness * (4.0f * gain + wetting));
        pull += own;
        add_reaction(a, wall, position,
                     own * (a.liquid.tension / (spacing * spacing) * a.liquid.slow_dt));
    });
    return pull;
}

// The sum of the offsets, in spacings, away from the particles that are nearer than PARTING_REACH.
FN Vec3 overlap_repulsion(const ApplyTension& a, u32 i, Point own) {
    const float per_spacing = 0.5f / a.step.radius;
    Vec3 push = {0, 0, 0};
    for (u32 k = 0; k < neighbor_count_of(a, i); ++k) {
        const u32 j = neighbor_at(a, i, k);
        const Point other = fetch(&a.point[j]);
        const Vec3 d = (other.position - own.position) * per_spacing;
        const float distance = length(d);
        if (distance >= PARTING_REACH || material_of(a, a.motion[j].tag).is_grain) continue;
        push -= (distance > 1e-6f ? d * (1.0f / distance) : parting_direction(own.id, other.id)) *
                (PARTING_REACH - distance);
    }
    // A crowd parts no faster than a pair.
    return clamp_length(push, 1.01f * PARTING_REACH);
}

template <bool MIXED>
FN void add_tension(const ApplyTension& a, u32 i) {
    if (i >= a.state->count) return;
    const Material& material = material_of(a, a.motion[i].tag);
    const float spacing = 2.0f * a.step.radius, per_reach = 1.0f / (NEIGHBOR_RADIUS * spacing);
    const Point own = fetch(&a.point[i]);
    const ColorField surface = fetch(&a.color_field[i]);
    const float lack = surface.deficit;
    SimdVec3 sum = {0, 0, 0};
    SimdFloat closeness = 0.0f;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 q = (gather(a.point, j).vector - own.position) * per_reach;
        const SimdRecords other = gather(a.color_field, j);
        const SimdFloat volume = MIXED ? traits_of(a, j).volume : SimdFloat(1.0f);
        const float own_volume = MIXED ? material.volume : 1.0f;
        const SimdFloat left = max(poly6_base(dot(q, q)), 0.0f);
        const SimdVec3 g =
            (other.vector * own_volume -
             SimdVec3{surface.gradient.x, surface.gradient.y, surface.gradient.z} * volume) *
            (2.0f * STEEPNESS / LATTICE_FACE);
        const SimdFloat cohesion =
            (other.scalar * own_volume + volume * lack) * (12.0f * COHESION / LATTICE_FILL);
        sum += (q * (cohesion * left + 4.0f * dot(q, g)) - g * left) *
               (MIXED ? left * kinship(material, traits_of(a, j)) : left);
        constexpr float PER_PARTING =
            NEIGHBOR_RADIUS * NEIGHBOR_RADIUS / (PARTING_REACH * PARTING_REACH);
        closeness = closeness + max(1.0f - dot(q, q) * PER_PARTING, 0.0f);
    });
    const Vec3 pull = reduce_add(sum);
    const bool touched = reduce_add(closeness) + self_weight > 1.0f;

    const float dt = a.liquid.slow_dt;
    Vec3 acceleration = (pull * (1.0f / NEIGHBOR_RADIUS) +
                         wall_adhesion(a, i, material, own.position, surface.gradient, lack)) *
                        (a.liquid.tension / (spacing * spacing));
    if (touched && !material.is_grain)
        acceleration +=
            overlap_repulsion(a, i, own) * (spacing * min(PARTING_STIFFNESS, 0.1f / (dt * dt)));
    a.motion[i].velocity += acceleration * (dt / material.mass);
}

FN void apply_tension(const ApplyTension& a, u32 i) { add_tension<false>(a, i); }
PASS(apply_tension, ApplyTension, PER_PARTICLE)
FN void apply_mixed_tension(const ApplyTension& a, u32 i) { add_tension<true>(a, i); }
PASS(apply_mixed_tension, ApplyTension, PER_PARTICLE)
