// Shapes, colliders, rigid-body proxies and contacts.
#pragma once
#include "neighbors/types.h"

constexpr u32 SHAPE_SPHERE = 0;
constexpr u32 SHAPE_CUBOID = 1;
constexpr u32 SHAPE_CYLINDER = 2;
constexpr u32 SHAPE_CAPSULE = 3;
constexpr u32 SHAPE_HALF_SPACE = 4;
constexpr u32 SHAPE_MESH = 5;

// The levels of a tree of boxes, and the items in one of its leaves.
constexpr u32 BVH_DEPTH = 32;
constexpr u32 BVH_LEAF_SIZE = 4;
// The surfaces that one particle feels at once: a corner, and a thing in it.
constexpr u32 MAX_SURFACES = 4;
constexpr u32 NO_BODY = 0xffffffff;
// Open meshes that together enclose a solid, wholly or but for small holes.
constexpr u32 MODEL_CLOSED = 1;
constexpr u32 MODEL_HOLED = 2;
// The cosine of the largest angle between two facets of one smooth surface, about 32°.
constexpr float SMOOTH_EDGE_COSINE = 0.85f;
// In `Shape::slopes`: a sheet ends at this corner, and along the edge from it to the next.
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

// A box of a tree, whose root is node 0. The low corner's word is the first of the two children,
// or of a leaf's items. The high corner's is the number of those items, or 0.
struct BvhNode {
    TaggedPoint low;
    TaggedPoint high;
};

// The triangles below a node, as they look from further than √`far_squared`.
struct alignas(16) Dipole {
    Vec3 center;
    float far_squared;
    Vec3 area;
    u32 padding;
};

// A solid round its own origin. A cylinder or capsule stands along y.
struct Shape {
    // Meshes only: the tree, and three corners for each triangle, as they are in the asset. The
    // words of its first two are floats: how far the mesh is open in front of it, and behind.
    BvhNode* nodes;
    TaggedPoint* corners;
    // For each corner, its smooth normal. See collision/mesh_normals.h.
    u32* slopes;
    // For each node. Null if the mesh is closed.
    Dipole* dipoles;
    u32 kind;
    // Of a half-space, its outward normal.
    Vec3 half_size;
    // Meshes only: from the asset's space to the shape's, and back.
    Mat3 stretch;
    Mat3 unstretch;
    // No offset in the asset's space is stretched to less than its product with this.
    Vec3 metric;
    // What an inside point's winding number has the sign of: 1 or -1, or 0 for no inside.
    i32 inside;
};

struct Region {
    Shape shape;
    Pose pose;
};

struct Collider {
    Shape shape;
    // In the frame of its carrier, if it has one.
    Path path;
    // The point of its own frame that `path` is the path of.
    Vec3 pivot;
    // 0, or the kind of model that it is a part of, and the next part in their ring. The last has
    // the box of the whole.
    u32 model;
    u32 next_part;
    // Whether it is at rest where the last step had it, so that no particle can have got inside.
    u32 is_settled;
    // Where the latest substep took it, and at what speed.
    Pose from;
    Pose to;
    Vec3 velocity;
    Vec3 angular_velocity;
    // Negative for the material's own.
    float friction;
    float restitution;
    // The arm, in metres, that counts as 1 in its load. 0 if nobody wants that load.
    float moment_scale;
    u32 body_index;
    // Whether it stops spheres that its spring does not. See spheres/spheres.h.
    u32 has_core;
    // Above 0 on a body that is too small for liquid to flow round: its volume. See
    // sph/small_bodies.h.
    float volume;
    // The box round it in its own frame, if it is such, or solid and bounded.
    Vec3 box_center;
    Vec3 box_half_size;
};

// What particles have given a collider. Masses are in the units of `Material::mass`.
struct ImpulseSums {
    // Since it last moved, as integers, so that their order does not matter. See
    // collision/impulses.h.
    u64 fresh[26];
    // The bits of 1 over the least pressure beside it since then.
    i32 inverse_least;
    // The share of its uplift that did not count in the last substep. See sph/seepage.h.
    float sealed;
    // Over the step. The moment is about the collider's origin.
    Vec3 impulse;
    Vec3 moment;
};

// An eigenvector of a body's constraints. See src/sim/constraints.rs.
struct ConstraintMode {
    // Their products with an impulse and its moment add up to the component along it,
    Vec3 per_impulse;
    Vec3 per_moment;
    // and these are a unit of that.
    Vec3 impulse;
    Vec3 moment;
    // The share of a change of load that the constraints take up, and how much they have in this
    // step.
    float hold;
    float held;
    // The limits of that.
    float least_held;
    float most_held;
};

// A rigid body that particles move, and that carries some colliders.
struct BodyProxy {
    // Of its centre of mass.
    Pose pose;
    Vec3 velocity;
    Vec3 angular_velocity;
    // Further motion, which makes up for where its owner has put it since the last step.
    Vec3 drift;
    Vec3 drift_spin;
    // What acts on it beside the particles: its weight, and its constraints as they last were.
    Vec3 force;
    Vec3 torque;
    // The particles' load in the last step. Its constraints take up a part of any change from that.
    Vec3 expected_force;
    Vec3 expected_torque;
    ConstraintMode modes[6];
    float inverse_mass;
    // In its own frame.
    Mat3 inverse_inertia;
    // How many times its mass it is moved with. See collision/rigid_bodies.h.
    float mass_scale;
    // The velocity that a particle which leans firmly on it gained with it in the latest substep.
    Vec3 kick;
    // Its colliders.
    u32 first;
    u32 count;
    // What its owner is to give it, for it to end the step as it does here.
    Vec3 impulse;
    Vec3 moment;
};

// A collider's surface, as one particle sees it.
struct alignas(16) Contact {
    Vec3 normal;
    float distance;
    // Liquids only: the root of the curvature there, times the direction in which the surface falls
    // away, or times the normal if it does so in all. In a tight tube, times minus the normal.
    Vec3 bend;
    u32 collider;
};

// What a particle knows of the colliders round it.
struct alignas(8) Nearby {
    u32 count;
    // How far it can move in this substep without meeting any. If that is beyond the reach of the
    // search, it holds for the rest of the step.
    float margin;
};

LIST(colliders, Collider)
LIST(bodies, BodyProxy)
// One for each collider, or none if no collider's impulse is wanted.
LIST(impulse_sums, ImpulseSums)
// Over the AABBs that the colliders stay in for the step. A leaf's word is its collider.
LIST(collider_bvh, BvhNode)
// That BVH's root, so that a particle far from all colliders reads no memory.
UNIFORM(collider_aabb, Aabb)
// Whether any collider moves, or has its impulse taken.
UNIFORM(has_active_colliders, u32)

// Only while liquid or grains have colliders. A particle's contacts are `capacity` apart.
ATTRIBUTE(nearby, Nearby, 1, ON_DEMAND)
ATTRIBUTE(contacts, Contact, MAX_SURFACES, ON_DEMAND)
// See collision/near_colliders.h.
ALIAS(near_colliders, u32, cell)
// Whether a liquid particle or a neighbor has a contact or a seal. The others need no search for
// air. It lasts from a listing to the next pressure.
ALIAS(beside_contact, u32, members)

// What a pass reads to search the colliders.
struct Scene : Launch,
               Reads<step, has_liquid, has_grains, materials, collider_aabb, collider_bvh,
                     colliders, bodies> {};
// The same, for a pass that also gives them impulses.
struct CoupledScene : Scene, Writes<impulse_sums> {};
