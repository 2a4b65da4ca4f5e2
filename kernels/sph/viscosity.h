// Implicit viscosity, for liquids too viscous for an explicit step.
//
// Solves (I + βL)·δ = rhs for the velocity change δ over the substep. L is the same central pair
// force as in sph/forces.h, so every iterate conserves linear and angular momentum. The solver is a
// fixed number of Richardson iterations at the Chebyshev roots, which needs no reduction.
//
// β = ν·dt, up to a cap that bounds the number of iterations. Beyond the cap, each pair also keeps
// a fraction θ = 1 - β / (ν·dt) of its last impulse. This makes the pair a Maxwell element: a stiff
// spring over short times, and the true viscosity in any sustained flow.
#pragma once
#include "sph/boundary.h"
#include "sph/pressure.h"

// A particle's row of `viscous_history`: sums of past slips, which decay by θ per substep. There is
// one sum for the walls, and one along each pair.
struct HistoryRow {
    Vec3* wall;
    u32* count;
    // One for each entry of the neighbor list.
    u32* ids;
    float* stretches;
};

template <typename Args>
FN HistoryRow history_row(const Args& a, HistoryBlock* rows, u32 i) {
    u32* words = reinterpret_cast<u32*>(rows + static_cast<u64>(i) * (1 + a.list_room / 2));
    return {reinterpret_cast<Vec3*>(words), words + 3, words + 4,
            reinterpret_cast<float*>(words + 4 + a.list_room)};
}

struct RotateViscousHistory : Launch, Reads<state, list_room>, Writes<viscous_history> {
    Mat3 rotation;
};

FN void rotate_viscous_history(const RotateViscousHistory& a, u32 i) {
    if (i >= a.state->count) return;
    Vec3& wall = *history_row(a, a.viscous_history, i).wall;
    wall = rotate(a.rotation, wall);
}
PASS(rotate_viscous_history, RotateViscousHistory, PER_PARTICLE, FOR_THICK_LIQUID)

struct MatchHistory : Launch,
                      NeighborLists,
                      Reads<state, liquid, point>,
                      WritesAndSwaps<viscous_history> {};

// Reorders the pair history to match newly built neighbor lists.
FN void match_history(const MatchHistory& a, u32 i) {
    if (i >= a.state->count) return;
    const HistoryRow old = history_row(a, a.viscous_history, i);
    const HistoryRow row = history_row(a, a.viscous_history_next, i);
    const u32 known = *old.count, count = neighbor_count_of(a, i);
    // When the substep changes, the same force gives a different impulse.
    const float scale = sqrtf(a.liquid.stiffness_ratio);
    *row.wall = *old.wall * scale;
    *row.count = count;
    u32 cursor = 0, slot = 0;
    for_each_listed(a, i, [&](u32 j) INLINE_LAMBDA {
        const u32 id = a.point[j].id;
        float stretch = 0.0f;
        // The order seldom changes, so the search begins after the last match.
        for (u32 tried = 0; tried < known; ++tried) {
            const u32 place = cursor;
            cursor = cursor + 1 == known ? 0 : cursor + 1;
            if (old.ids[place] != id) continue;
            stretch = old.stretches[place];
            break;
        }
        row.ids[slot] = id;
        row.stretches[slot++] = stretch * scale;
    });
    for (u32 k = count; k < a.list_room; ++k) row.ids[k] = 0, row.stretches[k] = 0.0f;
}
PASS(match_history, MatchHistory, PER_PARTICLE, FOR_THICK_LIQUID)

struct BeginViscous : Launch, Reads<state, motion>, Writes<viscous_start> {};

// Saves the initial velocity. Runs before anything else changes a velocity in the substep.
FN void begin_viscous(const BeginViscous& a, u32 i) {
    if (i < a.state->count) a.viscous_start[i] = {a.motion[i].velocity, 0.0f};
}
PASS(begin_viscous, BeginViscous, PER_PARTICLE, FOR_THICK_LIQUID)

struct SetFluidity : Launch,
                     Reads<state, materials, motion, density_state>,
                     Writes<viscous_start> {};

// Runs after the substep's pressure pass, which measures the overlap.
FN void set_fluidity(const SetFluidity& a, u32 i) {
    if (i >= a.state->count) return;
    a.viscous_start[i].fluidity =
        material_of(a, a.motion[i].tag).solve_fluidity / viscosity_scale_of(a.density_state[i]);
}
PASS(set_fluidity, SetFluidity, PER_PARTICLE, FOR_THICK_LIQUID)

