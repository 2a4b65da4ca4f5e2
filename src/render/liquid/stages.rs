//! The pipelines of clear liquid, in pass order.

use bevy::render::render_resource::{binding_types::*, *};

use super::layers::{COLORS, SHARES, read_layers};
use crate::render::pipelines::{ADD, Input, PipelineSpec, Variant, define, set_blend, set_targets};

/// Makes a pipeline add to `targets` of the volume layers.
fn sum_into(descriptor: &mut RenderPipelineDescriptor, variant: Variant, targets: usize) {
    read_layers(descriptor, variant);
    set_targets(descriptor, &vec![COLORS; targets]);
    set_blend(descriptor, BlendState { color: ADD, alpha: ADD }, false);
    descriptor.depth_stencil = None;
}

pub(super) static FRONT: PipelineSpec = PipelineSpec {
    name: "particle liquid front",
    shader: "liquid/front.wgsl",
    fragment: "front",
    input: Input::Mesh,
    lit: false,
    adjust: |descriptor, _| set_targets(descriptor, &[COLORS; 3]),
};

pub(super) static THICKNESS: PipelineSpec = PipelineSpec {
    name: "particle liquid thickness",
    shader: "liquid/volume.wgsl",
    fragment: "thickness",
    adjust: |descriptor, variant| {
        define(descriptor, "SUMS_THICKNESS");
        sum_into(descriptor, variant, 1);
    },
    ..FRONT
};

pub(super) static FOAM: PipelineSpec = PipelineSpec {
    name: "particle liquid foam",
    shader: "liquid/foam.wgsl",
    fragment: "shade",
    input: Input::Vertices,
    lit: false,
    adjust: |descriptor, variant| sum_into(descriptor, variant, 1),
};

pub(super) static SAMPLES: PipelineSpec = PipelineSpec {
    name: "particle liquid colors",
    shader: "liquid/volume.wgsl",
    fragment: "sample_colors",
    adjust: |descriptor, variant| sum_into(descriptor, variant, 2),
    ..FOAM
};

pub(super) static SHADE: PipelineSpec = PipelineSpec {
    name: "particle liquid shading",
    shader: "liquid/shade.wgsl",
    fragment: "shade",
    input: Input::Screen,
    lit: true,
    adjust: |descriptor, variant| {
        read_layers(descriptor, variant);
        set_targets(descriptor, &[COLORS, SHARES]);
        (descriptor.depth_stencil, descriptor.multisample.count) = (None, 1);
    },
};

/// The two textures that composite.wgsl reads.
pub(super) fn pair_layout() -> BindGroupLayoutDescriptor {
    let texture = || texture_2d(TextureSampleType::Float { filterable: false });
    let entries =
        BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, (texture(), texture()));
    BindGroupLayoutDescriptor::new("particle liquid composite", &entries)
}

/// Makes an unlit pipeline blend a pair of textures into the view's target.
pub(super) fn over_target(
    descriptor: &mut RenderPipelineDescriptor,
    variant: Variant,
    blend: BlendState,
) {
    descriptor.layout.push(pair_layout());
    set_targets(descriptor, &[variant.key.target_format()]);
    set_blend(descriptor, blend, false);
}

pub(super) static COMPOSITE: PipelineSpec = PipelineSpec {
    name: "particle liquid composite",
    shader: "liquid/composite.wgsl",
    fragment: "composite",
    input: Input::Screen,
    lit: false,
    adjust: |descriptor, variant| {
        over_target(descriptor, variant, BlendState::PREMULTIPLIED_ALPHA_BLENDING)
    },
};

/// For a view in which nothing more is drawn behind the surface.
pub(super) static COMPOSITE_WITH_DEPTH: PipelineSpec = PipelineSpec {
    name: "particle liquid composite with depth",
    adjust: |descriptor, variant| {
        (COMPOSITE.adjust)(descriptor, variant);
        set_blend(descriptor, BlendState::PREMULTIPLIED_ALPHA_BLENDING, true);
    },
    ..COMPOSITE
};
