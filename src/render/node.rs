//! The hand-off node of the render graph. Once per frame, before any camera draws, it gets each
//! system's frame into its vertex buffer and each map's frame into its texture.

use std::{
    mem::discriminant,
    time::{Duration, Instant},
};

use bevy::{
    ecs::entity::EntityHashMap,
    platform::collections::HashSet,
    prelude::*,
    render::{
        render_asset::{ExtractedAssets, RenderAssets},
        render_resource::{Texture, TextureId},
        texture::GpuImage,
    },
};

use super::channels::{Channels, Upload};
use crate::{
    common::{error::Result, settings::HandoffChoice, status::HandoffRoute},
    present::{
        drawables::{Appearance, Drawable, MapDrawable},
        interop::{
            fallback::FallbackChain,
            renderer::Renderer,
            source::Source,
            target::{ImageTarget, Target},
        },
        map::ParticleMap,
    },
};

/// One system, ready to draw.
pub(super) struct Batch {
    pub frame: wgpu::Buffer,
    pub appearance: Appearance,
}

pub(super) struct Vertices {
    target: Box<dyn Target>,
    bytes: u64,
    /// The appearance of the last frame given to the target.
    appearance: Option<Appearance>,
}

impl Upload for Drawable {
    type Target = Vertices;

    fn fits(&self, target: &Vertices) -> bool {
        target.bytes == self.numbered.frame.capacity_bytes()
    }

    fn open(&self, chain: &FallbackChain, route: HandoffRoute) -> Result<Vertices> {
        let bytes = self.numbered.frame.capacity_bytes();
        Ok(Vertices { target: chain.open(route, bytes)?, bytes, appearance: None })
    }
}

impl Upload for (MapDrawable, &Texture) {
    type Target = (Box<dyn ImageTarget>, TextureId);

    fn fits(&self, (_, texture): &Self::Target) -> bool {
        *texture == self.1.id()
    }

    fn open(&self, chain: &FallbackChain, route: HandoffRoute) -> Result<Self::Target> {
        Ok((chain.open_image(route, (self.1, self.0.texels))?, self.1.id()))
    }
}

#[derive(Resource, Default)]
pub(super) struct Handoff {
    pub systems: EntityHashMap<Drawable>,
    pub maps: EntityHashMap<MapDrawable>,
    pub meshes: EntityHashMap<AssetId<Mesh>>,
    pub source: Source,
    pub choice: HandoffChoice,
    pub batches: Vec<Batch>,
    pub time: Duration,
    vertices: Channels<Vertices>,
    textures: Channels<(Box<dyn ImageTarget>, TextureId)>,
    pub chain: Option<FallbackChain>,
}

pub(super) fn hand_over(world: &mut World) {
    if world.resource::<Handoff>().chain.is_none() {
        let Some(renderer) = Renderer::of(world) else { return };
        let mut handoff = world.resource_mut::<Handoff>();
        handoff.chain = Some(FallbackChain::new(renderer, handoff.choice, handoff.source.clone()));
    }
    let start = Instant::now();
    world.resource_scope(|world, mut handoff: Mut<Handoff>| {
        let uploaded = &world.resource::<ExtractedAssets<GpuImage>>().added;
        handoff.deliver(world.resource(), uploaded);
        handoff.time = start.elapsed();
    });
}

impl Handoff {
    /// `uploaded` holds the images that Bevy has just overwritten. Draining releases each frame, so
    /// that the main world can reuse its buffer.
    fn deliver(&mut self, images: &RenderAssets<GpuImage>, uploaded: &HashSet<AssetId<Image>>) {
        let Some(chain) = &mut self.chain else { return };
        if discriminant(&chain.source) != discriminant(&self.source) {
            (self.vertices, self.textures) = default();
            chain.follow(self.source.clone());
        }
        self.batches.clear();
        self.vertices.serve(chain, self.systems.drain(), |channel, drawable| {
            let Drawable { numbered, appearance } = drawable.clone();
            let before = channel.target.appearance.replace(appearance.clone());
            let new_frame = channel.new_frame(&numbered);
            let shown = channel.target.target.advance(new_frame)?;
            let appearance = before.filter(|_| shown.behind).unwrap_or(appearance);
            self.batches.push(Batch { frame: shown.buffer.clone(), appearance });
            Ok(())
        });

        // A texture may be a frame or more behind its image.
        let maps = self.maps.drain().filter_map(|(entity, map)| {
            let image = images.get(map.image)?;
            let texels = ParticleMap::texels_of(&image.texture_descriptor).ok()?;
            (texels == (map.texels.size, map.texels.bytes))
                .then_some((entity, (map, &image.texture)))
        });
        self.textures.serve(chain, maps, |channel, (map, _)| {
            channel.serial.take_if(|_| uploaded.contains(&map.image));
            let new_frame = channel.new_frame(&map.numbered);
            channel.target.0.advance(new_frame)
        });
    }
}
