// Shapes, colliders, rigid-body proxies and contacts.
#pragma once
#include "neighbors/types.h"

constexpr u32 SHAPE_SPHERE = 0;
constexpr u32 SHAPE_CUBOID = 1;
constexpr u32 SHAPE_CYLINDER = 2;
constexpr u32 SHAPE_CAPSULE = 3;
constexpr u32 SHAPE_HALF_SPACE = 4;
constexpr u32 SHAPE_MESH = 5;

// A BVH's maximum depth, and the most items in one leaf.
constexpr u32 BVH_DEPTH = 32;
constexpr u32 BVH_LEAF_SIZE = 4;
// The most contacts per particle: the three faces of a corner, and an object in the corner.
constexpr u32 MAX_SURFACES = 4;
constexpr u32 NO_BODY = 0xffffffff;
// The bits of `Contact::part` that hold the collider's index. The rest hold a triangle's.
constexpr u32 COLLIDER_BITS = 12;
// The levels of a BVH that one launch of `refit_bvh` covers.
constexpr u32 REFIT_LEVELS = 4;
// A deforming mesh has a BVH for each of this many equal parts of a step, the last part first.
constexpr u32 BVH_SLICES = 8;
// A BVH node is approximated as a dipole beyond this multiple of its radius.
constexpr float DIPOLE_RANGE = 2.0f;
// A model is a set of open meshes that together enclose a solid, either fully or except for small
// holes.
constexpr u32 MODEL_CLOSED = 1;
constexpr u32 MODEL_HOLED = 2;
// The cosine of the largest angle between two facets of one smooth surface, about 32°.
constexpr float SMOOTH_EDGE_COSINE = 0.85f;
// Flags in `Shape::packed_normals`: this corner is on the boundary (rim) of an open mesh, and so is
// the edge from this corner to the next.
constexpr u32 RIM_CORNER = 0x40000000;
constexpr u32 RIM_EDGE = 0x80000000;

struct Aabb {
    Vec3 low;
    Vec3 high;
};

struct alignas(16) TaggedPoint {
    Vec3 position;
    u32 word;
};

// A BVH node's AABB. The root is node 0. `low.word` is the index of the first of two adjacent
// children, or of a leaf's first item. `high.word` is a leaf's item count, or 0 for an inner node.
struct BvhNode {
    TaggedPoint low;
    TaggedPoint high;
};

// The far-field approximation of the triangles under a BVH node, used beyond a distance of
// √`far_squared`. See collision/winding.h.
struct alignas(16) Dipole {
    Vec3 center;
    float far_squared;
    Vec3 area;
    // The sum of the triangles' areas.
    float size;
};

// A shape in its local frame. A cylinder's or capsule's axis is y.
struct Shape {
    // Meshes only: the BVH, and three corners per triangle, in asset space. The words of a
    // triangle's first two corners are floats: `Face::open` for its front, and for its back.
    BvhNode* nodes;
    TaggedPoint* corners;
    // The packed smooth normal at each corner. See collision/mesh_normals.h.
    u32* packed_normals;
    // One for each BVH node. Null if the mesh is closed.
    Dipole* dipoles;
    // Deforming meshes only: each corner's velocity in asset space. `corners` are those of the end
    // of the step.
    TaggedPoint* velocities;
    // A bound on the speed of the corners in the shape's frame, or 0 if they are at rest. The shape
    // is taken as it was `lag` seconds before the end of the step.
    float speed;
    float lag;
    // The nodes in each of its BVH_SLICES, and the slices in a second.
    u32 slice_nodes;
    float slice_rate;
    // The square root of its triangles' mean area.
    float triangle_size;
    u32 padding;
    u32 kind;
    // For a half-space, the outward normal.
    Vec3 half_size;
    // Meshes only: the linear map from asset space to the shape's frame, and its inverse.
    Mat3 stretch;
    Mat3 unstretch;
    // Per-axis scales that bound distances from below: for any offset v in asset space,
    // |stretch · v| ≥ |metric * v|, with a componentwise product on the right.
    Vec3 metric;
    // The sign of the winding number inside the mesh: 1 or -1, or 0 if the mesh has no inside.
    i32 inside;
};

struct Region {
    Shape shape;
    Pose pose;
};

struct Collider {
    Shape shape;
    // In the frame of the collider's rigid body, if it has one.
    Path path;
    // The point of the collider's local frame that follows `path`.
    Vec3 pivot;
    // MODEL_CLOSED or MODEL_HOLED for a part of a model, or else 0, and the next part in the
    // model's circular list. The last part's AABB covers the whole model.
    u32 model;
    u32 next_part;
    // Whether the collider is at rest at its pose of the last step, so that no particle can have
    // entered it. `ColliderSet` only clears this.
    u32 is_settled;
    // The poses at the start and the end of the latest substep, and the velocities during it.
    Pose from;
    Pose to;
    Vec3 velocity;
    Vec3 angular_velocity;
    // Negative to use the material's own value.
    float friction;
    float restitution;
    // The lever arm, in meters, that normalizes the moments in `ImpulseSums::fresh`. 0 if the
    // collider's impulse is not wanted.
    float moment_scale;
    u32 body_index;
    // Whether a hard core stops the spheres that the penalty spring does not. See
    // spheres/spheres.h.
    u32 has_core;
    // The collider's volume if its body is too small for the liquid to resolve, or else 0. See
    // sph/small_bodies.h.
    float volume;
    // The local AABB. The half size is 0 unless the collider is part of a small body, or is a
    // bounded solid.
    Vec3 box_center;
    Vec3 box_half_size;
};

