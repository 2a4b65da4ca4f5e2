// SPH boundary handling: the forces between liquid and walls, then advection and collision, which
// end a liquid particle's substep.
#pragma once
#include "collision/depenetration.h"
#include "sph/ghosts.h"
#include "sph/occlusion.h"
#include "sph/seepage.h"

struct FindNearestWalls : Scene,
                          Reads<liquid, capacity, point, neighbor_count, nearby, contacts>,
                          Writes<state, nearest_walls, near_colliders> {};

// Runs before each substep's pressure pass, if there are colliders.
FN void find_nearest_walls(const FindNearestWalls& a, u32 i) {
    if (i >= a.state->count || (a.liquid.held_substeps >= 2 && is_deep_asleep(a, i))) return;
    Surface first = {contact_reach(a), {0, 0, 0}}, second = first;
    bool found = false;
    for_each_wall(a, i, fetch(&a.point[i]).position, [&](const Wall& wall) INLINE_LAMBDA {
        const Vec3 normal = wall.normal * (wall.is_tight ? TIGHT_MARK : 1.0f);
        if (!found) {
            first = {wall.distance, normal};
        } else if (wall.weight > 0.0f && wall.distance < second.distance) {
            second = {wall.distance, normal};
        }
        found = true;
    });
    a.nearest_walls[i] = {first.normal, first.distance};
    a.nearest_walls[a.capacity + i] = {second.normal, second.distance};
    if (dot(first.normal, first.normal) != 0.0f)
        a.near_colliders[a.capacity + atomic_add(&a.state->wall_count, 1)] = i;
}
PASS(find_nearest_walls, FindNearestWalls, PER_PARTICLE, FOR_LIQUID | FOR_COLLIDERS)

// A particle's SPH pressure sums over its neighbors, and its own pressure.
struct PressureSums {
    // Σ (pᵢ + pⱼ)·∇W, and the zeroth-order residual Σ ∇W, per spacing. ∇W points at the neighbor.
    Vec3 symmetric, gradient;
    float pressure;
    // The part of `pressure` that has lasted. See UNSTEADINESS in sph/forces.h.
    float steady;
    // The background pressure. See sph/suction.h.
    float background;
};

// Residual relief cancels the zeroth-order residual force of this fraction of the steady pressure.
constexpr float RESIDUAL_SHARE = 0.95f;
// Near a free surface the residual is physical, since neighbors really are missing. So relief
// leaves out the pressure of RESIDUAL_DEPTH spacings of depth and
// LAPLACE_PRESSURE·tension / spacing, and fades to 0 at a residual of 2·BULK_RESIDUAL.
constexpr float RESIDUAL_DEPTH = 2.0f, LAPLACE_PRESSURE = 2.0f, BULK_RESIDUAL = 0.15f;

// A packing settles a little over a minute, which in deep liquid drives a slow convection unless
// the remaining residual force stops it. So relief also leaves out DEEP_SHARE of the pressure from
// depths beyond DEEP_SPACINGS.
constexpr float DEEP_SHARE = 0.11f, DEEP_SPACINGS = 12.0f;

// Caps the residual that background pressure acts on, which limits the push into a void.
constexpr float VOID_RESIDUAL = 0.4f;

// Residual relief. A uniform pressure p pushes an unevenly placed particle with -2p·Σ ∇W. This
// force keeps the packing even, but also makes it a weak solid, which holds bodies up. Returns the
// pressure whose residual force is to be canceled, or minus the background pressure. `difference`
// is the rest of the pressure force, Σ (pᵢ - pⱼ)·∇W.
FN float relieved_pressure(const StepParams& p, const LiquidParams& liquid, PressureSums sums,
                           Vec3 difference, Vec3 residual) {
    if (sums.background > 0.0f)
        return -sums.background * min(VOID_RESIDUAL / (length(residual) + 1e-6f), 1.0f);
    const float spacing = 2.0f * p.radius,
                compliance = 1.0f / (liquid.sound_speed * liquid.sound_speed);
    const float laplace = LAPLACE_PRESSURE * liquid.tension * compliance / spacing;
    const float deep =
        max(sums.steady - DEEP_SPACINGS * spacing * length(p.gravity) * compliance, 0.0f);
    return RESIDUAL_SHARE * saturate(2.0f - length(residual) * (1.0f / BULK_RESIDUAL)) *
           max(sums.steady - RESIDUAL_DEPTH * length(difference) - laplace - DEEP_SHARE * deep,
               0.0f);
}

