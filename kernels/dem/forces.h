// Grain contact forces: the discrete element method (DEM; Cundall and Strack 1979), with linear
// spring-dashpot contacts and Coulomb limits on sliding and on rolling (model C of Ai et al. 2011).
//
// The springs are as stiff as the substep allows. They are incremental, and store force instead of
// displacement, so a change of substep causes no jolt, and grains that start out overlapping
// separate gently.
#pragma once
#include "dem/wall_contact.h"

// With n contacts on a grain, the normal stiffness is STIFFNESS·min(CROWDED / n, 1)·m / dt², and
// the damping coefficient is DAMPING·m / (n·dt). Together they are stable.
constexpr float STIFFNESS = GRAIN_COURANT * GRAIN_COURANT, CROWDED = 12.0f, DAMPING = 0.6f;
// Tangential and rolling stiffness and damping, as fractions of the normal ones. With more, small
// grains would oscillate.
constexpr float SLIDING = 0.25f, ROLLING = 0.06f;
// A contact whose force is below MIN_FORCE_SHARE·stiffness·overlap takes up the shortfall, at a
// rate of RELAXATION per substep.
constexpr float MIN_FORCE_SHARE = 0.5f, RELAXATION = 1.0f / 30.0f;
// A grain stays awake while a contact's `excess` overlap is above this many radii.
constexpr float UNSETTLED = 0.1f;
// As CROWD_DRIFT in sph/boundary.h.
constexpr float GRAIN_CROWD_DRIFT = 30.0f;

// A pair of grains, as seen from the first.
struct Pair {
    Vec3 normal;
    float overlap, per_distance;
    // The second grain's minus the first's: the velocity, the surface velocity due to spin, and the
    // angular velocity times the system's radius.
    Vec3 velocity, spin_velocity, roll;
    // stiffness·dt / m and damping / m, with m the pair's mass.
    float spring, dashpot;
    float friction, rolling;
};

// A contact's result for one substep.
struct ContactUpdate {
    // The spring forces, which are the new history, and the total with the dashpots.
    ContactForces kept, total;
    // The overlap whose force the spring has yet to take up.
    float excess;
};

// A spring and a dashpot in parallel, scaled down so that their sum is within the Coulomb limit.
FN void limit_friction(Vec3 spring, Vec3 dashpot, float limit, Vec3& kept, Vec3& total) {
    const Vec3 both = spring + dashpot;
    const float share = min(limit * rsqrt(dot(both, both) + 1e-30f), 1.0f);
    kept = spring * share;
    total = both * share;
}

// Advances a contact by one substep. `pace` is 1, or 0 to freeze the springs.
FN ContactUpdate update_contact(const StepParams& p, const Pair& pair, const ContactForces& old,
                                float pace) {
    const Vec3 n = pair.normal;
    const float closing = -dot(pair.velocity, n), slop = SLOP * p.radius, per_dt = 1.0f / p.dt;
    const Vec3 across = pair.velocity + n * closing, slip = across + pair.spin_velocity;
    // Rotate the stored force with the contact normal.
    const Vec3 before = n - across * (p.dt * pair.per_distance * pace);
    const float pressed = -dot(old.force, before);
    Vec3 shear = old.force + before * pressed;
    shear -= n * dot(shear, n);

    ContactUpdate s;
    s.excess = MIN_FORCE_SHARE * pair.overlap - pressed * p.dt / pair.spring - slop;
    // Any slower, and far from the anchor the motion would be lost to float rounding.
    const float separation = s.excess > 0.0f ? min((s.excess + 2.0f * slop) * (RELAXATION * per_dt),
                                                   SEPARATION_SPEED * p.radius)
                                             : 0.0f;
    const float spring = pair.spring * pace;
    const float elastic =
        max(pressed + spring * (min(closing, (pair.overlap + slop) * per_dt) + separation), 0.0f);
    const float pressing = max(elastic + pair.dashpot * closing, 0.0f);
    const float normal_force = max(elastic, pressing);
    limit_friction(shear + slip * (SLIDING * spring), slip * (SLIDING * pair.dashpot),
                   pair.friction * normal_force, s.kept.force, s.total.force);
    limit_friction(old.rolling_torque + pair.roll * (ROLLING * spring),
                   pair.roll * (ROLLING * pair.dashpot), pair.rolling * normal_force,
                   s.kept.rolling_torque, s.total.rolling_torque);
    s.kept.force -= n * elastic;
    s.total.force -= n * pressing;
    return s;
}

// A bit mask of the Verlet list entries whose gap is under `reach`, or that still store a force.
template <typename Args, typename Located>
FN u32 active_contacts(const Args& a, u32 i, const Located* positions, const Grain& g,
                       float reach) {
    prefetch_contacts(a, i, contact_count_of(g.status));
    u32 near = 0;
    for (u32 k = 0; k < contact_count_of(g.status); ++k) {
        const GrainContact contact = a.grain_contacts[contact_index(a, i, k)];
        const Vec3 d = fetch(&positions[index_of(contact)]).position - g.position;
        const float span = sizes_of(contact) * (SIZE_UNIT * a.step.radius) + reach;
        near |= static_cast<u32>((dot(d, d) < span * span) | !is_unloaded(contact)) << k;
    }
    return near;
}

