//! Edits of particles, and filters by material.

use bevy::math::bounding::Aabb3d;

use crate::support::{scenes::*, *};

on_each_backend!(
    an_edit_by_id_changes_exactly_those,
    a_region_is_placed_turned_and_scaled,
    requests_take_effect_in_order,
    lifetimes_are_set_and_ages_are_read,
    filters_limit_drains_fields_sensors_rays_and_edits,
    a_bad_edit_gets_an_error_and_changes_nothing,
    a_readback_can_be_limited_to_a_region,
    edits_leave_the_rest_of_a_heap_asleep: long,
    pushes_get_substeps_for_one_step: long,
    recoloring_and_reading_change_no_motion: long,
    water_turns_to_sand_and_back_gently: long,
);

use ParticleEdit::*;

const RED: Color = Color::srgb(1.0, 0.0, 0.0);

fn edit(rig: &mut Rig, system: Entity, selection: ParticleSelection, edit: ParticleEdit) {
    rig.world_mut().trigger(EditParticles::new(system, selection, edit));
}

fn ids(ids: &[u32]) -> ParticleSelection {
    ParticleSelection::Ids(ids.into())
}

/// Drops of water that are too far apart to touch.
fn drops(rig: &mut Rig, count: u32) -> Entity {
    let readback = ParticleReadback::default().with_colors(true).with_ages(true);
    let system = rig.spawn((weightless(64, 0.05), Liquid::water(), readback));
    rig.add(system, row(count));
    system
}

fn an_edit_by_id_changes_exactly_those(backend: BackendChoice) {
    for is_paused in [false, true] {
        let mut rig = rig(backend);
        let (system, oil) = (drops(&mut rig, 8), rig.spawn(Liquid::oil()));
        rig.edit::<ParticleSystem>(system).paused = is_paused;
        let before = rig.particles(system);
        edit(&mut rig, system, ids(&[6, 1, 6]), Remove);
        edit(&mut rig, system, ids(&[2]), Push(Vec3::Y));
        edit(&mut rig, system, ids(&[7, 0]), SetColor(RED));
        edit(&mut rig, system, ids(&[4]), SetMaterial(oil));
        edit(&mut rig, system, ids(&[]), Remove);
        let after = rig.particles(system);
        assert_eq!(after.ids, [0, 2, 3, 4, 5, 7]);
        for (k, &id) in after.ids.iter().enumerate() {
            assert_eq!(after.velocities[k], if id == 2 { Vec3::Y } else { Vec3::ZERO });
            assert_eq!(after.materials[k], if id == 4 { oil } else { system });
            assert_eq!(after.positions[k].x, id as f32);
            assert_eq!(after.colors[k] == RED, id == 0 || id == 7);
            assert_eq!(after.colors[k] == before.colors[0], [2, 3, 5].contains(&id));
        }
        let stats = rig.stats(system);
        assert_eq!((stats.alive, stats.removed, heard(&mut rig)), (6, 2, vec![]));
    }
}

fn a_region_is_placed_turned_and_scaled(backend: BackendChoice) {
    let mut rig = rig(backend);
    let far = Vec3::new(0.0, 5_000.0, 0.0);
    let system = rig.spawn((weightless(8, 0.05), Transform::from_translation(far)));
    rig.add(system, (0..8).map(|k| Particle::new(far + Vec3::X * k as f32)).collect());
    let place = Transform::from_translation(far + Vec3::X * 3.0)
        .with_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2))
        .with_scale(Vec3::new(1.0, 3.0, 1.0));
    edit(&mut rig, system, ParticleSelection::region(Cylinder::new(0.1, 1.0), place), Remove);
    assert_eq!(rig.particles(system).ids, [0, 1, 5, 6, 7]);
}

fn requests_take_effect_in_order(backend: BackendChoice) {
    let mut rig = rig(backend);
    let (system, oil) = (drops(&mut rig, 2), rig.spawn(Liquid::oil()));
    rig.add(system, vec![Particle::new(Vec3::Y).with_material(oil)]);
    edit(&mut rig, system, ParticleSelection::All, Push(Vec3::Z));
    rig.add(system, vec![Particle::new(Vec3::NEG_Y)]);
    edit(&mut rig, system, ids(&[0]), Remove);
    let frame = rig.particles(system);
    assert_eq!(frame.materials, [system, oil, system]);
    assert_eq!(frame.velocities, [Vec3::Z, Vec3::Z, Vec3::ZERO]);

    edit(&mut rig, system, ParticleSelection::All, SetMaterial(oil));
    rig.world_mut().trigger(ClearParticles::new(system));
    edit(&mut rig, system, ParticleSelection::All, Remove);
    rig.add(system, row(1));
    assert_eq!((rig.particles(system).materials, heard(&mut rig)), (vec![system], vec![]));
}

