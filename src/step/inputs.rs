//! Reads a system's public components for a tick, and writes the tick's outcome back to them.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    collision::{bounds::ParticleBounds, extractor::Extractor, loading::SourceStage, tick::Tick},
    common::{
        error::{ParticleError, ParticleProblem, ProblemOutcome, Result},
        problems::Problems,
        validate::same_scale,
    },
    effects::{foam::ParticleFoam, view::ParticleView},
    heat::components::ParticleHeat,
    particles::{
        backend::Backend,
        hierarchy::scale_of,
        results::{ParticleExtent, ParticleReadback, ParticleStats, ReadbackRegion},
        system::ParticleSystem,
    },
    queries::splash::ParticleSplash,
    sources::{
        admission::{in_meters, system_zone},
        inbox::Inbox,
    },
    step::progress::{Progress, TickPlan},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Inputs {
    entity: Entity,
    pub system: &'static ParticleSystem,
    bounds: Option<&'static ParticleBounds>,
    pub foam: Option<&'static ParticleFoam>,
    pub heat: Option<&'static ParticleHeat>,
    readback: Option<&'static ParticleReadback>,
    extent: Option<&'static ParticleExtent>,
    measures_splash: Has<ParticleSplash>,
    pub view: Option<&'static mut ParticleView>,
    stats: &'static mut ParticleStats,
}

impl InputsItem<'_, '_> {
    pub fn tick_plan(
        &self,
        progress: &Progress,
        inbox: &Inbox,
        extractor: &mut Extractor,
    ) -> Result<TickPlan> {
        extractor.poses.hierarchy.dimensions.validate()?;
        let space = extractor.poses.hierarchy.space();
        let converted = in_meters(space, (self.system, self.bounds));
        let (system, bounds) = &converted;
        system.validate()?;
        bounds.as_ref().map_or(Ok(()), |bounds| bounds.validate(system.radius))?;
        let readback = self.readback.filter(|own| {
            let verdict = own.region.as_ref().map_or(Ok(()), ReadbackRegion::validate);
            verdict.map_err(|error| extractor.problems.ignore(self.entity, error)).is_ok()
        });
        let poses = &mut extractor.poses;
        let (movement, stretch) = poses.advance(self.entity)?;
        let scale = scale_of(stretch) * space.scale();
        if !scale.to_array().into_iter().all(|part| same_scale(part, 1.0)) {
            let range = "1 on a system and its ancestors; change the radius and the bounds instead";
            return Err(ParticleError::invalid("Transform::scale", scale, range));
        }
        let movement = progress.resumption.as_ref().map_or(movement, |resumption| resumption.own);
        let layers = poses.hierarchy.layers(self.entity);
        let system_zone = system_zone(&converted, movement.pose, layers);
        let (system, bounds) = converted;
        Ok(TickPlan {
            tick: Tick {
                movement,
                layers,
                seconds: poses.step_seconds(),
                system_zone,
                space,
                system,
                bounds,
                stage: if progress.has_had_particles {
                    SourceStage::New
                } else {
                    SourceStage::First
                },
            },
            steps: !self.system.paused || inbox.steps > 0,
            adding_waits: false,
            has_bakes: extractor.loading.has_bakes,
            has_view: self.view.is_some(),
            readback: readback.map(ParticleReadback::is_due),
            read_region: readback.and_then(|own| own.region),
            reads_ages: readback.is_some_and(|readback| readback.ages),
            reads_temperatures: readback.is_some_and(|readback| readback.temperatures),
            measures_splash: self.measures_splash,
            extent: self.extent.map(|extent| extent.latest().is_none()),
        })
    }

    pub fn set_waiting(&mut self, is_waiting: bool) {
        self.stats.reborrow().map_unchanged(|stats| &mut stats.waiting).set_if_neq(is_waiting);
    }

    /// Handles the result of one half of a tick: reports or clears the system's error, and backs
    /// off after running out of memory.
    pub fn handle_result(
        &mut self,
        result: Result<()>,
        progress: &mut Progress,
        backend: &mut Backend,
        problems: &mut Problems,
    ) {
        let error = result.err().and_then(|error| backend.absorb(error));
        match &error {
            Some(error) => {
                if matches!(error, ParticleError::OutOfMemory { .. }) {
                    progress.back_off(self.system.capacity);
                }
                problems.report(ParticleProblem::of(
                    self.entity,
                    error.clone(),
                    ProblemOutcome::SystemStopped,
                ));
            }
            None if self.stats.error.is_some() => problems.clear_entity(self.entity),
            None => {}
        }
        self.stats.reborrow().map_unchanged(|stats| &mut stats.error).set_if_neq(error);
    }
}
