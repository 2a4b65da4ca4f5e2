//! Two-way coupling components: the impulses that particles apply to colliders and rigid bodies.

use bevy::prelude::*;

use crate::common::{
    error::{ParticleError, Result},
    validate::{each_in_range, finite, in_range},
};
use crate::particles::space::Space;

/// What particles gave a body or a collider in one step, along the world's axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleImpulse {
    /// The most steps that a system which took part had completed.
    pub step: u64,
    /// The length of the step, in seconds.
    pub seconds: f32,
    /// In N·s.
    pub linear: Vec3,
    /// In N·m·s, about a body's center of mass, or about the origin of a [`ParticleLoad`]'s entity.
    pub angular: Vec3,
}

impl ParticleImpulse {
    /// The mean force over the step, in N.
    pub fn force(&self) -> Vec3 {
        self.mean(self.linear)
    }

    /// The mean torque over the step, in N·m, about the same point as [`angular`](Self::angular).
    pub fn torque(&self) -> Vec3 {
        self.mean(self.angular)
    }

    fn mean(&self, impulse: Vec3) -> Vec3 {
        if self.seconds > 0.0 { impulse / self.seconds } else { Vec3::ZERO }
    }
}

/// Reports the force and torque of all particles on the colliders at or below its entity, but for
/// those that have a nearer one.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((ParticleCollider::from(Cuboid::default()), ParticleLoad::default()));
///
/// fn weigh(scales: Single<&ParticleLoad>) {
///     if let Some(load) = scales.latest() {
///         println!("{} kg", load.force().y / -9.81);
///     }
/// }
/// ```
#[derive(Component, Clone, Debug, Default, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
pub struct ParticleLoad {
    #[reflect(skip_serializing)]
    pub(crate) latest: Option<ParticleImpulse>,
}

impl ParticleLoad {
    /// The impulse of the last step, or `None` before the first has arrived.
    pub fn latest(&self) -> Option<ParticleImpulse> {
        self.latest
    }
}

/// A rigid body that particles move, made of the colliders at or below its entity. It joins any
/// physics engine to the particles; for Avian and Rapier, `ParticleCoupling` does that for you.
///
/// The solver moves a copy of the body through its substeps, which keeps light bodies calm, and
/// returns the net impulse. It never writes the `Transform`. In each fixed tick, before
/// [`ParticleSystems::Step`](crate::ParticleSystems::Step), apply [`Self::latest`] as a force over
/// your own step, and then bring the `Transform` and the velocities here up to date. From those the
/// solver learns what else holds the body, such as a floor or a joint.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let ball = (ParticleCollider::from(Sphere::new(0.2)), ParticleBody::new(10.0, Vec3::ZERO));
///
/// // In `FixedUpdate`.
/// fn fly(time: Res<Time>, mut bodies: Query<(&mut ParticleBody, &mut Transform)>) {
///     for (mut body, mut transform) in &mut bodies {
///         let push = body.latest().map_or(Vec3::ZERO, |impulse| impulse.linear);
///         let gain = push / body.mass + body.gravity * time.delta_secs();
///         transform.translation += (body.velocity + 0.5 * gain) * time.delta_secs();
///         body.velocity += gain;
///     }
/// }
/// ```
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleBody {
    /// In kg, from 10⁻⁹ to 10¹⁵. Default 1.
    pub mass: f32,
    /// The inertia tensor about the center of mass, along the entity's axes, in kg·m². It is
    /// positive definite, or else 0, for a body that particles do not turn. Default 0.
    pub inertia: Mat3,
    /// From the entity's origin along its axes, in meters whatever its scale, each up to 10¹⁵.
    /// Default 0.
    pub center_of_mass: Vec3,
    /// Of the center of mass, in m/s along the world's axes, each up to 10⁶. Default 0.
    pub velocity: Vec3,
    /// In rad/s about the world's axes, each up to 10⁶. Default 0.
    pub angular_velocity: Vec3,
    /// The acceleration that your engine gives the body in free flight, in m/s², each up to 10⁶.
    /// Default (0, −9.81, 0).
    pub gravity: Vec3,
    #[reflect(skip_serializing)]
    pub(crate) latest: Option<ParticleImpulse>,
    #[reflect(ignore)]
    pub(crate) engine: EngineState,
}

/// What a physics engine's integration knows of a body besides its motion.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EngineState {
    /// See `collision/compliance.rs`.
    pub has_soft_contacts: bool,
    /// The ballast that the body has shed since its last step, as a fraction of its present mass.
    /// Negative if it has gained some.
    pub shed: f32,
    /// The impulse with which new ballast braked it in that step.
    pub braking: Vec3,
    /// From 0 to 1: how long it has been trembling. See `integrations/tremor.rs`.
    pub tremor: f32,
}

