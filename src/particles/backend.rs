//! Choosing the back end, and leaving CUDA when it fails.

use std::{ffi::c_void, fmt, sync::Arc};

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use crate::{
    common::{
        error::{ParticleError, ParticleProblem, ProblemOutcome, Result},
        problems::Problems,
        settings::{BackendChoice, DeviceChoice, ParticleSettings},
        status::{ParticleBackend, ParticleStatus},
    },
    compute::{
        cuda::{self, context::Cuda, devices::DeviceInfo},
        device::{Device, Queue, open_cpu},
    },
    particles::results::ParticleStats,
    present::frames::Drawables,
    sources::{fill::ParticleFill, lattice::PendingFills},
    step::{clock::StepTimer, schedule::Runtimes, snapshots},
};

/// Liquid particles that one multiprocessor, or one CPU thread, steps in half of a 60 Hz frame.
const BUDGET_PER_MULTIPROCESSOR: u32 = 3_000;
const BUDGET_PER_THREAD: u32 = 1_500;

/// Owns the CUDA context and the stream that steps run on. Absent on the CPU back end.
///
/// The context is the device's primary one, which the CUDA runtime API uses too.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// fn finish_steps(cuda: If<Res<CudaParticlesContext>>) -> Result {
///     Ok(cuda.synchronize()?)
/// }
/// # App::new().add_systems(Last, finish_steps);
/// ```
#[derive(Resource, Clone)]
pub struct CudaParticlesContext(pub(crate) Arc<Cuda>);

impl fmt::Debug for CudaParticlesContext {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("CudaParticlesContext").field(&self.0.info.name).finish()
    }
}

impl CudaParticlesContext {
    /// The `CUcontext`, valid while this resource or a clone of it lives.
    pub fn raw_context(&self) -> *mut c_void {
        self.0.raw_context() as *mut c_void
    }

    /// The `CUstream` that steps are queued on, valid while this resource or a clone of it lives.
    pub fn raw_stream(&self) -> *mut c_void {
        self.0.stream(Queue::Step) as *mut c_void
    }

    /// Makes the context current on this thread, as the driver needs before any call of yours.
    /// Bevy's systems move between threads, so call it each time that one runs.
    pub fn make_current(&self) -> Result<(), ParticleError> {
        self.0.make_current()
    }

    /// Blocks until every queued step is done.
    pub fn synchronize(&self) -> Result<(), ParticleError> {
        self.0.synchronize(Queue::Step)
    }
}

/// The back end that hosts every system.
#[derive(Resource, Default)]
pub(crate) struct Backend {
    pub device: Option<Arc<dyn Device>>,
    pub(crate) timer: StepTimer,
    /// The first error of the device itself, until [`recover`] has acted on it.
    failure: Option<ParticleError>,
    choice: BackendChoice,
}

impl Backend {
    /// Takes a driver error upon itself. Any other error concerns one system, and is handed back.
    pub(crate) fn absorb(&mut self, error: ParticleError) -> Option<ParticleError> {
        if !matches!(error, ParticleError::Cuda { .. }) {
            return Some(error);
        }
        self.failure.get_or_insert(error);
        None
    }
}

/// Opens the back end that the settings ask for. `draws` tells whether Bevy draws on a device.
pub(crate) fn start(world: &mut World, draws: impl Fn(&DeviceInfo) -> bool) {
    let settings = world.resource::<ParticleSettings>().clone();
    world.resource_mut::<Backend>().choice = settings.backend;
    if settings.backend == BackendChoice::Cpu {
        use_cpu(world);
    } else {
        match choose_device(&settings.device, draws).and_then(Cuda::open) {
            Ok(cuda) => {
                let budget = cuda.info.multiprocessors * BUDGET_PER_MULTIPROCESSOR;
                adopt(world, cuda.clone(), ParticleBackend::Cuda, cuda.info.name.clone(), budget);
                world.insert_resource(CudaParticlesContext(cuda));
            }
            Err(error) => leave_cuda(world, error),
        }
    }
    repeat_fills(world);
}

