// What particles give a collider in one substep.
#pragma once
#include "collision/types.h"
#include "core/transform.h"

// What 1 m/s of one particle is in a load, and what one leaning particle is.
constexpr float IMPULSE_UNIT = 16777216.0f;

// The places in `ImpulseSums::fresh`. A vector is followed by its moment.
constexpr u32 IMPULSE_SUM = 0, COUPLED_MASS_SUM = 6, LAYER_SUM = 7;
// A small body's collider has these too,
constexpr u32 BUOYANCY_SUM = 8, FILL_SUM = 14;
// and any other has these: Σ area · inward normal, Σ area, and Σ area · pressure.
constexpr u32 RESIDUAL_SUM = 8, AREA_SUM = 14, PRESSURE_SUM = 15;
// A body's collider also has its uplift, and the area within its seams, as a vector and as a
// number.
constexpr u32 UPLIFT_SUM = 16, SEAM_SUM = 22, SEAM_AREA_SUM = 25;

FN void add_to(const CoupledScene& a, u32 k, u32 place, float amount) {
    atomic_add(&a.impulse_sums[k].fresh[place], fixed_point(amount, IMPULSE_UNIT));
}

FN void add_vector(const CoupledScene& a, u32 k, u32 first, Vec3 position, Vec3 vector) {
    const Collider& collider = a.colliders[k];
    const Vec3 moment =
        cross(position - collider.to.center, vector) * (1.0f / collider.moment_scale);
    const float parts[6] = {vector.x, vector.y, vector.z, moment.x, moment.y, moment.z};
    for (u32 part = 0; part < 6; ++part) add_to(a, k, first + part, parts[part]);
}

FN float sum_of(const ImpulseSums& load, u32 place) {
    return static_cast<float>(static_cast<i64>(load.fresh[place])) * (1.0f / IMPULSE_UNIT);
}

FN Vec3 vector_of(const ImpulseSums& load, u32 first) {
    return {sum_of(load, first), sum_of(load, first + 1), sum_of(load, first + 2)};
}

// Gives a collider what a particle at `position` lost by gaining `change` of momentum from it.
FN void add_reaction(const CoupledScene& a, u32 k, Vec3 position, Vec3 change) {
    if (a.colliders[k].moment_scale == 0.0f || dot(change, change) == 0.0f) return;
    add_vector(a, k, IMPULSE_SUM, position, -change);
}

// Notes that a particle at `position` resists the collider's motion along `normal`, with `firmness`
// times the unit of mass.
FN void add_coupled_mass(const CoupledScene& a, u32 k, Vec3 position, Vec3 normal, float firmness) {
    if (a.colliders[k].body_index == NO_BODY) return;
    const BodyProxy& body = a.bodies[a.colliders[k].body_index];
    const Vec3 arm = inverse_rotate(body.pose.rotation, cross(position - body.pose.center, normal));
    const float give = body.inverse_mass + dot(arm, rotate(body.inverse_inertia, arm));
    add_to(a, k, COUPLED_MASS_SUM, give * firmness);
    add_to(a, k, LAYER_SUM, firmness);
}

// The same for one that resists motion in any direction, as through viscosity.
FN void add_isotropic_coupled_mass(const CoupledScene& a, u32 k, Vec3 position, float firmness) {
    const BodyProxy& body = a.bodies[a.colliders[k].body_index];
    const Vec3 arm = inverse_rotate(body.pose.rotation, position - body.pose.center);
    const auto turning = [&](Vec3 axis) INLINE_LAMBDA {
        return dot(cross(arm, axis), rotate(body.inverse_inertia, cross(arm, axis)));
    };
    // The mean over three directions.
    const float give =
        body.inverse_mass +
        (turning({1, 0, 0}) + turning({0, 1, 0}) + turning({0, 0, 1})) * (1.0f / 3.0f);
    add_to(a, k, COUPLED_MASS_SUM, give * firmness);
    add_to(a, k, LAYER_SUM, firmness);
}

// Notes that a liquid particle covers an `area` of the collider, in spacings squared. `pressure` is
// the impulse that it gives a unit of that.
FN void add_wetted_area(const CoupledScene& a, u32 k, Vec3 position, Vec3 normal, float area,
                        float pressure, bool touches) {
    if (a.colliders[k].moment_scale == 0.0f) return;
    add_vector(a, k, RESIDUAL_SUM, position, normal * -area);
    add_to(a, k, AREA_SUM, area);
    add_to(a, k, PRESSURE_SUM, area * pressure);
    if (touches)
        atomic_max(&a.impulse_sums[k].inverse_least, float_as_int(1.0f / max(pressure, 1e-20f)));
}

// Σ area · normal over a closed surface is 0, but particles cover one unevenly by about this share.
constexpr float UNEVEN_COVER = 0.06f;

// A body is well under the surface if its mean pressure is at most this many times its least.
constexpr float SUBMERGED_RATIO = 3.0f;

