// Constants and buffers of the DEM solver: Verlet lists and contact history.
#pragma once
#include "collision/types.h"

// The Verlet list's skin, in radii, and its capacity. A grain in a heap lists about 10 neighbors,
// and touches half of them.
constexpr float VERLET_SKIN = 0.6f;
constexpr u32 MAX_GRAIN_CONTACTS = 16;
// The Courant number: the diameters that sound travels per substep along a row of grains at rest.
constexpr float GRAIN_COURANT = 0.447f;
// The bits of `GrainContact::link` that hold the neighbor's index.
constexpr u32 LINK_INDEX = 0xffffff;

// A Verlet list entry: a neighbor, and the contact's packed history. See dem/contact_history.h.
struct alignas(16) GrainContact {
    u32 link;
    u32 stress[3];
};

struct alignas(16) GrainSphere {
    Vec3 position;
    // -FAR for liquid, so that no grain reaches it.
    float radius;
};

// A sort does not move these rows. `history_index` maps a grain to its row.
ATTRIBUTE(grain_contacts, GrainContact, MAX_GRAIN_CONTACTS, WITH_GRAINS | DOUBLE_BUFFERED | KEPT)
// Wake flags: nonzero for a grain in deep sleep that an awake grain has touched.
ATTRIBUTE(wake, u32, 1, WITH_GRAINS | DOUBLE_BUFFERED)
ALIAS(grain_sphere, GrainSphere, point_next)