// Skin friction of an unresolved turbulent boundary layer: stress = SKIN_FRICTION·ρ·slip².
constexpr float SKIN_FRICTION = 0.003f;

// The fraction of a particle's slip that a wall removes in one substep, for a shear stress of
// `drag`·ρ·slip. The first layer is one radius from the wall, so the no-slip condition is
// `drag` = ν / radius. At game resolutions this holds honey and lets water slide.
FN float wall_drag(const StepParams& p, const Wall& wall, float drag) {
    return wall.weight * in_first_layer(p, wall.distance) * drag * p.dt / (2.0f * p.radius);
}

// The wall's Coulomb friction coefficient, or negative for a no-slip wall.
FN float friction_of(const Scene& a, const Wall& wall) {
    return wall.collider == NO_COLLIDER ? -1.0f : a.colliders[wall.collider].friction;
}

// The fraction of its normal velocity relative to a rigid body that the first layer loses per
// substep, as it would to more liquid. Without this damping, a light body would bounce on that
// layer forever.
constexpr float BODY_DAMPING = 0.02f;

// The largest fraction of the slip that one wall removes per substep. Stable in a corner too.
constexpr float MAX_WALL_DRAG = 0.3f;
// Ghost particles mirror the pressure instead of extrapolating it, so the first layer sees only 0.6
// of the pressure gradient normal to the wall. The residual force makes up the rest; where relief
// cancels that force, the wall supplies it.
constexpr float MISSED_GRADIENT = 0.4f / 0.6f;

