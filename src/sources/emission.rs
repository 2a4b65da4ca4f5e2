//! Computes each emitter's emission for a step: steady streams and bursts.

use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled},
    prelude::*,
};
use bytemuck::{Pod, Zeroable};

use crate::{
    abi,
    collision::{
        broad_phase::Zone,
        extractor::Extractor,
        loading::{Loading, SourceStage},
        placed::Placed,
        poses::Poses,
        tick::Tick,
    },
    common::{
        error::{ParticleError, Result},
        problems::Problems,
    },
    particles::{events::BurstParticles, material_table::MaterialTable},
    sources::{
        emitter::ParticleEmitter,
        opening::{
            EmitterList, ExtractedEmitter, MAX_IN_A_STEP, emission, extract_emitter, stream,
        },
    },
};

/// An emitter's progress, as saved in a snapshot.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedEmitter {
    pub remainder: f64,
    pub serial: u32,
    pub unused: u32,
}

#[derive(Default)]
struct EmitterProgress {
    /// The fractional particle carried over to the next step.
    remainder: f64,
    /// The number of particles emitted so far. Wraps.
    serial: u32,
    /// The number of particles in the emitter's pending bursts.
    waiting: u32,
}

/// A burst copies its emitter at the time of the request, so the emitter may then move or be
/// despawned.
pub(crate) struct Burst {
    pub emitter: Entity,
    pub extracted: ExtractedEmitter,
    /// In world space.
    pub path: abi::Path,
    count: u32,
}

#[derive(Resource, Default)]
pub(crate) struct Emitters {
    progress: EntityHashMap<EmitterProgress>,
    /// Pending bursts, by system.
    bursts: EntityHashMap<Vec<Burst>>,
    /// Bursts whose emitter could not be placed yet, because it did not have its parent yet.
    unplaced: Vec<BurstParticles>,
}

/// One system's new particles in one step.
#[derive(Default)]
pub(crate) struct Spawns {
    pub emissions: Vec<abi::Emission>,
    pub total: u32,
}

impl Spawns {
    fn add(&mut self, emission: abi::Emission, count: u32, progress: &mut EmitterProgress) {
        if count > 0 {
            self.emissions.push(abi::Emission {
                first: self.total,
                serial: progress.serial,
                ..emission
            });
            self.total = self.total.saturating_add(count);
            progress.serial = progress.serial.wrapping_add(count);
        }
    }
}

impl Emitters {
    pub fn bursts_of(&self, system: Entity) -> &[Burst] {
        self.bursts.get(&system).map_or(&[], Vec::as_slice)
    }

    /// The zones of a system's streams and bursts, each with whether it has already emitted.
    pub fn zones(
        &self,
        system: Entity,
        list: &EmitterList,
        system_zone: &Zone,
    ) -> impl Iterator<Item = (Zone, bool)> {
        let streams = list.of(system).filter(|placed| placed.item.given.enabled).map(|placed| {
            let is_running = self.progress.get(&placed.entity).is_some_and(|own| own.serial > 0);
            (placed.item.zone(&placed.movement.path(Vec3::ZERO), system_zone), is_running)
        });
        streams.chain(
            self.bursts_of(system)
                .iter()
                .map(|own| (own.extracted.zone(&own.path, system_zone), false)),
        )
    }

    fn queue_burst(
        &mut self,
        event: BurstParticles,
        given: &ParticleEmitter,
        poses: &mut Poses,
    ) -> Result<()> {
        let BurstParticles { entity: emitter, count } = event;
        let now = poses.now(emitter)?;
        let extracted = extract_emitter(emitter, given, now.stretch, poses)?;
        let path = abi::Path {
            end: abi::Pose::of(now.pose, Vec3::ZERO),
            velocity: now.velocity,
            angular_velocity: now.angular_velocity,
        };
        self.bursts.entry(extracted.system).or_default().push(Burst {
            emitter,
            extracted,
            path,
            count,
        });
        Ok(())
    }

    /// Removes and returns the system's bursts that are `due`.
    fn take_bursts(&mut self, system: Entity, mut due: impl FnMut(&Burst) -> bool) -> Vec<Burst> {
        let (taken, left): (Vec<_>, Vec<_>) =
            self.bursts.remove(&system).into_iter().flatten().partition(|burst| due(burst));
        self.bursts.extend((!left.is_empty()).then_some((system, left)));
        for burst in &taken {
            self.progress
                .entry(burst.emitter)
                .and_modify(|own| own.waiting = own.waiting.saturating_sub(burst.count));
        }
        taken
    }

    /// The progress of each of a system's emitters.
    pub fn saved(&self, system: Entity, list: &EmitterList) -> Vec<SavedEmitter> {
        let save = |placed: &Placed<ExtractedEmitter>| {
            let (remainder, serial) = self
                .progress
                .get(&placed.entity)
                .map_or((0.0, 0), |own| (own.remainder, own.serial));
            SavedEmitter { remainder, serial, unused: 0 }
        };
        list.of(system).map(save).collect()
    }

