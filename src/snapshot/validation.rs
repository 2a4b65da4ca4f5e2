//! Validates a decoded snapshot against every invariant that the kernels and solvers rely on.

use bevy::prelude::*;

use crate::{
    abi::{self, slots},
    collision::proxy::SavedProxy,
    common::{error::Result, validate::HUGE},
    effects::foam::ParticleFoam,
    particles::{
        layout::Layout,
        material_table::{SavedMaterial, slot_of},
        movement::{PoseDelta, SavedPose},
        system::ParticleSystem,
    },
    snapshot::contents::{Contents, Summary},
    solvers::dem::history::are_valid_contacts,
};

/// The largest magnitude accepted. Allows for a particle that has flown at top speed for some time.
const LARGEST: f32 = 1e6 * HUGE;

/// The error names what is invalid.
type Validation = Result<(), &'static str>;

fn ensure(holds: bool, what: &'static str) -> Validation {
    if holds { Ok(()) } else { Err(what) }
}

fn is_moderate(vector: &Vec3) -> bool {
    vector.abs().cmple(Vec3::splat(LARGEST)).all()
}

fn is_valid_pose(pose: SavedPose) -> bool {
    is_moderate(&pose.translation) && Quat::from_array(pose.rotation).is_normalized()
}

pub(super) fn validate(contents: &Contents) -> Validation {
    check_summary(contents)?;
    check_scene(contents)?;
    check_materials(contents)?;
    check_attributes(contents)
}

fn check_summary(Contents { summary, cfl, reach, diffuse, .. }: &Contents) -> Validation {
    let Summary { steps, removed, refused, radius, anchor, next_diffuse, grid, .. } = *summary;
    ensure(steps.max(removed).max(refused) < 1 << 62, "a count")?;
    ensure(ParticleSystem::new(1, radius).validate().is_ok(), "the radius")?;
    ensure(is_moderate(&anchor) && is_moderate(&reach.focus), "a pose")?;
    let cells = if grid == default() { abi::SCAN_TILE } else { grid.mask.wrapping_add(1) };
    ensure(cells.is_power_of_two() && cells >= abi::SCAN_TILE, "the grid")?;

    let figures = [
        cfl.top_speed,
        cfl.rms_speed,
        cfl.specific_energy,
        cfl.specific_stress,
        cfl.relative_speed,
        reach.top_speed,
    ];
    ensure(
        figures.iter().all(|&figure| figure >= 0.0)
            && (0.0..f32::INFINITY).contains(&cfl.stiffness),
        "a speed or a load",
    )?;
    ensure(
        reach.corners.iter().all(is_moderate) && cfl.extent.iter().all(|own| own.is_finite()),
        "the extent",
    )?;
    ensure(cfl.substeps <= 1024, "the number of substeps")?;
    let is_finite = |own: &abi::DiffuseParticle| {
        (own.position + own.velocity + own.life + own.fill).is_finite()
    };
    ensure(next_diffuse < ParticleFoam::MAX_CAPACITY && diffuse.iter().all(is_finite), "the foam")
}

fn check_scene(
    Contents { summary, cfl, movers, emitters, bodies, velocities, .. }: &Contents,
) -> Validation {
    let is_valid =
        |own: &PoseDelta| is_valid_pose(own.pose) && own.moved >= 0.0 && own.turned >= 0.0;
    ensure(movers.iter().chain([&summary.own]).all(is_valid), "a pose")?;
    let mut motions = velocities.iter().flat_map(|own| &own.motion).chain(&cfl.bounds_motion);
    ensure(motions.all(is_moderate), "a collider's velocity")?;
    ensure(emitters.iter().all(|emitter| (0.0..1.0).contains(&emitter.remainder)), "an emitter")?;
    let is_valid = |body: &SavedProxy| {
        let numbers: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&body.history));
        is_valid_pose(body.pose)
            && body.speed >= 0.0
            && (1e-6..=1.0).contains(&body.share)
            && numbers.iter().all(|number| number.is_finite())
    };
    ensure(bodies.iter().all(is_valid), "a body")
}

fn check_materials(Contents { materials, attributes, .. }: &Contents) -> Validation {
    let mut used = 0u32;
    for &SavedMaterial { slot, missed, .. } in materials {
        ensure(slot < abi::MAX_MATERIALS && used >> slot & 1 == 0, "a material's place")?;
        ensure(missed < 1 << 31, "a material")?;
        used |= 1 << slot;
    }
    ensure(materials.iter().filter(|material| material.is_own).count() <= 1, "a material")?;
    let is_known = |motion: abi::Motion| used >> slot_of(motion.tag) & 1 == 1;
    ensure(attributes.records(slots::MOTION).all(is_known), "a particle's material")
}

fn check_attributes(Contents { summary, attributes, grain_contacts, .. }: &Contents) -> Validation {
    let count = summary.count as usize;
    let required =
        [attributes.records(slots::POINT).len(), attributes.records(slots::MOTION).len()];
    ensure(required == [count; 2], "a list's length")?;
    for (attribute, words) in attributes.iter() {
        let record = attribute.record_bytes / 4;
        let fits = |layout: &Layout| {
            count * layout.uniforms(1, false).width(attribute.index) * record == words.len()
        };
        ensure(Layout::ALL.iter().any(fits), "a list's length")?;
        let is_moderate = |record: &[u32]| {
            attribute
                .float_offsets
                .iter()
                .all(|offset| f32::from_bits(record[offset / 4]).abs() <= LARGEST)
        };
        ensure(words.chunks(record).all(is_moderate), "a particle")?;
    }
    let history = attributes.words(slots::VISCOUS_HISTORY);
    let mut rows = history.chunks((history.len() / count.max(1)).max(1));
    ensure(rows.all(is_valid_history), "a viscous stress")?;
    ensure(are_valid_contacts(grain_contacts, attributes.records(slots::GRAIN).len()), "a contact")
}

/// See `HistoryRow` in `kernels/sph/viscosity.h`.
fn is_valid_history(row: &[u32]) -> bool {
    let (head, pairs) = row.split_at(4);
    let (ids, stretches) = pairs.split_at(pairs.len() / 2);
    head[3] as usize <= ids.len()
        && head[..3].iter().chain(stretches).all(|&bits| f32::from_bits(bits).abs() <= HUGE)
}
