// Counts of the particles that drains take and that enter sensors, from each particle's path over a
// step.
#pragma once
#include "sources/drains.h"

// In radii: a particle this near to a sensor is in it. A sphere trace never quite gets there.
constexpr float ENTRY_REACH = 0.02f;
// Enough to cross a mesh's face at about 1°.
constexpr u32 MAX_ENTRY_STEPS = 384;

// The fraction of the path at which a point that starts outside the sensor enters it, or FAR.
LARGE_FN float entry_share(const Drain& sensor, float reach, bool timed, Vec3 start, Vec3 end) {
    const Shape& shape = sensor.region.shape;
    const Vec3 from = to_local(timed ? sensor.from : sensor.region.pose, start),
               to = to_local(sensor.region.pose, end);
    const float path_length = length(to - from) + 1e-6f * reach;
    float share = 0.0f;
    NO_UNROLL
    for (u32 iteration = 0; iteration < MAX_ENTRY_STEPS; ++iteration) {
        const float left = path_length * (1.0f - share);
        const Surface surface =
            shape_surface(shape, from + (to - from) * share, left + 2.0f * reach);
        if (surface.distance < reach) return iteration == 0 || contains(shape, from) ? FAR : share;
        // A primitive is convex, so the path meets none of it before it meets this tangent plane.
        const float closing =
            shape.kind == SHAPE_MESH ? path_length : dot(from - to, surface.normal);
        if (surface.distance - reach > left || share == 1.0f || closing <= 0.0f) return FAR;
        share = min(share + surface.distance / closing, 1.0f);
    }
    return contains(shape, to) && !contains(shape, from) ? 1.0f : FAR;
}

struct CountCrossings : Scene, Reads<state, point, motion, previous_point> {
    Span<const Drain> drains;
    Span<const Drain> sensors;
    // The next id as the step ended. Then MAX_MATERIALS counts for each drain, and for each sensor.
    Span<u32> counts;
    // Whether to follow only the particles that have just been emitted, from their openings.
    u32 is_for_newborn;
};

// Runs before the drains remove anything, and again after the emitters.
FN void count_crossings(const CountCrossings& a, u32 i) {
    if (a.counts.count <= (a.drains.count + a.sensors.count) * MAX_MATERIALS) return;
    if (i == 0 && !a.is_for_newborn) a.counts[0] = a.state->next_id;
    if (i >= a.state->count) return;
    const Point point = fetch(&a.point[i]);
    if (a.is_for_newborn && point.id - a.counts[0] >= a.state->next_id - a.counts[0]) return;
    const Vec3 start = fetch(&a.previous_point[i]).position;
    const u32 tag = fetch(&a.motion[i].tag);
    const auto count = [&](u32 counter) INLINE_LAMBDA {
        atomic_add(&a.counts[1 + counter * MAX_MATERIALS + slot_of(tag)], 1);
    };
    float lives_until = 1.0f;
    if (!a.is_for_newborn) {
        const DrainTouch touch = first_drain(a, a.drains, tag, true, start, point.position);
        if (touch.share <= 1.0f) count(touch.drain), lives_until = touch.share;
    }
    for (u32 k = 0; k < a.sensors.count; ++k) {
        if (passes_filter(a.sensors[k].slots, tag) &&
            entry_share(a.sensors[k], ENTRY_REACH * a.step.radius, !a.is_for_newborn, start,
                        point.position) <= lives_until)
            count(a.drains.count + k);
    }
}
PASS(count_crossings, CountCrossings, PER_PARTICLE, FOR_COUNTERS)
