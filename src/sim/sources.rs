//! Getting the materials of a tick's added particles and emitters into their system's palette.

use bevy::prelude::*;

use super::{
    Problems,
    emitters::Emitters,
    inbox::{Inbox, Request},
    material::Materials,
    palette::{Palette, Refusal},
    surroundings::Surroundings,
};
use crate::error::Result;

/// Refuses the particles whose material the system cannot hold. Those that are to be cleared again
/// need none.
pub(super) fn admit_added(
    system: Entity,
    inbox: &mut Inbox,
    palette: &mut Palette,
    materials: &Materials,
    problems: &mut Problems,
) -> Result<()> {
    let Some(Request::Add(particles)) = inbox.requests.back_mut() else { return Ok(()) };
    let mut named: Vec<_> = particles.iter().map(|particle| particle.material).collect();
    named.dedup();
    let mut refused = bevy::platform::collections::HashSet::new();
    for material in named {
        if refused.contains(&material) {
            continue;
        }
        match palette.admit(material, "Particle::material", materials) {
            Ok(_) => {}
            Err(Refusal::Invalid(error)) => return Err(error),
            Err(Refusal::Unsupported(error)) => {
                problems.ignore(system, error);
                refused.insert(material);
            }
        }
    }
    if !refused.is_empty() {
        let offered = particles.len();
        particles.retain(|particle| !refused.contains(&particle.material));
        inbox.waiting -= offered - particles.len();
        inbox.refused += (offered - particles.len()) as u64;
    }
    Ok(())
}

/// An emitter whose material is not admitted gives nothing.
pub(super) fn admit_emitted(
    system: Entity,
    (around, emitters): (&Surroundings, &Emitters),
    palette: &mut Palette,
    materials: &Materials,
    problems: &mut Problems,
) {
    let streams = around.emitters_of(system).map(|placed| (placed.entity, &placed.item.given));
    let bursts = emitters.bursts_of(system).iter().map(|burst| (burst.emitter, &burst.spout.given));
    for (emitter, given) in streams.filter(|(_, given)| given.enabled).chain(bursts) {
        if let Err(refusal) = palette.admit(given.material, "ParticleEmitter::material", materials)
        {
            problems.ignore(emitter, refusal.into());
        }
    }
}
