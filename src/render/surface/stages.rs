//! The pipelines of the liquid surface, in pass order.

use bevy::render::render_resource::{binding_types::*, *};

use crate::render::pipelines::{Input, PipelineSpec, define, set_blend, set_targets};

/// The formats of the layers. See layers.wgsl.
pub(super) const DISTANCES: TextureFormat = TextureFormat::Rg32Uint;
pub(super) const COLORS: TextureFormat = TextureFormat::Rgba16Float;

pub(super) fn layers_layout() -> BindGroupLayoutDescriptor {
    let layer = || texture_2d(TextureSampleType::Float { filterable: false });
    let scene = texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (
        texture_2d(TextureSampleType::Uint),
        layer(),
        layer(),
        layer(),
        scene,
        sampler(SamplerBindingType::Filtering),
    );
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries);
    BindGroupLayoutDescriptor::new("particle surface layers", &entries)
}

/// Binds the layers in the group after the draw uniform.
fn read_layers(descriptor: &mut RenderPipelineDescriptor) {
    let group = descriptor.layout.len() as u32;
    define(descriptor, bevy::shader::ShaderDefVal::UInt("LAYERS_GROUP".into(), group));
    descriptor.layout.push(layers_layout());
}

fn over_screen(
    descriptor: &mut RenderPipelineDescriptor,
    targets: &[TextureFormat],
    definitions: &[&str],
) {
    read_layers(descriptor);
    set_targets(descriptor, targets);
    descriptor.depth_stencil = None;
    definitions.iter().for_each(|&definition| define(descriptor, definition));
}

pub(super) static FRONT: PipelineSpec = PipelineSpec {
    name: "particle surface front",
    shader: "surface/splat.wgsl",
    fragment: "front",
    input: Input::Detailed,
    lit: false,
    adjust: |descriptor, _| {
        define(descriptor, "FRONT");
        set_targets(descriptor, &[DISTANCES, COLORS, COLORS]);
    },
};

pub(super) static THICKNESS: PipelineSpec = PipelineSpec {
    name: "particle surface thickness",
    fragment: "thickness",
    adjust: |descriptor, _| {
        let add = BlendComponent { dst_factor: BlendFactor::One, ..BlendComponent::REPLACE };
        set_targets(descriptor, &[COLORS]);
        set_blend(descriptor, BlendState { color: add, alpha: add }, false);
    },
    ..FRONT
};

pub(super) static COPY: PipelineSpec = PipelineSpec {
    name: "particle surface copy",
    shader: "surface/smooth.wgsl",
    fragment: "copy_scene",
    input: Input::Screen,
    lit: false,
    adjust: |descriptor, _| over_screen(descriptor, &[COLORS], &[]),
};

const fn smoothing(
    name: &'static str,
    adjust: fn(&mut RenderPipelineDescriptor, bevy::pbr::MeshPipelineKey),
) -> PipelineSpec {
    PipelineSpec { name, fragment: "smooth_layers", adjust, ..COPY }
}

/// Two iterations of a separable filter. The first iteration also smooths color and thickness.
pub(super) static SMOOTHING: [PipelineSpec; 4] = [
    smoothing("particle surface smoothing 1", |descriptor, _| {
        over_screen(descriptor, &[DISTANCES, COLORS, COLORS], &["ACROSS", "COLORS"])
    }),
    smoothing("particle surface smoothing 2", |descriptor, _| {
        over_screen(descriptor, &[DISTANCES, COLORS, COLORS], &["COLORS"])
    }),
    smoothing("particle surface smoothing 3", |descriptor, _| {
        over_screen(descriptor, &[DISTANCES], &["ACROSS"])
    }),
    smoothing("particle surface smoothing 4", |descriptor, _| {
        over_screen(descriptor, &[DISTANCES], &[])
    }),
];

pub(super) static SHADE: PipelineSpec = PipelineSpec {
    name: "particle surface",
    shader: "surface/shade.wgsl",
    fragment: "shade",
    input: Input::Screen,
    lit: true,
    adjust: |descriptor, _| {
        read_layers(descriptor);
        set_blend(descriptor, BlendState::PREMULTIPLIED_ALPHA_BLENDING, true);
    },
};

pub(super) static FOAM: PipelineSpec = PipelineSpec {
    name: "particle foam",
    shader: "surface/foam.wgsl",
    input: Input::Diffuse,
    adjust: |descriptor, _| {
        read_layers(descriptor);
        set_blend(descriptor, BlendState::PREMULTIPLIED_ALPHA_BLENDING, false);
    },
    ..SHADE
};
