//! Pending fills, and the sampling lattice of each.

use bevy::{
    ecs::{
        entity::{EntityHashMap, EntityIndexMap},
        entity_disabling::Disabled,
        system::SystemParam,
    },
    prelude::*,
};

use crate::{
    abi,
    collision::{
        broad_phase::Zone,
        extractor::Extractor,
        solid::{Inside, Solid},
        spawn_poses::SpawnPose,
        tick::Tick,
    },
    common::error::{ParticleError, Result},
    particles::{
        hierarchy::Hierarchy,
        material::{MaterialSource, Phase},
        material_table::{MaterialSlot, MaterialTable},
        space::Space,
    },
    sources::fill::ParticleFill,
};

const SHAPE: &str = "ParticleFill::shape";
/// The grains' minimum jitter, and their spacing within a layer, in radii. In a looser or more
/// regular lattice, the layers would stay stacked as they were laid.
const GRAIN_JITTER: f32 = 0.15;
const GRAIN_PITCH: f32 = 2.4;

#[derive(Resource, Default)]
pub(crate) struct PendingFills {
    /// In insertion order. Fills that have just acted are marked `false`, and later removed in one
    /// sweep.
    queue: EntityIndexMap<bool>,
    /// Each fill's place in the order of all insertions.
    serials: EntityHashMap<u64>,
    inserted: u64,
}

impl PendingFills {
    pub fn push(&mut self, fill: Entity) {
        if self.queue.get(&fill) == Some(&false) {
            self.queue.shift_remove(&fill);
        }
        self.queue.insert(fill, true);
    }

    /// Where fills overlap, the first takes the room. So they run in the order that they first did.
    pub fn push_again(&mut self, mut fills: Vec<Entity>) {
        fills.sort_by_key(|fill| self.serials.get(fill).copied());
        self.queue.retain(|fill, _| !fills.contains(fill));
        fills.into_iter().for_each(|fill| self.push(fill));
    }

    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.queue.iter().filter_map(|(&fill, &waits)| waits.then_some(fill))
    }
}

pub(crate) fn on_insert(inserted: On<Insert, ParticleFill>, mut pending: ResMut<PendingFills>) {
    let serial = pending.inserted;
    pending.serials.entry(inserted.entity).or_insert(serial);
    pending.inserted += 1;
    pending.push(inserted.entity);
}

pub(crate) fn on_remove(removed: On<Remove, ParticleFill>, mut pending: ResMut<PendingFills>) {
    pending.serials.remove(&removed.entity);
}

#[derive(SystemParam)]
pub(crate) struct Fills<'w, 's> {
    pending: ResMut<'w, PendingFills>,
    fills: Query<'w, 's, &'static ParticleFill>,
    /// Includes disabled entities, whose fills stay pending.
    present: Query<'w, 's, (), (With<ParticleFill>, Allow<Disabled>)>,
}

impl Fills<'_, '_> {
    /// A (system, fill) pair for each pending fill that belongs to a system.
    pub fn due(&mut self, extractor: &mut Extractor) -> Vec<(Entity, Entity)> {
        self.pending.queue.retain(|&fill, waits| *waits && self.present.contains(fill));
        let owned = self.pending.iter().filter_map(|fill| {
            let named = self.fills.get(fill).ok()?.system;
            let system = extractor.poses.hierarchy.system_of(fill, named, "ParticleFill::system");
            Some((system.map_err(|error| extractor.problems.ignore(fill, error)).ok()?, fill))
        });
        owned.collect()
    }

    pub fn done(&mut self, fill: Entity) {
        self.pending.queue.insert(fill, false);
    }

    /// Drops a system's pending fills.
    pub fn cancel(&mut self, system: Entity, hierarchy: &Hierarchy) {
        self.pending.queue.retain(|&fill, _| {
            let named = self.fills.get(fill).ok().and_then(|fill| fill.system);
            hierarchy.system_of(fill, named, "ParticleFill::system") != Ok(system)
        });
    }

    /// A due fill's world-space lattice and its zone. `None` while the fill's mesh loads or bakes.
    pub fn lattice(
        &self,
        entity: Entity,
        tick: &Tick,
        (material_table, materials): (&mut MaterialTable, &dyn MaterialSource),
        extractor: &mut Extractor,
    ) -> Result<Option<(abi::Fill, Zone)>> {
        let Ok(fill) = self.fills.get(entity) else { return Ok(None) };
        fill.validate()?;
        let Some(start) = extractor.poses.at_start(entity, tick.bounds.is_none())? else {
            return Ok(None);
        };
        let stretch = start.stretch;
        let solid = Solid::of(
            &fill.shape,
            SHAPE,
            stretch,
            Inside::Region,
            (&mut extractor.meshes, &mut |_, _| true),
        )?;
        let slot = material_table.admit(fill.material, "ParticleFill::material", materials)?;
        let Some(solid) = solid else { return Ok(None) };
        let lattice = build_lattice(fill, &solid, &start, (tick.system.radius, tick.space), slot)?;
        Ok(Some((
            lattice,
            Zone {
                aabb: solid.aabb(start.pose),
                speed: lattice.velocity.length(),
                ..tick.system_zone
            },
        )))
    }
}

