//! A sparse volume of stains: a hash map of bricks, each of 8³ nodes. Neighboring bricks share a
//! layer of nodes, so that a sample needs one brick. Lengths are in cells.
//!
//! Drying writes nothing. A node holds the reading of a clock at which it will be dry.

use bevy::{math::I16Vec3, platform::collections::HashMap, prelude::*};
use bytemuck::{Pod, Zeroable};

const SIDE: i32 = 8;
const CELLS: f32 = (SIDE - 1) as f32;
pub(super) const NODES: usize = (SIDE * SIDE * SIDE) as usize;
/// The most bricks. Past it, those that were stained longest ago are dropped.
pub(super) const MAX_BRICKS: usize = 8_000;
/// The clock's advance while a wetness of 1 dries.
const WET: f32 = 256.0;
/// The clock is set back before it gets too large for a shader's floats.
const MAX_CLOCK: f64 = (1 << 20) as f64;
/// The low bits of a node's word: for +x, +y, +z, -x, -y and -z, whether a surface that faces mostly
/// that way shows the stain. This keeps a stain on its own side of a thin wall.
const FACING_BITS: u32 = 6;
/// A spot fades out over this fraction of its radius.
const EDGE: f32 = 0.36;
/// The least and the greatest radius of a spot, and its greatest reach along the normal.
const MIN_RADIUS: f32 = 1.5;
pub(super) const MAX_RADIUS: f32 = 64.0;
const MAX_HEIGHT: f32 = 4.0;

/// `stains.wgsl` reads this.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Node {
    /// The dry time, above the facing bits.
    word: u32,
    /// sRGB, and the fraction that is covered.
    paint: [u8; 4],
}

#[derive(Clone)]
pub(super) struct Brick {
    pub key: I16Vec3,
    pub nodes: Box<[Node; NODES]>,
    /// Whether the texture lacks its latest nodes.
    pub is_dirty: bool,
    /// The latest of its dry times, and the number of the last spot on it.
    dry_time: u32,
    serial: u64,
    has_paint: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub center: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    /// Above 1, it stays wet for a while before it begins to dry.
    pub wetness: f32,
    pub paint: Option<[u8; 3]>,
}

#[derive(Default)]
pub(super) struct Bricks {
    pub all: Vec<Brick>,
    indices: HashMap<I16Vec3, usize>,
    pub clock: f64,
    spots: u64,
    /// Whether bricks have come or gone since the texture's table was written.
    pub are_rearranged: bool,
}

fn key_at(position: Vec3) -> IVec3 {
    (position / CELLS).floor().as_ivec3()
}

fn node_index(node: IVec3) -> usize {
    (node.x + SIDE * (node.y + SIDE * node.z)) as usize
}

fn each_between(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
    (low.z..=high.z).flat_map(move |z| {
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec3::new(x, y, z)))
    })
}

impl Node {
    fn stain(&mut self, spot: &Spot, share: f32, clock: u32, facings: u32) {
        let (dry_time, old_facings) = (self.word >> FACING_BITS, self.word % (1 << FACING_BITS));
        let is_clean = dry_time <= clock && self.paint[3] == 0;
        let dry_time = dry_time.max(clock + (WET * share * spot.wetness) as u32);
        self.word = dry_time << FACING_BITS | facings | if is_clean { 0 } else { old_facings };
        let Some(color) = spot.paint else { return };
        let cover = (255.0 * share).max(self.paint[3].into());
        let mix = |k: usize| f32::from(self.paint[k]).lerp(color[k].into(), 255.0 * share / cover);
        self.paint = [mix(0), mix(1), mix(2), cover].map(|own| (own + 0.5) as u8);
    }
}

impl Bricks {
    /// Stains an ellipsoid that is flattened along the normal.
    pub fn add(&mut self, spot: Spot) {
        let (radius, normal) = (spot.radius.clamp(MIN_RADIUS, MAX_RADIUS), spot.normal);
        let height = radius.min(MAX_HEIGHT);
        let flattening = (radius / height).powi(2) - 1.0;
        let half_size = (radius * radius - (radius * radius - height * height) * normal * normal)
            .map(f32::sqrt);
        let (low, high) = ((spot.center - half_size).ceil(), (spot.center + half_size).floor());
        let facings = normal.cmpgt(Vec3::splat(-0.5)).bitmask()
            | normal.cmplt(Vec3::splat(0.5)).bitmask() << 3;
        let (clock, brick_reach) =
            (self.clock as u32, height + 0.5 * CELLS * normal.abs().element_sum());
        self.spots += 1;
        for key in each_between(key_at(low - 0.5), key_at(high + 0.5)) {
            let corner = key.as_vec3() * CELLS;
            let is_near = (corner + 0.5 * CELLS - spot.center).dot(normal).abs() < brick_reach;
            let Some(key) = I16Vec3::try_from(key).ok().filter(|_| is_near) else { continue };
            let [first, last] = [low, high]
                .map(|own| (own - corner).as_ivec3().clamp(IVec3::ZERO, IVec3::splat(SIDE - 1)));
            let (start, mut index) = (corner - spot.center, None);
            for node in each_between(first, last) {
                let offset = start + node.as_vec3();
                let squared = offset.length_squared() + flattening * offset.dot(normal).powi(2);
                if squared < 0.99 * radius * radius {
                    let share = ((1.0 - squared.sqrt() / radius) / EDGE).min(1.0);
                    let index = *index.get_or_insert_with(|| self.touch(key, &spot));
                    self.all[index].nodes[node_index(node)].stain(&spot, share, clock, facings);
                }
            }
        }
    }

