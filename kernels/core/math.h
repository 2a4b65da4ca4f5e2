// Vector and matrix math, fixed-point and byte packing, and hash-based random numbers.
#pragma once
#include "core/platform.h"

template <typename T>
struct Vector {
    T x, y, z;
};
using Vec3 = Vector<float>;

// Column-major, as in glam.
struct Mat3 {
    Vec3 x, y, z;
};

// The operators are generic so that they also serve the SIMD types of core/simd.h. The left operand
// decides the result's type.
#define GENERIC                           \
    template <typename T, typename U = T> \
    FN
GENERIC Vector<T> operator+(Vector<T> a, Vector<U> b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
GENERIC Vector<T> operator-(Vector<T> a, Vector<U> b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
GENERIC Vector<T> operator*(Vector<T> a, U s) { return {a.x * s, a.y * s, a.z * s}; }
GENERIC void operator+=(Vector<T>& a, Vector<U> b) { a = a + b; }
GENERIC void operator-=(Vector<T>& a, Vector<U> b) { a = a - b; }
GENERIC T dot(Vector<T> a, Vector<U> b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
GENERIC Vector<T> cross(Vector<T> a, Vector<U> b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
#undef GENERIC

FN Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
FN Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
FN float length(Vec3 a) { return sqrtf(dot(a, a)); }
FN Vec3 min(Vec3 a, Vec3 b) { return {min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)}; }
FN Vec3 max(Vec3 a, Vec3 b) { return {max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)}; }
FN Vec3 abs(Vec3 a) { return {fabsf(a.x), fabsf(a.y), fabsf(a.z)}; }
FN u32 min(u32 a, u32 b) { return a < b ? a : b; }
FN u32 max(u32 a, u32 b) { return a > b ? a : b; }
FN float clamp(float value, float low, float high) { return min(max(value, low), high); }
FN float smoothstep(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3.0f - 2.0f * t);
}
FN float sign(float value) { return value < 0.0f ? -1.0f : 1.0f; }

FN Vec3 clamp_length(Vec3 a, float most) {
    const float squared = dot(a, a);
    return squared > most * most ? a * (most * rsqrt(squared)) : a;
}

// Clamps a velocity so that its square cannot overflow when too few substeps make a system
// unstable.
FN Vec3 keep_finite(Vec3 a) {
    return min(max(a, Vec3{-1e15f, -1e15f, -1e15f}), Vec3{1e15f, 1e15f, 1e15f});
}

FN Vec3 rotate(const Mat3& m, Vec3 a) { return m.x * a.x + m.y * a.y + m.z * a.z; }
FN Vec3 inverse_rotate(const Mat3& m, Vec3 a) { return {dot(m.x, a), dot(m.y, a), dot(m.z, a)}; }

FN Mat3 rotate(const Mat3& m, const Mat3& a) {
    return {rotate(m, a.x), rotate(m, a.y), rotate(m, a.z)};
}

constexpr float FAR = 3e38f, TAU = 6.2831853f;

FN Vec3 normalize(Vec3 a) { return a * rsqrt(dot(a, a) + 1e-30f); }

// Fixed point: `value` · `unit` in two's complement. Integer sums do not depend on the order of
// their terms.
FN u64 fixed_point(float value, float unit) {
    return static_cast<u64>(static_cast<i64>(clamp(value * unit, -1e15f, 1e15f)));
}

// Rounds to a byte. `bytes_of` packs four bytes into a word, and `low_bytes` unpacks the low three.
FN u32 byte_of(float value) { return static_cast<u32>(clamp(value, 0.0f, 255.0f) + 0.5f); }
FN u32 bytes_of(Vec3 low, float high) {
    return byte_of(low.x) | byte_of(low.y) << 8 | byte_of(low.z) << 16 | byte_of(high) << 24;
}
FN Vec3 low_bytes(u32 word) {
    return {static_cast<float>(word & 255), static_cast<float>(word >> 8 & 255),
            static_cast<float>(word >> 16 & 255)};
}

// Packs components from -1 to 1 as three signed bytes, and unpacks them.
FN u32 signed_bytes_of(Vec3 v) {
    return bytes_of(v * 127.0f + Vec3{128, 128, 128}, 0.0f) ^ 0x808080u;
}
FN Vec3 signed_low_bytes(u32 word) {
    return (low_bytes(word ^ 0x808080u) - Vec3{128, 128, 128}) * (1.0f / 127.0f);
}

// An order-preserving map from floats to integers, and its inverse.
FN i32 flip_negative(i32 bits) { return bits < 0 ? bits ^ 0x7fffffff : bits; }
FN i32 to_sortable(float value) { return flip_negative(float_as_int(value)); }
FN float from_sortable(i32 code) { return int_as_float(flip_negative(code)); }

// An integer hash, with the multipliers of MurmurHash3's finalizer.
FN u32 hash(u32 x) {
    x = (x ^ (x >> 16)) * 0x85ebca6bu;
    x = (x ^ (x >> 13)) * 0xc2b2ae35u;
    return x ^ (x >> 16);
}

// A pseudorandom point in the cube (-1, 1)³. No coordinate is ever 0.
FN Vec3 random_in_cube(u32 seed) {
    const u32 bits = hash(seed + 0x9e3779b9u);
    const auto coordinate = [bits](u32 shift) {
        return (static_cast<float>((bits >> shift) & 1023u) - 511.5f) * (1.0f / 512.0f);
    };
    return {coordinate(0), coordinate(10), coordinate(20)};
}

// A pseudorandom unit direction from particle `own` to particle `other`, for when the two coincide.
// It is antisymmetric in the pair, so their forces cancel.
FN Vec3 parting_direction(u32 own, u32 other) {
    const Vec3 v = random_in_cube(hash(min(own, other)) + max(own, other));
    return v * ((own < other ? 1.0f : -1.0f) * rsqrt(dot(v, v)));
}
