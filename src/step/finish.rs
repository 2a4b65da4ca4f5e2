//! The second half of a tick, after users' kernels: the step, post-step passes and downloads.

use bevy::prelude::*;

use crate::{
    abi,
    collision::{
        broad_phase::ParticleAabb, impulses::ImpulseReceivers, loading::Loading, placed::on,
        tick::Tick,
    },
    common::{error::Result, problems::Problems},
    effects::forces::NewFields,
    heat::conduction::HeatInputs,
    particles::{
        backend::Backend,
        draw_needs::DrawNeeds,
        layers::ParticleLayers,
        population,
        storage::{Particles, Storage},
        system::Substeps,
    },
    solvers::{cfl::CflEstimate, planning::plan_step},
    sources::{
        emission::{Emitters, Spawns},
        inbox::{Inbox, Inboxes},
    },
    step::{
        batching::Batching,
        clock::StepTimer,
        inputs::Inputs,
        progress::{HOUSEKEEPING_STEPS, Progress, TickPlan},
        reports::{expect_report, request_report},
        scene::ExtractedScene,
        state::{SystemState, SystemStateItem},
    },
};

/// The CFL estimate for this step, and the fields that act in it.
fn estimate(
    particles: &Particles,
    state: &SystemStateItem,
    tick: &Tick,
    scene: &ExtractedScene,
) -> (CflEstimate, Vec<abi::Field>) {
    let (mut cfl, layout, seconds) = (state.solvers.cfl, particles.layout(), tick.seconds);
    cfl.allow_for_gain(state.solvers.pushed);
    cfl.allow_for_bounds(&particles.buffers.uniforms.step.bounds, layout);
    cfl.allow_for_colliders(&state.coupling.movers, layout, tick.system.radius, seconds);
    let mut fields = Vec::new();
    for placed in on(&scene.fields, tick.layers) {
        let slots = scene.filters.slots(placed.entity, &state.materials);
        let field = abi::Field { slots, ..placed.relative_to(particles.anchor) };
        let aabb = placed.item.region.as_ref().map(|solid| solid.corners(field.region.pose));
        cfl.allow_for_field(aabb, placed.gain(seconds), seconds);
        fields.push(field);
    }
    (cfl, fields)
}

/// Queues a step, and returns whether it produces impulses that colliders want read back.
fn take_step(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    tick: &Tick,
    scene: &ExtractedScene,
) -> Result<bool> {
    let (cfl, fields) = estimate(particles, state, tick, scene);
    let SystemStateItem {
        simulation, materials, solvers, colliders, forces, queries, touches, ..
    } = state;
    solvers.plan = plan_step(materials, &tick.system, tick.seconds, simulation.steps, cfl);
    (solvers.plan.is_planar, solvers.pushed) = (particles.is_planar, 0.0);
    if tick.system.substeps != Substeps::Auto {
        // No statistics come to tell.
        solvers.cfl.slow_percent = 100;
    }
    let has_particles = !particles.count.is_zero();
    if has_particles {
        let needs_paths = state.sources.has_drains() || queries.counters.is_running();
        state.draw_needs.before_step(particles, needs_paths)?;
        let listeners = (&scene.queries.listeners, &scene.filters);
        queries.impacts.begin(particles, listeners, &state.coupling, materials)?;
        let (stains, step) =
            ((&scene.stains, &scene.filters), (state.entity, tick, simulation.steps));
        touches.begin(
            particles,
            stains,
            step,
            (&state.coupling, colliders.has_small_bodies, materials),
        )?;
        if simulation.steps.is_multiple_of(HOUSEKEEPING_STEPS) {
            particles.planned_cells = 0;
        }
        forces.set_fields(particles, &fields)?;
        solvers.step(particles, colliders, materials, |particles, substep| {
            queries.impacts.track(particles)?;
            touches.track(particles)?;
            forces.apply(particles, substep)
        })?;
        touches.finish(particles)?;
        solvers.cfl.stiffness = solvers.plan.stiffness;
        simulation.is_interpolated = state.draw_needs.previous_positions;
        simulation.revision += 1;
    }
    let step = particles.step();
    solvers.cfl.bounds_motion = [step.bounds.path.velocity, step.bounds.path.angular_velocity];
    state.coupling.remember_motions();
    // A zero-length substep collects the last substep's impulses.
    (step.dt, step.time_left) = (0.0, 0.0);
    colliders.advance(particles)?;
    simulation.steps += 1;
    Ok(has_particles && state.coupling.wants_impulses())
}

/// Queues the flow of heat, and the changes of material.
fn heat_and_change(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    tick: &Tick,
    scene: &ExtractedScene,
) -> Result<()> {
    let SystemStateItem { conduction, changes, materials, coupling, reach, simulation, .. } = state;
    let inputs = HeatInputs {
        scene: &scene.heat,
        filters: &scene.filters,
        table: materials,
        rules: &changes.rules,
        colliders: &coupling.entities,
        zone: reach.zone,
    };
    conduction.step(particles, tick, inputs)?;
    changes.step(particles, materials, (tick, simulation.steps))
}

/// Queues the drains, lifetimes and emitters, and the queries that must see particles before they go.
fn remove_and_emit(
    particles: &mut Particles,
    SystemStateItem { sources, queries, .. }: &mut SystemStateItem,
    seconds: f32,
    spawns: &Spawns,
) -> Result<()> {
    queries.counters.count(particles, sources.drains(), false)?;
    let has_survivors = sources.mark_survivors(particles, seconds)?;
    queries.impacts.finish(particles, has_survivors)?;
    if has_survivors {
        population::compact(particles)?;
    }
    if spawns.total > 0 {
        sources.emit(particles, spawns)?;
        queries.counters.count(particles, sources.drains(), true)?;
    }
    queries.counters.finish(particles)
}

