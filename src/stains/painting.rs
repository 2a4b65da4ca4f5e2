//! Turns a tick's touches and `AddStain` events into stains on meshes, and dries them.

use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled, system::SystemParam},
    platform::collections::HashMap,
    prelude::*,
};

use crate::{
    common::{
        error::{ParticleError, Result},
        problems::Problems,
    },
    particles::material_table::slot_of,
    present::look::{LookStyle, ParticleLook},
    stains::{
        bricks::{MAX_RADIUS, Spot},
        canvas::{CanvasQuery, Canvases},
        components::{AddStain, ParticleStains},
        extract::StainScene,
        map::StainMap,
        touches::{Found, Surface},
    },
};

/// A particle's spot in radii. It is wide enough for a layer of particles to leave no gap.
const SPOT_RADIUS: f32 = 2.5;

#[derive(Resource, Default)]
pub(crate) struct PendingStains(Vec<AddStain>);

pub(crate) fn on_add(event: On<AddStain>, mut pending: ResMut<PendingStains>) {
    pending.0.push(event.clone());
}

type Stained = Or<(With<ParticleStains>, With<StainMap>)>;

/// The run condition of [`Painter::run`].
pub(crate) fn has_work(pending: Res<PendingStains>, any: Query<(), Stained>) -> bool {
    !pending.0.is_empty() || !any.is_empty()
}

#[derive(SystemParam)]
struct Maps<'w, 's> {
    present: Query<'w, 's, (Entity, &'static mut StainMap)>,
    /// Those that this tick has made.
    new: Local<'s, EntityHashMap<StainMap>>,
}

impl Maps<'_, '_> {
    /// The spot is in the mesh's space, and `scale` is the mesh's.
    fn stain(&mut self, mesh: Entity, resolution: f32, (spot, scale): (Spot, Vec3)) {
        match self.present.get_mut(mesh).ok().filter(|(_, map)| map.resolution == resolution) {
            Some((_, mut map)) => map.bypass_change_detection().add(spot),
            None => {
                self.new.entry(mesh).or_insert_with(|| StainMap::new(scale, resolution)).add(spot)
            }
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Painter<'w, 's> {
    meshes: CanvasQuery<'w, 's>,
    maps: Maps<'w, 's>,
    looks: Query<'w, 's, &'static ParticleLook, Allow<Disabled>>,
    pending: ResMut<'w, PendingStains>,
    problems: ResMut<'w, Problems>,
    time: Res<'w, Time<Fixed>>,
    commands: Commands<'w, 's>,
    /// This tick's results of `CanvasQuery::below`.
    canvases: Local<'s, HashMap<(Entity, bool), Canvases>>,
}

impl Painter<'_, '_> {
    /// A collider's touches stain its own mesh, and the nearby meshes that are no colliders.
    fn stain_touched(
        &mut self,
        surface: &Surface,
        (root, resolution): (Entity, f32),
        spots: &[Spot],
    ) {
        let Self { meshes, maps, canvases, .. } = self;
        let Ok((pose, stretch)) = meshes.hierarchy.place(surface.entity) else { return };
        let others = canvases.entry((root, false)).or_insert_with(|| meshes.below(root, false));
        let is_own = meshes.root_of(surface.entity) == Some(root);
        let own = is_own.then(|| meshes.canvas(surface.entity)).flatten();
        let rest_scale = surface.posed().map(|posed| Vec3::splat(posed.rest_scale(stretch)));
        for &spot in spots {
            if let Some(scale) = rest_scale {
                let spot = (spot, scale);
                for canvas in others.all.iter().filter(|other| is_own && other.is_posed).chain(&own)
                {
                    maps.stain(canvas.entity, resolution, spot);
                }
            } else {
                let spot = Spot {
                    center: pose * spot.center,
                    normal: pose.rotation * spot.normal,
                    ..spot
                };
                for canvas in others.near(&spot).chain(&own) {
                    maps.stain(canvas.entity, resolution, canvas.localize(spot));
                }
            }
        }
    }

    fn apply_touches(&mut self, mut found: Found, scene: &StainScene) {
        let period = scene.period as f32 * self.time.timestep().as_secs_f32();
        found
            .touches
            .sort_unstable_by_key(|own| (own.surface, own.mark, own.position.x.to_bits(), own.tag));
        for touches in found.touches.chunk_by(|a, b| a.surface == b.surface) {
            let surface = &found.surfaces[touches[0].surface as usize];
            for &(root, slots) in &surface.roots {
                let Some(settings) = scene.roots.get(&root) else { continue };
                let spots =
                    touches.iter().filter(|own| slots >> slot_of(own.tag) & 1 != 0).map(|touch| {
                        let ((center, normal), (material, color)) =
                            (surface.locate(touch), found.material_and_color(touch));
                        let paint = self
                            .looks
                            .get(material)
                            .is_ok_and(is_opaque)
                            .then(|| color.to_srgba().to_u8_array_no_alpha());
                        // It must not dry before the liquid is noted again.
                        let wetness = 1.0 + settings.drying_rate * period;
                        Spot { center, normal, radius: SPOT_RADIUS * found.radius, wetness, paint }
                    });
                self.stain_touched(surface, (root, settings.resolution), &Vec::from_iter(spots));
            }
        }
    }

    fn apply_event(&mut self, event: &AddStain, scene: &StainScene) -> Result<()> {
        let &AddStain { entity: root, point, normal, radius, wetness, color } = event;
        let Some(&ParticleStains { resolution, .. }) = scene.roots.get(&root) else {
            return Err(ParticleError::invalid(
                "AddStain::entity",
                root,
                "an entity with a valid `ParticleStains`",
            ));
        };
        event.validate(MAX_RADIUS * resolution)?;
        let paint = color.map(|own| own.to_srgba().to_u8_array_no_alpha());
        let spot = Spot { center: point, normal: *normal, radius, wetness, paint };
        let all =
            self.canvases.entry((root, true)).or_insert_with(|| self.meshes.below(root, true));
        for canvas in all.near(&spot) {
            self.maps.stain(canvas.entity, resolution, canvas.localize(spot));
        }
        Ok(())
    }

    /// Dries each map, or removes it if its `ParticleStains` is gone or has another resolution.
    fn dry(&mut self, scene: &StainScene) {
        for (entity, mut map) in &mut self.maps.present {
            match self.meshes.root_of(entity).map(|root| scene.roots.get(&root)) {
                Some(Some(settings)) if settings.resolution == map.resolution => {
                    let wetness = settings.drying_rate * self.time.timestep().as_secs_f32();
                    map.bypass_change_detection().bricks.dry(wetness);
                }
                // A bad value or a disabled entity loses nothing.
                Some(None) => {}
                _ => _ = self.commands.entity(entity).try_remove::<StainMap>(),
            }
        }
    }

    /// One tick's work. `found` has each system's touches.
    pub fn run(&mut self, found: impl Iterator<Item = Found>, scene: &StainScene) {
        self.dry(scene);
        found.for_each(|own| self.apply_touches(own, scene));
        for event in std::mem::take(&mut self.pending.0) {
            if let Err(error) = self.apply_event(&event, scene) {
                self.problems.ignore(event.entity, error);
            }
        }
        self.canvases.clear();
        for (entity, map) in self.maps.new.drain() {
            self.commands.entity(entity).try_insert(map);
        }
    }
}

fn is_opaque(look: &ParticleLook) -> bool {
    matches!(&look.style, LookStyle::Surface(own) if own.clarity == 0.0)
}
