//! Disables the parts of Bevy's prepasses that wgpu does not support on GL.
//!
//! wgpu cannot copy a depth texture on GL, which would log an error every frame. Nor can it create
//! a multisampled texture that a shader reads, which would leave the whole image blank.

use bevy::{
    core_pipeline::prepass::{DepthPrepass, MotionVectorPrepass, NormalPrepass},
    prelude::*,
};

type WithDepth = (With<DepthPrepass>, With<Msaa>);
type WithOthers = Or<(With<NormalPrepass>, With<MotionVectorPrepass>)>;

/// Changes only the render world's copies of the cameras.
pub(super) fn drop_unsupported(
    world: &mut World,
    with_depth: &mut QueryState<Entity, WithDepth>,
    others: &mut QueryState<&mut Msaa, WithOthers>,
) {
    for camera in with_depth.iter(world).collect::<Vec<_>>() {
        world.entity_mut(camera).remove::<DepthPrepass>();
        warn_once!("On OpenGL, a `DepthPrepass` is left out, as no shader could read it.");
    }
    for mut msaa in others.iter_mut(world).filter(|msaa| **msaa != Msaa::Off) {
        *msaa = Msaa::Off;
        warn_once!("On OpenGL, a camera with a prepass has no MSAA. Give it `Msaa::Off`.");
    }
}
