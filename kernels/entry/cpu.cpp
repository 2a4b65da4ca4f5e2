// The CPU back end's entry point. It is compiled once for each instruction set, with ENTRY naming
// it.
#include <math.h>
#include <string.h>

#include <atomic>
#if defined(__SSE2__) || defined(_M_X64)
#include <immintrin.h>
#endif

// The linker must not take one build's inline functions for the other's.
namespace {
#include "entry/passes.h"
}

#ifndef ENTRY
#define ENTRY bevy_cuda_particles_run
#endif

static void scan(const Args& a, u32* counts, u32* offsets, u32 length) {
    if (counts == a.cell_count) {
        for (u32 i = 0, count = a.state->count; i < count; ++i) count_arrival(a, i, a.cell[i]);
    }
    u32 total = 0;
    for (u32 k = 0; k < length; ++k) {
        offsets[k] = total;
        total += counts[k];
    }
    offsets[length] = total;
    memset(counts, 0, length * sizeof(u32));
}

// The arguments are copied, so the compiler knows that no store changes them.
#define PASS(name)                                    \
    [](const Args& given, u32 begin, u32 end) {       \
        const Args a = given;                         \
        for (u32 i = begin; i < end; ++i) name(a, i); \
    },
#define SCAN(name, counts, offsets, length) \
    [](const Args& a, u32, u32) { scan(a, counts, offsets, length); },

// Runs the `pass`th pass for the indices from `from` up to `to`. A scan is done whole.
extern "C" void ENTRY(u32 pass, const Args* args, u32 from, u32 to) {
    static void (*const passes[])(const Args&, u32, u32) = {FOR_EACH_PASS(PASS, SCAN)};
    passes[pass](*args, from, to);
}
