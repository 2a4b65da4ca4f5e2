//! The broad phase: finds the colliders near each system's particles, with one BVH for all systems.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::{abi, collision::bvh, particles::layers::ParticleLayers};

/// An AABB that contains every valid `Transform` translation.
pub(crate) const EVERYWHERE: Aabb3d = Aabb3d { min: Vec3A::splat(-1e18), max: Vec3A::splat(1e18) };
/// The margin added to a zone when it is tested against a mesh that is not ready, in meters.
const NEAR: f32 = 1.0;

pub(crate) fn aabb_of([low, high]: [Vec3; 2]) -> Aabb3d {
    Aabb3d { min: low.into(), max: high.into() }
}

/// Inflates an AABB. Bounds that are too large or NaN are clamped to [`EVERYWHERE`].
pub(crate) fn inflated(aabb: Aabb3d, margin: f32) -> Aabb3d {
    Aabb3d {
        min: (aabb.min - margin).max(EVERYWHERE.min),
        max: (aabb.max + margin).min(EVERYWHERE.max),
    }
}

pub(crate) fn merged(aabbs: impl IntoIterator<Item = Aabb3d>) -> Option<Aabb3d> {
    aabbs.into_iter().reduce(|all, own| all.merge(&own))
}

#[derive(Default)]
pub(crate) struct Bvh {
    aabbs: Vec<[Vec3; 2]>,
    nodes: Vec<abi::BvhNode>,
}

impl Bvh {
    pub fn set(&mut self, aabbs: impl Iterator<Item = Aabb3d>) {
        let aabbs = Vec::from_iter(
            aabbs.map(|own| inflated(own, 0.0)).map(|own| [own.min.into(), own.max.into()]),
        );
        if aabbs != self.aabbs {
            (self.nodes, self.aabbs) = (bvh::of_single_items(&aabbs), aabbs);
        }
    }

    /// The indices of the AABBs that overlap `aabb`, in ascending order.
    pub fn overlapping(&self, aabb: Aabb3d) -> Vec<usize> {
        let mut found = Vec::new();
        bvh::for_each_overlapping(&self.nodes, [aabb.min.into(), aabb.max.into()], |k| {
            found.push(k)
        });
        found.sort_unstable();
        found
    }
}

/// An AABB in which particles exist, or are about to spawn.
#[derive(Clone, Copy)]
pub(crate) struct Zone {
    pub aabb: Aabb3d,
    pub layers: ParticleLayers,
    /// The particles' top speed.
    pub speed: f32,
    pub gravity: Vec3,
}

impl Zone {
    /// Whether the particles may come near `aabb` within `seconds`, on a ballistic path.
    pub fn reaches(&self, aabb: Aabb3d, layers: ParticleLayers, seconds: f32) -> bool {
        let fall = Vec3A::from(0.5 * self.gravity * seconds * seconds);
        let Aabb3d { min, max } = inflated(self.aabb, self.speed * seconds + NEAR);
        layers.meets(self.layers)
            && (min + fall.min(Vec3A::ZERO)).cmple(aabb.max).all()
            && aabb.min.cmple(max + fall.max(Vec3A::ZERO)).all()
    }
}

/// The zones of all systems.
#[derive(Default)]
pub(crate) struct Zones {
    zones: Vec<Zone>,
    /// A lazily built BVH over the zones, with their highest speed and strongest gravity.
    index: std::sync::OnceLock<(Bvh, f32, f32)>,
}

impl Zones {
    pub fn new(zones: Vec<Zone>) -> Self {
        Self { zones, index: default() }
    }

    pub fn reach(&self, aabb: Aabb3d, layers: ParticleLayers, seconds: f32) -> bool {
        let (bvh, speed, gravity) = self.index.get_or_init(|| {
            let most = |of: fn(&Zone) -> f32| self.zones.iter().map(of).fold(0.0, f32::max);
            let mut bvh = Bvh::default();
            bvh.set(self.zones.iter().map(|zone| zone.aabb));
            (bvh, most(|zone| zone.speed), most(|zone| zone.gravity.length()))
        });
        let near =
            bvh.overlapping(inflated(aabb, (speed + 0.5 * gravity * seconds) * seconds + NEAR));
        near.into_iter().any(|k| self.zones[k].reaches(aabb, layers, seconds))
    }
}

/// The world-space AABB of a system's particles, and their top speed.
#[derive(Clone, Copy, Default)]
pub(crate) struct ParticleAabb {
    /// `None` if there are no particles.
    pub aabb: Option<Aabb3d>,
    pub speed: f32,
}

impl ParticleAabb {
    pub const UNKNOWN: Self = Self { aabb: Some(EVERYWHERE), speed: 0.0 };

    pub fn saved(self) -> ([Vec3; 2], f32) {
        (
            self.aabb.map_or([Vec3::ONE, Vec3::ZERO], |own| [own.min.into(), own.max.into()]),
            self.speed,
        )
    }

    /// An inverted AABB (`low` above `high`) means that there are no particles.
    pub fn between([low, high]: [Vec3; 2], speed: f32) -> Self {
        Self {
            aabb: low.cmple(high).all().then(|| inflated(aabb_of([low, high]), 0.0)),
            speed: speed.min(1e18),
        }
    }

    /// Transforms the AABB along with teleported particles.
    pub(crate) fn shift(&mut self, by: Isometry3d) {
        self.aabb = self.aabb.map(|own| {
            let rounding = 1e-6 * own.min.abs().max(own.max.abs()).max_element();
            inflated(own.transformed_by(by.translation, by.rotation), rounding)
        });
    }

    pub fn include(&mut self, zone: &Zone) {
        *self = Self {
            aabb: merged(self.aabb.into_iter().chain([zone.aabb])),
            speed: self.speed.max(zone.speed),
        };
    }
}
