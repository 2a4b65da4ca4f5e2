// Every type and constant that crosses between Rust and the kernels.
//
// The build script translates this file to Rust, so it keeps to a small dialect: one `constexpr`
// or one field a line, and no padding. Positions are in metres from the system's anchor, along
// the world's axes.
#pragma once
#include "abi_look.h"

// Threads in a CUDA block.
constexpr u32 BLOCK = 128;
// Threads in a block of the prefix sum, and the counts that one such block adds up.
constexpr u32 SCAN_BLOCK = 256;
constexpr u32 SCAN_TILE = 4096;
// The most records that a back end reads at once. Arrays and lists have room for a whole last row.
constexpr u32 MAX_SIMD_WIDTH = 8;
// Particles that one thread of `reduce_stats` looks at, so that few threads contend for its totals.
constexpr u32 STATS_PER_THREAD = 16;
// `estimate_cfl` looks at one particle in so many.
constexpr u32 CFL_SAMPLE_STRIDE = 4;
// As the `batch` of `collide_spheres`: it also counts for the next sort, or does only that.
constexpr u32 ALSO_COUNT = 1;
constexpr u32 ONLY_COUNT = 2;

// How far a liquid particle looks for neighbours, in particle spacings, and how many it can list.
// At rest it has about 44.
constexpr float NEIGHBOR_RADIUS = 2.2f;
constexpr u32 MAX_NEIGHBORS = 64;
// The same where there are grains too, in whose pores it has about 66.
constexpr u32 MAX_WET_NEIGHBORS = 92;
// The gap, in radii, within which a grain lists another, and how many it can list. In a heap it has
// about 10, and touches half of them.
constexpr float VERLET_SKIN = 0.6f;
constexpr u32 MAX_GRAIN_CONTACTS = 16;
// The diameters that sound crosses in a substep, along a row of grains at rest.
constexpr float GRAIN_COURANT = 0.447f;
// What 1 is in the survey's sums, which are integers so that their order does not matter.
constexpr float STATS_UNIT = 16777216.0f;
// The words of a row of `Args::stress_history` before its two for each entry of a list.
constexpr u32 HISTORY_HEAD = 4;

struct alignas(16) Point {
    Vec3 position;
    u32 id;
};

struct alignas(16) Motion {
    Vec3 velocity;
    // sRGB colour in the three low bytes, then the place of its material in four bits, then flags.
    u32 tag;
};

// What a liquid particle remembers of its density. See sph/pressure.h.
struct alignas(8) DensityState {
    // The density at which it has no pressure, as a multiple of the liquid's. 0 when it is
    // to be measured anew, as in a new particle.
    float rest;
    // Its recent compression, which is negative under suction.
    float recent;
};

// What a grain has beside its position and velocity. All 0 in a new one.
struct alignas(16) GrainState {
    // rad/s.
    Vec3 angular_velocity;
    // See `GrainStatus` in dem/contact_history.h.
    u32 status;
};

// The bytes of `GrainState::status` that last from step to step. The next listing finds the others.
constexpr u32 PERSISTENT_STATUS = 0xff00ff00;
// The bits of `GrainContact::link` that are the neighbour's index.
constexpr u32 LINK_INDEX = 0xffffff;

