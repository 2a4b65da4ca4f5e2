//! Extracts a tick's colliders from components, scenes and physics engines.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    math::Affine3A,
    prelude::*,
};

use crate::{
    collision::{
        body::{ParticleBody, ParticleLoad},
        broad_phase::merged,
        collider::{ParticleCollider, SHAPE},
        deforming::Deformers,
        extracted::{EngineShape, ExtractedBody, ExtractedCollider, Part},
        extractor::Extractor,
        models::Models,
        placed::Placed,
        scene_meshes::Scenes,
        shape::ParticleShape,
        solid::{Inside, Solid},
        stale_colliders::keep_stale_colliders,
        tracing::Tracer,
    },
    particles::movement::Movement,
};

fn inside(hollow: bool) -> Inside {
    if hollow { Inside::Hollow } else { Inside::Solid }
}

/// Adds a collider to the `list`, if it is ready. `last` is the last tick's.
fn place_shape(
    (list, last): (&mut Vec<Placed<ExtractedCollider>>, &[Placed<ExtractedCollider>]),
    (extractor, deformers): (&mut Extractor, &mut Deformers),
    (entity, root): (Entity, Entity),
    shape: &ParticleShape,
    collider: &ParticleCollider,
) {
    let placed = extractor.place(entity, |extractor, stretch| {
        let solid =
            extractor.awaited(entity, Affine3A::from_mat3(stretch), |(meshes, is_near)| {
                // A skin may put the mesh anywhere.
                let is_near =
                    &mut |corners, ticks| is_near(corners, ticks) || deformers.has_skin(entity);
                Solid::of(shape, SHAPE, stretch, inside(collider.hollow), (meshes, is_near))
            })?;
        Ok(solid.map(|solid| ExtractedCollider::new(solid, collider, root, Isometry3d::IDENTITY)))
    });
    let (Some(own), ParticleShape::Mesh(mesh)) = (&placed, shape) else {
        return list.extend(placed);
    };
    match deformers.follow((list.len(), own), mesh.id(), last, extractor) {
        Ok(is_ready) => list.extend(placed.filter(|_| is_ready)),
        Err(error) => {
            if let Some(error) = extractor.meshes.backend.absorb(error) {
                extractor.problems.ignore(entity, error);
            }
        }
    }
}

/// A collider for each of an image's tiles.
fn place_image(
    (extractor, tracer): (&mut Extractor, &mut Tracer),
    entity: Entity,
    image: AssetId<Image>,
    collider: &ParticleCollider,
) -> Vec<Placed<ExtractedCollider>> {
    let whole = extractor.place(entity, |extractor, stretch| {
        let Some(outlines) = tracer.outlines(image)? else {
            extractor.wait_for(entity, None);
            return Ok(None);
        };
        let solids = outlines.iter().map(|outline| {
            extractor.awaited(entity, Affine3A::from_mat3(stretch), |meshes| {
                Solid::of_outline(outline, SHAPE, stretch, Inside::Solid, meshes)
            })
        });
        solids.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>().map(Some)
    });
    let Some(Placed { layers, movement, item: solids, .. }) = whole else { return Vec::new() };
    let tile = |solid| ExtractedCollider::new(solid, collider, entity, Isometry3d::IDENTITY);
    solids.into_iter().map(|solid| Placed { entity, layers, movement, item: tile(solid) }).collect()
}

fn place_engine_shape(
    extractor: &mut Extractor,
    entity: Entity,
    engine_shape: &EngineShape,
) -> Vec<Placed<ExtractedCollider>> {
    const FIELD: &str = "Collider";
    let whole = extractor.place(entity, |extractor, _| {
        engine_shape.surface.validate()?;
        let (mut solids, space) = (Vec::new(), extractor.meshes.space());
        let stretch = Mat3::IDENTITY / space.scale();
        for (index, (offset, part)) in
            engine_shape.parts.as_ref().map_err(Clone::clone)?.iter().enumerate()
        {
            let offset = Isometry3d::new(space.point(offset.translation.into()), offset.rotation);
            let own = Affine3A::from(offset) * Affine3A::from_mat3(stretch);
            let solid = extractor.awaited(entity, own, |(meshes, is_near)| match part {
                Part::Primitive(shape) => {
                    Solid::of(shape, FIELD, stretch, Inside::Solid, (meshes, is_near))
                }
                Part::Outline { outline, is_solid } => {
                    let inside = inside(engine_shape.surface.hollow || !is_solid);
                    Solid::of_outline(outline, FIELD, stretch, inside, (meshes, is_near))
                }
                Part::Mesh { mesh, convex } => {
                    let inside = inside(engine_shape.surface.hollow && !convex);
                    let mesh = meshes.own(entity, index, mesh, FIELD, is_near)?;
                    mesh.map(|mesh| Solid::of_mesh(mesh, FIELD, Mat3::IDENTITY, inside)).transpose()
                }
            })?;
            solids.extend(solid.map(|solid| (offset, solid)));
        }
        Ok(Some(solids))
    });
    let Some(Placed { layers, movement, item: solids, .. }) = whole else { return Vec::new() };
    let place = |(offset, solid)| {
        let (movement, item) = (
            movement.of_part(offset),
            ExtractedCollider::new(solid, &engine_shape.surface, entity, offset),
        );
        Placed { entity, layers, movement, item }
    };
    solids.into_iter().map(place).collect()
}

