//! Particles as lit spheres: a quad each, ray-traced in the fragment shader for its true depth.

mod pass;
mod pipeline;

use bevy::{
    asset::embedded_asset,
    core_pipeline::{
        core_3d::{main_opaque_pass_3d, main_transparent_pass_3d},
        schedule::{Core3d, Core3dSystems, camera_driver},
    },
    pbr::{MeshPipelineSystems, main_transmissive_pass_3d},
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        renderer::{RenderGraph, RenderGraphSystems},
    },
};

pub(super) fn finish(app: &mut App) {
    embedded_asset!(app, "spheres.wgsl");
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, (pipeline::init.after(MeshPipelineSystems), pass::init))
        .add_systems(Render, pipeline::specialize.in_set(RenderSystems::Queue))
        .add_systems(
            RenderGraph,
            pass::write_placements
                .in_set(RenderGraphSystems::Render)
                .after(super::node::hand_over)
                .before(camera_driver),
        )
        .add_systems(
            Core3d,
            pass::draw
                .in_set(Core3dSystems::MainPass)
                .after(main_opaque_pass_3d)
                .before(main_transmissive_pass_3d)
                .before(main_transparent_pass_3d),
        );
}