// Applies one substep's grain-grain contact forces to `g`. `positions` are those at the start of
// the substep. Unless MIXED, all grains have the same material.
template <bool MIXED, typename Args, typename Located>
FN void add_contact_forces(const Args& a, u32 i, const Located* positions, const Motion* motions,
                           Motion motion, Grain& g) {
    const Material material = material_of(a, motion.tag);
    const GrainStatus own = g.status;
    const float radius = radius_of(a.step, own);
    const float reach = material.cohesion > 0.0f ? COHESION_REACH * a.step.radius : 0.0f;
    const u32 seed = hash(static_cast<u32>(float_as_int(a.step.time_left))) + i * 0x9e3779b9u;
    // The stress is measured along gravity, or along a fixed axis without gravity.
    const Vec3 down = normalize(a.step.gravity + Vec3{0, 1e-12f, 0});
    float axial_stress = 0.0f;
    Vec3 force = {0, 0, 0}, torque = {0, 0, 0}, rolling_torque = {0, 0, 0};
    g.status.pressing = 0;
    // Finding the active contacts first limits warp divergence in this loop.
    for (u32 bits = active_contacts(a, i, positions, g, reach); bits; bits &= bits - 1) {
        GrainContact& kept = a.grain_contacts[contact_index(a, i, lowest_bit(bits))];
        const GrainContact contact = kept;
        const u32 j = index_of(contact);
        const Vec3 d = fetch(&positions[j]).position - g.position;
        const Motion other = fetch(&motions[j]);
        const GrainState other_state = fetch(&a.grain[j]);
        const GrainStatus theirs = unpack_status(other_state.status);
        const Material& their = MIXED ? material_of(a, other.tag) : material;
        const auto mean = [](float one, float another) {
            return MIXED ? 0.5f * (one + another) : one;
        };
        // A grain in deep sleep does not update its copy of the history, so neither does the other.
        const bool frozen = (own.sleep == DEEP) | (theirs.sleep == DEEP);
        const bool moves = !frozen && ((own.sleep == AWAKE) | (theirs.sleep == AWAKE));
        if (own.sleep == AWAKE && frozen) set_flag(&a.wake_next[j]);
        g.sleeps_lightly |= theirs.sleep == AWAKE;

        Pair pair;
        const float span = sizes_of(contact) * (SIZE_UNIT * a.step.radius), squared = dot(d, d);
        const float inverse = rsqrt(squared + 1e-30f);
        pair.normal = d * inverse;
        if (squared < 1e-24f) pair.normal = parting_direction(i, j);
        pair.overlap = span - squared * inverse;
        pair.per_distance = min(inverse, 1.0f / a.step.radius);
        if (reach > 0.0f) {
            const float bridge = clamp(1.0f + pair.overlap / reach, 0.0f, 1.0f);
            force +=
                pair.normal * (min(material.cohesion, their.cohesion) / material.mass * bridge);
        }
        // Far from the anchor, positions are coarse, and the stored force is the better test of
        // contact.
        if (pair.overlap <= (is_unloaded(contact) ? 0.0f : -SLOP * a.step.radius)) {
            if (!frozen) kept = {contact.link, {}};
            continue;
        }

        pair.velocity = other.velocity - motion.velocity;
        pair.spin_velocity = cross(pair.normal, g.angular_velocity * radius +
                                                    other_state.angular_velocity * (span - radius));
        pair.roll = (other_state.angular_velocity - g.angular_velocity) * a.step.radius;
        // The pair's mass, which is the harmonic mean of the two, divided by this grain's.
        const float share_of_mass = MIXED ? their.mass / mean(material.mass, their.mass) : 1.0f;
        const float share = 1.0f / static_cast<float>(max(max(own.pressing, theirs.pressing), 2u));
        pair.spring = 1.0f / a.step.dt * STIFFNESS * min(CROWDED * share, 1.0f);
        pair.dashpot = 1.0f / a.step.dt * DAMPING * share;
        pair.friction = mean(material.friction, their.friction);
        pair.rolling = mean(material.rolling, their.rolling);

        const ContactUpdate s =
            update_contact(a.step, pair, unpack_forces(contact), moves ? 1.0f : 0.0f);
        // Without the dither, slow creep would be rounded out of the history, and never be stopped.
        const float dither =
            static_cast<float>(static_cast<i32>(seed + j * 0x9e3779b9u)) / 4294967296.0f;
        if (moves) kept = pack_forces(contact.link, s.kept, i < j ? dither : -dither);
        g.stays_awake |= s.excess > UNSETTLED * a.step.radius;
        force += s.total.force * share_of_mass;
        torque += cross(pair.normal, s.total.force) * share_of_mass;
        rolling_torque += s.total.rolling_torque * share_of_mass;
        axial_stress -= dot(s.kept.force, down) * dot(pair.normal, down);
        ++g.status.pressing;
    }
    g.supported = g.status.pressing > 0;
    g.velocity += force * a.step.dt;
    g.angular_velocity += (torque * radius + rolling_torque * a.step.radius) *
                          (a.step.dt / (INERTIA * radius * radius));
    // Discs that may turn form no heap steeper than 34°, whatever their frictions. Inhibited
    // rotation stands for the interlocking of angular grains.
    if (a.step.is_planar && material.rolling_grip < 0.0f) g.angular_velocity = {0, 0, 0};
    a.compression[i] = axial_stress * a.step.dt * a.step.dt / (STIFFNESS * 4.0f * a.step.radius);
}

