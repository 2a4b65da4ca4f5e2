// Impacts of particles on colliders.
//
// A solver may take one substep or many to stop a particle. So impacts are observed from outside:
// one opens when a particle is about to touch a collider, and closes when the collider has stopped
// pushing it. Its impulse is the momentum that the particle has lost by then. The solvers know
// nothing of this, and pay nothing for it.
#pragma once
#include "collision/ccd.h"
#include "particles/materials.h"
#include "queries/types.h"

// In radii: how near a particle's center comes to a surface to touch it.
constexpr float TOUCH_REACH = 1.1f;
// An impact stays open while it changes the particle's velocity by more than gravity could, plus
// this fraction of its closing speed per second.
constexpr float STILL_PUSHED = 0.5f;
// As fractions of the closing speed: the least change that makes an impact count, and the change at
// which liquid has stopped.
constexpr float LEAST_IMPACT = 0.1f, STOPPED = 0.9f;

struct TrackImpacts : Scene,
                      Reads<state, point, motion, Optional<nearby>, tally>,
                      Writes<open_impact> {
    // For each collider: the index of its listener, or NO_LISTENER.
    Span<const u32> listener_of;
    Span<Listener> listeners;
    // For each listener: the highest ranks so far, in falling order.
    Span<i32> ranks;
    // The impacts that were among the strongest when they closed, in any order.
    Span<Impact> candidates;
    Span<ImpactCounts> impact_counts;
    u32 is_after_step;
    // Whether `tally` is 0 for the particles that are about to be removed.
    u32 has_survivors;
};

// Each slot keeps the highest rank that reaches it and passes the other on, so the result does not
// depend on the order of the threads.
FN void insert_rank(const TrackImpacts& a, u32 first, u32 budget, i32 rank) {
    // Ranks only rise, so the slots before one that is seen to be too high may be skipped.
    u32 start = first;
    for (u32 span = budget; span > 1; span -= span / 2) {
        if (a.ranks[start + span / 2] >= rank) start += span / 2;
    }
    NO_UNROLL
    for (u32 k = start; k < first + budget && rank; ++k) {
        if (a.ranks[k] >= rank) continue;
        const i32 held = atomic_max(&a.ranks[k], rank);
        rank = held < rank ? held : rank;
    }
}

FN void close_impact(const TrackImpacts& a, const OpenImpact& open, u32 id, Motion motion) {
    const Vec3 change = motion.velocity - open.free_velocity;
    if (dot(change, open.normal) < LEAST_IMPACT * open.speed) return;
    u32 index = 0;
    for (u32 span = a.listeners.count; span > 1; span -= span / 2) {
        if (a.listeners[index + span / 2].key <= open.key) index += span / 2;
    }
    Listener& listener = a.listeners[index];
    if (listener.key != open.key) return;
    const Vec3 impulse = change * -material_of(a, motion.tag).mass;
    const float parts[3] = {impulse.x, impulse.y, impulse.z};
    atomic_add(&listener.count, 1);
    for (u32 k = 0; k < 3; ++k)
        atomic_add(&listener.impulse[k], fixed_point(parts[k], IMPACT_UNIT));

    // The strength, to 0.4%. A hash parts equal impacts.
    const i32 rank =
        (float_as_int(length(impulse)) & 0x7fff8000) | static_cast<i32>(hash(id) & 0x7fff);
    const u32 first = listener.first_rank, budget = listener.budget;
    if (budget == 0 || rank < a.ranks[first + budget - 1]) return;
    const u32 place = atomic_add(&a.impact_counts[0].candidates, 1);
    if (place >= a.candidates.count) return;
    a.candidates[place] = {rank,       index,       id,      motion.tag,
                           open.point, open.normal, impulse, open.speed};
    insert_rank(a, first, budget, rank);
}

// Where a particle first touches a collider.
struct FirstTouch {
    // The length of the path up to there, plus the distance that is left. FAR if it touches none.
    float way;
    u32 collider;
    Vec3 point, normal;
    float speed;
};

