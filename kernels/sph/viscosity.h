// Implicit viscosity, for liquids that are too thick for an explicit step.
//
// It solves (I + βL)·δ = rhs for the change δ of velocity over the substep. L is the same central
// pair force as in sph/forces.h, so any iterate conserves momentum and angular momentum. The solver
// is a fixed number of Richardson steps at Chebyshev's roots, which needs no reduction.
//
// β is viscosity times substep, up to a cap that bounds the number of steps. Beyond the cap each
// pair also keeps a share θ = 1 - β / (viscosity · substep) of its last impulse. That is a Maxwell
// element: a stiff spring for a moment, and the true viscosity in any flow that lasts.
#pragma once
#include "sph/boundary.h"

// A particle's row of `stress_history`. It keeps the sums of past slips, each of which has faded by
// θ in every substep: one for its walls, and one along each pair.
struct HistoryRow {
    Vec3* wall;
    u32* count;
    // For each entry of its list.
    u32* ids;
    float* stretches;
};

FN HistoryRow history_row(const Args& a, float* rows, u32 i) {
    float* row = rows + static_cast<u64>(i) * history_words(a);
    u32* words = reinterpret_cast<u32*>(row);
    return {reinterpret_cast<Vec3*>(row), words + 3, words + HISTORY_HEAD,
            row + HISTORY_HEAD + a.list_room};
}

// Follows a listing, and puts the pairs' history in the order of the new list.
FN void match_history(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const HistoryRow old = history_row(a, a.stress_history, i);
    const HistoryRow row = history_row(a, a.stress_history_next, i);
    const u32 known = *old.count, count = listed(a, i);
    // With another substep, the same force is another impulse.
    const float scale = sqrtf(a.p.liquid.stiffness_ratio);
    *row.wall = *old.wall * scale;
    *row.count = count;
    u32 cursor = 0;
    for (u32 k = 0; k < count; ++k) {
        const u32 id = a.position[listed_at(a, i, k)].id;
        float stretch = 0.0f;
        // The order seldom changes, so the search begins after the last match.
        for (u32 tried = 0; tried < known; ++tried) {
            const u32 place = cursor;
            cursor = cursor + 1 == known ? 0 : cursor + 1;
            if (old.ids[place] != id) continue;
            stretch = old.stretches[place];
            break;
        }
        row.ids[k] = id;
        row.stretches[k] = stretch * scale;
    }
    for (u32 k = count; k < a.list_room; ++k) row.ids[k] = 0, row.stretches[k] = 0.0f;
}

// Comes before anything else changes a velocity in the substep.
FN void begin_viscous(const Args& a, u32 i) {
    if (i < a.state->count) store(a.viscous_start, i, a.velocity[i].velocity, 0.0f);
}

// β·L for one pair, but for the direction: times (w·d)·d it is an impulse.
FN Lanes pair_stiffness(const Params& p, Lanes3 d, Lanes fluidities) {
    const float per_area = 0.25f / (p.radius * p.radius);
    return viscous_weight(dot(d, d) * per_area) *
           (2.0f * VISCOUS_GAIN * p.h * per_area * per_area) / fluidities;
}

FN bool has_history(const Material& material, float solve_fluidity) {
    return material.fluidity < 0.5f * solve_fluidity;
}

// Calls `visit(wall, grip)` for the walls that hold a liquid particle by its viscosity.
template <typename Visit>
FN void for_each_grip(const Args& a, u32 i, Vec3 at, const Material& material, float fluidity,
                      Visit visit) {
    if (material.is_grain) return;
    for_each_wall(a, i, at, [&](const Wall& wall) INLINE_LAMBDA {
        // The least grip with a history is enough to stop liquid, which must touch the wall first.
        const float gap = wall.distance / a.p.radius - 1.0f;
        const float touching =
            has_history(material, fluidity) ? saturated(1.5f - 5.0f * gap) : 1.0f;
        const float held =
            touching * grip(a.p, wall, 1.0f / (fluidity * material.mass * a.p.radius));
        if (held > 0.0f && friction_of(a, wall) < 0.0f) visit(wall, held);
    });
}

