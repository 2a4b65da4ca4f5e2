// Forces and time integration for weakly compressible SPH (WCSPH; Monaghan 2005), in small
// substeps.
//
// A substep is `compute_pressure`, then `integrate_liquid`. It costs as much as one iteration of a
// position-based solver, and has the same stiffness limit. docs/equations.md has every term.
#pragma once
#include "sph/boundary.h"
#include "sph/pressure.h"

// α of Monaghan's artificial viscosity, which damps motion at the particle scale.
constexpr float ARTIFICIAL_VISCOSITY = 0.02f;
// Cavities that open and close would keep liquid boiling. So a pair under suction has its
// artificial viscosity multiplied by 1 + min(SUCTION_DAMPING·suction, MAX_DAMPING).
constexpr float SUCTION_DAMPING = 2000.0f, MAX_DAMPING = 7.0f;

// With a drag coefficient of 1, a grain's drag is DRAG_SHARE·density·(speed·spacing)².
constexpr float DRAG_SHARE = TAU / 16.0f;
// The speed in the drag term is capped at this many radii per substep, for stability.
constexpr float MAX_DRAG_TRAVEL = 0.1f;

// The steady pressure is min(p, recent) - UNSTEADINESS·|p - recent|. Only steady pressure gets
// residual relief (see `relieved_pressure`), which does not conserve momentum exactly and is not
// needed in an impact.
constexpr float UNSTEADINESS = 0.7f;

// Residual relief would stir the pore liquid of a grain bed, so it fades out above this fraction of
// grains among the neighbors.
constexpr float BED_FRACTION = 0.3f;

// In m²/s. Below this viscosity, squeeze-film drag is too small to be worth computing.
constexpr float THIN_VISCOSITY = 5e-6f;

struct IntegrateLiquid : CoupledScene,
                         NeighborLists,
                         Reads<liquid, pressure_point, density_state, Optional<contacts>,
                               Optional<nearest_walls>, Optional<viscous_start>>,
                         Writes<state, point, Optional<nearby>, Optional<near_colliders>>,
                         Swaps<motion> {
    // See `walls_first`.
    u32 wall_threads;
};

