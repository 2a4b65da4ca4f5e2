//! The render world: the node that fills the vertex buffers, and the passes that draw from them.

mod node;
mod spheres;

use std::time::Duration;

use bevy::{
    core_pipeline::schedule::camera_driver,
    pbr::PbrPlugin,
    prelude::*,
    render::{
        MainWorld, RenderApp, RenderStartup,
        renderer::{RenderGraph, RenderGraphSystems},
    },
};

use crate::{
    CudaParticlesContext, ParticleSettings, ParticleStatus,
    sim::{Drawables, Problems},
};
use node::Handoff;

/// How long the node took in the last frame, on the render thread.
#[derive(Resource, Default)]
pub(crate) struct HandoffTime(pub Duration);

/// Sets drawing up, if the app has a renderer. Call it once every plugin is built.
pub(crate) fn finish(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    if !app.is_plugin_added::<PbrPlugin>() {
        return warn!("Particles are not drawn, because the app has no `PbrPlugin` to light them");
    }
    app.init_resource::<Drawables>().init_resource::<HandoffTime>();
    spheres::finish(app);
    app.sub_app_mut(RenderApp)
        .init_resource::<Handoff>()
        // This runs again after Bevy has replaced a lost device.
        .add_systems(RenderStartup, |mut handoff: ResMut<Handoff>| *handoff = default())
        .add_systems(ExtractSchedule, exchange)
        .add_systems(
            RenderGraph,
            node::hand_over.in_set(RenderGraphSystems::Render).before(camera_driver),
        );
}

/// Takes this frame's drawables from the main world, and leaves news of the last frame there.
fn exchange(mut main: ResMut<MainWorld>, mut handoff: ResMut<Handoff>) {
    let drawables = main.resource::<Drawables>().iter();
    handoff.incoming = drawables.map(|(&entity, drawable)| (entity, drawable.clone())).collect();
    handoff.cuda = main.get_resource::<CudaParticlesContext>().map(|context| context.0.clone());
    handoff.choice = main.resource::<ParticleSettings>().handoff;

    main.resource_mut::<HandoffTime>().0 = handoff.time;
    let Some(ladder) = &mut handoff.ladder else { return };
    main.resource_mut::<ParticleStatus>()
        .map_unchanged(|status| &mut status.handoff)
        .set_if_neq(ladder.route);
    for problem in ladder.problems.drain(..) {
        if problem.entity.is_none() {
            main.resource_mut::<ParticleStatus>().fallbacks.push(problem.error.clone());
        }
        main.resource_mut::<Problems>().tell(problem);
    }
}
