// Load sharing between a rigid body and a solid that it overlaps, such as a collider that its
// physics engine does not know.
//
// A particle meets only the outer of two overlapping faces. Pressure drives the body inward until
// the faces are flush, where the whole load would jump from one solid to the other and back. So
// near that point the two share it, which makes a spring-dashpot contact for the body.
#pragma once
#include "collision/impulses.h"
#include "collision/shapes.h"

// In radii: the hidden solid's share is ½ where the faces are flush, and 0 at this depth.
constexpr float FLUSH_DEPTH = 0.3f;
// The dashpot: the depth is predicted this many substeps ahead.
constexpr float FLUSH_LEAD = 16.0f;
// The nearest solid must reach this many radii past the hidden face, so that no load passes through
// a thin wall or floor.
constexpr float MIN_OVERLAP = 0.5f;
// Sharing fades in between these cosines of the angle between the two faces.
constexpr float SHARING_BEGINS = 0.7f, SHARING_FULL = 0.9f;

// The share of the load on a particle's nearest contact that another collider takes.
struct SharedLoad {
    u32 collider;
    float share;
};

// The nearest contact that is not with the same body as the nearest of all. Colliders without a
// body count as one.
struct Rival {
    Surface surface;
    u32 part;
};

FN void update_rival(const Scene& a, const Contact& nearest, const Contact& added, Rival& rival) {
    if (a.colliders[collider_of(nearest.part)].body_index ==
        a.colliders[collider_of(added.part)].body_index)
        return;
    if (added.distance < nearest.distance) {
        rival = {{nearest.distance, nearest.normal}, nearest.part};
    } else if (added.distance < rival.surface.distance) {
        rival = {{added.distance, added.normal}, added.part};
    }
}

FN SharedLoad shared_load(const Scene& a, Vec3 position, const Contact& nearest, Rival rival) {
    const float depth = rival.surface.distance - nearest.distance,
                most = FLUSH_DEPTH * a.step.radius;
    const float fade = saturate((dot(rival.surface.normal, nearest.normal) - SHARING_BEGINS) *
                                (1.0f / (SHARING_FULL - SHARING_BEGINS)));
    const Vec3 behind =
        position - nearest.normal * (rival.surface.distance + MIN_OVERLAP * a.step.radius);
    if (depth >= most || fade == 0.0f || !is_inside(a, collider_of(nearest.part), behind))
        return {};
    const Vec3 relative =
        velocity_at(a, rival.part, position) - velocity_at(a, nearest.part, position);
    const float predicted = depth - dot(relative, nearest.normal) * (FLUSH_LEAD * a.step.dt);
    return {collider_of(rival.part), fade * saturate(0.5f - 0.5f * predicted / most)};
}
