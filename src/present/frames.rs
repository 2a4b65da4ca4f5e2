//! Each visible system's drawable copy, made once a frame.

use bevy::{
    camera::visibility::RenderLayers, core_pipeline::prepass::MotionVectorPrepass,
    ecs::entity::EntityHashMap, prelude::*,
};

use crate::{
    common::{
        error::{ParticleError, ParticleProblem, ProblemOutcome},
        problems::Problems,
    },
    compute::frame::Frame,
    effects::foam::ParticleFoam,
    particles::{backend::Backend, store::drawing::Sections, system::ParticleSystem},
    present::{
        look_groups::{Group, LookQuery, Ramps},
        map_frames::MapDrawable,
    },
    step::schedule::Runtimes,
};

/// A frame, and a number that no other frame has.
#[derive(Clone)]
pub(crate) struct Numbered {
    pub frame: Frame,
    pub serial: u64,
}

/// What a pass needs to know of a frame.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Placement {
    pub sections: Sections,
    /// The point of the world that its positions are measured from.
    pub anchor: Vec3,
    /// Where its system's entity is.
    pub origin: Vec3,
    pub radius: f32,
    /// The length of the step whose travel its details give.
    pub step_seconds: f32,
    /// The time since the frame before, or 0 if the particles stood still.
    pub frame_seconds: f32,
}

/// How a frame is to be drawn.
#[derive(Clone)]
pub(crate) struct Appearance {
    pub placement: Placement,
    pub layers: RenderLayers,
    pub groups: Vec<Group>,
    pub foam: Option<ParticleFoam>,
}

#[derive(Clone)]
pub(crate) struct Drawable {
    pub numbered: Numbered,
    pub appearance: Appearance,
}

/// What there is to draw. Only an app with a renderer has this resource.
#[derive(Resource, Default)]
pub(crate) struct Drawables {
    pub systems: EntityHashMap<Drawable>,
    pub maps: EntityHashMap<MapDrawable>,
    made: u64,
}

impl Drawables {
    pub(crate) fn number(&mut self, frame: Frame) -> Numbered {
        self.made += 1;
        Numbered { frame, serial: self.made }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self { made: self.made, ..default() };
    }
}

/// What a frame was made from: the system's revision, the blend, whether it has details, the paints.
pub(crate) type Source = (u64, f32, bool, Ramps);

type Systems<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static InheritedVisibility, Option<&'static RenderLayers>),
    With<ParticleSystem>,
>;

/// Tells why an entity's frame could not be made.
pub(crate) fn fail(
    entity: Entity,
    error: ParticleError,
    backend: &mut Backend,
    problems: &mut Problems,
) {
    if let Some(error) = backend.absorb(error) {
        problems.tell(ParticleProblem::of(entity, error, ProblemOutcome::NotDrawing));
    }
}

pub(crate) fn publish(
    (systems, looks): (Systems, LookQuery),
    watchers: Query<&Camera, With<MotionVectorPrepass>>,
    mut drawables: ResMut<Drawables>,
    mut runtimes: ResMut<Runtimes>,
    mut backend: ResMut<Backend>,
    mut problems: ResMut<Problems>,
    (fixed, time): (Res<Time<Fixed>>, Res<Time<Virtual>>),
) {
    let wants_motion = watchers.iter().any(|camera| camera.is_active);
    let step_seconds = fixed.timestep().as_secs_f32();
    let mut earlier = std::mem::take(&mut drawables.systems);
    for (entity, visible, layers) in &systems {
        let Some(runtime) = runtimes.get_mut(&entity) else { continue };
        runtime.looks.read(&runtime.material_table, &looks, &mut problems);
        if !visible.get() {
            runtime.looks.outlining.clear();
        }
        let Some(store) = runtime.store.as_mut().filter(|store| visible.get() && !store.is_empty())
        else {
            continue;
        };
        let (blend, frame_seconds) = match runtime.in_motion {
            true => (fixed.overstep_fraction().min(1.0), time.delta_secs()),
            false => (1.0, 0.0),
        };
        let detailed = wants_motion || runtime.looks.need_details();
        let source = Some((runtime.revision, blend, detailed, runtime.looks.ramps));

        let made = match earlier.remove(&entity).filter(|_| runtime.drawn_from == source) {
            Some(old) => Ok((old.numbered, old.appearance.placement.sections)),
            None => store
                .frame((blend, step_seconds), &runtime.looks.ramps, detailed)
                .map(|(frame, sections)| (drawables.number(frame), sections)),
        };
        let made = made.map_err(|error| fail(entity, error, &mut backend, &mut problems));
        let Ok((numbered, sections)) = made else { continue };
        runtime.drawn_from = source;
        let (anchor, radius) = (runtime.anchor, store.params.radius);
        let origin = runtime.movement.map_or(anchor, |movement| movement.pose.translation.into());
        let appearance = Appearance {
            placement: Placement { sections, anchor, origin, radius, step_seconds, frame_seconds },
            layers: layers.cloned().unwrap_or_default(),
            groups: runtime.looks.groups.clone(),
            foam: runtime.foam.clone(),
        };
        drawables.systems.insert(entity, Drawable { numbered, appearance });
    }
}
