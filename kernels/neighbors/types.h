// The hash grid and the neighbor lists.
#pragma once
#include "particles/attributes.h"

// How far a liquid particle looks for neighbours, in particle spacings, and how many it can list.
// At rest it has about 44.
constexpr float NEIGHBOR_RADIUS = 2.2f;
constexpr u32 MAX_NEIGHBORS = 64;
// The same where there are grains too, in whose pores it has about 66.
constexpr u32 MAX_WET_NEIGHBORS = 92;

// Four entries of a neighbour list.
struct alignas(16) NeighborGroup {
    u32 index[4];
};

// The counting sort's working memory. It uses either `members` or, for spheres on a GPU,
// `cell_last`.
ATTRIBUTE(cell, u32, 1, ALWAYS)
ATTRIBUTE(arrival, u32, 1, ALWAYS)
ATTRIBUTE(members, u32, 1, ON_DEMAND)
BUFFER(cell_last, u32, a.tally_size, ON_DEMAND)
ALIAS(cell_count, u32, tally)
ALIAS(cell_start, u32, tally_offsets)

// Each particle's position at the last sort, for spheres on a GPU. See neighbors/quantized.h.
ATTRIBUTE(quantized, u32, 1, ON_DEMAND)
ATTRIBUTE(neighbors, NeighborGroup, a.list_room / 4, WITH_LIQUID)

// These borrow the sort's memory, and so last until the next sort.
ALIAS(neighbor_count, u32, arrival)
// A liquid's density above its rest density, or a grain's overlap along gravity in diameters.
ALIAS(compression, float, members)

// What a pass reads to walk the neighbor lists.
struct NeighborLists : Reads<neighbors, neighbor_count, list_room, capacity> {};
