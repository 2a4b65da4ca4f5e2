// Where bonds are in memory, and the passes that move them.
//
// Between steps they are an attribute like any other, with a row for each particle. A GPU reads
// rows slowly, as each thread of a warp needs cache lines of its own. So there a step's first sort
// turns them into columns (a structure of arrays, of four words each), and its end turns them back.
#pragma once
#include "bonds/types.h"

constexpr u32 MAX_BONDS = BOND_GROUPS * BOND_LANES;
// The runs of four words in a `BondGroup`, and the first of each of its fields.
constexpr u32 GROUP_QUADS = 6, NEIGHBOR_QUAD = 0, LENGTH_QUAD = 2, MEAN_QUAD = 4;

// One particle's bonds. `Word` is `u32` or `const u32`.
template <typename Word>
struct BondRow {
    Word* first;
    // In words.
    u32 per_quad;
};

template <typename Word, typename Group>
FN BondRow<Word> bond_row(Group* bonds, u32 capacity, bool in_columns, u32 i) {
    const bool is_column = ON_GPU && in_columns;
    return {reinterpret_cast<Word*>(bonds) + 4 * (is_column ? i : i * BOND_GROUPS * GROUP_QUADS),
            is_column ? 4 * capacity : 4};
}

// During a step.
template <typename Args>
FN BondRow<u32> bonds_of(const Args& a, u32 i) {
    return bond_row<u32>(&a.bonds[0], a.capacity, true, i);
}

template <typename T, typename Word>
FN T* field_of(BondRow<Word> row, u32 field, u32 slot) {
    const u32 quad = slot / BOND_LANES * GROUP_QUADS + field + slot % BOND_LANES / 4;
    return reinterpret_cast<T*>(row.first + (quad * row.per_quad + slot % 4));
}

FN u32& neighbor_at(BondRow<u32> row, u32 slot) { return *field_of<u32>(row, NEIGHBOR_QUAD, slot); }
FN float& length_at(BondRow<u32> row, u32 slot) { return *field_of<float>(row, LENGTH_QUAD, slot); }

// The group whose first slot is `first`.
template <typename Word>
FN BondGroup load_bonds(BondRow<Word> row, u32 first) {
    if constexpr (!ON_GPU) return *field_of<const BondGroup>(row, 0, first);
    BondGroup group;
    UNROLL
    for (u32 lane = 0; lane < BOND_LANES; lane += 4) {
        load_four(group.neighbor + lane, field_of<const u32>(row, NEIGHBOR_QUAD, first + lane));
        load_four(group.length + lane, field_of<const float>(row, LENGTH_QUAD, first + lane));
        load_four(group.mean_stretch + lane, field_of<const float>(row, MEAN_QUAD, first + lane));
    }
    return group;
}

template <typename T>
FN void store_lanes(BondRow<u32> row, u32 field, u32 first, const T (&lanes)[BOND_LANES]) {
    store_four(field_of<T>(row, field, first), lanes);
    store_four(field_of<T>(row, field, first + 4), lanes + 4);
}

FN void store_bonds(BondRow<u32> row, u32 first, const BondGroup& group) {
    store_lanes(row, NEIGHBOR_QUAD, first, group.neighbor);
    store_lanes(row, LENGTH_QUAD, first, group.length);
    store_lanes(row, MEAN_QUAD, first, group.mean_stretch);
}

struct MoveBonds : Launch, Reads<state, capacity, destination>, Writes<bonds> {
    Span<const BondGroup> from;
    u32 from_columns;
    u32 to_columns;
};

// Follows any pass that moves particles to other indices.
FN void move_bonds(const MoveBonds& a, u32 old) {
    const u32 count = a.state->count, i = old < count ? a.destination[old] : REMOVED;
    if (i == REMOVED) return;
    const auto from = bond_row<const u32>(&a.from[0], a.capacity, a.from_columns, old);
    NO_UNROLL
    for (u32 first = 0; first < MAX_BONDS; first += BOND_LANES) {
        BondGroup group = load_bonds(from, first);
        UNROLL
        for (u32 lane = 0; lane < BOND_LANES; ++lane) {
            const u32 j = group.neighbor[lane], moved = j < count ? a.destination[j] : REMOVED;
            group.neighbor[lane] = moved == REMOVED ? i : moved;
            if (moved == REMOVED) group.length[lane] = 0.0f;
        }
        store_bonds(bond_row<u32>(&a.bonds[0], a.capacity, a.to_columns, i), first, group);
    }
}
PASS(move_bonds, MoveBonds, PER_PARTICLE, FOR_BONDS)

struct PutBondsInRows : Launch, Reads<state, capacity>, Swaps<bonds> {};

FN void put_bonds_in_rows(const PutBondsInRows& a, u32 i) {
    if (i >= a.state->count) return;
    const auto from = bond_row<const u32>(&a.bonds[0], a.capacity, true, i);
    const auto to = bond_row<u32>(&a.bonds_next[0], a.capacity, false, i);
    NO_UNROLL
    for (u32 first = 0; first < MAX_BONDS; first += BOND_LANES)
        store_bonds(to, first, load_bonds(from, first));
}
PASS(put_bonds_in_rows, PutBondsInRows, PER_PARTICLE, FOR_BONDS)