fn build_lattice(
    fill: &ParticleFill,
    solid: &Solid,
    start: &SpawnPose,
    (radius, space): (f32, Space),
    slot: &MaterialSlot,
) -> Result<abi::Fill> {
    if solid.shape.kind == abi::SHAPE_HALF_SPACE {
        return Err(ParticleError::invalid(SHAPE, "a half-space", "a shape of finite size"));
    }
    let (mut stagger, mut jitter) = (Vec3::ZERO, fill.jitter);
    let (half_size, volume) = solid.extent_in(space, radius);
    // A drop or a thin film gets whole particles, and is not filled by volume.
    let is_bulky = half_size.min_element() > 0.99 * radius && volume > 1.5 * (2.0 * radius).powi(3);
    let kind = match slot.material.phase() {
        Phase::Liquid if is_bulky => abi::FILL_BY_VOLUME,
        Phase::Spheres => abi::FILL_WHOLE,
        _ => abi::FILL_MOVED,
    };
    let (counts, spacing, corner) = match slot.material.phase() {
        Phase::Grains => {
            let lattice = staggered(
                2.0 * half_size,
                radius,
                slot.material.particle_volume(radius, space) / space.slabs(radius),
                space,
            );
            (stagger, jitter) =
                (space.within(0.5 * lattice.1.with_y(0.0)), jitter.max(GRAIN_JITTER));
            lattice
        }
        Phase::Liquid if is_bulky => covering(2.0 * half_size, 2.0 * radius),
        Phase::Liquid => centered((half_size / radius).round(), radius),
        // Whole spheres only, but rounding must not cost a layer.
        Phase::Spheres => centered((half_size / radius + 1e-3).floor(), radius),
    };

    let sites = counts.as_dvec3().element_product();
    if sites > f64::from(ParticleFill::MAX_SITES) {
        let range =
            format!("at most {} particles large; use a larger radius", ParticleFill::MAX_SITES);
        return Err(ParticleError::invalid(SHAPE, format!("{sites:.0} particles large"), range));
    }
    let is_given = fill.velocity != Vec3::ZERO;
    let (velocity, angular_velocity) = if is_given {
        (space.within(fill.velocity), Vec3::ZERO)
    } else {
        (start.velocity, start.angular_velocity)
    };
    Ok(abi::Fill {
        region: solid.region(start.pose, Vec3::ZERO),
        corner: space.within(solid.center + corner),
        spacing: space.within(spacing),
        stagger,
        sites: counts.as_uvec3().to_array(),
        kind,
        cell_share: (spacing / (2.0 * radius)).element_product(),
        jitter: jitter * radius,
        velocity,
        angular_velocity,
        padding: 0,
        values: slot.spawn_values(fill.color, fill.temperature),
    })
}

/// The counts, spacing and first site of a cubic lattice centered on the origin.
fn centered(counts: Vec3, radius: f32) -> (Vec3, Vec3, Vec3) {
    let counts = counts.max(Vec3::ONE);
    (counts, Vec3::splat(2.0 * radius), (Vec3::ONE - counts) * radius)
}

/// Like [`centered`], for cells of one particle's volume that cover a box. The cells are flush with
/// the floor, and with the sides if they nearly fit, so that liquid laid against walls has no gap
/// to fall into.
fn covering(size: Vec3, mean: f32) -> (Vec3, Vec3, Vec3) {
    let fitting = (size.xz() / mean).round().max(Vec2::ONE);
    let across =
        Vec2::select((size.xz() / fitting).cmpgt(Vec2::splat(1.1 * mean)), fitting + 1.0, fitting);
    let apart = (size.xz() / across).max(Vec2::splat(0.9 * mean));
    let rise = mean.powi(3) / apart.element_product();
    let corner = 0.5 * (Vec2::ONE - across) * apart;
    (
        Vec3::new(across.x, (size.y / rise - 0.02).ceil(), across.y),
        Vec3::new(apart.x, rise, apart.y),
        Vec3::new(corner.x, 0.5 * (rise - size.y), corner.y),
    )
}

/// Like [`centered`], for grains that each take up `volume`. Every second layer is offset by half a
/// spacing along x and z.
fn staggered(size: Vec3, radius: f32, volume: f32, space: Space) -> (Vec3, Vec3, Vec3) {
    let across = (size.xz() / (GRAIN_PITCH * radius) - 0.25).round().max(Vec2::ONE);
    let apart = size.xz() / (across + 0.5);
    let shift = space.within(0.5 * apart.extend(0.0).xzy());
    let touching = ((2.0 * radius).powi(2) - shift.length_squared()).max(radius * radius).sqrt();
    let rise = (volume / (size.xz() / across).element_product()).min(2.0 * radius).max(touching);
    // Keep the top layer inside the box, by compressing the layers as far as contact allows.
    let span = (size.y - 1.6 * radius).max(0.0);
    let layers = (size.y / rise).round().clamp(1.0, (span / touching).floor() + 1.0);
    let rise = rise.min(span / (layers - 1.0).max(1.0));
    let corner = 0.5 * (apart - size.xz());
    (
        Vec3::new(across.x, layers, across.y),
        Vec3::new(apart.x, rise, apart.y),
        Vec3::new(corner.x, (radius - 0.5 * size.y).min(0.0), corner.y),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_liquids_cells_have_its_volume_and_cover_the_box() {
        for size in [Vec3::ONE, Vec3::new(0.33, 0.21, 1.07), Vec3::splat(0.11)] {
            let (counts, spacing, corner) = covering(size, 0.1);
            assert!((spacing.element_product() - 1e-3).abs() < 1e-8);
            assert!((counts * spacing).cmpge(size - 0.003).all());
            assert!(
                (corner.y - 0.5 * spacing.y + 0.5 * size.y).abs() < 1e-6,
                "it lies on the floor"
            );
        }
    }
}
