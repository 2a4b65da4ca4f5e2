//! What users spawn, tune and read, and the ranges that it must keep to.

/// Gives a struct a `with_<field>` method for each listed field.
macro_rules! setters {
    ($($method:ident => $field:ident: $kind:ty),* $(,)?) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $method(mut self, $field: $kind) -> Self {
            self.$field = $field.into();
            self
        }
    )*};
}

mod bounds;
mod collider;
mod events;
mod fill;
mod liquid;
mod results;
mod settings;
mod shape;
mod spheres;
mod status;
mod system;
pub(crate) mod validate;

pub use bounds::ParticleBounds;
pub use collider::ParticleCollider;
pub use events::{AddParticles, ClearParticles, Particle, StepParticles, TeleportParticles};
pub use fill::ParticleFill;
pub use liquid::Liquid;
pub use results::{ParticleFrame, ParticleReadback, ParticleStats};
pub use settings::{BackendChoice, DeviceChoice, HandoffChoice, ParticleSettings};
pub use shape::ParticleShape;
pub use spheres::SoftSpheres;
pub use status::{HandoffRoute, ParticleBackend, ParticleStatus};
pub use system::{ParticleSystem, Substeps};