// One pair's scalar coefficient in β·L. The pair's impulse is this times (w·d)·d, with w the
// relative velocity and d the offset.
FN SimdFloat pair_stiffness(const StepParams& p, SimdVec3 d, SimdFloat fluidities) {
    const float per_area = 0.25f / (p.radius * p.radius);
    return viscosity_kernel(dot(d, d) * per_area) *
           (2.0f * viscous_gain(p) * p.dt * per_area * per_area) / fluidities;
}

FN bool has_history(const Material& material, float solve_fluidity) {
    return material.fluidity < 0.5f * solve_fluidity;
}

// Calls `visit(wall, drag)` for each no-slip wall of a liquid particle. `drag` is the wall's term
// in the matrix's diagonal.
template <typename Args, typename Visit>
FN void for_each_no_slip_wall(const Args& a, u32 i, Vec3 position, const Material& material,
                              float fluidity, Visit visit) {
    if (material.is_grain) return;
    for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
        // With a history, even the least drag stops the liquid, so the particle must touch the wall
        // first.
        const float gap = wall.distance / a.step.radius - 1.0f;
        const float touching = has_history(material, fluidity) ? saturate(1.5f - 5.0f * gap) : 1.0f;
        const float drag =
            touching * wall_drag(a.step, wall, 1.0f / (fluidity * material.mass * a.step.radius));
        if (drag > 0.0f && friction_of(a, wall) < 0.0f) visit(wall, drag);
    });
}

struct AssembleViscous
    : Scene,
      NeighborLists,
      Reads<state, pressure_point, motion, viscous_start, Optional<nearby>, Optional<contacts>>,
      Writes<Optional<viscous_history>, viscous_rhs, viscous_change> {};

// Writes the right-hand side and the walls' part of the diagonal to `viscous_rhs`, and the first
// iterate to `viscous_change`. Runs after all other forces, including grain contacts.
FN void assemble_viscous(const AssembleViscous& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 position = fetch(&a.pressure_point[i]).position;
    const ViscousVelocity start = fetch(&a.viscous_start[i]);
    const float fluidity = start.fluidity;
    const Material& material = material_of(a, fetch(&a.motion[i].tag));
    const HistoryRow row = a.viscous_history ? history_row(a, a.viscous_history, i) : HistoryRow{};

    SimdVec3 impulses = {0, 0, 0};
    u32 k = 0;
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.pressure_point, j).vector - position;
        const SimdRecords other = gather(a.viscous_start, j);
        const SimdFloat fluidities = other.scalar + fluidity;
        const SimdFloat stiffness = pair_stiffness(a.step, d, fluidities);
        SimdFloat stretch = dot(other.vector - start.velocity, d);
        // A full list's padding has no history.
        if (a.viscous_history && k < a.list_room) {
            const SimdFloat theta =
                max(1.0f - (traits_of(a, j).fluidity + material.fluidity) / fluidities, 0.0f);
            const SimdFloat history = theta * (simd_load(row.stretches + k) + stretch);
            simd_store(row.stretches + k, history);
            stretch = stretch + history;
            k += SIMD_WIDTH;
        }
        impulses += d * (stiffness * stretch);
    });

    float drags = 0.0f;
    Vec3 slips = {0, 0, 0};
    for_each_no_slip_wall(a, i, position, material, fluidity,
                          [&](const Wall& wall, float drag) INLINE_LAMBDA {
                              drags += drag;
                              slips += (start.velocity - velocity_at(a, wall, position)) * drag;
                          });
    if (a.viscous_history) {
        const float theta = drags > 0.0f ? max(1.0f - material.fluidity / fluidity, 0.0f) : 0.0f;
        *row.wall = (*row.wall + slips * (1.0f / (drags + 1e-20f))) * theta;
        slips += *row.wall * drags;
    }
    const Vec3 rhs = fetch(&a.motion[i]).velocity - start.velocity +
                     reduce_add(impulses) * (1.0f / material.mass) - slips;
    a.viscous_rhs[i] = {rhs, drags};
    a.viscous_change[i] = {rhs, fluidity};
}
PASS(assemble_viscous, AssembleViscous, PER_PARTICLE, FOR_THICK_LIQUID)

