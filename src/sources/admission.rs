//! A tick's sources: their broad-phase zones, and admission of their materials to the system's
//! material table.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{bounds::ParticleBounds, broad_phase::Zone, extractor::Extractor},
    common::{error::Result, problems::Problems},
    particles::{
        events::Particle,
        layers::ParticleLayers,
        material::MaterialSource,
        material_table::{MaterialTable, Refusal},
        space::Space,
        system::ParticleSystem,
    },
    sources::{
        emission::Emitters,
        inbox::{Inbox, Request},
        opening::EmitterList,
    },
};

/// A system and its bounds as the solver takes them, in meters.
pub(crate) fn in_meters(
    space: Space,
    (system, bounds): (&ParticleSystem, Option<&ParticleBounds>),
) -> (ParticleSystem, Option<ParticleBounds>) {
    let system = space.system(system);
    let bounds = bounds.map(|own| own.in_space(space, system.radius));
    (system, bounds)
}

/// The zone of a system's own entity and bounds, and the template for its sources' zones.
pub(crate) fn system_zone(
    (system, bounds): &(ParticleSystem, Option<ParticleBounds>),
    pose: Isometry3d,
    layers: ParticleLayers,
) -> Zone {
    let half_size = bounds.as_ref().map_or(Vec3::ZERO, |own| own.half_size.max(Vec3::ZERO));
    Zone {
        aabb: Aabb3d::new(Vec3::ZERO, half_size).transformed_by(pose.translation, pose.rotation),
        layers,
        speed: 0.0,
        gravity: system.gravity,
    }
}

/// The zone of the particles that are waiting to be added.
pub(crate) fn added_zone(inbox: &Inbox, system_zone: &Zone) -> Option<Zone> {
    let aabb = inbox.particle_aabb.aabb.filter(|_| inbox.waiting > 0)?;
    Some(Zone { aabb, speed: inbox.particle_aabb.speed, ..*system_zone })
}

/// Admits the materials of added particles and of edits. Refuses particles whose material the system
/// cannot hold, and drops edits that are in error. Particles that a later request clears need no
/// material.
pub(crate) fn admit_requests(
    system: Entity,
    inbox: &mut Inbox,
    material_table: &mut MaterialTable,
    materials: &dyn MaterialSource,
    Extractor { meshes, problems, .. }: &mut Extractor,
) -> Result<()> {
    let cleared = inbox.cleared();
    for request in inbox.requests.iter_mut().skip(cleared) {
        if let Request::Add(particles) = request {
            let refused = admit_added(system, particles, material_table, materials, problems)?;
            inbox.waiting -= refused;
            inbox.refused += refused as u64;
        }
    }
    inbox.requests.retain_mut(|request| {
        let Request::Edit(edit) = request else { return true };
        edit.admit(material_table, materials, meshes)
            .map_err(|error| problems.ignore(system, error))
            .is_ok()
    });
    Ok(())
}

/// Returns the number of particles that it has refused.
fn admit_added(
    system: Entity,
    particles: &mut Vec<Particle>,
    material_table: &mut MaterialTable,
    materials: &dyn MaterialSource,
    problems: &mut Problems,
) -> Result<usize> {
    let mut named: Vec<_> = particles.iter().map(|particle| particle.material).collect();
    named.dedup();
    let mut refused = bevy::platform::collections::HashSet::new();
    for material in named {
        if refused.contains(&material) {
            continue;
        }
        match material_table.admit(material, "Particle::material", materials) {
            Ok(_) => {}
            Err(Refusal::Invalid(error)) => return Err(error),
            Err(Refusal::Unsupported(error)) => {
                problems.ignore(system, error);
                refused.insert(material);
            }
        }
    }
    let offered = particles.len();
    if !refused.is_empty() {
        particles.retain(|particle| !refused.contains(&particle.material));
    }
    Ok(offered - particles.len())
}

/// Admits the emitters' materials. An emitter whose material is refused emits nothing.
pub(crate) fn admit_emitted(
    system: Entity,
    (list, emitters): (&EmitterList, &Emitters),
    material_table: &mut MaterialTable,
    materials: &dyn MaterialSource,
    problems: &mut Problems,
) {
    let streams = list.of(system).map(|placed| (placed.entity, &placed.item.given));
    let bursts =
        emitters.bursts_of(system).iter().map(|burst| (burst.emitter, &burst.extracted.given));
    for (emitter, given) in streams.filter(|(_, given)| given.enabled).chain(bursts) {
        if let Err(refusal) =
            material_table.admit(given.material, "ParticleEmitter::material", materials)
        {
            problems.ignore(emitter, refusal.into());
        }
    }
}
