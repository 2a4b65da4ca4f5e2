// Measures which liquid is calm enough to sleep. sph/sleep.h puts it to sleep.
//
// Single particles jitter even in still liquid, so the tests are on means over neighbors. The mean
// velocity shows a current. The mean piezometric head (height + pressure head), which is the same
// everywhere in still liquid, shows a long wave or a level that slowly changes.
#pragma once
#include "neighbors/lists.h"
#include "sph/types.h"

// In units of √(gravity·spacing): the mean speed of calm liquid, and the speed of any one of its
// particles.
constexpr float CALM_FLOW = 0.03f, CALM_JITTER = 0.15f;
// In spacings: how far calm liquid's head may drift, and the further share of its pressure head.
constexpr float CALM_DRIFT = 0.15f, CALM_PRESSURE_DRIFT = 0.01f;
// The time constant of `Calm::head`, in seconds. It filters out sound.
constexpr float HEAD_SECONDS = 0.12f;
// Liquid may sleep once it has been calm for this long, which outlasts the turn of a slosh.
constexpr float CALM_SECONDS = 1.0f;

FN bool is_slower(const StepParams& p, Vec3 velocity, float limit) {
    return dot(velocity, velocity) < limit * limit * length(p.gravity) * 2.0f * p.radius;
}

FN bool is_restless(const Calm& calm) { return calm.seconds < CALM_SECONDS; }

struct MeasureCalm : Launch,
                     NeighborLists,
                     Reads<state, step, liquid, materials, motion, pressure_point>,
                     Writes<calm> {
    // The length of the step.
    float seconds;
};

// Runs after a step's last substep.
FN void measure_calm(const MeasureCalm& a, u32 i) {
    if (i >= a.state->count || is_asleep(a, i)) return;
    const Motion motion = fetch(&a.motion[i]);
    const Material& material = material_of(a, motion.tag);
    if (material.bonding || !is_slower(a.step, motion.velocity, CALM_JITTER)) {
        a.calm[i].seconds = 0.0f;
        return;
    }
    const PressurePoint own = fetch(&a.pressure_point[i]);
    const float per_fall = 1.0f / (length(a.step.gravity) * 2.0f * a.step.radius);
    const float per_pressure =
        a.liquid.sound_speed * a.liquid.sound_speed * per_fall / material.density;
    const Vec3 up = a.step.gravity * -per_fall;
    // Differences from the particle's own values, so that a list's padding adds nothing.
    SimdVec3 velocities = {0, 0, 0};
    SimdFloat heads = 0.0f;
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdRecords other = gather(a.pressure_point, j);
        velocities += gather(a.motion, j).vector - motion.velocity;
        heads = heads + dot(other.vector - own.position, up) +
                (other.scalar - own.pressure) * per_pressure;
    });
    const float share = 1.0f / static_cast<float>(neighbor_count_of(a, i) + 1);
    const float depth = own.pressure * per_pressure;
    const float head = dot(own.position, up) + depth + reduce_add(heads) * share;

    Calm calm = a.calm[i];
    const float rate = calm.seconds == 0.0f ? 1.0f : a.seconds / (a.seconds + HEAD_SECONDS);
    calm.head += (head - calm.head) * rate;
    // The filter's first values are still noisy.
    if (calm.seconds < 2.0f * HEAD_SECONDS) calm.first_head = calm.head;
    const bool is_calm =
        is_slower(a.step, motion.velocity + reduce_add(velocities) * share, CALM_FLOW) &&
        fabsf(calm.head - calm.first_head) < CALM_DRIFT + CALM_PRESSURE_DRIFT * fabsf(depth);
    calm.seconds = is_calm ? min(calm.seconds + a.seconds, CALM_SECONDS) : 0.0f;
    a.calm[i] = calm;
}
PASS(measure_calm, MeasureCalm, PER_PARTICLE, FOR_LIQUID)
