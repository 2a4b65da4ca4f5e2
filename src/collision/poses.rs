//! Pose tracking: each entity's pose and velocity at each step, and teleport detection. A change
//! made outside the fixed loop is spread over the next frame's steps.

use bevy::{
    ecs::{
        change_detection::Tick,
        entity::EntityHashMap,
        system::{SystemChangeTick, SystemParam},
    },
    prelude::*,
};

use crate::{
    collision::{body::ParticleBody, collider::ParticleCollider},
    common::error::Result,
    particles::{
        events::TeleportParticles,
        hierarchy::Hierarchy,
        movement::{Change, Movement},
        space::Space,
        system::ParticleSystem,
    },
};

/// A move is a teleport if it is this much faster than the body's velocity explains, in m/s. A
/// kinematic body may be moved by its `Transform`, so it has the larger tolerance.
const DYNAMIC_TOLERANCE: f32 = 6.0;
pub(crate) const KINEMATIC_TOLERANCE: f32 = 30.0;
/// The tolerance for a dynamic body's rotation, in rad/s.
const TURN_TOLERANCE: f32 = 30.0;
/// Motion is steady while |Δvelocity| per step < speed / 2 + this, in m/s.
pub(crate) const STEADY_CHANGE: f32 = 2.0;

/// The physics engine's velocities for a body that particles do not move.
#[derive(Component, Clone, Copy)]
pub(crate) struct Kinematic {
    /// The velocity of the center of mass. `center` is that point in the body's frame.
    pub velocity: Vec3,
    pub angular_velocity: Vec3,
    pub center: Vec3,
}

pub(crate) struct Track {
    /// The movement in the last step that tracked the entity, and that step's tick.
    pub movement: Movement,
    tick: u64,
    /// The pose when the fixed loop last ended.
    settled: Isometry3d,
    /// The pose change from `settled` to the start of this frame's fixed loop.
    frame_change: Change,
    pub teleported: bool,
    /// The entity was repositioned, as while time is paused, so the move implies no velocity.
    pub placed: bool,
    /// The `Transform`'s world pose in the last tick, and the translation that led there.
    pub seen: Isometry3d,
    pub last_move: Vec3,
    pub steadiness: Steadiness,
}

/// Whether particles spawned on an entity may inherit its velocity.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Steadiness {
    Steady,
    /// The entity may have teleported.
    Sudden,
    /// The entity is new, on something that moves and was not tracked. The next tick will decide.
    Unknown,
}

#[derive(Resource, Default)]
pub(crate) struct Tracks {
    pub tracks: EntityHashMap<Track>,
    /// That of the last tick.
    space: Space,
    made: u64,
    tick: u64,
    /// The time given to this frame's fixed loop. 0 outside that loop.
    frame_seconds: f32,
    /// As `frame_seconds`, but kept outside the fixed loop.
    pub last_frame_seconds: f32,
    /// The ECS's time as this frame's fixed loop began, and as the last loop with a tick ended.
    loop_began: Tick,
    loop_ended: Tick,
}

impl Tracks {
    fn teleport(&mut self, entity: Entity, hierarchy: &Hierarchy) {
        for member in hierarchy.self_and_descendants(entity) {
            self.tracks.entry(member).and_modify(|track| track.teleported = true);
        }
    }
}

/// Tracks entity poses from step to step.
#[derive(SystemParam)]
pub(crate) struct Poses<'w, 's> {
    pub hierarchy: Hierarchy<'w, 's>,
    pub tracks: ResMut<'w, Tracks>,
    fixed: Res<'w, Time<Fixed>>,
    ticks: SystemChangeTick,
    bodies: Query<'w, 's, (Entity, AnyOf<(&'static ParticleBody, &'static Kinematic)>)>,
}

impl Poses<'_, '_> {
    /// Drops the tracks that the last tick did not use, and detects teleported bodies. Particle
    /// systems keep their tracks, since they may be stopped for a while.
    pub fn begin_tick(&mut self) {
        let Tracks { tracks, tick, space, .. } = &mut *self.tracks;
        if std::mem::replace(space, self.hierarchy.space()) != *space {
            tracks.values_mut().for_each(|track| track.placed = true);
        }
        tracks.retain(|&entity, track| {
            track.tick == *tick || self.hierarchy.systems.contains(entity)
        });
        *tick += 1;
        for (entity, _) in self.bodies.iter() {
            if self.has_jumped(entity) == Some(true) {
                self.tracks.teleport(entity, &self.hierarchy);
            }
        }
    }

    /// A body's velocities from its physics engine, and whether particles move the body.
    pub fn known_motion(&self, entity: Entity) -> Option<(Kinematic, bool)> {
        let (body, kinematic) = self.bodies.get(entity).ok()?.1;
        let of_body = |body: &ParticleBody| Kinematic {
            velocity: body.velocity,
            angular_velocity: body.angular_velocity,
            center: body.center_of_mass,
        };
        let space = self.hierarchy.space();
        let motion = body.map(|own| of_body(&own.in_space(space))).or(kinematic.copied())?;
        let is_finite = |part: &Vec3| part.abs().cmple(Vec3::splat(1e6)).all();
        [motion.velocity, motion.angular_velocity, motion.center]
            .iter()
            .all(is_finite)
            .then_some((motion, body.is_some()))
    }

