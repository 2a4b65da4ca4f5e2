//! A step's results, which arrive as the next step begins.

use bevy::{math::bounding::Aabb3d, prelude::*};

use crate::common::error::ParticleError;
use crate::common::{
    error::Result,
    validate::{finite, in_range},
};

/// A system's counts, kept up to date by the plugin.
///
/// They are those of the step before the running one. On a GPU, a system with fixed substeps and no
/// other results to give is not waited for, and they may then be some steps older.
///
/// `added` always equals `alive + removed + refused`.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn report(stats: Single<&ParticleStats>) {
///     match &stats.error {
///         Some(error) => println!("stopped: {error}"),
///         None => println!("{} particles in {} substeps", stats.alive, stats.substeps),
///     }
/// }
/// # App::new().add_systems(Update, report);
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleStats {
    /// The steps that the system had completed when these counts were taken.
    pub step: u64,
    /// The particles in the system.
    pub alive: u32,
    /// All particles ever offered to the system.
    pub added: u64,
    /// Those that were drained, outlived their lifetime, were cleared, were used up by a change of
    /// material, dropped by a lowered capacity, or lost with a GPU.
    pub removed: u64,
    /// Those that found the system full, or were of a material that it cannot hold.
    pub refused: u64,
    /// How many substeps that step took.
    pub substeps: u32,
    /// Whether [`Substeps::Auto`](crate::Substeps::Auto) wanted more than it may take.
    pub substeps_capped: bool,
    /// How often, since the counts before these, a particle had more neighbors than are looked at.
    pub crowded: u32,
    /// A liquid's mean excess of density, as a share of its own. 0 for other materials.
    pub compression: f32,
    /// The grains and the particles of liquid that sleep.
    pub asleep: u32,
    /// The diffuse particles of its [`ParticleFoam`](crate::ParticleFoam).
    pub foam: u32,
    /// Whether its fills and emitters wait, because a mesh or a scene is not yet loaded and baked,
    /// or the whole system waits for a snapshot, or for the GPU's driver to compile its kernels.
    pub waiting: bool,
    /// Why the system is stopped, while it is.
    #[reflect(skip_serializing)]
    pub error: Option<ParticleError>,
}

impl ParticleStats {
    pub(crate) fn sum_up(&mut self) {
        self.added = u64::from(self.alive) + self.removed + self.refused;
    }
}

/// Copies a system's particles to the CPU after every step. The main thread then waits for each
/// step as the next begins.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn highest(readback: Single<&ParticleReadback>) {
///     if let Some(frame) = readback.latest() {
///         let top = frame.positions.iter().map(|at| at.y).fold(f32::MIN, f32::max);
///         println!("{top} m after {} steps", frame.step);
///     }
/// }
/// # App::new().add_systems(FixedUpdate, highest);
/// ```
#[derive(Component, Clone, Debug, Default, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
pub struct ParticleReadback {
    /// Whether frames have [`colors`](ParticleFrame::colors). Default `false`.
    pub colors: bool,
    /// Whether frames have [`ages`](ParticleFrame::ages). Default `false`.
    pub ages: bool,
    /// Whether frames have [`temperatures`](ParticleFrame::temperatures). Default `false`.
    pub temperatures: bool,
    /// Limits frames to a region, so that only that is copied. Default `None`, for every particle.
    pub region: Option<ReadbackRegion>,
    #[reflect(ignore)]
    pub(crate) latest: Option<ParticleFrame>,
}

impl ParticleReadback {
    setters! {
        with_colors => colors: bool,
        with_ages => ages: bool,
        with_temperatures => temperatures: bool,
        with_region => region: ReadbackRegion,
    }

    /// The newest particles, or `None` before the first have arrived. A system in `FixedUpdate`
    /// sees every step.
    pub fn latest(&self) -> Option<&ParticleFrame> {
        self.latest.as_ref()
    }

