// Sketches: positions in a byte an axis, by which a GPU rules out most of the particles in the
// cells round one. A test takes a quarter of the memory, and half the instructions.
//
// The bytes wrap, so far particles may seem near. None within a cell's width ever seems far.
#pragma once
#include "core/simd.h"
#include "neighbors/types.h"

// Steps in a cell's width. The two cells that a run may reach along an axis do not wrap into range.
constexpr float QUANTIZED_STEPS = 84.0f;
// Rounding takes up to a step on each axis, and borrowing one more on two of them.
constexpr i32 QUANTIZED_REACH = 87;
// The sketches that are tested at once.
constexpr u32 QUANTIZED_ROW = 6;
// The rows with a likely neighbour that a particle can note. It has 9 runs.
constexpr u32 MAX_ROWS = 16;

FN u32 quantize(const StepParams& p, Vec3 position) {
    const auto byte = [&](float x) {
        const float steps = x * (p.inverse_cell_size * QUANTIZED_STEPS);
        return static_cast<u32>(floor_to_int(clamp(steps, -1e9f, 1e9f))) & 255;
    };
    return byte(position.x) << 8 | byte(position.y) << 16 | byte(position.z) << 24;
}

// The particles that may be within a cell's width of one. Each entry is the index of a row's first,
// above a byte with a bit for each in the row.
struct Candidates {
    IndexList<MAX_ROWS> rows;
    // It goes on past the list's room.
    u32 count = 0;
};

// Notes those of a run whose sketch is near `own`, but never particle `i`.
template <typename Args>
FN void add_candidates(const Args& a, u32 own, u32 i, u32 begin, u32 end, bool may_hold_own,
                       Candidates& candidates) {
    const auto note_row = [&](u32 j) INLINE_LAMBDA {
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
    // Most runs have one row, and without a branch several runs' loads are in flight at once.
    note_row(begin);
    NO_UNROLL
    for (u32 j = begin + QUANTIZED_ROW; j < end; j += QUANTIZED_ROW) note_row(j);
}

// Calls `visit(j, true)` for each, in the order of the runs. One loop keeps a warp's threads
// together. It takes several at once, and fills the last turn with `visit(j, false)`.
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
