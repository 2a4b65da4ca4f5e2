// Dye: SPH diffusion of color through liquid.
//
// Dyes mix as paints do, so diffusion is in the RYB (red, yellow, blue) color model, where blue and
// yellow give green. The map from RGB is one to one, and linear between the hues of the six
// primaries and secondaries, so a color that meets no other stays unchanged.
#pragma once
#include "neighbors/lists.h"
#include "sph/kernel.h"

FN float least_of(Vec3 v) { return min(min(v.x, v.y), v.z); }

FN Vec3 ryb_of(Vec3 rgb) {
    const float white = least_of(rgb), r = rgb.x - white, g = rgb.y - white, b = rgb.z - white;
    const Vec3 hue = b == 0.0f   ? Vec3{max(r - g, 0.0f), g, max(g - r, 0.0f)}
                     : g == 0.0f ? Vec3{r, 0, b}
                                 : Vec3{0, g - 0.5f * min(g, b), max(g, b)};
    return hue + Vec3{white, white, white};
}

FN Vec3 rgb_of(Vec3 ryb) {
    const float white = least_of(ryb), r = ryb.x - white, y = ryb.y - white, b = ryb.z - white;
    const Vec3 hue = y == 0.0f ? Vec3{r, 0, b}
                     : y >= b  ? Vec3{r + y - b, y, 0}
                               : Vec3{0, min(2.0f * y, b), min(2.0f * (b - y), b)};
    return hue + Vec3{white, white, white};
}

struct DiffuseDye : Launch, NeighborLists, Reads<state, step, materials, point>, Swaps<motion> {
    u32 seed;
};

// One explicit diffusion step on the color in `Motion::tag`. `seed` differs from launch to launch.
FN void diffuse_dye(const DiffuseDye& a, u32 i) {
    if (i >= a.state->count) return;
    const Point own = fetch(&a.point[i]);
    Motion motion = fetch(&a.motion[i]);
    const float mixing = material_of(a, motion.tag).mixing;
    if (mixing > 0.0f) {
        const float per_support = 1.0f / (SUPPORT * 2.0f * a.step.radius);
        const Vec3 color = ryb_of(low_bytes(motion.tag));
        Vec3 change = {0, 0, 0};
        float shares = 0.0f;
        for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
            const u32 tag = fetch(&a.motion[j].tag);
            const float u = 1.0f - length(fetch(&a.point[j]).position - own.position) * per_support;
            const float share = kernel_gradient(max(u, 0.0f)) *
                                (2.0f * per_lattice<MomentTerm>(a.step)) *
                                min(mixing, material_of(a, tag).mixing);
            change += (ryb_of(low_bytes(tag)) - color) * share;
            shares += share;
        });
        // Stochastic rounding to bytes preserves the mean, however small the change.
        const Vec3 dither = random_in_cube(hash(own.id) + a.seed) * 0.5f + Vec3{0.5f, 0.5f, 0.5f};
        const Vec3 mixed = rgb_of(color + change * (1.0f / max(shares, 1.0f))) + dither;
        const auto byte = [](float value) { return static_cast<u32>(clamp(value, 0.0f, 255.0f)); };
        motion.tag =
            with_color(motion.tag, byte(mixed.x) | byte(mixed.y) << 8 | byte(mixed.z) << 16);
    }
    a.motion_next[i] = motion;
}
PASS(diffuse_dye, DiffuseDye, PER_PARTICLE, FOR_LIQUID)
