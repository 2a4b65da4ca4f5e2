// The hash grid and the neighbor lists.
#pragma once
#include "particles/attributes.h"

// The radius of a liquid's neighbor search, in particle spacings, and the most neighbors in a list.
// A particle at rest has about 44.
constexpr float NEIGHBOR_RADIUS = 2.2f;
constexpr u32 MAX_NEIGHBORS = 64;
// The limit in a system that also has grains. A liquid particle in their pores has about 66.
constexpr u32 MAX_WET_NEIGHBORS = 92;

// On a GPU, the entries of a neighbor list in one block, and the bits of each. See
// neighbors/lists.h.
constexpr u32 PACKED_GROUP = 6;
constexpr u32 NARROW_BITS = 21;

// A part of a neighbor list.
struct alignas(16) NeighborBlock {
    u32 words[4];
};

// The counting sort's scratch memory. The sort uses either `members` or, for spheres on a GPU,
// `cell_last`.
ATTRIBUTE(cell, u32, 1, ALWAYS)
ATTRIBUTE(arrival, u32, 1, ALWAYS)
ATTRIBUTE(members, u32, 1, ON_DEMAND)
BUFFER(cell_last, u32, a.tally_size, ON_DEMAND)
ALIAS(cell_count, u32, tally)
ALIAS(cell_start, u32, tally_offsets)

// Each particle's quantized position at the last sort, for spheres on a GPU. See
// neighbors/quantized.h.
ATTRIBUTE(quantized, u32, 1, ON_DEMAND)
UNIFORM(list_blocks, u32)
ATTRIBUTE(neighbors, NeighborBlock, a.list_blocks, WITH_LIQUID)

// These alias the sort's scratch memory, so they are valid until the next sort.
ALIAS(neighbor_count, u32, arrival)
// A liquid's density above the nominal one, as a fraction of it, or a grain's overlap along gravity
// in diameters.
ALIAS(compression, float, members)

// What a pass reads to walk the neighbor lists.
struct NeighborLists : Reads<neighbors, neighbor_count, list_room, capacity> {};
