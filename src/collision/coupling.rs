//! Builds a system's colliders and rigid-body proxies for one step.
//!
//! A kinematic collider, moved by its `Transform`, sweeps from its last pose to its current one. A
//! dynamic body's colliders are attached to its [`Proxy`].

use std::sync::Arc;

use bevy::{
    ecs::entity::EntityHashMap, math::bounding::Aabb3d, platform::collections::HashMap, prelude::*,
};
use bytemuck::{Pod, Zeroable};

use crate::{
    abi,
    collision::{
        collider_set::StepColliders,
        deforming::refit::Deformation,
        extracted::{CollisionScene, ExtractedBody, ExtractedCollider, LOOK_AHEAD_STEPS},
        placed::{Placed, on},
        proxy::{Proxy, SavedProxy},
        tick::Tick,
    },
    particles::{layers::ParticleLayers, movement::Movement},
};

/// The longest lever arm assumed for a half-space, in particle radii.
const HALF_SPACE_REACH: f32 = 1024.0;
/// In particle radii. SPH cannot resolve the flow around a body thinner than this on two axes.
const SMALL_BODY: f32 = 4.0;
/// A body that takes no steps keeps its proxy if it turns by fewer radians than this, and is
/// carried at under this many m/s.
const IDLE_TURN: f32 = 0.02;
const IDLE_SPEED: f32 = 0.05;

/// A collider's linear and angular velocity in the last step, as a snapshot saves them.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedVelocity {
    /// The index among the colliders on the system's layers.
    pub index: u32,
    pub motion: [Vec3; 2],
}

/// A collider that moves in this step, or has just stopped.
pub(crate) struct MovingCollider {
    /// The swept AABB.
    pub aabb: [Vec3; 2],
    /// The top speed of its surface, and a bound on the change of surface velocity since the last
    /// step.
    pub speed: f32,
    pub change: f32,
}

/// One system's rigid-body coupling state.
#[derive(Component, Default)]
pub(crate) struct Coupling {
    /// The proxies as they ended the last step.
    pub proxies: EntityHashMap<Proxy>,
    /// The proxies of the running step.
    pub bodies: Vec<(Entity, Proxy)>,
    /// For each collider that reports to a `ParticleLoad`: its index, the load's entity, and the
    /// lever arm from that entity to the collider.
    pub load_targets: Vec<(usize, Entity, Vec3)>,
    /// The entity of each of the step's colliders.
    pub entities: Vec<Entity>,
    /// Each one's pose relative to that entity, and its deformation unless liquid takes it for a box.
    pub parts: Vec<(Isometry3d, Option<Arc<Deformation>>)>,
    /// The kernels' unit of mass, in kg.
    pub unit_mass: f32,
    pub movers: Vec<MovingCollider>,
    /// Each moving collider's linear and angular velocity, in this tick and in the last step.
    motions: EntityHashMap<[Vec3; 2]>,
    last_motions: EntityHashMap<[Vec3; 2]>,
    /// While an impulse readback is pending: the step that it belongs to.
    pub expected: Option<u64>,
}

impl Coupling {
    pub fn wants_impulses(&self) -> bool {
        !self.bodies.is_empty() || !self.load_targets.is_empty()
    }

    /// Drops the proxies, so that they restart from their bodies' poses.
    pub fn forget_proxies(&mut self) {
        self.proxies.clear();
    }

    pub fn shift_proxies(&mut self, shift: Vec3) {
        self.proxies.values_mut().for_each(|own| own.pose.translation += Vec3A::from(shift));
    }

    /// Call after a step.
    pub fn remember_motions(&mut self) {
        std::mem::swap(&mut self.motions, &mut self.last_motions);
    }

    pub fn saved_motions(
        &self,
        scene: &CollisionScene,
        layers: ParticleLayers,
    ) -> Vec<SavedVelocity> {
        let save = |(index, collider): (u32, &Placed<ExtractedCollider>)| {
            Some(SavedVelocity { index, motion: *self.last_motions.get(&collider.entity)? })
        };
        (0..).zip(on(&scene.colliders, layers)).filter_map(save).collect()
    }

    pub fn saved(&self, scene: &CollisionScene, layers: ParticleLayers) -> Vec<SavedProxy> {
        let save = |(index, body): (u32, &Placed<ExtractedBody>)| {
            Some(self.proxies.get(&body.entity)?.saved(index))
        };
        (0..).zip(on(&scene.bodies, layers)).filter_map(save).collect()
    }

    pub fn restore(
        &mut self,
        (proxies, velocities): (&[SavedProxy], &[SavedVelocity]),
        scene: &CollisionScene,
        layers: ParticleLayers,
    ) {
        *self = default();
        let colliders: Vec<_> = on(&scene.colliders, layers).collect();
        for &SavedVelocity { index, motion } in velocities {
            self.last_motions.extend(colliders.get(index as usize).map(|own| (own.entity, motion)));
        }
        let bodies: Vec<_> = on(&scene.bodies, layers).collect();
        for body in proxies {
            let entity = bodies.get(body.index as usize).map(|own| own.entity);
            self.proxies.extend(entity.map(|entity| (entity, Proxy::restored(body))));
        }
    }

