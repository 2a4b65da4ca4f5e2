//! Physics engine integrations: syncs their rigid bodies to [`ParticleBody`], and their colliders
//! to [`EngineShape`].

/// Defines `parts_of` and `convert_shape` for one version of parry. The two engines use different
/// versions.
#[cfg(any(feature = "avian", feature = "rapier"))]
macro_rules! convert_shapes {
    ($($parry:ident)::+) => {
        fn parts_of(
            shape: &dyn $($parry)::+::shape::Shape,
            at: Isometry3d,
            parts: &mut Vec<(Isometry3d, Part)>,
        ) -> crate::common::error::Result<()> {
            use $($parry)::+::shape::{self, TypedShape::*};
            /// The sides of the mesh that approximates a cone.
            const SIDES: u32 = 48;
            let mesh = |(corners, faces): (Vec<Vec3>, Vec<[u32; 3]>), convex| {
                let triangles = faces.iter().map(|face| face.map(|index| corners[index as usize]));
                Part::Mesh { mesh: crate::collision::mesh_cache::EngineMesh::new(triangles.collect()), convex }
            };
            let block = |half_size| Part::Primitive(bevy::math::primitives::Cuboid { half_size }.into());
            let can = |radius, half_height| {
                Part::Primitive(bevy::math::primitives::Cylinder { radius, half_height }.into())
            };
            let sheet = |face: &shape::Triangle| mesh((face.vertices().to_vec(), vec![[0, 1, 2]]), false);
            let part = match shape.as_typed_shape() {
                Ball(ball) => Part::Primitive(Sphere::new(ball.radius).into()),
                Cuboid(cuboid) => block(cuboid.half_extents),
                Cylinder(cylinder) => can(cylinder.radius, cylinder.half_height),
                HalfSpace(space) => {
                    let normal = Dir3::new(space.normal).unwrap_or(Dir3::Y);
                    Part::Primitive(InfinitePlane3d { normal }.into())
                }
                Capsule(capsule) => {
                    let axis = capsule.segment.b - capsule.segment.a;
                    let upright = Quat::from_rotation_arc(Vec3::Y, axis.normalize_or(Vec3::Y));
                    let part = Part::Primitive(Capsule3d::new(capsule.radius, axis.length()).into());
                    parts.push((at * Isometry3d::new(capsule.center(), upright), part));
                    return Ok(());
                }
                Compound(compound) => {
                    return compound.shapes().iter().try_for_each(|(pose, shape)| {
                        parts_of(&**shape, at * Isometry3d::new(pose.translation, pose.rotation), parts)
                    });
                }
                Cone(cone) => mesh(cone.to_trimesh(SIDES), true),
                ConvexPolyhedron(hull) => mesh(hull.to_trimesh(), true),
                TriMesh(faces) => mesh((faces.vertices().to_vec(), faces.indices().to_vec()), false),
                HeightField(ground) => mesh(ground.to_trimesh(), false),
                Voxels(voxels) => mesh(voxels.to_trimesh(), false),
                Triangle(face) => sheet(face),
                // Rounded cuboids and cylinders grow by their border radius, with sharp edges.
                // Other rounded shapes lose the border.
                RoundCuboid(round) => block(round.inner_shape.half_extents + round.border_radius),
                RoundCylinder(shape::RoundShape { inner_shape: inner, border_radius: border }) => {
                    can(inner.radius + border, inner.half_height + border)
                }
                RoundCone(round) => mesh(round.inner_shape.to_trimesh(SIDES), true),
                RoundConvexPolyhedron(round) => mesh(round.inner_shape.to_trimesh(), true),
                RoundTriangle(round) => sheet(&round.inner_shape),
                Segment(_) | Polyline(_) | Custom(_) => {
                    let value = format!("of shape {:?}", shape.shape_type());
                    let range = "of a shape with a surface; put a `ParticleCollider` beside it";
                    return Err(crate::ParticleError::invalid("Collider", value, range));
                }
            };
            parts.push((at, part));
            Ok(())
        }

        /// Converts a shape. `SyncedShape` keeps the shape alive, so a new address means a new
        /// shape.
        fn convert_shape(shape: &$($parry)::+::shape::SharedShape) -> super::Converted {
            let mut parts = Vec::new();
            let parts = parts_of(&**shape, Isometry3d::IDENTITY, &mut parts).map(|()| parts);
            (parts, Box::new(shape.clone()))
        }
    };
}

