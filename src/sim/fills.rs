//! Fills that have yet to act, and the lattice that each lays.

use bevy::{
    ecs::{entity::EntityIndexSet, entity_disabling::Disabled, system::SystemParam},
    prelude::*,
};

use super::{Problems, colliders::solid, poses::Hierarchy, solver::Material};
use crate::{ParticleError, ParticleFill, ParticleSystem, backend::abi, error::Result};

/// In the order in which they were inserted.
#[derive(Resource, Default)]
pub(super) struct PendingFills(EntityIndexSet);

impl PendingFills {
    pub fn push(&mut self, fill: Entity) {
        self.0.insert(fill);
    }
}

pub(super) fn on_insert(inserted: On<Insert, ParticleFill>, mut pending: ResMut<PendingFills>) {
    pending.push(inserted.entity);
}

#[derive(SystemParam)]
pub(super) struct Fills<'w, 's> {
    pending: ResMut<'w, PendingFills>,
    fills: Query<'w, 's, &'static ParticleFill>,
    /// A fill on a disabled entity waits for it.
    present: Query<'w, 's, (), (With<ParticleFill>, Allow<Disabled>)>,
    systems: Query<'w, 's, (), With<ParticleSystem>>,
    hierarchy: Hierarchy<'w, 's>,
}

impl Fills<'_, '_> {
    /// Each pending fill that belongs to a system, after that system.
    pub fn due(&mut self, problems: &mut Problems) -> Vec<(Entity, Entity)> {
        self.pending.0.retain(|&fill| self.present.contains(fill));
        let owned =
            self.pending.0.iter().filter(|&&fill| self.fills.contains(fill)).filter_map(|&fill| {
                let system = self.hierarchy.lineage(fill).find(|&link| self.systems.contains(link));
                if system.is_none() {
                    let (value, range) =
                        ("not below any system", "on a descendant of a `ParticleSystem`");
                    problems.ignore(fill, ParticleError::invalid("ParticleFill", value, range));
                }
                Some((system?, fill))
            });
        owned.collect()
    }

    pub fn done(&mut self, fill: Entity) {
        self.pending.0.shift_remove(&fill);
    }

    /// The lattice of a due fill, in world space.
    pub fn lattice(
        &self,
        entity: Entity,
        radius: f32,
        material: &Material,
    ) -> Option<Result<abi::Fill>> {
        let fill = self.fills.get(entity).ok()?;
        Some(
            self.hierarchy
                .place(entity)
                .and_then(|(pose, scale)| lay(fill, pose, scale, radius, material)),
        )
    }
}

fn lay(
    fill: &ParticleFill,
    pose: Isometry3d,
    scale: Vec3,
    radius: f32,
    material: &Material,
) -> Result<abi::Fill> {
    fill.validate()?;
    let shape = solid(&fill.shape, "ParticleFill::shape", scale)?;
    let (counts, spacing, corner) = match material {
        Material::Liquid(_) if shape.kind != abi::SHAPE_SPHERE => {
            flush(2.0 * shape.half_size, 2.0 * radius)
        }
        Material::Liquid(_) => centred((shape.half_size / radius).round(), radius),
        // Whole spheres only, but rounding must not cost a layer.
        Material::Spheres(_) => centred((shape.half_size / radius + 1e-3).floor(), radius),
    };

    let sites = counts.as_dvec3().element_product();
    if sites > f64::from(ParticleFill::MAX_SITES) {
        let range =
            format!("at most {} particles large; use a larger radius", ParticleFill::MAX_SITES);
        return Err(ParticleError::invalid(
            "ParticleFill::shape",
            format!("{sites:.0} particles large"),
            range,
        ));
    }
    Ok(abi::Fill {
        shape,
        rotation: Mat3::from_quat(pose.rotation),
        center: pose.translation.into(),
        corner,
        spacing,
        sites: counts.as_uvec3().to_array(),
        jitter: fill.jitter * radius,
        velocity: fill.velocity,
        tag: material.tag(fill.color),
    })
}

/// The counts, the spacing and the first site of a lattice round the origin.
fn centred(counts: Vec3, radius: f32) -> (Vec3, Vec3, Vec3) {
    let counts = counts.max(Vec3::ONE);
    (counts, Vec3::splat(2.0 * radius), (Vec3::ONE - counts) * radius)
}

/// The same for a lattice of the given mean spacing that reaches the sides and the floor of a box,
/// so that liquid laid against walls has no gap to fall into. Only its top is off, by half a layer
/// at most.
fn flush(size: Vec3, mean: f32) -> (Vec3, Vec3, Vec3) {
    let across = (size.xz() / mean).round().max(Vec2::ONE);
    let apart = (size.xz() / across).clamp(Vec2::splat(0.9 * mean), Vec2::splat(1.1 * mean));
    let rise = mean.powi(3) / apart.element_product();
    let layers = (size.y / rise).round().max(1.0);
    let lowest = (0.5 * rise).min(0.5 * size.y);
    // The top layer stays far enough inside to be laid under a ceiling too.
    let rise = rise.min((size.y - lowest - 0.25 * mean).max(mean) / (layers - 1.0).max(1.0));
    let corner = 0.5 * (Vec2::ONE - across) * apart;
    (
        Vec3::new(across.x, layers, across.y),
        Vec3::new(apart.x, rise, apart.y),
        Vec3::new(corner.x, lowest - 0.5 * size.y, corner.y),
    )
}
