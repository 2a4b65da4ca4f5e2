// Corrections to mesh contacts for liquid: the curvature at convex edges and in tight tubes, sharp
// rims of open meshes, and smoothing of concave edges.
//
// Liquid that slides into the next facet loses its velocity normal to that facet. Where facets are
// about as small as particles, this loss stops a vortex within a second. So each triangle bulges
// according to its smooth normals (Phong tessellation: Boubekeur and Alexa 2008). A deforming mesh
// has none.
#pragma once
#include "collision/mesh.h"

// `Contact::bend` where the closest point is on an edge or a corner of its triangle.
LARGE_FN Vec3 edge_bend(const Shape& mesh, const Face& face) {
    const Triangle t = triangle_at(mesh, face.triangle, lag_of(mesh));
    const Vec3 edges[3] = {t.q - t.p, t.r - t.q, t.p - t.r};
    Vec3 direction = face.normal;
    for (u32 k = 0; k < 3; ++k) {
        const Vec3 edge = normalize(rotate(mesh.stretch, edges[k]));
        if (fabsf(dot(edge, face.normal)) < 1e-3f) direction = cross(face.normal, edge);
    }
    return direction * rsqrt(max(face.distance, 1e-9f));
}

// Ghost particles would make a knife edge as blunt as a rod, and a hole in a sheet 0.8 spacings too
// narrow. So beyond a sheet's rim, the in-plane part of the distance is multiplied by this.
constexpr float RIM_STRETCH = 3.0f;

// Applies RIM_STRETCH if `face` is on a rim. `face` is the closest point to `position`, and is on
// an edge or a corner of its triangle.
LARGE_FN Surface sharpen_rim(const Shape& mesh, const Face& face, Vec3 position) {
    const u32* words = mesh.packed_normals + 3 * face.triangle;
    if (!((fetch(words) | fetch(words + 1) | fetch(words + 2)) & RIM_CORNER)) return face;
    const Vec3 offset = face.normal * face.distance;
    const Triangle t = triangle_at(mesh, face.triangle, lag_of(mesh));
    Vec3 arms[3] = {t.p, t.q, t.r};
    for (Vec3& arm : arms) arm = rotate(mesh.stretch, arm) - (position - offset);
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

// Curvatures per spacing. A concave surface is tight from TIGHT_CURVATURE, as in a tube eight
// particles wide. From CLOSED_CURVATURE, as in a tube of four, the far side is within reach and
// must not count as a second wall.
constexpr float TIGHT_CURVATURE = 0.25f, CLOSED_CURVATURE = 0.46f;

// `Contact::bend` where the closest point is in a triangle's interior.
LARGE_FN Vec3 tight_bend(const Shape& mesh, const Face& face, float radius) {
    const TaggedPoint* corners = mesh.corners + 3 * face.triangle;
    const Vec3 inner_normal = inverse_rotate(mesh.stretch, face.normal),
               first = fetch(corners).position;
    const float side = dot(inner_normal, cross(fetch(corners + 1).position - first,
                                               fetch(corners + 2).position - first));
    const float curvature = concavity(mesh, face.triangle, sign(side)) / length(inner_normal);
    return face.normal * (2.0f * radius * curvature > TIGHT_CURVATURE ? -sqrtf(curvature) : 0.0f);
}

// Non-uniform scale can turn a gentle bend into a corner. There, this is the largest slope of a
// smooth normal relative to its facet's normal.
constexpr float MAX_NORMAL_SLOPE = 0.3f;
// An edge's bulge fades out as the smooth normal's turn along it nears this, in radians.
constexpr float MAX_EDGE_TURN = 0.7f;
// In radii: the limit of the bulge. A facet that would bulge more is large enough to be meant as
// flat. It is cut off there, as scaling it down would leave a step to the next facet.
constexpr float MAX_BULGE = 0.16f;

// Moves `face`, the closest point to `position`, onto the Phong-tessellated surface where that is
// concave. Beyond an edge only the distance is of use, and the move fades out as the edge is
// rounded.
LARGE_FN Surface phong_surface(const Shape& mesh, const Face& face, Vec3 position, float radius) {
    const Surface surface = face;
    const u32 triangle = face.triangle;
    const u32* words = mesh.packed_normals + 3 * triangle;
    if (!((fetch(words) | fetch(words + 1) | fetch(words + 2)) & ~(RIM_CORNER | RIM_EDGE)))
        return surface;
    const Vec3 foot = position - surface.normal * surface.distance;
    Vec3 corners[3], arms[3];
    for (u32 k = 0; k < 3; ++k) {
        corners[k] = fetch(&mesh.corners[3 * triangle + k]).position;
        arms[k] = rotate(mesh.stretch, corners[k]) - foot;
    }
    const Vec3 area = cross(arms[1] - arms[0], arms[2] - arms[0]);
    const float cosine = face.on_edge ? dot(normalize(area), surface.normal) : 1.0f;
    const Vec3 n = face.on_edge ? normalize(area) * sign(cosine) : surface.normal;
    const Vec3 inner_normal = inverse_rotate(mesh.stretch, n);
    const float side = dot(inner_normal, cross(corners[1] - corners[0], corners[2] - corners[0]));
    const float unit = sign(side) * length(inner_normal) * (1.0f / 512.0f);

    // The surface is Σ wⱼ·wₖ·riseⱼₖ above the triangle, with w the barycentric coordinates. An
    // edge's rise depends on that edge alone, so the two triangles at it agree.
    Vec3 slopes[3], steepness[3];
    float weights[3];
    for (u32 k = 0; k < 3; ++k) {
        const u32 next = (k + 1) % 3, last = (k + 2) % 3;
        slopes[k] = inverse_rotate(mesh.unstretch, slope_in(fetch(words + k))) * unit;
        if (dot(slopes[k], slopes[k]) > MAX_NORMAL_SLOPE * MAX_NORMAL_SLOPE &&
            uniform_scale(mesh) == 0.0f)
            return surface;
        steepness[k] = cross(n, arms[last] - arms[next]) * (1.0f / dot(area, n));
        weights[k] = -dot(steepness[k], arms[next]);
    }
    float height = 0.0f;
    Vec3 gradient = {0, 0, 0};
    for (u32 k = 0; k < 3; ++k) {
        const u32 next = (k + 1) % 3;
        const Vec3 edge = arms[k] - arms[next];
        const float turn = dot(edge, slopes[k] - slopes[next]);
        const float rise =
            0.5f * turn * saturate(4.0f - 4.0f * fabsf(turn) / (MAX_EDGE_TURN * length(edge)));
        height += weights[k] * weights[next] * rise;
        gradient += (steepness[k] * weights[next] + steepness[next] * weights[k]) * rise;
    }
    if (height >= 0.0f) return surface;
    const float share = saturate(2.0f + 2.0f * height / (MAX_BULGE * radius));
    gradient -= n * dot(gradient, n);
    return {surface.distance + min(-height, MAX_BULGE * radius) * fabsf(cosine),
            normalize(n - gradient * share)};
}
