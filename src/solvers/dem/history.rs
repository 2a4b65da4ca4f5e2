//! DEM contact history for snapshots, in a form independent of back end and capacity.

use bytemuck::{Pod, Zeroable};

use crate::{
    abi::{self, MAX_GRAIN_CONTACTS, passes, slots},
    common::error::{Result, room_for},
    particles::storage::Particles,
};

/// A contact's force history, as one of its two grains stores it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedContact {
    pub grain: u32,
    pub other: u32,
    pub forces: [u32; 3],
}

/// The force-carrying contacts between grains that both still exist, sorted by `grain`.
///
/// `rows` come from `export_grain_contacts`. Their links are the grains' indices at the last
/// contact-list build, which are `history_indices` − 1.
pub(crate) fn saved_contacts(
    history_indices: &[u32],
    rows: &[abi::GrainContact],
) -> Vec<SavedContact> {
    let mut grain_of =
        vec![None; history_indices.iter().max().map_or(0, |&last| last as usize + 1)];
    (0..).zip(history_indices).for_each(|(grain, &index)| grain_of[index as usize] = Some(grain));
    let save = |(place, &abi::GrainContact { link, stress: forces }): (u32, &abi::GrainContact)| {
        let other = (*grain_of.get((link & abi::LINK_INDEX) as usize + 1)?)?;
        (forces != [0; 3]).then_some(SavedContact {
            grain: place / MAX_GRAIN_CONTACTS,
            other,
            forces,
        })
    };
    (0..).zip(rows).filter_map(save).collect()
}

/// Whether the contacts are valid input to [`restore_contacts`] for this many grains.
pub(crate) fn are_valid_contacts(contacts: &[SavedContact], grains: usize) -> bool {
    contacts.is_sorted_by_key(|own| own.grain)
        && contacts.iter().all(|own| (own.grain.max(own.other) as usize) < grains)
        && contacts
            .chunk_by(|a, b| a.grain == b.grain)
            .all(|own| own.len() <= MAX_GRAIN_CONTACTS as usize)
}

/// Restores the contact history of grains that have just been uploaded.
pub(crate) fn restore_contacts(particles: &mut Particles, contacts: &[SavedContact]) -> Result<()> {
    let len = (particles.count.max() * MAX_GRAIN_CONTACTS) as usize;
    let mut all = room_for(len)?;
    all.resize(len, abi::GrainContact::default());
    for own in contacts.chunk_by(|a, b| a.grain == b.grain) {
        let row = &mut all[(own[0].grain * MAX_GRAIN_CONTACTS) as usize..];
        for (place, &SavedContact { other, forces, .. }) in row.iter_mut().zip(own) {
            *place = abi::GrainContact { link: other, stress: forces };
        }
    }
    let rows = particles.buffers.get(slots::GRAIN_CONTACTS.back());
    rows.upload(&all)?;
    particles.run(passes::import_grain_contacts(passes::ImportGrainContacts { rows }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_followed_to_where_the_grains_are_now() {
        // Grains 0 and 1 were listed as 2 and 0. The one that was listed as 1 is gone, and grain 2
        // is new.
        let mut rows = vec![abi::GrainContact::default(); 3 * MAX_GRAIN_CONTACTS as usize];
        let contact =
            |link: u32, force| abi::GrainContact { link: link | 0x8000_0000, stress: [force; 3] };
        rows[..3].copy_from_slice(&[contact(1, 7), contact(0, 8), contact(0, 0)]);
        rows[MAX_GRAIN_CONTACTS as usize] = contact(2, 9);
        let saved = saved_contacts(&[3, 1, 0], &rows);
        let expected = [(0, 1, 8), (1, 0, 9)].map(|(grain, other, force)| SavedContact {
            grain,
            other,
            forces: [force; 3],
        });
        assert_eq!(saved, expected);
        assert!(are_valid_contacts(&saved, 2) && !are_valid_contacts(&saved, 1));
        assert!(!are_valid_contacts(&[expected[1], expected[0]], 2));
        assert!(!are_valid_contacts(&[expected[0]; MAX_GRAIN_CONTACTS as usize + 1], 2));
    }
}
