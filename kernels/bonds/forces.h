// Bond forces, for materials that hold a shape: bond-based peridynamics (Silling 2000) on top of
// the SPH pressure, which keeps their volume.
//
// A bond is a central spring, so it conserves linear and angular momentum, and it has neither
// hourglass modes nor a tensile instability. Plastic flow moves its rest length toward its length.
// A bond that has broken, or that joins two separate pieces, is a contact: it only pushes, with a
// force that friction limits. docs/equations.md has the terms.
#pragma once
#include "bonds/grip.h"

template <typename T>
FN constexpr T bond_weight(T length) {
    return 1.0f - length * length * (1.0f / (BOND_RADIUS * BOND_RADIUS));
}
struct BondMomentTerm {
    FN constexpr float at(float r, float) {
        return r < BOND_RADIUS ? bond_weight(r) * r * r : 0.0f;
    }
};
// Bonds of stiffness k·weight give a shear modulus of k·moment / 30, or / 16 in 2D.
FN float stiffness_per_modulus(const StepParams& p) {
    return (p.is_planar ? 16.0f : 30.0f) * per_lattice<BondMomentTerm>(p);
}
// Surface correction: a particle that lacks bonds has its others stiffened to make up its moment,
// by up to this factor. That much gives a sheet of one layer its material's stiffness.
constexpr float MAX_STIFFENING = 1.5f;
// In spacings: flow shortens no bond beyond this. Under tension there is no pressure to keep the
// packing even, and a strand would part into sheets.
constexpr float SHORTEST_BOND = 0.85f;
// In spacings: any bond breaks at this length.
constexpr float LONGEST_BOND = 3.5f;
// Lumps' strengths differ by up to LUMP_VARIATION, which also tells them apart. A bond within one
// is LUMP_STRENGTH times as strong as one between two.
constexpr float LUMP_VARIATION = 0.25f, LUMP_STRENGTH = 5.0f;
// In seconds: the time constant of `BondGroup::mean_stretch`. Damping is strongest near 4 Hz.
constexpr float DAMPING_SECONDS = 0.04f;
// A contact's force is at most CONTACT_GAIN·friction·pressure. Particles at the surface have no
// pressure, so it counts as that of SURFACE_DEPTH spacings at least.
constexpr float CONTACT_GAIN = 5.0f, SURFACE_DEPTH = 0.2f;
// A bond yields when either of its particles does, so a flow's mean stress is only this fraction of
// the limit on each particle's. Calibrated on the slump of a cylinder.
constexpr float YIELD_SHARE = 0.85f;
// Cavitation: flow leaves a mean strain of at most this many times the shear strain. A strand that
// is being pulled needs 0.35.
constexpr float MAX_DILATION = 0.9f;
// While a particle is setting and has more slack than this, it flows, with this relaxation time.
constexpr float SETTING_SLACK = 1.03f, SETTING_RELAXATION = 0.01f;

struct ApplyBonds : CoupledScene,
                    Reads<state, liquid, capacity, rheologies, point, Optional<nearby>,
                          Optional<contacts>, Optional<heat>>,
                    Writes<motion, density_state, bonds, bond_state>,
                    Swaps<bond_traits> {};

// Sums over a particle's bonds. Forces are per square spacing, in Pa, and lengths are in spacings.
template <typename T>
struct BondSums {
    Vector<T> force;
    // The virial stress.
    Symmetric<T> stress;
    // Σ weight·length².
    T moment;
    // Σ weight·length·stretch, which is the moment times the mean strain.
    T dilation;
};

