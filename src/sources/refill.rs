//! Runs fills again.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use crate::{
    common::{error::ParticleError, problems::Problems},
    particles::{
        events::{ClearParticles, RefillParticles},
        hierarchy::Hierarchy,
        system::ParticleSystem,
    },
    sources::{fill::ParticleFill, lattice::PendingFills},
};

pub(crate) fn on_refill(
    event: On<RefillParticles>,
    fills: Query<(Entity, &ParticleFill), Allow<Disabled>>,
    (entities, hierarchy): (Query<Has<ParticleSystem>, Allow<Disabled>>, Hierarchy),
    (mut pending, mut problems): (ResMut<PendingFills>, ResMut<Problems>),
    mut commands: Commands,
) {
    let target = event.entity;
    let Ok(is_system) = entities.get(target) else { return };
    let is_chosen = |&(entity, fill): &(Entity, &ParticleFill)| match is_system {
        true => hierarchy.system_of(entity, fill.system, "ParticleFill::system") == Ok(target),
        false => hierarchy.self_and_ancestors(entity).any(|own| own == target),
    };
    let chosen = Vec::from_iter(fills.iter().filter(is_chosen).map(|own| own.0));
    if chosen.is_empty() {
        let range = "a system that has a `ParticleFill`, or an entity with one at or below it";
        let error = ParticleError::invalid("RefillParticles::entity", target, range);
        return problems.ignore(target, error);
    }
    if is_system {
        commands.trigger(ClearParticles::new(target));
    }
    pending.push_again(chosen);
}
