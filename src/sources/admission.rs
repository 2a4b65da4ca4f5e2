//! A tick's sources: where they are, and getting their materials into their system's palette.

use bevy::{
    ecs::system::SystemParam,
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{
    collision::{
        bounds::ParticleBounds,
        broad_phase::{EVERYWHERE, Zone, Zones},
        extractor::Extractor,
        solid::{Inside, Solid},
    },
    common::{error::Result, problems::Problems},
    particles::{
        layers::ParticleLayers,
        material::Materials,
        material_table::{MaterialTable, Refusal},
        system::ParticleSystem,
    },
    sources::{
        emission::Emitters,
        fill::ParticleFill,
        inbox::{Inbox, Request},
        lattice::PendingFills,
    },
    step::{scene::ExtractedScene, schedule::Runtimes, snapshots::restoring::Restores},
};

/// The zone of a system's own entity and bounds, from which those of its sources are made.
pub(crate) fn home_zone(
    (system, bounds): (&ParticleSystem, Option<&ParticleBounds>),
    pose: Isometry3d,
    layers: ParticleLayers,
) -> Zone {
    let half_size = bounds.map_or(Vec3::ZERO, |own| own.half_size.max(Vec3::ZERO));
    Zone {
        aabb: Aabb3d::new(Vec3::ZERO, half_size).transformed_by(pose.translation, pose.rotation),
        layers,
        speed: 0.0,
        gravity: system.gravity,
    }
}

/// That of the particles which wait to be added.
pub(crate) fn added_zone(inbox: &Inbox, home: &Zone) -> Option<Zone> {
    let aabb = inbox.particle_aabb.aabb.filter(|_| inbox.waiting > 0)?;
    Some(Zone { aabb, speed: inbox.particle_aabb.speed, ..*home })
}

#[derive(SystemParam)]
pub(crate) struct Sources<'w, 's> {
    systems: Query<'w, 's, (Entity, (&'static ParticleSystem, Option<&'static ParticleBounds>))>,
    fills: Query<'w, 's, &'static ParticleFill>,
    pending: Res<'w, PendingFills>,
    runtimes: Res<'w, Runtimes>,
    restores: Res<'w, Restores>,
}

impl Sources<'_, '_> {
    /// Where any system has particles, or is about to get some.
    pub fn zones(
        &self,
        scene: &ExtractedScene,
        emitters: &Emitters,
        extractor: &mut Extractor,
    ) -> Zones {
        let (Extractor { poses, meshes, .. }, mut zones) = (extractor, Vec::new());
        let home_of = |entity: Entity| {
            let (pose, _) = poses.hierarchy.place(entity).ok()?;
            Some(home_zone(self.systems.get(entity).ok()?.1, pose, poses.hierarchy.layers(entity)))
        };
        for (entity, home) in
            self.systems.iter().filter_map(|(entity, _)| Some((entity, home_of(entity)?)))
        {
            let runtime = self.runtimes.get(&entity);
            zones.push(if self.restores.are_wanted() {
                Zone { aabb: EVERYWHERE, ..home }
            } else {
                home
            });
            zones.extend(
                runtime
                    .into_iter()
                    .flat_map(|own| [own.zone, added_zone(&own.inbox, &home)])
                    .flatten(),
            );
            zones.extend(emitters.zones(entity, scene, &home).map(|(zone, _)| zone));
        }
        let of_fill = |entity: Entity| {
            let (fill, (pose, stretch)) =
                (self.fills.get(entity).ok()?, poses.hierarchy.place(entity).ok()?);
            let home = home_of(poses.hierarchy.system_of(entity, fill.system, "").ok()?)?;
            let solid =
                Solid::of(&fill.shape, "", stretch, Inside::Region, (meshes, &mut |_, _| true))
                    .ok()??;
            Some(Zone { aabb: solid.aabb(pose), speed: fill.velocity.length(), ..home })
        };
        zones.extend(self.pending.iter().filter_map(of_fill));
        Zones::new(zones)
    }
}

/// Refuses the particles whose material the system cannot hold. Those that are to be cleared again
/// need none.
pub(crate) fn admit_added(
    system: Entity,
    inbox: &mut Inbox,
    material_table: &mut MaterialTable,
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
        match material_table.admit(material, "Particle::material", materials) {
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
pub(crate) fn admit_emitted(
    system: Entity,
    (scene, emitters): (&ExtractedScene, &Emitters),
    material_table: &mut MaterialTable,
    materials: &Materials,
    problems: &mut Problems,
) {
    let streams = scene.emitters_of(system).map(|placed| (placed.entity, &placed.item.given));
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
