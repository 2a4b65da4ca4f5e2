// The copy of a system that the renderer draws.
#pragma once
#include "abi.h"

FN void remember_positions(const Args& a, u32 i) {
    if (i < a.state->count) a.previous[i] = a.position[i];
}

FN void write_frame(const Args& a, u32 i) {
    if (i >= a.state->count) {
        a.frame[i] = {{0, 0, 0}, 0};
        return;
    }
    Vec3 at = fetch(&a.position[i]).at;
    if (a.blend < 1.0f) at += (fetch(&a.previous[i]).at - at) * (1.0f - a.blend);
    a.frame[i] = {at, a.velocity[i].tag | 0xff000000u};
}
