// SPH density summation, and the WCSPH equation of state.
//
// Pressure is in units of ρ₀·c², with c the sound speed, and so equals the compression. In a MIXED
// system, density is the volume fraction that particles fill, whatever their masses (Solenthaler
// and Pajarola 2008), so liquids meet without a gap. A grain adds its own volume and has no
// pressure, so liquid seeps between grains and buoys them up (SPH-DEM coupling, as in Robinson et
// al. 2014).
#pragma once
#include "sph/crevices.h"
#include "sph/ghosts.h"
#include "sph/occlusion.h"
#include "sph/suction.h"
#include "dem/contact_history.h"

// Pressure memory, a bulk viscosity: p = compression + MEMORY_GAIN·(compression - recent), where
// `recent` is a moving average over about 30 substeps. Sound waves that span a tank are too slow
// for any stable shear viscosity to damp.
constexpr float MEMORY_GAIN = 0.25f, MEMORY_RATE = 1.0f / 30.0f;
// Liquid that flows into a hose needs suction quickly. So `recent` follows growing suction at
// SUCTION_RATE, and in a sealed particle it also falls toward -FIRST_SUCTION by up to
// FORGETTING·(1 - density) per substep.
constexpr float SUCTION_RATE = 2.0f * MEMORY_RATE, FORGETTING = 0.1f, FIRST_SUCTION = 0.002f;
// Slack: density that a particle spawns with, or beyond MAX_COMPRESSION, goes into the particle's
// rest density and gives no pressure at first. Slack decays at SLACK_RATE, in 1/s, so overlapping
// liquid swells instead of exploding.
constexpr float MAX_COMPRESSION = 0.15f, SLACK_RATE = 3.0f;
// In a crevice, ghost particles jump as walls come and go, and each jump would add energy. So
// there, compression beyond `recent` + CREVICE_RISE becomes slack too, up to a rest density of
// CREVICE_REST.
constexpr float CREVICE_RISE = 0.01f, CREVICE_REST = 1.3f;
// For this, a corner that is only about square counts too: it is a chance pair of uneven facets.
constexpr float TRULY_SQUARE = 0.01f;
// With fewer neighbors than at a flat free surface, a particle has pressure only when they are very
// close, which makes a droplet too stiff for the substep. So pressure is scaled by
// min(neighbors / MIN_AT_SURFACE, 1).
constexpr float MIN_AT_SURFACE = 22.0f, PLANAR_MIN_AT_SURFACE = 8.0f;

// A grain's drag coefficient is DRAG_COEFFICIENT·(1 + HINDRANCE·contacts). The first factor is that
// of a natural grain (Ferguson and Church 2004), and the second gives a packed bed about Ergun's
// resistance.
constexpr float DRAG_COEFFICIENT = 1.0f, HINDRANCE = 1.0f;

struct ResetDensity : Launch, NeighborLists, Reads<state>, Swaps<density_state> {};

// Resets the rest density of a new particle's neighbors, so the density that it adds becomes slack.
// Otherwise the least overlap at a nozzle would push the jet back into the next particles, and the
// overlap would grow.
FN void reset_density_near_newborn(const ResetDensity& a, u32 i) {
    if (i >= a.state->count) return;
    DensityState state = a.density_state[i];
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        if (a.density_state[j].rest == 0.0f) state.rest = 0.0f;
    });
    a.density_state_next[i] = state;
}
PASS(reset_density_near_newborn, ResetDensity, PER_PARTICLE, FOR_LIQUID)

// The density at which a particle has zero pressure in this substep.
//
// When the sound speed changes, the particle keeps its pressure, not its compression. The
// difference becomes slack, which may be negative and decays like any other, for `seconds`.
FN float rest_density(const LiquidParams& liquid, DensityState state, float density,
                      float background, float seconds) {
    if (state.rest == 0.0f) {
        state.rest = max(density * (1.0f - state.recent * density), 1.0f);
    } else {
        const float strained = max(density - state.rest, -background),
                    ratio = liquid.stiffness_ratio;
        // After a large drop in stiffness, use the average compression, or sound waves would freeze
        // into lasting dents.
        state.rest += strained - (ratio > 2.0f ? state.recent : strained * ratio);
        state.rest -= (state.rest - 1.0f) * (SLACK_RATE * seconds);
    }
    return clamp(state.rest, max(density * (1.0f / (1.0f + MAX_COMPRESSION)), 0.8f),
                 max(density, 1.0f));
}

// Scales viscosity down in overlapping liquid, whose many close neighbors would make it unstable.
FN float viscosity_scale_of(DensityState state) {
    const float rest = max(state.rest, 1.0f);
    return 1.0f / (rest * rest);
}

struct ComputePressure : Scene,
                         NeighborLists,
                         Reads<liquid, point, Optional<grain>, Optional<nearby>, Optional<contacts>,
                               Optional<nearest_walls>, Optional<near_colliders>>,
                         Writes<state, motion, density_state, compression, pressure_point> {
    // See `walls_first`.
    u32 wall_threads;
};

