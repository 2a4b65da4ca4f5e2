//! The public event that edits a selection of a system's particles.

use bevy::prelude::*;

use crate::{
    collision::shape::ParticleShape,
    common::{
        error::{ParticleError, Result},
        validate::{each_in_range, finite, in_range, temperature_in_range},
    },
    particles::{events::validate_lifetime, filter::ParticleFilter, system::ParticleSystem},
};

/// Changes some of a system's particles at the next fixed tick, also while it is paused. It leaves the
/// others as they are.
///
/// Edits take effect in order, with [`AddParticles`](crate::AddParticles) and
/// [`ClearParticles`](crate::ClearParticles), and before the tick's fills. One with a value out of
/// range changes nothing, and gets an error.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// # let mut world = World::new();
/// let dune = world.spawn((ParticleSystem::default(), Grains::sand())).id();
/// let spade = ParticleSelection::region(Sphere::new(0.2), Transform::from_xyz(1.0, 0.5, 0.0));
/// world.trigger(EditParticles::new(dune, spade, ParticleEdit::Remove));
/// ```
#[derive(EntityEvent, Clone, Debug, Reflect)]
#[reflect(Event, Clone, Debug)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct EditParticles {
    /// The system.
    pub entity: Entity,
    /// Which particles.
    pub selection: ParticleSelection,
    /// Which materials among those. Default: all.
    pub filter: ParticleFilter,
    /// What is done to them.
    pub edit: ParticleEdit,
}

/// The particles that an [`EditParticles`] is for.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum ParticleSelection {
    /// Every particle.
    All,
    /// Up to 16,777,216 ids, in any order. Those that no particle has are skipped, with an error.
    Ids(Vec<u32>),
    /// Those whose centers are within a shape.
    #[non_exhaustive]
    Region {
        /// A primitive, and not a mesh.
        shape: ParticleShape,
        /// In world space.
        transform: Transform,
    },
}

/// What an [`EditParticles`] does to each particle.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum ParticleEdit {
    /// It counts as [`removed`](crate::ParticleStats::removed).
    Remove,
    /// Adds to its velocity, in m/s, each part from −10⁶ to 10⁶.
    Push(Vec3),
    /// Kept as 8-bit sRGB, without alpha.
    SetColor(Color),
    /// Gives it the material of this entity, or of the system itself, and that material's color and
    /// temperature. It
    /// keeps its id, place and velocity. The system takes the material in even if no particle is
    /// selected, as it does an emitter's.
    SetMaterial(Entity),
    /// The seconds that it has left, from 10⁻⁶ to 10⁹, or `None` for no limit.
    SetLifetime(Option<f32>),
    /// In °C, from −273.15 to 100,000.
    SetTemperature(f32),
}

impl ParticleSelection {
    /// The particles within `shape`, as `transform` places it in the world.
    pub fn region(shape: impl Into<ParticleShape>, transform: Transform) -> Self {
        Self::Region { shape: shape.into(), transform }
    }

    fn validate(&self) -> Result<()> {
        match self {
            Self::All => Ok(()),
            Self::Ids(ids) => in_range(
                "ParticleSelection::Ids",
                ids.len(),
                0..=ParticleSystem::MAX_CAPACITY as usize,
            ),
            Self::Region {
                shape: ParticleShape::Mesh(_) | ParticleShape::Scene | ParticleShape::Polygon(_),
                ..
            } => Err(ParticleError::invalid(
                "ParticleSelection::Region",
                "a mesh or a polygon",
                "a primitive",
            )),
            Self::Region { transform, .. } => {
                finite("Transform::translation", transform.translation)?;
                finite("Transform::scale", transform.scale)?;
                in_range("Transform::rotation's length", transform.rotation.length(), 0.5..=2.0)
            }
        }
    }
}

impl EditParticles {
    /// The most edits that wait for one system's next tick. Later ones are ignored, with an error.
    pub const MAX_COUNT: usize = 4_096;

    /// Applies `edit` to a selection of the particles of `system`.
    pub fn new(system: Entity, selection: ParticleSelection, edit: ParticleEdit) -> Self {
        Self { entity: system, selection, filter: default(), edit }
    }

    setters! { with_filter => filter: ParticleFilter }

    pub(crate) fn validate(&self) -> Result<()> {
        self.selection.validate()?;
        match self.edit {
            ParticleEdit::Push(velocity) => {
                each_in_range("ParticleEdit::Push", velocity, -1e6..=1e6)
            }
            ParticleEdit::SetLifetime(seconds) => {
                validate_lifetime("ParticleEdit::SetLifetime", seconds)
            }
            ParticleEdit::SetTemperature(celsius) => {
                temperature_in_range("ParticleEdit::SetTemperature", celsius)
            }
            _ => Ok(()),
        }
    }
}
