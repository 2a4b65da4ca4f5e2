// Liquid: weakly compressible smoothed-particle hydrodynamics (SPH; Monaghan 2005), in small steps.
//
// A substep is `compute_pressure`, then `integrate_liquid`. That is the work of one iteration of a
// position-based solver, at the same limit of stiffness. docs/equations.md has every term.
#pragma once
#include "sph/boundary.h"
#include "sph/pressure.h"

// Monaghan's artificial viscosity, which calms motion at the scale of a particle.
constexpr float ARTIFICIAL_VISCOSITY = 0.02f;
// Cavities that open and close would keep liquid boiling. So a pair under suction has more of it:
// by this many times that suction, up to the second figure.
constexpr float SUCTION_DAMPING = 2000.0f, MAX_DAMPING = 7.0f;

// The viscosity, over speed times spacing, that gives a grain the drag of a coefficient of 1.
constexpr float DRAG_SHARE = TAU / 32.0f * LATTICE_MOMENT / LATTICE_SLOPE;
// For drag, no speed is more than this many radii a substep, so it stays stable.
constexpr float MAX_DRAG_TRAVEL = 0.1f;

// A pressure that is changing counts as less steady by this share of the change. Relief does not
// conserve momentum exactly, and is not needed in an impact.
constexpr float UNSTEADINESS = 0.7f;

// Relief would stir the liquid in a bed's pores. It fades out from this share of grains among the
// neighbors.
constexpr float IN_A_BED = 0.3f;

// In m²/s. A thinner liquid has too little squeeze film drag to be worth finding.
constexpr float THIN_VISCOSITY = 5e-6f;

// Overlapping liquid has more and nearer neighbors than its viscosity is stable for.
FN float thinning_of(DensityState state) {
    const float rest = max(state.rest, 1.0f);
    return 1.0f / (rest * rest);
}

struct IntegrateLiquid
    : CoupledScene,
      NeighborLists,
      Reads<liquid, pressure_point, density_state, Optional<contacts>, Optional<nearest_wall>,
            Optional<second_wall>, Optional<wall_particles>>,
      Writes<state, point, Optional<nearby>, near_colliders, Optional<viscous_start>>,
      Swaps<motion> {
    // See `walls_first`.
    u32 wall_threads;
};

