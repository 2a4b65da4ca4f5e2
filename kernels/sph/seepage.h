// Seepage uplift: the pressure in a gap, too thin for particles, between a rigid body and another
// solid.
//
// Real liquid seeps under a crate on a floor, and floats it off. Here the particles along the seam
// stand in for that liquid. By the divergence theorem the gap's area is ½·∮ (x - c)·n dl around the
// seam, so each particle applies its pressure to the triangle between its segment of the seam and a
// center c. In 2D the triangle is a segment.
#pragma once
#include "neighbors/lists.h"
#include "sph/walls.h"

// In spacings: uplift fades out between these gap widths, as particles enter the gap themselves.
constexpr float SEEPING_GAP = 0.8f, OPEN_GAP = 1.2f;
// In 2D, the seam in the wedge under a round body is one particle on each side, which stops short
// of the tip. So both widths grow by up to this much as the two walls come to face each other.
constexpr float PLANAR_WEDGE_GAP = 0.8f;

// In spacings. Without this inset, particles around a corner would make a seam longer than the face
// above it is wide.
constexpr float SEAM_INSET = 0.32f;

// Two walls are fully a wedge from this cosine between their normals down.
constexpr float WEDGE_COSINE = -0.25f;
// Calibrated: it takes off the bias of weighting each pressure by itself.
constexpr float WEDGE_PRESSURE_SHARE = 0.95f;

// In 2D, collisions hold the few particles in the wedge between a body and the bed, so their own
// pressure falls short of the seam's. This is the pressure of the neighbors, of which those that
// are wedged too count for little. Only lasting pressure counts, or an impact would throw the body
// back.
template <typename Args>
FN float wedge_pressure(const Args& a, u32 i, const WallList& list, const Wall& wall) {
    if (!a.step.is_planar) return 0.0f;
    float cosine = 0.0f;
    for_each_wall(list, [&](const Wall& other) INLINE_LAMBDA {
        if (is_body(a, other) != is_body(a, wall))
            cosine = min(dot(other.normal, wall.normal), cosine);
    });
    if (cosine == 0.0f) return 0.0f;
    float sum = 1e-20f, squares = 0.0f;
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        const float pressure =
            max(min(fetch(&a.pressure_point[j].pressure), a.density_state[j].recent), 0.0f);
        sum += pressure, squares += pressure * pressure;
    });
    return WEDGE_PRESSURE_SHARE * saturate(cosine * (1.0f / WEDGE_COSINE)) * squares / sum;
}

// Adds the uplift from a particle at `position` that presses on `floor` with the impulse
// `pressing`.
FN void add_uplift(const CoupledScene& a, const WallList& list, const Wall& floor, Vec3 position,
                   float pressing) {
    const float per_spacing = 0.5f / a.step.radius;
    const Collider* under = floor.collider == NO_COLLIDER ? nullptr : &a.colliders[floor.collider];
    for_each_wall(list, [&](const Wall& side) INLINE_LAMBDA {
        if (side.collider == NO_COLLIDER) return;
        const Collider& body = a.colliders[side.collider];
        if (body.body_index == NO_BODY) return;
        // Of two bodies, the smaller stands on the larger.
        if (under && under->body_index != NO_BODY &&
            (under->body_index == body.body_index || under->moment_scale <= body.moment_scale))
            return;
        const float cosine = dot(side.normal, floor.normal);
        const float gap = (floor.distance - side.distance * cosine) * per_spacing +
                          (a.step.is_planar ? PLANAR_WEDGE_GAP * min(cosine, 0.0f) : 0.0f);
        const Vec3 center = to_world(body.to, body.box_center);
        const Vec3 arm =
            position - side.normal * (side.distance + SEAM_INSET / per_spacing) - center;
        const float area = (a.step.is_planar ? 1.0f : 0.5f) * per_spacing *
                           dot(arm, side.normal - floor.normal * cosine) * side.weight *
                           in_first_layer(a.step, side.distance) *
                           saturate((OPEN_GAP - gap) * (1.0f / (OPEN_GAP - SEEPING_GAP)));
        if (area == 0.0f) return;
        const float covered = area * floor.weight * in_first_layer(a.step, floor.distance);
        const float parts[4] = {floor.normal.x, floor.normal.y, floor.normal.z, 1.0f};
        for (u32 k = 0; k < 4; ++k) add_to(a, side.collider, SEAM_SUM + k, covered * parts[k]);
        const Vec3 centroid = center + arm * (a.step.is_planar ? 0.5f : 2.0f / 3.0f),
                   uplift = floor.normal * (area * pressing);
        add_vector(a, side.collider, UPLIFT_SUM, centroid, uplift);
        add_reaction(a, floor, centroid, uplift * (1.0f - a.impulse_sums[side.collider].sealed));
    });
}
