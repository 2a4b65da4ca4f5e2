//! The passes that put calm liquid to sleep, and wake it. See `kernels/sph/sleep.h`.

use crate::{
    abi::{self, passes, slots},
    common::error::Result,
    particles::{layout::Layout, material_table::MaterialTable, storage::Particles},
    solvers::{
        cfl::CflEstimate,
        plan::Plan,
        solver::{Solver, Substep},
        sph::liquid::Liquid,
    },
};

/// A thicker liquid would creep more slowly than calm water jitters, and so fall asleep in a heap.
/// The viscosity is in units of spacing · √(gravity · spacing).
const MAX_VISCOSITY: f32 = 0.05;
/// The steps between decisions on whether looking for calm liquid pays.
const REVIEW_STEPS: u32 = 16;
/// It begins once this much of the liquid is slow, and ends below the second share. Each change
/// allocates or frees memory, so they are far apart.
const SLOW_PERCENT_TO_BEGIN: u32 = 25;
const SLOW_PERCENT_TO_END: u32 = 2;

pub(crate) struct LiquidSleep {
    /// A hash of the settings whose change wakes every sleeper.
    settings: u32,
}

impl LiquidSleep {
    /// Sets up the step's buffers. `None` if no liquid sleeps in this step.
    pub fn prepare(
        particles: &mut Particles,
        table: &MaterialTable,
        plan: Plan,
        cfl: &CflEstimate,
    ) -> Result<Option<Self>> {
        let (step, spacing) = (*particles.step(), 2.0 * plan.radius);
        let thickest = MAX_VISCOSITY * spacing * (step.gravity.length() * spacing).sqrt();
        let liquids = || table.all::<Liquid>().map(|(_, own)| own).filter(|own| !own.is_bonded());
        let may_sleep = particles.layout() == Layout::Liquid
            && !step.bounds.path.moves()
            && !particles.buffers.has(slots::VISCOUS_START)
            && liquids().next().is_some()
            && liquids().all(|own| own.viscosity < thickest && own.color_diffusion == 0.0);
        let buffers = &mut particles.buffers;
        let is_reviewed = plan.serial.wrapping_add(1).is_multiple_of(REVIEW_STEPS);
        let has_begun = buffers.has(slots::CALM);
        let least = if has_begun { SLOW_PERCENT_TO_END } else { SLOW_PERCENT_TO_BEGIN };
        let sleeps = may_sleep && if is_reviewed { cfl.slow_percent >= least } else { has_begun };
        buffers.ensure_if(slots::CALM, sleeps)?;
        buffers.ensure_if(slots::RESTLESS_BLOCKS, sleeps)?;

        Ok(sleeps.then(|| {
            let mut settings = crc32fast::Hasher::new();
            settings.update(bytemuck::bytes_of(&step.gravity.extend(spacing).to_array()));
            settings.update(bytemuck::bytes_of(&step.bounds));
            for own in liquids() {
                let fields = [own.density, own.surface_tension, own.adhesion, own.compression];
                settings.update(bytemuck::bytes_of(&fields));
            }
            Self { settings: settings.finalize() }
        }))
    }

    /// Call after the step's last substep.
    pub fn measure(&self, particles: &mut Particles, plan: Plan) -> Result<()> {
        particles.run(passes::measure_calm(passes::MeasureCalm { seconds: plan.seconds }))
    }
}

impl Solver for LiquidSleep {
    fn list_neighbors(
        &mut self,
        Substep { particles, plan, index, .. }: &mut Substep,
    ) -> Result<()> {
        if *index > 0 {
            return Ok(());
        }
        particles.run(passes::clear_restless_blocks())?;
        let arguments = passes::FlagRestless { settings: self.settings, seconds: plan.seconds };
        particles.run(passes::flag_restless(arguments))?;
        // Conduction and changes of material read the neighbor lists.
        let has_heat = particles.buffers.has(slots::HEAT) || particles.buffers.has(slots::FATE);
        let deepest = if has_heat { abi::DOZING } else { abi::DEEP };
        particles.run(passes::assign_sleep(passes::AssignSleep { deepest }))
    }
}
