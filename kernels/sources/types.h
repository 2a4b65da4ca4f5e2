// Fills, emissions and drains.
#pragma once
#include "collision/types.h"

constexpr u32 OPENING_DISC = 0;
constexpr u32 OPENING_RECTANGLE = 1;
constexpr u32 OPENING_BALL = 2;
constexpr u32 OPENING_BOX = 3;

// A fill skips the sites beside a solid, moves them away from it, or also weighs them. See
// sources/fills.h.
constexpr u32 FILL_WHOLE = 0;
constexpr u32 FILL_MOVED = 1;
constexpr u32 FILL_BY_VOLUME = 2;

// A lattice of sites, of which those inside the region and free of obstacles get a particle.
struct Fill {
    Region region;
    // The first site and the step between sites, in the shape's frame.
    Vec3 corner;
    Vec3 spacing;
    // How far every second layer is moved.
    Vec3 stagger;
    u32 sites[3];
    u32 kind;
    // A cell's volume over a particle's.
    float cell_share;
    // Largest random offset along each axis, m.
    float jitter;
    // At the shape's origin, and about that.
    Vec3 velocity;
    Vec3 angular_velocity;
    u32 padding;
    SpawnValues values;
};

// The particles that one emitter gives in one step. They leave along y.
struct Emission {
    Path path;
    u32 opening;
    Vec3 half_size;
    // The sites of a flat opening, which fire in turn: in all, and along x. 0 to scatter.
    u32 sites;
    u32 row;
    // The place of its first particle among the step's, and among all that it has given.
    u32 first;
    u32 serial;
    // The age of that particle at the end of the step, and the time to the next, s.
    float age;
    float interval;
    float speed;
    // 1 - cos of the largest angle from y.
    float spread;
    float inherited;
    u32 padding;
    SpawnValues values;
};

struct Drain {
    Region region;
    // Where it was as the step began.
    Pose from;
};

// For one batch of a fill's sites: each one's weight, and the sum of the weights before it.
// `site_room` is a multiple of SCAN_TILE.
UNIFORM(site_room, u32)
BUFFER(site_weights, u32, a.site_room, ON_DEMAND)
BUFFER(site_offsets, u32, a.site_room + 1, ON_DEMAND)
