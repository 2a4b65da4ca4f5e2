//! The public component that enables diffuse particles: foam, spray and bubbles.

use bevy::prelude::*;

use crate::common::{error::Result, validate::in_range};

/// On a system: its liquid makes foam, spray and bubbles where it traps air.
///
/// These flecks are only for the eye. They push nothing, no sensor sees them, and they do not count
/// against the system's capacity. They are drawn where the liquid is a
/// [surface](crate::LookStyle::Surface).
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((ParticleSystem::default(), Liquid::water(), ParticleFoam::new(50_000)));
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleFoam {
    /// The most flecks at once, from 1 to [`Self::MAX_CAPACITY`]. Beyond that, the newest replace
    /// the oldest. A change removes those that there are. Default 20,000.
    pub capacity: u32,
    /// A multiple of the rate at which they are born, from 0 to 100. Default 1.
    pub amount: f32,
    /// The mean life of foam and spray in seconds, from 0.01 to 1,000. Bubbles age a quarter as
    /// fast. Default 1.5.
    pub lifetime: f32,
    /// Their mean radius as a multiple of the particles', from 0.01 to 10. Default 0.25.
    pub size: f32,
    /// Its alpha is a new fleck's opacity. Default: white, with an alpha of 0.6.
    pub color: Color,
}

impl ParticleFoam {
    /// The largest [`capacity`](Self::capacity), 4,194,304.
    pub const MAX_CAPACITY: u32 = 1 << 22;

    /// Foam of up to `capacity` flecks.
    pub fn new(capacity: u32) -> Self {
        let color = Color::WHITE.with_alpha(0.6);
        Self { capacity, amount: 1.0, lifetime: 1.5, size: 0.25, color }
    }

    setters! {
        with_capacity => capacity: u32,
        with_amount => amount: f32,
        with_lifetime => lifetime: f32,
        with_size => size: f32,
        with_color => color: impl Into<Color>,
    }

    pub(crate) fn validate(&self) -> Result<()> {
        in_range("ParticleFoam::capacity", self.capacity, 1..=Self::MAX_CAPACITY)?;
        in_range("ParticleFoam::amount", self.amount, 0.0..=100.0)?;
        in_range("ParticleFoam::lifetime", self.lifetime, 0.01..=1e3)?;
        in_range("ParticleFoam::size", self.size, 0.01..=10.0)
    }
}

impl Default for ParticleFoam {
    fn default() -> Self {
        Self::new(20_000)
    }
}
