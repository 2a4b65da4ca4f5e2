//! Material serialization. Kinds and fields are stored by name, so adding one needs no new format
//! version.

use bytemuck::{Pod, Zeroable};

use crate::{
    common::error::Result,
    particles::{
        material::{Material, set_field},
        material_table::SavedMaterial,
        system::ParticleSystem,
    },
    snapshot::{
        chunks::{Name, unknown},
        header::damaged,
    },
    solvers::materials::default_materials,
};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct MaterialRecord {
    pub kind: Name,
    pub slot: u32,
    pub is_own: u32,
    pub missed: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct FieldRecord {
    name: Name,
    /// The slot of the field's material.
    slot: u32,
    /// How many of `numbers` are used.
    len: u32,
    numbers: [f32; 4],
}

impl FieldRecord {
    pub fn new(slot: u32, name: &str, given: &[f32]) -> Self {
        let mut numbers = [0.0; 4];
        numbers[..given.len()].copy_from_slice(given);
        Self { name: Name::of(name), slot, len: given.len() as u32, numbers }
    }
}

pub(super) fn encode_materials(
    materials: &[SavedMaterial],
) -> (Vec<MaterialRecord>, Vec<FieldRecord>) {
    let (mut records, mut fields) = (Vec::new(), Vec::new());
    for &SavedMaterial { slot, is_own, missed, ref material } in materials {
        records.push(MaterialRecord {
            kind: Name::of(material.name()),
            slot,
            is_own: is_own.into(),
            missed,
        });
        fields.extend(
            material.fields().map(|(name, numbers)| FieldRecord::new(slot, name, &numbers)),
        );
    }
    (records, fields)
}

/// A field that the file lacks has its default.
pub(super) fn decode_materials(
    records: &[MaterialRecord],
    fields: &[FieldRecord],
) -> Result<Vec<SavedMaterial>> {
    let has_material = |field: &FieldRecord| records.iter().any(|own| own.slot == field.slot);
    if records.len() > ParticleSystem::MAX_MATERIALS || !fields.iter().all(has_material) {
        return damaged("a material's place");
    }
    let decode = |&MaterialRecord { kind, slot, is_own, missed }| {
        let Some(mut model) =
            default_materials().into_iter().find(|own| Name::of(own.name()) == kind)
        else {
            return unknown(format!("a material `{}`", kind.text()));
        };
        for FieldRecord { name, len, numbers, .. } in fields.iter().filter(|own| own.slot == slot) {
            let Some(field) = model.field_mut(&name.text()) else {
                return unknown(format!("a field `{}::{}`", kind.text(), name.text()));
            };
            if numbers.get(..*len as usize).and_then(|numbers| set_field(field, numbers)).is_none()
            {
                return damaged("a material");
            }
        }
        let material = Material::new(model.into()).or_else(|_| damaged("a material"))?;
        Ok(SavedMaterial { slot, is_own: is_own != 0, missed, material })
    };
    records.iter().map(decode).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::dem::grains::Grains;

    fn saved(material: Material) -> SavedMaterial {
        SavedMaterial { slot: 3, is_own: true, missed: 1, material }
    }

    fn sand() -> (Vec<MaterialRecord>, Vec<FieldRecord>) {
        let sand = Grains { density: 1234.0, static_friction: Some(0.3), ..Grains::default() };
        encode_materials(&[saved(Material::new(std::sync::Arc::new(sand)).unwrap())])
    }

    /// A field of a new type must be taught to `Material::fields`.
    #[test]
    fn every_field_of_every_kind_is_saved() {
        for model in default_materials() {
            let (count, material) =
                (model.field_len(), [saved(Material::new(model.into()).unwrap())]);
            let (records, fields) = encode_materials(&material);
            assert_eq!(fields.len(), count);
            assert!(decode_materials(&records, &fields).unwrap() == material);
        }
    }

    #[test]
    fn a_missing_field_has_its_default() {
        let (records, mut fields) = sand();
        fields.retain(|field| field.name != Name::of("density"));
        let read = decode_materials(&records, &fields).unwrap();
        let grains = read[0].material.get::<Grains>().unwrap();
        assert_eq!(
            (grains.density, grains.static_friction),
            (Grains::default().density, Some(0.3))
        );
    }

    #[test]
    fn an_unknown_field_is_named() {
        let (records, mut fields) = sand();
        fields.push(FieldRecord::new(3, "flavor", &[1.0]));
        let error = decode_materials(&records, &fields).err().unwrap().to_string();
        assert!(error.contains("`Grains::flavor`"), "{error}");
    }
}
