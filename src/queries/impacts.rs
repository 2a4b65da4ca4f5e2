//! The component that reports a collider's impacts, its readings and its event.

use bevy::prelude::*;

use crate::common::{error::Result, validate::in_range};

/// Reports the particles that hit the colliders at or below its entity, and triggers [`ParticlesImpacted`]
/// after each step that has any. A [`ParticleFilter`](crate::ParticleFilter) beside it limits that to
/// some materials.
///
/// A hit is reported once the collider has stopped pushing the particle, which is a step later for
/// some. It changes nothing in the simulation.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let target = ParticleCollider::from(Cuboid::new(1.0, 1.0, 0.1));
/// World::new().spawn((target, ParticleImpacts::default().with_min_speed(3.0))).observe(
///     |hit: On<ParticlesImpacted>| {
///         for impact in &hit.reading.strongest {
///             println!("{} m/s at {}", impact.speed, impact.point);
///         }
///     },
/// );
/// ```
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleImpacts {
    /// The speed toward the surface above which a touch is a hit, in m/s, from 0.01 to 10⁶. Default 1.
    pub min_speed: f32,
    /// The most hits of a step that are listed, from 0 to [`Self::MAX_HITS`]. Those with the
    /// largest impulses are kept, to within 1%. Default 128.
    pub max_hits: u32,
    #[reflect(skip_serializing)]
    pub(crate) latest: Option<ImpactReading>,
}

impl ParticleImpacts {
    /// The most of these components that act at once. The newest are ignored, with an error.
    pub const MAX_COUNT: usize = 1024;
    /// The largest [`max_hits`](field@Self::max_hits).
    pub const MAX_HITS: u32 = 1024;

    setters! {
        with_min_speed => min_speed: f32,
        with_max_hits => max_hits: u32,
    }

    /// The hits of the last step, or `None` before its first reading has arrived. A frame may have
    /// several steps or none, so observe [`ParticlesImpacted`] to see each hit once.
    pub fn latest(&self) -> Option<&ImpactReading> {
        self.latest.as_ref()
    }

    pub(crate) fn validate(&self) -> Result<()> {
        in_range("ParticleImpacts::min_speed", self.min_speed, 0.01..=1e6)?;
        in_range("ParticleImpacts::max_hits", self.max_hits, 0..=Self::MAX_HITS)
    }
}

impl Default for ParticleImpacts {
    fn default() -> Self {
        Self { min_speed: 1.0, max_hits: 128, latest: None }
    }
}

/// What hit the colliders of a [`ParticleImpacts`] in one step.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ImpactReading {
    /// The most steps that a system had completed.
    pub step: u64,
    /// All the hits, whatever the max_hits.
    pub count: u32,
    /// The sum of all their impulses, in N·s.
    pub impulse: Vec3,
    /// As many as the max_hits allows, the strongest first.
    pub strongest: Vec<ParticleImpact>,
}

/// One particle's hit on a collider, in world space.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleImpact {
    /// The particle's system.
    pub system: Entity,
    /// The entity of the particle's material.
    pub material: Entity,
    /// The particle's id.
    pub id: u32,
    /// On the collider's surface, where that was at the time.
    pub point: Vec3,
    /// The surface's, toward the particle.
    pub normal: Dir3,
    /// At which the two were closing along that normal, in m/s.
    pub speed: f32,
    /// The momentum that the particle has lost to the collider, in N·s. What presses on it from
    /// behind is left out, so [`ParticleLoad`](crate::ParticleLoad) gives more for a jet.
    pub impulse: Vec3,
    /// The particle's.
    pub color: Color,
}

/// Triggered on a [`ParticleImpacts`] after a step in which particles have hit its colliders.
#[derive(EntityEvent, Clone, Debug, PartialEq, Reflect)]
#[reflect(Event, Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticlesImpacted {
    /// The entity with the [`ParticleImpacts`].
    pub entity: Entity,
    /// That step's hits.
    pub reading: ImpactReading,
}
