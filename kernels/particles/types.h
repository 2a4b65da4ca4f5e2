// A particle system's per-particle records, material table, statistics and step parameters.
// Positions are in meters from the system's anchor, along the world's axes.
#pragma once
#include "core/types.h"

// The size of a system's material table.
constexpr u32 MAX_MATERIALS = 16;
// Particles per thread in `reduce_stats`, so that few threads contend for the atomic totals.
constexpr u32 STATS_PER_THREAD = 16;
// The fixed-point scale of the sums in `Stats`. Integer sums do not depend on their order.
constexpr float STATS_UNIT = 16777216.0f;
// The bytes of `GrainState::status` that persist between steps. The next contact-list build
// recomputes the others.
constexpr u32 PERSISTENT_STATUS = 0xff00ff00;
// A particle has room for BOND_GROUPS groups of BOND_LANES bonds. At rest it has about 26.
constexpr u32 BOND_GROUPS = 4;
constexpr u32 BOND_LANES = 8;
// The values of `Material::bonding`.
constexpr u32 UNBONDED = 0;
constexpr u32 BONDED_LIQUID = 1;
constexpr u32 BONDED_SOLID = 2;
// In °C: the temperature of every particle of a system that has no `heat`.
constexpr float ROOM_TEMPERATURE = 20.0f;
// The maximum length of a prefix sum over anything but particles or cells.
constexpr u32 SCAN_BATCH = 4194304;

struct alignas(16) Point {
    Vec3 position;
    u32 id;
};

struct alignas(16) Motion {
    Vec3 velocity;
    // sRGB color in the three low bytes, then the material's slot in four bits, then flags.
    u32 tag;
};

// A position at the start of the substep, packed with the pressure that SPH neighbors read with it.
struct alignas(16) PressurePoint {
    Vec3 position;
    // A grain stores its negated drag coefficient here.
    float pressure;
};

// In seconds.
struct alignas(8) Life {
    float age;
    // The lifetime, or 0 for no limit.
    float span;
};

// A liquid particle's density history. See sph/pressure.h.
struct alignas(8) DensityState {
    // The particle's rest density, as a multiple of the liquid's. 0 requests a new measurement, as
    // for a new particle.
    float rest;
    // A moving average of its compression, negative under suction.
    float recent;
};

// Sleep states, of grains and of liquid. One that dozes is beside one that is awake.
constexpr u32 AWAKE = 0;
constexpr u32 DOZING = 1;
constexpr u32 DEEP = 2;
constexpr u32 SLEEP_BITS = 3;

// What decides whether a liquid particle sleeps. All 0 for a new one. See sph/calm.h.
struct alignas(16) Calm {
    // How long it has been calm.
    float seconds;
    // Its piezometric head in spacings: a moving average, and the value that it may drift from.
    float head;
    float first_head;
    // Its sleep state in SLEEP_BITS, and a hash of its surroundings in the others.
    u32 state;
};

// Four words of a particle's viscous history. See sph/viscosity.h.
struct alignas(16) HistoryBlock {
    u32 words[4];
};

// A grain's DEM state beyond position and velocity. All 0 for a new grain.
struct alignas(16) GrainState {
    // rad/s.
    Vec3 angular_velocity;
    // See `GrainStatus` in dem/contact_history.h.
    u32 status;
};

// Some of a particle's bonds. See bonds/lists.h. Lengths are in spacings.
struct alignas(16) BondGroup {
    u32 neighbor[BOND_LANES];
    // The rest length, negated for a contact. 0 for an empty slot.
    float length[BOND_LANES];
    // A moving average of the length less the rest length.
    float mean_stretch[BOND_LANES];
};

// What a bond needs of its two particles in the next substep. It takes the lower of each value.
struct alignas(16) BondTraits {
    // The fraction of its stretch that plastic flow leaves.
    float retention;
    float stiffness;
    float breaking_strain;
    // The most force of a contact. In a particle that flows under tension, its negated mean strain
    // instead, of which a bond takes the mean.
    float limit_or_dilation;
};

// The rest of a bonded particle's state. All 0 for a new particle.
struct alignas(16) BondState {
    // The stress with which it holds to a wall, in Pa like the others. See bonds/grip.h.
    Vec3 grip;
    // The equivalent stress in the last substep.
    float stress;
    // Its lasting gain in density, as a fraction of the material's.
    float packing;
    // The seconds for which it may still flow, after a change of material.
    float setting;
    // A bit for each slot that had a bond at the last neighbor-list build.
    u32 live;
    u32 flags;
};

struct alignas(16) Heat {
    // °C.
    float temperature;
    // In J/kg: the heat that it has gained beyond that temperature, toward a change of material.
    float latent;
    // For its neighbors: its conductivity, and its volume in spacings cubed or 0 if both are
    // unknown.
    float conductivity;
    float volume;
};

// What surrounds a particle, for drawing. All 0 if unknown. See render/neighborhood.h.
struct alignas(16) Neighborhood {
    // The nearest walls first, each packed by `pack_wall`, or 0.
    u32 walls[3];
    // The local volume fraction of particles.
    float fill;
};

// A particle's impact on a collider, while it lasts. See queries/impacts.h.
struct alignas(16) OpenImpact {
    // The velocity that the particle would have by now if it had not hit.
    Vec3 free_velocity;
    // `Listener::key`, or 0 if the particle has no impact.
    u32 key;
    Vec3 point;
    // The closing speed as it began.
    float speed;
    Vec3 normal;
    // The particle's velocity along `normal` as the latest substep began.
    float along;
};

// The initial values that a source gives its particles, besides position and velocity.
struct alignas(8) SpawnValues {
    // As in `Motion`.
    u32 tag;
    // As `Life::span`.
    float lifetime;
    // °C.
    float temperature;
    u32 padding;
};

