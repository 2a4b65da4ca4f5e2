// Liquid: weakly compressible smoothed-particle hydrodynamics (SPH; Monaghan 2005), in small steps.
//
// A substep is `find_pressure`, then `move_liquid`. That is the work of one iteration of a
// position-based solver, at the same limit of stiffness. docs/equations.md has every term.
#pragma once
#include "sph/boundary.h"
#include "sph/pressure.h"

// Monaghan's artificial viscosity, which calms motion at the scale of a particle.
constexpr float ARTIFICIAL_VISCOSITY = 0.02f;
// Cavities that open and close would keep liquid boiling. So a pair under suction has more of it:
// by this many times that suction, up to the second figure.
constexpr float SUCTION_DAMPING = 2000.0f, MOST_DAMPING = 7.0f;

// The viscosity, over speed times spacing, that gives a grain the drag of a coefficient of 1.
constexpr float DRAG_SHARE = TAU / 32.0f * LATTICE_MOMENT / LATTICE_SLOPE;
// For drag, no speed is more than this many radii a substep, so it stays stable.
constexpr float TOP_DRAG_TRAVEL = 0.1f;

// A pressure that is changing counts as less steady by this share of the change. Relief does not
// conserve momentum exactly, and is not needed in an impact.
constexpr float UNSTEADINESS = 0.7f;

// Relief would stir the liquid in a bed's pores. It fades out from this share of grains among the
// neighbors.
constexpr float IN_A_BED = 0.3f;

// In m²/s. A thinner liquid has too little squeeze film drag to be worth finding.
constexpr float THIN_VISCOSITY = 5e-6f;

// Overlapping liquid has more and nearer neighbors than its viscosity is stable for.
FN float thinning_of(Strain strain) {
    const float rest = greater(strain.rest, 1.0f);
    return 1.0f / (rest * rest);
}

