// What a liquid makes of a mesh's facets: how sharp a convex edge is, where a sheet ends, and
// a concave edge rounded off.
//
// Liquid that slides into the next facet loses its speed across that facet. Where facets are about
// as small as particles, that stops a whirl in a second. So the surface bulges out through each
// triangle, as its smooth normals say (Phong tessellation: Boubekeur and Alexa 2008).
#pragma once
#include "collision/mesh.h"

// `Contact::bend` where the nearest point is on an edge or a corner of its triangle.
LARGE_FN Vec3 edge_bend(const Shape& mesh, const Face& face) {
    const TaggedPoint* corners = mesh.corners + 3 * face.triangle;
    Vec3 direction = face.normal;
    for (u32 k = 0; k < 3; ++k) {
        const Vec3 edge = normalize(rotate(
            mesh.stretch, fetch(corners + (k + 1) % 3).position - fetch(corners + k).position));
        if (fabsf(dot(edge, face.normal)) < 1e-3f) direction = cross(face.normal, edge);
    }
    return direction * rsqrt(max(face.distance, 1e-9f));
}

// Images would make a knife edge as blunt as a rod, and a hole in a sheet 0.8 spacings too narrow.
// So beyond its rim, liquid takes a sheet to be this many times as far off in its own plane.
constexpr float RIM_STRETCH = 3.0f;

// `face` is the nearest point to `position`, and is on an edge or a corner of its triangle.
LARGE_FN Surface sharpened(const Shape& mesh, const Face& face, Vec3 position) {
    const u32* words = mesh.slopes + 3 * face.triangle;
    if (!((fetch(words) | fetch(words + 1) | fetch(words + 2)) & RIM_CORNER)) return face;
    const Vec3 offset = face.normal * face.distance;
    Vec3 arms[3];
    for (u32 k = 0; k < 3; ++k) {
        arms[k] = rotate(mesh.stretch, fetch(&mesh.corners[3 * face.triangle + k]).position) -
                  (position - offset);
    }
    bool at_rim = false;
    for (u32 k = 0; k < 3; ++k) {
        const u32 word = fetch(words + k);
        const Vec3 gap =
            word & RIM_EDGE ? cross(arms[k], normalize(arms[(k + 1) % 3] - arms[k])) : arms[k];
        at_rim |= (word & RIM_CORNER) && length(gap) < 0.01f * face.distance;
    }
    if (!at_rim) return face;
    const Vec3 up = normalize(cross(arms[1] - arms[0], arms[2] - arms[0]));
    const Vec3 beyond = offset - up * dot(offset, up);
    return {length(offset + beyond * (RIM_STRETCH - 1.0f)),
            normalize(offset + beyond * (RIM_STRETCH * RIM_STRETCH - 1.0f))};
}

// A concave surface is tight from this curvature per spacing, as in a tube of eight particles. From
// the second, as in one of four, its far side is within reach and must not count as another wall.
constexpr float TIGHT_CURVATURE = 0.25f, CLOSED_CURVATURE = 0.46f;

// `Contact::bend` inside a triangle.
LARGE_FN Vec3 tight_bend(const Shape& mesh, const Face& face, float radius) {
    const TaggedPoint* corners = mesh.corners + 3 * face.triangle;
    const Vec3 inner_normal = inverse_rotate(mesh.stretch, face.normal),
               first = fetch(corners).position;
    const float side = dot(inner_normal, cross(fetch(corners + 1).position - first,
                                               fetch(corners + 2).position - first));
    const float curvature = concavity(mesh, face.triangle, sign(side)) / length(inner_normal);
    return face.normal * (2.0f * radius * curvature > TIGHT_CURVATURE ? -sqrtf(curvature) : 0.0f);
}

// The most that a smooth normal leans from its facet's, as a slope.
constexpr float STEEPEST = 0.3f;
// In radii. A facet that would bulge by more is large enough to be meant as it is.
constexpr float MAX_BULGE = 0.16f;

// `surface` is the nearest point to `position`, which is inside `triangle`.
LARGE_FN Surface rounded(const Shape& mesh, u32 triangle, Vec3 position, Surface surface,
                         float radius) {
    const u32* words = mesh.slopes + 3 * triangle;
    if (!((fetch(words) | fetch(words + 1) | fetch(words + 2)) & ~(RIM_CORNER | RIM_EDGE)))
        return surface;
    const Vec3 n = surface.normal, foot = position - n * surface.distance;
    Vec3 corners[3], arms[3];
    for (u32 k = 0; k < 3; ++k) {
        corners[k] = fetch(&mesh.corners[3 * triangle + k]).position;
        arms[k] = rotate(mesh.stretch, corners[k]) - foot;
    }
    const Vec3 area = cross(arms[1] - arms[0], arms[2] - arms[0]);
    const Vec3 inner_normal = inverse_rotate(mesh.stretch, n);
    const float side = dot(inner_normal, cross(corners[1] - corners[0], corners[2] - corners[0]));
    const float unit = sign(side) * length(inner_normal) * (1.0f / 512.0f);

    // The surface is ½·Σ wₖ·armₖ·slopeₖ above the triangle, with w the barycentric coordinates.
    float height = 0.0f, deepest = 0.0f;
    Vec3 gradient = {0, 0, 0}, slopes[3];
    for (u32 k = 0; k < 3; ++k) {
        slopes[k] = inverse_rotate(mesh.unstretch, slope_in(fetch(words + k))) * unit;
        // An uneven scale can make a corner of a gentle bend.
        if (dot(slopes[k], slopes[k]) > STEEPEST * STEEPEST) return surface;
    }
    for (u32 k = 0; k < 3; ++k) {
        const u32 next = (k + 1) % 3, last = (k + 2) % 3;
        const Vec3 steepness = cross(n, arms[last] - arms[next]) * (1.0f / dot(area, n));
        const float weight = -dot(steepness, arms[next]), rise = 0.5f * dot(arms[k], slopes[k]);
        height += weight * rise;
        gradient += steepness * rise - slopes[k] * (0.5f * weight);
        deepest = max(deepest, -0.125f * dot(arms[k] - arms[next], slopes[k] - slopes[next]));
    }
    if (height >= 0.0f) return surface;
    const float share = min(MAX_BULGE * radius / max(deepest, -height), 1.0f);
    gradient -= n * dot(gradient, n);
    return {surface.distance - height * share, normalize(n - gradient * share)};
}
