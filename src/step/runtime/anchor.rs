//! The point of the world that the kernels' positions are measured from.
//!
//! It stays near the particles, wherever their system's entity is, as an `f32` is too coarse for a
//! liquid some thousands of radii away. Of particles that are far apart, those nearest to the entity
//! have it.

use bevy::prelude::*;

use crate::{
    abi,
    collision::movement::Movement,
    common::error::Result,
    particles::store::Store,
    step::runtime::{Runtime, Tick},
};

/// How far, in radii, they may be from it. An `f32` resolves 1/4,000 of a radius there.
const REACH: f32 = 2048.0;

impl Runtime {
    /// Takes the particles along on the movement's jump, if it has one, and leaves it without.
    pub fn jump(&mut self, movement: &mut Movement) -> Result<()> {
        if movement.jumped_from.is_some() {
            self.with_store(|this, store| this.follow_jump(store, *movement))?;
            movement.jumped_from = None;
            self.movement = Some(*movement);
        }
        Ok(())
    }

    pub(crate) fn follow_jump(&mut self, store: &mut Store, movement: Movement) -> Result<()> {
        let Some(from) = movement.jumped_from else { return Ok(()) };
        let origin = Vec3::from(movement.from.translation);
        let rotation = movement.from.rotation * from.rotation.inverse();
        self.focus = rotation * self.focus;
        let anchor = origin + self.focus;
        let center = rotation * (self.anchor - Vec3::from(from.translation)) - (anchor - origin);
        store.shift(abi::Pose { rotation: Mat3::from_quat(rotation), center })?;
        self.coupling.forget_proxies();
        self.particle_aabb.shift(movement.from * from.inverse());
        self.anchor = anchor;
        self.note_change();
        Ok(())
    }

    /// `sources` are places at which particles are about to be added.
    pub(crate) fn keep_anchor_near(
        &mut self,
        store: &mut Store,
        tick: &Tick,
        sources: impl Iterator<Item = Vec3>,
    ) -> Result<()> {
        let origin = Vec3::from(tick.movement.from.translation);
        let present = match self.cfl.extent {
            _ if store.is_known_empty() => None,
            Some([low, high]) => (low.cmple(high).all())
                .then(|| (origin - self.anchor).clamp(low, high) + self.anchor),
            None => Some(origin + self.focus),
        };
        let by_distance = |a: &Vec3, b: &Vec3| a.distance(origin).total_cmp(&b.distance(origin));
        let nearest = sources.chain(present).min_by(by_distance).unwrap_or(origin + self.focus);
        let reach = REACH * tick.system.radius;
        self.focus =
            if nearest.distance(origin) > 0.5 * reach { nearest - origin } else { Vec3::ZERO };

        let anchor = origin + self.focus;
        if anchor.distance(self.anchor) > reach {
            let center = self.anchor - anchor;
            store.shift(abi::Pose { rotation: Mat3::IDENTITY, center })?;
            self.coupling.shift_proxies(center);
            self.cfl.extent = self.cfl.extent.map(|ends| ends.map(|end| end + center));
            (self.anchor, self.count_changed) = (anchor, true);
            self.revision += 1;
        }
        Ok(())
    }
}
