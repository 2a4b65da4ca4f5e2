//! Where entities are at each step, and how they move during it. A change made outside the fixed
//! loop is spread over the next frame's steps.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    prelude::*,
};

use super::hierarchy::Hierarchy;
use crate::{ParticleCollider, ParticleSystem, TeleportParticles, backend::abi, error::Result};

/// A change of pose: a translation, and a rotation as a scaled axis.
#[derive(Clone, Copy, Default, PartialEq)]
struct Change {
    moved: Vec3,
    turned: Vec3,
}

impl Change {
    fn between(from: Isometry3d, to: Isometry3d) -> Self {
        let turn = to.rotation * from.rotation.inverse();
        let shortest = if turn.w < 0.0 { -turn } else { turn };
        // Rounding would turn a body at rest by a hair.
        let turned =
            if from.rotation == to.rotation { Vec3::ZERO } else { shortest.to_scaled_axis() };
        Self { moved: (to.translation - from.translation).into(), turned }
    }
}

struct Track {
    /// Of the last step that followed it, and that step's tick.
    movement: Movement,
    tick: u64,
    /// The pose when the fixed loop last ended.
    settled: Isometry3d,
    /// What was done to the pose between that and the start of this frame's fixed loop.
    frame_change: Change,
    teleported: bool,
    /// It was moved while time stood still, so that move has no speed.
    placed: bool,
}

/// How an entity moves during one step.
#[derive(Clone, Copy)]
pub(crate) struct Movement {
    /// Orders entities by how long they have been followed.
    pub serial: u64,
    /// The poses at the start and the end of the step.
    pub from: Isometry3d,
    pub pose: Isometry3d,
    /// Where it was, if it has been teleported.
    pub jumped_from: Option<Isometry3d>,
    velocity: Vec3,
    spin: Vec3,
    seconds: f32,
}

impl Movement {
    /// The same entity, going from one pose to another.
    pub fn between(self, from: Isometry3d, pose: Isometry3d) -> Self {
        let Change { moved, turned } = Change::between(from, pose);
        Self { from, pose, velocity: moved / self.seconds, spin: turned / self.seconds, ..self }
    }

    /// The same pose, without speed if it was reached by a jump.
    pub fn halted_by_jump(self) -> Self {
        if self.jumped_from.is_some() { self.between(self.pose, self.pose) } else { self }
    }

    /// The movement of something that is fixed to the entity.
    pub fn of_part(self, offset: Isometry3d) -> Self {
        self.between(self.from * offset, self.pose * offset)
    }

    /// The movement in the frame of another entity.
    pub fn seen_from(self, other: &Self) -> Self {
        let pose = other.pose.inverse_mul(self.pose);
        // What is new, or has jumped, did not move with the other before.
        let unknown = self.jumped_from.is_some() || self.from == self.pose;
        self.between(if unknown { pose } else { other.from.inverse_mul(self.from) }, pose)
    }