impl ParticleBody {
    /// A body at rest, with these moments of inertia about the entity's axes.
    pub fn new(mass: f32, moments: Vec3) -> Self {
        Self {
            mass,
            inertia: Mat3::from_diagonal(moments),
            center_of_mass: Vec3::ZERO,
            velocity: Vec3::ZERO,
            angular_velocity: Vec3::ZERO,
            gravity: Vec3::new(0.0, -9.81, 0.0),
            latest: None,
            engine: default(),
        }
    }

    setters! {
        with_mass => mass: f32,
        with_inertia => inertia: Mat3,
        with_center_of_mass => center_of_mass: Vec3,
        with_velocity => velocity: Vec3,
        with_angular_velocity => angular_velocity: Vec3,
        with_gravity => gravity: Vec3,
    }

    /// The impulse for this tick, which arrives in `FixedFirst`, or `None` before the first.
    pub fn latest(&self) -> Option<ParticleImpulse> {
        self.latest
    }

    /// In 2D, without what would take it out of the plane.
    pub(crate) fn in_space(&self, space: Space) -> Self {
        if !space.is_planar() {
            return self.clone();
        }
        Self {
            inertia: Mat3::IDENTITY * self.inertia.z_axis.z,
            center_of_mass: space.within(self.center_of_mass),
            velocity: space.within(self.velocity),
            angular_velocity: Vec3::Z * self.angular_velocity.z,
            gravity: space.within(self.gravity),
            ..self.clone()
        }
    }

    /// Validates every field, and returns the inverse inertia tensor.
    pub(crate) fn validate(&self) -> Result<Mat3> {
        in_range("ParticleBody::mass", self.mass, 1e-9..=1e15)?;
        finite("ParticleBody::center_of_mass", self.center_of_mass)?;
        each_in_range("ParticleBody::velocity", self.velocity, -1e6..=1e6)?;
        each_in_range("ParticleBody::angular_velocity", self.angular_velocity, -1e6..=1e6)?;
        each_in_range("ParticleBody::gravity", self.gravity, -1e6..=1e6)?;
        if self.inertia == Mat3::ZERO {
            return Ok(Mat3::ZERO);
        }
        let tensor = self.inertia.as_dmat3();
        let minors = [tensor.x_axis.x, tensor.x_axis.cross(tensor.y_axis).z, tensor.determinant()];
        let inverse = minors.iter().all(|&minor| minor > 0.0).then(|| tensor.inverse().as_mat3());
        inverse.filter(Mat3::is_finite).ok_or_else(|| {
            ParticleError::invalid("ParticleBody::inertia", self.inertia, "positive definite, or 0")
        })
    }
}

impl Default for ParticleBody {
    fn default() -> Self {
        Self::new(1.0, Vec3::ZERO)
    }
}

/// Makes a rigid body of Avian or Rapier part of the particles' world, with the `avian`, `avian2d` or `rapier`
/// feature. Its colliders, but for sensors, stop particles. A dynamic body also floats, is pushed,
/// and sleeps only beside calm particles; the plugin keeps a [`ParticleBody`] on it.
///
/// The engine must take one step in each fixed tick.
///
/// ```
/// # use avian3d::prelude::*;
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// let wood = (RigidBody::Dynamic, Collider::cuboid(0.3, 0.3, 0.3), ColliderDensity(500.0));
/// let floating_crate = (wood, ParticleCoupling::default());
/// ```
#[cfg(any(feature = "avian", feature = "avian2d", feature = "rapier"))]
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[require(Transform)]
#[non_exhaustive]
pub struct ParticleCoupling {
    /// As [`ParticleCollider::friction`](crate::ParticleCollider::friction), from 0 to 100.
    /// Default `None`.
    pub friction: Option<f32>,
    /// As [`ParticleCollider::restitution`](crate::ParticleCollider::restitution), from 0 to 1.
    /// Default `None`.
    pub restitution: Option<f32>,
    /// As [`ParticleCollider::hollow`](crate::ParticleCollider::hollow), for the body's meshes.
    /// Default `false`.
    pub hollow: bool,
}

#[cfg(any(feature = "avian", feature = "avian2d", feature = "rapier"))]
impl ParticleCoupling {
    setters! {
        with_friction => friction: f32,
        with_restitution => restitution: f32,
        with_hollow => hollow: bool,
    }
}
