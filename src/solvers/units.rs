//! The kernels' unit of mass.

use crate::particles::{
    material::{BALL, Material, Phase},
    material_table::MaterialTable,
};

/// Liquid shakes a grain as it would a liquid of this many times the grain's density.
const GRAIN_STEADINESS: f32 = 2.0;

/// The density of a cube of liquid that has the unit of mass, in kg/m³. Pressure moves no particle
/// faster than it would move that one.
pub(crate) fn unit_density(table: &MaterialTable) -> f32 {
    let density = |material: &Material| match material.phase() {
        Phase::Spheres => BALL * material.density(),
        Phase::Liquid => material.density(),
        Phase::Grains => GRAIN_STEADINESS * material.density(),
    };
    table.slots().iter().map(|slot| density(&slot.material)).fold(f32::MAX, f32::min)
}

/// In kg.
pub(crate) fn unit_mass(table: &MaterialTable, radius: f32) -> f32 {
    unit_density(table) * (2.0 * radius).powi(3)
}