// A grain only gets its velocity here. Without VISCOUS, no neighbor's velocity is read: a thin
// liquid's viscosity is applied once for several substeps. If an implicit solve follows, that moves
// the particle.
template <bool MIXED, bool VISCOUS>
FN void flow(const Args& a, u32 thread) {
    const u32 i = walls_first(a, thread);
    if (i >= a.state->count) return;
    const float spacing = 2.0f * a.p.radius, per_spacing = 1.0f / spacing;
    const float per_support = per_spacing * (1.0f / SUPPORT), sound = a.p.liquid.sound_speed;
    const Point own = fetch(&a.position_next[i]);
    const float word = float_of(static_cast<i32>(own.id)), pressure = pressure_in(word);
    Motion motion = fetch(&a.velocity[i]);
    const Material& material = material_of(a, motion.tag);
    const Strain strain = a.strain[i];
    const float thinning = thinning_of(strain), explicit_share = a.viscous_rhs ? 0.0f : thinning;

    // The two viscosities' factors, which make an acceleration of the sums below.
    const float per_area = per_spacing * per_spacing;
    const float real = explicit_share * VISCOUS_GAIN * per_area * per_area;
    // It acts like a viscosity of a tenth of itself times sound speed times spacing, and gives way
    // to a real one.
    const auto artificial_beside = [&](auto viscosity) INLINE_LAMBDA {
        return greater(ARTIFICIAL_VISCOSITY * sound * spacing - viscosity * (10.0f * thinning),
                       0.0f) *
               (GRADIENT * per_area);
    };
    const float own_artificial = artificial_beside(material.viscosity);

    Lanes grains = 0.0f;
    Lanes3 gradient = {0, 0, 0}, pushes = {0, 0, 0}, shear = {0, 0, 0};
    for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Records other = gather(a.position_next, j);
        const Lanes3 d = other.vector - own.at;
        const Lanes squared = dot(d, d) + 1e-6f * spacing * spacing;
        const Lanes inverse = inverse_sqrt(squared);
        const Lanes steepness = slope(left_of(squared * inverse, per_support));
        // Each of a pair presses on the volume of the other.
        gradient += d * (MIXED ? steepness * traits_of(a, j).volume : steepness);
        pushes += d * (steepness * (MIXED ? pressure_in(other.scalar) : other.scalar));
        if (MIXED) grains = grains + steepness * lesser(drag_in(other.scalar), 1.0f);
        if (!VISCOUS) return;

        const Lanes3 w = gather(a.velocity, j).vector - motion.velocity;
        Lanes viscosity = material.viscosity, artificial = own_artificial;
        if (MIXED) {
            viscosity = 2.0f / (traits_of(a, j).fluidity + (material.fluidity + 1e-20f));
            const Lanes coefficient = drag_in(lesser(other.scalar, word));
            const Lanes speed =
                lesser(square_root(dot(w, w)), TOP_DRAG_TRAVEL * a.p.radius / a.p.h);
            artificial = artificial_beside(viscosity) * greater(1.0f - coefficient * 1e6f, 0.0f);
            shear += w * (steepness * coefficient * speed *
                          (2.0f * DRAG_SHARE / LATTICE_MOMENT * per_spacing));
        }
        const Lanes least = lesser(MIXED ? pressure_in(other.scalar) : other.scalar, pressure);
        artificial =
            artificial * (1.0f + lesser(greater(least * -SUCTION_DAMPING, 0.0f), MOST_DAMPING));
        // Both act along the line between the pair, so they conserve angular momentum.
        shear += d * (dot(w, d) * (viscosity * real * viscous_weight(squared * per_area) +
                                   artificial * steepness * inverse * inverse));
    });

    const float per_mass = MIXED ? 1.0f / material.mass : 1.0f;
    PressureSums sums;
    sums.gradient = total(gradient) * (GRADIENT * per_spacing);
    sums.symmetric = sums.gradient * pressure +
                     total(pushes) * (GRADIENT * per_spacing * (MIXED ? material.volume : 1.0f));
    sums.pressure = pressure;
    sums.steady = lesser(pressure, strain.recent) - UNSTEADINESS * fabsf(pressure - strain.recent);
    sums.background = background_pressure(a.p, motion.tag, strain.recent);

    if (MIXED) sums.steady *= saturated(2.0f - total(grains) * (1.0f / (IN_A_BED * LATTICE_SLOPE)));
    const bool is_grain = MIXED && material.is_grain;
    const NearBounds bounds = liquid_bounds(a.p, own.at);
    const Contacts contacts = stored_contacts(a, i);
    Vec3 gained = is_grain ? Vec3{0, 0, 0} : a.p.gravity * a.p.h;
    if (VISCOUS) gained += total(shear) * (a.p.liquid.viscous_substeps * a.p.h * per_mass);
    if (has_walls(bounds, contacts)) {
        WallList walls;
        list_walls(a, bounds, contacts, walls);
        motion.velocity += gained + push_beside_walls<MIXED>(a, i, walls, material,
                                                             material.viscosity * explicit_share,
                                                             own.at, motion.velocity, sums);
        if (contacts.nearby.count && !is_grain) {
            if (is_tight(*contacts.first))
                motion.velocity =
                    brake_in_capillary(a, *contacts.first, material.mass, own.at, motion.velocity);
            if (is_crevice(a.p, walls))
                motion.velocity =
                    brake_in_crevice(a, walls, material.mass, pressure, own.at, motion.velocity);
        }
        if (!a.viscous_rhs && material.viscosity > THIN_VISCOSITY) {
            for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
                motion.velocity = resist_separation(a, wall, material, own.at, motion.velocity);
            });
        }
    } else {
        const Vec3 difference = sums.gradient * (2.0f * pressure) - sums.symmetric;
        const float relieved = relieved_pressure(a.p, sums, difference, sums.gradient);
        motion.velocity += gained + (sums.gradient * (2.0f * relieved) - sums.symmetric) *
                                        (sound * sound * per_spacing * a.p.h * per_mass);
    }

    if (a.viscous_rhs)
        a.viscous_start[i].id = static_cast<u32>(bits_of(material.solve_fluidity / thinning));
    if (a.viscous_rhs || is_grain) {
        a.velocity_next[i] = motion;
    } else {
        advect(a, i, own.at, motion);
    }
}

FN void move_liquid(const Args& a, u32 i) { flow<false, true>(a, i); }
FN void move_inviscid(const Args& a, u32 i) { flow<false, false>(a, i); }

// Runs a pass where there are no colliders. A GPU's compiler then leaves out their code, and the
// registers that it takes.
template <void RUN(const Args&, u32)>
FN void without_colliders(const Args& a, u32 i) {
    if (!ON_GPU) return RUN(a, i);
    Args bare = a;
    bare.nearby = nullptr, bare.carriers = nullptr, bare.collider_count = 0, bare.batch = 0;
    RUN(bare, i);
}

FN void find_bare_pressure(const Args& a, u32 i) { without_colliders<find_pressure>(a, i); }
FN void move_bare_liquid(const Args& a, u32 i) { without_colliders<move_liquid>(a, i); }
FN void move_bare_inviscid(const Args& a, u32 i) { without_colliders<move_inviscid>(a, i); }

FN void move_mixture(const Args& a, u32 i) { flow<true, true>(a, i); }
