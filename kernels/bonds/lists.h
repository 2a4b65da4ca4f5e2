// Bond lists: which pairs of particles are joined. They are brought up to date in each
// neighbor-list build.
//
// Both particles of a pair store the bond, and change it by the same arithmetic, so their forces
// cancel. A bond keeps its slot for life, and outlasts its pair's leaving the neighbor lists.
#pragma once
#include "bonds/storage.h"
#include "neighbors/lists.h"

// Bits of `bond_flags`. A fresh particle is new, or has a new material. A welding one joins
// whatever it touches. A suspect one may lack a bond that its neighbor has.
constexpr u32 BONDABLE = 1, FRESH = 2, WELDING = 4, SUSPECT = 8;
// Bits of `BondState::flags`: the particle's bonds have been listed, and it is stuck to a wall.
// Its high half is the hash of the particle's lump.
constexpr u32 LISTED = 1, STUCK = 2, LUMP_BITS = 0xffff0000;

// A solid has flaws, along which it cracks. Without them it would shatter to powder. They divide it
// into lumps: the Voronoi cells of a jittered lattice whose pitch is this many spacings.
constexpr float LUMP_SIZE = 5.0f;

LARGE_FN u32 lump_at(const StepParams& p, Vec3 position) {
    const Vec3 place =
        min(max(position * (0.5f / (LUMP_SIZE * p.radius)), Vec3{-1e9f, -1e9f, -1e9f}),
            Vec3{1e9f, 1e9f, 1e9f});
    float nearest = FAR;
    u32 lump = 0;
    NO_UNROLL
    for (u32 corner = 0; corner < 8; ++corner) {
        const auto site = [corner](float x, u32 axis) {
            return floor_to_int(x) + static_cast<i32>(corner >> axis & 1);
        };
        const i32 x = site(place.x, 0), y = site(place.y, 1), z = site(place.z, 2);
        const u32 seed =
            hash(hash(hash(static_cast<u32>(x)) + static_cast<u32>(y)) + static_cast<u32>(z));
        const Vec3 d = Vec3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)} +
                       random_in_cube(seed) * 0.4f - place;
        if (dot(d, d) < nearest) nearest = dot(d, d), lump = seed;
    }
    return lump & LUMP_BITS;
}

template <typename Args>
FN void drop_bond(const Args& a, u32 i, u32 slot) {
    neighbor_at(bonds_of(a, i), slot) = i;
    length_at(bonds_of(a, i), slot) = 0.0f;
}

// The pressure that has lasted, divided by the unit of density.
FN float lasting_pressure(const LiquidParams& liquid, DensityState density) {
    return max(density.recent, 0.0f) * liquid.sound_speed * liquid.sound_speed;
}

struct FlagBondable : Launch,
                      Reads<state, step, liquid, rheologies, point, motion, density_state>,
                      Writes<bond_state, bond_traits, bond_flags> {};

// Runs after the neighbor lists are built and culled.
FN void flag_bondable(const FlagBondable& a, u32 i) {
    if (i >= a.state->count) return;
    const Rheology& rheology = a.rheologies[slot_of(fetch(&a.motion[i].tag))];
    const u32 flags = a.bond_state[i].flags;
    if (rheology.modulus == 0.0f) {
        if (flags) a.bond_state[i] = {};
        a.bond_flags[i] = 0;
        return;
    }
    if (!(flags & LISTED)) {
        a.bond_state[i].flags = LISTED | STUCK | lump_at(a.step, fetch(&a.point[i]).position);
        a.bond_traits[i] = {1.0f, 0.0f, rheology.breaking_strain, 0.0f};
    }
    const DensityState density = a.density_state[i];
    const bool welds = lasting_pressure(a.liquid, density) >= rheology.welding_pressure;
    // A neighbor list that was cut short has reset the rest density.
    a.bond_flags[i] = BONDABLE | (flags & LISTED ? 0 : FRESH) | (welds ? WELDING : 0) |
                      (density.rest == 0.0f ? SUSPECT : 0);
}
PASS(flag_bondable, FlagBondable, PER_PARTICLE, FOR_BONDS)

struct ListBonds : Launch,
                   NeighborLists,
                   Reads<state, step, point>,
                   Writes<bonds, bond_state, bond_flags> {};

