//! Publishes a drawable frame for each visible system, once per rendered frame.

use bevy::{
    camera::visibility::RenderLayers,
    core_pipeline::prepass::MotionVectorPrepass,
    ecs::{entity_disabling::Disabled, query::QueryData},
    prelude::*,
};

use crate::{
    common::problems::Problems,
    effects::diffuse::DiffuseParticles,
    particles::{
        backend::Backend, draw_needs::DrawNeeds, material_table::MaterialTable,
        simulation::Simulation, storage::Storage,
    },
    present::{
        drawables::{Appearance, Drawable, Drawables, Placement, fail},
        frame_writer::{FrameOptions, FrameWriter},
        look_groups::{LookQuery, Looks},
    },
};

/// A system's persistent drawing state.
#[derive(Component, Default)]
pub(crate) struct DrawState {
    looks: Looks,
    writer: FrameWriter,
    /// The revision and options that the latest frame was written from.
    drawn_from: Option<(u64, FrameOptions)>,
}

/// A system is drawn while it has a [`DrawNeeds`]. Inserting a new one resets its [`DrawState`].
pub(crate) fn on_insert(
    inserted: On<Insert, DrawNeeds>,
    mut systems: Query<&mut DrawNeeds, Allow<Disabled>>,
    mut commands: Commands,
) {
    systems
        .get_mut(inserted.entity)
        .into_iter()
        .for_each(|mut needs| needs.previous_positions = true);
    commands.entity(inserted.entity).try_insert(DrawState::default());
}

pub(crate) fn on_remove(removed: On<Remove, DrawNeeds>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<DrawState>();
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Drawn {
    entity: Entity,
    visibility: &'static InheritedVisibility,
    layers: Option<&'static RenderLayers>,
    storage: &'static Storage,
    simulation: &'static Simulation,
    materials: &'static MaterialTable,
    diffuse: &'static DiffuseParticles,
    needs: &'static mut DrawNeeds,
    state: &'static mut DrawState,
}

pub(crate) fn publish(
    (mut systems, look_query): (Query<Drawn>, LookQuery),
    watchers: Query<&Camera, With<MotionVectorPrepass>>,
    mut drawables: ResMut<Drawables>,
    mut backend: ResMut<Backend>,
    mut problems: ResMut<Problems>,
    (fixed, time): (Res<Time<Fixed>>, Res<Time<Virtual>>),
) {
    let wants_motion = watchers.iter().any(|camera| camera.is_active);
    let step_seconds = fixed.timestep().as_secs_f32();
    let mut earlier = std::mem::take(&mut drawables.systems);
    for mut system in &mut systems {
        let DrawnItem { entity, simulation, diffuse, .. } = system;
        let (DrawState { looks, writer, drawn_from }, is_visible) =
            (&mut *system.state, system.visibility.get());
        looks.read(system.materials, &look_query, &mut problems);
        *system.needs = DrawNeeds {
            previous_positions: true,
            ages: looks.needs.ages,
            ..if is_visible { looks.needs } else { default() }
        };
        let Some(particles) = system.storage.populated().filter(|_| is_visible) else { continue };
        let (blend, frame_seconds) = match simulation.is_interpolated {
            true => (fixed.overstep_fraction().min(1.0), time.delta_secs()),
            false => (1.0, 0.0),
        };
        let options = FrameOptions {
            blend,
            has_details: wants_motion || looks.need_details(),
            ramps: looks.ramps,
        };
        let source = Some((simulation.revision, options));

        let made = match earlier.remove(&entity).filter(|_| *drawn_from == source) {
            Some(old) => Ok((old.numbered, old.appearance.placement.sections)),
            None => writer
                .write(particles, &diffuse.ring, &options, step_seconds)
                .map(|(frame, sections)| (drawables.number(frame), sections)),
        };
        let made = made.map_err(|error| fail(entity, error, &mut backend, &mut problems));
        let Ok((numbered, sections)) = made else { continue };
        *drawn_from = source;
        let (anchor, radius) = (particles.anchor, particles.radius());
        let origin =
            simulation.movement.map_or(anchor, |movement| movement.pose.translation.into());
        let appearance = Appearance {
            placement: Placement { sections, anchor, origin, radius, step_seconds, frame_seconds },
            layers: system.layers.cloned().unwrap_or_default(),
            groups: looks.groups.clone(),
            foam: diffuse.foam.clone(),
        };
        drawables.systems.insert(entity, Drawable { numbered, appearance });
    }
}
