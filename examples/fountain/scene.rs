//! The fountain without its looks, which the benchmark and the tests run too.

use avian3d::prelude::*;
use bevy::{prelude::*, world_serialization::WorldInstanceReady};
use bevy_cuda_particles::prelude::*;

pub const CRATE: f32 = 0.2;
/// The water at the start, which reaches to about the top of the overflow pipe.
const POND: Cylinder = Cylinder { radius: 0.85, half_height: 0.1 };

#[derive(Component)]
pub struct Crate;

pub fn plugin(app: &mut App) {
    app.add_plugins(PhysicsPlugins::default());
}

/// Spawns a fountain of about `count` particles, and returns its system.
pub fn spawn(world: &mut World, count: u32) -> Entity {
    let basin = world.resource::<AssetServer>().load("basin.glb#Scene0");
    world.spawn((WorldAssetRoot(basin), ParticleCollider::scene())).observe(launch_crates);
    // The drain over the overflow pipe is too wide for a crate to stop up. The last takes spills.
    let pipe = |height| Transform::from_xyz(-0.45, height, -0.45);
    world.spawn((ParticleDrain::from(Cylinder::new(0.11, 0.2)), pipe(0.13)));
    world.spawn((ParticleDrain::from(Cylinder::new(0.2, 0.1)), pipe(0.27)));
    world.spawn(ParticleDrain::from(InfinitePlane3d::default()));

    let radius = 0.5 * (POND.volume() / count as f32).cbrt();
    let pond = (ParticleFill::from(POND), Transform::from_xyz(0.0, 0.14, 0.0));
    let nozzle =
        (ParticleEmitter::nozzle(0.04, 3.0).with_spread(0.06), Transform::from_xyz(0.0, 0.82, 0.0));
    world
        .spawn((ParticleSystem::new(2 * count, radius), Liquid::water(), children![pond, nozzle]))
        .id()
}

pub fn wooden_crate(at: Vec3) -> impl Bundle {
    let wood =
        (RigidBody::Dynamic, Collider::cuboid(CRATE, 0.6 * CRATE, CRATE), ColliderDensity(400.0));
    (
        Crate,
        wood,
        TransformInterpolation,
        ParticleCoupling::default(),
        Transform::from_translation(at),
    )
}

/// Once the basin has loaded, makes it solid to Avian too, and drops three crates into it.
fn launch_crates(
    ready: On<WorldInstanceReady>,
    children: Query<&Children>,
    parts: Query<(Entity, &Mesh3d)>,
    meshes: Res<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (part, mesh) in parts.iter_many(children.iter_descendants(ready.entity)) {
        let triangles =
            meshes.get(mesh).and_then(|mesh| mesh.triangles().ok()).into_iter().flatten();
        let corners: Vec<Vec3> = triangles.flat_map(|triangle| triangle.vertices).collect();
        let faces =
            (0..corners.len() as u32 / 3).map(|face| [0, 1, 2].map(|k| 3 * face + k)).collect();
        commands.entity(part).insert((RigidBody::Static, Collider::trimesh(corners, faces)));
    }
    for angle in [-1.7, -0.5, 0.7] {
        commands.spawn(wooden_crate(Quat::from_rotation_y(angle) * Vec3::new(0.6, 0.4, 0.0)));
    }
}
