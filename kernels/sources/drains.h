// Whether a particle has touched a drain on its way.
#pragma once
#include "collision/ccd.h"

// In radii. A particle that rests on a floor touches a drain that is flush with it.
constexpr float DRAIN_REACH = 1.1f;

// Whether a collider lies between a point and another, `offset` from it.
LARGE_FN bool is_shielded(const Args& a, Vec3 position, Vec3 offset) {
    bool shielded = false;
    for_each_nearest(a, position, length(offset), [&](const Contact& contact) INLINE_LAMBDA {
        shielded |= contact.distance + dot(contact.normal, offset) < -0.02f * a.p.radius;
    });
    return shielded;
}

// The share of the way from `start` to `end` at which a particle touches a drain, or more than 1.
// The drains move meanwhile if that way is `timed`.
LARGE_FN float drained_at(const Args& a, u32 tag, bool timed, Vec3 start, Vec3 end) {
    const float reach = (DRAIN_REACH + material_of(a, tag).variation) * a.p.radius;
    for (u32 k = 0; k < a.drain_count; ++k) {
        const Drain& drain = a.drains[k];
        const Shape& shape = drain.region.shape;
        const Vec3 from = to_local(timed ? drain.from : drain.region.pose, start),
                   to = to_local(drain.region.pose, end);
        const float way = length(to - from) + 1e-6f * reach;
        float share = 0.0f;
        NO_UNROLL
        for (u32 stride = 0; stride < MAX_TRACE_STEPS; ++stride) {
            const float left = way * (1.0f - share);
            const Surface surface =
                shape_surface(shape, from + (to - from) * share, left + 2.0f * reach);
            if (surface.distance <= 0.0f) return share;
            const Vec3 offset =
                rotate(drain.region.pose.rotation, surface.normal) * -surface.distance;
            if (surface.distance < reach && !is_shielded(a, start + (end - start) * share, offset))
                return share;
            if (surface.distance - reach > left || share == 1.0f) break;
            share = min(share + max(surface.distance - 0.5f * reach, 0.5f * reach) / way, 1.0f);
        }
        if (contains(shape, to)) return 1.0f;
    }
    return FAR;
}
