//! A system's step count and other per-tick bookkeeping.

use bevy::{math::bounding::Aabb3d, prelude::*};

use crate::particles::{layers::ParticleLayers, movement::Movement};

#[derive(Component, Default)]
pub(crate) struct Simulation {
    pub steps: u64,
    /// Counts changes to the particles.
    pub revision: u64,
    /// The revision for which drawing has the particles' walls.
    pub walls_revision: Option<u64>,
    /// Orders the systems by age.
    pub serial: u64,
    pub layers: ParticleLayers,
    /// The movement of the system's entity in the last tick that began.
    pub movement: Option<Movement>,
    /// Whether the last tick took a step that frames can interpolate.
    pub is_interpolated: bool,
    /// Holds the particles' centers throughout the last tick, in world space. `None` if unknown.
    pub aabb: Option<Aabb3d>,
}
