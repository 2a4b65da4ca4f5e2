// The CUDA back end's entry points: a kernel `<pass>_kernel` for each pass.
// The namespace keeps our `min`, `rsqrt` and the like apart from the built-in ones.
namespace kernels {
#include "entry/passes.h"
#include "core/scan.cuh"

#define PASS(name)                                                                    \
    extern "C" __global__ void __launch_bounds__(BLOCK) name##_kernel(const Args a) { \
        const u32 block = a.backwards ? gridDim.x - 1 - blockIdx.x : blockIdx.x;      \
        const u32 i = block * BLOCK + threadIdx.x;                                    \
        if (i < a.threads) name(a, i);                                                \
    }

#define SCAN(name, counts, offsets, length)                                                \
    extern "C" __global__ void __launch_bounds__(SCAN_BLOCK) name##_kernel(const Args a) { \
        scan(counts, offsets, length, a.scan_state);                                       \
    }

FOR_EACH_PASS(PASS, SCAN)
}  // namespace kernels
