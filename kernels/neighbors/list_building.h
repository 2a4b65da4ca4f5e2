// Builds the SPH neighbor lists from the hash grid.
#pragma once
#include "neighbors/lists.h"

struct BuildNeighborLists
    : Launch,
      Reads<step, capacity, list_room, materials, point, motion, cell_start, Optional<calm>>,
      Writes<state, neighbors, neighbor_count, density_state> {};

// A bit for each of the `count` particles from `first` on that is within √`limit` of `position`.
// `count` is from 1 to 32.
FN u32 near_bits(const Point* points, u32 first, u32 count, Vec3 position, float limit) {
    u32 bits = 0;
    const Point* row = points + (first + ((count - 1) & ~3u));
    NO_UNROLL
    for (u32 left = (count + 3) / 4; left > 0; --left, row -= 4) {
        UNROLL
        for (u32 k = 4; k-- > 0;) {
            const Vec3 d = fetch(row + k).position - position;
            bits = append_sign(bits, float_as_int(d.x * d.x + (d.y * d.y + (d.z * d.z - limit))));
        }
    }
    return bits & ~0u >> (32 - count);
}

// Up to 32 neighbors, as a bit mask over consecutive particles.
struct alignas(8) NearChunk {
    u32 first, bits;
};

// Writes particle `i`'s list of those within √`limit` that `is_listed` accepts, and their number in
// `listed`. Returns the number of all within that distance, as `list_near` does. If that is over
// ROOM, the list is not valid.
template <u32 ROOM, bool FILTERS, typename IsListed>
FN u32 write_list(const BuildNeighborLists& a, u32 i, float limit, IsListed is_listed,
                  u32& listed) {
    const Vec3 position = fetch(&a.point[i]).position;
    listed = 0;
    if constexpr (ON_GPU) {
        // The threads of a warp find very different numbers of neighbors in one run, but about the
        // same total. So the search keeps only bit masks, and one loop then writes the whole list.
        NearChunk chunks[ROOM];
        u32 count = 0, used = 0;
        const bool complete = for_each_run(a, position, [&](u32 begin, u32 end) INLINE_LAMBDA {
            NO_UNROLL
            for (u32 first = begin; first < end; first += 32) {
                u32 bits = near_bits(a.point, first, min(end - first, 32u), position, limit);
                if (i - first < 32) bits &= ~(1u << (i - first));
                count += count_bits(bits);
                for (u32 left = FILTERS ? bits : 0; left; left &= left - 1) {
                    if (!is_listed(first + lowest_bit(left))) bits ^= left & (0u - left);
                }
                listed += count_bits(bits);
                if (bits && count <= ROOM) chunks[used++] = {first, bits};
            }
        });
        if (!complete) return UNCOUNTED;
        if (count > ROOM) return count;
        NearChunk chunk = {0, 0};
        NO_UNROLL
        for (u32 place = 0, taken = 0; place * LIST_GROUP < listed; ++place) {
            ListGroup group;
            UNROLL
            for (u32 k = 0; k < LIST_GROUP; ++k) {
                if (!chunk.bits && taken < used) chunk = chunks[taken++];
                group.index[k] = chunk.bits ? chunk.first + lowest_bit(chunk.bits) : i;
                chunk.bits &= chunk.bits - 1;
            }
            store_group(a, i, place, group);
        }
        return count;
    } else {
        IndexList<ROOM> found;
        const u32 count = list_near(a, i, position, limit, found);
        if (count > ROOM) return count;
        for (u32 k = 0; FILTERS && k < count; ++k) {
            if (is_listed(found[k])) found[listed++] = found[k];
        }
        if (!FILTERS) listed = count;
        for (u32 k = 0; k < LIST_GROUP; ++k) found[listed + k] = i;
        for (u32 place = 0; place * LIST_GROUP < listed; ++place) {
            ListGroup group;
            for (u32 k = 0; k < LIST_GROUP; ++k) group.index[k] = found[place * LIST_GROUP + k];
            store_group(a, i, place, group);
        }
        return count;
    }
}

// With `GRAINS`, a grain lists only its liquid neighbors, and a liquid particle lists all.
template <bool GRAINS>
FN void list_neighbors(const BuildNeighborLists& a, u32 i) {
    constexpr u32 ROOM = GRAINS ? MAX_WET_NEIGHBORS : MAX_NEIGHBORS;
    if (i >= a.state->count) return;
    const u32 sleep = a.calm ? fetch(&a.calm[i].state) & SLEEP_BITS : AWAKE;
    if (sleep == DEEP) {
        a.neighbor_count[i] = SLEEPING;
        return;
    }
    const auto is_grain = [&](u32 j) INLINE_LAMBDA {
        return GRAINS && material_of(a, fetch(&a.motion[j].tag)).is_grain;
    };
    const bool lists_all = !is_grain(i);
    const auto is_listed = [&](u32 j) INLINE_LAMBDA { return lists_all || !is_grain(j); };
    const float reach = NEIGHBOR_RADIUS * 2.0f * a.step.radius;
    float limit = reach * reach;
    u32 listed;
    // On overflow the search is repeated with a smaller radius, so that the kept neighbors lie on
    // all sides.
    NO_UNROLL
    for (u32 attempt = 0;; ++attempt) {
        const u32 count = write_list<ROOM, GRAINS>(a, i, limit, is_listed, listed);
        if (count <= ROOM) break;
        if (attempt == 0) atomic_add(&a.state->crowded, 1);
        // Each truncated list measures a different density, and the difference must not create
        // pressure. So the rest density is measured again.
        a.density_state[i].rest = 0.0f;
        if (count == UNCOUNTED || attempt == 3) {
            listed = UNCOUNTED;
            break;
        }
        limit *= powf(0.8f * ROOM / static_cast<float>(count), 2.0f / 3.0f);
    }
    a.neighbor_count[i] = listed | (sleep == AWAKE ? 0 : SLEEPING);
}

FN void build_neighbor_lists(const BuildNeighborLists& a, u32 i) { list_neighbors<false>(a, i); }
PASS(build_neighbor_lists, BuildNeighborLists, PER_PARTICLE, FOR_LIQUID)
FN void build_wet_neighbor_lists(const BuildNeighborLists& a, u32 i) { list_neighbors<true>(a, i); }
PASS(build_wet_neighbor_lists, BuildNeighborLists, PER_PARTICLE, FOR_LIQUID | FOR_GRAINS)
