//! What each emitter gives in a step.

use std::f32::consts::PI;

use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled},
    math::bounding::Aabb3d,
    prelude::*,
};

use super::{
    Problems,
    broad_phase::Zone,
    hierarchy::scale_of,
    loading::{Loading, Stage},
    material::Material,
    palette::Slot,
    poses::Poses,
    runtime::{Runtime, Tick},
    surroundings::{Gatherer, Placed, Surroundings},
};
use crate::{
    BurstParticles, EmitterRate, EmitterShape, ParticleEmitter, ParticleError, ParticleSystem,
    backend::abi, components::validate::each_in_range, error::Result, snapshot::SavedEmitter,
};

const MOST_IN_A_STEP: u32 = ParticleSystem::MAX_CAPACITY;
/// A flat opening that carries this share of what it could lays a lattice. Less is scattered.
const DENSE: f32 = 0.25;

/// A valid emitter.
pub(crate) struct Spout {
    pub(super) system: Entity,
    pub given: ParticleEmitter,
    pub opening: u32,
    pub half_size: Vec3,
}

impl Spout {
    /// Where it gives particles as it follows a path of the world.
    fn zone(&self, path: &abi::Path, home: &Zone) -> Zone {
        let aabb = Aabb3d::new(path.end.center, Vec3::splat(self.half_size.length()));
        Zone { aabb, speed: self.given.speed + path.velocity.length(), ..*home }
    }
}

#[derive(Default)]
struct Progress {
    /// The part of a particle that is due.
    owed: f64,
    /// How many it has given. It wraps.
    serial: u32,
    /// The particles of its bursts that wait.
    waiting: u32,
}

/// A burst keeps the emitter as it was when it was asked for, so that may move on, or be despawned.
pub(super) struct Burst {
    pub emitter: Entity,
    pub spout: Spout,
    /// In the world.
    pub path: abi::Path,
    count: u32,
}

#[derive(Resource, Default)]
pub(super) struct Emitters {
    progress: EntityHashMap<Progress>,
    /// By system.
    bursts: EntityHashMap<Vec<Burst>>,
    /// Those whose emitter could not be placed yet, as it had still to get its parent.
    unplaced: Vec<BurstParticles>,
}

/// One system's new particles in one step.
#[derive(Default)]
pub(super) struct Births {
    pub emissions: Vec<abi::Emission>,
    pub total: u32,
}

