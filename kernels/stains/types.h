// The records of stainable surfaces, and of the places where liquid touches them.
#pragma once
#include "collision/types.h"

// A collider or the bounds, as a surface that liquid may stain.
struct Stainable {
    // A bit mask of the material slots that stain it.
    u32 slots;
    // It names the surface in every step.
    u32 key;
    // Whether it is a mesh with a skin or morphs, whose stains lie in its rest pose.
    u32 is_posed;
};

// A place where liquid touches a stainable surface.
struct Touch {
    // Names the place and the liquid's color.
    u32 mark;
    // The surface's index, and a posed mesh's triangle.
    u32 surface;
    u32 triangle;
    u32 tag;
    // In the surface's frame. For a posed mesh they are barycentric coordinates, and the normal's
    // x is 1 for the triangle's front or -1 for its back.
    Vec3 position;
    Vec3 normal;
};

// The cache of reported touches has sets of this many slots.
constexpr u32 TOUCH_WAYS = 4;
// Once this many touches have claimed a slot in a step, only a sample of them is reported. The list
// has room for the sum of those samples.
constexpr u32 TOUCH_QUOTA = 1536;
constexpr u32 MAX_TOUCHES = 8192;

struct TouchSlot {
    u32 mark;
    // The step from which the touch is to be reported again.
    u32 expiry;
    // Names the touch that is about to take the slot, or is 0.
    i32 claim;
};

// A step's running totals.
struct TouchCounts {
    u32 claimed;
    u32 reported;
};
