//! Colliders that deform: meshes with a skin or morph targets, and meshes whose vertices change.
//!
//! The host follows each one's [`Keyframe`] from tick to tick, and bounds its extent and speed. The
//! device moves the vertices and refits the BVH, once a system needs them.

mod follower;
mod keyframe;
mod pacing;
mod posture;
pub(crate) mod refit;
mod template;

use std::sync::Arc;

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    math::bounding::BoundingVolume,
    platform::collections::HashMap,
    prelude::*,
};

use crate::{
    collision::{
        broad_phase::aabb_of, collider::SHAPE, extracted::ExtractedCollider, extractor::Extractor,
        mesh_entry::Vertices, mesh_source::LARGEST, placed::Placed, shape::ParticleShape,
    },
    common::{
        error::{ParticleError, Result},
        validate::each_in_range,
    },
};
use follower::Follower;
use keyframe::Keyframe;
use pacing::{Pacing, Timing};
use posture::{Posture, Postures};
use template::Template;

/// What is kept only while each tick uses it.
#[derive(Default)]
struct Kept {
    followers: EntityHashMap<Follower>,
    pacings: EntityHashMap<Pacing>,
    templates: HashMap<AssetId<Mesh>, Arc<Template>>,
}

/// One tick's change of an animation, over all its meshes.
#[derive(Default)]
struct Change {
    /// The meshes' places in the list of colliders.
    members: Vec<usize>,
    /// How far the animation has moved, if it has, and how far it is ahead of the colliders.
    distance: Option<f32>,
    gap: f32,
    timing: Timing,
    is_teleported: bool,
}

#[derive(Default)]
struct State {
    current: Kept,
    last: Kept,
    changes: EntityHashMap<Change>,
}

#[derive(SystemParam)]
pub(crate) struct Deformers<'w, 's> {
    postures: Postures<'w, 's>,
    state: Local<'s, State>,
}

/// Whether particles may soon reach a mesh, in its baked form or in its present one.
fn is_near(placed: &Placed<ExtractedCollider>, vertices: &Vertices, extractor: &Extractor) -> bool {
    let (solid, pose, [low, high]) = (&placed.item.solid, placed.movement.pose, vertices.corners);
    let (center, half) =
        (solid.shape.stretch * low.midpoint(high), solid.shape.stretch.abs() * (high - low) / 2.0);
    let moved =
        aabb_of([center - half, center + half]).transformed_by(pose.translation, pose.rotation);
    extractor.loading.zones.reach(
        moved.merge(&solid.aabb(pose)),
        placed.layers,
        2.0 * placed.movement.seconds,
    )
}

impl Deformers<'_, '_> {
    pub fn has_skin(&self, entity: Entity) -> bool {
        self.postures.skins.contains(entity)
    }