#[cfg(any(feature = "avian", feature = "avian2d"))]
#[macro_use]
mod avian_bodies;

#[cfg(feature = "avian")]
mod avian;
#[cfg(feature = "avian2d")]
mod avian_2d;
#[cfg(feature = "avian")]
mod avian_joints;
mod ballast;
#[cfg(feature = "rapier")]
mod rapier;
mod sleep;
mod tremor;

use std::{any::Any, marker::PhantomData};

use bevy::{
    ecs::{
        entity::{EntityHashMap, EntityHashSet},
        schedule::{NodeId, ScheduleLabel},
        system::SystemParam,
    },
    prelude::*,
};

use self::ballast::Ballast;
use crate::{
    collision::{
        body::{ParticleBody, ParticleCoupling},
        collider::ParticleCollider,
        extracted::{EngineShape, Part},
        poses::Kinematic,
        shape::ParticleShape,
    },
    common::error::Result,
};

/// A shape's converted parts, and a handle that keeps the original alive.
type Converted = (Result<Vec<(Isometry3d, Part)>>, Box<dyn Any + Send + Sync>);

pub(crate) fn finish(app: &mut App) {
    app.register_type::<ParticleCoupling>();
    #[cfg(feature = "avian")]
    avian::finish(app);
    #[cfg(feature = "avian2d")]
    avian_2d::finish(app);
    #[cfg(feature = "rapier")]
    rapier::finish(app);
}

/// Whether an engine's system set has members in a fixed schedule that runs before the particles
/// step. Membership matters, because a schedule also lists sets that are only used for ordering.
fn is_fixed(app: &App, set: impl SystemSet) -> bool {
    [FixedPreUpdate.intern(), FixedUpdate.intern(), FixedPostUpdate.intern()]
        .into_iter()
        .filter_map(|label| Some(app.get_schedule(label)?.graph()))
        .any(|graph| {
            let key = graph.system_sets.get_key(set.intern());
            key.is_some_and(|key| graph.hierarchy().neighbors(NodeId::Set(key)).next().is_some())
        })
}

impl ParticleBody {
    /// The RMS distance of the mass from its center.
    fn gyration_radius(&self) -> f32 {
        let Mat3 { x_axis, y_axis, z_axis } = self.inertia;
        ((x_axis.x + y_axis.y + z_axis.z) / (2.0 * self.mass)).sqrt()
    }
}

/// An engine counts as paused below this time scale, relative to the particles.
const MIN_TIME_SCALE: f32 = 1e-3;

/// Rescales a body whose engine's time runs at `time_scale` times the particles'. Forces are
/// unchanged, so the body floats at the same depth.
fn time_scaled(body: ParticleBody, time_scale: f32) -> ParticleBody {
    ParticleBody {
        mass: body.mass / (time_scale * time_scale),
        inertia: body.inertia / (time_scale * time_scale),
        velocity: body.velocity * time_scale,
        angular_velocity: body.angular_velocity * time_scale,
        gravity: body.gravity * (time_scale * time_scale),
        ..body
    }
}

/// Marks an [`EngineShape`] managed for engine `E`, with the source shape's address and handle.
#[derive(Component)]
struct SyncedShape<E: Send + Sync + 'static> {
    address: usize,
    _shape: Box<dyn Any + Send + Sync>,
    engine: PhantomData<E>,
}

/// Marks a [`ParticleBody`] managed for engine `E`, with its sleep state and its ballast.
#[derive(Component)]
struct SyncedBody<E: Send + Sync + 'static> {
    sleep: sleep::SleepState,
    ballast: Ballast,
    engine: PhantomData<E>,
}

/// Marks a [`Kinematic`] managed for engine `E`.
#[derive(Component)]
struct Driven<E: Send + Sync + 'static>(PhantomData<E>);

/// Syncs engine `E`'s shapes and bodies by mark and sweep: any that a tick does not visit are
/// removed.
#[derive(SystemParam)]
struct EngineSync<'w, 's, E: Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    engine_shapes: Query<'w, 's, (Entity, &'static SyncedShape<E>, &'static mut EngineShape)>,
    bodies: Query<'w, 's, (Entity, &'static mut ParticleBody, &'static mut SyncedBody<E>)>,
    kinematics: Query<'w, 's, (Entity, &'static mut Kinematic), With<Driven<E>>>,
    mentioned: Local<'s, [EntityHashSet; 3]>,
    /// The ballast of bodies that have become kinematic, as they do while the engine is paused.
    parked: Local<'s, EntityHashMap<Ballast>>,
    warned: Local<'s, bool>,
}

