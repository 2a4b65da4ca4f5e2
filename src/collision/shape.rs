//! The shapes of colliders and regions.

use bevy::prelude::*;

/// The solid of a collider or a fill, or the region of a drain, a sensor or a field, around its
/// entity's origin.
///
/// The entity's scale applies. Round primitives must stay round under it, and every scaled half
/// size must be from 10⁻⁶ to 10⁹ meters. Meshes take any scale, mirrored too.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let ground = ParticleCollider::from(InfinitePlane3d::default());
/// assert_eq!(ground.shape, ParticleShape::HalfSpace(InfinitePlane3d::default()));
/// ```
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub enum ParticleShape {
    /// A ball.
    Sphere(Sphere),
    /// A box.
    Cuboid(Cuboid),
    /// A cylinder that stands along y.
    Cylinder(Cylinder),
    /// A capsule that stands along y.
    Capsule(Capsule3d),
    /// All that lies behind a plane. It cannot be filled.
    HalfSpace(InfinitePlane3d),
    /// Up to [`Self::MAX_TRIANGLES`] triangles, whose asset must be kept in the main world. A
    /// collider's may be open, thin or inside out. Any other must be closed.
    Mesh(Handle<Mesh>),
    /// Colliders only: the `Mesh3d` of the entity and of each descendant, such as those of a glTF
    /// scene. It leaves out descendants with a collider of their own, and all that is below those.
    Scene,
}

impl ParticleShape {
    /// The most triangles in one mesh: 2,097,152.
    pub const MAX_TRIANGLES: usize = 1 << 21;
    /// The most in a collider's mesh that has a skin or morphs, or is refitted: 1,048,576.
    pub const MAX_DEFORMING_TRIANGLES: usize = 1 << (u32::BITS - crate::abi::COLLIDER_BITS);
}

// A `Handle` is not `Unpin`, which `bsn!` requires of plain values.
impl Unpin for ParticleShape {}

impl Default for ParticleShape {
    fn default() -> Self {
        Self::Sphere(Sphere::default())
    }
}

/// Implements `From<$source>` for [`ParticleShape`].
macro_rules! from_sources {
    ($($variant:ident($source:ty)),*) => {$(
        impl From<$source> for ParticleShape {
            fn from(source: $source) -> Self {
                Self::$variant(source)
            }
        }
    )*};
}

from_sources!(
    Sphere(Sphere),
    Cuboid(Cuboid),
    Cylinder(Cylinder),
    Capsule(Capsule3d),
    HalfSpace(InfinitePlane3d),
    Mesh(Handle<Mesh>)
);
