//! The shapes and units of Avian's 2D crate.

use avian2d::parry::shape::{Shape, SharedShape, TypedShape};
use bevy::{ecs::system::SystemParam, prelude::*};

use super::Converted;
use crate::{
    collision::{extracted::Part, outline::Outline},
    common::error::{ParticleError, Result},
    particles::space::Dimensions,
};

couple_bodies!(avian2d);

/// The directions in which a convex shape without vertices is sampled.
const DIRECTIONS: u16 = 128;

fn parts_of(shape: &dyn Shape, at: Isometry3d, parts: &mut Vec<(Isometry3d, Part)>) -> Result<()> {
    let posed = |translation: Vec2, angle: f32| {
        at * Isometry3d::new(translation.extend(0.0), Quat::from_rotation_z(angle))
    };
    let lines = |(vertices, ends): (Vec<Vec2>, Vec<[u32; 2]>), is_solid| {
        let segments = ends.iter().map(|own| own.map(|index| vertices[index as usize]));
        Part::Outline { outline: Outline::new(segments), is_solid }
    };
    let solid = |outline| Part::Outline { outline, is_solid: true };
    let part = match shape.as_typed_shape() {
        TypedShape::Ball(ball) => Part::Primitive(Circle::new(ball.radius).into()),
        TypedShape::Cuboid(own) => {
            Part::Primitive(Rectangle { half_size: own.half_extents }.into())
        }
        TypedShape::HalfSpace(space) => {
            Part::Primitive(Plane2d { normal: Dir2::new(space.normal).unwrap_or(Dir2::Y) }.into())
        }
        TypedShape::Capsule(capsule) => {
            let axis = capsule.segment.b - capsule.segment.a;
            let part = Part::Primitive(Capsule2d::new(capsule.radius, axis.length()).into());
            parts.push((posed(capsule.center(), (-axis.perp()).to_angle()), part));
            return Ok(());
        }
        TypedShape::Compound(compound) => {
            return compound.shapes().iter().try_for_each(|(pose, shape)| {
                parts_of(&**shape, posed(pose.translation, pose.rotation.angle()), parts)
            });
        }
        TypedShape::Segment(own) => lines((vec![own.a, own.b], vec![[0, 1]]), false),
        TypedShape::Polyline(own) => lines((own.vertices().into(), own.indices().into()), false),
        TypedShape::HeightField(ground) => lines(ground.to_polyline(), false),
        TypedShape::Voxels(voxels) => lines(voxels.to_polyline(), false),
        TypedShape::Triangle(own) => solid(Outline::of_polygon(&[own.a, own.b, own.c])),
        TypedShape::ConvexPolygon(own) => solid(Outline::of_polygon(own.points())),
        TypedShape::TriMesh(own) => {
            solid(Outline::of_triangles(own.triangles().map(|own| [own.a, own.b, own.c])))
        }
        _ => {
            let Some(convex) = shape.as_support_map() else {
                let range = "of a built-in or convex shape; put a `ParticleCollider` beside it";
                return Err(ParticleError::invalid("Collider", "of a custom shape", range));
            };
            let turn = |k| std::f32::consts::TAU * (f32::from(k) + 0.5) / f32::from(DIRECTIONS);
            let farthest = |k| convex.local_support_point(Vec2::from_angle(turn(k)));
            solid(Outline::of_polygon(&Vec::from_iter((0..DIRECTIONS).map(farthest))))
        }
    };
    parts.push((at, part));
    Ok(())
}

fn convert_shape(shape: &SharedShape) -> Converted {
    let mut parts = Vec::new();
    let parts = parts_of(&**shape, Isometry3d::IDENTITY, &mut parts).map(|()| parts);
    (parts, Box::new(shape.clone()))
}

pub(super) fn finish(app: &mut App) {
    couple(app);
}

/// Lengths are in the world's units, and masses in kilograms.
#[derive(SystemParam)]
struct Units<'w>(Dimensions<'w>);

impl Units<'_> {
    fn force(&self, force: Vec3) -> Vec2 {
        force.xy() * self.0.space().scale()
    }

    fn torque(&self, torque: Vec3) -> f32 {
        torque.z * self.0.space().scale().powi(2)
    }

    fn in_meters(&self, vector: Vec2) -> Vec3 {
        self.0.space().point(vector.extend(0.0))
    }

    fn spin(angular_velocity: &AngularVelocity) -> Vec3 {
        Vec3::Z * angular_velocity.0
    }

    fn scaled(inertia: ComputedAngularInertia, scale: f32) -> ComputedAngularInertia {
        ComputedAngularInertia::from_inverse(inertia.inverse() / scale)
    }

    fn inertia(&self, _: Entity, inertia: &ComputedAngularInertia) -> Mat3 {
        let moment = if inertia.inverse() > 0.0 { inertia.value() } else { 0.0 };
        Mat3::from_diagonal(Vec3::splat(moment / self.0.space().scale().powi(2)))
    }
}
