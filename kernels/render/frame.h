// The copy of a system that the renderer draws.
#pragma once
#include "particles/materials.h"

// The splat of liquid whose outline is not known: a ball of 1.5 radii, which leaves no gap in a
// lattice.
constexpr u32 PLAIN_SIZES = 0x606060, PLAIN_SHEARS = 0x808080;

FN void store_previous_positions(const Args& a, u32 i) {
    if (i < a.state->count) a.previous[i] = a.position[i];
}

// The colour and the opacity that a paint gives a value.
FN u32 sample_ramp(const ColorRamp& ramp, float value) {
    const float along = saturate((value - ramp.low) * ramp.scale) * static_cast<float>(ramp.last);
    const u32 stop = static_cast<u32>(along);
    const u32 from = ramp.stops[stop], to = ramp.stops[min(stop + 1, ramp.last)];
    const float part = along - static_cast<float>(stop);
    return bytes_of(
        low_bytes(from) * (1.0f - part) + low_bytes(to) * part,
        static_cast<float>(from >> 24) * (1.0f - part) + static_cast<float>(to >> 24) * part);
}

// A part of `Detail::travel`. The root keeps small moves exact.
FN u32 travel_code(float radii) {
    const float root = sqrtf(min(fabsf(radii) * (1.0f / 1024.0f), 1.0f));
    return static_cast<u32>(static_cast<i32>(sign(radii) * (32767.0f * root + 0.5f))) & 0xffff;
}

FN void write_frame(const Args& a, u32 i) {
    if (i >= a.state->count) {
        a.frame[i] = {{0, 0, 0}, 0};
        return;
    }
    const Point point = fetch(&a.position[i]);
    const Motion motion = fetch(&a.velocity[i]);
    const ColorRamp& ramp = static_cast<const ColorRamp*>(a.items)[slot_of(motion.tag)];
    const Anisotropy anisotropy = a.outline ? fetch(&a.outline[i]) : Anisotropy{};
    const Vec3 travel =
        a.previous ? point.position - fetch(&a.previous[i]).position : Vec3{0, 0, 0};
    Vec3 position = point.position - travel * (1.0f - a.blend);

    u32 color = motion.tag | 0xff000000u;
    if (ramp.follows == RAMP_SPEED) color = sample_ramp(ramp, length(motion.velocity));
    if (ramp.follows == RAMP_AGE) color = sample_ramp(ramp, a.life ? a.life[i].age : 0.0f);
    if (ramp.follows == RAMP_DENSITY) color = sample_ramp(ramp, anisotropy.fill);

    const bool is_shaped = ramp.is_surface && anisotropy.stretch[0];
    if (is_shaped)
        position += (low_bytes(anisotropy.shift) - Vec3{128, 128, 128}) * (a.p.radius / 128.0f);
    const u32 size = byte_of(8.0f + 7.0f * size_rank(point.id));
    a.frame[i] = {position, with_color(slot_of(motion.tag) << 28 | size << 24, color)};
    if (!a.details) return;
    const Vec3 radii = travel * (1.0f / a.p.radius);
    a.details[i] = {{is_shaped ? anisotropy.stretch[0] : PLAIN_SIZES,
                     with_color(color, is_shaped ? anisotropy.stretch[1] : PLAIN_SHEARS)},
                    {travel_code(radii.x) | travel_code(radii.y) << 16, travel_code(radii.z)}};
}
