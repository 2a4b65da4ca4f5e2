// A part of a frame that has outgrown its room would have holes, and the host learns of that too
// late. So the device puts the last frame's part in its place, which always fits.
#pragma once
#include "core/signature.h"
#include "render/types.h"

struct RepeatIfShort : Launch, Reads<part_counts> {
    // One section of the part, in the last frame and in this one.
    Span<const u32> earlier;
    Span<u32> words;
    // The most that the part can have needed, and be whole.
    u32 most_blocks;
    u32 most_vertices;
    u32 most_quads;
    u32 most_selected;
};

// In every section, a record of zeros is one that is not drawn.
FN void repeat_if_short(const RepeatIfShort& a, u32 thread) {
    const PartCounts needed = a.part_counts[0];
    if (needed.blocks <= a.most_blocks && needed.vertices <= a.most_vertices &&
        needed.quads <= a.most_quads && needed.selected <= a.most_selected)
        return;
    for (u32 k = thread; k < a.words.count; k += a.threads)
        a.words[k] = k < a.earlier.count ? a.earlier[k] : 0;
}
PASS(repeat_if_short, RepeatIfShort, STRIDED, FOR_DRAWING)
