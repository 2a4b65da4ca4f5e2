//! Each visible system's drawable copy, made once a frame.

use bevy::{camera::visibility::RenderLayers, ecs::entity::EntityHashMap, prelude::*};

use super::{Host, Problems, Runtimes};
use crate::{ParticleProblem, ParticleSystem, ProblemOutcome, backend::Frame};

#[derive(Clone)]
pub(crate) struct Drawable {
    pub frame: Frame,
    /// Equal in two drawables of one system only if their frames are.
    pub serial: u64,
    /// The point of the world that the frame's positions are measured from.
    pub anchor: Vec3,
    pub radius: f32,
    pub layers: RenderLayers,
    /// The system's revision and the blend that the frame was made from.
    source: (u64, f32),
}

/// What there is to draw. Only an app with a renderer has this resource.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Drawables {
    #[deref]
    systems: EntityHashMap<Drawable>,
    made: u64,
}

pub(super) fn publish(
    systems: Query<(Entity, &InheritedVisibility, Option<&RenderLayers>), With<ParticleSystem>>,
    mut drawables: ResMut<Drawables>,
    mut runtimes: ResMut<Runtimes>,
    mut host: ResMut<Host>,
    mut problems: ResMut<Problems>,
    fixed: Res<Time<Fixed>>,
) {
    let mut earlier = std::mem::take(&mut drawables.systems);
    for (entity, _, layers) in systems.iter().filter(|(_, visible, _)| visible.get()) {
        let Some(runtime) = runtimes.get_mut(&entity) else { continue };
        let Some(store) = runtime.store.as_mut().filter(|store| !store.is_empty()) else {
            continue;
        };
        let blend = if runtime.in_motion { fixed.overstep_fraction().min(1.0) } else { 1.0 };
        let source = (runtime.revision, blend);

        let (frame, serial) = match earlier.remove(&entity).filter(|old| old.source == source) {
            Some(old) => (old.frame, old.serial),
            None => match store.frame(blend) {
                Ok(frame) => {
                    drawables.made += 1;
                    (frame, drawables.made)
                }
                Err(error) => {
                    if let Some(error) = host.absorb(error) {
                        problems.tell(ParticleProblem::of(
                            entity,
                            error,
                            ProblemOutcome::NotDrawing,
                        ));
                    }
                    continue;
                }
            },
        };
        let (anchor, radius) = (runtime.anchor, store.params.radius);
        let layers = layers.cloned().unwrap_or_default();
        drawables
            .systems
            .insert(entity, Drawable { frame, serial, anchor, radius, layers, source });
    }
}
