//! The uniform of one draw: its system's placement, and each material's finish.

use bevy::{prelude::*, render::render_resource::ShaderType};

use crate::{
    abi,
    present::{
        drawables::{Appearance, Placement},
        look::{LookStyle, ParticleLook},
        look_groups::Group,
    },
};

/// The scattering coefficient of what is opaque, per meter.
const OPAQUE: f32 = 1e9;
/// The index of refraction that gives `StandardMaterial`'s default reflectance.
const SOLID_IOR: f32 = 1.5;

/// See `Finish` in particle.wgsl.
#[derive(ShaderType, Clone, Copy, Default)]
pub(super) struct Finish {
    roughness: f32,
    metallic: f32,
    emissive: f32,
    shadow: f32,
    absorbance: f32,
    scattering: f32,
    ior: f32,
    ripples: f32,
    size: f32,
    variation: f32,
    padding: Vec2,
}

impl Finish {
    fn of(&Group { ref look, variation, .. }: &Group) -> Self {
        let ParticleLook { size, roughness, metallic, emissive, shadow, .. } = *look;
        let (scattering, ior) = (OPAQUE, SOLID_IOR);
        let solid = Self {
            roughness,
            metallic,
            emissive,
            shadow,
            scattering,
            ior,
            size,
            variation,
            ..default()
        };
        let LookStyle::Surface(style) = &look.style else { return solid };
        Self {
            absorbance: style.tint_depth.recip(),
            scattering: style.clarity.recip().min(OPAQUE),
            ior: style.ior,
            ripples: style.ripples,
            ..solid
        }
    }
}

/// One for each material slot.
type Finishes = [Finish; 16];
const _: () = assert!(abi::MAX_MATERIALS == 16);

/// See `Draw` in particle.wgsl.
#[derive(ShaderType, Clone, Copy, Default)]
pub(super) struct Uniform {
    pub color: Vec4,
    pub anchor: Vec3,
    pub radius: f32,
    pub carried_at: Vec3,
    pub slots: u32,
    pub steps_per_frame: f32,
    pub step_seconds: f32,
    pub seconds: f32,
    pub size: f32,
    pub softness: f32,
    pub additive: f32,
    pub streak: f32,
    pub textured: f32,
    pub map_from_local: Mat4,
    pub finishes: Finishes,
}

impl Uniform {
    /// What all of a system's draws share.
    pub fn of(Appearance { placement, groups, .. }: &Appearance) -> Self {
        let Placement {
            anchor,
            radius,
            velocity: carried_at,
            step_seconds,
            frame_seconds,
            seconds,
            ..
        } = *placement;
        let finishes = std::array::from_fn(|slot| {
            groups.iter().find(|group| group.slots >> slot & 1 != 0).map_or(default(), Finish::of)
        });
        let steps_per_frame = frame_seconds / step_seconds;
        Self {
            anchor,
            radius,
            carried_at,
            steps_per_frame,
            step_seconds,
            seconds,
            finishes,
            ..default()
        }
    }
}
