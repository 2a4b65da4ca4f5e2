//! Particles, liquids and sand for the Bevy game engine: simulated on CUDA, through wgpu on any
//! other GPU, or on the CPU, and drawn straight from the simulation's buffers.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_cuda_particles::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, CudaParticlesPlugin))
//!     .add_systems(Startup, |mut commands: Commands| {
//!         commands.spawn((
//!             ParticleSystem::new(10_000, 0.022), // capacity, radius in meters
//!             Liquid::water(),
//!             ParticleBounds::new(Vec3::new(1.0, 0.6, 0.4)), // half size
//!             children![(
//!                 ParticleFill::from(Cuboid::new(0.6, 0.8, 0.8)),
//!                 Transform::from_xyz(-0.7, -0.2, 0.0),
//!             )],
//!         ));
//!         // ...a camera and a light, as in any Bevy app
//!     })
//!     .run();
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Simulate | [`ParticleSystem`], [`Liquid`], [`Elastoplastic`], [`Grains`], [`SoftSpheres`], [`ParticleBounds`] |
//! | Add and remove | [`ParticleFill`], [`ParticleEmitter`], [`AddParticles`], [`ParticleDrain`], [`EditParticles`], [`ClearParticles`], [`RefillParticles`] |
//! | Stop and push particles | [`ParticleCollider`], [`ParticleField`], [`ParticleLayers`], [`ParticleFilter`], [`ParticleView`] |
//! | Heat, melt and freeze | [`ParticleHeat`], [`ParticleHeater`], [`ColliderTemperature`], [`MaterialChanges`] |
//! | Be pushed by them | [`ParticleBody`], [`ParticleLoad`], and `ParticleCoupling` for Avian or Rapier |
//! | Read results | [`ParticleSensor`], [`ParticleRay`], [`ParticleProbe`], [`ParticleImpacts`], [`ParticleCounter`], [`ParticleSplash`], [`ParticleExtent`], [`ParticleStats`], [`ParticleReadback`] |
//! | Change the picture | [`ParticleLook`], [`ParticleMesh`], [`ParticleFoam`], [`ParticleStains`], [`ParticleMap`] |
//! | Work in 2D | [`ParticlePlane`] |
//! | Save and replay | [`TakeSnapshot`], [`RestoreSnapshot`], [`InitialSnapshot`], [`ParticleCheckpoint`] |
//! | Choose the hardware | [`ParticleSettings`], [`WithGl`] |
//! | Find out what is wrong | [`ParticleStatus`], [`ParticleProblem`], [`ParticleReport`], [`ParticleGizmosPlugin`] |

#![deny(unsafe_code)]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]
#![cfg_attr(target_vendor = "apple", allow(dead_code, unused_imports, reason = "it has no Vulkan"))]

#[macro_use]
mod common;

#[allow(unsafe_code, reason = "it vouches for the generated signatures")]
#[allow(dead_code, reason = "some constants and slots serve only the kernels")]
mod abi;
mod collision;
#[allow(unsafe_code, reason = "it calls the driver and the kernels")]
mod compute;
mod diagnostics;
mod effects;
mod heat;
#[cfg(any(feature = "avian", feature = "avian2d", feature = "rapier"))]
mod integrations;

mod particles;
#[cfg(test)]
mod pass_comparison;
mod present;
mod queries;
mod render;
mod snapshot;
mod solvers;
mod sources;
mod stains;
mod step;

use bevy::prelude::*;
pub use prelude::*;

/// Everything that the crate offers.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::CudaParticlesPlugin;
    #[cfg(any(feature = "avian", feature = "avian2d", feature = "rapier"))]
    pub use crate::collision::body::ParticleCoupling;
    pub use crate::{
        collision::{
            body::{ParticleBody, ParticleImpulse, ParticleLoad},
            bounds::ParticleBounds,
            collider::ParticleCollider,
            shape::ParticleShape,
        },
        common::{
            error::{ParticleError, ParticleProblem, ProblemOutcome},
            settings::{BackendChoice, DeviceChoice, HandoffChoice, ParticleSettings},
            status::{HandoffRoute, ParticleBackend, ParticleStatus},
        },
        diagnostics::{
            doctor::ParticleReport,
            gizmos::{ParticleGizmos, ParticleGizmosPlugin},
        },
        effects::{
            field::{FieldFalloff, FieldForce, ParticleField},
            foam::ParticleFoam,
            view::{ParticleView, RawParticleView},
        },
        heat::{
            change::{ChangeTrigger, MaterialChange, MaterialChanged, MaterialChanges},
            components::{ColliderTemperature, ParticleHeat, ParticleHeater},
        },
        particles::{
            backend::CudaParticlesContext,
            events::{
                AddParticles, BurstParticles, ClearParticles, Particle, RefillParticles,
                StepParticles, TeleportParticles,
            },
            filter::ParticleFilter,
            layers::ParticleLayers,
            results::{
                ExtentReading, ParticleExtent, ParticleFrame, ParticleReadback, ParticleStats,
                ReadbackRegion,
            },
            space::ParticlePlane,
            system::{ParticleSystem, Substeps},
        },
        present::{
            color::{GradientOver, ParticleColor, ParticleGradient},
            custom_mesh::ParticleMesh,
            interop::gl::setup::WithGl,
            look::{LookStyle, ParticleLook, SpriteStyle, SurfaceStyle},
            map::ParticleMap,
        },
        queries::{
            counter::{ParticleCounter, ParticlesCounted},
            impacts::{ImpactReading, ParticleImpact, ParticleImpacts, ParticlesImpacted},
            probe::{ParticleProbe, ProbeReading, ProbedLiquid},
            ray::{ParticleHit, ParticleRay, RayReading},
            sensor::{ParticleSensor, SensorAmount, SensorCrossed, SensorReading, SensorThreshold},
            splash::{ParticleSplash, SplashReading},
        },
        snapshot::{
            asset::ParticleSnapshot,
            components::{InitialSnapshot, ParticleCheckpoint},
            events::{RestoreSnapshot, SnapshotTaken, TakeSnapshot},
        },
        solvers::{
            bonds::elastoplastic::Elastoplastic, dem::grains::Grains, sph::liquid::Liquid,
            spheres::soft_spheres::SoftSpheres,
        },
        sources::{
            drain::ParticleDrain,
            edit::{EditParticles, ParticleEdit, ParticleSelection},
            emitter::{EmitterRate, EmitterShape, ParticleEmitter},
            fill::ParticleFill,
        },
        stains::{
            components::{AddStain, ParticleStains},
            map::{Stain, StainMap},
        },
        step::sets::{ParticleStep, ParticleSystems},
    };
}

