// Liquid sleep: far from anything restless, particles stand still and keep their pressure.
//
// Space is cut into blocks. As a step begins, each restless particle flags its block, and liquid is
// awake in and around the flagged blocks. That margin is calm liquid, so a wave makes it restless,
// and wakes the next block, before the wave meets the sleepers. Those next to the margin doze: they
// have neighbor lists, and their pressure answers to what presses on them. Otherwise the margin
// would creep into them, and burst out as they woke. The rest sleep deeply, with no lists.
#pragma once
#include "collision/bvh.h"
#include "collision/contacts.h"
#include "sph/calm.h"

// In spacings: the side of a block, and how far around a flagged one liquid is awake. It dozes up
// to half a block away.
constexpr float SLEEP_BLOCK = 16.0f, AWAKE_MARGIN = 5.0f;
// In spacings: liquid is restless this near to the swept AABB of a collider that moves or takes
// impulses.
constexpr float COLLIDER_MARGIN = 3.0f;
// The most points of its path in a step at which a particle flags blocks.
constexpr float MAX_PATH_POINTS = 8.0f;

FN Vec3 in_blocks(const StepParams& p, Vec3 position) {
    const Vec3 place = position * (0.5f / (SLEEP_BLOCK * p.radius));
    return min(max(Vec3{place.x, place.y, p.is_planar ? 0.5f : place.z}, Vec3{-1e9f, -1e9f, -1e9f}),
               Vec3{1e9f, 1e9f, 1e9f});
}

// A block's bit in `restless_blocks`. Blocks that share one only wake each other.
FN u32 block_bit(Vec3 place) {
    const auto part = [](float x, u32 factor) {
        return static_cast<u32>(floor_to_int(x)) * factor;
    };
    return hash(part(place.x, 1) + part(place.y, 0x9e3779b1u) + part(place.z, 0x85ebca6bu)) %
           (32 * RESTLESS_WORDS);
}

template <typename Args>
FN void flag_block(const Args& a, Vec3 position) {
    const u32 bit = block_bit(in_blocks(a.step, position));
    if (!(a.restless_blocks[bit / 32] >> bit % 32 & 1))
        atomic_or(&a.restless_blocks[bit / 32], 1u << bit % 32);
}

// The distance in spacings to the nearest flagged block, along the farthest axis. FAR if that is
// over half a block.
template <typename Args>
FN float distance_to_flagged(const Args& a, Vec3 position) {
    const Vec3 place = in_blocks(a.step, position);
    const Vec3 center =
        Vec3{floorf(place.x), floorf(place.y), floorf(place.z)} + Vec3{0.5f, 0.5f, 0.5f};
    const Vec3 off = place - center, side = {sign(off.x), sign(off.y), sign(off.z)};
    float nearest = FAR;
    UNROLL
    for (u32 corner = 0; corner < 8; ++corner) {
        const Vec3 over = {static_cast<float>(corner & 1), static_cast<float>(corner >> 1 & 1),
                           static_cast<float>(corner >> 2)};
        const u32 bit = block_bit(center + side * over);
        const Vec3 gap = (Vec3{0.5f, 0.5f, 0.5f} - abs(off)) * over;
        if (fetch(&a.restless_blocks[bit / 32]) >> bit % 32 & 1)
            nearest = min(max(gap.x, max(gap.y, gap.z)) * SLEEP_BLOCK, nearest);
    }
    return nearest;
}

struct ClearRestlessBlocks : Launch, Writes<restless_blocks> {};

FN void clear_restless_blocks(const ClearRestlessBlocks& a, u32 word) {
    a.restless_blocks[word] = 0;
}
PASS(clear_restless_blocks, ClearRestlessBlocks, PER(restless_blocks), FOR_LIQUID)

struct FlagRestless : Scene,
                      Reads<state, capacity, has_active_colliders, point, motion, Optional<nearby>,
                            Optional<contacts>>,
                      Writes<calm, restless_blocks> {
    // A hash of the system's settings, and the length of the step.
    u32 settings;
    float seconds;
};

