//! The kernels' unit of mass.

use crate::particles::{
    material::{Material, Phase, SPHERE_FRACTION},
    material_table::MaterialTable,
};

/// For pressure stability, a grain behaves like liquid of this multiple of the grain's density.
const GRAIN_STEADINESS: f32 = 2.0;

/// The kernels' unit of density, in kg/m³: unit mass / spacing³. Pressure accelerates no particle
/// more than it would a liquid particle of this density.
pub(crate) fn unit_density(table: &MaterialTable) -> f32 {
    let density = |material: &Material| match material.phase() {
        Phase::Spheres => SPHERE_FRACTION * material.density(),
        Phase::Liquid => material.density(),
        Phase::Grains => GRAIN_STEADINESS * material.density(),
    };
    table.slots().iter().map(|slot| density(&slot.material)).fold(f32::MAX, f32::min)
}

/// The kernels' unit of mass, in kg.
pub(crate) fn unit_mass(table: &MaterialTable, radius: f32) -> f32 {
    unit_density(table) * (2.0 * radius).powi(3)
}
