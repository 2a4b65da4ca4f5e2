//! Extracted component data, paired with its entity's movement.

use bevy::prelude::*;

use crate::particles::{layers::ParticleLayers, movement::Movement};

/// An extracted item, with its entity's layers and movement in this tick.
pub(crate) struct Placed<T> {
    pub entity: Entity,
    pub layers: ParticleLayers,
    pub movement: Movement,
    pub item: T,
}

/// The items that act on a system with these layers.
pub(crate) fn on<T>(
    list: &[Placed<T>],
    layers: ParticleLayers,
) -> impl Iterator<Item = &Placed<T>> {
    list.iter().filter(move |placed| placed.layers.meets(layers))
}
