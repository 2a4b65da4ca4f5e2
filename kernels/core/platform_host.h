// The portability layer for a host compiler. entry/cpu.cpp includes the standard headers.
#pragma once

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
// With LIKE_WGSL or LIKE_CUDA the passes lay out their data as that back end's do, for tests.
#if defined(LIKE_WGSL)
constexpr bool ON_GPU = true, HAS_MANY_BINDINGS = false;
#elif defined(LIKE_CUDA)
constexpr bool ON_GPU = true, HAS_MANY_BINDINGS = true;
#else
constexpr bool ON_GPU = false, HAS_MANY_BINDINGS = true;
#endif

template <typename T>
FN std::atomic<T>& as_atomic(T* value) {
    static_assert(sizeof(std::atomic<T>) == sizeof(T), "a lock-free atomic is its bare value");
    return *reinterpret_cast<std::atomic<T>*>(value);
}

FN void atomic_add(u64* total, u64 amount) {
    as_atomic(total).fetch_add(amount, std::memory_order_relaxed);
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
FN i32 atomic_max(i32* most, i32 value) {
    i32 seen = as_atomic(most).load(std::memory_order_relaxed);
    while (value > seen && !as_atomic(most).compare_exchange_weak(seen, value)) {}
    return seen;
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
FN float saturate(float value) { return min(max(value, 0.0f), 1.0f); }
FN u32 count_bits(u32 bits) { return static_cast<u32>(std::bitset<32>(bits).count()); }
// The index of the lowest set bit, from the exponent of that bit as a float.
FN u32 lowest_bit(u32 bits) {
    const float lowest = static_cast<float>(static_cast<i32>(bits & (0u - bits)));
    return static_cast<u32>((float_as_int(lowest) >> 23 & 255) - 127);
}
FN i32 floor_to_int(float value) {
    const i32 toward_zero = static_cast<i32>(value);
    return toward_zero - (static_cast<float>(toward_zero) > value);
}

// Adding 1.5·2²³ leaves the nearest integer in the low 22 bits.
FN u32 round_to_low_bits(float x) { return static_cast<u32>(float_as_int(x + 12582912.0f)); }
FN u32 append_sign(u32 bits, i32 value) { return bits << 1 | (value < 0); }

FN void set_flag(u32* flag) { as_atomic(flag).store(1, std::memory_order_relaxed); }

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

FN void prefetch([[maybe_unused]] const void* from) {
#ifdef __GNUC__
    __builtin_prefetch(from);
#endif
}

FN void add_to_total(u64* total, u64 amount) { atomic_add(total, amount); }
