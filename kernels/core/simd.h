// SIMD over a particle's neighbors.
//
// A pair interaction is written once, on `SimdFloat`. On x86 that type is a vector register with
// one neighbor in each lane. On a GPU and on other CPUs it is a scalar float.
#pragma once
#include "core/types.h"

// A per-thread list of up to N indices, with slack for writing one row past the end.
template <u32 N, bool SHARED = ON_GPU>
struct IndexList {
    u32 items[N + (ON_GPU ? 4 : MAX_SIMD_WIDTH)];
    MEMBER u32& operator[](u32 k) { return items[k]; }
};

#ifdef BLOCK_SHARED
// The GPU version is in shared memory. The threads of a warp are at different positions in their
// lists, so a search takes three times as long in local memory. The shared memory comes at the
// cache's expense.
template <u32 N>
struct IndexList<N, true> {
    MEMBER u32& operator[](u32 k) {
        // Four blocks then fit in the 64 KB of a Turing multiprocessor.
        static_assert((N + 4) * BLOCK * sizeof(u32) <= 16384);
        BLOCK_SHARED u32 items[N + 4][BLOCK];
        return *(u32*)&items[k][lane_index()];
    }
};
#endif

#if !defined(BLOCK_SHARED) && !defined(LIKE_WGSL) && !defined(LIKE_CUDA) && \
    (defined(__SSE2__) || defined(_M_X64))

#include "core/simd_x86.h"

// The number of consecutive indices (a row) that one call of `append_below` tests.
template <u32 N>
constexpr u32 ROW = SIMD_WIDTH;

// Appends each index of the row starting at `j` whose `value_at` is below `limit`, except `own` and
// those from `end` on. `count` keeps counting when the list is full.
template <u32 N, bool SHARED, typename Value>
FN void append_below(IndexList<N, SHARED>& list, u32& count, Value value_at, float limit, u32 j,
                     u32 end, u32 own) {
    count += write_below(&list[min(count, N)], value_at(j), limit, j, end, own);
}

#else

constexpr u32 SIMD_WIDTH = 1;
using SimdFloat = float;
using SimdVec3 = Vec3;
using SimdIndices = u32;

FN SimdIndices indices_at(const u32* list) { return *list; }
FN u32 index_in(SimdIndices j, u32) { return j; }
FN float sqrt(float a) { return sqrtf(a); }
// For a value of at most 1. A GPU saturates a result at no cost.
FN float at_least_zero(float a) { return saturate(a); }
// 1 or 0.
FN float is_above(float a, float b) { return a > b ? 1.0f : 0.0f; }
FN float reduce_add(float a) { return a; }
FN float reduce_max(float a) { return a; }
FN float simd_load(const float* from) { return *from; }
FN void simd_store(float* to, float a) { *to = a; }

struct alignas(16) SimdRecords {
    Vec3 vector;
    float scalar;
};

template <typename T>
FN SimdRecords gather(const T* from, u32 j) {
    return fetch(reinterpret_cast<const SimdRecords*>(from + j));
}

template <typename T>
FN SimdRecords fetch_row(const T* from, u32 j) {
    return gather(from, j);
}

// Testing a row at a time keeps several loads in flight. Short lists come from short runs, so their
// rows are shorter.
template <u32 N>
constexpr u32 ROW = N > 32 ? 4 : 2;

template <u32 N, bool SHARED, typename Value>
FN void append_below(IndexList<N, SHARED>& list, u32& count, Value value_at, float limit, u32 j,
                     u32 end, u32 own) {
    const u32 first = min(count, N);
    u32 next = first;
    for (u32 k = 0; k < ROW<N>; ++k) {
        if ((value_at(j + k) < limit) & (k == 0 || j + k < end) & (j + k != own))
            list[next++] = j + k;
    }
    count += next - first;
}

#endif

FN Vec3 reduce_add(SimdVec3 a) { return {reduce_add(a.x), reduce_add(a.y), reduce_add(a.z)}; }
