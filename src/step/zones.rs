//! The zones in which systems have particles or are about to get some. Meshes there are baked
//! first.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    collision::{
        bounds::ParticleBounds,
        broad_phase::{EVERYWHERE, Zone, Zones},
        extractor::Extractor,
        solid::{Inside, Solid},
    },
    particles::system::ParticleSystem,
    sources::{
        admission::{added_zone, in_meters, system_zone},
        emission::Emitters,
        fill::ParticleFill,
        inbox::Inboxes,
        lattice::PendingFills,
        opening::EmitterList,
    },
    step::{reach::Reach, snapshots::requests::Restores},
};

#[derive(SystemParam)]
pub(crate) struct ZoneSources<'w, 's> {
    systems: Query<'w, 's, (Entity, (&'static ParticleSystem, Option<&'static ParticleBounds>))>,
    fills: Query<'w, 's, &'static ParticleFill>,
    pending: Res<'w, PendingFills>,
    reaches: Query<'w, 's, &'static Reach>,
    inboxes: Res<'w, Inboxes>,
    restores: Res<'w, Restores>,
}

impl ZoneSources<'_, '_> {
    /// Collects the zones of every system's bounds, particles and sources.
    pub fn zones(
        &self,
        list: &EmitterList,
        emitters: &Emitters,
        extractor: &mut Extractor,
    ) -> Zones {
        let (Extractor { poses, meshes, .. }, mut zones) = (extractor, Vec::new());
        let zone_of = |entity: Entity| {
            let (pose, _) = poses.hierarchy.place(entity).ok()?;
            let system = in_meters(poses.hierarchy.space(), self.systems.get(entity).ok()?.1);
            Some(system_zone(&system, pose, poses.hierarchy.layers(entity)))
        };
        for (entity, system_zone) in
            self.systems.iter().filter_map(|(entity, _)| Some((entity, zone_of(entity)?)))
        {
            zones.push(if self.restores.are_wanted() {
                Zone { aabb: EVERYWHERE, ..system_zone }
            } else {
                system_zone
            });
            zones.extend(self.reaches.get(entity).ok().and_then(|reach| reach.zone));
            zones.extend(
                self.inboxes.get(&entity).and_then(|inbox| added_zone(inbox, &system_zone)),
            );
            zones.extend(emitters.zones(entity, list, &system_zone).map(|(zone, _)| zone));
        }
        let of_fill = |entity: Entity| {
            let (fill, (pose, stretch)) =
                (self.fills.get(entity).ok()?, poses.hierarchy.place(entity).ok()?);
            let system_zone = zone_of(poses.hierarchy.system_of(entity, fill.system, "").ok()?)?;
            let solid =
                Solid::of(&fill.shape, "", stretch, Inside::Region, (meshes, &mut |_, _| true))
                    .ok()??;
            Some(Zone { aabb: solid.aabb(pose), speed: fill.velocity.length(), ..system_zone })
        };
        zones.extend(self.pending.iter().filter_map(of_fill));
        Zones::new(zones)
    }
}