    /// Teleport detection: whether a body moved farther than its velocity explains.
    fn has_jumped(&self, entity: Entity) -> Option<bool> {
        let (track, (motion, is_dynamic)) =
            (self.tracks.tracks.get(&entity)?, self.known_motion(entity)?);
        let Change { moved, turned } =
            Change::between(track.seen, self.hierarchy.place(entity).ok()?.0);
        let seconds = self.step_seconds().max(self.tracks.frame_seconds);
        let angular_velocity =
            motion.angular_velocity.length().max(track.movement.angular_velocity.length());
        let speed = motion.velocity.length() + angular_velocity * motion.center.length();
        Some(if is_dynamic {
            let most = 2.0 * speed.max(track.movement.velocity.length()) + DYNAMIC_TOLERANCE;
            moved.length() > most * seconds
                || turned.length() > (2.0 * angular_velocity + TURN_TOLERANCE) * seconds
        } else {
            moved.length().min(moved.distance(track.last_move))
                > (2.0 * speed + KINEMATIC_TOLERANCE) * seconds
        })
    }

    /// If the entity is fixed to a fast-rotating body: the movement of the rotation axis.
    pub fn rotation_axis(&mut self, entity: Entity, own: &Movement) -> Option<Movement> {
        let (root, motion) = self.nearest_body(entity)?;
        let body = self.advance(root).ok()?.0;
        let relative = own.relative_to(&body);
        let is_fixed = relative.velocity.length() + relative.angular_velocity.length()
            < 0.01 * motion.angular_velocity.length();
        is_fixed.then(|| {
            body.of_part(Isometry3d::from_translation(motion.center))
                .unwound(motion.angular_velocity)
        })
    }

    fn nearest_body(&self, entity: Entity) -> Option<(Entity, Kinematic)> {
        let mut links = self.hierarchy.self_and_ancestors(entity);
        links.find_map(|link| Some((link, self.known_motion(link)?.0)))
    }

    /// The nearest body at or above `entity`, and the pose of its center of mass.
    pub fn owner(&self, entity: Entity) -> Option<(Entity, Isometry3d)> {
        let (body, motion) = self.nearest_body(entity)?;
        Some((
            body,
            self.hierarchy.place(body).ok()?.0 * Isometry3d::from_translation(motion.center),
        ))
    }

    /// The first entity in `self_and_ancestors` whose motion is known, and whether any entity
    /// before it has moved.
    pub fn nearest_tracked(
        &self,
        self_and_ancestors: impl Iterator<Item = Entity>,
    ) -> (Option<Entity>, bool) {
        let mut moves = false;
        for link in self_and_ancestors {
            if self.tracks.tracks.contains_key(&link) || self.known_motion(link).is_some() {
                return (Some(link), moves);
            }
            moves |= self.hierarchy.has_moved(link);
        }
        (None, moves)
    }

    /// Starts a track. The initial velocity comes from the entity's body, or from its ancestors.
    fn first_track(&mut self, entity: Entity, seen: Isometry3d) -> Result<Track> {
        let seconds = self.step_seconds();
        let (velocity, angular_velocity, teleported_from) = default();
        let mut movement = Movement {
            serial: 0,
            from: seen,
            pose: seen,
            seconds,
            teleported_from,
            velocity,
            angular_velocity,
        };
        let (mut steadiness, mut frame_change) = (Steadiness::Steady, default());
        if let Some((motion, _)) = self.known_motion(entity) {
            let velocity =
                motion.velocity - motion.angular_velocity.cross(seen.rotation * motion.center);
            if velocity != Vec3::ZERO || motion.angular_velocity != Vec3::ZERO {
                movement = movement.arriving(seen, velocity, motion.angular_velocity);
            }
        } else {
            let (followed, moves) = self.nearest_tracked(self.hierarchy.self_and_ancestors(entity));
            steadiness = if moves { Steadiness::Unknown } else { Steadiness::Sudden };
            if let Some(link) = followed.filter(|_| !moves) {
                let ancestor = self.advance(link)?.0;
                let track = &self.tracks.tracks[&link];
                steadiness = track.steadiness;
                if steadiness == Steadiness::Steady && ancestor.from != ancestor.pose {
                    movement = Movement {
                        teleported_from,
                        ..ancestor.of_part(track.seen.inverse_mul(seen))
                    };
                    frame_change = track.frame_change;
                }
            }
        }
        self.tracks.made += 1;
        Ok(Track {
            movement: Movement { serial: self.tracks.made, ..movement },
            tick: self.tracks.tick,
            settled: seen,
            frame_change,
            teleported: false,
            placed: false,
            seen,
            last_move: movement.velocity * seconds,
            steadiness,
        })
    }

    pub fn step_seconds(&self) -> f32 {
        self.fixed.timestep().as_secs_f32()
    }

