// The list of passes. The build script reads it too, to make Rust's `Pass`.
//
// A PASS is a function `(const Args&, u32 index)` that each back end calls for every index below
// `Args::threads`, in any order. A SCAN names the counts, the offsets and the length of a prefix
// sum, which each back end does in its own way: offsets[k] becomes the sum of the counts before k,
// for k up to and including the length, and the counts become 0.
#pragma once
#include "sph/dye.h"
#include "sources/emission.h"
#include "effects/fields.h"
#include "sources/fills.h"
#include "effects/foam.h"
#include "render/frame.h"
#include "dem/forces.h"
#include "sph/forces.h"
#include "sph/cfl.h"
#include "render/map.h"
#include "sph/occlusion.h"
#include "particles/spawn.h"
#include "queries/queries.h"
#include "particles/compact.h"
#include "sph/small_bodies.h"
#include "spheres/spheres.h"
#include "sph/surface_tension.h"
#include "particles/stats.h"
#include "sph/viscosity.h"
#include "sph/vorticity.h"

// clang-format off
#define FOR_EACH_PASS(PASS, SCAN)                                        \
    PASS(plan_grid)                                                      \
    PASS(count_cells)                                                    \
    SCAN(scan_cells, a.cell_count, a.cell_start, a.state->grid.mask + 1) \
    PASS(list_members)                                                   \
    PASS(reorder)                                                        \
    PASS(append_given)                                                   \
    PASS(admit_given)                                                    \
    PASS(sample_sites)                                                   \
    PASS(forget_sites)                                                   \
    PASS(choose_sites)                                                   \
    SCAN(scan_sites, a.site_taken, a.site_offset, a.batch)               \
    PASS(append_sites)                                                   \
    PASS(admit_sites)                                                    \
    PASS(emit)                                                           \
    PASS(mark_survivors)                                                 \
    PASS(keep_survivors)                                                 \
    PASS(count_survivors)                                                \
    PASS(clear_particles)                                                \
    PASS(fit_capacity)                                                   \
    PASS(shift_particles)                                                \
    PASS(begin_survey)                                                   \
    PASS(survey)                                                         \
    PASS(survey_liquid)                                                  \
    PASS(look_ahead)                                                     \
    PASS(survey_materials)                                               \
    PASS(begin_extent)                                                   \
    PASS(find_extent)                                                    \
    PASS(read_sensors)                                                   \
    PASS(cast_rays)                                                      \
    PASS(describe_hits)                                                  \
    PASS(remember_positions)                                             \
    PASS(write_frame)                                                    \
    PASS(find_outlines)                                                  \
    PASS(find_packing)                                                   \
    PASS(begin_flecks)                                                   \
    PASS(move_flecks)                                                    \
    PASS(whip_flecks)                                                    \
    PASS(bear_flecks)                                                    \
    PASS(end_flecks)                                                     \
    PASS(shift_flecks)                                                   \
    PASS(write_flecks)                                                   \
    PASS(map_particles)                                                  \
    PASS(write_map)                                                      \
    PASS(write_view)                                                     \
    PASS(apply_fields)                                                   \
    PASS(depenetrate)                                                    \
    PASS(move_colliders)                                                 \
    PASS(reorder_flying_spheres)                                         \
    PASS(move_spheres_past_colliders)                                    \
    PASS(collide_spheres)                                                \
    PASS(press_spheres)                                                  \
    PASS(find_neighbours)                                                \
    PASS(find_wet_neighbours)                                            \
    PASS(greet_newborn)                                                  \
    PASS(list_contacts)                                                  \
    PASS(mark_beside_contacts)                                                 \
    PASS(cull_occluded)                                                  \
    PASS(find_air)                                                       \
    PASS(find_nearest)                                                   \
    PASS(match_history)                                                  \
    PASS(begin_viscous)                                                  \
    PASS(assemble_viscous)                                               \
    PASS(relax_viscous)                                                  \
    PASS(finish_viscous)                                                 \
    PASS(find_surface)                                                   \
    PASS(apply_tension)                                                  \
    PASS(find_mixed_surface)                                             \
    PASS(apply_mixed_tension)                                            \
    PASS(mix_colors)                                                     \
    PASS(find_vorticity)                                                 \
    PASS(confine_vorticity)                                              \
    PASS(find_pressure)                                                  \
    PASS(find_mixed_pressure)                                            \
    PASS(move_mixture)                                                   \
    PASS(size_grains)                                                    \
    PASS(find_touches)                                                   \
    PASS(save_touches)                                                   \
    PASS(restore_touches)                                                \
    PASS(move_grains)                                                    \
    PASS(move_mixed_grains)                                              \
    PASS(move_wet_grains)                                                \
    PASS(clear_shore)                                                    \
    PASS(push_small_bodies)                                              \
    PASS(move_grain_shore)                                               \
    PASS(move_shore)                                                     \
    PASS(find_bare_pressure)                                             \
    PASS(move_bare_liquid)                                               \
    PASS(move_bare_inviscid)                                             \
    PASS(move_inviscid)                                                  \
    PASS(move_liquid)
