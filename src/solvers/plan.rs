//! How one step is divided into substeps.

use crate::abi;

#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub seconds: f32,
    pub substeps: u32,
    /// Whether more substeps were wanted than `Substeps::Auto` allows.
    pub capped: bool,
    pub radius: f32,
    pub is_planar: bool,
    /// A liquid's numerical speed of sound, in m/s.
    pub sound_speed: f32,
    /// A liquid's bulk modulus in Pa, in this step and in the last, or 0.
    pub stiffness: f32,
    pub last_stiffness: f32,
    /// The neighbor-list builds per step.
    pub list_builds: u32,
    /// The number of earlier steps. Wraps.
    pub serial: u32,
}

impl Plan {
    pub fn substep_seconds(&self) -> f32 {
        self.seconds / self.substeps as f32
    }

    /// How many times per step to run a task that is due `rate` times per second: at least once,
    /// and at most once per substep.
    pub fn runs_per_step(&self, rate: f32) -> u32 {
        ((rate * self.seconds).ceil() as u32).clamp(1, self.substeps)
    }

    /// Whether substep `index` is one of `runs_per_step` evenly spaced substeps, starting with the
    /// first.
    pub fn is_due(&self, index: u32, runs_per_step: u32) -> bool {
        index * runs_per_step % self.substeps < runs_per_step
    }

    pub fn rebuilds_lists(&self, index: u32) -> bool {
        self.is_due(index, self.list_builds)
    }

    /// The substeps since the latest that [is due](Self::is_due). 0 if substep `index` is.
    pub fn since_due(&self, index: u32, runs_per_step: u32) -> u32 {
        (0..index).find(|back| self.is_due(index - back, runs_per_step)).unwrap_or(index)
    }

    pub fn since_list_build(&self, index: u32) -> u32 {
        self.since_due(index, self.list_builds)
    }

    /// The substeps after substep `index` and before the next neighbor-list build, or the step's end.
    pub fn until_list_build(&self, index: u32) -> u32 {
        (index + 1..self.substeps).take_while(|&later| !self.rebuilds_lists(later)).count() as u32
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
    fn runs_are_spread_evenly_from_the_first_substep() {
        for substeps in 1..40 {
            for list_builds in 1..=substeps {
                let plan = Plan { substeps, list_builds, ..Plan::default() };
                assert!(plan.rebuilds_lists(0));
                assert_eq!(
                    (0..substeps).filter(|&index| plan.rebuilds_lists(index)).count() as u32,
                    list_builds
                );
                let longest = (0..substeps).map(|index| plan.since_list_build(index)).max();
                assert_eq!(longest, Some(substeps.div_ceil(list_builds) - 1));
            }
        }
    }

    #[test]
    fn runs_stay_between_one_and_every_substep() {
        let plan = Plan { seconds: 0.5, substeps: 8, ..Plan::default() };
        assert_eq!([0.0, 5.0, 1e9, f32::NAN].map(|rate| plan.runs_per_step(rate)), [1, 3, 8, 1]);
    }
}