// Drops the bonds whose other particle has changed, and welds contacts. Returns a bit for each
// bond that is left, and writes its neighbor to `partners`.
FN u32 review_bonds(const ListBonds& a, u32 i, u32 own, u32 (&partners)[MAX_BONDS]) {
    u32 live = 0;
    BondGroup group = {};
    UNROLL
    for (u32 slot = 0; slot < MAX_BONDS; ++slot) {
        if (slot % BOND_LANES == 0) group = load_bonds(bonds_of(a, i), slot);
        const u32 j = group.neighbor[slot % BOND_LANES];
        const float length = group.length[slot % BOND_LANES];
        const u32 other = length == 0.0f ? 0 : a.bond_flags[j];
        const bool is_live = other & BONDABLE && !((own | other) & FRESH);
        if (!is_live && length != 0.0f) drop_bond(a, i, slot);
        if (is_live && length < 0.0f && (own | other) & WELDING)
            length_at(bonds_of(a, i), slot) = -length;
        partners[slot] = is_live ? j : REMOVED;
        live |= static_cast<u32>(is_live) << slot;
    }
    return live;
}

// Joins each pair within BOND_RADIUS that has no bond yet, at its present distance. The bond is a
// mere contact unless one of the two is fresh or welding.
FN void list_bonds(const ListBonds& a, u32 i) {
    if (i >= a.state->count) return;
    const u32 own = a.bond_flags[i];
    if (!(own & BONDABLE)) return;
    u32 partners[MAX_BONDS];
    u32 live = review_bonds(a, i, own, partners), unlisted = live;
    bool is_suspect = false;
    const Vec3 position = fetch(&a.point[i]).position;
    const auto spacings_to = [&](u32 j) INLINE_LAMBDA {
        return length(fetch(&a.point[j]).position - position) * (0.5f / a.step.radius);
    };
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        u32 known = 0;
        UNROLL
        for (u32 slot = 0; slot < MAX_BONDS; ++slot) known |= partners[slot] == j ? 1u << slot : 0;
        unlisted &= ~known;
        if (known) return;
        const float distance = spacings_to(j);
        if (!(distance < BOND_RADIUS)) return;
        const u32 other = a.bond_flags[j];
        if (!(other & BONDABLE)) return;
        is_suspect |= live == ~0u;
        if (live == ~0u) return;
        const u32 slot = lowest_bit(~live);
        const BondRow<u32> row = bonds_of(a, i);
        neighbor_at(row, slot) = j;
        length_at(row, slot) = (own | other) & (FRESH | WELDING) ? distance : -distance;
        *field_of<float>(row, MEAN_QUAD, slot) = 0.0f;
        live |= 1u << slot;
    });
    // A near particle that is not listed is behind a wall, such as a blade.
    NO_UNROLL
    for (; unlisted; unlisted &= unlisted - 1) {
        const u32 slot = lowest_bit(unlisted);
        if (spacings_to(neighbor_at(bonds_of(a, i), slot)) > 0.99f * NEIGHBOR_RADIUS) continue;
        drop_bond(a, i, slot);
        live ^= 1u << slot;
        is_suspect = true;
    }
    a.bond_state[i].live = live;
    if (is_suspect) atomic_or(&a.bond_flags[i], SUSPECT);
}
PASS(list_bonds, ListBonds, PER_PARTICLE, FOR_BONDS)

struct PairBonds : Launch, Reads<state, capacity, bond_state, bond_flags>, Writes<bonds> {};

// Drops each bond that the other particle lacks. That leaves alone the slots that others look for,
// so the order of threads does not matter.
FN void pair_bonds(const PairBonds& a, u32 i) {
    if (i >= a.state->count) return;
    const u32 live = a.bond_state[i].live;
    u32 doubtful = 0;
    BondGroup group = {};
    UNROLL
    for (u32 slot = 0; slot < MAX_BONDS; ++slot) {
        if (slot % BOND_LANES == 0 && live >> slot) group = load_bonds(bonds_of(a, i), slot);
        const u32 j = live >> slot & 1 ? group.neighbor[slot % BOND_LANES] : i;
        doubtful |= fetch(&a.bond_flags[j]) & SUSPECT ? 1u << slot : 0;
    }
    NO_UNROLL
    for (u32 left = doubtful & live; left; left &= left - 1) {
        const u32 slot = lowest_bit(left), j = neighbor_at(bonds_of(a, i), slot);
        bool is_mutual = false;
        NO_UNROLL
        for (u32 theirs = a.bond_state[j].live; theirs && !is_mutual; theirs &= theirs - 1) {
            is_mutual = neighbor_at(bonds_of(a, j), lowest_bit(theirs)) == i;
        }
        if (!is_mutual) drop_bond(a, i, slot);
    }
}
PASS(pair_bonds, PairBonds, PER_PARTICLE, FOR_BONDS)