// The velocity change in one substep of a particle near walls, from all pressure forces and wall
// friction. `viscosity` is the explicit part of the liquid's viscosity.
template <bool MIXED, typename Args>
LARGE_FN Vec3 boundary_forces(const Args& a, u32 i, const WallList& list, const Material& liquid,
                              float viscosity, Vec3 position, Vec3 velocity, PressureSums sums) {
    const float sound = a.liquid.sound_speed, scale = gradient_scale(a.step) * 0.5f / a.step.radius;
    const float gain = sound * sound * a.step.dt / (2.0f * a.step.radius * liquid.mass);
    if (fetch(&a.motion[i].tag) & TAG_AT_EDGE) {
        for_each_faded_pair(
            a, a.pressure_point, i, position, [&](const FadedPair& pair) INLINE_LAMBDA {
                const float volume =
                    MIXED ? material_of(a, fetch(&a.motion[pair.j].tag)).volume : 1.0f;
                const float word = fetch(&a.pressure_point[pair.j].pressure);
                const float pressure =
                    (sums.pressure * volume + pressure_in(word) * liquid.volume) * scale;
                sums.symmetric += (pair.pair + pair.wall) * pressure;
                sums.gradient += (pair.pair + pair.wall) * (volume * scale);
                add_reaction(a, pair.collider, position,
                             pair.wall * (-pressure * gain * liquid.mass));
            });
    }
    GhostSums symmetric, gradient;
    sum_ghosts<MIXED>(a, i, position, sums.pressure, liquid.volume, list, symmetric, gradient);
    Vec3 push = -sums.symmetric - symmetric.pairs * scale;
    Vec3 residual = sums.gradient + gradient.pairs * scale;
    for (u32 k = 0; k < list.count; ++k) {
        push += list.walls[k].normal * (symmetric.walls[k] * scale);
        residual -= list.walls[k].normal * (gradient.walls[k] * scale);
    }
    const Vec3 difference = push + residual * (2.0f * sums.pressure);
    const float relieved = relieved_pressure(a.step, a.liquid, sums, difference, residual);
    Vec3 gained = (push + residual * (2.0f * relieved)) * gain;

    NO_UNROLL
    for (u32 k = 0; k < list.count; ++k) {
        const Wall wall = list.walls[k];
        const float nearness = in_first_layer(a.step, wall.distance);
        const float missed = MISSED_GRADIENT * wall.weight * nearness * nearness * gain *
                             dot(difference, wall.normal) * max(relieved, 0.0f) /
                             (fabsf(sums.pressure) + 1e-12f);
        gained += wall.normal * missed;
        // The first layer's relief normal to the wall does not cancel, so the wall takes the
        // reaction.
        const float wall_relief =
            2.0f * relieved * wall.weight * nearness * dot(residual, wall.normal);
        const float pressing = (symmetric.walls[k] * scale + wall_relief) * gain + missed;
        const bool has_seam = a.bodies.count && list.count > 1;
        const float wedged = has_seam ? wedge_pressure(a, i, list, wall) : 0.0f;
        if (wall.collider != NO_COLLIDER && !(MIXED && liquid.is_grain)) {
            const float steady = max(sums.steady, 0.0f);
            const float area = 2.0f * scale * gradient.walls[k] + wall_relief / (steady + 1e-12f);
            add_wetted_area(a, wall.collider, position, wall.normal, area,
                            max(steady, wedged) * gain * liquid.mass, nearness > 0.5f);
        }
        if (a.bodies.count && wall.collider != NO_COLLIDER) {
            share_reaction(a, stored_contacts(a, i), part_of(wall.collider, wall.triangle),
                           position, wall.normal * pressing, liquid.mass);
        }
        if (MIXED && liquid.is_grain) {
            add_reaction(a, wall, position, wall.normal * (pressing * liquid.mass));
            continue;
        }
        if (has_seam) {
            const float least = wedged * gain * nearness * wall.weight;
            add_uplift(a, list, wall, position, max(pressing, least) * liquid.mass);
        }
        const Vec3 slip = velocity - velocity_at(a, wall, position);
        const float friction = friction_of(a, wall), closing = dot(slip, wall.normal);
        const float drag = viscosity / a.step.radius + SKIN_FRICTION * length(slip);
        const Vec3 friction_loss =
            friction < 0.0f ? slip * min(wall_drag(a.step, wall, drag), MAX_WALL_DRAG)
                            : clamp_length((slip - wall.normal * closing) * MAX_WALL_DRAG,
                                           friction * max(pressing, 0.0f));
        const float coupling = is_body(a, wall) ? nearness : 0.0f;
        const Vec3 change = wall.normal * (-BODY_DAMPING * coupling * closing) - friction_loss;
        gained += change;
        add_reaction(a, wall, position, (change + wall.normal * pressing) * liquid.mass);
        if (coupling > 0.0f)
            add_coupled_mass(a, wall.collider, position, wall.normal, coupling * liquid.mass);
    }
    return gained;
}

// Squeeze-film drag (Stefan adhesion): as liquid leaves a wall, more must flow in along the wall,
// and viscosity resists that far more than sliding. The film is too thin to resolve, so its drag is
// taken as this multiple of the sliding drag.
constexpr float SQUEEZE_FILM_DRAG = 30.0f;

// Returns the velocity after squeeze-film drag, at the end of a substep. The drag keeps honey on a
// wall, and is negligible for water.
FN Vec3 resist_separation(const CoupledScene& a, const Wall& wall, const Material& liquid,
                          Vec3 position, Vec3 velocity) {
    const float spacing = 2.0f * a.step.radius;
    const float leaving = dot(velocity - velocity_at(a, wall, position), wall.normal);
    if (liquid.is_grain || leaving <= 0.0f || friction_of(a, wall) >= 0.0f) return velocity;
    const float nearness = saturate((WALL_REACH - wall.distance / spacing) * LAYER_FALL);
    const float drag = wall.weight * nearness * SQUEEZE_FILM_DRAG * liquid.viscosity * a.step.dt /
                       (a.step.radius * spacing);
    const float share = drag / (1.0f + drag);
    add_reaction(a, wall, position, wall.normal * (-leaving * share * liquid.mass));
    if (is_body(a, wall) && share > 0.01f)
        add_coupled_mass(a, wall.collider, position, wall.normal, share * liquid.mass);
    return velocity - wall.normal * (leaving * share);
}

