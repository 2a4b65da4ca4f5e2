// The CUDA back end's entry points: a kernel `<pass>_kernel` for each pass.
#include "passes.h"
#include "scan.cuh"

using Pass = void (*)(const Args&, u32);

// A pass that begins where the one before it ended finds the first of its data in the L2 cache.
template <Pass PASS>
FN bool runs_backwards(const Args& a) {
    // These follow themselves, and the twins are exchanged each time.
    if (PASS == move_grains || PASS == move_mixed_grains) return a.position < a.position_next;
    return PASS == list_members || PASS == collide_spheres || PASS == find_neighbours ||
           PASS == find_wet_neighbours || PASS == apply_tension || PASS == apply_mixed_tension ||
           PASS == move_liquid || PASS == move_inviscid || PASS == move_mixture;
}

#define PASS(name)                                                                           \
    extern "C" __global__ void __launch_bounds__(BLOCK) name##_kernel(const Args a) {        \
        const u32 block = runs_backwards<name>(a) ? gridDim.x - 1 - blockIdx.x : blockIdx.x; \
        const u32 i = block * BLOCK + threadIdx.x;                                           \
        if (i < a.threads) name(a, i);                                                       \
    }

#define SCAN(name, counts, offsets, length)                                                \
    extern "C" __global__ void __launch_bounds__(SCAN_BLOCK) name##_kernel(const Args a) { \
        scan(counts, offsets, length, a.scan_state);                                       \
    }

FOR_EACH_PASS(PASS, SCAN)
