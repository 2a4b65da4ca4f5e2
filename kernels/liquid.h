// Liquid: weakly compressible smoothed-particle hydrodynamics (Monaghan 2005), in small steps.
//
// A substep is `find_pressure`, then `move_liquid`. That is the work of one iteration of a
// position-based solver, at the same limit of stiffness, but pair forces derive from an energy. So
// momentum is conserved, and the only damping is what is put in here. Pressures are in units of
// density times sound speed squared, in which they equal the compression.
#pragma once
#include "boundary.h"

// Sound waves that span a tank are too slow for any stable viscosity to damp. So the liquid is
// stiffer, by this share, against compression that is more recent than about 30 substeps.
constexpr float MEMORY_GAIN = 0.25f, MEMORY_RATE = 1.0f / 30.0f;
// Monaghan's artificial viscosity, which calms motion at the scale of a particle.
constexpr float ARTIFICIAL_VISCOSITY = 0.02f;
// Density that a particle is born with, or that is beyond MAX_COMPRESSION, gives no pressure at
// first. It is let go at SLACK_RATE, in 1/s, so overlapping liquid swells and does not burst.
constexpr float MAX_COMPRESSION = 0.15f, SLACK_RATE = 3.0f;
// A particle with fewer neighbours than a flat surface gives it is under pressure only when they
// are very close, which makes a droplet too stiff for the substep. It is softened in proportion.
constexpr float FEWEST_AT_SURFACE = 22.0f;
// The speed at which a crowd too dense to list spreads, in radii a second.
constexpr float CROWD_DRIFT = 30.0f;

FN Lanes left_of(Lanes distance, float per_support) {
    return greater(1.0f - distance * per_support, 0.0f);
}

// Density that comes from a new neighbour gives no pressure at first either. Otherwise the least
// overlap at a nozzle would push the jet back into the next particles, and that would grow.
FN void greet_newborn(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    Strain strain = a.strain[i];
    for (u32 k = 0; k < listed(a, i); ++k) {
        if (a.strain[list_group(a, i, k / 4)->index[k % 4]].rest == 0.0f) strain.rest = 0.0f;
    }
    a.strain_next[i] = strain;
}

// Writes each particle's position, with its pressure in place of its id, to `position_next`.
FN void find_pressure(const Args& a, u32 i) {
    if (i == 0) a.state->shore_count = 0;
    if (i >= a.state->count) return;
    const Vec3 at = fetch(&a.position[i]).at;
    const float per_support = 1.0f / (SUPPORT * 2.0f * a.p.radius);
    float weights = 0.0f;
    const NearWalls walls = near_walls(a.p, at);
    for_self_and_images(walls, [&](const Mirror& mirror) INLINE_LAMBDA {
        const Vec3 image = image_of(mirror, at);
        Lanes sum = 0.0f;
        const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
            const Lanes3 d = gather(a.position, j).vector - image;
            sum = sum + weight(left_of(square_root(dot(d, d)), per_support));
        });
        weights += total(sum) +
                   own_missing * weight(greater(1.0f - length(at - image) * per_support, 0.0f));
    });
    const float solid = a.nearby ? a.nearby[i].share : 0.0f;
    const float density = weights * (1.0f / LATTICE_WEIGHT) + solid;

    Strain strain = a.strain[i];
    const float let_go = strain.rest == 0.0f ? density * (1.0f - strain.recent * density)
                                             : strain.rest * (1.0f - SLACK_RATE * a.p.h);
    strain.rest =
        greater(clamp(let_go, density * (1.0f / (1.0f + MAX_COMPRESSION)), density), 1.0f);
    // Missing neighbours at a surface give no suction: cohesion is surface.h's.
    // Dividing by rest² keeps overlapping liquid as stiff as any, so it stays stable.
    const float compression = greater(density - strain.rest, 0.0f) / (strain.rest * strain.rest);
    strain.recent += (compression - strain.recent) * MEMORY_RATE;
    a.strain[i] = {fetch(&a.neighbour_count[i]) == UNCOUNTED ? 0.0f : strain.rest, strain.recent};
    a.compression[i] = greater(density - 1.0f, 0.0f);
    const float pressure = greater(compression + MEMORY_GAIN * (compression - strain.recent), 0.0f);
    const bool in_open = !walls.near && solid == 0.0f;
    const float softness =
        in_open ? lesser(static_cast<float>(listed(a, i)) / FEWEST_AT_SURFACE, 1.0f) : 1.0f;
    store(a.position_next, i, at, pressure * softness);
}

