// Stream compaction of the particles that a part of a frame draws one by one:
//   SELECT_LOOSE    those that the mesh leaves out, which shrink as it grows over them;
//   SELECT_EXPOSED  spheres that other spheres do not hide from every side;
//   SELECT_SAMPLE   an even sample that stays the same from frame to frame.
#pragma once
#include "render/field.h"

// A particle has its full size at this level, and none at the next.
constexpr float LOOSE_LEVEL = -0.25f, COVERED_LEVEL = -0.07f;
// A sphere is hidden if the level is above this at its node, and two nodes away along each axis.
// About three layers then cover it.
constexpr float PACKED_LEVEL = 0.3f;
// A camera inside a heap sees the spheres within this many spacings of its near plane.
constexpr float SEEN_FROM_INSIDE = 12.0f;

// The size to draw a particle with, as in `Vertex::color`, or 0 to leave it out.
template <typename Args>
FN u32 selected_size(const Args& a, u32 i) {
    if (!is_among(a, i, a.frame.slots)) return 0;
    const Shown own = shown(a, i);
    if (a.frame.selection == SELECT_SAMPLE) return hash(own.id) % a.frame.thinning ? 0 : 8;

    const bool is_loose = a.frame.selection == SELECT_LOOSE;
    const Vec3 position = in_grid(a, own.position);
    const Node node = nearest_node(position), cell = within_block(node);
    const u32 block = find_block(a, block_key(block_of(node)));
    if (block == NO_BLOCK) return is_loose ? 15 : own_size(a, i);
    if (is_loose) {
        const Vec3 offset = position - position_of(node);
        const float level = sample_level(a, block, cell, offset).level;
        return byte_of(15.0f * sqrtf(smoothstep(COVERED_LEVEL, LOOSE_LEVEL, level)));
    }
    float least = FAR;
    UNROLL
    for (u32 k = 0; k < 7; ++k) {
        const Node aside = Node{k / 2 == 0, k / 2 == 1, k / 2 == 2} * (k & 1 ? 2u : 0u - 2u);
        least = min(least, level_at(a, block, cell + aside));
    }
    const float beyond = length(own.position - a.frame.eye) - a.frame.nearest;
    const bool is_near = beyond < SEEN_FROM_INSIDE * 2.0f * a.step.radius;
    return least > PACKED_LEVEL && !is_near ? 0 : own_size(a, i);
}

struct SparseField : Reads<block_keys, block_numbers, blocks, node_levels> {};

struct CountSelected : Coloring, SparseField, Writes<frame_counts, part_counts> {};

// Also finds out whether the part's particles all look alike.
FN void count_selected(const CountSelected& a, u32 i) {
    if (!is_among(a, i, a.frame.slots)) return;
    a.frame_counts[i] = selected_size(a, i) != 0;
    const i32 word =
        static_cast<i32>(with_color(slot_of(fetch(&a.motion[i].tag)) << 24, color_of(a, i)));
    i32* const range = a.part_counts[0].color_range;
    if (word > range[0]) atomic_max(&range[0], word);
    if ((word ^ 0x7fffffff) > range[1]) atomic_max(&range[1], word ^ 0x7fffffff);
}
PASS(count_selected, CountSelected, PER_PARTICLE, FOR_DRAWING)

struct WriteSelected : WriteFrame, SparseField, Reads<frame_offsets>, Writes<part_counts> {};

// Needs a thread for each particle, and for each vertex.
FN void write_selected(const WriteSelected& a, u32 i) {
    const u32 count = a.state->count, selected = a.frame_offsets[count];
    if (i == 0 && a.frame.selection != SELECT_SAMPLE) a.part_counts[0].selected = selected;
    if (i >= selected && i < a.vertices.count) a.vertices[i] = {};
    if (i < count && a.frame_offsets[i + 1] > a.frame_offsets[i])
        write_particle(a, i, a.frame_offsets[i], selected_size(a, i));
}
PASS(write_selected, WriteSelected, PER_PARTICLE, FOR_DRAWING)
