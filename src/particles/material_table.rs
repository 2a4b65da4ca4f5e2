//! The materials that one system holds. A particle's tag names a slot of this.

use bevy::prelude::*;

use crate::{
    abi,
    common::error::{ParticleError, Result},
    particles::{
        material::{Material, Materials},
        system::ParticleSystem,
    },
    snapshot::contents::SavedMaterial,
    solvers::{dem::grains::Grains, sph::liquid::Liquid, spheres::soft_spheres::SoftSpheres},
};

const _: () = assert!(ParticleSystem::MAX_MATERIALS == abi::MAX_MATERIALS as usize);

/// Where there is liquid, densities may differ by this many times. Substeps grow with its root.
const MAX_CONTRAST: f32 = 100.0;
/// A slot is free once so many surveys have found no particle of it. The first may have been taken
/// just before some were born.
const ABSENT: u32 = 2;
/// It is kept for so many unless it is in the way, as a change of layout takes new memory.
const FORGOTTEN: u32 = 256;

#[derive(Clone)]
pub(crate) struct Slot {
    pub index: u32,
    pub entity: Entity,
    pub material: Material,
    /// Surveys in a row that have found none of it.
    missed: u32,
    /// Whether the store has been laid out for it. Until then it has no particles.
    housed: bool,
}

impl Slot {
    fn new(entity: Entity, material: Material) -> Self {
        Self { index: 0, entity, material, missed: 0, housed: false }
    }

    /// The tag of a new particle.
    pub fn tag(&self, color: Option<Color>) -> u32 {
        let [red, green, blue, _] = color.unwrap_or(self.material.color()).to_srgba().to_u8_array();
        u32::from_le_bytes([red, green, blue, self.index as u8])
    }
}

/// The index of the slot that a particle's tag names.
pub(crate) fn slot_of(tag: u32) -> usize {
    (tag >> 24) as usize % ParticleSystem::MAX_MATERIALS
}

/// Why a material was not admitted.
pub(crate) enum Refusal {
    /// It has a value out of range, which can be mended.
    Invalid(ParticleError),
    Unsupported(ParticleError),
}

impl From<Refusal> for ParticleError {
    fn from((Refusal::Invalid(error) | Refusal::Unsupported(error)): Refusal) -> Self {
        error
    }
}

#[derive(Clone)]
pub(crate) struct MaterialTable {
    slots: Vec<Slot>,
    /// The system's own material. It stands in while there are no slots.
    own: Slot,
    /// Whether that is a component, and not the default.
    own_is_given: bool,
    /// Whether a material has found others in its way in this tick.
    contested: bool,
}

impl Default for MaterialTable {
    fn default() -> Self {
        let own = Slot::new(Entity::PLACEHOLDER, Material::Spheres(default()));
        Self { slots: Vec::new(), own, own_is_given: false, contested: false }
    }
}

impl MaterialTable {
    /// There is always one at least.
    pub fn slots(&self) -> &[Slot] {
        if self.slots.is_empty() { std::slice::from_ref(&self.own) } else { &self.slots }
    }

    pub fn liquids(&self) -> impl Iterator<Item = (u32, &Liquid)> {
        self.slots().iter().filter_map(|slot| match &slot.material {
            Material::Liquid(liquid) => Some((slot.index, liquid)),
            _ => None,
        })
    }

    pub fn grains(&self) -> impl Iterator<Item = (u32, &Grains)> {
        self.slots().iter().filter_map(|slot| match &slot.material {
            Material::Grains(grains) => Some((slot.index, grains)),
            _ => None,
        })
    }

    pub fn is_mixed(&self) -> bool {
        self.slots.len() > 1
    }

    /// Whether it matters which of the materials still have particles.
    pub fn wants_count(&self) -> bool {
        self.is_mixed() || self.contested
    }

    /// The slot of the material that a source has `named`, if it may have new particles now.
    pub fn find(&self, named: Option<Entity>) -> Option<&Slot> {
        let entity = named.unwrap_or(self.own.entity);
        self.slots.iter().find(|slot| slot.entity == entity && slot.missed == 0)
    }

    /// The entity of each slot.
    pub fn entities(&self) -> [Entity; ParticleSystem::MAX_MATERIALS] {
        let mut entities = [self.own.entity; ParticleSystem::MAX_MATERIALS];
        self.slots.iter().for_each(|slot| entities[slot.index as usize] = slot.entity);
        entities
    }

    /// Reads the components again. A material whose entity is gone stays as it last was. If the
    /// system is `empty`, or is about to be cleared, none has particles. On failure nothing has
    /// changed. `stand_in` is for a system with no material of its own.
    pub fn refresh(
        &mut self,
        system: Entity,
        materials: &Materials,
        stand_in: SoftSpheres,
        empty: bool,
    ) -> Result<()> {
        let mut fresh = Self { contested: false, ..self.clone() };
        fresh.slots.retain(|slot| slot.housed);
        fresh.read(system, materials, stand_in, empty).map(|()| *self = fresh)
    }