// A grain only gets its velocity here. Without VISCOUS, no neighbor's velocity is read: a thin
// liquid's viscosity is applied once for several substeps. If an implicit solve follows, that moves
// the particle.
template <bool MIXED, bool VISCOUS>
FN void integrate_forces(const IntegrateLiquid& a, u32 thread) {
    const u32 i = walls_first(a, thread);
    if (i >= a.state->count) return;
    const float spacing = 2.0f * a.step.radius, per_spacing = 1.0f / spacing;
    const float per_support = per_spacing * (1.0f / SUPPORT), sound = a.liquid.sound_speed;
    const PressurePoint own = fetch(&a.pressure_point[i]);
    const float word = own.pressure, pressure = pressure_in(word);
    Motion motion = fetch(&a.motion[i]);
    const Material& material = material_of(a, motion.tag);
    const DensityState state = a.density_state[i];
    const float thinning = thinning_of(state), explicit_share = a.viscous_start ? 0.0f : thinning;

    // The two viscosities' factors, which make an acceleration of the sums below.
    const float per_area = per_spacing * per_spacing;
    const float real = explicit_share * VISCOUS_GAIN * per_area * per_area;
    // It acts like a viscosity of a tenth of itself times sound speed times spacing, and gives way
    // to a real one.
    const auto artificial_beside = [&](auto viscosity) INLINE_LAMBDA {
        return max(ARTIFICIAL_VISCOSITY * sound * spacing - viscosity * (10.0f * thinning), 0.0f) *
               (GRADIENT * per_area);
    };
    const float own_artificial = artificial_beside(material.viscosity);

    SimdFloat grains = 0.0f;
    SimdVec3 gradient = {0, 0, 0}, pushes = {0, 0, 0}, shear = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdRecords other = gather(a.pressure_point, j);
        const SimdVec3 d = other.vector - own.position;
        const SimdFloat squared = dot(d, d) + 1e-6f * spacing * spacing;
        const SimdFloat inverse = rsqrt(squared);
        const SimdFloat steepness =
            kernel_gradient(kernel_argument(squared * inverse, per_support));
        // Each of a pair presses on the volume of the other.
        gradient += d * (MIXED ? steepness * traits_of(a, j).volume : steepness);
        pushes += d * (steepness * (MIXED ? pressure_in(other.scalar) : other.scalar));
        if (MIXED) grains = grains + steepness * min(drag_in(other.scalar), 1.0f);
        if (!VISCOUS) return;

        const SimdVec3 w = gather(a.motion, j).vector - motion.velocity;
        SimdFloat viscosity = material.viscosity, artificial = own_artificial;
        if (MIXED) {
            viscosity = 2.0f / (traits_of(a, j).fluidity + (material.fluidity + 1e-20f));
            const SimdFloat coefficient = drag_in(min(other.scalar, word));
            const SimdFloat speed =
                min(sqrt(dot(w, w)), MAX_DRAG_TRAVEL * a.step.radius / a.step.dt);
            artificial = artificial_beside(viscosity) * max(1.0f - coefficient * 1e6f, 0.0f);
            shear += w * (steepness * coefficient * speed *
                          (2.0f * DRAG_SHARE / LATTICE_MOMENT * per_spacing));
        }
        const SimdFloat least = min(MIXED ? pressure_in(other.scalar) : other.scalar, pressure);
        artificial = artificial * (1.0f + min(max(least * -SUCTION_DAMPING, 0.0f), MAX_DAMPING));
        // Both act along the line between the pair, so they conserve angular momentum.
        shear += d * (dot(w, d) * (viscosity * real * viscosity_kernel(squared * per_area) +
                                   artificial * steepness * inverse * inverse));
    });

    const float per_mass = MIXED ? 1.0f / material.mass : 1.0f;
    PressureSums sums;
    sums.gradient = reduce_add(gradient) * (GRADIENT * per_spacing);
    sums.symmetric =
        sums.gradient * pressure +
        reduce_add(pushes) * (GRADIENT * per_spacing * (MIXED ? material.volume : 1.0f));
    sums.pressure = pressure;
    sums.steady = min(pressure, state.recent) - UNSTEADINESS * fabsf(pressure - state.recent);
    sums.background = background_pressure(a.step, a.liquid, motion.tag, state.recent);

    if (MIXED)
        sums.steady *= saturate(2.0f - reduce_add(grains) * (1.0f / (IN_A_BED * LATTICE_SLOPE)));
    const bool is_grain = MIXED && material.is_grain;
    const NearBounds bounds = liquid_bounds(a.step, own.position);
    const Contacts contacts = stored_contacts(a, i);
    Vec3 gained = is_grain ? Vec3{0, 0, 0} : a.step.gravity * a.step.dt;
    if (VISCOUS) gained += reduce_add(shear) * (a.liquid.viscous_substeps * a.step.dt * per_mass);
    if (has_walls(bounds, contacts)) {
        WallList walls;
        list_walls(a, bounds, contacts, walls);
        motion.velocity += gained + boundary_forces<MIXED>(a, i, walls, material,
                                                           material.viscosity * explicit_share,
                                                           own.position, motion.velocity, sums);
        if (contacts.nearby.count && !is_grain) {
            if (is_tight(*contacts.first))
                motion.velocity = brake_in_capillary(a, *contacts.first, material.mass,
                                                     own.position, motion.velocity);
            if (is_crevice(a.step, walls))
                motion.velocity = brake_in_crevice(a, walls, material.mass, pressure, own.position,
                                                   motion.velocity);
        }
        if (!a.viscous_start && material.viscosity > THIN_VISCOSITY) {
            for_each_wall(walls, [&](const Wall& wall) INLINE_LAMBDA {
                motion.velocity =
                    resist_separation(a, wall, material, own.position, motion.velocity);
            });
        }
    } else {
        const Vec3 difference = sums.gradient * (2.0f * pressure) - sums.symmetric;
        const float relieved = relieved_pressure(a.step, a.liquid, sums, difference, sums.gradient);
        motion.velocity += gained + (sums.gradient * (2.0f * relieved) - sums.symmetric) *
                                        (sound * sound * per_spacing * a.step.dt * per_mass);
    }

    if (a.viscous_start) a.viscous_start[i].fluidity = material.solve_fluidity / thinning;
    if (a.viscous_start || is_grain) {
        a.motion_next[i] = motion;
    } else {
        advect(a, i, own.position, motion);
    }
}

FN void integrate_liquid(const IntegrateLiquid& a, u32 i) { integrate_forces<false, true>(a, i); }
PASS(integrate_liquid, IntegrateLiquid, PER_PARTICLE)
FN void integrate_inviscid(const IntegrateLiquid& a, u32 i) {
    integrate_forces<false, false>(a, i);
}
PASS(integrate_inviscid, IntegrateLiquid, PER_PARTICLE)

// Runs a pass where there are no colliders. A GPU's compiler then leaves out their code, and the
// registers that it takes.
template <auto RUN, typename Args>
FN void without_colliders(const Args& a, u32 i) {
    if (!ON_GPU) return RUN(a, i);
    Args bare = a;
    bare.nearby = nullptr, bare.bodies = {}, bare.colliders.count = 0, bare.wall_threads = 0;
    RUN(bare, i);
}

FN void compute_free_pressure(const ComputePressure& a, u32 i) {
    without_colliders<compute_pressure>(a, i);
}
PASS(compute_free_pressure, ComputePressure, PER_PARTICLE)
FN void integrate_free_liquid(const IntegrateLiquid& a, u32 i) {
    without_colliders<integrate_liquid>(a, i);
}
PASS(integrate_free_liquid, IntegrateLiquid, PER_PARTICLE)
FN void integrate_free_inviscid(const IntegrateLiquid& a, u32 i) {
    without_colliders<integrate_inviscid>(a, i);
}
PASS(integrate_free_inviscid, IntegrateLiquid, PER_PARTICLE)

FN void integrate_mixture(const IntegrateLiquid& a, u32 i) { integrate_forces<true, true>(a, i); }
PASS(integrate_mixture, IntegrateLiquid, PER_PARTICLE)