    /// Builds the step's colliders. `top_speed` is the particles' highest expected speed.
    pub fn step_colliders(
        &mut self,
        (scene, near): (&CollisionScene, &[&Placed<ExtractedCollider>]),
        tick: &Tick,
        anchor: Vec3,
        top_speed: f32,
        has_liquid: bool,
    ) -> StepColliders {
        let (radius, seconds) = (tick.system.radius, tick.seconds);
        self.bodies.clear();
        self.load_targets.clear();
        self.entities.clear();
        self.entities.extend(near.iter().map(|own| own.entity));
        self.parts.clear();
        self.movers.clear();
        self.motions.clear();
        // For each model: the first and the latest part in its circular list, and its AABB.
        let mut rings = HashMap::<usize, (usize, usize, Aabb3d)>::default();
        let mut step = StepColliders::default();
        for Placed { entity, movement, item, .. } in near {
            let index = step.colliders.len();
            let is_half_space = item.solid.shape.kind == abi::SHAPE_HALF_SPACE;
            let reach = if is_half_space { HALF_SPACE_REACH * radius } else { item.solid.reach() };
            let mut collider = abi::Collider {
                shape: item.solid.shape,
                friction: item.friction.unwrap_or(-1.0),
                restitution: item.restitution.unwrap_or(-1.0),
                moment_scale: if item.body.is_some() || item.load_target.is_some() {
                    reach
                } else {
                    0.0
                },
                body_index: abi::NO_BODY,
                next_part: index as u32,
                is_settled: item.deformation.as_ref().is_none_or(|own| !own.has_jumped).into(),
                ..default()
            };
            let (end, margin) = if let Some(body) = item.body.map(|body| &scene.bodies[body]) {
                if self.bodies.last().is_none_or(|(last, _)| *last != body.entity) {
                    let last = self.proxies.get(&body.entity).copied();
                    let (proxy, device_proxy) =
                        Proxy::begin(last, body, tick, anchor, self.unit_mass);
                    self.bodies.push((body.entity, proxy));
                    step.bodies.push(abi::BodyProxy { first: index as u32, ..device_proxy });
                }
                collider.body_index = step.bodies.len() as u32 - 1;
                let device_proxy = &mut step.bodies[collider.body_index as usize];
                device_proxy.count += 1;
                let own = movement.relative_to(&body.movement);
                attach(&mut collider, device_proxy, own, body.item.given.center_of_mass);
                // AABB margin: particles may give the body twice their speed, plus 3 m/s of slack.
                let speed = collider.velocity.length() + collider.angular_velocity.length() * reach;
                (collider.to, (2.0 * (speed + top_speed) + 3.0) * seconds)
            } else {
                let movement = tick.apparent_movement(*movement);
                collider.path = movement.path(anchor);
                collider.to = abi::Pose::of(movement.from, anchor);
                (collider.velocity, collider.angular_velocity) =
                    (collider.path.velocity, collider.path.angular_velocity);
                let (end, mut arm) = (collider.path.end, 0.0);
                if let Some(rotation_axis) =
                    item.rotation_axis.filter(|_| movement.teleported_from.is_none())
                {
                    arm = sweep_arc(&mut collider, rotation_axis.path(anchor));
                }
                (end, (0.5 * collider.angular_velocity.length() * seconds).min(2.0) * (reach + arm))
            };
            let speed = collider.velocity.length() + collider.angular_velocity.length() * reach;
            let is_plain = item.friction.or(item.restitution).is_none() && item.body.is_none();
            let is_resting_ball =
                collider.shape.kind == abi::SHAPE_SPHERE && collider.velocity == Vec3::ZERO;
            collider.has_core = u32::from(!(is_plain && is_resting_ball));
            collider.from = collider.to;
            let is_small = item.body.filter(|_| has_liquid).is_some_and(|body| {
                let size = scene.bodies[body].item.size;
                let size = if tick.space.is_planar() { size.with_z(f32::MAX) } else { size };
                size.cmplt(Vec3::splat(SMALL_BODY * radius)).bitmask().count_ones() >= 2
            });
            self.parts.push((item.offset, item.deformation.clone().filter(|_| !is_small)));
            collider.box_center = item.solid.center;
            let is_sheet = item.solid.mesh.is_some() && item.solid.shape.inside == 0;
            if is_small {
                let (half_size, volume) = item.solid.extent_in(tick.space, radius);
                collider.box_half_size = half_size.max(Vec3::splat(1e-3 * radius));
                collider.volume = volume.max(4.0 * collider.box_half_size.element_product() * 1e-3);
            } else if !(is_sheet || is_half_space) {
                collider.box_half_size = item.solid.half_size.max(Vec3::splat(1e-3 * radius));
            }
            if let Some((target, origin)) = item.load_target {
                self.load_targets.push((
                    index,
                    target,
                    Vec3::from(movement.pose.translation) - origin,
                ));
            }
            let ([low, high], [end_low, end_high]) =
                (item.solid.corners(collider.to), item.solid.corners(end));
            let corners = [low.min(end_low) - margin, high.max(end_high) + margin];
            // Extend the AABB along the collider's path, for the liquid's CFL look-ahead.
            let ahead = if has_liquid { LOOK_AHEAD_STEPS * seconds } else { 0.0 };
            let (way, sweep_arc) = (
                collider.velocity * ahead,
                (collider.angular_velocity.length() * ahead).min(1.0) * reach,
            );
            step.aabbs.push([
                corners[0] + way.min(Vec3::ZERO) - sweep_arc,
                corners[1] + way.max(Vec3::ZERO) + sweep_arc,
            ]);
            if let Some(model) = item.model {
                let (first, last, _) =
                    rings.entry(model.first).or_insert((index, index, model.aabb));
                (collider.model, collider.next_part) = (model.kind, *first as u32);
                step.colliders
                    .get_mut(std::mem::replace(last, index))
                    .into_iter()
                    .for_each(|part| part.next_part = index as u32);
            }
            step.colliders.push(collider);

            let last = self.last_motions.get(entity).copied().unwrap_or_default();
            let change = collider.velocity.distance(last[0])
                + collider.angular_velocity.distance(last[1]) * reach;
            // A small body does not compress the liquid.
            let change = if collider.volume > 0.0 { 0.0 } else { change };
            self.motions.extend(
                (speed > 0.0).then_some((*entity, [collider.velocity, collider.angular_velocity])),
            );
            // The CFL look-ahead takes a deforming mesh as rigid.
            let [speed, change] = [speed, change].map(|own| own + collider.shape.speed);
            self.movers.extend((speed + change > 0.0).then_some(MovingCollider {
                aabb: corners,
                speed,
                change,
            }));
        }
        for (_, last, aabb) in rings.into_values() {
            let [low, high] = &mut step.aabbs[last];
            (*low, *high) =
                (low.min(Vec3::from(aabb.min) - anchor), high.max(Vec3::from(aabb.max) - anchor));
        }
        self.keep_idle_proxies(near, tick, anchor);
        step
    }

