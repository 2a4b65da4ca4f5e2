//! A skinned figure that walks and swims. It is 1 high, faces +z, and has its origin at its hips.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{
        Indices, PrimitiveTopology, VertexAttributeValues,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    platform::collections::HashMap,
    prelude::*,
};

/// From the hips to the ground.
pub const LEGS: f32 = 0.53;
/// The middle of the left sole, in the rest pose.
pub const SOLE: Vec3 = Vec3::new(0.085, -LEGS, 0.03);
/// The cell size that gives 12,016 triangles.
const CELL: f32 = 0.01205;

/// A joint's parent and place, and the far end and radius of the capsule that it moves.
type Bone = (usize, [f32; 3], [f32; 3], f32);

const TRUNK: [Bone; 2] =
    [(0, [0.0; 3], [0.0, 0.22, 0.0], 0.078), (0, [0.0, 0.37, 0.0], [0.0, 0.4, 0.01], 0.064)];
/// The upper arm, forearm, thigh, shin and foot.
const LEFT: [Bone; 5] = [
    (0, [0.09, 0.255, 0.0], [0.19, 0.13, 0.0], 0.03),
    (2, [0.19, 0.13, 0.0], [0.25, -0.02, 0.0], 0.026),
    (0, [0.052, -0.02, 0.0], [0.075, -0.27, 0.0], 0.043),
    (4, [0.075, -0.27, 0.0], [0.085, -0.48, 0.0], 0.032),
    (5, [0.085, -0.505, -0.01], [0.085, -0.505, 0.075], 0.025),
];

fn bones() -> Vec<Bone> {
    let mirrored = |[x, y, z]: [f32; 3]| [-x, y, z];
    let right = LEFT.map(|(parent, from, to, radius)| {
        (if parent == 0 { 0 } else { parent + LEFT.len() }, mirrored(from), mirrored(to), radius)
    });
    [&TRUNK[..], &LEFT, &right].concat()
}

/// Each bone's share of a smooth union, at a point. They sum to 1 on the surface.
fn shares(bones: &[Bone], at: Vec3) -> impl Iterator<Item = f32> {
    bones.iter().map(move |&(_, from, to, radius)| {
        let nearest = Segment3d::new(from.into(), to.into()).closest_point(at);
        ((radius - at.distance(nearest)) / 0.011).exp()
    })
}

/// Surface nets: a vertex in each cell that the surface crosses, and a quad for each crossed edge.
fn surface(depth: impl Fn(Vec3) -> f32) -> (Vec<Vec3>, Vec<u32>) {
    let (half, mut cells, mut points, mut indices) =
        (IVec3::new(25, 46, 10), HashMap::new(), Vec::new(), Vec::new());
    let nodes = (-half.x..half.x).flat_map(|x| {
        (-half.y..half.y).flat_map(move |y| (-half.z..half.z).map(move |z| IVec3::new(x, y, z)))
    });
    for (node, axis) in nodes.flat_map(|node| [0, 1, 2].map(|axis| (node, axis))) {
        let [along, u, v] = [0, 1, 2].map(|k| IVec3::AXES[(axis + k) % 3]);
        let [from, to] = [node, node + along].map(|own| depth(own.as_vec3() * CELL));
        if (from > 0.0) == (to > 0.0) {
            continue;
        }
        let crossing = (node.as_vec3() + along.as_vec3() * from / (from - to)) * CELL;
        let [a, b, c, d] = [node - u - v, node - v, node, node - u].map(|cell| {
            let index = *cells.entry(cell).or_insert_with(|| {
                points.push(Vec4::ZERO);
                points.len() - 1
            });
            points[index] += crossing.extend(1.0);
            index as u32
        });
        indices.extend(if from > 0.0 { [a, b, c, a, c, d] } else { [a, c, b, a, d, c] });
    }
    (points.into_iter().map(|sum| sum.xyz() / sum.w).collect(), indices)
}

fn mesh() -> Mesh {
    let bones = bones();
    let (points, indices) = surface(|at| shares(&bones, at).sum::<f32>().ln());
    let influence = |&at: &Vec3| {
        let mut all = Vec::from_iter((0u16..).zip(shares(&bones, at)));
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        let sum: f32 = all[..4].iter().map(|own| own.1).sum();
        ([0, 1, 2, 3].map(|k| all[k].0), [0, 1, 2, 3].map(|k| all[k].1 / sum))
    };
    let (joints, weights): (Vec<_>, Vec<_>) = points.iter().map(influence).unzip();
    let color = |at: &Vec3| {
        let is_dressed =
            ((-0.13..0.2).contains(&at.y) && at.x.abs() < 0.115) || at.y - at.z * 0.7 > 0.39;
        if is_dressed { [0.9, 0.45, 0.02, 1.0] } else { [0.62, 0.36, 0.24, 1.0] }
    };
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, Vec::from_iter(points.iter().map(color)))
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, points)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_JOINT_INDEX,
            VertexAttributeValues::Uint16x4(joints),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT, weights)
        .with_inserted_indices(Indices::U32(indices))
        .with_computed_area_weighted_normals()
}

/// The assets that all figures share.
#[derive(Resource, Clone)]
struct Body(Handle<Mesh>, Handle<SkinnedMeshInverseBindposes>);

impl FromWorld for Body {
    fn from_world(world: &mut World) -> Self {
        let bindposes =
            Vec::from_iter(bones().iter().map(|bone| Mat4::from_translation(-Vec3::from(bone.1))));
        Self(world.add_asset(mesh()), world.add_asset(bindposes))
    }
}

/// Gives an entity the mesh, the skin, and the joints as descendants.
pub fn build(mut entity: EntityWorldMut) {
    let (root, bones) = (entity.id(), bones());
    let skin = entity.world_scope(|world| {
        let mut joints = Vec::new();
        for &(parent, at, ..) in &bones {
            let place = Transform::from_translation(Vec3::from(at) - Vec3::from(bones[parent].1));
            joints.push(world.spawn((place, ChildOf(*joints.get(parent).unwrap_or(&root)))).id());
        }
        let Body(mesh, inverse_bindposes) = world.get_resource_or_init::<Body>().clone();
        (Mesh3d(mesh), SkinnedMesh { inverse_bindposes, joints })
    });
    entity.insert(skin);
}

/// Each joint's rotation. `swimming` goes from 0 for a walk to 1 for a stroke. The left foot lands at
/// a `phase` of 0, and the right at π.
pub fn posture(phase: f32, swimming: f32) -> impl Iterator<Item = Quat> {
    let pitch = move |walk: f32, swim: f32| Quat::from_rotation_x(walk.lerp(swim, swimming));
    let limbs = move |side: f32| {
        let (lift, stride) = (side * phase.sin(), side * phase.cos());
        let spread = Quat::from_rotation_z(side * (-0.45f32).lerp(0.4 * lift - 0.2, swimming));
        [
            pitch(0.5 * stride, -1.75 - 1.1 * stride) * spread,
            pitch(-0.35, -0.5 + 0.4 * lift),
            pitch(-0.4 * stride - 0.05, 0.3 * (2.0 * phase).sin() * side),
            pitch(0.1 + 0.8 * (-lift).max(0.0).powi(2), 0.3 - 0.25 * (2.0 * phase).cos() * side),
            pitch(0.15 * stride, 0.8),
        ]
    };
    [pitch(0.05, 1.3), pitch(0.0, -0.6)].into_iter().chain(limbs(1.0)).chain(limbs(-1.0))
}
