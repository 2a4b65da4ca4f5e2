//! Gathering the colliders of a tick, from components, scenes and physics engines.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    prelude::*,
    world_serialization::{WorldInstance, WorldInstanceSpawner},
};

use super::{
    meshes::OwnMesh,
    movement::Movement,
    shapes::{Inside, Solid},
    surroundings::{Gatherer, Placed},
};
use crate::{
    ParticleBody, ParticleCollider, ParticleError, ParticleLoad, ParticleShape, error::Result,
};

const SHAPE: &str = "ParticleCollider::shape";

pub(crate) struct Collider {
    pub solid: Solid,
    pub(super) friction: Option<f32>,
    pub(super) restitution: Option<f32>,
    /// The body that it is part of, in `Surroundings::bodies`.
    pub body: Option<usize>,
    /// If it is fixed to a kinematic body that turns: the movement of the axis.
    pub(super) axle: Option<Movement>,
    /// The [`ParticleLoad`] that it counts towards, and that entity's origin.
    pub(super) scales: Option<(Entity, Vec3)>,
}

pub(super) struct Body {
    pub given: ParticleBody,
    pub inverse_inertia: Mat3,
}

/// The shape of a physics engine's collider, scaled already.
#[derive(Component)]
pub(crate) struct Mirror {
    /// All but its shape counts.
    pub surface: ParticleCollider,
    pub parts: Result<Vec<(Isometry3d, Part)>>,
}

#[cfg_attr(not(any(feature = "avian", feature = "rapier")), expect(dead_code))]
pub(crate) enum Part {
    Primitive(ParticleShape),
    /// A convex part is never hollow.
    Mesh {
        mesh: OwnMesh,
        convex: bool,
    },
}

impl Collider {
    fn new(
        solid: Solid,
        &ParticleCollider { friction, restitution, .. }: &ParticleCollider,
    ) -> Self {
        Self { solid, friction, restitution, body: None, axle: None, scales: None }
    }
}

fn inside(hollow: bool) -> Inside {
    if hollow { Inside::Hollow } else { Inside::Solid }
}

type SceneNode = (
    Option<&'static Mesh3d>,
    Option<&'static Children>,
    Option<AnyOf<(&'static WorldAssetRoot, &'static DynamicWorldRoot)>>,
    Option<&'static WorldInstance>,
    Has<ParticleCollider>,
);

#[derive(SystemParam)]
struct Scenes<'w, 's> {
    nodes: Query<'w, 's, SceneNode>,
    spawner: Option<Res<'w, WorldInstanceSpawner>>,
}

impl Scenes<'_, '_> {
    /// The meshes that a collider of shape `Scene` is made of so far.
    fn meshes(&self, root: Entity, gatherer: &mut Gatherer) -> Vec<(Entity, Handle<Mesh>)> {
        let (mut found, mut open, mut has_scenes) = (Vec::new(), vec![root], false);
        while let Some(entity) = open.pop() {
            let Ok((mesh, children, scene, instance, has_own)) = self.nodes.get(entity) else {
                continue;
            };
            if has_own && entity != root {
                continue;
            }
            found.extend(mesh.map(|mesh| (entity, mesh.0.clone())));
            open.extend(children.into_iter().flatten());
            let is_spawned = || {
                instance
                    .zip(self.spawner.as_ref())
                    .is_some_and(|(id, spawner)| spawner.instance_is_ready(**id))
            };
            let asset = scene.and_then(|(whole, dynamic)| {
                whole
                    .map(|scene| scene.id().untyped())
                    .or(dynamic.map(|scene| scene.id().untyped()))
            });
            if let Some(asset) = asset.filter(|_| !is_spawned()) {
                has_scenes = true;
                match gatherer.loader.check(asset, SHAPE) {
                    Ok(()) => _ = gatherer.needed::<()>(entity, None),
                    Err(error) => gatherer.problems.ignore(entity, error),
                }
            }
        }
        if found.is_empty() && !has_scenes {
            let range = "on an entity with a `Mesh3d` at or below it";
            gatherer.problems.ignore(root, ParticleError::invalid(SHAPE, "`Scene`", range));
        }
        found
    }
}

