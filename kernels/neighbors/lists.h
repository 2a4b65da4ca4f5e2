// SPH neighbor lists (Verlet lists), which are reused for several substeps: their layout, and how
// to read them. neighbors/list_building.h writes them.
//
// On a CPU each list is contiguous, with a word for each index. On a GPU, where reading the lists
// is most of a substep's memory traffic, a block of 16 bytes holds the low NARROW_BITS of
// PACKED_GROUP indices, and the blocks of adjacent particles are interleaved so that loads
// coalesce. If the capacity needs more bits, a word for each block follows all the blocks.
#pragma once
#include "neighbors/grid.h"
#include "particles/materials.h"

// Lists are read in groups of this many entries, and padded with the particle's own index.
constexpr u32 LIST_GROUP = ON_GPU ? PACKED_GROUP : SIMD_WIDTH;

// A list at rest has no more groups on a GPU.
constexpr u32 USUAL_GROUPS = 8;

struct ListGroup {
    u32 index[LIST_GROUP];
};

struct PackedGroup {
    NeighborBlock low;
    // Four more bits of each index.
    u32 high;
};

constexpr u32 NARROW_MASK = (1u << NARROW_BITS) - 1;

template <typename Args>
FN bool has_high_bits(const Args& a) {
    return a.capacity > 1u << NARROW_BITS;
}

// Where a group's high bits are, in words from the start of `neighbors`.
template <typename Args>
FN u32 high_bits_index(const Args& a, u32 i, u32 group) {
    return (4 * ((a.list_room + PACKED_GROUP - 1) / PACKED_GROUP) + group) * a.capacity + i;
}

template <typename Args>
FN PackedGroup load_packed(const Args& a, u32 i, u32 group) {
    PackedGroup packed = {fetch_once(a.neighbors + (group * a.capacity + i)), 0};
    if (has_high_bits(a))
        packed.high = reinterpret_cast<const u32*>(a.neighbors)[high_bits_index(a, i, group)];
    return packed;
}

// Each pair of words holds three indices.
FN ListGroup unpack(const PackedGroup& packed) {
    ListGroup group;
    UNROLL
    for (u32 k = 0; k < LIST_GROUP; ++k) {
        const u32 first = packed.low.words[k / 3 % 2 * 2],
                  second = packed.low.words[k / 3 % 2 * 2 + 1];
        group.index[k] = k % 3 == 0 ? first & NARROW_MASK
                         : k % 3 == 1
                             ? (first >> NARROW_BITS | second << (32 - NARROW_BITS)) & NARROW_MASK
                             : second >> (2 * NARROW_BITS - 32);
    }
    if (packed.high) {
        UNROLL
        for (u32 k = 0; k < LIST_GROUP; ++k)
            group.index[k] |= (packed.high >> 4 * k & 15) << NARROW_BITS;
    }
    return group;
}

FN PackedGroup pack(const ListGroup& group) {
    PackedGroup packed = {};
    UNROLL
    for (u32 k = 0; k < LIST_GROUP; ++k) {
        const u32 low = group.index[k] & NARROW_MASK, pair = k / 3 % 2 * 2;
        if (k % 3 != 2) packed.low.words[pair] |= low << k % 3 * NARROW_BITS;
        if (k % 3 == 1) packed.low.words[pair + 1] |= low >> (32 - NARROW_BITS);
        if (k % 3 == 2) packed.low.words[pair + 1] |= low << (2 * NARROW_BITS - 32);
        packed.high |= group.index[k] >> NARROW_BITS << 4 * k;
    }
    return packed;
}

template <typename Args>
FN const u32* unpacked_list(const Args& a, u32 i) {
    return reinterpret_cast<const u32*>(a.neighbors) + i * a.list_room;
}

template <typename Args>
FN void store_group(const Args& a, u32 i, u32 place, const ListGroup& group) {
    u32* words = reinterpret_cast<u32*>(a.neighbors);
    if constexpr (ON_GPU) {
        const PackedGroup packed = pack(group);
        a.neighbors[place * a.capacity + i] = packed.low;
        if (has_high_bits(a)) words[high_bits_index(a, i, place)] = packed.high;
    } else {
        for (u32 k = 0; k < LIST_GROUP; ++k)
            words[i * a.list_room + place * LIST_GROUP + k] = group.index[k];
    }
}