    fn read(
        &mut self,
        system: Entity,
        materials: &Materials,
        stand_in: SoftSpheres,
        empty: bool,
    ) -> Result<()> {
        let given = materials.on(system, system)?;
        let reverts = self.own_is_given && !self.is_mixed();
        (self.own.entity, self.own_is_given) = (system, given.is_some());
        self.own.material = given.unwrap_or(Material::Spheres(stand_in));
        if empty {
            self.slots.iter_mut().for_each(|slot| slot.missed = slot.missed.max(ABSENT));
        }
        let mut failure = None;
        self.slots.retain_mut(|slot| {
            match materials.on(slot.entity, system) {
                Ok(Some(material)) => slot.material = material,
                Ok(None)
                    if slot.entity == system
                        && (reverts || matches!(slot.material, Material::Spheres(_))) =>
                {
                    slot.material = self.own.material.clone()
                }
                Ok(None) => {}
                Err(_) if slot.missed >= ABSENT => return false,
                Err(error) => failure = Some(error),
            }
            slot.missed < FORGOTTEN
        });
        failure.map_or(Ok(()), Err)?;
        if clash(&self.slots).is_err() {
            self.drop_absent();
        }
        clash(&self.slots)
    }

    fn drop_absent(&mut self) {
        self.slots.retain(|slot| slot.missed < ABSENT);
    }

    /// The slot for new particles of the material that a source has `named` in its `field`.
    pub fn admit(
        &mut self,
        named: Option<Entity>,
        field: &'static str,
        materials: &Materials,
    ) -> Result<&Slot, Refusal> {
        let entity = named.unwrap_or(self.own.entity);
        if let Some(place) = self.slots.iter().position(|slot| slot.entity == entity) {
            self.slots[place].missed = 0;
            return Ok(&self.slots[place]);
        }
        let material = if entity == self.own.entity {
            self.own.material.clone()
        } else {
            let range = "an entity with a `Liquid`, `Grains` or `SoftSpheres`";
            let found = materials.on(entity, self.own.entity).map_err(Refusal::Invalid)?;
            found
                .ok_or_else(|| Refusal::Unsupported(ParticleError::invalid(field, entity, range)))?
        };
        let mut slot = Slot::new(entity, material);
        if self.own_is_given && entity != self.own.entity {
            fits(&slot, std::slice::from_ref(&self.own), field).map_err(Refusal::Unsupported)?;
        }
        if fits(&slot, &self.slots, field).is_err() {
            self.drop_absent();
            let verdict = fits(&slot, &self.slots, field);
            self.contested |= verdict.is_err();
            verdict.map_err(Refusal::Unsupported)?;
        }
        while self.slots.iter().any(|other| other.index == slot.index) {
            slot.index += 1;
        }
        self.slots.push(slot);
        Ok(&self.slots[self.slots.len() - 1])
    }

    /// Notes that the store has been laid out for all the materials.
    pub fn house(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.housed = true);
    }

    /// The materials that may have particles, and their entities.
    pub fn saved(&self) -> impl Iterator<Item = (SavedMaterial, Entity)> {
        self.slots.iter().filter(|slot| slot.housed).map(|slot| {
            let (is_own, recipe) =
                ((slot.entity == self.own.entity).into(), slot.material.recipe());
            (SavedMaterial { slot: slot.index, is_own, missed: slot.missed, recipe }, slot.entity)
        })
    }

    /// The same system's palette with a snapshot's materials, on these entities.
    pub fn restored(
        &self,
        saved: &[SavedMaterial],
        entities: impl Iterator<Item = Entity>,
    ) -> Result<Self> {
        let slot = |(saved, entity): (&SavedMaterial, Entity)| Slot {
            index: saved.slot,
            missed: saved.missed,
            housed: true,
            ..Slot::new(entity, saved.recipe.into())
        };
        let slots: Vec<_> = saved.iter().zip(entities).map(slot).collect();
        clash(&slots).map(|()| Self { slots, ..self.clone() })
    }

    /// Takes in a survey's bits for the slots that have particles.
    pub fn learn(&mut self, present: u32) {
        for slot in &mut self.slots {
            slot.missed = if present >> slot.index & 1 == 1 { 0 } else { slot.missed + 1 };
        }
    }
}

/// An error unless all can share a system.
fn clash(slots: &[Slot]) -> Result<()> {
    (1..slots.len()).try_for_each(|k| fits(&slots[k], &slots[..k], slots[k].material.name()))
}

/// Whether a material can share a system with `others`.
fn fits(slot: &Slot, others: &[Slot], field: &'static str) -> Result<()> {
    let all = || others.iter().chain([slot]);
    let has = |kind: fn(&Material) -> bool| all().any(|slot| kind(&slot.material));
    let refuse = |beside: String, range: String| {
        let (name, entity) = (slot.material.name(), slot.entity);
        Err(ParticleError::invalid(
            field,
            format!("the `{name}` of entity {entity}, {beside}"),
            range,
        ))
    };
    if let Some(other) = others.first().filter(|_| has(|kind| matches!(kind, Material::Spheres(_))))
    {
        let range =
            "in another system, as `SoftSpheres` beside any other material are not supported";
        let (name, entity) = (other.material.name(), other.entity);
        return refuse(format!("beside the `{name}` of entity {entity}"), range.into());
    }
    if others.len() >= ParticleSystem::MAX_MATERIALS {
        let range = format!("one of at most {} materials in its system", others.len());
        return refuse(format!("beside {} others", others.len()), range);
    }
    let densities = || all().map(|slot| slot.material.density());
    let (least, most) = (densities().fold(f32::MAX, f32::min), densities().fold(0.0, f32::max));
    if most > MAX_CONTRAST * least && has(|kind| matches!(kind, Material::Liquid(_))) {
        let range = format!(
            "in another system, as densities more than {MAX_CONTRAST} times apart are not \
             supported where there is liquid"
        );
        return refuse(format!("among densities from {least} to {most}"), range);
    }
    Ok(())
}
