//! The two halves of a tick: results in, then steps out.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Drawables, Host, Problems, Runtimes,
    colliders::Colliders,
    fills::Fills,
    poses::{Movement, Poses},
    runtime::Inputs,
    solver::Material,
};
use crate::{
    Liquid, ParticleBounds, ParticleError, ParticleProblem, ParticleReadback, ParticleStats,
    ParticleStatus, ParticleSystem, ProblemOutcome, SoftSpheres, components::validate::same_scale,
    error::Result,
};

pub(super) fn collect_results(
    mut systems: Query<(Entity, &mut ParticleStats, Option<&mut ParticleReadback>)>,
    mut runtimes: ResMut<Runtimes>,
    mut host: ResMut<Host>,
    mut status: ResMut<ParticleStatus>,
) {
    for (entity, mut stats, readback) in &mut systems {
        let Some(runtime) = runtimes.get_mut(&entity) else { continue };
        match runtime.collect(&mut stats, readback) {
            Ok(()) => runtime.warn_of_limits(entity, &stats),
            Err(error) => _ = host.absorb(error),
        }
    }
    let Host { device: Some(device), timer, .. } = &mut *host else { return };
    match timer.begin(device) {
        Ok(Some(time)) => status.step_time = time,
        Ok(None) => {}
        Err(error) => _ = host.absorb(error),
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct SystemParts {
    entity: Entity,
    system: &'static ParticleSystem,
    spheres: Option<&'static SoftSpheres>,
    liquid: Option<&'static Liquid>,
    bounds: Option<&'static ParticleBounds>,
    readback: Option<&'static ParticleReadback>,
    stats: &'static mut ParticleStats,
}

impl SystemPartsItem<'_, '_> {
    fn validate(&self, poses: &mut Poses) -> Result<(Material, Movement)> {
        self.system.validate()?;
        self.bounds.map_or(Ok(()), |bounds| bounds.validate(self.system.radius))?;
        let material = Material::of(self.spheres, self.liquid)?;
        let (movement, scale) = poses.advance(self.entity)?;
        if !scale.to_array().into_iter().all(|part| same_scale(part, 1.0)) {
            let range = "1 on a system and its ancestors; change the radius and the bounds instead";
            return Err(ParticleError::invalid("Transform::scale", scale, range));
        }
        Ok((material, movement))
    }
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system takes its world as arguments")]
pub(super) fn queue_steps(
    mut systems: Query<SystemParts>,
    mut runtimes: ResMut<Runtimes>,
    mut host: ResMut<Host>,
    mut problems: ResMut<Problems>,
    mut poses: Poses,
    mut fills: Fills,
    colliders: Res<Colliders>,
    drawables: Option<Res<Drawables>>,
) {
    let Some(device) = host.device.clone() else { return };
    let due = fills.due(&mut problems);
    for mut parts in &mut systems {
        let (entity, system) = (parts.entity, parts.system);
        let runtime = runtimes.entry(entity).or_default();
        runtime.in_motion = false;
        if runtime.is_starving(system.capacity) {
            continue;
        }

        let result = parts.validate(&mut poses).and_then(|(material, movement)| {
            let own = due.iter().filter(|&&(owner, _)| owner == entity);
            let lattices = own.filter_map(|&(_, fill)| {
                let lattice = fills.lattice(fill, system.radius, &material)?;
                Some((fill, lattice.map_err(|error| problems.ignore(fill, error)).ok()?))
            });
            let lattices: Vec<_> = lattices.collect();
            let inputs = Inputs {
                device: &device,
                system,
                material: &material,
                bounds: parts.bounds,
                movement,
                colliders: &colliders,
                seconds: poses.step_seconds(),
                readback: parts.readback,
                drawn: drawables.is_some(),
            };
            runtime.tick(&inputs, &lattices, |fill| fills.done(fill))
        });

        let error = result.err().and_then(|error| host.absorb(error));
        match &error {
            Some(error) => {
                if matches!(error, ParticleError::OutOfMemory { .. }) {
                    runtime.starve(system.capacity);
                }
                problems.tell(ParticleProblem::of(
                    entity,
                    error.clone(),
                    ProblemOutcome::SystemStopped,
                ));
            }
            None if parts.stats.error.is_some() => problems.mended(entity),
            None => {}
        }
        parts.stats.reborrow().map_unchanged(|stats| &mut stats.error).set_if_neq(error);
    }
    if let Err(error) = host.timer.end() {
        host.absorb(error);
    }
}
