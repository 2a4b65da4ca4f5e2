//! The liquid material component.

use bevy::prelude::*;

use crate::{
    common::{error::Result, validate::in_range},
    particles::material::{MaterialModel, Phase},
};

/// A material that flows and keeps its volume. One particle stands for a cube of liquid whose side
/// is twice the radius.
///
/// The fields are physical, and mean the same at any radius and step length. The default is water.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_cuda_particles::prelude::*;
/// World::new().spawn((
///     ParticleSystem::new(10_000, 0.02),
///     Liquid::honey().with_viscosity(0.02),
///     children![ParticleFill::from(Sphere::new(0.3))],
/// ));
/// ```
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[type_path = "bevy_cuda_particles"]
#[non_exhaustive]
pub struct Liquid {
    /// In kg/m³, from 1 to 100,000. Default 1,000.
    pub density: f32,
    /// Kinematic viscosity in m²/s, from 0 to 1,000. It also sets how firmly the liquid holds to
    /// walls. Default 10⁻⁶.
    pub viscosity: f32,
    /// In N/m, from 0 to 10,000. Real values show below a centimeter or without gravity; a game may
    /// want a hundred times more. Default 0.0728.
    pub surface_tension: f32,
    /// How well it wets walls and colliders, from 0, where it beads, through 0.5, where its surface
    /// meets them squarely, to 1, where it spreads. It works through the surface tension.
    /// Default 0.5.
    pub adhesion: f32,
    /// In m/s, from 0 to 10: a push around each whirl, of this times the whirl's rate. About the
    /// radius per second livens water up. It adds energy. Default 0.
    pub vorticity: f32,
    /// How fast colors spread through it, in m²/s, from 0 to 1,000. Liquids that both have some mix
    /// with each other; between any others there is a skin, as between oil and water. About the
    /// radius squared per second looks like dye. Default 0.
    pub color_diffusion: f32,
    /// The quality setting: the mean share of its volume that the liquid may lose under its own
    /// weight and motion, from 0.0001 to 0.1. A quarter of it takes twice the substeps, and so
    /// twice the time. [`Substeps::Fixed`](crate::Substeps::Fixed) overrides it. Default 0.009.
    pub compression: f32,
    /// The color of particles that are added without one. Default: blue.
    pub color: Color,
}

impl Liquid {
    /// Water at 20 °C.
    pub fn water() -> Self {
        Self {
            density: 1000.0,
            viscosity: 1e-6,
            surface_tension: 0.0728,
            adhesion: 0.5,
            vorticity: 0.0,
            color_diffusion: 0.0,
            compression: 0.009,
            color: Color::srgb(0.2, 0.62, 0.85),
        }
    }

    /// Cooking oil: 915 kg/m³, 8·10⁻⁵ m²/s, 0.032 N/m, adhesion 0.8.
    pub fn oil() -> Self {
        let color = Color::srgb(0.85, 0.75, 0.2);
        Self {
            density: 915.0,
            viscosity: 8e-5,
            surface_tension: 0.032,
            adhesion: 0.8,
            color,
            ..Self::water()
        }
    }

    /// Honey: 1,420 kg/m³, 0.007 m²/s, 0.06 N/m, adhesion 0.8.
    pub fn honey() -> Self {
        let color = Color::srgb(0.9, 0.55, 0.08);
        Self {
            density: 1420.0,
            viscosity: 7e-3,
            surface_tension: 0.06,
            adhesion: 0.8,
            color,
            ..Self::water()
        }
    }

    setters! {
        with_density => density: f32,
        with_viscosity => viscosity: f32,
        with_surface_tension => surface_tension: f32,
        with_adhesion => adhesion: f32,
        with_vorticity => vorticity: f32,
        with_color_diffusion => color_diffusion: f32,
        with_compression => compression: f32,
        with_color => color: impl Into<Color>,
    }
}

impl Default for Liquid {
    fn default() -> Self {
        Self::water()
    }
}

impl MaterialModel for Liquid {
    fn name(&self) -> &'static str {
        "Liquid"
    }

    fn phase(&self) -> Phase {
        Phase::Liquid
    }

    fn density(&self) -> f32 {
        self.density
    }

    fn color(&self) -> Color {
        self.color
    }

    fn validate(&self) -> Result<()> {
        in_range("Liquid::density", self.density, 1.0..=1e5)?;
        in_range("Liquid::viscosity", self.viscosity, 0.0..=1e3)?;
        in_range("Liquid::surface_tension", self.surface_tension, 0.0..=1e4)?;
        in_range("Liquid::adhesion", self.adhesion, 0.0..=1.0)?;
        in_range("Liquid::vorticity", self.vorticity, 0.0..=10.0)?;
        in_range("Liquid::color_diffusion", self.color_diffusion, 0.0..=1e3)?;
        in_range("Liquid::compression", self.compression, 1e-4..=0.1)
    }

    fn insert_into(&self, entity: &mut EntityCommands) {
        entity.insert(self.clone());
    }
}