/// Queues the step, if one is due, and the post-step work.
fn finish(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    (tick_plan, scene): (&TickPlan, &ExtractedScene),
    (inbox, spawns): (&mut Inbox, &Spawns),
) -> Result<()> {
    let slots_for = |drain| scene.filters.slots(drain, &state.materials);
    state.sources.set_drains(particles, &scene.drains, tick_plan, slots_for)?;
    if tick_plan.steps {
        let regions = (&scene.queries.counters, &scene.drains[..], &scene.queries.sensors[..]);
        let materials = (&scene.filters, &*state.materials);
        let tick = (&tick_plan.tick, state.progress.resumption.is_some());
        state.queries.counters.begin(particles, regions, tick, materials)?;
    }
    let has_impulses = tick_plan.steps && take_step(particles, state, tick_plan, scene)?;
    if tick_plan.steps {
        inbox.steps = if tick_plan.system.paused { inbox.steps.saturating_sub(1) } else { 0 };
        state.results.count_changed |= spawns.total > 0 || state.sources.removes(particles);
    }
    state.simulation.aabb = state.reach.occupied(tick_plan);
    let expected = expect_report(particles, state, (tick_plan, scene), has_impulses);
    if let Some(expected) = expected.filter(|expected| expected.has_stats) {
        state.solvers.reduce(
            particles,
            &state.colliders,
            state.materials.is_mixed(),
            expected.has_cfl,
        )?;
    }
    if tick_plan.steps {
        state.draw_needs.after_step(particles)?;
        if tick_plan.measures_splash {
            state.queries.splash.measure(particles, tick_plan.space)?;
        }
        state.diffuse.step(particles, tick_plan.seconds, state.simulation.steps)?;
        heat_and_change(particles, state, tick_plan, scene)?;
        remove_and_emit(particles, state, tick_plan.seconds, spawns)?;
        state.solvers.cfl.allow_for_births(&spawns.emissions, tick_plan.seconds);
        state.simulation.revision += u64::from(spawns.total > 0);
        state.reach.particles = ParticleAabb::UNKNOWN;
    }
    let (simulation, has_walls) = (&mut *state.simulation, state.draw_needs.has_walls());
    if has_walls && !tick_plan.steps && simulation.walls_revision != Some(simulation.revision) {
        DrawNeeds::find_walls(particles)?;
        simulation.revision += 1;
    }
    simulation.walls_revision = has_walls.then_some(simulation.revision);
    state.progress.has_had_particles |= !particles.count.is_known_zero();
    state.queries.submit(
        particles,
        (&scene.queries, &scene.filters),
        tick_plan,
        (&state.materials, &state.coupling),
    )?;
    expected.map_or(Ok(()), |expected| request_report(particles, state, tick_plan, expected))
}

/// The system's particles, if it has any and steps in the current tick.
fn stepping<'a>(storage: &'a Storage, progress: &Progress) -> Option<&'a Particles> {
    storage
        .populated()
        .filter(|_| progress.tick_plan.as_ref().is_some_and(|tick_plan| tick_plan.steps))
}

pub(crate) fn finish_steps(
    mut systems: Query<(Inputs, &mut Storage, SystemState)>,
    (mut backend, mut timer): (ResMut<Backend>, ResMut<StepTimer>),
    mut problems: ResMut<Problems>,
    (mut emitters, mut inboxes): (ResMut<Emitters>, ResMut<Inboxes>),
    (mut new_fields, mut receivers): (ResMut<NewFields>, ImpulseReceivers),
    (mut scene, loading): (ResMut<ExtractedScene>, Res<Loading>),
) {
    let [mut active, mut idle] = [ParticleLayers::NONE; 2];
    let device = backend.device.clone();
    let size = |particles: &Particles| (particles.layout(), particles.count.max());
    let batching = Batching::of(
        systems
            .iter()
            .filter_map(|(_, storage, state)| stepping(storage, state.progress).map(size)),
    );
    for (mut inputs, mut storage, mut state) in &mut systems {
        inputs.view.iter_mut().for_each(|view| view.raw = None);
        let branch = stepping(&storage, &state.progress).map(|own| batching.branch(size(own)));
        let (Some(tick_plan), Some(particles)) = (state.progress.tick_plan.take(), &mut storage.0)
        else {
            state.progress.resumption = None;
            continue;
        };
        (if tick_plan.steps { &mut active } else { &mut idle }).0 |= tick_plan.layers.0;
        // An idle system's few launches go into the previous system's branch.
        let entered =
            device.iter().zip(branch).try_for_each(|(device, branch)| device.branch(branch));

        let system = state.entity;
        state.progress.swap_movements(system, &mut scene);
        let spawns = if tick_plan.steps {
            let frame = (&*state.materials, particles.anchor);
            emitters.spawns(system, (&scene.emitters, &loading), &tick_plan, frame, &mut problems)
        } else {
            Spawns::default()
        };
        let inbox = inboxes.entry(system).or_default();
        let result = entered
            .and_then(|()| finish(particles, &mut state, (&tick_plan, &scene), (inbox, &spawns)));
        state.progress.swap_movements(system, &mut scene);
        state.progress.resumption = None;
        inputs.handle_result(result, &mut state.progress, &mut backend, &mut problems);
    }
    receivers.end_tick();
    new_fields.mark_applied(&scene.fields, active, idle);
    let joined = device.filter(|_| !batching.is_empty()).map_or(Ok(()), |device| device.join());
    if let Err(error) = joined.and_then(|()| timer.end()) {
        backend.absorb(error);
    }
}