// The least distance from a wall, in radii. Just under 1, so a lattice laid flush is not in
// contact.
constexpr float CLEARANCE = 0.98f;

// The speed, in radii per second, at which particles too crowded for a neighbor list disperse.
constexpr float CROWD_DRIFT = 30.0f;

// Advects a liquid particle from `start` with its new velocity. Near a collider, the particle joins
// the near-collider list instead, and `collide_liquid` moves it.
template <typename Args>
FN void advect(const Args& a, u32 i, Vec3 start, Motion motion) {
    if (fetch(&a.neighbor_count[i]) == UNCOUNTED) {
        motion.velocity = disperse(a.point[i].id, CROWD_DRIFT * a.step.radius, motion.velocity);
    }
    Vec3 position = start + motion.velocity * a.step.dt, within = motion.velocity;
    clamp_to_bounds(a.step.bounds, a.step.time_left, CLEARANCE * a.step.radius, 0.0f, position,
                    within);
    if (consume_margin(a, i, length(position - start))) {
        a.point[i].position = position;
        motion.velocity = within;
    }
    a.motion_next[i] = {keep_finite(motion.velocity), motion.tag};
}

// Colliders that close on liquid would squirt the last of it out at any speed. So no particle is
// accelerated beyond this Mach number relative to its nearest collider.
constexpr float MAX_SLIP_MACH = 0.25f;

struct CollideLiquid : CoupledScene,
                       Reads<liquid, capacity, near_colliders, motion_before>,
                       Writes<state, point, motion, nearby, contacts> {
    u32 finds_contacts;
};

// Moves a particle and resolves its collisions, which stop what pressure does not, such as a drop.
FN void collide_liquid_particle(const CollideLiquid& a, u32 i) {
    const Contacts contacts = stored_contacts(a, i);
    Point point = a.point[i];
    Motion motion = a.motion[i];
    const Vec3 start = point.position;
    const float mass = material_of(a, motion.tag).mass;
    for_each_contact(contacts, [&](const Contact& contact) INLINE_LAMBDA {
        motion.velocity += returned_velocity(a, collider_of(contact.part),
                                             in_first_layer(a.step, contact.distance));
    });
    if (contacts.nearby.count) {
        const u32 nearest = contacts.first->part;
        const Vec3 carried = velocity_at(a, nearest, start), slip = motion.velocity - carried;
        const float most = max(MAX_SLIP_MACH * a.liquid.sound_speed,
                               length(a.motion_before[i].velocity - carried));
        const Vec3 change = clamp_length(slip, most) - slip;
        motion.velocity += change;
        add_reaction(a, collider_of(nearest), start, change * mass);
    }
    // An embedded particle keeps its velocity from the start of the substep.
    if (is_embedded(motion.tag)) motion.velocity = a.motion_before[i].velocity;
    point.position += motion.velocity * a.step.dt;
    project_out_of_contacts(a, contacts, mass, start, point.position, motion.velocity,
                            [&](const Contact&) { return CLEARANCE * a.step.radius; });
    clamp_to_bounds(a.step.bounds, a.step.time_left,
                    bounds_margin(a.step, motion.tag, CLEARANCE * a.step.radius), 0.0f,
                    point.position, motion.velocity);
    end_move(a, contacts, motion.tag, mass, CLEARANCE * a.step.radius, start, point.position,
             motion.velocity);
    a.point[i] = point;
    a.motion[i] = motion;
}

FN void collide_liquid(const CollideLiquid& a, u32 thread) {
    if (thread == 0) a.state->wall_count = 0;
    for_each_near_collider(a, thread, 0,
                           [&](u32 i) INLINE_LAMBDA { collide_liquid_particle(a, i); });
}
PASS(collide_liquid, CollideLiquid, STRIDED, FOR_LIQUID | FOR_COLLIDERS)