// Follows all other forces, a grain's contacts too. Writes the right-hand side, with the walls'
// part of the diagonal, and the first iterate, with the particle's fluidity.
FN void assemble_viscous(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 at = fetch(&a.position_next[i]).at;
    const Point start = fetch(&a.viscous_start[i]);
    const float fluidity = float_of(static_cast<i32>(start.id));
    const Material& material = material_of(a, fetch(&a.velocity[i].tag));
    const HistoryRow row = a.stress_history ? history_row(a, a.stress_history, i) : HistoryRow{};

    Lanes3 impulses = {0, 0, 0};
    u32 k = 0;
    for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 d = gather(a.position_next, j).vector - at;
        const Records other = gather(a.viscous_start, j);
        const Lanes fluidities = other.scalar + fluidity;
        const Lanes stiffness = pair_stiffness(a.p, d, fluidities);
        Lanes stretch = dot(other.vector - start.at, d);
        if (row.stretches) {
            const Lanes kept =
                greater(1.0f - (traits_of(a, j).fluidity + material.fluidity) / fluidities, 0.0f);
            const Lanes history = kept * (load_lanes(row.stretches + k) + stretch);
            store_lanes(row.stretches + k, history);
            stretch = stretch + history;
            k += LANES;
        }
        impulses += d * (stiffness * stretch);
    });

    float grips = 0.0f;
    Vec3 slips = {0, 0, 0};
    for_each_grip(a, i, at, material, fluidity, [&](const Wall& wall, float held) INLINE_LAMBDA {
        grips += held;
        slips += (start.at - velocity_at(a, wall, at)) * held;
    });
    if (row.wall) {
        const float kept = grips > 0.0f ? greater(1.0f - material.fluidity / fluidity, 0.0f) : 0.0f;
        *row.wall = (*row.wall + slips * (1.0f / (grips + 1e-20f))) * kept;
        slips += *row.wall * grips;
    }
    const Vec3 rhs = fetch(&a.velocity[i]).velocity - start.at +
                     total(impulses) * (1.0f / material.mass) - slips;
    store(a.viscous_rhs, i, rhs, grips);
    store(a.viscous_change, i, rhs, fluidity);
}

FN void relax_viscous(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 at = fetch(&a.position_next[i]).at;
    const Point own = fetch(&a.viscous_change[i]), rhs = fetch(&a.viscous_rhs[i]);
    const float fluidity = float_of(static_cast<i32>(own.id));
    Lanes3 impulses = {0, 0, 0};
    for_each_neighbour(a, i, [&](Indices j) INLINE_LAMBDA {
        const Lanes3 d = gather(a.position_next, j).vector - at;
        const Records other = gather(a.viscous_change, j);
        impulses +=
            d * (pair_stiffness(a.p, d, other.scalar + fluidity) * dot(other.vector - own.at, d));
    });
    const float mass = material_of(a, fetch(&a.velocity[i].tag)).mass;
    const Vec3 residual = rhs.at - own.at * (1.0f + float_of(static_cast<i32>(rhs.id))) +
                          total(impulses) * (1.0f / mass);
    store(a.viscous_change_next, i, own.at + residual * a.p.liquid.relaxation, fluidity);
}

// A gripped particle leans on a body with this many times its grip.
constexpr float GRIP_LEANING = 2.0f;

// Gives the walls their share of the impulse, and moves the particle.
FN void finish_viscous(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Vec3 at = fetch(&a.position_next[i]).at;
    const Point start = fetch(&a.viscous_start[i]);
    const auto [unsolved, tag] = a.velocity[i];
    const Material& material = material_of(a, tag);
    Vec3 velocity = start.at + fetch(&a.viscous_change[i]).at;
    // Later passes look for the substep's first velocity in the twin.
    a.velocity[i].velocity = start.at;
    if (material.is_grain) {
        // Unless it is on the shore, it has moved already.
        Vec3 moved = a.position[i].at, within = velocity;
        if (!a.nearby || dot(moved - at, moved - at) > 0.0f ||
            (dot(unsolved, unsolved) == 0.0f && a.nearby[i].margin > contact_reach(a))) {
            moved = at + velocity * a.p.h;
            keep_inside(a.p.walls, a.p.time_left, 0.5f * a.p.radius, 0.0f, moved, within);
            a.position[i].at = moved;
        }
        a.velocity_next[i] = {keep_finite(within), tag};
        return;
    }
    const float fluidity = float_of(static_cast<i32>(start.id));
    if (a.lively) {
        const Vec3 history =
            a.stress_history ? *history_row(a, a.stress_history, i).wall : Vec3{0, 0, 0};
        for_each_grip(
            a, i, at, material, fluidity, [&](const Wall& wall, float held) INLINE_LAMBDA {
                const float firmness = held * material.mass;
                react(a, wall, at, (velocity_at(a, wall, at) - velocity - history) * firmness);
                if (is_body(a, wall)) lean_every_way(a, wall.collider, at, GRIP_LEANING * firmness);
            });
    }
    // A grip with a history holds the liquid already.
    if (!has_history(material, fluidity)) {
        for_each_wall(a, i, at, [&](const Wall& wall) INLINE_LAMBDA {
            velocity = resist_separation(a, wall, material, at, velocity);
        });
    }
    advect(a, i, at, {velocity, tag});
}
