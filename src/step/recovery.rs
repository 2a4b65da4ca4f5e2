//! Recovery from a lost device.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use crate::{
    common::status::ParticleStatus,
    particles::{
        backend::{Backend, CudaParticlesContext},
        results::ParticleStats,
    },
    present::drawables::Drawables,
    step::{
        clock::StepTimer,
        snapshots,
        startup::{leave_cuda, repeat_fills},
        state,
    },
};

/// After a driver error, moves to the CPU. The particles are gone with the device's memory, so each
/// system starts again from a snapshot, or else from its fills.
pub(crate) fn recover(world: &mut World) {
    let mut backend = world.resource_mut::<Backend>();
    let Some(error) = backend.failure.take() else { return };
    backend.device = None;
    world.insert_resource(StepTimer::default());
    world.remove_resource::<CudaParticlesContext>();
    world.get_resource_mut::<Drawables>().into_iter().for_each(|mut drawables| drawables.clear());
    state::reset(world);
    for mut stats in world.query_filtered::<&mut ParticleStats, Allow<Disabled>>().iter_mut(world) {
        stats.removed += u64::from(std::mem::take(&mut stats.alive));
    }
    let mut status = world.resource_mut::<ParticleStatus>();
    (status.backend, status.device, status.budget) = (None, String::new(), 0);
    leave_cuda(world, error);
    repeat_fills(world);
    snapshots::restart(world);
}
