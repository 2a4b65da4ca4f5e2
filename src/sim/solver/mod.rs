//! What each material makes of a step: how many substeps, and the order of their passes.

mod liquid;
mod spheres;

use bevy::prelude::*;

use crate::{
    Liquid, Particle, ParticleError, ParticleSystem, SoftSpheres, Substeps,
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

/// What is known of the particles before a step, from the last one's results and this one's inputs.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// m/s.
    top_speed: f32,
    rms_speed: f32,
    /// A liquid's mean pressure plus its mean kinetic energy, both per density, in m²/s². The first
    /// compresses it now, and the second may at the next impact.
    load: f32,
    /// The corners of the box round the particles, unless more have come or they have been moved.
    pub extent: Option<[Vec3; 2]>,
    /// Of the last step.
    substeps: u32,
}

impl Outlook {
    /// Allows for new particles, which span `depth` along gravity and move at up to `speed`.
    pub fn expect(&mut self, depth: f32, speed: f32, gravity: Vec3) {
        self.top_speed = self.top_speed.max(speed);
        self.load = self.load.max(0.5 * depth * gravity.length());
    }

    /// Allows for moving walls, whose speed all particles will soon have, and for the colliders that
    /// may touch any in the next `seconds`.
    pub fn expect_solids(&mut self, walls: &abi::Walls, colliders: &[abi::Collider], seconds: f32) {
        let speed_of = |body: &abi::Body, half_size: Vec3| {
            body.velocity.length() + body.spin.length() * half_size.length()
        };
        let carried = speed_of(&walls.body, walls.half_size);
        self.top_speed = self.top_speed.max(carried);
        self.load = self.load.max(0.5 * carried * carried);
        for abi::Collider { body, shape } in colliders {
            let speed = speed_of(body, shape.half_size);
            let reach = shape.half_size.length() + (speed + self.top_speed) * seconds;
            if self.extent.is_none_or(|[low, high]| {
                body.center.max(low).min(high).distance(body.center) < reach
            }) {
                self.top_speed = self.top_speed.max(speed);
            }
        }
    }

    pub fn expect_particles(&mut self, particles: &[Particle], system: &ParticleSystem) {
        let down = system.gravity.normalize_or_zero();
        let (mut low, mut high, mut speed) = (f32::MAX, f32::MIN, 0.0f32);
        for Particle { position, velocity, .. } in particles {
            (low, high) = (low.min(position.dot(down)), high.max(position.dot(down)));
            speed = speed.max(velocity.length());
        }
        // Scattered particles do not weigh on each other, so no more than a tall block is assumed.
        let tall_block = 6.0 * system.radius * (particles.len() as f32).cbrt();
        self.expect((high - low).clamp(0.0, tall_block), speed, system.gravity);
    }

    pub fn learn(&mut self, survey: &Survey, plan: Plan) {
        (self.top_speed, self.substeps) = (abi::unordered(survey.top_speed), plan.substeps);
        self.extent =
            Some([survey.low, survey.high].map(|corner| corner.map(abi::unordered).into()));
        liquid::learn(self, survey, plan);
    }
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

    /// Sets the store's clock for each substep in turn, and has `substep` queue its passes.
    fn for_each_substep(
        &self,
        store: &mut Store,
        mut substep: impl FnMut(&mut Store, u32) -> Result<()>,
    ) -> Result<()> {
        store.params.h = self.substep_seconds();
        (0..self.substeps).try_for_each(|index| {
            store.params.time_left = (self.substeps - 1 - index) as f32 * store.params.h;
            substep(store, index)
        })
    }
}

/// The mean over the particles that a survey counted, of one of its sums.
pub(super) fn survey_mean(survey: &Survey, sum: u64) -> f32 {
    sum as f32 / abi::SURVEY_UNIT / survey.immersed.max(1) as f32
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
