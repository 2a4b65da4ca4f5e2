// Moving colliders through the substeps.
//
// A carrier is a rigid body that takes the particles' impulses in every substep. One that is
// lighter than the layer of particles that leans on it would overshoot and ring, so it is moved
// with that layer's mass, and the layer gets the momentum that this keeps from it. That is the true
// body on a softer contact: its balance and its momentum stay as they are.
#pragma once
#include "collision/impulses.h"

// A carrier is at least this share as heavy as what leans on it, summed over its six freedoms.
constexpr float LEANING_SHARE = 0.5f;
// The share of its heaviness that a carrier keeps from one substep to the next, at the least.
constexpr float HEAVINESS_KEPT = 0.95f;

// A leaning particle gains at most this many times the velocity that its carrier gains.
constexpr float MOST_KICK = 2.0f;

// The velocity that a leaning particle gains when the collider has moved.
FN Vec3 kick_of(const Args& a, u32 k, float firmness) {
    const u32 carrier = a.colliders[k].carrier;
    return carrier == NO_CARRIER ? Vec3{0, 0, 0} : a.carriers[carrier].kick * firmness;
}

// Adds to a substep's blow all else that acts on the body. A change of load moves a mode by
// (1 - hold) / (1 + (heaviness - 1)·(1 - hold)), so a held body needs no mass scaling.
FN void add_other_forces(Carrier& body, float h, Vec3& impulse, Vec3& moment) {
    const Vec3 linear = impulse - body.expected_force * h,
               angular = moment - body.expected_torque * h;
    impulse += body.force * h;
    moment += body.torque * h;
    const float added = body.heaviness - 1.0f;
    KEEP_ROLLED
    for (Mode& mode : body.modes) {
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

FN void move_carrier(const Args& a, Carrier& body) {
    Blow sum = {};
    const Immersion immersion = immersion_of(a, body.first, body.count);
    for (u32 k = body.first; k < body.first + body.count; ++k) {
        const Blow blow = take_blow(a, k, immersion);
        sum.impulse += blow.impulse;
        sum.moment +=
            blow.moment + cross(a.colliders[k].to.center - body.pose.center, blow.impulse);
        sum.leaning += blow.leaning;
        sum.layer += blow.layer;
    }
    body.heaviness =
        greater(greater(LEANING_SHARE * sum.leaning, HEAVINESS_KEPT * body.heaviness), 1.0f);
    const float yielding = 1.0f / body.heaviness;
    Vec3 net = sum.impulse, net_moment = sum.moment;
    add_other_forces(body, a.p.h, net, net_moment);
    const Vec3 impulse = net * yielding, moment = net_moment * yielding;
    // In this form it is exactly 0 for a body that nothing touches.
    body.impulse += sum.impulse - net * (1.0f - yielding);
    body.moment += sum.moment - net_moment * (1.0f - yielding);
    body.kick = impulse * lesser((body.heaviness - 1.0f) / (sum.layer + 1e-6f),
                                 MOST_KICK * body.inverse_mass);
    const Mat3 axes = body.pose.rotation;
    body.velocity = keep_finite(body.velocity + impulse * body.inverse_mass);
    body.spin =
        keep_finite(body.spin + rotate(axes, rotate(body.inverse_inertia, unrotate(axes, moment))));

    const Vec3 velocity = body.velocity + body.drift, spin = body.spin + body.drift_spin;
    body.pose = {turned(axes, spin, a.p.h), body.pose.center + velocity * a.p.h};
    for (u32 k = body.first; k < body.first + body.count; ++k) {
        Collider& collider = a.colliders[k];
        const Pose own = pose_of(collider.path, a.p.time_left);
        const Vec3 arm = rotate(body.pose.rotation, own.center);
        collider.from = collider.to;
        collider.to = {rotate(body.pose.rotation, own.rotation), body.pose.center + arm};
        collider.velocity =
            velocity + cross(spin, arm) + rotate(body.pose.rotation, collider.path.velocity);
        collider.spin = spin + rotate(body.pose.rotation, collider.path.spin);
    }
}

// Takes the colliders to the end of the substep. With a substep of no length, it only takes in
// their loads.
FN void move_colliders(const Args& a, u32 k) {
    Collider& collider = a.colliders[k];
    if (collider.carrier == NO_CARRIER) {
        take_blow(a, k, immersion_of(a, k, 1));
        collider.from = collider.to;
        collider.to = pose_of(collider.path, a.p.time_left);
        const Vec3 arm = -rotate(collider.to.rotation, collider.pivot);
        collider.to.center += arm;
        collider.velocity = velocity_of(collider.path, arm);
    } else if (a.carriers[collider.carrier].first == k) {
        move_carrier(a, a.carriers[collider.carrier]);
    }
}
