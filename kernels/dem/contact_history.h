// Each grain's list of the grains that it touches or soon may, and what those contacts bear.
//
// Both grains of a pair keep the contact, with opposite signs. Lists stay where they were written
// when the particles are sorted, and `Args::home` leads back to them.
#pragma once
#include "neighbors/grid.h"
#include "particles/materials.h"

// A grain in DOZING stands still, and has its forces added up to see whether it still may. In DEEP
// sleep, that waits until a neighbour moves or the touches are listed anew.
constexpr u32 AWAKE = 0, DOZING = 1, DEEP = 2;

// `Spin::condition`, a byte for each.
struct Condition {
    u32 size;
    // The neighbours that pressed on it in the last substep.
    u32 pressing;
    u32 listed;
    u32 sleep;
};

// In place of `listed`, in a crowd too dense to list.
constexpr u32 TOO_MANY = 255;

FN Condition condition_of(u32 word) {
    return {word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24};
}
FN u32 word_of(Condition c) { return c.size | c.pressing << 8 | c.listed << 16 | c.sleep << 24; }
FN u32 touches_of(Condition c) { return c.listed == TOO_MANY ? 0 : c.listed; }

// A link is the neighbour's index, below the sum of the two sizes less LINK_SIZES.
constexpr u32 LINK_SIZES = 128;
FN u32 index_of(const Touch& touch) { return touch.link & LINK_INDEX; }
FN float sizes_of(const Touch& touch) {
    return static_cast<float>((touch.link >> 24) + LINK_SIZES);
}

// The elastic force on a grain, and the rolling torque over the radius. Both are over the pair's
// mass, so they hold when the unit of mass changes.
struct Stress {
    Vec3 force, twist;
};

// Memory decides a substep's time, so the six numbers have 15 bits each, and share an exponent of
// 6 bits. A word holds a part of each vector, and 2 bits of that.
constexpr i32 LEAST_EXPONENT = 127 - 20, MANTISSA = 14;

FN bool is_slack(const Touch& t) { return !(t.stress[0] | t.stress[1] | t.stress[2]); }

FN Stress stress_of(const Touch& touch) {
    const u32 x = touch.stress[0], y = touch.stress[1], z = touch.stress[2];
    const i32 exponent = static_cast<i32>((x & 3) | (y & 3) << 2 | (z & 3) << 4) + LEAST_EXPONENT;
    const float unit = float_of((exponent + 1 - MANTISSA) << 23);
    const auto part = [unit](u32 word) {
        return static_cast<float>(static_cast<i32>(word) >> 17) * unit;
    };
    return {{part(x), part(y), part(z)}, {part(x << 15), part(y << 15), part(z << 15)}};
}

// `dither`, from -0.5 to 0.5, is added before rounding. If the two grains give opposite ones, they
// keep exactly opposite stresses.
FN Touch with_stress(u32 link, const Stress& s, float dither) {
    const Vec3 most = greater(absolute(s.force), absolute(s.twist));
    const float largest = greater(greater(most.x, most.y), most.z) * 1.001f;
    const i32 exponent = bits_of(greater(largest, float_of(LEAST_EXPONENT << 23))) >> 23;
    const u32 code = static_cast<u32>(exponent - LEAST_EXPONENT);
    if (code > 63) return {link, {}};
    const float scale = float_of((253 + MANTISSA - exponent) << 23);
    // Adding 1.5·2²³ leaves the nearest integer in the low bits.
    const auto round = [scale, dither](float value) {
        return static_cast<u32>(bits_of((value * scale + dither) + 12582912.0f)) & 0x7fffu;
    };
    const auto word = [&](float force, float twist, u32 bits) {
        return round(force) << 17 | round(twist) << 2 | (bits & 3);
    };
    return {link,
            {word(s.force.x, s.twist.x, code), word(s.force.y, s.twist.y, code >> 2),
             word(s.force.z, s.twist.z, code >> 4)}};
}

// Laid out as `list_group` lays a liquid's lists.
FN u32 touch_place(const Args& a, u32 i, u32 k) {
    return ON_GPU ? k * a.capacity + i : i * MAX_TOUCHES + k;
}

// Cohesion reaches across a gap of this many radii.
constexpr float COHESION_REACH = 0.1f;

// Writes each particle's position to `position_next`, with its radius in place of its id. That of
// liquid is so far below 0 that no grain reaches it.
FN void size_grains(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const Point own = fetch(&a.position[i]);
    const u32 tag = fetch(&a.velocity[i].tag);
    const float radius = static_cast<float>(size_of(a, own.id, tag)) * (SIZE_UNIT * a.p.radius);
    store(a.position_next, i, own.at,
          material_of(a, tag).is_grain && !(a.nearby && is_embedded(tag)) ? radius : -FAR);
}

