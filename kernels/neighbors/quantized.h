// Quantized positions, one byte per axis, with which a GPU culls most neighbor candidates in the
// surrounding cells. A test takes a quarter of the memory and half the instructions of an exact
// one.
//
// The test is conservative. The bytes wrap, so a distant particle may pass, but one within a cell
// width never fails.
#pragma once
#include "core/simd.h"
#include "neighbors/types.h"

// Quantization steps per cell width. The largest offset along an axis, two cells, does not wrap
// back into range.
constexpr float QUANTIZED_STEPS = 84.0f;
// The cutoff in steps. Rounding adds up to one step on each axis, and the borrows of the packed
// subtraction add one more on two axes.
constexpr i32 QUANTIZED_REACH = 87;
// The consecutive particles (a row) that are tested at once.
constexpr u32 QUANTIZED_ROW = 6;
// The most rows with a candidate that one particle can record. A search covers 9 runs.
constexpr u32 MAX_ROWS = 16;

FN u32 quantize(const StepParams& p, Vec3 position) {
    const auto byte = [&](float x) {
        const float steps = x * (p.inverse_cell_size * QUANTIZED_STEPS);
        return static_cast<u32>(floor_to_int(clamp(steps, -1e9f, 1e9f))) & 255;
    };
    return byte(position.x) << 8 | byte(position.y) << 16 | byte(position.z) << 24;
}

// The particles that may be within a cell width of a given one. Each entry is a row's first index,
// shifted left by 8, with a bit mask of the row's candidates in the low byte.
struct Candidates {
    IndexList<MAX_ROWS> rows;
    // Keeps counting when the list is full.
    u32 count = 0;
};

// Records the particles of a run whose quantized position is near `own`, except particle `i`.
template <typename Args>
FN void add_candidates(const Args& a, u32 own, u32 i, u32 begin, u32 end, bool may_hold_own,
                       Candidates& candidates) {
    const auto record_row = [&](u32 j) INLINE_LAMBDA {
        u32 bits = 0;
        for (u32 k = QUANTIZED_ROW; k-- > 0;) {
            const u32 apart = fetch(a.quantized + j + k) - own;
            bits = append_sign(bits, add_squared_bytes(apart, -QUANTIZED_REACH * QUANTIZED_REACH));
        }
        bits &= (1u << min(end - j, QUANTIZED_ROW)) - 1;
        if (may_hold_own) bits &= ~(1u << min(i - j, QUANTIZED_ROW));
        candidates.rows[min(candidates.count, MAX_ROWS)] = j << 8 | bits;
        candidates.count += bits != 0;
    };
    // Most runs have one row. With no branch around the first row, the loads of several runs are in
    // flight at once.
    record_row(begin);
    NO_UNROLL
    for (u32 j = begin + QUANTIZED_ROW; j < end; j += QUANTIZED_ROW) record_row(j);
}

// Calls `visit(j, true)` for each candidate, in run order. A single loop keeps the warp converged.
// Each iteration takes AT_ONCE candidates, and the last is padded with `visit(j, false)`.
template <typename Visit>
FN void for_each_candidate(Candidates& candidates, Visit visit) {
    constexpr u32 AT_ONCE = 2;
    u32 row = 0, next = 0, j = 0;
    NO_UNROLL
    while ((row & 255) || next < candidates.count) {
        UNROLL
        for (u32 k = 0; k < AT_ONCE; ++k) {
            if (!(row & 255) && (k == 0 || next < candidates.count)) row = candidates.rows[next++];
            const bool counts = k == 0 || (row & 255);
            if (counts) j = (row >> 8) + lowest_bit(row);
            row &= row - counts;
            visit(j, counts);
        }
    }
}
