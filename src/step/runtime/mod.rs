//! One system between ticks: its store, its frame of reference, and the results on their way.

pub(crate) mod anchor;
pub(crate) mod reach;
pub(crate) mod results;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    abi,
    collision::{
        bounds::ParticleBounds, broad_phase::Zone, coupling::Coupling, loading::SourceStage,
        movement::Movement, placed::on,
    },
    common::error::Result,
    compute::device::Device,
    effects::foam::ParticleFoam,
    particles::{
        events::Particle, layers::ParticleLayers, material_table::MaterialTable, store::Store,
        system::ParticleSystem,
    },
    present::{frames::Source, look_groups::Looks},
    queries::readings::Queries,
    snapshot::contents::Contents,
    solvers::{cfl::CflEstimate, solver::Plan},
    sources::{
        emission::Births,
        inbox::{Inbox, Request},
    },
    step::{runtime::reach::ParticleAabb, scene::ExtractedScene, snapshots::resuming::Resumption},
};

/// Steps between fittings of the grid to the particles, and between counts that nobody waits for.
pub(crate) const HOUSEKEEPING_STEPS: u64 = 16;
/// Ticks before memory that was refused is asked for again.
const ALLOCATION_PAUSE: u32 = 64;

/// What one tick of a system takes from its own components, validated.
pub(crate) struct Tick {
    pub system: ParticleSystem,
    pub bounds: Option<ParticleBounds>,
    pub movement: Movement,
    pub layers: ParticleLayers,
    pub seconds: f32,
    /// Whether it takes a step.
    pub steps: bool,
    /// The zone of its entity, and how far its new sources have got.
    pub home: Zone,
    pub stage: SourceStage,
    /// Whether the particles that are to be added wait for a mesh.
    pub adding_waits: bool,
    /// Whether any mesh is being baked, and whether users' kernels act.
    pub has_bakes: bool,
    pub has_view: bool,
    pub drawn: bool,
    /// For each of these results, if it is wanted: whether its first has yet to come.
    pub readback: Option<bool>,
    pub extent: Option<bool>,
}

impl Tick {
    /// A movement as the particles feel it. A jump has no speed, unless they jump too.
    pub fn beside(&self, movement: Movement) -> Movement {
        if self.movement.jumped_from.is_some() { movement } else { movement.halted_by_jump() }
    }
}

#[derive(Default)]
pub(crate) struct Runtime {
    pub inbox: Inbox,
    pub store: Option<Store>,
    /// The point of the world that the kernels' positions are measured from.
    pub anchor: Vec3,
    /// From the system's entity to the particles that the anchor follows, if those are far off.
    pub focus: Vec3,
    /// Whether the last tick took a step that frames can be drawn along.
    pub in_motion: bool,
    pub particle_aabb: ParticleAabb,
    /// Where the particles could get to in the last tick that was begun.
    pub zone: Option<Zone>,
    pub has_had_particles: bool,
    /// Counts changes to the particles.
    pub revision: u64,
    /// After memory ran out: the capacity that it was for, and the ticks until the next try.
    pub backoff: Option<(u32, u32)>,
    /// The tick that has been begun, until it is finished.
    pub tick: Option<Tick>,
    /// Orders the systems by age.
    pub serial: u64,
    pub layers: ParticleLayers,
    pub material_table: MaterialTable,
    pub looks: Looks,
    /// It has been validated.
    pub foam: Option<ParticleFoam>,
    /// What its latest frame was made from.
    pub drawn_from: Option<Source>,
    pub coupling: Coupling,
    pub queries: Queries,
    pub steps: u64,
    /// For how many ticks in a row it has waited for a mesh or a snapshot.
    pub waited: u32,
    /// Its own, in the last tick that was begun.
    pub movement: Option<Movement>,
    /// Whether it waits for a snapshot to be restored.
    pub held: bool,
    /// For the tick in which one has been.
    pub resumption: Option<Resumption>,
    /// The step at which a checkpoint was last asked for.
    pub checkpointed: Option<u64>,
    plan: Plan,
    pub cfl: CflEstimate,
    expected: Option<results::Expected>,
    /// Whether particles have come or gone since the last report was asked for.
    count_changed: bool,
    /// The device's running totals at the last report.
    pub last_state: abi::State,
    /// Whether a fill has been found inside a closed mesh, and that has yet to be told.
    has_buried_fill: bool,
    warned_capped: bool,
    warned_crowded: bool,
}

impl Runtime {
    pub fn lose_particles(&mut self) {
        let inbox = std::mem::take(&mut self.inbox);
        *self = Self { inbox, steps: self.steps, revision: self.revision + 1, ..default() };
    }

    /// Goes on from a store that a snapshot has filled.
    pub fn replace(&mut self, store: Store, Contents { summary, motion, .. }: &Contents) {
        (self.store, self.anchor, self.focus) = (Some(store), summary.anchor, motion.focus);
        (self.steps, self.cfl) = (summary.steps, CflEstimate::restored(summary.cfl, *motion));
        self.particle_aabb = ParticleAabb::between(motion.particle_aabb, motion.top_speed);
        (self.plan, self.expected, self.last_state, self.backoff) = default();
        (self.count_changed, self.checkpointed) = (true, Some(summary.steps));
        self.revision += 1;
    }