// A hash of what holds a sleeper in place, besides other liquid.
FN u32 surroundings_of(const FlagRestless& a, u32 i, Vec3 position, u32 tag) {
    const auto mix = [](u32 sum, float x) { return hash(sum + static_cast<u32>(float_as_int(x))); };
    u32 sum = mix(mix(mix(a.settings + slot_of(tag), position.x), position.y), position.z);
    for_each_contact(stored_contacts(a, i), [&](const Contact& contact)
                                                INLINE_LAMBDA { sum += mix(0, contact.distance); });
    return sum & ~SLEEP_BITS;
}

FN bool is_near_active_collider(const FlagRestless& a, Vec3 position) {
    bool found = false;
    const float reach = COLLIDER_MARGIN * 2.0f * a.step.radius;
    for_each_collider(a, position, position, reach, [&](u32 k) INLINE_LAMBDA {
        const Collider& own = a.colliders[k];
        found |= own.moment_scale + own.shape.speed + dot(own.velocity, own.velocity) +
                     dot(own.angular_velocity, own.angular_velocity) >
                 0.0f;
    });
    return found;
}

// Runs after a step's first search for contacts.
FN void flag_restless(const FlagRestless& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 position = fetch(&a.point[i]).position;
    const auto [velocity, tag] = fetch(&a.motion[i]);
    Calm calm = a.calm[i];
    const u32 surroundings = surroundings_of(a, i, position, tag);
    const bool is_disturbed =
        (calm.state & SLEEP_BITS) == AWAKE
            ? !is_slower(a.step, velocity, CALM_JITTER)
            : dot(velocity, velocity) > 0.0f || surroundings != (calm.state & ~SLEEP_BITS);
    if (is_disturbed || is_embedded(tag) ||
        (a.has_active_colliders && !is_restless(calm) && is_near_active_collider(a, position)))
        calm.seconds = 0.0f;
    calm.state = surroundings;
    a.calm[i] = calm;
    if (!is_restless(calm)) return;
    const Vec3 path = velocity * a.seconds;
    const float points =
        min(floorf(length(path) / (AWAKE_MARGIN * a.step.radius)), MAX_PATH_POINTS);
    flag_block(a, position);
    NO_UNROLL
    for (float point = 1.0f; point <= points; ++point)
        flag_block(a, position + path * (point / points));
}
PASS(flag_restless, FlagRestless, PER_PARTICLE, FOR_LIQUID)

struct NearFlagged : Launch, Reads<state, step, point, restless_blocks>, Writes<calm> {};

struct AssignSleep : NearFlagged {
    // The state of those far from any flagged block.
    u32 deepest;
};

// Runs after `flag_restless`. The step's neighbor-list builds put its result into effect.
FN void assign_sleep(const AssignSleep& a, u32 i) {
    if (i >= a.state->count || is_restless(a.calm[i])) return;
    const float distance = distance_to_flagged(a, fetch(&a.point[i]).position);
    // Drift matters only beside sleepers, and a flagged block has none.
    if (distance == 0.0f) a.calm[i].first_head = a.calm[i].head;
    a.calm[i].state |= distance < AWAKE_MARGIN ? AWAKE : distance < FAR ? DOZING : a.deepest;
}
PASS(assign_sleep, AssignSleep, PER_PARTICLE, FOR_LIQUID)

struct FlagRemoved : Launch,
                     Reads<state, step, point, calm, tally_offsets>,
                     Writes<restless_blocks> {};

// Runs before `compact_survivors`.
FN void flag_removed_sleepers(const FlagRemoved& a, u32 i) {
    if (i < a.state->count && a.tally_offsets[i + 1] == a.tally_offsets[i] &&
        (a.calm[i].state & SLEEP_BITS) != AWAKE)
        flag_block(a, fetch(&a.point[i]).position);
}
PASS(flag_removed_sleepers, FlagRemoved, PER_PARTICLE, FOR_LIQUID | FOR_REMOVAL)

FN void wake_near_flagged(const NearFlagged& a, u32 i) {
    if (i < a.state->count && distance_to_flagged(a, fetch(&a.point[i]).position) < NEIGHBOR_RADIUS)
        a.calm[i].seconds = 0.0f;
}
PASS(wake_near_flagged, NearFlagged, PER_PARTICLE, FOR_LIQUID | FOR_REMOVAL)