FN void move_liquid(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const float spacing = 2.0f * a.p.radius, per_support = 1.0f / (SUPPORT * spacing);
    const float sound = a.p.liquid.sound_speed, rest = greater(a.strain[i].rest, 1.0f);
    // Overlapping liquid has more and nearer neighbours than its viscosity is stable for.
    const float viscosity = a.p.liquid.viscosity / (rest * rest);
    const Point own = fetch(&a.position_next[i]);
    const float pressure = float_of(static_cast<i32>(own.id));
    const Motion motion = fetch(&a.velocity[i]);
    // It acts like a viscosity of a tenth of itself times sound speed times spacing, and gives way
    // to a real one.
    const float damping =
        greater(ARTIFICIAL_VISCOSITY * spacing - 10.0f * viscosity / sound, 0.0f) / sound;

    // Real viscosity is the Laplacian of Morris, Fox and Zhu (1997).
    Lanes3 pushes = {0, 0, 0}, shear = {0, 0, 0};
    for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Records other = gather(a.position_next, j);
        const Lanes3 d = other.vector - own.at, w = gather(a.velocity, j).vector - motion.velocity;
        const Lanes squared = dot(d, d) + 1e-6f * spacing * spacing;
        const Lanes inverse = inverse_sqrt(squared);
        const Lanes steepness = slope(left_of(squared * inverse, per_support));
        pushes +=
            d * (steepness * (damping * dot(w, d) * inverse * inverse - pressure - other.scalar));
        shear += w * steepness;
    });
    Vec3 push = total(pushes);
    const NearWalls walls = near_walls(a.p, own.at);
    for_each_image(walls, [&](const Mirror& mirror) INLINE_LAMBDA {
        const Vec3 image = image_of(mirror, own.at), to_self = own.at - image;
        Lanes3 sum = {0, 0, 0};
        const float own_missing = for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
            const Records other = gather(a.position_next, j);
            const Lanes3 d = other.vector - image;
            sum += d * (slope(left_of(square_root(dot(d, d)), per_support)) *
                        (pressure + other.scalar));
        });
        const float own_slope = slope(greater(1.0f - length(to_self) * per_support, 0.0f));
        push -= reflect(mirror, total(sum) + to_self * (own_missing * own_slope * 2.0f * pressure));
    });
    push = push * (20.0f / LATTICE_WEIGHT * per_support * per_support);

    const Vec3 acceleration =
        a.p.gravity + push * (sound * sound) +
        total(shear) * (2.0f * viscosity / (LATTICE_MOMENT * spacing * spacing));
    Vec3 velocity = motion.velocity + acceleration * a.p.h +
                    push_of_solids(a, i, walls, own.at, motion.velocity, pressure * sound * sound);
    if (fetch(&a.neighbour_count[i]) == UNCOUNTED) {
        velocity = leave_crowd(a.position[i].id, CROWD_DRIFT * a.p.radius, velocity);
    }
    Vec3 at = own.at + velocity * a.p.h, within = velocity;
    keep_inside(a.p.walls, a.p.time_left, CLEARANCE * a.p.radius, 0.0f, at, within);
    if (moves_freely(a, i, length(at - own.at))) {
        a.position[i].at = at;
        velocity = within;
    }
    a.velocity_next[i] = {keep_finite(velocity), motion.tag};
}