// A deep sleeper keeps its recent pressure, also when the sound speed changes. See `rest_density`.
FN void hold_pressure(const ComputePressure& a, u32 i) {
    if (a.liquid.held_substeps > 0) return;
    DensityState state = a.density_state[i];
    if (a.liquid.stiffness_ratio != 1.0f && state.rest != 0.0f) {
        const float recent = min(state.recent * a.liquid.stiffness_ratio, MAX_COMPRESSION);
        state = {state.rest + state.recent - recent, recent};
        a.density_state[i] = state;
    }
    a.compression[i] = max(state.rest + state.recent - 1.0f, 0.0f);
    a.pressure_point[i] = {fetch(&a.point[i]).position, state.recent};
}

// Writes `pressure_point`. A grain stores minus its drag coefficient in place of a pressure.
template <bool MIXED>
FN void write_pressure(const ComputePressure& a, u32 thread) {
    if (thread == 0) a.state->near_collider_count = 0;
    const u32 i = walls_first(a, thread);
    if (i >= a.state->count) return;
    if (is_deep_asleep(a, i)) return hold_pressure(a, i);
    const Vec3 position = fetch(&a.point[i]).position;
    const u32 tag = fetch(&a.motion[i].tag);
    if (is_embedded(tag) && a.nearby) {
        a.compression[i] = 0.0f;
        a.pressure_point[i] = {position, 0.0f};
        return;
    }
    if (MIXED && material_of(a, tag).is_grain) {
        const float touching = static_cast<float>(unpack_status(a.grain[i].status).pressing);
        a.density_state[i] = {1.0f, 0.0f};
        a.pressure_point[i] = {position, -DRAG_COEFFICIENT * (1.0f + HINDRANCE * touching)};
        return;
    }
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.step.radius);
    SimdFloat weights = 0.0f;
    const float self_weight = for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.point, j).vector - position;
        const SimdFloat w = kernel_w(kernel_argument(sqrt(dot(d, d)), per_support));
        weights = weights + (MIXED ? w * traits_of(a, j).volume : w);
    });
    float density =
        (reduce_add(weights) + self_weight * kernel_w(1.0f)) * per_lattice<KernelTerm>(a.step);
    const float per_surface =
        a.step.is_planar ? 1.0f / PLANAR_MIN_AT_SURFACE : 1.0f / MIN_AT_SURFACE;
    const float softness = min(static_cast<float>(neighbor_count_of(a, i)) * per_surface, 1.0f);

    const NearBounds bounds = liquid_bounds(a.step, position);
    const Contacts contacts = stored_contacts(a, i);
    bool in_crevice = false;
    if (has_walls(bounds, contacts)) {
        WallList walls;
        list_walls(a, bounds, contacts, walls);
        in_crevice = contacts.nearby.count && is_crevice(a.step, walls, TRULY_SQUARE);
        density += ghost_density<MIXED>(a, i, position, walls) * per_lattice<KernelTerm>(a.step);
        if (tag & TAG_AT_EDGE) {
            for_each_faded_pair(a, a.point, i, position, [&](const FadedPair& pair) INLINE_LAMBDA {
                const float volume =
                    MIXED ? material_of(a, fetch(&a.motion[pair.j].tag)).volume : 1.0f;
                density += pair.weight * volume * per_lattice<KernelTerm>(a.step);
            });
        }
    }

    DensityState state = a.density_state[i];
    const u32 next_tag = with_seal(a, tag, density);
    if (next_tag != tag) a.motion[i].tag = next_tag;
    state.recent = min(state.recent * a.liquid.stiffness_ratio, MAX_COMPRESSION);
    const float background = background_pressure(a.step, a.liquid, next_tag, state.recent);
    state.recent = max(state.recent, -background);
    // A sleeper cannot swell, so it keeps its slack.
    const float seconds = is_asleep(a, i) ? 0.0f : a.step.dt;
    state.rest = rest_density(a.liquid, state, density, background, seconds);
    if (in_crevice) {
        const float most = max(state.recent, 0.0f) + CREVICE_RISE;
        state.rest = max(state.rest, min(density - most * state.rest * state.rest, CREVICE_REST));
    }
    // Dividing by rest² keeps overlapping liquid no stiffer than other liquid, and so stable.
    const float compression = max(density - state.rest, -background) / (state.rest * state.rest);
    const float rate = compression < min(state.recent, 0.0f) ? SUCTION_RATE : MEMORY_RATE;
    state.recent += (compression - state.recent) * rate;
    if (next_tag & TAG_SEALED)
        state.recent -=
            clamp(state.recent + FIRST_SUCTION, 0.0f, FORGETTING * max(1.0f - density, 0.0f));
    a.density_state[i] = {fetch(&a.neighbor_count[i]) == UNCOUNTED ? 0.0f : state.rest,
                          state.recent};
    a.compression[i] = max(density - 1.0f, 0.0f);
    const float pressure =
        max(compression + MEMORY_GAIN * (compression - state.recent), -background);
    a.pressure_point[i] = {position, pressure * softness};
}

FN void compute_pressure(const ComputePressure& a, u32 i) { write_pressure<false>(a, i); }
PASS(compute_pressure, ComputePressure, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)
FN void compute_mixed_pressure(const ComputePressure& a, u32 i) { write_pressure<true>(a, i); }
PASS(compute_mixed_pressure, ComputePressure, PER_PARTICLE, FOR_LIQUID | FOR_MIXTURES)