// Lists the grains that are less than `reach` plus their radius from `at`, as `list_near` does.
FN u32 list_grains(const Args& a, u32 i, Vec3 at, float reach, Shortlist<MAX_TOUCHES>& list) {
    return list_below(a, i, at, 0.0f, list, [&](u32 j) INLINE_LAMBDA {
        const Records other = fetch_row(a.position_next, j);
        const Lanes3 d = other.vector - at;
        const Lanes limit = greater(other.scalar + reach, 0.0f);
        return dot(d, d) - limit * limit;
    });
}

// Follows `size_grains`, and writes the lists to `touches_next`.
FN void find_touches(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    a.home_next[i] = i + 1;
    a.nudge[i] = 0;
    a.nudge_next[i] = 0;
    const Point own = fetch(&a.position_next[i]);
    const float radius = float_of(static_cast<i32>(own.id)),
                per_unit = 1.0f / (SIZE_UNIT * a.p.radius);
    if (radius < 0.0f) {
        a.spin[i] = {};
        return;
    }
    const u32 size = static_cast<u32>(radius * per_unit + 0.5f), home = fetch(&a.home[i]);
    const Condition was = condition_of(a.spin[i].condition);

    // Too many neighbours are searched for again: first without the skin, then nearer still.
    Shortlist<MAX_TOUCHES> found;
    u32 count;
    float reach = radius + TOUCH_SKIN * a.p.radius;
    for (u32 attempt = 0;; ++attempt) {
        count = list_grains(a, i, own.at, reach, found);
        if (count <= MAX_TOUCHES) break;
        const bool gives_up = count == UNCOUNTED || attempt == 4;
        if (attempt == 1 || (attempt == 0 && gives_up)) atomic_add(&a.state->crowded, 1);
        if (gives_up) {
            a.spin[i].condition = word_of({size, 0, TOO_MANY, AWAKE});
            return;
        }
        const float shrink = cbrtf(0.7f * MAX_TOUCHES / static_cast<float>(count));
        reach = attempt == 0 ? radius + COHESION_REACH * a.p.radius
                             : (reach + a.p.radius) * shrink - a.p.radius;
    }

    // Most of the old contacts bore nothing, and need no looking up.
    u32 bearers[MAX_TOUCHES], bearing = 0;
    for (u32 k = 0; home && k < touches_of(was); ++k) {
        const Touch old = fetch(&a.touches[touch_place(a, home - 1, k)]);
        if (!is_slack(old)) bearers[bearing++] = index_of(old) | k << 24;
    }
    for (u32 k = 0; k < count; ++k) {
        const u32 j = found[k], other_home = fetch(&a.home[j]) - 1;
        const float other_radius = float_of(static_cast<i32>(fetch(&a.position_next[j].id)));
        const u32 sizes = size + static_cast<u32>(other_radius * per_unit + 0.5f);
        u32 slot = MAX_TOUCHES;
        for (u32 m = 0; m < bearing; ++m) {
            if ((bearers[m] & LINK_INDEX) == other_home) slot = bearers[m] >> 24;
        }
        Touch touch = {};
        if (slot < MAX_TOUCHES) touch = fetch(&a.touches[touch_place(a, home - 1, slot)]);
        touch.link = j | (sizes - LINK_SIZES) << 24;
        a.touches_next[touch_place(a, i, k)] = touch;
    }
    a.spin[i].condition = word_of({size, was.pressing, count, lesser(was.sleep, DOZING)});
}

// Turns a grain's spin and its contacts, as its system has been turned.
FN void turn_grain(const Args& a, u32 i, const Mat3& rotation) {
    a.spin[i].rate = rotate(rotation, a.spin[i].rate);
    for (u32 k = 0; a.home[i] && k < touches_of(condition_of(a.spin[i].condition)); ++k) {
        Touch& touch = a.touches[touch_place(a, a.home[i] - 1, k)];
        const Stress s = stress_of(touch);
        touch =
            with_stress(touch.link, {rotate(rotation, s.force), rotate(rotation, s.twist)}, 0.0f);
    }
}

// A snapshot has MAX_TOUCHES for each grain in turn, in `items`, whatever the back end's layout.
FN void save_touches(const Args& a, u32 i) {
    if (i >= a.state->count) return;
    const u32 count = a.home[i] ? touches_of(condition_of(a.spin[i].condition)) : 0;
    for (u32 k = 0; k < MAX_TOUCHES; ++k) {
        static_cast<Touch*>(a.items)[i * MAX_TOUCHES + k] =
            k < count ? a.touches[touch_place(a, a.home[i] - 1, k)] : Touch{};
    }
}

// The links are to the grains as they are now.
FN void restore_touches(const Args& a, u32 i) {
    a.home[i] = i + 1;
    Condition condition = condition_of(a.spin[i].condition);
    condition.listed = MAX_TOUCHES;
    a.spin[i].condition = word_of(condition);
    for (u32 k = 0; k < MAX_TOUCHES; ++k) {
        a.touches[touch_place(a, i, k)] = static_cast<const Touch*>(a.items)[i * MAX_TOUCHES + k];
    }
}
