//! Syncs a system's device state with its components, colliders and events.

use bevy::prelude::*;

use crate::{
    abi::{self, slots},
    collision::{placed::on, tick::Tick},
    common::error::Result,
    particles::{events::Particle, population, storage::Particles, system::ParticleSystem},
    solvers::units::unit_mass,
    sources::{
        edit::ParticleEdit,
        editing::gain_of,
        inbox::{Inbox, Request},
    },
    step::{progress::TickPlan, reach::zone_of, scene::ExtractedScene, state::SystemStateItem},
};

pub(crate) fn prepare_device(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    tick: &Tick,
    scene: &ExtractedScene,
) -> Result<()> {
    let Tick { system, movement, .. } = tick;
    let gain = on(&scene.fields, tick.layers).map(|field| field.gain(tick.seconds)).sum();
    state.reach.zone = zone_of(state.reach.particles, tick, gain);
    let layout = state.materials.layout();
    if particles.reshape(system.capacity, layout)? {
        state.note_change();
    }
    state.materials.mark_resident();
    let bounds = tick.bounds.as_ref().map_or_else(default, |bounds| abi::Bounds {
        path: movement.path(particles.anchor),
        half_size: bounds.half_size,
        restitution: bounds.restitution,
        friction: bounds.friction.unwrap_or(-1.0),
        present: 1,
    });
    let ParticleSystem { radius, gravity, .. } = *system;
    // Bonds' lengths are in spacings. Without their state, particles are joined anew.
    if ![0.0, radius].contains(&particles.radius()) && particles.buffers.has(slots::BOND_STATE) {
        particles.buffers.release(slots::BOND_STATE);
        particles.buffers.ensure(slots::BOND_STATE)?;
    }
    let (time_left, is_planar) = (tick.seconds, particles.is_planar.into());
    *particles.step() =
        abi::StepParams { radius, time_left, gravity, is_planar, bounds, ..default() };
    state.solvers.prepare(particles, &state.materials)?;

    state.coupling.unit_mass = unit_mass(&state.materials, radius) * tick.space.slabs(radius);
    let top_speed = state.solvers.cfl.top_speed + gain;
    let near =
        state.reach.zone.map_or(Vec::new(), |zone| scene.collision.near(&zone, tick.seconds));
    for deformation in near.iter().filter_map(|own| own.item.deformation.as_ref()) {
        deformation.prepare()?;
    }
    let colliders = state.coupling.step_colliders(
        (&scene.collision, &near),
        tick,
        particles.anchor,
        top_speed,
        layout.has_liquid(),
    );
    state.colliders.set(particles, &colliders)
}

/// Applies the pending requests, in order.
pub(crate) fn take_requests(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    inbox: &mut Inbox,
    tick_plan: &TickPlan,
) -> Result<()> {
    if tick_plan.reads_ages || inbox.has_lifetimes() {
        particles.buffers.ensure(slots::LIFE)?;
    }
    let ready = inbox.ready(tick_plan.adding_waits);
    state.solvers.pushed += gain_of(inbox.edits_among(ready));
    for _ in 0..ready {
        match &inbox.requests[0] {
            Request::Edit(edit) => {
                state.sources.edits.apply(particles, edit, &state.materials)?;
                // These must not change the next step's plan.
                if matches!(
                    edit.given.edit,
                    ParticleEdit::SetColor(_)
                        | ParticleEdit::SetLifetime(_)
                        | ParticleEdit::SetTemperature(_)
                ) {
                    state.note_edit();
                    inbox.requests.pop_front();
                    continue;
                }
            }
            Request::Clear => {
                (state.diffuse.ring, state.solvers.cfl) = default();
                population::clear(particles)?;
            }
            Request::Add(added) => {
                let point = |new: &Particle| abi::Point {
                    position: new.position - particles.anchor,
                    id: new.lifetime.unwrap_or(0.0).to_bits(),
                };
                let motion = |new: &Particle| abi::Motion {
                    velocity: new.velocity,
                    // A particle without a material slot is about to be cleared.
                    tag: state.materials.find(new.material).map_or(0, |slot| slot.tag(new.color)),
                };
                let temperature = |new: &Particle| {
                    let own =
                        || Some(state.materials.find(new.material)?.material.thermal().temperature);
                    new.temperature.or_else(own).unwrap_or(abi::ROOM_TEMPERATURE)
                };
                let (points, motions) = (
                    Vec::from_iter(added.iter().map(point)),
                    Vec::from_iter(added.iter().map(motion)),
                );
                population::append(particles, &points, &motions, added.iter().map(temperature))?;
                state.solvers.cfl.allow_for_particles(added, &tick_plan.system);
                inbox.waiting -= added.len();
            }
        }
        inbox.requests.pop_front();
        state.note_change();
    }
    Ok(())
}
