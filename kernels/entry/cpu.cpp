// The CPU back end's entry points: a function `bevy_cuda_particles_<BUILD>_<pass>` for each pass,
// which runs the threads from `begin` up to `end`. This file is compiled once for each instruction
// set.
#include <math.h>
#include <stddef.h>
#include <string.h>

#include <atomic>
#include <bitset>
#if defined(__SSE2__) || defined(_M_X64)
#include <immintrin.h>
#endif

#ifndef BUILD
#define BUILD baseline
#endif
#define JOIN(build, name) bevy_cuda_particles_##build##_##name
#define SYMBOL(build, name) JOIN(build, name)

// The linker must not take one build's inline functions for the other's.
#define NAMESPACE SYMBOL(BUILD, kernels)
namespace NAMESPACE {

#include "core/types.h"

FN void scan(Scan operands) {
    const auto [counts, offsets, length] = operands;
    u32 total = 0;
    for (u32 k = 0; k < length; ++k) {
        offsets[k] = total;
        total += counts[k];
    }
    offsets[length] = total;
    memset(counts, 0, length * sizeof(u32));
}

// The arguments are copied, so the compiler knows that no store changes them.
#define PASS(name, Signature, ...)                                               \
    extern "C" void SYMBOL(BUILD, name)(const void* given, u32 begin, u32 end) { \
        const Signature a = *static_cast<const Signature*>(given);               \
        for (u32 i = begin; i < end; ++i) name(a, i);                            \
    }

// One call does a whole scan.
#define SCAN(name, Signature, ...)                                     \
    extern "C" void SYMBOL(BUILD, name)(const void* given, u32, u32) { \
        scan(name(*static_cast<const Signature*>(given)));             \
    }

#include "entry/passes.h"

// The build script writes this. It asserts that every size, alignment and offset is as in Rust.
#ifdef CHECK_LAYOUT
#include "layout.h"
#endif

}  // namespace NAMESPACE
