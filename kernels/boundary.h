// What walls and colliders are to a liquid.
//
// A wall is a mirror: a particle near it also meets the images of its neighbours. Liquid then packs
// against it as against more liquid, and slides along it. With a fixed share of density instead,
// the first layer sets into a sheet that cannot stretch, which doubles the damping of a sloshing
// tank.
//
// A collider has edges and curves, which no mirror fits. It adds the share of the kernel that lies
// beyond its tangent plane, and pushes back along that share's gradient.
//
// Both forces derive from the liquid's energy, so neither can stir it.
#pragma once
#include "neighbours.h"
#include "smoothing.h"
#include "solids.h"

// Forces are found where particles are as the substep begins, so solids must be placed then too.
FN float at_start(const Params& p) { return p.time_left + p.h; }

// The nearer wall on each of the box's axes.
struct NearWalls {
    Mat3 axes;
    // From the particle to each of the three, with the sign of the direction.
    Vec3 gap;
    // A bit for each that is within a list's reach.
    u32 near;
    Vec3 velocity;
};

FN NearWalls near_walls(const Params& p, Vec3 at) {
    if (!p.walls.present) return {};
    const Mat3 axes = rotation_of(p.walls.body, at_start(p));
    const Vec3 offset = at - center_of(p.walls.body, at_start(p));
    const Vec3 local = unrotate(axes, offset);
    const Vec3 gap = p.walls.half_size * Vec3{sign(local.x), sign(local.y), sign(local.z)} - local;
    // No particle is nearer to a wall than its radius, so no image is nearer than that plus the
    // gap.
    const float reach = (2.0f * LIST_REACH - 1.0f) * p.radius;
    const u32 near =
        (fabsf(gap.x) < reach) | (fabsf(gap.y) < reach) << 1 | (fabsf(gap.z) < reach) << 2;
    return {axes, gap, near, velocity_of(p.walls.body, offset)};
}

// A reflection in some of the three walls, or in none.
struct Mirror {
    const NearWalls& walls;
    // 2 on each axis that is reflected, else 0.
    Vec3 twice;
    bool reflects;
};

FN Vec3 image_of(const Mirror& m, Vec3 at) {
    return m.reflects ? at + rotate(m.walls.axes, m.walls.gap * m.twice) : at;
}
FN Vec3 reflect(const Mirror& m, Vec3 v) {
    return m.reflects ? v - rotate(m.walls.axes, unrotate(m.walls.axes, v) * m.twice) : v;
}

// Calls `visit(mirror)` for each reflection of a particle in its near walls: up to seven in a
// corner. That image meets the neighbours as the particle would meet their images.
template <typename Visit>
FN void for_each_image(const NearWalls& walls, Visit visit) {
    for (u32 set = walls.near; set; set = (set - 1) & walls.near) {
        visit(Mirror{
            walls, {set & 1 ? 2.0f : 0.0f, set & 2 ? 2.0f : 0.0f, set & 4 ? 2.0f : 0.0f}, true});
    }
}

// The same, after a first call for the particle itself.
template <typename Visit>
FN void for_self_and_images(const NearWalls& walls, Visit visit) {
    visit(Mirror{walls, {0, 0, 0}, false});
    for_each_image(walls, visit);
}

// Calls `touch(surface, velocity)` for each near wall, and each collider nearer than `reach`.
template <typename Touch>
FN void for_each_solid(const Args& a, const NearWalls& walls, Vec3 at, float reach, Touch touch) {
    const auto face = [&](u32 bit, Vec3 axis, float gap) INLINE_LAMBDA {
        if (walls.near & bit) touch(Surface{fabsf(gap), axis * -sign(gap)}, walls.velocity);
    };
    face(1, walls.axes.x, walls.gap.x);
    face(2, walls.axes.y, walls.gap.y);
    face(4, walls.axes.z, walls.gap.z);
    for_each_collider(a, at_start(a.p), at, reach, touch);
}

// The share of a particle's kernel that colliders fill, and the way in which it falls, per spacing.
struct SolidShare {
    float share;
    Vec3 fall;
};

FN SolidShare collider_share(const Args& a, Vec3 at) {
    const float support = SUPPORT * 2.0f * a.p.radius;
    SolidShare sum = {0.0f, {0, 0, 0}};
    // Each further solid fills its share of what is left, which is right where they meet squarely.
    for_each_collider(a, at_start(a.p), at, support, [&](Surface surface, Vec3) INLINE_LAMBDA {
        const float left = lesser(1.0f - surface.distance / support, 1.0f),
                    share = share_beyond(left);
        sum.fall =
            sum.fall * (1.0f - share) + surface.normal * (share_slope(left) * (1.0f - sum.share));
        sum.share += share * (1.0f - sum.share);
    });
    return sum;
}

// Drag of a turbulent boundary layer too thin to resolve, as a share of density times speed
// squared.
constexpr float SKIN_FRICTION = 0.003f;

// What solids leave of a velocity over one substep. The layer beside a solid is half a spacing from
// it, so it bears the stress viscosity·slip/radius, which is the no-slip condition, plus the skin
// friction. At game resolutions that holds honey and lets water slide.
FN Vec3 grip_of_solids(const Args& a, const NearWalls& walls, Vec3 at, Vec3 before, Vec3 velocity) {
    const float radius = a.p.radius;
    Vec3 lost = {0, 0, 0};
    float shares = 0.0f;
    for_each_solid(a, walls, at, 3.0f * radius, [&](Surface surface, Vec3 carried) INLINE_LAMBDA {
        const float in_first_layer = clamp(1.5f - 0.5f * surface.distance / radius, 0.0f, 1.0f);
        const Vec3 slip = before - carried;
        const float stress = a.p.liquid.viscosity / radius + SKIN_FRICTION * length(slip);
        const float share = in_first_layer * stress * a.p.h / (2.0f * radius);
        lost += slip * share;
        shares += share;
    });
    // In a corner the walls together could take more than is stable.
    return velocity - lost * (shares > 0.7f ? 0.7f / shares : 1.0f);
}

// Holds back what pressure does not, such as a lone drop. Liquid does not bounce.
FN void keep_out_of_solids(const Args& a, Vec3& at, Vec3& velocity) {
    // Just under a radius, so that a lattice laid flush is not touching.
    const float clearance = 0.98f * a.p.radius;
    for_each_collider(
        a, a.p.time_left, at, clearance, [&](Surface surface, Vec3 carried) INLINE_LAMBDA {
            at += surface.normal * (clearance - surface.distance);
            velocity -= surface.normal * lesser(dot(velocity - carried, surface.normal), 0.0f);
        });
    keep_inside(a.p.walls, a.p.time_left, clearance, 0.0f, at, velocity);
}
