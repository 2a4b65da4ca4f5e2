//! The pose and velocity that a fill or a burst inherits from its entity.

use bevy::prelude::*;

use crate::{
    collision::poses::{KINEMATIC_TOLERANCE, Poses, STEADY_CHANGE, Steadiness, Track},
    common::error::Result,
    particles::movement::Movement,
};

/// An entity's pose and velocity at the start of a step.
pub(crate) struct SpawnPose {
    pub pose: Isometry3d,
    pub stretch: Mat3,
    pub velocity: Vec3,
    pub angular_velocity: Vec3,
}

impl Poses<'_, '_> {
    /// The entity at the start of this tick's step, from the nearest tracked entity at or above it.
    /// `None` if its velocity will be known only in the next tick. A body's colliders run one step
    /// ahead of its `Transform`, and with `among_colliders` the entity does too.
    pub fn at_start(&mut self, entity: Entity, among_colliders: bool) -> Result<Option<SpawnPose>> {
        let (pose, stretch) = self.hierarchy.place(entity)?;
        let at_rest =
            SpawnPose { pose, stretch, velocity: Vec3::ZERO, angular_velocity: Vec3::ZERO };
        // An untracked entity that is moved and then used has been placed, and is not in motion.
        let is_followed =
            self.tracks.tracks.contains_key(&entity) || self.known_motion(entity).is_some();
        let (followed, moves) = self
            .nearest_tracked(self.hierarchy.self_and_ancestors(entity).skip((!is_followed).into()));
        let Some(link) = (if moves { Some(entity) } else { followed }) else {
            return Ok(Some(at_rest));
        };
        let movement = self.advance(link)?.0;
        let Track { steadiness, seen, .. } = self.tracks.tracks[&link];
        if steadiness == Steadiness::Unknown {
            return Ok(None);
        }
        let body = self
            .hierarchy
            .self_and_ancestors(entity)
            .find_map(|link| Some((link, self.known_motion(link)?)));
        if let Some((link, (motion, true))) = body.filter(|_| among_colliders) {
            let arm = Vec3::from(
                pose.translation - self.hierarchy.place(link)?.0.transform_point(motion.center),
            );
            return Ok(Some(SpawnPose {
                velocity: motion.velocity + motion.angular_velocity.cross(arm),
                angular_velocity: motion.angular_velocity,
                ..at_rest
            }));
        }
        if movement.from == seen {
            return Ok(Some(at_rest));
        }
        let own = movement.of_part(seen.inverse_mul(pose));
        let [velocity, angular_velocity] = [own.velocity, own.angular_velocity]
            .map(|part| part * f32::from(steadiness == Steadiness::Steady));
        Ok(Some(SpawnPose { pose: own.from, stretch, velocity, angular_velocity }))
    }

    /// The entity's current pose, scale and velocity. A move that its tracked speed cannot explain
    /// is a repositioning, and implies no velocity.
    pub fn now(&mut self, entity: Entity) -> Result<SpawnPose> {
        let (pose, stretch) = self.hierarchy.place(entity)?;
        let mut start =
            SpawnPose { pose, stretch, velocity: Vec3::ZERO, angular_velocity: Vec3::ZERO };
        let followed = self
            .hierarchy
            .self_and_ancestors(entity)
            .find(|link| self.tracks.tracks.contains_key(link));
        let Some(link) = followed else { return Ok(start) };
        let place = self.hierarchy.place(link)?.0.translation;
        let seconds = 2.0 * self.step_seconds().max(self.tracks.last_frame_seconds);
        let track = self.tracks.tracks.get_mut(&link).expect("it is followed");
        let Movement { velocity, angular_velocity, .. } = track.movement;
        let last_speed = Some(track.last_move.length() / track.movement.seconds)
            .filter(|&speed| speed < 2.0 * KINEMATIC_TOLERANCE);
        let most = velocity.length().max(last_speed.unwrap_or(0.0)) + STEADY_CHANGE;
        if place.distance(track.seen.translation) > most * seconds {
            track.placed |= link == entity && !track.teleported;
        } else if track.steadiness == Steadiness::Steady {
            (start.velocity, start.angular_velocity) = (
                velocity + angular_velocity.cross((pose.translation - place).into()),
                angular_velocity,
            );
        }
        Ok(start)
    }
}
