// Surface tension from a color field, wetting, and short-range repulsion of overlapping particles.
//
// The surface has van der Waals' square-gradient energy. Per particle, it is tension / spacing
// times
//
//     COHESION·(FULL - c)² + GRADIENT_ENERGY·|g|²,
//
// where the color field c is the fraction of a wide poly6 kernel, (1 - q²)³, that liquid fills, and
// g is the gradient of c, scaled to 1 at a flat surface. The second term gives most of the tension,
// and the first keeps the surface from evaporating. The forces are the energy's exact gradient, so
// they conserve momentum.
//
// In a MIXED system a neighbor is weighted by its volume, and less if it is an immiscible liquid
// (of another `Material::miscibility_group`). This gives the two liquids an interfacial tension.
//
// These forces are slow compared with sound, so they may be applied once for several substeps.
#pragma once
#include "sph/ghosts.h"

// Calibrated so that drops of 7 and 12 spacings in radius oscillate at Rayleigh's period. The
// constants are dimensionless, so they hold at every radius and tension. With more GRADIENT_ENERGY
// small drops shed particles, and with less they set solid. With FULL = 1, a large drop's period
// depends on how the drop formed.
constexpr float COHESION = 3.3f, GRADIENT_ENERGY = 0.3f, FULL = 1.12f;
// Particles closer than REPULSION_RANGE spacings repel each other, with a spring of
// REPULSION_STIFFNESS, in 1/s². Nothing else separates overlapping particles where there is no
// pressure.
constexpr float REPULSION_RANGE = 0.6f, REPULSION_STIFFNESS = 200.0f;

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
        const float base = poly6_base(r * r / (NEIGHBOR_RADIUS * NEIGHBOR_RADIUS));
        return y > 0.0f ? y / NEIGHBOR_RADIUS * base * base : 0.0f;
    }
};
struct BeyondTerm {
    FN constexpr float at(float r, float y) { return y > 0.0f ? FillTerm::at(r, y) : 0.0f; }
};

// The fraction of the color field that lies beyond a flat surface.
FN float fill_beyond(const StepParams& p) {
    return on_lattice<BeyondTerm>(p) * per_lattice<FillTerm>(p);
}

// The color-field weight of an immiscible neighbor. It gives oil and water about their real
// interfacial tension, 0.03 N/m.
constexpr float IMMISCIBLE_WEIGHT = 0.5f;

// IMMISCIBLE_WEIGHT between liquids that differ in `Material::miscibility_group`. Otherwise 1, also
// with a grain.
FN SimdFloat miscibility(const Material& own, const Traits& other) {
    const SimdFloat apart = min((other.miscibility_group - own.miscibility_group) *
                                    (other.miscibility_group - own.miscibility_group),
                                1.0f);
    return 1.0f - apart * min(other.miscibility_group + 1.0f, 1.0f) *
                      (own.is_grain ? 0.0f : 1.0f - IMMISCIBLE_WEIGHT);
}

struct ComputeColorField : Scene,
                           NeighborLists,
                           Reads<state, point, motion, Optional<nearby>, Optional<contacts>>,
                           Writes<color_field> {};

// Writes g and FULL - c, each times `Material::tension`, to `color_field`.
//
// A wall counts as liquid, so it has no surface energy of its own. It contributes the lattice sums
// beyond a flat surface, times `in_first_layer` squared.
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
        if (MIXED) share = miscibility(material, traits_of(a, j)) * traits_of(a, j).volume;
        const SimdVec3 q = (gather(a.point, j).vector - position) * per_reach;
        const SimdFloat base = max(poly6_base(dot(q, q)), 0.0f);
        fill = fill + cube(base) * share;
        gradient += q * (base * base * share);
    });
    float filled = reduce_add(fill) + self_weight;
    Vec3 inward = reduce_add(gradient);
    for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = in_first_layer(a.step, wall.distance);
        filled += on_lattice<BeyondTerm>(a.step) * wall.weight * nearness * nearness;
        inward -= wall.normal * (on_lattice<FaceTerm>(a.step) * wall.weight * nearness * nearness);
    });
    // Only the edge of overlapping liquid has a gradient above this limit.
    a.color_field[i] = {
        clamp_length(inward * per_lattice<FaceTerm>(a.step), 1.5f) * material.tension,
        max(FULL - filled * per_lattice<FillTerm>(a.step), 0.0f) * material.tension};
}

FN void compute_color_field(const ComputeColorField& a, u32 i) { write_color_field<false>(a, i); }
PASS(compute_color_field, ComputeColorField, PER_PARTICLE, FOR_LIQUID)
FN void compute_mixed_color_field(const ComputeColorField& a, u32 i) {
    write_color_field<true>(a, i);
}
PASS(compute_mixed_color_field, ComputeColorField, PER_PARTICLE, FOR_LIQUID | FOR_MIXTURES)

struct ApplyTension
    : CoupledScene,
      NeighborLists,
      Reads<state, liquid, point, color_field, Optional<nearby>, Optional<contacts>>,
      Writes<motion> {};

