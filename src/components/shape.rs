use bevy::prelude::*;

use super::validate::{each_in_range, same_scale};
use crate::{ParticleError, error::Result};

/// The solid of a [`ParticleFill`](crate::ParticleFill) or a
/// [`ParticleCollider`](crate::ParticleCollider), centred on its entity.
///
/// The entity's scale applies, as long as round shapes stay round. Every scaled half size must be
/// from 10⁻⁶ to 10⁹ metres.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum ParticleShape {
    /// A ball.
    Sphere(Sphere),
    /// A box.
    Cuboid(Cuboid),
    /// A cylinder that stands along y.
    Cylinder(Cylinder),
}

impl ParticleShape {
    /// Half the size of the box round the scaled shape. `field` is where the shape is held.
    pub(crate) fn half_size(&self, field: &'static str, scale: Vec3) -> Result<Vec3> {
        let scale = scale.abs();
        let round = same_scale(scale.x, scale.z);
        let (half_size, keeps_shape) = match self {
            Self::Sphere(ball) => (Vec3::splat(ball.radius), round && same_scale(scale.x, scale.y)),
            Self::Cuboid(cuboid) => (cuboid.half_size, true),
            Self::Cylinder(can) => (Vec3::new(can.radius, can.half_height, can.radius), round),
        };
        if !keeps_shape {
            let range = "equal on the axes in which the shape is round";
            return Err(ParticleError::invalid("Transform::scale", scale, range));
        }
        each_in_range(field, half_size * scale, 1e-6..=1e9)?;
        Ok(half_size * scale)
    }
}

impl Default for ParticleShape {
    fn default() -> Self {
        Self::Sphere(Sphere::default())
    }
}

/// Lets each primitive stand for its [`ParticleShape`], and for the components made of one.
macro_rules! from_primitives {
    ($($primitive:ident),*) => {$(
        impl From<$primitive> for ParticleShape {
            fn from(primitive: $primitive) -> Self {
                Self::$primitive(primitive)
            }
        }

        impl From<$primitive> for super::ParticleFill {
            fn from(primitive: $primitive) -> Self {
                Self::default().with_shape(primitive)
            }
        }

        impl From<$primitive> for super::ParticleCollider {
            fn from(primitive: $primitive) -> Self {
                Self::default().with_shape(primitive)
            }
        }
    )*};
}

from_primitives!(Sphere, Cuboid, Cylinder);
