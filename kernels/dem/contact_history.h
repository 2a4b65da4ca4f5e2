// DEM Verlet lists and contact history: the grains that each grain touches or may soon touch, and
// the elastic force and torque of each contact.
//
// Both grains of a pair store the contact, with opposite signs. A sort does not move the lists;
// `history_index` maps a grain to its list.
#pragma once
#include "dem/types.h"
#include "neighbors/grid.h"
#include "particles/materials.h"

// `GrainState::status` unpacked. Each field takes one byte.
//
// A DOZING grain stands still, but its forces are summed to check that it may. In DEEP sleep that
// check is skipped until a neighbor moves or the Verlet lists are rebuilt.
struct GrainStatus {
    u32 size;
    // The coordination number: the neighbors in contact in the last substep.
    u32 pressing;
    u32 listed;
    u32 sleep;
};

// The value of `listed` for a grain too crowded for a Verlet list.
constexpr u32 TOO_MANY = 255;

FN GrainStatus unpack_status(u32 word) {
    return {word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24};
}
FN u32 pack_status(GrainStatus c) {
    return c.size | c.pressing << 8 | c.listed << 16 | c.sleep << 24;
}
FN u32 contact_count_of(GrainStatus c) { return c.listed == TOO_MANY ? 0 : c.listed; }

// A link holds the neighbor's index in its low 24 bits, and (sum of the two sizes) - LINK_SIZES in
// its high byte.
constexpr u32 LINK_SIZES = 128;
FN u32 index_of(const GrainContact& contact) { return contact.link & LINK_INDEX; }
FN float sizes_of(const GrainContact& contact) {
    return static_cast<float>((contact.link >> 24) + LINK_SIZES);
}

// A contact's force on a grain, and its rolling torque divided by the radius. Both are per unit of
// the pair's mass, so they stay valid when the unit of mass changes.
struct ContactForces {
    Vec3 force, rolling_torque;
};

// A substep is memory-bound, so the history uses block floating point: six 15-bit mantissas share a
// 6-bit exponent. Each word holds one component of each vector, and 2 bits of the exponent.
constexpr i32 MIN_EXPONENT = 127 - 20, MANTISSA = 14;

FN bool is_unloaded(const GrainContact& t) { return !(t.stress[0] | t.stress[1] | t.stress[2]); }

FN ContactForces unpack_forces(const GrainContact& contact) {
    const u32 x = contact.stress[0], y = contact.stress[1], z = contact.stress[2];
    const i32 exponent = static_cast<i32>((x & 3) | (y & 3) << 2 | (z & 3) << 4) + MIN_EXPONENT;
    const float unit = int_as_float((exponent + 1 - MANTISSA) << 23);
    const auto part = [unit](u32 word) {
        return static_cast<float>(static_cast<i32>(word) >> 17) * unit;
    };
    return {{part(x), part(y), part(z)}, {part(x << 15), part(y << 15), part(z << 15)}};
}

// `dither`, from -0.5 to 0.5, is added before rounding. If the two grains pass opposite dithers,
// they store exactly opposite forces.
FN GrainContact pack_forces(u32 link, const ContactForces& s, float dither) {
    const Vec3 most = max(abs(s.force), abs(s.rolling_torque));
    const float largest = max(max(most.x, most.y), most.z) * 1.001f;
    const i32 exponent = float_as_int(max(largest, int_as_float(MIN_EXPONENT << 23))) >> 23;
    const u32 code = static_cast<u32>(exponent - MIN_EXPONENT);
    if (code > 63) return {link, {}};
    const float scale = int_as_float((253 + MANTISSA - exponent) << 23);
    const auto round = [scale, dither](float value) {
        return round_to_low_bits(value * scale + dither) & 0x7fffu;
    };
    const auto word = [&](float force, float rolling_torque, u32 bits) {
        return round(force) << 17 | round(rolling_torque) << 2 | (bits & 3);
    };
    return {
        link,
        {word(s.force.x, s.rolling_torque.x, code), word(s.force.y, s.rolling_torque.y, code >> 2),
         word(s.force.z, s.rolling_torque.z, code >> 4)}};
}

// On a GPU the lists of adjacent grains are interleaved, so that loads coalesce.
template <typename Args>
FN u32 contact_index(const Args& a, u32 i, u32 k) {
    return ON_GPU ? k * a.capacity + i : i * MAX_GRAIN_CONTACTS + k;
}

