//! Keeps old colliders active while their replacements load or bake.

use bevy::{
    ecs::entity::EntityHashSet,
    math::bounding::{Aabb3d, BoundingVolume, IntersectsVolume},
    prelude::*,
};

use crate::collision::{
    broad_phase::inflated, extracted::ExtractedCollider, extractor::Extractor, placed::Placed,
};

/// Keeps the `last` tick's colliders whose replacement is not ready: an entity's previous shape, or
/// a removed mesh where another is pending. Sources do not wait for such a replacement.
pub(crate) fn keep_stale_colliders(
    list: &mut Vec<Placed<ExtractedCollider>>,
    last: Vec<Placed<ExtractedCollider>>,
    extractor: &mut Extractor,
) {
    let (pending, present) = (
        extractor.loading.pending.clone(),
        EntityHashSet::from_iter(list.iter().map(|own| own.entity)),
    );
    let (mut kept, mut replacements) = (Vec::new(), EntityHashSet::new());
    for mut old in last {
        let device = extractor.meshes.backend.device.as_ref();
        if old
            .item
            .solid
            .mesh
            .as_ref()
            .zip(device)
            .is_some_and(|(mesh, device)| !mesh.is_on(device))
        {
            continue;
        }
        old.item.solid.shape.speed = 0.0;
        if pending.iter().any(|own| own.entity == old.entity) {
            let Ok((movement, _)) = extractor.poses.advance(old.entity) else { continue };
            old.movement = movement.of_part(old.item.offset);
            replacements.insert(old.entity);
            kept.push(old);
        } else if old.item.solid.mesh.is_some() && !present.contains(&old.entity) {
            let aabb = old.item.solid.aabb(old.movement.pose);
            let holds = |position: Vec3A| {
                inflated(aabb, 0.1 * aabb.half_size().length())
                    .intersects(&Aabb3d::new(position, Vec3::ZERO))
            };
            let mut found = pending
                .iter()
                .filter(|own| {
                    own.bake.map_or(
                        own.entity == old.item.root
                            || own.origin == old.movement.pose.translation.into(),
                        |(new, _)| holds(new.center()),
                    )
                })
                .peekable();
            if found.peek().is_some() {
                replacements.extend(found.map(|own| own.entity));
                old.movement = old.movement.between(old.movement.pose, old.movement.pose);
                kept.push(old);
            }
        }
    }
    list.retain(|own| !replacements.contains(&own.entity));
    list.append(&mut kept);
    extractor.loading.pending.retain(|own| !replacements.contains(&own.entity));
}