// Advances SIMD_WIDTH bonds of a group by a substep, from `lane` on.
FN void advance_bonds(const ApplyBonds& a, Vec3 position, BondTraits own, BondGroup& group,
                      u32 lane, BondSums<SimdFloat>& sums) {
    const SimdIndices j = indices_at(&group.neighbor[lane]);
    const SimdVec3 d = (gather(a.point, j).vector - position) * (0.5f / a.step.radius);
    const SimdRecords other = gather(a.bond_traits, j);
    const SimdFloat retention = min(other.vector.x, own.retention),
                    stiffness = min(other.vector.y, own.stiffness),
                    contact_limit = max(min(other.scalar, own.limit_or_dilation), 0.0f),
                    dilation = (min(other.scalar, 0.0f) + min(own.limit_or_dilation, 0.0f)) * -0.5f;
    const SimdFloat weaker = min(other.vector.z, own.breaking_strain),
                    is_flaw = is_positive(max(other.vector.z, own.breaking_strain) - weaker),
                    breaking_strain = weaker * (LUMP_STRENGTH - is_flaw * (LUMP_STRENGTH - 1.0f));
    const SimdFloat squared = dot(d, d) + 1e-12f, inverse = rsqrt(squared),
                    distance = squared * inverse;
    const SimdFloat stored = simd_load(&group.length[lane]),
                    old_length = max(stored, 0.0f - stored);

    // Flow keeps volume, so it leaves a bond its share of the dilation. That makes a strand neck.
    const SimdFloat kept = dilation * old_length * (1.0f - retention);
    const SimdFloat trial = distance - old_length;
    const SimdFloat pulled = min(trial * retention + kept, max(trial, distance - SHORTEST_BOND));
    const SimdFloat is_intact = is_positive(stored) *
                                (1.0f - is_positive(pulled - breaking_strain * old_length)) *
                                is_positive(LONGEST_BOND - distance);
    const SimdFloat pushed = max(min(pulled, 0.0f), 0.0f - contact_limit / (stiffness + 1e-20f));
    const SimdFloat stretch = pulled * is_intact + pushed * (1.0f - is_intact);
    // In this form, an elastic bond keeps every bit of its length.
    const SimdFloat length = old_length + (trial - stretch);
    const SimdFloat is_live = is_positive(old_length) * is_positive(BOND_RADIUS - length);
    simd_store(&group.length[lane], length * (2.0f * is_intact - 1.0f) * is_live);

    const SimdFloat last_mean = simd_load(&group.mean_stretch[lane]) * retention + kept;
    const SimdFloat mean =
        (last_mean + (stretch - last_mean) * min(a.step.dt / DAMPING_SECONDS, 1.0f)) *
        (is_intact * is_live);
    simd_store(&group.mean_stretch[lane], mean);

    const SimdFloat weight = bond_weight(length) * is_live;
    const SimdVec3 force =
        d * (stiffness * weight * (stretch + BOND_DAMPING * (stretch - mean)) * inverse);
    const SimdVec3 half = d * 0.5f;
    const Symmetric<SimdFloat>& s = sums.stress;
    sums = {sums.force + force,
            {s.xx + force.x * half.x, s.yy + force.y * half.y, s.zz + force.z * half.z,
             s.xy + force.x * half.y, s.yz + force.y * half.z, s.zx + force.z * half.x},
            sums.moment + weight * length * length,
            sums.dilation + weight * length * stretch};
}

FN BondSums<float> sum_bonds(const ApplyBonds& a, u32 i, Vec3 position, BondTraits own, u32 live) {
    BondSums<SimdFloat> sums = {{0, 0, 0}, {0, 0, 0, 0, 0, 0}, 0.0f, 0.0f};
    const BondRow<u32> row = bonds_of(a, i);
    NO_UNROLL
    for (u32 first = 0; first < MAX_BONDS && live >> first; first += BOND_LANES) {
        BondGroup group = load_bonds(row, first);
        UNROLL
        for (u32 lane = 0; lane < BOND_LANES; lane += SIMD_WIDTH)
            advance_bonds(a, position, own, group, lane, sums);
        store_lanes(row, LENGTH_QUAD, first, group.length);
        store_lanes(row, MEAN_QUAD, first, group.mean_stretch);
    }
    const Symmetric<SimdFloat>& s = sums.stress;
    // 2D is plane strain, in which a flow's stress along z is the mean of the others.
    const float xx = reduce_add(s.xx), yy = reduce_add(s.yy);
    return {reduce_add(sums.force),
            {xx, yy, a.step.is_planar ? 0.5f * (xx + yy) : reduce_add(s.zz), reduce_add(s.xy),
             reduce_add(s.yz), reduce_add(s.zx)},
            reduce_add(sums.moment),
            reduce_add(sums.dilation)};
}

