//! Extracts components into lists of [`Placed`] items, once per tick for all systems.

use bevy::{
    ecs::system::SystemParam,
    math::{Affine3A, bounding::Aabb3d},
    prelude::*,
};

use crate::{
    collision::{
        loading::{Loader, Loading, Pending},
        mesh_cache::{IsNear, Meshes},
        placed::Placed,
        poses::Poses,
        shape::ParticleShape,
        solid::{Inside, Solid},
    },
    common::{
        error::{ParticleError, Result},
        problems::Problems,
    },
};

#[derive(SystemParam)]
pub(crate) struct Extractor<'w, 's> {
    pub poses: Poses<'w, 's>,
    pub meshes: Meshes<'w>,
    pub problems: ResMut<'w, Problems>,
    pub loading: ResMut<'w, Loading>,
    pub loader: Loader<'w>,
}

impl Extractor<'_, '_> {
    /// Advances the entity's pose, and calls `make` with its scale and shear. Reports any error.
    pub fn place<T>(
        &mut self,
        entity: Entity,
        make: impl FnOnce(&mut Self, Mat3) -> Result<Option<T>>,
    ) -> Option<Placed<T>> {
        let placed = self.poses.advance(entity).and_then(|(movement, stretch)| {
            let layers = self.poses.hierarchy.layers(entity);
            Ok(make(self, stretch)?.map(|item| Placed { entity, layers, movement, item }))
        });
        placed.map_err(|error| self.problems.ignore(entity, error)).ok()?
    }

    /// Makes the sources near an entity wait for its asset. `bake` is as in [`Pending`].
    pub fn wait_for(&mut self, entity: Entity, bake: Option<(Aabb3d, f32)>) {
        let hierarchy = &self.poses.hierarchy;
        let origin =
            hierarchy.place(entity).map_or(Vec3::ZERO, |(pose, _)| pose.translation.into());
        self.loading.pending.push(Pending {
            entity,
            layers: hierarchy.layers(entity),
            origin,
            bake,
        });
    }

    /// Builds a solid with `make`, or returns `None` while its mesh is not ready. `own` is the
    /// solid's transform relative to the entity's pose.
    pub fn awaited(
        &mut self,
        entity: Entity,
        own: Affine3A,
        make: impl FnOnce((&mut Meshes, IsNear)) -> Result<Option<Solid>>,
    ) -> Result<Option<Solid>> {
        let (Self { poses, meshes, loading, .. }, mut bake) = (&mut *self, None);
        let solid = make((meshes, &mut |[low, high], ticks| {
            let place = Affine3A::from(poses.hierarchy.place(entity).unwrap_or_default().0) * own;
            let aabb = Aabb3d::new(
                place.transform_point3(low.midpoint(high)),
                place.matrix3.abs() * (0.5 * (high - low)),
            );
            let seconds = (ticks + 2) as f32 * poses.step_seconds();
            let is_near = loading.zones.reach(aabb, poses.hierarchy.layers(entity), seconds);
            bake = Some(is_near.then_some((aabb, seconds)));
            is_near
        }))?;
        self.loading.has_bakes |= bake == Some(None) || (bake.is_some() && solid.is_none());
        if solid.is_none() && bake != Some(None) {
            self.wait_for(entity, bake.flatten());
        }
        Ok(solid)
    }

    /// Builds a region's solid. Nearby sources wait while its mesh is not ready.
    pub fn region(
        &mut self,
        entity: Entity,
        shape: &ParticleShape,
        field: &'static str,
        stretch: Mat3,
    ) -> Result<Option<Solid>> {
        self.awaited(entity, Affine3A::from_mat3(stretch), |meshes| {
            Solid::of(shape, field, stretch, Inside::Region, meshes)
        })
    }

    /// Sorts a list by age, and truncates it to the component's limit of `most`, with an error.
    pub fn sort_and_limit<T>(
        &mut self,
        list: &mut Vec<Placed<T>>,
        component: &'static str,
        most: usize,
    ) {
        list.sort_by_key(|placed| placed.movement.serial);
        if let Some(first_too_many) = list.get(most) {
            let error = ParticleError::too_many(component, list.len(), most);
            self.problems.ignore(first_too_many.entity, error);
            list.truncate(most);
        }
    }

    /// Calls `make` for each entity with the component, then applies [`Self::sort_and_limit`].
    pub fn all<C: Component, T>(
        &mut self,
        query: &Query<(Entity, &C)>,
        (component, most): (&'static str, usize),
        mut make: impl FnMut(&mut Self, Entity, &C, Mat3) -> Result<Option<T>>,
    ) -> Vec<Placed<T>> {
        let place =
            |(entity, held)| self.place(entity, |this, stretch| make(this, entity, held, stretch));
        let mut list = query.iter().filter_map(place).collect();
        self.sort_and_limit(&mut list, component, most);
        list
    }
}
