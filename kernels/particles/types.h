// A system's records and constants. Positions are in meters from its anchor, along the world's
// axes.
#pragma once
#include "core/types.h"

// The materials that one system holds at once.
constexpr u32 MAX_MATERIALS = 16;
// Particles that one thread of `reduce_stats` looks at, so that few threads contend for its totals.
constexpr u32 STATS_PER_THREAD = 16;
// What 1 is in the survey's sums, which are integers so that their order does not matter.
constexpr float STATS_UNIT = 16777216.0f;
// The bytes of `GrainState::status` that last from step to step. The next listing finds the others.
constexpr u32 PERSISTENT_STATUS = 0xff00ff00;
// The most counts in a prefix sum over anything but particles or cells.
constexpr u32 SCAN_BATCH = 4194304;

struct alignas(16) Point {
    Vec3 position;
    u32 id;
};

struct alignas(16) Motion {
    Vec3 velocity;
    // sRGB colour in the three low bytes, then the place of its material in four bits, then flags.
    u32 tag;
};

// A position as the substep began, beside what a liquid's neighbors read with it.
struct alignas(16) PressurePoint {
    Vec3 position;
    // A grain has minus its drag coefficient here.
    float pressure;
};

// In seconds.
struct alignas(8) Life {
    float age;
    // 0 for ever.
    float span;
};

// What a liquid particle remembers of its density. See sph/pressure.h.
struct alignas(8) DensityState {
    // The density at which it has no pressure, as a multiple of the liquid's. 0 when it is
    // to be measured anew, as in a new particle.
    float rest;
    // Its recent compression, which is negative under suction.
    float recent;
};

// Four words of a particle's viscous history. See sph/viscosity.h.
struct alignas(16) HistoryBlock {
    u32 words[4];
};

// What a grain has beside its position and velocity. All 0 in a new one.
struct alignas(16) GrainState {
    // rad/s.
    Vec3 angular_velocity;
    // See `GrainStatus` in dem/contact_history.h.
    u32 status;
};

// The shape of the liquid round a particle. All 0 where that is not known. See render/anisotropy.h.
struct alignas(16) Anisotropy {
    // A symmetric matrix that makes its splat of a ball of the system's radius, in 64ths: xx, yy,
    // zz, then 200 times `fill`, then xy, yz and zx plus 128.
    u32 stretch[2];
    // From the particle to its splat, in 128ths of a radius plus 128.
    u32 shift;
    // The share of the space round it that particles fill.
    float fill;
};

// What a source gives each of its particles, beside a position and a velocity.
struct alignas(8) SpawnValues {
    // As in `Motion`.
    u32 tag;
    // As `Life::span`.
    float lifetime;
};

// A liquid or a kind of grain. Its first four words are what a particle reads of a neighbour.
struct alignas(16) Material {
    // The share of a liquid particle's cube that one particle fills.
    float volume;
    // 1 over its viscosity times its mass. 0 for grains.
    float fluidity;
    // Liquids of one kin have no skin between them. -1 for grains.
    float kin;
    // Its mass over that volume.
    float density;
    // Of one particle. A system's only liquid, or its spheres, have 1.
    float mass;
    // m²/s.
    float viscosity;
    // As a share of `LiquidParams::tension`.
    float tension;
    // The cosine of the angle at which the surface meets a wall.
    float wetting;
    // m/s.
    float vorticity;
    // Its colour's diffusivity, times the length of a turn of mixing, over the spacing squared.
    float mixing;
    // Coulomb's coefficients between grains, for sliding and for rolling.
    float friction;
    float rolling;
    // The same on a solid that has no friction of its own. Rolling follows sliding if negative.
    float grip;
    float rolling_grip;
    // The pull between two grains, as mass times m/s².
    float cohesion;
    // How far a grain's radius may differ from the system's, as a share of that.
    float variation;
    u32 is_grain;
    // How large a particle is to a ray, in radii.
    float ray_size;
    // `fluidity` as the implicit solve takes it, which is no less. See sph/viscosity.h.
    float solve_fluidity;
    u32 padding;
};

// How cell coordinates fold into the table of cells. See neighbors/grid.h.
struct Grid {
    u32 mask;
    u32 stride_z;
    u32 stride_y;
};

// Extremes over all particles, each encoded by `to_sortable` so that integer atomics can find it.
struct Stats {
    // Liquids only: sums over the particles that are not spray, and how many those are. Their
    // extremes leave out the spray too.
    u64 compression;
    u64 pressure;
    u64 mach_squared;
    // Their velocities weighted by their pressures, and the sum of those weights.
    u64 momentum[3];
    u64 momentum_weight;
    // As `mach_squared`, of relative speeds, over a sample of `hitting` that touch or are about to
    // hit something. See sph/cfl.h.
    u64 impact;
    // Over the grains: their overlaps along gravity, in diameters, how many they are, and how many
    // sleep.
    u64 overlap;
    u32 grains;
    u32 asleep;
    u32 immersed;
    // A bit for each material that has particles.
    u32 present;
    i32 low[3];
    i32 high[3];
    i32 top_speed;
    // The speed that substeps must allow for: a liquid's relative one, and any other particle's
    // own.
    i32 relative_speed;
    u32 hitting;
    u32 padding;
};

// What a system knows about itself on the device. The running totals wrap.
struct State {
    u32 count;
    u32 next_id;
    // Running total of particles that found the system full.
    u32 refused;
    // Running total of particles that were taken out.
    u32 removed;
    // Running total of times that a particle met a limit on crowding.
    u32 crowded;
    // The liquid and the grains that may be near a collider. See sph/boundary.h.
    u32 near_collider_count;
    // The flecks that are alive, and the place in their ring of the next.
    u32 diffuse_count;
    u32 next_diffuse;
    // The length of `Args::beside_walls`. 0 between substeps.
    u32 wall_count;
    // Of a sample of the sites of a fill that is under way: all, and those in closed meshes and in
    // holed models.
    u32 sites_sampled;
    u32 sites_in_closed;
    u32 sites_in_holed;
    // Running total of fills that were inside closed meshes.
    u32 buried_fills;
    Grid grid;
    Stats stats;
    // Of every particle, once the step's have come and gone.
    Stats extent;
};

struct Bounds {
    Path path;
    Vec3 half_size;
    float restitution;
    // Negative for the grains' own.
    float friction;
    // 0 in an open world.
    u32 present;
};

// The inputs of one substep.
struct StepParams {
    float radius;
    float inverse_cell_size;
    // Length of the substep, s.
    float dt;
    // From the end of this substep to the end of the step, s.
    float time_left;
    Vec3 gravity;
    Bounds bounds;
};

BUFFER(state, State, 1, ALWAYS)
BUFFER(materials, Material, MAX_MATERIALS, ALWAYS)
UNIFORM(step, StepParams)
UNIFORM(capacity, u32)
UNIFORM(has_liquid, u32)
UNIFORM(has_grains, u32)
// The entries that each neighbor list has room for.
UNIFORM(list_room, u32)

// Counters for a prefix sum, one for each cell or particle, and their offsets. The counters are all
// 0 between uses. `tally_size` is a power of two, and at least `capacity` and SCAN_TILE.
UNIFORM(tally_size, u32)
BUFFER(tally, u32, a.tally_size, ALWAYS)
BUFFER(tally_offsets, u32, a.tally_size + 1, ALWAYS)
BUFFER(scan_state, u32, 2 + (a.tally_size + SCAN_BATCH) / SCAN_TILE, ALWAYS)
