// Work on several neighbours at once.
//
// A rule for a pair of particles is written once, on `SimdFloat`. On x86 that is a register of
// floats, one for each of several neighbours. On a GPU and on other processors it is one float.
#pragma once
#include "core/types.h"

// A thread's list of up to N indices, with room to write a row past those.
template <u32 N, bool SHARED = ON_GPU>
struct IndexList {
    u32 items[N + (ON_GPU ? 4 : MAX_SIMD_WIDTH)];
    MEMBER u32& operator[](u32 k) { return items[k]; }
};

#ifdef __CUDACC__
// Each lane is at another place in its list, so in local memory a search takes three times as long.
// What this takes of shared memory, the cache lacks.
template <u32 N>
struct IndexList<N, true> {
    MEMBER u32& operator[](u32 k) {
        __shared__ u32 items[N + 4][BLOCK];
        return items[k][threadIdx.x];
    }
};
#endif

#if !defined(__CUDACC__) && (defined(__SSE2__) || defined(_M_X64))

#include "core/simd_x86.h"

// The indices that `append_below` looks at.
template <u32 N>
constexpr u32 ROW = SIMD_WIDTH;

// Appends each index of the row from `j` whose `value_at` is below `limit`, if it is before `end`
// and not `own`. `count` goes on past the list's room.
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

// Several loads are then in flight at once. Short lists are made of short runs.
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
