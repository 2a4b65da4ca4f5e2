//! Knowing when a picture is complete. Bevy leaves out whatever still lacks its pipeline.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor},
    },
};

/// Counts the frames in a row in which no render pipeline was waiting.
#[derive(Resource, Clone, Default)]
pub struct Settled(Arc<AtomicU32>);

impl Settled {
    pub fn is_settled(&self) -> bool {
        self.0.load(Ordering::Relaxed) >= 4
    }
}

pub fn plugin(app: &mut App) {
    let settled = Settled::default();
    app.insert_resource(settled.clone());
    let count = move |cache: Res<PipelineCache>| {
        // On a GL without compute shaders, some of Bevy's compute pipelines wait forever.
        let mut waiting = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id));
        if waiting.any(|pipeline| {
            matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
        }) {
            settled.0.store(0, Ordering::Relaxed);
        } else {
            settled.0.fetch_add(1, Ordering::Relaxed);
        }
    };
    app.sub_app_mut(RenderApp).add_systems(Render, count.in_set(RenderSystems::Cleanup));
}
