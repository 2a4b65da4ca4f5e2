// The grains' contact history.
#pragma once
#include "collision/types.h"

// The gap, in radii, within which a grain lists another, and how many it can list. In a heap it has
// about 10, and touches half of them.
constexpr float VERLET_SKIN = 0.6f;
constexpr u32 MAX_GRAIN_CONTACTS = 16;
// The diameters that sound crosses in a substep, along a row of grains at rest.
constexpr float GRAIN_COURANT = 0.447f;
// The bits of `GrainContact::link` that are the neighbour's index.
constexpr u32 LINK_INDEX = 0xffffff;

// A grain's listed neighbour, and what their contact bears. See dem/contact_history.h.
struct alignas(16) GrainContact {
    u32 link;
    u32 stress[3];
};

struct alignas(16) GrainSphere {
    Vec3 position;
    // -FAR for liquid, so that no grain reaches it.
    float radius;
};

// Rows stay where they were written when the particles are sorted. `history_index` leads back to
// them.
ATTRIBUTE(grain_contacts, GrainContact, MAX_GRAIN_CONTACTS, WITH_GRAINS | DOUBLE_BUFFERED | KEPT)
// Not 0 where a grain in deep sleep has been touched by one that moves.
ATTRIBUTE(wake, u32, 1, WITH_GRAINS | DOUBLE_BUFFERED)
ALIAS(grain_sphere, GrainSphere, point_next)
