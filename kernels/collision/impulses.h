// Two-way coupling: accumulating the impulses that particles apply to a collider in one substep,
// with corrections for ambient pressure, uplift and small-body buoyancy.
#pragma once
#include "collision/types.h"
#include "core/transform.h"

// The fixed-point scale of `ImpulseSums::fresh`: the value of a unit mass at 1 m/s, or of one
// coupled particle.
constexpr float IMPULSE_UNIT = 16777216.0f;

// Offsets into `ImpulseSums::fresh`. A vector is followed by its moment.
constexpr u32 IMPULSE_SUM = 0, COUPLED_MASS_SUM = 6, LAYER_SUM = 7;
// Only for a small body's collider.
constexpr u32 BUOYANCY_SUM = 8, FILL_SUM = 14;
// For any other collider: Σ area · inward normal, Σ area, and Σ area · pressure.
constexpr u32 RESIDUAL_SUM = 8, AREA_SUM = 14, PRESSURE_SUM = 15;
// For a body's collider: the uplift, and the area enclosed by its seams, as a vector and as a
// scalar. See sph/seepage.h.
constexpr u32 UPLIFT_SUM = 16, SEAM_SUM = 22, SEAM_AREA_SUM = 25;
// For a body's collider: Σ mass · (lever in radii)². See `add_coupled_inertia`.
constexpr u32 COUPLED_INERTIA_SUM = 26;

FN void add_to(const CoupledScene& a, u32 k, u32 slot, float amount) {
    atomic_add(&a.impulse_sums[k].fresh[slot], fixed_point(amount, IMPULSE_UNIT));
}

FN void add_vector(const CoupledScene& a, u32 k, u32 first, Vec3 position, Vec3 vector) {
    const Collider& collider = a.colliders[k];
    const Vec3 moment =
        cross(position - collider.to.center, vector) * (1.0f / collider.moment_scale);
    const float parts[6] = {vector.x, vector.y, vector.z, moment.x, moment.y, moment.z};
    for (u32 part = 0; part < 6; ++part) add_to(a, k, first + part, parts[part]);
}

FN float sum_of(const ImpulseSums& sums, u32 slot) {
    return static_cast<float>(static_cast<i64>(sums.fresh[slot])) * (1.0f / IMPULSE_UNIT);
}

FN Vec3 vector_of(const ImpulseSums& sums, u32 first) {
    return {sum_of(sums, first), sum_of(sums, first + 1), sum_of(sums, first + 2)};
}

// Applies to collider `k` the reaction to the momentum `change` that it gave a particle at
// `position`.
FN void add_reaction(const CoupledScene& a, u32 k, Vec3 position, Vec3 change) {
    if (a.colliders[k].moment_scale == 0.0f || dot(change, change) == 0.0f) return;
    add_vector(a, k, IMPULSE_SUM, position, -change);
}

// Records that collider `k` has met a `mass` at `position`, along `normal`. The sum sets its body's
// mass scale (see collision/rigid_bodies.h). A particle that is pinched against another solid comes
// back several times in one substep, and counts each time.
FN void add_struck_mass(const CoupledScene& a, u32 k, Vec3 position, Vec3 normal, float mass) {
    if (a.colliders[k].body_index == NO_BODY) return;
    const BodyProxy& body = a.bodies[a.colliders[k].body_index];
    const Vec3 arm = cross(position - body.pose.center, normal);
    const float inverse_effective_mass =
        body.inverse_mass + dot(arm, rotate(body.inverse_inertia, arm));
    add_to(a, k, COUPLED_MASS_SUM, inverse_effective_mass * mass);
}

// The same for a particle in the layer that resists the collider's motion, and gets back the
// impulse that mass scaling withholds.
FN void add_coupled_mass(const CoupledScene& a, u32 k, Vec3 position, Vec3 normal, float mass) {
    if (a.colliders[k].body_index == NO_BODY) return;
    add_struck_mass(a, k, position, normal, mass);
    add_to(a, k, LAYER_SUM, mass);
}