// Sphere-traces the coming substep's path against collider `k`, and lowers `first` if it closes on
// a surface there at more than `min_speed`.
LARGE_FN void trace_touch(const TrackImpacts& a, u32 k, Vec3 position, Vec3 velocity, float reach,
                          float min_speed, FirstTouch& first) {
    const Collider& collider = a.colliders[k];
    const Shape& shape = collider.shape;
    const Vec3 relative =
        inverse_rotate(collider.to.rotation, velocity - frame_velocity(collider, position));
    const float speed = length(relative) + shape.speed, path_length = speed * a.step.dt;
    if (speed <= min_speed) return;
    const Vec3 from = to_local(collider.to, position);
    float way = 0.0f;
    NO_UNROLL
    for (u32 iteration = 0; iteration < MAX_TRACE_STEPS; ++iteration) {
        const float seconds = way / speed;
        const Vec3 local = from + relative * seconds;
        const Face face = shape_surface(shape, local, path_length - way + reach, -seconds);
        if (face.distance < reach) {
            const Vec3 deforming = shape.speed > 0.0f
                                       ? deformation_velocity(shape, face.triangle, local, -seconds)
                                       : Vec3{0, 0, 0};
            const float closing = dot(deforming - relative, face.normal);
            if (closing > min_speed) {
                if (way + face.distance >= first.way) return;
                const Vec3 foot = to_world(collider.to, local - face.normal * face.distance);
                first = {way + face.distance, k, foot + frame_velocity(collider, foot) * seconds,
                         rotate(collider.to.rotation, face.normal), closing};
                return;
            }
        }
        if (face.distance >= path_length - way + reach || way == path_length) return;
        way = min(way + max(face.distance - 0.9f * reach, 0.5f * reach), path_length);
    }
}

// The impact that opens in the coming substep, if any does.
FN OpenImpact next_impact(const TrackImpacts& a, u32 i, Motion motion) {
    const float reach = (TOUCH_REACH + material_of(a, motion.tag).variation) * a.step.radius;
    const Vec3 travel = motion.velocity * a.step.dt;
    if (is_embedded(motion.tag) || (a.nearby && a.nearby[i].margin - length(travel) > reach))
        return {};
    const Vec3 start = fetch(&a.point[i]).position, end = start + travel;
    FirstTouch first = {FAR, 0, {}, {}, 0.0f};
    bool is_heard = false;
    // The first round traces the listeners. If one is hit, the second finds what shields it.
    NO_UNROLL
    for (u32 round = 0; round < 1u + is_heard; ++round) {
        for_each_collider(a, min(start, end), max(start, end), reach, [&](u32 k) INLINE_LAMBDA {
            const u32 index = a.listener_of[k];
            const bool hears =
                index != NO_LISTENER && passes_filter(a.listeners[index].slots, motion.tag);
            if (hears != (round == 0)) return;
            trace_touch(a, k, start, motion.velocity, reach,
                        hears ? a.listeners[index].min_speed : 0.5f * first.speed, first);
            if (first.way < FAR && first.collider == k) is_heard = hears;
        });
    }
    if (!is_heard) return {};
    return {motion.velocity + a.step.gravity * a.step.dt,
            a.listeners[a.listener_of[first.collider]].key,
            first.point,
            first.speed,
            first.normal,
            dot(motion.velocity, first.normal)};
}

// Runs as each substep begins, and once more after the last.
FN void track_impacts(const TrackImpacts& a, u32 i) {
    if (i >= a.state->count || !a.listeners.count || !a.impact_counts.count ||
        a.listener_of.count < a.colliders.count)
        return;
    const Motion motion = fetch(&a.motion[i]);
    const bool is_open = a.open_impact[i].key != 0;
    if (is_open) {
        OpenImpact open = a.open_impact[i];
        const float along = dot(motion.velocity, open.normal);
        const bool has_stopped =
            a.has_liquid && !material_of(a, motion.tag).is_grain &&
            along - dot(open.free_velocity, open.normal) > STOPPED * open.speed;
        const bool is_over = has_stopped || (a.has_survivors && a.tally[i] == 0);
        if (a.is_after_step && !is_over) return;
        const float least = (STILL_PUSHED * open.speed + length(a.step.gravity)) * a.step.dt;
        if (!is_over && along - open.along > least) {
            open.along = along;
            open.free_velocity += a.step.gravity * a.step.dt;
            a.open_impact[i] = open;
            return;
        }
        close_impact(a, open, fetch(&a.point[i].id), motion);
    }
    const OpenImpact next = a.is_after_step ? OpenImpact{} : next_impact(a, i, motion);
    if (is_open || next.key) a.open_impact[i] = next;
}
PASS(track_impacts, TrackImpacts, PER_PARTICLE, FOR_IMPACTS)

struct KeepStrongest : Launch {
    Span<const Listener> listeners;
    Span<const i32> ranks;
    Span<const Impact> candidates;
    Span<Impact> kept;
    Span<ImpactCounts> impact_counts;
};

// Lists the candidates that are still among the strongest at the end of the step.
FN void keep_strongest(const KeepStrongest& a, u32 thread) {
    if (!a.impact_counts.count) return;
    const u32 count = min(a.impact_counts[0].candidates, a.candidates.count);
    for (u32 k = thread; k < count; k += a.threads) {
        const Listener& listener = a.listeners[a.candidates[k].listener];
        if (a.candidates[k].rank < a.ranks[listener.first_rank + listener.budget - 1]) continue;
        const u32 place = atomic_add(&a.impact_counts[0].kept, 1);
        if (place < a.kept.count) a.kept[place] = a.candidates[k];
    }
}
PASS(keep_strongest, KeepStrongest, STRIDED, FOR_IMPACTS)
