//! The first half of a tick, before users' kernels: finds the ready sources, and adds their
//! particles.

use std::sync::Arc;

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    prelude::*,
};

use crate::{
    abi,
    collision::{
        broad_phase::Zone,
        extractor::Extractor,
        loading::{Loading, SourceStage},
        tick::Tick,
    },
    common::error::{ParticleError, Result},
    compute::device::Device,
    effects::{
        external::{drop_view, open_view},
        foam::ParticleFoam,
    },
    heat::{
        components::ParticleHeat,
        rules::{ChangeQuery, Rules},
    },
    particles::{
        material::Material,
        storage::{Particles, Storage},
    },
    solvers::{materials::Materials, spheres::soft_spheres::SoftSpheres},
    sources::{
        admission::{added_zone, admit_emitted, admit_requests},
        editing::gain_of,
        emission::Emitters,
        inbox::{Inbox, Inboxes},
        lattice::Fills,
    },
    step::{
        anchor::{apply_teleport, keep_anchor_near},
        clock::Pace,
        features::features,
        inputs::{Inputs, InputsItem},
        prepare::{prepare_device, take_requests},
        progress::TickPlan,
        scene::ExtractedScene,
        state::{SystemState, SystemStateItem},
    },
};

#[derive(SystemParam)]
pub(crate) struct Shared<'w, 's> {
    extractor: Extractor<'w, 's>,
    fills: Fills<'w, 's>,
    emitters: Res<'w, Emitters>,
    materials: Materials<'w, 's>,
    changes: ChangeQuery<'w, 's>,
    pace: Res<'w, Pace>,
}

/// One system's sources that are not waiting for a mesh.
#[derive(Default)]
struct ReadySources {
    /// Each fill's entity, and its world-space lattice.
    fills: Vec<(Entity, abi::Fill)>,
    zones: Vec<Zone>,
    /// The first entity whose mesh any other source is waiting for.
    awaited: Option<Entity>,
    /// Whether a fill's own mesh is not ready.
    lacks_shape: bool,
    has_emitters: bool,
}

impl ReadySources {
    /// Returns whether a source in this zone may go ahead.
    fn offer(&mut self, zone: Zone, stage: SourceStage, loading: &Loading) -> bool {
        let awaited = loading.awaited(&zone, stage);
        self.awaited = self.awaited.or(awaited);
        self.zones.extend(awaited.is_none().then_some(zone));
        awaited.is_none()
    }
}

/// One system's borrowed state at the start of its tick.
struct TickStart<'a, 'w, 's> {
    storage: &'a mut Storage,
    state: &'a mut SystemStateItem<'w, 's>,
    inbox: &'a mut Inbox,
    scene: &'a ExtractedScene,
    /// The system's pending fills.
    due: &'a [Entity],
}