    pub fn restore(&mut self, system: Entity, list: &EmitterList, saved: &[SavedEmitter]) {
        for (placed, saved) in list.of(system).zip(saved) {
            let progress = self.progress.entry(placed.entity).or_default();
            (progress.remainder, progress.serial) = (saved.remainder, saved.serial);
        }
    }

    pub fn cancel_bursts(&mut self, system: Entity) {
        self.take_bursts(system, |_| true);
    }

    pub fn spawns(
        &mut self,
        system: Entity,
        (list, loading): (&EmitterList, &Loading),
        tick: &Tick,
        (table, anchor): (&MaterialTable, Vec3),
        problems: &mut Problems,
    ) -> Spawns {
        let mut spawns = Spawns::default();
        let waits = |extracted: &ExtractedEmitter, path: &abi::Path, stage| {
            loading.awaited(&extracted.zone(path, &tick.system_zone), stage).is_some()
        };
        for placed in list.of(system) {
            let Some(slot) = table.find(placed.item.given.material) else {
                continue;
            };
            let progress = self.progress.entry(placed.entity).or_default();
            let stage = if progress.serial > 0 { SourceStage::Running } else { tick.stage };
            if waits(&placed.item, &placed.movement.path(Vec3::ZERO), stage) {
                continue;
            }
            let path = tick.apparent_movement(placed.movement).path(anchor);
            let (emission, seconds) = (emission(&placed.item, path, slot), f64::from(tick.seconds));
            match stream(&placed.item, &slot.material, emission, tick) {
                Ok(Some((stream, rate))) => {
                    let age = (seconds - (1.0 - progress.remainder) / rate) as f32;
                    let due = progress.remainder + rate * seconds;
                    progress.remainder = due.fract();
                    spawns.add(
                        abi::Emission { age, interval: rate.recip() as f32, ..stream },
                        due as u32,
                        progress,
                    );
                }
                Ok(None) => {}
                Err(error) => problems.ignore(placed.entity, error),
            }
        }
        // A burst waits for a refused material only as long as its emitter lives.
        let has_material = |own: &Burst| table.find(own.extracted.given.material).is_some();
        if let Some(bursts) = self.bursts.get_mut(&system) {
            bursts.retain(|own| has_material(own) || self.progress.contains_key(&own.emitter));
        }
        let is_due =
            |own: &Burst| has_material(own) && !waits(&own.extracted, &own.path, tick.stage);
        for Burst { emitter, extracted, mut path, count } in self.take_bursts(system, is_due) {
            let Some(slot) = table.find(extracted.given.material) else {
                continue;
            };
            path.end.center -= anchor;
            // A flat opening spreads a burst over the whole step, so that the particles clear the
            // opening.
            let age = if extracted.half_size.y > 0.0 { 0.0 } else { tick.seconds };
            let emission = abi::Emission {
                age,
                interval: age / count as f32,
                ..emission(&extracted, path, slot)
            };
            spawns.add(emission, count, self.progress.get_mut(&emitter).unwrap_or(&mut default()));
        }
        spawns
    }
}

/// Extracts all emitters, grouped by system.
pub(crate) fn extract(
    query: &Query<(Entity, &ParticleEmitter)>,
    emitters: &mut Emitters,
    extractor: &mut Extractor,
) -> EmitterList {
    for event in std::mem::take(&mut emitters.unplaced) {
        let Ok((_, given)) = query.get(event.entity) else { continue };
        if emitters.queue_burst(event, given, &mut extractor.poses).is_err() {
            emitters.progress.entry(event.entity).or_default().waiting = 0;
        }
    }
    let limit = ("ParticleEmitter", ParticleEmitter::MAX_COUNT);
    let mut list = extractor.all(query, limit, |extractor, entity, given, stretch| {
        extract_emitter(entity, given, stretch, &extractor.poses).map(Some)
    });
    list.sort_by_key(|placed| placed.item.system);
    EmitterList(list)
}

/// A burst for a despawned entity is dropped quietly, as that is an ordinary race in a game.
pub(crate) fn on_burst(
    event: On<BurstParticles>,
    entities: Query<Option<&ParticleEmitter>, Allow<Disabled>>,
    mut emitters: ResMut<Emitters>,
    mut poses: Poses,
    mut problems: ResMut<Problems>,
) {
    let BurstParticles { entity, count } = *event;
    let error = match entities.get(entity) {
        Err(_) => return,
        Ok(None) => ParticleError::invalid(
            "BurstParticles::entity",
            entity,
            "an entity with a `ParticleEmitter`",
        ),
        Ok(Some(given)) => {
            let waiting = &mut emitters.progress.entry(entity).or_default().waiting;
            if count <= MAX_IN_A_STEP - *waiting {
                *waiting += count;
                if count > 0 && emitters.queue_burst(*event, given, &mut poses).is_err() {
                    emitters.unplaced.push(*event);
                }
                return;
            }
            let range = format!("at most {MAX_IN_A_STEP}, with the bursts that wait");
            ParticleError::invalid("BurstParticles::count", count, range)
        }
    };
    problems.ignore(entity, error);
}

pub(crate) fn on_remove(removed: On<Remove, ParticleEmitter>, mut emitters: ResMut<Emitters>) {
    emitters.progress.remove(&removed.entity);
}