    /// Whether there is no frame yet, or the settings have changed since the last.
    pub(crate) fn is_due(&self) -> bool {
        let lacks = |is_wanted: bool, len: usize, frame: &ParticleFrame| {
            is_wanted && len != frame.ids.len()
        };
        self.latest.as_ref().is_none_or(|frame| {
            lacks(self.colors, frame.colors.len(), frame)
                || lacks(self.ages, frame.ages.len(), frame)
                || lacks(self.temperatures, frame.temperatures.len(), frame)
                || frame.region != self.region
        })
    }
}

/// The part of a system that a [`ParticleReadback`] copies.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ReadbackRegion {
    /// The particles' centers are within this, in world space. Default: a cube of 1 m at the origin.
    pub aabb: Aabb3d,
    /// The most particles in a frame, from 1 to 16,777,216. Room for this many is copied in each step.
    /// Default 4,096.
    pub limit: u32,
}

impl Default for ReadbackRegion {
    fn default() -> Self {
        Self::new(Aabb3d::new(Vec3::ZERO, Vec3::splat(0.5)), 4_096)
    }
}

impl ReadbackRegion {
    /// Up to `limit` of the particles in `aabb`.
    pub fn new(aabb: Aabb3d, limit: u32) -> Self {
        Self { aabb, limit }
    }

    setters! { with_aabb => aabb: Aabb3d, with_limit => limit: u32 }

    pub(crate) fn validate(&self) -> Result<()> {
        finite("ReadbackRegion::aabb", self.aabb.min.into())?;
        finite("ReadbackRegion::aabb", self.aabb.max.into())?;
        in_range("ReadbackRegion::limit", self.limit, 1..=1 << 24)
    }
}

/// A system's particles after one step. The lists are parallel, and in no set order.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ParticleFrame {
    /// The steps that the system had completed.
    pub step: u64,
    /// Each particle's id, which it keeps for life.
    pub ids: Vec<u32>,
    /// In world space, in meters.
    pub positions: Vec<Vec3>,
    /// In m/s.
    pub velocities: Vec<Vec3>,
    /// The entity of each one's material, which is the system for its own.
    pub materials: Vec<Entity>,
    /// Each one's own color, before any gradient. Empty unless [`ParticleReadback::colors`] is set.
    pub colors: Vec<Color>,
    /// In seconds. Empty unless [`ParticleReadback::ages`] is set. A system counts ages from when it
    /// first needs them: for this, a lifetime or a gradient.
    pub ages: Vec<f32>,
    /// In °C. Empty unless [`ParticleReadback::temperatures`] is set.
    pub temperatures: Vec<f32>,
    /// The region that it was limited to.
    pub region: Option<ReadbackRegion>,
    /// The particles in that region that are left out, because of its limit.
    pub left_out: u32,
}

/// On a system: finds the box around its particles after each step.
///
/// ```
/// # use bevy::{math::bounding::BoundingVolume, prelude::*};
/// # use bevy_cuda_particles::prelude::*;
/// fn follow(extent: Single<&ParticleExtent>, mut camera: Single<&mut Transform, With<Camera>>) {
///     if let Some(aabb) = extent.latest().and_then(|reading| reading.aabb) {
///         camera.look_at(aabb.center().into(), Vec3::Y);
///     }
/// }
/// ```
#[derive(Component, Clone, Debug, Default, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
pub struct ParticleExtent {
    #[reflect(skip_serializing)]
    pub(crate) latest: Option<ExtentReading>,
}

impl ParticleExtent {
    /// The reading after the last step, or `None` before the first has arrived.
    pub fn latest(&self) -> Option<ExtentReading> {
        self.latest
    }
}

/// What a [`ParticleExtent`] found after one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct ExtentReading {
    /// The steps that the system had completed.
    pub step: u64,
    /// Around the whole of every particle, in world space, if there are any.
    pub aabb: Option<Aabb3d>,
}
