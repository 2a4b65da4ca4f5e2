//! The public view of a system's particles, for users' CUDA kernels.

use bevy::prelude::*;

/// Opens a system to your own CUDA kernels. A system without it pays nothing for that.
///
/// Add a Bevy system to the [`ParticleStep`](crate::ParticleStep) schedule, in
/// [`ParticleSystems::Kernels`](crate::ParticleSystems::Kernels). There, launch on the stream of
/// [`CudaParticlesContext`](crate::CudaParticlesContext), with [`Self::get`] as an argument. The
/// `nbody` example does so.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// # fn launch(_stream: *mut std::ffi::c_void, _view: RawParticleView) {}
/// fn attract(cuda: If<Res<CudaParticlesContext>>, views: Query<&ParticleView>) -> Result {
///     cuda.make_current()?;
///     for view in views.iter().filter_map(ParticleView::get) {
///         launch(cuda.raw_stream(), view);
///     }
///     Ok(())
/// }
/// App::new().add_systems(ParticleStep, attract.in_set(ParticleSystems::Kernels));
/// ```
#[derive(Component, Debug, Default, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[type_path = "bevy_cuda_particles"]
pub struct ParticleView {
    #[reflect(ignore)]
    pub(crate) raw: Option<RawParticleView>,
}

/// A clone is of no system yet.
impl Clone for ParticleView {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl ParticleView {
    /// The particles as this step begins. `None` outside `ParticleSystems::Kernels`, on the CPU
    /// back end, and while the system is empty or takes no step.
    pub fn get(&self) -> Option<RawParticleView> {
        self.raw
    }
}

/// A system's particles on the device, for work that is queued during
/// [`ParticleSystems::Kernels`](crate::ParticleSystems::Kernels) of this tick. The arrays are
/// parallel, and in no set order. These fields keep their offsets, and a later release may add more
/// after them:
///
/// ```c
/// struct ParticleView {
///     const float3* positions;
///     const float3* velocities;
///     const unsigned* ids;
///     const unsigned* count;
///     float3* accelerations;
///     unsigned max_count;
///     float seconds;
/// };
/// ```
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RawParticleView {
    /// The address of each particle's position, in world space, in meters. Read only.
    pub positions: u64,
    /// The address of each one's velocity, in m/s. Read only.
    pub velocities: u64,
    /// The address of each one's id. Read only.
    pub ids: u64,
    /// The address of the number of particles, which only the device knows. Read only.
    pub count: u64,
    /// The address of each one's acceleration, in m/s², which starts at 0 and acts throughout this
    /// step. Add to it. One that is NaN, or above 10¹⁵, counts as 0.
    pub accelerations: u64,
    /// At least `*count`, and at least 1: the threads to launch.
    pub max_count: u32,
    /// The length of the step, in seconds.
    pub seconds: f32,
}