// Adhesion to walls: the energy gradient of the walls' part in c and g, plus a wetting force. The
// wetting force's work over its range equals the energy that a layer loses by wetting the wall
// (Young's equation).
FN Vec3 wall_adhesion(const ApplyTension& a, u32 i, const Material& liquid, Vec3 position,
                      Vec3 inward, float deficit) {
    const float spacing = 2.0f * a.step.radius;
    Vec3 pull = {0, 0, 0};
    for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
        const float nearness = in_first_layer(a.step, wall.distance);
        const float gain =
            COHESION * deficit * fill_beyond(a.step) + GRADIENT_ENERGY * dot(inward, wall.normal);
        const float wetting = liquid.wetting * liquid.tension * 6.0f * (1.0f - nearness);
        const Vec3 own =
            wall.normal * (-wall.weight * LAYER_FALL * nearness * (4.0f * gain + wetting));
        pull += own;
        add_reaction(a, wall, position,
                     own * (a.liquid.tension / (spacing * spacing) * a.liquid.slow_dt));
    });
    return pull;
}

// Σ overlap·direction, in spacings, away from the neighbors closer than REPULSION_RANGE.
FN Vec3 overlap_repulsion(const ApplyTension& a, u32 i, Point own) {
    const float per_spacing = 0.5f / a.step.radius;
    Vec3 push = {0, 0, 0};
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        const Point other = fetch(&a.point[j]);
        const Vec3 d = (other.position - own.position) * per_spacing;
        const float distance = length(d);
        if (distance >= REPULSION_RANGE || material_of(a, a.motion[j].tag).is_grain) return;
        push -= (distance > 1e-6f ? d * (1.0f / distance) : parting_direction(own.id, other.id)) *
                (REPULSION_RANGE - distance);
    });
    // A cluster separates no faster than a pair.
    return clamp_length(push, 1.01f * REPULSION_RANGE);
}

template <bool MIXED>
FN void add_tension(const ApplyTension& a, u32 i) {
    if (i >= a.state->count || is_asleep(a, i)) return;
    const Material& material = material_of(a, a.motion[i].tag);
    const float spacing = 2.0f * a.step.radius, per_reach = 1.0f / (NEIGHBOR_RADIUS * spacing);
    const Point own = fetch(&a.point[i]);
    const ColorField surface = fetch(&a.color_field[i]);
    const float deficit = surface.deficit;
    SimdVec3 sum = {0, 0, 0};
    SimdFloat closeness = 0.0f;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 q = (gather(a.point, j).vector - own.position) * per_reach;
        const SimdRecords other = gather(a.color_field, j);
        const SimdFloat volume = MIXED ? traits_of(a, j).volume : SimdFloat(1.0f);
        const float own_volume = MIXED ? material.volume : 1.0f;
        const SimdFloat base = max(poly6_base(dot(q, q)), 0.0f);
        const SimdVec3 g =
            (other.vector * own_volume -
             SimdVec3{surface.gradient.x, surface.gradient.y, surface.gradient.z} * volume) *
            (2.0f * GRADIENT_ENERGY * per_lattice<FaceTerm>(a.step));
        const SimdFloat cohesion = (other.scalar * own_volume + volume * deficit) *
                                   (12.0f * COHESION * per_lattice<FillTerm>(a.step));
        sum += (q * (cohesion * base + 4.0f * dot(q, g)) - g * base) *
               (MIXED ? base * miscibility(material, traits_of(a, j)) : base);
        constexpr float PER_RANGE_SQUARED =
            NEIGHBOR_RADIUS * NEIGHBOR_RADIUS / (REPULSION_RANGE * REPULSION_RANGE);
        closeness = closeness + max(1.0f - dot(q, q) * PER_RANGE_SQUARED, 0.0f);
    });
    const Vec3 pull = reduce_add(sum);
    const bool touched = reduce_add(closeness) + self_weight > 1.0f;

    const float dt = a.liquid.slow_dt;
    Vec3 acceleration = (pull * (1.0f / NEIGHBOR_RADIUS) +
                         wall_adhesion(a, i, material, own.position, surface.gradient, deficit)) *
                        (a.liquid.tension / (spacing * spacing));
    if (touched && !material.is_grain)
        acceleration +=
            overlap_repulsion(a, i, own) * (spacing * min(REPULSION_STIFFNESS, 0.1f / (dt * dt)));
    a.motion[i].velocity += acceleration * (dt / material.mass);
}

FN void apply_tension(const ApplyTension& a, u32 i) { add_tension<false>(a, i); }
PASS(apply_tension, ApplyTension, PER_PARTICLE, FOR_LIQUID)
FN void apply_mixed_tension(const ApplyTension& a, u32 i) { add_tension<true>(a, i); }
PASS(apply_mixed_tension, ApplyTension, PER_PARTICLE, FOR_LIQUID | FOR_MIXTURES)