impl TickStart<'_, '_, '_> {
    /// Refreshes the material table, and admits the materials of added and emitted particles.
    fn admit_materials(&mut self, tick: &Tick, shared: &mut Shared) -> Result<()> {
        let Shared { extractor, emitters, materials, .. } = shared;
        let (system, table) = (self.state.entity, &mut *self.state.materials);
        let is_empty = self.storage.as_ref().is_none_or(|own| own.count.is_known_zero())
            || self.inbox.clears();
        let default_material =
            || Material::new(Arc::new(SoftSpheres::firm_for(&tick.system, tick.seconds)));
        table.refresh(system, materials, default_material, is_empty)?;
        admit_requests(system, self.inbox, table, materials, extractor)?;
        let problems = &mut extractor.problems;
        admit_emitted(system, (&self.scene.emitters, emitters), table, materials, problems);
        Ok(())
    }

    fn find_sources(&mut self, tick_plan: &mut TickPlan, shared: &mut Shared) -> ReadySources {
        let Shared { extractor, fills, emitters, materials, .. } = shared;
        let (tick, mut ready) = (&tick_plan.tick, ReadySources::default());
        ready.awaited = extractor.loading.awaited(&tick.system_zone, tick.stage);
        for &fill in self.due {
            match fills.lattice(fill, tick, (&mut self.state.materials, materials), extractor) {
                Ok(Some((lattice, zone))) => {
                    if ready.offer(zone, tick.stage, &extractor.loading) {
                        ready.fills.push((fill, lattice));
                    }
                }
                Ok(None) => ready.lacks_shape = true,
                Err(error) => extractor.problems.ignore(fill, error),
            }
        }
        for (zone, is_running) in
            emitters.zones(self.state.entity, &self.scene.emitters, &tick.system_zone)
        {
            ready.has_emitters = true;
            ready.offer(
                zone,
                if is_running { SourceStage::Running } else { tick.stage },
                &extractor.loading,
            );
        }
        let added = added_zone(self.inbox, &tick.system_zone);
        tick_plan.adding_waits =
            added.is_some_and(|zone| !ready.offer(zone, tick.stage, &extractor.loading));
        ready
    }

    /// Queues all device work that precedes the step.
    fn queue(
        &mut self,
        device: &Arc<dyn Device>,
        tick_plan: &TickPlan,
        ready: &ReadySources,
        fills: &mut Fills,
    ) -> Result<()> {
        let Self { storage, state, inbox, scene, .. } = self;
        let (movement, simulation) = (tick_plan.movement, &mut *state.simulation);
        (simulation.serial, simulation.layers, simulation.movement) =
            (movement.serial, tick_plan.layers, Some(movement));
        let particles = match &mut storage.0 {
            Some(particles) => particles,
            none => {
                let (capacity, anchor) =
                    (tick_plan.system.capacity, movement.pose.translation.into());
                none.insert(Particles::new(device, capacity, state.materials.layout(), anchor)?)
            }
        };
        if particles.is_planar != tick_plan.space.is_planar() {
            if !particles.count.is_zero() && !inbox.clears() {
                let (value, range) =
                    ("inserted or removed", "left as it is until the system is cleared");
                return Err(ParticleError::invalid("ParticlePlane", value, range));
            }
            (particles.is_planar, particles.planned_cells) = (!particles.is_planar, 0);
            (particles.anchor, state.reach.focus) = (movement.pose.translation.into(), Vec3::ZERO);
        }
        apply_teleport(particles, state, movement)?;
        if particles.count.is_known_zero() {
            state.reach.particles = default();
        }
        ready.zones.iter().for_each(|zone| state.reach.particles.include(zone));
        let places = (ready.fills.iter().map(|(_, fill)| fill.region.pose.center))
            .chain(
                scene
                    .emitters
                    .of(state.entity)
                    .map(|placed| placed.movement.pose.translation.into()),
            )
            .chain(inbox.first_added());
        keep_anchor_near(particles, state, tick_plan, places)?;
        state.reach.particles.speed += gain_of(inbox.edits());
        prepare_device(particles, state, tick_plan, scene)?;
        take_requests(particles, state, inbox, tick_plan)?;
        for &(entity, mut fill) in &ready.fills {
            fill.region.pose.center -= particles.anchor;
            state.sources.fill(particles, &state.colliders, &fill)?;
            state.solvers.cfl.allow_for_fill(&fill, tick_plan.system.gravity);
            state.note_change();
            fills.done(entity);
        }
        Ok(())
    }

    /// The tick's agenda, or `None` while the system waits for a snapshot or for its kernels.
    fn run(
        &mut self,
        inputs: &mut InputsItem,
        device: &Arc<dyn Device>,
        shared: &mut Shared,
    ) -> Result<Option<TickPlan>> {
        let (system, extractor) = (self.state.entity, &mut shared.extractor);
        let mut tick_plan = inputs.tick_plan(&self.state.progress, self.inbox, extractor)?;
        if self.state.progress.held {
            let awaited = extractor.loading.awaited(&tick_plan.system_zone, tick_plan.stage);
            self.state.progress.note_wait(system, awaited, &mut extractor.problems);
            inputs.set_waiting(true);
            return Ok(None);
        }
        self.admit_materials(&tick_plan, shared)?;
        let ready = self.find_sources(&mut tick_plan, shared);
        self.state.progress.note_wait(system, ready.awaited, &mut shared.extractor.problems);
        let Shared { changes, materials, extractor, .. } = shared;
        self.state.changes.rules =
            Rules::read(&mut self.state.materials, (changes, materials), &mut extractor.problems);
        let sources = [!self.due.is_empty(), ready.has_emitters];
        let used =
            features((self.storage, self.state, self.inbox), &tick_plan, self.scene, sources);
        self.state.conduction.is_compiled = used & abi::FOR_HEAT != 0;
        let is_compiled = device.prepare(used, shared.pace.patience());
        inputs.set_waiting(ready.awaited.is_some() || ready.lacks_shape || !is_compiled);
        if !is_compiled {
            return Ok(None);
        }
        self.queue(device, &tick_plan, &ready, &mut shared.fills)?;
        let shows = tick_plan.steps && device.capabilities().runs_user_kernels;
        match (&mut inputs.view, &mut self.storage.0) {
            (Some(view), Some(particles)) if shows && !particles.count.is_zero() => {
                view.raw = Some(open_view(particles, tick_plan.seconds)?);
            }
            (None, Some(particles)) => drop_view(particles)?,
            _ => {}
        }
        Ok(Some(tick_plan))
    }
}

pub(crate) fn begin_steps(
    mut systems: Query<(Inputs, &mut Storage, SystemState)>,
    mut inboxes: ResMut<Inboxes>,
    mut scene: ResMut<ExtractedScene>,
    mut shared: Shared,
) {
    let Some(device) = shared.extractor.meshes.backend.device.clone() else { return };
    let mut due = EntityHashMap::<Vec<Entity>>::default();
    for (system, fill) in shared.fills.due(&mut shared.extractor) {
        due.entry(system).or_default().push(fill);
    }
    for (mut inputs, mut storage, mut state) in &mut systems {
        let system = state.entity;
        (state.simulation.is_interpolated, state.progress.tick_plan) = (false, None);
        if state.progress.is_backing_off(inputs.system.capacity) {
            state.progress.resumption = None;
            continue;
        }
        let problems = &mut shared.extractor.problems;
        let is_valid = |foam: &&ParticleFoam| {
            foam.validate().map_err(|error| problems.ignore(system, error)).is_ok()
        };
        state.diffuse.foam = inputs.foam.filter(is_valid).cloned();
        let is_valid = |heat: &&ParticleHeat| {
            heat.validate().map_err(|error| problems.ignore(system, error)).is_ok()
        };
        state.conduction.settings = inputs.heat.filter(is_valid).copied().unwrap_or_default();

        state.progress.swap_movements(system, &mut scene);
        let (inbox, due) =
            (inboxes.entry(system).or_default(), due.get(&system).map_or(&[][..], Vec::as_slice));
        let mut beginning =
            TickStart { storage: &mut storage, state: &mut state, inbox, scene: &scene, due };
        let begun = beginning.run(&mut inputs, &device, &mut shared);
        state.progress.swap_movements(system, &mut scene);
        let Extractor { meshes, problems, .. } = &mut shared.extractor;
        match begun {
            Ok(tick_plan) => state.progress.tick_plan = tick_plan,
            Err(error) => {
                inputs.handle_result(Err(error), &mut state.progress, &mut meshes.backend, problems)
            }
        }
    }
}