fn place_shape(
    gatherer: &mut Gatherer,
    entity: Entity,
    shape: &ParticleShape,
    collider: &ParticleCollider,
) -> Option<Placed<Collider>> {
    gatherer.place(entity, |gatherer, stretch| {
        let solid =
            Solid::of(shape, SHAPE, stretch, inside(collider.hollow), &mut gatherer.meshes)?;
        Ok(gatherer.needed(entity, solid).map(|solid| Collider::new(solid, collider)))
    })
}

fn place_mirror(gatherer: &mut Gatherer, entity: Entity, mirror: &Mirror) -> Vec<Placed<Collider>> {
    const FIELD: &str = "Collider";
    let whole = gatherer.place(entity, |gatherer, _| {
        mirror.surface.validate()?;
        let mut solids = Vec::new();
        for (index, (offset, part)) in
            mirror.parts.as_ref().map_err(Clone::clone)?.iter().enumerate()
        {
            let solid = match part {
                Part::Primitive(shape) => {
                    Solid::of(shape, FIELD, Mat3::IDENTITY, Inside::Solid, &mut gatherer.meshes)?
                }
                Part::Mesh { mesh, convex } => {
                    let inside = inside(mirror.surface.hollow && !convex);
                    let mesh = gatherer.meshes.own(entity, index, mesh, FIELD)?;
                    mesh.map(|mesh| Solid::of_mesh(mesh, FIELD, Mat3::IDENTITY, inside))
                        .transpose()?
                }
            };
            solids.extend(gatherer.needed(entity, solid).map(|solid| (*offset, solid)));
        }
        Ok(Some(solids))
    });
    let Some(Placed { layers, movement, item: solids, .. }) = whole else { return Vec::new() };
    let place = |(offset, solid)| {
        let (movement, item) = (movement.of_part(offset), Collider::new(solid, &mirror.surface));
        Placed { entity, layers, movement, item }
    };
    solids.into_iter().map(place).collect()
}

#[derive(SystemParam)]
pub(super) struct Colliders<'w, 's> {
    own: Query<'w, 's, (Entity, &'static ParticleCollider)>,
    mirrors: Query<'w, 's, (Entity, &'static Mirror)>,
    bodies: Query<'w, 's, (Entity, &'static ParticleBody)>,
    loads: Query<'w, 's, (), With<ParticleLoad>>,
    scenes: Scenes<'w, 's>,
}

impl Colliders<'_, '_> {
    pub fn gather(&self, gatherer: &mut Gatherer) -> (Vec<Placed<Collider>>, Vec<Placed<Body>>) {
        let Self { own, mirrors, bodies, loads, scenes } = self;
        let mut list = Vec::new();
        for (entity, collider) in own {
            if let Err(error) = collider.validate() {
                gatherer.problems.ignore(entity, error);
            } else if collider.shape == ParticleShape::Scene {
                for (entity, mesh) in scenes.meshes(entity, gatherer) {
                    list.extend(place_shape(gatherer, entity, &mesh.into(), collider));
                }
            } else {
                list.extend(place_shape(gatherer, entity, &collider.shape, collider));
            }
        }
        for (entity, mirror) in mirrors {
            list.extend(place_mirror(gatherer, entity, mirror));
        }
        gatherer.settle(&mut list, "ParticleCollider", ParticleCollider::MAX_COUNT);

        let bodies = gatherer.all(bodies, ("ParticleBody", usize::MAX), |_, _, given, _| {
            Ok(Some(Body { inverse_inertia: given.validate()?, given: given.clone() }))
        });
        let places: EntityHashMap<usize> = bodies.iter().map(|body| body.entity).zip(0..).collect();
        for Placed { entity, movement, item, .. } in &mut list {
            item.axle = gatherer.poses.axle(*entity, movement);
            let lineage = || gatherer.poses.hierarchy.lineage(*entity);
            item.body = lineage().find_map(|link| places.get(&link)).copied();
            item.scales = lineage().find(|&link| loads.contains(link)).and_then(|scales| {
                Some((scales, gatherer.poses.hierarchy.place(scales).ok()?.0.translation.into()))
            });
        }
        list.sort_by_key(|collider| collider.item.body);
        (list, bodies)
    }
}
