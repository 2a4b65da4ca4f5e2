// A liquid's density, by summation, and its pressure.
//
// Pressures are in units of density times sound speed squared, in which they equal the compression.
// In a MIXED system, density is the share of space that particles fill, whatever they weigh
// (Solenthaler and Pajarola 2008), so liquids meet without a gap. A grain fills its own volume and
// has no pressure, so liquid seeps between grains and buoys them up (as in Robinson et al. 2014).
#pragma once
#include "sph/crevices.h"
#include "sph/ghosts.h"
#include "sph/occlusion.h"
#include "sph/suction.h"
#include "dem/contact_history.h"

// Sound waves that span a tank are too slow for any stable viscosity to damp. So the liquid is
// stiffer, by this share, against compression that is more recent than about 30 substeps.
constexpr float MEMORY_GAIN = 0.25f, MEMORY_RATE = 1.0f / 30.0f;
// Liquid that flows into a hose needs its suction quickly. So that is remembered sooner, and an old
// compression gives way, by this share of a stretch in each substep, to the suction that all begins
// with.
constexpr float SUCTION_RATE = 2.0f * MEMORY_RATE, FORGETTING = 0.1f, FIRST_SUCTION = 0.002f;
// Density that a particle is born with, or that is beyond MAX_COMPRESSION, gives no pressure at
// first. It is let go at SLACK_RATE, in 1/s, so overlapping liquid swells and does not burst.
constexpr float MAX_COMPRESSION = 0.15f, SLACK_RATE = 3.0f;
// In a crevice the images jump as walls come and go, and each jump would add energy. So there the
// same goes for compression that is this far above the recent, up to this rest density.
constexpr float CREVICE_RISE = 0.01f, CREVICE_REST = 1.06f;
// A particle with fewer neighbors than a flat surface gives it is under pressure only when they
// are very close, which makes a droplet too stiff for the substep. It is softened in proportion.
constexpr float FEWEST_AT_SURFACE = 22.0f;

// The drag coefficient of a natural grain (Ferguson and Church 2004), and by how many times that
// it grows for each grain that touches it, which gives a bed about Ergun's resistance.
constexpr float DRAG_COEFFICIENT = 1.0f, HINDRANCE = 1.0f;

// Density that comes from a new neighbor gives no pressure at first either. Otherwise the least
// overlap at a nozzle would push the jet back into the next particles, and that would grow.
FN void greet_newborn(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    Strain strain = a.strain[i];
    for (u32 k = 0; k < listed(a, i); ++k) {
        if (a.strain[listed_at(a, i, k)].rest == 0.0f) strain.rest = 0.0f;
    }
    a.strain_next[i] = strain;
}

// The density at which a particle has no pressure in this substep.
//
// When the speed of sound changes, the particle keeps its pressure and not its compression. The
// difference is slack, which may be negative, and is let go like any other.
FN float rest_density(const Params& p, Strain strain, float density, float background) {
    if (strain.rest == 0.0f) {
        strain.rest = greater(density * (1.0f - strain.recent * density), 1.0f);
    } else {
        const float strained = greater(density - strain.rest, -background),
                    ratio = p.liquid.stiffness_ratio;
        // A much softer liquid would make lasting dents of the stiff one's sound waves.
        strain.rest += strained - (ratio > 2.0f ? strain.recent : strained * ratio);
        strain.rest -= (strain.rest - 1.0f) * (SLACK_RATE * p.h);
    }
    return clamp(strain.rest, greater(density * (1.0f / (1.0f + MAX_COMPRESSION)), 0.8f),
                 greater(density, 1.0f));
}

// Writes each particle's position, with its pressure in place of its id, to `position_next`. A
// grain has minus its drag coefficient there.
template <bool MIXED>
FN void write_pressure(const Args& a, u32 thread) {
    if (thread == 0) a.state->shore_count = 0;
    const u32 i = walls_first(a, thread);
    if (i >= a.state->count) return;
    const Vec3 at = fetch(&a.position[i]).at;
    const u32 tag = fetch(&a.velocity[i].tag);
    if (is_embedded(tag) && a.nearby) {
        a.compression[i] = 0.0f;
        return store(a.position_next, i, at, 0.0f);
    }
    if (MIXED && material_of(a, tag).is_grain) {
        const float touching = static_cast<float>(condition_of(a.spin[i].condition).pressing);
        a.strain[i] = {1.0f, 0.0f};
        return store(a.position_next, i, at, -DRAG_COEFFICIENT * (1.0f + HINDRANCE * touching));
    }
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.p.radius);
    Lanes weights = 0.0f;
    const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 d = gather(a.position, j).vector - at;
        const Lanes near = weight(left_of(square_root(dot(d, d)), per_support));
        weights = weights + (MIXED ? near * traits_of(a, j).volume : near);
    });
    float density = (total(weights) + own_missing * weight(1.0f)) * (1.0f / LATTICE_WEIGHT);
    const float softness = lesser(static_cast<float>(listed(a, i)) / FEWEST_AT_SURFACE, 1.0f);

    const NearBounds bounds = liquid_bounds(a.p, at);
    const Contacts contacts = stored_contacts(a, i);
    bool in_crevice = false;
    if (has_walls(bounds, contacts)) {
        WallList walls;
        list_walls(a, bounds, contacts, walls);
        in_crevice = contacts.nearby.count && is_crevice(a.p, walls);
        density += image_weights<MIXED>(a, i, at, walls) * (1.0f / LATTICE_WEIGHT);
        if (tag & TAG_AT_EDGE) {
            for_each_faded(a, a.position, i, at, [&](const Faded& pair) INLINE_LAMBDA {
                const float volume =
                    MIXED ? material_of(a, fetch(&a.velocity[pair.j].tag)).volume : 1.0f;
                density += pair.weight * volume * (1.0f / LATTICE_WEIGHT);
            });
        }
    }

    Strain strain = a.strain[i];
    const u32 next_tag = with_seal(a, tag, density);
    if (next_tag != tag) a.velocity[i].tag = next_tag;
    strain.recent = lesser(strain.recent * a.p.liquid.stiffness_ratio, MAX_COMPRESSION);
    const float background = background_pressure(a.p, next_tag, strain.recent);
    strain.recent = greater(strain.recent, -background);
    strain.rest = rest_density(a.p, strain, density, background);
    if (in_crevice) {
        const float most = greater(strain.recent, 0.0f) + CREVICE_RISE;
        strain.rest =
            greater(strain.rest, lesser(density - most * strain.rest * strain.rest, CREVICE_REST));
    }
    // Dividing by rest² keeps overlapping liquid as stiff as any, so it stays stable.
    const float compression =
        greater(density - strain.rest, -background) / (strain.rest * strain.rest);
    const float rate = compression < lesser(strain.recent, 0.0f) ? SUCTION_RATE : MEMORY_RATE;
    strain.recent += (compression - strain.recent) * rate;
    if (next_tag & TAG_SEALED)
        strain.recent -=
            clamp(strain.recent + FIRST_SUCTION, 0.0f, FORGETTING * greater(1.0f - density, 0.0f));
    a.strain[i] = {fetch(&a.neighbour_count[i]) == UNCOUNTED ? 0.0f : strain.rest, strain.recent};
    a.compression[i] = greater(density - 1.0f, 0.0f);
    const float pressure =
        greater(compression + MEMORY_GAIN * (compression - strain.recent), -background);
    store(a.position_next, i, at, pressure * softness);
}

FN void find_pressure(const Args& a, u32 i) { write_pressure<false>(a, i); }
FN void find_mixed_pressure(const Args& a, u32 i) { write_pressure<true>(a, i); }
