//! This frame's draws: one for each look of each system, and one for its foam.

use bevy::{
    camera::visibility::RenderLayers,
    prelude::*,
    render::{
        render_resource::{binding_types::uniform_buffer, *},
        renderer::{RenderDevice, RenderQueue},
        view::{ViewUniform, ViewUniforms},
    },
};

use super::node::{Batch, Handoff};
use crate::{
    effects::foam::ParticleFoam,
    present::{
        drawables::{Appearance, Placement},
        frame_writer::Sections,
        look::{LookStyle, ParticleLook},
        look_groups::Group,
    },
};

/// The radius of a surface particle's shadow disc, in particle radii. A lattice of such discs has
/// no gaps.
const SURFACE_SHADOW: f32 = 1.42;

/// See `Draw` in particle.wgsl.
#[derive(ShaderType, Default)]
struct Uniform {
    color: Vec4,
    anchor: Vec3,
    radius: f32,
    size: f32,
    variation: f32,
    slots: u32,
    steps_per_frame: f32,
    roughness: f32,
    metallic: f32,
    emissive: f32,
    shadow: f32,
    shadow_size: f32,
    tint_depth: f32,
    clarity: f32,
    ior: f32,
    softness: f32,
    additive: f32,
    streak: f32,
    textured: f32,
}

impl Uniform {
    fn of(placement: Placement) -> Self {
        let Placement { anchor, radius, step_seconds, frame_seconds, .. } = placement;
        Self {
            anchor,
            radius,
            steps_per_frame: frame_seconds / step_seconds,
            shadow_size: 1.0,
            ..default()
        }
    }

    fn for_group(placement: Placement, &Group { slots, ref look, variation }: &Group) -> Self {
        let ParticleLook { size, roughness, metallic, emissive, shadow, .. } = *look;
        let shared = Self {
            size,
            variation,
            slots,
            roughness,
            metallic,
            emissive,
            shadow,
            ..Self::of(placement)
        };
        match &look.style {
            LookStyle::Spheres => shared,
            LookStyle::Surface(style) => Self {
                shadow_size: SURFACE_SHADOW,
                tint_depth: style.tint_depth,
                clarity: style.clarity,
                ior: style.ior,
                ..shared
            },
            LookStyle::Sprites(style) => Self {
                color: Vec4::splat(style.opacity),
                softness: style.softness,
                additive: style.additive.into(),
                streak: style.streak / placement.step_seconds,
                textured: style.texture.is_some().into(),
                ..shared
            },
        }
    }

    fn for_foam(placement: Placement, foam: &ParticleFoam) -> Self {
        Self { color: foam.color.to_linear().to_vec4(), size: foam.size, ..Self::of(placement) }
    }
}

pub(super) struct Draw {
    /// `None` for foam.
    pub look: Option<ParticleLook>,
    pub frame: wgpu::Buffer,
    pub sections: Sections,
    /// The position of the system's entity.
    pub origin: Vec3,
    /// The dynamic offset into the uniform buffer.
    pub offset: u32,
    layers: RenderLayers,
}

impl Draw {
    pub fn style(&self) -> Option<&LookStyle> {
        self.look.as_ref().map(|look| &look.style)
    }
}

#[derive(Resource, Default)]
pub(super) struct Draws {
    all: Vec<Draw>,
    uniforms: DynamicUniformBuffer<Uniform>,
    /// The bind groups of the draw uniforms, and of Bevy's view uniform alone. Present whenever
    /// there is a draw.
    pub bind_groups: Option<(BindGroup, BindGroup)>,
}

impl Draws {
    pub fn on(&self, layers: Option<&RenderLayers>) -> impl Iterator<Item = &Draw> {
        self.all.iter().filter(move |draw| draw.layers.intersects(layers.unwrap_or_default()))
    }

    fn push(&mut self, batch: &Batch, look: Option<&ParticleLook>, uniform: Uniform) {
        let Appearance { placement, layers, .. } = &batch.appearance;
        self.all.push(Draw {
            look: look.cloned(),
            frame: batch.frame.clone(),
            sections: placement.sections,
            origin: placement.origin,
            offset: self.uniforms.push(&uniform),
            layers: layers.clone(),
        });
    }
}

/// A bind group layout of one uniform at a dynamic offset.
pub(super) fn layout_of<T: ShaderType>(label: &'static str) -> BindGroupLayoutDescriptor {
    let entries =
        BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, uniform_buffer::<T>(true));
    BindGroupLayoutDescriptor::new(label, &entries)
}

pub(super) fn draw_layout() -> BindGroupLayoutDescriptor {
    layout_of::<Uniform>("particle draw")
}

pub(super) fn view_layout() -> BindGroupLayoutDescriptor {
    layout_of::<ViewUniform>("particle view")
}

pub(super) fn list(
    mut draws: ResMut<Draws>,
    handoff: Res<Handoff>,
    views: Res<ViewUniforms>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    draws.all.clear();
    draws.uniforms.clear();
    draws.bind_groups = None;
    let Some(view) = views.uniforms.binding().filter(|_| !handoff.batches.is_empty()) else {
        return;
    };
    for batch in &handoff.batches {
        let Appearance { placement, groups, foam, .. } = &batch.appearance;
        for group in groups {
            draws.push(batch, Some(&group.look), Uniform::for_group(*placement, group));
        }
        if let Some(foam) = foam.as_ref().filter(|_| placement.sections.diffuse > 0) {
            draws.push(batch, None, Uniform::for_foam(*placement, foam));
        }
    }
    draws.uniforms.write_buffer(&device, &queue);
    let bind = |layout: BindGroupLayoutDescriptor, binding| {
        device.create_bind_group(
            None,
            &cache.get_bind_group_layout(&layout),
            &BindGroupEntries::single(binding),
        )
    };
    draws.bind_groups =
        draws.uniforms.binding().map(|draw| (bind(draw_layout(), draw), bind(view_layout(), view)));
}