fn lifetimes_are_set_and_ages_are_read(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = drops(&mut rig, 2);
    let mortal = |y: f32| Particle::new(Vec3::Y * y).with_lifetime(0.25);
    rig.add(system, vec![mortal(1.0), mortal(2.0)]);
    rig.step(8);
    edit(&mut rig, system, ids(&[1]), SetLifetime(Some(0.25)));
    edit(&mut rig, system, ids(&[3]), SetLifetime(None));
    for (steps, left) in [(7, &[0, 1, 2, 3][..]), (1, &[0, 1, 3]), (7, &[0, 1, 3]), (1, &[0, 3])] {
        rig.step(steps);
        assert_eq!(rig.particles(system).ids, left);
    }
    assert_eq!(rig.particles(system).ages, [24.0 / 64.0; 2]);

    rig.world_mut().entity_mut(system).insert(ParticleReadback::default());
    let frame = rig.particles(system);
    assert!(frame.ids.len() == 2 && frame.ages.is_empty() && frame.colors.is_empty());
}

fn filters_limit_drains_fields_sensors_rays_and_edits(backend: BackendChoice) {
    let mut rig = rig(backend);
    let (system, oil) = (drops(&mut rig, 4), rig.spawn(Liquid::oil()));
    edit(&mut rig, system, ids(&[1, 3]), SetMaterial(oil));
    let (all, only_oil) = (Cuboid::from_length(20.0), ParticleFilter::only([oil]));
    let sensor = rig.spawn((ParticleSensor::from(all), ParticleFilter::only([system])));
    let ray = rig.spawn((
        ParticleRay::new(Dir3::X, 9.0),
        only_oil.clone(),
        Transform::from_xyz(-1.0, 0.0, 0.0),
    ));
    frames(&mut rig, 3);
    assert_eq!(rig.edit::<ParticleSensor>(sensor).latest().unwrap().count, 2);
    assert_eq!(rig.edit::<ParticleRay>(ray).latest().unwrap().hit.unwrap().id, 1);

    // A material whose entity is gone can still be named, while it has particles.
    rig.world_mut().despawn(oil);
    rig.spawn((ParticleField::new(FieldForce::directional(Vec3::Y * 64.0)), only_oil.clone()));
    let push = EditParticles::new(system, ids(&[0, 1]), Push(Vec3::Z));
    rig.world_mut().trigger(push.with_filter(ParticleFilter::except([oil])));
    rig.step(1);
    assert_eq!(rig.particles(system).velocities, [Vec3::Z, Vec3::Y, Vec3::ZERO, Vec3::Y]);
    rig.spawn((ParticleDrain::from(all), only_oil));
    rig.step(1);
    assert_eq!((rig.particles(system).ids, heard(&mut rig)), (vec![0, 2], vec![]));
}

