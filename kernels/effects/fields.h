// Force fields, and the external acceleration that a user's kernel writes through a view.
#pragma once
#include "collision/shapes.h"
#include "effects/types.h"
#include "particles/materials.h"

// A field's falloff factor, 0 to 1, at a point in the field's local frame.
FN float strength_at(const Field& field, Vec3 local) {
    if (field.bounded && !contains(field.region.shape, local)) return 0.0f;
    const float span = field.falloff_distance;
    if (field.falloff == FALLOFF_NONE) return 1.0f;
    if (field.falloff == FALLOFF_INVERSE_SQUARE) {
        return span * span / max(dot(local, local), span * span);
    }
    const float depth = field.bounded
                            ? fabsf(shape_surface(field.region.shape, local, span).distance)
                            : span - length(local);
    const float share = clamp(depth / span, 0.0f, 1.0f);
    return field.falloff == FALLOFF_LINEAR ? share : share * share * (3.0f - 2.0f * share);
}

struct ApplyFields : Launch,
                     Reads<state, step, point, Optional<external_acceleration>>,
                     Writes<motion> {
    Span<const Field> fields;
    u32 substep;
};

FN void apply_fields(const ApplyFields& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 position = fetch(&a.point[i]).position;
    Vec3 velocity = a.motion[i].velocity;
    // NaN fails the comparison too.
    if (a.external_acceleration &&
        dot(a.external_acceleration[i], a.external_acceleration[i]) < 1e30f)
        velocity += a.external_acceleration[i] * a.step.dt;
    if (a.step.is_planar) velocity.z = 0.0f;
    for (u32 k = 0; k < a.fields.count; ++k) {
        const Field& field = a.fields[k];
        if (!passes_filter(field.slots, a.motion[i].tag)) continue;
        const Vec3 local = to_local(field.region.pose, position);
        const float strength = strength_at(field, local);
        if (strength == 0.0f) continue;
        const Vec3 axis = a.step.is_planar ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
        const Vec3 out = normalize(local), from_axis = normalize(local - axis * local);
        const Vec3 acceleration = field.push - out * field.pull - from_axis * field.axis_pull +
                                  cross(axis, from_axis) * field.swirl;
        const Vec3 kick = acceleration * a.step.dt + out * (a.substep == 0 ? field.blast : 0.0f);
        velocity += rotate(field.region.pose.rotation, kick) * strength;
        velocity += (field.wind - velocity) * -expm1f(-field.drag * strength * a.step.dt);
    }
    a.motion[i].velocity = keep_finite(velocity);
}
PASS(apply_fields, ApplyFields, PER_PARTICLE, FOR_FIELDS)

struct WakeInFields : Launch,
                      Reads<state, point, motion, Optional<external_acceleration>>,
                      Writes<calm> {
    Span<const Field> fields;
};

// Runs before a step. Liquid that a field reaches does not sleep.
FN void wake_in_fields(const WakeInFields& a, u32 i) {
    if (i >= a.state->count) return;
    bool is_reached = a.external_acceleration &&
                      dot(a.external_acceleration[i], a.external_acceleration[i]) > 0.0f;
    for (u32 k = 0; k < a.fields.count && !is_reached; ++k) {
        const Field& field = a.fields[k];
        is_reached =
            passes_filter(field.slots, fetch(&a.motion[i].tag)) &&
            strength_at(field, to_local(field.region.pose, fetch(&a.point[i]).position)) != 0.0f;
    }
    if (is_reached) a.calm[i].seconds = 0.0f;
}
PASS(wake_in_fields, WakeInFields, PER_PARTICLE, FOR_LIQUID | FOR_FIELDS)
