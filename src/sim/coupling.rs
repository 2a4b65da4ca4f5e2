//! A system's colliders and bodies for one step.
//!
//! A collider that is moved by its `Transform` goes from its last pose to its present one. A body is
//! a step ahead of that: its copy in the solver starts from the present pose, so that its owner has
//! the impulse before taking that same step. The copy's pose never jumps, which would shock the
//! liquid; it drifts over the step by as much as it differs from its owner's.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{
    colliders::{Body, Collider},
    poses::Movement,
    runtime::Tick,
    solver::{LOOK_AHEAD_STEPS, Mover},
    surroundings::{Placed, Surroundings, on},
};
use crate::{
    ParticleLayers,
    backend::{Solids, abi},
    snapshot::{Contents, SavedBody, SavedVelocity},
};

/// The longest arm, in radii, that a half-space is taken to have.
const HALF_SPACE_REACH: f32 = 1024.0;
/// In radii. Liquid cannot flow round a body that is thinner than this in two directions.
const SMALL_BODY: f32 = 4.0;

/// One system's part in the coupling.
#[derive(Default)]
pub(super) struct Coupling {
    /// Where each body's copy ended the last step, from the anchor, and its speed then.
    pub copies: EntityHashMap<(Isometry3d, f32)>,
    /// Of each body's weight, the share that this system bears, if that is not the whole. Each copy
    /// knows only its own system, so with the whole weight on each they would bear it twice.
    pub shares: EntityHashMap<f32>,
    /// The bodies of the step that is running.
    pub bodies: Vec<Entity>,
    /// For each load that is wanted: the collider, the entity that wants it, and the arm between.
    pub scales: Vec<(usize, Entity, Vec3)>,
    /// The kernels' unit of mass, in kg.
    pub unit_mass: f32,
    pub movers: Vec<Mover>,
    /// The velocity and the spin of each collider that moves, in this tick and in the last step.
    motions: EntityHashMap<[Vec3; 2]>,
    last_motions: EntityHashMap<[Vec3; 2]>,
    /// While loads are on their way: the step that they are of.
    pub expected: Option<u64>,
}

impl Coupling {
    pub fn wants_loads(&self) -> bool {
        !self.bodies.is_empty() || !self.scales.is_empty()
    }

    /// The copies begin again where their owners are.
    pub fn forget_copies(&mut self) {
        self.copies.clear();
    }

    pub fn shift_copies(&mut self, shift: Vec3) {
        self.copies.values_mut().for_each(|(pose, _)| pose.translation += Vec3A::from(shift));
    }

    /// Follows a step.
    pub fn remember_motions(&mut self) {
        std::mem::swap(&mut self.motions, &mut self.last_motions);
    }

    pub fn saved_motions(
        &self,
        around: &Surroundings,
        layers: ParticleLayers,
    ) -> Vec<SavedVelocity> {
        let save = |(index, collider): (u32, &Placed<Collider>)| {
            Some(SavedVelocity { index, motion: *self.last_motions.get(&collider.entity)? })
        };
        (0..).zip(on(&around.colliders, layers)).filter_map(save).collect()
    }

    pub fn saved(&self, around: &Surroundings, layers: ParticleLayers) -> Vec<SavedBody> {
        let save = |(index, body): (u32, &Placed<Body>)| {
            let &(pose, speed) = self.copies.get(&body.entity)?;
            let share = self.shares.get(&body.entity).copied().unwrap_or(1.0);
            Some(SavedBody { index, pose: pose.into(), speed, share })
        };
        (0..).zip(on(&around.bodies, layers)).filter_map(save).collect()
    }

    pub fn restore(&mut self, saved: &Contents, around: &Surroundings, layers: ParticleLayers) {
        *self = default();
        let colliders: Vec<_> = on(&around.colliders, layers).collect();
        for &SavedVelocity { index, motion } in &saved.velocities {
            self.last_motions.extend(colliders.get(index as usize).map(|own| (own.entity, motion)));
        }
        let bodies: Vec<_> = on(&around.bodies, layers).collect();
        for &SavedBody { index, pose, speed, share } in &saved.bodies {
            if let Some(body) = bodies.get(index as usize) {
                self.copies.insert(body.entity, (pose.get(), speed));
                self.shares.insert(body.entity, share);
            }
        }
    }

