//! Converts a user's shape, under its entity's scale, to the kernels' form.

use std::{f32::consts::PI, sync::Arc};

use bevy::{math::bounding::Aabb3d, prelude::*};

use crate::{
    abi,
    collision::{
        baking::DeviceMesh,
        broad_phase::aabb_of,
        mesh_cache::{IsNear, Meshes},
        outline::Outline,
        shape::ParticleShape,
    },
    common::{
        error::{ParticleError, Result},
        validate::{HUGE, each_in_range, same_scale},
    },
    particles::{hierarchy::scale_of, space::Space},
};

#[derive(Clone)]
pub(crate) struct Solid {
    pub shape: abi::Shape,
    /// The local AABB.
    pub center: Vec3,
    pub half_size: Vec3,
    /// Keeps alive the device buffers that `shape` points into.
    pub mesh: Option<Arc<DeviceMesh>>,
}

/// How the kernels treat the interior of a mesh.
#[derive(Clone, Copy)]
pub(crate) enum Inside {
    /// A collider: the interior is solid if the mesh is closed and faces outward.
    Solid,
    Hollow,
    /// The interior is the region to fill or measure, whichever way the mesh faces.
    Region,
}

fn needs_plane(field: &'static str) -> ParticleError {
    ParticleError::invalid(field, "a 2D shape", "a 3D one, unless the app has a `ParticlePlane`")
}

impl Solid {
    /// `None` while a mesh loads or bakes. `field` names the shape in errors.
    pub(crate) fn of(
        shape: &ParticleShape,
        field: &'static str,
        stretch: Mat3,
        inside: Inside,
        (meshes, is_near): (&mut Meshes, IsNear),
    ) -> Result<Option<Self>> {
        let scale = scale_of(stretch).abs();
        let space = meshes.space();
        let round = same_scale(scale.x, scale.z);
        let ball = round && same_scale(scale.x, scale.y);
        let upright = |radius, half_height| Vec3::new(radius, half_height, radius);
        let capsule = |radius: f32, half_length: f32| {
            let half_height = if half_length < 0.0 { half_length } else { half_length + radius };
            (abi::SHAPE_CAPSULE, upright(radius, half_height), ball)
        };
        // As deep as it is wide, so that the nearest way out is never along z.
        let slab = |half_size: Vec2| {
            let depth = (half_size * scale.xy()).max_element() / scale.z;
            (abi::SHAPE_CUBOID, half_size.extend(depth), true)
        };
        let is_collider = !matches!(inside, Inside::Region);
        let (kind, half_size, keeps_shape) = match shape {
            ParticleShape::Circle(_)
            | ParticleShape::Rectangle(_)
            | ParticleShape::Capsule2d(_)
                if !space.is_planar() =>
            {
                return Err(needs_plane(field));
            }
            ParticleShape::Circle(disc) => (abi::SHAPE_SPHERE, Vec3::splat(disc.radius), ball),
            ParticleShape::Rectangle(own) => slab(own.half_size),
            ParticleShape::Capsule2d(own) => capsule(own.radius, own.half_length),
            ParticleShape::Cuboid(own) if space.is_planar() => slab(own.half_size.xy()),
            ParticleShape::Cylinder(own) if space.is_planar() => {
                slab(Vec2::new(own.radius, own.half_height))
            }
            ParticleShape::Polygon(own) => {
                let outline = Outline::of_polygon(&own.vertices);
                return Self::of_outline(&outline, field, stretch, inside, (meshes, is_near));
            }
            ParticleShape::Polyline(own) if is_collider => {
                let outline = Outline::of_polyline(&own.vertices);
                return Self::of_outline(
                    &outline,
                    field,
                    stretch,
                    Inside::Hollow,
                    (meshes, is_near),
                );
            }
            ParticleShape::Polyline(_) | ParticleShape::Image(_) => {
                let range = "a primitive, a polygon or a mesh";
                return Err(ParticleError::invalid(field, "a polyline or an image", range));
            }
            ParticleShape::Sphere(sphere) => (abi::SHAPE_SPHERE, Vec3::splat(sphere.radius), ball),
            ParticleShape::Cuboid(cuboid) => (abi::SHAPE_CUBOID, cuboid.half_size, true),
            ParticleShape::Cylinder(can) => {
                (abi::SHAPE_CYLINDER, upright(can.radius, can.half_height), round)
            }
            ParticleShape::Capsule(own) => capsule(own.radius, own.half_length),
            ParticleShape::HalfSpace(plane) => {
                let Some(normal) =
                    space.within(stretch.inverse().transpose() * *plane.normal).try_normalize()
                else {
                    return Err(ParticleError::invalid(
                        field,
                        *plane.normal,
                        "a normal of length 1",
                    ));
                };
                let solid = Self::primitive(abi::SHAPE_HALF_SPACE, normal);
                return Ok(Some(Self { half_size: Vec3::splat(HUGE), ..solid }));
            }
            ParticleShape::Mesh(handle) => {
                let mesh = meshes.asset((handle.id(), is_collider), field, is_near)?;
                return mesh.map(|mesh| Self::of_mesh(mesh, field, stretch, inside)).transpose();
            }
            ParticleShape::Scene => {
                return Err(ParticleError::invalid(field, "`Scene`", "a primitive or a mesh"));
            }
        };
        if !keeps_shape {
            let range = "equal on the axes in which the shape is round; a mesh takes any scale";
            let scale = scale * meshes.space().scale();
            return Err(ParticleError::invalid("Transform::scale", scale, range));
        }
        each_in_range(field, half_size * scale, 1e-6..=1e9)?;
        Ok(Some(Self::primitive(kind, half_size * scale)))
    }