// Sums the SPH forces, updates the velocity and advects the particle. A grain only gets its
// velocity here, and so does liquid if an implicit viscosity solve follows. Without VISCOUS, no
// neighbor's velocity is read: a thin liquid's viscosity is applied once for several substeps.
template <bool MIXED, bool VISCOUS>
FN void integrate_forces(const IntegrateLiquid& a, u32 thread) {
    const u32 i = walls_first(a, thread);
    if (i >= a.state->count) return;
    if (is_asleep(a, i)) {
        if (a.liquid.held_substeps < 2) a.motion_next[i] = {{0, 0, 0}, fetch(&a.motion[i].tag)};
        return;
    }
    const float spacing = 2.0f * a.step.radius, per_spacing = 1.0f / spacing;
    const float per_support = per_spacing * (1.0f / SUPPORT), sound = a.liquid.sound_speed;
    const PressurePoint own = fetch(&a.pressure_point[i]);
    const float word = own.pressure, pressure = pressure_in(word);
    Motion motion = fetch(&a.motion[i]);
    const Material& material = material_of(a, motion.tag);
    const DensityState state = a.density_state[i];
    const float viscosity_scale = viscosity_scale_of(state),
                explicit_share = a.viscous_start ? 0.0f : viscosity_scale;

    // The factors that turn the sums below into accelerations, for physical and artificial
    // viscosity.
    const float per_area = per_spacing * per_spacing;
    const float physical = explicit_share * viscous_gain(a.step) * per_area * per_area;
    // Artificial viscosity acts like ν = α·c·spacing / 10, so the physical viscosity is deducted
    // from it.
    const auto artificial_for = [&](auto viscosity) INLINE_LAMBDA {
        return max(ARTIFICIAL_VISCOSITY * sound * spacing - viscosity * (10.0f * viscosity_scale),
                   0.0f) *
               (gradient_scale(a.step) * per_area);
    };
    const float own_artificial = artificial_for(material.viscosity);

    SimdFloat grains = 0.0f;
    SimdVec3 gradient = {0, 0, 0}, pressure_sum = {0, 0, 0}, shear = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdRecords other = gather(a.pressure_point, j);
        const SimdVec3 d = other.vector - own.position;
        const SimdFloat squared = d.x * d.x + (d.y * d.y + (d.z * d.z + 1e-6f * spacing * spacing));
        const SimdFloat grad_w = kernel_gradient(kernel_argument(sqrt(squared), per_support));
        // Each particle's pressure acts on the other's volume.
        gradient += d * (MIXED ? grad_w * traits_of(a, j).volume : grad_w);
        pressure_sum += d * (grad_w * (MIXED ? pressure_in(other.scalar) : other.scalar));
        if (MIXED) grains = grains + grad_w * min(drag_in(other.scalar), 1.0f);
        if (!VISCOUS) return;

        const SimdVec3 w = gather(a.motion, j).vector - motion.velocity;
        SimdFloat viscosity = material.viscosity, artificial = own_artificial;
        if (MIXED) {
            viscosity = 2.0f / (traits_of(a, j).fluidity + (material.fluidity + 1e-20f));
            const SimdFloat coefficient = drag_in(min(other.scalar, word));
            const SimdFloat speed =
                min(sqrt(dot(w, w)), MAX_DRAG_TRAVEL * a.step.radius / a.step.dt);
            artificial = artificial_for(viscosity) * max(1.0f - coefficient * 1e6f, 0.0f);
            shear += w * (grad_w * coefficient * speed *
                          (DRAG_SHARE * per_lattice<GradientTerm>(a.step) * per_spacing));
        }
        const SimdFloat least = min(MIXED ? pressure_in(other.scalar) : other.scalar, pressure);
        artificial = artificial * (1.0f + min(max(least * -SUCTION_DAMPING, 0.0f), MAX_DAMPING));
        // Both viscosities are central forces, so they conserve angular momentum.
        shear += d * (dot(w, d) * (viscosity * physical * viscosity_kernel(squared * per_area) +
                                   artificial * grad_w * (1.0f / squared)));
    });

    const float per_mass = MIXED ? 1.0f / material.mass : 1.0f;
    PressureSums sums;
    sums.gradient = reduce_add(gradient) * (gradient_scale(a.step) * per_spacing);
    sums.symmetric = sums.gradient * pressure +
                     reduce_add(pressure_sum) *
                         (gradient_scale(a.step) * per_spacing * (MIXED ? material.volume : 1.0f));
    sums.pressure = pressure;
    sums.steady = min(pressure, state.recent) - UNSTEADINESS * fabsf(pressure - state.recent);
    sums.background = background_pressure(a.step, a.liquid, motion.tag, state.recent);

    if (MIXED)
        sums.steady *= saturate(2.0f - reduce_add(grains) * (per_lattice<GradientTerm>(a.step) *
                                                             (1.0f / BED_FRACTION)));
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

    if (a.viscous_start || is_grain) {
        a.motion_next[i] = motion;
    } else {
        advect(a, i, own.position, motion);
    }
}

FN void integrate_liquid(const IntegrateLiquid& a, u32 i) { integrate_forces<false, true>(a, i); }
PASS(integrate_liquid, IntegrateLiquid, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)
FN void integrate_inviscid(const IntegrateLiquid& a, u32 i) {
    integrate_forces<false, false>(a, i);
}
PASS(integrate_inviscid, IntegrateLiquid, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)

// Specializes a pass for a scene without colliders. The GPU compiler then drops the collider code
// and the registers that it needs.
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
PASS(compute_free_pressure, ComputePressure, PER_PARTICLE, FOR_LIQUID)
FN void integrate_free_liquid(const IntegrateLiquid& a, u32 i) {
    without_colliders<integrate_liquid>(a, i);
}
PASS(integrate_free_liquid, IntegrateLiquid, PER_PARTICLE, FOR_LIQUID)
FN void integrate_free_inviscid(const IntegrateLiquid& a, u32 i) {
    without_colliders<integrate_inviscid>(a, i);
}
PASS(integrate_free_inviscid, IntegrateLiquid, PER_PARTICLE, FOR_LIQUID)

FN void integrate_mixture(const IntegrateLiquid& a, u32 i) { integrate_forces<true, true>(a, i); }
PASS(integrate_mixture, IntegrateLiquid, PER_PARTICLE, FOR_LIQUID | FOR_MIXTURES)