fn a_bad_edit_gets_an_error_and_changes_nothing(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let system = drops(&mut rig, 3);
    rig.edit::<ParticleSystem>(system).paused = true;
    let before = rig.particles(system);
    let (prop, balls, gone) = (rig.spawn(()), rig.spawn(SoftSpheres::default()), rig.spawn(()));
    rig.world_mut().despawn(gone);
    let mesh = rig.mesh_asset(Cuboid::default());
    let all = |target, edit| EditParticles::new(target, ParticleSelection::All, edit);
    let remove = |selection| EditParticles::new(system, selection, Remove);
    let nowhere = Transform::from_translation(Vec3::NAN);
    for (event, words) in [
        (remove(ids(&[3, 99])), &["ParticleSelection::Ids", "2 that no particle has"][..]),
        (all(gone, Remove), &["EditParticles::entity", "despawned"]),
        (all(prop, Remove), &["EditParticles::entity"]),
        (all(system, Remove).with_filter(ParticleFilter::except([prop])), &["ParticleFilter"]),
        (all(system, Push(Vec3::NAN)), &["ParticleEdit::Push"]),
        (all(system, SetLifetime(Some(-1.0))), &["ParticleEdit::SetLifetime"]),
        (all(system, SetMaterial(balls)), &["ParticleEdit::SetMaterial", "not supported"]),
        (remove(ParticleSelection::region(mesh, default())), &["a primitive"]),
        (remove(ParticleSelection::region(Sphere::new(9.0), nowhere)), &["translation"]),
    ] {
        rig.world_mut().trigger(event);
        frames(&mut rig, 3);
        one_problem(&mut rig, ProblemOutcome::Ignored, words);
        assert_eq!(rig.particles(system), before);
    }
    let drain = rig.spawn((ParticleDrain::from(Sphere::new(9.0)), ParticleFilter::except([prop])));
    rig.edit::<ParticleSystem>(system).paused = false;
    frames(&mut rig, 3);
    assert_eq!(
        one_problem(&mut rig, ProblemOutcome::Ignored, &["ParticleFilter"]).entity,
        Some(drain)
    );
    assert_eq!(rig.particles(system).ids, before.ids);
}

fn a_readback_can_be_limited_to_a_region(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = drops(&mut rig, 8);
    edit(&mut rig, system, ids(&[3]), SetColor(RED));
    rig.step(4);
    let middle = Aabb3d::new(Vec3::X * 4.0, Vec3::splat(1.5));
    let mut read = |aabb, limit| {
        rig.edit::<ParticleReadback>(system).region = Some(ReadbackRegion::new(aabb, limit));
        rig.particles(system)
    };
    let frame = read(middle, 100);
    assert_eq!((&frame.ids[..], frame.left_out), (&[3, 4, 5][..], 0));
    assert_eq!(
        (frame.positions[2], frame.colors[0], frame.ages[1]),
        (Vec3::X * 5.0, RED, 4.0 / 64.0)
    );
    let frame = read(middle, 2);
    assert!(
        frame.ids.len() == 2
            && frame.left_out == 1
            && frame.ids.iter().all(|id| (3..6).contains(id))
    );
    assert!(read(Aabb3d::new(Vec3::Y * 9.0, Vec3::ONE), 2).ids.is_empty());
    read(middle, 0);
    rig.update();
    one_problem(&mut rig, ProblemOutcome::Ignored, &["ReadbackRegion::limit"]);

    rig.edit::<ParticleReadback>(system).region = Some(ReadbackRegion::new(middle, 9));
    assert_eq!(rig.particles(system).ids.len(), 3);
    rig.world_mut().trigger(ClearParticles::new(system));
    assert!(rig.particles(system).ids.is_empty());
}

/// Twenty pushes that cancel cost one step, and hundreds by id no more than one would.
fn pushes_get_substeps_for_one_step(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn(tank(Liquid::water(), 0.02, UVec3::splat(6), UVec3::new(6, 12, 6)));
    rig.step(64);
    let mut substeps = |pushes: &[(ParticleSelection, f32)]| {
        for (selection, speed) in pushes {
            edit(&mut rig, system, selection.clone(), Push(Vec3::Y * *speed));
        }
        rig.step(1);
        rig.stats(system).substeps
    };
    let calm = substeps(&[]);
    let stacked = Vec::from_iter((0..20).map(|k| (ParticleSelection::All, [1.0, -1.0][k % 2])));
    assert!(substeps(&stacked) > 2 * calm);
    (0..16).for_each(|_| _ = substeps(&[]));
    assert!(substeps(&Vec::from_iter((0..200).map(|id| (ids(&[id]), 0.1)))) <= calm + 1);
}