// Runs before anything else changes a velocity in the substep, so that a grip sees the true slip.
FN void apply_bonds(const ApplyBonds& a, u32 i) {
    if (i >= a.state->count) return;
    const Motion motion = a.motion[i];
    const Rheology& rheology = a.rheologies[slot_of(motion.tag)];
    if (rheology.modulus == 0.0f) {
        a.bond_traits_next[i] = {};
        return;
    }
    const Material& material = material_of(a, motion.tag);
    const Vec3 position = fetch(&a.point[i]).position;
    const BondTraits own = fetch(&a.bond_traits[i]);
    BondState state = a.bond_state[i];
    const BondSums<float> sums = sum_bonds(a, i, position, own, state.live);
    const float per_unit = 1.0f / rheology.unit;

    const DensityState density = a.density_state[i];
    const float spacing = 2.0f * a.step.radius, pressure = lasting_pressure(a.liquid, density);
    const float packing_pressure = packing_pressure_at(rheology, state.packing);
    state.packing = packed_further(a.liquid, state.packing, pressure, packing_pressure);
    if (state.packing > 0.0f && density.rest > 0.0f)
        a.density_state[i].rest = max(density.rest, 1.0f + state.packing);

    // Neighbors need the next substep's retention, so it is for the stress that this substep's
    // rise would lead to. The present stress would leave a viscosity of modulus·dt.
    const FlowCurve curve = flow_curve_of(a, i, rheology);
    const float stress = YIELD_SHARE * per_unit *
                         equivalent_stress(sums.stress, curve.yield_stress, packing_pressure);
    const float rise = max(stress / max(own.retention, 1e-3f) - state.stress * per_unit, 0.0f);
    float retention = stress_retention(curve, rheology.modulus * a.step.dt, stress + rise);
    if (state.setting > 0.0f && density.rest > SETTING_SLACK)
        retention = min(SETTING_RELAXATION / (SETTING_RELAXATION + a.step.dt), retention);
    state.stress = min(stress * rheology.unit, 1e15f);
    state.setting = max(state.setting - a.step.dt, 0.0f);

    const float stiffening =
        min(on_lattice<BondMomentTerm>(a.step) / (sums.moment + 1e-6f), MAX_STIFFENING);
    const float weight = SURFACE_DEPTH * material.mass * length(a.step.gravity) * spacing;
    const float contact_limit =
        CONTACT_GAIN * rheology.friction * rheology.unit * (pressure + weight);
    const float dilation =
        min(sums.dilation / (sums.moment + 1e-6f), MAX_DILATION * stress / rheology.modulus);
    const float lump = static_cast<float>(state.flags >> 16) / 65536.0f;
    a.bond_traits_next[i] = {
        saturate(retention),
        stiffness_per_modulus(a.step) * rheology.modulus * rheology.unit * stiffening,
        rheology.breaking_strain * (1.0f + LUMP_VARIATION * lump),
        retention < 1.0f && dilation > 0.0f ? -dilation : contact_limit};

    const Vec3 acceleration = sums.force * (per_unit / (material.mass * spacing));
    const Gripper gripper = {position, motion.velocity, acceleration + a.step.gravity, pressure,
                             curve};
    const Vec3 gripped = grip_wall(a, i, material, rheology, gripper, state);
    a.motion[i].velocity = keep_finite(motion.velocity + acceleration * a.step.dt + gripped);
    a.bond_state[i] = state;
}
PASS(apply_bonds, ApplyBonds, PER_PARTICLE, FOR_BONDS)