// Integrates a grain over one substep. `pushed` is its velocity after the liquid's forces.
template <bool MIXED, typename Args, typename Located>
FN Grain integrate_grain(const Args& a, u32 i, const Located* positions, const Motion* motions,
                         Motion motion, Vec3 pushed) {
    const GrainState own = fetch(&a.grain[i]);
    Grain g = {fetch(&positions[i]).position,
               pushed,
               own.angular_velocity,
               unpack_status(own.status),
               false,
               false,
               false};
    const bool is_woken = a.wake[i];
    if (is_woken) a.wake[i] = 0;
    if (g.status.sleep != DEEP || is_woken || dot(pushed, pushed) > 0.0f) {
        const Material& material = material_of(a, motion.tag);
        g.velocity += a.step.gravity * a.step.dt;
        add_contact_forces<MIXED>(a, i, positions, motions, motion, g);
        if (g.status.listed == TOO_MANY) {
            g.velocity = disperse(a.point[i].id, GRAIN_CROWD_DRIFT * a.step.radius, g.velocity);
        }
        if (consume_margin(
                a, i, (length(g.velocity) + length(a.step.bounds.path.velocity)) * a.step.dt)) {
            resolve_bounds_contacts(a.step, material, g);
            update_sleep(a.step, g);
            g.position += g.velocity * a.step.dt;
            clamp_to_bounds(a.step.bounds, a.step.time_left,
                            GRAIN_CLEARANCE * radius_of(a.step, g.status), 0.0f, g.position,
                            g.velocity);
        } else {
            g.status.sleep |= g.stays_awake << 2 | g.sleeps_lightly << 3 | g.supported << 4;
        }
    }

    a.grain_next[i] = {g.angular_velocity, pack_status(g.status)};
    return g;
}

struct IntegrateGrains
    : Launch,
      Reads<step, has_liquid, capacity, materials>,
      Writes<state, grain_contacts, compression, Optional<nearby>, Optional<near_colliders>>,
      Swaps<point, motion, grain>,
      WritesAndSwaps<wake> {};

template <bool MIXED>
FN void integrate_dry_grain(const IntegrateGrains& a, u32 i) {
    if (i >= a.state->count) return;
    const Motion motion = fetch(&a.motion[i]);
    const Grain g = integrate_grain<MIXED>(a, i, a.point, a.motion, motion, motion.velocity);
    a.motion_next[i] = {g.velocity, motion.tag};
    a.point_next[i] = {g.position, fetch(&a.point[i]).id};
}

FN void integrate_grains(const IntegrateGrains& a, u32 i) { integrate_dry_grain<false>(a, i); }
PASS(integrate_grains, IntegrateGrains, PER_PARTICLE, FOR_GRAINS)
FN void integrate_mixed_grains(const IntegrateGrains& a, u32 i) { integrate_dry_grain<true>(a, i); }
PASS(integrate_mixed_grains, IntegrateGrains, PER_PARTICLE, FOR_GRAINS | FOR_MIXTURES)

struct IntegrateWetGrains
    : Launch,
      Reads<step, has_liquid, capacity, materials, pressure_point, motion_before>,
      Writes<state, point, motion, grain_contacts, compression, Optional<nearby>,
             Optional<near_colliders>>,
      Swaps<grain>,
      WritesAndSwaps<wake> {};

// Replaces `integrate_grains` in a system that also has liquid. Runs after `integrate_mixture`.
FN void integrate_wet_grains(const IntegrateWetGrains& a, u32 i) {
    if (i >= a.state->count) return;
    const Motion motion = fetch(&a.motion_before[i]);
    if (material_of(a, motion.tag).is_grain) {
        const Grain g = integrate_grain<true>(a, i, a.pressure_point, a.motion_before, motion,
                                              a.motion[i].velocity);
        a.motion[i] = {g.velocity, motion.tag};
        a.point[i].position = g.position;
    } else {
        a.grain_next[i] = {};
    }
}
PASS(integrate_wet_grains, IntegrateWetGrains, PER_PARTICLE, FOR_LIQUID | FOR_GRAINS)