/// The bed is 0.8 m long. A grain is taken from one end, and then a pit is dug under that end.
fn edits_leave_the_rest_of_a_heap_asleep(backend: BackendChoice) {
    let mut rig = rig(backend);
    let system = rig.spawn(tank(Grains::sand(), 0.02, UVec3::new(20, 6, 4), UVec3::new(20, 12, 4)));
    rig.step(192);
    let (before, stats) = (rig.particles(system), rig.stats(system));
    assert_eq!(stats.asleep, stats.alive);
    let outermost = |a: &usize, b: &usize| {
        let [a, b] = [a, b].map(|&k| before.positions[k]);
        (a.y - a.x).total_cmp(&(b.y - b.x))
    };
    let [taken, pushed] =
        [(0..before.ids.len()).max_by(outermost).unwrap(), 0].map(|k| before.ids[k]);
    edit(&mut rig, system, ids(&[taken]), Remove);
    edit(&mut rig, system, ids(&[pushed]), SetColor(RED));
    rig.step(8);
    let far = |frame: &ParticleFrame| {
        Vec::from_iter(
            frame
                .ids
                .iter()
                .copied()
                .zip(frame.positions.iter().copied())
                .filter(|own| own.1.x > 0.5),
        )
    };
    assert_eq!(far(&rig.particles(system)), far(&before));
    assert!(rig.stats(system).asleep + 20 > stats.asleep);

    let pit = ParticleSelection::region(Cuboid::new(0.4, 0.2, 1.0), Transform::IDENTITY);
    edit(&mut rig, system, pit, Remove);
    rig.step(64);
    let top = |frame: &ParticleFrame| {
        frame.positions.iter().filter(|at| at.x < 0.08).map(|at| at.y).fold(0.0, f32::max)
    };
    let after = rig.particles(system);
    assert_within("fall over the pit", top(&before) - top(&after), 0.04..=0.14);

    rig.step(192);
    let settled = rig.particles(system);
    let highest = (0..settled.ids.len())
        .max_by(|&a, &b| settled.positions[a].y.total_cmp(&settled.positions[b].y))
        .unwrap();
    edit(&mut rig, system, ids(&[settled.ids[highest]]), Push(Vec3::Y * 2.0));
    rig.step(8);
    let rise = rig.particles(system).positions[highest].y - settled.positions[highest].y;
    assert_within("rise of a sleeping grain that is pushed", rise, 0.1..=0.2);
}

fn recoloring_and_reading_change_no_motion(backend: BackendChoice) {
    let [plain, recolored] = [false, true].map(|is_edited| {
        let mut rig = rig(backend);
        let system =
            rig.spawn(tank(Liquid::water(), 0.02, UVec3::new(6, 8, 4), UVec3::new(16, 12, 4)));
        if is_edited {
            let region = ReadbackRegion::new(Aabb3d::new(Vec3::ZERO, Vec3::splat(0.2)), 20);
            rig.world_mut()
                .entity_mut(system)
                .insert(ParticleReadback::default().with_region(region));
        }
        let rock = (ParticleCollider::from(Sphere::new(0.06)), Transform::from_xyz(0.4, 0.0, 0.08));
        rig.spawn(rock);
        for _ in 0..8 {
            rig.step(4);
            if is_edited {
                edit(&mut rig, system, ParticleSelection::All, SetColor(RED));
            }
        }
        rig.world_mut().entity_mut(system).insert(ParticleReadback::default());
        rig.particles(system).positions
    });
    assert!(plain == recolored);
}

/// In a mesh tank, with a ball in the way.
fn water_turns_to_sand_and_back_gently(backend: BackendChoice) {
    let mut rig = rig_with(backend, with_scenes);
    let (half, sand) = (Vec3::new(0.2, 0.4, 0.12), rig.spawn(Grains::sand()));
    let system = rig.spawn((ParticleSystem::new(500, 0.02), Liquid::water()));
    Vessel::Mesh.enclose(rig.world_mut(), system, half);
    rig.spawn((ParticleCollider::from(Sphere::new(0.08)), Transform::from_xyz(0.0, -0.35, 0.0)));
    rig.spawn(block(system, -half, half.with_y(-0.16)));
    rig.finish_loading(system);
    rig.step(96);
    let before = rig.particles(system);
    for material in [sand, system] {
        edit(&mut rig, system, ParticleSelection::All, SetMaterial(material));
        let speeds = (0..96).map(|_| {
            rig.step(1);
            top_speed(&rig.particles(system))
        });
        assert_within("top speed", speeds.fold(0.0, f32::max), 0.0..=1.5);
        let frame = rig.particles(system);
        assert!(frame.ids == before.ids && frame.materials.iter().all(|own| *own == material));
        assert_within("rise", mean(&frame.positions).y - mean(&before.positions).y, -0.03..=0.03);
    }
    assert!(heard(&mut rig).is_empty());
}
