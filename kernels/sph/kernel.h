// The SPH kernels, and their sums over a lattice at rest.
//
// The kernel W for density and pressure is (1 - q)³ times a polynomial of degree 7, with q the
// distance over the support, written here in `left` = 1 - q. It solves a linear program: among such
// functions that fall, are flat at 0 and have a positive Fourier transform, so that particles do
// not pair up (Dehnen and Aly 2012), it has the least transform times k⁴ from k = 5.6 a spacing
// upwards. The transform at the packing's own wavenumber is what gives packed particles a yield
// stress.
#pragma once
#include "core/simd.h"
#include "neighbors/types.h"

// In particle spacings. Beyond NEIGHBOR_RADIUS, W is under 1e-4 of its peak.
constexpr float SUPPORT = 2.3f;

FN SimdFloat kernel_argument(SimdFloat distance, float per_support) {
    return max(1.0f - distance * per_support, 0.0f);
}

template <typename T>
FN constexpr T cube(T x) {
    return x * x * x;
}

template <typename T>
FN constexpr T kernel_w(T left) {
    const T t = 1.0f - 2.0f * left;
    const T high = 0.4771040f + t * (-0.4214200f + t * (-0.1371946f + t * 0.0514118f));
    return cube(left) *
           (1.4623327f + t * (-1.0044861f + t * (-1.1932573f + t * (0.9834792f + t * high))));
}

// -W'(q) / q. The gradient of W is this over support², times the offset to the neighbor.
template <typename T>
FN constexpr T kernel_gradient(T left) {
    const T t = 1.0f - 2.0f * left;
    const T high = 11.7725387f + t * (-0.8788823f + t * (-4.2175035f + t * 1.0282360f));
    return left * left * (10.7829687f + t * (-14.0458284f + t * (-3.7876201f + t * high)));
}

// The kernel of viscosity, (1 - (r / NEIGHBOR_RADIUS)²)⁴, of r² in spacings. Its fourth moments are
// the same in every direction on a cubic lattice, so a liquid is as thick however it is packed.
FN SimdFloat viscosity_kernel(SimdFloat squared) {
    const SimdFloat left = max(1.0f - squared * (1.0f / (NEIGHBOR_RADIUS * NEIGHBOR_RADIUS)), 0.0f);
    return (left * left) * (left * left);
}
// 2 over its moment in x²y², which is 0.64 on that lattice and 0.59 in a continuum.
constexpr float VISCOUS_GAIN = 2.0f / 0.62f;

FN constexpr float exact_sqrt(float value) {
    double root = value + 1.0;
    for (int turn = 0; turn < 20; ++turn) root = 0.5 * (root + value / root);
    return static_cast<float>(root);
}

// The sum of `Term::at(distance, height)` over the sites of a unit cubic lattice that a list holds.
template <typename Term>
FN constexpr float lattice_sum() {
    float sum = 0.0f;
    for (int site = 0; site < 125; ++site) {
        const int x = site % 5 - 2, y = site / 5 % 5 - 2, z = site / 25 - 2;
        const float distance = exact_sqrt(static_cast<float>(x * x + y * y + z * z));
        if (distance < NEIGHBOR_RADIUS) sum += Term::at(distance, static_cast<float>(y));
    }
    return sum;
}

struct WeightTerm {
    FN constexpr float at(float distance, float) { return kernel_w(1.0f - distance / SUPPORT); }
};
struct SlopeTerm {
    FN constexpr float at(float distance, float) {
        return kernel_gradient(1.0f - distance / SUPPORT);
    }
};
struct MomentTerm {
    FN constexpr float at(float distance, float y) {
        return kernel_gradient(1.0f - distance / SUPPORT) * y * y;
    }
};

// Dividing by these makes a density, and a first or second derivative, exact on the lattice.
constexpr float LATTICE_WEIGHT = lattice_sum<WeightTerm>();
constexpr float LATTICE_MOMENT = lattice_sum<MomentTerm>();
constexpr float LATTICE_SLOPE = lattice_sum<SlopeTerm>();
// Makes a gradient per spacing of `slope` times an offset in spacings.
constexpr float GRADIENT = 1.0f / (LATTICE_WEIGHT * SUPPORT * SUPPORT);
