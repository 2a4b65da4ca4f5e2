//! One system between ticks: its store, its frame of reference, and the results on their way.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    colliders::Colliders,
    inbox::{Inbox, Request},
    poses::Movement,
    solver::{Material, Outlook, Plan, survey_mean},
};
use crate::{
    Particle, ParticleBounds, ParticleReadback, ParticleStats, ParticleSystem, Substeps,
    backend::{Device, Store, abi},
    error::Result,
};

/// How far, in radii, a system may be from its anchor. An `f32` resolves 1/4,000 of a radius there.
const ANCHOR_REACH: f32 = 2048.0;
/// Steps between fittings of the grid to the particles, and between counts that nobody waits for.
const HOUSEKEEPING_STEPS: u64 = 16;
/// Ticks before memory that was refused is asked for again.
const ALLOCATION_PAUSE: u32 = 64;

/// Everything that one tick of one system depends on, validated.
pub(super) struct Inputs<'a> {
    pub device: &'a Arc<dyn Device>,
    pub system: &'a ParticleSystem,
    pub material: &'a Material,
    pub bounds: Option<&'a ParticleBounds>,
    pub movement: Movement,
    pub colliders: &'a Colliders,
    pub seconds: f32,
    pub readback: Option<&'a ParticleReadback>,
    pub drawn: bool,
}

/// What a report that is on its way describes.
#[derive(Clone, Copy)]
struct Expected {
    awaited: bool,
    surveyed: bool,
    /// The next choice of substeps depends on it.
    foresees: bool,
    step: u64,
    plan: Plan,
    anchor: Vec3,
}

#[derive(Default)]
pub(super) struct Runtime {
    pub inbox: Inbox,
    pub store: Option<Store>,
    /// The point of the world that the kernels' positions are measured from.
    pub anchor: Vec3,
    /// Whether the last tick took a step that frames can be drawn along.
    pub in_motion: bool,
    /// Counts changes to the particles.
    pub revision: u64,
    /// After memory ran out: the capacity that it was for, and the ticks until the next try.
    pub starved: Option<(u32, u32)>,
    steps: u64,
    plan: Plan,
    outlook: Outlook,
    expected: Option<Expected>,
    /// Whether particles have come or gone since the last report was asked for.
    count_changed: bool,
    /// The device's running totals at the last report.
    last_state: abi::State,
    warned_capped: bool,
    warned_crowded: bool,
}

impl Runtime {
    pub fn lose_particles(&mut self) {
        let inbox = std::mem::take(&mut self.inbox);
        *self = Self { inbox, steps: self.steps, revision: self.revision + 1, ..default() };
    }

    pub fn starve(&mut self, capacity: u32) {
        self.starved = Some((capacity, ALLOCATION_PAUSE));
    }

    /// Whether to leave this tick out, because memory for this capacity was refused just now.
    pub fn is_starving(&mut self, capacity: u32) -> bool {
        self.starved = self.starved.filter(|&(refused, ticks)| refused == capacity && ticks > 0);
        self.starved.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        self.starved.is_some()
    }

    /// Queues one tick. `done` hears of each of the `fills` that has been queued.
    pub fn tick(
        &mut self,
        inputs: &Inputs,
        fills: &[(Entity, abi::Fill)],
        mut done: impl FnMut(Entity),
    ) -> Result<()> {
        let mut store = match self.store.take() {
            Some(store) => store,
            None => {
                self.anchor = inputs.movement.pose.translation.into();
                Store::new(inputs.device, inputs.system.capacity, inputs.material.layout())?
            }
        };
        let result = self.prepare(&mut store, inputs).and_then(|()| {
            self.take_requests(&mut store, inputs)?;
            for &(entity, fill) in fills {
                store.fill(&abi::Fill { center: fill.center - self.anchor, ..fill })?;
                let gravity = inputs.system.gravity;
                let down = (fill.rotation.transpose() * gravity.normalize_or_zero()).abs();
                self.outlook.expect(
                    2.0 * down.dot(fill.shape.half_size),
                    fill.velocity.length(),
                    gravity,
                );
                self.note_change();
                done(entity);
            }
            let stepped = self.step(&mut store, inputs)?;
            self.request_results(&mut store, inputs, stepped)
        });
        self.store = Some(store);
        result
    }

    fn prepare(&mut self, store: &mut Store, inputs: &Inputs) -> Result<()> {
        let Inputs { system, movement, .. } = *inputs;
        self.follow(store, movement, system.radius)?;
        if store.reshape(system.capacity, inputs.material.layout())? {
            self.note_change();
        }
        let walls = inputs.bounds.map_or_else(default, |bounds| abi::Walls {
            body: movement.body(self.anchor),
            half_size: bounds.half_size,
            restitution: bounds.restitution,
            present: 1,
        });
        store.params =
            abi::Params { radius: system.radius, gravity: system.gravity, walls, ..default() };
        store.params.inverse_cell_size =
            (system.radius * inputs.material.layout().cell_size()).recip();
        store.set_colliders(inputs.colliders.seen_from(self.anchor))
    }

    /// Takes the particles along on a teleport, and keeps the anchor near the system.
    fn follow(&mut self, store: &mut Store, movement: Movement, radius: f32) -> Result<()> {
        let origin = Vec3::from(movement.pose.translation);
        let (rotation, old_origin) = match movement.jumped_from {
            Some(from) => {
                (movement.pose.rotation * from.rotation.inverse(), from.translation.into())
            }
            None if origin.distance(self.anchor) > ANCHOR_REACH * radius => {
                (Quat::IDENTITY, origin)
            }
            None => return Ok(()),
        };
        let translation = rotation * (self.anchor - old_origin);
        store.shift(abi::Shift { rotation: Mat3::from_quat(rotation), translation })?;
        self.anchor = origin;
        self.note_change();
        Ok(())
    }

