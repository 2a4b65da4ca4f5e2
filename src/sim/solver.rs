//! What each material makes of a step: how many substeps, and the order of their passes.

use bevy::prelude::*;

use crate::{
    ParticleSystem, SoftSpheres, Substeps,
    backend::{
        Store,
        abi::{Pass, SphereParams},
    },
    error::Result,
};

/// The most substeps that [`Substeps::Auto`] takes.
const AUTO_CAP: u32 = 64;

pub(super) enum Material {
    Spheres(SoftSpheres),
}

/// What is known of the particles before a step, from the last one's results and this one's inputs.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// m/s.
    pub top_speed: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub substeps: u32,
    pub capped: bool,
}

impl Material {
    pub fn of(spheres: Option<&SoftSpheres>) -> Result<Self> {
        let spheres = spheres.cloned().unwrap_or_default();
        spheres.validate()?;
        Ok(Self::Spheres(spheres))
    }

    /// The tag of a new particle.
    pub fn tag(&self, color: Option<Color>) -> u32 {
        let own = Color::srgb(0.95, 0.6, 0.2);
        let [red, green, blue, _] = color.unwrap_or(own).to_srgba().to_u8_array();
        u32::from_le_bytes([red, green, blue, 0])
    }

    /// Sets what the grid needs to know.
    pub fn shape_grid(&self, store: &mut Store) {
        store.params.inverse_cell_size = 0.5 / store.params.radius;
        store.params.cells_per_particle = 2.0;
    }

    pub fn plan(&self, system: &ParticleSystem, seconds: f32, outlook: Outlook) -> Plan {
        if let Substeps::Fixed(substeps) = system.substeps {
            return Plan { substeps, capped: false };
        }
        let Self::Spheres(spheres) = self;
        // Substeps a second. The first two keep a sphere with 12 contacts stable, and the third
        // keeps two spheres from passing through each other.
        let speed = outlook.top_speed + system.gravity.length() * seconds;
        let rate = (2.0 * (spheres.stiffness + spheres.attraction).sqrt())
            .max(8.0 * (spheres.damping + spheres.shear))
            .max(speed / system.radius);
        let wanted = (rate * seconds).ceil() as u32;
        Plan { substeps: wanted.clamp(1, AUTO_CAP), capped: wanted > AUTO_CAP }
    }

    /// Queues one step of `seconds`.
    pub fn step(&self, store: &mut Store, seconds: f32, plan: Plan) -> Result<()> {
        let Self::Spheres(SoftSpheres { stiffness, damping, shear, attraction, drag }) = *self;
        let h = seconds / plan.substeps as f32;
        store.params.h = h;
        store.params.spheres =
            SphereParams { stiffness, damping, shear, attraction, drag_factor: (-drag * h).exp() };
        for left in (0..plan.substeps).rev() {
            store.params.time_left = left as f32 * h;
            store.sort(Pass::MoveSpheres)?;
            store.run(Pass::CollideSpheres)?;
        }
        Ok(())
    }
}