impl Births {
    fn add(&mut self, emission: abi::Emission, count: u32, progress: &mut Progress) {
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

    /// The zones of a system's streams and bursts, each with whether it is running already.
    pub fn zones(
        &self,
        system: Entity,
        around: &Surroundings,
        home: &Zone,
    ) -> impl Iterator<Item = (Zone, bool)> {
        let streams =
            around.emitters_of(system).filter(|placed| placed.item.given.enabled).map(|placed| {
                let is_running =
                    self.progress.get(&placed.entity).is_some_and(|own| own.serial > 0);
                (placed.item.zone(&placed.movement.path(Vec3::ZERO), home), is_running)
            });
        streams.chain(
            self.bursts_of(system).iter().map(|own| (own.spout.zone(&own.path, home), false)),
        )
    }

    fn aim(
        &mut self,
        event: BurstParticles,
        given: &ParticleEmitter,
        poses: &mut Poses,
    ) -> Result<()> {
        let BurstParticles { entity: emitter, count } = event;
        let now = poses.now(emitter)?;
        let spout = spout(emitter, given, now.stretch, poses)?;
        let path = abi::Path {
            end: abi::Pose::of(now.pose, Vec3::ZERO),
            velocity: now.velocity,
            spin: now.spin,
        };
        self.bursts.entry(spout.system).or_default().push(Burst { emitter, spout, path, count });
        Ok(())
    }

    /// Takes out those of a system's bursts that are `due`.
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

    /// How far each of a system's emitters has got.
    pub fn saved(&self, system: Entity, around: &Surroundings) -> Vec<SavedEmitter> {
        let save = |placed: &Placed<Spout>| {
            let (owed, serial) =
                self.progress.get(&placed.entity).map_or((0.0, 0), |own| (own.owed, own.serial));
            SavedEmitter { owed, serial, unused: 0 }
        };
        around.emitters_of(system).map(save).collect()
    }

    pub fn restore(&mut self, system: Entity, around: &Surroundings, saved: &[SavedEmitter]) {
        for (placed, saved) in around.emitters_of(system).zip(saved) {
            let progress = self.progress.entry(placed.entity).or_default();
            (progress.owed, progress.serial) = (saved.owed, saved.serial);
        }
    }

    pub fn cancel_bursts(&mut self, system: Entity) {
        self.take_bursts(system, |_| true);
    }

    pub fn births(
        &mut self,
        system: Entity,
        (around, loading): (&Surroundings, &Loading),
        tick: &Tick,
        runtime: &Runtime,
        problems: &mut Problems,
    ) -> Births {
        let mut births = Births::default();
        let waits = |spout: &Spout, path: &abi::Path, stage| {
            loading.awaited(&spout.zone(path, &tick.home), stage).is_some()
        };
        for placed in around.emitters_of(system) {
            let Some(slot) = runtime.palette.find(placed.item.given.material) else { continue };
            let progress = self.progress.entry(placed.entity).or_default();
            let stage = if progress.serial > 0 { Stage::Running } else { tick.stage };
            if waits(&placed.item, &placed.movement.path(Vec3::ZERO), stage) {
                continue;
            }
            let path = tick.beside(placed.movement).path(runtime.anchor);
            let (emission, seconds) = (emission(&placed.item, path, slot), f64::from(tick.seconds));
            match stream(&placed.item, &slot.material, emission, tick) {
                Ok(Some((stream, rate))) => {
                    let age = (seconds - (1.0 - progress.owed) / rate) as f32;
                    let due = progress.owed + rate * seconds;
                    progress.owed = due.fract();
                    births.add(
                        abi::Emission { age, interval: rate.recip() as f32, ..stream },
                        due as u32,
                        progress,
                    );
                }
                Ok(None) => {}
                Err(error) => problems.ignore(placed.entity, error),
            }
        }
        for Burst { emitter, spout, mut path, count } in self.take_bursts(system, |own| {
            runtime.palette.find(own.spout.given.material).is_some()
                && !waits(&own.spout, &own.path, tick.stage)
        }) {
            let Some(slot) = runtime.palette.find(spout.given.material) else { continue };
            path.end.center -= runtime.anchor;
            // A flat opening needs the whole step to get a burst out of its own way.
            let age = if spout.half_size.y > 0.0 { 0.0 } else { tick.seconds };
            let emission =
                abi::Emission { age, interval: age / count as f32, ..emission(&spout, path, slot) };
            births.add(emission, count, self.progress.get_mut(&emitter).unwrap_or(&mut default()));
        }
        births
    }
}

/// All that a stream and a burst have in common.
fn emission(spout: &Spout, path: abi::Path, slot: &Slot) -> abi::Emission {
    let Spout { given, opening, half_size, .. } = spout;
    abi::Emission {
        path,
        opening: *opening,
        half_size: *half_size,
        speed: given.speed,
        spread: 2.0 * (0.5 * given.spread).sin().powi(2),
        inherited: given.inherited_velocity,
        lifetime: given.lifetime.unwrap_or(0.0),
        tag: slot.tag(given.color),
        ..default()
    }
}

/// The steady stream, if there is one, and its particles a second.
fn stream(
    spout: &Spout,
    material: &Material,
    mut emission: abi::Emission,
    tick: &Tick,
) -> Result<Option<(abi::Emission, f64)>> {
    let radius = tick.system.radius;
    let (spacing, across) = (material.jet_spacing(radius), 2.0 * spout.half_size.xz());
    let is_round = matches!(spout.opening, abi::OPENING_DISC | abi::OPENING_BALL);
    let area_of = |size: Vec2| size.element_product() * if is_round { PI / 4.0 } else { 1.0 };
    let rate = match spout.given.rate {
        _ if !spout.given.enabled => 0.0,
        EmitterRate::Full => area_of(across) * emission.speed / spacing.powi(3),
        EmitterRate::Particles(rate) => rate,
        EmitterRate::Liters(rate) => rate / (1e3 * material.particle_volume(radius)),
    };
    if rate * tick.seconds > MOST_IN_A_STEP as f32 {
        let (value, range) = (
            format!("{} particles a step", rate * tick.seconds),
            format!("at most {MOST_IN_A_STEP}"),
        );
        return Err(ParticleError::invalid("ParticleEmitter::rate", value, range));
    }
    if rate > 0.0 && matches!(spout.opening, abi::OPENING_DISC | abi::OPENING_RECTANGLE) {
        // No jet is thinner than a particle.
        let area = area_of(across.max(Vec2::splat(spacing))).max(spacing * spacing);
        let clearing_speed = rate * spacing.powi(3) / area;
        emission.speed = emission.speed.max(clearing_speed);
        if clearing_speed >= DENSE * emission.speed {
            let pitch = spacing * (emission.speed / clearing_speed).cbrt();
            let grid = (across / pitch).round().clamp(Vec2::ONE, Vec2::splat(65_535.0)).as_uvec2();
            let round_sites = (area / (pitch * pitch)).round().max(1.0) as u32;
            emission.sites = if is_round { round_sites } else { grid.element_product() };
            emission.row = grid.x;
        }
    }
    Ok((rate > 0.0).then_some((emission, rate.into())))
}

fn spout(entity: Entity, given: &ParticleEmitter, stretch: Mat3, poses: &Poses) -> Result<Spout> {
    given.validate()?;
    let system = poses.hierarchy.system_of(entity, given.system, "ParticleEmitter::system")?;
    let (opening, half_size) = match given.shape {
        EmitterShape::Circle(disc) => (abi::OPENING_DISC, Vec3::splat(disc.radius).with_y(0.0)),
        EmitterShape::Rectangle(sheet) => {
            (abi::OPENING_RECTANGLE, sheet.half_size.extend(0.0).xzy())
        }
        EmitterShape::Sphere(ball) => (abi::OPENING_BALL, Vec3::splat(ball.radius)),
        EmitterShape::Cuboid(cuboid) => (abi::OPENING_BOX, cuboid.half_size),
    };
    let half_size = half_size * scale_of(stretch).abs();
    each_in_range("ParticleEmitter::shape", half_size, 0.0..=1e9)?;
    Ok(Spout { system, given: given.clone(), opening, half_size })
}

/// Those of one system are together.
pub(super) fn gather(
    query: &Query<(Entity, &ParticleEmitter)>,
    emitters: &mut Emitters,
    gatherer: &mut Gatherer,
) -> Vec<Placed<Spout>> {
    for event in std::mem::take(&mut emitters.unplaced) {
        let Ok((_, given)) = query.get(event.entity) else { continue };
        if emitters.aim(event, given, &mut gatherer.poses).is_err() {
            emitters.progress.entry(event.entity).or_default().waiting = 0;
        }
    }
    let limit = ("ParticleEmitter", ParticleEmitter::MAX_COUNT);
    let mut list = gatherer.all(query, limit, |gatherer, entity, given, stretch| {
        spout(entity, given, stretch, &gatherer.poses).map(Some)
    });
    list.sort_by_key(|placed| placed.item.system);
    list
}

/// A burst for a despawned entity is dropped quietly, as that is an ordinary race in a game.
pub(super) fn on_burst(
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
            if count <= MOST_IN_A_STEP - *waiting {
                *waiting += count;
                if count > 0 && emitters.aim(*event, given, &mut poses).is_err() {
                    emitters.unplaced.push(*event);
                }
                return;
            }
            let range = format!("at most {MOST_IN_A_STEP}, with the bursts that wait");
            ParticleError::invalid("BurstParticles::count", count, range)
        }
    };
    problems.ignore(entity, error);
}

pub(super) fn on_remove(removed: On<Remove, ParticleEmitter>, mut emitters: ResMut<Emitters>) {
    emitters.progress.remove(&removed.entity);
}
