//! Placeholders for the shadow maps that wgpu cannot bind on GL.
//!
//! wgpu infers a GL texture's target from its layer count. It mistakes Bevy's array of one cube map
//! for a plain cube map, and an array of one 2D map for a plain 2D map. Binding either logs an
//! error every frame, and turns the light off. With a blank placeholder of the right target, the
//! light stays on but casts no shadow.

use bevy::{
    pbr::{LightEntity, ViewShadowBindings},
    prelude::*,
    render::{render_resource::*, renderer::RenderDevice},
};

/// A blank cube map array, and a blank 2D array.
#[derive(Resource)]
pub(super) struct BlankShadowMaps(TextureView, TextureView);

impl FromWorld for BlankShadowMaps {
    fn from_world(world: &mut World) -> Self {
        let blank = |layers, dimension| {
            let texture = world.resource::<RenderDevice>().create_texture(&TextureDescriptor {
                label: Some("blank shadow map"),
                size: Extent3d { width: 1, height: 1, depth_or_array_layers: layers },
                mip_level_count: 1,
                sample_count: 1,
                dimension: TextureDimension::D2,
                // New textures hold 0, which in Bevy's reversed depth is infinitely far.
                format: TextureFormat::Depth32Float,
                usage: TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            });
            texture.create_view(&TextureViewDescriptor { dimension: Some(dimension), ..default() })
        };
        Self(blank(12, TextureViewDimension::CubeArray), blank(2, TextureViewDimension::D2Array))
    }
}

pub(super) fn replace_misread_maps(
    mut views: Query<&mut ViewShadowBindings>,
    lights: Query<&LightEntity>,
    blank: Res<BlankShadowMaps>,
) {
    let is_point = |light: &LightEntity| matches!(light, LightEntity::Point { .. });
    for mut maps in &mut views {
        if maps.point_light_depth_texture.depth_or_array_layers() == 6 {
            maps.point_light_depth_texture_view = blank.0.clone();
            if lights.iter().any(is_point) {
                warn_once!(
                    "On OpenGL, a point light casts no shadow while it is the only one that has \
                     shadow maps. Enable them on a second point light."
                );
            }
        }
        let layers = maps.directional_light_depth_texture.depth_or_array_layers();
        if layers == 1 || layers.is_multiple_of(6) {
            maps.directional_light_depth_texture_view = blank.1.clone();
            if !lights.iter().all(is_point) {
                warn_once!(
                    "On OpenGL, directional and spot lights cast no shadows while their shadow maps \
                     number 1 or a multiple of 6. Change a `CascadeShadowConfig` by one cascade."
                );
            }
        }
    }
}