// Added to the `neighbor_count` of a liquid particle that sleeps. See sph/sleep.h.
constexpr u32 SLEEPING = 1u << 30;

template <typename Args>
FN bool is_asleep(const Args& a, u32 i) {
    return fetch(&a.neighbor_count[i]) / SLEEPING == 1;
}

// Whether it sleeps with no list.
template <typename Args>
FN bool is_deep_asleep(const Args& a, u32 i) {
    return fetch(&a.neighbor_count[i]) == SLEEPING;
}

template <typename Args>
FN u32 neighbor_count_of(const Args& a, u32 i) {
    const u32 count = fetch(&a.neighbor_count[i]);
    return count == UNCOUNTED ? 0 : count % SLEEPING;
}

// Calls `visit(j)` for the listed neighbors, SIMD_WIDTH at a time. Lists are padded with `i`.
// Returns 1 - padding, the weight that makes the self term count once.
template <typename Args, typename Visit>
FN float for_each_neighbor(const Args& a, u32 i, Visit visit) {
    const u32 count = neighbor_count_of(a, i);
    u32 visited = 0;
    if constexpr (ON_GPU) {
        // The next group is loaded while the current one is processed.
        PackedGroup next = load_packed(a, i, 0);
        UNROLL
        for (u32 place = 1; place < USUAL_GROUPS; ++place) {
            if (place * LIST_GROUP < count) prefetch(a.neighbors + (place * a.capacity + i));
        }
        NO_UNROLL
        for (u32 place = 1; visited < count; ++place) {
            const ListGroup group = unpack(next);
            visited += LIST_GROUP;
            if (visited < count) next = load_packed(a, i, place);
            UNROLL
            for (u32 k = 0; k < LIST_GROUP; ++k) visit(indices_at(&group.index[k]));
        }
    } else {
        // The lists are too far apart for the processor to foresee.
        const u32* later = unpacked_list(a, min(i + 4, a.capacity - 1));
        for (u32 k = 0; k <= count; k += 16) prefetch(later + k);
        const u32* list = unpacked_list(a, i);
        for (; visited < count; visited += SIMD_WIDTH) visit(indices_at(list + visited));
    }
    return 1.0f - static_cast<float>(static_cast<i32>(visited - count));
}

// Shifts the group down by one entry, and puts `last` at its end.
FN void shift_in(ListGroup& group, u32 last) {
    UNROLL
    for (u32 k = 1; k < LIST_GROUP; ++k) group.index[k - 1] = group.index[k];
    group.index[LIST_GROUP - 1] = last;
}

// Calls `visit(j)` for each listed neighbor on its own, with no padding. `visit` may overwrite the
// groups that have been passed.
template <typename Args, typename Visit>
FN void for_each_listed(const Args& a, u32 i, Visit visit) {
    ListGroup group = {};
    NO_UNROLL
    for (u32 k = 0, count = neighbor_count_of(a, i); k < count; ++k) {
        if (ON_GPU && k % LIST_GROUP == 0) group = unpack(load_packed(a, i, k / LIST_GROUP));
        visit(ON_GPU ? group.index[0] : unpacked_list(a, i)[k]);
        if (ON_GPU) shift_in(group, i);
    }
}

// Removes the neighbors that `is_kept` refuses from particle `i`'s list.
template <typename Args, typename IsKept>
FN void filter_list(const Args& a, u32 i, IsKept is_kept) {
    ListGroup pending = {};
    u32 count = 0;
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        if (!is_kept(j)) return;
        shift_in(pending, j);
        if (++count % LIST_GROUP == 0) store_group(a, i, count / LIST_GROUP - 1, pending);
    });
    if (count == neighbor_count_of(a, i)) return;
    a.neighbor_count[i] = count | (a.neighbor_count[i] & SLEEPING);
    if (count % LIST_GROUP == 0) return;
    NO_UNROLL
    for (u32 k = count % LIST_GROUP; k < LIST_GROUP; ++k) shift_in(pending, i);
    store_group(a, i, count / LIST_GROUP, pending);
}
