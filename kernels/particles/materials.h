// What a particle is made of.
#pragma once
#include "core/simd.h"
#include "particles/attributes.h"

// In a tag: the particle was near the edge of a thin wall at the last listing. See sph/occlusion.h.
constexpr u32 TAG_AT_EDGE = 1u << 28;
// The last listing found no seal; it can bear suction; it cannot, and has air among it. See
// sph/suction.h.
constexpr u32 TAG_OPEN = 1u << 29, TAG_SEALED = 1u << 30, TAG_POROUS = 1u << 31;
// It is on its way out of a solid. See collision/depenetration.h. No other particle has both of
// these.
constexpr u32 TAG_EMBEDDED = TAG_SEALED | TAG_POROUS;
FN bool is_embedded(u32 tag) { return (tag & TAG_EMBEDDED) == TAG_EMBEDDED; }

FN u32 slot_of(u32 tag) { return tag >> 24 & (MAX_MATERIALS - 1); }
template <typename Args>
FN const Material& material_of(const Args& a, u32 tag) {
    return a.materials[slot_of(tag)];
}

// `tag` with the colour of `color`.
FN u32 with_color(u32 tag, u32 color) { return (tag & 0xff000000u) | (color & 0xffffffu); }

// A grain has no pressure. In its place it has minus its drag coefficient, which is at least 1.
template <typename T>
FN T liquid_in(T word) {
    return min(max(word * 4.0f + 3.0f, 0.0f), 1.0f);
}
template <typename T>
FN T pressure_in(T word) {
    return word * liquid_in(word);
}
template <typename T>
FN T drag_in(T word) {
    return pressure_in(word) - word;
}

// From -1 for its material's smallest to 1 for the largest. It is drawn from the id, so it takes no
// memory.
FN float size_rank(u32 id) {
    return static_cast<float>(hash(id + 0x51ed270bu) >> 16) / 32768.0f - 1.0f;
}

// A size is a radius in 128ths of the system's.
constexpr float SIZE_UNIT = 1.0f / 128.0f;
template <typename Args>
FN u32 size_of(const Args& a, u32 id, u32 tag) {
    return static_cast<u32>(128.5f + 128.0f * material_of(a, tag).variation * size_rank(id));
}

// The first four words of a material, for some neighbours at once.
struct Traits {
    SimdFloat volume, fluidity, kin, density;
};

template <typename Args>
FN Traits traits_of(const Args& a, SimdIndices j) {
    u32 slots[SIMD_WIDTH];
    for (u32 k = 0; k < SIMD_WIDTH; ++k) slots[k] = slot_of(fetch(&a.motion[index_in(j, k)].tag));
    const SimdRecords words = gather(a.materials, indices_at(slots));
    return {words.vector.x, words.vector.y, words.vector.z, words.scalar};
}
