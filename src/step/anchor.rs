//! The anchor: a floating origin for the kernels' positions.
//!
//! The anchor stays near the particles, wherever the system's entity is, because an `f32` is too
//! coarse for a liquid some thousands of radii from its origin. If the particles are far apart, the
//! anchor follows those nearest to the entity.

use bevy::prelude::*;

use crate::{
    abi,
    collision::tick::Tick,
    common::error::Result,
    particles::{movement::Movement, storage::Particles},
    solvers::stepping,
    step::state::SystemStateItem,
};

/// How far, in radii, the particles may be from the anchor. An `f32` resolves 1/4,000 of a radius
/// there.
const REACH: f32 = 2048.0;

fn transform(particles: &mut Particles, state: &SystemStateItem, pose: abi::Pose) -> Result<()> {
    state.diffuse.transform(particles, pose)?;
    stepping::transform(particles, pose)
}

/// Moves the particles with their system, if `movement` includes a teleport.
pub(crate) fn apply_teleport(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    movement: Movement,
) -> Result<()> {
    let Some(from) = movement.teleported_from else { return Ok(()) };
    let origin = Vec3::from(movement.from.translation);
    let rotation = movement.from.rotation * from.rotation.inverse();
    state.reach.focus = rotation * state.reach.focus;
    let anchor = origin + state.reach.focus;
    let center = rotation * (particles.anchor - Vec3::from(from.translation)) - (anchor - origin);
    transform(particles, state, abi::Pose { rotation: Mat3::from_quat(rotation), center })?;
    state.coupling.forget_proxies();
    state.reach.particles.shift(movement.from * from.inverse());
    particles.anchor = anchor;
    state.note_change();
    Ok(())
}

/// Rebases the origin if the particles are too far from the anchor. `sources` are the positions at
/// which particles are about to be added.
pub(crate) fn keep_anchor_near(
    particles: &mut Particles,
    state: &mut SystemStateItem,
    tick: &Tick,
    sources: impl Iterator<Item = Vec3>,
) -> Result<()> {
    let (origin, old) = (Vec3::from(tick.movement.from.translation), particles.anchor);
    let present = match state.solvers.cfl.extent {
        _ if particles.count.is_known_zero() => None,
        Some([low, high]) => (low.cmple(high).all()).then(|| (origin - old).clamp(low, high) + old),
        None => Some(origin + state.reach.focus),
    };
    let by_distance = |a: &Vec3, b: &Vec3| a.distance(origin).total_cmp(&b.distance(origin));
    let nearest = sources.chain(present).min_by(by_distance).unwrap_or(origin + state.reach.focus);
    let reach = REACH * tick.system.radius;
    state.reach.focus =
        if nearest.distance(origin) > 0.5 * reach { nearest - origin } else { Vec3::ZERO };

    let anchor = origin + state.reach.focus;
    if anchor.distance(old) > reach {
        let center = old - anchor;
        transform(particles, state, abi::Pose { rotation: Mat3::IDENTITY, center })?;
        state.coupling.shift_proxies(center);
        state.solvers.cfl.extent.iter_mut().flatten().for_each(|corner| *corner += center);
        (particles.anchor, state.results.count_changed) = (anchor, true);
        state.simulation.revision += 1;
    }
    Ok(())
}
