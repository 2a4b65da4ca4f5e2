// The portability layer for NVRTC. Needs no CUDA header.
#pragma once

#define FN static __device__ __forceinline__
#define LARGE_FN FN
#define INLINE_LAMBDA
#define MEMBER __device__
#define NO_UNROLL _Pragma("unroll 1")
#define UNROLL _Pragma("unroll")
constexpr bool ON_GPU = true, HAS_MANY_BINDINGS = true;

// Memory that the threads of a block share, and a thread's index in its block.
#define BLOCK_SHARED __shared__
FN u32 lane_index() { return threadIdx.x; }

FN u32 atomic_add(u32* total, u32 amount) { return atomicAdd(total, amount); }
FN void atomic_add(u64* total, u64 amount) { atomicAdd(total, amount); }
FN u32 atomic_exchange(u32* word, u32 value) { return atomicExch(word, value); }
FN void atomic_min(i32* least, i32 value) { atomicMin(least, value); }
FN void atomic_min(u64* least, u64 value) { atomicMin(least, value); }
FN i32 atomic_max(i32* most, i32 value) { return atomicMax(most, value); }
FN void atomic_or(u32* bits, u32 more) { atomicOr(bits, more); }
FN i32 float_as_int(float value) { return __float_as_int(value); }
FN float int_as_float(i32 bits) { return __int_as_float(bits); }
FN float rsqrt(float value) { return rsqrtf(value); }
FN float min(float a, float b) { return fminf(a, b); }
FN float max(float a, float b) { return fmaxf(a, b); }
FN float saturate(float value) { return __saturatef(value); }
FN u32 count_bits(u32 bits) { return static_cast<u32>(__popc(bits)); }
FN u32 lowest_bit(u32 bits) { return static_cast<u32>(__ffs(static_cast<i32>(bits)) - 1); }
// Adding 1.5·2²³ leaves the nearest integer in the low 22 bits.
FN u32 round_to_low_bits(float x) { return static_cast<u32>(float_as_int(x + 12582912.0f)); }
FN i32 floor_to_int(float value) { return __float2int_rd(value); }

// Shifts `bits` left by one, and puts the sign bit of `value` in bit 0.
FN u32 append_sign(u32 bits, i32 value) {
    return __funnelshift_l(static_cast<u32>(value), bits, 1);
}

// Sets a flag that other threads may be setting too.
FN void set_flag(u32* flag) { *flag = 1; }

// Copies four words to an address that is aligned to 16 bytes. The compiler would store them one by
// one, which is slow where threads' addresses are far apart.
template <typename T>
FN void store_four(T* to, const T* from) {
    const u32* words = reinterpret_cast<const u32*>(from);
    *reinterpret_cast<uint4*>(to) = make_uint4(words[0], words[1], words[2], words[3]);
}

// The same from such an address.
template <typename T>
FN void load_four(T* to, const T* from) {
    const uint4 words = *reinterpret_cast<const uint4*>(from);
    u32* lanes = reinterpret_cast<u32*>(to);
    lanes[0] = words.x, lanes[1] = words.y, lanes[2] = words.z, lanes[3] = words.w;
}

// A load through the read-only cache. The running pass must not write this memory.
FN u32 fetch(const u32* from) { return __ldg(from); }
FN float fetch(const float* from) { return __ldg(from); }
template <typename T>
FN T fetch(const T* from) {
    if constexpr (sizeof(T) == sizeof(float4) && alignof(T) == alignof(float4)) {
        const float4 words = __ldg(reinterpret_cast<const float4*>(from));
        return reinterpret_cast<const T&>(words);
    } else {
        return *from;
    }
}

// `fetch` for memory that the pass reads only once, and that is not worth caching.
template <typename T>
FN T fetch_once(const T* from) {
    const float4 words = __ldcs(reinterpret_cast<const float4*>(from));
    return reinterpret_cast<const T&>(words);
}

// Starts to bring memory into the L2 cache.
FN void prefetch(const void* from) {
    asm volatile("prefetch.global.L2 [%0];" : : "l"(__cvta_generic_to_global(from)));
}

// `atomic_add` where all threads have the same `total`. The compiler combines a warp's atomics of
// 32 bits, but not those of 64.
FN void add_to_total(u64* total, u64 amount) {
    if (__activemask() == ~0u) {
        for (u32 offset = 16; offset; offset /= 2) amount += __shfl_down_sync(~0u, amount, offset);
        if (threadIdx.x % 32) return;
    }
    if (amount) atomicAdd(total, amount);
}