    fn take_requests(&mut self, store: &mut Store, inputs: &Inputs) -> Result<()> {
        let Inputs { system, material, .. } = *inputs;
        while let Some(request) = self.inbox.requests.front() {
            match request {
                Request::Clear => {
                    store.clear()?;
                    self.outlook = default();
                }
                Request::Add(particles) => {
                    let point =
                        |new: &Particle| abi::Point { at: new.position - self.anchor, id: 0 };
                    let motion = |new: &Particle| abi::Motion {
                        velocity: new.velocity,
                        tag: material.tag(new.color),
                    };
                    let points: Vec<_> = particles.iter().map(point).collect();
                    store.add(&points, &particles.iter().map(motion).collect::<Vec<_>>())?;
                    self.outlook.expect_particles(particles, system);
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
        self.outlook.extent = None;
        self.count_changed = true;
        self.revision += 1;
    }

    /// Takes a step if one is due, and returns whether it was.
    fn step(&mut self, store: &mut Store, inputs: &Inputs) -> Result<bool> {
        let Inputs { system, material, seconds, .. } = *inputs;
        if system.paused && self.inbox.steps == 0 {
            return Ok(false);
        }
        let mut outlook = self.outlook;
        outlook.expect_solids(&store.params.walls, store.colliders(), seconds);
        self.plan = material.plan(system, seconds, outlook);
        if !store.is_empty() {
            if inputs.drawn {
                store.remember_positions()?;
            }
            if self.steps.is_multiple_of(HOUSEKEEPING_STEPS) {
                store.forget_grid();
            }
            material.step(store, self.plan)?;
            self.in_motion = inputs.drawn;
            self.revision += 1;
        }
        self.inbox.steps = if system.paused { self.inbox.steps - 1 } else { 0 };
        self.steps += 1;
        Ok(true)
    }

    fn request_results(&mut self, store: &mut Store, inputs: &Inputs, stepped: bool) -> Result<()> {
        let foresees = inputs.system.substeps == Substeps::Auto && stepped;
        // The CPU's queue is waited for in any case, or it could grow without end.
        let awaited = foresees || inputs.readback.is_some() || inputs.device.is_host();
        let first_readback = inputs.readback.is_some_and(|readback| readback.latest().is_none());
        let due = if awaited {
            stepped || self.count_changed || first_readback
        } else {
            let periodic = stepped && self.steps.is_multiple_of(HOUSEKEEPING_STEPS);
            self.expected.is_none() && (periodic || self.count_changed)
        };
        if due {
            let surveyed = foresees || (stepped && matches!(inputs.material, Material::Liquid(_)));
            if surveyed {
                inputs.material.survey(store)?;
            }
            store.request_report(inputs.readback.is_some())?;
            self.count_changed = false;
            let Self { steps: step, plan, anchor, .. } = *self;
            self.expected = Some(Expected { awaited, surveyed, foresees, step, plan, anchor });
        }
        Ok(())
    }

    /// Takes in the last tick's results, waiting for them if anything depends on them.
    pub fn collect(
        &mut self,
        stats: &mut Mut<ParticleStats>,
        readback: Option<Mut<ParticleReadback>>,
    ) -> Result<()> {
        let (Some(store), Some(expected)) = (&mut self.store, self.expected) else { return Ok(()) };
        let Some(report) = store.take_report(expected.awaited)? else { return Ok(()) };
        self.expected = None;
        let (state, last) = (report.state, std::mem::replace(&mut self.last_state, report.state));
        if expected.surveyed {
            stats.compression = survey_mean(&state.survey, state.survey.compression);
        }
        // A result that was not waited for comes at no set step, so no step may depend on it.
        if expected.foresees {
            self.outlook.learn(&state.survey, expected.plan);
        }

        let refused = u64::from(state.refused.wrapping_sub(last.refused))
            + std::mem::take(&mut self.inbox.refused);
        let removed = u64::from(state.removed.wrapping_sub(last.removed));
        stats.refused += refused;
        stats.removed += removed;
        stats.alive = state.count;
        stats.added = u64::from(stats.alive) + stats.removed + stats.refused;
        stats.crowded = state.crowded.wrapping_sub(last.crowded);
        stats.step = expected.step;
        (stats.substeps, stats.substeps_capped) = (expected.plan.substeps, expected.plan.capped);

        if let (Some(mut readback), Some((points, motions))) = (readback, report.particles) {
            let frame = readback.latest.get_or_insert_default();
            frame.step = expected.step;
            refill(&mut frame.ids, points.iter().map(|point| point.id));
            refill(&mut frame.positions, points.iter().map(|point| point.at + expected.anchor));
            refill(&mut frame.velocities, motions.iter().map(|motion| motion.velocity));
        }
        Ok(())
    }

    /// Warns of each limit that the system meets, the first time that it does.
    pub fn warn_of_limits(&mut self, entity: Entity, stats: &ParticleStats) {
        if stats.substeps_capped && !std::mem::replace(&mut self.warned_capped, true) {
            warn!(
                "Entity {entity}: `Substeps::Auto` needs more than its {} substeps, so particles may \
                 be pressed together or pass through each other. Use a larger radius, a shorter \
                 fixed timestep or `Substeps::Fixed`.",
                stats.substeps
            );
        }
        if stats.crowded > 0 && !std::mem::replace(&mut self.warned_crowded, true) {
            warn!(
                "Entity {entity}: particles have more neighbours than are looked at, and are being \
                 eased apart. Add them further apart, or make the material stiffer. \
                 `ParticleStats::crowded` counts them."
            );
        }
    }
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}
