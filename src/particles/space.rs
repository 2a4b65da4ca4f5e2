//! 2D, and the conversion between the world's units and the solver's meters.

use bevy::{
    ecs::system::SystemParam,
    math::{Affine3A, bounding::Aabb3d},
    prelude::*,
};

use crate::{
    common::{
        error::{ParticleError, Result},
        validate::{each_in_range, in_range},
    },
    particles::system::ParticleSystem,
};

/// Makes every system 2D. Particles move in the x-y plane, and a `Camera2d` draws them.
///
/// Places and sizes are then in the world's units, whatever their docs say of meters: transforms,
/// shapes, radii and distances, in components, events and readings alike. All else stays in SI units,
/// such as speeds, gravity, materials, liters, forces, and all of a
/// [`ParticleBody`](crate::ParticleBody). Every z is ignored, but that a system's orders it among
/// sprites.
///
/// A system that has particles stops if this is inserted or removed, until it is cleared.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// App::new().insert_resource(ParticlePlane::new(100.0));
/// ```
#[derive(Resource, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Resource, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticlePlane {
    /// The world's units in a meter, from 0.001 to 100,000. Default 1.
    pub pixels_per_meter: f32,
    /// The meters by which an area is multiplied to give a volume, and so liters, masses and
    /// forces. From 10⁻⁶ to 1,000. Default 1.
    pub depth: f32,
}

impl ParticlePlane {
    /// A plane in which this many of the world's units are a meter.
    pub fn new(pixels_per_meter: f32) -> Self {
        Self { pixels_per_meter, depth: 1.0 }
    }

    setters! { with_pixels_per_meter => pixels_per_meter: f32, with_depth => depth: f32 }

    /// Converts a density in kg/m³ to kilograms in a square of the world's units, as a 2D physics
    /// engine takes it.
    pub fn area_density(&self, density: f32) -> f32 {
        density * self.depth / self.pixels_per_meter.powi(2)
    }

    fn validate(&self) -> Result<()> {
        in_range("ParticlePlane::pixels_per_meter", self.pixels_per_meter, 1e-3..=1e5)?;
        in_range("ParticlePlane::depth", self.depth, 1e-6..=1e3)
    }
}

impl Default for ParticlePlane {
    fn default() -> Self {
        Self::new(1.0)
    }
}

#[derive(SystemParam)]
pub(crate) struct Dimensions<'w>(Option<Res<'w, ParticlePlane>>);

impl Dimensions<'_> {
    pub fn validate(&self) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |plane| plane.validate())
    }

    /// A plane with a value out of range stops every system, and counts as the default.
    pub fn space(&self) -> Space {
        Space(self.0.as_deref().map(|&own| own.validate().map_or(default(), |()| own)))
    }
}

/// 3D in meters, or a valid plane.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Space(Option<ParticlePlane>);

impl Space {
    pub fn is_planar(self) -> bool {
        self.0.is_some()
    }

    /// The world's units in a meter.
    pub fn scale(self) -> f32 {
        self.0.map_or(1.0, |plane| plane.pixels_per_meter)
    }

    /// How many of the kernels' particles one stands for. In 2D, theirs are one spacing deep.
    pub fn slabs(self, radius: f32) -> f32 {
        self.0.map_or(1.0, |plane| plane.depth / (2.0 * radius))
    }

    /// A vector's part in the space.
    pub fn within(self, vector: Vec3) -> Vec3 {
        if self.is_planar() { vector.with_z(0.0) } else { vector }
    }

    /// A point of the world, in meters.
    pub fn point(self, point: Vec3) -> Vec3 {
        self.within(point) / self.scale()
    }

    pub fn aabb(self, Aabb3d { min, max }: Aabb3d) -> Aabb3d {
        let [min, max] = [min, max].map(|own| self.point(own.into()).into());
        Aabb3d { min, max }
    }

    pub fn system(self, system: &ParticleSystem) -> ParticleSystem {
        let (radius, gravity) = (system.radius / self.scale(), self.within(system.gravity));
        ParticleSystem { radius, gravity, ..system.clone() }
    }

    /// In 2D: a world transform's pose in meters, and the stretch that comes before it. That keeps
    /// the y axis, along which emitters aim, and scales z as much as x or y.
    pub fn planar_place(self, world: Affine3A) -> Result<(Isometry3d, Mat3)> {
        let axes = [world.x_axis, world.y_axis].map(|axis| axis.xy());
        let size = Vec2::from(axes.map(Vec2::length));
        let whole = Vec3::new(world.x_axis.length(), world.y_axis.length(), 1.0);
        each_in_range("Transform::scale", whole, 1e-6..=1e6)?;
        if axes[0].perp_dot(axes[1]).abs() < 1e-3 * whole.element_product() {
            let range = "about z, as the app has a `ParticlePlane`";
            return Err(ParticleError::invalid("Transform::rotation", "edge-on", range));
        }
        let turn = -(axes[1] / size.y).perp();
        let [x, y] = axes.map(|axis| Vec2::new(turn.x, -turn.y).rotate(axis).extend(0.0));
        Ok((
            Isometry3d::new(
                self.point(world.translation.into()),
                Quat::from_rotation_z(turn.to_angle()),
            ),
            Mat3::from_cols(x, y, Vec3::Z * size.max_element()) / self.scale(),
        ))
    }

    /// An error in 2D, for a component that has no 2D form.
    pub fn require_3d(self, component: &'static str) -> Result<()> {
        let error =
            || ParticleError::invalid(component, "used with a `ParticlePlane`", "used only in 3D");
        if self.is_planar() { Err(error()) } else { Ok(()) }
    }
}
