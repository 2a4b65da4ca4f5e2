//! The shapes of colliders and regions.

use bevy::prelude::*;

/// The solid of a collider or a fill, or the region of a drain, a sensor or a field, around its
/// entity's origin.
///
/// The entity's scale applies. Round primitives must stay round under it, and every scaled half
/// size must be from 10⁻⁶ to 10⁹ meters. Meshes take any scale, mirrored too.
///
/// The 2D shapes need a [`ParticlePlane`](crate::ParticlePlane). There a 3D primitive is what it looks
/// like along z, and a mesh must be flat, as a `Mesh2d`'s is.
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
    /// collider's may be open, thin or inside out. Any other must be closed, or nearly so.
    Mesh(Handle<Mesh>),
    /// Colliders only: the `Mesh3d` or `Mesh2d` of the entity and of each descendant, such as those of a glTF
    /// scene. It leaves out descendants with a collider of their own, and all that is below those.
    Scene,
    /// In 2D: a disc.
    Circle(Circle),
    /// In 2D: a box.
    Rectangle(Rectangle),
    /// In 2D: a capsule that stands along y.
    Capsule2d(Capsule2d),
    /// In 2D: the inside of up to 1,048,576 vertices, which may go round either way.
    Polygon(Polygon),
    /// Colliders in 2D only: a thin wall along as many vertices.
    Polyline(Polyline2d),
    /// Colliders in 2D only: the texels whose alpha is above a half. A texel is one of the world's
    /// units, and the image is centered on the entity, as a `Sprite`'s is. It follows changes to the
    /// image from the next frame on.
    Image(Handle<Image>),
}

impl ParticleShape {
    /// The most triangles in one mesh: 2,097,152.
    pub const MAX_TRIANGLES: usize = 1 << 21;
    /// The most texels along a side of an image: 4,096.
    pub const MAX_IMAGE_SIDE: u32 = 4096;
    /// The most triangles in a collider's mesh that has a skin or morphs, or is refitted: 1,048,576.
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
    Mesh(Handle<Mesh>),
    Circle(Circle),
    Rectangle(Rectangle),
    Capsule2d(Capsule2d),
    Polygon(Polygon),
    Polyline(Polyline2d),
    Image(Handle<Image>)
);

/// The sides of the polygon that stands for an ellipse.
const ELLIPSE_SIDES: u32 = 64;

/// Implements `From<$source>` for [`ParticleShape`], by way of another shape.
macro_rules! by_way_of {
    ($(|$own:ident: $source:ty| $other:expr),*) => {$(
        impl From<$source> for ParticleShape {
            fn from($own: $source) -> Self {
                $other.into()
            }
        }
    )*};
}

by_way_of!(
    |own: Plane2d| InfinitePlane3d { normal: Dir3::new_unchecked(own.normal.extend(0.0)) },
    |own: Segment2d| Polyline2d::new(own.vertices),
    |own: Triangle2d| Polygon::new(own.vertices),
    |own: ConvexPolygon| Polygon::from(own),
    |own: RegularPolygon| Polygon::new(own.vertices(0.0)),
    |own: Rhombus| Polygon::new(
        [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|at| at * own.half_diagonals)
    ),
    |own: Ellipse| {
        let round = RegularPolygon::new(1.0, ELLIPSE_SIDES).vertices(0.0);
        Polygon::new(round.into_iter().map(|at| at * own.half_size))
    }
);
