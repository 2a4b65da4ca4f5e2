//! The public force-field component, with its forces and falloffs.

use bevy::prelude::*;

use crate::{
    collision::shape::ParticleShape,
    common::{
        error::Result,
        validate::{each_in_range, in_range},
    },
};

/// Accelerates the particles of every system, unless [`ParticleLayers`](crate::ParticleLayers) say
/// otherwise. It follows its `Transform` and parents; their scale applies to the shape alone.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let grenade = ParticleField::new(FieldForce::blast(8.0))
///     .with_shape(Sphere::new(1.5))
///     .with_falloff(FieldFalloff::Linear(1.5));
/// World::new().spawn((grenade, Transform::from_xyz(0.0, -0.5, 0.0)));
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleField {
    /// What it does at full strength. Default: a drag of 1/s.
    pub force: FieldForce,
    /// Where it acts. Default `None`, for everywhere.
    pub shape: Option<ParticleShape>,
    /// How it weakens. Default [`FieldFalloff::None`].
    pub falloff: FieldFalloff,
}

impl ParticleField {
    /// The most fields that act at once. The newest are ignored, with an error.
    pub const MAX_COUNT: usize = 256;

    /// A field that has full strength everywhere.
    pub fn new(force: FieldForce) -> Self {
        Self { force, shape: None, falloff: FieldFalloff::None }
    }

    setters! {
        with_force => force: FieldForce,
        with_falloff => falloff: FieldFalloff,
    }

    /// Sets [`shape`](Self::shape).
    #[must_use]
    pub fn with_shape(self, shape: impl Into<ParticleShape>) -> Self {
        Self { shape: Some(shape.into()), ..self }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        use {FieldFalloff as F, FieldForce::*};
        const FORCE: &str = "ParticleField::force";
        let signed = |value: f32| in_range(FORCE, value, -1e6..=1e6);
        match self.force {
            Point { pull: value } | Blast { speed: value } => signed(value)?,
            Directional { acceleration } => each_in_range(FORCE, acceleration, -1e6..=1e6)?,
            Vortex { swirl, pull } => signed(swirl).and(signed(pull))?,
            Drag { rate } => in_range(FORCE, rate, 0.0..=1e6)?,
            Wind { velocity, rate } => {
                each_in_range(FORCE, velocity, -1e6..=1e6).and(in_range(FORCE, rate, 0.0..=1e6))?
            }
        }
        match self.falloff {
            F::None => Ok(()),
            F::Linear(distance) | F::Smooth(distance) | F::InverseSquare(distance) => {
                in_range("ParticleField::falloff", distance, 1e-6..=1e9)
            }
        }
    }
}

impl Default for ParticleField {
    fn default() -> Self {
        Self::new(FieldForce::drag(1.0))
    }
}

/// What a [`ParticleField`] does. Vectors are along the entity's axes. Each value is at most 10⁶ in
/// size, and rates are not negative.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum FieldForce {
    /// Pulls toward the entity's origin.
    #[non_exhaustive]
    Point {
        /// In m/s². Negative pushes away.
        pull: f32,
    },
    /// Pushes one way, as gravity does.
    #[non_exhaustive]
    Directional {
        /// In m/s².
        acceleration: Vec3,
    },
    /// Carries particles along, up to its own speed.
    #[non_exhaustive]
    Wind {
        /// In m/s.
        velocity: Vec3,
        /// How fast they near that velocity, in 1/s.
        rate: f32,
    },
    /// Drives particles around the y axis.
    #[non_exhaustive]
    Vortex {
        /// In m/s², counterclockwise as seen from above.
        swirl: f32,
        /// Toward the axis, in m/s².
        pull: f32,
    },
    /// Slows particles down.
    #[non_exhaustive]
    Drag {
        /// How fast they lose their velocity, in 1/s.
        rate: f32,
    },
    /// Throws particles away from the entity's origin once, at the next tick in which a system
    /// that it acts on takes a step. Insert the field anew for another.
    #[non_exhaustive]
    Blast {
        /// The speed that it adds, in m/s.
        speed: f32,
    },
}

impl FieldForce {
    /// A [`Point`](Self::Point).
    pub fn point(pull: f32) -> Self {
        Self::Point { pull }
    }

    /// A [`Directional`](Self::Directional).
    pub fn directional(acceleration: Vec3) -> Self {
        Self::Directional { acceleration }
    }

    /// A [`Wind`](Self::Wind).
    pub fn wind(velocity: Vec3, rate: f32) -> Self {
        Self::Wind { velocity, rate }
    }

    /// A [`Vortex`](Self::Vortex).
    pub fn vortex(swirl: f32, pull: f32) -> Self {
        Self::Vortex { swirl, pull }
    }

    /// A [`Drag`](Self::Drag).
    pub fn drag(rate: f32) -> Self {
        Self::Drag { rate }
    }

    /// A [`Blast`](Self::Blast).
    pub fn blast(speed: f32) -> Self {
        Self::Blast { speed }
    }
}

/// How a [`ParticleField`] weakens. Each holds a distance, from 10⁻⁶ to 10⁹ meters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum FieldFalloff {
    /// It does not.
    #[default]
    None,
    /// It grows evenly from nothing at the shape's surface to full strength this deep inside.
    /// With no shape, it does so in a ball of this radius.
    Linear(f32),
    /// As `Linear`, with both ends eased.
    Smooth(f32),
    /// It has full strength up to this far from the origin, and falls with the square of the
    /// distance from there.
    InverseSquare(f32),
}
