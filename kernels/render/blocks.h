// A sparse grid with a node at every whole multiple of the particle spacing, kept in blocks of 4³
// nodes. Its memory follows the particles, and not their AABB.
//
// The blocks' keys are in a hash set with ordered linear probing (Shun and Blelloch 2014): a larger
// key takes a slot from a smaller one, which moves on. So the set's layout, and with it the order
// of a mesh's vertices, does not depend on the order of insertion. A prefix sum then numbers the
// blocks.
#pragma once
#include "render/frame.h"

constexpr u32 NO_BLOCK = ~0u;
// A key that finds no slot within this many is dropped. The host then makes the set larger, up
// to its limit.
constexpr u32 MAX_SLOTS_TRIED = 64;

// Grid coordinates, which wrap.
using Node = Vector<u32>;

FN Node nearest_node(Vec3 at) {
    const auto round = [](float x) {
        return static_cast<u32>(floor_to_int(clamp(x + 0.5f, -1e9f, 1e9f)));
    };
    return {round(at.x), round(at.y), round(at.z)};
}

FN Vec3 position_of(Node node) {
    const auto real = [](u32 x) { return static_cast<float>(static_cast<i32>(x)); };
    return {real(node.x), real(node.y), real(node.z)};
}

// A linear hash of a block's coordinates, so that a neighbor's key is this key plus the offset's.
// Two blocks share a key only if they are thousands of nodes apart, at one of a few oblique
// offsets.
FN i32 block_key(Node block, i32 start = 0) {
    const u32 sum =
        static_cast<u32>(start) + block.x + block.y * 0x1c13fa9bu + block.z * 0x245e91e1u;
    return static_cast<i32>((sum & 0x3fffffffu) | 0x40000000u);
}

FN Node block_of(Node node) { return {node.x >> 2, node.y >> 2, node.z >> 2}; }

template <typename Args>
FN void insert_block(const Args& a, i32 key) {
    const u32 mask = a.block_keys.count - 1;
    u32 slot = hash(static_cast<u32>(key)) & mask;
    NO_UNROLL
    for (u32 probe = 0; probe < MAX_SLOTS_TRIED; ++probe, slot = (slot + 1) & mask) {
        // Most keys are there already, and a load is far cheaper than an atomic.
        i32 held = a.block_keys[slot];
        if (held < key) {
            held = atomic_max(&a.block_keys[slot], key);
            // Not only if `held` is 0: that store is compiled to after the loop, and with it
            // lavapipe loses blocks.
            a.frame_counts[slot] = 1;
        }
        if (held == 0 || held == key) return;
        key = held < key ? held : key;
    }
}

// The blocks that are in use, and have memory.
template <typename Args>
FN u32 block_count(const Args& a) {
    return min(a.block_numbers[a.block_keys.count], a.blocks.count);
}

template <typename Args>
FN u32 find_block(const Args& a, i32 key) {
    const u32 mask = a.block_keys.count - 1;
    u32 slot = hash(static_cast<u32>(key)) & mask;
    NO_UNROLL
    for (u32 probe = 1; probe < MAX_SLOTS_TRIED && a.block_keys[slot] > key; ++probe)
        slot = (slot + 1) & mask;
    const u32 block = a.block_numbers[slot];
    return a.block_keys[slot] == key && block < a.blocks.count ? block : NO_BLOCK;
}

// The index of the node at `at`, from -4 to 7 along each axis of `block`, or NO_BLOCK.
template <typename Args>
FN u32 node_index(const Args& a, u32 block, Node at) {
    const u32 link = ((at.x + 4) >> 2) + 3 * ((at.y + 4) >> 2) + 9 * ((at.z + 4) >> 2);
    const u32 other = a.blocks[block].links[link];
    const u32 index = other * BLOCK_NODES + (at.x & 3) + 4 * (at.y & 3) + SLAB_NODES * (at.z & 3);
    return other == NO_BLOCK ? NO_BLOCK : index;
}

FN Node within_block(Node node) { return {node.x & 3, node.y & 3, node.z & 3}; }
FN Node within_block(u32 index) { return within_block(Node{index, index >> 2, index >> 4}); }
// The k-th of the 27 offsets from -1 to 1, with x running fastest.
FN Node offset_of(u32 k) { return {k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1}; }

struct ClearBlocks : Launch, Writes<block_keys, part_counts> {};

FN void clear_blocks(const ClearBlocks& a, u32 slot) {
    a.block_keys[slot] = 0;
    if (slot == 0) a.part_counts[0] = {};
}
PASS(clear_blocks, ClearBlocks, PER(block_keys), FOR_DRAWING)

struct LinkBlocks : Launch,
                    Reads<block_keys, block_numbers>,
                    Writes<blocks, node_sums, node_owners, part_counts> {};

// Gives each numbered block its links and empty nodes.
FN void link_blocks(const LinkBlocks& a, u32 slot) {
    if (slot == 0) a.part_counts[0].blocks = a.block_numbers[a.block_keys.count];
    const i32 key = a.block_keys[slot];
    const u32 block = a.block_numbers[slot];
    if (key == 0 || block >= a.blocks.count) return;
    a.blocks[block].has_origin = 0;
    NO_UNROLL
    for (u32 k = 0; k < 27; ++k)
        a.blocks[block].links[k] = find_block(a, block_key(offset_of(k), key));
    for (u32 k = block * BLOCK_NODES; k < (block + 1) * BLOCK_NODES; ++k) {
        a.node_sums[k] = 0;
        a.node_owners[k] = 0;
    }
}
PASS(link_blocks, LinkBlocks, PER(block_keys), FOR_DRAWING)
