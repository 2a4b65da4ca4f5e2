// Render data: frames, color ramps and top-down maps.
#pragma once
#include "particles/attributes.h"

// The quantity that drives a color ramp.
constexpr u32 RAMP_NONE = 0;
constexpr u32 RAMP_SPEED = 1;
constexpr u32 RAMP_AGE = 2;
constexpr u32 RAMP_DENSITY = 3;
constexpr u32 MAX_STOPS = 16;

// One particle as the renderer reads it.
struct alignas(16) Vertex {
    Vec3 position;
    // sRGB color in the three low bytes. The high byte is 16 · material slot + size. The size runs
    // from 1 (the material's smallest) to 15 (its largest), and is 0 if there is no particle.
    u32 color;
};

// Extra per-particle data that some render modes need besides a `Vertex`.
struct alignas(16) Detail {
    // As in `Anisotropy`, with the opacity in the last byte.
    u32 stretch[2];
    // The last step's displacement d, as three signed 16-bit values of
    // sign(d)·√(|d| / 1,024 radii).
    u32 travel[2];
};

// How one material's particles are colored and placed in a frame.
struct ColorRamp {
    u32 follows;
    // A value maps to (value - low) * scale, where 0 is the first stop and 1 is stop `last`.
    float low;
    float scale;
    u32 last;
    // sRGB colors with opacity.
    u32 stops[MAX_STOPS];
    u32 is_surface;
};

struct ColorRamps {
    ColorRamp of_material[MAX_MATERIALS];
};

// The accumulators for the particles over one texel of a map. All 0 if there are none.
struct Column {
    // Fixed-point sums, scaled by MAP_UNIT: of depth as a fraction of the map's vertical extent,
    // and of that fraction times velocity.
    u64 depth;
    u64 flow[2];
    // The float bits of the highest surface point, measured from the map's bottom.
    i32 top;
    u32 padding;
};

struct Map {
    Pose pose;
    Vec3 half_size;
    u32 width;
    u32 height;
    // The image's row pitch in words, and the words per texel: 2 for half floats, or 4 for floats.
    u32 pitch;
    u32 texel_words;
    // A bit mask of the material slots that the map shows.
    u32 shown;
    // The volume of one particle of each material, m³.
    float volume[MAX_MATERIALS];
};
