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
    PASS(append_uploaded)                                                   \
    PASS(admit_offered)                                                    \
    PASS(sample_sites)                                                   \
    PASS(end_fill)                                                   \
    PASS(choose_sites)                                                   \
    SCAN(scan_sites, a.site_taken, a.site_offset, a.batch)               \
    PASS(append_sites)                                                   \
    PASS(admit_sites)                                                    \
    PASS(emit)                                                           \
    PASS(mark_survivors)                                                 \
    PASS(compact_survivors)                                                 \
    PASS(count_survivors)                                                \
    PASS(clear_particles)                                                \
    PASS(fit_capacity)                                                   \
    PASS(transform_particles)                                                \
    PASS(begin_stats)                                                   \
    PASS(reduce_stats)                                                         \
    PASS(reduce_liquid_stats)                                                  \
    PASS(estimate_cfl)                                                     \
    PASS(reduce_material_stats)                                               \
    PASS(begin_extent)                                                   \
    PASS(reduce_extent)                                                    \
    PASS(read_sensors)                                                   \
    PASS(cast_rays)                                                      \
    PASS(describe_hits)                                                  \
    PASS(store_previous_positions)                                             \
    PASS(write_frame)                                                    \
    PASS(compute_anisotropy)                                                  \
    PASS(compute_packing)                                                   \
    PASS(begin_diffuse)                                                   \
    PASS(advect_diffuse)                                                    \
    PASS(count_diffuse_spawns)                                                    \
    PASS(spawn_diffuse)                                                    \
    PASS(end_diffuse)                                                     \
    PASS(transform_diffuse)                                                   \
    PASS(write_diffuse)                                                   \
    PASS(map_particles)                                                  \
    PASS(write_map)                                                      \
    PASS(write_view)                                                     \
    PASS(apply_fields)                                                   \
    PASS(depenetrate)                                                    \
    PASS(move_colliders)                                                 \
    PASS(integrate_and_reorder_spheres)                                         \
    PASS(integrate_spheres_with_colliders)                                    \
    PASS(collide_spheres)                                                \
    PASS(apply_collider_springs)                                                  \
    PASS(build_neighbor_lists)                                                \
    PASS(build_wet_neighbor_lists)                                            \
    PASS(reset_density_near_newborn)                                                  \
    PASS(build_contact_lists)                                                  \
    PASS(mark_beside_contacts)                                                 \
    PASS(cull_occluded)                                                  \
    PASS(find_air)                                                       \
    PASS(find_nearest_walls)                                                   \
    PASS(match_history)                                                  \
    PASS(begin_viscous)                                                  \
    PASS(assemble_viscous)                                               \
    PASS(relax_viscous)                                                  \
    PASS(finish_viscous)                                                 \
    PASS(compute_color_field)                                                   \
    PASS(apply_tension)                                                  \
    PASS(compute_mixed_color_field)                                             \
    PASS(apply_mixed_tension)                                            \
    PASS(diffuse_dye)                                                     \
    PASS(compute_vorticity)                                                 \
    PASS(confine_vorticity)                                              \
    PASS(compute_pressure)                                                  \
    PASS(compute_mixed_pressure)                                            \
    PASS(integrate_mixture)                                                   \
    PASS(compute_grain_radii)                                                    \
    PASS(build_grain_contacts)                                                   \
    PASS(export_grain_contacts)                                                   \
    PASS(import_grain_contacts)                                                \
    PASS(integrate_grains)                                                    \
    PASS(integrate_mixed_grains)                                              \
    PASS(integrate_wet_grains)                                                \
    PASS(clear_near_colliders)                                                    \
    PASS(couple_small_bodies)                                              \
    PASS(collide_grains)                                               \
    PASS(collide_liquid)                                                     \
    PASS(compute_free_pressure)                                             \
    PASS(integrate_free_liquid)                                               \
    PASS(integrate_free_inviscid)                                             \
    PASS(integrate_inviscid)                                                  \
    PASS(integrate_liquid)
