//! How far a system has got.

use bevy::prelude::*;

use crate::particles::{layers::ParticleLayers, movement::Movement};

#[derive(Component, Default)]
pub(crate) struct Simulation {
    pub steps: u64,
    /// Counts changes to the particles.
    pub revision: u64,
    /// Orders the systems by age.
    pub serial: u64,
    pub layers: ParticleLayers,
    /// Its entity's, in the last tick that was begun.
    pub movement: Option<Movement>,
    /// Whether the last tick took a step that frames can be interpolated along.
    pub is_interpolated: bool,
}
