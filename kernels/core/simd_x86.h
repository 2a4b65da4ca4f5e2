// The x86 implementation of core/simd.h: eight lanes with AVX2, and four with SSE.
#pragma once
#include "core/types.h"

#ifdef __AVX2__

#define WIDE(name) _mm256_##name
constexpr u32 SIMD_WIDTH = 8;
using Floats = __m256;

// Loads record `k` into the low half of a register, and record `k` + 4 into the high half.
template <typename Record>
FN Floats load_records(Record record, u32 k) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(record(k)), record(k + 4), 1);
}
FN __m128 fold_to_four(Floats a) {
    return _mm_add_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
}
FN Floats is_below(Floats a, Floats b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
FN void store_offset(u32* to, const u32* from, u32 offset) {
    const __m256i words = _mm256_load_si256(reinterpret_cast<const __m256i*>(from));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                        _mm256_add_epi32(words, _mm256_set1_epi32(static_cast<i32>(offset))));
}

#else

#define WIDE(name) _mm_##name
constexpr u32 SIMD_WIDTH = 4;
using Floats = __m128;

template <typename Record>
FN Floats load_records(Record record, u32 k) {
    return record(k);
}
FN __m128 fold_to_four(Floats a) { return a; }
FN Floats is_below(Floats a, Floats b) { return _mm_cmplt_ps(a, b); }
FN void store_offset(u32* to, const u32* from, u32 offset) {
    const __m128i words = _mm_load_si128(reinterpret_cast<const __m128i*>(from));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                     _mm_add_epi32(words, _mm_set1_epi32(static_cast<i32>(offset))));
}

#endif

struct SimdFloat {
    Floats all;
    SimdFloat(float each) : all(WIDE(set1_ps)(each)) {}
    SimdFloat(Floats floats) : all(floats) {}
};

FN SimdFloat operator+(SimdFloat a, SimdFloat b) { return WIDE(add_ps)(a.all, b.all); }
FN SimdFloat operator-(SimdFloat a, SimdFloat b) { return WIDE(sub_ps)(a.all, b.all); }
FN SimdFloat operator*(SimdFloat a, SimdFloat b) { return WIDE(mul_ps)(a.all, b.all); }
FN SimdFloat operator/(SimdFloat a, SimdFloat b) { return WIDE(div_ps)(a.all, b.all); }
FN SimdFloat min(SimdFloat a, SimdFloat b) { return WIDE(min_ps)(a.all, b.all); }
FN SimdFloat max(SimdFloat a, SimdFloat b) { return WIDE(max_ps)(a.all, b.all); }
FN SimdFloat sqrt(SimdFloat a) { return WIDE(sqrt_ps)(a.all); }
FN SimdFloat rsqrt(SimdFloat a) { return 1.0f / sqrt(a); }
FN SimdFloat at_least_zero(SimdFloat a) { return max(a, 0.0f); }
FN SimdFloat is_above(SimdFloat a, SimdFloat b) {
    return WIDE(and_ps)(is_below(b.all, a.all), SimdFloat(1.0f).all);
}
FN float reduce_add(SimdFloat a) {
    const __m128 four = fold_to_four(a.all), pairs = _mm_add_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_add_ss(pairs, _mm_shuffle_ps(pairs, pairs, 1)));
}
FN SimdFloat simd_load(const float* from) { return WIDE(loadu_ps)(from); }
FN void simd_store(float* to, SimdFloat a) { WIDE(storeu_ps)(to, a.all); }
FN float reduce_max(SimdFloat a) {
    float each[SIMD_WIDTH];
    simd_store(each, a);
    for (u32 lane = 1; lane < SIMD_WIDTH; ++lane) each[0] = max(each[lane], each[0]);
    return each[0];
}

using SimdVec3 = Vector<SimdFloat>;
using SimdIndices = const u32*;

FN SimdIndices indices_at(const u32* list) { return list; }
FN u32 index_in(SimdIndices j, u32 lane) { return j[lane]; }

// 16-byte records such as `Point` or `Motion` as a structure of arrays: each record's vector, and
// its last word read as a float.
struct SimdRecords {
    SimdVec3 vector;
    SimdFloat scalar;
};

// Loads the record at `place(lane)` for each lane (an AoS-to-SoA transpose).
template <typename Place>
FN SimdRecords transpose(Place place) {
    const auto record = [&](u32 lane) INLINE_LAMBDA {
        return _mm_load_ps(reinterpret_cast<const float*>(place(lane)));
    };
    const Floats a = load_records(record, 0), b = load_records(record, 1),
                 c = load_records(record, 2), d = load_records(record, 3);
    const Floats ab_xy = WIDE(unpacklo_ps)(a, b), ab_zw = WIDE(unpackhi_ps)(a, b),
                 cd_xy = WIDE(unpacklo_ps)(c, d), cd_zw = WIDE(unpackhi_ps)(c, d);
    constexpr int LOW = _MM_SHUFFLE(1, 0, 1, 0), HIGH = _MM_SHUFFLE(3, 2, 3, 2);
    return {{WIDE(shuffle_ps)(ab_xy, cd_xy, LOW), WIDE(shuffle_ps)(ab_xy, cd_xy, HIGH),
             WIDE(shuffle_ps)(ab_zw, cd_zw, LOW)},
            WIDE(shuffle_ps)(ab_zw, cd_zw, HIGH)};
}

template <typename T>
FN SimdRecords gather(const T* from, SimdIndices j) {
    return transpose([=](u32 lane) INLINE_LAMBDA { return from + j[lane]; });
}

// Loads consecutive records starting at `j`. The array is padded at its end for this.
template <typename T>
FN SimdRecords fetch_row(const T* from, u32 j) {
    static_assert(SIMD_WIDTH <= MAX_SIMD_WIDTH, "a row stays inside the array");
    return transpose([=](u32 lane) INLINE_LAMBDA { return from + j + lane; });
}

// A lookup table for stream compaction: for each lane mask, the set lanes in order, and their
// count.
struct LaneSets {
    alignas(32) u32 members[1 << SIMD_WIDTH][SIMD_WIDTH] = {};
    u32 size[1 << SIMD_WIDTH] = {};
    constexpr LaneSets() {
        for (u32 set = 0; set < 1 << SIMD_WIDTH; ++set) {
            for (u32 lane = 0; lane < SIMD_WIDTH; ++lane) {
                if (set >> lane & 1) members[set][size[set]++] = lane;
            }
        }
    }
};
constexpr LaneSets LANE_SETS;

// A compress-store of the indices `j` + lane whose value is below `limit`, except `own` and those
// from `end` on. Always writes SIMD_WIDTH words, and returns how many are valid.
FN u32 write_below(u32* to, SimdFloat values, float limit, u32 j, u32 end, u32 own) {
    const u32 below =
        static_cast<u32>(WIDE(movemask_ps)(is_below(values.all, SimdFloat(limit).all)));
    const u32 before_end = (1u << min(end - j, SIMD_WIDTH)) - 1;
    const u32 set = below & before_end & ~(1u << min(own - j, SIMD_WIDTH));
    store_offset(to, LANE_SETS.members[set], j);
    return LANE_SETS.size[set];
}

#undef WIDE