    /// `top_speed` is the most that the particles are expected to have.
    pub fn solids(
        &mut self,
        around: &Surroundings,
        tick: &Tick,
        anchor: Vec3,
        top_speed: f32,
        has_liquid: bool,
    ) -> Solids {
        let (radius, seconds) = (tick.system.radius, tick.seconds);
        self.bodies.clear();
        self.scales.clear();
        self.movers.clear();
        self.motions.clear();
        let small_bodies = if has_liquid { small_bodies(around, tick) } else { Vec::new() };
        let mut solids = Solids::default();
        for Placed { entity, movement, item, .. } in on(&around.colliders, tick.layers) {
            let index = solids.colliders.len();
            let is_half_space = item.solid.shape.kind == abi::SHAPE_HALF_SPACE;
            let reach = if is_half_space { HALF_SPACE_REACH * radius } else { item.solid.reach() };
            let mut collider = abi::Collider {
                shape: item.solid.shape,
                friction: item.friction.unwrap_or(-1.0),
                restitution: item.restitution.unwrap_or(-1.0),
                lever: if item.body.is_some() || item.scales.is_some() { reach } else { 0.0 },
                carrier: abi::NO_CARRIER,
                ..default()
            };
            let (end, leeway) = if let Some(body) = item.body.map(|body| &around.bodies[body]) {
                if self.bodies.last() != Some(&body.entity) {
                    self.bodies.push(body.entity);
                    solids.carriers.push(abi::Carrier {
                        first: index as u32,
                        ..self.carrier(body, tick, anchor)
                    });
                }
                collider.carrier = solids.carriers.len() as u32 - 1;
                let carrier = &mut solids.carriers[collider.carrier as usize];
                carrier.count += 1;
                let own = movement.seen_from(&body.movement);
                mount(&mut collider, carrier, own, body.item.given.center_of_mass);
                // Particles may give it twice their speed, and 3 m/s are spare.
                let speed = collider.velocity.length() + collider.spin.length() * reach;
                (collider.to, (2.0 * (speed + top_speed) + 3.0) * seconds)
            } else {
                let movement = tick.beside(*movement);
                collider.path = movement.path(anchor);
                collider.to = abi::Pose::of(movement.from, anchor);
                (collider.velocity, collider.spin) = (collider.path.velocity, collider.path.spin);
                (collider.path.end, 0.5 * collider.spin.length() * seconds * reach)
            };
            let speed = collider.velocity.length() + collider.spin.length() * reach;
            let is_plain = item.friction.or(item.restitution).is_none() && item.body.is_none();
            let is_resting_ball =
                collider.shape.kind == abi::SHAPE_SPHERE && collider.velocity == Vec3::ZERO;
            collider.has_core = u32::from(!(is_plain && is_resting_ball));
            collider.from = collider.to;
            let is_small = item.body.is_some_and(|body| small_bodies.binary_search(&body).is_ok());
            let is_sheet = item.solid.mesh.is_some() && item.solid.shape.inside == 0;
            if is_small || !(is_sheet || is_half_space) {
                collider.box_center = item.solid.center;
                collider.box_half_size = item.solid.half_size.max(Vec3::splat(1e-3 * radius));
            }
            if is_small {
                collider.volume =
                    item.solid.volume().max(4.0 * collider.box_half_size.element_product() * 1e-3);
            }
            if let Some((scales, origin)) = item.scales {
                self.scales.push((index, scales, Vec3::from(movement.pose.translation) - origin));
            }
            let ([low, high], [end_low, end_high]) =
                (item.solid.corners(collider.to), item.solid.corners(end));
            let corners = [low.min(end_low) - leeway, high.max(end_high) + leeway];
            // A liquid looks ahead along the collider's path.
            let ahead = if has_liquid { LOOK_AHEAD_STEPS * seconds } else { 0.0 };
            let (way, swing) =
                (collider.velocity * ahead, (collider.spin.length() * ahead).min(1.0) * reach);
            solids.boxes.push([
                corners[0] + way.min(Vec3::ZERO) - swing,
                corners[1] + way.max(Vec3::ZERO) + swing,
            ]);
            solids.colliders.push(collider);

            let last = self.last_motions.get(entity).copied().unwrap_or_default();
            let change =
                collider.velocity.distance(last[0]) + collider.spin.distance(last[1]) * reach;
            // A small body compresses no liquid.
            let change = if collider.volume > 0.0 { 0.0 } else { change };
            self.motions
                .extend((speed > 0.0).then_some((*entity, [collider.velocity, collider.spin])));
            self.movers.extend((speed + change > 0.0).then_some(Mover { corners, speed, change }));
        }
        // Only a step that is taken brings them up to date.
        self.forget_copies();
        solids
    }

