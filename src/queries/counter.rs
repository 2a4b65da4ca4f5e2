//! The component that counts what a drain takes or what enters a sensor, and its event.

use bevy::prelude::*;

use crate::queries::sensor::SensorAmount;

/// Beside a [`ParticleDrain`](crate::ParticleDrain), counts the particles that it takes. Beside a
/// [`ParticleSensor`](crate::ParticleSensor), counts those that enter it, however fast they are and
/// however thin it is. It triggers [`ParticlesCounted`] after each step that has any.
///
/// A particle that leaves a sensor and comes back counts again, and one that is added inside it does
/// not count.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let goal = ParticleDrain::from(Cylinder::new(0.2, 0.05));
/// World::new().spawn((goal, ParticleCounter::default()));
///
/// fn score(goal: Single<&ParticleCounter>) {
///     println!("{:.1} liters so far", goal.liters);
/// }
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleCounter {
    /// The particles so far. Set it to 0 to start again. Default 0.
    pub count: u64,
    /// Their volume, as in [`SensorReading::liters`](crate::SensorReading::liters). Default 0.
    pub liters: f64,
}

impl ParticleCounter {
    setters! {
        with_count => count: u64,
        with_liters => liters: f64,
    }
}

/// Triggered on a [`ParticleCounter`] after a step in which it has counted any particles.
#[derive(EntityEvent, Clone, Debug, PartialEq, Reflect)]
#[reflect(Event, Clone, Debug, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticlesCounted {
    /// The drain or the sensor.
    pub entity: Entity,
    /// The most steps that any system had completed by then.
    pub step: u64,
    /// The particles of that step.
    pub count: u32,
    /// Their volume, in liters.
    pub liters: f32,
    /// How much there was of each material.
    pub amounts: Vec<SensorAmount>,
}
