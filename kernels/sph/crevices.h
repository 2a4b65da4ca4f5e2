// Damping where ghost particles fit badly: in crevices between solids that meet at odd angles, and
// in capillaries.
//
// The boundary forces there are not quite conservative. Their error grows with the pressure, and
// would keep still liquid stirring.
#pragma once
#include "sph/walls.h"

// Thresholds on the cosine between two normals, for perpendicular walls and for parallel, facing
// walls.
constexpr float SQUARE = 0.1f, PARALLEL = -0.999f;

template <typename Test>
FN bool any_pair(const WallList& list, Test test) {
    bool found = false;
    for (u32 k = 1; k < list.count; ++k) {
        for (u32 m = 0; m < k; ++m)
            found |=
                test(list.walls[k], list.walls[m], dot(list.walls[k].normal, list.walls[m].normal));
    }
    return found;
}

// In radii: in a narrower gap, the two solids push a particle back and forth.
constexpr float TIGHT_GAP = 2.4f;

// Whether two walls form anything but a corner whose cosine is within `square` of 0, a gap wider
// than TIGHT_GAP between flat, parallel faces, a tight tube, or a nearly flat seam.
FN bool is_crevice(const StepParams& p, const WallList& list, float square = SQUARE) {
    return any_pair(list, [&](const Wall& one, const Wall& other, float cosine) INLINE_LAMBDA {
        const bool is_even =
            cosine <= PARALLEL && one.distance + other.distance > TIGHT_GAP * p.radius;
        const bool is_tube = one.is_tight || other.is_tight || list.walls[0].is_tight;
        if (one.collider == other.collider && is_tube) return false;
        // As where tiles meet, or a floor lies in a face of the bounds.
        if (one.collider != other.collider && cosine > CREASE_COSINE) return false;
        return one.is_bent || other.is_bent || (fabsf(cosine) > square && !is_even);
    });
}

// Liquid in a crevice loses up to CREVICE_DRAG of its slip per substep. The drag fades to 0 at a
// slip of CREVICE_SLIP·√(p / ρ), so flow through a gap is hardly slowed.
constexpr float CREVICE_DRAG = 0.5f, CREVICE_SLIP = 0.6f;
// The solids' speed relative to each other counts as slip, with these weights. Otherwise the drag
// would hold a body off the floor as the gap closes, and brake one that slides, rolls or lifts off.
// Between two bodies only closing counts for much: their jiggling would turn the drag off, and the
// stirring would keep them jiggling.
constexpr float CLOSING_WEIGHT = 200.0f, SLIDING_WEIGHT = 40.0f, JIGGLING_WEIGHT = 3.0f;

// Returns the velocity after crevice drag.
template <typename Args>
FN Vec3 brake_in_crevice(const Args& a, const WallList& list, float mass, float pressure,
                         Vec3 position, Vec3 velocity) {
    const Vec3 first = velocity_at(a, list.walls[0], position);
    float fastest = length(velocity - first);
    for_each_wall(list, [&](const Wall& wall) INLINE_LAMBDA {
        const Vec3 relative = velocity_at(a, wall, position) - first;
        const float closing = 0.5f * dot(relative, wall.normal - list.walls[0].normal);
        const float weight =
            is_body(a, wall) && is_body(a, list.walls[0]) ? JIGGLING_WEIGHT : SLIDING_WEIGHT;
        fastest = max(max(CLOSING_WEIGHT * closing, weight * length(relative)), fastest);
    });
    const float free_slip = CREVICE_SLIP * a.liquid.sound_speed * sqrtf(fabsf(pressure) / mass);
    if (fastest >= free_slip) return velocity;
    const float share =
        CREVICE_DRAG * (1.0f - fastest / free_slip) / static_cast<float>(list.count);
    Vec3 result = velocity;
    for_each_wall(list, [&](const Wall& wall) INLINE_LAMBDA {
        const Vec3 change = (velocity_at(a, wall, position) - velocity) * share;
        result += change;
        add_reaction(a, wall, position, change * mass);
        if (is_body(a, wall)) add_isotropic_coupled_mass(a, wall.collider, position, share * mass);
    });
    return result;
}

// On the axis of a tube the wall normal is undefined, and a single file of particles there would
// boil. So above a curvature of CAPILLARY_CURVATURE per spacing, liquid loses up to CAPILLARY_DRAG
// of its slip per substep.
constexpr float CAPILLARY_CURVATURE = 0.85f, CAPILLARY_DRAG = 0.4f;

FN Vec3 brake_in_capillary(const CoupledScene& a, const Contact& contact, float mass, Vec3 position,
                           Vec3 velocity) {
    const float curvature = 2.0f * a.step.radius * dot(contact.bend, contact.bend);
    const float share = CAPILLARY_DRAG * saturate(3.0f * (curvature - CAPILLARY_CURVATURE));
    const Vec3 change = (velocity_at(a, contact.part, position) - velocity) * share;
    add_reaction(a, collider_of(contact.part), position, change * mass);
    return velocity + change;
}
