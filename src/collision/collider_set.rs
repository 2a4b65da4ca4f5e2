//! A step's colliders on the device: upload, collider passes, and impulse readback.

use bevy::prelude::*;

use crate::{
    abi::{self, passes, slots},
    collision::bvh,
    common::error::Result,
    compute::{download::Download, list::List},
    particles::{layout::Layout, storage::Particles},
};

/// Up to this many static sphere colliders are tested by brute force, which saves each soft sphere
/// two BVH traversals.
const MAX_PLAIN_BALLS: usize = 8;

/// The colliders of one system for one step.
#[derive(Default)]
pub(crate) struct StepColliders {
    pub colliders: Vec<abi::Collider>,
    /// Each collider's swept AABB.
    pub aabbs: Vec<[Vec3; 2]>,
    pub bodies: Vec<abi::BodyProxy>,
}

#[derive(Component, Default)]
pub(crate) struct ColliderSet {
    colliders: List<abi::Collider>,
    impulse_sums: List<abi::ImpulseSums>,
    bodies: List<abi::BodyProxy>,
    bvh: List<abi::BvhNode>,
    /// The AABBs that the BVH was built from, and its root AABB.
    aabbs: Vec<[Vec3; 2]>,
    aabb: abi::Aabb,
    /// Whether any collider moves, or has its impulse recorded.
    is_active: bool,
    /// Whether the colliders are just a few static spheres that record no impulse.
    pub are_static_spheres: bool,
    pub has_small_bodies: bool,
    pub has_enclosing_meshes: bool,
    /// The static colliders' shapes and poses: now, and at the last depenetration.
    resting: Vec<Option<(abi::Shape, abi::Pose)>>,
    searched: Vec<Option<(abi::Shape, abi::Pose)>>,
    returned_sums: Download<abi::ImpulseSums>,
    returned_bodies: Download<abi::BodyProxy>,
}

impl ColliderSet {
    /// Uploads the colliders, and binds them for the passes that follow.
    pub fn set(&mut self, particles: &mut Particles, step: &StepColliders) -> Result<()> {
        let StepColliders { colliders, aabbs, bodies } = step;
        let takes_impulses = colliders.iter().any(|own| own.moment_scale > 0.0);
        self.is_active = takes_impulses || colliders.iter().any(moves);
        self.has_small_bodies = colliders.iter().any(|own| own.volume > 0.0);
        self.has_enclosing_meshes =
            colliders.iter().any(|own| own.shape.inside != 0 || own.model != 0);
        self.are_static_spheres = !takes_impulses
            && colliders.len() <= MAX_PLAIN_BALLS
            && colliders.iter().all(|own| own.has_core == 0);

        provide_contacts(particles, !colliders.is_empty())?;
        let (device, buffers) = (&particles.device().clone(), &mut particles.buffers);
        if *aabbs != self.aabbs {
            self.aabbs.clear();
            let nodes = bvh::of_single_items(aabbs);
            self.bvh.set(device, &nodes)?;
            let root = nodes.first().copied().unwrap_or_default();
            self.aabb = abi::Aabb { low: root.low.position, high: root.high.position };
            self.aabbs.extend_from_slice(aabbs);
        }
        let sums = vec![default(); if takes_impulses { colliders.len() } else { 0 }];
        let colliders = self.marked_settled(colliders);
        buffers.bind(slots::COLLIDER_BVH, self.bvh.slice());
        buffers.bind(slots::IMPULSE_SUMS, self.impulse_sums.set(device, &sums)?);
        buffers.bind(slots::BODIES, self.bodies.set(device, bodies)?);
        buffers.bind(slots::COLLIDERS, self.colliders.set(device, &colliders)?);
        buffers.uniforms.collider_aabb = self.aabb;
        buffers.uniforms.has_active_colliders = self.is_active.into();
        Ok(())
    }

    /// Copies the colliders, leaving `is_settled` on those unchanged since the last depenetration.
    fn marked_settled(&mut self, colliders: &[abi::Collider]) -> Vec<abi::Collider> {
        let resting = |own: &abi::Collider| {
            (own.is_settled != 0 && own.body_index == abi::NO_BODY && !moves(own))
                .then_some((own.shape, own.to))
        };
        self.resting = colliders.iter().map(resting).collect();
        // A mesh may deform and come to rest again while the system is paused.
        for (searched, resting) in self.searched.iter_mut().zip(&self.resting) {
            searched.take_if(|_| resting.is_none());
        }
        let is_same =
            |k: usize| self.resting[k].is_some() && self.searched.get(k) == self.resting.get(k);
        // A model is settled only if all its parts are.
        let are_models_same = (0..colliders.len()).all(|k| colliders[k].model == 0 || is_same(k));
        let marked = colliders.iter().enumerate().map(|(k, own)| abi::Collider {
            is_settled: (is_same(k) && (own.model == 0 || are_models_same)).into(),
            ..*own
        });
        marked.collect()
    }

    pub fn len(&self) -> u32 {
        self.colliders.len()
    }

    pub fn is_empty(&self) -> bool {
        self.colliders.is_empty()
    }

    /// Depenetration, before a step: directs the particles that are inside solids toward open
    /// space.
    pub fn depenetrate(&mut self, particles: &mut Particles) -> Result<()> {
        self.searched.clone_from(&self.resting);
        if self.is_empty() || (self.are_static_spheres && particles.layout() == Layout::Spheres) {
            return Ok(());
        }
        // A particle that leaves a solid is new to its neighbors, like a spawned one.
        particles.has_newborn |= particles.layout().has_liquid();
        particles.run(passes::depenetrate())
    }

    /// The thread count for a pass over the near-collider list. A GPU gets fewer threads than the
    /// list may have entries, because idle blocks cost time.
    pub fn near_threads(&self, particles: &Particles) -> u32 {
        let count = if self.is_empty() { 0 } else { particles.count.max() };
        if particles.capabilities().is_simt { (count / 6).max(count.min(1 << 16)) } else { count }
    }

    /// Moves the colliders and rigid-body proxies to the end of the substep.
    pub fn advance(&mut self, particles: &mut Particles) -> Result<()> {
        if !self.is_active {
            return Ok(());
        }
        self.colliders.invalidate();
        self.bodies.invalidate();
        self.impulse_sums.invalidate();
        particles.run(passes::move_colliders())
    }

    pub fn request_impulses(&mut self, particles: &Particles) -> Result<()> {
        let room = (self.len() as usize).next_power_of_two();
        self.returned_sums.request(&particles.timeline, &self.impulse_sums.slice(), room)?;
        let room = (self.bodies.len() as usize).next_power_of_two();
        self.returned_bodies.request(&particles.timeline, &self.bodies.slice(), room)
    }

    /// Blocks until the last requested impulses have arrived.
    pub fn impulses(&self) -> Result<(&[abi::ImpulseSums], &[abi::BodyProxy])> {
        Ok((self.returned_sums.wait()?, self.returned_bodies.wait()?))
    }
}

fn moves(collider: &abi::Collider) -> bool {
    collider.path.moves() || collider.shape.speed > 0.0
}

/// Allocates the contact buffers for liquid and grains on first use. They are kept afterward.
fn provide_contacts(particles: &mut Particles, has_colliders: bool) -> Result<()> {
    if has_colliders && particles.layout() != Layout::Spheres {
        particles.buffers.ensure(slots::CONTACTS)?;
        particles.buffers.ensure(slots::NEARBY)?;
        particles.buffers.ensure(slots::NEAR_COLLIDERS)?;
    }
    particles.buffers.set_hidden(slots::NEARBY, !has_colliders);
    Ok(())
}