impl<E: Send + Sync + 'static> EngineSync<'_, '_, E> {
    fn collider<S: ?Sized>(
        &mut self,
        entity: Entity,
        coupling: &ParticleCoupling,
        shape: &S,
        convert: impl FnOnce() -> Converted,
    ) {
        let ParticleCoupling { friction, restitution, hollow } = *coupling;
        let surface =
            ParticleCollider { shape: ParticleShape::Scene, friction, restitution, hollow };
        let address = std::ptr::from_ref(shape).addr();
        self.mentioned[0].insert(entity);
        match self.engine_shapes.get_mut(entity) {
            Ok((_, seen, mut known)) if seen.address == address => known.surface = surface,
            _ => {
                let (parts, _shape) = convert();
                let seen = SyncedShape::<E> { address, _shape, engine: PhantomData };
                self.commands.entity(entity).try_insert((EngineShape { surface, parts }, seen));
            }
        }
    }

    /// An engine that does not step in the fixed loop takes no ballast.
    fn body(&mut self, entity: Entity, body: ParticleBody, time_scale: f32, is_fixed: bool) {
        let (engine_mass, body) = (body.mass, time_scaled(body, time_scale));
        self.mentioned[1].insert(entity);
        let loaded = |ballast: &mut Ballast, body| {
            if is_fixed { ballast.after_step(body, engine_mass) } else { body }
        };
        match self.bodies.get_mut(entity) {
            Ok((_, mut known, mut synced)) => {
                *known = loaded(&mut synced.ballast, ParticleBody { latest: known.latest, ..body });
            }
            Err(_) => {
                let mut ballast = self.parked.remove(&entity).unwrap_or(Ballast::none(&body));
                let body = loaded(&mut ballast, body);
                let synced = SyncedBody::<E> { sleep: default(), ballast, engine: PhantomData };
                self.commands.entity(entity).try_insert((body, synced));
            }
        }
    }

    fn kinematic(&mut self, entity: Entity, motion: Kinematic) {
        self.mentioned[2].insert(entity);
        match self.kinematics.get_mut(entity) {
            Ok((_, mut known)) => *known = motion,
            Err(_) => {
                _ = self.commands.entity(entity).try_insert((motion, Driven::<E>(PhantomData)))
            }
        }
    }

    fn warn_of_step(&mut self, engine: &str, cure: &str) {
        if !std::mem::replace(&mut *self.warned, true) {
            warn!(
                "{engine} does not take one step of `Time<Fixed>` in each fixed tick, so bodies \
                 with `ParticleCoupling` may jitter or float at the wrong depth. {cure}."
            );
        }
    }

    fn end_tick(&mut self) {
        let [colliders, bodies, kinematics] = &mut *self.mentioned;
        for (entity, ..) in
            self.engine_shapes.iter().filter(|(entity, ..)| !colliders.contains(entity))
        {
            self.commands.entity(entity).try_remove::<(EngineShape, SyncedShape<E>)>();
        }
        for (entity, _, synced) in self.bodies.iter().filter(|(own, ..)| !bodies.contains(own)) {
            self.parked.insert(entity, synced.ballast);
            self.commands.entity(entity).try_remove::<(ParticleBody, SyncedBody<E>)>();
        }
        for (entity, _) in self.kinematics.iter().filter(|(own, _)| !kinematics.contains(own)) {
            self.commands.entity(entity).try_remove::<(Kinematic, Driven<E>)>();
        }
        self.parked.retain(|entity, _| kinematics.contains(entity));
        self.mentioned.iter_mut().for_each(|entities| entities.clear());
    }
}

/// The inertia tensor from its inverse, or 0 if the body cannot rotate.
#[cfg(any(feature = "avian", feature = "rapier"))]
fn inertia_of(inverse: Mat3) -> Mat3 {
    let inverse = inverse.as_dmat3();
    if inverse.determinant() > 0.0 { inverse.inverse().as_mat3() } else { Mat3::ZERO }
}
