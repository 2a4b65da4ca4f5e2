//! Tracks one system's impacts on the device, and merges those of all systems.

use bevy::{
    ecs::entity::{EntityHashMap, EntityIndexMap},
    prelude::*,
};

use crate::{
    abi::{self, passes, slots},
    collision::coupling::Coupling,
    common::error::Result,
    compute::{buffer::Slice, download::Download, list::List},
    particles::{
        filter::Filters,
        material::color_of,
        material_table::{MaterialTable, slot_of},
        storage::Particles,
        system::ParticleSystem,
    },
    queries::impacts::{ImpactReading, ParticleImpact},
};

/// Room in the lists for impacts whose ranks are equal, and for particles that hit twice in a step.
const SPARE_KEPT: usize = 256;
const SPARE_CANDIDATES: usize = 4_096;
const SELECTING_THREADS: u32 = 4_096;

/// A tick's `ParticleImpacts`.
#[derive(Default)]
pub(crate) struct Listeners {
    /// Each one's `key`, `min_speed` and `budget`, in order of age.
    pub settings: EntityIndexMap<abi::Listener>,
    /// The listener of each entity that has a collider and a listener.
    pub by_collider: EntityHashMap<Entity>,
}

/// What is needed to read a step's results.
struct Asked {
    listeners: Vec<Entity>,
    anchor: Vec3,
    unit_mass: f32,
    materials: [Entity; ParticleSystem::MAX_MATERIALS],
}

#[derive(Default)]
pub(crate) struct ImpactTracker {
    listener_of: List<u32>,
    listeners: List<abi::Listener>,
    ranks: List<i32>,
    counts: List<abi::ImpactCounts>,
    candidates: Slice<abi::Impact>,
    kept: Slice<abi::Impact>,
    returned: (Download<abi::Listener>, Download<abi::ImpactCounts>, Download<abi::Impact>),
    /// Set during a step, and then until its results have been read.
    running: Option<Asked>,
    asked: Option<Asked>,
    /// The results that have not been delivered.
    arrived: Option<(Asked, Vec<abi::Listener>, Vec<abi::Impact>)>,
}

impl ImpactTracker {
    /// Call before a step, once its colliders are known.
    pub fn begin(
        &mut self,
        particles: &mut Particles,
        (all, filters): (&Listeners, &Filters),
        coupling: &Coupling,
        table: &MaterialTable,
    ) -> Result<()> {
        let of_colliders = || coupling.entities.iter().map(|own| all.by_collider.get(own).copied());
        let key_of = |listener: Entity| all.settings[&listener].key;
        let mut entities = Vec::from_iter(of_colliders().flatten());
        entities.sort_unstable_by_key(|&own| key_of(own));
        entities.dedup();
        // An impact that is left open would be closed later, against a velocity long past.
        particles.buffers.ensure_if(slots::OPEN_IMPACT, !entities.is_empty())?;
        if entities.is_empty() {
            self.running = None;
            if all.settings.is_empty() {
                (self.candidates, self.kept) = default();
            }
            return Ok(());
        }

        let mut ranks = 0;
        let listeners = Vec::from_iter(entities.iter().map(|entity| {
            let (own, slots) = (all.settings[entity], filters.slots(*entity, table));
            ranks += own.budget;
            abi::Listener { slots, first_rank: ranks - own.budget, ..own }
        }));
        let index_of = |listener: Option<Entity>| {
            let found = listener.map(|own| listeners.binary_search_by_key(&key_of(own), |l| l.key));
            found.and_then(|found| found.ok()).map_or(abi::NO_LISTENER, |index| index as u32)
        };
        let device = particles.device();
        self.listener_of.set(device, &Vec::from_iter(of_colliders().map(index_of)))?;
        self.listeners.set(device, &listeners)?;
        self.ranks.set(device, &vec![0; ranks as usize])?;
        self.counts.set(device, &[default()])?;
        self.listeners.invalidate();
        self.ranks.invalidate();
        self.counts.invalidate();
        let room = if ranks == 0 { 0 } else { particles.capacity() as usize + SPARE_CANDIDATES };
        let kept = (ranks as usize + SPARE_KEPT).next_multiple_of(4 * SPARE_KEPT).min(room);
        for (list, len) in [(&mut self.candidates, room), (&mut self.kept, kept)] {
            if list.len() != len {
                *list = Slice::zeroed(device, len)?;
            }
        }
        let (anchor, unit_mass) = (particles.anchor, coupling.unit_mass);
        self.running =
            Some(Asked { listeners: entities, anchor, unit_mass, materials: table.entities() });
        Ok(())
    }

