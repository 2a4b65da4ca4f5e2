// The attribute table: the per-particle arrays that follow the particles through sorts and
// removals.
//
// Reordering, appending, resizing, snapshots and readback all come from this table. A feature's
// other per-particle arrays are ATTRIBUTE lines in its own types.h.
#pragma once
#include "particles/types.h"

// A new particle, from which each attribute takes its first value.
struct NewParticle {
    u32 id;
    Vec3 position, velocity;
    // Where it is drawn as coming from.
    Vec3 source;
    float age;
    SpawnValues values;
};

// The columns are the name, the record, the records for each particle, the flags, the chunk that
// saves it in a snapshot or "", and the first value. A chunk's name never changes once it is
// released.
//
// The flags say when the host allocates a buffer:
//   ALWAYS           in every system;
//   WITH_LIQUID      only in a system with liquid;
//   WITH_GRAINS      only in a system with grains;
//   ON_DEMAND        only once a feature asks for it;
//   DOUBLE_BUFFERED  twice, as is every row here;
//   KEPT             it outlasts a change of layout, but not one of capacity;
//   LASTING          it outlasts both, as every saved one does.
//
// clang-format off
#define REQUIRED_ATTRIBUTES(SORTED)                                                                \
    SORTED(point, Point, 1, ALWAYS, "positions", {born.position, born.id})                         \
    SORTED(motion, Motion, 1, ALWAYS, "velocities", {born.velocity, born.values.tag})

#define OPTIONAL_ATTRIBUTES(SORTED)                                                                \
    SORTED(density_state, DensityState, 1, WITH_LIQUID, "densities", {})                           \
    SORTED(calm, Calm, 1, WITH_LIQUID | ON_DEMAND, "calm", {})                                     \
    SORTED(viscous_history, HistoryBlock, 1 + a.list_room / 2, WITH_LIQUID | ON_DEMAND, "viscous history", {}) \
    SORTED(bonds, BondGroup, BOND_GROUPS, WITH_LIQUID | ON_DEMAND, "bonds", {})                    \
    SORTED(bond_traits, BondTraits, 1, WITH_LIQUID | ON_DEMAND, "bond traits", {})                 \
    SORTED(bond_state, BondState, 1, WITH_LIQUID | ON_DEMAND, "bond states", {})                   \
    SORTED(heat, Heat, 1, ON_DEMAND, "temperatures", {born.values.temperature, 0.0f, 0.0f, 0.0f})  \
    SORTED(grain, GrainState, 1, WITH_GRAINS, "grains", {})                                        \
    /* The index that a grain had when its contacts were listed, plus 1. */                        \
    SORTED(history_index, u32, 1, WITH_GRAINS | KEPT, "", {})                                      \
    /* Where the particle was as the step began, for frames and drains. */                         \
    SORTED(previous_point, Point, 1, ON_DEMAND, "", {born.source, born.id})                        \
    SORTED(life, Life, 1, ON_DEMAND, "ages", {born.age, born.values.lifetime})                     \
    /* What users' kernels have written. */                                                        \
    SORTED(external_acceleration, Vec3, 1, ON_DEMAND, "", {})                                      \
    SORTED(open_impact, OpenImpact, 1, ON_DEMAND | LASTING, "", {})                                \
    SORTED(neighborhood, Neighborhood, 1, ON_DEMAND, "", {})
// clang-format on

#define DECLARE(name, Type, ...) DECLARE_BUFFER(name, Type)
REQUIRED_ATTRIBUTES(DECLARE)
OPTIONAL_ATTRIBUTES(DECLARE)
#undef DECLARE

// From a liquid's pressure to the end of the substep.
ALIAS(pressure_point, PressurePoint, point_next)
// From a solver's forces to the end of the substep: the motion before those forces.
ALIAS(motion_before, Motion, motion_next)

// A particle's change of material in this step: 0 for none, or else 1 + the change's index in the
// low half, and the number of particles that it leaves in the high half. See heat/changes.h.
ATTRIBUTE(fate, u32, 1, ON_DEMAND)
FN u32 change_in(u32 fate) { return (fate & 0xffff) - 1; }
FN u32 copies_in(u32 fate) { return fate >> 16; }

// For `scatter_rows` and for bonds: the index that each particle has just been moved to, or
// REMOVED.
ATTRIBUTE(destination, u32, 1, ON_DEMAND)
constexpr u32 REMOVED = ~0u;

// Bases for the signature of a pass that moves particles to other indices, and of one that adds
// some.
#define AND_OPTIONAL(name, ...) , Optional<name>
using SwapsAttributes = Swaps<point, motion OPTIONAL_ATTRIBUTES(AND_OPTIONAL)>;
using WritesAttributes = Writes<point, motion OPTIONAL_ATTRIBUTES(AND_OPTIONAL)>;
#undef AND_OPTIONAL

template <typename T>
FN void copy_row(const T* from, T* to, u32 i, u32 place, u64 width) {
    if (width == 1) {
        to[place] = fetch(from + i);
        return;
    }
    NO_UNROLL
    for (u32 k = 0; k < width; ++k) to[place * width + k] = fetch(from + i * width + k);
}

// Bonds hold indices, so `move_bonds` moves them once all destinations are known.
FN void copy_row(const BondGroup*, BondGroup*, u32, u32, u64) {}

// Moves particle `i` to index `place`. The caller has read its point and its motion already. Where
// a pass cannot bind all the attributes, `scatter_rows` moves the optional ones afterward.
template <typename Args>
FN void move_attributes(const Args& a, u32 i, u32 place, Point point, Motion motion) {
    a.point_next[place] = point;
    a.motion_next[place] = motion;
    if (a.destination) a.destination[i] = place;
    if (!HAS_MANY_BINDINGS) return;
#define MOVE(name, Type, width, ...) \
    if (a.name) copy_row(a.name, a.name##_next, i, place, width);
    OPTIONAL_ATTRIBUTES(MOVE)
#undef MOVE
}

template <typename T>
FN void fill_row(T* to, u32 i, u64 width, T value) {
    for (u32 k = 0; k < width; ++k) to[i * width + k] = value;
}

// Where a pass cannot bind all the attributes, it skips those whose first value is `{}`, as
// `clear_rows` has run before it.
template <typename Args>
FN void initialize_attributes(const Args& a, u32 i, const NewParticle& born) {
#define INITIALIZE(name, Type, width, flags, chunk, ...)                      \
    if ((HAS_MANY_BINDINGS || sizeof(#__VA_ARGS__) > sizeof("{}")) && a.name) \
        fill_row<Type>(a.name, i, width, __VA_ARGS__);
    REQUIRED_ATTRIBUTES(INITIALIZE)
    OPTIONAL_ATTRIBUTES(INITIALIZE)
#undef INITIALIZE
}
