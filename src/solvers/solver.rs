//! What a system's materials make of a step: how many substeps, and the order of their passes.

use bevy::prelude::*;

use crate::{
    abi::{self, Pass},
    common::error::Result,
    particles::{
        buffers::Layout,
        material::{BALL, Material},
        material_table::MaterialTable,
        store::Store,
        system::{ParticleSystem, Substeps},
    },
    solvers::{
        cfl::{CflEstimate, LOOK_AHEAD_STEPS},
        dem,
        sph::{self, viscosity},
        spheres::{self, soft_spheres::SoftSpheres},
        substeps,
    },
};

/// The most substeps that [`Substeps::Auto`] takes.
const AUTO_CAP: u32 = 64;
/// Fewer substeps are taken only when this share of them would do. Each change of stiffness makes
/// liquid and grains bounce a little.
const RELEASE: f32 = 0.8;
/// Liquid shakes a grain as it would a liquid of this many times the grain's density.
const GRAIN_STEADINESS: f32 = 2.0;

/// The kernels' description of a palette.
pub(crate) type Table = [abi::Material; ParticleSystem::MAX_MATERIALS];

/// How one step is taken.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub seconds: f32,
    pub substeps: u32,
    pub capped: bool,
    pub radius: f32,
    /// A liquid's, in m/s.
    pub sound_speed: f32,
    /// Its bulk modulus in Pa, and that of the step before, or 0.
    pub stiffness: f32,
    pub last_stiffness: f32,
    /// How often the neighbours are listed anew.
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

    /// The substeps from the latest listing up to this one, which has 0 if it is a listing.
    pub fn since_listing(&self, index: u32) -> u32 {
        (0..index).find(|back| self.is_turn(index - back, self.listings)).unwrap_or(index)
    }

    /// Sets the store's clock for each substep in turn, and has `substep` queue its passes.
    pub fn for_each_substep(
        &self,
        store: &mut Store,
        mut substep: impl FnMut(&mut Store, u32) -> Result<()>,
    ) -> Result<()> {
        store.params.dt = self.substep_seconds();
        (0..self.substeps).try_for_each(|index| {
            store.params.time_left = (self.substeps - 1 - index) as f32 * store.params.dt;
            substep(store, index)
        })
    }
}

/// The mean of one of a survey's sums, over the particles that it counted.
pub(crate) fn stats_mean(sum: u64, count: u32) -> f32 {
    sum as f32 / abi::STATS_UNIT / count.max(1) as f32
}

/// The substeps to take when `wanted` would do, and the last step took `last`.
fn steadied(wanted: f32, last: u32) -> u32 {
    if wanted.ceil() >= last as f32 {
        wanted.ceil() as u32
    } else if wanted >= RELEASE * (last - 1) as f32 {
        last
    } else {
        last.min((wanted / RELEASE).ceil() as u32)
    }
}

impl MaterialTable {
    /// Spheres are always alone.
    pub fn spheres(&self) -> Option<&SoftSpheres> {
        match &self.slots()[0].material {
            Material::Spheres(spheres) => Some(spheres),
            _ => None,
        }
    }

    pub fn layout(&self) -> Layout {
        match (self.liquids().next(), self.grains().next()) {
            (None, None) => Layout::Spheres,
            (Some(_), None) => Layout::Liquid,
            (None, Some(_)) => Layout::Grains,
            (Some(_), Some(_)) => Layout::Wet,
        }
    }

    /// The density of a cube of liquid that has the kernels' unit of mass, in kg/m³. Pressure moves
    /// no particle faster than it would move that one.
    pub fn unit_density(&self) -> f32 {
        let density = |material: &Material| match material {
            Material::Spheres(spheres) => BALL * spheres.density,
            Material::Liquid(liquid) => liquid.density,
            Material::Grains(grains) => GRAIN_STEADINESS * grains.density,
        };
        self.slots().iter().map(|slot| density(&slot.material)).fold(f32::MAX, f32::min)
    }

    /// In kg.
    pub fn unit_mass(&self, radius: f32) -> f32 {
        self.unit_density() * (2.0 * radius).powi(3)
    }

    /// The part of the table that is the same for any step.
    pub fn table(&self) -> Table {
        let (mut table, unit) = (Table::default(), self.unit_density());
        for slot in self.slots() {
            let entry = &mut table[slot.index as usize];
            entry.volume = if matches!(slot.material, Material::Liquid(_)) { 1.0 } else { BALL };
            entry.density = slot.material.density() / unit;
            entry.mass = entry.volume * entry.density;
            entry.ray_size = slot.material.ray_size();
            if let Material::Grains(grains) = &slot.material {
                (entry.is_grain, entry.kin, entry.variation) = (1, -1.0, grains.size_variation);
            }
        }
        table
    }