    /// Call as each substep begins.
    pub fn track(&self, particles: &Particles) -> Result<()> {
        self.launch(particles, [false; 2])
    }

    fn launch(
        &self,
        particles: &Particles,
        [is_after_step, has_survivors]: [bool; 2],
    ) -> Result<()> {
        if self.running.is_none() {
            return Ok(());
        }
        let arguments = passes::TrackImpacts {
            listener_of: self.listener_of.slice(),
            listeners: self.listeners.slice(),
            ranks: self.ranks.slice(),
            candidates: self.candidates.clone(),
            impact_counts: self.counts.slice(),
            is_after_step: is_after_step.into(),
            has_survivors: has_survivors.into(),
        };
        particles.inspect(particles.count.max(), passes::track_impacts(arguments))
    }

    /// Call after the step, and before particles are removed. `has_survivors` says that the others
    /// have been marked.
    pub fn finish(&mut self, particles: &Particles, has_survivors: bool) -> Result<()> {
        self.launch(particles, [true, has_survivors])?;
        let Some(asked) = self.running.take() else { return Ok(()) };
        let (listeners, impact_counts) = (self.listeners.slice(), self.counts.slice());
        let arguments = passes::KeepStrongest {
            listeners: listeners.clone(),
            ranks: self.ranks.slice(),
            candidates: self.candidates.clone(),
            kept: self.kept.clone(),
            impact_counts: impact_counts.clone(),
        };
        particles.inspect(SELECTING_THREADS, passes::keep_strongest(arguments))?;
        let timeline = &particles.timeline;
        self.returned.0.request(timeline, &listeners, listeners.len().next_power_of_two())?;
        self.returned.1.request(timeline, &impact_counts, 0)?;
        self.returned.2.request(timeline, &self.kept, 0)?;
        self.asked = Some(asked);
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Blocks until any pending results have arrived.
    pub fn collect(&mut self) -> Result<()> {
        let Some(asked) = self.asked.take() else { return Ok(()) };
        let count = self.returned.1.wait()?.first().map_or(0, |counts| counts.kept as usize);
        let kept = self.returned.2.wait()?;
        self.arrived =
            Some((asked, self.returned.0.wait()?.to_vec(), kept[..count.min(kept.len())].to_vec()));
        Ok(())
    }

    /// Each listener's reading from the results that have arrived.
    pub fn take_readings(&mut self, system: Entity) -> EntityHashMap<ImpactReading> {
        let Some((asked, listeners, kept)) = self.arrived.take() else { return default() };
        let total = |own: &abi::Listener| {
            let sum = abi::signed_sums(own.impulse);
            let impulse = sum.as_vec3() * (asked.unit_mass / abi::IMPACT_UNIT);
            ImpactReading { count: own.count, impulse, ..default() }
        };
        let mut readings = Vec::from_iter(listeners.iter().map(total));
        for own in kept {
            readings[own.listener as usize].strongest.push(ParticleImpact {
                system,
                material: asked.materials[slot_of(own.tag)],
                id: own.id,
                point: own.point + asked.anchor,
                normal: Dir3::new(own.normal).unwrap_or(Dir3::Y),
                speed: own.speed,
                impulse: own.impulse * asked.unit_mass,
                color: color_of(own.tag),
            });
        }
        // The device lists them in any order.
        let order = |own: &ParticleImpact| (own.id, own.speed.to_bits());
        readings.iter_mut().for_each(|own| own.strongest.sort_unstable_by_key(order));
        asked.listeners.into_iter().zip(readings).collect()
    }
}

/// Merges the systems' readings for one listener.
pub(crate) fn merged(
    step: u64,
    budget: u32,
    parts: impl Iterator<Item = ImpactReading>,
) -> ImpactReading {
    let mut all = ImpactReading { step, ..default() };
    for part in parts {
        all.count = all.count.saturating_add(part.count);
        all.impulse += part.impulse;
        all.strongest.extend(part.strongest);
    }
    all.strongest.sort_by(|a, b| b.impulse.length_squared().total_cmp(&a.impulse.length_squared()));
    all.strongest.truncate(budget as usize);
    all
}
