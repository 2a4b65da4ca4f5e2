// The portability layer between NVRTC and a host compiler: qualifiers, atomics and intrinsics.
// Needs no CUDA header.
#pragma once

using u32 = unsigned int;
using i32 = int;
using i64 = long long;
using u64 = unsigned long long;

#ifdef __CUDACC__

#define FN static __device__ __forceinline__
#define LARGE_FN FN
#define INLINE_LAMBDA
#define MEMBER __device__
#define NO_UNROLL _Pragma("unroll 1")
#define UNROLL _Pragma("unroll")
constexpr bool ON_GPU = true;

FN u32 atomic_add(u32* total, u32 amount) { return atomicAdd(total, amount); }
FN u64 atomic_add(u64* total, u64 amount) { return atomicAdd(total, amount); }
FN u32 atomic_exchange(u32* word, u32 value) { return atomicExch(word, value); }
FN void atomic_min(i32* least, i32 value) { atomicMin(least, value); }
FN void atomic_min(u64* least, u64 value) { atomicMin(least, value); }
FN void atomic_max(i32* most, i32 value) { atomicMax(most, value); }
FN void atomic_or(u32* bits, u32 more) { atomicOr(bits, more); }
FN i32 float_as_int(float value) { return __float_as_int(value); }
FN float int_as_float(i32 bits) { return __int_as_float(bits); }
FN float rsqrt(float value) { return rsqrtf(value); }
FN float min(float a, float b) { return fminf(a, b); }
FN float max(float a, float b) { return fmaxf(a, b); }
FN u32 lowest_bit(u32 bits) { return static_cast<u32>(__ffs(static_cast<i32>(bits)) - 1); }
FN i32 floor_to_int(float value) { return __float2int_rd(value); }

// Shifts `bits` left by one, and puts the sign bit of `value` in bit 0.
FN u32 append_sign(u32 bits, i32 value) {
    return __funnelshift_l(static_cast<u32>(value), bits, 1);
}

// Sets a flag that other threads may be setting too.
FN void set_flag(u32* flag) { *flag = 1; }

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

#else

// entry/cpu.cpp includes the standard headers.
#ifdef _MSC_VER
#define FN static __forceinline
#define INLINE_LAMBDA
#else
#define FN static inline __attribute__((always_inline))
#define INLINE_LAMBDA __attribute__((always_inline))
#endif
// For large functions, where inlining would gain nothing and double the compile time.
#define LARGE_FN static
#define MEMBER
#define NO_UNROLL
#define UNROLL
constexpr bool ON_GPU = false;

template <typename T>
FN std::atomic<T>& as_atomic(T* value) {
    static_assert(sizeof(std::atomic<T>) == sizeof(T), "a lock-free atomic is its bare value");
    return *reinterpret_cast<std::atomic<T>*>(value);
}

FN u64 atomic_add(u64* total, u64 amount) {
    return as_atomic(total).fetch_add(amount, std::memory_order_relaxed);
}
FN u32 atomic_add(u32* total, u32 amount) {
    return as_atomic(total).fetch_add(amount, std::memory_order_relaxed);
}
template <typename T>
FN void atomic_min(T* least, T value) {
    T seen = as_atomic(least).load(std::memory_order_relaxed);
    while (value < seen && !as_atomic(least).compare_exchange_weak(seen, value)) {}
}
FN u32 atomic_exchange(u32* word, u32 value) {
    return as_atomic(word).exchange(value, std::memory_order_relaxed);
}
FN void atomic_max(i32* most, i32 value) {
    i32 seen = as_atomic(most).load(std::memory_order_relaxed);
    while (value > seen && !as_atomic(most).compare_exchange_weak(seen, value)) {}
}
FN void atomic_or(u32* bits, u32 more) {
    as_atomic(bits).fetch_or(more, std::memory_order_relaxed);
}
FN i32 float_as_int(float value) {
    i32 bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}
FN float int_as_float(i32 bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}
FN float rsqrt(float value) { return 1.0f / sqrtf(value); }
// Like fminf and fmaxf, these give `b` when `a` is NaN, but they compile to one instruction.
FN float min(float a, float b) { return a < b ? a : b; }
FN float max(float a, float b) { return a > b ? a : b; }
// The index of the lowest set bit, which must be among the low 24.
FN u32 lowest_bit(u32 bits) {
    return static_cast<u32>(
        (float_as_int(static_cast<float>(static_cast<i32>(bits & (0u - bits)))) >> 23) - 127);
}
FN i32 floor_to_int(float value) {
    const i32 toward_zero = static_cast<i32>(value);
    return toward_zero - (static_cast<float>(toward_zero) > value);
}

FN u32 append_sign(u32 bits, i32 value) { return bits << 1 | (value < 0); }

FN void set_flag(u32* flag) { as_atomic(flag).store(1, std::memory_order_relaxed); }

template <typename T>
FN T fetch(const T* from) {
    return *from;
}

#endif

// Adds the squares of the three high bytes, which are signed, to `sum`. The low byte must be 0.
// Compute capability 6.1 does this in one instruction (DP4A), so entry/cuda_sm61.cu has a separate
// build of the pass that needs it.
FN i32 add_squared_bytes(u32 bytes, i32 sum) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 610
    // NVRTC 12.0 declares `__dp4a` but has no body for it.
    asm("dp4a.s32.s32 %0, %1, %1, %0;" : "+r"(sum) : "r"(bytes));
    return sum;
#else
    for (u32 shift = 8; shift < 32; shift += 8) {
        const i32 byte = static_cast<signed char>(bytes >> shift);
        sum += byte * byte;
    }
    return sum;
#endif
}