    /// Gives the store what every pass needs to know of the materials. `last` is the latest step's
    /// plan, with which the table is likely to stay as it is.
    pub fn prepare(&self, store: &mut Store, radius: f32, last: Plan) -> Result<()> {
        let variation = self.grains().map(|(_, grains)| grains.size_variation).fold(0.0, f32::max);
        // A size is rounded to a 128th.
        let largest = 1.0 + variation + 1.0 / 256.0;
        let cell = match self.layout() {
            Layout::Spheres => 2.0,
            Layout::Grains => 2.0 * largest + abi::VERLET_SKIN,
            Layout::Liquid | Layout::Wet => 2.0 * abi::NEIGHBOR_RADIUS,
        };
        store.params.inverse_cell_size = (radius * cell).recip();
        store.set_materials(&if last.substeps > 0 { self.table_for(last) } else { self.table() })
    }

    pub fn table_for(&self, plan: Plan) -> Table {
        let mut table = self.table();
        for (index, grains) in self.grains() {
            dem::timestep::describe(grains, &mut table[index as usize], plan);
        }
        sph::timestep::LiquidLimits::of(self)
            .inspect(|blend| blend.describe(self, &mut table, plan));
        viscosity::describe(self, &mut table, plan);
        table
    }

    /// The plan for the step after `steps` others.
    pub fn plan(
        &self,
        system: &ParticleSystem,
        seconds: f32,
        steps: u64,
        mut cfl: CflEstimate,
    ) -> Plan {
        let (radius, gravity) = (system.radius, system.gravity.length());
        cfl.allow_for_gain(gravity * seconds);
        cfl.rms_speed += gravity * seconds;
        let last_stiffness = cfl.stiffness;
        let blend = sph::timestep::LiquidLimits::of(self);
        let wanted = match (system.substeps, self.spheres()) {
            (Substeps::Fixed(substeps), _) => substeps,
            (_, Some(spheres)) => spheres::passes::substeps(spheres, radius, seconds, cfl),
            (_, None) => {
                let for_liquid = blend.map_or(0.0, |blend| blend.rate(radius, cfl));
                let rate = dem::timestep::rate(self, radius, gravity, cfl).max(for_liquid);
                steadied(rate * seconds, cfl.substeps)
            }
        };
        let cfl = (system.substeps == Substeps::Auto).then_some(cfl);
        let capped = cfl.is_some() && wanted > AUTO_CAP;
        let substeps = if capped { AUTO_CAP } else { wanted.max(1) };
        let mut plan = Plan {
            seconds,
            substeps,
            capped,
            radius,
            last_stiffness,
            serial: steps as u32,
            ..default()
        };
        if self.layout().has_grains() {
            plan.listings = dem::timestep::listings(plan, radius, cfl);
        }
        plan = blend.map_or(plan, |blend| blend.complete(plan, cfl));
        Plan { stiffness: self.unit_density() * plan.sound_speed.powi(2), ..plan }
    }

    /// Queues one step.
    pub fn step(&self, store: &mut Store, plan: Plan) -> Result<()> {
        // Spheres with no stiffness may be anywhere.
        if self.spheres().is_none_or(|spheres| spheres.stiffness > 0.0) {
            store.depenetrate()?;
        }
        if let Some(spheres) = self.spheres() {
            return spheres::passes::step(spheres, store, plan);
        }
        let table = self.table_for(plan);
        store.set_materials(&table)?;
        substeps::step(self, &table, store, plan)
    }

    /// Queues the survey that follows a step. It looks ahead if the next step's substeps depend on it.
    pub fn survey(&self, store: &mut Store, plan: Plan, looks_ahead: bool) -> Result<()> {
        let layout = self.layout();
        let (has_liquid, looks_ahead) = (layout.has_liquid(), looks_ahead && layout.has_liquid());
        if looks_ahead {
            store.params.liquid.look_ahead = LOOK_AHEAD_STEPS * plan.seconds;
            store.params.liquid.grid_age =
                (plan.since_listing(plan.substeps - 1) + 1) as f32 * plan.substep_seconds();
        }
        let passes = [
            (Pass::ReduceStats, layout == Layout::Spheres),
            (Pass::ReduceLiquidStats, has_liquid),
            (Pass::EstimateCfl, looks_ahead),
            (Pass::ReduceMaterialStats, layout.has_grains() || self.is_mixed()),
        ];
        store.survey(&Vec::from_iter(
            passes.into_iter().filter_map(|(pass, is_due)| is_due.then_some(pass)),
        ))
    }
}
