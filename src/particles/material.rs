//! One material, and what it makes of a particle of a given radius.

use std::f32::consts::PI;

use bevy::{
    ecs::{entity_disabling::Disabled, system::SystemParam},
    prelude::*,
};

use crate::{
    common::error::{ParticleError, Result},
    snapshot::contents::Recipe,
    solvers::{dem::grains::Grains, sph::liquid::Liquid, spheres::soft_spheres::SoftSpheres},
};

/// The share of a liquid particle's cube that a ball fills.
pub(crate) const BALL: f32 = PI / 6.0;
/// The share of a poured heap that its grains fill.
const PACKING: f32 = 0.58;
/// How large liquid is to a ray, in radii, and no grain is larger. From √2 on, a lattice has no gap.
pub(crate) const LARGEST_TO_A_RAY: f32 = 1.45;

/// It has been validated.
#[derive(Clone)]
pub(crate) enum Material {
    Spheres(SoftSpheres),
    Liquid(Liquid),
    Grains(Grains),
}

type Parts = (Option<&'static SoftSpheres>, Option<&'static Liquid>, Option<&'static Grains>);
type HasMaterial = Or<(With<SoftSpheres>, With<Liquid>, With<Grains>)>;

#[derive(SystemParam)]
pub(crate) struct Materials<'w, 's>(
    Query<'w, 's, Parts, Allow<Disabled>>,
    Query<'w, 's, Entity, (HasMaterial, Allow<Disabled>)>,
);

impl Materials<'_, '_> {
    /// Every valid one.
    pub fn all(&self) -> impl Iterator<Item = (Entity, Material)> {
        self.1.iter().filter_map(|entity| Some((entity, self.on(entity, entity).ok()??)))
    }

    /// The material on an entity, if it has one. An error names the entity, unless it is `reader`.
    pub fn on(&self, entity: Entity, reader: Entity) -> Result<Option<Material>> {
        let beside = |field, other| {
            Err(ParticleError::invalid(
                field,
                format!("beside `{other}`"),
                "its entity's only material",
            ))
        };
        let mut found = match self.0.get(entity).unwrap_or_default() {
            (None, None, None) => return Ok(None),
            (Some(own), None, None) => own.validate().map(|()| Material::Spheres(own.clone())),
            (None, Some(own), None) => own.validate().map(|()| Material::Liquid(own.clone())),
            (None, None, Some(own)) => own.validate().map(|()| Material::Grains(own.clone())),
            (Some(_), Some(_), _) => beside("Liquid", "SoftSpheres"),
            (Some(_), None, _) => beside("Grains", "SoftSpheres"),
            (None, ..) => beside("Grains", "Liquid"),
        };
        if let Err(ParticleError::InvalidValue { value, .. }) = &mut found
            && entity != reader
        {
            *value += &format!(" on entity {entity}");
        }
        found.map(Some)
    }
}

/// The colour in a particle's tag.
pub(crate) fn color_of(tag: u32) -> Color {
    let [red, green, blue, _] = tag.to_le_bytes();
    Color::srgb_u8(red, green, blue)
}

/// The recipe has been validated.
impl From<Recipe> for Material {
    fn from(recipe: Recipe) -> Self {
        match recipe.kind {
            Recipe::LIQUID => Self::Liquid(recipe.liquid()),
            Recipe::GRAINS => Self::Grains(recipe.grains()),
            _ => Self::Spheres(recipe.spheres()),
        }
    }
}

impl Material {
    pub fn recipe(&self) -> Recipe {
        match self {
            Self::Spheres(spheres) => Recipe::of_spheres(spheres),
            Self::Liquid(liquid) => Recipe::of_liquid(liquid),
            Self::Grains(grains) => Recipe::of_grains(grains),
        }
    }

    /// Gives it an entity of its own, below `parent`.
    pub fn spawn(self, commands: &mut Commands, parent: Entity) -> Entity {
        match self {
            Self::Spheres(spheres) => commands.spawn((spheres, ChildOf(parent))).id(),
            Self::Liquid(liquid) => commands.spawn((liquid, ChildOf(parent))).id(),
            Self::Grains(grains) => commands.spawn((grains, ChildOf(parent))).id(),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Spheres(_) => "SoftSpheres",
            Self::Liquid(_) => "Liquid",
            Self::Grains(_) => "Grains",
        }
    }

    /// In kg/m³.
    pub fn density(&self) -> f32 {
        let (Self::Spheres(SoftSpheres { density, .. })
        | Self::Liquid(Liquid { density, .. })
        | Self::Grains(Grains { density, .. })) = self;
        *density
    }

    pub fn color(&self) -> Color {
        match self {
            Self::Spheres(_) => Color::srgb(0.95, 0.6, 0.2),
            Self::Liquid(Liquid { color, .. }) | Self::Grains(Grains { color, .. }) => *color,
        }
    }

    /// What a particle counts for in litres, in m³. For a grain, that includes its share of the gaps.
    pub fn particle_volume(&self, radius: f32) -> f32 {
        (2.0 * radius).powi(3)
            * match self {
                Self::Spheres(_) => BALL,
                Self::Liquid(_) => 1.0,
                Self::Grains(_) => BALL / PACKING,
            }
    }

    /// The mean distance between the particles of a full jet. That of balls keeps them apart.
    pub fn jet_spacing(&self, radius: f32) -> f32 {
        radius * if matches!(self, Self::Liquid(_)) { 2.0 } else { 2.5 }
    }

    /// How large a particle is to a ray, in radii.
    pub fn ray_size(&self) -> f32 {
        if matches!(self, Self::Liquid(_)) { LARGEST_TO_A_RAY } else { 1.0 }
    }
}