    /// Whether a change was made within a fixed loop, since the last tick.
    pub fn is_fixed(&self, changed: Tick) -> bool {
        let is_after = |time: Tick| changed.is_newer_than(time, self.ticks.this_run());
        let Tracks { frame_seconds, loop_began, loop_ended, .. } = *self.tracks;
        frame_seconds > 0.0
            && is_after(self.ticks.last_run())
            && (is_after(loop_began) || !is_after(loop_ended))
    }

    /// The seconds given to this frame's fixed loop, and those of them that remain after this step.
    pub fn frame_and_overstep(&self) -> (f32, f32) {
        let frame = self.tracks.frame_seconds;
        (frame, self.fixed.overstep().as_secs_f32().min(frame))
    }

    /// The entity's movement in this tick, and its scale and shear.
    pub fn advance(&mut self, entity: Entity) -> Result<(Movement, Mat3)> {
        let (mut pose, stretch) = self.hierarchy.place(entity)?;
        let seconds = self.step_seconds();
        if !self.tracks.tracks.contains_key(&entity) {
            let track = self.first_track(entity, pose)?;
            return Ok((self.tracks.tracks.entry(entity).or_insert(track).movement, stretch));
        }
        let known = self.known_motion(entity);
        let Tracks { tracks, tick, frame_seconds, .. } = &mut *self.tracks;
        let track = tracks.get_mut(&entity).expect("it is followed");
        let last = Movement { seconds, ..track.movement };
        let ticks_since = *tick - std::mem::replace(&mut track.tick, *tick);
        if ticks_since == 0 {
            return Ok((last, stretch));
        }

        track.last_move =
            (pose.translation - std::mem::replace(&mut track.seen, pose).translation).into();
        let teleported_from = std::mem::take(&mut track.teleported).then_some(last.pose);
        let unwatched = std::mem::take(&mut track.placed) || ticks_since > 1;
        track.movement = if teleported_from.is_some() || unwatched {
            // The displacement implies no velocity. A teleported entity keeps the velocity it had.
            track.frame_change = default();
            let turn = pose.rotation * last.pose.rotation.inverse();
            let kept = if unwatched { 0.0 } else { 1.0 };
            let (velocity, angular_velocity) = known
                .map_or((turn * last.velocity, turn * last.angular_velocity), |(own, _)| {
                    (own.velocity, own.angular_velocity)
                });
            Movement {
                teleported_from,
                ..last.arriving(pose, velocity * kept, angular_velocity * kept)
            }
        } else {
            if track.frame_change != default() && *frame_seconds > 0.0 {
                // Hold back the fraction of the change that belongs to time not yet simulated.
                let ahead = (self.fixed.overstep().as_secs_f32() / *frame_seconds).min(1.0);
                pose.translation -= Vec3A::from(track.frame_change.moved * ahead);
                pose.rotation =
                    Quat::from_scaled_axis(track.frame_change.turned * -ahead) * pose.rotation;
            }
            Movement { teleported_from, ..last.between(last.pose, pose) }
        };
        let change = track.movement.velocity.distance(last.velocity);
        let is_steady = track.steadiness == Steadiness::Unknown
            || known.is_some()
            || change < 0.5 * last.velocity.length() + STEADY_CHANGE;
        track.steadiness = if is_steady { Steadiness::Steady } else { Steadiness::Sudden };
        Ok((track.movement, stretch))
    }
}

pub(crate) fn note_frame_motion(
    mut tracks: ResMut<Tracks>,
    hierarchy: Hierarchy,
    time: Res<Time<Virtual>>,
    ticks: SystemChangeTick,
) {
    tracks.loop_began = ticks.this_run();
    (tracks.frame_seconds, tracks.last_frame_seconds) = (time.delta_secs(), time.delta_secs());
    for (&entity, track) in &mut tracks.tracks {
        let pose = hierarchy.place(entity).map_or(track.settled, |(pose, _)| pose);
        track.frame_change = Change::between(track.settled, pose);
        track.placed |= time.delta().is_zero() && track.frame_change != default();
    }
}

pub(crate) fn note_settled(
    mut tracks: ResMut<Tracks>,
    hierarchy: Hierarchy,
    ticks: SystemChangeTick,
    mut last_tick: Local<u64>,
) {
    tracks.frame_seconds = 0.0;
    if std::mem::replace(&mut *last_tick, tracks.tick) != tracks.tick {
        tracks.loop_ended = ticks.this_run();
    }
    for (&entity, track) in &mut tracks.tracks {
        track.settled = hierarchy.place(entity).map_or(track.settled, |(pose, _)| pose);
    }
}

pub(crate) fn on_remove(
    removed: On<Remove, (ParticleSystem, ParticleCollider)>,
    mut tracks: ResMut<Tracks>,
) {
    tracks.tracks.remove(&removed.entity);
}

pub(crate) fn on_teleport(
    event: On<TeleportParticles>,
    mut tracks: ResMut<Tracks>,
    hierarchy: Hierarchy,
) {
    tracks.teleport(event.entity, &hierarchy);
}
