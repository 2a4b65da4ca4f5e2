//! A rowing boat of planks, and the crates that stand loose in it.

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;

/// Half of the outline from stern to bow, as seen from above.
const OUTLINE: [[f32; 2]; 4] = [[-0.42, 0.17], [-0.1, 0.23], [0.25, 0.18], [0.52, 0.0]];
const HEIGHT: f32 = 0.22;
const PLANK: f32 = 0.025;
const CRATE: f32 = 0.16;

pub fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let [paint, wood] = [Color::srgb(0.62, 0.13, 0.08), Color::srgb(0.6, 0.42, 0.22)]
        .map(|own| MeshMaterial3d(materials.add(own)));
    let place = Transform::from_xyz(-0.4, 0.04, 0.3).with_rotation(Quat::from_rotation_y(0.8));
    let body = (RigidBody::Dynamic, ParticleCoupling::default(), TransformInterpolation);
    let boat = commands.spawn((body.clone(), place, Visibility::default())).id();

    let port = OUTLINE.into_iter().map(Vec2::from);
    let outline = Vec::from_iter(
        port.clone().map(|own| own * Vec2::new(1.0, -1.0)).chain(port.rev().skip(1)),
    );
    let flat = |own: Vec2| Vec3::new(own.x, 0.0, own.y);
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let size = Vec3::new(PLANK, HEIGHT, from.distance(to) + 0.5 * PLANK);
        commands.entity(boat).with_child((
            (Collider::cuboid(size.x, size.y, size.z), ColliderDensity(400.0)),
            (Mesh3d(meshes.add(Cuboid::from_size(size))), paint.clone()),
            Transform::from_translation(flat(from.midpoint(to)).with_y(0.5 * HEIGHT))
                .looking_to(flat(to - from), Vec3::Y),
        ));
    }
    let corners = outline.iter().flat_map(|own| [-PLANK, PLANK].map(|z| own.extend(z))).collect();
    let bottom = Extrusion::new(ConvexPolygon::new_unchecked(outline), 2.0 * PLANK);
    commands.entity(boat).with_child((
        (Collider::convex_hull(corners).expect("the outline is convex"), ColliderDensity(700.0)),
        (Mesh3d(meshes.add(bottom)), wood.clone()),
        Transform::from_xyz(0.0, PLANK, 0.0)
            .with_rotation(Quat::from_rotation_x(90f32.to_radians())),
    ));

    for (x, turn) in [(-0.22, 0.1), (0.04, -0.3)] {
        let aboard = Transform::from_xyz(x, 2.0 * PLANK + 0.51 * CRATE, 0.0)
            .with_rotation(Quat::from_rotation_y(turn));
        commands.spawn((
            (body.clone(), Collider::cuboid(CRATE, CRATE, CRATE), ColliderDensity(500.0)),
            (Mesh3d(meshes.add(Cuboid::from_length(CRATE))), wood.clone()),
            place * aboard,
        ));
    }
}