template <typename Args>
FN void prefetch_contacts(const Args& a, u32 i, u32 count) {
    NO_UNROLL
    for (u32 k = 0; ON_GPU && k < count; ++k) prefetch(&a.grain_contacts[contact_index(a, i, k)]);
}

// Cohesion reaches across a gap of this many radii.
constexpr float COHESION_REACH = 0.1f;

struct ComputeGrainRadii : Launch,
                           Reads<state, step, materials, point, motion, Optional<nearby>>,
                           Writes<grain_sphere> {};

// Writes `grain_sphere`. Liquid and embedded particles get a radius of -FAR, so no grain lists
// them.
FN void compute_grain_radii(const ComputeGrainRadii& a, u32 i) {
    if (i >= a.state->count) return;
    const Point own = fetch(&a.point[i]);
    const u32 tag = fetch(&a.motion[i].tag);
    const float radius = static_cast<float>(size_of(a, own.id, tag)) * (SIZE_UNIT * a.step.radius);
    a.grain_sphere[i] = {
        own.position,
        material_of(a, tag).is_grain && !(a.nearby && is_embedded(tag)) ? radius : -FAR};
}
PASS(compute_grain_radii, ComputeGrainRadii, PER_PARTICLE, FOR_GRAINS)

struct BuildGrainContacts : Launch,
                            Reads<step, capacity, grain_sphere, cell_start>,
                            Writes<state, grain>,
                            Swaps<grain_contacts, history_index>,
                            WritesAndSwaps<wake> {};

// Lists the grains whose surface is within `reach` of `position`. Returns the count, as `list_near`
// does.
FN u32 list_grains(const BuildGrainContacts& a, u32 i, Vec3 position, float reach,
                   IndexList<MAX_GRAIN_CONTACTS>& list) {
    return list_below(a, i, position, 0.0f, list, [&](u32 j) INLINE_LAMBDA {
        const SimdRecords other = fetch_row(a.grain_sphere, j);
        const SimdVec3 d = other.vector - position;
        const SimdFloat limit = max(other.scalar + reach, 0.0f);
        return dot(d, d) - limit * limit;
    });
}

// Rebuilds the Verlet lists, and carries over the history of contacts that persist. Runs after
// `compute_grain_radii`.
FN void build_grain_contacts(const BuildGrainContacts& a, u32 i) {
    if (i >= a.state->count) return;
    a.history_index_next[i] = i + 1;
    a.wake[i] = 0;
    a.wake_next[i] = 0;
    const GrainSphere own = fetch(&a.grain_sphere[i]);
    const float radius = own.radius, per_unit = 1.0f / (SIZE_UNIT * a.step.radius);
    if (radius < 0.0f) {
        a.grain[i] = {};
        return;
    }
    const u32 size = static_cast<u32>(radius * per_unit + 0.5f),
              previous = fetch(&a.history_index[i]);
    const GrainStatus was = unpack_status(a.grain[i].status);
    if (previous) prefetch_contacts(a, previous - 1, contact_count_of(was));

    // If the list overflows, search again: first without the skin, then with ever less reach.
    IndexList<MAX_GRAIN_CONTACTS> found;
    u32 count;
    float reach = radius + VERLET_SKIN * a.step.radius;
    for (u32 attempt = 0;; ++attempt) {
        count = list_grains(a, i, own.position, reach, found);
        if (count <= MAX_GRAIN_CONTACTS) break;
        const bool gives_up = count == UNCOUNTED || attempt == 4;
        if (attempt == 1 || (attempt == 0 && gives_up)) atomic_add(&a.state->crowded, 1);
        if (gives_up) {
            a.grain[i].status = pack_status({size, 0, TOO_MANY, AWAKE});
            return;
        }
        const float shrink = cbrtf(0.7f * MAX_GRAIN_CONTACTS / static_cast<float>(count));
        reach = attempt == 0 ? radius + COHESION_REACH * a.step.radius
                             : (reach + a.step.radius) * shrink - a.step.radius;
    }

    // Most old entries carry no force, and need no lookup.
    u32 loaded[MAX_GRAIN_CONTACTS], loaded_count = 0;
    for (u32 k = 0; previous && k < contact_count_of(was); ++k) {
        const GrainContact old = fetch(&a.grain_contacts[contact_index(a, previous - 1, k)]);
        if (!is_unloaded(old)) loaded[loaded_count++] = index_of(old) | k << 24;
    }
    for (u32 k = 0; k < count; ++k) {
        const u32 j = found[k], other_previous = fetch(&a.history_index[j]) - 1;
        const float other_radius = fetch(&a.grain_sphere[j].radius);
        const u32 sizes = size + static_cast<u32>(other_radius * per_unit + 0.5f);
        u32 slot = MAX_GRAIN_CONTACTS;
        for (u32 m = 0; m < loaded_count; ++m) {
            if ((loaded[m] & LINK_INDEX) == other_previous) slot = loaded[m] >> 24;
        }
        GrainContact contact = {};
        if (slot < MAX_GRAIN_CONTACTS)
            contact = fetch(&a.grain_contacts[contact_index(a, previous - 1, slot)]);
        contact.link = j | (sizes - LINK_SIZES) << 24;
        a.grain_contacts_next[contact_index(a, i, k)] = contact;
    }
    a.grain[i].status = pack_status({size, was.pressing, count, min(was.sleep, DOZING)});
}
PASS(build_grain_contacts, BuildGrainContacts, PER_PARTICLE, FOR_GRAINS)