// The impulses that particles have applied to a collider. Masses are in the units of
// `Material::mass`.
struct ImpulseSums {
    // Sums since the collider last moved, in fixed point so that their order does not matter. See
    // collision/impulses.h.
    u64 fresh[27];
    // The float bits of 1 / (the lowest pressure on the collider since it last moved).
    i32 inverse_least;
    // The fraction of the collider's uplift that was discarded in the last substep. See
    // sph/seepage.h.
    float sealed;
    // Totals over the step. The moment is about the collider's origin.
    Vec3 impulse;
    Vec3 moment;
};

// An eigenmode of the estimated response of a body's constraints. See src/collision/constraints.rs.
struct ConstraintMode {
    // The projection onto the mode: component = `per_impulse` · impulse + `per_moment` · moment.
    Vec3 per_impulse;
    Vec3 per_moment;
    // The impulse and the moment of one unit of that component.
    Vec3 impulse;
    Vec3 moment;
    // The fraction of a change in the particles' impulse that the constraints absorb, and the total
    // that they have absorbed in this step.
    float response;
    float held;
    // The limits of `held`.
    float least_held;
    float most_held;
};

// A rigid-body proxy: the solver's copy of a body that particles push, and that carries colliders.
struct BodyProxy {
    // The pose of the center of mass.
    Pose pose;
    Vec3 velocity;
    Vec3 angular_velocity;
    // Extra velocities that correct for where the body's owner has put it since the last step.
    Vec3 drift;
    Vec3 angular_drift;
    // External force and torque: the body's weight, and its constraint forces as last known.
    Vec3 force;
    Vec3 torque;
    // The particles' force and torque in the last step. The constraints absorb part of any change
    // from these.
    Vec3 expected_force;
    Vec3 expected_torque;
    ConstraintMode modes[6];
    float inverse_mass;
    // Along the world's axes, and fixed for the step, as the physics engines keep it. If it turned
    // with the proxy, the owner would apply the summed moment about other axes than the proxy did,
    // and a slender body would spin up.
    Mat3 inverse_inertia;
    // The factor on the body's mass and inertia during integration. See collision/rigid_bodies.h.
    float mass_scale;
    // The velocity returned to a fully coupled particle in the latest substep, for the impulse that
    // mass scaling withheld.
    Vec3 kick;
    // The body's range in `colliders`.
    u32 first;
    u32 count;
    // The impulse and moment that the owner must apply for the body to end the step as the proxy
    // does.
    Vec3 impulse;
    Vec3 moment;
};

// A contact between a particle and a collider's surface.
struct alignas(16) Contact {
    Vec3 normal;
    float distance;
    // Liquids only: √curvature times a unit vector. The vector is the direction in which the
    // surface curves away, the normal if it curves away in all directions, or the negated normal in
    // a tight tube.
    Vec3 bend;
    // See `collider_of` and `triangle_of`.
    u32 part;
};

// See `Nearby` in collision/contacts.h.
struct alignas(8) PackedNearby {
    u32 word;
    float margin;
};

// The four joints that move a skinned vertex, two to a word, and their weights.
struct Influence {
    u32 joints[2];
    float weights[4];
};

struct Affine {
    Mat3 linear;
    Vec3 offset;
};

// A morph target's weights at the start and the end of a step.
struct MorphWeight {
    u32 target;
    float weights[2];
};

// At the end of a step, and during it.
struct MovingVertex {
    Vec3 position;
    Vec3 velocity;
};

// A BVH node's AABBs at the start and the end of a step.
struct MovingAabb {
    Aabb first;
    Aabb last;
};

LIST(colliders, Collider)
LIST(bodies, BodyProxy)
// One for each collider, or none if no collider's impulse is wanted.
LIST(impulse_sums, ImpulseSums)
// The broad phase: a BVH over the colliders' swept AABBs for the step. A leaf's item is a collider
// index.
LIST(collider_bvh, BvhNode)
// The root AABB of `collider_bvh`, so that a particle far from all colliders reads no memory.
UNIFORM(collider_aabb, Aabb)
// Whether any collider moves, or has its impulse recorded.
UNIFORM(has_active_colliders, u32)

// Allocated only while liquid or grains have colliders. Contact k of particle i is at
// k · `capacity` + i.
ATTRIBUTE(nearby, PackedNearby, 1, ON_DEMAND)
ATTRIBUTE(contacts, Contact, MAX_SURFACES, ON_DEMAND)
// The near-collider list of collision/near_colliders.h. With liquid, the wall list of sph/walls.h
// follows at `capacity`. They share a buffer, as the pass that uses both can bind no more.
ATTRIBUTE(near_colliders, u32, 1 + a.has_liquid, ON_DEMAND)
// Whether a liquid particle or one of its neighbors has a contact or a seal. Other particles skip
// the search for air. Valid from a neighbor-list build to the next pressure pass.
ALIAS(beside_contact, u32, members)

// What a pass reads to query the colliders.
struct Scene : Launch,
               Reads<step, has_liquid, has_grains, materials, collider_aabb, collider_bvh,
                     colliders, bodies> {};
// The same, for a pass that also applies impulses to colliders.
struct CoupledScene : Scene, Writes<impulse_sums> {};