// A grain's listed neighbour, and what their contact bears. See dem/contact_history.h.
struct alignas(16) GrainContact {
    u32 link;
    u32 stress[3];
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

// In seconds.
struct alignas(8) Life {
    float age;
    // 0 for ever.
    float span;
};

// Four entries of a neighbour list.
struct alignas(16) NeighborGroup {
    u32 index[4];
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

struct SphereParams {
    float stiffness;
    float damping;
    float shear;
    float attraction;
    // What drag leaves of a velocity after one substep.
    float drag_factor;
};

struct LiquidParams {
    // In the lightest liquid, m/s. It sets the stiffness.
    float sound_speed;
    // The highest surface tension over the density of that liquid, m³/s².
    float tension;
    // The time that one application of the slow forces stands for, s.
    float slow_dt;
    // The substeps that this one's viscosity stands for.
    float viscous_substeps;
    // The last substep's sound speed over this one's, squared.
    float stiffness_ratio;
    // The factor of one Richardson step.
    float relaxation;
    // How far `estimate_cfl` looks, and the time since the last sort, s.
    float look_ahead;
    float grid_age;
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
    SphereParams spheres;
    LiquidParams liquid;
    FoamParams foam;
};

// The one argument of every pass.
struct Args {
    // The root of `collider_tree`, so that a particle far from all colliders reads no memory.
    Vec3 colliders_low;
    Vec3 colliders_high;
    State* state;
    Material* materials;
    // Per particle, in cell order after a sort. A pass that cannot work in place writes the
    // `_next` twin, and the host then exchanges the two.
    Point* position;
    Point* position_next;
    Motion* velocity;
    Motion* velocity_next;
    // Where each particle was when the step began. Null unless the system is drawn or drained.
    Point* previous;
    Point* previous_next;
    // Null unless there is liquid.
    DensityState* strain;
    DensityState* strain_next;
    // Null unless viscosity is implicit, and the last two unless it is beyond the solve's cap.
    // See sph/viscosity.h.
    Point* viscous_start;
    Point* viscous_rhs;
    Point* viscous_change;
    Point* viscous_change_next;
    float* stress_history;
    float* stress_history_next;
    // Null unless there are grains.
    GrainState* spin;
    GrainState* spin_next;
    // The index that each had when its touches were listed, plus 1. 0 in a new one.
    u32* home;
    u32* home_next;
    // Not 0 where a grain in deep sleep has been touched by one that moves.
    u32* nudge;
    u32* nudge_next;
    GrainContact* touches;
    GrainContact* touches_next;
    // Null until a particle has a lifetime.
    Life* life;
    Life* life_next;
    // The acceleration that a user's kernel has written. Null unless there is a view.
    Vec3* pull;
    Vec3* pull_next;
    // Null unless a look needs them, and during a step.
    Anisotropy* outline;
    Anisotropy* outline_next;
    // Null unless liquid or grains have colliders. A particle's contacts are `capacity` apart.
    Nearby* nearby;
    Contact* contacts;
    // Liquids only: each one's nearest wall, as a normal and a distance, for its neighbors to read,
    // and the nearest that makes a corner with that.
    Point* nearest;
    Point* next_nearest;
    // Those that have one, in any order. Null but on a GPU. See sph/walls.h.
    u32* beside_walls;
    // These three borrow the sort's memory, and so last until the next sort.
    u32* shore;
    float* compression;
    u32* neighbour_count;
    NeighborGroup* neighbours;
    // Each particle's rough place at the last sort. Null but for spheres on a GPU. See
    // neighbors/quantized.h.
    u32* sketch;
    // The sort's working memory: per particle, then per cell.
    u32* cell;
    u32* arrival;
    u32* members;
    u32* cell_count;
    // Each cell's last particle to arrive. Null but for spheres on a GPU. See neighbors/grid.h.
    u32* cell_last;
    u32* cell_start;
    u32* scan_state;
    // Per site of a fill, or per particle: whether it is taken, and how many before it are.
    u32* site_taken;
    u32* site_offset;
    Collider* colliders;
    ImpulseSums* loads;
    BodyProxy* carriers;
    Drain* drains;
    // The boxes that the colliders stay in for the step. A leaf's word is its collider.
    BvhNode* collider_tree;
    // The `batch` fills, emissions, fields, sensors, rays, paints, flecks or maps of a pass
    // that has such.
    void* items;
    Vertex* frame;
    // Null unless the frame has them.
    Detail* details;
    // A view's positions, velocities and ids.
    Vec3* view_position;
    Vec3* view_velocity;
    u32* view_id;
    // The pass runs for each index below this.
    u32 threads;
    u32 capacity;
    u32 table_size;
    u32 collider_count;
    u32 drain_count;
    u32 padding;
    // Passes that work on part of a list take items `first` to `first + batch`.
    u32 first;
    u32 batch;
    // How far from `previous` to `position` a frame is drawn, 0 to 1.
    float blend;
    // Table cells to provide for each particle.
    float cells_per_particle;
    // The number of colliders, if they are a few resting balls with no load to take. Else 0.
    u32 plain_balls;
    // Whether any collider moves, or has its load taken.
    u32 lively;
    // The entries that each neighbour list has room for.
    u32 list_room;
    // A rigid change of coordinates.
    Pose shift;
    StepParams p;
    // Whether a GPU is to begin with the last indices.
    u32 backwards;
};
