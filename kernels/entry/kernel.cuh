// The CUDA kernel `<pass>_kernel` of a pass or a scan.
#pragma once
#include "core/scan.cuh"

#define PASS_KERNEL(name, Signature)                                                       \
    extern "C" __global__ void __launch_bounds__(BLOCK) name##_kernel(const Signature a) { \
        const u32 block = a.backwards ? gridDim.x - 1 - blockIdx.x : blockIdx.x;           \
        const u32 i = block * BLOCK + threadIdx.x;                                         \
        if (i < a.threads) name(a, i);                                                     \
    }

#define SCAN_KERNEL(name, Signature)                                                            \
    extern "C" __global__ void __launch_bounds__(SCAN_BLOCK) name##_kernel(const Signature a) { \
        const Scan operands = name(a);                                                          \
        scan(operands.counts, operands.offsets, operands.length, a.scan_state);                 \
    }
