//! Screen-space fluid rendering (van der Laan, Green and Sainz 2009), with diffuse particles.
//!
//! All surfaces in a view share one set of layers. The scene's depth buffer is only depth-tested
//! and never sampled, because GL cannot sample it.

mod stages;

use bevy::{
    core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT,
    image::ToExtents,
    pbr::MeshPipelineKey,
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderContext, RenderDevice, ViewQuery},
        texture::TextureCache,
    },
};

use super::{
    draw_context::{DrawContext, ReadyPipeline, View, render_pass},
    draws::Draw,
};
use crate::present::look::{LookStyle, SurfaceStyle};
use stages::*;

fn style_of(draw: &Draw) -> Option<&SurfaceStyle> {
    match draw.style()? {
        LookStyle::Surface(style) => Some(style),
        _ => None,
    }
}

#[derive(Resource)]
pub(super) struct SceneSampler(Sampler);

impl FromWorld for SceneSampler {
    fn from_world(world: &mut World) -> Self {
        let linear = SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        };
        Self(world.resource::<RenderDevice>().create_sampler(&linear))
    }
}

/// One view's textures. The pairs are ping-pong buffers. See layers.wgsl.
struct Layers {
    distances: [TextureView; 2],
    colors: [TextureView; 2],
    thickness: [TextureView; 2],
    finish: TextureView,
    depth: TextureView,
    /// These are at the view's full resolution. The layers above may be at half.
    scene: TextureView,
    summed: TextureView,
    /// With MSAA, the multisampled target that resolves to `summed`.
    samples: Option<TextureView>,
}

impl Layers {
    fn new(
        size: UVec2,
        downsample: u32,
        samples: u32,
        cache: &mut TextureCache,
        device: &RenderDevice,
    ) -> Self {
        let small = size.map(|side| side.div_ceil(downsample));
        let mut layer = |size: UVec2, format: TextureFormat, sample_count: u32| {
            let mut usage = TextureUsages::RENDER_ATTACHMENT;
            usage.set(
                TextureUsages::TEXTURE_BINDING,
                sample_count == 1 && format.has_color_aspect(),
            );
            let descriptor = TextureDescriptor {
                label: Some("particle surface layer"),
                size: size.to_extents(),
                mip_level_count: 1,
                sample_count,
                dimension: TextureDimension::D2,
                format,
                usage,
                view_formats: &[],
            };
            cache.get(device, descriptor).default_view
        };
        let [distances, colors, thickness] =
            [DISTANCES, COLORS, COLORS].map(|format| [(); 2].map(|()| layer(small, format, 1)));
        Self {
            distances,
            colors,
            thickness,
            finish: layer(small, COLORS, 1),
            depth: layer(small, CORE_3D_DEPTH_FORMAT, 1),
            scene: layer(size, COLORS, 1),
            summed: layer(size, COLORS, 1),
            samples: (samples > 1).then(|| layer(size, COLORS, samples)),
        }
    }
}

fn cleared(view: &TextureView) -> Option<RenderPassColorAttachment<'_>> {
    Some(RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: None,
        ops: default(),
    })
}