struct RotateGrains : Launch, Reads<state, capacity, history_index>, Writes<grain, grain_contacts> {
    Mat3 rotation;
};

// Rotates a grain's angular velocity and contact history along with its system.
FN void rotate_grains(const RotateGrains& a, u32 i) {
    if (i >= a.state->count) return;
    const Mat3& rotation = a.rotation;
    a.grain[i].angular_velocity = rotate(rotation, a.grain[i].angular_velocity);
    for (u32 k = 0; a.history_index[i] && k < contact_count_of(unpack_status(a.grain[i].status));
         ++k) {
        GrainContact& contact = a.grain_contacts[contact_index(a, a.history_index[i] - 1, k)];
        const ContactForces s = unpack_forces(contact);
        contact = pack_forces(
            contact.link, {rotate(rotation, s.force), rotate(rotation, s.rolling_torque)}, 0.0f);
    }
}
PASS(rotate_grains, RotateGrains, PER_PARTICLE, FOR_GRAINS)

struct ExportGrainContacts : Launch, Reads<state, capacity, history_index, grain, grain_contacts> {
    Span<GrainContact> rows;
};

// A snapshot's `rows` hold MAX_GRAIN_CONTACTS consecutive entries per grain, whatever the back
// end's layout.
FN void export_grain_contacts(const ExportGrainContacts& a, u32 i) {
    if (i >= min(a.state->count, a.rows.count / MAX_GRAIN_CONTACTS)) return;
    const u32 count = a.history_index[i] ? contact_count_of(unpack_status(a.grain[i].status)) : 0;
    for (u32 k = 0; k < MAX_GRAIN_CONTACTS; ++k) {
        a.rows[i * MAX_GRAIN_CONTACTS + k] =
            k < count ? a.grain_contacts[contact_index(a, a.history_index[i] - 1, k)]
                      : GrainContact{};
    }
}
PASS(export_grain_contacts, ExportGrainContacts, PER_PARTICLE, FOR_GRAINS)

struct ImportGrainContacts : Launch,
                             Reads<state, capacity>,
                             Writes<history_index, grain, grain_contacts> {
    Span<const GrainContact> rows;
};

// The imported links refer to the grains' current indices.
FN void import_grain_contacts(const ImportGrainContacts& a, u32 i) {
    if (i >= min(a.state->count, a.rows.count / MAX_GRAIN_CONTACTS)) return;
    a.history_index[i] = i + 1;
    GrainStatus status = unpack_status(a.grain[i].status);
    status.listed = MAX_GRAIN_CONTACTS;
    a.grain[i].status = pack_status(status);
    for (u32 k = 0; k < MAX_GRAIN_CONTACTS; ++k) {
        a.grain_contacts[contact_index(a, i, k)] = a.rows[i * MAX_GRAIN_CONTACTS + k];
    }
}
PASS(import_grain_contacts, ImportGrainContacts, PER_PARTICLE, FOR_GRAINS)
