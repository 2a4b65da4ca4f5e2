//! How one step is divided into substeps.

use crate::abi;

#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub seconds: f32,
    pub substeps: u32,
    /// Whether more substeps were wanted than `Substeps::Auto` allows.
    pub capped: bool,
    pub radius: f32,
    /// A liquid's, in m/s.
    pub sound_speed: f32,
    /// Its bulk modulus in Pa, and that of the step before, or 0.
    pub stiffness: f32,
    pub last_stiffness: f32,
    /// How often the neighbor lists are rebuilt.
    pub listings: u32,
    /// The steps before this one. It wraps.
    pub serial: u32,
}

impl Plan {
    pub fn substep_seconds(&self) -> f32 {
        self.seconds / self.substeps as f32
    }

    /// How often a step does what is due `rate` times a second: at least once, and at most in every
    /// substep.
    pub fn turns(&self, rate: f32) -> u32 {
        ((rate * self.seconds).ceil() as u32).clamp(1, self.substeps)
    }

    /// Whether one of so many turns, spread evenly from the first substep on, falls on this one.
    pub fn is_turn(&self, index: u32, turns: u32) -> bool {
        index * turns % self.substeps < turns
    }

    pub fn is_listing(&self, index: u32) -> bool {
        self.is_turn(index, self.listings)
    }

    /// The substeps from the latest listing up to this one, which has 0 if it is a listing.
    pub fn since_listing(&self, index: u32) -> u32 {
        (0..index).find(|back| self.is_listing(index - back)).unwrap_or(index)
    }

    /// The stress per density at which grains overlap by a diameter, in m²/s².
    pub fn grain_stiffness(&self) -> f32 {
        (abi::GRAIN_COURANT * 2.0 * self.radius / self.substep_seconds()).powi(2)
    }
}
