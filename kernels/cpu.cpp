// The CPU back end's entry point.
#include "passes.h"

static void scan(u32* counts, u32* offsets, u32 length) {
    u32 total = 0;
    for (u32 k = 0; k < length; ++k) {
        offsets[k] = total;
        total += counts[k];
    }
    offsets[length] = total;
    memset(counts, 0, length * sizeof(u32));
}

// The arguments are copied, so the compiler knows that no store changes them.
#define PASS(name)                                               \
    [](const Args& given, u32 begin, u32 end) {                  \
        const Args a = given;                                    \
        for (u32 i = begin; i < end; ++i) name(a, i);            \
    },
#define SCAN(name, counts, offsets, length) \
    [](const Args& a, u32, u32) { scan(counts, offsets, length); },

// Runs the `pass`th pass for the indices from `begin` to `end`. A scan is done whole.
extern "C" void bevy_cuda_particles_run(u32 pass, const Args* args, u32 begin, u32 end) {
    static void (*const passes[])(const Args&, u32, u32) = {FOR_EACH_PASS(PASS, SCAN)};
    passes[pass](*args, begin, end);
}