struct RelaxViscous : Launch,
                      NeighborLists,
                      Reads<state, step, materials, pressure_point, motion, viscous_rhs>,
                      Swaps<viscous_change> {
    // The step size of this Richardson iteration.
    float relaxation;
};

FN void relax_viscous(const RelaxViscous& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 position = fetch(&a.pressure_point[i]).position;
    const ViscousVelocity own = fetch(&a.viscous_change[i]);
    const ViscousRhs rhs = fetch(&a.viscous_rhs[i]);
    const float fluidity = own.fluidity;
    SimdVec3 impulses = {0, 0, 0};
    for_each_neighbor(a, i, [&](SimdIndices j) INLINE_LAMBDA {
        const SimdVec3 d = gather(a.pressure_point, j).vector - position;
        const SimdRecords other = gather(a.viscous_change, j);
        impulses += d * (pair_stiffness(a.step, d, other.scalar + fluidity) *
                         dot(other.vector - own.velocity, d));
    });
    const float mass = material_of(a, fetch(&a.motion[i].tag)).mass;
    const Vec3 residual =
        rhs.velocity - own.velocity * (1.0f + rhs.diagonal) + reduce_add(impulses) * (1.0f / mass);
    a.viscous_change_next[i] = {own.velocity + residual * a.relaxation, fluidity};
}
PASS(relax_viscous, RelaxViscous, PER_PARTICLE, FOR_THICK_LIQUID)

// A particle at a no-slip wall adds this multiple of drag·mass to a rigid body's coupled mass.
constexpr float NO_SLIP_COUPLED_MASS = 2.0f;

struct FinishViscous
    : CoupledScene,
      Reads<has_active_colliders, capacity, list_room, neighbor_count, pressure_point,
            viscous_start, viscous_change, Optional<contacts>>,
      Writes<state, point, Optional<nearby>, Optional<near_colliders>, Optional<viscous_history>>,
      WritesAndSwaps<motion> {};

// Applies the solution, gives the walls their reaction impulses, and advects the particle.
FN void finish_viscous(const FinishViscous& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 position = fetch(&a.pressure_point[i]).position;
    const ViscousVelocity start = fetch(&a.viscous_start[i]);
    const auto [unsolved, tag] = a.motion[i];
    const Material& material = material_of(a, tag);
    Vec3 velocity = start.velocity + fetch(&a.viscous_change[i]).velocity;
    // After the swap, later passes read this as `motion_before`.
    a.motion[i].velocity = start.velocity;
    if (material.is_grain) {
        // A grain has already moved, unless it is on the near-collider list. Redo the move with the
        // solved velocity.
        Vec3 moved = a.point[i].position, within = velocity;
        if (!a.nearby || dot(moved - position, moved - position) > 0.0f ||
            (dot(unsolved, unsolved) == 0.0f && a.nearby[i].margin > contact_reach(a))) {
            moved = position + velocity * a.step.dt;
            clamp_to_bounds(a.step.bounds, a.step.time_left, 0.5f * a.step.radius, 0.0f, moved,
                            within);
            a.point[i].position = moved;
        }
        a.motion_next[i] = {keep_finite(within), tag};
        return;
    }
    const float fluidity = start.fluidity;
    if (a.has_active_colliders) {
        const Vec3 history =
            a.viscous_history ? *history_row(a, a.viscous_history, i).wall : Vec3{0, 0, 0};
        for_each_no_slip_wall(
            a, i, position, material, fluidity, [&](const Wall& wall, float drag) INLINE_LAMBDA {
                const float drag_mass = drag * material.mass;
                add_reaction(a, wall, position,
                             (velocity_at(a, wall, position) - velocity - history) * drag_mass);
                if (is_body(a, wall))
                    add_isotropic_coupled_mass(a, wall.collider, position,
                                               NO_SLIP_COUPLED_MASS * drag_mass);
            });
    }
    // With a history, the no-slip drag already holds the liquid to the wall.
    if (!has_history(material, fluidity)) {
        for_each_wall(a, i, position, [&](const Wall& wall) INLINE_LAMBDA {
            velocity = resist_separation(a, wall, material, position, velocity);
        });
    }
    advect(a, i, position, {velocity, tag});
}
PASS(finish_viscous, FinishViscous, PER_PARTICLE, FOR_THICK_LIQUID)
