//! Migration from format version 1, which stores a fixed set of lists in a fixed order.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::{
    abi::{self, slots},
    common::error::Result,
    particles::{material_table::SavedMaterial, system::ParticleSystem},
    snapshot::{
        chunks::{Cursor, Name, widened},
        contents::{Contents, HAS_NEWBORN, Summary},
        header::{check_counts, damaged},
        materials::{FieldRecord, MaterialRecord, decode_materials},
    },
};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Head {
    steps: u64,
    removed: u64,
    refused: u64,
    radius: f32,
    anchor: Vec3,
    own: [u32; 9],
    /// A prefix of the current `SavedCfl`.
    cfl: [u32; 12],
    unused: u32,
    next_id: u32,
    next_diffuse: u32,
    has_newborn: u32,
    grid: [u32; 3],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct OldMaterial {
    slot: u32,
    is_own: u32,
    missed: u32,
    kind: u32,
    /// In the order of [`KINDS`]. `None` is -1.
    numbers: [f32; 7],
    color: [f32; 4],
}

/// Each material kind's name and field names.
const KINDS: [(&str, &[&str]); 3] = [
    ("SoftSpheres", &["stiffness", "damping", "shear", "attraction", "drag", "density"]),
    (
        "Liquid",
        &[
            "density",
            "viscosity",
            "surface_tension",
            "adhesion",
            "vorticity",
            "color_diffusion",
            "compression",
        ],
    ),
    (
        "Grains",
        &[
            "density",
            "angle_of_repose",
            "static_friction",
            "rolling_friction",
            "cohesion",
            "size_variation",
            "compression",
        ],
    ),
];

fn migrate_materials(old: &[OldMaterial]) -> Result<Vec<SavedMaterial>> {
    let (mut records, mut fields) = (Vec::new(), Vec::new());
    for &OldMaterial { slot, is_own, missed, kind, numbers, color } in old {
        let Some(&(name, names)) =
            KINDS.get(kind as usize).filter(|_| records.len() < ParticleSystem::MAX_MATERIALS)
        else {
            return damaged("a material");
        };
        records.push(MaterialRecord { kind: Name::of(name), slot, is_own, missed });
        for (field, number) in names.iter().zip(numbers) {
            let is_none = field.ends_with("_friction") && number == -1.0;
            fields.push(FieldRecord::new(slot, field, (!is_none).then_some(number).as_slice()));
        }
        fields.extend((kind > 0).then(|| FieldRecord::new(slot, "color", &color)));
    }
    decode_materials(&records, &fields)
}

/// Reads `count` records of `bytes` each, where an old record is a prefix of `T`.
fn list<T: Pod>(rest: &mut Cursor, count: u32, bytes: usize) -> Result<Vec<T>> {
    widened(rest.bytes(count, bytes)?, bytes, size_of::<T>())
}

pub(super) fn migrate(mut rest: Cursor) -> Result<Contents> {
    let Head {
        steps,
        removed,
        refused,
        radius,
        anchor,
        own,
        cfl,
        next_id,
        next_diffuse,
        has_newborn,
        grid,
        ..
    } = rest.one()?;
    let [
        materials,
        movers,
        emitters,
        bodies,
        count,
        motions,
        densities,
        ages,
        grains,
        contacts,
        diffuse,
    ] = rest.one::<[u32; 11]>()?;
    check_counts(count, diffuse)?;
    let (own, grid) = (bytemuck::cast(own), bytemuck::cast(grid));
    let mut contents = Contents {
        summary: Summary {
            steps,
            removed,
            refused,
            radius,
            anchor,
            own,
            count,
            next_id,
            next_diffuse,
            flags: u32::from(has_newborn != 0) * HAS_NEWBORN,
            grid,
        },
        cfl: list(&mut Cursor(bytemuck::bytes_of(&cfl)), 1, 48)?[0],
        materials: migrate_materials(&list(&mut rest, materials, 60)?)?,
        movers: list(&mut rest, movers, 36)?,
        emitters: list(&mut rest, emitters, 16)?,
        bodies: list(&mut rest, bodies, 40)?,
        ..default()
    };
    for (index, count, bytes) in [
        (slots::POINT.index(), count, 16),
        (slots::MOTION.index(), motions, 16),
        (slots::DENSITY_STATE.index(), densities, 8),
        (slots::LIFE.index(), ages, 8),
        (slots::GRAIN.index(), grains, 16),
    ] {
        let words = widened(rest.bytes(count, bytes)?, bytes, abi::BUFFERS[index].record_bytes)?;
        contents.attributes.insert(index, words);
    }
    contents.grain_contacts = list(&mut rest, contacts, 20)?;
    contents.diffuse = list(&mut rest, diffuse, 32)?;
    if !rest.0.is_empty() {
        return damaged("a list's length");
    }

    // Version 1 stored only absolute speeds, and no AABB of the particles.
    contents.cfl.relative_speed = contents.cfl.top_speed;
    contents.reach.corners = [Vec3::splat(-1e18), Vec3::splat(1e18)];
    // Version 1 measured density with a different SPH kernel. So each particle remeasures its rest
    // density, which preserves its pressure.
    contents.attributes.edit(slots::DENSITY_STATE, |state| state.rest = 0.0);
    contents.bodies.iter_mut().for_each(|body| body.share = 1.0);
    Ok(contents)
}