    /// Reads the animation of a mesh collider that is to have place `index` in the list. Returns whether
    /// the collider is ready. `last_tick` has the colliders of that tick.
    pub fn follow(
        &mut self,
        (index, placed): (usize, &Placed<ExtractedCollider>),
        id: AssetId<Mesh>,
        last_tick: &[Placed<ExtractedCollider>],
        extractor: &mut Extractor,
    ) -> Result<bool> {
        let Placed { entity, movement, item, .. } = placed;
        let (Some((vertices, has_moved)), Some(mesh), Some(device)) =
            (extractor.meshes.vertices(id), &item.solid.mesh, &extractor.meshes.backend.device)
        else {
            return Ok(true);
        };
        let Some(Posture { animation, joints, weights, is_fixed }) =
            self.postures.of(*entity, &vertices.now.topology, extractor)?
        else {
            extractor.wait_for(*entity, None);
            return Ok(false);
        };
        let State { current, last, changes } = &mut *self.state;
        let is_posed = !joints.is_empty() || !weights.is_empty();
        let is_moving = has_moved
            || !vertices.are_baked()
            || last.followers.get(entity).is_some_and(Follower::is_behind);
        let is_refitted = is_moving && vertices.can_refit() && is_near(placed, vertices, extractor);
        if !is_posed && !is_refitted {
            return Ok(true);
        }
        if !vertices.can_refit() {
            let range =
                format!("one of up to {} triangles", ParticleShape::MAX_DEFORMING_TRIANGLES);
            return Err(ParticleError::invalid(
                SHAPE,
                "a larger mesh with a skin or morphs",
                range,
            ));
        }

        let known = current.templates.get(&id).or(last.templates.get(&id));
        let template = match known.filter(|own| own.fits(&vertices.now.topology, device)) {
            Some(template) => template.clone(),
            None => Arc::new(Template::new(device, &vertices.now, &mesh.baked)?),
        };
        current.templates.insert(id, template.clone());
        template.check(joints.len())?;
        let earlier =
            last.followers.remove(entity).filter(|own| Arc::ptr_eq(&own.template, &template));
        let target = Keyframe::new(
            &template,
            &vertices.now.positions,
            joints,
            weights,
            earlier.as_ref().map(|own| &own.target),
        );
        let stretch = item.solid.shape.stretch;
        for corner in target.aabb(&template, stretch) {
            each_in_range(SHAPE, corner, -LARGEST..=LARGEST)?;
        }
        let mut follower = match earlier.filter(|own| own.target.matches(&target)) {
            Some(follower) => follower,
            None => {
                let was_there = |own: &Placed<ExtractedCollider>| {
                    own.entity == *entity
                        && own.item.solid.mesh.as_ref().is_some_and(|old| Arc::ptr_eq(old, mesh))
                };
                let start = match has_moved && !is_posed && last_tick.iter().any(was_there) {
                    true => Keyframe::new(&template, &vertices.before, vec![], vec![], None),
                    false => target.clone(),
                };
                Follower::new(device, template.clone(), start)?
            }
        };

        let change = changes.entry(animation).or_default();
        change.members.push(index);
        change.gap = change.gap.max(follower.shown.distance(&target, &template, stretch));
        change.is_teleported |= movement.teleported_from.is_some();
        if follower.target != target {
            let distance = follower.target.distance(&target, &template, stretch);
            change.distance = Some(distance.max(change.distance.unwrap_or(0.0)));
            change.timing = change.timing.max(match vertices.ticks {
                _ if is_fixed => Timing::Tick,
                ticks @ 1.. if !is_posed => Timing::PastTicks(ticks),
                _ => Timing::Frame,
            });
        }
        follower.target = target;
        current.followers.insert(*entity, follower);
        Ok(true)
    }

    /// Gives the colliders that were followed their deformations in this tick.
    pub fn advance(
        &mut self,
        list: &mut [Placed<ExtractedCollider>],
        is_restoring: bool,
        extractor: &mut Extractor,
    ) {
        let (State { current, last, changes }, seconds) =
            (&mut *self.state, extractor.poses.step_seconds());
        for (animation, change) in changes.drain() {
            let mut pacing = last
                .pacings
                .remove(&animation)
                .filter(|_| !change.is_teleported)
                .unwrap_or_default();
            if let Some(distance) = change.distance {
                pacing.note_change(distance, change.timing, &extractor.poses);
            }
            let share =
                pacing.advance(change.gap, seconds, is_restoring).filter(|_| !change.is_teleported);
            current.pacings.insert(animation, pacing);
            for index in change.members {
                let Placed { entity, item, .. } = &mut list[index];
                let follower = current.followers.get_mut(entity).expect("it was followed");
                let (deformation, was_needed) = follower.advance(share, seconds);
                deformation.reshape(&mut item.solid);
                // This early, the launches overlap with the last step. An error will recur when it is needed.
                if was_needed {
                    _ = deformation.queue();
                }
                item.deformation = Some(deformation);
            }
        }
        *last = std::mem::take(current);
    }
}
