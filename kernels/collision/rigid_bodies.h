// Advancing kinematic colliders and rigid-body proxies through the substeps.
//
// A proxy takes the particles' impulses in every substep. Such explicit coupling overshoots and
// rings when a body is lighter than the layer of particles touching it (added-mass instability). So
// we scale the body's mass up to match that layer, and return the withheld impulse to those
// particles. The result is the true body on a softer contact: equilibrium and momentum are
// unchanged.
#pragma once
#include "collision/impulses.h"

// A body's scaled mass is at least this fraction of the particle mass coupled to it, summed over
// its six degrees of freedom.
constexpr float COUPLED_MASS_SHARE = 0.5f;
// The minimum fraction of its mass scale that a body keeps from one substep to the next.
constexpr float MASS_SCALE_DECAY = 0.95f;

// A coupled particle gains at most this many times the velocity that the body gains.
constexpr float MAX_KICK = 2.0f;

// The velocity that a coupled particle gets back once collider `k` has moved. `coupling` is 1 for a
// particle in full contact.
FN Vec3 returned_velocity(const Scene& a, u32 k, float coupling) {
    const u32 body_index = a.colliders[k].body_index;
    return body_index == NO_BODY ? Vec3{0, 0, 0} : a.bodies[body_index].kick * coupling;
}

// Adds the external and constraint forces to the particles' impulse for a substep. A mode responds
// to a change in that impulse by the factor
//
//     (1 - response) / (1 + (mass_scale - 1)·(1 - response)),
//
// so a constrained body needs no mass scaling.
FN void add_other_forces(BodyProxy& body, float dt, Vec3& impulse, Vec3& moment) {
    const Vec3 linear = impulse - body.expected_force * dt,
               angular = moment - body.expected_torque * dt;
    impulse += body.force * dt;
    moment += body.torque * dt;
    const float added = body.mass_scale - 1.0f;
    NO_UNROLL
    for (ConstraintMode& mode : body.modes) {
        const float change = dot(mode.per_impulse, linear) + dot(mode.per_moment, angular);
        const float net = dot(mode.per_impulse, impulse) + dot(mode.per_moment, moment);
        const float gained =
            (net - mode.response * change) / (1.0f + added * (1.0f - mode.response));
        const float held = clamp(mode.held + mode.response * (change - added * gained),
                                 mode.least_held, mode.most_held);
        impulse -= mode.impulse * (held - mode.held);
        moment -= mode.moment * (held - mode.held);
        mode.held = held;
    }
}

// The part of `moment` that turns a body whose inertia about every axis is raised by `added`:
// (1 + added·I⁻¹)⁻¹ · moment, by Cramer's rule.
FN Vec3 moment_with_inertia(const BodyProxy& body, float added, Vec3 moment) {
    if (added == 0.0f) return moment;
    const Mat3& inverse = body.inverse_inertia;
    const Vec3 x = Vec3{1, 0, 0} + inverse.x * added, y = Vec3{0, 1, 0} + inverse.y * added,
               z = Vec3{0, 0, 1} + inverse.z * added;
    return inverse_rotate({cross(y, z), cross(z, x), cross(x, y)}, moment) *
           (1.0f / dot(x, cross(y, z)));
}

struct MoveColliders : Launch, Reads<step>, Writes<colliders, bodies, impulse_sums> {};

FN void integrate_body(const MoveColliders& a, BodyProxy& body) {
    Impulse sum = {};
    const Immersion immersion = immersion_of(a, body.first, body.count);
    for (u32 k = body.first; k < body.first + body.count; ++k) {
        const Impulse taken = take_impulse(a, k, immersion);
        sum.impulse += taken.impulse;
        sum.moment +=
            taken.moment + cross(a.colliders[k].to.center - body.pose.center, taken.impulse);
        sum.coupled_mass += taken.coupled_mass;
        sum.layer += taken.layer;
        sum.coupled_inertia += taken.coupled_inertia;
    }
    body.mass_scale =
        max(max(COUPLED_MASS_SHARE * sum.coupled_mass, MASS_SCALE_DECAY * body.mass_scale), 1.0f);
    const float inverse_scale = 1.0f / body.mass_scale;
    Vec3 net = sum.impulse, net_moment = sum.moment;
    add_other_forces(body, a.step.dt, net, net_moment);
    const Vec3 impulse = net * inverse_scale, scaled = net_moment * inverse_scale;
    const Vec3 moment = moment_with_inertia(body, sum.coupled_inertia * inverse_scale, scaled);
    // In this form the result is exactly 0 for a body that nothing touches.
    body.impulse += sum.impulse - net * (1.0f - inverse_scale);
    body.moment += sum.moment - net_moment * (1.0f - inverse_scale) - (scaled - moment);
    body.kick =
        impulse * min((body.mass_scale - 1.0f) / (sum.layer + 1e-6f), MAX_KICK * body.inverse_mass);
    body.velocity = keep_finite(body.velocity + impulse * body.inverse_mass);
    body.angular_velocity =
        keep_finite(body.angular_velocity + rotate(body.inverse_inertia, moment));

    const Vec3 velocity = body.velocity + body.drift,
               angular_velocity = body.angular_velocity + body.angular_drift;
    body.pose = {integrate_rotation(body.pose.rotation, angular_velocity, a.step.dt),
                 body.pose.center + velocity * a.step.dt};
    for (u32 k = body.first; k < body.first + body.count; ++k) {
        Collider& collider = a.colliders[k];
        const Pose own = pose_of(collider.path, a.step.time_left);
        const Vec3 arm = rotate(body.pose.rotation, own.center);
        collider.from = collider.to;
        collider.to = {rotate(body.pose.rotation, own.rotation), body.pose.center + arm};
        collider.velocity = velocity + cross(angular_velocity, arm) +
                            rotate(body.pose.rotation, collider.path.velocity);
        collider.angular_velocity =
            angular_velocity + rotate(body.pose.rotation, collider.path.angular_velocity);
    }
}

// Advances the colliders to the end of the substep. With `dt` = 0, it only collects their impulses.
FN void move_colliders(const MoveColliders& a, u32 k) {
    Collider& collider = a.colliders[k];
    collider.shape.lag = a.step.time_left;
    if (collider.body_index == NO_BODY) {
        take_impulse(a, k, immersion_of(a, k, 1));
        collider.from = collider.to;
        collider.to = pose_of(collider.path, a.step.time_left);
        const Vec3 arm = -rotate(collider.to.rotation, collider.pivot);
        collider.to.center += arm;
        collider.velocity = velocity_of(collider.path, arm);
    } else if (a.bodies[collider.body_index].first == k) {
        integrate_body(a, a.bodies[collider.body_index]);
    }
}
PASS(move_colliders, MoveColliders, PER(colliders), FOR_COLLIDERS)