fn choose_device(choice: &DeviceChoice, draws: impl Fn(&DeviceInfo) -> bool) -> Result<DeviceInfo> {
    let devices = cuda::devices::devices()?;
    let chosen = match choice {
        DeviceChoice::Auto => devices.iter().find(|device| draws(device)).or(devices.first()),
        DeviceChoice::Index(index) => devices.get(*index as usize),
        DeviceChoice::Name(name) => {
            let name = name.trim().to_lowercase();
            devices.iter().find(|device| device.name.to_lowercase().contains(&name))
        }
    };
    chosen.cloned().ok_or_else(|| {
        let found =
            devices.iter().enumerate().map(|(index, device)| format!("{index}: {}", device.name));
        let found = found.collect::<Vec<_>>().join(", ");
        ParticleError::DeviceNotFound { wanted: format!("{choice:?}"), found }
    })
}

fn adopt(
    world: &mut World,
    device: Arc<dyn Device>,
    backend: ParticleBackend,
    name: String,
    budget: u32,
) {
    info!("Particles are simulated on {name} ({backend})");
    world.resource_mut::<Backend>().device = Some(device);
    let mut status = world.resource_mut::<ParticleStatus>();
    (status.backend, status.device, status.budget) = (Some(backend), name, budget);
}

fn use_cpu(world: &mut World) {
    match open_cpu() {
        Ok((device, threads)) => {
            let (name, budget) =
                (format!("{threads} CPU threads"), threads as u32 * BUDGET_PER_THREAD);
            adopt(world, device, ParticleBackend::Cpu, name, budget);
        }
        Err(error) => fall_back(world, error, ProblemOutcome::NotSimulating),
    }
}

fn fall_back(world: &mut World, error: ParticleError, outcome: ProblemOutcome) {
    world.resource_mut::<ParticleStatus>().fallbacks.push(error.clone());
    world.resource_mut::<Problems>().tell(ParticleProblem::new(error, outcome));
}

fn leave_cuda(world: &mut World, error: ParticleError) {
    if world.resource::<Backend>().choice == BackendChoice::Cuda || cfg!(not(feature = "cpu")) {
        return fall_back(world, error, ProblemOutcome::NotSimulating);
    }
    fall_back(world, error, ProblemOutcome::FellBackToCpu);
    use_cpu(world);
}

/// Makes every fill that there is act at the next tick.
fn repeat_fills(world: &mut World) {
    let fills: Vec<Entity> = world
        .query_filtered::<Entity, (With<ParticleFill>, Allow<Disabled>)>()
        .iter(world)
        .collect();
    let mut pending = world.resource_mut::<PendingFills>();
    fills.into_iter().for_each(|fill| pending.push(fill));
}

/// After a driver error, moves to the CPU. The particles are gone with the device's memory, so each
/// system starts again from a snapshot, or else from its fills.
pub(crate) fn recover(world: &mut World) {
    let mut backend = world.resource_mut::<Backend>();
    let Some(error) = backend.failure.take() else { return };
    (backend.device, backend.timer) = (None, StepTimer::default());
    world.remove_resource::<CudaParticlesContext>();
    world.get_resource_mut::<Drawables>().into_iter().for_each(|mut drawables| drawables.clear());
    world.resource_mut::<Runtimes>().values_mut().for_each(|runtime| runtime.lose_particles());
    for mut stats in world.query_filtered::<&mut ParticleStats, Allow<Disabled>>().iter_mut(world) {
        stats.removed += u64::from(std::mem::take(&mut stats.alive));
    }
    let mut status = world.resource_mut::<ParticleStatus>();
    (status.backend, status.device, status.budget) = (None, String::new(), 0);
    leave_cuda(world, error);
    repeat_fills(world);
    snapshots::restart(world);
}
