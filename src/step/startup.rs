//! Choosing the back end, and leaving CUDA when it fails.

use std::sync::Arc;

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use crate::{
    abi,
    common::{
        error::{ParticleError, ParticleProblem, ProblemOutcome, Result},
        problems::Problems,
        settings::{BackendChoice, DeviceChoice, ParticleSettings},
        status::{ParticleBackend, ParticleStatus},
    },
    compute::{
        cuda::{
            context::Cuda,
            devices::{DeviceInfo, devices},
        },
        device::Device,
    },
    particles::backend::{Backend, CudaParticlesContext},
    sources::{fill::ParticleFill, lattice::PendingFills},
};

/// Liquid particles that one multiprocessor, or one CPU thread, steps in half of a 60 Hz frame.
const BUDGET_PER_MULTIPROCESSOR: u32 = 3_000;

const BUDGET_PER_THREAD: u32 = 1_500;

/// Opens the back end that the settings ask for. `draws` tells whether Bevy renders on a given GPU.
pub(crate) fn start(world: &mut World, draws: impl Fn(&DeviceInfo) -> bool) {
    let settings = world.resource::<ParticleSettings>().clone();
    world.resource_mut::<Backend>().choice = settings.backend;
    if settings.backend == BackendChoice::Cpu {
        use_cpu(world);
    } else {
        match choose_device(&settings.device, draws)
            .and_then(|info| Cuda::open(info, &abi::PROGRAM))
        {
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
    let devices = devices()?;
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
    #[cfg(feature = "cpu")]
    let opened = Ok(crate::compute::cpu::open());
    #[cfg(not(feature = "cpu"))]
    let opened: Result<(_, usize)> = Err(ParticleError::NoCpuBackend);
    match opened {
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
    world.resource_mut::<Problems>().report(ParticleProblem::new(error, outcome));
}

pub(crate) fn leave_cuda(world: &mut World, error: ParticleError) {
    if world.resource::<Backend>().choice == BackendChoice::Cuda || cfg!(not(feature = "cpu")) {
        return fall_back(world, error, ProblemOutcome::NotSimulating);
    }
    fall_back(world, error, ProblemOutcome::FellBackToCpu);
    use_cpu(world);
}

/// Requeues every fill for the next tick.
pub(crate) fn repeat_fills(world: &mut World) {
    let fills: Vec<Entity> = world
        .query_filtered::<Entity, (With<ParticleFill>, Allow<Disabled>)>()
        .iter(world)
        .collect();
    let mut pending = world.resource_mut::<PendingFills>();
    fills.into_iter().for_each(|fill| pending.push(fill));
}