    /// Only a step with a dynamic body brings its proxy up to date. While the system or the physics
    /// engine is paused, the proxy is kept as long as its body stays put. Without its estimate of the
    /// constraints, a light vessel would sag under its load on resuming.
    fn keep_idle_proxies(
        &mut self,
        near: &[&Placed<ExtractedCollider>],
        tick: &Tick,
        anchor: Vec3,
    ) {
        let idle = near.iter().filter(|own| {
            tick.system.paused || own.item.body.is_none() && own.item.speed < IDLE_SPEED
        });
        let kept = idle.filter_map(|own| {
            let (owner, pose) = own.item.owner?;
            let mut proxy = *self.proxies.get(&owner)?;
            let pose = Isometry3d::from_translation(-anchor) * pose;
            let moved = pose.translation.distance(proxy.pose.translation);
            let turned = pose.rotation.angle_between(proxy.pose.rotation);
            // Particles that step meanwhile settle around the body's own pose.
            if !tick.system.paused {
                proxy.pose = pose;
            }
            (moved < tick.system.radius && turned < IDLE_TURN).then_some((owner, proxy))
        });
        self.proxies = kept.collect();
    }
}

/// Makes a collider reach its end pose along an arc about `rotation_axis`. Returns an upper bound
/// on the arc's radius.
fn sweep_arc(collider: &mut abi::Collider, rotation_axis: abi::Path) -> f32 {
    let end = collider.path.end;
    collider.pivot = end.rotation.transpose() * (rotation_axis.end.center - end.center);
    collider.path =
        abi::Path { end: abi::Pose { center: rotation_axis.end.center, ..end }, ..rotation_axis };
    collider.angular_velocity = rotation_axis.angular_velocity;
    collider.velocity = rotation_axis.velocity
        - rotation_axis.angular_velocity.cross(collider.to.rotation * collider.pivot);
    collider.pivot.length()
}

/// Attaches a collider to its rigid-body proxy. `own` is its movement in the body entity's frame.
fn attach(
    collider: &mut abi::Collider,
    device_proxy: &abi::BodyProxy,
    own: Movement,
    center_of_mass: Vec3,
) {
    let (start, axes) = (abi::Pose::of(own.from, center_of_mass), device_proxy.pose.rotation);
    let (arm, angular_velocity) =
        (axes * start.center, device_proxy.angular_velocity + device_proxy.angular_drift);
    collider.path = own.path(center_of_mass);
    collider.to =
        abi::Pose { rotation: axes * start.rotation, center: device_proxy.pose.center + arm };
    collider.velocity = device_proxy.velocity
        + device_proxy.drift
        + angular_velocity.cross(arm)
        + axes * collider.path.velocity;
    collider.angular_velocity = angular_velocity + axes * collider.path.angular_velocity;
}