/// Simulates every [`ParticleSystem`], and draws it if the app has a renderer.
///
/// It needs no more than `MinimalPlugins`. Its options are in [`ParticleSettings`]. Add it after
/// `DefaultPlugins`, so that it can see which of several GPUs Bevy draws on.
#[derive(Clone, Copy, Debug, Default)]
pub struct CudaParticlesPlugin;

impl Plugin for CudaParticlesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ParticleSettings>()
            .init_resource::<ParticleStatus>()
            .add_plugins((step::schedule::plugin, diagnostics::metrics::plugin));
        register_types(app);
        snapshot::loader::register(app);
    }

    fn finish(&self, app: &mut App) {
        // `AssetPlugin` may have come after this one.
        snapshot::loader::register(app);
        let world = app.world_mut();
        for error in world.resource_mut::<ParticleSettings>().apply_environment() {
            world
                .resource_mut::<common::problems::Problems>()
                .report(ParticleProblem::new(error, ProblemOutcome::Ignored));
        }
        let renderer = present::interop::renderer::Renderer::of(world);
        step::startup::start(world, |device| {
            renderer.as_ref().is_some_and(|renderer| {
                present::interop::fallback::route_from(device, renderer).is_ok()
            })
        });
        render::finish(app);
        #[cfg(any(feature = "avian", feature = "avian2d", feature = "rapier"))]
        integrations::finish(app);
    }
}

/// For apps without Bevy's `reflect_auto_register`. Field types are registered transitively.
fn register_types(app: &mut App) {
    app.register_type::<ParticleSystem>()
        .register_type::<SoftSpheres>()
        .register_type::<Liquid>()
        .register_type::<Grains>()
        .register_type::<Elastoplastic>()
        .register_type::<ParticleHeat>()
        .register_type::<ParticleHeater>()
        .register_type::<ColliderTemperature>()
        .register_type::<MaterialChanges>()
        .register_type::<MaterialChanged>()
        .register_type::<ParticleLook>()
        .register_type::<ParticleFoam>()
        .register_type::<ParticleMap>()
        .register_type::<ParticleMesh>()
        .register_type::<ParticleStains>()
        .register_type::<AddStain>()
        .register_type::<ParticleBounds>()
        .register_type::<ParticleFill>()
        .register_type::<ParticleCollider>()
        .register_type::<ParticleLayers>()
        .register_type::<ParticleFilter>()
        .register_type::<ParticleBody>()
        .register_type::<ParticleLoad>()
        .register_type::<ParticleEmitter>()
        .register_type::<ParticleDrain>()
        .register_type::<ParticleField>()
        .register_type::<ParticleSensor>()
        .register_type::<ParticleRay>()
        .register_type::<ParticleProbe>()
        .register_type::<ParticleImpacts>()
        .register_type::<ParticleCounter>()
        .register_type::<ParticleSplash>()
        .register_type::<ParticlesImpacted>()
        .register_type::<ParticlesCounted>()
        .register_type::<ParticleExtent>()
        .register_type::<ParticleView>()
        .register_type::<ParticleReadback>()
        .register_type::<InitialSnapshot>()
        .register_type::<ParticleCheckpoint>()
        .register_type::<ParticleStats>()
        .register_type::<ParticleSettings>()
        .register_type::<ParticlePlane>()
        .register_type::<ParticleStatus>()
        .register_type::<AddParticles>()
        .register_type::<BurstParticles>()
        .register_type::<EditParticles>()
        .register_type::<ClearParticles>()
        .register_type::<RefillParticles>()
        .register_type::<StepParticles>()
        .register_type::<TeleportParticles>()
        .register_type::<SensorCrossed>()
        .register_type::<TakeSnapshot>()
        .register_type::<SnapshotTaken>()
        .register_type::<RestoreSnapshot>()
        .register_type::<ParticleProblem>();
}

/// Compiles the manual's code with the doctests.
#[cfg(doctest)]
mod manual {
    macro_rules! pages {
        ($($name:ident: $path:literal,)*) => {$(
            #[doc = include_str!(concat!("../", $path))]
            struct $name;
        )*};
    }

    pages! {
        Readme: "README.md",
        Backends: "docs/backends.md",
        Colliders: "docs/colliders.md",
        Gameplay: "docs/gameplay.md",
        GettingStarted: "docs/getting-started.md",
        Heat: "docs/heat.md",
        Materials: "docs/materials.md",
        Planar: "docs/2d.md",
        Simulation: "docs/simulation.md",
        Solids: "docs/solids.md",
        Tuning: "docs/tuning.md",
    }
}
