//! What each material makes of a step: how many substeps, and the order of their passes.

mod liquid;
mod outlook;
mod spheres;

use std::f32::consts::PI;

use bevy::prelude::*;
pub(super) use outlook::Outlook;

use crate::{
    Liquid, ParticleError, ParticleSystem, SoftSpheres, Substeps,
    backend::{
        Layout, Store,
        abi::{self, Survey},
    },
    error::Result,
};

/// The most substeps that [`Substeps::Auto`] takes.
const AUTO_CAP: u32 = 64;

pub(super) enum Material {
    Spheres(SoftSpheres),
    Liquid(Liquid),
}

/// How one step is taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub seconds: f32,
    pub substeps: u32,
    pub capped: bool,
    /// Liquids only: m/s, and how often the neighbours are listed anew.
    sound_speed: f32,
    listings: u32,
}

impl Plan {
    fn substep_seconds(&self) -> f32 {
        self.seconds / self.substeps as f32
    }

    /// How often a step does what is due `rate` times a second: at least once, and at most in every
    /// substep.
    fn turns(&self, rate: f32) -> u32 {
        ((rate * self.seconds).ceil() as u32).clamp(1, self.substeps)
    }

    /// Sets the store's clock for each substep in turn, applies the fields, and has `substep` queue
    /// its passes.
    fn for_each_substep(
        &self,
        store: &mut Store,
        mut substep: impl FnMut(&mut Store, u32) -> Result<()>,
    ) -> Result<()> {
        store.params.h = self.substep_seconds();
        (0..self.substeps).try_for_each(|index| {
            store.params.time_left = (self.substeps - 1 - index) as f32 * store.params.h;
            store.apply_fields(index)?;
            substep(store, index)
        })
    }
}

/// The mean over the particles that a survey counted, of one of its sums.
pub(super) fn survey_mean(survey: &Survey, sum: u64) -> f32 {
    sum as f32 / abi::SURVEY_UNIT / survey.immersed.max(1) as f32
}

/// The colour in a particle's tag.
pub(super) fn color_of(tag: u32) -> Color {
    let [red, green, blue, _] = tag.to_le_bytes();
    Color::srgb_u8(red, green, blue)
}

impl Material {
    pub fn of(spheres: Option<&SoftSpheres>, liquid: Option<&Liquid>) -> Result<Self> {
        match (spheres, liquid) {
            (Some(_), Some(_)) => Err(ParticleError::invalid(
                "Liquid",
                "beside `SoftSpheres`",
                "the system's only material",
            )),
            (None, Some(liquid)) => liquid.validate().map(|()| Self::Liquid(liquid.clone())),
            (spheres, None) => {
                let spheres = spheres.cloned().unwrap_or_default();
                spheres.validate().map(|()| Self::Spheres(spheres))
            }
        }
    }

    pub fn layout(&self) -> Layout {
        match self {
            Self::Spheres(_) => Layout::Contacts,
            Self::Liquid(_) => Layout::Lists,
        }
    }

    /// In m³.
    pub fn particle_volume(&self, radius: f32) -> f32 {
        radius.powi(3)
            * match self {
                Self::Spheres(_) => 4.0 / 3.0 * PI,
                Self::Liquid(_) => 8.0,
            }
    }

    /// In kg.
    pub fn particle_mass(&self, radius: f32) -> f32 {
        let (Self::Spheres(SoftSpheres { density, .. }) | Self::Liquid(Liquid { density, .. })) =
            self;
        density * self.particle_volume(radius)
    }

    /// The mean distance between the particles of a full jet. That of spheres keeps them apart.
    pub fn jet_spacing(&self, radius: f32) -> f32 {
        radius
            * match self {
                Self::Spheres(_) => 2.5,
                Self::Liquid(_) => 2.0,
            }
    }

    /// How large a particle is to a ray. From √2 on, a lattice of liquid has no gap.
    pub fn ray_radius(&self, radius: f32) -> f32 {
        radius
            * match self {
                Self::Spheres(_) => 1.0,
                Self::Liquid(_) => 1.45,
            }
    }

    /// The tag of a new particle.
    pub fn tag(&self, color: Option<Color>) -> u32 {
        let own = match self {
            Self::Spheres(_) => Color::srgb(0.95, 0.6, 0.2),
            Self::Liquid(liquid) => liquid.color,
        };
        let [red, green, blue, _] = color.unwrap_or(own).to_srgba().to_u8_array();
        u32::from_le_bytes([red, green, blue, 0])
    }

    pub fn plan(&self, system: &ParticleSystem, seconds: f32, mut outlook: Outlook) -> Plan {
        let gain = system.gravity.length() * seconds;
        (outlook.top_speed, outlook.rms_speed) =
            (outlook.top_speed + gain, outlook.rms_speed + gain);
        let (substeps, capped) = match system.substeps {
            Substeps::Fixed(substeps) => (substeps, false),
            Substeps::Auto => {
                let wanted = match self {
                    Self::Spheres(spheres) => {
                        spheres::substeps(spheres, system.radius, seconds, outlook)
                    }
                    Self::Liquid(liquid) => {
                        liquid::substeps(liquid, system.radius, seconds, outlook)
                    }
                };
                (wanted.clamp(1, AUTO_CAP), wanted > AUTO_CAP)
            }
        };
        let plan = Plan { seconds, substeps, capped, ..default() };
        match self {
            Self::Spheres(_) => plan,
            Self::Liquid(liquid) => liquid::complete(
                liquid,
                plan,
                system.radius,
                (system.substeps == Substeps::Auto).then_some(outlook),
            ),
        }
    }

    /// Queues one step.
    pub fn step(&self, store: &mut Store, plan: Plan) -> Result<()> {
        match self {
            Self::Spheres(spheres) => spheres::step(spheres, store, plan),
            Self::Liquid(liquid) => liquid::step(liquid, store, plan),
        }
    }

    /// Queues the survey that follows a step.
    pub fn survey(&self, store: &mut Store) -> Result<()> {
        store.survey(match self {
            Self::Spheres(_) => abi::Pass::Survey,
            Self::Liquid(_) => abi::Pass::SurveyLiquid,
        })
    }
}
