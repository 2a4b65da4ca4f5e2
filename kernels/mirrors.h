// What the walls of a system are to a liquid.
//
// A wall is a mirror: a particle near it also meets the images of its neighbours. Liquid then packs
// against it as against more liquid, and slides along it. With a fixed share of density instead,
// the first layer sets into a sheet that cannot stretch, which doubles the damping of a sloshing
// tank. The force derives from the liquid's energy, so it cannot stir it.
#pragma once
#include "shapes.h"

// Forces are found where particles are as the substep begins, so walls must be placed then too.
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
    const Pose pose = pose_of(p.walls.path, at_start(p));
    const Mat3 axes = pose.rotation;
    const Vec3 offset = at - pose.center;
    const Vec3 local = unrotate(axes, offset);
    const Vec3 gap = p.walls.half_size * Vec3{sign(local.x), sign(local.y), sign(local.z)} - local;
    // No particle is nearer to a wall than its radius, so no image is nearer than that plus the
    // gap.
    const float reach = (2.0f * LIST_REACH - 1.0f) * p.radius;
    const u32 near =
        (fabsf(gap.x) < reach) | (fabsf(gap.y) < reach) << 1 | (fabsf(gap.z) < reach) << 2;
    return {axes, gap, near, velocity_of(p.walls.path, offset)};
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

// Calls `touch(surface)` for each near wall.
template <typename Touch>
FN void for_each_wall(const NearWalls& walls, Touch touch) {
    const auto face = [&](u32 bit, Vec3 axis, float gap) INLINE_LAMBDA {
        if (walls.near & bit) touch(Surface{fabsf(gap), axis * -sign(gap)});
    };
    face(1, walls.axes.x, walls.gap.x);
    face(2, walls.axes.y, walls.gap.y);
    face(4, walls.axes.z, walls.gap.z);
}
