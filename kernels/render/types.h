// What is drawn: frames and maps.
#pragma once
#include "particles/attributes.h"

// What a particle's colour follows.
constexpr u32 RAMP_NONE = 0;
constexpr u32 RAMP_SPEED = 1;
constexpr u32 RAMP_AGE = 2;
constexpr u32 RAMP_DENSITY = 3;
constexpr u32 MAX_STOPS = 16;

// One particle as the renderer reads it.
struct alignas(16) Vertex {
    Vec3 position;
    // sRGB colour in the three low bytes. The high byte is 16 times the place of its material, plus
    // its size: 1 to 15 from the material's smallest to its largest, or 0 if there is no particle.
    u32 color;
};

// What some looks need to know beside a `Vertex`.
struct alignas(16) Detail {
    // As in `Anisotropy`, with the opacity in the last byte.
    u32 stretch[2];
    // The last step's travel, as three signed 16-bit roots of its share of 1,024 radii.
    u32 travel[2];
};

// How the particles of one material are coloured and placed in a frame.
struct ColorRamp {
    u32 follows;
    // A value is (value - low) * scale of the way from the first stop to the `last`.
    float low;
    float scale;
    u32 last;
    // sRGB colours with their opacity.
    u32 stops[MAX_STOPS];
    u32 is_surface;
};

struct ColorRamps {
    ColorRamp of_material[MAX_MATERIALS];
};

// The liquid and the grains over one texel of a map. All 0 where there are none.
struct Column {
    // Sums in units of MAP_UNIT: of depth over the map's height, and of that times velocity.
    u64 depth;
    u64 flow[2];
    // The bits of the highest top, measured from the map's bottom.
    i32 top;
    u32 padding;
};

struct Map {
    Pose pose;
    Vec3 half_size;
    u32 width;
    u32 height;
    // Words from one row of the image to the next, and in a texel: 2 for halves, or 4 for floats.
    u32 pitch;
    u32 texel_words;
    // Bits for the materials that it shows.
    u32 shown;
    // The volume of a particle of each, m³.
    float volume[MAX_MATERIALS];
};