// The most by which a seam's area may fall short, as where it ends at a wall.
constexpr float MAX_UPLIFT = 1.5f;

// What corrects the pressure that particles put on a body.
struct Immersion {
    float ambient;
    // The factor of its uplift.
    float seepage;
};

// A uniform pressure pushes a body by that unevenness, which pins it to the packing as it does a
// particle (see sph/boundary.h). That push is taken back for the ambient pressure: the mean over
// these colliders, if liquid surrounds them, and none of it is at a free surface.
//
// Deep under water, an error in the area of its uplift would outweigh a body. So there that area is
// made what the wetted surface lacks.
template <typename Args>
FN Immersion immersion_of(const Args& a, u32 first, u32 count) {
    if (a.colliders[first].moment_scale == 0.0f || a.colliders[first].volume > 0.0f) return {};
    Vec3 residual = {0, 0, 0}, seam = residual;
    float seam_area = 0.0f, area = 1e-9f, pressure = 0.0f, inverse_least = 1e-20f;
    for (u32 k = first; k < first + count; ++k) {
        const ImpulseSums& load = a.impulse_sums[k];
        residual += vector_of(load, RESIDUAL_SUM);
        seam += vector_of(load, SEAM_SUM);
        seam_area += sum_of(load, SEAM_AREA_SUM);
        area += sum_of(load, AREA_SUM);
        pressure += sum_of(load, PRESSURE_SUM);
        inverse_least = max(int_as_float(load.inverse_least), inverse_least);
    }
    const float mean = pressure / area;
    const float closed = saturate(2.0f - length(residual) / (UNEVEN_COVER * area));
    const float submerged = saturate(SUBMERGED_RATIO / (mean * inverse_least + 1e-20f));
    const float lacking =
        -dot(residual, seam) * (1.0f - closed * submerged) / (dot(seam, seam) + 1e-9f);
    const float seepage =
        1.0f + (clamp(lacking, 0.0f, MAX_UPLIFT) - 1.0f) * saturate(2.0f * submerged - 1.0f);
    // Liquid that is only inside a seam, as under an upturned glass, lifts nothing.
    return {mean * closed * submerged, seam_area > 0.0f ? seepage : 0.0f};
}

// Adds a particle's `share` of the liquid round a small body's collider, and of the buoyancy that
// it has under that liquid. That is over its volume in spacings cubed, which may be very small.
FN void add_buoyancy(const CoupledScene& a, u32 k, Vec3 position, Vec3 impulse, float share) {
    add_vector(a, k, BUOYANCY_SUM, position, impulse);
    add_to(a, k, FILL_SUM, share);
}

// In spacings: the depth over which that share goes from 0 to 1 at a free surface, and the least
// height over which a body does, so that it rides calmly on the particles' bumps.
constexpr float SURFACE_BLUR = 1.5f, MIN_HEIGHT = 0.4f;

// How much of a small collider is under liquid. Its own height sets how sharply that changes.
FN float share_under(const StepParams& p, const Collider& collider, Vec3 up, float fill) {
    const Vec3 local_up = abs(inverse_rotate(collider.to.rotation, up));
    const float height = dot(local_up, collider.box_half_size) / p.radius;
    const float blur = SURFACE_BLUR / max(height, MIN_HEIGHT);
    return saturate(0.5f + (fill - 0.5f) * sqrtf(1.0f + blur * blur));
}

struct Impulse {
    Vec3 impulse, moment;
    float coupled_mass, layer;
};

// Takes what a collider has been given since it last moved, and adds it to the step's total.
template <typename Args>
FN Impulse take_impulse(const Args& a, u32 k, Immersion immersion) {
    const Collider& collider = a.colliders[k];
    if (collider.moment_scale == 0.0f) return {};
    ImpulseSums& load = a.impulse_sums[k];
    static_assert(BUOYANCY_SUM == RESIDUAL_SUM, "one vector is added");
    const Vec3 second = vector_of(load, RESIDUAL_SUM);
    float scale = -immersion.ambient;
    if (collider.volume > 0.0f) {
        const float fill = sum_of(load, FILL_SUM), spacing = 2.0f * a.step.radius;
        scale = share_under(a.step, collider, normalize(second), fill) / max(fill, 0.01f) *
                collider.volume / (spacing * spacing * spacing);
    }
    const auto combined = [&](u32 part) INLINE_LAMBDA {
        return vector_of(load, IMPULSE_SUM + part) + vector_of(load, RESIDUAL_SUM + part) * scale +
               vector_of(load, UPLIFT_SUM + part) * immersion.seepage;
    };
    const Impulse taken = {combined(0), combined(3) * collider.moment_scale,
                           sum_of(load, COUPLED_MASS_SUM), sum_of(load, LAYER_SUM)};
    load = {
        {}, 0, 1.0f - immersion.seepage, load.impulse + taken.impulse, load.moment + taken.moment};
    return taken;
}
