//! Where systems and colliders are at each step, and how they move during it.
//!
//! `GlobalTransform` changes once a frame and is stale for a new entity, so poses are composed from
//! `Transform`s here. A change made outside the fixed loop is spread over the next frame's steps.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    math::Affine3A,
    prelude::*,
};

use crate::{
    ParticleCollider, ParticleError, ParticleSystem, TeleportParticles,
    backend::abi::Body,
    components::validate::{each_in_range, finite},
    error::Result,
};

#[derive(SystemParam)]
pub(super) struct Hierarchy<'w, 's> {
    transforms: Query<'w, 's, &'static Transform>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Hierarchy<'_, '_> {
    /// The entity, then its parent, and so on.
    pub fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// The entity's pose in the world, and its scale.
    pub fn place(&self, entity: Entity) -> Result<(Isometry3d, Vec3)> {
        let mut world = Affine3A::IDENTITY;
        for transform in self.lineage(entity).filter_map(|link| self.transforms.get(link).ok()) {
            let Transform { translation, rotation, scale } = *transform;
            finite("Transform::translation", translation)?;
            each_in_range("Transform::scale", scale.abs(), 1e-6..=1e6)?;
            if !(0.9..1.1).contains(&rotation.length_squared()) {
                return Err(ParticleError::invalid(
                    "Transform::rotation",
                    rotation,
                    "a unit quaternion",
                ));
            }
            world =
                Affine3A::from_scale_rotation_translation(scale, rotation.normalize(), translation)
                    * world;
        }
        let axes = world.matrix3;
        let size = Vec3::new(axes.x_axis.length(), axes.y_axis.length(), axes.z_axis.length());
        each_in_range("Transform::scale", size, 1e-6..=1e6)?;
        let (scale, rotation, translation) = world.to_scale_rotation_translation();
        finite("Transform::translation", translation)?;
        Ok((Isometry3d::new(translation, rotation.normalize()), scale))
    }
}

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
pub(super) struct Movement {
    /// Orders entities by how long they have been followed.
    pub serial: u64,
    /// The pose at the end of the step.
    pub pose: Isometry3d,
    /// Where it was, if it has been teleported.
    pub jumped_from: Option<Isometry3d>,
    velocity: Vec3,
    spin: Vec3,
}

impl Movement {
    /// The same pose, without speed if it was reached by a jump.
    pub fn halted_by_jump(self) -> Self {
        let kept = if self.jumped_from.is_some() { 0.0 } else { 1.0 };
        Self { velocity: self.velocity * kept, spin: self.spin * kept, ..self }
    }

    pub fn body(&self, anchor: Vec3) -> Body {
        Body {
            rotation: Mat3::from_quat(self.pose.rotation),
            center: Vec3::from(self.pose.translation) - anchor,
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
    pub fn step_seconds(&self) -> f32 {
        self.fixed.timestep().as_secs_f32()
    }

    /// The entity's movement in this tick, and its scale.
    pub fn advance(&mut self, entity: Entity) -> Result<(Movement, Vec3)> {
        let (mut pose, scale) = self.hierarchy.place(entity)?;
        let seconds = self.step_seconds();
        let Tracks { tracks, made, tick, frame_seconds } = &mut *self.tracks;
        let track = tracks.entry(entity).or_insert_with(|| {
            *made += 1;
            let movement = Movement {
                serial: *made,
                pose,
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
        let last = track.movement;
        let ticks_since = *tick - std::mem::replace(&mut track.tick, *tick);
        if ticks_since == 0 {
            return Ok((last, scale));
        }

        let jumped_from = std::mem::take(&mut track.teleported).then_some(last.pose);
        let unwatched = std::mem::take(&mut track.placed) || ticks_since > 1;
        let (velocity, spin) = if jumped_from.is_some() || unwatched {
            // How it got here says nothing of its speed. A teleported thing keeps the one it had.
            track.frame_change = default();
            let turn = pose.rotation * last.pose.rotation.inverse();
            if unwatched {
                (Vec3::ZERO, Vec3::ZERO)
            } else {
                (turn * last.velocity, turn * last.spin)
            }
        } else {
            if track.frame_change != default() && *frame_seconds > 0.0 {
                // Hold back the share of the change that belongs to time not yet simulated.
                let ahead = (self.fixed.overstep().as_secs_f32() / *frame_seconds).min(1.0);
                pose.translation -= Vec3A::from(track.frame_change.moved * ahead);
                pose.rotation =
                    Quat::from_scaled_axis(track.frame_change.turned * -ahead) * pose.rotation;
            }
            let change = Change::between(last.pose, pose);
            (change.moved / seconds, change.turned / seconds)
        };
        track.movement = Movement { pose, jumped_from, velocity, spin, ..last };
        Ok((track.movement, scale))
    }
}

pub(super) fn begin_tick(mut tracks: ResMut<Tracks>) {
    tracks.tick += 1;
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
