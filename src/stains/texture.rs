//! Mirrors each [`StainMap`] in a texture, and uploads only what has changed.
//!
//! A row has one brick's nodes. Row 0 is a header, the next rows are a hash table with linear
//! probing, and the bricks follow. `stains.wgsl` reads it.

use bevy::{
    asset::RenderAssetUsages,
    math::I16Vec3,
    prelude::*,
    render::{
        MainWorld,
        render_asset::RenderAssets,
        render_resource::{
            Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension,
            TextureFormat,
        },
        renderer::RenderQueue,
        texture::GpuImage,
    },
};

use crate::stains::{
    bricks::{Bricks, MAX_BRICKS, NODES},
    map::StainMap,
};

type Texel = [u32; 2];

const MIN_ROOM: usize = 4;

/// Texels from the start of a row: a part of it, or whole rows.
struct Upload {
    image: Handle<Image>,
    row: usize,
    texels: Vec<Texel>,
}

/// In both worlds: the uploads that have not been made.
#[derive(Resource, Default)]
pub(super) struct Uploads {
    all: Vec<Upload>,
    /// Whether the renderer has a new device, whose textures are blank.
    pub is_device_new: bool,
}

fn table_rows(room: usize) -> usize {
    (2 * room.next_power_of_two()).div_ceil(NODES)
}

/// An entry holds a brick's key and its row, which is never 0.
fn table_of(bricks: &Bricks, rows: usize) -> Vec<Texel> {
    let mut table = vec![[0; 2]; rows * NODES];
    for (row, brick) in (1 + rows as u32..).zip(&bricks.all) {
        let I16Vec3 { x, y, z } = brick.key;
        let [x, y, z] = [x, y, z].map(|own| u32::from(own as u16));
        let hash = (x | y << 16).wrapping_mul(0x9e37_79b1) ^ z.wrapping_mul(0x85eb_ca6b);
        let place = (hash as usize >> 16..)
            .map(|place| place % table.len())
            .find(|&place| table[place][1] == 0);
        table[place.expect("the table is half empty")] = [x | y << 16, z | row << 16];
    }
    table
}

pub(super) fn publish(
    mut maps: Query<&mut StainMap>,
    mut images: ResMut<Assets<Image>>,
    mut uploads: ResMut<Uploads>,
) {
    let is_device_new = std::mem::take(&mut uploads.is_device_new);
    for mut map in &mut maps {
        let count = map.bricks.all.len();
        if is_device_new
            || map.image.is_none()
            || count > map.room
            || map.room > MIN_ROOM.max(8 * count)
        {
            map.room = (count + count / 2).next_power_of_two().clamp(MIN_ROOM, MAX_BRICKS);
            let size = Extent3d {
                width: NODES as u32,
                height: (1 + table_rows(map.room) + map.room) as u32,
                ..default()
            };
            let image = Image::new_uninit(
                size,
                TextureDimension::D2,
                TextureFormat::Rg32Uint,
                RenderAssetUsages::RENDER_WORLD,
            );
            (map.image, map.shown_clock, map.bricks.are_rearranged) =
                (Some(images.add(image)), -1.0, true);
            map.bricks.all.iter_mut().for_each(|brick| brick.is_dirty = true);
        }
        let StainMap { bricks, scale, image: Some(image), room, shown_clock, .. } =
            map.bypass_change_detection()
        else {
            continue;
        };
        let (rows, first) = (table_rows(*room), uploads.all.len());
        let mut write = |row: usize, texels: &[Texel]| match uploads.all[first..].last_mut() {
            Some(last) if last.row * NODES + last.texels.len() == row * NODES => {
                last.texels.extend_from_slice(texels)
            }
            _ => uploads.all.push(Upload { image: image.clone(), row, texels: texels.to_vec() }),
        };
        if std::mem::replace(shown_clock, bricks.clock) != bricks.clock {
            let [x, y, z, clock] = scale.extend(bricks.clock as f32).to_array().map(f32::to_bits);
            write(0, &[[x, y], [z, clock], [(rows * NODES) as u32, 0]]);
        }
        if std::mem::take(&mut bricks.are_rearranged) {
            write(1, &table_of(bricks, rows));
        }
        for (row, brick) in (1 + rows..).zip(&mut bricks.all) {
            if std::mem::take(&mut brick.is_dirty) {
                write(row, bytemuck::cast_slice(&*brick.nodes));
            }
        }
    }
}

pub(super) fn extract(mut main: ResMut<MainWorld>, mut uploads: ResMut<Uploads>) {
    let mut main = main.resource_mut::<Uploads>();
    uploads.all.append(&mut main.all);
    main.is_device_new |= std::mem::take(&mut uploads.is_device_new);
}

/// An upload waits for its texture, which its handle keeps alive.
pub(super) fn upload(
    mut uploads: ResMut<Uploads>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    uploads.all.retain(|Upload { image, row, texels }| {
        let Some(image) = images.get(image) else { return true };
        let target = TexelCopyTextureInfo {
            origin: Origin3d { y: *row as u32, ..default() },
            ..image.texture.as_image_copy()
        };
        let layout = TexelCopyBufferLayout {
            bytes_per_row: Some((NODES * size_of::<Texel>()) as u32),
            ..default()
        };
        let size = Extent3d {
            width: texels.len().min(NODES) as u32,
            height: texels.len().div_ceil(NODES) as u32,
            ..default()
        };
        queue.write_texture(target, bytemuck::cast_slice(texels), layout, size);
        false
    });
}