// `add_reaction` for a collision, in which a particle of `mass` gains the velocity `change`.
FN void add_collision(const CoupledScene& a, u32 k, Vec3 position, Vec3 change, float mass) {
    if (dot(change, change) == 0.0f) return;
    add_reaction(a, k, position, change * mass);
    add_struck_mass(a, k, position, normalize(change), mass);
}

// `add_coupled_mass` for a particle that resists motion in every direction, as through viscosity.
FN void add_isotropic_coupled_mass(const CoupledScene& a, u32 k, Vec3 position, float mass) {
    const BodyProxy& body = a.bodies[a.colliders[k].body_index];
    const Vec3 arm = position - body.pose.center;
    const auto turning = [&](Vec3 axis) INLINE_LAMBDA {
        return dot(cross(arm, axis), rotate(body.inverse_inertia, cross(arm, axis)));
    };
    // The mean over three directions.
    const float inverse_effective_mass =
        body.inverse_mass +
        (turning({1, 0, 0}) + turning({0, 1, 0}) + turning({0, 0, 1})) * (1.0f / 3.0f);
    add_to(a, k, COUPLED_MASS_SUM, inverse_effective_mass * mass);
    add_to(a, k, LAYER_SUM, mass);
}

// Records that a particle drags on collider `k` by friction or viscosity, with a `lever` in meters.
// That lever may be far longer than the body is thick, so the body gets the particle's moment of
// inertia about every axis.
FN void add_coupled_inertia(const CoupledScene& a, u32 k, float lever, float mass) {
    if (a.colliders[k].body_index == NO_BODY) return;
    const float radii = lever / a.step.radius;
    add_to(a, k, COUPLED_INERTIA_SUM, mass * radii * radii);
}

// Records that a liquid particle wets an `area` of the collider, in spacings squared. `pressure` is
// its impulse per unit of that area.
FN void add_wetted_area(const CoupledScene& a, u32 k, Vec3 position, Vec3 normal, float area,
                        float pressure, bool touches) {
    if (a.colliders[k].moment_scale == 0.0f || a.colliders[k].volume > 0.0f) return;
    add_vector(a, k, RESIDUAL_SUM, position, normal * -area);
    add_to(a, k, AREA_SUM, area);
    add_to(a, k, PRESSURE_SUM, area * pressure);
    if (touches)
        atomic_max(&a.impulse_sums[k].inverse_least, float_as_int(1.0f / max(pressure, 1e-20f)));
}

// Σ area · normal is 0 over a closed surface, but uneven particle coverage leaves a residual of
// about this fraction of the area.
constexpr float UNEVEN_COVER = 0.06f;

// A body is fully submerged if its mean pressure is at most this many times its lowest.
constexpr float SUBMERGED_RATIO = 3.0f;

// The largest factor on the uplift. It makes up for a seam whose area falls short, as where the
// seam ends at a wall.
constexpr float MAX_UPLIFT = 1.5f;

// Corrections to the pressure force that particles put on a body.
struct Immersion {
    float ambient;
    // The factor on the body's uplift.
    float seepage;
};