    fn carrier(&self, body: &Placed<Body>, tick: &Tick, anchor: Vec3) -> abi::Carrier {
        let Body { given, inverse_inertia } = &body.item;
        let Isometry3d { rotation, translation } = body.movement.pose;
        let owners = Isometry3d::new(
            Vec3::from(translation) - anchor + rotation * given.center_of_mass,
            rotation,
        );
        // A gap that no speed accounts for was made by hand, and is a jump.
        let follows = |&&(copy, speed): &&(Isometry3d, f32)| {
            let most =
                2.0 * (speed + given.velocity.length()) * tick.seconds + 4.0 * tick.system.radius;
            body.movement.jumped_from.is_none()
                && copy.translation.distance(owners.translation) < most
        };
        let start = self.copies.get(&body.entity).filter(follows).map_or(owners, |&(copy, _)| copy);
        let drift = body.movement.between(start, owners).path(Vec3::ZERO);
        let mass = given.mass / self.unit_mass;
        abi::Carrier {
            pose: abi::Pose::of(start, Vec3::ZERO),
            velocity: given.velocity,
            spin: given.angular_velocity,
            drift: drift.velocity,
            drift_spin: drift.spin,
            weight: given.gravity * mass * self.shares.get(&body.entity).unwrap_or(&1.0),
            inverse_mass: mass.recip(),
            inverse_inertia: *inverse_inertia * self.unit_mass,
            ..default()
        }
    }
}

/// The bodies that are too small for this system's liquid to flow round, in order.
fn small_bodies(around: &Surroundings, tick: &Tick) -> Vec<usize> {
    let colliders: Vec<_> = on(&around.colliders, tick.layers).collect();
    let bodies = colliders.chunk_by(|a, b| a.item.body == b.item.body);
    let small = bodies.filter_map(|parts| {
        let body = parts[0].item.body?;
        let boxes = parts.iter().map(|part| {
            let pose = parts[0].movement.pose.inverse() * part.movement.pose;
            part.item.solid.corners(abi::Pose::of(pose, Vec3::ZERO))
        });
        let [low, high] = boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
        let is_thin = (high - low).cmplt(Vec3::splat(SMALL_BODY * tick.system.radius));
        (is_thin.bitmask().count_ones() >= 2).then_some(body)
    });
    let mut small: Vec<_> = small.collect();
    small.sort_unstable();
    small
}

/// Puts a collider on its carrier. `own` is its movement in the frame of the body's entity.
fn mount(
    collider: &mut abi::Collider,
    carrier: &abi::Carrier,
    own: Movement,
    center_of_mass: Vec3,
) {
    let (start, axes) = (abi::Pose::of(own.from, center_of_mass), carrier.pose.rotation);
    let (arm, spin) = (axes * start.center, carrier.spin + carrier.drift_spin);
    collider.path = own.path(center_of_mass);
    collider.to = abi::Pose { rotation: axes * start.rotation, center: carrier.pose.center + arm };
    collider.velocity =
        carrier.velocity + carrier.drift + spin.cross(arm) + axes * collider.path.velocity;
    collider.spin = spin + axes * collider.path.spin;
}
