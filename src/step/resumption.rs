//! The motion of a restored system and its scene, in the first step after the restore.
//!
//! Velocities come from pose differences, and a restore is a discontinuity in the poses. An entity
//! near its saved pose continues from that pose. Any other entity counts as teleported, and is at
//! rest.

use bevy::prelude::*;

use crate::{
    particles::{
        layers::ParticleLayers,
        movement::{Movement, PoseDelta},
    },
    snapshot::contents::Contents,
    step::scene::ExtractedScene,
};

/// A change of pose counts as motion up to twice the saved pose delta plus this margin, in particle
/// radii and in radians.
const MARGIN: f32 = 4.0;
const TURN_TOLERANCE: f32 = 0.2;

/// The movements of a system's colliders, bodies and emitters, in the order of `Contents::movers`.
pub(crate) fn movers(
    scene: &mut ExtractedScene,
    system: Entity,
    layers: ParticleLayers,
) -> impl Iterator<Item = &mut Movement> {
    let colliders =
        scene.collision.colliders.iter_mut().map(|placed| (placed.layers, &mut placed.movement));
    let bodies =
        scene.collision.bodies.iter_mut().map(|placed| (placed.layers, &mut placed.movement));
    let emitters = scene.emitters.iter_mut().filter(move |placed| placed.item.system == system);
    let solids = colliders.chain(bodies).filter(move |(own, _)| own.meets(layers));
    solids.map(|(_, movement)| movement).chain(emitters.map(|placed| &mut placed.movement))
}

/// The movements as the restored system sees them. Other systems see the usual ones.
pub(crate) struct Resumption {
    pub own: Movement,
    layers: ParticleLayers,
    others: Vec<Movement>,
}

impl Resumption {
    /// Unless the restore `continues` a run, no change of pose counts as motion.
    pub(crate) fn new(
        contents: &Contents,
        continues: bool,
        (system, own, layers): (Entity, Movement, ParticleLayers),
        scene: &mut ExtractedScene,
    ) -> Self {
        let resume = |now: Movement, was: Option<&PoseDelta>| {
            let is_near = |was: &&PoseDelta| {
                let from = was.pose.get();
                continues
                    && from.translation.distance(now.pose.translation)
                        <= 2.0 * was.moved + MARGIN * contents.summary.radius
                    && from.rotation.angle_between(now.pose.rotation)
                        <= 2.0 * was.turned + TURN_TOLERANCE
            };
            let mut movement =
                now.between(was.filter(is_near).map_or(now.pose, |was| was.pose.get()), now.pose);
            movement.teleported_from = None;
            movement
        };
        let was = &contents.summary.own;
        let mut own = resume(own, Some(was));
        own.teleported_from = Some(was.pose.get()).filter(|&pose| pose != own.from);
        let others = movers(scene, system, layers).enumerate();
        let others = others.map(|(index, now)| resume(*now, contents.movers.get(index))).collect();
        Self { own, layers, others }
    }

    /// Swaps these movements with the scene's. A second call swaps them back.
    pub fn swap(&mut self, system: Entity, scene: &mut ExtractedScene) {
        for (usual, own) in movers(scene, system, self.layers).zip(&mut self.others) {
            std::mem::swap(usual, own);
        }
    }
}