pub(super) fn draw(
    view: ViewQuery<View>,
    mut textures: ResMut<TextureCache>,
    sampler: Res<SceneSampler>,
    drawing: DrawContext,
    mut context: RenderContext,
) {
    let view = view.into_inner();
    let Some((draws, key)) = drawing.work(&view, |draw| style_of(draw).is_some()) else { return };
    let plain = MeshPipelineKey::NONE;
    // Request every pipeline before returning for a missing one, so that they compile together.
    let (front, copy, shade) = (
        drawing.pipeline(&FRONT, plain),
        drawing.pipeline(&COPY, plain),
        drawing.pipeline(&SHADE, key),
    );
    let thickness =
        drawing.pipeline(&THICKNESS, MeshPipelineKey::from_msaa_samples(key.msaa_samples()));
    let smoothing = SMOOTHING.each_ref().map(|stage| drawing.pipeline(stage, plain));
    let foam = drawing
        .work(&view, |draw| draw.look.is_none())
        .and_then(|(draws, _)| Some((draws, drawing.pipeline(&FOAM, key)?)));
    let (Some(front), Some(thickness), Some(copy), Some(shade), Some(smoothing), Some(size)) = (
        front,
        thickness,
        copy,
        shade,
        smoothing.into_iter().collect::<Option<Vec<_>>>(),
        view.camera.physical_target_size,
    ) else {
        return;
    };

    let halved = draws.iter().filter_map(|draw| style_of(draw)).all(|style| style.half_resolution);
    let downsample = 1 + u32::from(halved);
    let layers = Layers::new(size, downsample, key.msaa_samples(), &mut textures, &drawing.device);
    let bind = |distances: usize, colors: usize, thickness: &TextureView, scene: &TextureView| {
        let entries = (
            &layers.distances[distances],
            &layers.colors[colors],
            thickness,
            &layers.finish,
            scene,
            &sampler.0,
        );
        drawing.bind(layers_layout(), &BindGroupEntries::sequential(entries))
    };

    let depth_ops = Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard });
    let depth =
        RenderPassDepthStencilAttachment { view: &layers.depth, depth_ops, stencil_ops: None };
    let targets = [&layers.distances[0], &layers.colors[0], &layers.finish].map(cleared);
    render_pass(&mut context, "particle_surface_front", &targets, Some(depth), |pass| {
        view.set_viewport(pass, downsample);
        front.bind_view(pass, view.offset);
        draws.iter().for_each(|draw| front.draw(pass, draw));
    });

    let mut target = cleared(layers.samples.as_ref().unwrap_or(&layers.summed));
    target.iter_mut().for_each(|target| {
        target.resolve_target = layers.samples.as_ref().map(|_| &*layers.summed)
    });
    let depth = view.depth.get_attachment(StoreOp::Store);
    render_pass(&mut context, "particle_surface_thickness", &[target], Some(depth), |pass| {
        view.set_viewport(pass, 1);
        thickness.bind_view(pass, view.offset);
        draws.iter().for_each(|draw| thickness.draw(pass, draw));
    });

    let mut over_screen =
        |name, pipeline: &ReadyPipeline, read: BindGroup, targets: &[&TextureView], downsample| {
            let targets: Vec<_> = targets.iter().copied().map(cleared).collect();
            render_pass(&mut context, name, &targets, None, |pass| {
                view.set_viewport(pass, downsample);
                pipeline.bind_view(pass, view.offset);
                pass.set_bind_group(2, &*read, &[]);
                pipeline.draw(pass, draws[0]);
            });
        };
    let read = bind(0, 0, &layers.summed, view.target.main_texture_view());
    over_screen("particle_surface_copy", &copy, read, &[&layers.scene], 1);
    for (turn, pipeline) in smoothing.iter().enumerate() {
        let (from, to) = (turn % 2, 1 - turn % 2);
        let (colors, thickness) = [(0, &layers.summed), (1, &layers.thickness[1])]
            .get(turn)
            .copied()
            .unwrap_or((0, &layers.thickness[0]));
        let targets = [&layers.distances[to], &layers.colors[to], &layers.thickness[to]];
        let targets = &targets[..if turn < 2 { 3 } else { 1 }];
        over_screen(
            "particle_surface_smoothing",
            pipeline,
            bind(from, colors, thickness, &layers.scene),
            targets,
            downsample,
        );
    }

    let smoothed = bind(0, 0, &layers.thickness[0], &layers.scene);
    let mut draw_lit = |name, pipeline: &ReadyPipeline, draws: &[&Draw]| {
        view.main_pass(&mut context, name, |pass| {
            pass.set_bind_group(3, &*smoothed, &[]);
            draws.iter().for_each(|draw| pipeline.draw(pass, draw));
        });
    };
    draw_lit("particle_surface_shading", &shade, &draws[..1]);
    foam.inspect(|(draws, pipeline)| draw_lit("particle_foam", pipeline, draws));
}
