//! The components in Bevy's own world files.

use std::{any::TypeId, collections::BTreeSet};

use bevy::{ecs::entity::EntityHashMap, world_serialization::serde::WorldDeserializer};
use serde::de::DeserializeSeed;

use crate::support::*;

fn with_assets(app: &mut App) {
    with_scenes(app);
    app.init_asset::<Image>().register_asset_reflect::<Image>().register_asset_reflect::<Mesh>();
}

#[test]
fn every_component_survives_with_its_entities_mapped() {
    let mut rig = rig_with(BackendChoice::Cpu, with_assets);
    let server = rig.world().resource::<AssetServer>().clone();
    let gradient =
        ParticleGradient::new(GradientOver::Age, 1.0..=2.0, [Color::BLACK, Color::WHITE]);
    let sprites =
        ParticleLook::sprites(SpriteStyle::default().with_texture(server.load("spark.png")));
    let oil = rig.spawn((Liquid::oil(), sprites.with_color(gradient)));
    let system = rig.spawn((
        (
            ParticleSystem::new(500, 0.05).with_substeps(Substeps::Fixed(7)),
            Grains::gravel().with_static_friction(0.3),
        ),
        (
            ParticleBounds::new(Vec3::ONE),
            ParticleFoam::new(9),
            ParticleLayers(5),
            ParticleCheckpoint::new(3.0),
        ),
        (ParticleReadback::default(), ParticleExtent::default(), ParticleView::default()),
        ParticleSplash::default(),
    ));
    let users = rig.spawn((
        ParticleFill::from(Sphere::new(0.2)).with_system(system).with_material(oil),
        ParticleEmitter::nozzle(0.1, 2.0).with_system(system).with_material(oil),
        ParticleSensor::from(Cuboid::default()).with_threshold_material(oil),
        ParticleMap::new(server.load("map.png"), Vec3::ONE).with_material(oil),
        ParticleRay::new(Dir3::X, 4.0),
        (ParticleProbe::from(Sphere::new(0.3)), ParticleCounter::default().with_count(3)),
        ParticleField::new(FieldForce::vortex(1.0, 2.0)).with_falloff(FieldFalloff::Smooth(3.0)),
    ));
    frames(&mut rig, 3);
    assert!(rig.edit::<ParticleSensor>(users).latest().unwrap().count > 0);
    let mesh: Handle<Mesh> = server.load("basin.glb#Mesh0/Primitive0");
    let others = [
        rig.spawn((
            SoftSpheres::default().with_drag(2.0),
            InitialSnapshot::new(server.load("pond.particles")),
        )),
        rig.spawn((
            ParticleCollider::from(mesh).with_friction(0.2),
            ParticleBody::default(),
            (ParticleLoad::default(), ParticleImpacts::default().with_max_hits(5)),
        )),
        rig.spawn((
            ParticleDrain::from(InfinitePlane3d::default()),
            ParticleCoupling::default(),
            ParticleFilter::only([oil]),
        )),
        rig.spawn((
            ParticleMesh::new(system).with_material(oil),
            ParticleStains::default().with_drying_rate(0.5),
        )),
        rig.spawn((
            (
                Elastoplastic::snow(),
                MaterialChanges::new([MaterialChange::on_contact(oil, system)]),
            ),
            (ParticleHeat::default().with_time_scale(7.0), ColliderTemperature::new(-4.0)),
            ParticleHeater::from(Cuboid::default()).with_rate(3.0),
        )),
    ];
    let entities = [&[oil, system, users][..], &others].concat();

    let registry = rig.world().resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    let ours = registry.iter().filter(|kind| {
        kind.data::<ReflectComponent>().is_some()
            && kind.data::<ReflectResource>().is_none()
            && kind.type_info().type_path().starts_with("bevy_cuda_particles::")
    });
    let ours: BTreeSet<TypeId> = ours.map(|kind| kind.type_id()).collect();
    let write = |world: &World, entities: &[Entity]| {
        let filter =
            ours.iter().fold(WorldFilter::deny_all(), |filter, &id| filter.allow_by_id(id));
        let builder =
            DynamicWorldBuilder::from_world(world, &registry).with_component_filter(filter);
        builder.extract_entities(entities.iter().copied()).build()
    };
    let written = write(rig.world(), &entities);
    let kinds = written.entities.iter().flat_map(|entity| &entity.components);
    assert_eq!(
        BTreeSet::from_iter(kinds.map(|part| part.get_represented_type_info().unwrap().type_id())),
        ours
    );
    let text = written.serialize(&registry).unwrap();

    let mut loaded = rig_with(BackendChoice::Cpu, with_assets);
    (0..50).for_each(|_| _ = loaded.spawn(()));
    let mut server = loaded.world().resource::<AssetServer>().clone();
    let reader = WorldDeserializer { type_registry: &registry, load_from_path: &mut server };
    let mut map = EntityHashMap::default();
    let read = reader.deserialize(&mut ron::de::Deserializer::from_str(&text).unwrap()).unwrap();
    read.write_to_world(loaded.world_mut(), &mut map).unwrap();

    // Written again, each entity differs only in the entities that it names.
    for &entity in &entities {
        assert_ne!(map[&entity], entity);
        let before = write(rig.world(), &[entity]).serialize(&registry).unwrap();
        let mapped = map.iter().fold(before, |text, (old, new)| {
            text.replace(&old.to_bits().to_string(), &new.to_bits().to_string())
        });
        assert_eq!(write(loaded.world(), &[map[&entity]]).serialize(&registry).unwrap(), mapped);
    }
    assert_eq!(loaded.edit::<ParticleFill>(map[&users]).material, Some(map[&oil]));
    frames(&mut loaded, 3);
    assert!(loaded.particles(map[&system]).materials.contains(&map[&oil]));
}