    pub fn path(&self, anchor: Vec3) -> abi::Path {
        abi::Path {
            end: abi::Pose::of(self.pose, anchor),
            velocity: self.velocity,
            spin: self.spin,
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Tracks {
    tracks: EntityHashMap<Track>,
    made: u64,
    tick: u64,
    /// The time that this frame's fixed loop has been given. 0 outside that loop.
    frame_seconds: f32,
}

/// Follows entities from step to step.
#[derive(SystemParam)]
pub(super) struct Poses<'w, 's> {
    pub hierarchy: Hierarchy<'w, 's>,
    tracks: ResMut<'w, Tracks>,
    fixed: Res<'w, Time<Fixed>>,
}

impl Poses<'_, '_> {
    /// Stops following what the last tick did not ask about. A system may be stopped for a while.
    pub fn begin_tick(&mut self) {
        let Tracks { tracks, tick, .. } = &mut *self.tracks;
        tracks.retain(|&entity, track| {
            track.tick == *tick || self.hierarchy.systems.contains(entity)
        });
        *tick += 1;
    }

    pub fn step_seconds(&self) -> f32 {
        self.fixed.timestep().as_secs_f32()
    }

    /// The entity's movement in this tick, and its stretch.
    pub fn advance(&mut self, entity: Entity) -> Result<(Movement, Mat3)> {
        let (mut pose, stretch) = self.hierarchy.place(entity)?;
        let seconds = self.step_seconds();
        let Tracks { tracks, made, tick, frame_seconds } = &mut *self.tracks;
        let track = tracks.entry(entity).or_insert_with(|| {
            *made += 1;
            let movement = Movement {
                serial: *made,
                from: pose,
                pose,
                seconds,
                jumped_from: None,
                velocity: Vec3::ZERO,
                spin: Vec3::ZERO,
            };
            Track {
                movement,
                tick: *tick,
                settled: pose,
                frame_change: default(),
                teleported: false,
                placed: false,
            }
        });
        let last = Movement { seconds, ..track.movement };
        let ticks_since = *tick - std::mem::replace(&mut track.tick, *tick);
        if ticks_since == 0 {
            return Ok((last, stretch));
        }

        let jumped_from = std::mem::take(&mut track.teleported).then_some(last.pose);
        let unwatched = std::mem::take(&mut track.placed) || ticks_since > 1;
        track.movement = if jumped_from.is_some() || unwatched {
            // How it got here says nothing of its speed. A teleported thing keeps the one it had.
            track.frame_change = default();
            let turn = pose.rotation * last.pose.rotation.inverse();
            let kept = if unwatched { 0.0 } else { 1.0 };
            let (velocity, spin) = (turn * last.velocity * kept, turn * last.spin * kept);
            let from = Isometry3d::new(
                pose.translation - Vec3A::from(velocity * seconds),
                Quat::from_scaled_axis(spin * -seconds) * pose.rotation,
            );
            Movement { from, pose, jumped_from, velocity, spin, ..last }
        } else {
            if track.frame_change != default() && *frame_seconds > 0.0 {
                // Hold back the share of the change that belongs to time not yet simulated.
                let ahead = (self.fixed.overstep().as_secs_f32() / *frame_seconds).min(1.0);
                pose.translation -= Vec3A::from(track.frame_change.moved * ahead);
                pose.rotation =
                    Quat::from_scaled_axis(track.frame_change.turned * -ahead) * pose.rotation;
            }
            Movement { jumped_from, ..last.between(last.pose, pose) }
        };
        Ok((track.movement, stretch))
    }

    /// Where the entity is as this tick's step begins, going by the nearest followed entity at or
    /// above it, and its stretch.
    pub fn at_start(&self, entity: Entity) -> Result<(Isometry3d, Mat3)> {
        let (pose, stretch) = self.hierarchy.place(entity)?;
        let followed = self.hierarchy.lineage(entity).find_map(|link| {
            Some((self.tracks.tracks.get(&link)?.movement, self.hierarchy.place(link).ok()?.0))
        });
        let moved = followed.filter(|(movement, now)| movement.from != *now);
        Ok((moved.map_or(pose, |(movement, now)| movement.from * now.inverse_mul(pose)), stretch))
    }
}

pub(super) fn note_frame_motion(
    mut tracks: ResMut<Tracks>,
    hierarchy: Hierarchy,
    time: Res<Time<Virtual>>,
) {
    tracks.frame_seconds = time.delta_secs();
    for (&entity, track) in &mut tracks.tracks {
        let pose = hierarchy.place(entity).map_or(track.settled, |(pose, _)| pose);
        track.frame_change = Change::between(track.settled, pose);
        track.placed |= time.delta().is_zero() && track.frame_change != default();
    }
}

pub(super) fn note_settled(mut tracks: ResMut<Tracks>, hierarchy: Hierarchy) {
    tracks.frame_seconds = 0.0;
    for (&entity, track) in &mut tracks.tracks {
        track.settled = hierarchy.place(entity).map_or(track.settled, |(pose, _)| pose);
    }
}

pub(super) fn on_remove(
    removed: On<Remove, (ParticleSystem, ParticleCollider)>,
    mut tracks: ResMut<Tracks>,
) {
    tracks.tracks.remove(&removed.entity);
}

pub(super) fn on_teleport(
    event: On<TeleportParticles>,
    mut tracks: ResMut<Tracks>,
    hierarchy: Hierarchy,
) {
    for (&entity, track) in &mut tracks.tracks {
        track.teleported |= hierarchy.lineage(entity).any(|link| link == event.entity);
    }
}