    /// The index of a brick that a spot is about to change.
    fn touch(&mut self, key: I16Vec3, spot: &Spot) -> usize {
        let index = self.indices.get(&key).copied().unwrap_or_else(|| self.insert(key));
        let brick = &mut self.all[index];
        brick.dry_time = brick.dry_time.max(self.clock as u32 + (WET * spot.wetness) as u32);
        brick.has_paint |= spot.paint.is_some();
        (brick.is_dirty, brick.serial) = (true, self.spots);
        index
    }

    fn insert(&mut self, key: I16Vec3) -> usize {
        if self.all.len() == MAX_BRICKS {
            let mut serials = Vec::from_iter(self.all.iter().map(|own| own.serial));
            let oldest = *serials.select_nth_unstable(MAX_BRICKS / 32).1;
            self.remove(|own| own.serial <= oldest);
        }
        let (nodes, (is_dirty, dry_time, serial, has_paint)) =
            (Box::new([Node::default(); NODES]), default());
        self.all.push(Brick { key, nodes, is_dirty, dry_time, serial, has_paint });
        self.indices.insert(key, self.all.len() - 1);
        self.are_rearranged = true;
        self.all.len() - 1
    }

    fn remove(&mut self, is_gone: impl Fn(&Brick) -> bool) {
        for index in (0..self.all.len()).rev() {
            if is_gone(&self.all[index]) {
                self.indices.remove(&self.all.swap_remove(index).key);
                if let Some(moved) = self.all.get_mut(index) {
                    self.indices.insert(moved.key, index);
                    moved.is_dirty = true;
                }
                self.are_rearranged = true;
            }
        }
    }

    /// Takes this much wetness from every node.
    pub fn dry(&mut self, wetness: f32) {
        if self.all.iter().all(|own| f64::from(own.dry_time) <= self.clock && own.has_paint) {
            return;
        }
        self.clock += f64::from(WET * wetness);
        let clock = self.clock as u32;
        self.remove(|own| own.dry_time <= clock && !own.has_paint);
        if self.clock > MAX_CLOCK {
            self.clock -= f64::from(clock);
            for brick in &mut self.all {
                (brick.dry_time, brick.is_dirty) = (brick.dry_time.saturating_sub(clock), true);
                for Node { word, .. } in &mut *brick.nodes {
                    *word -= clock.min(*word >> FACING_BITS) << FACING_BITS;
                }
            }
        }
    }

    /// The wetness, and the paint as sRGB times its cover, with that cover. As in `stains.wgsl`.
    pub fn sample(&self, position: Vec3, normal: Vec3) -> (f32, Vec4) {
        let key = key_at(position);
        let index = I16Vec3::try_from(key).ok().and_then(|key| self.indices.get(&key));
        let Some(brick) = index.map(|&index| &self.all[index]) else { return default() };
        let local = position - key.as_vec3() * CELLS;
        let first = local.as_ivec3().clamp(IVec3::ZERO, IVec3::splat(SIDE - 2));
        let axis = normal.abs().max_position();
        let facing = 1 << (axis + 3 * usize::from(normal[axis] < 0.0));
        each_between(first, first + 1).fold((0.0, Vec4::ZERO), |(wetness, paint), node| {
            let own = brick.nodes[node_index(node)];
            let weight = (1.0 - (local - node.as_vec3()).abs()).element_product()
                * f32::from(own.word & facing != 0);
            let wet = ((own.word >> FACING_BITS) as f32 - self.clock as f32) / WET;
            let color = Vec4::from(own.paint.map(f32::from)) / 255.0;
            (wetness + weight * wet.clamp(0.0, 1.0), paint + weight * color.w * color.with_w(1.0))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spot(x: f32, paint: Option<[u8; 3]>) -> Spot {
        Spot { center: Vec3::new(x, 3.0, 3.0), normal: Vec3::Y, radius: 2.0, wetness: 1.0, paint }
    }

    #[test]
    fn a_full_volume_forgets_its_oldest_bricks() {
        let mut bricks = Bricks::default();
        let spots =
            Vec::from_iter((0..MAX_BRICKS + 500).map(|k| spot(CELLS * k as f32 + 3.0, None)));
        spots.iter().for_each(|&own| bricks.add(own));
        let is_wet = |own: &Spot| bricks.sample(own.center, Vec3::Y).0 == 1.0;
        let forgotten = spots.iter().take_while(|own| !is_wet(own)).count();
        assert!((500..800).contains(&forgotten) && spots[forgotten..].iter().all(is_wet));
    }

    #[test]
    fn setting_the_clock_back_changes_no_stain() {
        let mut bricks = Bricks::default();
        bricks.add(spot(30.0, Some([255, 0, 0])));
        bricks.clock = MAX_CLOCK - 1.0;
        bricks.add(spot(3.0, None));
        bricks.dry(0.25);
        assert!(bricks.clock < 1.0);
        let sample = |x| bricks.sample(spot(x, None).center, Vec3::Y);
        assert_eq!([sample(3.0), sample(30.0)], [(0.75, Vec4::ZERO), (0.0, Vec4::X + Vec4::W)]);
        bricks.dry(0.75);
        assert_eq!(bricks.all.len(), 1);
    }
}