    pub(crate) fn of_outline(
        outline: &Outline,
        field: &'static str,
        stretch: Mat3,
        inside: Inside,
        (meshes, is_near): (&mut Meshes, IsNear),
    ) -> Result<Option<Self>> {
        if !meshes.space().is_planar() {
            return Err(needs_plane(field));
        }
        let mesh = meshes.prism(outline, field, is_near)?;
        mesh.map(|mesh| Self::of_mesh(mesh, field, stretch, inside)).transpose()
    }

    fn primitive(kind: u32, half_size: Vec3) -> Self {
        Self {
            shape: abi::Shape { kind, half_size, ..default() },
            center: Vec3::ZERO,
            half_size,
            mesh: None,
        }
    }

    pub(crate) fn of_mesh(
        mesh: Arc<DeviceMesh>,
        field: &'static str,
        stretch: Mat3,
        inside: Inside,
    ) -> Result<Self> {
        let (baked, volume) = (&mesh.baked, mesh.baked.volume());
        let inside = match inside {
            Inside::Region
                if !baked.is_closed() && (baked.enclosure.is_flat() || volume == 0.0) =>
            {
                let range = "a closed or nearly closed one, whose triangles face the same way";
                return Err(ParticleError::invalid(field, "an open sheet", range));
            }
            Inside::Region => volume.signum() as i32,
            Inside::Solid => {
                (baked.is_closed() && volume > 1e-6 * baked.enclosure.area.powf(1.5)).into()
            }
            Inside::Hollow => 0,
        };
        let [low, high] = mesh.baked.corners();
        let (center, half_size) =
            (stretch * low.midpoint(high), stretch.abs() * (high - low) / 2.0);
        each_in_range(field, center.abs() + half_size, 0.0..=1e9)?;
        Ok(Self { shape: mesh.shape(stretch, inside), center, half_size, mesh: Some(mesh) })
    }

    pub(crate) fn region(&self, pose: Isometry3d, anchor: Vec3) -> abi::Region {
        abi::Region { shape: self.shape, pose: abi::Pose::of(pose, anchor) }
    }

    /// The volume. An open sheet counts as half of its AABB.
    fn volume(&self) -> f32 {
        let (Vec3 { x, y, .. }, boxed) = (self.half_size, 8.0 * self.half_size.element_product());
        match (self.shape.kind, &self.mesh) {
            (abi::SHAPE_SPHERE | abi::SHAPE_CAPSULE, _) => 2.0 * PI * x * x * (y - x / 3.0),
            (abi::SHAPE_CYLINDER, _) => 2.0 * PI * x * x * y,
            (_, Some(mesh)) if mesh.baked.is_closed() || self.shape.inside != 0 => {
                (mesh.baked.volume() as f32 * self.shape.stretch.determinant()).abs()
            }
            (_, Some(_)) => 0.5 * boxed,
            _ => boxed,
        }
    }

    /// The half size and the volume. In 2D they are those of a slab one particle thick.
    pub(crate) fn extent_in(&self, space: Space, radius: f32) -> (Vec3, f32) {
        if !space.is_planar() {
            return (self.half_size, self.volume());
        }
        let Vec3 { x, y, z } = self.half_size;
        let area = match self.shape.kind {
            abi::SHAPE_SPHERE | abi::SHAPE_CAPSULE => PI * x * x + 4.0 * x * (y - x),
            _ => self.volume() / (2.0 * z),
        };
        (self.half_size.with_z(radius), area * 2.0 * radius)
    }

    /// A bounding radius about the local origin.
    pub(crate) fn reach(&self) -> f32 {
        (self.center.abs() + self.half_size).length()
    }

    /// The world-space AABB at a pose.
    pub(crate) fn aabb(&self, pose: Isometry3d) -> Aabb3d {
        aabb_of(self.corners(abi::Pose::of(pose, Vec3::ZERO)))
    }

    /// The minimum and maximum corners of the AABB at a pose.
    pub(crate) fn corners(&self, pose: abi::Pose) -> [Vec3; 2] {
        let (center, half_size) =
            (pose.center + pose.rotation * self.center, pose.rotation.abs() * self.half_size);
        [center - half_size, center + half_size]
    }
}