// An entry of the material table: a liquid or a granular material. The first four words are what a
// particle reads of a neighbor's material.
struct alignas(16) Material {
    // One particle's volume, as a fraction of the spacing cubed.
    float volume;
    // 1 / (`viscosity` · `mass`). 0 for grains.
    float fluidity;
    // Liquids with equal values have no interfacial tension between them. -1 for grains.
    float miscibility_group;
    // `mass` / `volume`.
    float density;
    // The mass of one particle. 1 for a system's only liquid, and for spheres.
    float mass;
    // Kinematic, m²/s.
    float viscosity;
    // Surface tension, as a fraction of `LiquidParams::tension`.
    float tension;
    // The cosine of the contact angle at a wall.
    float wetting;
    // The strength of vorticity confinement, m/s.
    float vorticity;
    // The dye's diffusion number: diffusivity · mixing interval / spacing².
    float mixing;
    // Coulomb friction coefficients between grains, for sliding and for rolling.
    float friction;
    float rolling;
    // The same against a solid that has no friction of its own. A negative `rolling_grip` means
    // that rolling uses the sliding coefficient.
    float wall_friction;
    float rolling_grip;
    // The cohesive force between two grains, in units of `mass` times m/s².
    float cohesion;
    // Polydispersity: the most that a grain's radius differs from the system's, as a fraction of
    // the system's.
    float variation;
    u32 is_grain;
    // A particle's radius for ray casts, in radii.
    float ray_size;
    // The fluidity that the implicit viscosity solve uses, at least `fluidity`. See
    // sph/viscosity.h.
    float solve_fluidity;
    // Whether bonds join its particles. See bonds/forces.h.
    u32 bonding;
    // `viscosity`, or for a bonded liquid what its bonds give it in a splash.
    float apparent_viscosity;
    u32 padding[3];
};

// The hash grid's mapping from cell coordinates to table entries. See neighbors/grid.h.
struct Grid {
    u32 mask;
    u32 stride_z;
    u32 stride_y;
};

// The results of a reduction over the particles. Sums are in fixed point. Minima and maxima are
// encoded by `to_sortable`, so that integer atomics can find them.
struct Stats {
    // Liquids only: sums over the `immersed` particles, which are those that are not spray. A
    // liquid's minima and maxima leave out spray too.
    u64 compression;
    u64 pressure;
    u64 mach_squared;
    // The sum of pressure-weighted velocities, and the sum of the weights.
    u64 momentum[3];
    u64 momentum_weight;
    // As `mach_squared`, but of relative speeds, summed over the `hitting` sampled particles that
    // touch or are about to hit something. See sph/cfl.h.
    u64 impact;
    // Grains only: the sum of overlaps along gravity in diameters, and the grain count.
    u64 overlap;
    u32 grains;
    u32 asleep;
    u32 immersed;
    // A bit for each material that has particles.
    u32 present;
    i32 low[3];
    i32 high[3];
    i32 top_speed;
    // The speed for the CFL condition: relative speed for a liquid, and absolute speed for other
    // particles.
    i32 relative_speed;
    u32 hitting;
    // The immersed particles that are no faster than those of calm liquid.
    u32 slow;
};

// A system's counters and statistics in device memory. The running totals wrap.
struct State {
    u32 count;
    u32 next_id;
    // Running total of particles refused because the system was full.
    u32 refused;
    // Running total of removed particles.
    u32 removed;
    // Running total of times that a particle exceeded a crowding limit, such as a list's size.
    u32 crowded;
    // The length of `near_colliders`. See collision/near_colliders.h.
    u32 near_collider_count;
    // The number of live diffuse particles, and the next slot in their ring buffer.
    u32 diffuse_count;
    u32 next_diffuse;
    // The length of the wall list, in `near_colliders`. 0 between substeps.
    u32 wall_count;
    // Counts over a sample of the current fill's sites: all, those inside closed meshes, and those
    // inside holed models.
    u32 sites_sampled;
    u32 sites_in_closed;
    u32 sites_in_holed;
    // Running total of fills that were inside closed meshes.
    u32 buried_fills;
    // Running total of the ids in edits that no particle had.
    u32 stale_ids;
    // The particles in a readback's region.
    u32 marked;
    // For each material: the fraction of a particle that changes into it have left over. See
    // heat/changes.h.
    u32 remainders[MAX_MATERIALS];
    Grid grid;
    Stats stats;
    // A reduction over every particle, after the step's spawns and removals.
    Stats extent;
};

// The oriented box that contains a system's particles.
struct Bounds {
    Path path;
    Vec3 half_size;
    float restitution;
    // Negative to use the grains' own friction.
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
    // The same to the next neighbor-list build.
    float list_time_left;
    Vec3 gravity;
    // In 2D, every particle is at z = 0, and stands for a slab that is one spacing thick.
    u32 is_planar;
    Bounds bounds;
};

BUFFER(state, State, 1, ALWAYS)
BUFFER(materials, Material, MAX_MATERIALS, ALWAYS)
UNIFORM(step, StepParams)
UNIFORM(capacity, u32)
UNIFORM(has_liquid, u32)
UNIFORM(has_grains, u32)
// The capacity of each neighbor list, in entries.
UNIFORM(list_room, u32)

// The input and output of a prefix sum, with one entry per cell or particle. The counters are all 0
// between uses. `tally_size` is a power of two, and at least `capacity` and SCAN_TILE.
UNIFORM(tally_size, u32)
BUFFER(tally, u32, a.tally_size, ALWAYS)
BUFFER(tally_offsets, u32, a.tally_size + 1, ALWAYS)
BUFFER(scan_state, u32, 2 + (a.tally_size + SCAN_BATCH) / SCAN_TILE, ALWAYS)
