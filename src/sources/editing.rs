//! Edits that wait for a tick: their admission, and their passes on the device.

use bevy::prelude::*;

use crate::{
    abi::{self, passes, slots},
    collision::{
        mesh_cache::Meshes,
        solid::{Inside, Solid},
    },
    common::error::{ParticleError, Result},
    compute::list::List,
    particles::{
        material::{MaterialSource, color_word},
        material_table::MaterialTable,
        population,
        storage::Particles,
    },
    sources::edit::{EditParticles, ParticleEdit, ParticleSelection},
};

pub(crate) struct PendingEdit {
    /// Its ids are in ascending order, each once.
    pub given: EditParticles,
    /// A region's solid and pose, once the edit has been admitted.
    region: Option<(Solid, Isometry3d)>,
}

impl PendingEdit {
    pub fn new(mut given: EditParticles) -> Self {
        if let ParticleSelection::Ids(ids) = &mut given.selection {
            ids.sort_unstable();
            ids.dedup();
        }
        Self { given, region: None }
    }

    /// Checks what depends on the world, and makes room for a new material.
    pub fn admit(
        &mut self,
        table: &mut MaterialTable,
        materials: &dyn MaterialSource,
        meshes: &mut Meshes,
    ) -> Result<()> {
        if let ParticleEdit::Push(velocity) = &mut self.given.edit {
            *velocity = meshes.space().within(*velocity);
        }
        let EditParticles { entity, selection, filter, edit } = &self.given;
        filter.validate(materials, |named| named == *entity || table.has(named))?;
        if let ParticleSelection::Region { shape, transform } = selection {
            let Transform { translation, rotation, scale } =
                transform.with_rotation(transform.rotation.normalize());
            let (pose, stretch) = match meshes.space() {
                space if space.is_planar() => {
                    space.planar_place(transform.with_rotation(rotation).compute_affine())?
                }
                _ => (Isometry3d::new(translation, rotation), Mat3::from_diagonal(scale)),
            };
            let field = "ParticleSelection::Region";
            let solid =
                Solid::of(shape, field, stretch, Inside::Region, (meshes, &mut |_, _| true))?;
            self.region = solid.map(|solid| (solid, pose));
        }
        if let ParticleEdit::SetMaterial(material) = *edit {
            table
                .admit(Some(material), "ParticleEdit::SetMaterial", materials)
                .map_err(ParticleError::from)?;
        }
        Ok(())
    }
}

/// The most speed that edits add to a particle. Pushes by id are taken to be for different particles,
/// as a game may make hundreds in one tick.
pub(crate) fn gain_of<'a>(edits: impl Iterator<Item = &'a PendingEdit>) -> f32 {
    let (mut by_id, mut others) = (0.0f32, 0.0);
    for EditParticles { selection, edit, .. } in edits.map(|own| &own.given) {
        match (selection, edit) {
            (ParticleSelection::Ids(_), ParticleEdit::Push(push)) => {
                by_id = by_id.max(push.length())
            }
            (_, ParticleEdit::Push(push)) => others += push.length(),
            _ => {}
        }
    }
    by_id + others
}

#[derive(Default)]
pub(crate) struct EditLists {
    edit: List<abi::Edit>,
    ids: List<u32>,
}

impl EditLists {
    pub fn apply(
        &mut self,
        particles: &mut Particles,
        pending: &PendingEdit,
        table: &MaterialTable,
    ) -> Result<()> {
        let (given, anchor) = (&pending.given, particles.anchor);
        let (scope, ids) = match &given.selection {
            ParticleSelection::All => (abi::SCOPE_ALL, &[][..]),
            ParticleSelection::Ids(ids) => (abi::SCOPE_IDS, &ids[..]),
            ParticleSelection::Region { .. } => (abi::SCOPE_REGION, &[][..]),
        };
        let region = pending
            .region
            .as_ref()
            .map_or_else(default, |(solid, pose)| solid.region(*pose, anchor));
        let shared = abi::Edit { region, scope, slots: given.filter.slots(table), ..default() };
        let edit = match given.edit {
            ParticleEdit::Remove => abi::Edit { action: abi::EDIT_REMOVE, ..shared },
            ParticleEdit::Push(velocity) => {
                abi::Edit { action: abi::EDIT_PUSH, velocity, ..shared }
            }
            ParticleEdit::SetColor(color) => {
                abi::Edit { action: abi::EDIT_RECOLOR, tag: color_word(color), ..shared }
            }
            ParticleEdit::SetMaterial(material) => {
                let slot = table.find(Some(material)).expect("the edit was admitted in this tick");
                particles.has_newborn = true;
                let abi::SpawnValues { tag, temperature, .. } = slot.spawn_values(None, None);
                particles.allow_temperature(temperature)?;
                abi::Edit { action: abi::EDIT_MATERIAL, tag, temperature, ..shared }
            }
            ParticleEdit::SetTemperature(temperature) => {
                particles.allow_temperature(temperature)?;
                abi::Edit { action: abi::EDIT_TEMPERATURE, temperature, ..shared }
            }
            ParticleEdit::SetLifetime(seconds) => {
                seconds.map_or(Ok(()), |_| particles.buffers.ensure(slots::LIFE).map(drop))?;
                abi::Edit { action: abi::EDIT_LIFETIME, seconds: seconds.unwrap_or(0.0), ..shared }
            }
        };
        let device = particles.device();
        let (edit, ids) = (self.edit.set(device, &[edit])?, self.ids.set(device, ids)?);
        particles.run_on(
            particles.count.max().max(1),
            passes::apply_edit(passes::ApplyEdit { edit, ids }),
        )?;
        let is_removal = given.edit == ParticleEdit::Remove && !particles.count.is_zero();
        if is_removal { population::compact(particles) } else { Ok(()) }
    }
}