// With uneven coverage, a uniform pressure exerts a net force, which pins a body to the particle
// packing as it pins a particle (see sph/boundary.h). This force is subtracted for the ambient
// pressure: the mean over these colliders, provided that liquid surrounds them and none of it is at
// a free surface.
//
// Deep under water, an error in the uplift area would outweigh the body. So there the uplift is
// scaled to the area that the wetted surface lacks.
template <typename Args>
FN Immersion immersion_of(const Args& a, u32 first, u32 count) {
    if (a.colliders[first].moment_scale == 0.0f || a.colliders[first].volume > 0.0f) return {};
    Vec3 residual = {0, 0, 0}, seam = residual;
    float seam_area = 0.0f, area = 1e-9f, pressure = 0.0f, inverse_least = 1e-20f;
    for (u32 k = first; k < first + count; ++k) {
        const ImpulseSums& sums = a.impulse_sums[k];
        residual += vector_of(sums, RESIDUAL_SUM);
        seam += vector_of(sums, SEAM_SUM);
        seam_area += sum_of(sums, SEAM_AREA_SUM);
        area += sum_of(sums, AREA_SUM);
        pressure += sum_of(sums, PRESSURE_SUM);
        inverse_least = max(int_as_float(sums.inverse_least), inverse_least);
    }
    const float mean = pressure / area;
    const float closed = saturate(2.0f - length(residual) / (UNEVEN_COVER * area));
    const float submerged = saturate(SUBMERGED_RATIO / (mean * inverse_least + 1e-20f));
    const float lacking =
        -dot(residual, seam) * (1.0f - closed * submerged) / (dot(seam, seam) + 1e-9f);
    const float seepage =
        1.0f + (clamp(lacking, 0.0f, MAX_UPLIFT) - 1.0f) * saturate(2.0f * submerged - 1.0f);
    // Liquid that is only on the inside of a seam, as under an upturned glass, gives no uplift.
    return {mean * closed * submerged, seam_area > 0.0f ? seepage : 0.0f};
}

// Adds a particle's `share` of the liquid around a small body's collider, and its part of the
// buoyancy when submerged. `impulse` is per unit of the collider's volume in spacings cubed,
// because that volume may be very small.
FN void add_buoyancy(const CoupledScene& a, u32 k, Vec3 position, Vec3 impulse, float share) {
    add_vector(a, k, BUOYANCY_SUM, position, impulse);
    add_to(a, k, FILL_SUM, share);
}

// In spacings: the depth over which the summed shares go from 0 to 1 at a free surface, and the
// minimum height over which a body goes from dry to submerged, so that it rides calmly over the
// particles' bumps.
constexpr float SURFACE_BLUR = 1.5f, MIN_HEIGHT = 0.4f;

// The submerged fraction of a small collider. The collider's height sets how sharp the transition
// is.
FN float submerged_fraction(const StepParams& p, const Collider& collider, Vec3 up, float fill) {
    const Vec3 local_up = abs(inverse_rotate(collider.to.rotation, up));
    const float height = dot(local_up, collider.box_half_size) / p.radius;
    const float blur = SURFACE_BLUR / max(height, MIN_HEIGHT);
    return saturate(0.5f + (fill - 0.5f) * sqrtf(1.0f + blur * blur));
}

struct Impulse {
    Vec3 impulse, moment;
    float coupled_mass, layer, coupled_inertia;
};

// Returns the corrected impulse on a collider since it last moved, adds it to the step's total, and
// clears the sums.
template <typename Args>
FN Impulse take_impulse(const Args& a, u32 k, Immersion immersion) {
    const Collider& collider = a.colliders[k];
    if (collider.moment_scale == 0.0f) return {};
    ImpulseSums& sums = a.impulse_sums[k];
    static_assert(BUOYANCY_SUM == RESIDUAL_SUM, "one vector is added");
    const Vec3 second = vector_of(sums, RESIDUAL_SUM);
    float scale = -immersion.ambient;
    if (collider.volume > 0.0f) {
        const float fill = sum_of(sums, FILL_SUM), spacing = 2.0f * a.step.radius;
        scale = submerged_fraction(a.step, collider, normalize(second), fill) / max(fill, 0.01f) *
                collider.volume / (spacing * spacing * spacing);
    }
    const auto combined = [&](u32 part) INLINE_LAMBDA {
        return vector_of(sums, IMPULSE_SUM + part) + vector_of(sums, RESIDUAL_SUM + part) * scale +
               vector_of(sums, UPLIFT_SUM + part) * immersion.seepage;
    };
    const Impulse taken = {combined(0), combined(3) * collider.moment_scale,
                           sum_of(sums, COUPLED_MASS_SUM), sum_of(sums, LAYER_SUM),
                           sum_of(sums, COUPLED_INERTIA_SUM) * a.step.radius * a.step.radius};
    sums = {
        {}, 0, 1.0f - immersion.seepage, sums.impulse + taken.impulse, sums.moment + taken.moment};
    return taken;
}
