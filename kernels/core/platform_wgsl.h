// The portability layer for clang, whose output tools/wgsl translates to WGSL. Needs no header.
#pragma once

#define FN static inline __attribute__((always_inline))
#define LARGE_FN FN
#define INLINE_LAMBDA __attribute__((always_inline))
#define MEMBER __attribute__((always_inline))
#define NO_UNROLL _Pragma("unroll 1")
#define UNROLL _Pragma("unroll")
constexpr bool ON_GPU = true, HAS_MANY_BINDINGS = false;

// A call of `wgsl_name` becomes a call of WGSL's function `name`.
#define BUILT_IN extern "C" __attribute__((const, nothrow))
BUILT_IN float wgsl_inverseSqrt(float);
BUILT_IN float wgsl_pow(float, float);
BUILT_IN float wgsl_exp(float);
BUILT_IN float wgsl_round(float);
BUILT_IN float wgsl_atan2(float, float);
BUILT_IN u32 wgsl_countOneBits(u32);
BUILT_IN i32 wgsl_dot4I8Packed(u32, u32);
extern "C" __attribute__((convergent, nothrow)) void wgsl_workgroupBarrier();

// A thread's index in its block, and the block's in its launch.
BUILT_IN u32 lane_index();
BUILT_IN u32 block_index();
// A shader that calls this is launched twice in a row, and gets false and then true.
BUILT_IN bool is_second_round();
// Memory that the threads of a block share.
#define BLOCK_SHARED static __attribute__((address_space(3), loader_uninitialized))

FN float sqrtf(float x) { return __builtin_sqrtf(x); }
FN float fabsf(float x) { return __builtin_fabsf(x); }
FN float floorf(float x) { return __builtin_floorf(x); }
FN float sinf(float x) { return __builtin_sinf(x); }
FN float cosf(float x) { return __builtin_cosf(x); }
// WGSL leaves these undefined at 0. The bases must not be negative.
FN float atan2f(float y, float x) { return y == 0.0f && x >= 0.0f ? 0.0f : wgsl_atan2(y, x); }
FN float powf(float x, float y) { return x > 0.0f ? wgsl_pow(x, y) : 0.0f; }
FN float cbrtf(float x) { return powf(x, 1.0f / 3.0f); }
// The series serves where the subtraction would lose digits.
FN float expm1f(float x) {
    const float series = x + x * x * (0.5f + x * (1.0f / 6.0f + x * (1.0f / 24.0f)));
    return fabsf(x) < 0.1f ? series : wgsl_exp(x) - 1.0f;
}

FN u32 atomic_add(u32* total, u32 amount) {
    return __atomic_fetch_add(total, amount, __ATOMIC_RELAXED);
}
FN u32 atomic_exchange(u32* word, u32 value) {
    return __atomic_exchange_n(word, value, __ATOMIC_RELAXED);
}
FN void atomic_min(i32* least, i32 value) { __atomic_fetch_min(least, value, __ATOMIC_RELAXED); }
FN i32 atomic_max(i32* most, i32 value) {
    return __atomic_fetch_max(most, value, __ATOMIC_RELAXED);
}
FN void atomic_or(u32* bits, u32 more) { __atomic_fetch_or(bits, more, __ATOMIC_RELAXED); }

// Atomics have only 32 bits. Whoever overflows the low word carries into the high one, so the sum
// is exact once the pass is over.
FN void atomic_add(u64* total, u64 amount) {
    u32* words = reinterpret_cast<u32*>(total);
    const u32 low = static_cast<u32>(amount);
    const bool carries = atomic_add(words, low) > ~low;
    const u32 high = static_cast<u32>(amount >> 32) + carries;
    if (high) atomic_add(words + 1, high);
}

// The first round finds the least high word, and the second the least low word that goes with it.
// So the pass must be fit to run twice, and `least` must start with all its bits set.
FN void atomic_min(u64* least, u64 value) {
    u32* words = reinterpret_cast<u32*>(least);
    const u32 high = static_cast<u32>(value >> 32);
    if (!is_second_round()) {
        __atomic_fetch_min(words + 1, high, __ATOMIC_RELAXED);
    } else if (words[1] == high) {
        __atomic_fetch_min(words, static_cast<u32>(value), __ATOMIC_RELAXED);
    }
}

FN i32 float_as_int(float value) { return __builtin_bit_cast(i32, value); }
FN float int_as_float(i32 bits) { return __builtin_bit_cast(float, bits); }
FN float rsqrt(float value) { return wgsl_inverseSqrt(value); }
FN float min(float a, float b) { return __builtin_fminf(a, b); }
FN float max(float a, float b) { return __builtin_fmaxf(a, b); }
FN float saturate(float value) { return min(max(value, 0.0f), 1.0f); }
FN u32 count_bits(u32 bits) { return wgsl_countOneBits(bits); }
FN u32 lowest_bit(u32 bits) { return static_cast<u32>(__builtin_ctz(bits)); }
FN i32 floor_to_int(float value) { return static_cast<i32>(floorf(value)); }
// Shader compilers reorder sums, so adding a large constant would round the wrong term.
FN u32 round_to_low_bits(float x) { return static_cast<u32>(static_cast<i32>(wgsl_round(x))); }
FN u32 append_sign(u32 bits, i32 value) { return bits << 1 | static_cast<u32>(value) >> 31; }
FN void set_flag(u32* flag) { *flag = 1; }

template <typename T>
FN void store_four(T* to, const T* from) {
    to[0] = from[0], to[1] = from[1], to[2] = from[2], to[3] = from[3];
}
template <typename T>
FN void load_four(T* to, const T* from) {
    store_four(to, from);
}

template <typename T>
FN T fetch(const T* from) {
    return *from;
}

template <typename T>
FN T fetch_once(const T* from) {
    return *from;
}

FN void prefetch(const void*) {}

FN void add_to_total(u64* total, u64 amount) { atomic_add(total, amount); }
