// The SPH smoothing kernels, and their sums over a lattice at rest.
//
// The kernel for density and pressure is W = u³·P(u), with u = 1 - q, q = distance / support and P
// a polynomial of degree 7. P solves a linear program. The constraints are that W decreases, that
// W'(0) = 0, and that W's Fourier transform is positive, which prevents the pairing instability
// (Dehnen and Aly 2012). The objective is the least transform times k⁴ for k ≥ 5.6 per spacing,
// because the transform at the packing's own wavenumber gives packed particles a yield stress.
#pragma once
#include "core/simd.h"
#include "neighbors/types.h"

// The support radius, in particle spacings. Beyond NEIGHBOR_RADIUS, W is under 1e-4 of its peak.
constexpr float SUPPORT = 2.3f;

FN SimdFloat kernel_argument(SimdFloat distance, float per_support) {
    return at_least_zero(1.0f - distance * per_support);
}

template <typename T>
FN constexpr T cube(T x) {
    return x * x * x;
}

template <typename T>
FN T harmonic_mean(T one, float other) {
    return one * other * 2.0f / (one + other + 1e-20f);
}

// The polynomial with these coefficients, the constant one first. A GPU takes Horner's scheme,
// which has the fewest operations, and a CPU Estrin's, which has the shortest chain of them.
template <typename T>
FN constexpr T polynomial(T t, float c0, float c1, float c2, float c3, float c4, float c5, T rest) {
    if (ON_GPU) return c0 + t * (c1 + t * (c2 + t * (c3 + t * (c4 + t * (c5 + t * rest)))));
    const T square = t * t;
    return ((c0 + t * c1) + square * (c2 + t * c3)) +
           (square * square) * ((c4 + t * c5) + square * rest);
}

template <typename T>
FN constexpr T kernel_w(T u) {
    const T t = 0.5f - u;
    return cube(u) * polynomial<T>(t, 1.4623327f, -2.0089722f, -4.7730292f, 7.8678336f, 7.633664f,
                                   -13.48544f, -8.7804544f + t * 6.5807104f);
}

// -W'(q) / q. With d the offset to the neighbor, ∇W = kernel_gradient · d / support².
template <typename T>
FN constexpr T kernel_gradient(T u) {
    const T t = 0.5f - u;
    return u * u *
           polynomial<T>(t, 10.7829687f, -28.0916568f, -15.1504804f, 94.1803096f, -14.0621168f,
                         -134.960112f, 65.807104f);
}

// The viscosity kernel (1 - r² / NEIGHBOR_RADIUS²)⁴, given r² in spacings². Its fourth moments are
// isotropic on a cubic lattice, so the viscosity does not depend on the packing.
FN SimdFloat viscosity_kernel(SimdFloat squared) {
    const SimdFloat base =
        at_least_zero(1.0f - squared * (1.0f / (NEIGHBOR_RADIUS * NEIGHBOR_RADIUS)));
    return (base * base) * (base * base);
}
// 2 / the viscosity kernel's x²y² moment, which is 0.64 on the lattice and 0.59 in a continuum.
// In 2D it is 0.47 and 0.42.
FN float viscous_gain(const StepParams& p) { return p.is_planar ? 2.0f / 0.45f : 2.0f / 0.62f; }

FN constexpr float exact_sqrt(float value) {
    double root = value + 1.0;
    for (int turn = 0; turn < 20; ++turn) root = 0.5 * (root + value / root);
    return static_cast<float>(root);
}

// Sums `Term::at(distance, y)` over the sites of a unit cubic or square lattice within
// NEIGHBOR_RADIUS.
template <typename Term>
FN constexpr float lattice_sum(bool is_planar = false) {
    float sum = 0.0f;
    for (int site = 0; site < 125; ++site) {
        const int x = site % 5 - 2, y = site / 5 % 5 - 2, z = site / 25 - 2;
        const float distance = exact_sqrt(static_cast<float>(x * x + y * y + z * z));
        if (distance < NEIGHBOR_RADIUS && (z == 0 || !is_planar))
            sum += Term::at(distance, static_cast<float>(y));
    }
    return sum;
}

// That sum in a system's dimensions, and its reciprocal. Normalization by these makes the SPH
// density, and first and second derivatives, exact on the lattice.
template <typename Term>
FN float on_lattice(const StepParams& p) {
    constexpr float SPATIAL = lattice_sum<Term>(), PLANAR = lattice_sum<Term>(true);
    return p.is_planar ? PLANAR : SPATIAL;
}
template <typename Term>
FN float per_lattice(const StepParams& p) {
    constexpr float SPATIAL = 1.0f / lattice_sum<Term>(), PLANAR = 1.0f / lattice_sum<Term>(true);
    return p.is_planar ? PLANAR : SPATIAL;
}

struct KernelTerm {
    FN constexpr float at(float distance, float) { return kernel_w(1.0f - distance / SUPPORT); }
};
struct GradientTerm {
    FN constexpr float at(float distance, float) {
        return kernel_gradient(1.0f - distance / SUPPORT);
    }
};
struct MomentTerm {
    FN constexpr float at(float distance, float y) {
        return kernel_gradient(1.0f - distance / SUPPORT) * y * y;
    }
};

// The normalized ∇W, per spacing, is this · `kernel_gradient` · (offset in spacings).
FN float gradient_scale(const StepParams& p) {
    constexpr float SPATIAL = 1.0f / (lattice_sum<KernelTerm>() * SUPPORT * SUPPORT),
                    PLANAR = 1.0f / (lattice_sum<KernelTerm>(true) * SUPPORT * SUPPORT);
    return p.is_planar ? PLANAR : SPATIAL;
}