    /// Runs a part of a tick, among the movements of its [`Resumption`] if it has one.
    pub fn resuming<T>(
        &mut self,
        system: Entity,
        scene: &mut ExtractedScene,
        work: impl FnOnce(&mut Self, &ExtractedScene) -> T,
    ) -> T {
        self.resumption.iter_mut().for_each(|resumption| resumption.exchange(system, scene));
        let result = work(self, scene);
        self.resumption.iter_mut().for_each(|resumption| resumption.exchange(system, scene));
        result
    }

    /// Its store, if the tick that has been begun has particles to step.
    pub fn busy_store(&self) -> Option<&Store> {
        let steps = self.tick.as_ref().is_some_and(|tick| tick.steps);
        self.store.as_ref().filter(|store| steps && !store.is_empty())
    }

    pub fn back_off(&mut self, capacity: u32) {
        self.backoff = Some((capacity, ALLOCATION_PAUSE));
    }

    /// Whether to leave this tick out, because memory for this capacity was refused just now.
    pub fn is_backing_off(&mut self, capacity: u32) -> bool {
        self.backoff = self.backoff.filter(|&(refused, ticks)| refused == capacity && ticks > 0);
        self.backoff.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        self.backoff.is_some()
    }

    /// Lends the store to `work`.
    fn with_store(&mut self, work: impl FnOnce(&mut Self, &mut Store) -> Result<()>) -> Result<()> {
        let Some(mut store) = self.store.take() else { return Ok(()) };
        let result = work(self, &mut store);
        self.store = Some(store);
        result
    }

    /// Queues all that comes before a tick's step. `done` hears of each fill that has been queued.
    pub fn begin(
        &mut self,
        device: &Arc<dyn Device>,
        (system, tick): (Entity, &Tick),
        scene: &ExtractedScene,
        (fills, sources): (&[(Entity, abi::Fill)], &[Zone]),
        mut done: impl FnMut(Entity),
    ) -> Result<()> {
        (self.serial, self.layers) = (tick.movement.serial, tick.layers);
        self.movement = Some(tick.movement);
        if self.store.is_none() {
            self.anchor = tick.movement.pose.translation.into();
            self.store =
                Some(Store::new(device, tick.system.capacity, self.material_table.layout())?);
        }
        self.with_store(|this, store| {
            this.follow_jump(store, tick.movement)?;
            if store.is_known_empty() {
                this.particle_aabb = default();
            }
            sources.iter().for_each(|zone| this.particle_aabb.include(zone));
            let emitters = scene.emitters_of(system);
            let places = (fills.iter().map(|(_, fill)| fill.region.pose.center))
                .chain(emitters.map(|placed| placed.movement.pose.translation.into()))
                .chain(this.inbox.first_added());
            this.keep_anchor_near(store, tick, places)?;
            this.zone = this.find_zone(tick, scene);
            this.prepare(store, tick, scene)?;
            this.take_requests(store, tick)?;
            for &(entity, mut fill) in fills {
                fill.region.pose.center -= this.anchor;
                store.fill(&fill)?;
                this.cfl.allow_for_fill(&fill, tick.system.gravity);
                this.note_change();
                done(entity);
            }
            Ok(())
        })
    }

    /// Queues the step, if one is due, with what follows it.
    pub fn finish(&mut self, tick: &Tick, scene: &ExtractedScene, births: &Births) -> Result<()> {
        self.with_store(|this, store| {
            let drains = on(&scene.drains, tick.layers).map(|drain| abi::Drain {
                region: drain.item.region(drain.movement.pose, this.anchor),
                from: abi::Pose::of(tick.beside(drain.movement).from, this.anchor),
            });
            store.set_drains(&Vec::from_iter(drains))?;
            let loaded = tick.steps && this.step(store, tick, scene)?;
            this.count_changed |=
                tick.steps && (births.total > 0 || store.has_drains() || store.has_lifetimes());
            let expected = this.expect(store, tick, scene, loaded);
            if let Some(expected) = expected.filter(|expected| expected.surveyed) {
                this.material_table.survey(store, this.plan, expected.foresees)?;
            }
            if tick.steps {
                this.adorn(store, tick.seconds)?;
                store.remove(tick.seconds)?;
                store.emit(&births.emissions, births.total)?;
                this.cfl.allow_for_births(&births.emissions, tick.seconds);
                this.revision += u64::from(births.total > 0);
                this.particle_aabb = ParticleAabb::UNKNOWN;
            }
            this.has_had_particles |= !store.is_known_empty();
            this.request_results(store, tick, scene, expected)
        })
    }

