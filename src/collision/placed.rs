//! What an entity holds, together with where that entity goes in a tick.

use bevy::prelude::*;

use crate::particles::{layers::ParticleLayers, movement::Movement};

/// Something that an entity holds, and where that entity goes in this tick.
pub(crate) struct Placed<T> {
    pub entity: Entity,
    pub layers: ParticleLayers,
    pub movement: Movement,
    pub item: T,
}

/// Those of a list that act on a system on these layers.
pub(crate) fn on<T>(
    list: &[Placed<T>],
    layers: ParticleLayers,
) -> impl Iterator<Item = &Placed<T>> {
    list.iter().filter(move |placed| placed.layers.meets(layers))
}
