// Moving colliders through the substeps.
//
// A carrier is a rigid body that takes the particles' impulses in every substep. One that is
// lighter than the layer of particles that leans on it would overshoot and ring, so it is moved
// with that layer's mass, and the layer gets the momentum that this keeps from it. That is the true
// body on a softer contact: its balance and its momentum stay as they are.
#pragma once
#include "collision/impulses.h"

// A carrier is at least this share as heavy as what leans on it, summed over its six freedoms.
constexpr float COUPLED_MASS_SHARE = 0.5f;
// The share of its heaviness that a carrier keeps from one substep to the next, at the least.
constexpr float MASS_SCALE_DECAY = 0.95f;

// A leaning particle gains at most this many times the velocity that its carrier gains.
constexpr float MAX_KICK = 2.0f;

// The velocity that a leaning particle gains when the collider has moved.
FN Vec3 returned_velocity(const Scene& a, u32 k, float firmness) {
    const u32 body_index = a.colliders[k].body_index;
    return body_index == NO_BODY ? Vec3{0, 0, 0} : a.bodies[body_index].kick * firmness;
}

// Adds to a substep's blow all else that acts on the body. A change of load moves a mode by
// (1 - hold) / (1 + (heaviness - 1)·(1 - hold)), so a held body needs no mass scaling.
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
        const float gained = (net - mode.hold * change) / (1.0f + added * (1.0f - mode.hold));
        const float held = clamp(mode.held + mode.hold * (change - added * gained), mode.least_held,
                                 mode.most_held);
        impulse -= mode.impulse * (held - mode.held);
        moment -= mode.moment * (held - mode.held);
        mode.held = held;
    }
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
    }
    body.mass_scale =
        max(max(COUPLED_MASS_SHARE * sum.coupled_mass, MASS_SCALE_DECAY * body.mass_scale), 1.0f);
    const float yielding = 1.0f / body.mass_scale;
    Vec3 net = sum.impulse, net_moment = sum.moment;
    add_other_forces(body, a.step.dt, net, net_moment);
    const Vec3 impulse = net * yielding, moment = net_moment * yielding;
    // In this form it is exactly 0 for a body that nothing touches.
    body.impulse += sum.impulse - net * (1.0f - yielding);
    body.moment += sum.moment - net_moment * (1.0f - yielding);
    body.kick =
        impulse * min((body.mass_scale - 1.0f) / (sum.layer + 1e-6f), MAX_KICK * body.inverse_mass);
    const Mat3 axes = body.pose.rotation;
    body.velocity = keep_finite(body.velocity + impulse * body.inverse_mass);
    body.angular_velocity =
        keep_finite(body.angular_velocity +
                    rotate(axes, rotate(body.inverse_inertia, inverse_rotate(axes, moment))));

    const Vec3 velocity = body.velocity + body.drift,
               angular_velocity = body.angular_velocity + body.drift_spin;
    body.pose = {integrate_rotation(axes, angular_velocity, a.step.dt),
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

// Takes the colliders to the end of the substep. With a substep of no length, it only takes in
// their loads.
FN void move_colliders(const MoveColliders& a, u32 k) {
    Collider& collider = a.colliders[k];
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
PASS(move_colliders, MoveColliders, PER(colliders))