#[derive(SystemParam)]
pub(crate) struct Colliders<'w, 's> {
    own: Query<'w, 's, (Entity, &'static ParticleCollider)>,
    engine_shapes: Query<'w, 's, (Entity, &'static EngineShape)>,
    bodies: Query<'w, 's, (Entity, &'static ParticleBody)>,
    loads: Query<'w, 's, (), With<ParticleLoad>>,
    scenes: Scenes<'w, 's>,
    deformers: Deformers<'w, 's>,
    tracer: Tracer<'w>,
    models: Local<'s, Models>,
}

impl Colliders<'_, '_> {
    pub fn extract(
        &mut self,
        last: Vec<Placed<ExtractedCollider>>,
        is_restoring: bool,
        extractor: &mut Extractor,
    ) -> (Vec<Placed<ExtractedCollider>>, Vec<Placed<ExtractedBody>>) {
        let Self { own, engine_shapes, bodies, loads, scenes, deformers, tracer, models } = self;
        let (mut list, space) = (Vec::new(), extractor.meshes.space());
        tracer.begin_tick();
        for (entity, collider) in own.iter() {
            if let Err(error) = collider.validate() {
                extractor.problems.ignore(entity, error);
            } else if let ParticleShape::Image(image) = &collider.shape {
                list.extend(place_image((extractor, tracer), entity, image.id(), collider));
            } else if collider.shape == ParticleShape::Scene {
                for (part, mesh) in scenes.meshes(entity, extractor) {
                    place_shape(
                        (&mut list, &last),
                        (extractor, deformers),
                        (part, entity),
                        &mesh.into(),
                        collider,
                    );
                }
            } else {
                place_shape(
                    (&mut list, &last),
                    (extractor, deformers),
                    (entity, entity),
                    &collider.shape,
                    collider,
                );
            }
        }
        deformers.advance(&mut list, is_restoring, extractor);
        for (entity, engine_shape) in engine_shapes.iter() {
            list.extend(place_engine_shape(extractor, entity, engine_shape));
        }
        if !extractor.loading.pending.is_empty() {
            keep_stale_colliders(&mut list, last, extractor);
        }
        extractor.sort_and_limit(&mut list, "ParticleCollider", ParticleCollider::MAX_COUNT);

        let mut bodies = extractor.all(bodies, ("ParticleBody", usize::MAX), |_, _, given, _| {
            let given = given.in_space(space);
            Ok(Some(ExtractedBody { inverse_inertia: given.validate()?, given, size: Vec3::ZERO }))
        });
        let places: EntityHashMap<usize> = bodies.iter().map(|body| body.entity).zip(0..).collect();
        for Placed { entity, movement, item, .. } in &mut list {
            item.rotation_axis = extractor.poses.rotation_axis(*entity, movement);
            item.owner = extractor.poses.owner(*entity);
            let self_and_ancestors = || extractor.poses.hierarchy.self_and_ancestors(*entity);
            item.body = self_and_ancestors().find_map(|link| places.get(&link)).copied();
            let of_body =
                |Placed { movement: own, item: ExtractedBody { given, .. }, .. }: &Placed<
                    ExtractedBody,
                >| {
                    (
                        own.pose.transform_point(given.center_of_mass),
                        given.velocity,
                        given.angular_velocity,
                    )
                };
            let Movement { pose, velocity, angular_velocity, .. } =
                item.rotation_axis.unwrap_or(*movement);
            let own_speed = |(center, velocity, angular_velocity): (Vec3A, Vec3, Vec3)| {
                velocity.length()
                    + angular_velocity.length()
                        * (center.distance(movement.pose.translation) + item.solid.reach().min(1e3))
            };
            let of_body = item.body.map_or(0.0, |body| own_speed(of_body(&bodies[body])));
            item.speed = own_speed((pose.translation, velocity, angular_velocity)).max(of_body)
                + item.solid.shape.speed;
            item.load_target =
                self_and_ancestors().find(|&link| loads.contains(link)).and_then(|load_target| {
                    Some((
                        load_target,
                        extractor.poses.hierarchy.place(load_target).ok()?.0.translation.into(),
                    ))
                });
        }
        list.sort_by_key(|collider| collider.item.body);
        for parts in list.chunk_by(|a, b| a.item.body == b.item.body) {
            let Some(body) = parts[0].item.body else { continue };
            let aabbs = parts.iter().map(|part| {
                part.item.solid.aabb(parts[0].movement.pose.inverse() * part.movement.pose)
            });
            bodies[body].item.size =
                merged(aabbs).map_or(Vec3::ZERO, |all| (all.max - all.min).into());
        }
        models.mark(&mut list, |Placed { entity, layers, item, .. }| {
            let parent = extractor.poses.hierarchy.self_and_ancestors(*entity).take(2).last();
            let root = parent.filter(|_| item.root == *entity).unwrap_or(item.root);
            (root, item.body.map(|body| bodies[body].entity), layers.0)
        });
        (list, bodies)
    }
}
