//! Shows stains on a `StandardMaterial`. A child entity draws the mesh again with a copy of that
//! material, where it is stained. So the user's own components stay as they are, and a clean mesh
//! costs nothing.

use bevy::{
    asset::embedded_asset,
    camera::visibility::{NoFrustumCulling, RenderLayers, VisibilityRange},
    light::{NotShadowCaster, NotShadowReceiver},
    material::OpaqueRendererMethod,
    mesh::{morph::MeshMorphWeights, skinning::SkinnedMesh},
    pbr::{ExtendedMaterial, Lightmap, MaterialExtension},
    platform::collections::HashSet,
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        erased_render_asset::ErasedRenderAssetPlugin, render_resource::AsBindGroup,
    },
    shader::{ShaderRef, load_shader_library},
};

use crate::{
    collision::scene_meshes::NotSolid,
    stains::{map::StainMap, texture},
};

/// In units of the depth buffer's precision.
const DEPTH_BIAS: f32 = 32.0;
const SHADER: &str = "embedded://bevy_cuda_particles/stains/overlay.wgsl";

#[derive(Asset, AsBindGroup, Clone, Reflect)]
struct StainLayer {
    #[texture(100, sample_type = "u_int")]
    stains: Handle<Image>,
}

impl MaterialExtension for StainLayer {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

type Stained = ExtendedMaterial<StandardMaterial, StainLayer>;

/// A copy that is cloned or loaded keeps this, so that it is despawned and is never a collider.
#[derive(Component, Clone, Reflect)]
#[reflect(Component, no_auto_register)]
#[relationship(relationship_target = Overlaid)]
#[require(NotSolid, NotShadowCaster, Transform, Visibility)]
struct OverlayOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = OverlayOf, linked_spawn)]
struct Overlaid(Entity);

/// Call once the app is known to have a renderer.
pub(crate) fn finish(app: &mut App) {
    load_shader_library!(app, "stains.wgsl");
    embedded_asset!(app, "overlay.wgsl");
    let mirrors = (
        (mirror::<Mesh3d>, mirror::<SkinnedMesh>, mirror::<MeshMorphWeights>, mirror::<Lightmap>),
        (mirror::<RenderLayers>, mirror::<VisibilityRange>, mirror::<NotShadowReceiver>),
    );
    let showing = (texture::publish, keep_overlays).chain();
    app.add_plugins(MaterialPlugin::<Stained>::default())
        .register_type::<OverlayOf>()
        .init_resource::<texture::Uploads>()
        .add_systems(
            // After the game's own changes, and before Bevy looks for new meshes in `PostUpdate`.
            SpawnScene,
            (showing, mirrors)
                .chain()
                .run_if(any_with_component::<StainMap>.or_else(any_with_component::<OverlayOf>)),
        );
    // Bevy does not finish a plugin that is added this late.
    ErasedRenderAssetPlugin::<MeshMaterial3d<Stained>>::default().finish(app);
    app.sub_app_mut(RenderApp)
        .init_resource::<texture::Uploads>()
        .add_systems(RenderStartup, |mut uploads: ResMut<texture::Uploads>| {
            uploads.is_device_new = true
        })
        .add_systems(ExtractSchedule, texture::extract)
        .add_systems(Render, texture::upload.in_set(RenderSystems::PrepareResources));
}

/// An opaque material is drawn whole. Over any other, only the paint is.
fn stained(base: &StandardMaterial, stains: Handle<Image>) -> Stained {
    let alpha_mode = match base.alpha_mode {
        _ if base.specular_transmission > 0.0 => AlphaMode::Blend,
        AlphaMode::Opaque => AlphaMode::Mask(0.0),
        AlphaMode::Mask(cutoff) => AlphaMode::Mask(cutoff),
        AlphaMode::AlphaToCoverage => AlphaMode::Mask(0.5),
        _ => AlphaMode::Blend,
    };
    // Bevy also adds the bias to the distance by which it sorts blended meshes.
    let bias = if alpha_mode == AlphaMode::Blend { 1.0 } else { DEPTH_BIAS };
    let base = StandardMaterial {
        alpha_mode,
        specular_transmission: 0.0,
        depth_bias: base.depth_bias + bias,
        opaque_render_method: OpaqueRendererMethod::Forward,
        ..base.clone()
    };
    ExtendedMaterial { base, extension: StainLayer { stains } }
}

type Source = (
    Entity,
    Ref<'static, StainMap>,
    Ref<'static, MeshMaterial3d<StandardMaterial>>,
    Option<&'static Overlaid>,
    Has<SkinnedMesh>,
);

/// Gives each stained mesh an overlay with its present material and texture.
fn keep_overlays(
    sources: Query<Source>,
    overlays: Query<(Entity, &OverlayOf, Option<&MeshMaterial3d<Stained>>)>,
    (bases, mut materials): (Res<Assets<StandardMaterial>>, ResMut<Assets<Stained>>),
    mut events: MessageReader<AssetEvent<StandardMaterial>>,
    mut commands: Commands,
) {
    let modified = HashSet::<_>::from_iter(events.read().filter_map(|event| match event {
        AssetEvent::Modified { id } => Some(*id),
        _ => None,
    }));
    for (overlay, source, _) in &overlays {
        if !sources.get(source.0).is_ok_and(|own| !own.1.bricks.all.is_empty()) {
            commands.entity(overlay).despawn();
        }
    }
    for (entity, map, material, overlaid, has_skin) in &sources {
        let (Some(base), Some(image), false) =
            (bases.get(&*material), &map.image, map.bricks.all.is_empty())
        else {
            continue;
        };
        if let Some((.., Some(own))) = overlaid.and_then(|own| overlays.get(own.0).ok()) {
            if map.is_changed() || material.is_changed() || modified.contains(&material.id()) {
                _ = materials.insert(own, stained(base, image.clone()));
            }
        } else {
            let own = MeshMaterial3d(materials.add(stained(base, image.clone())));
            commands
                .spawn((OverlayOf(entity), ChildOf(entity), own))
                .insert_if(NoFrustumCulling, || has_skin);
        }
    }
}

/// Keeps a component of each overlay the same as its mesh's.
fn mirror<C: Component + Clone>(
    overlays: Query<(Entity, &OverlayOf, Has<C>)>,
    sources: Query<Ref<C>>,
    mut commands: Commands,
) {
    for (overlay, source, has_own) in &overlays {
        match sources.get(source.0) {
            Ok(own) if own.is_changed() || !has_own => {
                _ = commands.entity(overlay).try_insert(C::clone(&own))
            }
            Err(_) if has_own => _ = commands.entity(overlay).try_remove::<C>(),
            _ => {}
        }
    }
}
