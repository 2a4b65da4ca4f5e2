// Surface nets (Gibson 1998): a vertex in each cell that the surface crosses, and a quad across
// each grid edge that it crosses. The mesh is closed. A cell or an edge belongs to its first node.
//
// A thread takes a slab, whose 16 nodes are the bits of a word. One prefix sum numbers the vertices
// of all slabs, and then their quads.
#pragma once
#include "render/field.h"

// Which nodes are inside, at each of the eight corners of a slab's cells.
struct Corners {
    u32 inside[8];
};

template <typename Args>
FN Corners corners_of(const Args& a, u32 slab) {
    Corners corners;
    UNROLL
    for (u32 z = 0; z < 2; ++z) {
        const auto bits = [&](u32 x, u32 y) INLINE_LAMBDA {
            const u32 index = node_index(a, slab / 4, {4 * x, 4 * y, slab % 4 + z});
            return index == NO_BLOCK ? 0 : a.slab_insides[index / SLAB_NODES];
        };
        const auto along_x = [](u32 own, u32 next) {
            return (own >> 1 & 0x7777) | (next << 3 & 0x8888);
        };
        const auto along_y = [](u32 own, u32 next) { return own >> 4 | (next << 12 & 0xffff); };
        const u32 own = bits(0, 0), above = bits(0, 1);
        const u32 right = along_x(own, bits(1, 0)), right_above = along_x(above, bits(1, 1));
        corners.inside[4 * z] = own;
        corners.inside[4 * z + 1] = right;
        corners.inside[4 * z + 2] = along_y(own, above);
        corners.inside[4 * z + 3] = along_y(right, right_above);
    }
    return corners;
}

// The crossed edges along x, y and z, for an `axis` of 0, 1 and 2.
FN u32 crossings(const Corners& corners, u32 axis) {
    return corners.inside[0] ^ (axis == 0   ? corners.inside[1]
                                : axis == 1 ? corners.inside[2]
                                            : corners.inside[4]);
}

struct CountNet : Launch,
                  Reads<block_keys, block_numbers, blocks, slab_insides>,
                  Writes<slab_cells, frame_counts> {};

FN void count_net(const CountNet& a, u32 slab) {
    if (slab / 4 >= block_count(a)) return;
    const Corners corners = corners_of(a, slab);
    u32 cells = 0, quads = 0;
    UNROLL
    for (u32 k = 1; k < 8; ++k) cells |= corners.inside[0] ^ corners.inside[k];
    UNROLL
    for (u32 axis = 0; axis < 3; ++axis) quads += count_bits(crossings(corners, axis));
    a.slab_cells[slab] = cells;
    a.frame_counts[slab] = count_bits(cells);
    a.frame_counts[a.slab_cells.count + slab] = quads;
}
PASS(count_net, CountNet, PER(slab_cells), FOR_DRAWING)

struct BuildNet : Launch,
                  Reads<block_keys, block_numbers, blocks, node_levels, slab_insides, slab_cells,
                        frame_offsets>,
                  Writes<net_vertices, part_counts> {
    Span<Quad> quads;
};

// The coordinates of a block's first node, from any block around it that knows its own.
FN Node origin_of(const BuildNet& a, u32 block) {
    Node origin = {0, 0, 0};
    NO_UNROLL
    for (u32 k = 0; k < 27; ++k) {
        const u32 other = a.blocks[block].links[k];
        if (other == NO_BLOCK || !a.blocks[other].has_origin) continue;
        const i32* known = a.blocks[other].origin;
        origin = Node{0, 0, 0} + Vector<i32>{known[0], known[1], known[2]} - offset_of(k) * 4u;
        break;
    }
    return origin;
}

// The mean of the points at which the surface crosses a cell's edges, from 0 to 1 on each axis.
FN Vec3 place_in_cell(const BuildNet& a, u32 block, Node cell) {
    float levels[8];
    UNROLL
    for (u32 k = 0; k < 8; ++k)
        levels[k] = level_at(a, block, cell + Node{k & 1, k >> 1 & 1, k >> 2});
    Vec3 sum = {0, 0, 0};
    float count = 0.0f;
    UNROLL
    for (u32 edge = 0; edge < 24; ++edge) {
        const u32 from = edge / 3, axis = edge % 3, to = from | 1 << axis;
        if (from == to || (levels[from] > 0.0f) == (levels[to] > 0.0f)) continue;
        const float t = levels[from] / (levels[from] - levels[to]);
        const auto along = [&](u32 k) { return k == axis ? t : static_cast<float>(from >> k & 1); };
        sum += Vec3{along(0), along(1), along(2)};
        count += 1.0f;
    }
    return sum * (1.0f / max(count, 1.0f));
}

// A cell's vertex, or NO_BLOCK if the cell has no memory.
FN u32 vertex_of(const BuildNet& a, u32 block, Node cell) {
    const u32 index = node_index(a, block, cell);
    if (index == NO_BLOCK) return NO_BLOCK;
    const u32 slab = index / SLAB_NODES, earlier = (1u << index % SLAB_NODES) - 1;
    return a.frame_offsets[slab] + count_bits(a.slab_cells[slab] & earlier);
}

// The quad across the edge from `node` along `axis`. It is empty if one of its vertices is missing.
FN Quad quad_across(const BuildNet& a, u32 block, Node node, u32 axis, bool starts_inside) {
    const Node u = {axis == 2, axis == 0, axis == 1}, v = {axis == 1, axis == 2, axis == 0};
    const u32 first = vertex_of(a, block, node), third = vertex_of(a, block, node - u - v);
    const u32 second = vertex_of(a, block, node - (starts_inside ? u : v));
    const u32 fourth = vertex_of(a, block, node - (starts_inside ? v : u));
    if (max(max(first, second), max(third, fourth)) >= a.net_vertices.count) return {};
    return {{first, second, third, first, third, fourth}};
}

FN void build_net(const BuildNet& a, u32 slab) {
    const u32 slabs = a.slab_cells.count, block = slab / 4;
    const u32 vertices = a.frame_offsets[slabs], quads = a.frame_offsets[2 * slabs] - vertices;
    if (slab == 0) a.part_counts[0].vertices = vertices, a.part_counts[0].quads = quads;
    for (u32 spare = quads + slab; spare < a.quads.count; spare += slabs) a.quads[spare] = {};
    if (block >= block_count(a) || !a.slab_cells[slab]) return;

    const Node origin = origin_of(a, block);
    u32 vertex = a.frame_offsets[slab], quad = a.frame_offsets[slabs + slab] - vertices;
    NO_UNROLL
    for (u32 left = a.slab_cells[slab]; left && vertex < a.net_vertices.count; left &= left - 1) {
        const u32 node = slab * SLAB_NODES + lowest_bit(left);
        const Node cell = within_block(node);
        a.net_vertices[vertex++] = {position_of(origin + cell) + place_in_cell(a, block, cell),
                                    node};
    }
    const Corners corners = corners_of(a, slab);
    NO_UNROLL
    for (u32 axis = 0; axis < 3; ++axis) {
        NO_UNROLL
        for (u32 left = crossings(corners, axis); left && quad < a.quads.count; left &= left - 1) {
            const u32 bit = lowest_bit(left);
            a.quads[quad++] = quad_across(a, block, within_block(slab * SLAB_NODES + bit), axis,
                                          corners.inside[0] >> bit & 1);
        }
    }
}
PASS(build_net, BuildNet, PER(slab_cells), FOR_DRAWING)
