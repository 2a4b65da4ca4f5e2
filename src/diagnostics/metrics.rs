//! Metrics for Bevy's `DiagnosticsStore`.

use std::sync::atomic::Ordering;

use bevy::{
    diagnostic::{Diagnostic, DiagnosticPath, Diagnostics, RegisterDiagnostic},
    prelude::*,
};

use crate::{
    CudaParticlesPlugin,
    common::{problems, status::ParticleStatus},
    particles::{backend::Backend, results::ParticleStats, system::ParticleSystem},
    render::HandoffTime,
    step::sets::ParticleSystems,
};

/// The plugin's diagnostics, measured once a frame.
impl CudaParticlesPlugin {
    /// Milliseconds that the back end took over a recent step of all systems.
    pub const STEP_TIME: DiagnosticPath = DiagnosticPath::const_new("particles/step_time");
    /// Milliseconds that the render thread spent on getting a frame into the vertex buffers.
    pub const HANDOFF_TIME: DiagnosticPath = DiagnosticPath::const_new("particles/handoff_time");
    /// Live particles in all systems.
    pub const LIVE_PARTICLES: DiagnosticPath = DiagnosticPath::const_new("particles/live");
    /// Bytes that the back end has allocated on its device. The renderer's buffers are not counted.
    pub const DEVICE_MEMORY: DiagnosticPath = DiagnosticPath::const_new("particles/device_memory");
}

pub(crate) fn plugin(app: &mut App) {
    let exact = |path| Diagnostic::new(path).with_smoothing_factor(0.0);
    app.register_diagnostic(Diagnostic::new(CudaParticlesPlugin::STEP_TIME).with_suffix("ms"))
        .register_diagnostic(Diagnostic::new(CudaParticlesPlugin::HANDOFF_TIME).with_suffix("ms"))
        .register_diagnostic(exact(CudaParticlesPlugin::LIVE_PARTICLES))
        .register_diagnostic(exact(CudaParticlesPlugin::DEVICE_MEMORY).with_suffix("B"))
        .add_systems(Last, measure.in_set(ParticleSystems::Publish).after(problems::announce));
}

fn measure(
    mut diagnostics: Diagnostics,
    status: Res<ParticleStatus>,
    backend: Res<Backend>,
    handoff: Option<Res<HandoffTime>>,
    systems: Query<&ParticleStats, With<ParticleSystem>>,
) {
    diagnostics
        .add_measurement(&CudaParticlesPlugin::STEP_TIME, || status.step_time.as_secs_f64() * 1e3);
    if let Some(handoff) = handoff {
        diagnostics
            .add_measurement(&CudaParticlesPlugin::HANDOFF_TIME, || handoff.0.as_secs_f64() * 1e3);
    }
    diagnostics.add_measurement(&CudaParticlesPlugin::LIVE_PARTICLES, || {
        systems.iter().map(|stats| f64::from(stats.alive)).sum()
    });
    diagnostics.add_measurement(&CudaParticlesPlugin::DEVICE_MEMORY, || {
        backend
            .device
            .as_ref()
            .map_or(0.0, |device| device.allocated().load(Ordering::Relaxed) as f64)
    });
}
