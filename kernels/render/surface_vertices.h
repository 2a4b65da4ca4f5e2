// The mesh's vertices: a normal from the level function, and a color, a flow and walls from the
// particles that own the nodes around each.
#pragma once
#include "render/surface_nets.h"

// The cubic B-spline's weight for node k - 1, at `t` from 0 to 1, and the weight's derivative.
struct SplineWeight {
    float value, slope;
};

FN SplineWeight cubic_weight(u32 k, float t) {
    const float x = t + 1.0f - static_cast<float>(k);
    const float outer = max(2.0f - fabsf(x), 0.0f), inner = max(1.0f - fabsf(x), 0.0f);
    return {(cube(outer) - 4.0f * cube(inner)) * (1.0f / 6.0f),
            -sign(x) * (0.5f * outer * outer - 2.0f * inner * inner)};
}

// Encodes `MeshVertex::flow`. The length's byte is 8 · (exponent + 9) + the mantissa's top 3 bits.
FN u32 encode_flow(Vec3 radii) {
    const float size = clamp(length(radii), 1.0f / 512.0f, 112.0f);
    const u32 code = ((static_cast<u32>(float_as_int(size)) + (1u << 19)) >> 20) - (118u << 3);
    return code ? signed_bytes_of(normalize(radii)) | code << 24 : 0;
}

FN u32 signed_short(float value) {
    return static_cast<u32>(floor_to_int(32767.0f * clamp(value, -1.0f, 1.0f) + 0.5f)) & 0xffff;
}

// Moves a vertex out of the walls of the particle at `particle`, both in grid units. Returns
// `MeshVertex::wall`.
FN u32 leave_walls(const Neighborhood& around, Vec3 particle, Vec3& position) {
    u32 deepest = 0;
    float most = 0.0f;
    UNROLL
    for (u32 k = 0; k < 3; ++k) {
        const Surface wall = unpack_wall(around.walls[k]);
        const float depth = -wall.distance - dot(position - particle, wall.normal);
        if (!around.walls[k] || depth <= 0.0f) continue;
        position += wall.normal * depth;
        if (depth > most) most = depth, deepest = with_color(127u << 24, around.walls[k]);
    }
    return deepest;
}

struct WriteMeshVertices : Coloring,
                           Reads<blocks, node_levels, node_owners, net_vertices, part_counts> {
    Span<MeshVertex> vertices;
};

// The ghosts end soon behind a wall, so the surface sags there. A vertex that has come out just
// under the free surface slides up the wall to it, by a Newton step, and takes its normal. `offset`
// is from the node `cell` to the vertex.
FN Vec3 slide_to_waterline(const WriteMeshVertices& a, u32 block, Node cell, Vec3 offset, Vec3 wall,
                           Vec3& normal) {
    const LevelSample there = sample_level(a, block, cell, offset);
    const Vec3 along = there.gradient - wall * dot(there.gradient, wall);
    const float share = smoothstep(0.4f, 0.3f, there.level) * smoothstep(0.1f, 0.2f, length(along));
    normal -= wall * (dot(normal, wall) * share);
    return clamp_length(along * (-share * there.level / (dot(along, along) + 1e-6f)), 1.0f);
}

FN void write_mesh_vertices(const WriteMeshVertices& a, u32 k) {
    if (k >= min(a.part_counts[0].vertices, a.net_vertices.count)) {
        a.vertices[k] = {};
        return;
    }
    const NetVertex net = a.net_vertices[k];
    const u32 block = net.node / BLOCK_NODES;
    const Node cell = within_block(net.node);
    // Rounding may have put the vertex just outside its cell, whose place in the block is known.
    const auto in_cell = [](float x, u32 node) {
        const float from_node = x - static_cast<float>(node) + 1.5f;
        return saturate(from_node - 4.0f * floorf(0.25f * from_node) - 1.5f);
    };
    const Vec3 t = {in_cell(net.position.x, cell.x), in_cell(net.position.y, cell.y),
                    in_cell(net.position.z, cell.z)};

    Vec3 gradient = {0, 0, 0}, colors = {0, 0, 0}, travels = {0, 0, 0};
    float weights = 1e-30f, least = FAR;
    u32 nearest = 0;
    NO_UNROLL
    for (u32 n = 0; n < BLOCK_NODES; ++n) {
        const Node offset = within_block(n);
        const u32 index = node_index(a, block, cell + offset - Node{1, 1, 1});
        if (index == NO_BLOCK) continue;
        const SplineWeight x = cubic_weight(offset.x, t.x), y = cubic_weight(offset.y, t.y),
                           z = cubic_weight(offset.z, t.z);
        gradient += Vec3{x.slope * y.value * z.value, x.value * y.slope * z.value,
                         x.value * y.value * z.slope} *
                    (a.node_levels[index] - EMPTY_LEVEL);
        if (!a.node_owners[index]) continue;
        const u32 i = static_cast<u32>(a.node_owners[index]) & 0xffffff;
        const Shown owner = shown(a, i);
        const Vec3 d = in_grid(a, owner.position) - net.position;
        const float falloff = cube(1.0f / (3.0f + dot(d, d))), weight = falloff * falloff;
        colors += low_bytes(color_of(a, i)) * weight;
        travels += owner.travel * weight;
        weights += weight;
        if (dot(d, d) < least) least = dot(d, d), nearest = i;
    }

    const u32 slot = slot_of(fetch(&a.motion[nearest].tag));
    Vec3 normal = normalize(Vec3{0, 1e-9f, 0} - gradient);
    const Vec3 swelling = normal * (0.5f * a.ramps[0].of_material[slot].swell);
    Vec3 position = net.position + swelling;
    const Neighborhood around = neighborhood_of(a, nearest);
    const Vec3 particle = in_grid(a, shown(a, nearest).position);
    const u32 wall = leave_walls(around, particle, position);
    if (wall) {
        const Vec3 offset = t + position - swelling - net.position;
        position += slide_to_waterline(a, block, cell, offset, unpack_wall(wall).normal, normal);
        leave_walls(around, particle, position);
    }
    normal = normalize(normal - signed_low_bytes(wall) * 1e-3f);
    a.vertices[k] = {
        position * (2.0f * a.step.radius),
        {signed_short(normal.x) | signed_short(normal.y) << 16, signed_short(normal.z)},
        bytes_of(colors * (1.0f / weights), 0.0f) | slot << 28 | 8u << 24,
        wall,
        encode_flow(travels * (1.0f / (weights * a.step.radius)))};
}
PASS(write_mesh_vertices, WriteMeshVertices, PER(vertices), FOR_DRAWING)