    /// Queues what the looks and the foam need of a step, while its grid and lists still hold.
    fn adorn(&mut self, store: &mut Store, seconds: f32) -> Result<()> {
        if self.looks.follow_age() {
            store.keep_ages()?;
        }
        // The looks are of the last frame, and the liquid may have gone since.
        let has_liquid = self.material_table.layout().has_liquid();
        self.looks.outlining.retain(|&pass| has_liquid || pass != abi::Pass::ComputeAnisotropy);
        store.find_outlines(&self.looks.outlining)?;
        let Some(foam) = self.foam.as_ref().filter(|_| has_liquid && !store.is_empty()) else {
            store.drop_foam();
            return Ok(());
        };
        let ParticleFoam { amount, capacity, lifetime, .. } = *foam;
        let seed = (self.steps as u32).wrapping_mul(0x9e37_79b9);
        store
            .step_foam(abi::FoamParams { amount, decay: lifetime.recip(), capacity, seed }, seconds)
    }

    fn prepare(&mut self, store: &mut Store, tick: &Tick, scene: &ExtractedScene) -> Result<()> {
        let Tick { system, movement, .. } = tick;
        if store.reshape(system.capacity, self.material_table.layout())? {
            self.note_change();
        }
        self.material_table.house();
        let walls = tick.bounds.as_ref().map_or_else(default, |bounds| abi::Bounds {
            path: movement.path(self.anchor),
            half_size: bounds.half_size,
            restitution: bounds.restitution,
            friction: bounds.friction.unwrap_or(-1.0),
            present: 1,
        });
        store.params = abi::StepParams {
            radius: system.radius,
            time_left: tick.seconds,
            gravity: system.gravity,
            bounds: walls,
            ..default()
        };
        self.material_table.prepare(store, system.radius, self.plan)?;
        self.coupling.unit_mass = self.material_table.unit_mass(system.radius);
        let top_speed = self.cfl.top_speed + tick.gain(scene);
        let has_liquid = self.material_table.layout().has_liquid();
        let near = self.zone.map_or(Vec::new(), |zone| scene.colliders_near(&zone, tick.seconds));
        store.set_solids(&self.coupling.solids(
            (scene, &near),
            tick,
            self.anchor,
            top_speed,
            has_liquid,
        ))
    }

    fn take_requests(&mut self, store: &mut Store, tick: &Tick) -> Result<()> {
        while let Some(request) = self.inbox.requests.front() {
            match request {
                Request::Add(_) if tick.adding_waits && self.inbox.requests.len() == 1 => break,
                Request::Clear => {
                    store.clear()?;
                    self.cfl = default();
                }
                Request::Add(particles) => {
                    let point =
                        |new: &Particle| abi::Point { position: new.position - self.anchor, id: 0 };
                    let motion = |new: &Particle| abi::Motion {
                        velocity: new.velocity,
                        // One without a slot is about to be cleared.
                        tag: self
                            .material_table
                            .find(new.material)
                            .map_or(0, |slot| slot.tag(new.color)),
                    };
                    let points: Vec<_> = particles.iter().map(point).collect();
                    store.add(&points, &particles.iter().map(motion).collect::<Vec<_>>())?;
                    self.cfl.allow_for_particles(particles, &tick.system);
                    self.inbox.waiting -= particles.len();
                }
            }
            self.inbox.requests.pop_front();
            self.note_change();
        }
        Ok(())
    }

    /// Notes a change to the particles other than a step.
    fn note_change(&mut self) {
        self.cfl.extent = None;
        self.count_changed = true;
        self.revision += 1;
    }

    /// Takes a step, and returns whether it puts loads on colliders that want them.
    fn step(&mut self, store: &mut Store, tick: &Tick, scene: &ExtractedScene) -> Result<bool> {
        let Tick { system, seconds, .. } = tick;
        let mut cfl = self.cfl;
        let (layout, bounds) = (self.material_table.layout(), store.params.bounds);
        cfl.allow_for_bounds(&bounds, layout);
        cfl.allow_for_colliders(&self.coupling.movers, layout, system.radius, *seconds);
        let mut fields = Vec::new();
        for placed in on(&scene.fields, tick.layers) {
            let field = placed.seen_from(self.anchor);
            let corners = placed.item.region.as_ref().map(|solid| solid.corners(field.region.pose));
            cfl.allow_for_field(corners, placed.gain(*seconds), *seconds);
            fields.push(field);
        }
        self.plan = self.material_table.plan(system, *seconds, self.steps, cfl);
        let has_particles = !store.is_empty();
        if has_particles {
            if tick.drawn || store.has_drains() {
                store.remember_positions()?;
            }
            if self.steps.is_multiple_of(HOUSEKEEPING_STEPS) {
                store.forget_grid();
            }
            store.forget_outlines();
            store.set_fields(&fields)?;
            self.material_table.step(store, self.plan)?;
            self.cfl.stiffness = self.plan.stiffness;
            self.in_motion = tick.drawn;
            self.revision += 1;
        }
        self.cfl.bounds_motion = [bounds.path.velocity, bounds.path.angular_velocity];
        self.coupling.remember_motions();
        (store.params.dt, store.params.time_left) = (0.0, 0.0);
        store.move_colliders()?;
        self.inbox.steps = if system.paused { self.inbox.steps.saturating_sub(1) } else { 0 };
        self.steps += 1;
        Ok(has_particles && self.coupling.wants_loads())
    }
}
