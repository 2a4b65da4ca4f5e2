//! How one step is divided into substeps.

use crate::abi;

#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub seconds: f32,
    pub substeps: u32,
    /// Whether more substeps were wanted than `Substeps::Auto` allows.
    pub capped: bool,
    pub radius: f32,
    /// A liquid's numerical speed of sound, in m/s.
    pub sound_speed: f32,
    /// A liquid's bulk modulus in Pa, in this step and in the last, or 0.
    pub stiffness: f32,
    pub last_stiffness: f32,
    /// The neighbor-list builds per step.
    pub listings: u32,
    /// The number of earlier steps. Wraps.
    pub serial: u32,
}

impl Plan {
    pub fn substep_seconds(&self) -> f32 {
        self.seconds / self.substeps as f32
    }

    /// How many times per step to run a task that is due `rate` times per second: at least once,
    /// and at most once per substep.
    pub fn turns(&self, rate: f32) -> u32 {
        ((rate * self.seconds).ceil() as u32).clamp(1, self.substeps)
    }

    /// Whether substep `index` is one of `turns` evenly spaced substeps, starting with the first.
    pub fn is_turn(&self, index: u32, turns: u32) -> bool {
        index * turns % self.substeps < turns
    }

    pub fn is_listing(&self, index: u32) -> bool {
        self.is_turn(index, self.listings)
    }

    /// The substeps since the latest neighbor-list build. 0 if substep `index` builds the lists.
    pub fn since_listing(&self, index: u32) -> u32 {
        (0..index).find(|back| self.is_listing(index - back)).unwrap_or(index)
    }

    /// The stress / density at which grains would overlap by a diameter, in m²/s².
    pub fn grain_stiffness(&self) -> f32 {
        (abi::GRAIN_COURANT * 2.0 * self.radius / self.substep_seconds()).powi(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_are_spread_evenly_from_the_first_substep() {
        for substeps in 1..40 {
            for listings in 1..=substeps {
                let plan = Plan { substeps, listings, ..Plan::default() };
                assert!(plan.is_listing(0));
                assert_eq!(
                    (0..substeps).filter(|&index| plan.is_listing(index)).count() as u32,
                    listings
                );
                let longest = (0..substeps).map(|index| plan.since_listing(index)).max();
                assert_eq!(longest, Some(substeps.div_ceil(listings) - 1));
            }
        }
    }

    #[test]
    fn turns_stay_between_one_and_every_substep() {
        let plan = Plan { seconds: 0.5, substeps: 8, ..Plan::default() };
        assert_eq!([0.0, 5.0, 1e9, f32::NAN].map(|rate| plan.turns(rate)), [1, 3, 8, 1]);
    }
}
